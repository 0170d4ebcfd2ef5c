## A picture in words

scene-square = Mapa z kwadratów, od A1 do { $last }.
scene-hex = Mapa z sześciokątów, od A1 do { $last }.
scene-ship = Statek stoi na polu { $cell }, dziobem na { $heading }.
scene-goal = Flaga jest na polu { $cell }.
scene-stops = Przepłyń przez: { $cells }.
scene-reefs = Rafy: { $cells }.
scene-fog = Resztę zasłania mgła.
scene-island = Wyspa { $island }: { $cell }.
scene-pawn = Pirat { $colour }: { $cell }.
scene-label = Na polu { $cell } jest znak { $label }.

## A voyage

story-start = Statek rusza z pola { $cell }, dziobem na { $heading }.
story-ahead = Kostka { $slot }: naprzód na pole { $cell }.
story-turn-1 = Kostka { $slot }: obrót w lewo. Dziób wskazuje { $heading }.
story-turn-3 = Kostka { $slot }: obrót w prawo. Dziób wskazuje { $heading }.
story-anchor = Kostka { $slot }: kotwica opada na polu { $cell }.
story-after-anchor = Kostka { $slot } to błąd: kotwica jest rzucona, więc statek nie może się ruszyć.
story-second-anchor = Kostka { $slot } to błąd: kotwica jest już rzucona.
story-off-chart = Kostka { $slot } to błąd: statek wypłynąłby poza mapę.
story-reef = Kostka { $slot } to błąd: statek wpadłby na rafę.
story-lost-good = Skrzynia { $good } wypada za burtę!
story-lost-skill = Przepada { $skill }!
story-lost-nothing = Tym razem nie ma nic do stracenia.
story-no-penalties = W tej grze błąd nic nie kosztuje.
story-end = Statek kończy na polu { $cell }, dziobem na { $heading }.
