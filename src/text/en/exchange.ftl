## The help of the commands export, import and trace

help-export = Write a map as PDF at true size, PNG, SVG or Universal VTT
help-import = Make a map from a Universal VTT file
help-trace = Make a map from the outlines on a photo of a poster
help-output = The file to write
help-force = Replace that file if it exists
help-paper = For a PDF: tiles on sheets of this size, or one poster page
help-style = The look. Art paints the map in its skin, or as a station if it has none. Low-ink and outlines leave out the picture, and outlines are on a clear ground
help-square = The width of a square, for all but a PDF
help-no-grid = Leave out the grid
help-no-names = Leave out the zones and their names
help-no-figures = Leave out the figures
help-no-picture = Leave out the picture under the map
help-shot = Draw the proof of this shot
help-uvtt = A .dd2vtt, .uvtt or .df2vtt file
help-objects = What the outlines of furniture and the like become
help-open-portals = What a portal that is not closed becomes: a door like any other, a wall, or a door that is held open
help-outside = What the ground outside the walls becomes
help-bevel = Bevel the steps that slanted and curved walls become
help-photo = A photo or a scan: JPEG, PNG or WebP
help-size = The map's size in squares. By default, it is found in the picture
help-corners = The grid's corners in pixels, clockwise from the top left. By default, they are found in the picture
help-no-fill = Leave small sealed areas as walls round floor, and don't make them solid
output-exists = It exists already. Choose another name, or replace it with --force.
output-is-source = The map is made from this file, so it is not replaced. Choose another name.

## Pictures

picture-unknown = It is not a JPEG, PNG or WebP picture.
picture-heif = It is a HEIC or AVIF photo, as many phones save them. Convert it to JPEG, or set the camera to "Most Compatible".
picture-damaged = The picture is damaged or cut short.
picture-too-large = The picture is { $width } by { $height } pixels. The limit is { $most } megapixels, and { $side } pixels a side.
picture-corners-crossed = The corners are crossed, dented or out of order. They must go clockwise round the grid, from its top left.

## Tracing

trace-size-unreadable = write the width and the height as in 34x22, each from 1 to { $most }
trace-corners-unreadable = write eight numbers with commas between them: x and y for each corner
trace-corner-off = The corner { $x },{ $y } is far outside the picture, which is { $width } by { $height } pixels.
trace-no-corners = The picture was taken to be cropped to the grid. If it is not, the map is wrong: give --corners.
trace-no-grid = No grid was found in the picture. How many squares has the map? Give --size, and --corners unless the picture is cropped to the map.
trace-size-assumed = No grid was found in the picture, so the map was taken to be 34x22. If it is not, give --size.
trace-size-contradicted = The grid in the picture looks to be { $shown }, not { $given }.
trace-too-coarse = The squares are less than { $least } pixels wide, which is too small to trace. Check the size and the corners, or take a sharper photo.
trace-coarse = The squares are less than { $least } pixels wide, so thin outlines may have been missed. Check the whole map, or use a larger picture.
trace-meaning-wall = Wall
trace-meaning-door = Door
trace-meaning-nothing = No outline
trace-doubt-wall = Is there a wall { $place }?
trace-doubt-door = Is there a door { $place }?
trace-doubt-terrain = Is { $at } outlined as "{ $terrain }"?
trace-doubt = { $question } { $cause }
trace-cause-faint = The line is faint.
trace-cause-ink = The colour could also mean "{ $other }".
trace-cause-gap = The wall has a gap there.
trace-cause-unclosed = A room doesn't close there.
trace-cause-no-wall = The line has a door's colour, but doesn't stand in a wall.

## Universal VTT

import-done = Saved the map as { $file }.
import-census = { $width } by { $height } squares, with { $walls ->
    [one] one edge of wall
   *[other] { $walls } edges of wall
}, { $doors ->
    [one] one door
   *[other] { $doors } doors
} and { $terrain ->
    [one] one square of terrain
   *[other] { $terrain } squares of terrain
}.
uvtt-not-json = It is not a Universal VTT file, since it is not JSON: { $cause }.
uvtt-not-a-map = It is not a Universal VTT map: { $cause }.
uvtt-cut-short = The file is cut short. Export or download it again.
uvtt-too-many = It holds more values than any map needs: the limit is about { $most } points.
uvtt-too-long = Its lines are longer than any map needs: the limit is { $most } squares in all.
uvtt-empty = The file is empty.
uvtt-size = The map is { $width } by { $height } squares. Each side must be from 1 to { $most }.
uvtt-walls-clipped = { $count ->
    [one] One piece of wall lay partly or wholly off the map, and was clipped.
   *[other] { $count } pieces of wall lay partly or wholly off the map, and were clipped.
}
uvtt-walls-snapped = { $count ->
    [one] One piece of wall was off the grid lines, and was snapped to them.
   *[other] { $count } pieces of wall were off the grid lines, and were snapped to them.
}
uvtt-walls-empty = { $count ->
    [one] One piece of wall had no length, and was dropped.
   *[other] { $count } pieces of wall had no length, and were dropped.
}
uvtt-doors-clipped = { $count ->
    [one] One door lay off the map, and was dropped.
   *[other] { $count } doors lay off the map, and were dropped.
}
uvtt-doors-snapped = { $count ->
    [one] One door was snapped to the grid, at { $squares }.
   *[other] { $count } doors were snapped to the grid, at { $squares }.
}
uvtt-doors-dropped = { $count ->
    [one] One door or window had no edge of its own to stand on, and was dropped, at { $squares }.
   *[other] { $count } doors or windows had no edge of their own to stand on, and were dropped, at { $squares }.
}
uvtt-doors-open = { $count ->
    [one] One door is held open and may be meant as a window, at { $squares }.
   *[other] { $count } doors are held open and may be meant as windows, at { $squares }.
}
uvtt-objects-ignored = { $count ->
    [one] The outline of one object was left out.
   *[other] The outlines of { $count } objects were left out.
}
uvtt-lights-dropped = { $count ->
    [one] One light was dropped.
   *[other] { $count } lights were dropped.
}
uvtt-no-inside = The walls enclose nothing, so no ground was made solid.
uvtt-original-stale = The file has been changed since Coverline exported it, so only its walls and doors were read.
uvtt-picture-none = The file has no picture.
uvtt-picture-dropped = The picture was left out. { $cause }
uvtt-picture-elsewhere = The file only names it, as "{ $path }", and no picture of that name lies beside the file.

## Exporting

export-done = Saved { $file }.
export-ending-unknown = The name must end in .pdf, .png, .svg or .dd2vtt.
export-no-picture = The picture is left out. { $cause }
export-too-large = The image would be { $width } by { $height } pixels, which is over the limit of { $most } megapixels. Choose fewer pixels to a square.
export-too-heavy = The file would be over { $most } MB, and could not be opened again. Choose fewer pixels to a square.
export-empty = There is nothing to draw.
export-failed = The map could not be drawn: { $cause }.

## Printed sheets

sheet-untitled = Untitled map
sheet-plan = { $count ->
    [one] Assembly plan: { $width } by { $height } squares on one sheet
   *[other] Assembly plan: { $width } by { $height } squares on { $count } sheets
}
sheet-step-print = 1. Print at 100% or "actual size", and measure the bar at the foot of a sheet.
sheet-step-cut = 2. Cut off each sheet's top and left margins, along the dashed lines between the marks.
sheet-step-glue = 3. In order of number, glue each cut edge onto its neighbour, so that it just hides the dashed line there.
sheet-label = { $name }: sheet { $number } of { $count }, squares { $squares }
sheet-test-bar = 1 inch = 25.4 mm
