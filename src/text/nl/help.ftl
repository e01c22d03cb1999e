## The rules in brief

help-heading = De regels in het kort
help-close = ← Terug
help-hint = Wijs een vak aan om de regel erop te proberen.
    .finger = Tik op een vak om de regel erop te proberen.
help-version = Coverline { $version }, een onofficieel hulpmiddel van fans.
topic-sight = Gezichtslijn
topic-sight-text = Twee karakters zien elkaar als een rechte lijn van een punt op de vakken van het ene naar een punt op die van het andere geen muur raakt. Een hoek schampen telt als aanraken. Karakters, putten en lage voorwerpen blokkeren nooit het zicht.
topic-cover = Dekking
topic-cover-text = De aanvaller kiest een van zijn hoeken. Gaat een lijn vandaar naar het doelwit door een muur, het vak van een ander karakter of lage voorwerpen, dan heeft het doelwit dekking: +4 Verdediging. Lage voorwerpen op of naast de vakken van de aanvaller tellen niet.
topic-targets = Geldige doelwitten
topic-targets-text = Een vijand in zicht is een geldig doelwit als hij geen dekking heeft of de dichtstbijzijnde vijand is. Afstand telt in rechte stappen om de muren heen, dus schuin telt als 2.
topic-doors = Deuren
topic-doors-text = Een dichte deur is een muur. Aan het eind van elke beurt gaat een deur open als er een karakter van een van beide kanten bij staat, en anders dicht. Niemand loopt dus in één beurt naar een deur en schiet erdoor.
topic-adjacent = Aangrenzend
topic-adjacent-text = Karakters zijn aangrenzend als hun vakken elkaar met een zijde of hoek raken en elkaar zien. Een aangrenzend doelwit heeft geen dekking, en zolang een vijand aangrenzend is mag je alleen aangrenzende vijanden aanvallen.
topic-steps = Verplaatsen
topic-steps-text = Verplaats tot 6 en val aan, of verplaats tot 12. Een rechte stap kost 1 en een schuine 2, het dubbele naar lage voorwerpen of moeilijk terrein. Geen schuine stap gaat langs de hoek van een muur, tenzij die hoek schuin is.
topic-opportunity = Gelegenheidsaanval
topic-opportunity-text = Als een karakter een vak naast een vijand gaat verlaten, mag die vijand het aanvallen, één keer per beurt. Een karakter met Flight lokt zo'n aanval niet uit.
topic-squeezing = Grote karakters
topic-squeezing-text = Een groot of enorm karakter mag zich zonder extra kosten door een opening wringen die één vak smaller is dan zijn voet. Het stopt alleen waar het helemaal past.
topic-abilities = Vaardigheden
topic-abilities-text = Met dekking en verder dan 6 is een karakter met Stealth nooit het dichtstbij; met dekking is een Cloaked karakter helemaal geen doelwit. Accurate Shot hoeft de dichtstbijzijnde niet te nemen. Sniper negeert karakters als dekking. Melee Attack bereikt alleen aangrenzende vijanden.

## Shortcuts

help-shortcuts = Sneltoetsen
keys-cursor = Een vak aanwijzen en aanklikken
keys-escape = Een stap terug, en van het paneel naar het bord
keys-overlay = De volgende laag
keys-tools = Schieten, verplaatsen
keys-drop = Rebellen of Imperium neerzetten
keys-editor = Editor: de drie standen van het gereedschap, symmetrie
keys-selection = Selectie: draaien, links-rechts of boven-onder spiegelen
keys-game-tools = Spel: spelen, meten, ingrijpen, logboek
keys-game = Spel: einde beurt, gooien, ja, nee
keys-mouse = Het wiel of knijpen zoomt. Sleep met de middelste knop of met de spatiebalk ingedrukt om te schuiven. De gereedschappen van de editor tonen hun toetsen.
