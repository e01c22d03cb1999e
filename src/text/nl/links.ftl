## Links

help-link = Maak een link met een hele stelling, voor de arbiter in een browser
help-link-shot = Open de link op dit schot
help-link-move = Open de link op deze verplaatsing
help-link-site = Het adres waarop de site staat
link-no-site = “{ $given }” is geen webadres. Het hoort er zo uit te zien: https://example.org/coverline/
link-no-position = Deze link bevat geen stelling. Kopieer hem helemaal, met wat na de # komt.
link-damaged = Deze link is afgebroken of beschadigd. Vraag hem opnieuw, en kopieer hem helemaal.
link-newer = Deze link komt van een nieuwere Coverline. Werk het programma bij, of laad de pagina opnieuw terwijl je online bent.
link-too-large = Deze stelling is te groot voor een link: een kaart mag hoogstens { $most } MB zijn.
link-map-unusable = De kaart in deze link is niet bruikbaar: { $cause }
link-item = Delen als link…
link-heading = Delen als link
link-site = Adres van de site
link-site-hint = Een link opent in Coverline in de browser, dus het adres van die site is nodig.
link-code = QR-code van de link
link-contents = De link bevat de kaart, de figuren en de vraag. Hij bereikt geen server. Foto’s en statkaarten blijven hier.
link-no-code = Deze stelling is te groot voor een QR-code. De link bevat haar wel.
link-copy = Link kopiëren
link-copied = Gekopieerd
link-close = Sluiten

## The backup

backup-make = Reservekopie maken…
backup-restore = Reservekopie terugzetten…
backup-heading = Reservekopie van kaarten, foto’s, statkaarten, teams en spellen
backup-choose = Kies een reservekopie
backup-packing = De reservekopie wordt ingepakt…
backup-restored = De reservekopie is teruggezet, met statkaarten en teams. Kaarten toegevoegd: { $maps }. Spellen toegevoegd: { $games }. Er is niets vervangen.
backup-left-out = Een deel van de reservekopie is overgeslagen: { $cause }
backup-too-large = Een reservekopie mag hoogstens { $most } MB bevatten, in { $files } bestanden.
backup-damaged = Deze reservekopie is afgebroken of beschadigd.
backup-is-none = Dit zipbestand is geen reservekopie van Coverline.
backup-newer = Deze reservekopie komt van een nieuwere Coverline. Werk het programma bij om haar terug te zetten.
