## Kinds of mission: a name, a task and a first hint

mission-reach-name = Dopłyń do flagi
mission-reach-task = { $aim }.
mission-reach-hint = Zobacz, dokąd wskazuje czerwony dziób. Najpierw przepłyń trasę palcem.
mission-visit-name = Odwiedź wszystkie boje
mission-visit-task = { $aim }.
mission-visit-hint = Wybierz, do której boi popłyniesz najpierw. Wystarczy przez nią przepłynąć.
mission-mend-name = Napraw rozkaz
mission-mend-task = Napraw ten rozkaz. { $aim }.
mission-mend-hint = Uruchom rozkaz i patrz uważnie. Przy której kostce statek płynie źle?
mission-roll-name = Z tego, co wypadło
mission-roll-task = { $aim }, używając tylko tych kostek.
mission-roll-hint = Nie musisz użyć wszystkich kostek. Który obrót przyda się najpierw?
mission-repeat-name = Kafelek „powtórz”
mission-repeat-task = { $aim }, używając jak najmniej kafelków.
mission-repeat-hint = Który kawałek trasy się powtarza? Włóż go do kafelka „powtórz”.
mission-predict-name = Dokąd dopłynie?
mission-predict-task = Dokąd dopłynie statek z tym rozkazem? Wskaż pole.
mission-predict-task-heading = Dokąd dopłynie statek z tym rozkazem? Wskaż pole i kierunek dziobu.
mission-predict-hint = Połóż palec na statku. Przesuwaj go kostka po kostce.
mission-steer-name = Stań za sterem
mission-steer-task = Jesteś sternikiem. Poprowadź statek zgodnie z rozkazem.
mission-steer-hint = Przy obrocie statek zostaje na swoim polu. Przesuwa go tylko „naprzód”.
mission-penalty-name = Oceń rozkaz
mission-penalty-task = { $ask ->
    [die] Która kostka to pierwszy błąd?
    [fault] Jaki błąd jest w tym rozkazie?
    [crate] Która skrzynia wypadnie za burtę?
    [helmsman] Blady statek pokazuje, dokąd dopłynął sternik. Co straci załoga?
   *[penalty] Kapitan wydaje taki rozkaz. Co straci załoga?
}
mission-penalty-hint = Sprawdzaj rozkaz kostka po kostce. Uważaj na rafy, brzeg mapy i kotwicę.
mission-penalty-rule = Kto się myli, traci kartę swojej umiejętności. Jeśli jej nie ma, za burtę wypada ostatnio załadowana skrzynia.
mission-fault-rule = Po kotwicy nie może być już żadnej kostki. Statek nie może wpłynąć na rafę ani wypłynąć poza mapę.
mission-trade-name = Handel
mission-trade-task = { $exact ->
    [1] Kupuj i sprzedawaj po drodze. Twój cel to dokładnie { coins }.
   *[0] Kupuj i sprzedawaj po drodze. Twój cel to co najmniej { coins }.
}
mission-trade-route = Trasa: { $ports }.
mission-trade-hint = Skrzynię sprzedasz drożej, niż ją kupisz, ale nie na wyspie, z której pochodzi.
mission-trade-last-hint = Najpierw sprzedawaj, potem zapełniaj ładownie. Na ostatniej wyspie nic nie kupuj.
mission-number-name = Oblicz
mission-number-hint = Zacznij od mniejszego przykładu albo zrób rysunek.
mission-choice-name = Wybierz odpowiedź
mission-choice-hint = Najpierw odrzuć odpowiedzi, które na pewno nie pasują.

## Tasks and hints that a mission need not write

mission-aim-goal = Dopłyń do flagi
mission-aim-stops = Przepłyń przez wszystkie boje
mission-aim-both = Przepłyń przez wszystkie boje do flagi
mission-aim-heading = Na końcu ustaw się dziobem na { $heading }.
mission-aim-anchor = Na końcu rzuć kotwicę.
mission-most-dice = Limit to { dice }.
mission-most-tiles = Limit to { mission-tiles }.
mission-most-changes = Limit to { mission-changes }.
mission-enough-dice = Najkrótszy rozkaz to { dice }.
mission-enough-tiles = Najkrótszy rozkaz to { mission-tiles }.
mission-enough-changes = Cała naprawa to { mission-changes }.
mission-begin-with = Zacznij tak: { $dice }.
mission-repeats = Powtarza się to: { $dice }.
mission-look-at-die = Przyjrzyj się kostce numer { $slot }.
mission-add-at-end = Te kostki są dobre. Czegoś brakuje na końcu.
mission-after-die = Po kostce numer { $slot } statek stoi na polu { $cell }, dziobem na { $heading }.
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
mission-practice = Trening
mission-bars = Diagram słupkowy. { $bars }.
mission-decimal-mark = ,

## Things to tap

