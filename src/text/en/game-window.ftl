## The lobby

play-new = New game
play-on-map = On { $map }. The Maps menu has others.
play-keeps-its-map = This game keeps its own map. The next one will be on { $map }.
play-edit = Edit
play-edit-squad = Edit the { $side } squad
play-terrain = Walls, doors and terrain
play-short-phase = One activation in a round's first phase
play-start = Start the game
play-earlier = Earlier games
play-title = { $rebel } against { $imperial }
play-resume = { $round ->
    [0] Resume { $title }, at the setup
   *[other] Resume { $title }, round { $round }
}
play-review = Review { $title }
play-older = Older games
play-older-hint = The latest { $most } are kept, unfinished ones longest. Save a game to keep it for good.
play-undo-squad = Undo the change to the squad
play-redo-squad = Redo the change to the squad
play-list-unused = The list is not used yet. Use it, or cancel.
play-open-button = Open a saved game…

## Files

play-save = Save the game
play-leave = Leave the game
play-another = Set up another game
play-imported = { $count ->
    [0] No card in the table is new.
    [one] One card was added.
   *[other] { $count } cards were added.
}
play-repeated = { $count ->
    [one] One repeats another card, and was skipped.
   *[other] { $count } repeat other cards, and were skipped.
}

## The squad builder

play-builder = Squad builder
play-done = Done
play-search = Search
play-squad-name = Squad name
play-add = Add { $card }
play-remove = Remove one { $card }
play-edit-card = Edit { $card }
play-new-card = New card…
play-import = Import cards…
play-paste = Paste a list
play-paste-label = One card a line: 20 Trooper x4, Name [15], or 2x Name
play-use-list = Use this list
play-copy = Copy the list
play-clear = Empty the squad

## Cards

play-card = Card
play-card-facts = { $faction } · cost { $cost } · { $size }
play-card-reserves = Hit Points { $hit_points } · Force { $force }
play-unit-reserves = Hit Points { $hit_points } of { $most } · Force { $force }
play-card-numbers = Defense { $defense } · Attack { $attack } · Damage { $damage }
play-by-hand = { $ability } (by hand)
play-by-hand-legend = A yellow cost: something on the card is played by hand.
play-led-by = By { $name }: { $effect }
play-card-name = Name
play-card-faction = Faction
play-card-cost = Cost
play-hit-points = Hit Points
play-force = Force
play-card-abilities = Abilities and powers
play-card-abilities-hint = Type a few letters, any number, and Enter.
    .finger = Type a few letters and any number, and tap the ability.
play-remove-ability = Remove { $ability }
play-card-person = Person
play-card-person-tip = Who this Unique figure is. Leave it empty if the name tells.
play-save-card = Save the card
play-card-unsaved = The card is not saved. Save it, or choose Cancel to throw the changes away.
play-delete = Delete…
play-delete-sure = Delete this card for good
play-commander = Add a commander effect…

## The game's panel

play-tool-play = Play
play-tool-measure = Measure
play-tool-override = Override
play-round = { $round ->
    [0] Setup
   *[other] Round { $round }
}
play-deploy-help = Drag each figure to where it stands on the table.
play-reinforce = Figures that { $side } may add. Points left: { $points }
play-squares = Move: { $left }.
play-squares-both = Move: { $left }, or { $squares } and attack.
play-squares-or-attack = Move: { $left }, or attack from here.
play-via = Via…
play-via-tip = Click a square that the move must pass over. Shift and a click do the same.
play-via-clear = Clear the squares to pass over
play-use = { $power }…
play-needs = Needs { $needed } · { $odds }%
play-critical = A critical, from { $die }, deals { $damage }.
play-no-critical = A critical deals this target no more.
play-face = Rolled { $die }
play-roll = Roll for me
play-take-back = Take back the attack
play-typed = { $die }, then Enter
play-rolls-itself = Always
play-rolls-itself-tip = Roll initiative and saves without asking. An attack still waits, so that allies can combine fire.
play-proof = Sight and cover
play-measure-help = Click a figure or a square, then point at another. Nothing in the game changes.
    .finger = Tap a figure or a square, and then another. Nothing in the game changes.
play-log = Log
play-log-help = Click an entry to undo or redo to that point.
    .finger = Tap an entry to undo or redo to that point.
