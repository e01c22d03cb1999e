## Tools

tab-draw = Rysuj
tab-map = Mapa
tool-room = Pomieszczenie
    .finger = Sala
tool-wall = Ściana
tool-door = Drzwi
tool-bevel = Ścięty róg
tool-difficult = Trudny teren
tool-zone = Strefa
tool-eraser = Gumka
tool-select = Zaznacz
hint-room = Przeciągnij prostokąt ścian. Prawy przycisk wymazuje.
    .finger = Przeciągnij prostokąt ścian.
hint-wall = Przeciągaj po liniach siatki lub kliknij krawędź. Prawy przycisk wymazuje.
    .finger = Przeciągaj po liniach siatki lub stuknij krawędź.
hint-door-tool = Kliknij krawędź lub przeciągnij po kilku, aby zrobić szerokie drzwi.
    .finger = Stuknij krawędź lub przeciągnij po kilku, aby zrobić szerokie drzwi.
hint-bevel = Kliknij róg, aby go ściąć lub przywrócić.
    .finger = Stuknij róg, aby go ściąć lub przywrócić.
hint-paint = Kliknij lub przeciągaj po polach. Prawy przycisk wymazuje.
    .finger = Stuknij lub przeciągaj po polach.
hint-eraser = Przeciągaj wzdłuż ściany albo po polach i tym, co leży między nimi.
hint-select = Przeciągnij prostokąt, aby go zaznaczyć. Przeciągnij zaznaczenie, aby je przenieść.
hint-pan = Przeciągnij, aby przesunąć widok.
    .finger = Dwa palce przesuwają i przybliżają widok.
brush-freehand = Pędzel
brush-rectangle = Prostokąt
brush-fill = Wypełnij
symmetry = Symetria
symmetry-none = Brak
symmetry-left-right = Lewo i prawo
symmetry-top-bottom = Góra i dół
symmetry-both = W obie strony
symmetry-half-turn = Pół obrotu
edit-extent = { $width } × { $height }
edit-selected = Zaznaczono { $width } × { $height }. Przeciągnij, aby przenieść: to, co zakrywa, wróci.
edit-length = { $length ->
    [one] 1 krawędź
    [few] { $length } krawędzie
   *[other] { $length } krawędzi
}
edit-buried = { $count ->
    [one] Postać na { $squares } straciła miejsce i została zdjęta. „Cofnij” ją przywróci.
    [few] Postacie na { $squares } straciły miejsce i zostały zdjęte. „Cofnij” je przywróci.
   *[other] Postacie na { $squares } straciły miejsce i zostały zdjęte. „Cofnij” je przywróci.
}

## What each thing does

legend-wall = Ściana: blokuje ruch i wzrok, daje osłonę
legend-door = Drzwi: ściana, póki nikt przy nich nie stoi
legend-low-objects = Niskie obiekty: podwójny koszt, dają osłonę
legend-difficult = Trudny teren: podwójny koszt
legend-pit = Zagłębienie: blokuje ruch, ale nie wzrok
legend-solid = Lity blok: ściany ze wszystkich stron
legend-bevel = Ścięty róg: można go minąć po skosie

## Selections

selection-cut = Wytnij
selection-copy = Kopiuj
selection-paste = Wklej
selection-delete = Usuń
motion-turn = ⟳ Obróć
motion-flip-left-right = ↔ Odbij
motion-flip-top-bottom = ↕ Odbij

## Zones

zones-new = Dodaj strefę, potem zamaluj jej pola
zone-rebel = Start Rebelii
zone-imperial = Start Imperium
zone-either = Start dowolny
zone-centre = Centrum
zone-label = Napis
zone-name = Nazwa strefy
zone-kind = Rodzaj
zone-delete = Usuń
zone-size = { $count ->
    [one] 1 pole
    [few] { $count } pola
   *[other] { $count } pól
}

## The whole map

details-name = Nazwa mapy
details-author = Autor
details-notes = Notatki
details-whole-map = Cała mapa
resize-heading = Rozmiar: { $width } × { $height }
resize-hint = Liczba pól do dodania z każdej strony. Liczba ujemna je odcina.
resize-top = Góra
resize-bottom = Dół
resize-left = Lewo
resize-right = Prawo
resize-apply = Zmień na { $width } × { $height }
resize-impossible = Każdy bok musi mieć od 1 do { $most } pól.
