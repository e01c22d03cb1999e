## Small screens

menu-all = Otwórz menu
menu-close = Zamknij menu
sheet-raise = Wysuń panel
sheet-lower = Schowaj panel

## The browser

browser-photograph = Odczytaj z aparatu…
browser-storage-refused = Ta przeglądarka nie pozwala Coverline niczego zapisać, więc Twoja praca zniknie wraz z tą kartą. Zezwól na dane witryn albo wyłącz tryb prywatny.
browser-storage-passing = Ta przeglądarka może usunąć dane Coverline, gdy zabraknie jej miejsca. Dodaj Coverline do ekranu głównego i co jakiś czas twórz z menu kopię zapasową.
browser-left-out = W przeglądarce trwa to zbyt długo. Zrobi to program na komputer.
browser-too-large = Na mapie, która ma więcej pól niż { $most }, trwa to w przeglądarce zbyt długo. Zrobi to program na komputer.
browser-game-under-way = Trwa gra. Aby do niej wrócić, wybierz „{ mode-game }”.
browser-saved = Zapisano w Twojej bibliotece, w menu Mapy.
task-failed = { $cause }
