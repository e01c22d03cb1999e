## Lists and names

list-and = { $first } en { $last }
list-more = { $first } en nog { $count }
side-rebel = Rebel
side-imperial = Imperium
size-medium = Normaal
size-large = Groot
size-huge = Enorm
terrain-floor = Vloer
terrain-low-objects = Lage voorwerpen
terrain-difficult = Moeilijk terrein
terrain-pit = Put
terrain-solid = Massief
figure-at = { $name } ({ $at })
place-between = tussen { $first } en { $second }
place-beside = naast { $squares }

## Where a figure can't stand

cannot-stand = Het karakter kan niet op { $at } staan: { $why }.
nobody-can-stand = Daar kan geen karakter staan: { $why }.
misfit-off-the-map = het zou buiten de kaart staan
misfit-solid = { $at } is massief
misfit-pit = { $at } is een put
misfit-wall = er loopt een muur of een dichte deur { $place }
misfit-occupied = daar staat het karakter { $figure }

## Shots

sight-clear = In zicht.
sight-blocked = Geen gezichtslijn.
sight-tight = Een krappe lijn: ze mist de muren met minder dan een twintigste vak, dus een touwtje lijkt ze misschien te raken.
cover = Dekking, +4: { $obstacles }.
cover-none = Geen dekking.
cover-adjacent = Aangrenzend, dus geen dekking.
obstacle-low-objects = lage voorwerpen op { $squares }
obstacle-figure = het karakter op { $at }
obstacle-solid = de muur op { $squares }
obstacle-door = de dichte deur { $place }
obstacle-wall = de muur { $place }
obstacle-walls = de muren bij { $squares }
range = Afstand { $range }.
range-none = Geen afstand: er is geen weg om de muren heen.
legal = Een geldig doelwit.
legal-nearest = Een geldig doelwit: de dichtstbijzijnde vijand.
legal-accurate-shot = Een geldig doelwit, door Accurate Shot.
illegal = Geen geldig doelwit.
illegal-melee = Geen geldig doelwit: voor Melee Attack moet het aangrenzend zijn.
illegal-cloaked = Geen geldig doelwit: het is Cloaked.
illegal-stealth = Geen geldig doelwit: het heeft Stealth.
illegal-adjacent = Geen geldig doelwit: { $other } is aangrenzend.
illegal-nearer = Geen geldig doelwit: { $other } is dichterbij ({ $range }).
rule-sight = Een gezichtslijn loopt van het ene karakter naar het andere zonder een muur ook maar te raken.
rule-adjacent = Een aangrenzend doelwit heeft nooit dekking.
rule-melee = Een karakter met Melee Attack valt alleen aangrenzende vijanden aan.
rule-adjacent-first = Zolang een vijand aangrenzend is, moet het doelwit aangrenzend zijn.
rule-cloaked = Een karakter met Cloaked en dekking is nooit een geldig doelwit.
rule-stealth = Met dekking en verder dan 6 is een karakter met Stealth nooit de dichtstbijzijnde vijand.
rule-accurate-shot = Met Accurate Shot hoeft een doelwit met dekking niet het dichtstbij te zijn. De +4 blijft.
rule-nearest = Een vijand met dekking is alleen een geldig doelwit als hij de dichtstbijzijnde vijand in zicht is.
rule-cover = Er is dekking als vanuit elke hoek een lijn naar het doelwit door een muur, een karakter of lage voorwerpen gaat.
rule-no-cover = Er is geen dekking als vanuit één hoek van de aanvaller alle lijnen naar het doelwit vrij zijn.
rule-sniper = Vanuit één hoek zijn alle lijnen naar het doelwit vrij. Tegen een Sniper geven karakters geen dekking.

## Doors

door-held-open = De deur { $place } is open: ze wordt opengehouden.
door-held-shut = De deur { $place } is dicht: ze wordt dichtgehouden.
door-still-open = De deur { $place } is open tot deze beurt eindigt.
door-still-shut = De deur { $place } is dicht tot deze beurt eindigt.
door-nobody-at = De deur { $place } is dicht: er staat geen karakter bij.
door-figure-at = De deur { $place } is open: { $figure } staat erbij.
door-would-open = Een karakter op { $at } zou de deur { $place } openen.

## Moves

move-cost = Kost { $cost }.
move-single = Het mag nog aanvallen.
move-single-force = Het mag alleen met een Force-punt nog aanvallen.
move-double = Het kost de hele beurt.
move-double-force = Het kost de hele beurt en een Force-punt.
move-too-far = Te ver voor één beurt: hoogstens { $most }, of { $force } met een Force-punt.
move-safe = Geen gelegenheidsaanval.
move-provokes = { $count ->
    [one] Gelegenheidsaanval van { $enemies }.
   *[other] Gelegenheidsaanvallen van { $enemies }.
}
move-squeezes = Het wringt zich door { $squares }.
move-impossible = Kan daar niet heen.
impasse-doors = { $count ->
    [one] Er zit een dichte deur in de weg.
   *[other] Er zitten dichte deuren in de weg.
}
impasse-enemies = Vijanden of putten versperren elke weg.
impasse-walls = De muren laten geen weg vrij.
allowance-single = Tot { $squares }: mag nog aanvallen
allowance-single-force = Tot { $squares }: hetzelfde, met een Force-punt
allowance-double = Tot { $squares }: de hele beurt
allowance-double-force = Tot { $squares }: hetzelfde, met een Force-punt
rule-move = Een rechte stap kost 1 en een schuine 2; het dubbele naar lage voorwerpen of moeilijk terrein.
rule-flight = Flight negeert vijanden, ruw terrein en putten, maar geen muren.
rule-opportunity = Wie een vak naast een vijand verlaat, geeft die vijand één aanval in de beurt.
rule-move-end = Een verplaatsing eindigt op lege vakken waar het hele karakter past.
rule-move-doors = Deuren gaan alleen aan het eind van een beurt open of dicht, nooit tijdens een verplaatsing.
rule-move-blocked = Geen stap gaat een put of het vak van een vijand in.
rule-move-walls = Geen stap gaat door een muur, en een groot karakter wringt zich alleen door een opening die één vak smaller is dan zijn voet.

## Naming squares and figures

ask-unknown = "{ $given }" is geen vak, zoals B2, en ook geen naam van een karakter.
ask-ambiguous = Meerdere karakters heten "{ $given }": op { $squares }. Noem een vak.
ask-no-figure = Op { $at } staat geen karakter.
ask-itself = { $at } is het vak van de aanvaller zelf. Noem een ander als doelwit.
