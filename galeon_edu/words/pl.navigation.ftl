## Bots

error-unknown-bot = Nie ma bota „{ $typed }”. Do wyboru: { $choices }.
error-bot-no-order = Bot nie wydał rozkazu. Zakończ jego funkcję słowem „return” i listą kostek; „return []” to pusty rozkaz.
error-bot-no-choice = Bot nie ma tu nic do wyboru: o ruchu „{ $awaits }” decydują kostki albo karty.
error-bot-no-islands = Na tej mapie nie ma wysp, więc nie ma gdzie zacząć gry.

## galeon solve

cli-about-solve = znajdź najkrótszy kod do pola albo wyspy
solve-arg-goal = cel: pole albo nazwa wyspy
solve-arg-expected = podaj też średnią liczbę kolejek przy rzucaniu trzema kostkami
solve-code = Najkrótszy kod do pola { $goal }: { $code } ({ dice })
solve-there = Statek już stoi na polu { $goal }, więc nie potrzebuje żadnej kostki.
solve-no-route = Z pola { $start } nie da się dopłynąć do pola { $goal }.
solve-expected = Średnia liczba kolejek przy trzech kostkach i najlepszej grze: { $turns }

## galeon replay

cli-about-replay = odtwórz zapisane gry i podaj ich wynik
replay-arg-files = zapisy gier (JSON)
replay-line = { $file }: { $outcome ->
    [won] wygrana w kolejce { $turn }
    [lost] przegrana w kolejce { $turn }
   *[open] gra niedokończona, kolejka { $turn }
}. Monety: { $coins } z { $ransom }. Towary w ładowni: { $goods }. Statek: { $cell }, { $heading }.

## galeon simulate

cli-about-simulate = każ botowi rozegrać wiele gier
simulate-arg-bot = kto gra: { $choices } (domyślnie greedy)
simulate-arg-games = liczba gier (domyślnie 100)
simulate-arg-seed = dowolna liczba albo słowo; takie samo daje te same rzuty i karty
simulate-arg-start = wyspa i kierunek na starcie (domyślnie pierwsza wyspa na mapie, dziobem na wschód)
simulate-arg-preset = zasady: { $choices } (domyślnie rulebook, czyli oryginalne)
simulate-arg-save = zapisz każdą grę w tym folderze
simulate-playing = Bot gra
simulate-tally =
    Gry rozegrane przez bota { $bot }: { $games }
    Wygrane: { $won }
    Przegrane: { $lost }
    Niedokończone po { $most } kolejkach: { $unfinished }
simulate-mean = Średnia liczba kolejek do wygranej: { $turns }
simulate-saved = Zapisy gier są w folderze { $folder }
