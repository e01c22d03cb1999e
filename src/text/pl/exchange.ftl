## The help of the commands export, import and trace

help-export = Zapisz mapę jako PDF w rzeczywistej wielkości, PNG, SVG lub Universal VTT
help-import = Utwórz mapę z pliku Universal VTT
help-trace = Utwórz mapę z obrysów na zdjęciu planszy
help-output = Plik do zapisania
help-force = Zastąp ten plik, jeśli istnieje
help-paper = Dla PDF: arkusze tej wielkości albo jedna strona plakatu
help-style = Wygląd. Styl art maluje mapę w jej oprawie, a bez oprawy jako stację. Style low-ink i outlines pomijają obraz, a outlines ma przezroczyste tło
help-square = Szerokość pola, dla wszystkiego poza PDF
help-no-grid = Pomiń siatkę
help-no-names = Pomiń strefy i ich nazwy
help-no-figures = Pomiń postacie
help-no-picture = Pomiń obraz pod mapą
help-shot = Narysuj dowód dla tego strzału
help-uvtt = Plik .dd2vtt, .uvtt lub .df2vtt
help-objects = Czym stają się obrysy mebli i podobnych obiektów
help-open-portals = Czym staje się niezamknięte przejście: zwykłymi drzwiami, ścianą albo drzwiami otwartymi na stałe
help-outside = Czym staje się teren poza ścianami
help-bevel = Zetnij narożniki schodków, które powstają ze skośnych i zakrzywionych ścian
help-photo = Zdjęcie lub skan: JPEG, PNG lub WebP
help-size = Rozmiar mapy w polach. Domyślnie jest odczytywany z obrazu
help-corners = Rogi siatki w pikselach, zgodnie z ruchem wskazówek zegara od lewego górnego. Domyślnie są odczytywane z obrazu
help-no-fill = Zostaw małe zamknięte obszary jako podłogę otoczoną ścianami, zamiast robić z nich lite bloki
output-exists = Plik już istnieje. Wybierz inną nazwę albo zastąp go opcją --force.
output-is-source = Mapa powstaje z tego pliku, więc nie zostanie on zastąpiony. Wybierz inną nazwę.

## Pictures

picture-unknown = To nie jest obraz JPEG, PNG ani WebP.
picture-heif = To zdjęcie HEIC lub AVIF, jakie zapisuje wiele telefonów. Przekonwertuj je na JPEG albo ustaw w aparacie „Najbardziej zgodne”.
picture-damaged = Obraz jest uszkodzony lub niepełny.
picture-too-large = Obraz ma wymiary { $width } na { $height } px. Limit to { $most } Mpx i { $side } px na bok.
picture-corners-crossed = Rogi są skrzyżowane, wklęsłe lub w złej kolejności. Muszą obiegać siatkę zgodnie z ruchem wskazówek zegara, od lewego górnego.

## Tracing

trace-size-unreadable = podaj szerokość i wysokość, na przykład 34x22, każdą od 1 do { $most }
trace-corners-unreadable = podaj osiem liczb oddzielonych przecinkami: x i y każdego rogu
trace-corner-off = Róg { $x },{ $y } leży daleko poza obrazem o wymiarach { $width } na { $height } px.
trace-no-corners = Przyjęto, że obraz jest przycięty do siatki. Jeśli nie jest, mapa jest błędna: podaj --corners.
trace-no-grid = Na obrazie nie znaleziono siatki. Ile pól ma mapa? Podaj --size, a także --corners, jeśli obraz nie jest przycięty do mapy.
trace-size-assumed = Na obrazie nie znaleziono siatki, więc przyjęto rozmiar 34x22. Jeśli jest inny, podaj --size.
trace-size-contradicted = Siatka na obrazie wygląda na { $shown }, a nie { $given }.
trace-too-coarse = Pola są węższe niż { $least } px, czyli za małe, aby je odczytać. Sprawdź rozmiar i rogi albo zrób dokładniejsze zdjęcie.
trace-coarse = Pola są węższe niż { $least } px, więc cienkie obrysy mogły zostać pominięte. Sprawdź całą mapę albo użyj większego obrazu.
trace-meaning-wall = Ściana
trace-meaning-door = Drzwi
trace-meaning-nothing = Bez obrysu
trace-doubt-wall = Czy { $place } jest ściana?
trace-doubt-door = Czy { $place } są drzwi?
trace-doubt-terrain = Czy pole { $at } ma obrys „{ $terrain }”?
trace-doubt = { $question } { $cause }
trace-cause-faint = Linia jest słabo widoczna.
trace-cause-ink = Ten kolor może też oznaczać „{ $other }”.
trace-cause-gap = Ściana ma tam przerwę.
trace-cause-unclosed = Pomieszczenie się tam nie domyka.
trace-cause-no-wall = Linia ma kolor drzwi, ale nie leży w ścianie.

## Universal VTT

