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

## The board and the tray

screen-large = Duży tekst
screen-calm = Bez animacji
screen-failed = W Galeonie coś się zepsuło i to nie twoja wina. Spróbuj jeszcze raz albo powiedz o tym nauczycielowi.
stage-cells = Pola mapy. Poruszaj się strzałkami.
stage-reef = { $cell }, rafa
playback-controls = Oglądanie rejsu
playback-reset = Od początku
playback-back = Krok wstecz
playback-play = Odtwórz
playback-pause = Pauza
playback-step = Krok dalej
playback-place = Miejsce w rejsie
playback-speed = Tempo: { $speed }
playback-log = Zapis rejsu
order-label = Rozkaz
order-slot = Kostka { $slot }: { $face }
order-faulty = Kostka { $slot }: { $face }, błąd
program-label = Twój program
program-printed = Co wypisał program
cargo-good = Ładownia
cargo-skill = Karty
cargo-lost = Strata: { $thing }
tray-label = Kostki do ułożenia
tray-order = { $count ->
    [0] Rozkaz jest pusty.
   *[other] Kostek w rozkazie: { $count }. { $faces }.
}
tray-remove = Zabierz tę kostkę
tray-remove-last = Zabierz ostatnią kostkę
tray-insert = Wstaw kostkę przed tą
tray-clear = Zabierz wszystkie kostki
tray-type = Wpisz rozkaz
board-sail = Płyń!
cli-about-sail = Wykonaj jeden rozkaz i opowiedz, co się stało.
cli-arg-code = kostki, na przykład "2 2 3": 1 w lewo, 2 naprzód, 3 w prawo, 4 kotwica
cli-arg-hold = towar w ładowni, według wyspy; można podać kilka razy
cli-arg-skill = karta umiejętności, którą ma załoga; można podać kilka razy

## The helm

helm-how = Dotknij pola, żeby postawić na nim statek. Potem wybierz, dokąd wskazuje dziób.
helm-how-cell = Dotknij pola, żeby postawić na nim statek.
helm-bow = Dziób na { $heading }
helm-undo = Cofnij
