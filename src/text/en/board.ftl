## Lists and names

list-and = { $first } and { $last }
list-more = { $first } and { $count } more
side-rebel = Rebel
side-imperial = Imperial
size-medium = Medium
size-large = Large
size-huge = Huge
terrain-floor = Floor
terrain-low-objects = Low objects
terrain-difficult = Difficult terrain
terrain-pit = Pit
terrain-solid = Solid
figure-at = { $name } ({ $at })
place-between = between { $first } and { $second }
place-beside = beside { $squares }

## Where a figure can't stand

cannot-stand = The figure can't stand at { $at }: { $why }.
nobody-can-stand = No figure can stand there: { $why }.
misfit-off-the-map = it would be off the map
misfit-solid = { $at } is solid
misfit-pit = { $at } is a pit
misfit-wall = a wall or a closed door runs { $place }
misfit-occupied = the figure { $figure } is there

## Shots

sight-clear = In sight.
sight-blocked = No line of sight.
sight-tight = A tight line: it clears the walls by less than a twentieth of a square, so a string may seem to touch.
cover = Cover, +4: { $obstacles }.
cover-none = No cover.
cover-adjacent = Adjacent, so no cover.
obstacle-low-objects = low objects at { $squares }
obstacle-figure = the figure at { $at }
obstacle-solid = the wall at { $squares }
obstacle-door = the shut door { $place }
obstacle-wall = the wall { $place }
obstacle-walls = the walls by { $squares }
range = Range { $range }.
range-none = No range: there is no way round the walls.
legal = A legal target.
legal-nearest = A legal target: it is the nearest.
legal-accurate-shot = A legal target, by Accurate Shot.
illegal = Not a legal target.
illegal-melee = Not a legal target: Melee Attack needs it adjacent.
illegal-cloaked = Not a legal target: it is Cloaked.
illegal-stealth = Not a legal target: it has Stealth.
illegal-adjacent = Not a legal target: { $other } is adjacent.
illegal-nearer = Not a legal target: { $other } is nearer ({ $range }).
rule-sight = Sight needs a line from one space to the other that does not even touch a wall.
rule-adjacent = An adjacent target never has cover.
rule-melee = A figure with Melee Attack attacks adjacent enemies only.
rule-adjacent-first = While any enemy is adjacent, the target must be an adjacent one.
rule-cloaked = A Cloaked figure with cover is never a legal target.
rule-stealth = With cover and beyond range 6, a figure with Stealth is never the nearest.
rule-accurate-shot = With Accurate Shot a target in cover need not be the nearest. The +4 stays.
rule-nearest = An enemy with cover is a legal target only if it is the nearest in sight.
rule-cover = There is cover if, from every corner, some line to the target passes through a wall, a figure or low objects.
rule-no-cover = There is no cover if one of the attacker's corners has clear lines to all of the target.
rule-sniper = One corner has clear lines to all of the target. Against a Sniper, figures give no cover.

## Doors

door-held-open = The door { $place } is open: it is held open.
door-held-shut = The door { $place } is shut: it is held closed.
door-still-open = The door { $place } is open until this turn ends.
door-still-shut = The door { $place } is shut until this turn ends.
door-nobody-at = The door { $place } is shut: no figure is at it.
door-figure-at = The door { $place } is open: { $figure } is at it.
door-would-open = A figure at { $at } would open the door { $place }.

## Moves

move-cost = Costs { $cost }.
move-single = It may still attack.
move-single-force = It may still attack only with a Force point.
move-double = It takes the whole turn.
move-double-force = It takes the whole turn and a Force point.
move-too-far = Too far for one turn: at most { $most }, or { $force } with a Force point.
move-safe = No attack of opportunity.
move-provokes = { $count ->
    [one] Attack of opportunity from { $enemies }.
   *[other] Attacks of opportunity from { $enemies }.
}
move-squeezes = It squeezes through { $squares }.
move-impossible = Can't move there.
impasse-doors = { $count ->
    [one] A shut door is in the way.
   *[other] Shut doors are in the way.
}
impasse-enemies = Enemies or pits block every way.
impasse-walls = The walls leave no way.
allowance-single = Within { $squares }: may still attack
allowance-single-force = Within { $squares }: the same, with a Force point
allowance-double = Within { $squares }: the whole turn
allowance-double-force = Within { $squares }: the same, with a Force point
rule-move = A straight step costs 1 and a diagonal 2; double that into low objects or difficult terrain.
rule-flight = Flight ignores enemies, rough ground and pits, but not walls.
rule-opportunity = Leaving a square adjacent to an enemy gives that enemy one attack in the turn.
rule-move-end = A move ends on empty squares where the whole figure fits.
rule-move-doors = Doors open and shut only at the end of a turn, never during a move.
rule-move-blocked = No step enters a pit or an enemy's square.
rule-move-walls = No step crosses a wall, and a big figure squeezes only through a gap one square narrower than its base.

## Naming squares and figures

ask-unknown = "{ $given }" is neither a square, such as B2, nor a figure's name.
ask-ambiguous = Several figures are called "{ $given }": at { $squares }. Name a square instead.
ask-no-figure = No figure stands at { $at }.
ask-itself = { $at } is the attacker's own square. Name another as the target.