import-done = Zapisano mapę jako { $file }.
import-census = Mapa { $width } na { $height }: { $walls ->
    [one] jedna krawędź ściany
    [few] { $walls } krawędzie ścian
   *[other] { $walls } krawędzi ścian
}, { $doors ->
    [one] jedne drzwi
    [few] { $doors } pary drzwi
   *[other] { $doors } par drzwi
} i { $terrain ->
    [one] jedno pole terenu
    [few] { $terrain } pola terenu
   *[other] { $terrain } pól terenu
}.
uvtt-not-json = To nie jest plik Universal VTT, bo nie jest to JSON: { $cause }.
uvtt-not-a-map = To nie jest mapa Universal VTT: { $cause }.
uvtt-cut-short = Plik jest niepełny. Wyeksportuj go lub pobierz jeszcze raz.
uvtt-too-many = Plik ma więcej wartości, niż potrzebuje jakakolwiek mapa: limit to około { $most } punktów.
uvtt-too-long = Linie są dłuższe, niż potrzebuje jakakolwiek mapa: limit to łącznie { $most } pól.
uvtt-empty = Plik jest pusty.
uvtt-size = Mapa ma wymiary { $width } na { $height }. Każdy bok musi mieć od 1 do { $most } pól.
uvtt-walls-clipped = { $count ->
    [one] Przycięto jeden odcinek ściany, który wychodził poza mapę.
    [few] Przycięto { $count } odcinki ścian, które wychodziły poza mapę.
   *[other] Przycięto { $count } odcinków ścian, które wychodziły poza mapę.
}
uvtt-walls-snapped = { $count ->
    [one] Dociągnięto do linii siatki jeden odcinek ściany.
    [few] Dociągnięto do linii siatki { $count } odcinki ścian.
   *[other] Dociągnięto do linii siatki { $count } odcinków ścian.
}
uvtt-walls-empty = { $count ->
    [one] Pominięto jeden odcinek ściany o zerowej długości.
    [few] Pominięto { $count } odcinki ścian o zerowej długości.
   *[other] Pominięto { $count } odcinków ścian o zerowej długości.
}
uvtt-doors-clipped = { $count ->
    [one] Pominięto jedne drzwi, które leżały poza mapą.
    [few] Pominięto { $count } pary drzwi, które leżały poza mapą.
   *[other] Pominięto { $count } par drzwi, które leżały poza mapą.
}
uvtt-doors-snapped = { $count ->
    [one] Dociągnięto do siatki jedne drzwi, przy { $squares }.
    [few] Dociągnięto do siatki { $count } pary drzwi, przy { $squares }.
   *[other] Dociągnięto do siatki { $count } par drzwi, przy { $squares }.
}
uvtt-doors-dropped = { $count ->
    [one] Pominięto jedne drzwi lub okno bez własnej krawędzi, przy { $squares }.
    [few] Pominięto { $count } otwory (drzwi lub okna) bez własnej krawędzi, przy { $squares }.
   *[other] Pominięto { $count } otworów (drzwi lub okien) bez własnej krawędzi, przy { $squares }.
}
uvtt-doors-open = { $count ->
    [one] Jedne drzwi są otwarte na stałe i mogą oznaczać okno, przy { $squares }.
    [few] { $count } pary drzwi są otwarte na stałe i mogą oznaczać okna, przy { $squares }.
   *[other] { $count } par drzwi jest otwartych na stałe i może oznaczać okna, przy { $squares }.
}
uvtt-objects-ignored = { $count ->
    [one] Pominięto obrys jednego obiektu.
    [few] Pominięto obrysy { $count } obiektów.
   *[other] Pominięto obrysy { $count } obiektów.
}
uvtt-lights-dropped = { $count ->
    [one] Pominięto jedno światło.
    [few] Pominięto { $count } światła.
   *[other] Pominięto { $count } świateł.
}
uvtt-no-inside = Ściany niczego nie otaczają, więc żaden teren nie stał się lity.
uvtt-original-stale = Plik zmieniono po eksporcie z Coverline, więc odczytano tylko ściany i drzwi.
uvtt-picture-none = Plik nie zawiera obrazu.
uvtt-picture-dropped = Obraz został pominięty. { $cause }
uvtt-picture-elsewhere = Plik podaje tylko jego nazwę, „{ $path }”, a obok pliku nie ma takiego obrazu.

## Exporting

export-done = Zapisano { $file }.
export-ending-unknown = Nazwa musi kończyć się na .pdf, .png, .svg lub .dd2vtt.
export-no-picture = Obraz został pominięty. { $cause }
export-too-large = Obraz miałby wymiary { $width } na { $height } px, czyli ponad limit { $most } Mpx. Wybierz mniej pikseli na pole.
export-too-heavy = Plik miałby ponad { $most } MB i nie dałoby się go ponownie otworzyć. Wybierz mniej pikseli na pole.
export-empty = Nie ma czego rysować.
export-failed = Nie udało się narysować mapy: { $cause }.

## Printed sheets

sheet-untitled = Mapa bez nazwy
sheet-plan = { $count ->
    [one] Plan sklejania: mapa { $width } na { $height }, jeden arkusz
    [few] Plan sklejania: mapa { $width } na { $height }, { $count } arkusze
   *[other] Plan sklejania: mapa { $width } na { $height }, { $count } arkuszy
}
sheet-step-print = 1. Drukuj w skali 100% („rozmiar rzeczywisty”) i zmierz pasek u dołu arkusza.
sheet-step-cut = 2. Odetnij górny i lewy margines każdego arkusza, po przerywanych liniach między znacznikami.
sheet-step-glue = 3. Według numerów naklejaj odcięte brzegi na sąsiedni arkusz tak, by ledwie zakryły jego przerywaną linię.
sheet-label = { $name }: arkusz { $number } z { $count }, pola { $squares }
sheet-test-bar = 1 cal = 25,4 mm
