## Controls that only a small screen has

pick-none = Wyczyść
erase-instead = Wymazuj
paste-here = Wklej
builder-cards = Karty
builder-squad = Oddział: { $points }/{ $size }
builder-more = Więcej…
squads-all = ← Wszystkie oddziały
play-rolls-unasked = Rzucaj za mnie na inicjatywę i obronę
scores-pick = Stuknij postać, aby ją aktywować lub zadać jej obrażenia.
scores-activate = Aktywuj: { $name }
