## Menus

exchange-trace = Odczytaj ze zdjęcia…
exchange-import = Importuj Universal VTT…
exchange-export = Drukuj lub eksportuj…
exchange-remove-picture = Zdejmij obraz z mapy
exchange-copy = Kopiuj obraz
exchange-copy-tip = Kopiuje planszę z rozstrzygnięciem jako obraz, do wklejenia na forum.
exchange-copied = Plansza jest w schowku, jako obraz.
exchange-copy-failed = Schowek nie przyjął obrazu. Zamiast tego wyeksportuj go jako PNG.

## Long work

job-heading = Chwileczkę
job-reading = Wczytywanie: { $file }…
job-saving = Zapisywanie { $file }…
job-failed = Pracę przerwał błąd w Coverline. Twoja mapa się nie zmieniła.

## The picture under the map

underlay-opacity = Obraz
underlay-missing = Mapa jest pokazana bez obrazu. { $cause }
underlay-retry = Wczytaj obraz ponownie

## Tracing: the corners

trace-choose = Wybierz zdjęcie lub skan
trace-unfinished = Najpierw dokończ lub anuluj odczyt tego zdjęcia.
corners-heading = 1. Sprawdź siatkę
corners-found = Znaleziono siatkę. Czy linie pokrywają się z wydrukowanymi?
corners-no-grid = Na obrazie nie znaleziono siatki. Gdzie są jej rogi i ile ma pól?
corners-take-size = Ustaw { $width } na { $height }
corners-help = Przeciągnij cztery uchwyty na rogi wydrukowanej siatki. Z Shiftem przeciągasz dokładniej.
    .finger = Przeciągnij cztery uchwyty na rogi wydrukowanej siatki. Powolny ruch jest dokładniejszy, a dwa palce powiększają.
corners-size = Rozmiar w polach
corners-pixels = Rogi w pikselach
corners-top-left = Lewy górny
corners-top-right = Prawy górny
corners-bottom-right = Prawy dolny
corners-bottom-left = Lewy dolny
corners-handle = Uchwyt { $number }
corners-turn = ⟳ Plansza leży bokiem
corners-turn-tip = Następny róg staje się lewym górnym.
corners-trace = Odczytaj obrysy
corners-by-hand = Albo tylko podłóż obraz
corners-blank = Pod nową, pustą mapę
corners-underlay = Pod otwartą mapę
corners-other-size = Rogi muszą być poprawne, a rozmiar taki jak otwartej mapy: { $width } na { $height }.

## Tracing: the review

review-heading = 2. Sprawdź mapę
review-tracing = Odczytywanie obrysów…
review-accept = Użyj tej mapy
review-back = Wstecz
review-unsettled = Pozostały nierozstrzygnięte wątpliwości przy { $squares }. Porównaj tam mapę z plakatem, zanim zaufasz werdyktowi.
review-nothing-found = Nie znaleziono żadnego konturu. Wróć i sprawdź siatkę albo wskaż kolory poniżej.
review-fill = { $count ->
    [one] Zmień odcięte pole w lity blok
    [few] Zmień { $count } odcięte pola w lite bloki
   *[other] Zmień { $count } odciętych pól w lite bloki
}
review-blink = Ukryj obrysy
review-tools = Poprawiaj przeciąganiem
review-tool = Rysuj: { $tool }
review-tool-ask = Obejrzyj
review-hint-edges = Przeciągnij wzdłuż krawędzi. Prawy przycisk wymazuje.
    .finger = Przeciągnij wzdłuż krawędzi.
review-hint-squares = Przeciągnij po polach. Prawy przycisk wymazuje.
    .finger = Przeciągnij po polach.
review-doubts = { $count ->
    [0] Nic nie budzi wątpliwości
    [one] Jedno miejsce budzi wątpliwości
    [few] { $count } miejsca budzą wątpliwości
   *[other] { $count } miejsc budzi wątpliwości
}
review-previous = ← Poprzednie
review-next = Następne →
review-edge = Co wydrukowano { $place }?
review-square = Co wydrukowano wokół { $at }?
review-confirm = ✓ Zgadza się
review-hint = Kliknij dowolną krawędź lub pole, aby je poprawić.
    .finger = Stuknij dowolną krawędź lub pole, aby je poprawić.
review-hint-pick = Kliknij obrys na obrazie, aby pobrać jego kolor.
    .finger = Stuknij obrys na obrazie, aby pobrać jego kolor.
inks-heading = Kolory i ich znaczenia
inks-help = Jeśli kolor został pominięty lub źle odczytany, wskaż go na obrazie albo nadaj mu inne znaczenie.
inks-meaning = Znaczenie koloru { $number }
inks-pick = Wskaż
inks-pick-number = Wskaż kolor { $number }
inks-add = Wskaż kolejny kolor
inks-reset = Przywróć

## Importing

import-heading = Importowanie z Universal VTT
import-objects = Obrysy obiektów
import-objects-ignore = Pomiń
import-objects-low = Niskie obiekty
import-objects-walls = Ściany
import-portals = Okna i inne otwarte przejścia
import-portals-open = Drzwi otwarte na stałe
import-portals-door = Drzwi
import-portals-wall = Zamurowane
import-outside = Teren poza ścianami jest lity
import-bevel = Zetnij rogi schodków na skosach i łukach
import-preview = Mapa po imporcie
import-picture-kept = Trafi do twojej biblioteki razem z obrazem.
import-open = Otwórz mapę

## Exporting

export-heading = Druk i eksport
export-pdf = PDF, do druku
export-paper = Papier
export-a4 = A4
export-letter = Letter
export-poster = Jeden plakat
export-sheets = { $count ->
    [one] Jeden arkusz i plan, jeden cal na pole.
    [few] { $count } arkusze i plan sklejania, jeden cal na pole.
   *[other] { $count } arkuszy i plan sklejania, jeden cal na pole.
}
export-page = Jedna strona { $width } na { $height } mm, jeden cal na pole.
export-size = Rozmiar
export-pixels = Piksele na pole
export-image = Obraz będzie miał wymiary { $width } na { $height } px.
export-look = Wygląd
export-colour = Kolorowy
export-low-ink = Mało tuszu
export-dark = Ciemny
export-outlines = Same obrysy
export-show = Pokaż
export-grid = Siatka
export-names = Nazwy
export-figures = Postacie
export-picture = Obraz
export-marks = Rozstrzygnięcie i nakładka
export-go = Eksportuj…
export-save = Zapisz eksport
export-drawing = Rysowanie mapy…
