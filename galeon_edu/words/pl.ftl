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
role-lookout = wachtowy
role-mate = nawigator
role-boatswain = bosman
role-adviser = doradca
skill-captain = umiejętność kapitana
skill-helmsman = umiejętność sternika
skill-merchant = umiejętność kupca
skill-crew = umiejętność załogi
colour-black = czarny
colour-yellow = żółty
colour-red = czerwony
colour-green = zielony
a-pirate = { $colour_id ->
    [black] Czarny
    [yellow] Żółty
    [red] Czerwony
   *[green] Zielony
} pirat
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
typed-random = losowy
typed-greedy = zachłanny
typed-best = najlepszy

## A picture in words

scene-square = Mapa z kwadratów, od A1 do { $last }.
scene-hex = Mapa z sześciokątów, od A1 do { $last }.
scene-ship = Statek stoi na polu { $cell }, dziobem na { $heading }.
scene-goal = Flaga jest na polu { $cell }.
scene-stops = Przepłyń przez: { $cells }.
scene-reefs = Rafy: { $cells }.
scene-fog = Resztę zasłania mgła.
scene-island = Wyspa { $island }: { $cell }.
scene-pawn = { a-pirate }: { $cell }.
scene-label = Na polu { $cell } jest znak { $label }.

## A voyage

scene-course = Dalsza trasa: { $cells }.
panel-route = Trasa
nth-die = { $slot_id ->
    [1] Pierwsza kostka
    [2] Druga kostka
    [3] Trzecia kostka
    [4] Czwarta kostka
    [5] Piąta kostka
    [6] Szósta kostka
    [7] Siódma kostka
    [8] Ósma kostka
    [9] Dziewiąta kostka
    [10] Dziesiąta kostka
    [11] Jedenasta kostka
    [12] Dwunasta kostka
   *[other] { $slot_id }. kostka
}
nth-die-within = { $slot_id ->
    [1] pierwszej kostce
    [2] drugiej kostce
    [3] trzeciej kostce
    [4] czwartej kostce
    [5] piątej kostce
    [6] szóstej kostce
    [7] siódmej kostce
    [8] ósmej kostce
    [9] dziewiątej kostce
    [10] dziesiątej kostce
    [11] jedenastej kostce
    [12] dwunastej kostce
   *[other] { $slot_id }. kostce
}
story-slot-repeated = { $slot } (powtórzenie { $round })
story-start = Statek rusza z pola { $cell }, dziobem na { $heading }.
story-ahead = { $slot }: naprzód na pole { $cell }.
story-turn-1 = { $slot }: obrót w lewo. Dziób wskazuje { $heading }.
story-turn-3 = { $slot }: obrót w prawo. Dziób wskazuje { $heading }.
story-anchor = { $slot }: statek rzuca kotwicę na polu { $cell }.
story-after-anchor = { $slot } to błąd: kotwica jest rzucona, więc statek nie może się ruszyć.
story-second-anchor = { $slot } to błąd: kotwica jest już rzucona.
story-off-chart = { $slot } to błąd: statek wypłynąłby poza mapę.
story-reef = { $slot } to błąd: statek wpadłby na rafę.
story-lost-good = Skrzynia { $good } wypada za burtę!
story-lost-skill = Przepada { $skill }!
story-lost-nothing = Tym razem nie ma nic do stracenia.
story-no-penalties = W tej grze błąd nic nie kosztuje.
story-end = Statek staje na polu { $cell }, dziobem na { $heading }.

## The board and the tray

screen-large = Duży tekst
screen-calm = Bez animacji
screen-sound = Dźwięki
screen-read = Przeczytaj na głos
screen-aloud = Czytaj mi wszystko
screen-no-voice = To urządzenie nie ma własnego polskiego głosu, więc nie przeczyta poleceń.
screen-add-voice = Głos dodasz tak: na iPadzie lub Macu Ustawienia → Dostępność → Zawartość mówiona; na Androidzie lub Chromebooku Ustawienia → Ułatwienia dostępu → Zamiana tekstu na mowę; w Windows Ustawienia → Czas i język → Mowa. Potem uruchom przeglądarkę ponownie.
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
order-slot = { $slot }: { $face }
order-faulty = { $slot }: { $face }, błąd
program-label = Twój program
program-printed = Co wypisał program
cargo-good = Ładownia
cargo-skill = Karty
cargo-lost = Strata: { $thing }
tray-label = Kostki do ułożenia
tray-order = { $count ->
    [0] Rozkaz jest pusty.
   *[other] Liczba kostek: { $count }. Rozkaz: { $faces }.
}
tray-remove = Zabierz tę kostkę
tray-remove-last = Zabierz ostatnią kostkę
tray-insert = Wstaw kostkę przed tą
tray-clear = Zabierz wszystkie kostki
tray-type = Wpisz rozkaz
board-sail = { panel-sail }

## Cells and signs, as they are read aloud

spoken-letters = a be ce de e ef gie ha i jot ka el em en o pe ku er es te u fał wu iks igrek zet
spoken-numbers = jeden dwa trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście dwadzieścia
spoken-and = i
spoken-top = { $top ->
    [1] jedna
    [2] dwie
   *[other] { $top }
}
spoken-parts = { $top ->
    [one] druga trzecia czwarta piąta szósta siódma ósma dziewiąta dziesiąta jedenasta dwunasta
    [few] drugie trzecie czwarte piąte szóste siódme ósme dziewiąte dziesiąte jedenaste dwunaste
   *[other] drugich trzecich czwartych piątych szóstych siódmych ósmych dziewiątych dziesiątych jedenastych dwunastych
}
spoken-over = przez
spoken-degrees = { $count ->
    [one] 1 stopień
    [few] { $count } stopnie
   *[many] { $count } stopni
}
spoken-sign-plus = plus
spoken-sign-minus = minus
spoken-sign-times = razy
spoken-sign-divided = podzielić przez
spoken-sign-equals = równa się
spoken-sign-less = jest mniejsze niż
spoken-sign-more = jest większe niż
spoken-sign-percent = procent
spoken-sign-triangle = trójkąt
spoken-sign-star = gwiazdka

## The helm

helm-how = Dotknij pola, żeby postawić na nim statek. Potem wybierz kierunek dziobu.
helm-how-cell = Dotknij pola, żeby postawić na nim statek.
helm-bow = Dziób na { $heading }
helm-undo = Cofnij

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
panel-tiles-of = Kafelki: { $count } z { $most }
panel-repeat = powtórz
panel-repeat-end = gotowe
panel-repeat-label = Powtórz { $times } razy
panel-repeat-open = Otwórz kafelek ({ $times } razy), żeby włożyć do niego kostki
panel-tap-die = Dotknij tej kostki.
panel-why = Co się stało?
panel-task = Zadanie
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

## The voyage map

map-title = Mapa
map-go = Wypływamy!
map-go-on = Płyń dalej!
map-again = Płyń jeszcze raz
map-who = Kto płynie?
map-here = Tu jest twój statek.
map-coin = Moneta zdobyta.
map-shut = Jeszcze zamknięte.
map-harbour = Port
map-voyage-1 = Słoneczna Laguna
map-voyage-1-for = kostki · klasy I–III
map-voyage-2 = Pełne Morze
map-voyage-2-for = bloczki, potem Python · klasy IV–VI
map-voyage-3 = Daleka Północ
map-voyage-3-for = Python · klasy VII–VIII
map-ransom = Monety na okup za { $captive ->
    [helmsman] sternika
    [merchant] kupca
   *[captain] panią kapitan
}: { $count } z { $most }.
map-free = { $captive ->
    [helmsman] Sternik jest wolny!
    [merchant] Kupiec jest wolny!
   *[captain] Pani kapitan jest wolna!
}
map-coin-waits = Moneta z tej wyspy jeszcze na ciebie czeka. Rozwiąż pozostałe misje.
map-freed-helmsman = Okup zapłacony. Sternik jest wolny!
map-freed-merchant = Okup zapłacony. Kupiec jest wolny! Dwa razy sprawdza pokwitowanie od Bałagana.
map-freed-captain = Bałagan liczy monety trzy razy, dostaje trzy wyniki i wyciąga średnią. Zgadza się! Pani kapitan jest wolna. Czyta twoje programy i oddaje ci kapelusz: „Do domu prowadzisz ty”.
map-ship = Mój statek
map-ship-about = Twoje gwiazdki: { $count }. Za gwiazdki dostajesz ozdoby statku. Dotknij ozdoby, żeby ją założyć.
map-price = { $thing }. Potrzebne gwiazdki: { $count }.
map-dressed = Gotowe
map-gifts = Nowe ozdoby statku!
class-editor = Własna misja
outfit-green-flag = Zielona flaga
outfit-striped-sails = Żagle w paski
outfit-star-badge = Gwiazda
outfit-blue-hull = Niebieski kadłub
outfit-pink-flag = Różowa flaga
outfit-heart-badge = Serce
outfit-sunny-sails = Słoneczne żagle
outfit-golden-hull = Złoty kadłub

## Signs on the chart

mission-reckon-name = Oblicz ładunek
mission-reckon-task = { $aim } z właściwym ładunkiem.
mission-reckon-hint = Każdy znak działa tylko raz. Prowadź palec po trasie i licz po drodze.
sum-times = ·
sum-divide = :
sum-load = Ładunek
sum-diver = Nurek
sum-target = Cel
sum-waiting = Tu pojawi się działanie.
sum-load-is = Ładunek to { $number }.
sum-diver-is = Nurek jest na { $number }.
sum-target-is = Cel to { $number }.
sum-short =
    { $called ->
        [diver] Nurek jest na { $load }, a ma być na { $target }. To o { $gap } m za nisko.
       *[load] Ładunek to { $load }, a ma być { $target }. To o { $gap } za mało.
    }
sum-over =
    { $called ->
        [diver] Nurek jest na { $load }, a ma być na { $target }. To o { $gap } m za wysoko.
       *[load] Ładunek to { $load }, a ma być { $target }. To o { $gap } za dużo.
    }
sum-predict-task =
    { $called ->
        [diver] Gdzie będzie nurek po tym rozkazie?
       *[load] Jaki będzie ładunek po tym rozkazie?
    }
sum-predict-step = Po drodze trzeba obliczyć { $sum }.
sum-predict-right =
    { $called ->
        [diver] Tak! Nurek jest na { $load }.
       *[load] Tak! Ładunek to { $load }.
    }
sum-predict-early =
    { $called ->
        [diver] Nurek jest na { $load } w trakcie rejsu, ale dalej jest jeszcze znak.
       *[load] Ładunek to { $load } w trakcie rejsu, ale dalej jest jeszcze znak.
    }
sum-predict-wrong = To nie { $load }. Porównaj krok po kroku swoje obliczenia z tymi pod mapą.
error-choices-need-load = Liczby do wyboru wymagają klucza ask = "load".
sum-below-zero = { $sum }? Na statku jest za mało.
sum-not-whole = { $sum }? To nie dzieli się bez reszty.
sum-by-zero = { $sum }? Nie dzielimy przez zero.
story-cannot-reckon = { $slot } to błąd: tego działania nie da się wykonać z takim ładunkiem.
error-ship-fault-cannot-reckon = Statek stoi na polu { $cell }. Działania przed dziobem nie da się wykonać z takim ładunkiem.
error-not-an-amount = „{ $typed }” to nie liczba. Wpisz na przykład 7, 0,25 albo 3/4.
error-not-a-sign = „{ $typed }” to nie znak. Wpisz +, -, * albo :, a potem liczbę, na przykład "+4", ":3" albo "-25%".
error-sign-on-reef = Znak nie może stać na rafie na polu { $cell }.
error-load-outside = { $typed } nie należy do liczb tej misji („{ $numbers }”). Zmień tę liczbę albo klucz „numbers”.

## Who is working

pupil-who = Kto płynie? Dotknij swojego obrazka.
pupil-new = Jesteś tu pierwszy raz? Wybierz obrazek.
pupil-first = Wybierz swój obrazek i zapamiętaj go.
pupil-nickname = Pseudonim (jeśli chcesz):
pupil-menu = { $name } to nie ty? Zmień osobę albo wczytaj pracę
pupil-unsaved = { $name }: ta praca nie jest jeszcze zapisana. { $why } Nie zamykaj strony i powiedz o tym nauczycielowi.
pupil-rescue = Pobierz tę pracę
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

## Patrols

story-pirate = { $slot } to błąd: statek spotyka piratów.
error-ship-fault-pirate = Piraci zatrzymali statek na polu { $cell }.
patrol-met-together = { a-pirate } wpływa na pole { $cell } w tej samej chwili.
patrol-met-head-on = { a-pirate } płynie z naprzeciwka i nie da się go minąć.
patrol-met-waiting = Statek stoi na polu { $cell }, a { $colour } pirat właśnie tam wpływa.
patrol-scene = { a-pirate } jest na polu { $cell }. Z każdą kostką płynie o pole dalej: { $cells } i od nowa.
patrol-task = Uwaga: z każdą kostką, także obrotem, pirat płynie o pole dalej.
patrol-task-tracing = Z każdą kostką pirat płynie o pole dalej. Kostka, która prowadzi do spotkania, nie rusza statku i kończy rejs.
patrol-hint = Numery na trasie mówią, gdzie jest pirat po tylu kostkach. Po ostatnim numerze znów jest 0. Żeby poczekać, obróć statek w lewo i w prawo.
patrol-practice = Omiń patrol
mission-option-pirate = Spotkanie z piratem
mission-option-cannot-reckon = Działanie, którego nie da się wykonać
diagnosis-turn-takes-no-time-name = Sądzi, że obrót nie zajmuje czasu
diagnosis-turn-takes-no-time-question = Czy pirat miał stać, kiedy statek się obraca? Obrót to też kostka, więc pirat płynie wtedy o pole dalej.
diagnosis-turn-takes-no-time-advice = Dziecko przesuwa pirata tylko przy „naprzód”. Niech ponumeruje wszystkie kostki rozkazu i pod każdą zapisze pole pirata. W parze: jedna osoba prowadzi statek, druga pirata, a obie ruszają się na klaśnięcie.
diagnosis-pirate-stands-still-name = Sądzi, że pirat stoi w miejscu
diagnosis-pirate-stands-still-question = Czy pirat miał zostać tam, gdzie jest na początku? On płynie o pole dalej z każdą kostką.
diagnosis-pirate-stands-still-advice = Dziecko omija pirata jak rafę. Niech położy na nim guzik i przesuwa go po numerach z każdą kostką. Zapytaj: „Którą kostką wpływasz na trasę patrolu? Gdzie jest wtedy pirat?”.
error-patrol-on-ship = { a-pirate } i statek nie mogą zaczynać na tym samym polu: { $cell }.

## Packing the hold

mission-pack-name = Załaduj ładownię
mission-pack-task = Wypełnij skrzyniami całą ładownię.
mission-pack-task-crates = Ułóż prostopadłościan z dokładnie { $crates } skrzyń.
mission-pack-task-edge = Skrzynia to sześcian o krawędzi { $edge }.
mission-pack-task-surface = Jego pole powierzchni, liczone w kwadratach, może wynosić najwyżej { $most }.
mission-pack-task-count = Ile skrzyń ułoży ten program?
mission-pack-hint = Zacznij od jednego rzędu. Z powtórzonych rzędów powstaje warstwa, a z warstw cały ładunek.
pack-hint-layer = Spróbuj z warstwą { $along } na { $deep }.
pack-hint-count = Zacznij od pętli w samym środku. Ile skrzyń jest w rzędzie, a ile w warstwie?
pack-hint-multiply = Pętla powtarza wszystko, co ma w środku, więc liczby z pętli trzeba pomnożyć.
panel-pack = Ładuj!
block-crate = skrzynia
block-row = nowy rząd
block-layer = nowa warstwa
scene-hold = Ładownia ma długość { $along }, szerokość { $deep } i wysokość { $high }. Liczba skrzyń w środku: { $count }.
pack-start = Ładownia jest pusta. Pierwsza skrzynia stanie z tyłu, po lewej.
pack-crate = Liczba skrzyń: { $count }.
pack-row = Zaczynamy nowy rząd.
pack-layer = Zaczynamy nową warstwę.
pack-end = Koniec programu. Liczba skrzyń: { $count }.
pack-row-full = Rząd jest pełny i następna skrzynia uderza w ścianę. Czy rząd jest za długi, czy brakuje bloczka „nowy rząd”?
pack-layer-full = Nie ma miejsca na kolejny rząd. Czy rzędów jest za dużo, czy brakuje bloczka „nowa warstwa”?
pack-hold-full = Kolejna warstwa nie zmieści się pod pokładem.
pack-floating = Ta skrzynia wisiałaby w powietrzu. Najpierw dokończ warstwę pod nią.
pack-product = { $z ->
    [1] { $x } · { $y } = { $volume }
   *[other] { $x } · { $y } · { $z } = { $volume }
}
pack-done = Załadowane! { $product }.
pack-none = Ładownia jest wciąż pusta. Dodaj bloczek „skrzynia” tam, gdzie program do niego dojdzie.
pack-endless = Ten program kręci się za długo. Zmniejsz liczby w pętlach.
pack-room-left = W ładowni jest jeszcze miejsce. Liczba ułożonych skrzyń: { $count }.
pack-no-cuboid = To jeszcze nie prostopadłościan. Wszystkie rzędy muszą być równe, a wszystkie warstwy takie same.
pack-other-volume = W tym prostopadłościanie jest { $product }, a ma być { $crates }.
pack-other-surface = Objętość się zgadza, ale pole powierzchni to { $surface }, a może być najwyżej { $most }. Spróbuj kształtu bliższego sześcianowi.
pack-edges-added = Suma twoich wymiarów to { $crates }, ale pętle je mnożą: { $product }.
pack-one-layer = { $way ->
    [short] To tylko jedna warstwa: { $product }. Powtórz całą warstwę.
   *[tall] Już jedna warstwa daje { $crates }. Pozostałe też się liczą: { $product }.
}
pack-surface-for-volume = { $crates } to pole powierzchni twojego prostopadłościanu. Skrzynie wypełniają jego wnętrze: { $product }.
pack-length-as-crates = To długość ładowni, a nie liczba skrzyń. Jedna skrzynia zajmuje { $edge }.
pack-edges-swapped = { $product }, zgoda, ale w tym ustawieniu ładunek się nie mieści. Pętla w samym środku to długość rzędu.
pack-row-too-soon = Nowy rząd zaczyna się po każdej skrzyni. Bloczek „nowy rząd” powinien stać za pętlą, która układa skrzynie.
pack-counted-edges-added = To suma liczb z pętli. Ale pętla powtarza wszystko, co ma w środku, więc trzeba je pomnożyć.
pack-counted-one-layer = To jedna warstwa. Zewnętrzna pętla powtarza ją całą.
pack-counted-surface-for-volume = Tyle jest kwadratów na ścianach. Policz skrzynie, także te ukryte.
pack-counted-otherwise = To nie ta liczba. Policz rząd, potem warstwę, a potem wszystkie warstwy.
error-pack-size = Podaj trzy wymiary ładowni w skrzyniach, na przykład [4, 3, 2]. Może się w niej zmieścić najwyżej { $most } skrzyń.
error-pack-block = „{ $typed }” to nie bloczek ładowni. Użyj crate, row, layer i powtórzeń, na przykład 3x(4x(crate) row).
error-pack-program = Ten program musi się szybko kończyć, a jego skrzynie muszą się mieścić w ładowni.

## Sharing the load

mission-share-name = Po równo
mission-share-task = Rozdziel kokosy po równo między wysepki. Rozdaj jak najwięcej.
mission-share-task-each = Zostawiaj na wysepkach po { $each }, dopóki wystarczy kokosów. Reszta zostaje na statku.
mission-share-hint = Stań przy pomoście. Tam każda kostka z kotwicą zostawia jeden kokos, a statek może płynąć dalej.
share-hint-deal = Rozdawaj w myślach albo na ławce: po jednym dla każdej wysepki i znowu od początku.
share-hint-each = Licz po { $each }. Ile razy ta liczba mieści się w ładunku?
scene-islet = Wysepka na polu { $cell } ma pomost na polu { $jetty }. Liczba kokosów na niej: { $count }.
story-unload = { $slot }: jeden kokos trafia z pola { $cell } na wysepkę.
story-nothing-left = { $slot } to błąd: na statku nie ma już kokosów.
share-ashore = Na brzegu: { $sum }
share-done = Sprawiedliwie! { $sum }.
share-sum = { $left ->
    [0] { $load } : { $by } = { $result }
   *[other] { $load } : { $by } = { $result }, reszta { $left }
}
share-product = { $count } · { $each } = { $given }
share-nothing-given = Żadna wysepka nie ma jeszcze kokosa. Połóż kostkę z kotwicą, gdy statek stoi przy pomoście.
share-unequal-shares = To nie jest po równo: jedna wysepka ma { $most }, a inna { $least }.
share-islet-left-out = Któraś wysepka nic nie dostała. Policz wysepki: dzielimy między wszystkie.
share-islets-as-share = { $islets } to liczba wysepek, a nie kokosów dla każdej z nich. Rozdawaj w myślach po jednym.
share-remainder-too-big = { $way ->
    [portions] Na statku masz jeszcze { $left }. To wystarczy dla następnej wysepki.
   *[shares] Jest po równo, ale na statku masz jeszcze { $left }. Każda wysepka może dostać więcej.
}
share-remainder-given = { $way ->
    [portions] Jedna wysepka dostała mniej niż { $each }. Niepełna porcja zostaje na statku.
   *[shares] Jedna wysepka ma { $most }, a inna { $least }. Reszta, której nie starczy dla wszystkich, zostaje na statku.
}
share-share-too-big = Zabrakło kokosów. Te porcje są za duże na taki ładunek.
share-sharing-for-grouping = To jest dzielenie na { $each }, a miało być po { $each }. Tyle kokosów ma dostać jedna wysepka.
share-one-portion-too-many = Zabrakło kokosów. Nie wystarczy ich dla tylu wysepek.
share-other-portion = Kto dostaje kokosy, ma dostać dokładnie { $each }. Policz je na każdej wysepce.
error-ship-fault-nothing-left = Statek stoi przy pomoście na polu { $cell }, ale nie ma już kokosów.
error-islet-no-jetty = Wysepka na polu { $cell } potrzebuje obok siebie pola z wodą na własny pomost.

## Kinds of mission: a name, a task and a first hint

