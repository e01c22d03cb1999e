## Lists and tables as players write them

list-count-or-cost = Czy { $number } to koszt, czy liczba postaci? Napisz „{ $number }x { $name }”, jeśli to liczba postaci, albo „{ $number } pkt”, jeśli koszt.
table-force-twice = Punkty Mocy podano dwa razy: jako { $first } i jako { $second }.
table-open-bracket = Nawias w „{ $given }” nie został zamknięty.
