## Controls that only a small screen has

pick-none = Clear
erase-instead = Erase
paste-here = Paste
builder-cards = Cards
builder-squad = Squad: { $points }/{ $size }
builder-more = More…
squads-all = ← All squads
play-rolls-unasked = Roll initiative and saves for me
scores-pick = Tap a figure, to activate it or to give it damage.
scores-activate = Activate { $name }
