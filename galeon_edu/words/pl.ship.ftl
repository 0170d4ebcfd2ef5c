## A pupil's Python: where the mistake is

ship-at-line = Wiersz { $number }: { $sentence }
ship-more-lines = … i jeszcze { $count ->
    [one] 1 wiersz
    [few] { $count } wiersze
   *[many] { $count } wierszy
}
# A name, then what pupils write in its place.
ship-habits =
    naprzod: do_przodu przod prosto plyn idz krok dalej plyn_naprzod plyn_prosto
    w_lewo: lewo skrec_w_lewo obroc_w_lewo
    w_prawo: prawo skrec skrec_w_prawo obroc obroc_w_prawo
    kotwica: stoj rzuc_kotwice zarzuc_kotwice
    wolna_droga: wolne wolna droga_wolna
    u_celu: w_celu na_celu na_mecie
    tutaj: pole pozycja
    rzut: kostka rzuc rzuc_kostka losuj
    print: drukuj pisz napisz wypisz
    if: jesli jezeli
    else: inaczej
    while: dopoki
    for: dla
    def: funkcja
    True: prawda
    False: falsz

## A pupil's Python: before it runs

error-ship-too-long = Ten program jest za długi. Może mieć najwyżej { $most } znaków.
error-ship-too-tangled = W tym programie jest za dużo nawiasów lub bloków jeden w drugim.
error-ship-syntax = Python nie umie odczytać tego wiersza. Sprawdź nawiasy, przecinki, cudzysłowy i pisownię.
error-ship-quote = Tekst zaczyna się cudzysłowem, ale się nie kończy. Wstaw taki sam cudzysłów z obu stron, "o tak".
error-ship-colon = Brakuje dwukropka. Wiersz, który zaczyna się od { $word }, musi kończyć się znakiem :
error-ship-comma = Czegoś tu brakuje: może przecinka, znaku działania albo cudzysłowu wokół tekstu.
error-ship-assign = Po lewej stronie znaku = musi stać nazwa zmiennej, na przykład kroki = 3. Do porównywania służy ==.
error-ship-equals = Jeden znak = nadaje zmiennej wartość. Żeby sprawdzić, czy coś jest równe, napisz dwa: ==.
error-ship-compare-alone = Dwa znaki == tylko porównują. Żeby nadać zmiennej wartość, napisz jeden: =.
error-ship-indent-missing = Ten wiersz musi mieć wcięcie, bo wiersz { $above } kończy się dwukropkiem. Wstaw przed nim cztery spacje.
error-ship-block-empty = W następnym wierszu po dwukropku napisz, co ma się stać. Zacznij od czterech spacji.
error-ship-indent-extra = Przed tym wierszem jest za dużo spacji. Zacznij go równo z wierszem powyżej.
error-ship-indent-uneven = Ten wiersz nie zaczyna się równo z żadnym wcześniejszym. Wyrównaj wcięcia: każde ma cztery spacje.
error-ship-bracket-open = Nawias { $opener } nie jest zamknięty. Dopisz { $sign }.
error-ship-bracket-extra = Nawias { $sign } nie ma pary. Usuń go albo dopisz nawias otwierający.
error-ship-bracket-mismatch = Nawiasy { $opener } i { $sign } do siebie nie pasują. Zamknij każdy nawias nawiasem tego samego kształtu.
error-ship-outside = { $word ->
    [return] Słowo return działa tylko w funkcji. Zrób wcięcie, żeby znalazło się pod def.
   *[other] Słowo { $word } działa tylko w pętli. Zrób wcięcie, żeby znalazło się pod for albo while.
}
error-ship-character = Python nie zna znaku { $sign }. Usuń go.
error-ship-leading-zero = Liczba nie może zaczynać się od zera. Napisz 7, a nie 07.
error-ship-dice-typed = W Pythonie same kostki nie wystarczą. Napisz rozkaz("{ $code }").
error-ship-code-quotes = Kod trzeba wziąć w cudzysłów. Napisz { $name }("{ $code }").
error-ship-repeat = Żeby coś powtórzyć, napisz for i in range({ $times }): i zrób wcięcie w wierszach poniżej.
error-ship-for-in = W pętli for potrzebna jest zmienna i słowo in, na przykład for i in range(4):
error-ship-else-if = W Pythonie zamiast „else if” pisze się elif.
error-ship-else-condition = Po else stoi tylko dwukropek. Żeby sprawdzić kolejny warunek, napisz elif.
error-ship-else-alone = To { $word } nie ma swojego if. Musi zaczynać się równo z if, a wszystkie wiersze między nimi muszą mieć wcięcie.
error-ship-condition-missing = Przed dwukropkiem brakuje warunku, na przykład while wolna_droga():
error-ship-def-brackets = Po nazwie funkcji potrzebne są nawiasy i dwukropek. Napisz def { $name }():
error-ship-def-missing = Żeby utworzyć funkcję, napisz def przed { $name }. Żeby jej użyć, usuń dwukropek.
error-ship-name-space = W nazwie nie może być spacji. Zamiast { $name } napisz { $near }.
error-ship-verb-space = Python nie rozumie „{ $name }”. Napisz { $near }().
error-ship-call-brackets = Po { $name } potrzebne są okrągłe nawiasy. Napisz { $name }({ $inside }).
error-ship-count-outside = Liczbę wpisuje się w nawiasy. Napisz { $name }({ $times }).
error-ship-sign = W Pythonie zamiast { $typed } pisze się { $near }.
error-ship-step = W Pythonie nie ma { $typed }. Napisz { $near }.
error-ship-times = W Pythonie znakiem mnożenia jest gwiazdka: 3 * 4.
error-ship-times-missing = Po { $number } brakuje znaku działania. Mnoży się gwiazdką, na przykład 2 * a. Nazwa nie może zaczynać się od cyfry.
error-ship-divide = W Pythonie znakiem dzielenia jest ukośnik: 12 / 4.
error-ship-one-a-line = Napisz każde polecenie w osobnym wierszu.
error-ship-stray-end = Usuń „{ $sign }” z końca tego wiersza.
error-ship-unfinished = Po ostatnim znaku w tym wierszu czegoś brakuje.
error-ship-not-called = Bez nawiasów { $name } nic nie robi. Napisz { $name }().

