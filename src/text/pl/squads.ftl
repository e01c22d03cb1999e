## The squad library

squads-heading = Biblioteka oddziałów
title-squads = Twoje oddziały
squads-choose = Wybierz oddział
squads-choose-for = Wybierz oddział strony { $side }: { $name }
squads-choose-one = Kliknij oddział, aby go wystawić, edytować, skopiować, wydrukować lub usunąć.
squads-unnamed = Oddział bez nazwy
squads-new = Nowy oddział
squads-seat = Graj: { $side }
squads-edit = Edytuj…
squads-make-copy = Powiel
squads-delete = Usuń
squads-deleted = Usunięto „{ $name }”. Cofnięcie go przywróci.
squads-list-copied = Lista jest w schowku.
squads-list-total = ({ $points } pkt)
squads-print = Drukuj…
squads-print-heading = Zapisz oddział jako stronę do druku
squads-imported = Oddziały dodane do biblioteki: { $count }.
squads-too-many = Limit oddziałów w bibliotece to { $most }.

## Filters

search-faction = Filtruj według frakcji
search-any-faction = Każda frakcja
search-least-cost = Najniższy koszt
search-most-cost = Najwyższy koszt
search-order = Kolejność listy
search-by-name = Według nazwy
search-cheapest = Od najtańszych
search-costliest = Od najdroższych
search-by-faction = Według frakcji
search-nothing = Żaden oddział nie pasuje do filtrów.
