## The lobby

play-new = Nowa gra
play-on-map = Mapa: { $map }. Inne są w menu Mapy.
play-keeps-its-map = Ta gra zostaje na swojej mapie. Następna będzie na mapie { $map }.
play-edit = Edytuj
play-edit-squad = Edytuj oddział strony { $side }
play-terrain = Ściany, drzwi i teren
play-short-phase = Jedna aktywacja w pierwszej fazie rundy
play-start = Zacznij grę
play-earlier = Wcześniejsze gry
play-title = { $rebel } kontra { $imperial }
play-resume = { $round ->
    [0] Wznów: { $title }, rozstawienie
   *[other] Wznów: { $title }, runda { $round }
}
play-review = Przejrzyj: { $title }
play-older = Starsze gry
play-older-hint = Liczba przechowywanych gier: { $most }; nieukończone zostają najdłużej. Zapisz grę, aby zachować ją na stałe.
play-undo-squad = Cofnij zmianę w oddziale
play-redo-squad = Ponów zmianę w oddziale
play-list-unused = Lista nie została jeszcze użyta. Użyj jej albo anuluj.
play-open-button = Otwórz zapisaną grę…

## Files

play-save = Zapisz grę
play-leave = Opuść grę
play-another = Przygotuj kolejną grę
play-imported = { $count ->
    [0] W tabeli nie ma nowych kart.
    [one] Dodano jedną kartę.
    [few] Dodano { $count } karty.
   *[other] Dodano { $count } kart.
}
play-repeated = { $count ->
    [one] Pominięto jedną powtórzoną kartę.
    [few] Pominięto { $count } powtórzone karty.
   *[other] Pominięto { $count } powtórzonych kart.
}

## The squad builder

play-builder = Budowa oddziału
play-done = Gotowe
play-search = Szukaj
play-squad-name = Nazwa oddziału
play-add = Dodaj: { $card }
play-remove = Usuń jedną: { $card }
play-edit-card = Edytuj: { $card }
play-new-card = Nowa karta…
play-import = Importuj karty…
play-paste = Wklej listę
play-paste-label = Jedna karta w wierszu: 20 Trooper x4, Nazwa [15] lub 2x Nazwa
play-use-list = Użyj tej listy
play-copy = Kopiuj listę
play-clear = Opróżnij oddział

## Cards

play-card = Karta
play-card-facts = { $faction } · koszt { $cost } · { $size }
play-card-reserves = Punkty życia { $hit_points } · Moc { $force }
play-unit-reserves = Punkty życia { $hit_points } z { $most } · Moc { $force }
play-card-numbers = Obrona { $defense } · Atak { $attack } · Obrażenia { $damage }
play-by-hand = { $ability } (ręcznie)
play-by-hand-legend = Żółty koszt: coś na karcie rozgrywa się ręcznie.
play-led-by = Źródło – { $name }: { $effect }
play-card-name = Nazwa
play-card-faction = Frakcja
play-card-cost = Koszt
play-hit-points = Punkty życia
play-force = Moc
play-card-abilities = Zdolności i moce
play-card-abilities-hint = Wpisz kilka liter, ewentualną liczbę i naciśnij Enter.
    .finger = Wpisz kilka liter i ewentualną liczbę, a potem stuknij zdolność.
play-remove-ability = Usuń { $ability }
play-card-person = Osoba
play-card-person-tip = Kim jest ta postać z Unique. Zostaw puste, jeśli wynika to z nazwy.
play-save-card = Zapisz kartę
play-card-unsaved = Karta nie jest zapisana. Zapisz ją albo wybierz Anuluj, aby porzucić zmiany.
play-delete = Usuń…
play-delete-sure = Usuń tę kartę na zawsze
play-commander = Dodaj efekt dowódcy…

## The game's panel

play-tool-play = Graj
play-tool-measure = Mierz
play-tool-override = Korekta
play-round = { $round ->
    [0] Rozstawienie
   *[other] Runda { $round }
}
play-deploy-help = Przeciągnij każdą postać tam, gdzie stoi na stole.
play-reinforce = Postacie, które może dodać strona { $side }. Pozostałe punkty: { $points }
play-squares = Ruch: { $left }.
play-squares-both = Ruch do { $left } albo do { $squares } z atakiem.
play-squares-or-attack = Ruch: { $left } albo atak stąd.
play-via = Przez…
play-via-tip = Kliknij pole, przez które ma prowadzić ruch. To samo robi kliknięcie z Shiftem.
play-via-clear = Usuń punkty pośrednie
play-use = { $power }…
play-needs = Trafia od { $needed } · { $odds }%
play-critical = Trafienie krytyczne, od { $die }, zadaje { $damage }.
play-no-critical = Trafienie krytyczne nie zadaje temu celowi więcej.
play-face = Wypadło { $die }
play-roll = Rzuć za mnie
play-take-back = Wycofaj atak
play-typed = { $die }, potem Enter
play-rolls-itself = Zawsze
play-rolls-itself-tip = Rzuca na inicjatywę i wykonuje rzuty obronne bez pytania. Atak nadal czeka, aby sojusznicy mogli dołączyć.
play-proof = Linia wzroku i osłona
play-measure-help = Kliknij postać lub pole, a potem wskaż inne. W grze nic się nie zmienia.
    .finger = Stuknij postać lub pole, a potem inne. W grze nic się nie zmienia.
play-log = Dziennik
play-log-help = Kliknij wpis, aby cofnąć lub ponowić grę do tego miejsca.
    .finger = Stuknij wpis, aby cofnąć lub ponowić grę do tego miejsca.
