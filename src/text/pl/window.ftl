## Starting

window-no-display = Coverline nie znalazł ekranu, więc nie może otworzyć okna. Polecenia go nie potrzebują: zobacz „coverline --help”.
window-no-opengl = Okno Coverline wymaga OpenGL, którego nie udało się uruchomić ({ $cause }). Polecenia go nie potrzebują: zobacz „coverline --help”.
window-not-built = Ten Coverline zbudowano bez okna. Polecenia opisuje „coverline --help”.

## Menus and commands

menu-file = Plik
menu-maps = Mapy
menu-view = Widok
menu-recent = Ostatnie
menu-language = Język
language-system = Jak w systemie
command-help = Pomoc
menu-theme = Motyw
menu-text-size = Rozmiar tekstu
theme-dark = Ciemny
theme-light = Jasny
mode-referee = Sędzia
mode-edit = Edycja
mode-game = Gra
command-new = Nowa mapa…
command-open = Otwórz…
command-save = Zapisz
command-save-as = Zapisz jako…
command-quit = Zakończ
command-undo = Cofnij
command-redo = Ponów
command-copy-position = Kopiuj pozycję jako tekst
command-paste-position = Wklej pozycję
command-zoom-in = Powiększ
command-zoom-out = Pomniejsz
command-fit = Dopasuj do okna
command-turn-view = Obróć widok
view-fit = Dopasuj
view-turn = ⟳ Obróć
shortcut = Skrót: { $key }
board = Plansza
cancel = Anuluj
dismiss = Zamknij

## Files

document-untitled = Mapa bez nazwy
title-modified = { $title }*
picker-path = Ścieżka pliku
picker-open = Otwórz
picker-save = Zapisz
picker-replace = Zastąp
picker-exists = Plik o tej nazwie już istnieje.
picker-all-files = Wszystkie pliki
picker-folder = Ścieżka folderu
picker-browse = Przeglądaj…
picker-with-the-system = Wybierz plik w oknie systemowym.
answer-first = Najpierw zakończ lub anuluj otwarte okno dialogowe.
title-cards = Twoje karty
preferences-unusable = { $file }: nie można użyć wartości { $keys }, więc obowiązuje domyślna. Pozostałe ustawienia zostają.
open-heading = Otwórz plik
save-heading = Zapisz mapę
saved = Zapisano jako { $file }.
save-failed = { $cause } Twoja praca jest nadal otwarta: spróbuj ponownie albo zapisz ją gdzie indziej.
position-copied = Pozycja jest w schowku, jako tekst.
paste-failed = W schowku nie ma mapy. { $cause }
new-heading = Nowa mapa
new-width = Szerokość
new-height = Wysokość
new-hint = W polach, do { $most } w każdą stronę. Drukowane mapy mają 34 na 22.
new-create = Utwórz
unsaved-heading = Zapisać zmiany?
unsaved-body = „{ $title }” ma niezapisane zmiany.
unsaved-save = Zapisz
unsaved-discard = Nie zapisuj
unfinished-heading = To nie jest skończone
unfinished-tracing = Odczyt zdjęcia, z twoimi narożnikami i poprawkami, nie jest jeszcze mapą. Zostałby utracony.
unfinished-squad = W edytorze oddziału jest niezapisana karta, nieużyta lista albo pytania bez odpowiedzi. Zostałyby utracone.
unfinished-export = Eksport nie został jeszcze zapisany.
unfinished-stay = Wróć do tego
unfinished-give-up = Porzuć to
leaving-writing = Trwa zapisywanie ostatnich zmian.
leaving-wait = Czekaj
leaving-hurry = Nie czekaj
changed-heading = Plik się zmienił
changed-body = Od chwili otwarcia coś innego zapisało „{ $title }”. Nadpisanie pliku usunie tamte zmiany.
changed-copy = Zapisz jako kopię…
changed-overwrite = Nadpisz
recovery-heading = Znaleziono niezapisaną pracę
recovery-body = Coverline zamknął się, zanim zapisano „{ $title }”. Zmiany zostały zachowane.
recovery-restore = Przywróć
recovery-discard = Usuń
recovery-later = Zapytaj następnym razem
recovery-unreadable = Ten autozapis jest uszkodzony albo pochodzi z nowszej wersji Coverline.