## A pupil's Python: while it runs

error-ship-misspelt = Python nie zna słowa { $name }. Czy chodziło o { $near }?
error-ship-capital = Python odróżnia wielkie litery od małych. Zamiast { $name } napisz { $near }.
error-ship-unknown-function = Nie ma polecenia { $name }. Sprawdź pisownię albo najpierw utwórz je słowem def.
error-ship-unknown-variable = Python nie zna słowa { $name }. Jeśli to zmienna, najpierw nadaj jej wartość. Jeśli to tekst, weź go w cudzysłów.
error-ship-compass = Nie ma polecenia { $name }. Statek płynie tylko naprzód, więc najpierw obróć go: w_lewo() albo w_prawo().
error-ship-quotes-missing = Tę nazwę trzeba wziąć w cudzysłów. Napisz "{ $name }".
error-ship-defined-later = Python jeszcze nie zna funkcji { $name }. Przenieś jej def nad ten wiersz, bez wcięcia.
error-ship-no-value-yet = Zmienna { $name } nie ma tu jeszcze wartości. Nadaj ją wyżej, na przykład { $name } = 0.
error-ship-local = W tej funkcji zmienna { $name } nie ma jeszcze wartości. Przekaż ją jako parametr albo najpierw nadaj jej wartość w funkcji.
error-ship-import-missing = Żeby użyć { $name }, zacznij program od wiersza: { $near }
error-ship-import = Nie da się zaimportować { $name }. Sprawdź pisownię. Poleceń statku nie trzeba importować.
error-ship-name-taken = { $name } to polecenie, ale teraz tak samo nazywa się twoja zmienna. Nazwij ją inaczej.
error-ship-not-a-function = { $name } to zmienna, a nie funkcja. Usuń okrągłe nawiasy. Do mnożenia służy *, a do wybierania z listy [ ].
error-ship-not-callable = Okrągłe nawiasy stoją po czymś, co nie jest funkcją. Może jest o jedną parę za dużo albo brakuje znaku *?
error-ship-square-call = Po nazwie funkcji pisze się nawiasy okrągłe ( ), a nie kwadratowe [ ].
error-ship-function-value = Zamiast wyniku funkcji stoi tu sama funkcja. Dopisz okrągłe nawiasy po jej nazwie.
error-ship-attribute = To, co stoi przed kropką, nie ma niczego o nazwie { $name }. Sprawdź pisownię i to, co jest w zmiennej.
error-ship-argument-missing = W nawiasach { $name }() czegoś brakuje: { $typed }.
error-ship-argument-none = W nawiasy { $name }() niczego się nie wpisuje. Zostaw je puste.
error-ship-argument-extra = W nawiasach { $name }() jest za dużo wartości. { $most ->
    [1] Zostaw jedną.
   *[other] Usuń te, które są zbędne.
}
error-ship-argument-name = Funkcja { $name }() nie ma parametru { $typed }.
error-ship-none = Coś tu nie ma wartości (None). Polecenie takie jak naprzod() nie daje wyniku, a twoja funkcja daje go tylko wtedy, gdy ma return.
error-ship-not-iterable = Tu potrzebna jest lista, a stoi jedna liczba. Żeby powtórzyć coś 4 razy, napisz for i in range(4):
error-ship-not-a-list = Nawiasy kwadratowe wybierają element z listy, a to nie jest lista.
error-ship-whole = Tu potrzebna jest liczba całkowita. Dzielenie znakiem / daje ułamek dziesiętny, więc użyj //.
error-ship-text = Tekst miesza się tu z liczbą. Liczby pisz bez cudzysłowu, a w print oddziel tekst od liczby przecinkiem.
error-ship-mixed = To rzeczy różnego rodzaju, na przykład lista i liczba. Wypisz obie poleceniem print i zobacz, co w nich jest.
error-ship-zero = Nie można dzielić przez zero.
error-ship-index = Na liście nie ma takiego miejsca. Miejsca liczy się od 0, więc ostatnie z trzech to [2].
error-ship-key = W słowniku nie ma klucza { $typed }. Najpierw go dodaj albo sprawdź słowem in, czy tam jest.
error-ship-empty = Lista jest pusta albo za krótka. Najpierw sprawdź jej długość.
error-ship-not-in-list = Tego elementu nie ma na liście. Najpierw sprawdź słowem in, czy tam jest.
error-ship-unpack = Liczba nazw nie zgadza się z liczbą wartości.
error-ship-not-digits = Tekstu { $typed } nie da się zamienić na liczbę.
error-ship-changed = Pętla nie może przeglądać zbioru ani słownika, który właśnie się zmienia. Przeglądaj kopię zrobioną przez list().
error-ship-assert = Warunek po słowie assert nie jest spełniony.
error-ship-other = Python zatrzymał się tutaj i zgłosił po angielsku: { $typed }

