## Lists and names

list-and = { $first } i { $last }
list-more = { $first } i jeszcze { $count }
side-rebel = Rebelia
side-imperial = Imperium
size-medium = Średnia
size-large = Duża
size-huge = Ogromna
terrain-floor = Podłoga
terrain-low-objects = Niskie obiekty
terrain-difficult = Trudny teren
terrain-pit = Zagłębienie
terrain-solid = Lity blok
figure-at = { $name } ({ $at })
place-between = między { $first } a { $second }
place-beside = przy { $squares }

## Where a figure can't stand

cannot-stand = Postać nie może stać na { $at }: { $why }.
nobody-can-stand = Nie może tam stać żadna postać: { $why }.
misfit-off-the-map = znalazłaby się poza mapą
misfit-solid = { $at } to lity blok
misfit-pit = { $at } to zagłębienie
misfit-wall = { $place } jest ściana lub zamknięte drzwi
misfit-occupied = stoi tam postać { $figure }

## Shots

sight-clear = Jest linia wzroku.
sight-blocked = Brak linii wzroku.
sight-tight = Ciasna linia: mija ściany o mniej niż jedną dwudziestą pola, więc sznurek może zdawać się ich dotykać.
cover = Osłona, +4: { $obstacles }.
cover-none = Bez osłony.
cover-adjacent = Sąsiaduje, więc bez osłony.
obstacle-low-objects = niskie obiekty na { $squares }
obstacle-figure = postać na { $at }
obstacle-solid = ściana na { $squares }
obstacle-door = zamknięte drzwi { $place }
obstacle-wall = ściana { $place }
obstacle-walls = ściany przy { $squares }
range = Odległość { $range }.
range-none = Brak odległości: nie ma drogi wokół ścian.
legal = Dozwolony cel.
legal-nearest = Dozwolony cel: to najbliższy wróg.
legal-accurate-shot = Dozwolony cel, dzięki Accurate Shot.
illegal = Cel niedozwolony.
illegal-melee = Cel niedozwolony: Melee Attack wymaga sąsiadującego celu.
illegal-cloaked = Cel niedozwolony: ma Cloaked.
illegal-stealth = Cel niedozwolony: ma Stealth.
illegal-adjacent = Cel niedozwolony: sąsiaduje wróg na { $other }.
illegal-nearer = Cel niedozwolony: { $other } jest bliżej ({ $range }).
rule-sight = Linia wzroku biegnie od jednej postaci do drugiej i nie może nawet dotknąć ściany.
rule-adjacent = Sąsiadujący cel nigdy nie ma osłony.
rule-melee = Postać z Melee Attack atakuje tylko sąsiadujących wrogów.
rule-adjacent-first = Dopóki jakiś wróg sąsiaduje, celem musi być sąsiadujący wróg.
rule-cloaked = Postać z Cloaked, która ma osłonę, nigdy nie jest dozwolonym celem.
rule-stealth = Z osłoną i dalej niż 6 pól postać ze Stealth nigdy nie jest najbliższym wrogiem.
rule-accurate-shot = Przy Accurate Shot cel z osłoną nie musi być najbliższy. +4 pozostaje.
rule-nearest = Wróg z osłoną jest dozwolonym celem tylko jako najbliższy wróg w linii wzroku.
rule-cover = Osłona jest wtedy, gdy z każdego rogu jakaś linia do celu przechodzi przez ścianę, postać lub niskie obiekty.
rule-no-cover = Osłony nie ma, gdy z jednego z rogów atakującego wszystkie linie do celu są czyste.
rule-sniper = Z jednego rogu wszystkie linie do celu są czyste. Przeciw Sniper postacie nie dają osłony.

## Doors

door-held-open = Drzwi { $place } są otwarte: ustawiono je na otwarte.
door-held-shut = Drzwi { $place } są zamknięte: ustawiono je na zamknięte.
door-still-open = Drzwi { $place } są otwarte do końca tej tury.
door-still-shut = Drzwi { $place } są zamknięte do końca tej tury.
door-nobody-at = Drzwi { $place } są zamknięte: nie stoi przy nich żadna postać.
door-figure-at = Drzwi { $place } są otwarte: stoi przy nich { $figure }.
door-would-open = Postać na { $at } otworzyłaby drzwi { $place }.

## Moves

move-cost = Koszt { $cost }.
move-single = Może jeszcze zaatakować.
move-single-force = Na atak po tym ruchu potrzeba punktu Mocy.
move-double = Zajmuje całą turę.
move-double-force = Zajmuje całą turę i kosztuje punkt Mocy.
move-too-far = Za daleko na jedną turę: najwyżej { $most }, a z punktem Mocy { $force }.
move-safe = Bez ataku okazyjnego.
move-provokes = { $count ->
    [one] Atak okazyjny: { $enemies }.
    [few] Ataki okazyjne: { $enemies }.
   *[other] Ataki okazyjne: { $enemies }.
}
move-squeezes = Przeciska się przez { $squares }.
move-impossible = Ruch niemożliwy.
impasse-doors = { $count ->
    [one] Drogę zagradzają zamknięte drzwi.
    [few] Drogę zagradza kilkoro zamkniętych drzwi.
   *[other] Drogę zagradza kilkoro zamkniętych drzwi.
}
impasse-enemies = Każdą drogę blokują wrogowie lub zagłębienia.
impasse-walls = Ściany nie zostawiają żadnej drogi.
allowance-single = Do { $squares }: może jeszcze zaatakować
allowance-single-force = Do { $squares }: to samo, za punkt Mocy
allowance-double = Do { $squares }: cała tura
allowance-double-force = Do { $squares }: to samo, za punkt Mocy
rule-move = Krok prosto kosztuje 1, a po skosie 2; na niskie obiekty lub trudny teren dwa razy tyle.
rule-flight = Flight pomija wrogów, trudny teren i zagłębienia, ale nie ściany.
rule-opportunity = Zejście z pola sąsiadującego z wrogiem daje mu jeden atak w tej turze.
rule-move-end = Ruch kończy się na pustych polach, na których mieści się cała postać.
rule-move-doors = Drzwi otwierają się i zamykają tylko na końcu tury, nigdy w trakcie ruchu.
rule-move-blocked = Nie wolno wejść w zagłębienie ani na pole wroga.
rule-move-walls = Nie wolno przejść przez ścianę, a duża postać przeciśnie się tylko przez lukę o jedno pole węższą od swojej podstawki.

## Naming squares and figures

ask-unknown = „{ $given }” nie jest ani polem, takim jak B2, ani nazwą postaci.
ask-ambiguous = Kilka postaci nazywa się „{ $given }”: na { $squares }. Podaj pole.
ask-no-figure = Na { $at } nie stoi żadna postać.
ask-itself = { $at } to pole atakującego. Podaj inne jako cel.
