## The rules in brief

help-heading = The rules in brief
help-close = ← Back
help-hint = Point at any square to try the rule on it.
    .finger = Tap any square to try the rule on it.
help-version = Coverline { $version }, an unofficial fan tool.
topic-sight = Sight
topic-sight-text = Two figures see each other if some straight line from any point of one space to any point of the other touches no wall. Grazing a corner is touching. Figures, pits and low objects never block sight.
topic-cover = Cover
topic-cover-text = The attacker picks one of its corners. If any line from there to the target passes through a wall, another figure's square or low objects, the target has cover: +4 Defense. Low objects in or next to the attacker's space don't count.
topic-targets = Legal targets
topic-targets-text = An enemy in sight is a legal target if it has no cover, or is the nearest. Range is counted in straight steps round the walls, so a diagonal counts 2.
topic-doors = Doors
topic-doors-text = A shut door is a wall. At the end of each turn, a door opens if a figure of either side is at it, and otherwise shuts. So no one walks up to a door and shoots through it in one turn.
topic-adjacent = Adjacent
topic-adjacent-text = Figures are adjacent if their squares touch, by a side or a corner, and see each other. An adjacent target has no cover, and while any enemy is adjacent only adjacent ones may be attacked.
topic-steps = Moving
topic-steps-text = Move up to 6 and attack, or up to 12. A straight step costs 1 and a diagonal 2, doubled into low objects or difficult terrain. No diagonal passes the corner of a wall, unless it is bevelled.
topic-opportunity = Opportunity
topic-opportunity-text = When a figure is about to leave a square adjacent to an enemy, that enemy may attack it, once in the turn. A figure with Flight provokes no such attack.
topic-squeezing = Big figures
topic-squeezing-text = A Large or Huge figure may squeeze through a gap one square narrower than its base, at no extra cost. It stops only where all of it fits.
topic-abilities = Abilities
topic-abilities-text = In cover and beyond range 6, a figure with Stealth is never the nearest; in cover, a Cloaked one is no target at all. Accurate Shot need not take the nearest. Sniper ignores figures as cover. Melee Attack reaches adjacent enemies only.

## Shortcuts

help-shortcuts = Shortcuts
keys-cursor = Point at a square, and click it
keys-escape = Step back, and leave a control for the board
keys-overlay = The next overlay
keys-tools = Shoot, move
keys-drop = Drop Rebels, drop Imperials
keys-editor = The editor: the tool's three settings, symmetry
keys-selection = Selection: turn, flip left-right, flip top-bottom
keys-game-tools = Game: play, measure, override, log
keys-game = Game: end the turn, roll, yes, no
keys-mouse = The wheel or a pinch zooms. To pan, drag with the middle button or with Space held. The editor's tools show their keys.
