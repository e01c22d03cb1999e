## Small screens

menu-all = Menu openen
menu-close = Menu sluiten
sheet-raise = Paneel omhoog trekken
sheet-lower = Paneel omlaag schuiven

## The browser

browser-photograph = Overtrekken met de camera…
browser-storage-refused = Deze browser laat Coverline niets bewaren, dus je werk verdwijnt met dit tabblad. Sta sitegegevens toe, of verlaat de privémodus.
browser-storage-passing = Deze browser kan wat Coverline bewaart wissen als hij ruimte nodig heeft. Zet Coverline op het beginscherm, en maak af en toe een reservekopie via het menu.
browser-left-out = Dit duurt te lang in een browser. Het desktopprogramma kan het wel.
browser-too-large = Op een kaart van meer dan { $most } vakken duurt dit te lang in een browser. Het desktopprogramma kan het wel.
browser-game-under-way = Er is een spel bezig. Kies { mode-game } om verder te gaan.
browser-saved = Opgeslagen in je bibliotheek, onder Kaarten.
task-failed = { $cause }
