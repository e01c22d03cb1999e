## Setting up a position

new-position = New position
new-position-on = New position on { $name }
prompt-figures = Click a square for each figure, one side and then the other. Then click the attacker, and its target.
    .finger = Tap a square for each figure, one side and then the other. Then tap the attacker, and its target.
doors-how = Click a door on the board to hold it open or shut, or pick a square at it to list it here.
    .finger = Tap a door on the board to hold it open or shut, or pick a square at it to list it here.

## The readings that a verdict rests on

reading-touching = Rests on a reading: a touching line. If touching counted as passing through, { $then }.
reading-fence = Rests on a reading: a fenced corner. If walls did not fence the attacker's corner, { $then }.
reading-door = Rests on a reading: a door opened from a corner. If that did not open it, { $then }.
reading-door-off = Rests on a reading: a door opened from a corner. If that opened it, { $then }.
reading-tie = Rests on a reading: a tie for nearest. If a tie did not count, { $then }.
reading-diagonal = Rests on a reading: a diagonal past enemies or pits. If they barred it, { $then }.
reading-bevel-cover = Rests on a reading: a bevel. If its corner were cut off for cover, { $then }.
reading-bevel-blocks = Rests on a reading: a bevel. If it did not allow the diagonal, { $then }.
reading-bevel-allows = Rests on a reading: a bevel. If it always allowed the diagonal, { $then }.
reading-no-squeeze = Rests on a reading: a squeeze. If the figure could not squeeze here, { $then }.
reading-free-squeeze = Rests on a reading: a squeeze. If the figure could squeeze past any corner, { $then }.
then-unseen = there would be no line of sight
then-seen = the target would be in sight
then-seen-in-cover = the target would be in sight, with cover
then-cover = there would be cover
then-no-cover = there would be no cover
then-range = the range would be { $range }
then-no-range = there would be no range
then-legal = it would be a legal target
then-illegal = it would not be a legal target
then-impossible = the move could not be made
then-cost = the move would cost { $cost }
then-attacks = { $count ->
    [0] there would be no attack of opportunity
    [one] there would be one attack of opportunity
   *[other] there would be { $count } attacks of opportunity
}
