## Starting

window-no-display = Coverline found no display, so it can't open its window. The commands need none: see "coverline --help".
window-no-opengl = Coverline's window needs OpenGL, which would not start ({ $cause }). The commands need none: see "coverline --help".
window-not-built = This Coverline was built without its window. For the commands, see "coverline --help".

## Menus and commands

menu-file = File
menu-maps = Maps
menu-view = View
menu-recent = Recent
menu-language = Language
language-system = As the system
command-help = Help
menu-theme = Theme
menu-text-size = Text size
theme-dark = Dark
theme-light = Light
mode-referee = Referee
mode-edit = Edit
mode-game = Game
command-new = New map…
command-open = Open…
command-save = Save
command-save-as = Save as…
command-quit = Quit
command-undo = Undo
command-redo = Redo
command-copy-position = Copy the position as text
command-paste-position = Paste a position
command-zoom-in = Zoom in
command-zoom-out = Zoom out
command-fit = Fit to the window
command-turn-view = Turn the view
view-fit = Fit
view-turn = ⟳ Turn
shortcut = Shortcut: { $key }
board = Board
cancel = Cancel
dismiss = Dismiss

## Files

document-untitled = Untitled map
title-modified = { $title }*
picker-path = Path of the file
picker-open = Open
picker-save = Save
picker-replace = Replace it
picker-exists = A file of that name exists already.
picker-all-files = All files
picker-folder = Path of the folder
picker-browse = Browse…
picker-with-the-system = Choose the file in the system's dialog.
answer-first = Finish or cancel the open dialog first.
title-cards = Your cards
preferences-unusable = { $file }: the value of { $keys } can't be used, so the usual one holds. The other preferences stay.
open-heading = Open a file
save-heading = Save the map
saved = Saved as { $file }.
save-failed = { $cause } Your work is still open: try again, or put it somewhere else.
position-copied = The position is on the clipboard, as text.
paste-failed = The clipboard holds no map. { $cause }
new-heading = New map
new-width = Width
new-height = Height
new-hint = In squares, up to { $most } each way. The printed maps are 34 by 22.
new-create = Create
unsaved-heading = Save your changes?
unsaved-body = "{ $title }" has changes that are not saved.
unsaved-save = Save
unsaved-discard = Don't save
unfinished-heading = This is not finished
unfinished-tracing = The tracing, with your corners and corrections, is not a map yet. It would be lost.
unfinished-squad = The squad builder holds a card that is not saved, a list that is not used, or questions that are not answered. They would be lost.
unfinished-export = The export has not been written yet.
unfinished-stay = Go back to it
unfinished-give-up = Give it up
leaving-writing = Your latest changes are being written.
leaving-wait = Wait
leaving-hurry = Don't wait
changed-heading = The file has changed
changed-body = Something else has written to "{ $title }" since you opened it. Saving over it would lose those changes.
changed-copy = Save as a copy…
changed-overwrite = Overwrite it
recovery-heading = Unsaved work was found
recovery-body = Coverline closed before "{ $title }" was saved. Its changes were kept.
recovery-restore = Restore it
recovery-discard = Throw it away
recovery-later = Ask me next time
recovery-unreadable = This autosave is damaged, or is from a newer Coverline.

## The referee

tool-shoot = Shoot
tool-move = Move
drop-rebels = + Rebel
drop-imperials = + Imperial
what-if = What if…
field-label-or-square = { $label } is taken for the figure at { $at }. For the square { $label }, click it.
what-if-note = Supposing that it stood at { $at }. The doors stay as they are.
field-attacker = Attacker
field-target = Target
field-from = From
field-to = To
swap = Swap
prompt-attacker = Click the attacker: a figure or a bare square. Or type its square above.
prompt-target = Point at a target to see the ruling. Click to pin it.
prompt-mover = Click the figure that moves, or a bare square.
prompt-destination = Point at a square to see the path. Click to pin it.
hint-attacker = Click an attacker. Drag a figure to set it down elsewhere; right-click to change it.
hint-target = Click a target to pin the ruling.
hint-mover = Click the figure that moves.
hint-destination = Click a square to pin the move. Shift-click adds a waypoint.
hint-make-move = Click the same square again to make the move.
hint-drop = Click squares to drop figures. Escape ends it.
hint-what-if = Click the square to try the figure on.
hint-carrying = Let go to set the figure down. Escape puts it back.
hint-door = { $status } Click for auto, open or closed.
corners = From corner
corner-clear = Corner { $corner } is clear.
corner-obstructed = From corner { $corner }: { $obstacles }.
enemies = Enemies
enemy-unseen = unseen, range { $range }
enemy-cover = cover, range { $range }
enemy-clear = no cover, range { $range }
make-move = Make the move
add-waypoint = Go on from here
add-waypoint-tip = Makes the pinned square a waypoint. Shift-click on the board does the same.
waypoints = By way of { $squares }
remove-waypoint = Remove the last
waypoint-impossible = No route passes over { $at }.
safer-path = { $count ->
    [0] Take the safer path: costs { $cost }, no attack
    [one] Take the safer path: costs { $cost }, one attack
   *[other] Take the safer path: costs { $cost }, { $count } attacks
}
anothers-turn = Another figure has moved. End its turn first.
move-goes-on = Costs count on from { $from }: this turn has used { $cost }.
end-turn = End turn
mid-turn = Doors stay as they are until the turn ends.
add-rebel-at = Rebel at { $at }
add-imperial-at = Imperial at { $at }
too-many-figures = A map holds at most { $most } figures.
figure-section = Change { $figure }
figure-name = Name
figure-stands-at = Stands at
figure-remove = Remove the figure
figure-other-abilities = Also: { $abilities }
doors-section = Doors
doors-from-corners = A figure at a door's corner opens it
door-auto = auto: shut
door-auto-open = auto: open
door-open = open
door-closed = closed
door-through-figure = A door can't shut through a figure, so it is back on auto.
