## Controls that only a small screen has

pick-none = Wissen
erase-instead = Gummen
paste-here = Plakken
builder-cards = Statkaarten
builder-squad = Team: { $points }/{ $size }
builder-more = Meer…
squads-all = ← Alle teams
play-rolls-unasked = Gooi initiatief en reddingsworpen voor mij
scores-pick = Tik op een karakter om het te activeren of schade te geven.
scores-activate = Activeer { $name }
