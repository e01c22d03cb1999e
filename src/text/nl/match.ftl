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

## At the table

log-added = { $name } komt bij { $side }.
log-labelled = { $name } heet nu { $label }.
log-label-removed = { $name } heeft weer het gewone label.
log-score-corrected = De stand van { $side } verandert met { $amount }.
log-time-called = De tijd is afgeroepen.
log-saved-by-hand = { $name } haalt een reddingsworp met { $die }.
log-not-saved-by-hand = { $name } mist een reddingsworp met { $die }.
prompt-save-by-hand = { $name } moet een reddingsworp van { $needed } halen.
option-end-round = Beëindig de ronde
refuse-harmless = { $name } heeft Schade 0, dus een aanval zou niets doen.
stakes = { $name }: levenspunten { $hit_points }. { $hit }
stakes-defeats = Een treffer verslaat het doel.
stakes-leaves = Na een treffer blijft { $left } over.
stakes-critical-defeats = Na een treffer blijft { $left } over; een kritieke verslaat het doel.
stakes-defended = { $stakes } Dat is zonder { $defences }.
play-attack-count = aanval { $number } van { $all }
play-activation-count = activering { $number } van { $all }
play-last-round = Ronde { $round }, de laatste
play-over = Afgelopen
play-combine = Gecombineerd schieten:
play-label = Label
play-label-tip = Hoe jullie dit karakter noemen. Maak het leeg voor het gewone label.
play-hold-open = Houd open
play-hold-shut = Houd dicht
play-pick-door = Klik daarna op een verlichte deur.
    .finger = Tik daarna op een verlichte deur.
play-override-help = Klik op een karakter of een deur om die te wijzigen. Het logboek markeert elke wijziging.
    .finger = Tik op een karakter of een deur om die te wijzigen. Het logboek markeert elke wijziging.
play-door = De deur { $place }
play-lasting = Een bonus of een vaardigheid
play-ability = Vaardigheid
play-ability-number = Typ ook het getal erbij.
play-a-save = Een reddingsworp
play-save-needs = Nodig
play-save-damage = Schade bij falen
play-roll-save = Gooi de reddingsworp
play-scores = Corrigeer een stand
play-add-figure = Voeg een karakter toe
play-add-free = Een versterking: levert geen punten op
play-part = { $amount } { $source }
play-door-by-rule = volgens de regels
