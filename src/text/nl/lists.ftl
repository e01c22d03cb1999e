## Lists and tables as players write them

list-count-or-cost = Is { $number } de prijs of het aantal karakters? Schrijf "{ $number }x { $name }" voor dat aantal, of "{ $number } punten" voor de prijs.
table-force-twice = De Force-punten staan er twee keer, als { $first } en als { $second }.
table-open-bracket = Het haakje in "{ $given }" wordt nooit gesloten.
