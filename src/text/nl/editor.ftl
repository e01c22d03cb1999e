## Tools

tab-draw = Tekenen
tab-map = Kaart
tool-room = Kamer
tool-wall = Muur
tool-door = Deur
tool-bevel = Schuine hoek
tool-difficult = Moeilijk terrein
tool-zone = Zone
tool-eraser = Gum
tool-select = Selecteren
hint-room = Sleep een rechthoek om die te ommuren. De rechterknop gumt.
    .finger = Sleep een rechthoek om die te ommuren.
hint-wall = Sleep langs de rasterlijnen, of klik op een rand. De rechterknop gumt.
    .finger = Sleep langs de rasterlijnen, of tik op een rand.
hint-door-tool = Klik op een rand, of sleep langs meerdere voor één brede deur.
    .finger = Tik op een rand, of sleep langs meerdere voor één brede deur.
hint-bevel = Klik op een hoek om die schuin of weer recht te maken.
    .finger = Tik op een hoek om die schuin of weer recht te maken.
hint-paint = Klik of sleep over vakken. De rechterknop gumt.
    .finger = Tik of sleep over vakken.
hint-eraser = Sleep langs een muur, of over vakken en wat ertussen ligt.
hint-select = Sleep een rechthoek om te selecteren. Sleep de selectie om die te verplaatsen.
hint-pan = Sleep om het beeld te verschuiven.
    .finger = Schuif en zoom met twee vingers.
brush-freehand = Kwast
brush-rectangle = Rechthoek
brush-fill = Vullen
symmetry = Symmetrie
symmetry-none = Geen
symmetry-left-right = Links en rechts
symmetry-top-bottom = Boven en onder
symmetry-both = Beide richtingen
symmetry-half-turn = Halve draai
edit-extent = { $width } × { $height }
edit-selected = { $width } × { $height } geselecteerd. Sleep om te verplaatsen: wat eronder lag komt terug.
edit-length = { $length ->
    [one] 1 rand
   *[other] { $length } randen
}
edit-buried = { $count ->
    [one] Het karakter op { $squares } had geen plaats meer en is weggehaald. Ongedaan maken zet het terug.
   *[other] De karakters op { $squares } hadden geen plaats meer en zijn weggehaald. Ongedaan maken zet ze terug.
}

## What each thing does

legend-wall = Muur: stopt beweging en zicht, geeft dekking
legend-door = Deur: een muur tot er een karakter bij staat
legend-low-objects = Lage voorwerpen: dubbele kosten, dekking
legend-difficult = Moeilijk terrein: dubbele kosten
legend-pit = Put: stopt beweging, maar geen zicht
legend-solid = Massief: rondom ommuurd
legend-bevel = Schuine hoek: een schuine stap mag erlangs

## Selections

selection-cut = Knip
selection-copy = Kopieer
selection-paste = Plak
selection-delete = Wis
motion-turn = ⟳ Draai
motion-flip-left-right = ↔ Spiegel
motion-flip-top-bottom = ↕ Spiegel

## Zones

zones-new = Voeg een zone toe en schilder de vakken
zone-rebel = Start Rebellen
zone-imperial = Start Imperium
zone-either = Start, vrij
zone-centre = Midden
zone-label = Label
zone-name = Zonenaam
zone-kind = Soort
zone-delete = Wis
zone-size = { $count ->
    [one] 1 vak
   *[other] { $count } vakken
}

## The whole map

details-name = Naam van de kaart
details-author = Maker
details-notes = Notities
details-whole-map = De hele kaart
resize-heading = Grootte: { $width } × { $height }
resize-hint = Vakken om aan elke kant toe te voegen. Een negatief getal snijdt ze af.
resize-top = Boven
resize-bottom = Onder
resize-left = Links
resize-right = Rechts
resize-apply = Maak { $width } × { $height }
resize-impossible = Elke zijde moet van 1 tot { $most } vakken zijn.
