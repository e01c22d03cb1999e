## The lobby

scores-start = Tylko punktacja
scores-start-tip = Gra bez pozycji: rundy, aktywacje, punkty życia i wynik.
scores-earlier = { $offer } (tylko punktacja)

## The round

scores-hint = Kliknij działającą postać, a potem obrażenia przy jej celu.
scores-initiative = Inicjatywa. Kliknij pierwszą postać.
    .finger = Inicjatywa. Aktywuj pierwszą postać.
scores-roll = Rzuć za obie strony
scores-rolled = { $rebel } do { $imperial }: wybiera { $side }.
scores-activation = { $side }: aktywacja { $number } z { $count }
scores-end-phase = Zakończ fazę
scores-round-over = Wszystkie postacie już działały.
scores-next-round = Następna runda
scores-last-round = Czas minął: to ostatnia runda.
scores-centre = Kto zajmuje centrum?
scores-centre-neither = Nikt
scores-centre-only = Tylko { $side }
scores-centre-both = Obie strony
scores-centre-too-cheap = Strona nie ma już postaci o koszcie wystarczającym do zajęcia centrum.

## The squads

scores-damage = { $amount } obrażeń dla postaci { $name }
scores-spend = { $name } wydaje punkt Mocy
scores-more = Więcej: { $name }
scores-activated = Aktywowana, np. przez atak łączony
scores-score = Wynik
scores-add = Dodaj postać
