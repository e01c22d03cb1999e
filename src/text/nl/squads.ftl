## The squad library

squads-heading = Teambibliotheek
title-squads = Jouw teams
squads-choose = Kies een team
squads-choose-for = Het team { $side } kiezen: { $name }
squads-choose-one = Klik op een team om het op te stellen, te wijzigen, te kopiëren, af te drukken of te verwijderen.
squads-unnamed = Naamloos team
squads-new = Nieuw team
squads-seat = Speel als { $side }
squads-edit = Wijzig…
squads-make-copy = Dupliceren
squads-delete = Verwijderen
squads-deleted = "{ $name }" is verwijderd. Ongedaan maken haalt het terug.
squads-list-copied = De lijst staat op het klembord.
squads-list-total = ({ $points } punten)
squads-print = Afdrukken…
squads-print-heading = Het team opslaan als pagina om af te drukken
squads-imported = Teams aan de bibliotheek toegevoegd: { $count }.
squads-too-many = De teambibliotheek bevat hoogstens { $most } teams.

## Filters

search-faction = Filteren op factie
search-any-faction = Elke factie
search-least-cost = Laagste kosten
search-most-cost = Hoogste kosten
search-order = Volgorde van de lijst
search-by-name = Op naam
search-cheapest = Goedkoopste eerst
search-costliest = Duurste eerst
search-by-faction = Op factie
search-nothing = Geen team voldoet aan deze filters.
