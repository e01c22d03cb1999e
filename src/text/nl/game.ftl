## Saved games

game-not-a-game = Het is geen opgeslagen spel van Coverline.
game-syntax = Het opgeslagen spel is beschadigd in kolom { $column }: { $cause }.
game-setup-broken = De opzet van het spel is niet bruikbaar. { $cause }
game-map-broken = De kaart van het spel is niet geldig. { $cause }
game-squad-empty = Het team { $side } heeft geen karakters.
game-step-count = Het bestand is onvolledig of beschadigd. Verwachte stappen: { $stated }. Gevonden stappen: { $found }.
game-dangling = "{ $given }" is geen karakter, deur of vak van dit spel.
replay-figure = { $name } op { $at }: levenspunten { $hit_points }, Force { $force }
replay-defeated = { $name }: verslagen
replay-score = { $side }: stand { $score }

## An attack's numbers

stat-attack = Aanval
stat-defense = Verdediging
stat-damage = Schade
source-card = op de statkaart
source-cover = dekking
source-combined = gecombineerd schieten van { $name }
source-commander = commandant { $name }
source-unconfirmed = { $ability } (controleer je statkaart)
source-by-hand = met de hand

## The end

outcome-last-standing = Overwinning voor { $side }: elke vijand is verslagen.
outcome-points = Overwinning voor { $side }, op punten.
outcome-draw = Gelijkspel: de laatste karakters vielen tegelijk.

## The log

log-override = Ingreep: { $what }
log-reminder = Met de hand voor { $name }: { $abilities }.
log-reinforced = Versterking voor { $side }: { $name }.
log-placed = { $name } wordt op { $at } gezet.
log-round = Ronde { $round }.
log-initiative = Initiatief voor { $side }: { $die }.
log-tied = Gelijk: beide gooien opnieuw.
log-phase = Fase van { $side }.
log-turn = { $name } is aan de beurt.
log-turn-ended = De beurt eindigt.
log-activated = { $name } telt als geactiveerd.
log-readied = { $name } telt als nog niet geactiveerd.
log-moved = { $name } gaat naar { $to }; dat kost { $cost }.
log-rooted = { $name } blijft deze beurt staan.
log-hastened = { $count ->
    [one] { $name } mag één vak verder.
   *[other] { $name } mag { $count } vakken verder.
}
log-used = { $name } gebruikt { $ability }.
log-attacks = { $name } valt { $target } aan.
log-opportunity = { $name } doet een gelegenheidsaanval op { $target }.
log-targets = { $name } richt { $ability } op { $target }.
log-fire-drawn = { $name } trekt het vuur naar zich toe.
log-combined = { $name } schiet gecombineerd mee.
log-adjusted = Deze aanval heeft { $attack } Aanval, { $defense } Verdediging en { $damage } Schade.
log-natural-20 = Een natuurlijke 20: raak.
log-natural-1 = Een natuurlijke 1: mis.
log-hit = Een worp van { $die } geeft { $total } tegen Verdediging { $defense }: raak.
log-miss = Een worp van { $die } geeft { $total } tegen Verdediging { $defense }: mis.
log-modified = { $roll } Met { $modifiers }.
log-modifier = { $amount } { $stat } ({ $source })
log-saved = { $name } haalt de reddingsworp voor { $ability } met { $die }.
log-not-saved = { $name } mist de reddingsworp voor { $ability } met { $die }.
log-guarded = { $name } vangt de schade op voor { $ward }.
log-reduced = { $name } krijgt { $amount } minder schade.
log-damaged = { $name } krijgt { $amount } schade (levenspunten: { $left }).
log-hit-points = { $count ->
    [one] { $name } heeft nu 1 levenspunt.
   *[other] { $name } heeft nu { $count } levenspunten.
}
log-defeated = { $name } is verslagen.
log-force-spent = { $count ->
    [one] { $name } besteedt een Force-punt en houdt er { $left } over.
   *[other] { $name } besteedt { $count } Force-punten en houdt er { $left } over.
}
log-force-borrowed = { $count ->
    [one] { $name } besteedt een Force-punt van { $owner }, die er { $left } overhoudt.
   *[other] { $name } besteedt { $count } Force-punten van { $owner }, die er { $left } overhoudt.
}
log-force = { $count ->
    [one] { $name } heeft nu 1 Force-punt.
   *[other] { $name } heeft nu { $count } Force-punten.
}
log-spend-gained = { $name } mag elke beurt één keer vaker Force-punten besteden.
log-door-opens = De deur { $place } gaat open.
log-door-shuts = De deur { $place } gaat dicht.
log-door-fixed-open = De deur { $place } blijft voortaan open.
log-door-fixed-shut = De deur { $place } blijft voortaan dicht.
log-door-freed = De deur { $place } volgt de regels weer.
log-door-held-open = { $name } houdt de deur { $place } open.
log-door-held-shut = { $name } houdt de deur { $place } dicht.
log-door-released = { $name } houdt geen deur meer vast.
log-centre = { $count ->
    [one] Eén punt voor { $side } voor het midden.
   *[other] { $count } punten voor { $side } voor het midden.
}
log-resumed = Het spel gaat verder.

## Questions

prompt-deploy = Stel beide teams op.
prompt-initiative = Gooi initiatief voor { $side }.
prompt-attack = { $name } valt { $target } aan.
prompt-save = { $name } moet een reddingsworp van { $needed } halen voor { $ability }.
prompt-starter = Het initiatief is voor { $side }. Wie begint?
prompt-activate = { $count ->
    [one] { $side }: activeer één karakter.
   *[other] { $side }: activeer { $count } karakters.
}
prompt-act = { $name } is aan de beurt.
prompt-hold-door = { $name } mag een deur vasthouden.
prompt-extra-move = { $count ->
    [one] { $name } mag nog één vak verder.
   *[other] { $name } mag nog { $count } vakken verder.
}
prompt-continue = Het spel kan verder.
prompt-free-attack = { $name } mag aanvallen met { $ability }.
prompt-opportunity = { $name } mag een gelegenheidsaanval doen.
prompt-reroll-attack = { $name } mist. Opnieuw gooien?
prompt-reroll-save = { $name } mist de reddingsworp. Opnieuw gooien?
prompt-block = { $name } wordt geraakt voor { $amount }. { $ability } gebruiken?
prompt-bodyguard = { $name } wordt geraakt voor { $amount }. Vangt een lijfwacht het op?
prompt-draw-fire = { $name } is het doelwit. Trekt een bondgenoot het vuur naar zich toe?
prompt-arc = Kies een karakter naast { $name } dat ook wordt getroffen.
prompt-order = Kies de vijand die nu wordt aangevallen.

## Answers

option-start = Eerst: { $side }
option-activate = Activeer { $name }
option-attack = Val { $name } aan
option-reroll = Opnieuw gooien (1 Force)
option-pick = Kies { $name }
option-force-move = +{ $count } vakken (1 Force)
option-use = { $cost ->
    [0] { $ability }
   *[other] { $ability } ({ $cost } Force)
}
option-use-on = { $power }: { $name }
option-use-door = { $power }: de deur { $place }
option-combine = Gecombineerd schieten: { $name }
option-keep-move = Geef de bonus op, en blijf beweeglijk
option-stand-still = Neem de bonus, en blijf staan
option-hold-open = Openhouden: { $place }
option-hold-shut = Dichthouden: { $place }
option-check-doors = Eerst de deuren nagaan
option-ready = Begin de eerste ronde
option-end-turn = Einde beurt
option-keep-roll = Houd de worp
option-decline = Nee
option-in-order = In deze volgorde
option-continue = Verder

## Refusals