mission-reach-name = Dopłyń do flagi
mission-reach-task = { $aim }.
mission-reach-hint = Zobacz, dokąd wskazuje dziób, czyli spiczasty koniec statku. Najpierw pokaż trasę palcem.
mission-visit-name = Odwiedź wszystkie miejsca
mission-visit-task = { $aim }.
mission-visit-hint = Wybierz, do którego koła ratunkowego popłyniesz najpierw. Wystarczy przez nie przepłynąć.
mission-mend-name = Napraw rozkaz
mission-mend-task = Napraw ten rozkaz. { $aim }.
mission-mend-hint = Naciśnij „Płyń!” i patrz uważnie. Przy której kostce statek płynie źle?
mission-roll-name = Z tego, co wypadło
mission-roll-task = { $aim }. Masz tylko te kostki.
mission-roll-hint = Nie musisz użyć wszystkich kostek. Który obrót przyda się najpierw?
mission-repeat-name = Kafelek „powtórz”
mission-repeat-task = { $aim }. Użyj jak najmniej kafelków.
mission-repeat-hint = Który kawałek trasy się powtarza? Włóż go do kafelka „powtórz”.
mission-predict-name = Dokąd dopłynie?
mission-predict-task = Dokąd ten rozkaz zaprowadzi statek? Wskaż pole.
mission-predict-task-heading = Dokąd ten rozkaz zaprowadzi statek? Wskaż pole i kierunek dziobu.
mission-predict-hint = Połóż palec na statku. Przesuwaj go kostka po kostce.
mission-steer-name = Stań za sterem
mission-steer-task = Jesteś sternikiem. Poprowadź statek zgodnie z rozkazem.
mission-steer-hint = Przy obrocie statek zostaje na swoim polu. Przesuwa go tylko „naprzód”.
mission-penalty-name = Oceń rozkaz
mission-penalty-task = { $ask ->
    [die] Przy której kostce jest pierwszy błąd?
    [fault] Jaki błąd jest w tym rozkazie?
    [crate] Która skrzynia wypadnie za burtę?
    [helmsman] Blady statek pokazuje, dokąd dopłynął sternik. Co straci załoga?
   *[penalty] Kapitan wydaje taki rozkaz. Co straci załoga?
}
mission-penalty-hint = Sprawdzaj rozkaz kostka po kostce. Uważaj na rafy, brzeg mapy i kotwicę.
mission-penalty-rule = Kto popełni błąd, traci swoją kartę umiejętności. Jeśli jej nie ma, za burtę wypada skrzynia załadowana jako ostatnia.
mission-fault-rule = Po kotwicy nie może być już żadnej kostki. Statek nie może wpłynąć na rafę ani wypłynąć poza mapę.
mission-trade-name = Handel
mission-trade-task = { $exact ->
    [1] Kupuj i sprzedawaj po drodze. Twój cel to dokładnie { coins }.
   *[0] Kupuj i sprzedawaj po drodze. Twój cel to co najmniej { coins }.
}
mission-trade-route = Trasa: { $ports }.
mission-trade-hint = Skrzynię sprzedasz z zyskiem na każdej wyspie oprócz tej, z której pochodzi.
mission-trade-last-hint = Najpierw sprzedawaj, potem zapełniaj ładownie. Na ostatniej wyspie nic nie kupuj.
mission-number-name = Oblicz
mission-number-hint = Zacznij od mniejszego przykładu albo zrób rysunek.
mission-choice-name = Wybierz odpowiedź
mission-choice-hint = Najpierw odrzuć odpowiedzi, które na pewno nie pasują.

## Tasks and hints that a mission need not write

mission-aim-goal = Dopłyń do flagi
mission-aim-stops = Przepłyń przez wszystkie koła ratunkowe
mission-aim-both = Przepłyń przez wszystkie koła ratunkowe i dotrzyj do flagi
mission-aim-anywhere = Płyń przez znaki i zatrzymaj się
mission-aim-heading = Na końcu ustaw statek dziobem na { $heading }.
mission-aim-anchor = Na końcu rzuć kotwicę.
mission-most-dice = Użyj najwyżej { $count ->
    [one] 1 kostki
   *[other] { $count } kostek
}.
mission-most-tiles = Użyj najwyżej { $count ->
    [one] 1 kafelka
   *[other] { $count } kafelków
}.
mission-most-changes = Zrób najwyżej { $count ->
    [one] 1 zmianę
   *[other] { mission-changes }
}.
mission-enough-dice = { $count ->
    [few] Wystarczą
   *[other] Wystarczy
} { dice }.
mission-enough-tiles = { $count ->
    [few] Wystarczą
   *[other] Wystarczy
} { mission-tiles }.
mission-enough-changes = { $count ->
    [few] Wystarczą
   *[other] Wystarczy
} { mission-changes }.
mission-begin-with = Zacznij tak: { $dice }.
mission-repeats = Powtarza się to: { $dice }.
mission-look-at-die = Przyjrzyj się { nth-die-within }.
mission-add-at-end = Te kostki są dobre. Czegoś brakuje na końcu.
mission-after-die = Po { nth-die-within } statek stoi na polu { $cell }, dziobem na { $heading }.
mission-tiles = { $count ->
    [one] 1 kafelek
    [few] { $count } kafelki
   *[many] { $count } kafelków
}
mission-changes = { $count ->
    [one] 1 zmiana
    [few] { $count } zmiany
   *[many] { $count } zmian
}
mission-practice = Ćwiczenie
mission-bars = Wykres słupkowy. { $bars }.
mission-decimal-mark = ,

## Answers to tap

mission-option-skill = Kartę umiejętności
mission-option-good = Skrzynię
mission-option-crate = Skrzynia { $good }
mission-option-nothing = Nic
mission-option-none = Nie ma błędu
mission-option-die = { $slot }
mission-option-after-anchor = Ruch po rzuceniu kotwicy
mission-option-second-anchor = Druga kotwica
mission-option-off-chart = Ruch poza mapę
mission-option-reef = Zderzenie z rafą
mission-trade-buy = kup
mission-trade-sell = sprzedaj
mission-trade-next = dalej
mission-option-buy = Kup skrzynię { $good } (−{ $price }; zapas: { $left })
mission-option-sell = Sprzedaj skrzynię { $good } (+{ $price })
mission-option-next = Płyń do Wyspy { $island }

## What happened in a mission

mission-right = Tak, to dobra odpowiedź!
mission-not-yet = Jeszcze nie. Pomyśl chwilę albo zajrzyj do podpowiedzi.
mission-no-answer = Nie ma jeszcze odpowiedzi. Spróbuj!
mission-no-dice = Rozkaz jest pusty. Połóż pierwszą kostkę!
mission-arrived = Statek jest u celu. Brawo!
mission-fewer-dice = Statek jest u celu! Da się krócej: rekord to { dice }.
mission-fewer-tiles = Statek jest u celu! Da się krócej: rekord to { mission-tiles }.
mission-fewer-changes = Statek jest u celu! Da się prościej: rekord to { mission-changes }.
mission-over-dice = Trasa jest dobra, ale kostek jest za dużo. { mission-most-dice }
mission-over-tiles = Trasa jest dobra, ale kafelków jest za dużo. { mission-most-tiles } Co się powtarza?
mission-over-changes = Trasa jest dobra, ale zmian jest za dużo. Wróć do podanego rozkazu. { mission-most-changes }
mission-die-refused = W tym rozkazie jest zbędna kostka „{ $die }”. Zabierz ją.
mission-stop-missed = Statek ominął koło ratunkowe na polu { $cell }.
mission-ends-elsewhere = Statek staje na polu { $cell }, a flaga jest na polu { $goal }.
mission-other-heading = Prawie! Dziób ma wskazywać { $heading }.
mission-no-anchor = Prawie! Jeszcze rzuć kotwicę.
mission-traced = Tak! Właśnie tam dopływa statek.
mission-traced-cell-only = Pole się zgadza. Sprawdź jeszcze kierunek dziobu.
mission-traced-elsewhere = Statek dopływa gdzie indziej. Obejrzyj rejs kostka po kostce.
mission-strayed = Sternik stawia statek na polu { $cell }, dziobem na { $heading }. Rozkaz mówi co innego.
mission-add-percent = Prawie! Dopisz znak %.
mission-be-exact = Bardzo blisko! Teraz podaj dokładny wynik w postaci ułamka.
mission-trade-start = Statek stoi na Wyspie { $island }. W sakiewce: { coins }.
mission-trade-did-buy = Kupujesz skrzynię { $good }. W sakiewce: { coins }.
mission-trade-did-sell = Sprzedajesz skrzynię { $good } za { $price }. W sakiewce: { coins }.
mission-trade-did-next = Statek płynie do Wyspy { $island }.
mission-trade-end = W sakiewce: { coins }.
mission-trade-done = W sakiewce: { coins }. Świetny interes!
mission-trade-short = W sakiewce: { coins }, a cel to { $target }.

## Diagnoses: a name and advice for the teacher, a question for the pupil

diagnosis-digit-as-count-name = Bierze cyfrę na kostce za liczbę kroków
diagnosis-digit-as-count-question = Czy liczba na kostce to dla ciebie liczba kroków? Tutaj każda kostka to jedno polecenie.
diagnosis-digit-as-count-advice = Dziecko porusza się jak w większości planszówek, gdzie 3 oznacza trzy kroki. Zakryj cyfry i poproś o głośne czytanie obrazków: w lewo, naprzód, w prawo, kotwica. Potem zapytaj, ilu kostek trzeba, żeby przepłynąć trzy pola.
diagnosis-screen-directions-name = Myli lewą stronę ekranu z lewą stroną statku
diagnosis-screen-directions-question = Czy lewa strona ekranu nie myli ci się z lewą stroną statku? Wyobraź sobie, że stoisz na pokładzie i patrzysz na dziób.
diagnosis-screen-directions-advice = Dziecko myli obroty tylko wtedy, gdy statek płynie w jego stronę. Pozwól mu obrócić kartkę dziobem od siebie albo wstać i ustawić się tak jak statek. Niech dwoje dzieci stanie naprzeciw siebie i podniesie lewą rękę.
diagnosis-mirrored-name = Zamienia lewą stronę z prawą
diagnosis-mirrored-question = Czy „w lewo” i „w prawo” nie zamieniły się miejscami? Spójrz na strzałki na kostkach.
diagnosis-mirrored-advice = Dziecko zamienia oba obroty bez względu na kierunek statku. Załóż mu na lewą rękę opaskę z cyfrą 1. Ćwiczcie na stojąco pojedyncze obroty, ze statkiem skierowanym w górę mapy.
diagnosis-turn-moves-name = Sądzi, że obrót przesuwa statek
diagnosis-turn-moves-question = Czy statek miał przy obrocie popłynąć dalej? On obraca się w miejscu.
diagnosis-turn-moves-advice = Dziecko traktuje obrót jak krok w bok. Niech pobawi się w statek na płytkach podłogi: przy „w lewo” i „w prawo” stopy zostają na tej samej płytce. Zapytaj, gdzie jest statek po dwóch obrotach.
diagnosis-one-short-name = O jeden krok za mało
diagnosis-one-short-question = { $work ->
    [tracing] Czy twój statek nie popłynął o jedno pole za daleko? Policz kostki „naprzód”.
   *[laying] Czy nie brakuje jednego „naprzód”? Policz kroki z pola na pole.
}
diagnosis-one-short-advice = Dziecko oczekuje, że statek dopłynie o pole dalej, niż prowadzą kostki. Często pomija krok po obrocie albo krok na pole z flagą. Niech rysuje łuk dla każdego kroku i kładzie jedną kostkę na każdy łuk.
diagnosis-one-over-name = O jeden krok za dużo
diagnosis-one-over-question = { $work ->
    [tracing] Czy nie umknęło ci jedno „naprzód”? Dotykaj po kolei każdej kostki.
   *[laying] Czy nie ma o jedno „naprzód” za dużo? Nie licz pola, na którym stoi statek.
}
diagnosis-one-over-advice = Dziecko liczy pola zamiast kroków: wlicza pole startowe albo dwa razy pole na zakręcie. Liczcie skoki na głos, mówiąc „zero” na polu startowym, jak na osi liczbowej.
diagnosis-count-per-leg-name = Zapisuje każdy prosty odcinek liczbą kroków
diagnosis-count-per-leg-question = Czy liczba na kostce miała mówić, jak daleko płynąć? Każdy krok to osobne „naprzód”.
diagnosis-short-each-leg-name = O krok za mało na każdym odcinku
diagnosis-short-each-leg-question = { $work ->
    [tracing] Czy twój statek nie płynie za każdym razem o pole za daleko? Policz kostki „naprzód”.
   *[laying] Czy na każdym prostym odcinku nie brakuje jednego „naprzód”? Policz kroki z pola na pole.
}
diagnosis-over-each-leg-name = O krok za dużo na każdym odcinku
diagnosis-over-each-leg-question = { $work ->
    [tracing] Czy za każdym razem nie umyka ci jedno „naprzód”? Dotykaj po kolei każdej kostki.
   *[laying] Czy na każdym prostym odcinku nie ma o jedno „naprzód” za dużo? Nie licz pola, na którym stoi statek.
}

## The wake as a figure, and charts with axes

mission-net-name = Zarzuć sieć
mission-net-task = { $aim }.
mission-net-hint = Najpierw naszkicuj figurę. Boki mierz odcinkami: od jednego przecięcia linii do następnego.
mission-aim-buried = { $aim ->
    [both] Przepłyń przez wszystkie koła ratunkowe i zatrzymaj się na polu { $goal }
   *[goal] Dopłyń do skarbu ukrytego na polu { $goal }
}
mission-nothing-buried = Statek staje na polu { $cell }, ale skarbu tu nie ma.
net-aim = { $fish ->
    [yes] Złów wszystkie ryby w zamkniętą sieć
   *[no] Zarzuć zamkniętą sieć
}{ $size ->
    [both] {" "}o polu { $area } i obwodzie { $perimeter }
    [area] {" "}o polu { $area }
    [perimeter] {" "}o obwodzie { $perimeter }
   *[any] {""}
}
net-aim-mirror = Narysuj śladem statku odbicie fioletowej figury względem czerwonej osi
net-aim-half-turn = Narysuj śladem statku figurę symetryczną do fioletowej względem czerwonego punktu
net-aim-scale = Narysuj śladem statku fioletową figurę w skali { $scale }
net-practice = Trening z figurami
net-right = O taką figurę chodziło!
net-measures = Sieć ma pole { $area } i obwód { $perimeter }.
net-wrong-open = Sieć nie jest zamknięta. Statek musi wrócić na swój ślad.
net-wrong-loose = Sieć jest zamknięta, ale kawałek zwisa luzem. Cały ślad ma być brzegiem sieci.
net-wrong-fish = Niektóre ryby wciąż pływają wolno. W sieci: { $has } z { $wanted }.
net-wrong-nets = Liczba osobnych sieci to { $has }, a ma być { $wanted }.
net-wrong-area = { $nets ->
    [1] Pole
   *[other] Pole wszystkich sieci razem
} wynosi { $has }, a ma wynosić { $wanted }.
net-wrong-perimeter = { $nets ->
    [1] Obwód
   *[other] Obwód wszystkich sieci razem
} wynosi { $has }, a ma wynosić { $wanted }.
net-wrong-mirror = Ślad nie jest jeszcze odbiciem figury. Każdy wierzchołek i jego odbicie leżą tak samo daleko od osi.
net-wrong-half-turn = To jeszcze nie ta figura. Czerwony punkt ma leżeć w połowie drogi między wierzchołkiem a jego obrazem.
net-wrong-scale = Ślad nie jest kopią w tej skali. Porównaj go z fioletową figurą bok po boku.
scene-axes = Mapa z układem współrzędnych, od { $cell } do { $goal }.
scene-model = Fioletowa figura ma wierzchołki { $cells }.
scene-mirror = Oś symetrii biegnie od { $cell } do { $goal }.
scene-centre = Środek symetrii jest na polu { $cell }.
scene-fish = Ryby są w kratkach, których lewe górne rogi to { $cells }.
stage-cell = { $cell }
# Words that change before a point's coordinates: old > new; old > new
axes-rewording = Na polu > W punkcie; na polu > w punkcie; na pole > do punktu; z pola > z punktu; do pola > do punktu
diagnosis-area-for-perimeter-name = Myli pole z obwodem
diagnosis-area-for-perimeter-question = Czy pole nie myli ci się z obwodem? Pole to kratki w środku, a obwód to odcinki dookoła.
diagnosis-area-for-perimeter-advice = Dziecko liczy brzeg, gdy pytamy o wnętrze, albo odwrotnie. Ułóżcie prostokąt z kwadratowych karteczek i otoczcie go patyczkami. Zapytaj, co jest płotem, a co trawnikiem. Potem przełóżcie jedną karteczkę i policzcie jeszcze raz.
diagnosis-scale-adds-name = Powiększa przez dodawanie zamiast mnożenia
diagnosis-scale-adds-question = Czy każdy bok nie urósł o tyle samo? W skali każdy bok rośnie tyle samo razy.
diagnosis-scale-adds-advice = Dziecko wydłuża każdy bok o tę samą liczbę, a to zmienia kształt. Narysujcie prostokąt 1 na 4, dodajcie 3 do każdego boku i sprawdźcie, czy nadal przypomina deskę. Potem zastąpcie każdy odcinek brzegu trzema.
diagnosis-slid-not-mirrored-name = Przesuwa figurę, zamiast ją odbić
diagnosis-slid-not-mirrored-question = Czy twoja figura nie jest tylko przesunięta?
diagnosis-slid-not-mirrored-advice = Dziecko przerysowuje figurę po drugiej stronie, ale jej nie odwraca. Złóżcie kartkę wzdłuż osi i przekłujcie wierzchołki albo przystawcie lusterko. Potem policzcie, jak daleko od osi leży każdy wierzchołek.
diagnosis-swapped-xy-name = Zamienia współrzędne x i y
diagnosis-swapped-xy-question = Czy x i y nie zamieniły się miejscami? Pierwsza liczba prowadzi w prawo lub w lewo, a druga w górę lub w dół.
diagnosis-swapped-xy-advice = Uczeń odczytuje pierwszą współrzędną w pionie. Zaznaczcie obok siebie punkty (1, 4) i (4, 1). Niech dochodzi do każdego palcem z początku układu, zawsze najpierw wzdłuż osi x.
error-python-no-point = Funkcja { $name } niczego nie zwraca, więc Delta nie wie, dokąd płynąć. Zakończ ją słowem return i dwiema liczbami; print tylko je pokazuje.
editor-tool-net = sieć
editor-tool-axes = osie
editor-net-area = Pole
editor-net-perimeter = Obwód
editor-how-net = Wpisz pole, obwód albo obie liczby. Żeby wpuścić rybę do kratki, dotknij jej lewego górnego rogu.
editor-how-axes = Dotknij miejsca, w którym mają się przecinać osie. Dotknij go jeszcze raz, żeby je zabrać.
editor-buried = Ukryj flagę i podaj jej współrzędne
editor-net-none = Takiej sieci nie da się tu zarzucić. Zmień jej wymiary albo mapę.
editor-net-hard = Za dużo tu możliwych sieci, żeby je sprawdzić. Skróć obwód, zabierz kilka ryb albo zmniejsz mapę.
error-editor-net-size = Pole i obwód to liczby naturalne większe od 0, na przykład 6.
error-editor-net-odd = Obwód sieci jest zawsze parzysty: statek musi wrócić o tyle, o ile odpłynął.
paper-command-sail-to-axes = `{ $name }(3, -2)` – płyń do punktu (3, −2): najpierw w poziomie, potem w pionie
paper-command-here-axes = `{ $name }()` – punkt, w którym stoi statek
error-not-a-point = { $typed } to nie jest punkt. Podaj dwie liczby, najpierw x, potem y, na przykład (3, -2).
error-point-between = Punkt { $typed } leży między liniami. Obie współrzędne muszą być liczbami całkowitymi.
error-point-off-chart = Punkt { $typed } leży poza tą mapą.
error-ship-no-axes = Ta mapa nie ma osi. Podaj jedno pole, na przykład "C4".
error-ship-goal-buried = Z pokładu nie widać, gdzie jest skarb. Trzeba to wyliczyć z treści zadania.
error-net-squares = Figury i osie wymagają mapy z kwadratów.
error-net-model = Wzór musi mieć co najmniej dwa wierzchołki, każdy w tym samym wierszu lub kolumnie co poprzedni.
error-net-fish = Rybę wskazuje lewy górny róg jej kratki, a { $cell } leży na prawym lub dolnym brzegu.
error-net-scale = Skala { $typed } nie daje figury o całkowitych bokach, która mieści się na tej mapie.
error-net-mirror-or-scale = Kopia jest albo odbita, albo w skali. Podaj tylko jedno.
error-net-only-one = Kostkami i kafelkami zarzuca się jedną sieć. Do kilku potrzeba bloków albo Pythona.

## The answers behind an idea

evidence-open = Pokaż odpowiedzi, z których to wynika
evidence-sure = { $sure ->
    [high] Bardzo prawdopodobne.
   *[fair] Prawdopodobne, ale zapytaj dziecko.
}
evidence-count = Odpowiedzi, które do tego pasują: { $fitting }. Od razu dobre, choć ten błąd by je zepsuł: { $against }.
evidence-ask = To wciąż przypuszczenie. Poproś: „Pokaż palcem, jak popłynie statek”.
evidence-given = Odpowiedź
evidence-meant = Zapewne o to chodziło
evidence-fits = Pasuje do tego błędu
evidence-also = Pasuje do tego błędu, a także: { $ideas }
evidence-against = Od razu dobrze: przemawia przeciw
evidence-replay = Odtwórz