play-score = { $side }: score { $score } of { $goal }

## Overrides

play-bring-back = It is defeated. Click a square to bring it back.
    .finger = It is defeated. Tap a square to bring it back.
play-activated = Activated
play-attack-by-hand = Attack by hand…
play-defeat = Defeat
play-give-turn = Give it the turn
play-force-end = End the turn regardless
play-modifiers = This attack, by hand

## The status line

play-hint-lobby = The figures can be rearranged once the game has started.
    .finger = With no map, for a real table:
play-hint-place = Drag a figure, or click it and then a square.
    .finger = Drag a figure, or tap it and then a square.
play-hint-starter = Click the figure that starts.
    .finger = Tap the figure that starts.
play-hint-activate = Click or drag a ringed figure.
    .finger = Tap a ringed figure.
play-hint-act = Click a square, a ringed enemy, or the next figure.
    .finger = Tap a square or an enemy. Hold it to look first.
play-hint-move = Click a square to move, or the next figure.
    .finger = Tap a square to move, or the next figure.
play-hint-hand-over = Click to end this turn and activate this figure.
    .finger = Tap to end this turn and activate this figure.
play-end-turn-first = { $refusal } To activate that figure, end this turn first (E).
    .finger = { $refusal } To activate that figure, end this turn first.
play-hint-roll = Click the number, or type it and press Enter.
    .finger = Tap the number that was rolled.
play-hint-target = Click the target. Escape cancels.
    .finger = Tap the target.
play-hint-waypoint = Click a square to pass over.
    .finger = Tap a square to pass over.
play-hint-measure = Click where to measure from, then point or click.
    .finger = Tap where to measure from, and then to.
play-hint-react = Click a ringed figure, or press N to decline.
    .finger = Tap a ringed figure, or decline below.
play-hint-order = Click the next enemy, or press N for this order.
    .finger = Tap the next enemy, or keep this order.
play-hint-door = Click a lit door, or the next figure.
    .finger = Tap a lit door, or the next figure.
play-hint-yes-or-no = Press Y to do it, or N to decline.
    .finger = Answer below.
play-hint-card = A right click shows any figure's card.
    .finger = Tap a figure in the rosters below to see its card.
play-prospect = Click to attack: needs { $needed } ({ $odds }%) for { $damage } damage.
    .finger = Lift your finger to attack: needs { $needed } ({ $odds }%) for { $damage } damage.
play-prospect-costs-move = { $prospect } It costs the move.

## Abilities and effects

play-export = Export cards…
play-partly-by-hand = { $ability } (partly by hand)
play-lacks-a-detail = It is automated once a name or number from the printed card is filled in.
play-squad-needs = { $name } lacks a name or number from its card. Edit the squad to fill it in.
play-correct-card = See and correct this card
play-hint-put = Click one of the marked squares.
    .finger = Tap one of the marked squares.
form-needs = { $name }: what does the printed card say for { $ability }?
form-remember = Remember
form-by-hand = Play it by hand
form-its-number = Its number
form-figures = Figures named
form-discount = Points less
form-joins = May join the faction
form-admits = Or admits figures named
form-rolls = On an initiative roll of
form-roll = A roll of { $die }
form-names-tip = Any part of a name will do. Put / between several.
form-change-ability = Change how { $ability } is played
form-correct = Correct what it does
form-add-effect = Compose what it does…
form-recall = Recall it
form-commander = Commander effects
form-whole-effect = That is its whole commander effect
form-parts = Change its parts
form-remove = Remove: { $what }
form-who = For
form-within = within
form-line = Where they stand
form-add-filter = Only…
form-when = When
form-add-condition = If…
form-counting = Counting
form-force = A Force power, costing
form-targets = On
form-among = Among
form-splash = And up to this many adjacent to it
form-what = What
form-add-change = Add…
form-save = A save of
form-roller = Who rolls
form-failed = If it fails
form-made = If it is made
form-change = Change…
form-number = Number
form-ability = Ability
figure-card-hint = Type a card's name to give it that card.
figure-give-card = Give it { $card }
figure-cards-unused = This ruling is without cards. { $cause }
appraisal-assumes = A first attack on its own turn, without moving, with nobody activated or hurt.
