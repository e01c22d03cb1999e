## The format

match-skirmish = Skirmish
match-tournament = Tournament
match-minutes = Minutes on the clock
match-minutes-tip = With 0 there is no clock.

## The clock

match-menu = Match
match-start = Start the clock
match-pause = Pause the clock
match-time-is-up = Time is up
match-call-time = Call time
match-call-time-tip = Call time: this round is finished, and then the higher score wins.
match-concede = Concede for { $side }

## The result

outcome-time = Victory for { $side }, at time.
outcome-concession = Victory for { $side }: conceded by { $loser }.
outcome-level = The scores are level at time. The judge decides.
match-points = { $side }: score { $score }, match points { $points }
match-played = Ended in round { $round }.
match-played-tournament = Tournament game of { $size } points, ended in round { $round }.
match-copy = Copy the result

## A roster

roster-entry = { $name }: Hit Points { $hit_points }, Force { $force }, { $state }
roster-yet-to-act = yet to act
roster-acting = acting
roster-activated = activated

## At the table

log-added = { $name } joins { $side }.
log-labelled = { $name } is called { $label }.
log-label-removed = { $name } has its usual label again.
log-score-corrected = The score of { $side } changes by { $amount }.
log-time-called = Time is called.
log-saved-by-hand = { $name } makes a save with { $die }.
log-not-saved-by-hand = { $name } fails a save with { $die }.
prompt-save-by-hand = { $name } needs a save of { $needed }.
option-end-round = End the round
refuse-harmless = { $name } has Damage 0, so an attack would do nothing.
stakes = { $name }: Hit Points { $hit_points }. { $hit }
stakes-defeats = A hit defeats it.
stakes-leaves = A hit leaves { $left }.
stakes-critical-defeats = A hit leaves { $left }, and a critical defeats it.
stakes-defended = { $stakes } That is before { $defences }.
play-attack-count = attack { $number } of { $all }
play-activation-count = activation { $number } of { $all }
play-last-round = Round { $round }, the last
play-over = Game over
play-combine = Combine fire:
play-label = Label
play-label-tip = What you call this figure. Empty it for the usual label.
play-hold-open = Hold it open
play-hold-shut = Hold it shut
play-pick-door = Then click a lit door.
    .finger = Then tap a lit door.
play-override-help = Click a figure or a door to change it. The log marks each change.
    .finger = Tap a figure or a door to change it. The log marks each change.
play-door = The door { $place }
play-lasting = A bonus or an ability
play-ability = Ability
play-ability-number = Type its number too.
play-a-save = A save
play-save-needs = Needs
play-save-damage = Damage if failed
play-roll-save = Roll the save
play-scores = Correct a score
play-add-figure = Add a figure
play-add-free = A reinforcement: it scores nothing
play-part = { $amount } { $source }
play-door-by-rule = by the rules
