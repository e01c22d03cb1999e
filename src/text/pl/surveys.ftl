## Overlays

overlay = Nakładka
overlay-none = Brak
overlay-shots-from = Co widzi
overlay-cover-lines = Linie osłony
overlay-shots-at = Kto ją widzi
overlay-threat = Zagrożenie
overlay-firing = Skąd atakować
overlay-exposure = Widoczność
overlay-needs-one = Wskaż pole lub wybierz postać.
    .finger = Przytrzymaj palec na polu lub wybierz postać.
overlay-needs-two = Wybierz postać, a jako cel jej wroga.
overlay-to-rebel = Dla Rebelii
overlay-to-imperial = Dla Imperium
overlay-doors-open = Drzwi otwarte
overlay-doors-shut = Drzwi zamknięte
corner-top-left = Lewy górny róg
corner-top-right = Prawy górny róg
corner-bottom-right = Prawy dolny róg
corner-bottom-left = Lewy dolny róg
working = Liczę…
legend-clear = Bez osłony
legend-cover = Osłona
legend-hidden = Ukryte
legend-behind-door = Ukryte, póki postać tam nie otworzy drzwi
legend-lit = Bez osłony z tego rogu
legend-screened = Za postacią lub niskimi obiektami
legend-walled = Za ścianą
legend-threat-now = Atakujący, w tym od razu
legend-threat-later = Atakujący, dopiero po ruchu
legend-target-cover = Cel ma osłonę
legend-own-cover = Masz osłonę
legend-provokes = Prowokuje atak
legend-seen-from = Widać z
firing-nowhere = Znikąd w zasięgu jej ruchu.
firing-best = Najlepiej: { $squares }
exposure-at = { $count ->
    [one] { $at } widać z 1 pola.
    [few] { $at } widać z { $count } pól.
   *[other] { $at } widać z { $count } pól.
}
threat-at = { $at } teraz: { $now }. Po ruchu: { $later }.
threat-no-room = Na { $at } nie ma miejsca, by stanąć.
threat-nobody = nikt
overlay-arrival = Kto dotrze pierwszy
legend-both = Obie strony naraz
legend-front = Linia frontu
legend-chokepoint = Wąskie gardło i szerokość
arrival-at = Koszt do { $at }: Rebelia { $rebel }, Imperium { $imperial }.

## The audit

tab-audit = Audyt
yes = tak
no = nie
decimal = { $whole },{ $tenths }
percent = { $number }%
audit-mistakes = { $count ->
    [0] Brak prawdopodobnych błędów
    [one] 1 prawdopodobny błąd
    [few] { $count } prawdopodobne błędy
   *[other] { $count } prawdopodobnych błędów
}
audit-sealed = Odcięte: żadna postać nie dotrze na { $squares }.
audit-flight-only = Na { $squares } dociera tylko Flight.
audit-gap = W ścianie jest luka na jedną krawędź { $place }. Jeśli to pomyłka, zamknij ją.
audit-loose-door = Drzwi { $place } mają koniec, który do niczego nie przylega.
audit-blind-door = Drzwi { $place } prowadzą donikąd.
audit-no-setup = Brak strefy startowej: { $side }. Zamiast niej mierzone są 4 pola wzdłuż krótkiego boku.
audit-small-setup = Mała strefa startowa: { $side }. Mieści { $count }, a oddział może potrzebować { $least }.
audit-number = { $number }
audit-no-way = brak drogi
audit-no-cut = nie da się
audit-unseen = nie widać
audit-setup = Pola startowe
audit-seen-at-start = Widoczne na starcie
audit-seen-after-a-move = Widoczne po 1. ruchu
audit-to-centre = Koszt ruchu do centrum
audit-to-enemy = Koszt ruchu do wroga
audit-centre-exposure = Z ilu pól na połowie wroga widać pole centrum
audit-centre-cover = W tym z osłoną celu
audit-cut-off = Ile drzwi odcina od wroga
audit-bar-centre = Ile drzwi odcina od centrum
audit-large = Duża postać przejdzie
audit-huge = Ogromna postać przejdzie
audit-long-lines = Najdłuższe linie wzroku, drzwi otwarte
audit-long-line = Od { $from } do { $to }: { $length } pola
audit-overlap = Strefy startowe obu stron nakładają się na { $squares }.
audit-in-centre = Strefa startowa nachodzi na centrum na { $squares }, więc oddział może punktować bez ruchu.
audit-no-centre = W centrum nie może stanąć żadna postać, więc nikt tam nie punktuje. Namaluj strefę centrum na wolnym terenie.
audit-built-in = Gotowe
audit-built-in-hint = Dla porównania: najmniej i najwięcej na mapach wbudowanych
audit-differs = ≠ Tu strony bardzo się różnią.
range-of = { $least }–{ $most }
audit-chokepoints = { $count ->
    [0] Brak wąskich gardeł
    [one] 1 wąskie gardło
    [few] { $count } wąskie gardła
   *[other] { $count } wąskich gardeł
}
audit-chokepoint = Szerokość { $count }, { $place }
audit-long-lines-shut = Najdłuższe linie wzroku, drzwi zamknięte
why-setup = Pola, na których postać może zacząć: { $count }.
why-unseen = Wróg nie widzi żadnego z tych pól startowych.
why-seen = Wróg na { $at } widzi { $squares }.
why-seen-later = Wróg idzie z { $start } na { $at } i widzi { $squares }.
why-route = Najtańsza droga, z { $from } na { $to }, kosztuje { $cost }.
why-no-room = Nie ma miejsca, by taka postać zaczęła grę.
why-kept-to = Nie ma drogi. Dostępne są tylko zaznaczone pola: { $count }.
why-exposure = Pola, z których widać centrum: { $count }. Im jaśniejsze, tym więcej widzą.
why-cover = Zielone pola mają strzał w centrum bez osłony: { $count }. Pozostałe tylko z osłoną.
why-cut = Po zamknięciu ponumerowanych drzwi dostępne są tylko zaznaczone pola: { $count }.
why-no-cut = Na drodze z { $from } na { $to } nie ma drzwi.
why-arrival = Strony spotykają się na białej linii. Żółte wąskie gardła podają swoją szerokość.

## Their commands

help-exposure = Policz dla każdego pola, ile pól widzi
help-audit = Zmierz mapę i wypisz jej prawdopodobne błędy
help-doors = Trzymaj wszystkie drzwi otwarte lub zamknięte
command-exposure = Ile pól widzi każde pole:
