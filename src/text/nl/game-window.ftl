## The lobby

play-new = Nieuw spel
play-on-map = Op { $map }. Meer vind je in het menu Kaarten.
play-keeps-its-map = Dit spel houdt zijn eigen kaart. Het volgende wordt op { $map } gespeeld.
play-edit = Wijzig
play-edit-squad = Het team { $side } wijzigen
play-terrain = Muren, deuren en terrein
play-short-phase = Eén activering in de eerste fase van een ronde
play-start = Begin het spel
play-earlier = Eerdere spellen
play-title = { $rebel } tegen { $imperial }
play-resume = { $round ->
    [0] Hervat { $title }, bij de opstelling
   *[other] Hervat { $title }, ronde { $round }
}
play-review = Bekijk { $title }
play-older = Oudere spellen
play-older-hint = De laatste { $most } worden bewaard, onvoltooide het langst. Sla een spel op om het voorgoed te houden.
play-undo-squad = Wijziging van het team ongedaan maken
play-redo-squad = Wijziging van het team opnieuw doen
play-list-unused = De lijst is nog niet gebruikt. Gebruik haar, of annuleer.
play-open-button = Een opgeslagen spel openen…

## Files

play-save = Het spel opslaan
play-leave = Spel verlaten
play-another = Zet een nieuw spel op
play-imported = { $count ->
    [0] Geen statkaart in de tabel is nieuw.
    [one] Er is één statkaart toegevoegd.
   *[other] Er zijn { $count } statkaarten toegevoegd.
}
play-repeated = { $count ->
    [one] Eén is een herhaling en is overgeslagen.
   *[other] { $count } zijn herhalingen en zijn overgeslagen.
}

## The squad builder

play-builder = Team samenstellen
play-done = Klaar
play-search = Zoeken
play-squad-name = Teamnaam
play-add = { $card } toevoegen
play-remove = Eén { $card } weghalen
play-edit-card = { $card } wijzigen
play-new-card = Nieuwe statkaart…
play-import = Importeren…
play-paste = Lijst plakken
play-paste-label = Eén statkaart per regel: 20 Trooper x4, Naam [15] of 2x Naam
play-use-list = Gebruik deze lijst
play-copy = Lijst kopiëren
play-clear = Team leegmaken

## Cards

play-card = Statkaart
play-card-facts = { $faction } · kost { $cost } · { $size }
play-card-reserves = Levenspunten { $hit_points } · Force { $force }
play-unit-reserves = Levenspunten { $hit_points } van { $most } · Force { $force }
play-card-numbers = Verdediging { $defense } · Aanval { $attack } · Schade { $damage }
play-by-hand = { $ability } (met de hand)
play-by-hand-legend = Gele kosten: iets erop wordt met de hand gespeeld.
play-led-by = Dankzij { $name }: { $effect }
play-card-name = Naam
play-card-faction = Factie
play-card-cost = Kosten
play-hit-points = Levenspunten
play-force = Force
play-card-abilities = Vaardigheden en krachten
play-card-abilities-hint = Typ een paar letters en eventueel een getal, en druk op Enter.
    .finger = Typ een paar letters en eventueel een getal, en tik op de vaardigheid.
play-remove-ability = { $ability } weghalen
play-card-person = Persoon
play-card-person-tip = Wie dit Unique karakter is. Laat het leeg als de naam dat al zegt.
play-save-card = Statkaart opslaan
play-card-unsaved = De statkaart is niet opgeslagen. Sla haar op, of kies Annuleren om de wijzigingen weg te gooien.
play-delete = Verwijderen…
play-delete-sure = Voorgoed verwijderen
play-commander = Commandeereffect toevoegen…

## The game's panel

play-tool-play = Spelen
play-tool-measure = Meten
play-tool-override = Ingrijpen
play-round = { $round ->
    [0] Opstelling
   *[other] Ronde { $round }
}
play-deploy-help = Sleep elk karakter naar waar het op tafel staat.
play-reinforce = Karakters die { $side } mag toevoegen. Punten over: { $points }
play-squares = Verplaatsen: { $left }.
play-squares-both = Verplaatsen: { $left }, of { $squares } en aanvallen.
play-squares-or-attack = Verplaatsen: { $left }, of van hier aanvallen.
play-via = Via…
play-via-tip = Klik op een vak waar de route over moet. Shift-klik doet hetzelfde.
play-via-clear = De tussenpunten wissen
play-use = { $power }…
play-needs = { $needed } nodig · { $odds }%
play-critical = Een kritieke treffer, vanaf { $die }, doet { $damage }.
play-no-critical = Een kritieke treffer doet dit doelwit niet meer schade.
play-face = { $die } gegooid
play-roll = Gooi voor mij
play-take-back = Aanval terugnemen
play-typed = { $die }, dan Enter
play-rolls-itself = Altijd
play-rolls-itself-tip = Gooit initiatief en reddingsworpen zonder te vragen. Een aanval wacht nog, zodat bondgenoten gecombineerd kunnen schieten.
play-proof = Gezichtslijn en dekking
play-measure-help = Klik op een karakter of een vak, en wijs dan een ander aan. In het spel verandert niets.
    .finger = Tik op een karakter of een vak, en dan op een ander. In het spel verandert niets.
play-log = Logboek
play-log-help = Klik op een regel om tot dat punt terug of vooruit te gaan.
    .finger = Tik op een regel om tot dat punt terug of vooruit te gaan.
play-score = { $side }: stand { $score } van { $goal }

## Overrides

play-bring-back = Het is verslagen. Klik op een vak om het terug te zetten.
    .finger = Het is verslagen. Tik op een vak om het terug te zetten.
play-activated = Geactiveerd
play-attack-by-hand = Aanval met de hand…
play-defeat = Verslaan
play-give-turn = Geef het de beurt
play-force-end = Beëindig de beurt toch
play-modifiers = Deze aanval, met de hand

## The status line

play-hint-lobby = De karakters kunnen worden verzet zodra het spel is begonnen.
    .finger = Zonder kaart, aan tafel:
play-hint-place = Sleep een karakter, of klik erop en dan op een vak.
    .finger = Sleep een karakter, of tik erop en dan op een vak.
play-hint-starter = Klik op het karakter dat begint.
    .finger = Tik op het karakter dat begint.
play-hint-activate = Klik op een omcirkeld karakter.
    .finger = Tik op een omcirkeld karakter.
play-hint-act = Klik op een vak, vijand of volgend karakter.
    .finger = Tik op een vak of vijand. Houd vast om eerst te kijken.
play-hint-move = Klik op een vak of het volgende karakter.
    .finger = Tik op een vak of het volgende karakter.
play-hint-hand-over = Klik om met dit karakter door te gaan.
    .finger = Tik om met dit karakter door te gaan.
play-end-turn-first = { $refusal } Beëindig eerst deze beurt (E) om dat karakter te activeren.
    .finger = { $refusal } Beëindig eerst deze beurt om dat karakter te activeren.
play-hint-roll = Klik op het getal, of typ het en Enter.
    .finger = Tik op het gegooide getal.
play-hint-target = Klik op het doelwit. Escape annuleert.
    .finger = Tik op het doelwit.
play-hint-waypoint = Klik op een vak waar de route over moet.
    .finger = Tik op een vak waar de route over moet.
play-hint-measure = Klik waar de meting begint, en wijs of klik dan het einde aan.
    .finger = Tik op het begin van de meting, en dan op het einde.
play-hint-react = Klik op een omcirkeld karakter, of druk N.
    .finger = Tik op een omcirkeld karakter, of weiger hieronder.
play-hint-order = Klik op de volgende vijand, of druk N.
    .finger = Tik op de volgende vijand, of houd deze volgorde.
play-hint-door = Klik op een deur of het volgende karakter.
    .finger = Tik op een deur of het volgende karakter.
play-hint-yes-or-no = Druk op Y (ja) of N (nee).
    .finger = Antwoord hieronder.
play-hint-card = Rechtsklik toont de statkaart van elk karakter.
    .finger = Tik in de lijst hieronder op een karakter voor zijn statkaart.
play-prospect = Klik om aan te vallen: { $needed } nodig ({ $odds }%) voor { $damage } schade.
    .finger = Til je vinger op om aan te vallen: { $needed } nodig ({ $odds }%) voor { $damage } schade.
play-prospect-costs-move = { $prospect } Het kost de verplaatsing.

## Abilities and effects

play-export = Statkaarten exporteren…
play-partly-by-hand = { $ability } (deels met de hand)
play-lacks-a-detail = Het gaat automatisch zodra een naam of getal van de gedrukte statkaart is ingevuld.
play-squad-needs = Bij { $name } ontbreekt een naam of getal van de statkaart. Bewerk het team om het in te vullen.
play-correct-card = Deze statkaart bekijken en verbeteren
play-hint-put = Klik op een van de gemarkeerde vakken.
    .finger = Tik op een van de gemarkeerde vakken.
form-needs = { $name }: wat staat er op de gedrukte statkaart bij { $ability }?
form-remember = Onthouden
form-by-hand = Met de hand spelen
form-its-number = Het getal
form-figures = Karakters met de naam
form-discount = Punten minder
form-joins = Mag bij de factie
form-admits = Of laat karakters toe met de naam
form-rolls = Bij een initiatiefworp van
form-roll = Een worp van { $die }
form-names-tip = Een deel van een naam is genoeg. Zet / tussen meerdere.
form-change-ability = Wijzig hoe { $ability } wordt gespeeld
form-correct = Verbeter wat het doet
form-add-effect = Stel samen wat het doet…
form-recall = Herinner eraan
form-commander = Commandeereffecten
form-whole-effect = Dat is zijn hele commandeereffect
form-parts = Onderdelen wijzigen
form-remove = Verwijder: { $what }
form-who = Voor
form-within = binnen
form-line = Waar ze staan
form-add-filter = Alleen…
form-when = Wanneer
form-add-condition = Als…
form-counting = Geteld worden
form-force = Een Force-kracht, die kost
form-targets = Op
form-among = Uit
form-splash = En hoogstens zoveel ernaast
form-what = Wat
form-add-change = Toevoegen…
form-save = Een reddingsworp van
form-roller = Wie gooit
form-failed = Als die mislukt
form-made = Als die lukt
form-change = Wijzig…
form-number = Getal
form-ability = Vaardigheid
figure-card-hint = Typ de naam van een statkaart om die toe te kennen.
figure-give-card = Geef het { $card }
figure-cards-unused = Deze uitspraak is zonder statkaarten. { $cause }
appraisal-assumes = Een eerste aanval in de eigen beurt, zonder te bewegen, terwijl niemand geactiveerd of gewond is.
