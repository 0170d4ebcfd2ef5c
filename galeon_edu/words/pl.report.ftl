## The report and the class view

cli-about-report = Pokaż, kto co rozwiązał, na podstawie folderu z plikami uczniów.
cli-arg-handed-in = folder albo archiwum zip z plikami postępów; podfoldery i inne pliki nie przeszkadzają
cli-arg-csv = zapisz też plik CSV dla Excela w wybranym języku
cli-arg-xlsx = zapisz też skoroszyt Excela ze wszystkimi odpowiedziami
report-separator = ;
report-file = galeon-raport
report-line = { $name }: rozwiązane misje: { $solved }, gwiazdki: { $stars }
report-nobody = Nie ma tam pracy żadnego ucznia.
report-empty = Nie ma jeszcze żadnych prac. Pojawią się tutaj, gdy uczniowie zaczną odpowiadać albo gdy dodasz oddane przez nich pliki.
report-pupils = Liczba uczniów: { $count }
report-skipped = Pominięto: { $count }
report-sheet-marks = Gwiazdki
report-sheet-answers = Odpowiedzi
report-head-pupil = Uczeń
report-head-id = Kod ucznia
report-head-solved = Rozwiązane misje
report-head-stars = Gwiazdki
report-head-idea = Powracający błąd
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
report-legend = ★ rozwiązana, ✕ jeszcze nie; obok liczba prób. Naciśnij, żeby zobaczyć odpowiedzi.
report-mark = { $stars }, liczba prób: { $count }
report-attempts = Próby
report-fits = Pasujące diagnozy: { $ideas }.
error-report-stray = To nie jest plik z postępami ucznia.
error-report-bad-zip = To archiwum jest uszkodzone, chronione hasłem albo nietypowo spakowane. Rozpakuj je ręcznie.
error-report-zips-deep = To archiwum leży w { $most } innych. Rozpakuj je ręcznie.

## A pupil's slip

report-can-1 = Umiem ułożyć rozkaz, który prowadzi statek do flagi, i nazwać pole.
report-can-2 = Odróżniam lewą stronę statku od prawej, dokądkolwiek płynie.
report-can-3 = Umiem znaleźć błąd w rozkazie, poprawić go i powiedzieć, jaka jest kara.
report-can-4 = Umiem dokładnie wykonać czyjś rozkaz i policzyć monety w handlu.
report-can-5 = Umiem skrócić rozkaz i użyć powtórzenia.
report-can-6 = Umiem napisać w Pythonie pętlę, która opływa figurę.
report-can-7 = Umiem prowadzić rachunki w zmiennych i obliczyć zysk.
report-can-8 = Umiem obliczyć szansę i sprawdzić ją programem.
report-can-9 = Umiem napisać funkcję z parametrem.
report-can-10 = Umiem napisać jeden program, który działa na wielu mapach.
report-can-11 = Umiem znaleźć najkrótszą drogę, przeszukując mapę krąg po kręgu.
report-can-12 = Umiem napisać bota i uczciwie porównać boty.
report-can-some = W lekcji { $lesson } mam rozwiązane misje: { $count } z { $most }.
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
