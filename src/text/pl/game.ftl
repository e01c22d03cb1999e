## Saved games

game-not-a-game = To nie jest gra zapisana w Coverline.
game-syntax = Zapisana gra jest uszkodzona w kolumnie { $column }: { $cause }.
game-setup-broken = Nie można użyć ustawień tej gry. { $cause }
game-map-broken = Mapa tej gry jest niepoprawna. { $cause }
game-squad-empty = Oddział strony { $side } nie ma postaci.
game-step-count = Plik jest niepełny lub uszkodzony. Oczekiwana liczba kroków: { $stated }. Znaleziono: { $found }.
game-dangling = „{ $given }” nie jest postacią, drzwiami ani polem w tej grze.
replay-figure = { $name } na { $at }: punkty życia { $hit_points }, Moc { $force }
replay-defeated = { $name }: poza grą
replay-score = { $side }: wynik { $score }

## An attack's numbers

stat-attack = Atak
stat-defense = Obrona
stat-damage = Obrażenia
source-card = z karty
source-cover = osłona
source-combined = atak łączony: { $name }
source-commander = dowódca { $name }
source-unconfirmed = { $ability } (sprawdź na karcie)
source-by-hand = ręcznie

## The end

outcome-last-standing = Zwycięża strona { $side }: wszyscy wrogowie są pokonani.
outcome-points = Zwycięża strona { $side }, na punkty.
outcome-draw = Remis: ostatnie postacie padły jednocześnie.

## The log

log-override = Korekta: { $what }
log-reminder = { $name }, do rozegrania ręcznie: { $abilities }.
log-reinforced = Posiłki dla strony { $side }: { $name }.
log-placed = { $name } staje na { $at }.
log-round = Runda { $round }.
log-initiative = Inicjatywa strony { $side }: { $die }.
log-tied = Remis: obie strony rzucają ponownie.
log-phase = Faza strony { $side }.
log-turn = { $name } rozgrywa turę.
log-turn-ended = Tura się kończy.
log-activated = { $name } liczy się jako postać aktywowana.
log-readied = { $name } liczy się jako postać jeszcze nieaktywowana.
log-moved = { $name } rusza się na { $to }, kosztem { $cost }.
log-rooted = { $name } zostaje w tej turze na miejscu.
log-hastened = { $count ->
    [one] { $name } może ruszyć się o jedno pole dalej.
    [few] { $name } może ruszyć się o { $count } pola dalej.
   *[other] { $name } może ruszyć się o { $count } pól dalej.
}
log-used = { $name } stosuje { $ability }.
log-attacks = { $name } atakuje postać { $target }.
log-opportunity = { $name } wykonuje atak okazyjny na postać { $target }.
log-targets = { $name } używa { $ability } przeciw postaci { $target }.
log-fire-drawn = { $name } ściąga ogień na siebie.
log-combined = { $name } dołącza do ataku łączonego.
log-adjusted = Ten atak ma { $attack } do Ataku, { $defense } do Obrony i { $damage } do Obrażeń.
log-natural-20 = Naturalne 20: trafienie.
log-natural-1 = Naturalne 1: pudło.
log-hit = Rzut { $die } daje { $total } przeciw Obronie { $defense }: trafienie.
log-miss = Rzut { $die } daje { $total } przeciw Obronie { $defense }: pudło.
log-modified = { $roll } Modyfikatory: { $modifiers }.
log-modifier = { $stat } { $amount } ({ $source })
log-saved = { $name } zdaje rzut obronny na { $ability }, z wynikiem { $die }.
log-not-saved = { $name } nie zdaje rzutu obronnego na { $ability }, z wynikiem { $die }.
log-guarded = { $name } przyjmuje obrażenia za postać { $ward }.
log-reduced = { $name } otrzymuje o { $amount } mniej obrażeń.
log-damaged = { $name } traci { $amount } pkt życia (zostaje { $left }).
log-hit-points = { $count ->
    [one] { $name } ma teraz 1 punkt życia.
    [few] { $name } ma teraz { $count } punkty życia.
   *[other] { $name } ma teraz { $count } punktów życia.
}
log-defeated = { $name } pada.
log-force-spent = { $count ->
    [one] { $name } wydaje punkt Mocy. Zostaje { $left }.
    [few] { $name } wydaje { $count } punkty Mocy. Zostaje { $left }.
   *[other] { $name } wydaje { $count } punktów Mocy. Zostaje { $left }.
}
log-force-borrowed = { $count ->
    [one] { $name } wydaje punkt Mocy postaci { $owner }, której zostaje { $left }.
    [few] { $name } wydaje { $count } punkty Mocy postaci { $owner }, której zostaje { $left }.
   *[other] { $name } wydaje { $count } punktów Mocy postaci { $owner }, której zostaje { $left }.
}
log-force = { $count ->
    [one] { $name } ma teraz 1 punkt Mocy.
    [few] { $name } ma teraz { $count } punkty Mocy.
   *[other] { $name } ma teraz { $count } punktów Mocy.
}
log-spend-gained = { $name } może w każdej turze wydać punkty Mocy o raz więcej.
log-door-opens = Drzwi { $place } otwierają się.
log-door-shuts = Drzwi { $place } zamykają się.
log-door-fixed-open = Drzwi { $place } pozostają odtąd otwarte.
log-door-fixed-shut = Drzwi { $place } pozostają odtąd zamknięte.
log-door-freed = Drzwi { $place } znów działają według zasad.
log-door-held-open = { $name } trzyma otwarte drzwi { $place }.
log-door-held-shut = { $name } trzyma zamknięte drzwi { $place }.
log-door-released = { $name } nie trzyma już drzwi.
log-centre = { $count ->
    [one] Jeden punkt za centrum dla strony { $side }.
    [few] { $count } punkty za centrum dla strony { $side }.
   *[other] { $count } punktów za centrum dla strony { $side }.
}
log-resumed = Gra toczy się dalej.

