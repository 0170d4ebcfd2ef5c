## Setting the game table

table-bot = Bot
table-page-crew = Załoga
table-page-voyage = Rejs
table-page-way = Sposób gry
table-next = Dalej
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
table-nobody = Statek potrzebuje załogi. Dotknij choć jednego obrazka.
table-chart-square = Kwadraty
table-chart-hex = Sześciokąty
table-chart-own = Nasza mapa
table-preset-first = Pierwsza gra
table-preset-school = Szkolne
table-preset-rulebook = Oryginalne
table-preset-own = Własne zasady
table-preset-about = { $coins }, { $holds } ładownie, { $penalties ->
    [0] bez kar
   *[other] z karami
}
table-way-screen = Na ekranie
table-way-screen-about = Rzuca i losuje komputer.
table-way-real = Na prawdziwym stole
table-way-real-about = Rzucacie sami i podajecie wynik.
table-way-preview = Podgląd trasy
table-way-preview-about = Kapitan widzi, dokąd wiedzie rozkaz.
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
table-back = Wróć
error-table-players = Graczy może być od 1 do { $most }: podaj ich liczbę albo pseudonimy.
error-table-not-a-game = To nie jest zapis gry.
error-unknown-player-picture = Nie ma obrazka gracza „{ $typed }”. Do wyboru: { $choices }.
error-unknown-role = Nie ma roli „{ $typed }”. Do wyboru: { $choices }.

## The game table

table-crew = Załoga i jej role
table-turn = Kolejka { $turn }
table-in-port = W porcie
table-purse = Okup: { $coins } z { $ransom }
table-shelf-hold = Ładownie
table-shelf-skills = Umiejętności
table-shelf-extras = Ekstra kursy
table-aboard = { $count ->
    [0] Ładownie są puste.
   *[other] W ładowniach: { $goods }.
}
table-stock = Wyspa { $island }: { $cell }, towary: { $count }.
table-pirates = Piraci
table-news = Co się wydarzyło w tej kolejce
table-skip = Pomiń
table-undo = Cofnij ruch
table-leave = Odejdź od stołu
table-rules = Zasady gry
table-download = Pobierz zapis gry
table-unsaved = Ostatni ruch nie jest zapisany. { $why } Możecie grać dalej i pobrać grę przyciskiem ze strzałką.
table-goal = Piraci żądają { $ransom } monet okupu! Kupujcie towary, płyńcie na inną wyspę i sprzedawajcie je drożej.
table-lot = Role rozlosowane. Kapitan: { $captain }. Sternik: { $helmsman }. Kupiec: { $merchant }. Co kolejkę role przechodzą dalej.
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
table-ask-sell = co sprzedajesz? Dotknij skrzyni, żeby ją zostawić.
table-ask-buy = ile skrzyń { $good } kupujesz? Każda kosztuje { $price } monetę.
table-ask-sum = ile monet będzie mieć załoga? Oblicz { $sum }.
table-ask-discard = jest miejsce tylko na trzy ekstra kursy. Który odrzucasz?
table-tip-sell = Zakończ rozkaz na jednej z tych wysp, żeby sprzedać towar. Tyle płacą za skrzynię:
table-tip-buy = Ładownie są puste. Zakończ rozkaz na wyspie, na której można kupić towar:
table-tip-steer = Wykonuj kostki po kolei i wyobraź sobie, że stoisz na pokładzie. Przy obrocie statek zostaje na swoim polu.
table-roll = Rzuć { $count } kostkami
table-give = Wydaj rozkaz
table-stay = Zostajemy tu
table-check = Sprawdź
table-extra = Wyspa { $island }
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
table-price = Za skrzynię płacą { $count } monety, ale nie na jej własnej wyspie.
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
table-tell-strayed = Sternik wybiera { $cell }, { $heading }.
table-tell-due = Ale rozkaz prowadzi na { $cell }, { $heading }.
table-tell-moored = Statek cumuje przy Wyspie { $island }.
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
table-card-skill-captain = Kapitan rzuca odtąd jedną kostką więcej.
table-card-skill-helmsman = Kapitan rzuca odtąd jedną kostką więcej.
table-card-skill-merchant = Każda sprzedana skrzynia da odtąd o 1 monetę więcej.
table-card-skill-crew = W pojedynku załoga rzuca odtąd dwiema kostkami.
table-wind-ahead = Silny wiatr pcha statek o jedno pole naprzód, na { $cell }.
table-wind-island = To Wyspa { $island }! Można tu sprzedać, ale nie kupić.
table-wind-anchor = Kotwica trzyma, więc silny wiatr nie rusza statku.
table-wind-off-chart = Przed dziobem kończy się mapa, więc silny wiatr nie rusza statku.
table-wind-reef = Przed dziobem jest rafa, więc silny wiatr nie rusza statku.
table-pawn-walks = Pirat { $colour } wyrzuca { $die } i płynie na { $cell }.
table-pawn-wraps = Pirat { $colour } wyrzuca { $die } i wraca na początek szlaku, na { $cell }.
table-pawn-meets = Pirat { $colour } wyrzuca { $die } i dopada statek na { $cell }!
table-duel = Pojedynek! Atakuje { $colour } pirat. Załoga: { $crew }. Piraci: { $pirates }.
table-duel-crew = Wygrywa załoga, a ten pirat znika z mapy!
table-duel-tie = Remis, więc nic się nie zmienia.
table-duel-pirates = { $count ->
    [0] Piraci wygrywają, ale nie znajdują żadnych monet.
   *[other] Piraci wygrywają i zabierają wszystkie monety ({ $count }). Towary zostają.
}

