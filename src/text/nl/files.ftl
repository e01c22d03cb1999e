## The place of a fault

fault-file-line = { $file }, regel { $line }: { $cause }
fault-file = { $file }: { $cause }
fault-line = Regel { $line }: { $cause }
fault-more = En nog { $count }.
did-you-mean = { $cause } Bedoel je "{ $choice }"?

## Any file

file-unreadable = Het kan niet worden gelezen: { $cause }.
file-unwritable = Het kan niet worden opgeslagen: { $cause }. Op de schijf is niets veranderd.
file-too-large = Het is groter dan de grens van { $most } MB.
file-would-not-open = Het is niet opgeslagen, want het zou niet meer te openen zijn. { $cause }
file-not-text = Het is geen tekst in een bekende codering, of het is beschadigd. Is het tekst, sla het dan op als UTF-8.
file-code-page = Het is geen Unicode en is daarom gelezen als { $name }. Controleer de letters met accenten.
io-not-found = dat bestand of die map bestaat niet
io-denied = de toegang is geweigerd, of het is alleen-lezen
io-full = de schijf is vol
io-folder = het is een map
io-no-folder = er staat een bestand waar de map ervan hoort
io-busy = een ander programma heeft het geopend
io-changed = iets anders heeft er net naar geschreven
stored-left = { $cause } Het bestand blijft zoals het is en wordt nooit overschreven.
stored-aside = { $cause } Het bestand is apart bewaard als { $file }.
stored-apart = Een ander venster of programma heeft dit ook gewijzigd, dus beide versies zijn bewaard. Dit venster slaat nu op in { $file }.
stored-failed = Je laatste wijzigingen konden niet worden bewaard en zouden een crash niet overleven. { $cause }
stored-no-folder = Deze computer heeft er geen map voor.
list-no-figure = Geen enkele regel noemt een statkaart die je hebt, dus de teams blijven zoals ze zijn. Is het een teamlijst, importeer dan eerst de statkaarten.

## Map files

map-syntax = Het is geen geldige TOML: { $cause }.
map-too-many-values = Het bevat meer waarden dan een kaart ooit nodig heeft.
map-too-many = Er zijn te veel { $key }: de grens is { $most }.
map-format-newer = Het heeft formaat { $format }, van een nieuwere Coverline. Deze leest formaat { $newest }.
map-format-unknown = Formaat { $format } bestaat niet. Schrijf: format = 1
map-key-missing = De sleutel "{ $key }" ontbreekt.
map-key-misspelt = De sleutel "{ $given }" is onbekend. Bedoel je "{ $key }"?
map-key-twice = De sleutel "{ $key }" staat er twee keer.
map-key-unknown = De sleutel "{ $key }" is onbekend. Hij doet niets, en blijft bij het opslaan bewaard.
map-keyword = "{ $key }" kan niet "{ $given }" zijn. De keuzes zijn { $choices }.
map-expected = Verwacht in "{ $key }": { $what }.
expected-text = tekst tussen aanhalingstekens
expected-flag = true of false
expected-integer = een geheel getal
expected-list = een lijst tussen rechte haken
expected-table = een tabel met sleutels
expected-corner = een hoek, zoals [2, 0]
expected-four-points = vier punten, elk als [x, y]
expected-square = een vak, zoals "B2"
expected-size = 1, 2 of 3
expected-one-or-two = 1 of 2
map-size = Het terrein is { $width } bij { $height } vakken. Elke zijde moet van 1 tot { $most } zijn.
map-ragged = Terreinrij { $row } heeft lengte { $length }, maar de kaart is { $width } breed.
map-terrain-unknown = "{ $symbol }" op { $at } is geen terrein. Gebruik . L D P of #.
map-corner-off = De hoek { $corner } ligt buiten de kaart, die loopt van [0, 0] tot { $last }.
map-wall-short = Een muur heeft minstens twee hoeken nodig.
map-wall-slanted = De muur van { $from } naar { $to } loopt schuin. Muren volgen de rasterlijnen.
map-door-slanted = De deur van { $from } naar { $to } moet een rasterlijn volgen, over minstens één rand.
map-door-twice = De deur van { $from } naar { $to } deelt een rand met een andere deur.
map-figure-misplaced = Het karakter { $figure } kan daar niet staan: { $why }.
map-ability-unknown = De vaardigheid "{ $given }" is onbekend en heeft geen invloed op uitspraken.
map-ability-number = { $name } doet niets zonder getal, zoals in "{ $name } 8".
not-on-the-map = "{ $given }" ligt niet op de kaart, met de vakken { $all }.