## Topics of practice, and their wrong ideas
topic-steering = Sterowanie
topic-adding = Dodawanie i odejmowanie
topic-multiplying = Cztery działania
topic-sharing = Dzielenie kokosów
topic-area = Pole, obwód i skala
topic-fractions = Ułamki zwykłe
topic-decimals = Ułamki dziesiętne
topic-patrols = Patrole
topic-negatives = Liczby ujemne
topic-packing = Objętość
topic-percentages = Procenty
topic-figures = Współrzędne i symetria
topic-choose = Tematy
topic-suggested = Dla ciebie
topic-level = { $level ->
    [1] Łatwe
    [2] Trudniejsze
   *[3] Najtrudniejsze
}
evidence-ask-aloud = To wciąż przypuszczenie. Poproś: „Opowiedz, jak to liczysz”.
evidence-sum-theirs = Prawdopodobny rachunek dziecka
evidence-sum-true = Powinno być
diagnosis-adds-denominators-name = Dodaje mianowniki
diagnosis-adds-denominators-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Najpierw sprowadź ułamki do wspólnego mianownika.
diagnosis-adds-denominators-advice = Dziecko osobno dodaje lub odejmuje liczniki i mianowniki. Dolejcie pół szklanki do połowy szklanki i sprawdźcie, czy wyszły dwie czwarte. Potem składajcie dwa paski papieru, aż ich części będą równe, i policzcie te części.
report-next-adds-denominators = Zanim dodam ułamki, sprowadzę je do wspólnego mianownika.
paper-tip-adds-denominators = Najpierw sprowadź ułamki do wspólnego mianownika. Potem dodaj lub odejmij same liczniki.
diagnosis-decimals-misaligned-name = Nie wyrównuje miejsc po przecinku
diagnosis-decimals-misaligned-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Zapisz przecinek pod przecinkiem i dopisz brakujące zera.
diagnosis-decimals-misaligned-advice = Dziecko traktuje cyfry po przecinku jak liczbę naturalną. Ułóżcie obie kwoty z monet: 0,5 zł to pięćdziesiąt groszy, a nie pięć. Potem zapiszcie je w kratkach, przecinek pod przecinkiem, i dopiszcie zera.
report-next-decimals-misaligned = Zapiszę przecinek pod przecinkiem i dopiszę brakujące zera.
paper-tip-decimals-misaligned = Pisz przecinek pod przecinkiem i dopisuj zera: 0,5 to 0,50.
diagnosis-smaller-from-larger-name = Zawsze odejmuje mniejszą liczbę od większej
diagnosis-smaller-from-larger-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Gdy odejmujesz więcej, niż masz, schodzisz poniżej zera.
diagnosis-smaller-from-larger-advice = Dziecko odwraca odejmowanie, żeby nie przejść przez zero. Weźcie termometr: są 3 stopnie i robi się o 5 stopni zimniej. Przesuwajcie palec w dwóch ruchach: do zera, a potem o resztę.
report-next-smaller-from-larger = Odejmę najpierw do zera, a potem resztę poniżej zera.
paper-tip-smaller-from-larger = Narysuj oś liczbową. Dojdź najpierw do zera, a potem odejmij resztę.
diagnosis-minus-set-aside-name = Od liczby ujemnej liczy w złą stronę
diagnosis-minus-set-aside-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Także poniżej zera dodawanie prowadzi w górę, a odejmowanie w dół.
diagnosis-minus-set-aside-advice = Dziecko odkłada minus na bok, liczy i dopisuje go z powrotem. Narysujcie pionową oś z nurkiem na −6. Przed każdym działaniem pytaj tylko: „W górę czy w dół?”. Dopiero potem liczcie kroki.
report-next-minus-set-aside = Sprawdzę na osi liczbowej, w którą stronę prowadzi działanie.
paper-tip-minus-set-aside = Zaznacz ładunek na osi liczbowej. Dodanie liczby dodatniej zawsze prowadzi w górę.
diagnosis-minus-a-negative-name = Odejmuje liczbę ujemną tak jak dodatnią
diagnosis-minus-a-negative-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Gdy odejmujesz liczbę ujemną, wynik rośnie.
diagnosis-minus-a-negative-advice = Dziecko sądzi, że odejmowanie zawsze zmniejsza. Zapisz 5 − 2, 5 − 1, 5 − 0 i poproś o dalszy ciąg. Potem zabierz z portfela kartkę z długiem i zapytaj, czy właściciel jest bogatszy.
report-next-minus-a-negative = Zamiast odejmować liczbę ujemną, dodam liczbę do niej przeciwną.
paper-tip-minus-a-negative = Odjąć liczbę ujemną to dodać liczbę przeciwną: 1 − (−2) = 1 + 2.
diagnosis-percent-wrong-whole-name = Liczy procent z niewłaściwej liczby
diagnosis-percent-wrong-whole-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Procent liczysz z obecnego ładunku, a nie z początkowego.
diagnosis-percent-wrong-whole-advice = Uczeń liczy każdy procent z kwoty początkowej, więc podwyżka i obniżka zdają się znosić. Przedłużcie pasek papieru o połowę, a potem odetnijcie połowę nowego paska. Przed każdym krokiem pytaj: „Procent z czego?”.
report-next-percent-wrong-whole = Przed każdym procentem zapytam: z jakiej liczby?
paper-tip-percent-wrong-whole = Po każdym znaku zapisz nowy ładunek. Następny procent licz z tej liczby.
diagnosis-percent-as-number-name = Traktuje procent jak zwykłą liczbę
diagnosis-percent-as-number-question = Czy wyszło ci { $theirs }? Naprawdę { $true }. Procent to część ładunku, a nie liczba sztuk.
diagnosis-percent-as-number-advice = Uczeń pomija znak %. Zapytaj, co obniżka o 50% zrobi z ceną bułki za 4 zł, a co z ceną roweru za 800 zł. Niech zaczyna od obliczenia 10% ładunku. Unikaj liczby 100, bo na niej tego błędu nie widać.
report-next-percent-as-number = Najpierw obliczę, ile wynosi ten procent, a potem go dodam lub odejmę.
paper-tip-percent-as-number = Najpierw oblicz, ile wynosi ten procent: 10% z 80 to 8.
diagnosis-signs-out-of-order-name = Wykonuje działania w innej kolejności
diagnosis-signs-out-of-order-question = Czy wyszło ci { $theirs }? Statek liczy po kolei, tak jak płynie: { $true }.
diagnosis-signs-out-of-order-advice = Dziecko sądzi, że kolejność znaków nie ma znaczenia, albo mnoży najpierw, jak w zapisie bez nawiasów. Na liczmanach dodajcie 3 i podwójcie wynik, a potem zróbcie to w odwrotnej kolejności. Niech zapisuje ładunek po każdym znaku.
report-next-signs-out-of-order = Zapiszę ładunek po każdym znaku, po kolei.
paper-tip-signs-out-of-order = Licz po kolei, tak jak płynie statek. Po każdym znaku zapisz ładunek.
diagnosis-unequal-shares-name = Dzieli nie po równo
diagnosis-unequal-shares-advice = Dziecko daje coś każdemu, ale nie porównuje porcji. Rozdawajcie liczmany na talerzyki, po jednym w kółko. Potem ułóżcie porcje w rzędach, jedną pod drugą.
report-next-unequal-shares = Rozdam po jednym w kółko i porównam porcje.
paper-tip-unequal-shares = Rysuj po jednym kokosie na każdej wysepce. Potem policz porcje.
diagnosis-islets-as-share-name = Myli liczbę porcji z wielkością porcji
diagnosis-islets-as-share-advice = Dziecko daje każdej wysepce tyle, ile jest wysepek. Rozdajcie 12 liczmanów na 3 talerzyki. Zadaj osobno dwa pytania: „Ile jest talerzyków? Ile leży na jednym?”.
report-next-islets-as-share = Rozdam kokosy i sprawdzę, ile dostaje jedna wysepka.
paper-tip-islets-as-share = Rysuj kokosy na wysepkach, po jednym. Potem policz je na jednej wysepce.
diagnosis-remainder-too-big-name = Zostawia za dużą resztę
diagnosis-remainder-too-big-advice = Dziecko kończy, gdy tylko porcje są równe. Po każdej kolejce liczmanów pytaj: „Czy starczy na jeszcze jedną?”. Porównujcie resztę z liczbą, przez którą dzielicie.
report-next-remainder-too-big = Sprawdzę, czy tego, co zostało, nie da się jeszcze rozdać.
paper-tip-remainder-too-big = Policz, ile zostało na statku. Czy da się to jeszcze sprawiedliwie rozdać?
diagnosis-remainder-given-name = Rozdaje także resztę
diagnosis-remainder-given-advice = Dziecko sądzi, że nic nie może zostać. Podzielcie 7 kredek między 2 osoby i zapytaj, czy to sprawiedliwe, że jedna dostanie ostatnią. Postaw osobne pudełko na resztę.
report-next-remainder-given = Resztę zostawię na statku.
paper-tip-remainder-given = Wszystkie porcje mają być równe. Reszta zostaje na statku.
diagnosis-sharing-for-grouping-name = Myli dzielenie „po trzy” z dzieleniem „na trzy”
diagnosis-sharing-for-grouping-advice = Dziecko zna tylko podział, a nie mieszczenie. Rozłóżcie 12 liczmanów na 3 talerzyki, a potem do woreczków po 3. Za każdym razem zapytaj, co oznacza 3, a co 4.
report-next-sharing-for-grouping = Przeczytam, czy liczba w zadaniu to wysepki, czy kokosy.
paper-tip-sharing-for-grouping = Narysuj całą porcję na jednej wysepce, potem na następnej.
diagnosis-edges-added-name = Dodaje wymiary, zamiast je mnożyć
diagnosis-edges-added-advice = Dziecko dodaje trzy wymiary. Daj mu tyle klocków, ile wyszło, i poproś o zbudowanie prostopadłościanu. Potem zbudujcie go razem: rząd, warstwa z rzędów, stos warstw.
report-next-edges-added = Policzę rząd, potem warstwę, a potem wszystkie warstwy.
paper-tip-edges-added = Zapisz, ile skrzyń jest w rzędzie, ile w warstwie, a ile we wszystkich warstwach.
diagnosis-one-layer-name = Bierze jedną warstwę za całą objętość
diagnosis-one-layer-advice = Dziecko oblicza pole podstawy i na tym kończy. Zbudujcie każdą warstwę z klocków innego koloru, rozłóżcie warstwy obok siebie i policzcie je.
report-next-one-layer = Pomnożę jedną warstwę przez liczbę warstw.
paper-tip-one-layer = Policz jedną warstwę. Potem sprawdź, ile jest warstw.
diagnosis-surface-for-volume-name = Myli objętość z polem powierzchni
diagnosis-surface-for-volume-advice = Dziecko liczy kwadraty na ścianach. Zbudujcie sześcian z 27 klocków. Zapytaj, ile naklejek go pokryje, a ile ma klocków. Rozbierzcie go i znajdźcie ten ukryty.
report-next-surface-for-volume = Policzę skrzynie, także ukryte, a nie ich ściany.
paper-tip-surface-for-volume = Licz skrzynie warstwami, także te ukryte.
diagnosis-length-as-crates-name = Myli długość z liczbą skrzyń
diagnosis-length-as-crates-advice = Dziecko kładzie skrzynię na każdą jednostkę długości, bez względu na jej krawędź. Ułóżcie pudełka wzdłuż linijki i policzcie, ile się mieści. Przed ułożeniem pętli dzielcie każdy wymiar przez krawędź skrzyni.
report-next-length-as-crates = Najpierw podzielę każdy wymiar przez krawędź skrzyni.
paper-tip-length-as-crates = Najpierw podziel każdy wymiar ładowni przez krawędź skrzyni.
report-next-turn-takes-no-time = Przesunę pirata przy każdej kostce, także przy obrocie.
paper-tip-turn-takes-no-time = Ponumeruj kostki, także obroty. Pod każdą zapisz, gdzie jest pirat.
report-next-pirate-stands-still = Sprawdzę, gdzie jest pirat, gdy przecinam jego trasę.
paper-tip-pirate-stands-still = Połóż na piracie guzik. Przesuwaj go o pole z każdą kostką.
report-next-area-for-perimeter = Sprawdzę, czy mam liczyć kratki w środku, czy odcinki dookoła.
paper-tip-area-for-perimeter = Pole to kratki w środku. Obwód to odcinki dookoła.
report-next-scale-adds = Pomnożę każdy bok przez skalę.
paper-tip-scale-adds = Zapisz długość każdego boku wzoru i pomnóż ją przez skalę.
report-next-slid-not-mirrored = Policzę, jak daleko od osi symetrii leży każdy wierzchołek.
paper-tip-slid-not-mirrored = Odbity wierzchołek leży tak samo daleko od osi, ale po drugiej stronie.
report-next-swapped-xy = Pójdę najpierw wzdłuż osi x, a potem w górę lub w dół.
paper-tip-swapped-xy = Pierwsza liczba prowadzi w prawo lub w lewo. Druga w górę lub w dół.

## Work and missions by link

link-hand-in = Oddaj pracę
link-these = Te misje
link-all = Cała moja praca
link-nothing = Nie ma tu jeszcze czego oddać. Najpierw spróbuj rozwiązać misję.
link-show = Pokaż ten kod nauczycielowi albo wyślij link.
link-show-parts = Pokaż nauczycielowi po kolei każdy z kodów.
link-or-parts = Możesz też pokazać pracę w częściach:
link-count = { $lesson } · oddane prace: { $count }
link-missing = Jeszcze brakuje: { $count }
link-part = Kod { $number } z { $count }
link-no-code = To za dużo na jeden kod. Wyślij link albo plik.
link-code = Kod QR z linkiem
link-box = Link
link-copy = Kopiuj link
link-copied = Skopiowano. Wklej link do wiadomości.
link-not-copied = Przeglądarka nie pozwala skopiować. Zaznacz link i skopiuj go samodzielnie.
link-file = Pobierz plik
link-local = Adres tej strony działa tylko na tym komputerze, więc na innym urządzeniu potrzebny będzie plik.
link-close = Wróć
link-mission = Kto zeskanuje ten kod albo otworzy link, może rozwiązać twoją misję.
link-keep = Dodaj do zakładki „{ $shelf }”
link-kept = Jest w zakładce „{ $shelf }”
link-came = Dodano do widoku klasy.
link-again = Tę pracę już masz. Nic nie policzyło się dwa razy.
link-worth = rozwiązane: { $solved } · gwiazdki: { $stars }
link-many = Prace dotarły. Liczba uczniów: { $count }.
link-undo = Wycofaj
link-next = Zeskanuj aparatem następny kod.
link-first = Skieruj aparat telefonu na kod ucznia albo otwórz jego link. Praca pojawi się tutaj.
link-paste = Wklej link
link-add = Dodaj
link-whose = To praca oddana nauczycielowi. Kim jesteś?
link-pupil = Jestem uczniem
link-teacher = Uczę tę klasę: dodaj pracę
link-declined = Nic się nie zmieniło. Twoja praca jest na swoim miejscu.
link-lessons = Do lekcji
link-carry = Przenieś na inny komputer
link-carry-how = Wyślij sobie link i otwórz go na tamtym komputerze. Możesz też wysłać plik i w widoku klasy wybrać „{ $add }”. Prace zostaną także tutaj.
link-carry-scan = Urządzenie z aparatem może też zeskanować ten kod.
shell-received = Oddane prace
shell-link-kept = Praca zapisana. Możesz skanować następny kod.
site-about-received = Kto oddał pracę kodem lub linkiem i jak przenieść prace z telefonu na laptop.
error-link-cut-off = Ten link jest ucięty albo uszkodzony. Poproś jeszcze raz o cały link albo o plik.
error-link-too-big = To za dużo na link. Użyj pliku.
error-link-newer = Ten link pochodzi z nowszego Galeona. Odśwież stronę, mając dostęp do internetu, i otwórz link jeszcze raz.
error-link-not-work = W tym linku nie ma pracy ucznia.
error-link-python = Misja w Pythonie zawiera programy, więc można ją przekazać tylko w pliku.

## The editor

editor-draw = Rysuj
editor-shelf = Nasze misje
editor-new = Nowa misja
editor-tab-chart = 1. Mapa
editor-tab-task = 2. Zadanie
editor-tab-words = 3. Opis
editor-tool-ship = statek
editor-tool-flag = flaga
editor-tool-buoy = koło
editor-tool-reef = rafa
editor-tool-water = woda
editor-how = Wybierz element i dotknij pola. Dotknij jeszcze raz, żeby go zabrać.
editor-how-ship = Dotknij pola, żeby postawić statek. Dotknij statku, żeby go obrócić.
editor-tool-patrol = pirat
editor-tool-sign = znak
editor-tool-islet = wysepka
editor-coconuts = Kokosy do podziału
editor-how-islet = Dotknij pola, żeby postawić tam wysepkę. Kokosy trzeba będzie rozdzielić po równo między wysepki.
error-editor-coconuts = Wybierz wysepkę i wpisz liczbę kokosów, od 1 do { $most }.
editor-how-patrol = Dotknij pola, z którego wyrusza pirat, a potem po kolei pól jego trasy.
editor-how-patrol-on = Dotknij sąsiedniego pola, żeby wydłużyć trasę, albo ostatniego, żeby ją skrócić. Gdy wrócisz na pole 0, pirat będzie pływał w kółko.
editor-patrol-lap = Okrążenie to { dice }.
editor-how-sign = Wybierz działanie, wpisz liczbę i dotknij pola. Dotknij jeszcze raz, żeby zabrać znak.
editor-sign-plus = +
editor-sign-minus = −
editor-sign-times = ·
editor-sign-divide = :
editor-sign-plus-name = Dodaj
editor-sign-minus-name = Odejmij
editor-sign-times-name = Pomnóż
editor-sign-divide-name = Podziel
editor-amount = Liczba
editor-load = Ładunek na starcie
editor-target = Ładunek na mecie
editor-numbers-natural = Liczby 0, 1, 2…
editor-numbers-integer = Też ujemne
editor-numbers-rational = Też ujemne i ułamki
editor-no-target = Wpisz jeszcze ładunek na mecie, żeby trzeba było liczyć.
editor-signs-hard = Za dużo tu możliwych tras, żeby je sprawdzić. Oblicz jeszcze raz ładunek na mecie, zabierz kilka znaków albo dodaj rafy.
error-editor-sign-amount = Najpierw wpisz liczbę, która ma stać na znaku, na przykład 3, 1/2 albo 25%.
error-editor-signs-many = Więcej znaków się nie zmieści. Limit to { $most }.
error-editor-patrol-short = { a-pirate } nie ma dokąd płynąć. Wybierz go i dotknij pola obok niego.
error-editor-patrol-gap = Pirat płynie pole po polu. Dotknij pola, które sąsiaduje z { $cell }.
error-editor-patrol-reef = Pirat też nie przepłynie przez rafę.
error-editor-patrol-ring = Ta trasa jest już zamknięta. Dotknij pola { $cell }, żeby ją otworzyć.
error-editor-patrol-long = Dłuższej trasy pirat nie zapamięta. Limit pól to { $most }.
editor-grid-square = { table-chart-square }
editor-grid-hex = { table-chart-hex }
editor-columns = Kolumny
editor-rows = Wiersze
editor-columns-plus = O jedną kolumnę więcej
editor-columns-minus = O jedną kolumnę mniej
editor-rows-plus = O jeden wiersz więcej
editor-rows-minus = O jeden wiersz mniej
editor-aboard = Na pokładzie:
editor-title = Tytuł
editor-task = Polecenie (jeśli nic nie wpiszesz, doda je Galeon)
editor-hints = Podpowiedź (jeśli nic nie wpiszesz, doda ją Galeon)
editor-solvable = Da się rozwiązać. { $unit ->
    [tiles] Najmniejsza liczba kafelków: { $count }.
    [changes] Najmniejsza liczba zmian: { $count }.
   *[dice] Najkrótszy rozkaz to { dice }.
}
editor-answer = Da się rozwiązać. Odpowiedź: { $answer }
editor-try = Wypróbuj
editor-save = Zapisz
editor-saved = Zapisano
editor-save-new = Zapisz jako nową
editor-replace = Zapisz zamiast misji „{ $title }”
editor-replace-untitled = Zapisz zamiast poprzedniej
editor-share = Udostępnij
editor-where = Misja jest w zakładce „Nasze misje”. Nauczyciel może ją też otworzyć dla klasy albo wydrukować.
editor-where-print = Misja jest w zakładce „Nasze misje”. Tam możesz ją też udostępnić albo wydrukować.
editor-print = Drukuj
editor-solve = Rozwiąż te misje
editor-upload = Dodaj udostępnioną misję
editor-edit = Zmień
editor-remove = Usuń z listy
error-editor-no-goal = Postaw na mapie flagę albo koło ratunkowe.
error-editor-no-dice = Ułóż kostki do tego zadania w zakładce „2. Zadanie”.

## A Python lesson on a page

program-back = Przywróć mój program
program-keys = Klawisze do programu
program-key-indent = Wcięcie
program-key-dedent = Usuń wcięcie
program-key-undo = Cofnij
program-key-line = Nowy wiersz
program-leave = Tab robi wcięcie. Żeby wyjść z programu, naciśnij Escape, a potem Tab.
program-nothing-yet = Tu pojawi się to, co program wypisze albo narysuje.
program-put-in = Wstaw moją funkcję z misji { $number }
program-unsaved = Twój program nie jest jeszcze zapisany. { $why }
step-example = Program do wypróbowania, krok { $number }
step-read = Do przeczytania, krok { $number }
step-all = Kroki lekcji
running-now = Program działa…
running-games = Rozegrane gry: { $done } z { $planned }
running-stop = Zatrzymaj
running-stopped = Program został zatrzymany. Nic z niego nie zginęło.
running-stuck = Program utknął w jednym ogromnym obliczeniu i został zatrzymany. Poszukaj bardzo dużej liczby albo listy. Twój program nie zginął.
running-deep = Funkcje wywoływały się nawzajem tyle razy, że Python się poddał. Może któraś bez końca wywołuje samą siebie? Twój program nie zginął.
running-memory = Program zajął całą pamięć i został zatrzymany. Poszukaj bardzo długiej listy albo tekstu. Twój program nie zginął.
running-again = Python uruchamia się od nowa…
running-close = OK

## Watching a program line by line. Code stands between backticks

watch-open = Krok po kroku
watch-go-back = Wiersz wstecz
watch-go-on = Następny wiersz
watch-go-leap = Przeskocz do następnego powtórzenia albo wyjdź z funkcji
watch-go-to = Miejsce w programie
watch-trail = Do błędu doprowadziły te wiersze:
watch-memory = Co pamięta program
watch-main = Program główny
watch-no-variables = Nie ma jeszcze zmiennych.
watch-called-from = wywołanie z wiersza { $number }
watch-called-by-mission = wywołanie z misji
watch-more-calls = … i kolejne wywołania, jedno w drugim: { $count }
watch-loop = pętla z wiersza { $line }: powtórzenie { $number }
watch-loop-of = pętla z wiersza { $line }: powtórzenie { $number } z { $of }
watch-changed = nowa wartość
watch-in-hand = tu jest pętla
watch-list = lista, { $count ->
    [one] 1 element
    [few] { $count } elementy
   *[other] { $count } elementów
    }
watch-tuple = krotka, { $count ->
    [one] 1 element
    [few] { $count } elementy
   *[other] { $count } elementów
    }
watch-set = zbiór, { $count ->
    [one] 1 element
    [few] { $count } elementy
   *[other] { $count } elementów
    }
watch-dict = słownik, { $count ->
    [one] 1 wpis
    [few] { $count } wpisy
   *[other] { $count } wpisów
    }
watch-start = Program czeka. Naciśnij niebieski przycisk, a wykona jeden wiersz.
watch-end = Koniec programu.
watch-cut = Program działa dalej, ale jest za długi, żeby obejrzeć go w całości.
watch-gap = Pomijamy długi kawałek.
watch-line = Wykonane.
watch-is = { $name } to teraz { $code }.
watch-holds = { $name } to teraz { $what }.
watch-altered = Zmienia się { $name }.
watch-prints = Program wypisuje { $code }
watch-def = Python poznaje funkcję { $code }. Wykona ją dopiero po wywołaniu.
watch-call = Zaczyna się wywołanie { $code }.
watch-return = Funkcja zwraca { $code }.
watch-back = Wracamy z { $code }.
watch-round = Powtórzenie { $number }.
watch-loop-end = Koniec pętli. Liczba powtórzeń: { $count }.
watch-break = `break` przerywa pętlę.
watch-continue = `continue` przechodzi do następnego powtórzenia.
watch-yes = TAK
watch-no = NIE
watch-if-yes = { $code }? Prawda, więc wykonujemy wcięte wiersze.
watch-if-no = { $code }? Fałsz, więc pomijamy wcięte wiersze.
watch-while-yes = { $code }? Prawda, więc zaczyna się powtórzenie { $count }.
watch-while-no = { $code }? Fałsz, więc koniec pętli. Liczba powtórzeń: { $count }.

## Cell magics

magic-mission = misja
magic-voyage = rejs
program-silent = Program doszedł do końca. Nie ruszył statku i niczego nie wypisał.
error-magic-no-mission = W pierwszym wierszu tej komórki brakuje %%misja z nazwą misji: naciskaj Ctrl+Z, aż wróci, albo wpisz tam %%rejs, żeby popłynąć bez misji.
error-magic-setting = Nie da się zacząć rejsu od „{ $typed }”. Po %%rejs podaj kolejno mapę, pole, kierunek i cel. Ostatnie można pominąć: sześciokąty C4 wschód.

## Blocks, and the lighthouse

