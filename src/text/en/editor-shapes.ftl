## Rooms, corridors and mirroring

tool-round-room = Round room
tool-corridor = Corridor
tool-mirror = Mirror a half
hint-round-room = Drag a rectangle for the round room to fill.
hint-corridor = Drag from inside one room into another. It bends where you turn.
hint-mirror = Click the half to keep. Its image replaces the rest.
    .finger = Tap the half to keep. Its image replaces the rest.
hint-merge = Drag over rooms to merge them with this one.
hint-cut-away = Drag over the part of a room that should go.
overlap-separate = Separate
overlap-merge = Merge
overlap-cut = Cut away
corridor-width = Width
corridor-narrower = Narrower
corridor-wider = Wider

## Zones

zone-add = + New zone
zone-painted = The zone to paint
