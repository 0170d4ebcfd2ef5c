## galeon lab

cli-about-lab = otwiera lekcje w JupyterLabie
lab-arg-dir = folder na lekcje i prace uczniów
lab-arg-port = numer portu
lab-arg-no-browser = tylko wypisz adres
lab-arg-teacher = otwórz poradnik i notatnik nauczyciela (z osobnego folderu)
lab-ready =
    Galeon jest gotowy. Jeśli przeglądarka się nie otworzy, wklej do niej ten adres:
        { $address }
    Twoje pliki są w folderze { $folder }
    Nie zamykaj tego okna podczas pracy. Aby zakończyć, naciśnij Ctrl+C.
lab-offer = Plik { $old } zawiera Twoje zmiany, więc zostaje taki, jaki jest. Obok czeka nowsza wersja: { $new }
lab-new-suffix = nowa
lab-jupyter-locale = pl_PL
lab-home = Strona startowa
lab-waiting = Stawiamy żagle…
error-lab-port-busy = Port { $port } jest zajęty lub niedostępny. Może Galeon działa już w innym oknie? Wybierz inny port albo pomiń --port.
error-lab-port-range = Nie ma portu { $port }. Wybierz liczbę od 1024 do 65535.
error-lab-folder = Nie można zapisywać w folderze { $folder }. Sprawdź, czy na dysku jest miejsce, albo wskaż inny folder opcją --dir.
error-lab-no-lesson = Nie ma lekcji { $number }.

## start.py, which reads these without Fluent: one line each, and no selectors

start-installing = Instalujemy Galeon. Potrzebny jest internet i kilka minut. Następnym razem program ruszy od razu.
start-old-python = Galeon wymaga Pythona w wersji { $needed } lub nowszej, a to jest Python { $found }. Zainstaluj nowszy ze strony python.org i spróbuj ponownie.
start-no-venv = Python nie zdołał utworzyć środowiska dla Galeonu. W Debianie lub Ubuntu zainstaluj pakiet python3-venv i spróbuj ponownie.
start-install-failed = Instalacja się nie powiodła. Sprawdź połączenie z internetem i wolne miejsce na dysku, a potem spróbuj ponownie.
start-unwritable = Nie można zapisywać w folderze { $folder }. Przenieś cały folder w inne miejsce, na przykład do Dokumentów, i spróbuj ponownie.
start-press-enter = Naciśnij Enter, aby zamknąć to okno.

## Built lessons: the Python names that they call, and the words that the builder adds

lab-door-module = galeon_edu.pl
lab-door-lesson = lekcja
lab-door-mission = misja
lab-door-check = sprawdz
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
build-key = Klucz odpowiedzi
build-answer = Odpowiedź:
build-level = { $level ->
    [easier] Łatwiejsze
    [harder] Trudniejsze
   *[core] Dla wszystkich
}
