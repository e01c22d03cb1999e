## The commands

help-cards = List a card table, and what on each card is played by hand
help-squad = Add up a squad list and check it
help-replay = Print a saved game's log and final state
help-card-file = A card table (CSV) or a card file (TOML)
help-squad-list = A squad list, one card a line
help-squad-points = The squad size. Without it, the smallest of 100, 150 and 200 that fits
help-game-file = A saved game
cards-summary = { $count ->
    [one] One card
   *[other] { $count } cards
}; fully automated: { $automated }.
cards-nearly-automated = Cards that need only a commander effect composed, or a name or number from the print: { $count }.
cards-by-hand = { $name }. By hand: { $abilities }
squad-summary = { $points } of { $size } points, { $count ->
    [one] one figure.
   *[other] { $count } figures.
}
squad-legal = The squad is legal.

## Cards

card-label = { $name } ({ $faction }, { $cost })
card-label-twin = { $label } { "[" }{ $facts }{ "]" }
card-doubt = { $name }: { $cause }
card-no-name = The card has no name.
card-no-faction = { $name } has no faction.
card-too-many-abilities = The card has more abilities than the limit of { $most }.
card-text-unfit = "{ $given }" must be one line of at most { $most } characters.
card-ability-number = { $name } lacks its number. It is asked for when the card joins a squad, and until then it is played by hand.
card-ability-variant = "{ $given }" is played by hand: only { $name } without a number is automated.
card-ability-unknown = "{ $given }" is not automated.
cards-syntax = It is not a valid card file: { $cause }.
cards-too-many = There are more cards than the limit of { $most }.

## Commander effects

commander-grant-unknown = "{ $given }" can't be granted: it is not automated.
commander-no-activations = A side must activate at least one figure in a phase.

## Card tables

table-no-headings = No row of headings was found. A card table needs: name, cost, hit points, defense, attack, damage.
table-too-wide = There are more columns than the limit of { $most }.
table-column-twice = Two columns give "{ $heading }". Rename or remove one.
table-column-unknown = The heading "{ $given }" is unknown.
table-column-missing = The column "{ $heading }" is missing.
table-column-absent = There is no column "{ $heading }", so no card gets a value for it.
table-no-faction = There is no column "faction", so every card is Fringe.
table-cell-empty = The cell under "{ $heading }" is empty.
table-not-a-number = "{ $given }" under "{ $heading }" is not a whole number in the usual range.
table-size = "{ $given }" is no size. Write small, medium, large or huge.
table-open-quote = A quotation mark is opened and never closed.
table-row-long = The row has { $cells } cells, but there are { $headings } headings. Put quotes round a cell that holds the separator.

## Squads and their lists

squad-empty = The squad has no figures.
squad-over = The squad costs { $points } points, and the limit is { $size }.
squad-factions = A squad is one faction plus Fringe, but this one has { $factions }.
squad-unique = { $first } and { $second } are the same Unique person.
squad-unique-twice = { $name } is Unique, so a squad may hold only one.
squad-too-many = The squad has more figures than the limit of { $most }.
list-too-long = A squad list has at most { $lines } lines, each of at most { $length } characters.
list-unknown = No card is called "{ $name }".
list-unknown-alike = No card is called "{ $name }". Did you mean one of these: { $choices }?
list-several = "{ $name }" fits several cards: { $choices }. Which is it?
list-cost = The list says { $stated } points, but one { $name } costs { $cost }. For a number of figures, write "{ $stated }x { $name }".
list-total = The list gives a total of { $stated }, but its figures cost { $points }.

## When what is by hand is recalled

recall-initiative = At initiative
recall-its-turn = On its turn
recall-its-attacks = At its attacks
recall-attacks-on-it = At attacks on it
recall-side-attacks = At any attack by its side

## Cards in the referee

help-check-cards = Cards for the figures that bear their names: adds their abilities and the roll needed
figure-several-cards = Several cards are called "{ $name }". Name the figure as one of these: { $choices }.
appraisal-needs = Needs { $needs }: Attack { $attack } against Defense { $defense }, for { $damage } damage.
