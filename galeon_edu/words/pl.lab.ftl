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
error-lab-no-lesson = Nie ma lekcji { $number }.
