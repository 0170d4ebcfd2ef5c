## Names

language-name = Polski
island-addition = Dodawania
island-subtraction = Odejmowania
island-multiplication = Mnożenia
island-division = Dzielenia
island-shapes = Figur
island-solids = Brył
an-island = Wyspa { $island }
good-addition = plusów
good-subtraction = minusów
good-multiplication = znaków mnożenia
good-division = znaków dzielenia
good-shapes = figur
good-solids = brył
a-crate = skrzynia { $good }
heading-n = ↑ północ
heading-ne = ↗ północny wschód
heading-e = → wschód
heading-se = ↘ południowy wschód
heading-s = ↓ południe
heading-sw = ↙ południowy zachód
heading-w = ← zachód
heading-nw = ↖ północny zachód
role-captain = kapitan
role-helmsman = sternik
role-merchant = kupiec
skill-captain = umiejętność kapitana
skill-helmsman = umiejętność sternika
skill-merchant = umiejętność kupca
skill-crew = umiejętność załogi
colour-black = czarny
colour-yellow = żółty
colour-red = czerwony
colour-green = zielony
card-calm = Morze jest spokojne
card-wind = Silny wiatr
card-skill-captain = Umiejętność kapitana
card-skill-helmsman = Umiejętność sternika
card-skill-merchant = Umiejętność kupca
card-skill-crew = Umiejętność załogi
card-extra-addition = Ekstra kurs do Wyspy Dodawania
card-extra-multiplication = Ekstra kurs do Wyspy Mnożenia
card-extra-division = Ekstra kurs do Wyspy Dzielenia
card-extra-shapes = Ekstra kurs do Wyspy Figur
card-extra-solids = Ekstra kurs do Wyspy Brył
die-1 = w lewo
die-2 = naprzód
die-3 = w prawo
die-4 = kotwica
coins = { $count ->
    [one] 1 moneta
    [few] { $count } monety
   *[many] { $count } monet
}
dice = { $count ->
    [one] 1 kostka
    [few] { $count } kostki
   *[many] { $count } kostek
}

## Other ways to type a name, split by commas

typed-addition = dodawanie, dodawania, Wyspa Dodawania
typed-subtraction = odejmowanie, odejmowania, Wyspa Odejmowania
typed-multiplication = mnożenie, mnożenia, Wyspa Mnożenia
typed-division = dzielenie, dzielenia, Wyspa Dzielenia
typed-shapes = figury, figur, Wyspa Figur
typed-solids = bryły, brył, Wyspa Brył
typed-n = północ
typed-ne = północny wschód, północny-wschód
typed-e = wschód
typed-se = południowy wschód, południowy-wschód
typed-s = południe
typed-sw = południowy zachód, południowy-zachód
typed-w = zachód
typed-nw = północny zachód, północny-zachód
typed-captain = kapitan
typed-helmsman = sternik
typed-merchant = kupiec
typed-crew = załoga
typed-square = kwadraty
typed-hex = sześciokąty
typed-first = pierwsza
typed-school = szkolna
typed-rulebook = oryginalna

## Where an error is

place-file = plik { $name }
place-line = wiersz { $name }
place-key = klucz „{ $name }”
place-item = element { $name }
place-move = ruch { $name }, move { $name }

## Errors in codes, names and charts

error-code-character = „{ $typed }” na miejscu { $place } to nie kostka. Kostki to 1 (w lewo), 2 (naprzód), 3 (w prawo) i 4 (kotwica).
error-code-negative = Python wziął ten kod za odejmowanie i wyszło mu { $typed }. Weź kod w cudzysłów, na przykład "2-2-3".
error-code-too-long = Ten kod jest za długi: może mieć najwyżej { $most } kostek.
error-code-type = „{ $typed }” to nie kod. Wpisz kostki od 1 do 4, na przykład "2 2 3".
error-not-a-cell = „{ $typed }” to nie pole. Pole to litera i liczba, na przykład C4.
error-cell-off-chart = Pola { $cell } nie ma na tej mapie. Mapa sięga od A1 do { $last }.
error-cell-taken = Na polu { $cell } jest już wyspa albo rafa.
error-ship-on-reef = Statek nie może zacząć na polu { $cell }, bo jest tam rafa.
error-chart-size = Mapa ma od 1 do { $most } kolumn i wierszy.
error-island-not-on-chart = Na tej mapie nie ma Wyspy { $island }.
error-lane-short = Szlak pirata musi mieć co najmniej dwa pola.
error-lane-on-reef = Szlak pirata nie może prowadzić przez rafę na polu { $cell }.
error-lane-broken = Szlak przeskakuje z { $cell } na { $following }, a te pola ze sobą nie sąsiadują.
error-unknown-chart = Nie ma mapy „{ $typed }”. Wpisz square (kwadraty), hex (sześciokąty) albo ścieżkę do pliku z mapą.
error-unknown-grid = „{ $typed }” to nie rodzaj siatki. Do wyboru: { $choices }.
error-unknown-heading = Na tej mapie nie ma kierunku „{ $typed }”. Do wyboru: { $choices } (N to północ, E wschód, S południe, W zachód).
error-unknown-island = Nie ma wyspy „{ $typed }”. Do wyboru: { $choices }.
error-unknown-skill = Nie ma umiejętności „{ $typed }”. Do wyboru: { $choices }.
error-unknown-colour = Nie ma pirata w kolorze „{ $typed }”. Do wyboru: { $choices }.
error-unknown-card = Nie ma karty losu „{ $typed }”. Do wyboru: { $choices }.
error-unknown-verb = Nie ma ruchu „{ $typed }”. Do wyboru: { $choices }.
error-unknown-preset = Nie ma zasad „{ $typed }”. Do wyboru: { $choices }.
error-unknown-language = Galeon nie zna języka „{ $typed }”. Do wyboru: { $choices }.

