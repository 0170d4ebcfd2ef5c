## Worksheets, keys and slips. A `printed-` message takes no arguments: every template gets them all.

paper-lesson = Lekcja { $number }. { $title }
paper-own-missions = Misje
paper-practice = Rejs treningowy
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
printed-name = Imię:
printed-plan = Scenariusz
printed-worksheet = Karta pracy
printed-key = Klucz odpowiedzi
printed-key-note = Pokazany rozkaz lub program to jedna z dobrych odpowiedzi. Każda inna, która spełnia warunki zadania, też jest poprawna: prześledź ją na mapie.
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

## Errors in printing

error-paper-pupils = Jeden wydruk może być dla grupy od 1 do { $most } osób.
error-paper-missions = Wybierz na kartę od 1 do { $most } misji.
error-paper-no-slips = Nie ma jeszcze uczniów, dla których można wydrukować karteczki.