## Questions

prompt-deploy = Rozstaw oba oddziały.
prompt-initiative = Rzut na inicjatywę: { $side }.
prompt-attack = { $name } atakuje postać { $target }.
prompt-save = { $name }: rzut obronny { $needed } na { $ability }.
prompt-starter = Inicjatywę ma strona { $side }. Kto zaczyna?
prompt-activate = { $count ->
    [one] { $side }: aktywuj jedną postać.
    [few] { $side }: aktywuj { $count } postacie.
   *[other] { $side }: aktywuj { $count } postaci.
}
prompt-act = { $name } rozgrywa turę.
prompt-hold-door = { $name } może przytrzymać drzwi.
prompt-extra-move = { $count ->
    [one] { $name } może ruszyć się jeszcze o jedno pole.
    [few] { $name } może ruszyć się jeszcze o { $count } pola.
   *[other] { $name } może ruszyć się jeszcze o { $count } pól.
}
prompt-continue = Można grać dalej.
prompt-free-attack = { $name } może zaatakować dzięki { $ability }.
prompt-opportunity = { $name } może wykonać atak okazyjny.
prompt-reroll-attack = { $name } pudłuje. Przerzucić?
prompt-reroll-save = { $name } nie zdaje rzutu obronnego. Przerzucić?
prompt-block = { $name } otrzymuje trafienie za { $amount }. Użyć { $ability }?
prompt-bodyguard = { $name } otrzymuje trafienie za { $amount }. Czy przyjmuje je ochroniarz?
prompt-draw-fire = Celem jest { $name }. Czy sojusznik ściąga ogień na siebie?
prompt-arc = Wybierz, kto obok postaci { $name } też zostaje trafiony.
prompt-order = Wybierz wroga, który zostanie zaatakowany jako następny.

## Answers