refuse-because = { $what } { $rule }
refuse-not-now = Dat kan nu niet. { $prompt }
refuse-unknown = Zo'n karakter, deur of vak is er in dit spel niet.
refuse-over = Het spel is voorbij.
refuse-die = Een d20 toont een getal van 1 tot 20.
refuse-no-room = Op de kaart is geen plaats voor { $name }.
refuse-zone = Een karakter begint in de zone van zijn eigen partij.
refuse-reinforcement = Dat karakter mag niet worden toegevoegd, of het kost te veel. Punten over: { $points }.
refuse-phase = { $count ->
    [one] Deze fase is van { $side }, met nog één activering.
   *[other] Deze fase is van { $side }, met nog { $count } activeringen.
}
refuse-activated = { $name } is al geactiveerd: elk karakter komt één keer per ronde aan de beurt.
refuse-defeated = { $name } is verslagen.
refuse-mercenary = { $name } is een Mercenary met een geldig doelwit vanaf zijn beginvak, en mag dus niet bewegen.
refuse-rooted = { $name } heeft zijn verplaatsing opgegeven voor een bonus of een extra aanval.
refuse-heavy = Een karakter met Heavy Weapon kan in één beurt niet bewegen én aanvallen.
refuse-split-move = Een karakter beweegt vóór of na zijn aanval. Voor allebei is Mobile Attack nodig.
refuse-acted = { $name } heeft deze beurt al aangevallen, of in plaats daarvan iets gedaan.
refuse-moved-too-far = Het is { $moved } verplaatst. Een karakter dat meer dan { $most } beweegt, geeft zijn aanval op.
refuse-no-attacks = { $name } heeft deze beurt geen aanval meer voor dat doelwit.
refuse-extra-attack-moved = Extra aanvallen zijn voor een karakter dat niet beweegt. Met Greater Mobile Attack komen ze alle van één vak.
refuse-no-turn = Geen karakter kan op dit moment iets doen.
refuse-already-there = Het karakter staat daar al.
refuse-too-far = Die verplaatsing kost { $cost }, en het karakter heeft deze beurt nog { $left }.
refuse-strafe-back = Een karakter dat al bewegend aanvalt, mag niet meteen terug naar waar het net stond.
refuse-savage = Een Savage moet aangrenzend aan een vijand eindigen als dat kan.
refuse-not-enemy = Het doelwit moet een vijand zijn.
refuse-not-adjacent = { $name } is niet aangrenzend.
refuse-range = { $name } is niet binnen { $range }.
refuse-after-roll = Dat moet vóór de eerste worp vaststaan.
refuse-combine-turn = Gecombineerd schieten kan alleen in de eigen beurt van de aanvaller.
refuse-combine-ally = Alleen bondgenoten van de aanvaller kunnen gecombineerd schieten.
refuse-combine-melee = Karakters met Melee Attack of Schade 0 doen niet mee aan gecombineerd schieten.
refuse-combine-sight = { $name } moet het doelwit zien om gecombineerd te schieten.
refuse-combine-mounted = Alleen een Mounted Weapon of een aangrenzende Gunner kan gecombineerd schieten met een Mounted Weapon.
refuse-nothing-to-keep = Deze aanval heeft geen bonus die het karakter zijn verplaatsing kost.
refuse-force-short = { $points ->
    [one] { $name } heeft geen Force-punt.
   *[other] { $name } heeft geen { $points } Force-punten.
}
refuse-force-spent = { $name } kan deze beurt geen Force-punten meer besteden.
refuse-no-power = { $name } heeft geen { $ability } om te gebruiken.
refuse-in-effect = { $ability } werkt al.
refuse-power-moment = Dit is niet het moment voor { $ability }. Het wordt aangeboden zodra het kan.
refuse-power-target = { $ability } heeft niet zo'n doelwit.
refuse-pick = { $name } hoort niet bij de keuzes.
refuse-gimmick = Door Gimmick opent een deur alleen. Voor dichthouden is Override nodig.
refuse-door-unseen = Een karakter kan alleen een deur vasthouden die het ziet.
refuse-door-fixed = Die deur staat vast.
refuse-door-straddled = Een deur kan niet door een karakter heen sluiten.
refuse-not-at-door = { $name } staat niet bij die deur.
refuse-no-attack = Er wacht geen aanval op een worp.
refuse-mid-turn = Een beurt geven kan alleen als het volgende karakter moet worden geactiveerd.

## Effects in play

origin-commander = het commandeereffect van { $name }
origin-opportunity = een gelegenheidsaanval
origin-force = een Force-punt
log-gained = { $name } heeft { $lasts } dit: { $effect }
log-card-changed = De statkaart van { $name } is verbeterd.
log-side-changed = { $name } loopt over naar { $side }.
log-carried = { $name } neemt { $passenger } mee.
log-rerolled = { $name } moet opnieuw gooien.
log-cancelled = Wat { $name } deed, gaat niet door.
log-halted = Effecten bleven elkaar oproepen, dus de rest is vervallen. Controleer de zelfgemaakte.
prompt-keep-die = { $side }: welke initiatiefworp telt?
prompt-reserves = { $side } mag karakters toevoegen met { $ability }.
prompt-swap = Met wie ruilt { $name } van plaats?
prompt-put = Kies het vak waar { $name } terechtkomt.
prompt-use = { $name } mag { $ability } gebruiken.
prompt-use-on = { $name }: kies een karakter voor { $ability }.
prompt-use-against = { $name } mag { $ability } gebruiken tegen { $other }.
option-keep-die = Houd de { $die }
option-end-phase = Einde fase
option-stay = Blijf staan
refuse-not-there = Daar kan het karakter niet staan. De vakken waar het wel kan zijn gemarkeerd.
refuse-other-base = De maat van een karakter kan tijdens een spel niet veranderen.
refuse-immobile = { $name } kan niet bewegen.
refuse-cannot-attack = { $name } kan nu niet aanvallen.
refuse-shielded = { $name } is daartegen beschermd door { $ability }.
refuse-forbidden = { $name } kan dat niet, door { $ability }.
refuse-whole-turn = { $ability } kost een hele beurt, dus het karakter mag niet bewogen hebben.
refuse-unsuited = { $ability } werkt niet op { $name }. Het doelwit moet dit zijn: { $filter }.
origin-own-command = zijn commandeereffect