## A pupil's Python: programs that do not end

error-ship-endless = Program działał za długo i został zatrzymany. Może pętla nigdy się nie kończy albo ma za dużo powtórzeń? Sprawdź, co ją zatrzymuje.
error-ship-recursion = Funkcja bez końca wywołuje samą siebie. Przenieś to wywołanie poza funkcję albo dodaj if, które je zatrzyma.
error-ship-too-many-moves = Statek wykonał { $most } ruchów i został zatrzymany. Może pływa w kółko? Sprawdź, kiedy kończy się pętla.
error-ship-too-many-marks = Program zaznaczył pola { $most } razy i został zatrzymany. Może wraca na pola, które już odwiedził?
error-ship-too-many-games = Gry trwały ponad { $seconds } sekund i zostały przerwane. Rozegraj ich mniej i sprawdź, czy pętla się kończy.
error-ship-too-big = Wychodzi tu za duża liczba albo za długi tekst lub lista.
error-ship-input = Program na morzu nie może czekać na klawiaturę. Wpisz wartość do zmiennej, na przykład kroki = 3.
error-ship-interrupted = Program został przerwany.

## A pupil's Python: the ship's commands

error-ship-fault-reef = Statek stoi na polu { $cell }, a przed dziobem ma rafę. Nie może na nią wpłynąć.
error-ship-fault-off-chart = Statek stoi na polu { $cell }, a przed dziobem ma koniec mapy. Nie może z niej wypłynąć.
error-ship-fault-after-anchor = Kotwica jest rzucona, więc statek nie może się ruszyć. Rzuć ją dopiero na samym końcu, poza pętlą.
error-ship-fault-second-anchor = Kotwica jest już rzucona. Rzuć ją tylko raz, poza pętlą.
error-ship-no-ship = Tu nie ma statku. Zacznij komórkę od wiersza %%rejs albo utwórz statek: statek = Statek().
error-ship-count = W nawiasach ma być liczba całkowita, 0 lub większa, a nie { $typed }.
error-ship-degrees = Obrotu statku nie podaje się w stopniach. Liczba w nawiasach mówi, ile razy skręcić. Bez liczby statek skręca raz.
error-ship-at-sea = Na polu { $cell } nie ma wyspy. Handlować można tylko na wyspie.
error-ship-sell-too-many = Nie można tu sprzedać tylu skrzyń ({ $count }). Skrzynie w ładowni, które ta wyspa kupi: { $most }.
error-ship-no-goal = Ten rejs nie ma celu.
error-ship-not-a-neighbour = Statek stoi na polu { $cell }, a pole { $typed } z nim nie sąsiaduje. Można płynąć tylko o jedno pole.
error-ship-bad-deeds = Zapis tego, co zrobił program, jest uszkodzony.
error-ship-bars = Do wykresu potrzebna jest lista do policzenia, na przykład [1, 3, 3], albo słownik z liczbami, a nie { $typed }.
error-ship-bars-count = Wykres ma od 1 do { $most } słupków. Ten miałby ich { $count }.
error-ship-bots-list = Wpisz boty na listę, w nawiasach kwadratowych: ["zachłanny", moj_bot].
error-ship-bot-parameters = Bot musi mieć dwa parametry: widok i kostki. Napisz def { $name }(widok, kostki):
error-ship-in-bot = Bot nie steruje statkiem sam. Patrzy na swój widok i zwraca rozkaz słowem return.

