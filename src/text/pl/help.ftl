## The rules in brief

help-heading = Zasady w skrócie
help-close = ← Wróć
help-hint = Wskaż dowolne pole, aby wypróbować na nim zasadę.
    .finger = Stuknij dowolne pole, aby wypróbować na nim zasadę.
help-version = Coverline { $version }, nieoficjalne narzędzie fanowskie.
topic-sight = Linia wzroku
topic-sight-text = Dwie postacie widzą się, jeśli jakaś prosta linia z dowolnego punktu pól jednej do dowolnego punktu pól drugiej nie dotyka ściany. Muśnięcie rogu to dotknięcie. Postacie, zagłębienia i niskie obiekty nigdy nie zasłaniają.
topic-cover = Osłona
topic-cover-text = Atakujący wybiera jeden ze swoich rogów. Jeśli jakaś linia stamtąd do celu przechodzi przez ścianę, pole innej postaci lub niskie obiekty, cel ma osłonę: +4 do Obrony. Niskie obiekty na polach atakującego i obok nich się nie liczą.
topic-targets = Dozwolone cele
topic-targets-text = Widoczny wróg jest dozwolonym celem, jeśli nie ma osłony albo jest najbliższym wrogiem. Odległość liczy się w prostych krokach wokół ścian, więc skos to 2.
topic-doors = Drzwi
topic-doors-text = Zamknięte drzwi są ścianą. Na końcu każdej tury drzwi otwierają się, jeśli stoi przy nich postać dowolnej strony, a w przeciwnym razie się zamykają. Nie da się więc w jednej turze podejść do drzwi i przez nie strzelić.
topic-adjacent = Sąsiadowanie
topic-adjacent-text = Postacie sąsiadują, jeśli ich pola stykają się bokiem lub rogiem i widzą się nawzajem. Sąsiadujący cel nie ma osłony, a dopóki jakiś wróg sąsiaduje, wolno atakować tylko sąsiadujących.
topic-steps = Ruch
topic-steps-text = Rusz się do 6 pól i zaatakuj albo rusz się do 12. Krok prosto kosztuje 1, a po skosie 2; na niskie obiekty lub trudny teren dwa razy tyle. Po skosie nie wolno minąć rogu ściany, chyba że jest ścięty.
topic-opportunity = Atak okazyjny
topic-opportunity-text = Gdy postać ma zejść z pola sąsiadującego z wrogiem, ten wróg może ją zaatakować, raz na turę. Postać z Flight nie prowokuje takiego ataku.
topic-squeezing = Duże postacie
topic-squeezing-text = Duża lub ogromna postać może bez dodatkowego kosztu przecisnąć się przez lukę o jedno pole węższą od swojej podstawki. Zatrzymuje się tylko tam, gdzie mieści się cała.
topic-abilities = Zdolności
topic-abilities-text = Z osłoną i dalej niż 6 pól postać ze Stealth nigdy nie jest najbliższa; postać z Cloaked i osłoną w ogóle nie jest celem. Accurate Shot nie musi wybierać najbliższego. Sniper pomija postacie jako osłonę. Melee Attack sięga tylko sąsiadujących wrogów.

## Shortcuts

help-shortcuts = Skróty
keys-cursor = Wskaż pole i kliknij je
keys-escape = Krok wstecz i powrót z panelu na planszę
keys-overlay = Następna nakładka
keys-tools = Strzał, ruch
keys-drop = Stawiaj Rebelię, stawiaj Imperium
keys-editor = Edytor: trzy ustawienia narzędzia, symetria
keys-selection = Zaznaczenie: obróć, odbij w poziomie, odbij w pionie
keys-game-tools = Gra: graj, mierz, korekta, dziennik
keys-game = Gra: koniec tury, rzuć, tak, nie
keys-mouse = Kółko lub gest szczypania zmienia powiększenie. Aby przesunąć widok, przeciągaj środkowym przyciskiem lub ze spacją. Narzędzia edytora pokazują swoje klawisze.
