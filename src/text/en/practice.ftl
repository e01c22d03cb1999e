## Practising against the computer

practice-against = Against the computer
practice-person = Person
practice-deploy = Set up your squad.
practice-plays = The computer plays { $side }.
practice-paused = It waits until you let it play on.
practice-give-die = Roll for the computer, and give the number below.
practice-hint = Hint
practice-take-hint = Take the hint
practice-next = Next move
practice-pause = Pause
practice-play-on = Play on
practice-pace = Pace
practice-slow = Slow
practice-normal = Normal
practice-fast = Fast
practice-on-click = Wait for a click
    .finger = Wait for a tap
practice-typed-dice = Type the computer's dice
keys-practice = Against the computer: a hint and taking it; pause, or its next move
