## Tools

tab-draw = Draw
tab-map = Map
tool-room = Room
tool-wall = Wall
tool-door = Door
tool-bevel = Bevel
tool-difficult = Difficult
tool-zone = Zone
tool-eraser = Eraser
tool-select = Select
hint-room = Drag a rectangle to wall it in. The right button erases.
    .finger = Drag a rectangle to wall it in.
hint-wall = Drag along the grid lines, or click an edge. The right button erases.
    .finger = Drag along the grid lines, or tap an edge.
hint-door-tool = Click an edge, or drag along several for one wide door.
    .finger = Tap an edge, or drag along several for one wide door.
hint-bevel = Click a corner to bevel it, or to make it square again.
    .finger = Tap a corner to bevel it, or to make it square again.
hint-paint = Click or drag over squares. The right button erases.
    .finger = Tap or drag over squares.
hint-eraser = Drag along a wall, or over squares and whatever lies between them.
hint-select = Drag a rectangle to select it. Drag the selection to move it.
hint-pan = Drag to move the view.
    .finger = Two fingers move and zoom the view.
brush-freehand = Brush
brush-rectangle = Rectangle
brush-fill = Fill
symmetry = Symmetry
symmetry-none = None
symmetry-left-right = Left and right
symmetry-top-bottom = Top and bottom
symmetry-both = Both ways
symmetry-half-turn = Half turn
edit-extent = { $width } × { $height }
edit-selected = { $width } × { $height } selected. Drag it to move it: what it covers comes back.
edit-length = { $length ->
    [one] 1 edge
   *[other] { $length } edges
}
edit-buried = { $count ->
    [one] The figure at { $squares } had no room left, and was taken off. Undo brings it back.
   *[other] The figures at { $squares } had no room left, and were taken off. Undo brings them back.
}

## What each thing does

legend-wall = Wall: blocks moves and sight, gives cover
legend-door = Door: a wall until a figure is at it
legend-low-objects = Low objects: double cost, give cover
legend-difficult = Difficult terrain: double cost
legend-pit = Pit: blocks moves, but not sight
legend-solid = Solid: walled all round
legend-bevel = Bevel: a diagonal step may pass the corner

## Selections

selection-cut = Cut
selection-copy = Copy
selection-paste = Paste
selection-delete = Delete
motion-turn = ⟳ Turn
motion-flip-left-right = ↔ Flip
motion-flip-top-bottom = ↕ Flip

## Zones

zones-new = Add a zone, then paint its squares
zone-rebel = Rebel setup
zone-imperial = Imperial setup
zone-either = Setup, either side
zone-centre = Centre
zone-label = Label
zone-name = Zone name
zone-kind = Kind
zone-delete = Delete
zone-size = { $count ->
    [one] 1 square
   *[other] { $count } squares
}

## The whole map

details-name = Map name
details-author = Author
details-notes = Notes
details-whole-map = The whole map
resize-heading = Size: { $width } × { $height }
resize-hint = Squares to add on each side. A negative number cuts them off.
resize-top = Top
resize-bottom = Bottom
resize-left = Left
resize-right = Right
resize-apply = Resize to { $width } × { $height }
resize-impossible = Each side must be from 1 to { $most } squares.