## A pupil's Python: what it shows

ship-island-addition = dodawanie
ship-island-subtraction = odejmowanie
ship-island-multiplication = mnożenie
ship-island-division = dzielenie
ship-island-shapes = figury
ship-island-solids = bryły
ship-log-bought = Kupiec { $count ->
    [0] niczego nie kupuje
    [one] kupuje 1 skrzynię { $good }
    [few] kupuje { $count } skrzynie { $good }
   *[many] kupuje { $count } skrzyń { $good }
}. Monety: { $purse }.
ship-log-sold = Kupiec { $count ->
    [0] niczego nie sprzedaje
    [one] sprzedaje 1 skrzynię za { $price }
    [few] sprzedaje { $count } skrzynie po { $price }
   *[many] sprzedaje { $count } skrzyń po { $price }
}. Monety: { $purse }.
ship-log-marked = Na polu { $cell } pojawia się { $label }.
ship-tenths = { NUMBER($number, minimumFractionDigits: 1) }
ship-log-stopped = Tu program się zatrzymuje.
ship-bar-chart = Wykres słupkowy.
ship-score = { $name }: wygrane { $won }, przegrane { $lost }, niedokończone { $unfinished }, średnio kolejek do wygranej { $mean }
ship-standings = bot, wygrane, przegrane, niedokończone, średnio kolejek
typed-random = losowy
typed-greedy = zachłanny
typed-best = najlepszy

## Missions answered in Python