option-start = Zaczyna: { $side }
option-activate = Aktywuj: { $name }
option-attack = Atakuj: { $name }
option-reroll = Przerzuć (1 pkt Mocy)
option-pick = Wybierz: { $name }
option-force-move = Ruch +{ $count } (1 pkt Mocy)
option-use = { $cost ->
    [0] { $ability }
   *[other] { $ability } ({ $cost } pkt Mocy)
}
option-use-on = { $power }: { $name }
option-use-door = { $power }: drzwi { $place }
option-combine = Atak łączony: { $name }
option-keep-move = Zrezygnuj z premii i zachowaj ruch
option-stand-still = Weź premię i nie ruszaj się
option-hold-open = Trzymaj otwarte: { $place }
option-hold-shut = Trzymaj zamknięte: { $place }
option-check-doors = Najpierw sprawdź drzwi
option-ready = Zacznij pierwszą rundę
option-end-turn = Koniec tury
option-keep-roll = Zostaw wynik
option-decline = Nie
option-in-order = W tej kolejności
option-continue = Dalej

## Refusals

refuse-because = { $what } { $rule }
refuse-not-now = Teraz nie można tego zrobić. { $prompt }
refuse-unknown = W tej grze nie ma takiej postaci, drzwi ani pola.
refuse-over = Gra się skończyła.
refuse-die = Kość k20 pokazuje liczbę od 1 do 20.
refuse-no-room = Na mapie nie ma miejsca dla postaci { $name }.
refuse-zone = Postać zaczyna w strefie swojej strony.
refuse-reinforcement = Tej postaci nie można dodać albo kosztuje za dużo. Pozostałe punkty: { $points }.
refuse-phase = { $count ->
    [one] Ta faza należy do strony { $side }, której została jedna aktywacja.
    [few] Ta faza należy do strony { $side }, której zostały { $count } aktywacje.
   *[other] Ta faza należy do strony { $side }, której zostało { $count } aktywacji.
}
refuse-activated = Postać { $name } była już aktywowana: każda działa raz na rundę.
refuse-defeated = Postać { $name } jest pokonana.
refuse-mercenary = { $name } ma Mercenary i dozwolony cel z miejsca, w którym zaczyna turę, więc nie może się ruszyć.
refuse-rooted = Postać { $name } zrezygnowała z ruchu dla premii lub dodatkowego ataku.
refuse-heavy = Postać z Heavy Weapon nie może w jednej turze ruszyć się i zaatakować.
refuse-split-move = Postać rusza się przed atakiem albo po nim. Jedno i drugie wymaga Mobile Attack.
refuse-acted = Postać { $name } już w tej turze atakowała albo zrobiła coś zamiast ataku.
refuse-moved-too-far = Dotychczasowy ruch: { $moved }. Postać, która rusza się o więcej niż { $most }, traci atak.
refuse-no-attacks = { $name } nie ma już w tej turze ataku na ten cel.
refuse-extra-attack-moved = Dodatkowe ataki ma postać, która się nie rusza. Przy Greater Mobile Attack wszystkie wykonuje się z jednego pola.
refuse-no-turn = Żadna postać nie może teraz działać.
refuse-already-there = Postać już tam stoi.
refuse-too-far = Ten ruch kosztuje { $cost }, a postaci zostaje w tej turze { $left }.
refuse-strafe-back = Postać, która atakuje w ruchu, nie może od razu wrócić na pole, z którego zeszła.
refuse-savage = Postać z Savage musi skończyć ruch, sąsiadując z wrogiem, jeśli może.
refuse-not-enemy = Celem musi być wróg.
refuse-not-adjacent = { $name } nie sąsiaduje.
refuse-range = { $name } jest dalej niż { $range }.
refuse-after-roll = To trzeba ustalić przed pierwszym rzutem.
refuse-combine-turn = Atak łączony jest możliwy tylko we własnej turze atakującego.
refuse-combine-ally = Do ataku łączonego mogą dołączyć tylko sojusznicy atakującego.
refuse-combine-melee = Postacie z Melee Attack lub Obrażeniami 0 nie biorą udziału w ataku łączonym.
refuse-combine-sight = { $name } musi widzieć cel, aby dołączyć do ataku łączonego.
refuse-combine-mounted = Do ataku Mounted Weapon może dołączyć tylko inna Mounted Weapon lub sąsiadujący Gunner.
refuse-nothing-to-keep = Ten atak nie ma premii, która kosztowałaby postać jej ruch.
refuse-force-short = { $points ->
    [one] { $name } nie ma punktu Mocy.
    [few] { $name } nie ma { $points } punktów Mocy.
   *[other] { $name } nie ma { $points } punktów Mocy.
}
refuse-force-spent = { $name } nie może już w tej turze wydać punktów Mocy.
refuse-no-power = { $name } nie ma { $ability } do użycia.
refuse-in-effect = { $ability } już działa.
refuse-power-moment = To nie jest chwila na { $ability }. Przycisk pojawi się, gdy będzie można tego użyć.
refuse-power-target = { $ability } nie ma takiego celu.
refuse-pick = Postaci { $name } nie ma wśród możliwych wyborów.
refuse-gimmick = Door Gimmick tylko otwiera drzwi. Trzymanie ich zamkniętych wymaga Override.
refuse-door-unseen = Postać może trzymać tylko drzwi, które widzi.
refuse-door-fixed = Te drzwi są ustawione na stałe.
refuse-door-straddled = Drzwi nie mogą zamknąć się przez postać.
refuse-not-at-door = { $name } nie stoi przy tych drzwiach.
refuse-no-attack = Żaden atak nie czeka na rzut.
refuse-mid-turn = Turę można przyznać tylko wtedy, gdy ma być aktywowana następna postać.

