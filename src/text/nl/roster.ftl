## The commands

help-cards = Toon een tabel met statkaarten, en wat op elk ervan met de hand wordt gespeeld
help-squad = Tel een teamlijst op en controleer die
help-replay = Toon het logboek en de eindstand van een opgeslagen spel
help-card-file = Een tabel (CSV) of een bestand (TOML) met statkaarten
help-squad-list = Een teamlijst, met één statkaart per regel
help-squad-points = De teamgrootte. Standaard de kleinste van 100, 150 en 200 die past
help-game-file = Een opgeslagen spel
cards-summary = { $count ->
    [one] Eén statkaart
   *[other] { $count } statkaarten
}; volledig automatisch: { $automated }.
cards-nearly-automated = Statkaarten die alleen een samengesteld commandeereffect nodig hebben, of een naam of getal van de opdruk: { $count }.
cards-by-hand = { $name }. Met de hand: { $abilities }
squad-summary = { $points } van { $size } punten, { $count ->
    [one] één karakter.
   *[other] { $count } karakters.
}
squad-legal = Het team is geldig.

## Cards

card-label = { $name } ({ $faction }, { $cost })
card-label-twin = { $label } { "[" }{ $facts }{ "]" }
card-doubt = { $name }: { $cause }
card-no-name = De statkaart heeft geen naam.
card-no-faction = { $name } heeft geen factie.
card-too-many-abilities = De statkaart heeft meer vaardigheden dan de grens van { $most }.
card-text-unfit = "{ $given }" moet één regel van hoogstens { $most } tekens zijn.
card-ability-number = Bij { $name } ontbreekt het getal. Daar wordt naar gevraagd als de statkaart in een team komt; tot dan wordt het met de hand gespeeld.
card-ability-variant = "{ $given }" wordt met de hand gespeeld: alleen { $name } zonder getal is automatisch.
card-ability-unknown = "{ $given }" is niet automatisch.
cards-syntax = Het is geen geldig bestand met statkaarten: { $cause }.
cards-too-many = Er zijn meer statkaarten dan de grens van { $most }.

## Commander effects

commander-grant-unknown = "{ $given }" kan niet worden verleend: het is niet geautomatiseerd.
commander-no-activations = Een partij moet in een fase minstens één karakter activeren.

## Card tables

table-no-headings = Er is geen rij met koppen gevonden. Een tabel met statkaarten heeft nodig: name, cost, hit points, defense, attack, damage.
table-too-wide = Er zijn meer kolommen dan de grens van { $most }.
table-column-twice = Twee kolommen geven "{ $heading }". Hernoem of verwijder er een.
table-column-unknown = De kop "{ $given }" is onbekend.
table-column-missing = De kolom "{ $heading }" ontbreekt.
table-column-absent = Er is geen kolom "{ $heading }", dus geen statkaart krijgt daar een waarde voor.
table-no-faction = Er is geen kolom "faction", dus elke statkaart is Fringe.
table-cell-empty = De cel onder "{ $heading }" is leeg.
table-not-a-number = "{ $given }" onder "{ $heading }" is geen geheel getal in het gewone bereik.
table-size = "{ $given }" is geen grootte. Schrijf small, medium, large of huge.
table-open-quote = Een aanhalingsteken wordt geopend en nooit gesloten.
table-row-long = De rij heeft { $cells } cellen, maar er zijn { $headings } koppen. Zet een cel met het scheidingsteken erin tussen aanhalingstekens.

## Squads and their lists

squad-empty = Het team heeft geen karakters.
squad-over = Het team kost { $points } punten, en de grens is { $size }.
squad-factions = Een team is één factie plus Fringe, maar dit heeft { $factions }.
squad-unique = { $first } en { $second } zijn dezelfde Unique persoon.
squad-unique-twice = { $name } is Unique en mag dus maar één keer meedoen.
squad-too-many = Het team heeft meer karakters dan de grens van { $most }.
list-too-long = Een teamlijst heeft hoogstens { $lines } regels, elk van hoogstens { $length } tekens.
list-unknown = Geen statkaart heet "{ $name }".
list-unknown-alike = Geen statkaart heet "{ $name }". Deze lijken erop: { $choices }.
list-several = "{ $name }" past bij meerdere statkaarten: { $choices }. Welke is het?
list-cost = De lijst zegt { $stated } punten, maar één { $name } kost { $cost }. Schrijf een aantal karakters als "{ $stated }x { $name }".
list-total = De lijst geeft een totaal van { $stated }, maar de karakters kosten { $points }.

## When what is by hand is recalled

recall-initiative = Bij het initiatief
recall-its-turn = In zijn beurt
recall-its-attacks = Bij zijn aanvallen
recall-attacks-on-it = Bij aanvallen erop
recall-side-attacks = Bij elke aanval van zijn partij

## Cards in the referee

help-check-cards = Statkaarten voor de karakters met die naam: voegt hun vaardigheden en de benodigde worp toe
figure-several-cards = Meerdere statkaarten heten "{ $name }". Noem het karakter als een van deze: { $choices }.
appraisal-needs = Nodig: { $needs }. Aanval { $attack } tegen Verdediging { $defense }, voor { $damage } schade.
