## The computer player

computer-quick = Quick
computer-strong = Strong
computer-left-alone = The computer leaves alone what is played by hand: { $abilities }.

## A hint

hint-line = { $what }. { $why }
hint-warned = { $hint } { $warning }
hint-move = Move to { $at }
hint-place = Put { $name } on { $at }
hint-add = Add { $name }
hint-ready = Finish setting up
hint-roll = Roll the die. There is nothing to add first.

## Its reasons

why-best-target = It is the best target: { $odds }% to hit, for { $damage } damage.
why-to-attack = From there it can attack { $name }.
why-to-use = From there it can use { $ability }.
why-better-odds = The chance to hit rises to { $odds }%, which is worth that figure's turn.
why-closes-in = That brings it nearer to the fight.
why-makes-for-centre = That brings it nearer to the centre, which scores.
why-holds-centre = There it holds the centre, which scores.
why-command-range = That keeps commander and followers in range.
why-safer = That leaves the enemy worse attacks.
why-opens-the-way = That opens the way to the enemy.
why-good-start = It is the best start left, for distance and shelter.
why-strikes-first = A target is in reach, so strike first.
why-in-danger = It is in danger, and should act while it can.
why-waits = Nothing is urgent: let the enemy commit first.
why-worth-the-force = It gains more than the Force would later.
why-saves-force = The Force is worth more later.
why-best-on-offer = It gains the most of what is on offer.
why-nothing-better = Nothing else would gain anything.
why-plays-out-best = Played out a few turns ahead, this ends best.