## Effects in play

origin-commander = efekt dowódcy { $name }
origin-opportunity = atak okazyjny
origin-force = punkt Mocy
log-gained = { $name }, { $lasts }: { $effect }
log-card-changed = Karta postaci { $name } zostaje poprawiona.
log-side-changed = { $name } przechodzi na stronę { $side }.
log-carried = { $name } zabiera ze sobą postać { $passenger }.
log-rerolled = { $name } musi rzucić ponownie.
log-cancelled = To, co robi { $name }, zostaje anulowane.
log-halted = Efekty bez końca wyzwalały się nawzajem, więc resztę pominięto. Sprawdź własne efekty.
prompt-keep-die = { $side }: która kość inicjatywy się liczy?
prompt-reserves = Strona { $side } może dodać postacie dzięki { $ability }.
prompt-swap = Z kim { $name } zamienia się miejscami?
prompt-put = Wybierz pole, na które trafia { $name }.
prompt-use = { $name } może zastosować { $ability }.
prompt-use-on = { $name }: wybierz postać, na której stosuje { $ability }.
prompt-use-against = { $name } może użyć { $ability } przeciw postaci { $other }.
option-keep-die = Zostaw { $die }
option-end-phase = Zakończ fazę
option-stay = Zostań w miejscu
refuse-not-there = Postaci nie można tam postawić. Możliwe pola są zaznaczone.
refuse-other-base = Rozmiar postaci nie może zmienić się w trakcie gry.
refuse-immobile = { $name } nie może się ruszyć.
refuse-cannot-attack = { $name } nie może teraz atakować.
refuse-shielded = Postać { $name } chroni przed tym { $ability }.
refuse-forbidden = { $name } nie może tego zrobić; przyczyna: { $ability }.
refuse-whole-turn = { $ability } zajmuje całą turę, więc postać nie może się wcześniej ruszyć.
refuse-unsuited = { $ability } nie działa na postać { $name }. Cel musi być: { $filter }.
origin-own-command = swój efekt dowódcy