## The rules on one card

table-rule-goal = Gracie razem. Zbierzcie { $ransom } monet na okup, a wygracie.
table-rule-trade = Gdy rozkaz kończy się na wyspie, można handlować. Skrzynia kosztuje { $cost } monetę, a na każdej innej wyspie płacą za nią { $price }. Mała liczba przy wyspie mówi, ile skrzyń na niej zostało.
table-rule-order = Kapitan układa kostki: 1 obraca statek w miejscu w lewo, 2 to jedno pole naprzód, 3 obraca w prawo. Sternik przestawia statek.
table-rule-anchor = 4 rzuca kotwicę, która chroni przed wiatrem. Kostka po kotwicy to błąd. Błędem jest też wypłynięcie poza mapę.
table-rule-penalty = Kto się pomyli, traci swoją kartę umiejętności. Jeśli jej nie ma, skrzynia wypada za burtę.
table-rule-no-penalty = W tej grze błąd nic nie kosztuje. Oglądacie go i płyniecie dalej.
table-rule-cards = Gdy rozkaz kończy się na morzu, bierzecie kartę losu: spokojne morze, wiatr, umiejętność albo ekstra kurs.
table-rule-pirates = Każdy pirat płynie swoim szlakiem o 1 do 4 pól. Gdy dopadnie statek, jest pojedynek i możecie stracić wszystkie monety.
table-rule-loss = Przegrywacie, gdy nie macie ani monet, ani towarów albo gdy wszystkie towary skończą się za wcześnie.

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
logbook-no-better = Bot nie znalazł rozkazu dużo lepszego od waszych. Świetny rejs!
logbook-laid-order = Wasz
logbook-better-order = Lepszy
logbook-no-dice = bez kostek
logbook-why-fault = W rozkazie był błąd.
logbook-why-pirates = Statek stanął piratom na drodze.
logbook-why-route = Była szybsza droga.
logbook-fatal = To kosztowało całą grę.
logbook-gamble = Tak można stracić wiele kolejek.
logbook-saves = { $count ->
    [one] Strata: około 1 kolejki.
   *[other] Strata: około { $count } kolejek.
}
logbook-rolled = Rzut w { $turn }. kolejce:
logbook-whole = Wróć do całej gry

## A class match

cli-about-match = zestaw zapisane gry załóg w jedną tabelę wyników
match-arg-folder = folder z zapisami gier; czytane są też foldery w jego środku
match-results = Wyniki meczu
match-title = Mecz „{ $code }”
match-no-code = Bez kodu meczu
match-start = Wyspa { $island }, { $heading }
match-column-place = Miejsce
match-column-crew = Załoga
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
match-note-luck = kostki niezgodne z kodem
match-note-bot = z botem
match-note-preview = z podglądem trasy
match-note-undos = cofnięte ruchy: { $count }
match-upload = Dodaj zapisy gier
match-reread = Odśwież
match-empty = Nie ma tu jeszcze żadnych zapisów gier.
match-skipped = Pominięte pliki: { $count }
match-talk = Ten sam kod to te same kostki dla każdej załogi. Skąd więc różnice? Dotknijcie załogi, żeby otworzyć jej dziennik.