mission-blocks-name = Program z bloczków
mission-blocks-task = Ułóż program, który wykona zadanie na każdej mapie.
mission-blocks-hint = Przepłyń trasę palcem. Co się powtarza? Gdzie statek musi podjąć decyzję?
block-repeat = powtórz { $times } { $count ->
    [one] raz
   *[other] razy
}
block-until = powtarzaj, aż { $test }
block-if = jeżeli { $test }
block-else = w przeciwnym razie
block-def = manewr „{ $name }”
block-manoeuvre = figura { $letter }
block-when-lamp = kiedy błyśnie latarnia
block-when-sign = kiedy statek wpłynie na znak
block-python-when-lamp = po błysku
block-python-when-sign = po znaku
block-test-goal = statek u celu
block-test-island = statek na wyspie
block-test-clear = droga wolna
block-test-blocked = droga zamknięta
block-test-clear-left = wolno w lewo
block-test-clear-right = wolno w prawo
block-test-more = { $variable } > { $number }
block-test-less = { $variable } < { $number }
block-test-equal = { $variable } = { $number }
block-test-least = { $variable } ≥ { $number }
block-test-most = { $variable } ≤ { $number }
block-test-divisible = { $variable } podzielny przez { $number }
block-asked = { $test }? { $answer ->
    [yes] Tak.
   *[no] Nie.
}
block-load = ładunek
block-diver = nurek
blocks-move = Ruch { $number }
blocks-no-moves = Statek się nie ruszył. Potrzebna jest kostka, do której program naprawdę dojdzie.
blocks-shorter = Działa! Liczba bloczków w twoim programie: { $count }. Czy umiesz zmniejszyć ją do { $most }?
blocks-lack = Statek dopływa! { $need ->
    [repeat] Teraz niech powtarzaniem zajmie się bloczek „powtórz”.
    [until] Teraz niech o końcu decyduje bloczek „powtarzaj, aż”.
    [if] Teraz niech decyduje bloczek „jeżeli”: raz tak, raz nie.
    [else] Teraz użyj „jeżeli” i „w przeciwnym razie”. Niech obie części mają coś do zrobienia.
    [when] Teraz niech część pracy wykona bloczek „kiedy”.
    [manoeuvre] Teraz włóż to, co się powtarza, do manewru i użyj go więcej niż raz.
    [nesting] Teraz włóż jedną pętlę w drugą.
   *[palette] Użyj jednak tylko tych bloczków, które są w tej misji.
}
mission-follow-name = Gdzie skończy się program?
mission-follow-task = Prześledź program. Na którym polu zatrzyma się statek?
mission-follow-hint = Jeden palec trzymaj na bloczku, a drugi na statku. Odpowiadaj na każde pytanie tak jak statek.
blocks-followed-elsewhere = Statek stanął gdzie indziej. Przejdź program bloczek po bloczku i znajdź miejsce, w którym wasze drogi się rozchodzą.
blocks-start = start
blocks-program = Program
blocks-palette = Bloczki do wyboru
blocks-offer-repeat = powtórz
blocks-offer-until = powtarzaj, aż
blocks-offer-if = jeżeli
blocks-offer-if-else = jeżeli, w przeciwnym razie
blocks-gap = Tu wstaw następny bloczek
blocks-tests = Warunki
blocks-number = Liczba
blocks-minus = O jeden mniej
blocks-plus = O jeden więcej
blocks-undo = Cofnij
blocks-remove = Usuń bloczek
blocks-insert = Zrób miejsce przed tym bloczkiem
blocks-clear = Usuń wszystkie bloczki
blocks-previous = { $what ->
    [block] Przesuń bloczek wcześniej
   *[cursor] Do poprzedniego miejsca
}
blocks-next = { $what ->
    [block] Przesuń bloczek dalej
   *[cursor] Do następnego miejsca
}
blocks-count = Bloczki: { $count } (★★★ do { $most })
blocks-passed = zaliczona
blocks-failed = niezaliczona
blocks-in-python = To samo w Pythonie
blocks-carry-on = Pisz dalej w Pythonie
blocks-back = Wróć do bloczków
blocks-no-stars = Tu możesz eksperymentować. Gwiazdki liczą się tylko za bloczki.
blocks-paper-tests = Warunki: { $tests }
blocks-paper-write = Zapisz lub narysuj program. Bloczki: do { $most }.
blocks-paper-change = Zapisz lub narysuj cały nowy program. Bloczki: do { $most }.
lamp-flashes = Latarnia błyska!
scene-lamp = Na polu { $cell } stoi latarnia. { $every ->
    [0] Błyska, gdy statek wpływa na pola: { $cells }.
   *[other] Liczba pól od błysku do błysku: { $every }.
}
error-lamp-no-reef = Latarnia stoi na rafie, a na polu { $cell } rafy nie ma.
error-ship-when = W nawiasach wpisz nazwę funkcji, bez jej własnych nawiasów: gdy_blysk(zwrot).
error-blocks-endless = Program się nie kończy, więc został zatrzymany. Co ma zatrzymać pętlę? Czy to się kiedyś dzieje?
error-blocks-itself = Manewr nie może używać sam siebie, bo nigdy by się nie skończył. Wyjmij z niego ten bloczek.
error-blocks-test = „{ $typed }” to nie warunek. Wpisz na przykład goal, clear, load>10 albo load%3.
error-blocks-brackets = Nawiasy się nie zgadzają. Wpisz na przykład 3x(2 3) albo if clear (2) else (3).
error-blocks-unknown = „{ $typed }” to nie bloczek, który może tu stać. Wpisz na przykład until goal (2 3).
error-blocks-times = Liczba powtórzeń musi wynosić od 1 do { $most }.
error-blocks-too-deep = Bloczki można wkładać jeden w drugi najwyżej na głębokość { $most }.
error-blocks-too-many = Największa liczba bloczków w programie to { $most }.
error-blocks-palette = Nie ma bloczka „{ $typed }”. Do wyboru: { $choices }.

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
python-no-moves = Statek nie wykonał żadnego polecenia. W programie musi jakieś być, na przykład naprzod(), i program musi do niego dojść.
python-coins-short = Monety na koniec rejsu: { $count }. Trzeba mieć co najmniej { $target }.
python-unmarked = Na polu { $cell } nie ma jeszcze liczby.
python-mismarked = Na polu { $cell } jest { $label }, a odległość do tego pola wynosi { $count }.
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
    [reuse] własnej funkcji: utwórz ją słowem def, a potem wywołaj więcej niż raz
    [parameter] funkcji, która ma parametr i z niego korzysta
   *[loop] pętli
}.
python-uses = Wynik jest dobry, ale w tej misji trzeba użyć { $name }().
python-forbids = Wynik jest dobry! Teraz zrób to samo bez { $name }().
python-unchanged = To wciąż program z zadania. Najpierw go zmień.
python-shorter = Działa! Liczba instrukcji w twoim programie: { $count }. Czy umiesz zmniejszyć ją do { $most }?
python-no-result-here = { $call } nie zwraca wyniku. Prześledź funkcję dla tych wartości: czy dochodzi do return z wartością?
python-aside = I jeszcze jedno. { $sentence }
python-other-named = Wynik jest dobry! Ale gdyby w zmiennej zamiast { $old } było { $new }, wyszedłby zły. Używaj nazwy zmiennej zamiast jej wartości.
python-other-number = Wynik jest dobry! Ale gdyby zamiast { $old } było { $new }, wyszedłby zły. Niech program obliczy go z liczb podanych w zadaniu.
python-other-dice = Wynik jest bliski, ale przypadkiem: z obciążonymi kostkami Delty wychodzi zły. Czy program liczy dokładnie to, o co pyta zadanie?
python-other-call = Tutaj działa! Ale Delta sprawdziła też { $call } i statek popłynął źle. Funkcja ma działać dla każdych wartości.
python-other-case = Próby zaliczone! Ale Delta sprawdziła też { $call }: powinno wyjść { $expected }, a nie wychodzi. Funkcja ma działać dla każdych wartości.
python-bot-done = Twój bot wygrał { $won } z { $games } gier. Średnia liczba kolejek: { $mean }. Świetny kapitan!
python-bot-few = Twój bot wygrał { $won } z { $games } gier, a musi wygrać { $aim }. Obejrzyj grę, której nie wygrał.
python-bot-slow = Średnia liczba kolejek twojego bota to { $mean }, a ma być najwyżej { $aim }. Zobacz, gdzie traci czas.
python-bot-par = Twój bot zdał egzamin! Średnia liczba kolejek to { $mean }. Czy uda się zejść do { $aim }?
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
error-python-idle = Wynik jest dobry, ale { $need ->
    [if] twoje if o niczym nie decyduje: tak czy inaczej wychodzi to samo. Niech to if wybiera
    [function] z pustą funkcją byłby taki sam. Niech to funkcja wykona pracę
    [reuse] żadna funkcja nie pracuje więcej niż raz. Zapisz manewr raz i wywołuj go zawsze, gdy jest potrzebny
    [parameter] parametry twojej funkcji niczego nie zmieniają. Niech to one decydują, co funkcja robi
   *[loop] jedno powtórzenie pętli dałoby to samo. Włóż do pętli to, co się powtarza, i niech ona to powtarza
}.
error-python-never-ran = Wynik jest dobry, ale { $name }() ani razu się nie wykonuje, a w tej misji trzeba tego użyć.
error-python-typed = To dobra liczba, ale wpisana z głowy. Niech program sam obliczy zmienną { $name }, działaniami na zmiennych.
error-python-bars = Liczba się zgadza, ale wykres nie. Potrzebne są dwa słupki: { $name } i cała reszta. Razem mają dać { $total }.
error-python-borrowed = Działa! Na trzy gwiazdki zrób to bez gotowego { $name }().
error-python-detour = Statek dopływa! Na trzy gwiazdki popłyń na każdej mapie najkrótszą drogą.
error-python-other = Tutaj działa! Ale Delta sprawdziła program także z innymi liczbami i się nie udało. Ma działać dla każdych.
error-python-swap = Klucz swap podaje jedną z wielkości misji (figures) i liczbę, która ma ją zastąpić.
error-python-stopped = Program zatrzymał się przed końcem.
error-python-not-a-name = „{ $typed }” nie może być nazwą w Pythonie. Użyj liter, cyfr i znaku _, a zacznij od litery.
error-python-results = Podaj po jednym wyniku dla każdego przypadku. Liczba przypadków: { $count }.
error-python-case = Przypadek to lista z jedną wartością dla każdego parametru. Liczba parametrów: { $count }.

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
regatta-race = Wyścig { $race } z { $races }
regatta-about = Te same kostki dla wszystkich. Meta: { $ransom } monet.
regatta-finish = Wynik
regatta-before = Poprzedni wyścig
regatta-next = Następny wyścig
regatta-place = { $place }. miejsce, kol. { $turn }
regatta-lost = odpada
regatta-unfinished = nie dopływa
regatta-robbed = napad piratów!
regatta-won = { $count ->
    [0] Nikt nie ukończył tego wyścigu.
    [one] Ten wyścig wygrywa: { $names }.
   *[other] Remis na mecie: { $names }.
}

## A pupil's Python: where the mistake is

ship-at-line = Wiersz { $number }: { $sentence }
ship-more-lines = … i jeszcze { $count ->
    [one] 1 wiersz
    [few] { $count } wiersze
   *[many] { $count } wierszy
}
# A name, then what pupils write in its place.
ship-keyword-habits =
    and: i oraz
    or: lub albo
    not: nie
    in: w we
    if: jesli jezeli gdy
    else: inaczej w_przeciwnym_razie w_przeciwnym_wypadku w_innym_wypadku
    while: dopoki
    for: dla
    def: funkcja zdefiniuj oto
    return: zwroc wynik oddaj
    {"+"}: dodac
    {"-"}: odjac
    {"*"}: razy
    {"/"}: przez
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
error-ship-too-tangled = W tym programie jest za dużo nawiasów w nawiasach albo bloków w blokach.
error-ship-syntax = Python nie umie odczytać tego wiersza. Sprawdź nawiasy, przecinki, cudzysłowy i pisownię.
error-ship-copied = Znak { $typed } skopiował się razem z programem. Usuń go z każdego wiersza.
error-ship-line-numbers = Numery wierszy nie należą do programu. Usuń je.
error-ship-not-python = Ten wiersz nie należy do programu. Usuń go, a także inne podobne.
error-ship-comment = W Pythonie komentarz zaczyna się od znaku #, a nie od { $typed }.
error-ship-prose = To wygląda na zdanie, a nie na polecenie. Jeśli to notatka, postaw przed nią znak #.
error-ship-braces = Python nie używa tu klamer { "{ }" }. Zakończ wiersz dwukropkiem, a w wierszach pod nim zrób wcięcie.
error-ship-block-end = Słowo { $name } nie jest potrzebne: blok kończy się tam, gdzie wcięcie. Usuń ten wiersz.
error-ship-indent-first = Program zaczyna się przy lewym brzegu. Usuń spacje z początku tego wiersza.
error-ship-def-again = Ta funkcja już jest gotowa. Żeby jej użyć, napisz ją bez def: { $near }
error-ship-def-values = W nawiasach po def stoją nazwy, na przykład (a, b). Wartości podaje się dopiero przy wywołaniu funkcji.
error-ship-keyword = Python nie rozumie tu słowa „{ $name }”, tylko „{ $near }”. Napisz { $line }
error-ship-keyword-name = { $name } to słowo Pythona, więc nie może być nazwą. Wybierz inną.
error-ship-for-name = Po for stoi nazwa, na przykład litera i, a nie liczba. Napisz { $line }
error-ship-assign-turned = Zmienna stoi po lewej stronie znaku =, a jej wartość po prawej. Napisz { $line }
error-ship-colon-inside = Dwukropek stoi za nawiasem. Napisz { $line }
error-ship-unit = Liczbę pisze się bez jednostki. Usuń „{ $typed }”: { $line }
error-ship-percent = W Pythonie znak % nie oznacza procentów. Podziel przez 100: { $line }
error-ship-extra = Python nie rozumie „{ $typed }” w tym miejscu. Spróbuj bez tego: { $line }
error-ship-missing = Czegoś tu brakuje, może „{ $sign }”. Spróbuj tak: { $line }
error-ship-rewritten = W Pythonie zapisuje się to inaczej. Spróbuj tak: { $line }
error-ship-no-dot = Kropka nie jest tu potrzebna. Napisz samo { $near }, bez niczego z przodu.
error-ship-import-window = Moduł { $name } nie jest tu potrzebny: statek ma własne polecenia, na przykład naprzod() i w_lewo(). Usuń ten wiersz.
error-ship-text-quotes = Tekst trzeba wziąć w cudzysłów. Napisz { $line }
error-ship-replace = Python potrzebuje tu „{ $near }”, a nie „{ $typed }”. Napisz { $line }
error-ship-space-missing = Po słowie { $name } brakuje spacji. Napisz { $line }
error-ship-chain = Python sam oblicza wynik, więc wystarczy jeden znak =. Napisz { $line }
error-ship-syntax-near = Python gubi się w tym wierszu przy „{ $typed }”. Sprawdź nawiasy, przecinki, cudzysłowy i pisownię w tym miejscu i tuż przed nim.
error-ship-own-line = Słowo { $word } musi zaczynać osobny wiersz, równo ze swoim if.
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
error-ship-mixed = To wartości różnego rodzaju, na przykład lista i liczba. Wypisz obie poleceniem print i zobacz, czym się różnią.
error-ship-parameter-outside = Parametr { $name } istnieje tylko wewnątrz funkcji { $near }. Poza nią wpisz w jego miejsce wartość, na przykład liczbę.
error-ship-lives-inside = Nazwa { $name } istnieje tylko wewnątrz funkcji { $near }. Poza nią wywołaj { $near }(…) i użyj tego, co zwróci.
error-ship-command-redefined = { $name } to gotowe polecenie. Twoja funkcja zajęła jego nazwę, więc bez końca wywołuje samą siebie. Nazwij ją inaczej albo ją usuń.
error-ship-needs-list = { $name } potrzebuje całej listy, a { $typed } to jedna liczba.
error-ship-list-brackets = { $name } przyjmuje jedną listę. Weź wartości w nawiasy kwadratowe: { $name }([1, 2, 3]).
error-ship-one-die = { $name }() to jedna kostka, a słowo in przeszukuje listę. Trzy kostki to { $name }(3).
error-ship-one-value = W nawiasach { $name }() musi stać dokładnie jedna wartość.
error-ship-range-list = range potrzebuje liczby, a nie listy. Napisz range(len({ $typed })) albo przejdź po samej liście: for x in { $typed }:
error-ship-list-key = Z listy wybiera się numerem, na przykład [0]. Żeby szukać według pola albo słowa, zacznij od słownika: { "{}" } zamiast [].
error-ship-list-as-key = Cała lista nie może być kluczem słownika ani elementem zbioru. Bierz jej elementy po jednym, pętlą for.
error-ship-method-assigned = Po { $name } stoją okrągłe nawiasy, a nie znak =. Napisz .{ $name }(…).
error-ship-exit = To kończy cały program, więc funkcja nie daje wyniku. Użyj słowa return.
error-ship-not-whole = Tu potrzebna jest liczba całkowita, bez kropki.
error-ship-unfit = Python nie umie obliczyć { $typed }. Sprawdź, czy każda wartość jest takiego rodzaju, jakiego tam potrzeba.
error-ship-unfit-variable = Python nie umie obliczyć { $typed }. W tym miejscu { $name } to { $kind ->
    [number] liczba
    [text] tekst
    [list] lista
    [dictionary] słownik
   *[answer] odpowiedź
} { $got }. Czy o to chodziło?
error-ship-in-place = { $typed } wprowadza zmianę na miejscu i nie daje wyniku. Napisz to w osobnym wierszu, a potem użyj samej listy.
error-ship-command-asked = { $name }() to polecenie: porusza statkiem i nie daje odpowiedzi. Żeby zapytać, napisz { $near }().
error-ship-command-used = { $name }() to polecenie i nie daje wyniku. Napisz je samo, w osobnym wierszu.
error-ship-print-used = print tylko pokazuje wartość i nie daje wyniku. Usuń print z tego wiersza.
error-ship-no-return = Funkcja { $name } z wiersza { $above } nie daje wyniku. Zakończ ją słowem return i wartością.
error-ship-decimal-comma = W Pythonie ułamek dziesiętny pisze się z kropką. Zamiast { $typed } napisz { $near }.
error-ship-thousands = W Pythonie tysięcy niczym się nie oddziela. Zamiast { $typed } napisz { $near }.
error-ship-last-comma = Usuń przecinek z końca tego wiersza.
error-ship-power = W Pythonie znak ^ nie oznacza potęgi. Napisz dwie gwiazdki: 5 ** 2.
error-ship-number-quoted = W cudzysłowie { $near } jest tekstem, a nie liczbą. Usuń cudzysłów.
error-ship-code-quoted = W cudzysłowie to tylko tekst. Napisz { $near } bez cudzysłowu.
error-ship-answer-quoted = Statek odpowiada True albo False, a nie tekstem { $typed }. Wystarczy samo pytanie.
error-ship-sign-turned = Znaki { $typed } stoją w złej kolejności. Napisz { $near }.
error-ship-half-condition = Po obu stronach słowa and albo or musi stać całe pytanie. Powtórz nazwę: { $near }
error-ship-list-compared = { $typed } to lista kostek, a nie jedna liczba. Przeszukaj ją słowami in lub not in albo zsumuj przez sum().
error-ship-result-unused = Python oblicza { $typed } i od razu zapomina wynik. Zapisz go w zmiennej znakiem = albo zwróć słowem return.
error-ship-answer-unused = { $typed } tylko pyta, a nic nie korzysta z odpowiedzi. Wstaw to po if albo po while.
error-ship-colon-assigns = Wartość nadaje się zmiennej znakiem =, a nie dwukropkiem. Napisz { $near }.
error-ship-never-read = Nic nie korzysta ze zmiennej { $name }. Czy chodziło o { $near }?
error-ship-never-called = def tylko uczy funkcji, a tej nic nie wywołuje. Napisz pod nią { $near }, bez wcięcia.
error-ship-defined-twice = Funkcja { $name } powstała już w wierszu { $above }, a to def ją zastępuje. Zostaw tylko jedną.
error-ship-parameter-lost = Parametr { $name } dostaje wartość przy wywołaniu funkcji, a ten wiersz ją wyrzuca. Usuń go.
error-ship-unreached = Ten wiersz nigdy się nie wykona, bo stoi zaraz po { $word }.
error-ship-loop-left = To { $word } kończy pętlę już w pierwszym powtórzeniu. Sprawdź jego wcięcie.
error-ship-loop-else = To else stoi równo z pętlą, więc nie należy do żadnego if. Zrób takie wcięcie, jakie ma if.
error-ship-reset = Zmienna { $name } zaczyna od nowa w każdym powtórzeniu pętli. Przenieś ten wiersz nad pętlę.
error-ship-rolled-once = Rzut w zmiennej { $name } odbywa się tylko raz, przed pętlą, więc kostki są wciąż te same. Przenieś ten wiersz do pętli.
error-ship-condition-fixed = Nic w tej pętli nie zmienia { $name }, więc jej warunek daje wciąż tę samą odpowiedź.
error-ship-one-item = Ta pętla wykona się raz, bo dostała jeden element. Żeby powtarzać, napisz range({ $times }).
error-ship-range-empty = Zakres { $typed } jest pusty, więc pętla nie wykona się ani razu. Jedna liczba w nawiasach mówi, ile razy powtarzać.
error-ship-shrinking = Pętla przegląda listę { $name }, a ten wiersz ją skraca, więc niektóre elementy są pomijane.
error-ship-no-list = { $name } nie jest listą, więc nie ma { $near }. Listę tworzy się nawiasami kwadratowymi: { $name } = [].
error-ship-brackets-empty = W nawiasach { $name }() musi coś stać.
error-ship-append = Plus łączy dwie listy. Żeby dopisać jeden element, napisz { $near }.
error-ship-value-later = Zmienna { $name } dostaje wartość dopiero w wierszu { $below }. Przenieś tamten wiersz nad ten.
error-ship-method-alone = { $name } należy do listy. Najpierw napisz jej nazwę i kropkę, na przykład lista.{ $name }(…).
error-ship-letters-joined = Python czyta { $name } jako jedną nazwę. Żeby pomnożyć, napisz { $near }.
error-ship-function-returned = { $name } to nazwa funkcji. Po return napisz wynik albo zmienną, w której on jest.
error-ship-school-brackets = W działaniach Python używa tylko okrągłych nawiasów, także jednych w drugich.
error-ship-command-printed = print tylko pokazuje ten tekst. Żeby wydać polecenie, napisz samo { $near }, bez cudzysłowu.
error-ship-commented-out = Python pomija wiersz, który zaczyna się od #. Usuń ten znak.
error-ship-set-for-dictionary = W słowniku między kluczem a wartością stoi dwukropek, na przykład { "{" }"A1": 0{ "}" }.
error-ship-cell-looped = { $typed } to jedno pole, więc pętla przeglądałaby jego litery. Zrób z niego listę: [{ $typed }].
error-ship-cells-as-cell = { $typed } to lista pól, a tu potrzebne jest jedno pole. Bierz je po kolei, pętlą for.
error-ship-overwritten = Ten wiersz zamazuje to, co zmienna { $name } dostała w wierszu { $above }. Usuń go.
error-ship-module-called = { $name } to zestaw funkcji. Wybierz jedną z nich po kropce, na przykład { $near }.
error-ship-one-place = Nawiasy kwadratowe wybierają z listy jedno miejsce. Dwa elementy wybierz osobno.
error-ship-texts = Python nie umie obliczyć { $typed }: po obu stronach jest tekst, a nie liczba. Liczby z nazwy pola dają kolumna() i wiersz().
error-ship-import-charts = Nie ma tu modułu matplotlib. Do rysowania służy wykres(), którego nie trzeba importować.
error-ship-command-replaced = { $name } to gotowe polecenie, a to def zastępuje je twoim. Usuń je albo wybierz inną nazwę.
error-ship-loop-idle = To if stoi za pętlą, więc widzi tylko ostatnie powtórzenie. Zrób wcięcie, żeby znalazło się w pętli.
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
error-ship-too-many-games = To za dużo gier jak na jeden program. Rozegraj ich mniej i sprawdź, czy pętla się kończy.
error-ship-import-browser = Program na morzu nie może używać modułu { $name }, który steruje przeglądarką. Usuń ten import.
error-ship-too-big = Wychodzi tu za duża liczba, za długi tekst albo za długa lista.
error-ship-input = Program na morzu nie może czekać na klawiaturę. Wpisz wartość do zmiennej, na przykład kroki = 3.
error-ship-interrupted = Program został przerwany.

