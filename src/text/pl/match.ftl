## The format

match-skirmish = Potyczka
match-tournament = Turniej
match-minutes = Minuty na zegarze
match-minutes-tip = Przy 0 gra toczy się bez zegara.

## The clock

match-menu = Mecz
match-start = Uruchom zegar
match-pause = Zatrzymaj zegar
match-time-is-up = Czas minął
match-call-time = Ogłoś koniec czasu
match-call-time-tip = Ogłoś koniec czasu: ta runda zostanie dokończona, a potem wygra wyższy wynik.
match-concede = Poddaj grę: { $side }

## The result

outcome-time = Zwycięża strona { $side }, po upływie czasu.
outcome-concession = Zwycięża strona { $side }: strona { $loser } poddała grę.
outcome-level = Po upływie czasu wyniki są równe. Rozstrzyga sędzia.
match-points = { $side }: wynik { $score }, punkty meczowe { $points }
match-played = Koniec w rundzie { $round }.
match-played-tournament = Gra turniejowa na { $size } punktów, koniec w rundzie { $round }.
match-copy = Kopiuj wynik

## A roster

roster-entry = { $name }: punkty życia { $hit_points }, Moc { $force }, { $state }
roster-yet-to-act = czeka na aktywację
roster-acting = w trakcie tury
roster-activated = po aktywacji

## At the table

log-added = { $name } dołącza do strony { $side }.
log-labelled = { $name } ma etykietę { $label }.
log-label-removed = { $name } ma znów zwykłą etykietę.
log-score-corrected = Wynik strony { $side } zmienia się o { $amount }.
log-time-called = Ogłoszono koniec czasu.
log-saved-by-hand = { $name } zdaje rzut obronny, wyrzucając { $die }.
log-not-saved-by-hand = { $name } nie zdaje rzutu obronnego, wyrzucając { $die }.
prompt-save-by-hand = { $name } potrzebuje { $needed } w rzucie obronnym.
option-end-round = Zakończ rundę
refuse-harmless = { $name } ma Obrażenia 0, więc atak nic by nie dał.
stakes = { $name }: punkty życia { $hit_points }. { $hit }
stakes-defeats = Trafienie pokonuje cel.
stakes-leaves = Trafienie zostawi { $left }.
stakes-critical-defeats = Trafienie zostawi { $left }, a krytyczne pokonuje cel.
stakes-defended = { $stakes } Może to zmienić: { $defences }.
play-attack-count = atak { $number } z { $all }
play-activation-count = aktywacja { $number } z { $all }
play-last-round = Runda { $round }, ostatnia
play-over = Koniec gry
play-combine = Atak łączony:
play-label = Etykieta
play-label-tip = Jak nazywacie tę postać. Puste pole przywraca zwykłą etykietę.
play-hold-open = Trzymaj otwarte
play-hold-shut = Trzymaj zamknięte
play-pick-door = Potem kliknij podświetlone drzwi.
    .finger = Potem stuknij podświetlone drzwi.
play-override-help = Kliknij postać lub drzwi, aby je zmienić. Dziennik oznacza każdą zmianę.
    .finger = Stuknij postać lub drzwi, aby je zmienić. Dziennik oznacza każdą zmianę.
play-door = Drzwi { $place }
play-lasting = Premia lub zdolność
play-ability = Zdolność
play-ability-number = Wpisz też jej liczbę.
play-a-save = Rzut obronny
play-save-needs = Próg
play-save-damage = Gdy niezdany
play-roll-save = Wykonaj rzut
play-scores = Popraw wynik
play-add-figure = Dodaj postać
play-add-free = Posiłki: nie daje punktów
play-part = { $amount } { $source }
play-door-by-rule = według zasad
