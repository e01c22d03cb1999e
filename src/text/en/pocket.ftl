## Small screens

menu-all = Menu
menu-close = Close the menu
sheet-raise = Pull the panel up
sheet-lower = Push the panel down

## The browser

browser-photograph = Trace with the camera…
browser-storage-refused = This browser lets Coverline store nothing, so your work ends with this tab. Allow site data, or leave private mode.
browser-storage-passing = This browser may clear what Coverline has stored when it needs room. Add Coverline to the home screen, and make a backup from the menu now and then.
browser-left-out = This takes too long in a browser. The desktop program can do it.
browser-too-large = On a map of more than { $most } squares this takes too long in a browser. The desktop program can do it.
browser-game-under-way = A game is under way. To go on with it, choose { mode-game }.
browser-saved = Saved in your library, under Maps.
task-failed = { $cause }