## A pupil's Python: the ship's commands

error-ship-fault-reef = Statek stoi na polu { $cell }, a przed dziobem ma rafę. Nie może na nią wpłynąć.
error-ship-fault-off-chart = Statek stoi na { $cell }, a przed dziobem ma brzeg mapy. Nie może poza nią wypłynąć.
error-ship-fault-after-anchor = Kotwica jest rzucona, więc statek nie może się ruszyć. Rzuć ją dopiero na samym końcu, poza pętlą.
error-ship-fault-second-anchor = Kotwica jest już rzucona. Rzuć ją tylko raz, poza pętlą.
error-ship-no-ship = Tu nie ma statku. Zacznij komórkę od wiersza %%rejs albo utwórz statek: statek = Statek().
error-ship-count = W nawiasach ma być liczba całkowita, 0 lub większa, a nie { $typed }.
error-ship-degrees = Obrotu statku nie podaje się w stopniach. Liczba w nawiasach mówi, ile ma być obrotów. Bez liczby statek obraca się raz.
error-ship-at-sea = Na polu { $cell } nie ma wyspy. Handlować można tylko na wyspie.
error-ship-sell-too-many = Nie można tu sprzedać tylu skrzyń ({ $count }). Skrzynie w ładowni, które ta wyspa kupi: { $most }.
error-ship-no-goal = Ten rejs nie ma celu.
error-ship-not-a-neighbour = Statek stoi na polu { $cell }, a pole { $typed } z nim nie sąsiaduje. Można płynąć tylko o jedno pole.
error-ship-bad-deeds = Zapis tego, co zrobił program, jest uszkodzony.
error-ship-bars = Do wykresu potrzebna jest lista do policzenia, na przykład [1, 3, 3], albo słownik z liczbami, a nie { $typed }.
error-ship-bars-count = Wykres może mieć od 1 do { $most } słupków. Ten miałby ich { $count }.
error-ship-bots-list = Wpisz boty na listę, w nawiasach kwadratowych: ["zachłanny", moj_bot].
error-ship-bot-parameters = Bot musi mieć dwa parametry: widok i kostki. Napisz def { $name }(widok, kostki):
error-ship-in-bot = Bot nie steruje statkiem bezpośrednio. Patrzy na widok i zwraca rozkaz słowem return.

## Setting the game table

table-bot = Bot
table-page-crew = Załoga
table-page-voyage = Rejs
table-page-way = Sposób gry
table-next = { panel-next }
table-start = Wypływamy!
table-choose-players = Kto gra? Dotknijcie swoich obrazków.
table-choose-bots = Czy bot ma przejąć jakąś rolę na całą grę?
table-choose-chart = Mapa
table-choose-island = Wyspa startowa
table-choose-heading = Kierunek dziobu
table-choose-preset = Zasady
table-choose-dice = Kostki i karty
table-choose-help = Dodatki
table-choose-match = Kod meczu
table-nickname = { $name }: pseudonim, jeśli chcesz
table-unseat = { $name } odchodzi od stołu
table-nobody = { $count ->
    [0] Statek potrzebuje załogi. Dotknij choć jednego obrazka.
   *[other] Na pokładzie nie ma jeszcze nikogo. Każdy dotyka jednego obrazka. Bez tego statek sam dobierze { $count }-osobową załogę.
}
table-full = Komplet! Na statku mieści się { $most } graczy.
table-page-match = Kolejki, mecz
table-choose-turns = Ile kolejek?
table-no-limit = Bez limitu
table-turns = { $count ->
    [one] 1 kolejka
    [few] { $count } kolejki
   *[many] { $count } kolejek
}
table-turns-set = Tyle ustala nauczyciel: { table-turns }.
class-game-turns = Liczba kolejek w nowej grze:
table-way-mixed = Prawdziwe kostki
table-way-mixed-about = Wy rzucacie, karty są na ekranie.
table-way-real = Prawdziwe kostki i karty
table-way-real-about = Rzucacie, losujecie i podajecie wynik.
table-chart-square = Kwadraty
table-chart-hex = Sześciokąty
table-chart-own = Nasza mapa
table-preset-first = Pierwsza gra
table-preset-school = Szkolne
table-preset-rulebook = Oryginalne
table-preset-own = Własne zasady
table-preset-about = { $coins }, { $holds ->
    [one] 1 ładownia
    [few] { $holds } ładownie
   *[many] { $holds } ładowni
}, { $penalties ->
    [0] bez kar
   *[other] z karami
}
table-way-screen = Na ekranie
table-way-screen-about = Rzuca i losuje komputer.
table-way-preview = Podgląd trasy
table-way-preview-about = Kapitan widzi, dokąd prowadzi rozkaz.
table-way-sums = Najpierw rachunek
table-way-sums-about = Kupiec sam liczy monety.
table-match-about = Tylko do meczu klasowego. Załogi z tym samym kodem dostają na ekranie te same kostki i karty.
table-erase = Usuń ostatni znak
table-saved = Zapisane gry
table-none-saved = Nie ma tu jeszcze żadnej zapisanej gry.
table-new = Nowa gra
table-upload = Otwórz grę z pliku
table-newer = Nowsze gry
table-older = Starsze gry
table-resume = Graj dalej
table-look = Zobacz
table-return = Wróć do gry
table-back = { panel-back }

## The game table

table-crew = Załoga i jej role
table-turn = Kolejka { $turn }
table-turn-of = Kolejka { $turn }/{ $last }
table-in-port = W porcie
table-purse = Na okup: { $coins } z { $ransom }
table-shelf-hold = Ładownie
table-shelf-skills = Umiejętności
table-shelf-extras = Ekstra kursy
table-aboard = { $count ->
    [0] Ładownie są puste.
   *[other] W ładowniach: { $goods }.
}
table-stock = Wyspa { $island }: { $cell }, skrzynie: { $count }.
table-pirates = Piraci
table-news = Co się wydarzyło w tej kolejce
table-skip = Pomiń
table-undo = Cofnij ruch
table-leave = Odejdź od stołu
table-rules = Zasady gry
table-download = Pobierz zapis gry
table-unsaved = Ostatni ruch nie jest zapisany. { $why } Możecie grać dalej i pobrać grę przyciskiem ze strzałką.
table-goal = Piraci żądają { $ransom ->
    [one] 1 monety
   *[other] { $ransom } monet
} okupu! Kupujcie towary, płyńcie na inną wyspę i sprzedawajcie je drożej.
table-lot = Role rozlosowane. Kapitan: { $captain }. Sternik: { $helmsman }. Kupiec: { $merchant }. Po każdej kolejce zmieniacie się rolami.
table-job-lookout = { $name } to wachtowy: rzuca kostką za piratów.
table-job-mate = { $name } to nawigator: sprawdza sternika.
table-job-boatswain = { $name } to bosman: staje do pojedynków.
table-job-adviser = { $name } to doradca: podpowiada, dokąd płynąć.
table-last-turn = Co się stało w { $turn }. kolejce:
table-stopped = Wasz wynik: { $count }
table-stopped-how = Kolejka { $turn } była ostatnia. Każda moneta i każda skrzynia to punkt. Monety: { $coins }, skrzynie: { $crates }.
table-won = Wygrywacie!
table-lost = Tym razem wygrywają piraci
table-end-ransom = Okup zapłacony w { $turn }. kolejce. Porwani są wolni!
table-end-broke = Na statku nie ma ani monet, ani towarów, więc nie ma czym handlować.
table-end-sold-out = Na wyspach skończyły się towary, a monet nie wystarcza na okup.

## What the table asks

table-asks = { $name } ({ $role }): { $question }
table-ask-roll = rzuć kostkami.
table-ask-order = ułóż rozkaz z kostek. Nie musisz użyć wszystkich.
table-ask-steer = dokąd ten rozkaz zaprowadzi statek?
table-ask-sell = co sprzedajesz? Dotknij skrzyni, żeby ją zatrzymać.
table-ask-buy = ile skrzyń { $good } kupujesz? Każda kosztuje { $price } monetę.
table-ask-sum = ile monet będzie mieć załoga? Oblicz { $sum }.
table-ask-discard = jest miejsce tylko na trzy ekstra kursy. Który odrzucasz?
table-ask-draw = statek jest na morzu. Co przyniesie los?
table-ask-pirate = teraz ruch piratów.
table-ask-duel = atakuje { $colour } pirat! Rzuć za załogę.
table-draw = Odkryj kartę
table-roll-pirates = Rzuć za piratów
table-fight = { $count ->
    [one] Rzuć kostką!
   *[other] Rzuć { $count } kostkami!
}
table-duel-stakes = Piraci rzucają dwiema kostkami. Wygrywa większa suma. { $count ->
    [0] Nie macie monet do stracenia.
   *[other] Stawką są wasze monety: { $count }.
}
table-duel-on = Pojedynek!
table-tip-mate = czy statek stoi dobrze? Jeśli tak, naciśnij „{ table-check }”.
table-tip-sell = Zakończ rozkaz na jednej z tych wysp, żeby sprzedać towar. Tyle płacą za skrzynię:
table-tip-buy = Ładownie są puste. Zakończ rozkaz na wyspie, na której można kupić towar:
table-tip-steer = Czytaj kostki po kolei i wyobraź sobie, że stoisz na pokładzie. Przy obrocie statek zostaje na swoim polu.
table-roll = Rzuć { $count } kostkami
table-bot-rolled = Rzut bota
table-give = Wydaj rozkaz
table-stay = Zostajemy tu
table-check = { panel-check }
table-extra = { an-island }
table-crate-sold = sprzedaj za { $price }
table-crate-kept = zostaje
table-sell = { $count ->
    [0] Nic nie sprzedawaj
    [one] Sprzedaj 1 skrzynię
    [few] Sprzedaj { $count } skrzynie
   *[many] Sprzedaj { $count } skrzyń
}
table-buy = { $count ->
    [0] Nic
   *[other] Kup { $count }
}
table-price = Za skrzynię płacą { $count } monety wszędzie poza jej wyspą.
table-price-skill = Umiejętność kupca dodaje { $count }.
table-price-extra = Ekstra kurs dodaje { $count }.
table-sum-missed = To nie { $number }. Policz monety i spróbuj jeszcze raz.
table-real-captain = rzuć { $count } kostkami i wskaż, co wypadło.
table-real-pawn = Rusza się { $colour } pirat. Rzućcie kostką i wskażcie, co wypadło.
table-real-crew = Pojedynek! Załoga rzuca { $count ->
    [one] jedną kostką
   *[other] { $count } kostkami
}.
table-real-pirates = Teraz rzućcie { $count } kostkami za piratów.
table-real-again = { $die } się nie liczy. Rzuć tą kostką jeszcze raz.
table-real-enough = To wszystkie
table-real-card = weź kartę losu i wskaż ją tutaj.
table-real-shuffle = potasuj odrzucone karty, weź jedną i wskaż ją tutaj.

## What happens in a game

table-tell-start = Zaczynamy grę. W sakiewce: { $coins }. Okup: { $ransom }.
table-tell-turn = Kolejka { $turn }. W sakiewce: { $coins }.
table-tell-roll = Kapitan wyrzuca: { $faces }.
table-tell-order = { $count ->
    [0] Kapitan nie kładzie żadnej kostki.
   *[other] Rozkaz kapitana: { $faces }.
}
table-tell-stays = Bez rozkazu statek zostaje na polu { $cell }.
table-tell-steered = Brawo, sterniku! Statek stoi na { $cell }, dziobem na { $heading }.
table-tell-strayed = Sternik wybiera { $cell }, dziobem na { $heading }.
table-tell-due = Ale rozkaz prowadzi na { $cell }, dziobem na { $heading }.
table-tell-erred = { $name } ({ $role }) ma wpadkę.
table-tell-moored = Statek cumuje na Wyspie { $island }.
table-tell-sold = { $count ->
    [one] Kupiec sprzedaje 1 skrzynię za { $price }.
    [few] Kupiec sprzedaje { $count } skrzynie: { $count } · { $price } = { $sum }.
   *[many] Kupiec sprzedaje { $count } skrzyń: { $count } · { $price } = { $sum }.
} Monety: { $had } + { $sum } = { $has }.
table-tell-no-sale = Te towary pochodzą z tej wyspy, więc nikt ich tu nie kupi.
table-tell-kept = Kupiec nic nie sprzedaje.
table-tell-bought = Kupiec kupuje { $count ->
    [one] 1 skrzynię
    [few] { $count } skrzynie
   *[many] { $count } skrzyń
} { $good }. Monety: { $had } − { $sum } = { $has }.
table-tell-no-will = Kupiec nic nie kupuje.
table-tell-no-stock = Na tej wyspie nie ma już towarów.
table-tell-no-room = Ładownie są pełne, więc nic nie można kupić.
table-tell-no-coins = Bez monet nic nie można kupić.
table-tell-shuffled = Odrzucone karty po potasowaniu tworzą nowy stos.
table-tell-card = Karta losu: { $card }.
table-tell-discard = Odrzucona karta: { $card }.
table-card-calm = Nic się nie dzieje.
table-card-extra = Każda sprzedana tam skrzynia da o 1 monetę więcej.
table-card-skill-captain = Kapitan ma odtąd o jedną kostkę więcej.
table-card-skill-helmsman = { table-card-skill-captain }
table-card-skill-merchant = Każda sprzedana skrzynia da odtąd o 1 monetę więcej.
table-card-skill-crew = W pojedynku załoga rzuca odtąd dwiema kostkami.
table-wind-ahead = Silny wiatr pcha statek o jedno pole naprzód, na { $cell }.
table-wind-island = To Wyspa { $island }! Można tu sprzedać, ale nie kupić.
table-wind-anchor = Kotwica trzyma, więc silny wiatr nie rusza statku.
table-wind-off-chart = Przed dziobem kończy się mapa, więc silny wiatr nie rusza statku.
table-wind-reef = Przed dziobem jest rafa, więc silny wiatr nie rusza statku.
table-pawn-walks = { a-pirate } wyrzuca { $die } i płynie na { $cell }.
table-pawn-wraps = { a-pirate } wyrzuca { $die } i wraca na początek szlaku, na { $cell }.
table-pawn-meets = { a-pirate } wyrzuca { $die } i dopada statek na { $cell }!
table-duel = Pojedynek! Atakuje { $colour } pirat. Załoga: { $crew }. Piraci: { $pirates }.
table-duel-crew = Wygrywa załoga, a ten pirat znika z mapy!
table-duel-tie = Remis, więc nic się nie zmienia.
table-duel-pirates = { $count ->
    [0] Piraci wygrywają, ale nie znajdują żadnych monet.
   *[other] Piraci wygrywają i zabierają wszystkie monety ({ $count }). Towary zostają.
}

## The rules on one card

table-rule-goal = Gracie razem. Zbierzcie { $ransom ->
    [one] 1 monetę
    [few] { $ransom } monety
   *[many] { $ransom } monet
} na okup, a wygracie.
table-rule-trade = Gdy rozkaz kończy się na wyspie, można handlować. Skrzynia kosztuje { $cost } monetę, a na każdej innej wyspie płacą za nią { $price }. Mała liczba przy wyspie mówi, ile skrzyń na niej zostało.
table-rule-order = Kapitan układa kostki: 1 to obrót w lewo, 2 to jedno pole naprzód, 3 to obrót w prawo. Statek obraca się w miejscu. Przestawia go sternik.
table-rule-anchor = 4 to kotwica, która chroni przed wiatrem. Kostka po kotwicy to błąd. Błędem jest też ruch poza mapę.
table-rule-penalty = Kto popełni błąd, traci swoją kartę umiejętności. Jeśli jej nie ma, skrzynia wypada za burtę.
table-rule-no-penalty = W tej grze błąd nic nie kosztuje. Oglądacie go i płyniecie dalej.
table-rule-cards = Gdy rozkaz kończy się na morzu, bierzecie kartę losu: spokojne morze, wiatr, umiejętność albo ekstra kurs.
table-rule-pirates = Każdy pirat płynie swoim szlakiem o 1, 2, 3 lub 4 pola. Gdy dopadnie statek, jest pojedynek i możecie stracić wszystkie monety.
table-rule-loss = Przegrywacie, gdy nie macie ani monet, ani towarów. Także wtedy, gdy wszystkie towary skończą się za wcześnie.

## The logbook

logbook-title = Dziennik pokładowy
logbook-won = Wygrana w { $turn }. kolejce, { $coins }.
logbook-lost = Przegrana w { $turn }. kolejce.
logbook-open = Gra trwa: kolejka { $turn }, { $coins }.
logbook-turn = Kolejka
logbook-back = Poprzednia kolejka
logbook-on = Następna kolejka
logbook-coins = Monety po każdej kolejce
logbook-coins-told = Monety na początku i po każdej kolejce: { $numbers }.
logbook-better = Te same kostki, inny rozkaz
logbook-stopped = Koniec po { $turn }. kolejce, { $coins }.
logbook-no-better = Bot nie znalazł rozkazu dużo lepszego od waszych.
logbook-fine = Świetny rejs!
logbook-slips = { $count ->
    [0] Sprawdźcie, gdzie podziały się monety.
    [one] Był jednak błąd: dotknijcie krzyżyka, żeby go zobaczyć.
   *[other] Były jednak błędy ({ $count }): dotknijcie krzyżyków, żeby je zobaczyć.
}
logbook-too-soon = Nie było jeszcze żadnego rozkazu.
logbook-marks = Błędy i pojedynki
logbook-slip-captain = Błąd kapitana
logbook-slip-helmsman = Błąd sternika
logbook-duel-crew = Wygrany pojedynek
logbook-duel-pirates = Przegrany pojedynek
logbook-duel-tie = Remis w pojedynku
logbook-laid-order = Wasz
logbook-better-order = Lepszy
logbook-no-dice = bez kostek
logbook-why-fault = W rozkazie był błąd.
logbook-why-pirates = Statek stanął piratom na drodze.
logbook-why-route = Była szybsza droga.
logbook-fatal = Przez to gra jest przegrana.
logbook-gamble = Tak można stracić wiele kolejek.
logbook-saves = { $count ->
    [one] Strata: około 1 kolejki.
   *[other] Strata: około { $count } kolejek.
}
logbook-rolled = Rzut w { $turn }. kolejce:
logbook-whole = Wróć do całej gry

## A class match

match-results = Wyniki meczu
match-title = Mecz „{ $code }”
match-no-code = Bez kodu meczu
match-start = Wyspa { $island }, { $heading }
match-column-place = Miejsce
match-column-crew = { table-page-crew }
match-column-outcome = Wynik
match-column-turns = Kolejki
match-column-coins = Monety
match-column-captain = Błędy kapitana
match-column-helmsman = Błędy sternika
match-column-robbed = Łup piratów
match-column-notes = Uwagi
match-column-file = Plik
match-won = Wygrana
match-lost = Przegrana
match-open = Rejs trwa
match-stopped = Koniec kolejek
match-column-crates = Skrzynie
match-column-score = Punkty
match-note-further = gra trwała do { $turn }. kolejki
match-basis = Załogi, które jeszcze płyną, porównujemy po kolejce { $turn }. Punkty to monety plus skrzynie; przy remisie decydują monety.
match-turn-earlier = Porównaj o kolejkę wcześniej
match-turn-later = Porównaj o kolejkę później
match-turn-common = Porównaj po ostatniej kolejce, którą ukończyli wszyscy
match-note-luck = kostki niezgodne z kodem
match-note-bot = z botem
match-note-preview = z podglądem trasy
match-note-undos = cofnięte ruchy: { $count }
match-upload = Dodaj zapisy gier
match-reread = Odśwież
match-empty = Nie ma tu jeszcze żadnych zapisów gier.
match-skipped = Pominięte pliki: { $count }
match-talk = Ten sam kod to te same kostki dla każdej załogi. Skąd więc różnice? Dotknijcie załogi, żeby otworzyć jej dziennik.

## In front of a class page, while it cannot be used

class-curtain-waiting = Stawiamy żagle…
class-curtain-full = W klasie jest już komplet. Poczekaj tu na wolne miejsce albo pracuj z kimś w parze.
class-curtain-lost = Szukamy komputera nauczyciela… Twoje odpowiedzi są zapisane.
class-curtain-lost-teacher = Łączenie… Jeśli Galeon został wyłączony, uruchom go ponownie.
class-curtain-rest = Dotknij, aby płynąć dalej
class-curtain-rest-teacher = Ta strona jest otwarta w innym oknie. Używaj jej tutaj
class-curtain-ended = Te zajęcia już się skończyły. Aby dołączyć znowu, zeskanuj kod, który pokazuje nauczyciel.
class-curtain-ended-teacher = Galeon został uruchomiony ponownie, więc ta strona ma nowy adres. Otwórz ten, który wypisał Galeon.
class-curtain-wrong-code = To nie jest kod tej klasy. Sprawdź każdą literę albo zeskanuj kod, który pokazuje nauczyciel.
class-curtain-old-code = Ten kod jest już nieaktualny. Zeskanuj nowy, który pokazuje nauczyciel.
class-curtain-guessing = Wpisano za dużo błędnych kodów. Odczekaj minutę i zeskanuj kod, który pokazuje nauczyciel.
class-curtain-fast = Za dużo stuknięć naraz! Chwila przerwy i płyniemy dalej.
class-curtain-big = To jest za duże, żeby to wysłać. Dotknij, aby wrócić
class-curtain-file = Z tabletu nie można wysyłać plików. Dotknij, aby wrócić
class-curtain-broken = W Galeonie coś się popsuło. Twoje odpowiedzi są zapisane. Dotknij, aby spróbować jeszcze raz
class-curtain-broken-teacher = W Galeonie coś się popsuło. Prace uczniów są zapisane. Spróbuj jeszcze raz
class-curtain-old-browser = Ta przeglądarka jest za stara dla Galeona. Poproś nauczyciela o inną: Safari 15, Chrome 88, Firefox 89 lub nowszą.
class-curtain-old-browser-teacher = Ta przeglądarka jest za stara dla Galeona. Otwórz ten adres w Safari 15, Chrome 88, Firefoksie 89 lub nowszej.
class-curtain-no-scripts = Galeon potrzebuje JavaScriptu, a w tej przeglądarce jest on wyłączony.
class-set-back = W Galeonie coś się popsuło, więc cofamy się o krok. Wszystkie odpowiedzi są zapisane.
class-curtain-shut = Aby dołączyć do klasy, zeskanuj kod, który pokazuje nauczyciel.
class-curtain-shut-teacher = Ta strona otwiera się tylko na komputerze nauczyciela, pod adresem, który Galeon wypisał przy ostatnim uruchomieniu.