## Moves that the rules do not allow

error-move-malformed = „{ $typed }” to błędny zapis ruchu „{ $verb }”.
error-game-over = Gra już się skończyła.
error-out-of-turn = Gra czeka na ruch „{ $awaits }”, a nie „{ $verb }”.
error-dice-count = { $spread ->
    [0] Liczba kostek musi tu wynosić { $most }, a nie { $count }.
   *[other] Liczba kostek musi tu wynosić od { $fewest } do { $most }, a nie { $count }.
}
error-no-such-face = Na kostce nie ma ścianki { $typed }. Są tylko 1, 2, 3 i 4.
error-die-not-rolled = W rozkazie jest kostka { $typed }, która nie wypadła. Wypadło: { $roll }.
error-sell-not-aboard = W ładowni nie ma skrzyni { $good }, więc nie można jej sprzedać.
error-sell-at-home = Skrzyni { $good } nie można sprzedać na wyspie, z której pochodzi.
error-buy-too-many = Nie można kupić tylu towarów ({ $count }). Monety: { $coins }. Wolne ładownie: { $free }. Towary na wyspie: { $stock }.
error-card-not-in-pile = Karty „{ $card }” nie ma w stosie.
error-card-not-held = Karta „{ $card }” nie jest żadnym z trzech ekstra kursów załogi.
error-other-pawn = Teraz rusza się { $colour } pirat.

## Errors in files

error-file-missing = Nie ma takiego pliku ani folderu.
error-file-is-folder = To folder, a nie plik.
error-file-forbidden = Komputer na to nie pozwala: plik albo folder jest tylko do odczytu, zablokowany lub należy do kogoś innego.
error-disk-full = Dysk jest pełny. To, co zapisano wcześniej, jest bezpieczne. Zwolnij trochę miejsca i spróbuj jeszcze raz.
error-file-system = Komputer odmówił: { $reason }.
error-file-too-big = Plik jest za duży: może mieć najwyżej { $megabytes } MB.
error-file-too-deep = W pliku jest za dużo nawiasów w nawiasach: najwięcej może być { $most }.
error-file-not-text = To nie jest plik tekstowy. Zapisz go jako zwykły tekst w UTF-8.
error-file-empty = Plik jest pusty.
error-file-cut-off = Plik urywa się przed końcem. Skopiuj go albo pobierz jeszcze raz.
error-file-not-toml = Tego nie da się odczytać jako TOML: „{ $typed }”. Sprawdź, czy nie brakuje cudzysłowu, nawiasu albo znaku równości.
error-file-not-json = Tego nie da się odczytać jako JSON: „{ $typed }”. Sprawdź cudzysłowy, nawiasy i przecinki.
error-file-curly-quotes = W tym wierszu są cudzysłowy drukarskie: { $typed }. Użyj prostych, "takich".
error-file-key-twice = To jest ustawione po raz drugi: „{ $typed }”. Zostaw jeden wpis.
error-file-newer = Plik ma format { $found }, a ten Galeon zna format { $known }. Zaktualizuj Galeona, żeby go otworzyć. Plik pozostał bez zmian.
error-key-twice = Klucz „{ $key }” występuje dwa razy. Zostaw jeden.
error-key-missing = Brakuje klucza „{ $key }”.
error-key-misspelt = Nie ma klucza „{ $key }”. Czy chodziło o „{ $near }”?
error-key-unknown = Nie ma klucza „{ $key }”. Tutaj można użyć: { $choices }.
error-not-a-table = Tu powinna być tabela kluczy i wartości, a nie „{ $typed }”.
error-not-a-list = Tu powinna być lista w nawiasach kwadratowych, a nie „{ $typed }”.
error-not-a-number = Tu powinna być liczba całkowita od { $least } do { $most }, a nie „{ $typed }”.
error-not-a-flag = Tu powinno być true albo false, a nie „{ $typed }”.
error-not-text = Tu powinien być tekst w cudzysłowie, a nie „{ $typed }”.

## The command

cli-about = Galeon: algorytmy i matematyka z kostkami i galeonem.
cli-usage = użycie
cli-commands = polecenia
cli-arguments = argumenty
cli-help = pokaż tę pomoc
cli-version = pokaż wersję
cli-lang = język komunikatów
cli-json = wypisz tylko JSON
cli-missing = Brakuje: { $names }.
cli-unrecognised = Tego polecenie nie przyjmuje: { $names }.
cli-no-value = Po { $name } trzeba jeszcze coś podać.
cli-bad-value = { $name } nie może mieć wartości { $typed }.
cli-wrong-usage = Tego polecenia używa się inaczej ({ $reason }).
cli-arg-chart = square (kwadraty), hex (sześciokąty) albo ścieżka do pliku z mapą
cli-arg-cell = pole startowe statku, na przykład B2
cli-arg-heading = kierunek dziobu: N E S W na kwadratach, NE E SE SW W NW na sześciokątach (E to wschód, W to zachód)
