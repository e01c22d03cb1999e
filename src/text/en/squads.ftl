## The squad library

squads-heading = Squad library
title-squads = Your squads
squads-choose = Choose a squad
squads-choose-for = Choose the { $side } squad: { $name }
squads-choose-one = Click a squad to seat, edit, copy, print or delete it.
squads-unnamed = Unnamed squad
squads-new = New squad
squads-seat = Seat as { $side }
squads-edit = Edit…
squads-make-copy = Make a copy
squads-delete = Delete
squads-deleted = "{ $name }" was deleted. Undo brings it back.
squads-list-copied = The list is on the clipboard.
squads-list-total = ({ $points } pts)
squads-print = Print…
squads-print-heading = Save the squad as a page to print
squads-imported = Squads added to the library: { $count }.
squads-too-many = The squad library holds at most { $most } squads.

## Filters

search-faction = Filter by faction
search-any-faction = Any faction
search-least-cost = Lowest cost
search-most-cost = Highest cost
search-order = Order of the list
search-by-name = By name
search-cheapest = Cheapest first
search-costliest = Costliest first
search-by-faction = By faction
search-nothing = No squad passes these filters.