## A pupil's tablet

class-new-here = Pierwszy raz? Wybierz obrazek bez podpisu.
class-no-pictures = Nie ma cię tutaj? Powiedz o tym nauczycielowi.
class-remember = To będzie twój obrazek. Zapamiętaj go!
class-is-it-you = { $name } – czy to ty?
class-me = To ja!
class-other-picture = Inny obrazek
error-class-picture-taken = Ktoś właśnie zajął ten obrazek. Wybierz inny.
class-choose = Dokąd płyniemy?
class-nothing-open = Poczekaj chwilę. Nauczyciel zaraz otworzy zadanie.
class-closed = To zadanie jest już zamknięte. Twoje odpowiedzi są zapisane.
class-menu = { map-title }
class-solved = { $count } z { $most }
class-open-count = Otwarte lekcje: { $count }
class-own = Misje od nauczyciela
class-own-python = Misje od nauczyciela w Pythonie
class-practice = Ćwiczenia
class-game = Gra
class-guest = Płyniesz jako gość?
class-guest-about = Gwiazdki gościa nikomu się nie liczą. Jeśli masz swój obrazek, wybierz go.
class-in-use = Ktoś używa tego obrazka na innym tablecie. Spójrz na swoją kartę.
class-moved = Twój obrazek wybrano na innym tablecie. Twoje odpowiedzi są zapisane.
class-paused = Załoga, stop! Spójrz na nauczyciela.
pupil-rescued = Twój plik był uszkodzony. Galeon uratował wszystkie odpowiedzi, które się dało. Powiedz o tym nauczycielowi.

## The teacher's page

class-tab-join = Kod i zadania
class-tab-view = Widok klasy
class-tab-finish = Koniec zajęć
class-scan = Zeskanuj kod albo wpisz adres
class-qr = Kod QR z adresem dla uczniów
class-loopback = Ten adres działa tylko na tym komputerze. Aby użyć tabletów, połącz komputer z ich siecią i uruchom Galeona ponownie.
class-open = Otwarte dla uczniów
class-pupils = Uczniowie: { $count }
class-own-none = Nie masz jeszcze własnych misji. Galeon szuka ich w folderze { $folder }
class-own-python-shut = Twoje misje w Pythonie ({ $count }) mają osobny przełącznik.
class-python-absent = Lekcje z Pythonem działają na tabletach, które pobierają go z tego komputera. Najpierw trzeba go przygotować. Trwa to minutę, a za pierwszym razem wymaga internetu (około 10 MB).
class-python-fetch = Przygotuj Pythona dla tabletów
class-python-preparing = Trwa przygotowywanie Pythona dla tabletów. Pozostałe lekcje działają jak zwykle.
class-python-ready = Python dla tabletów jest gotowy i nie potrzebuje internetu.
class-python-failed = Lekcje z Pythonem nie działają jeszcze na tabletach.
error-class-python-unbuilt = Nie udało się przygotować Pythona: { $why }
tablet-python-starting = Uruchamiamy Pythona na tym tablecie…
tablet-python-preparing = Komputer nauczyciela przygotowuje Pythona. Lekcja otworzy się sama.
tablet-python-missing = Na komputerze nauczyciela nie ma jeszcze Pythona dla tabletów. Powiedz o tym nauczycielowi.
tablet-python-old = Ta przeglądarka jest za stara dla Pythona. Pracuj z kimś w parze albo wybierz z menu lekcję z kostkami. Python wymaga co najmniej Safari 16.4, Chrome 112 lub Firefoksa 114.
tablet-python-failed = Python się nie uruchomił albo przestał działać. Twoja praca nie przepadła. Jeśli kolejna próba nie pomoże, ten tablet może być za stary: pracuj z kimś w parze albo wybierz lekcję z kostkami.
tablet-python-retry = Spróbuj ponownie
tablet-python-saving = Zapisujemy twoją odpowiedź na komputerze nauczyciela…
tablet-python-refused = Komputer nauczyciela nie mógł przyjąć tej odpowiedzi, więc się ona nie liczy. Być może program dał zbyt duży wynik.
tablet-python-close = OK
class-end = Zakończ zajęcia
class-end-about = Wszystkie tablety zostaną odłączone, a kod QR się zmieni. Prace zostają: następnym razem uczniowie zeskanują nowy kod i dotkną swoich obrazków.
class-end-done = Zajęcia zakończone, prace są zachowane. Oto nowy kod.
class-delete = Usuń klasę
class-delete-about = Klasa trafi do kosza ze wszystkimi imionami, odpowiedziami, dodanymi plikami i grami z tabletów. Twoje misje zostaną.
class-delete-sure = Przenieść „{ $name }” do kosza{ $count ->
    [0] { "" }
    [one] { " " }razem z pracami 1 ucznia
   *[other] { " " }razem z pracami { $count } uczniów
}?
class-keep = Nie, zostaw
class-delete-yes = Tak, usuń
class-delete-done = Klasa została usunięta do kosza. Możesz ją przywrócić w zakładce „Klasy”.
class-tab-pupils = Uczniowie
class-tab-classes = Klasy
class-tab-send = Wyślij do misji
class-mute = Wycisz klasę
class-no-voice = Tablet bez przycisku „Przeczytaj na głos” nie ma własnego głosu w języku ucznia.
class-pause = Zatrzymaj tablety
class-resume = Wznów pracę
class-send-lesson = Z której lekcji?
class-send-mission = Wyślij wszystkie tablety do misji:
class-sent = Wszystkie tablety przeszły do misji „{ $title }”. Trafi tam też każdy, kto dołączy później.

## The report and the class view

report-separator = ;
report-file = galeon-raport
report-empty = Nie ma jeszcze uczniów. Dodaj imiona w zakładce „Uczniowie”, dodaj oddane pliki albo po prostu pozwól dzieciom zacząć.
report-pupils = Liczba uczniów: { $count }
report-skipped = Pominięto: { $count }
report-sheet-marks = { report-head-stars }
report-sheet-answers = Odpowiedzi
report-head-pupil = Uczeń
report-head-id = Kod ucznia
report-head-solved = Rozwiązane misje
report-head-stars = Gwiazdki
alphabet = aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
report-head-idea = Prawdopodobny błąd
report-head-mission = Misja
report-head-time = Czas (UTC)
report-head-answer = Odpowiedź
report-hide = Ukryj imiona
report-anonymous = Uczeń { $number }
report-slips = Karteczki dla uczniów
report-add = Dodaj pliki uczniów
report-stuck = Teraz potrzebują pomocy ({ $count })
report-practice = Wydrukuj ćwiczenia dla tej grupy
report-all-well = Nikt nie utknął i żaden błąd się nie powtarza.
report-lesson = { $number ->
    [0] Inne misje
   *[other] Lekcja { $number }
}
report-legend = Same ★: dobrze od razu. Liczba to próby. ? dobrze przez eliminację, ✕ jeszcze nie, ✓ na papierze. Naciśnij pole, żeby zobaczyć odpowiedzi.
report-mark = { $stars }, { $way }, liczba prób: { $count }
report-attempts = Próby
report-fits = Możliwe przyczyny: { $ideas }.
report-head-picture = Obrazek
report-head-class = Klasa
report-head-at-once = Dobrze od razu
report-head-paper = Zrobione na papierze
report-head-practice = Ćwiczenia (gwiazdki)
report-head-way = Jak rozwiązano
report-at-once = dobrze od razu
report-later = dobrze po poprawce
report-by-elimination = dobrze przez eliminację
report-not-yet = jeszcze nierozwiązana
report-on-paper = Zrobione na papierze
report-failures = błędy: { $count } · { $minutes ->
    [0] przed chwilą
   *[other] { $minutes } min temu
}
report-sheet-for = Wydrukuj kartę pracy: { $name }
report-damaged = Uszkodzone pliki: { $count }. Wszystkie całe odpowiedzi zostały z nich odzyskane. Nazwy plików znajdziesz pod przyciskiem „Pominięto”.
report-guests = Goście, których odpowiedzi nikomu się nie liczą: { $count }
paper-day = Lekcja na papierze
paper-day-lesson = Lekcja:
paper-day-about = Naciśnij osoby nieobecne. Pozostałe dostaną znaczek przy imieniu, bez gwiazdek.
paper-day-save = Odhacz lekcję { $lesson } (uczniowie: { $count })

## Classes, the roster and its mends
classes-yours = Twoje klasy
classes-unnamed = Bez nazwy
classes-this = Ta klasa: { $name }
classes-make = Utwórz nową klasę
classes-make-label = Nazwa, np. 2b
classes-name = Zapisz nazwę
classes-name-label = Nazwa tej klasy
classes-bin = Kosz
classes-bin-about = Usunięte klasy oraz to, co usunięto z tej klasy, czekają tutaj, aż opróżnisz kosz.
classes-bin-is-empty = Kosz jest pusty.
classes-bin-damaged = Odłożone uszkodzone pliki
classes-restore = Przywróć
classes-empty = Opróżnij kosz
classes-empty-sure = Usunąć na zawsze? Klasy: { $classes }, uczniowie: { $pupils }, dodane pliki: { $files }. Tego nie można cofnąć.
error-classes-no-name = Najpierw wpisz nazwę klasy, na przykład 2a.
error-classes-name-taken = Masz już klasę o nazwie „{ $typed }”.
roster-about = Naciśnij ucznia, żeby zmienić imię lub obrazek albo przenieść odpowiedzi. Obok jest liczba odpowiedzi.
roster-nobody = Dodaj imiona, a każde dziecko dostanie obrazek. Możesz też nie dodawać żadnych: dzieci wybiorą obrazki same.
roster-cards = Wydrukuj karty logowania
roster-hidden = Imiona są ukryte.
roster-show = Pokaż imiona
roster-add = Dodaj uczniów
roster-names = Wpisz lub wklej imiona, każde w osobnym wierszu
roster-will-add = Nowe osoby: { $names }
roster-known = Już na liście: { $count }. Jeśli to inne dziecko o tym samym imieniu, dopisz inicjał.
roster-add-these = Dodaj ({ $count })
roster-upload = Z pliku
roster-private = Imiona są zapisane tylko na tym komputerze. Widać je na tabletach klasy, więc nazwiska lepiej pominąć.
roster-twins = Czy to to samo dziecko?
roster-twins-about = Te osoby mają to samo imię albo wybrały ten sam obrazek.
roster-merge-these = Połącz
roster-guests = Goście i próby
roster-guests-about = Te odpowiedzi nikomu się nie liczą. Naciśnij, żeby przekazać je uczniowi.
roster-answers = Odpowiedzi: { $count }
roster-uploads = Dodane pliki
roster-in-upload = (uczniowie: { $count })
roster-take-back = Wycofaj
roster-history = Twoje zmiany
roster-name = Imię
roster-rename = Zapisz imię
roster-enrol = Dopisz do klasy pod tym imieniem
roster-picture-about = Blady obrazek należy do kogoś innego. Jeśli go wybierzesz, uczniowie zamienią się obrazkami.
roster-merge = Połącz z uczniem
roster-guest = To nie uczeń
roster-remove = Usuń
roster-move-about = Czy część z nich dało inne dziecko? Zaznacz je.
roster-whole-day = Cały dzień { $day }
roster-earlier = Wcześniejsze dni
roster-move = Przenieś do innego ucznia ({ $count })
roster-merge-to = Kim naprawdę jest „{ $name }”? Ta osoba dostanie wszystkie odpowiedzi.
roster-move-to = Czyje to odpowiedzi?
mend-list = Dodano uczniów: { $count }.
mend-rename = Zmieniono imię na: { $name }.
mend-picture = { $name } ma inny obrazek{ $count ->
    [1] { "" }
   *[other] { " " }(zamiana)
}.
mend-merge = Połączono: { $name } → { $to }.
mend-move = Przeniesiono odpowiedzi ({ $count }): { $name } → { $to }.
mend-guest = { $name } nie jest uczniem tej klasy.
mend-remove = Usunięto: { $name }.
mend-take-back = Wycofano plik { $file }.
mend-paper = Lekcja { $lesson } zrobiona na papierze (uczniowie: { $count }).
mend-still-taken-back = Plik { $file } został wcześniej wycofany, więc się nie liczy. Cofnij to, żeby go użyć.
mend-undo = Cofnij
mend-undone = Cofnięto: { $what }
mend-close = Zamknij
error-roster-no-name = Najpierw wpisz imię.
error-roster-pair = Tu musi być lista z dwoma tekstami.
error-roster-all-known = Wszystkie te imiona są już w klasie.
error-roster-full = Klasa ma { $most } obrazków. Wolne: { $free }, nowe imiona: { $count }. Skróć listę albo utwórz drugą klasę.
error-names-none = Nie znaleziono imion. Wpisz każde w osobnym wierszu.
error-names-too-many = Lista ma ponad { $most } wierszy. Dodawaj po jednej klasie.
error-names-not-a-sheet = Z tego pliku nie da się odczytać imion. Zapisz go jako XLSX, ODS, CSV lub zwykły tekst albo skopiuj imiona i wklej je.
names-first = imię, imiona, pierwsze imię, imię ucznia, imię dziecka
names-last = nazwisko, nazwisko ucznia, nazwisko dziecka
names-whole = imię i nazwisko, nazwisko i imię, nazwisko i imiona, imię i nazwisko ucznia, nazwisko i imię ucznia, uczeń, uczniowie, dziecko, pseudonim
names-remarks = klasa, lista, dziennik, szkoła, wychowawca, wychowawczyni, razem, suma, ogółem, rok, raport, wygenerowano, strona, źródło, uwagi

## A pupil's slip

report-can-1 = Umiem ułożyć rozkaz, który prowadzi statek do flagi, i nazwać pole.
report-can-2 = Odróżniam lewą stronę statku od prawej, nawet gdy płynie do mnie.
report-can-3 = Umiem znaleźć błąd w rozkazie, poprawić go i powiedzieć, jaka jest kara.
report-can-4 = Umiem dokładnie wykonać czyjś rozkaz i policzyć monety w handlu.
report-can-5 = Umiem skrócić rozkaz i użyć powtórzenia.
report-can-6 = Umiem napisać w Pythonie pętlę, dzięki której statek opływa figurę.
report-can-7 = Umiem prowadzić rachunki w zmiennych i obliczyć zysk.
report-can-8 = Umiem obliczyć szansę i sprawdzić ją programem.
report-can-9 = Umiem napisać funkcję z parametrem.
report-can-10 = Umiem napisać jeden program, który działa na wielu mapach.
report-can-11 = Umiem znaleźć najkrótszą drogę, przeszukując mapę krąg po kręgu.
report-can-12 = Umiem napisać bota i uczciwie porównać boty.
report-can-13 = Umiem ułożyć kroki po kolei, jeden za drugim.
report-can-14 = Umiem wybrać drogę tak, żeby liczby dały potrzebną sumę.
report-can-15 = Umiem odejmować i liczyć od końca.
report-can-16 = Umiem znaleźć wzór i zapisać go z powtórzeniem.
report-can-17 = Umiem zamienić dodawanie tych samych liczb na mnożenie.
report-can-18 = Umiem podzielić po równo i sprawdzić swój plan.
report-can-19 = Umiem sterować kostkami i wiem, że kolejność działań zmienia wynik.
report-can-20 = Umiem ułożyć program, który sprawdza warunek i sam decyduje.
report-can-21 = Odróżniam pole od obwodu i umiem nazwać własny manewr.
report-can-22 = Umiem porównać plany, licząc na ułamkach zwykłych i dziesiętnych.
report-can-23 = Umiem wybrać dobry moment dzięki wspólnym wielokrotnościom.
report-can-24 = Umiem śledzić zmienną, która bywa dodatnia i ujemna.
report-can-25 = Umiem wypełnić prostopadłościan pętlą w pętli i obliczyć jego objętość.
report-can-26 = Umiem napisać pierwszy program w Pythonie i liczyć procenty.
report-can-27 = Umiem napisać funkcję, która zwraca wynik, i używać współrzędnych.
report-can-28 = Umiem zapisać liczbę dwójkowo, a tekst jako liczby.
report-can-29 = Umiem rozwiązać równanie: szukając, połowiąc albo odwracając działania.
report-can-30 = Umiem trzymać dane na liście, w słowniku i w kolejce.
report-can-some = Moje rozwiązane misje w lekcji { $lesson }: { $count } z { $most }.
report-can-others = Inne rozwiązane misje: { $count }.
report-can-try = Próbuję i nie poddaję się.
report-can-start = Jestem już w załodze.
report-next-mission = Spróbuję rozwiązać misję „{ $title }” z lekcji { $lesson }.
report-next-make = Ułożę własną misję dla kogoś z klasy.
report-next-digit-as-count = Będę patrzeć na obrazek na kostce. Jedna kostka to jedno polecenie.
report-next-screen-directions = Przed obrotem wyobrażę sobie, że stoję na pokładzie i patrzę na dziób.
report-next-mirrored = Zanim położę kostkę obrotu, sprawdzę na rękach, gdzie jest lewa strona.
report-next-turn-moves = Zapamiętam, że statek obraca się w miejscu.
report-next-one-short = Policzę palcem każdy skok, ten ostatni też.
report-next-one-over = Będę liczyć skoki, bez pola, na którym stoi statek.
report-can-paper = Mam za sobą lekcję { $lesson } na papierze.

## Choosing printouts

print-about-game = Mapy, plansza statku, karty, żetony, kostki, zasady i karta wyników.
print-heading-lessons = Materiały do lekcji
print-about-lessons = Scenariusz, karta pracy z tymi samymi misjami co na ekranie i klucz odpowiedzi.
print-heading-sheets = Inna karta dla każdego ucznia
print-pupils = Liczba uczniów albo ich imiona, po jednym w wierszu
print-large = Duże pola i litery (klasy I–III)
print-heading-practice = Ćwiczenia na typowe błędy
print-heading-own = Twoje misje
print-no-own = Tu pojawią się misje zapisane w edytorze.
print-look-again = Poszukaj nowych misji
print-own = Drukuj wybrane misje

## What a teacher hands in

print-about-voyage = Na całą wyprawę:
print-voyage-pack = Rozkład, ocenianie, list i sprawdzian (PDF)
print-voyage-workbook = Rozkład, ocenianie i list do edycji (XLSX)
print-voyage-diploma = Dyplom do wypełnienia
print-heading-diplomas = Dyplomy z imionami
paper-voyage = Wyprawa { $voyage }: { $name }
paper-term-plan = Rozkład materiału
paper-term-heads =
    Lekcja
    Temat
    Godz.
    Co robi uczeń
    Ćwiczone punkty podstawy programowej
paper-term-note = Razem godzin lekcyjnych: { $hours }. Punkty w nawiasach lekcja ćwiczy tylko częściowo. Dz.U. 2024 poz. 996 (także tam, gdzie nie podano wydania) to podstawa z 2017 r. w brzmieniu z 2024 r. Od roku 2026/27 klasy I i IV, a potem kolejne, obejmuje nowa podstawa (Dz.U. 2026 poz. 378); jej tekstu dla klas IV–VIII nie sprawdzono. Kody pochodzą z nieoficjalnych kopii: sprawdź je w Dzienniku Ustaw. Lekcji nie wypróbowano jeszcze w szkole.
paper-term-test = Samodzielnie rozwiązuje na papierze zadania z całej wyprawy (wersja A lub B).
paper-term-review = Omówienie i dyplomy
paper-term-review-does = Znajduje i poprawia własne błędy. Mówi, co już umie, a co chce jeszcze poćwiczyć.
paper-term-as-above = jak w lekcjach powyżej
paper-assessing = Ocenianie
paper-letter = List do rodziców
paper-test = { $voyage ->
    [1] Co już umiem?
   *[other] Sprawdzian
}
paper-test-version = { $test } · Wersja { $version }
paper-test-points = { $count } pkt
paper-test-head = Klasa: ________      Punkty: ______ / { $total }      Ocena: ________
paper-test-tests = Lekcja { $lesson }
paper-test-marking = Czas: jedna lekcja, bez komputerów. Każdy wiersz z kratką to 1 punkt. Klucz pokazuje jedno rozwiązanie; inne poprawne liczy się tak samo. Za ten sam błąd nie odejmuj dwa razy. Skala jest propozycją: pierwszeństwo ma statut szkoły. Pomiń zadania z lekcji, których nie było, i przelicz progi z procentów.
paper-test-marking-1 = Przeczytaj polecenia na głos i daj dzieciom papierowe statki oraz liczmany. Można pracować przez dwa dni. Punkty są dla ciebie: dziecku powiedz, co już umie. Jeśli klasa jeszcze nie mnoży ani nie dzieli, pomiń dwa ostatnie zadania.
paper-test-marking-2 = W programach nie odejmuj punktów za pisownię poleceń. Bloczki wolno zapisać słowami.
paper-test-marking-3 = W programach nie odejmuj punktów za pisownię poleceń ani za brak dwukropka. Kalkulator nie jest potrzebny.
paper-test-scale =
    Punkty
    Próg
paper-test-levels =
    Poziom
    z pomocą
    samodzielnie
    ponad oczekiwania
paper-test-marks =
    Ocena
    1
    2
    3
    4
    5
    6
printed-in-pack = W tym pliku (numery stron):
paper-diploma = Dyplom
paper-diploma-for = { $voyage ->
    [1] za wyprawę przez Słoneczną Lagunę i sprowadzenie sternika na pokład
    [2] za wyprawę przez Pełne Morze i sprowadzenie kupca na pokład
   *[3] za wyprawę na Daleką Północ i sprowadzenie pani kapitan na pokład
}
paper-diploma-can = { $voyage ->
    [1] Układa rozkazy, naprawia błędy i liczy jak prawdziwy żeglarz.
    [2] Steruje pętlami i warunkami, a ułamki, pola i bryły ma w małym palcu.
   *[3] Pisze programy w Pythonie i sprawdza je rachunkiem.
}
printed-diploma-ship = Galeon Ratio
printed-diploma-to = otrzymuje
printed-diploma-date = data
printed-diploma-signed = podpis nauczyciela
printed-diploma-parrot = Brrrawo!
error-paper-no-voyage = Nie ma wyprawy { $typed }. Podaj 1, 2 albo 3.

## Worksheets, keys and slips

