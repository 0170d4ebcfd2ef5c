## The mission panel

panel-sail = Płyń!
panel-check = Sprawdź
panel-run = Uruchom
panel-again = Jeszcze raz
panel-next = Dalej
panel-back = Wróć
panel-hint = Podpowiedź
panel-hint-of = ({ $number } z { $count })
panel-answer = Twoja odpowiedź:
panel-options = Odpowiedzi do wyboru
panel-stars = { $count ->
    [0] jeszcze bez gwiazdek
    [one] 1 gwiazdka
    [few] { $count } gwiazdki
   *[many] { $count } gwiazdek
}
panel-compare = Zobacz oba rejsy
panel-done = Tak statek popłynął naprawdę
panel-meant = Może o to ci chodziło?
panel-tiles = Kafelki: { $count }
panel-repeat = powtórz
panel-repeat-end = gotowe
panel-repeat-label = Powtórz { $times } razy
panel-repeat-plus = O jedno powtórzenie więcej (teraz { $times })
panel-repeat-minus = O jedno powtórzenie mniej (teraz { $times })
panel-missions = Misje
panel-pip = Misja { $number }: { $title }, { $stars }{ $level ->
    [harder] , trudniejsza
   *[other] {""}
}
panel-finished = Brawo! Moneta z tej lekcji jest twoja.
panel-chest = Monety na okup: { $count } z { $ransom }.
panel-all-done = Brawo! To była ostatnia misja.
panel-score = Gwiazdki: { $count } z { $most }.
panel-more = Przejdź do misji { $number }
panel-some-left = Już prawie! Niektóre misje jeszcze czekają.
panel-chart = Mapa { $number }
panel-starter = Przywróć to, co było na początku
panel-none = Nie ma tu jeszcze żadnych misji.
panel-unsaved = Twoja odpowiedź nie jest jeszcze zapisana. { $why } Powiedz o tym nauczycielowi.
panel-practice = Co chcesz poćwiczyć?
panel-level = { $level ->
    [1] Spokojna woda
    [2] Kilka raf
    [3] Kręte cieśniny
    [4] Wzburzone morze
   *[5] Sztorm
}

## Who is working

pupil-who = Kto płynie? Dotknij swojego obrazka.
pupil-new = Jesteś tu pierwszy raz? Wybierz obrazek.
pupil-first = Wybierz swój obrazek i zapamiętaj go.
pupil-nickname = Pseudonim (jeśli chcesz):
pupil-menu = To nie ty ({ $name })? Zmień ucznia albo wczytaj pracę
pupil-guest = Gość
pupil-switch = Ktoś inny
pupil-download = Pobierz moją pracę
pupil-upload = Wczytaj pracę
pupil-more = Więcej obrazków
portrait-name = { $figure } { $frame }
portrait-round = w kółku
portrait-square = w kwadracie
portrait-diamond = w rombie
portrait-fish = Rybka
portrait-crab = Krab
portrait-whale = Wieloryb
portrait-octopus = Ośmiornica
portrait-turtle = Żółw
portrait-starfish = Rozgwiazda
portrait-shell = Muszla
portrait-boat = Żaglówka
portrait-lighthouse = Latarnia
portrait-anchor = Kotwica
portrait-wheel = Ster
portrait-sun = Słońce

## Cell magics

magic-mission = misja
magic-voyage = rejs
program-silent = Program doszedł do końca. Nie ruszył statku i niczego nie wypisał.
error-magic-no-mission = W pierwszym wierszu komórki, po %%misja, wpisz identyfikator misji.
error-magic-setting = „{ $typed }” nie opisuje startu. Po %%rejs podaj mapę, pole, kierunek i cel albo tylko pierwsze z nich: sześciokąty C4 wschód.