mission-program-name = Napisz program
mission-program-task = Napisz program, który wykona zadanie na każdej mapie.
mission-program-hint = Uruchamiaj program po kawałku. Patrz, który wiersz się świeci, gdy statek płynie źle.
mission-function-name = Oblicz w Pythonie
mission-function-hint = Najpierw policz jeden przykład na kartce. Potem sprawdź poleceniem print, co wychodzi w programie.
mission-bot-name = Własny kapitan
mission-bot-task = Napisz bota { $name }(widok, kostki). Musi wygrać co najmniej { $wins } z { $games } gier.
mission-bot-hint = Sprawdź każdy rozkaz z listy widok.rozkazy() i zwróć ten, który kończy się najbliżej pola widok.cel.
python-bot-within = Średnia liczba kolejek do wygranej może wynieść najwyżej { $most }.
python-on-chart = Mapa { $number } z { $count }. { $sentence }
python-in-call = { $call }: { $sentence }
python-works = { $count ->
    [one] Twój program działa. Piękny rejs!
   *[other] Twój program działa na każdej z { $count } map. Piękny rejs!
}
python-no-moves = Statek się nie ruszył. Wydaj mu polecenie. Funkcja nic nie robi, dopóki jej nie wywołasz.
python-coins-short = Monety na koniec rejsu: { $count }. Trzeba mieć co najmniej { $target }.
python-unmarked = Na polu { $cell } nie ma jeszcze liczby.
python-mismarked = Na polu { $cell } stoi { $label }, a jego odległość wynosi { $count }.
python-right = { $count ->
    [one] Tak, to dobry wynik!
   *[other] Twoja funkcja daje dobry wynik w każdej z { $count } prób!
}
python-value = Zmienna { $name } ma wartość { $got }, a to jeszcze nie ten wynik. Sprawdź obliczenia poleceniem print.
python-value-off = Zmienna { $name } ma wartość { $got }, a to za daleko od prawdziwej. Sprawdź, co zliczasz, i zrób dużo prób.
python-no-result = { $call } nie zwraca wyniku. Zakończ funkcję słowem return; print tylko pokazuje wartość.
python-case-differs = { $call } zwraca { $got }, a dobry wynik to { $expected }.
python-case-off = { $call } zwraca { $got }, a wynik powinien być bliski { $expected }.
python-needs = Wynik jest dobry! Teraz użyj { $name ->
    [for] pętli for
    [while] pętli while
    [if] instrukcji if
    [list] listy
    [variable] zmiennej: nadaj jej wartość znakiem =, a potem z niej skorzystaj
    [function] własnej funkcji: utwórz ją słowem def, a potem wywołaj
    [parameter] funkcji, która ma parametr i z niego korzysta
   *[loop] pętli
}.
python-uses = Wynik jest dobry, ale w tej misji trzeba użyć { $name }().
python-forbids = Wynik jest dobry! Teraz zrób to samo bez { $name }().
python-unchanged = To wciąż program z zadania. Najpierw go zmień.
python-shorter = Działa! Liczba instrukcji w twoim programie: { $count }. Czy umiesz zmniejszyć ją do { $most }?
python-bot-done = Twój bot wygrał { $won } z { $games } gier. Średnia liczba kolejek: { $mean }. Świetny kapitan!
python-bot-few = Twój bot wygrał { $won } z { $games } gier, a musi wygrać { $aim }. Obejrzyj grę, której nie wygrał.
python-bot-slow = Średnia liczba kolejek twojego bota to { $mean }, a ma być najwyżej { $aim }. Zobacz, gdzie traci czas.
python-bot-par = Twój bot zdał egzamin! Średnia liczba kolejek to { $mean }. Czy zejdzie do { $aim }?
python-bot-turn = { $number ->
    [0] Początek gry
   *[other] Koniec kolejki { $number }
}. Monety: { $count }. Skrzynie: { $crates }.
python-bot-end = { $outcome ->
    [won] Okup zapłacony w kolejce { $number }.
    [lost] Gra przegrana w kolejce { $number }.
   *[none] Gra przerwana po kolejce { $number }.
}
error-python-no-function = W tej misji potrzebna jest funkcja o nazwie { $name }. Utwórz ją słowem def i sprawdź pisownię.
error-python-no-variable = Wynik ma się znaleźć w zmiennej { $name }. Napisz { $name } = i swój wynik, poza funkcją.
error-python-parameters = Funkcja { $name } { $count ->
    [0] nie może mieć parametrów
    [one] musi mieć 1 parametr
    [few] musi mieć { $count } parametry
   *[many] musi mieć { $count } parametrów
}. Sprawdź nawiasy w wierszu z def.
error-python-stopped = Program zatrzymał się przed końcem.
error-python-not-a-name = „{ $typed }” nie może być nazwą w Pythonie. Użyj liter, cyfr i znaku _, a zacznij od litery.
error-python-case = Przypadek to lista z jedną wartością dla każdego parametru. Liczba parametrów: { $count }.