paper-lesson = Lekcja { $number }: { $title }
paper-practice = Rejs ćwiczebny
paper-tip-digit-as-count = Jedna kostka to jedno polecenie. Każdy krok naprzód to osobna dwójka.
paper-tip-screen-directions = Przed każdym obrotem ustaw kartkę dziobem od siebie. Wtedy lewa strona statku to twoja lewa.
paper-tip-mirrored = Na lewej dłoni napisz 1, a na prawej 3. Spójrz na dłonie przed każdym obrotem.
paper-tip-turn-moves = Przy obrocie statek zostaje na swoim polu. Żeby płynął dalej, dopisz dwójkę.
paper-tip-one-short = Narysuj łuk dla każdego kroku, aż do samej flagi. Każdy łuk to jedna dwójka.
paper-tip-one-over = Na polu ze statkiem powiedz „zero”, a potem licz skoki. Każdy skok to jedna dwójka.
paper-slips = Co już umiem
paper-sheet = Karta { $number }
paper-task-predict = Dokąd ten rozkaz zaprowadzi statek?
paper-purse = Na początku masz { $count ->
    [one] jedną monetę
    [few] { $count } monety
   *[many] { $count } monet
}. Statek mieści { $holds ->
    [one] jedną skrzynię
    [few] { $holds } skrzynie
   *[many] { $holds } skrzyń
}, a każda wyspa ma ich na sprzedaż { $stock }. Skrzynia kosztuje { $cost ->
    [one] jedną monetę
    [few] { $cost } monety
   *[many] { $cost } monet
}. Nie sprzedasz jej na wyspie, z której pochodzi.
paper-left-out = Pominięto jedną misję. { $why }
paper-few-variants = { $count ->
    [one] Misja { $place } jest taka sama na każdej karcie: obrócenie mapy nie dałoby nowego, poprawnego zadania.
    [few] Misja { $place } ma { $count } warianty, więc się powtarzają. Rozdaj karty po kolei, a sąsiedzi dostaną różne.
   *[many] Misja { $place } ma { $count } wariantów, więc się powtarzają. Rozdaj karty po kolei, a sąsiedzi dostaną różne.
}
# Beginnings of words. A task that has one is not turned or mirrored.
paper-directions = lew, praw, bakburt, sterburt, północ, południ, wsch, zach[oó]d, gór, dół, dol, wyżej, niżej, powyżej, poniżej, zegar, wiersz, rzęd, rząd, kolumn, twoją stronę
# Beginnings of words. On paper, a task that has one gives way to its kind's own task.
paper-screen-words = dotkn, dotyk, stukn, klikn, naciśn, wciśn, przycisk, przeciągn, uruch, na ekran
paper-cards = Karty logowania

## The rule sheet, the light game and the carpet set. A step's first line is its heading

paper-rule-sheet = Zasady na jednej stronie
print-about-rule-sheet = Zasady pierwszej gry, które dziecko przeczyta samo.
printed-how-to-play = Jak grać w Galeon
paper-step-start =
    Gracie razem. Zbierzcie monety na okup!
    Postawcie statek na wyspie, a piratów na ich znakach. Podzielcie się rolami.
    Macie { $start } monety. Możecie od razu kupić skrzynie.
paper-step-captain =
    1. Kapitan układa rozkaz
    Rzuć { $rolled } kostkami. Wypadło 5 albo 6? Rzuć tą kostką jeszcze raz.
    Ułóż kostki po kolei. Nie musisz użyć wszystkich.
paper-step-helmsman =
    2. Sternik prowadzi statek
    Wykonaj rozkaz kostka po kostce.
    Przy obrocie statek zostaje na swoim polu.
    Po kotwicy statek już się nie rusza.
    Nie może też wypłynąć poza mapę.
paper-step-merchant =
    3. Kupiec handluje
    Na wyspie najpierw sprzedaj, a potem kup. Statek mieści { $holds } skrzynie.
    Skrzynia kosztuje { $cost } monetę. Każda inna wyspa zapłaci za nią { $price } monety.
    Statek stoi na morzu? { $light ->
        [1] Wylosuj pole z tabeli losu.
       *[other] Weź kartę losu i zrób to, co każe.
    }
paper-step-pirates =
    4. Płyną piraci
    Rzućcie kostką za każdego pirata. Płynie on po swojej linii o tyle pól.
    Z końca linii wraca na jej początek. Gdy trafi na statek, staje do walki.
    Wy rzucacie jedną kostką. Pirat rzuca dwiema i dodaje wyniki.
    Macie więcej? Pirat znika. Macie mniej? Oddajecie wszystkie monety.
    Przy remisie nic się nie dzieje.
paper-step-end =
    Zamieńcie się rolami i grajcie dalej
    Macie { $ransom } monet? Wygrywacie!
    Nie macie ani monet, ani skrzyń? Przegrywacie. Spróbujcie od nowa!
    Przegrywacie też wtedy, gdy skrzyń nie ma już nigdzie.
paper-light-game = Gra prawie bez wycinania
print-about-light-game = Trzy strony dla załogi. Wycina się tylko statek i piratów; resztę robi ołówek.
printed-light-cut = Wytnijcie statek i piratów. Gruba krawędź statku to dziób.
printed-log = Karta załogi
printed-log-note = Potrzebne są zwykłe kostki i ołówek. Jedna karta na jedną grę.
printed-log-coins = Monety. Po każdej zmianie wpiszcie w następną kratkę, ile macie.
printed-log-crates = Skrzynie. Kupioną otoczcie kółkiem, a sprzedaną skreślcie.
printed-log-fate = Tabela losu. Pierwszy rzut to wiersz, drugi to kolumna. Po szóstce rzućcie jeszcze raz.
paper-light-effects =
    Morze jest spokojne? Nic się nie dzieje.
    Silny wiatr: statek bez kotwicy płynie o pole naprzód. Trafił na wyspę? Wolno tylko sprzedawać.
    Umiejętność otoczcie kółkiem. Kapitana albo sternika: o kostkę więcej do rozkazu. Kupca: o monetę więcej za skrzynię. Załogi: dwie kostki w walce.
    Ekstra kurs otoczcie kółkiem, najwyżej { $extras } naraz. Ta wyspa płaci o monetę więcej za skrzynię.
    Pole ma już kółko? Nic się nie dzieje.
paper-carpet = Zestaw na dywan
print-about-carpet = Kostki A4, litery i liczby do mapy na podłodze, rafy, flaga i trzy plakaty.
printed-carpet-steps =
    Wyklej na podłodze taśmą malarską mapę, na przykład 5 na 4 pola. Dziecko musi się swobodnie obrócić na polu: wystarczy bok 50 cm.
    Strony 2–5 to kostki. Wydrukuj „naprzód” sześć razy, każdy obrót trzy razy, a kotwicę raz.
    Strony 6–8 potnij na ćwiartki. Litery połóż nad kolumnami, a liczby po lewej stronie wierszy.
    Strony 9–11 przetnij na pół. Flagę, wyspę, rafy i koła ratunkowe przyklej taśmą, żeby nikt się na nich nie poślizgnął.
    Stronę 12 trzyma poziomo przed sobą dziecko, które jest statkiem: ostry koniec to dziób.
    Strony 13–15 to plakaty. Powieś je tam, gdzie widać je z dywanu.
printed-poster-dice = Co mówią kostki?
printed-poster-meanings =
    Obróć się w lewo. Zostań na swoim polu.
    Zrób jeden krok tam, dokąd patrzysz.
    Obróć się w prawo. Zostań na swoim polu.
    Stań. To koniec rozkazu.
printed-poster-sides = Lewa czy prawa?
printed-poster-sides-note =
    Patrz tam, gdzie dziób.
    Twoja lewa ręka to lewa strona statku.
    Twoja prawa ręka to prawa strona statku.
paper-carpet-captain =
    Kapitan
    Układa rozkaz z kostek, od lewej do prawej.
paper-carpet-helmsman =
    Sternik
    Jest statkiem. Robi tylko to, co mówi kostka.
paper-carpet-parrot =
    Papuga Delta
    Czyta kostki po kolei. Gdy widzi błąd, woła „stop!”.

## Large sheets, for classes I to III

paper-example-reach = Dopłyń do flagi. Blady statek pokazuje, gdzie był start.
paper-example-predict = Dokąd ten rozkaz zaprowadzi statek? Blady statek to start.
paper-example-colour = Dwa obrazki to dwa kroki naprzód.
paper-example-load = Masz 2. Ile będzie po tym rozkazie?
paper-example-steer = Przesuń statek według rozkazu.
paper-example-roll = Ułóż rozkaz tak, żeby dopłynąć do flagi.
paper-example-mend = Napraw rozkaz i zapisz go od nowa.
paper-example-penalty = Która kostka to błąd?
paper-example-repeat = Dopłyń do flagi. Użyj powtórzenia.
paper-example-reckon = Masz 2. Dopłyń do flagi tak, żeby mieć 6.
paper-example-toll = Masz 6. Dopłyń do flagi tak, żeby zostały 2.
paper-example-share = Rozdziel 4 kokosy po równo. Każda kotwica przy pomoście zostawia jeden.
paper-example-trade = Handluj tak, żeby mieć 4 monety.
printed-example = Przykład
printed-arrows-too = Rozkaz zapisz cyframi albo strzałkami. Ostatnie kratki mogą zostać puste.
printed-to-lay = Do ułożenia:
printed-colour-cell = Pokoloruj pole, na którym stanie statek.
printed-or-arrows = lub tak
printed-grades =
    łatwiejsze
    zwykłe
    trudniejsze
printed-colour = Po każdym zadaniu pokoloruj jego gwiazdki. Na koniec pokoloruj obrazek.
printed-cut-ship = Wytnij statek i przesuwaj go po mapach. Ostry koniec to dziób. Drugi statek jest na zapas.
printed-copy-large = Kopiuj w skali 100%. Pierwszą z tych stron daj na osobnej kartce: dzieci wycinają z niej statek.
printed-one-for-each = Powiel tę stronę dla każdego dziecka
error-paper-too-large = Ta mapa nie mieści się na kartce, gdy pole ma { $size } mm. Wydrukuj ją na zwykłej karcie pracy.

## What a command does, at the head of a worksheet

paper-command-ahead = `{ $name }(3)` – trzy pola naprzód
paper-command-left = `{ $name }()` – obrót w lewo
paper-command-right = `{ $name }()` – obrót w prawo
paper-command-anchor = `{ $name }()` – rzuć kotwicę
paper-command-order = `{ $name }(2)`, `{ $name }("3 2")` – wykonaj kostki: 1 w lewo, 2 naprzód, 3 w prawo, 4 kotwica
paper-command-sail-to = `{ $name }("C4")` – płyń na sąsiednie pole C4
paper-command-clear-ahead = `{ $name }()` – czy pole przed dziobem jest wolne?
paper-command-clear-left = `{ $name }()` – czy z lewej jest wolne pole?
paper-command-clear-right = `{ $name }()` – czy z prawej jest wolne pole?
paper-command-at-goal = `{ $name }()` – czy statek jest u celu?
paper-command-on-island = `{ $name }()` – czy statek jest na wyspie?
paper-command-here = `{ $name }()` – pole statku
paper-command-goal = `{ $name }()` – pole z flagą
paper-command-buy = `{ $name }(2)` – kup dwie skrzynie
paper-command-sell = `{ $name }()` – sprzedaj towar z innych wysp
paper-command-coins = `{ $name }()` – ile monet jest na statku
paper-command-roll = `{ $name }()` – wynik rzutu kostką, od 1 do 4
paper-command-neighbours = `{ $name }("C4")` – lista wolnych pól obok C4
paper-command-column = `{ $name }("C4")` – numer kolumny, tu 3
paper-command-row = `{ $name }("C4")` – numer wiersza, tu 4
paper-command-mark = `{ $name }("C4", 1)` – wpisz 1 na polu C4
paper-command-bar-chart = `{ $name }({"{"}"A": 3, "B": 5{"}"})` – słupki A i B o wysokości 3 i 5

## The printed board game

paper-game = Gra planszowa
# The title of the guide's page with the rules.
paper-rules = Zasady gry
paper-chart-square = Mapa z kwadratów
paper-chart-hex = Mapa z sześciokątów
paper-duty-captain = Rzuć { $count } kostkami i ułóż z nich rozkaz. Nie musisz użyć wszystkich.
paper-duty-helmsman = Prowadź statek według rozkazu, kostka po kostce. Przy obrocie statek zostaje na swoim polu.
paper-duty-merchant = Na wyspie sprzedawaj po { $price } i kupuj po { $cost }. Na morzu weź kartę losu.
paper-card-calm = Nic się nie dzieje. Odrzućcie kartę.
paper-card-wind = Statek płynie o pole naprzód, chyba że stoi na kotwicy.
paper-card-skill-captain = Zatrzymajcie kartę. Do rozkazu macie o kostkę więcej.
paper-card-skill-helmsman = { paper-card-skill-captain }
paper-card-skill-merchant = Zatrzymajcie kartę. Za każdą skrzynię o monetę więcej.
paper-card-skill-crew = Zatrzymajcie kartę. W pojedynku macie dwie kostki.
paper-card-extra = Ta wyspa płaci o monetę więcej za każdą skrzynię.

## Printed labels. They take no arguments: `printed-NAME` is `words.NAME` in every template

printed-name = Imię:
printed-plan = Scenariusz
printed-worksheet = Karta pracy
printed-key = Klucz odpowiedzi
printed-key-note = Pokazany rozkaz lub program daje na ekranie trzy gwiazdki. Każdy inny, który spełnia warunki zadania, też jest poprawny: prześledź go na mapie.
printed-copy-pages = Strony do skopiowania dla uczniów:
printed-key-page = Klucz odpowiedzi zaczyna się na stronie
printed-order = Rozkaz:
printed-roll = Wypadło:
printed-faces = Używaj tylko:
printed-aboard = { editor-aboard }
printed-cell = Pole:
printed-bow = Dziób:
printed-answer = Odpowiedź:
printed-write-dice = Twój rozkaz, cyframi. Ostatnie kratki mogą zostać puste.
printed-write-arrows = Twój rozkaz (cyfry lub strzałki):
printed-working = Obliczenia:
printed-result = Wynik:
printed-your-order = Twój rozkaz:
printed-loops-too = Pętlę zapisz tak: 5×(2 3). To znaczy: 5 razy wykonaj kostki z nawiasu.
printed-write-tiles = Twój rozkaz. Powtórzenie zapisz tak: 3×(2 2 1)
printed-write-cell = Statek stanie na polu:
printed-write-path = Pod każdą kostką wpisz pole i narysuj strzałkę dziobu.
printed-write-program = Twój program:
printed-change-program = Zapisz wiersze, które dodajesz lub zmieniasz:
printed-tick-heading = Zaznacz, dokąd wskazuje dziób:
printed-tick-one = Zaznacz jedną odpowiedź:
printed-price = Płaci
printed-sell = Sprzedaję
printed-buy = Kupuję
printed-coins = { match-column-coins }
printed-can = Już umiem
printed-next-step = Mój następny krok
printed-chart-note = Załoga gra na jednej mapie. Drukuj w skali 100%.
printed-pirates-note = Pirat startuje ze swojego znaku i płynie po swojej linii do strzałki. Kolejność ruchów:
printed-stock-note = Tu leżą towary każdej wyspy
printed-mat = Plansza statku
printed-mat-note = Połóż ją obok mapy.
printed-slots = Rozkaz kapitana: od lewej do prawej
printed-hold = { cargo-good }
printed-third-hold = tylko w pierwszej grze i w zasadach szkolnych
printed-ransom = Monety na okup
printed-fate-places = Miejsca na karty
printed-face-down = zakryte
printed-discards = Karty odrzucone
printed-extra = Ekstra kurs
printed-turn = Jedna kolejka
printed-turn-steps =
    Kapitan
    Sternik
    Kupiec
    Piraci
    Zmiana ról
printed-fate = Karty losu
printed-cut-note = Drukuj jednostronnie na sztywnym papierze. Tnij po przerywanych liniach.
printed-tokens = Role i żetony
printed-roles = Role
printed-goods = Towary
printed-pawns = Statek (gruba krawędź to dziób), statek zapasowy i piraci
printed-dice = Kostki czworościenne
printed-dice-note = Wystarczą też zwykłe kostki: po 5 lub 6 rzuć jeszcze raz.
printed-dice-steps =
    Wytnij każdą siatkę razem z trzema szarymi zakładkami.
    Zegnij ją po przerywanych liniach, cyframi na zewnątrz. Zagnij też zakładki.
    Złącz trzy rogi z jedynką i wklej zakładki do środka.
    Podrzuć kostkę tak, żeby się zakręciła. Wynik jest przy czubku, taki sam z każdej strony.
printed-score = Karta wyników meczu
printed-score-note = Jedna karta dla każdej załogi.
printed-crew = { table-page-crew }
printed-match-code = { table-choose-match }
printed-preset = { table-choose-preset }
printed-turn-number = { logbook-turn }
printed-results = Wszystkie załogi
printed-won = Wygrana?
printed-turns = { match-column-turns }
printed-mistakes = Błędy
printed-lesson-learnt = Co najbardziej pomogło?
printed-tap-it = Dotknij swojego obrazka.

## Built lessons: the Python names that they call, and the words that the builder adds

lab-door-module = galeon_edu.pl
lab-door-lesson = lekcja
lab-door-mission = misja
lab-door-check = sprawdz
lab-door-voyage-map = mapa_wypraw
lab-door-game = gra
lab-door-editor = edytor
lab-door-practice = cwiczenia
lab-door-class-view = klasa
lab-door-printables = wydruki
lab-door-match-results = wyniki_meczu
build-notebook = notatnik ucznia
build-solved = notatnik z rozwiązaniami
build-solved-suffix = rozwiazania
build-table-head = Scenariusz | Wiek | O czym jest lekcja | Notatniki
build-ages = Wiek uczniów: { $ages } lat.
build-level = { $level ->
    [easier] Łatwiejsze
    [harder] Trudniejsze
   *[core] Dla wszystkich
}

## start.py, which reads these without Fluent: one line each, and no selectors

start-installing = Instalujemy Galeona. Potrzebny jest internet i kilka minut. Następnym razem program ruszy od razu.
start-old-python = Galeon wymaga Pythona w wersji { $needed } lub nowszej, a to jest Python { $found }. Zainstaluj nowszy ze strony python.org i spróbuj ponownie.
start-no-venv = Python nie zdołał utworzyć środowiska dla Galeona. W Debianie lub Ubuntu zainstaluj pakiet python3-venv i spróbuj ponownie.
start-install-failed = Instalacja się nie powiodła. Przyczynę podają wiersze powyżej. Spróbuj ponownie, a jeśli to nie pomoże, pokaż je osobie, która opiekuje się tym komputerem.
start-network = Nie udało się pobrać tego, czego potrzebuje Galeon. Sprawdź połączenie z internetem albo zapytaj, czy szkolny filtr nie blokuje pakietów Pythona, i spróbuj ponownie.
start-disk-full = Dysk jest pełny. Galeon potrzebuje około 1 GB. Zwolnij trochę miejsca i spróbuj ponownie.
start-long-path = Ścieżka do folderu { $folder } jest za długa. Przenieś cały folder w miejsce o krótkiej ścieżce, na przykład C:\Galeon, i spróbuj ponownie.
start-compiler = Jeden z pakietów nie ma gotowej wersji dla tego komputera i tego Pythona, więc wymagałby kompilatora. Zainstaluj 64-bitowego Pythona 3.13 ze strony python.org, usuń folder .start i spróbuj ponownie.
start-no-package = Jeden z pakietów nie ma wersji dla tego komputera i tego Pythona. Zainstaluj 64-bitowego Pythona 3.13 ze strony python.org, usuń folder .start i spróbuj ponownie.
start-unwritable = Nie można zapisywać w folderze { $folder }. Przenieś cały folder w inne miejsce, na przykład do Dokumentów, i spróbuj ponownie.
start-press-enter = Naciśnij Enter, aby zamknąć to okno.

## The galeon command

cli-about = Galeon: algorytmy i matematyka z kostkami i galeonem.
cli-usage = użycie
cli-commands = polecenia
cli-arguments = argumenty
cli-help = Pokaż tę pomoc.
cli-version = Pokaż wersję.
cli-lang = Język komunikatów.
cli-json = Wypisz tylko JSON.
cli-missing = Brakuje: { $names }.
cli-unrecognised = Polecenie nie przyjmuje tych argumentów: { $names }.
cli-no-value = Po { $name } trzeba jeszcze coś podać.
cli-bad-value = { $name } nie może mieć wartości { $typed }.
cli-wrong-usage = Tego polecenia używa się inaczej ({ $reason }).
cli-arg-chart = Mapa: square (kwadraty), hex (sześciokąty) albo ścieżka do pliku z mapą.
cli-arg-cell = Pole startowe statku, na przykład B2.
cli-arg-heading = Kierunek dziobu: N E S W na kwadratach, NE E SE SW W NW na sześciokątach (E to wschód, W to zachód).

## In a notebook. The frame around the lessons gets every `frame-` message, so those take no arguments

frame-home = Strona startowa
frame-waiting = Stawiamy żagle…
frame-too-old = Ta przeglądarka jest za stara, żeby otworzyć notatniki Galeona. Potrzebne jest Safari 16.4 lub nowsze albo aktualny Chrome, Edge czy Firefox.
frame-asleep = Załoga zasnęła, więc plansza nie działa. Twoje sprawdzone odpowiedzi są zapisane.
frame-cut-off = Strona straciła połączenie z Galeonem. Nie zamykaj jej.
frame-gone = Galeon nie odpowiada. Zawołaj nauczyciela: trzeba sprawdzić sieć albo uruchomić Galeona od nowa.
frame-wake = Płyń dalej
frame-who = Kto płynie?
frame-someone-else = To nie ja
frame-only-looking = Tylko oglądam
frame-cell-again = Od nowa
frame-cell-fresh = Program wygląda znów tak jak na początku. Gwiazdki zostają.
frame-lesson-again = Lekcja od nowa
frame-lesson-fresh = Lekcja wygląda znów tak jak na początku. Gwiazdki zostają.
frame-undo = Cofnij
frame-slow = Program wciąż działa, a misje na niego czekają. Może pętla się nie kończy?
frame-stop = Zatrzymaj
cell-slow = Ta komórka wciąż działa, a misje na nią czekają. Jeśli to pętla bez końca, naciśnij ■ nad notatnikiem.
cell-stopped = Program został zatrzymany. Sprawdź, czy jego pętla może się skończyć.
cell-change-above = Program zmieniasz w komórce nad planszą.
cell-not-yours = Ten program zostawił tu ktoś inny ({ $name }), a gwiazdki dostaje się za własny. Napisz swój w komórce i uruchom go.
board-asleep = Ta plansza już nie działa, bo Python został zatrzymany. Sprawdzone odpowiedzi są zapisane. Uruchom komórki notatnika jeszcze raz, od pierwszej.

## galeon lab

cli-about-lab = Otwórz lekcje w JupyterLabie.
lab-arg-dir = Folder na lekcje i prace uczniów.
lab-arg-port = Numer portu.
lab-arg-no-browser = Tylko wypisz adres.
lab-arg-teacher = Otwórz poradnik i notatnik nauczyciela (z osobnego folderu).
lab-ready =
    Galeon jest gotowy. Jeśli przeglądarka się nie otworzy, wklej do niej ten adres:
        { $address }
    Twoje pliki są w folderze { $folder }
    Nie zamykaj tego okna podczas pracy. Aby zakończyć, naciśnij Ctrl+C.
lab-offer = Plik { $old } zawiera twoje zmiany, więc zostaje taki, jaki jest. Obok czeka nowsza wersja: { $new }
lab-new-suffix = nowa
lab-jupyter-locale = pl_PL
error-lab-port-busy = Port { $port } jest zajęty lub niedostępny. Może Galeon działa już w innym oknie? Wybierz inny port albo pomiń --port.
error-lab-port-range = Nie ma portu { $port }. Wybierz liczbę od 1024 do 65535.
error-lab-folder = Nie można zapisywać w folderze { $folder }. Sprawdź, czy na dysku jest miejsce, albo wskaż inny folder opcją --dir.
error-lab-no-lesson = Nie ma lekcji { $number }.

## galeon class