## The referee

tool-shoot = Strzał
tool-move = Ruch
drop-rebels = + Rebelia
drop-imperials = + Imperium
what-if = Gdyby stała…
field-label-or-square = { $label } oznacza tu postać na { $at }. Aby wybrać pole { $label }, kliknij je.
what-if-note = Gdyby stała na { $at }. Drzwi pozostają bez zmian.
field-attacker = Atakuje
field-target = Cel
field-from = Z
field-to = Na
swap = Zamień
prompt-attacker = Kliknij atakującego: postać lub puste pole. Możesz też wpisać pole powyżej.
prompt-target = Wskaż cel, aby zobaczyć rozstrzygnięcie. Kliknij, aby je przypiąć.
prompt-mover = Kliknij postać, która się rusza, lub puste pole.
prompt-destination = Wskaż pole, aby zobaczyć drogę. Kliknij, aby ją przypiąć.
hint-attacker = Kliknij atakującego. Postać można przeciągnąć, a prawym przyciskiem zmienić.
hint-target = Kliknij cel, aby przypiąć rozstrzygnięcie.
hint-mover = Kliknij postać, która się rusza.
hint-destination = Kliknij pole, aby przypiąć ruch. Z Shiftem dodasz punkt pośredni.
hint-make-move = Kliknij to samo pole jeszcze raz, aby wykonać ruch.
hint-drop = Klikaj pola, aby stawiać postacie. Escape kończy.
hint-what-if = Kliknij pole, na którym chcesz wypróbować postać.
hint-carrying = Puść, aby postawić postać. Escape ją odstawia.
hint-door = { $status } Kliknij: auto, otwarte, zamknięte.
corners = Z rogu
corner-clear = Róg { $corner } jest czysty.
corner-obstructed = Z rogu { $corner }: { $obstacles }.
enemies = Wrogowie
enemy-unseen = niewidoczny, odl. { $range }
enemy-cover = osłona, odl. { $range }
enemy-clear = bez osłony, odl. { $range }
make-move = Wykonaj ruch
add-waypoint = Idź stąd dalej
add-waypoint-tip = Przypięte pole staje się punktem pośrednim. To samo robi kliknięcie z Shiftem.
waypoints = Przez { $squares }
remove-waypoint = Usuń ostatni
waypoint-impossible = Żadna droga nie prowadzi przez { $at }.
safer-path = { $count ->
    [0] Bezpieczniejsza droga: koszt { $cost }, bez ataku
    [one] Bezpieczniejsza droga: koszt { $cost }, jeden atak
    [few] Bezpieczniejsza droga: koszt { $cost }, { $count } ataki
   *[other] Bezpieczniejsza droga: koszt { $cost }, { $count } ataków
}
anothers-turn = Ruszyła się inna postać. Najpierw zakończ jej turę.
move-goes-on = Koszt liczy się od { $from }: w tej turze wydano już { $cost }.
end-turn = Koniec tury
mid-turn = Drzwi nie zmienią się do końca tury.
add-rebel-at = Rebelia na { $at }
add-imperial-at = Imperium na { $at }
too-many-figures = Mapa mieści najwyżej { $most } postaci.
figure-section = Zmień: { $figure }
figure-name = Nazwa
figure-stands-at = Stoi na
figure-remove = Usuń postać
figure-other-abilities = Ponadto: { $abilities }
doors-section = Drzwi
doors-from-corners = Postać przy rogu drzwi je otwiera
door-auto = auto: zamkn.
door-auto-open = auto: otwarte
door-open = otwarte
door-closed = zamknięte
door-through-figure = Drzwi nie mogą zamknąć się przez postać, więc wracają do trybu auto.
