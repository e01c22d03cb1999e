## The command export

help-handout = Dla PDF: cała mapa zmniejszona do jednego arkusza, ze współrzędnymi, tytułem, autorem i legendą
help-coordinates = Podpisz kolumny i wiersze na marginesie
help-title = Napisz pod mapą jej nazwę
help-author = Napisz pod mapą jej autora
help-legend = Objaśnij pod mapą jej ściany, drzwi i teren
help-bleed = Dodaj spad, który odetnie drukarnia: 3 mm albo tyle, ile podano, najwyżej 10
export-handout-needs-sheet = Ulotka to PDF na jednym arkuszu. Zakończ nazwę na .pdf i wybierz --paper a4, a3 lub letter.
export-margin-impossible = Obraz w Universal VTT to dokładnie sama mapa, więc nie może mieć współrzędnych, tytułu, autora, legendy ani spadu.
export-no-author = Mapa nie podaje autora, więc nie zostanie on wydrukowany.
export-letters-lacking = W czcionce brak tych znaków, więc wydrukują się jako prostokąty: { $letters }

## The export dialog

export-a3 = A3
export-handout = Ulotka: całość na jednym arkuszu
export-handout-scale = Jeden arkusz, około { $millimetres } mm na pole.
export-margin = Na marginesie
export-coordinates = Współrzędne
export-title = Tytuł
export-author = Autor
export-legend = Legenda
export-bleed = Spad dla drukarni
export-bleed-amount = Spad w milimetrach
export-preview = Podgląd eksportu

## On the print

sheet-author = Autor mapy: { $author }
sheet-door-held-open = Drzwi otwarte na stałe
sheet-door-held-shut = Drzwi zamknięte na stałe
sheet-label-no-squares = { $name }: arkusz { $number } z { $count }
