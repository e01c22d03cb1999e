## Setting up a position

new-position = Nowa pozycja
new-position-on = Nowa pozycja na mapie { $name }
prompt-figures = Kliknij pole każdej postaci, najpierw jednej strony, potem drugiej. Następnie kliknij atakującego i jego cel.
    .finger = Stuknij pole każdej postaci, najpierw jednej strony, potem drugiej. Następnie stuknij atakującego i jego cel.
doors-how = Kliknij drzwi na planszy, aby trzymać je otwarte lub zamknięte, albo wybierz pole przy nich, aby pojawiły się tutaj.
    .finger = Stuknij drzwi na planszy, aby trzymać je otwarte lub zamknięte, albo wybierz pole przy nich, aby pojawiły się tutaj.

## The readings that a verdict rests on

reading-touching = Zależy od interpretacji: linia styczna. Gdyby dotknięcie liczyło się jak przecięcie, { $then }.
reading-fence = Zależy od interpretacji: odgrodzony róg. Gdyby ściany nie odgradzały rogu atakującego, { $then }.
reading-door = Zależy od interpretacji: drzwi otwierane z rogu. Gdyby to ich nie otwierało, { $then }.
reading-door-off = Zależy od interpretacji: drzwi otwierane z rogu. Gdyby to je otwierało, { $then }.
reading-tie = Zależy od interpretacji: remis najbliższych wrogów. Gdyby remis się nie liczył, { $then }.
reading-diagonal = Zależy od interpretacji: skos obok wrogów lub zagłębień. Gdyby go blokowały, { $then }.
reading-bevel-cover = Zależy od interpretacji: ścięty róg. Gdyby był ścięty także dla osłony, { $then }.
reading-bevel-blocks = Zależy od interpretacji: ścięty róg. Gdyby nie pozwalał na skos, { $then }.
reading-bevel-allows = Zależy od interpretacji: ścięty róg. Gdyby zawsze pozwalał na skos, { $then }.
reading-no-squeeze = Zależy od interpretacji: przeciskanie się. Gdyby postać nie mogła się tu przecisnąć, { $then }.
reading-free-squeeze = Zależy od interpretacji: przeciskanie się. Gdyby postać mogła się przecisnąć obok każdego rogu, { $then }.
then-unseen = nie byłoby linii wzroku
then-seen = cel byłby widoczny
then-seen-in-cover = cel byłby widoczny, z osłoną
then-cover = byłaby osłona
then-no-cover = nie byłoby osłony
then-range = odległość wynosiłaby { $range }
then-no-range = nie byłoby drogi wokół ścian
then-legal = cel byłby dozwolony
then-illegal = cel byłby niedozwolony
then-impossible = ruch byłby niemożliwy
then-cost = ruch kosztowałby { $cost }
then-attacks = { $count ->
    [0] nie byłoby ataku okazyjnego
    [one] byłby jeden atak okazyjny
    [few] byłyby { $count } ataki okazyjne
   *[other] byłoby { $count } ataków okazyjnych
}
