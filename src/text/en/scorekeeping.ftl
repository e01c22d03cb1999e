## The lobby

scores-start = Keep score only
scores-start-tip = A game without positions: rounds, activations, Hit Points and the score.
scores-earlier = { $offer } (score only)

## The round

scores-hint = Click the figure that acts, and any damage beside its target.
scores-initiative = Initiative. Click the first figure to act.
    .finger = Initiative. Activate the first figure.
scores-roll = Roll for both
scores-rolled = { $rebel } against { $imperial }: { $side } chooses who starts.
scores-activation = { $side }: activation { $number } of { $count }
scores-end-phase = End the phase
scores-round-over = Every figure has acted.
scores-next-round = Next round
scores-last-round = Time has been called: this is the last round.
scores-centre = Who holds the centre?
scores-centre-neither = Neither side
scores-centre-only = Only { $side }
scores-centre-both = Both sides
scores-centre-too-cheap = A side has no figure left that costs enough to hold the centre.

## The squads

scores-damage = { $amount } damage to { $name }
scores-spend = { $name } spends a Force point
scores-more = More for { $name }
scores-activated = Activated, as by combined fire
scores-score = Score
scores-add = Add a figure