play-score = { $side }: wynik { $score } z { $goal }

## Overrides

play-bring-back = Postać jest pokonana. Kliknij pole, aby ją przywrócić.
    .finger = Postać jest pokonana. Stuknij pole, aby ją przywrócić.
play-activated = Aktywowana
play-attack-by-hand = Atak ręczny…
play-defeat = Pokonaj
play-give-turn = Daj jej turę
play-force-end = Zakończ turę mimo to
play-modifiers = Ten atak, ręcznie

## The status line

play-hint-lobby = Postacie można przestawić po rozpoczęciu gry.
    .finger = Bez mapy, przy stole:
play-hint-place = Przeciągnij postać albo kliknij ją, a potem pole.
    .finger = Przeciągnij postać albo stuknij ją, a potem pole.
play-hint-starter = Kliknij postać, która zaczyna.
    .finger = Stuknij postać, która zaczyna.
play-hint-activate = Kliknij postać z obwódką.
    .finger = Stuknij postać z obwódką.
play-hint-act = Kliknij pole, wroga albo następną postać.
    .finger = Stuknij pole lub wroga. Przytrzymaj, aby podejrzeć.
play-hint-move = Kliknij pole albo następną postać.
    .finger = Stuknij pole albo następną postać.
play-hint-hand-over = Kliknij, aby przejść do tej postaci.
    .finger = Stuknij, aby przejść do tej postaci.
play-end-turn-first = { $refusal } Aby aktywować tę postać, najpierw zakończ turę (E).
    .finger = { $refusal } Aby aktywować tę postać, najpierw zakończ turę.
play-hint-roll = Kliknij liczbę albo wpisz ją i Enter.
    .finger = Stuknij wyrzuconą liczbę.
play-hint-target = Kliknij cel. Escape anuluje.
    .finger = Stuknij cel.
play-hint-waypoint = Kliknij pole, przez które ma prowadzić ruch.
    .finger = Stuknij pole, przez które ma prowadzić ruch.
play-hint-measure = Kliknij, skąd mierzyć, a potem wskaż lub kliknij cel.
    .finger = Stuknij, skąd mierzyć, a potem dokąd.
play-hint-react = Kliknij postać z obwódką albo naciśnij N.
    .finger = Stuknij postać z obwódką albo odmów poniżej.
play-hint-order = Kliknij następnego wroga albo naciśnij N.
    .finger = Stuknij następnego wroga albo zachowaj tę kolejność.
play-hint-door = Kliknij drzwi albo następną postać.
    .finger = Stuknij drzwi albo następną postać.
play-hint-yes-or-no = Naciśnij Y (tak) albo N (nie).
    .finger = Odpowiedz poniżej.
play-hint-card = Prawy przycisk pokazuje kartę dowolnej postaci.
    .finger = Stuknij postać na liście poniżej, aby zobaczyć jej kartę.
play-prospect = Kliknij, aby zaatakować: potrzeba { $needed } ({ $odds }%), obrażenia { $damage }.
    .finger = Podnieś palec, aby zaatakować: potrzeba { $needed } ({ $odds }%), obrażenia { $damage }.
play-prospect-costs-move = { $prospect } Postać traci ruch.

## Abilities and effects

play-export = Eksportuj karty…
play-partly-by-hand = { $ability } (częściowo ręcznie)
play-lacks-a-detail = Zadziała automatycznie po wpisaniu nazwy lub liczby z drukowanej karty.
play-squad-needs = Postaci { $name } brakuje nazwy lub liczby z karty. Uzupełnij ją, edytując oddział.
play-correct-card = Zobacz i popraw tę kartę
play-hint-put = Kliknij jedno z zaznaczonych pól.
    .finger = Stuknij jedno z zaznaczonych pól.
form-needs = { $name }: co mówi drukowana karta o zdolności { $ability }?
form-remember = Zapamiętaj
form-by-hand = Rozgrywaj ręcznie
form-its-number = Jej liczba
form-figures = Postacie o nazwie
form-discount = O tyle punktów mniej
form-joins = Może dołączyć do frakcji
form-admits = Albo przyjmuje postacie o nazwie
form-rolls = Przy rzucie na inicjatywę równym
form-roll = Rzut { $die }
form-names-tip = Wystarczy część nazwy. Kilka nazw oddziel znakiem /.
form-change-ability = Zmień sposób rozgrywania { $ability }
form-correct = Popraw jej działanie
form-add-effect = Złóż jej działanie…
form-recall = Przypominaj
form-commander = Efekty dowódcy
form-whole-effect = To cały jej efekt dowódcy
form-parts = Zmień jego części
form-remove = Usuń: { $what }
form-who = Dla kogo
form-within = w odległości do
form-line = Gdzie stoją
form-add-filter = Tylko…
form-when = Kiedy
form-add-condition = Jeśli…
form-counting = Licząc
form-force = Moc, o koszcie
form-targets = Na kogo
form-among = Spośród
form-splash = I najwyżej tyle sąsiadujących z nią
form-what = Co
form-add-change = Dodaj…
form-save = Rzut obronny
form-roller = Kto rzuca
form-failed = Jeśli niezdany
form-made = Jeśli zdany
form-change = Zmień…
form-number = Liczba
form-ability = Zdolność
figure-card-hint = Wpisz nazwę karty, aby przypisać ją postaci.
figure-give-card = Przypisz: { $card }
figure-cards-unused = To orzeczenie nie uwzględnia kart. { $cause }
appraisal-assumes = Pierwszy atak we własnej turze, bez ruchu, gdy nikt nie jest aktywowany ani ranny.
