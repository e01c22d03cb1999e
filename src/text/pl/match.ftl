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