mission-option-skill = Kartę umiejętności
mission-option-good = Skrzynię
mission-option-crate = Skrzynia { $good }
mission-option-nothing = Nic
mission-option-none = Nie ma błędu
mission-option-die = Kostka { $slot }
mission-option-after-anchor = Ruch po rzuceniu kotwicy
mission-option-second-anchor = Druga kotwica
mission-option-off-chart = Wypłynięcie poza mapę
mission-option-reef = Wpłynięcie na rafę
mission-trade-buy = kup
mission-trade-sell = sprzedaj
mission-trade-next = dalej
mission-option-buy = Kup skrzynię { $good } (−{ $price }; zapas: { $left })
mission-option-sell = Sprzedaj skrzynię { $good } (+{ $price })
mission-option-next = Płyń do Wyspy { $island }

## What happened

mission-right = Tak, to dobra odpowiedź!
mission-not-yet = Jeszcze nie. Pomyśl chwilę albo zajrzyj do podpowiedzi.
mission-no-answer = Nie ma jeszcze odpowiedzi. Spróbuj!
mission-no-dice = Rozkaz jest pusty. Połóż pierwszą kostkę!
mission-arrived = Statek jest u celu. Brawo!
mission-fewer-dice = Statek jest u celu! Da się krócej: rekord to { dice }.
mission-fewer-tiles = Statek jest u celu! Da się krócej: rekord to { mission-tiles }.
mission-fewer-changes = Statek jest u celu! Da się prościej: rekord to { mission-changes }.
mission-over-dice = Trasa jest dobra, ale limit to { dice }.
mission-over-tiles = Trasa jest dobra, ale limit to { mission-tiles }. Co się powtarza?
mission-over-changes = Trasa jest dobra, ale limit to { mission-changes }. Zacznij jeszcze raz od podanego rozkazu.
mission-die-refused = Na ten rozkaz brakuje kostki „{ $die }”.
mission-stop-missed = Statek ominął koło ratunkowe na polu { $cell }.
mission-ends-elsewhere = Statek kończy na polu { $cell }, a flaga jest na polu { $goal }.
mission-other-heading = Prawie! Dziób ma wskazywać { $heading }.
mission-no-anchor = Prawie! Jeszcze rzuć kotwicę.
mission-traced = Tak! Właśnie tam dopływa statek.
mission-traced-cell-only = Pole się zgadza. Sprawdź jeszcze kierunek dziobu.
mission-traced-elsewhere = Statek dopływa gdzie indziej. Obejrzyj rejs kostka po kostce.
mission-strayed = Sternik stawia statek na polu { $cell }, dziobem na { $heading }. Rozkaz mówi co innego.
mission-add-percent = Prawie! Dopisz znak %.
mission-be-exact = Bardzo blisko! Teraz podaj dokładny wynik, jako ułamek.
mission-trade-start = Statek stoi przy Wyspie { $island }. W sakiewce: { coins }.
mission-trade-did-buy = Kupujesz skrzynię { $good }. W sakiewce: { coins }.
mission-trade-did-sell = Sprzedajesz skrzynię { $good } za { $price }. W sakiewce: { coins }.
mission-trade-did-next = Statek płynie do Wyspy { $island }.
mission-trade-end = W sakiewce: { coins }.
mission-trade-done = W sakiewce: { coins }. Świetny interes!
mission-trade-short = W sakiewce: { coins }, a cel to { $target }.

## Diagnoses: a name and advice for the teacher, a question for the pupil

diagnosis-digit-as-count-name = Czyta kostkę jako liczbę kroków
diagnosis-digit-as-count-question = Czy liczba na kostce to dla ciebie liczba kroków? Tutaj każda kostka to jedno polecenie.
diagnosis-digit-as-count-advice = Dziecko porusza się jak w większości planszówek, gdzie 3 oznacza trzy kroki. Zakryj cyfry i poproś o głośne czytanie obrazków: w lewo, naprzód, w prawo, kotwica. Potem zapytaj, ilu kostek trzeba, żeby przepłynąć trzy pola.
diagnosis-screen-directions-name = Myli lewą stronę ekranu z lewą stroną statku
diagnosis-screen-directions-question = Czy lewa strona ekranu nie myli ci się z lewą stroną statku? Wyobraź sobie, że stoisz na pokładzie i patrzysz na dziób.
diagnosis-screen-directions-advice = Obroty mylą się tylko wtedy, gdy statek płynie w stronę dziecka. Pozwól obrócić kartkę dziobem od siebie albo wstać i ustawić się tak jak statek. Niech dwoje dzieci stanie naprzeciw siebie i podniesie lewą rękę.
diagnosis-mirrored-name = Zamienia lewą stronę z prawą
diagnosis-mirrored-question = Czy „w lewo” i „w prawo” nie zamieniły się miejscami? Spójrz na strzałki na kostkach.
diagnosis-mirrored-advice = Dziecko zamienia oba obroty bez względu na kierunek statku. Załóż mu na lewą rękę opaskę z cyfrą 1. Ćwiczcie na stojąco pojedyncze obroty, ze statkiem skierowanym w górę mapy.
diagnosis-turn-moves-name = Sądzi, że obrót przesuwa statek
diagnosis-turn-moves-question = Czy statek miał przy obrocie popłynąć dalej? On obraca się w miejscu.
diagnosis-turn-moves-advice = Dziecko traktuje obrót jak krok w bok. Niech zagra statek na płytkach podłogi: przy „w lewo” i „w prawo” stopy zostają na tej samej płytce. Zapytaj, gdzie jest statek po dwóch obrotach.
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

