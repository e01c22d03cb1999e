## The lobby

scores-start = Alleen de score bijhouden
scores-start-tip = Een spel zonder posities: rondes, activeringen, levenspunten en de score.
scores-earlier = { $offer } (alleen de score)

## The round

scores-hint = Klik op wie aan de beurt is, en op de schade naast het doel.
scores-initiative = Initiatief. Klik op het eerste karakter.
    .finger = Initiatief. Activeer het eerste karakter.
scores-roll = Gooi voor beiden
scores-rolled = { $rebel } tegen { $imperial }: { $side } kiest wie begint.
scores-activation = { $side }: activering { $number } van { $count }
scores-end-phase = Fase beëindigen
scores-round-over = Alle karakters zijn geweest.
scores-next-round = Volgende ronde
scores-last-round = De tijd is om: dit is de laatste ronde.
scores-centre = Wie houdt het midden?
scores-centre-neither = Niemand
scores-centre-only = Alleen { $side }
scores-centre-both = Beide kanten
scores-centre-too-cheap = Een kant heeft geen karakter meer dat genoeg kost om het midden te houden.

## The squads

scores-damage = { $amount } schade aan { $name }
scores-spend = { $name } besteedt een Force-punt
scores-more = Meer voor { $name }
scores-activated = Geactiveerd, zoals bij gecombineerd vuur
scores-score = Stand
scores-add = Karakter toevoegen
