## The command export

help-handout = For a PDF: the whole map shrunk to one sheet, with coordinates, title, author and legend
help-coordinates = Name the columns and rows in the margin
help-title = Write the map's name under it
help-author = Write the map's author under it
help-legend = Explain the map's walls, doors and terrain under it
help-bleed = Go on beyond the edge, for a print shop to cut off: by 3 mm, or as given up to 10
export-handout-needs-sheet = A handout is a PDF on one sheet. End the name in .pdf, and choose --paper a4, a3 or letter.
export-margin-impossible = The image in Universal VTT is exactly the map, so it can have no coordinates, title, author, legend or bleed.
export-no-author = The map names no author, so none is printed.
export-letters-lacking = The font lacks these letters, which print as boxes: { $letters }

## The export dialog

export-a3 = A3
export-handout = Handout: all on one sheet
export-handout-scale = One sheet, at about { $millimetres } mm to a square.
export-margin = In the margin
export-coordinates = Coordinates
export-title = Title
export-author = Author
export-legend = Legend
export-bleed = Bleed, for a print shop
export-bleed-amount = Bleed in millimetres
export-preview = Preview of the export

## On the print

sheet-author = Map by { $author }
sheet-door-held-open = Door, held open
sheet-door-held-shut = Door, held shut
sheet-label-no-squares = { $name }: sheet { $number } of { $count }
