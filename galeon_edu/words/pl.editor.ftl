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
editor-grid-square = Kwadraty
editor-grid-hex = Sześciokąty
editor-columns = Kolumny
editor-rows = Wiersze
editor-columns-plus = O jedną kolumnę więcej
editor-columns-minus = O jedną kolumnę mniej
editor-rows-plus = O jeden wiersz więcej
editor-rows-minus = O jeden wiersz mniej
editor-aboard = Na pokładzie:
editor-title = Tytuł
editor-task = Polecenie (jeśli zostawisz puste, będzie zwykłe)
editor-hints = Podpowiedź (jeśli zostawisz pustą, będą zwykłe)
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
editor-share = Udostępnij
editor-where = Misja jest w zakładce „Nasze misje”. Nauczyciel może ją też otworzyć dla klasy albo wydrukować.
editor-solve = Rozwiąż te misje
editor-upload = Dodaj udostępnioną misję
editor-edit = Zmień
editor-remove = Usuń z listy
error-editor-no-goal = Postaw na mapie flagę albo koło ratunkowe.
error-editor-no-dice = Ułóż kostki do tego zadania w zakładce „2. Zadanie”.
