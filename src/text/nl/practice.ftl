## Practising against the computer

practice-against = Tegen de computer
practice-person = Mens
practice-deploy = Stel je team op.
practice-plays = De computer speelt { $side }.
practice-paused = Hij wacht tot je hem verder laat spelen.
practice-give-die = Gooi voor de computer en geef hieronder het getal.
practice-hint = Tip
practice-take-hint = Volg de tip
practice-next = Volgende zet
practice-pause = Pauzeer
practice-play-on = Speel door
practice-pace = Tempo
practice-slow = Langzaam
practice-normal = Normaal
practice-fast = Snel
practice-on-click = Wacht op een klik
    .finger = Wacht op een tik
practice-typed-dice = Typ de worpen van de computer
keys-practice = Tegen de computer: een tip en die volgen; pauze, of zijn volgende zet
