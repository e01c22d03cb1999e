## The lobby

play-new = Nowa gra
play-on-map = Mapa: { $map }. Inne są w menu Mapy.
play-keeps-its-map = Ta gra zostaje na swojej mapie. Następna będzie na mapie { $map }.
play-edit = Edytuj
play-edit-squad = Edytuj oddział strony { $side }
play-points = Punkty
play-terrain = Ściany, drzwi i teren
play-tournament = Punktacja turniejowa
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
play-other-squad = Inne okno zostawiło „{ $name }”, koszt { $points }.
play-other-use = Użyj tamtego
play-other-delete = Usuń go
play-other-delete-sure = Tak, usuń tamten oddział
play-undo-squad = Cofnij zmianę w oddziale
play-redo-squad = Ponów zmianę w oddziale
play-list-unused = Lista nie została jeszcze użyta. Użyj jej albo anuluj.
play-open-button = Otwórz zapisaną grę…

## Files

play-save = Zapisz grę
play-save-button = Zapisz grę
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
play-led-by = Dowódca { $name }: { $effect }
play-card-name = Nazwa
play-card-faction = Frakcja
play-card-cost = Koszt
play-hit-points = Punkty życia
play-force = Moc
play-card-abilities = Zdolności i moce
play-card-abilities-hint = Wpisz kilka liter, ewentualną liczbę i naciśnij Enter.
play-remove-ability = Usuń { $ability }
play-card-person = Osoba
play-card-person-tip = Kim jest ta postać z Unique. Zostaw puste, jeśli wynika to z nazwy.
play-save-card = Zapisz kartę
play-card-unsaved = Karta nie jest zapisana. Zapisz ją albo wybierz Anuluj, aby porzucić zmiany.
play-delete = Usuń…
play-delete-sure = Usuń tę kartę na zawsze
play-commander = Automatyczny efekt dowódcy
play-commander-within = W odległości do
play-commander-only = Tylko
play-commander-named = o nazwie
play-commander-attack = Premia do Ataku
play-commander-defense = Premia do Obrony
play-commander-damage = Premia do Obrażeń
play-commander-move = Dodatkowy ruch
play-commander-grants = Nadawane zdolności
play-commander-activations = Aktywacje w fazie

## The game's panel

play-tool-play = Graj
play-tool-measure = Mierz
play-tool-override = Korekta
play-round = { $round ->
    [0] Rozstawienie
   *[other] Runda { $round }
}
play-deploy-help = Przeciągnij każdą postać tam, gdzie stoi na stole.
play-reinforce = Fringe Reinforcements dla strony { $side }. Pozostałe punkty: { $points }
play-squares = Ruch: { $left }.
play-squares-both = Ruch do { $left } albo do { $squares } z atakiem.
play-squares-or-attack = Ruch: { $left } albo atak stąd.
play-via = Przez…
play-via-tip = Kliknij pole, przez które ma prowadzić ruch. To samo robi kliknięcie z Shiftem.
play-via-clear = Usuń punkty pośrednie
play-use = { $power }…
play-needs = Trafia od { $needed } · { $odds }%
play-critical = Naturalne 20 zadaje { $damage } pkt obrażeń.
play-no-critical = Naturalne 20 nie zadaje droidowi więcej.
play-face = Wypadło { $die }
play-roll = Rzuć za mnie
play-take-back = Wycofaj atak
play-typed = { $die }, potem Enter
play-rolls-itself = Zawsze
play-rolls-itself-tip = Rzuca na inicjatywę i wykonuje rzuty obronne bez pytania. Atak nadal czeka, aby sojusznicy mogli dołączyć.
play-proof = Linia wzroku i osłona
play-measure-help = Kliknij postać lub pole, a potem wskaż inne. W grze nic się nie zmienia.
play-log = Dziennik
play-log-help = Kliknij wpis, aby cofnąć lub ponowić grę do tego miejsca.
play-score = { $side }: wynik { $score } z { $goal }
play-row-defeated = poza grą
play-row-activated = ✓ { $hit_points }

## Overrides

play-override-help = Liczy się to, co na stole. Kliknij postać, aby ją zmienić, a potem pole, aby ją tam postawić. Dziennik oznacza każdą zmianę.
play-bring-back = Postać jest pokonana. Kliknij pole, aby ją przywrócić.
play-activated = Aktywowana
play-attack-by-hand = Atak ręczny…
play-defeat = Pokonaj
play-give-turn = Daj jej turę
play-force-end = Zakończ turę mimo to
play-modifiers = Ten atak, ręcznie
play-doors = Drzwi
play-door = Drzwi { $place }: { $state }

## The status line

play-hint-lobby = Postacie można przestawić po rozpoczęciu gry.
play-hint-place = Przeciągnij postać albo kliknij ją, a potem pole.
play-hint-starter = Kliknij postać, która zaczyna.
play-hint-activate = Kliknij lub przeciągnij postać z obwódką. Prawy przycisk pokazuje kartę.
play-hint-act = Kliknij pole (ruch), wroga z obwódką (atak) albo następną postać.
play-hint-move = Kliknij pole (ruch) albo następną postać.
play-hint-hand-over = Kliknij, aby zakończyć tę turę i aktywować tę postać.
play-end-turn-first = { $refusal } Aby aktywować tę postać, najpierw zakończ turę (E).
play-hint-roll = Kliknij wyrzuconą liczbę albo wpisz ją i naciśnij Enter.
play-hint-target = Kliknij cel. Escape anuluje.
play-hint-waypoint = Kliknij pole, przez które ma prowadzić ruch.
play-hint-measure = Kliknij, skąd mierzyć, a potem wskaż lub kliknij cel.
play-hint-react = Kliknij postać z obwódką, aby skorzystać, albo naciśnij N, aby zrezygnować.
play-hint-order = Kliknij wroga, który jest następny, albo naciśnij N, aby zachować kolejność.
play-hint-door = Kliknij podświetlone drzwi, aby je przytrzymać, albo następną postać.
play-hint-yes-or-no = Naciśnij Y, aby to zrobić, albo N, aby zrezygnować.
play-hint-card = Prawy przycisk pokazuje kartę dowolnej postaci.
play-prospect = Kliknij, aby zaatakować: potrzeba { $needed } ({ $odds }%), obrażenia { $damage }.
play-prospect-costs-move = { $prospect } Postać traci ruch.
