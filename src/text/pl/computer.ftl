## The computer player

computer-quick = Szybki
computer-strong = Silny
computer-left-alone = Komputer pomija to, co rozgrywa się ręcznie: { $abilities }.

## A hint

hint-line = { $what }. { $why }
hint-warned = { $hint } { $warning }
hint-move = Idź na { $at }
hint-place = Postaw na { $at }: { $name }
hint-add = Dodaj: { $name }
hint-ready = Zakończ rozstawianie
hint-roll = Rzuć kością. Nie warto niczego dodawać przed rzutem.

## Its reasons

why-best-target = To najlepszy cel: { $odds }% szans na trafienie, obrażenia { $damage }.
why-to-attack = Stamtąd można zaatakować cel: { $name }.
why-to-use = Stamtąd można użyć zdolności { $ability }.
why-better-odds = Szansa trafienia rośnie do { $odds }%, a to jest warte tury tej postaci.
why-closes-in = Stamtąd jest bliżej do walki.
why-makes-for-centre = Stamtąd jest bliżej do centrum, które daje punkty.
why-holds-centre = Tam postać zajmuje centrum, które daje punkty.
why-command-range = Dowódca i podwładni będą wtedy w zasięgu.
why-safer = Wróg będzie miał wtedy gorsze ataki.
why-opens-the-way = To otwiera drogę do wroga.
why-good-start = To najlepsze wolne miejsce pod względem odległości i ukrycia.
why-strikes-first = Cel jest w zasięgu, więc warto uderzyć od razu.
why-in-danger = Postać jest zagrożona i powinna działać, póki może.
why-waits = Nie ma pośpiechu: niech wróg pierwszy odkryje zamiary.
why-worth-the-force = Moc da teraz więcej niż później.
why-saves-force = Moc bardziej przyda się później.
why-best-on-offer = To daje najwięcej z dostępnych możliwości.
why-nothing-better = Nic innego nie przyniesie korzyści.
why-plays-out-best = Po rozegraniu kilku tur naprzód to wypada najlepiej.
