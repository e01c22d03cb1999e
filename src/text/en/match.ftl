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
