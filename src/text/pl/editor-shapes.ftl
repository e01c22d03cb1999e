## Rooms, corridors and mirroring

tool-round-room = Okrągła sala
tool-corridor = Korytarz
tool-mirror = Odbij połowę
hint-round-room = Przeciągnij prostokąt na okrągłą salę.
hint-corridor = Przeciągnij z wnętrza sali do innej. Skręca razem z tobą.
hint-mirror = Kliknij połowę, która zostaje. Jej odbicie zastąpi resztę.
    .finger = Stuknij połowę, która zostaje. Jej odbicie zastąpi resztę.
hint-merge = Przeciągnij po salach, aby je połączyć.
hint-cut-away = Przeciągnij po części sali do odcięcia.
overlap-separate = Osobno
overlap-merge = Połącz
overlap-cut = Odetnij
corridor-width = Szerokość
corridor-narrower = Węziej
corridor-wider = Szerzej

## Zones

zone-add = + Nowa
zone-painted = Malowana strefa
