## The format

match-skirmish = Schermutseling
match-tournament = Toernooi
match-minutes = Minuten op de klok
match-minutes-tip = Bij 0 is er geen klok.

## The clock

match-menu = Partij
match-start = Start de klok
match-pause = Zet de klok stil
match-time-is-up = Tijd is om
match-call-time = Roep tijd af
match-call-time-tip = Roep tijd af: deze ronde wordt uitgespeeld, en dan wint de hoogste stand.
match-concede = Geef op namens { $side }

## The result

outcome-time = Overwinning voor { $side }, op tijd.
outcome-concession = Overwinning voor { $side }: opgegeven door { $loser }.
outcome-level = De tijd is om en de stand is gelijk. De scheidsrechter beslist.
match-points = { $side }: stand { $score }, wedstrijdpunten { $points }
match-played = Afgelopen in ronde { $round }.
match-played-tournament = Toernooipartij van { $size } punten, afgelopen in ronde { $round }.
match-copy = Kopieer de uitslag

## A roster

roster-entry = { $name }: levenspunten { $hit_points }, Force { $force }, { $state }
roster-yet-to-act = nog niet geactiveerd
roster-acting = aan de beurt
roster-activated = geactiveerd
