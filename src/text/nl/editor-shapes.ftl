## Rooms, corridors and mirroring

tool-round-room = Ronde kamer
tool-corridor = Gang
tool-mirror = Spiegel helft
hint-round-room = Sleep een rechthoek voor de ronde kamer.
hint-corridor = Sleep vanuit een kamer naar een andere. De gang buigt mee.
hint-mirror = Klik op de helft die blijft. Het spiegelbeeld vervangt de rest.
    .finger = Tik op de helft die blijft. Het spiegelbeeld vervangt de rest.
hint-merge = Sleep over kamers om ze samen te voegen.
hint-cut-away = Sleep over het deel dat weg moet.
overlap-separate = Apart
overlap-merge = Voeg samen
overlap-cut = Snij weg
corridor-width = Breedte
corridor-narrower = Smaller
corridor-wider = Breder

## Zones

zone-add = + Nieuwe
zone-painted = De zone om te schilderen
