## Practising against the computer

practice-against = Przeciw komputerowi
practice-person = Osoba
practice-deploy = Rozstaw swój oddział.
practice-plays = Gra komputer: { $side }.
practice-paused = Czeka, aż pozwolisz mu grać dalej.
practice-give-die = Rzuć za komputer i podaj wynik poniżej.
practice-hint = Podpowiedź
practice-take-hint = Zagraj tak
practice-next = Dalszy ruch
practice-pause = Wstrzymaj
practice-play-on = Graj dalej
practice-pace = Tempo
practice-slow = Wolno
practice-normal = Zwyczajnie
practice-fast = Szybko
practice-on-click = Czekaj na kliknięcie
    .finger = Czekaj na stuknięcie
practice-typed-dice = Wpisuj rzuty komputera
keys-practice = Przeciw komputerowi: podpowiedź i jej przyjęcie; pauza albo jego następny ruch
