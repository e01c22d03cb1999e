## The place of a fault

fault-file-line = { $file }, line { $line }: { $cause }
fault-file = { $file }: { $cause }
fault-line = Line { $line }: { $cause }
fault-more = And { $count } more.
did-you-mean = { $cause } Did you mean "{ $choice }"?

## Any file

file-unreadable = It can't be read: { $cause }.
file-unwritable = It can't be saved: { $cause }. Nothing on the disk has changed.
file-too-large = It is larger than the limit of { $most } MB.
file-would-not-open = It was not saved, because it would not open again. { $cause }
file-not-text = It is not text in a known encoding, or it is damaged. If it is text, save it as UTF-8.
file-code-page = It is not Unicode, so it was read as { $name }. Check its accented letters.
io-not-found = there is no such file or folder
io-denied = permission is denied, or it is read-only
io-full = the disk is full
io-folder = it is a folder
io-no-folder = a file is where its folder should be
io-busy = another program has it open
io-changed = something else has just written to it
stored-left = { $cause } The file is left as it is, and will never be written over.
stored-aside = { $cause } The file is kept aside as { $file }.
stored-apart = Another window or program changed this too, so both versions are kept. This window now saves to { $file }.
stored-failed = Your latest changes could not be kept, and would not outlast a crash. { $cause }
stored-no-folder = This computer has no folder for them.
list-no-figure = No line of it names a card that you have, so the squads stay as they are. If it is a squad list, import its cards first.

## Map files

map-syntax = It is not valid TOML: { $cause }.
map-too-many-values = It holds more values than any map needs.
map-too-many = There are too many { $key }: the limit is { $most }.
map-format-newer = It is in format { $format }, from a newer Coverline. This one reads format { $newest }.
map-format-unknown = There is no format { $format }. Write: format = 1
map-key-missing = The key "{ $key }" is missing.
map-key-misspelt = The key "{ $given }" is unknown. Did you mean "{ $key }"?
map-key-twice = The key "{ $key }" is given twice.
map-key-unknown = The key "{ $key }" is unknown. It has no effect, and is kept when you save.
map-keyword = "{ $key }" can't be "{ $given }". The choices are { $choices }.
map-expected = In "{ $key }", expected { $what }.
expected-text = text in quotes
expected-flag = true or false
expected-integer = a whole number
expected-list = a list in square brackets
expected-table = a table of keys
expected-corner = a corner, such as [2, 0]
expected-four-points = four points, each as [x, y]
expected-square = a square, such as "B2"
expected-size = 1, 2 or 3
expected-one-or-two = 1 or 2
map-size = The terrain is { $width } by { $height } squares. Each side must be from 1 to { $most }.
map-ragged = Terrain row { $row } has a length of { $length }, but the map's width is { $width }.
map-terrain-unknown = "{ $symbol }" at { $at } is no terrain. Use . L D P or #.
map-corner-off = The corner { $corner } is off the map, which runs from [0, 0] to { $last }.
map-wall-short = A wall needs two corners or more.
map-wall-slanted = The wall from { $from } to { $to } is slanted. Walls run along grid lines.
map-door-slanted = The door from { $from } to { $to } must run along a grid line, for one edge or more.
map-door-twice = The door from { $from } to { $to } shares an edge with another door.
map-figure-misplaced = The figure { $figure } can't stand there: { $why }.
map-ability-unknown = The ability "{ $given }" is unknown, and has no effect on rulings.
map-ability-number = { $name } has no effect without a number, as in "{ $name } 8".
not-on-the-map = "{ $given }" is not on the map, whose squares are { $all }.
