## Worksheets, keys and slips. A `printed-` message takes no arguments: every template gets them all.

paper-lesson = Lekcja { $number }. { $title }
paper-own-missions = Misje
paper-practice = Rejs treningowy
paper-tip-digit-as-count = Jedna kostka to jedno polecenie. Każdy krok naprzód to osobna dwójka.
paper-tip-screen-directions = Przed każdym obrotem ustaw kartkę dziobem od siebie. Wtedy lewa strona statku to twoja lewa.
paper-tip-mirrored = Na lewej dłoni napisz 1, a na prawej 3. Spójrz na dłonie przed każdym obrotem.
paper-tip-turn-moves = Przy obrocie statek zostaje na swoim polu. Żeby płynął dalej, dopisz dwójkę.
paper-tip-one-short = Narysuj łuk dla każdego kroku, aż do samej flagi. Każdy łuk to jedna dwójka.
paper-tip-one-over = Na polu ze statkiem powiedz „zero”, a potem licz skoki. Każdy skok to jedna dwójka.
paper-slips = Co już umiem
paper-sheet = Karta { $number }
paper-task-predict = Dokąd ten rozkaz zaprowadzi statek?
paper-purse = Na początek: { coins }. Ładownie: { $holds }. Skrzynie na każdej wyspie: { $stock }. Skrzynia kosztuje { $cost }. Nie sprzedasz jej na wyspie, z której pochodzi.
paper-few-variants = { $count ->
    [one] Misja { $place } jest taka sama na każdej karcie: obrócenie mapy nie dałoby nowego, poprawnego zadania.
    [few] Misja { $place } ma { $count } warianty, więc się powtarzają. Rozdaj karty po kolei, a sąsiedzi dostaną różne.
   *[many] Misja { $place } ma { $count } wariantów, więc się powtarzają. Rozdaj karty po kolei, a sąsiedzi dostaną różne.
}
# Beginnings of words. A task that has one is not turned or mirrored.
paper-directions = lew, praw, bakburt, sterburt, północ, południ, wsch, zach[oó]d, gór, dół, dol, wyżej, niżej, powyżej, poniżej, zegar, wiersz, rzęd, rząd, kolumn, twoją stronę
# Beginnings of words. On paper, a task that has one gives way to its kind's own task.
paper-screen-words = dotkn, dotyk, stukn, klikn, naciśn, wciśn, przycisk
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
printed-aboard = Na pokładzie:
printed-cell = Pole:
printed-bow = Dziób:
printed-answer = Odpowiedź:
printed-write-dice = Twój rozkaz: w każdą kratkę wpisz jedną cyfrę.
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
printed-coins = Monety
printed-can = Już umiem
printed-next-step = Mój następny krok

## The board game

paper-game = Gra planszowa
# The title of the guide's page with the rules.
paper-rules = Zasady gry
paper-chart-square = Mapa z kwadratów
paper-chart-hex = Mapa z sześciokątów
paper-duty-captain = Rzuć { $count } kostkami i ułóż z nich rozkaz. Nie musisz użyć wszystkich.
paper-duty-helmsman = Prowadź statek według rozkazu, kostka po kostce. Przy obrocie statek zostaje na swoim polu.
paper-duty-merchant = Na wyspie sprzedawaj po { $price } i kupuj po { $cost }. Na morzu weź kartę losu.
paper-card-calm = Cisza na wodzie. Płyńcie dalej bez przygód.
paper-card-wind = Pcha statek o pole naprzód, chyba że stoi na kotwicy.
paper-card-skill-captain = Zatrzymajcie kartę. Do rozkazu macie o kostkę więcej.
paper-card-skill-helmsman = Zatrzymajcie kartę. Do rozkazu macie o kostkę więcej.
paper-card-skill-merchant = Zatrzymajcie kartę. Za każdą skrzynię o monetę więcej.
paper-card-skill-crew = Zatrzymajcie kartę. W pojedynku macie dwie kostki.
paper-card-extra = Ta wyspa płaci o monetę więcej za każdą skrzynię.
printed-chart-note = Załoga gra na jednej mapie. Drukuj w skali 100%.
printed-pirates-note = Pirat startuje ze swojego znaku i płynie po swojej linii do strzałki. Kolejność ruchów:
printed-stock-note = Tu leżą towary każdej wyspy
printed-mat = Plansza statku
printed-mat-note = Połóż ją obok mapy.
printed-slots = Rozkaz kapitana: od lewej do prawej
printed-hold = Ładownia
printed-third-hold = tylko w pierwszej grze i w zasadach szkolnych
printed-ransom = Monety na okup
printed-fate-places = Miejsca na karty
printed-pile = Karty losu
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
printed-fate-note = Drukuj jednostronnie na sztywnym papierze. Tnij po przerywanych liniach.
printed-tokens = Role i żetony
printed-tokens-note = Drukuj jednostronnie na sztywnym papierze. Tnij po przerywanych liniach.
printed-roles = Role
printed-goods = Towary
printed-coin-tokens = Monety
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
printed-crew = Załoga
printed-match-code = Kod meczu
printed-preset = Zasady
printed-turn-number = Kolejka
printed-results = Wszystkie załogi
printed-won = Wygrana?
printed-turns = Kolejki
printed-mistakes = Pomyłki
printed-lesson-learnt = Co najbardziej pomogło?

## Choosing printouts

cli-about-print = Przygotuj pliki PDF: grę planszową, materiały do lekcji i karty pracy.
print-arg-what = game (gra), lesson (lekcja), missions (misje) albo diagnosis (diagnoza); domyślnie gra i wszystkie lekcje
print-arg-which = numery lekcji, identyfikatory lub pliki misji albo diagnozy; domyślnie wszystkie lekcje albo wszystkie własne misje
print-arg-pupils = ilu uczniów dostanie własną kartę
print-arg-name = imię ucznia na karcie; można podać wiele razy
print-arg-names = plik tekstowy z imionami uczniów, po jednym w wierszu
print-arg-seed = inna liczba daje inne misje do ćwiczeń
print-arg-out = folder na pliki albo jeden plik z końcówką .pdf
print-saved = Zapisano: { $path }
print-about-game = Mapy, plansza statku, karty, żetony, kostki, zasady i karta wyników.
print-heading-lessons = Materiały do lekcji
print-about-lessons = Scenariusz, karta pracy z tymi samymi misjami co na ekranie i klucz odpowiedzi.
print-heading-sheets = Inna karta dla każdego ucznia
print-pupils = Liczba uczniów albo ich imiona, po jednym w wierszu
print-heading-practice = Ćwiczenia na typowe pomyłki
print-heading-own = Twoje misje
print-no-own = Tu pojawią się misje zapisane w edytorze.
print-look-again = Poszukaj nowych misji
print-own = Drukuj wybrane misje

## Errors in printing

error-paper-pupils = Jeden wydruk może być dla grupy od 1 do { $most } osób.
error-paper-missions = Wybierz na kartę od 1 do { $most } misji.
error-paper-no-slips = Nie ma jeszcze uczniów, dla których można wydrukować karteczki.
error-paper-no-own = Nie masz jeszcze własnych misji. Zapisz misję w edytorze albo podaj jej identyfikator lub plik.
error-paper-which-diagnosis = Podaj diagnozę. Do wyboru: { $choices }.
error-paper-one-file = Powstanie kilka plików, więc po --out trzeba podać folder.
error-paper-only-sheets = Uczniów i ich imiona podaje się tylko przy „missions” i „diagnosis”.
error-paper-game-alone = Po „game” niczego już się nie podaje.
