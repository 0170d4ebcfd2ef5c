## Bots

error-unknown-bot = Nie ma bota „{ $typed }”. Do wyboru: { $choices }.
error-bot-no-order = Bot nie wydał rozkazu. Zakończ jego funkcję słowem „return” i listą kostek; „return []” to pusty rozkaz.
error-bot-no-choice = Bot nie ma tu nic do wyboru: o ruchu „{ $awaits }” decydują kostki albo karty.
error-bot-no-islands = Na tej mapie nie ma wysp, więc nie ma gdzie zacząć gry.