cli-about-class = Udostępnij lekcje z tego komputera na tabletach uczniów.
class-arg-dir = Folder klasy.
class-arg-ip = Adres tego komputera w szkolnej sieci.
class-arg-no-browser = Tylko wypisz adresy.
class-ready =
    Klasa jest otwarta. Adres dla uczniów:
        { $pupils }
    Twoja strona, z kodem QR do wyświetlenia (działa tylko na tym komputerze):
        { $teacher }
    Prace uczniów są w folderze { $folder }
    Nie zamykaj tego okna w czasie lekcji. Aby zakończyć, naciśnij Ctrl+C.
class-other-addresses = Jeśli tablety nie mogą się połączyć, uruchom Galeona ponownie z opcją --ip i innym adresem tego komputera: { $addresses }
error-class-ip = „{ $typed }” nie jest adresem tego komputera. Podaj cztery liczby z kropkami, tak jak w ustawieniach sieci, albo pomiń --ip.

## The site's own pages

shell-motto = Wydaj rozkaz, a statek popłynie.
site-guide = Poradnik nauczyciela
site-about-class = Dodaj prace uczniów, zobacz, komu trzeba pomóc, i zapisz wyniki jako XLSX lub CSV.
site-about-guide = Jak zacząć, scenariusze wszystkich lekcji i odpowiedzi.
site-about-match = Wspólna tabela wyników z zapisanych gier załóg.
site-backup = Zapisz kopię
site-about-backup = Jeden plik ZIP ze wszystkimi pracami, grami i misjami z tej przeglądarki.
site-about-links = Żeby skierować uczniów prosto do lekcji, skopiuj link z jej tytułu.
site-no-pdfs = Na tej stronie nie ma plików PDF, bo na komputerze, na którym powstała, brakuje programu typst. Scenariusz lekcji możesz wydrukować z przeglądarki.
site-about-practice = W każdym pliku są różne karty dla sąsiadów z ławki i klucz.
site-plan = Scenariusz
site-keeping = Gdzie jest moja praca?
site-keeping-here = Zostaje w tej przeglądarce, na tym urządzeniu, i nigdzie nie jest wysyłana. Żeby przenieść ją na inne urządzenie, naciśnij „{ $download }” obok swojego obrazka.
site-offline = Galeon jest zapisany na tym urządzeniu i otworzy się bez internetu.
site-licences = Licencje
site-needs-server = Galeon nie uruchomi się po dwukrotnym kliknięciu tego pliku. Umieść cały folder na serwerze WWW i otwórz go stamtąd.
site-needs-browser = Galeon potrzebuje JavaScriptu i nowszej przeglądarki: co najmniej Chrome lub Edge 112, Firefox 114 albo Safari 16.4.

## The site's scripts. They take no arguments: `shell-NAME` is `say("NAME")` there

shell-start = Strona startowa
shell-teacher = Dla nauczyciela
shell-class = Widok klasy
shell-match = Wyniki meczu
shell-game = Gra
shell-practice = Ćwiczenia
shell-editor = Własna misja
shell-loading = Ładujemy statek:
shell-starting = Stawiamy żagle…
shell-not-loaded = Nie udało się wczytać Galeona. Sprawdź połączenie z internetem. Zapisana praca jest bezpieczna.
shell-failed = W Galeonie coś poszło nie tak. Zapisana praca jest bezpieczna.
shell-retry = Spróbuj ponownie
shell-storage-refused = Ta przeglądarka nie zapamięta twojej pracy. Możesz pracować dalej, ale zanim zamkniesz stronę, zapisz pracę do pliku.
shell-storage-full = Na tym urządzeniu zabrakło miejsca, więc twoja najnowsza praca się nie zapisuje. Zanim zamkniesz stronę, zapisz ją do pliku.
shell-save = Zapisz do pliku
shell-safari = Safari usuwa pracę po siedmiu dniach bez odwiedzin. Pobieraj ją po każdej lekcji. Możesz też dodać Galeona do ekranu początkowego (Udostępnij, potem Do ekranu początkowego), wczytać tam swój plik i zawsze otwierać go z tej ikony.
shell-understood = Rozumiem
shell-update = Jest nowa wersja Galeona. Zapisana praca zostanie.
shell-update-now = Otwórz ją

## galeon site

cli-about-site = zapisz cały kurs jako stronę internetową, która nie potrzebuje własnego serwera
site-arg-folder = gdzie ją zapisać: w nowym lub pustym folderze albo w miejscu jej poprzedniej wersji
site-step-runtime = Pakuję Pythona dla przeglądarki. Za pierwszym razem trzeba pobrać około 10 MB.
site-step-paper = Przygotowuję poradnik i pliki PDF.
site-written = Strona jest w folderze { $folder }. Skopiuj go na dowolny serwer WWW. Żeby obejrzeć ją na tym komputerze, uruchom to polecenie i otwórz http://localhost:8000
    python -m http.server --bind 127.0.0.1 --directory "{ $folder }"
site-no-node = Strona działa. Na każdym urządzeniu za pierwszym razem uruchomi się wolniej niż przygotowana na komputerze z programem Node.js w wersji 18 lub nowszej.
site-no-typst = Na stronie nie ma plików PDF: składa je program typst, którego brakuje na tym komputerze. Cała reszta działa. Żeby je dodać, uruchom to polecenie na komputerze z programem typst albo opublikuj stronę przez GitHub Pages.
error-site-not-folder = To jest plik, a strona potrzebuje folderu.
error-site-in-the-way = W tym folderze jest już plik { $path }, którego nie zapisał Galeon albo który ktoś potem zmienił. Wszystko zostało tak, jak było. Przenieś ten plik albo podaj nowy folder.
error-site-no-package = Brakuje pakietu { $package } i nie udało się go pobrać z { $address }. Połącz się z internetem i spróbuj ponownie: pobiera się go tylko raz. Reszta Galeona działa bez niego.
error-site-wrong-hash = Plik { $path } z pakietu { $package } jest inny, niż powinien, więc nie został użyty. Pobieranie mogło się urwać albo plik zmienił filtr sieci. Spróbuj ponownie w innej sieci.
error-site-no-page = Pod tym adresem nic nie ma: { $typed }. Wybierz coś ze strony startowej.

## galeon print

cli-about-print = Przygotuj pliki PDF: grę planszową, materiały do lekcji i karty pracy.
print-arg-what = Co wydrukować: game (gra), light-game (gra prawie bez wycinania), rule-sheet (zasady na jednej stronie), carpet (zestaw na dywan), lesson (lekcja), voyage (dokumenty wyprawy), diploma (dyplom), missions (misje) albo diagnosis (diagnoza); domyślnie gra i wszystkie lekcje.
print-arg-which = Numery lekcji (1.4) lub wypraw, identyfikatory lub pliki misji albo diagnozy; domyślnie wszystkie lekcje, wyprawy albo własne misje.
print-arg-pupils = Ilu uczniów dostanie własną kartę.
print-arg-name = Imię ucznia na karcie; można podać kilka razy.
print-arg-names = Plik tekstowy z imionami uczniów, po jednym w wierszu.
print-arg-large = Duże pola i litery, dla klas I–III.
print-arg-seed = Inna liczba daje inne misje do ćwiczeń.
print-arg-out = Folder na pliki albo jeden plik z końcówką .pdf.
print-saved = Zapisano: { $path }

## galeon report

cli-about-report = Pokaż, kto co rozwiązał, na podstawie folderu z plikami uczniów.
cli-arg-handed-in = Folder albo archiwum zip z plikami postępów; podfoldery i inne pliki nie przeszkadzają.
cli-arg-csv = Zapisz też plik CSV dla Excela w wybranym języku.
cli-arg-xlsx = Zapisz też skoroszyt Excela ze wszystkimi odpowiedziami.
report-line = { $name }: rozwiązane misje: { $solved }, gwiazdki: { $stars }
report-nobody = Nie ma tam pracy żadnego ucznia.

## galeon match

cli-about-match = Zbierz zapisane gry załóg w jednej tabeli wyników.
match-arg-folder = Folder z zapisami gier; Galeon zajrzy też do podfolderów.
match-arg-turns = Porównaj wszystkie gry po tej kolejce. Bez tej opcji załogi, które jeszcze płyną, są porównywane po ostatniej kolejce ukończonej przez nie wszystkie.

## galeon missions and galeon check

cli-about-missions = Wypisz misje kursu.
cli-about-check = Sprawdź rozwiązanie misji.
cli-arg-solutions = Pokaż rozwiązanie każdej misji.
cli-arg-mission-lesson = Tylko ta lekcja, na przykład 1.4.
cli-arg-mission = Identyfikator misji albo ścieżka do jej pliku.
cli-arg-answer = Odpowiedź, na przykład "2 2 3".
long-work = Pracuję: { $done } z { $total }…
cli-check-solved = Misja rozwiązana. Gwiazdki: { $stars } z 3.
cli-check-unsolved = Misja nierozwiązana.
cli-check-diagnoses = Możliwe przyczyny: { $names }.

## galeon sail

cli-about-sail = Wykonaj jeden rozkaz i opowiedz, co się stało.
cli-arg-code = Kostki, na przykład "2 2 3": 1 w lewo, 2 naprzód, 3 w prawo, 4 kotwica.
cli-arg-hold = Skrzynia w ładowni: nazwa wyspy, z której pochodzi; można podać kilka razy.
cli-arg-skill = Karta umiejętności, którą ma załoga; można podać kilka razy.

## galeon solve

cli-about-solve = Znajdź najkrótszy kod do pola albo wyspy.
solve-arg-goal = Cel: pole albo nazwa wyspy.
solve-arg-expected = Podaj też średnią liczbę kolejek przy rzucaniu trzema kostkami.
solve-code = Najkrótszy kod do pola { $goal }: { $code } ({ dice })
solve-there = Statek już stoi na polu { $goal }, więc nie potrzebuje żadnej kostki.
solve-no-route = Z pola { $start } nie da się dopłynąć do pola { $goal }.
solve-expected = Średnia liczba kolejek przy trzech kostkach i najlepszej grze: { $turns }

## galeon replay

cli-about-replay = Odtwórz zapisane gry i podaj ich wynik.
replay-arg-files = Zapisy gier (JSON).
replay-line = { $file }: { $outcome ->
    [won] wygrana w kolejce { $turn }
    [lost] przegrana w kolejce { $turn }
   *[open] gra niedokończona, kolejka { $turn }
}. Monety: { $coins } z { $ransom }. Towary w ładowni: { $goods }. Statek: { $cell }, { $heading }.

## galeon simulate

cli-about-simulate = Zleć botowi rozegranie wielu gier.
simulate-arg-bot = Kto gra: { $choices } (domyślnie greedy).
simulate-arg-games = Liczba gier (domyślnie 100).
simulate-arg-seed = Dowolna liczba albo słowo; ta sama wartość daje te same rzuty i karty.
simulate-arg-start = Wyspa i kierunek na starcie (domyślnie pierwsza wyspa na mapie, dziobem na wschód).
simulate-arg-preset = Zasady: { $choices } (domyślnie rulebook, czyli oryginalne).
simulate-arg-save = Zapisz każdą grę w tym folderze.
simulate-playing = Bot gra
simulate-tally =
    Gry rozegrane przez bota { $bot }: { $games }
    Wygrane: { $won }
    Przegrane: { $lost }
    Niedokończone po { $most } kolejkach: { $unfinished }
simulate-mean = Średnia liczba kolejek do wygranej: { $turns }
simulate-saved = Zapisy gier są w folderze { $folder }

## Where an error is

place-file = plik { $name }
place-line = wiersz { $name }
place-key = klucz „{ $name }”
place-item = element { $name }
place-mission = misja { $name }
place-move = ruch { $name }, move { $name }
place-attempt = próba { $name }

## Errors in codes, names and charts

error-code-character = Znak „{ $typed }” na miejscu { $place } nie jest kostką. Kostki to 1 (w lewo), 2 (naprzód), 3 (w prawo) i 4 (kotwica).
error-code-negative = Python uznał ten kod za odejmowanie i wyszło mu { $typed }. Weź kod w cudzysłów, na przykład "2-2-3".
error-code-too-long = Ten kod jest za długi. Największa dozwolona liczba kostek to { $most }.
error-code-type = „{ $typed }” to nie kod. Wpisz kostki od 1 do 4, na przykład "2 2 3".
error-not-a-cell = „{ $typed }” to nie pole. Pole to litera i liczba, na przykład C4.
error-cell-off-chart = Pola { $cell } nie ma na tej mapie. Mapa sięga od A1 do { $last }.
error-cell-taken = Na polu { $cell } jest już wyspa albo rafa.
error-ship-on-reef = Statek nie może wyruszyć z pola { $cell }, bo jest tam rafa.
error-chart-size = Mapa może mieć od 1 do { $most } kolumn i wierszy.
error-island-not-on-chart = Na tej mapie nie ma Wyspy { $island }.
error-lane-short = Szlak pirata musi mieć co najmniej dwa pola.
error-lane-on-reef = Szlak pirata nie może prowadzić przez rafę na polu { $cell }.
error-lane-broken = Szlak przeskakuje z { $cell } na { $following }, a te pola ze sobą nie sąsiadują.
error-unknown-chart = Nie ma mapy „{ $typed }”. Wpisz square (kwadraty), hex (sześciokąty) albo ścieżkę do pliku z mapą.
error-unknown-grid = Nie ma siatki „{ $typed }”. Do wyboru: { $choices }.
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
error-buy-too-many = Nie można kupić tylu skrzyń ({ $count }). Monet masz { $coins }, wolnych ładowni { $free }, a skrzyń na wyspie jest { $stock }.
error-card-not-in-pile = Karty „{ $card }” nie ma w stosie.
error-card-not-held = Karta „{ $card }” nie jest żadnym z trzech ekstra kursów załogi.
error-other-pawn = Teraz rusza się { $colour } pirat.

## Errors in files

error-file-missing = Nie ma takiego pliku ani folderu.
error-file-is-folder = To folder, a nie plik.
error-file-forbidden = Komputer na to nie pozwala: plik albo folder jest tylko do odczytu, zablokowany lub należy do kogoś innego.
error-file-in-use = Ten plik jest otwarty w innym programie albo jest tylko do odczytu. Zamknij go i spróbuj ponownie.
error-disk-full = Dysk jest pełny. To, co zapisano wcześniej, jest bezpieczne. Zwolnij trochę miejsca i spróbuj jeszcze raz.
error-file-system = System zgłosił błąd: { $reason }.
error-file-too-big = Plik jest za duży: może mieć najwyżej { $megabytes } MB.
error-file-too-deep = W pliku jest za dużo nawiasów w nawiasach: może ich być najwyżej { $most }.
error-file-not-text = To nie jest plik tekstowy. Zapisz go jako zwykły tekst w UTF-8.
error-file-empty = Plik jest pusty.
error-file-cut-off = Plik urywa się przed końcem. Skopiuj go albo pobierz jeszcze raz.
error-file-not-toml = Tego nie da się odczytać jako TOML: „{ $typed }”. Sprawdź, czy nie brakuje cudzysłowu, nawiasu albo znaku równości.
error-file-not-json = Tego nie da się odczytać jako JSON: „{ $typed }”. Sprawdź cudzysłowy, nawiasy i przecinki.
error-file-curly-quotes = W tym wierszu są cudzysłowy drukarskie: { $typed }. Użyj prostych, "takich".
error-file-key-twice = Ten wpis się powtarza: „{ $typed }”. Zostaw jeden.
error-file-newer = Plik ma format { $found }, a ta wersja Galeona zna format { $known }. Zaktualizuj Galeona, żeby go otworzyć. Plik pozostał bez zmian.
error-key-twice = Klucz „{ $key }” występuje dwa razy. Zostaw jeden.
error-key-missing = Brakuje klucza „{ $key }”.
error-key-misspelt = Nie ma klucza „{ $key }”. Czy chodziło o „{ $near }”?
error-key-unknown = Nie ma klucza „{ $key }”. Tutaj można użyć: { $choices }.
error-not-a-table = Tu powinna być tabela kluczy i wartości, a nie „{ $typed }”.
error-not-a-list = Tu powinna być lista w nawiasach kwadratowych, a nie „{ $typed }”.
error-not-a-number = Tu powinna być liczba całkowita od { $least } do { $most }, a nie „{ $typed }”.
error-not-a-flag = Tu powinno być true albo false, a nie „{ $typed }”.
error-not-text = Tu powinien być tekst w cudzysłowie, a nie „{ $typed }”.

## Errors in game records

error-table-players = Graczy może być od 1 do { $most }: podaj ich liczbę albo pseudonimy.
error-table-turns = „{ $typed }” to nie jest liczba kolejek. Podaj liczbę całkowitą od 1 do { $most } albo 0, czyli bez limitu.
error-table-not-a-game = To nie jest zapis gry.
error-unknown-player-picture = Nie ma obrazka gracza „{ $typed }”. Do wyboru: { $choices }.
error-unknown-role = Nie ma roli „{ $typed }”. Do wyboru: { $choices }.

## Errors in progress files

error-progress-busy = Inne okno właśnie zapisuje. Spróbuj za chwilę.
error-progress-time = „{ $typed }” to nie data i godzina w postaci 2026-03-02T09:15:00Z.
error-progress-wrong-file = „{ $name }” to nie jest twoja zapisana praca. Wybierz plik, który ma w nazwie twój pseudonim, albo poproś o pomoc nauczyciela.
error-mission-wrong-file = To nie jest misja. Wybierz plik pobrany z edytora misji.
error-progress-namesakes = Ten pseudonim ma więcej osób. Dotknij swojego obrazka.
error-progress-blank = Tu nie może być pusto.
error-progress-unknown-mission = Ta wersja Galeona nie zna misji „{ $typed }”, a w pliku jej nie ma.
error-progress-mission-changed = Misja „{ $typed }” została zmieniona po udzieleniu odpowiedzi.
error-progress-other-pupil = W tym pliku jest teraz praca innej osoby, więc pozostał bez zmian.
error-progress-unknown-pupil = Nie ma zapisanej pracy o identyfikatorze „{ $typed }”.
error-report-stray = To nie jest plik z postępami ucznia.
error-report-bad-zip = To archiwum jest uszkodzone, chronione hasłem albo nietypowo spakowane. Rozpakuj je ręcznie.
error-report-zips-deep = To archiwum leży w { $most } innych. Rozpakuj je ręcznie.
error-progress-set-aside = Ten plik był urwany albo pusty, więc został odłożony. Całe odpowiedzi wróciły do ucznia. Plik zniknie po opróżnieniu kosza.
error-report-zip-full = Prace w tym archiwum zajmują razem ponad { $megabytes } MB, więc tego pliku nie odczytano. Rozpakuj archiwum ręcznie.

## Errors in missions and answers

error-unknown-mission = Nie ma misji „{ $typed }”. Podaj identyfikator z listy „galeon missions” albo ścieżkę do pliku z misją.
error-mission-misspelt = Nie ma misji „{ $typed }”. Czy chodziło o „{ $near }”?
error-unknown-kind = Nie ma rodzaju misji „{ $typed }”. Do wyboru: { $choices }.
error-unknown-value = „{ $typed }” tu nie pasuje. Do wyboru: { $choices }.
error-mission-id = Identyfikator „{ $typed }” się nie nadaje. Musi być nowy, pisany małymi literami i wyglądać jak l{ $lesson }-harbour.
error-mission-too-many = Jest tego za dużo: największa dozwolona liczba to { $most }.
error-mission-too-few = Jest tego za mało: najmniejsza dozwolona liczba to { $fewest }.
error-mission-chart-apart = Mapy „{ $typed }” nie ma w tej misji. Wpisz square, hex albo całą tabelę mapy.
error-mission-two-pictures = Misja pokazuje albo mapę, albo słupki, nie jedno i drugie.
error-mission-choices = Wśród odpowiedzi do wyboru musi być ta dobra i żadna nie może się powtarzać.
error-mission-one-right = Muszą być co najmniej dwie odpowiedzi, a dokładnie jedna z nich dobra.
error-paper-too-much = Za dużo dużych map jak na jeden wydruk. Wydrukuj tę misję osobno.
error-mission-too-hard = W tej misji jest za dużo tras, żeby znaleźć najlepszą. Zmniejsz mapę albo liczbę kół ratunkowych lub portów.
error-mission-unsolvable = Misji „{ $name }” nie da się rozwiązać.
error-mission-solution-poor = Rozwiązanie misji „{ $name }” nie daje trzech gwiazdek.
error-mission-solved-already = Misja „{ $name }” jest rozwiązana, zanim uczeń cokolwiek zrobi.
error-mission-wrong-is-right = Ta odpowiedź jest podana jako błędna, a rozwiązuje misję „{ $name }”.
error-figure-bad = Nie da się obliczyć „{ $typed }”.
error-figure-unknown = Nie ma wielkości o nazwie „{ $typed }”. Do wyboru: { $choices }.
error-answer-too-long = Ta odpowiedź jest za długa: może mieć najwyżej { $most } znaków.
error-answer-needs-heading = Podaj pole i kierunek dziobu, na przykład „D3 południe”.
error-answer-not-number = „{ $typed }” to nie liczba. Napisz na przykład 12 lub 0,5 lub 1/2 lub 50%.
error-answer-not-tiles = „{ $typed }” to nie rząd kafelków. Powtórzenie zapisz tak: 3x(2 2 3), bez drugiego powtórzenia w środku.
error-answer-repeat = Kafelek „powtórz” działa od 2 do { $times } razy i mieści od 1 do { $dice } kostek.
error-answer-not-trade = „{ $typed }” to nie ruch kupca. Napisz: kup, sprzedaj albo dalej.
error-trade-route-ended = To już ostatnia wyspa na trasie.
error-trade-nothing-to-sell = W ładowni nie ma nic, co można tu sprzedać.

## Errors of bots

error-unknown-bot = Nie ma bota „{ $typed }”. Do wyboru: { $choices }.
error-bot-no-order = Bot nie wydał rozkazu. Zakończ jego funkcję słowem „return” i listą kostek; „return []” to pusty rozkaz.
error-bot-no-choice = Bot nie ma tu nic do wyboru: o ruchu „{ $awaits }” decydują kostki albo karty.
error-bot-no-islands = Na tej mapie nie ma wysp, więc nie ma gdzie zacząć gry.

## Errors in printing

error-paper-no-typst = Na tym komputerze nie da się tworzyć plików PDF: składa je program typst, którego tu brakuje i który nie ma wersji dla 32-bitowego systemu Windows ani dla Windowsa na ARM. Przygotuj je na innym komputerze. Cała reszta działa.
error-paper-pupils = Jeden wydruk może być dla grupy od 1 do { $most } osób.
error-paper-missions = Wybierz na kartę od 1 do { $most } misji.
error-paper-no-slips = Nie ma jeszcze uczniów, dla których można wydrukować karteczki.
error-paper-no-own = Nie masz jeszcze własnych misji. Zapisz misję w edytorze albo podaj jej identyfikator lub plik.
error-paper-which-diagnosis = Podaj diagnozę. Do wyboru: { $choices }.
error-paper-one-file = Powstanie kilka plików, więc po --out trzeba podać folder.
error-paper-only-sheets = Uczniów i ich imiona podaje się tylko przy „missions”, „diagnosis” i „diploma”.
error-paper-set-alone = Po „{ $name }” niczego już się nie podaje.
error-paper-large-only-sheets = Opcję --large podaje się tylko przy „missions” i „diagnosis”. Lekcje dla klas I–III zawsze mają duże karty.
