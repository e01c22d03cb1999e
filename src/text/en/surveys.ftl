## Overlays

overlay = Overlay
overlay-none = None
overlay-shots-from = What it sees
overlay-cover-lines = Cover lines
overlay-shots-at = Who sees it
overlay-threat = Threat
overlay-firing = Where to attack from
overlay-exposure = Exposure
overlay-needs-one = Point at a square, or pick a figure.
    .finger = Hold a finger on a square, or pick a figure.
overlay-needs-two = Pick a figure, and an enemy as its target.
overlay-to-rebel = To a Rebel
overlay-to-imperial = To an Imperial
overlay-doors-open = Doors open
overlay-doors-shut = Doors shut
corner-top-left = Top left corner
corner-top-right = Top right corner
corner-bottom-right = Bottom right corner
corner-bottom-left = Bottom left corner
working = Working…
legend-clear = No cover
legend-cover = Cover
legend-hidden = Hidden
legend-behind-door = Hidden until a figure there opens its door
legend-lit = Clear from this corner
legend-screened = Behind a figure or low objects
legend-walled = Behind a wall
legend-threat-now = Attackers, some at once
legend-threat-later = Attackers, only after a move
legend-target-cover = Target has cover
legend-own-cover = You have cover
legend-provokes = Provokes an attack
legend-seen-from = Seen from
firing-nowhere = Nowhere within its Speed.
firing-best = Best: { $squares }
exposure-at = { $count ->
    [one] { $at } is seen from 1 square.
   *[other] { $at } is seen from { $count } squares.
}
threat-at = { $at } now: { $now }. After a move: { $later }.
threat-no-room = There is no room to stand at { $at }.
threat-nobody = none
overlay-arrival = Who arrives first
legend-both = Both at once
legend-front = Front line
legend-chokepoint = Chokepoint, and its width
arrival-at = Cost to { $at }: Rebel { $rebel }, Imperial { $imperial }.

## The audit

tab-audit = Audit
yes = yes
no = no
decimal = { $whole }.{ $tenths }
percent = { $number }%
audit-mistakes = { $count ->
    [0] No likely mistakes
    [one] 1 likely mistake
   *[other] { $count } likely mistakes
}
audit-sealed = Sealed off: no figure can get to { $squares }.
audit-flight-only = Only Flight reaches { $squares }.
audit-gap = A wall has a gap of one edge { $place }. If it is not meant, close it.
audit-loose-door = The door { $place } has an end that is attached to nothing.
audit-blind-door = The door { $place } leads nowhere.
audit-no-setup = No setup zone: { $side }. The 4 squares along a short edge are measured instead.
audit-small-setup = Small setup zone: { $side }. It has room for { $count }, and a squad may need { $least }.
audit-number = { $number }
audit-no-way = no way
audit-no-cut = none do
audit-unseen = unseen
audit-setup = Setup squares
audit-seen-at-start = Seen at the start
audit-seen-after-a-move = Seen after a first move
audit-to-centre = Move cost to the centre
audit-to-enemy = Move cost to the enemy
audit-centre-exposure = Squares on the enemy's half that see a centre square
audit-centre-cover = Of those shots, into cover
audit-cut-off = Fewest shut doors that keep it from the enemy
audit-bar-centre = Fewest that keep it from the centre
audit-large = Large gets across
audit-huge = Huge gets across
audit-long-lines = Longest sight lines, doors open
audit-long-line = { $from } to { $to }: { $length } squares
audit-overlap = The sides' setup zones overlap at { $squares }.
audit-in-centre = A setup zone overlaps the centre at { $squares }, so a squad can score without moving.
audit-no-centre = No figure can stand in the centre, so no one can score there. Paint a centre zone on open ground.
audit-built-in = Built-in
audit-built-in-hint = For scale: the least and the most on the built-in maps
audit-differs = ≠ The sides differ much here.
range-of = { $least }–{ $most }
audit-chokepoints = { $count ->
    [0] No chokepoints
    [one] 1 chokepoint
   *[other] { $count } chokepoints
}
audit-chokepoint = { $count } wide, { $place }
audit-long-lines-shut = Longest sight lines, doors shut
why-setup = Squares that a figure can start on: { $count }.
why-unseen = No enemy sees any of its setup squares.
why-seen = An enemy on { $at } sees { $squares }.
why-seen-later = An enemy moves from { $start } to { $at }, and sees { $squares }.
why-route = The cheapest way, from { $from } to { $to }, costs { $cost }.
why-no-room = There is no room for it to start.
why-kept-to = There is no way. It is kept to the marked squares: { $count }.
why-exposure = Squares that see the centre: { $count }. The lighter, the more of it they see.
why-cover = Green squares have a shot into the centre without cover: { $count }. The rest have only cover.
why-cut = With the numbered doors shut, it is kept to the marked squares: { $count }.
why-no-cut = The way from { $from } to { $to } has no door.
why-arrival = The sides meet at the white line. Each yellow chokepoint shows its width.

## Their commands

help-exposure = Count, for every square, the squares that it sees
help-audit = Measure a map, and list its likely mistakes
help-doors = Hold every door open or closed
command-exposure = How many squares each square sees:
