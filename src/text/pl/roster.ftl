## The commands

help-cards = Wypisz tabelę kart i to, co na każdej karcie rozgrywa się ręcznie
help-squad = Podlicz i sprawdź listę oddziału
help-replay = Wypisz dziennik i stan końcowy zapisanej gry
help-card-file = Tabela kart (CSV) lub plik kart (TOML)
help-squad-list = Lista oddziału, jedna karta w wierszu
help-squad-points = Limit punktów oddziału. Domyślnie najmniejszy pasujący spośród 100, 150 i 200
help-game-file = Zapisana gra
cards-summary = { $count ->
    [one] Jedna karta
    [few] { $count } karty
   *[other] { $count } kart
}; w pełni automatyczne: { $automated }.
cards-nearly-automated = Karty, którym brakuje tylko złożenia efektu dowódcy albo nazwy lub liczby z nadruku: { $count }.
cards-by-hand = { $name }. Ręcznie: { $abilities }
squad-summary = { $points } z { $size } punktów, { $count ->
    [one] jedna postać.
    [few] { $count } postacie.
   *[other] { $count } postaci.
}
squad-legal = Oddział jest zgodny z zasadami.

## Cards

card-label = { $name } ({ $faction }, { $cost })
card-label-twin = { $label } { "[" }{ $facts }{ "]" }
card-doubt = { $name }: { $cause }
card-no-name = Karta nie ma nazwy.
card-no-faction = { $name } nie ma frakcji.
card-too-many-abilities = Karta ma za dużo zdolności: limit to { $most }.
card-text-unfit = „{ $given }” musi być jednym wierszem, do { $most } znaków.
card-ability-number = { $name }: brakuje liczby. Pytanie o nią padnie, gdy karta trafi do oddziału; do tego czasu zdolność rozgrywa się ręcznie.
card-ability-variant = „{ $given }” rozgrywa się ręcznie: automatyczne jest tylko { $name } bez liczby.
card-ability-unknown = Zdolność „{ $given }” nie jest automatyczna.
cards-syntax = To nie jest poprawny plik kart: { $cause }.
cards-too-many = Za dużo kart: limit to { $most }.

## Commander effects

commander-grant-unknown = Nie można nadać „{ $given }”: ta zdolność nie jest automatyczna.
commander-no-activations = Strona musi aktywować w fazie co najmniej jedną postać.

## Card tables

table-no-headings = Nie znaleziono wiersza nagłówków. Tabela kart wymaga kolumn: name, cost, hit points, defense, attack, damage.
table-too-wide = Za dużo kolumn: limit to { $most }.
table-column-twice = Dwie kolumny podają „{ $heading }”. Zmień nazwę jednej albo ją usuń.
table-column-unknown = Nagłówek „{ $given }” jest nieznany.
table-column-missing = Brakuje kolumny „{ $heading }”.
table-column-absent = Nie ma kolumny „{ $heading }”, więc żadna karta nie dostaje tej wartości.
table-no-faction = Nie ma kolumny „faction”, więc każda karta należy do Fringe.
table-cell-empty = Komórka w kolumnie „{ $heading }” jest pusta.
table-not-a-number = „{ $given }” w kolumnie „{ $heading }” nie jest liczbą całkowitą ze zwykłego zakresu.
table-size = „{ $given }” nie jest rozmiarem. Wpisz small, medium, large lub huge.
table-open-quote = Otwarty cudzysłów nigdzie się nie zamyka.
table-row-long = Wiersz ma więcej komórek ({ $cells }) niż nagłówków ({ $headings }). Komórkę, która zawiera separator, ujmij w cudzysłów.

## Squads and their lists

squad-empty = Oddział nie ma postaci.
squad-over = Oddział kosztuje { $points } pkt, a limit to { $size }.
squad-factions = Oddział może mieć jedną frakcję oraz Fringe, a ten ma { $factions }.
squad-unique = { $first } i { $second } to ta sama osoba z Unique.
squad-unique-twice = { $name } ma Unique, więc może być w oddziale tylko raz.
squad-too-many = Oddział ma za dużo postaci: limit to { $most }.
list-too-long = Lista oddziału może mieć do { $lines } wierszy, każdy do { $length } znaków.
list-unknown = Nie ma karty o nazwie „{ $name }”.
list-unknown-alike = Nie ma karty o nazwie „{ $name }”. Podobne to: { $choices }.
list-several = „{ $name }” pasuje do kilku kart: { $choices }. O którą chodzi?
list-cost = Lista podaje { $stated } pkt, a jedna karta { $name } kosztuje { $cost }. Liczbę postaci zapisz tak: „{ $stated }x { $name }”.
list-total = Lista podaje sumę { $stated }, a jej postacie kosztują { $points }.

## When what is by hand is recalled

recall-initiative = Przy inicjatywie
recall-its-turn = W jej turze
recall-its-attacks = Przy jej atakach
recall-attacks-on-it = Przy atakach na nią
recall-side-attacks = Przy każdym ataku jej strony

## Cards in the referee

help-check-cards = Karty dla postaci o tych samych nazwach: dodaje ich zdolności i potrzebny rzut
figure-several-cards = Kilka kart nazywa się „{ $name }”. Nazwij postać jak jedną z nich: { $choices }.
appraisal-needs = Potrzeba { $needs }: Atak { $attack } przeciw Obronie { $defense }, za { $damage } obrażeń.
