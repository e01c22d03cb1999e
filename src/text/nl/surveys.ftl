## Overlays

overlay = Laag
overlay-none = Geen
overlay-shots-from = Wat het ziet
overlay-cover-lines = Dekkingslijnen
overlay-shots-at = Wie het ziet
overlay-threat = Dreiging
overlay-firing = Van waar aanvallen
overlay-exposure = Zichtbaarheid
overlay-needs-one = Wijs een vak aan, of kies een karakter.
    .finger = Houd een vinger op een vak, of kies een karakter.
overlay-needs-two = Kies een karakter, en een vijand als doelwit.
overlay-to-rebel = Voor een Rebel
overlay-to-imperial = Voor het Imperium
overlay-doors-open = Deuren open
overlay-doors-shut = Deuren dicht
corner-top-left = Hoek linksboven
corner-top-right = Hoek rechtsboven
corner-bottom-right = Hoek rechtsonder
corner-bottom-left = Hoek linksonder
working = Bezig…
legend-clear = Geen dekking
legend-cover = Dekking
legend-hidden = Verborgen
legend-behind-door = Verborgen tot een karakter daar zijn deur opent
legend-lit = Vrij vanuit deze hoek
legend-screened = Achter een karakter of lage voorwerpen
legend-walled = Achter een muur
legend-threat-now = Aanvallers, ook meteen
legend-threat-later = Aanvallers, pas na verplaatsing
legend-target-cover = Doelwit heeft dekking
legend-own-cover = Jij hebt dekking
legend-provokes = Lokt een aanval uit
legend-seen-from = Gezien vanaf
firing-nowhere = Nergens binnen zijn Speed.
firing-best = Beste: { $squares }
exposure-at = { $count ->
    [one] { $at } is vanaf 1 vak te zien.
   *[other] { $at } is vanaf { $count } vakken te zien.
}
threat-at = { $at } nu: { $now }. Na verplaatsing: { $later }.
threat-no-room = Op { $at } is geen plaats om te staan.
threat-nobody = niemand
overlay-arrival = Wie er het eerst is
legend-both = Beide tegelijk
legend-front = Frontlinie
legend-chokepoint = Knelpunt, met breedte
arrival-at = Kosten naar { $at }: Rebel { $rebel }, Imperium { $imperial }.

## The audit

tab-audit = Controle
yes = ja
no = nee
decimal = { $whole },{ $tenths }
percent = { $number }%
audit-mistakes = { $count ->
    [0] Geen waarschijnlijke fouten
    [one] 1 waarschijnlijke fout
   *[other] { $count } waarschijnlijke fouten
}
audit-sealed = Afgesloten: geen karakter kan op { $squares } komen.
audit-flight-only = Alleen Flight bereikt { $squares }.
audit-gap = Een muur heeft een gat van één rand { $place }. Sluit het als dat niet de bedoeling is.
audit-loose-door = De deur { $place } heeft een uiteinde dat nergens aan vastzit.
audit-blind-door = De deur { $place } leidt nergens heen.
audit-no-setup = Geen startzone: { $side }. In plaats daarvan tellen de 4 vakken langs een korte zijde.
audit-small-setup = Kleine startzone: { $side }. Er is plaats voor { $count }, en een team kan er { $least } nodig hebben.
audit-number = { $number }
audit-no-way = geen weg
audit-no-cut = kan niet
audit-unseen = ongezien
audit-setup = Startvakken
audit-seen-at-start = Gezien bij de start
audit-seen-after-a-move = Gezien na één verplaatsing
audit-to-centre = Kosten naar het midden
audit-to-enemy = Kosten naar de vijand
audit-centre-exposure = Vakken op de helft van de vijand die een middenvak zien
audit-centre-cover = Van die schoten: met dekking
audit-cut-off = Dichte deuren nodig tegen de vijand
audit-bar-centre = Dichte deuren nodig voor het midden
audit-large = Groot karakter kan erdoor
audit-huge = Enorm karakter kan erdoor
audit-long-lines = Langste gezichtslijnen, deuren open
audit-long-line = { $from } tot { $to }: { $length } vakken
audit-overlap = De startzones van de partijen overlappen op { $squares }.
audit-in-centre = Een startzone overlapt het midden op { $squares }, dus een team kan scoren zonder te bewegen.
audit-no-centre = In het midden kan geen karakter staan, dus niemand kan daar scoren. Teken een middenzone op open terrein.
audit-built-in = Standaard
audit-built-in-hint = Ter vergelijking: het minste en het meeste op de ingebouwde kaarten
audit-differs = ≠ Hier verschillen de partijen sterk.
range-of = { $least }–{ $most }
audit-chokepoints = { $count ->
    [0] Geen knelpunten
    [one] 1 knelpunt
   *[other] { $count } knelpunten
}
audit-chokepoint = { $count } breed, { $place }
audit-long-lines-shut = Langste gezichtslijnen, deuren dicht
why-setup = Vakken waarop een karakter kan beginnen: { $count }.
why-unseen = Geen vijand ziet een van deze startvakken.
why-seen = Een vijand op { $at } ziet { $squares }.
why-seen-later = Een vijand gaat van { $start } naar { $at } en ziet { $squares }.
why-route = De goedkoopste weg, van { $from } naar { $to }, kost { $cost }.
why-no-room = Er is geen plaats om te beginnen.
why-kept-to = Er is geen weg. Alleen de gemarkeerde vakken zijn bereikbaar: { $count }.
why-exposure = Vakken die het midden zien: { $count }. Hoe lichter, hoe meer ze ervan zien.
why-cover = Groene vakken hebben een schot op het midden zonder dekking: { $count }. De rest alleen met dekking.
why-cut = Met de genummerde deuren dicht zijn alleen de gemarkeerde vakken bereikbaar: { $count }.
why-no-cut = De weg van { $from } naar { $to } heeft geen deur.
why-arrival = De partijen treffen elkaar bij de witte lijn. Elk geel knelpunt toont zijn breedte.

## Their commands

help-exposure = Tel voor elk vak de vakken die het ziet
help-audit = Meet een kaart en toon de waarschijnlijke fouten
help-doors = Houd elke deur open of dicht
command-exposure = Hoeveel vakken elk vak ziet:
