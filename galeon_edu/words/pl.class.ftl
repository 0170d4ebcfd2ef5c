## galeon class

cli-about-class = udostępnij lekcje z tego komputera na tabletach uczniów
class-arg-dir = folder klasy
class-arg-ip = adres tego komputera w szkolnej sieci
class-arg-no-browser = tylko wypisz adresy
class-ready =
    Klasa jest otwarta. Adres dla uczniów:
        { $pupils }
    Twoja strona, z kodem QR do wyświetlenia (działa tylko na tym komputerze):
        { $teacher }
    Prace uczniów są w folderze { $folder }
    Nie zamykaj tego okna w czasie lekcji. Aby zakończyć, naciśnij Ctrl+C.
class-other-addresses = Jeśli tablety nie mogą się połączyć, uruchom Galeon ponownie z opcją --ip i innym adresem tego komputera: { $addresses }
error-class-ip = „{ $typed }” nie jest adresem tego komputera. Podaj cztery liczby z kropkami, tak jak w ustawieniach sieci, albo pomiń --ip.

## In front of a class page, while it cannot be used

class-curtain-waiting = Stawiamy żagle…
class-curtain-full = W klasie jest już komplet. Poczekaj tu na wolne miejsce albo pracuj z kimś w parze.
class-curtain-lost = Szukamy komputera nauczyciela… Twoje odpowiedzi są zapisane.
class-curtain-lost-teacher = Łączenie… Jeśli Galeon został wyłączony, uruchom go ponownie.
class-curtain-rest = Dotknij, aby płynąć dalej
class-curtain-rest-teacher = Ta strona jest otwarta w innym oknie. Używaj jej tutaj
class-curtain-shut = Aby dołączyć do klasy, zeskanuj kod, który pokazuje nauczyciel.
class-curtain-shut-teacher = Ta strona otwiera się tylko na komputerze nauczyciela, pod adresem, który Galeon wypisał przy ostatnim uruchomieniu.

## A pupil's tablet

class-new-here = Pierwszy raz? Wybierz obrazek bez podpisu.
class-no-pictures = Pierwszy raz? Wszystkie obrazki są zajęte. Powiedz o tym nauczycielowi.
class-remember = To będzie twój obrazek. Zapamiętaj go!
class-is-it-you = { $name } – czy to ty?
class-me = To ja!
class-other-picture = Inny obrazek
error-class-picture-taken = Ktoś właśnie zajął ten obrazek. Wybierz inny.
class-choose = Dokąd płyniemy?
class-nothing-open = Poczekaj chwilę. Nauczyciel zaraz otworzy zadanie.
class-closed = To zadanie jest już zamknięte. Twoje odpowiedzi są zapisane.
class-menu = Menu
class-solved = { $count } z { $most }
class-lesson = { $number }. { $title }
class-own = Misje od nauczyciela
class-practice = Ćwiczenia
class-game = Gra

## The teacher's page

class-tab-join = Kod i zadania
class-tab-view = Widok klasy
class-tab-finish = Koniec zajęć
class-scan = Zeskanuj kod albo wpisz adres
class-qr = Kod QR z adresem dla uczniów
class-loopback = Ten adres działa tylko na tym komputerze. Aby użyć tabletów, połącz go z ich siecią i uruchom Galeon ponownie.
class-open = Otwarte dla uczniów
class-pupils = Uczniowie: { $count }
class-own-none = Nie masz jeszcze własnych misji. Galeon szuka ich w folderze { $folder }
class-own-python = { $count ->
    [one] Jedna misja wymaga odpowiedzi w Pythonie, więc nie ma jej na tabletach.
    [few] { $count } misje wymagają odpowiedzi w Pythonie, więc nie ma ich na tabletach.
   *[many] { $count } misji wymaga odpowiedzi w Pythonie, więc nie ma ich na tabletach.
}
class-end = Zakończ zajęcia
class-end-about = Wszystkie tablety zostaną odłączone, a kod QR się zmieni. Prace zostają: następnym razem uczniowie zeskanują nowy kod i dotkną swoich obrazków.
class-end-done = Zajęcia zakończone, prace są zachowane. Oto nowy kod.
class-delete = Usuń klasę
class-delete-about = To kończy zajęcia i usuwa z folderu { $folder } pseudonimy, odpowiedzi i gry wszystkich uczniów. Znika cały podfolder „progress”, także oddane pliki i odpowiedzi z JupyterLaba. Twoje misje i notatniki zostają.
class-delete-sure = { $count ->
    [0] Usunąć klasę?
    [one] Usunąć prace 1 ucznia?
   *[other] Usunąć prace { $count } uczniów?
} Tego nie można cofnąć.
class-keep = Nie, zostaw
class-delete-yes = Tak, usuń
class-delete-done = Klasa została usunięta. Oto kod dla nowej.