## Errors in missions and answers

error-unknown-mission = Nie ma misji „{ $typed }”. Podaj identyfikator z listy „galeon missions” albo ścieżkę do pliku z misją.
error-mission-misspelt = Nie ma misji „{ $typed }”. Czy chodziło o „{ $near }”?
error-unknown-kind = „{ $typed }” to nie rodzaj misji. Do wyboru: { $choices }.
error-unknown-value = „{ $typed }” tu nie pasuje. Do wyboru: { $choices }.
error-mission-id = Identyfikator „{ $typed }” się nie nadaje. Musi być nowy, pisany małymi literami i wyglądać jak l{ $lesson }-harbour.
error-mission-too-many = Jest tego za dużo: najwięcej może być { $most }.
error-mission-too-few = Jest tego za mało: najmniejsza dozwolona liczba to { $fewest }.
error-mission-chart-apart = Mapy „{ $typed }” nie ma w tej misji. Wpisz square, hex albo całą tabelę mapy.
error-mission-two-pictures = Misja pokazuje albo mapę, albo słupki, nie jedno i drugie.
error-mission-choices = Wśród odpowiedzi do wyboru musi być ta dobra i żadna nie może się powtarzać.
error-mission-one-right = Muszą być co najmniej dwie odpowiedzi, a dokładnie jedna z nich dobra.
error-mission-too-hard = W tej misji jest za dużo tras, żeby znaleźć najlepszą. Zmniejsz mapę albo liczbę boi.
error-mission-unsolvable = Misji „{ $name }” nie da się rozwiązać.
error-mission-solution-poor = Rozwiązanie misji „{ $name }” nie dostaje trzech gwiazdek.
error-mission-solved-already = Misja „{ $name }” jest rozwiązana, zanim uczeń cokolwiek zrobi.
error-mission-wrong-is-right = Ta odpowiedź jest podana jako błędna, a rozwiązuje misję „{ $name }”.
error-figure-bad = Nie da się obliczyć „{ $typed }”.
error-figure-unknown = Nie ma wielkości o nazwie „{ $typed }”. Do wyboru: { $choices }.
error-answer-too-long = Ta odpowiedź jest za długa: może mieć najwyżej { $most } znaków.
error-answer-needs-heading = Podaj pole i kierunek dziobu, na przykład „D3 południe”.
error-answer-not-number = „{ $typed }” to nie liczba. Napisz na przykład 12 albo 0,5 albo 1/2 albo 50%.
error-answer-not-tiles = „{ $typed }” to nie rząd kafelków. Powtórzenie zapisz tak: 3x(2 2 3), bez drugiego powtórzenia w środku.
error-answer-repeat = Kafelek „powtórz” działa od 2 do { $times } razy i mieści od 1 do { $dice } kostek.
error-answer-not-trade = „{ $typed }” to nie ruch kupca. Napisz: kup, sprzedaj albo dalej.
error-trade-route-ended = To już ostatnia wyspa na trasie.
error-trade-nothing-to-sell = W ładowni nie ma nic, co można tu sprzedać.

## Progress files

error-progress-busy = Inne okno właśnie zapisuje. Spróbuj za chwilę.
error-progress-time = „{ $typed }” to nie data i godzina w postaci 2026-03-02T09:15:00Z.
error-progress-blank = Tu nie może być pusto.
error-progress-unknown-mission = Ten Galeon nie zna misji „{ $typed }”, a w pliku jej nie ma.
error-progress-mission-changed = Misja „{ $typed }” została zmieniona po udzieleniu odpowiedzi.
error-progress-other-pupil = W tym pliku jest teraz praca innej osoby, więc pozostał bez zmian.
error-progress-unknown-pupil = Nie ma zapisanej pracy o identyfikatorze „{ $typed }”.
place-attempt = próba { $name }

## The commands for missions

cli-about-missions = Wypisz misje kursu.
cli-about-check = Sprawdź odpowiedź do misji.
cli-arg-solutions = pokaż rozwiązanie każdej misji
cli-arg-mission-lesson = tylko ta lekcja
cli-arg-mission = identyfikator misji albo ścieżka do jej pliku
cli-arg-answer = odpowiedź, na przykład "2 2 3"
cli-missions-lesson = Lekcja { $lesson }
cli-check-solved = Misja rozwiązana. Gwiazdki: { $stars } z 3.
cli-check-unsolved = Misja nierozwiązana.
cli-check-diagnoses = Możliwe przyczyny: { $names }.
