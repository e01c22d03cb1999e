## The place of a fault

fault-file-line = { $file }, wiersz { $line }: { $cause }
fault-file = { $file }: { $cause }
fault-line = Wiersz { $line }: { $cause }
fault-more = I jeszcze { $count }.
did-you-mean = { $cause } Czy chodziło o „{ $choice }”?

## Any file

file-unreadable = Nie można odczytać: { $cause }.
file-unwritable = Nie można zapisać: { $cause }. Na dysku nic się nie zmieniło.
file-too-large = Plik przekracza limit { $most } MB.
file-would-not-open = Nie zapisano, bo pliku nie dałoby się potem otworzyć. { $cause }
file-not-text = To nie jest tekst w znanym kodowaniu albo plik jest uszkodzony. Jeśli to tekst, zapisz go jako UTF-8.
file-code-page = Plik nie jest w Unicode, więc odczytano go jako { $name }. Sprawdź znaki diakrytyczne.
io-not-found = nie ma takiego pliku ani folderu
io-denied = brak uprawnień albo jest tylko do odczytu
io-full = dysk jest pełny
io-folder = to jest folder
io-no-folder = w miejscu jego folderu jest plik
io-busy = inny program ma go otwartego
io-changed = coś innego właśnie go zapisało
stored-left = { $cause } Plik pozostaje bez zmian i nigdy nie zostanie nadpisany.
stored-aside = { $cause } Plik odłożono jako { $file }.
stored-apart = Zmieniło to także inne okno lub program, więc zachowano obie wersje. To okno zapisuje teraz do { $file }.
stored-failed = Nie udało się zachować ostatnich zmian, więc nie przetrwałyby awarii. { $cause }
stored-no-folder = Ten komputer nie ma na nie folderu.
list-no-figure = Żaden wiersz nie wymienia karty, którą masz, więc oddziały pozostają bez zmian. Jeśli to lista oddziału, najpierw zaimportuj jej karty.

## Map files

map-syntax = To nie jest poprawny TOML: { $cause }.
map-too-many-values = Plik ma więcej wartości, niż potrzebuje jakakolwiek mapa.
map-too-many = Za dużo pozycji w „{ $key }”: limit to { $most }.
map-format-newer = Plik ma format { $format }, z nowszej wersji Coverline. Ta wersja czyta format { $newest }.
map-format-unknown = Nie ma formatu { $format }. Wpisz: format = 1
map-key-missing = Brakuje klucza „{ $key }”.
map-key-misspelt = Klucz „{ $given }” jest nieznany. Czy chodziło o „{ $key }”?
map-key-twice = Klucz „{ $key }” podano dwa razy.
map-key-unknown = Klucz „{ $key }” jest nieznany. Na nic nie wpływa i zostanie zachowany przy zapisie.
map-keyword = „{ $key }” nie może mieć wartości „{ $given }”. Do wyboru: { $choices }.
map-expected = W „{ $key }” oczekiwano: { $what }.
expected-text = tekst w cudzysłowie
expected-flag = true lub false
expected-integer = liczba całkowita
expected-list = lista w nawiasach kwadratowych
expected-table = tabela kluczy
expected-corner = róg, na przykład [2, 0]
expected-four-points = cztery punkty, każdy jako [x, y]
expected-square = pole, na przykład "B2"
expected-size = 1, 2 lub 3
expected-one-or-two = 1 lub 2
map-size = Teren ma wymiary { $width } na { $height }. Każdy bok musi mieć od 1 do { $most } pól.
map-ragged = Rząd terenu { $row } ma długość { $length }, a szerokość mapy to { $width }.
map-terrain-unknown = „{ $symbol }” na { $at } nie jest terenem. Użyj . L D P lub #.
map-corner-off = Róg { $corner } leży poza mapą, która sięga od [0, 0] do { $last }.
map-wall-short = Ściana wymaga co najmniej dwóch rogów.
map-wall-slanted = Ściana od { $from } do { $to } jest ukośna. Ściany biegną po liniach siatki.
map-door-slanted = Drzwi od { $from } do { $to } muszą biec po linii siatki, przez co najmniej jedną krawędź.
map-door-twice = Drzwi od { $from } do { $to } dzielą krawędź z innymi drzwiami.
map-figure-misplaced = Postać { $figure } nie może tam stać: { $why }.
map-ability-unknown = Zdolność „{ $given }” jest nieznana i nie wpływa na rozstrzygnięcia.
map-ability-number = { $name } nie działa bez liczby, jak w „{ $name } 8”.
not-on-the-map = „{ $given }” nie leży na mapie, której pola to { $all }.
