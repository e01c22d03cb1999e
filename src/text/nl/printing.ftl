## The command export

help-handout = Voor een PDF: de hele kaart verkleind tot één vel, met coördinaten, titel, maker en legenda
help-coordinates = Zet de namen van kolommen en rijen in de marge
help-title = Zet de naam van de kaart eronder
help-author = Zet de maker van de kaart eronder
help-legend = Leg de muren, de deuren en het terrein uit onder de kaart
help-bleed = Voeg afloop toe die de drukker afsnijdt: 3 mm, of zoveel als opgegeven, tot 10
export-handout-needs-sheet = Een hand-out is een PDF op één vel. Laat de naam eindigen op .pdf, en kies --paper a4, a3 of letter.
export-margin-impossible = De afbeelding in Universal VTT is precies de kaart, en kan dus geen coördinaten, titel, maker, legenda of afloop hebben.
export-no-author = De kaart noemt geen maker, dus die wordt niet afgedrukt.
export-letters-lacking = Het lettertype mist deze tekens, die als blokjes worden afgedrukt: { $letters }

## The export dialog

export-a3 = A3
export-handout = Hand-out: alles op één vel
export-handout-scale = Eén vel, met ongeveer { $millimetres } mm per vak.
export-margin = In de marge
export-coordinates = Coördinaten
export-title = Titel
export-author = Maker
export-legend = Legenda
export-bleed = Afloop, voor de drukker
export-bleed-amount = Afloop in millimeters
export-preview = Voorbeeld van de export

## On the print

sheet-author = Kaart van { $author }
sheet-door-held-open = Deur, opengehouden
sheet-door-held-shut = Deur, dichtgehouden
sheet-label-no-squares = { $name }: vel { $number } van { $count }
