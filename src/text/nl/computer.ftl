## The computer player

computer-quick = Snel
computer-strong = Sterk
computer-left-alone = De computer laat liggen wat met de hand wordt gespeeld: { $abilities }.

## A hint

hint-line = { $what }. { $why }
hint-warned = { $hint } { $warning }
hint-move = Ga naar { $at }
hint-place = Zet { $name } op { $at }
hint-add = Voeg { $name } toe
hint-ready = Rond het opstellen af
hint-roll = Gooi de dobbelsteen. Er valt vooraf niets toe te voegen.

## Its reasons

why-best-target = Dit is het beste doelwit: { $odds }% kans om te raken, voor { $damage } schade.
why-to-attack = Van daar kan de figuur { $name } aanvallen.
why-to-use = Van daar kan de figuur { $ability } gebruiken.
why-better-odds = De kans om te raken stijgt naar { $odds }%, en dat is de beurt van die figuur waard.
why-closes-in = Dat is dichter bij het gevecht.
why-makes-for-centre = Dat is dichter bij het midden, dat punten oplevert.
why-holds-centre = Daar bezet de figuur het midden, dat punten oplevert.
why-command-range = Zo blijven commandant en volgelingen binnen bereik.
why-safer = Zo houdt de vijand slechtere aanvallen over.
why-opens-the-way = Dat opent de weg naar de vijand.
why-good-start = Dit is de beste vrije plek, naar afstand en beschutting.
why-strikes-first = Er is een doelwit binnen bereik, dus sla als eerste toe.
why-in-danger = De figuur loopt gevaar en moet handelen nu het nog kan.
why-waits = Er is geen haast: laat de vijand eerst kiezen.
why-worth-the-force = De Force levert nu meer op dan later.
why-saves-force = De Force is later meer waard.
why-best-on-offer = Dit levert van alle keuzes het meest op.
why-nothing-better = Niets anders levert iets op.
why-plays-out-best = Een paar beurten vooruit gespeeld loopt dit het best af.
