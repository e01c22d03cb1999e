## Menus

exchange-trace = Trace a photo…
exchange-import = Import Universal VTT…
exchange-export = Print or export…
exchange-remove-picture = Take the picture off the map
exchange-copy = Copy picture
exchange-copy-tip = Copies the board and its ruling as a picture, to paste into a post.
exchange-copied = The board is on the clipboard, as a picture.
exchange-copy-failed = The clipboard would not take the picture. Export it as PNG instead.

## Long work

job-heading = One moment
job-reading = Reading { $file }…
job-saving = Saving { $file }…
job-failed = The work stopped on a fault in Coverline. Your map is as it was.

## The picture under the map

underlay-opacity = Picture
underlay-missing = The map is shown without its picture. { $cause }
underlay-retry = Reload the picture

## Tracing: the corners

trace-choose = Choose a photo or a scan
trace-unfinished = Finish or cancel this tracing first.
corners-heading = 1. Check the grid
corners-found = The grid was found. Do the lines lie on the printed ones?
corners-no-grid = No grid was found in the picture. Where are its corners, and how many squares has it?
corners-take-size = Make it { $width } by { $height }
corners-help = Drag the four handles to the corners of the printed grid. Hold Shift to drag finely.
    .finger = Drag the four handles to the corners of the printed grid. A slow finger drags finely, and two fingers zoom.
corners-size = Size in squares
corners-pixels = Corners in pixels
corners-top-left = Top left
corners-top-right = Top right
corners-bottom-right = Bottom right
corners-bottom-left = Bottom left
corners-handle = Handle { $number }
corners-turn = ⟳ The poster lies sideways
corners-turn-tip = Makes the next corner the top left one.
corners-trace = Trace the outlines
corners-by-hand = Or only use the picture
corners-blank = Under a new, blank map
corners-underlay = Under the open map
corners-other-size = The corners must be sound, and the size that of the open map: { $width } by { $height }.

## Tracing: the review

review-heading = 2. Check the map
review-tracing = Tracing the outlines…
review-accept = Use this map
review-back = Back
review-unsettled = Doubts were left unsettled at { $squares }. Check the map against the poster before you trust a ruling there.
review-nothing-found = No outline was found. Go back and check the grid, or pick the colours below.
review-fill = { $count ->
    [one] Make the one sealed square solid
   *[other] Make the { $count } sealed squares solid
}
review-blink = Hide the outlines
review-tools = Correct by dragging
review-tool = Draw: { $tool }
review-tool-ask = Look
review-hint-edges = Drag along the edges. The right button erases.
    .finger = Drag along the edges.
review-hint-squares = Drag over the squares. The right button erases.
    .finger = Drag over the squares.
review-doubts = { $count ->
    [0] Nothing is in doubt
    [one] One place is in doubt
   *[other] { $count } places are in doubt
}
review-previous = ← Previous
review-next = Next →
review-edge = What is printed { $place }?
review-square = What is printed round { $at }?
review-confirm = ✓ As proposed
review-hint = Click any edge or square to correct it.
    .finger = Tap any edge or square to correct it.
review-hint-pick = Click an outline in the picture to take its colour.
    .finger = Tap an outline in the picture to take its colour.
inks-heading = Colours and their meanings
inks-help = If a colour is missed or misread, pick it from the picture, or give it another meaning.
inks-meaning = Meaning of colour { $number }
inks-pick = Pick
inks-pick-number = Pick colour { $number }
inks-add = Pick another colour
inks-reset = Reset

## Importing

import-heading = Import Universal VTT
import-objects = The outlines of objects
import-objects-ignore = Leave out
import-objects-low = Low objects
import-objects-walls = Walls
import-portals = Windows and other open portals
import-portals-open = Doors, held open
import-portals-door = Doors
import-portals-wall = Closed up
import-outside = The ground outside the walls is solid
import-bevel = Bevel the steps of slants and curves
import-preview = The map as it will be
import-picture-kept = It joins your library, with its picture.
import-open = Open the map

## Exporting

export-heading = Print or export
export-pdf = PDF, to print
export-paper = Paper
export-a4 = A4
export-letter = Letter
export-poster = One poster page
export-sheets = { $count ->
    [one] One sheet and a plan, at one inch to a square.
   *[other] { $count } sheets and an assembly plan, at one inch to a square.
}
export-page = One page of { $width } by { $height } mm, at one inch to a square.
export-size = Size
export-pixels = Pixels to a square
export-image = The image will be { $width } by { $height } pixels.
export-look = Look
export-colour = Colour
export-low-ink = Low ink
export-dark = Dark
export-outlines = Outlines on clear
export-show = Show
export-grid = Grid
export-names = Names
export-figures = Figures
export-picture = The picture
export-marks = Ruling and overlay
export-go = Export…
export-save = Save the export
export-drawing = Drawing the map…
