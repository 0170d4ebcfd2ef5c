## Names

language-name = English
island-addition = Addition
island-subtraction = Subtraction
island-multiplication = Multiplication
island-division = Division
island-shapes = Shapes
island-solids = Solids
an-island = Island of { $island }
good-addition = pluses
good-subtraction = minuses
good-multiplication = times signs
good-division = division signs
good-shapes = shapes
good-solids = solids
a-crate = crate of { $good }
heading-n = ↑ north
heading-ne = ↗ north-east
heading-e = → east
heading-se = ↘ south-east
heading-s = ↓ south
heading-sw = ↙ south-west
heading-w = ← west
heading-nw = ↖ north-west
role-captain = captain
role-helmsman = helmsman
role-merchant = merchant
skill-captain = captain's skill
skill-helmsman = helmsman's skill
skill-merchant = merchant's skill
skill-crew = crew's skill
colour-black = black
colour-yellow = yellow
colour-red = red
colour-green = green
card-calm = Calm sea
card-wind = Strong wind
card-skill-captain = Captain's skill
card-skill-helmsman = Helmsman's skill
card-skill-merchant = Merchant's skill
card-skill-crew = Crew's skill
card-extra-addition = Extra course to the Island of Addition
card-extra-multiplication = Extra course to the Island of Multiplication
card-extra-division = Extra course to the Island of Division
card-extra-shapes = Extra course to the Island of Shapes
card-extra-solids = Extra course to the Island of Solids
die-1 = left
die-2 = ahead
die-3 = right
die-4 = anchor
coins = { $count ->
    [one] 1 coin
   *[other] { $count } coins
}
dice = { $count ->
    [one] 1 die
   *[other] { $count } dice
}

## Other ways to type a name, split by commas

typed-addition = Island of Addition
typed-subtraction = Island of Subtraction
typed-multiplication = Island of Multiplication
typed-division = Island of Division
typed-shapes = Island of Shapes
typed-solids = Island of Solids
typed-n = north
typed-ne = north-east, north east, northeast
typed-e = east
typed-se = south-east, south east, southeast
typed-s = south
typed-sw = south-west, south west, southwest
typed-w = west
typed-nw = north-west, north west, northwest
typed-captain = captain
typed-helmsman = helmsman
typed-merchant = merchant
typed-crew = crew
typed-square = square
typed-hex = hex
typed-first = first
typed-school = school
typed-rulebook = rulebook

## Where an error is

place-file = file { $name }
place-line = line { $name }
place-key = key “{ $name }”
place-item = item { $name }
place-move = move { $name }

## Errors in codes, names and charts

error-code-character = “{ $typed }” at place { $place } is not a die. Dice are 1 (left), 2 (ahead), 3 (right) and 4 (anchor).
error-code-negative = Python worked this code out as a subtraction and got { $typed }. Put the code in quotes, like "2-2-3".
error-code-too-long = This code is too long: the most is { $most } dice.
error-code-type = “{ $typed }” is not a code. Write dice from 1 to 4, like "2 2 3".
error-not-a-cell = “{ $typed }” is not a cell. A cell is a letter and a number, like C4.
error-cell-off-chart = { $cell } is not on this chart, which runs from A1 to { $last }.
error-cell-taken = There is already an island or a reef on { $cell }.
error-ship-on-reef = The ship cannot start on { $cell }: there is a reef there.
error-chart-size = A chart has from 1 to { $most } columns and rows.
error-island-not-on-chart = The Island of { $island } is not on this chart.
error-lane-short = A pirate's lane needs at least two cells.
error-lane-on-reef = A pirate's lane cannot cross the reef on { $cell }.
error-lane-broken = The lane jumps from { $cell } to { $following }, but those cells are not neighbours.
error-unknown-chart = There is no chart called “{ $typed }”. Write square, hex, or the path of a chart file.
error-unknown-grid = “{ $typed }” is not a kind of grid. Choose from: { $choices }.
error-unknown-heading = “{ $typed }” is not a heading on this chart. Choose from: { $choices }.
error-unknown-island = “{ $typed }” is not an island. Choose from: { $choices }.
error-unknown-skill = “{ $typed }” is not a skill. Choose from: { $choices }.
error-unknown-colour = “{ $typed }” is not a pirate's colour. Choose from: { $choices }.
error-unknown-card = “{ $typed }” is not a fate card. Choose from: { $choices }.
error-unknown-verb = “{ $typed }” is not a move. Choose from: { $choices }.
error-unknown-preset = “{ $typed }” is not a set of rules. Choose from: { $choices }.
error-unknown-language = Galeon does not speak “{ $typed }”. Choose from: { $choices }.

## Moves that the rules do not allow

error-move-malformed = “{ $typed }” is not how a “{ $verb }” move is written.
error-game-over = The game is already over.
error-out-of-turn = The game is waiting for “{ $awaits }”, not “{ $verb }”.
error-dice-count = { $spread ->
    [0] The number of dice here must be { $most }, not { $count }.
   *[other] The number of dice here must be from { $fewest } to { $most }, not { $count }.
}
error-no-such-face = A die has no face { $typed }. It shows 1, 2, 3 or 4.
error-die-not-rolled = The order uses a { $typed } that was not rolled. The roll was { $roll }.
error-sell-not-aboard = There is no crate of { $good } aboard to sell.
error-sell-at-home = A crate of { $good } cannot be sold on its own island.
error-buy-too-many = You cannot buy { $count }. Coins: { $coins }. Free holds: { $free }. Goods on the island: { $stock }.
error-card-not-in-pile = The card “{ $card }” is not in the pile.
error-card-not-held = The card “{ $card }” is not one of the crew's three extra courses.
error-other-pawn = It is the { $colour } pirate's move.

## Errors in files

error-file-missing = There is no such file or folder.
error-file-is-folder = This is a folder, not a file.
error-file-forbidden = The computer does not allow this: the file or its folder is read-only, locked, or someone else's.
error-disk-full = The disk is full. What was saved before is safe; make some room and try again.
error-file-system = The computer refused: { $reason }.
error-file-too-big = The file is too big: the most is { $megabytes } MB.
error-file-too-deep = The file has too many brackets inside brackets: the most is { $most }.
error-file-not-text = This is not a text file. Save it as plain text, in UTF-8.
error-file-empty = The file is empty.
error-file-cut-off = The file is cut off before its end. Copy or download it again.
error-file-not-toml = This cannot be read as TOML: “{ $typed }”. Look for a missing quote, bracket or equals sign.
error-file-not-json = This cannot be read as JSON: “{ $typed }”. Look for a missing or spare quote, bracket or comma.
error-file-curly-quotes = This line has curly quotes: { $typed }. Use straight ones, like "this".
error-file-key-twice = This is set for the second time: “{ $typed }”. Keep one.
error-file-newer = The file is in format { $found }, and this Galeon knows format { $known }. Upgrade Galeon to open it. The file has not been changed.
error-key-twice = The key “{ $key }” is there twice. Keep one.
error-key-missing = The key “{ $key }” is missing.
error-key-misspelt = There is no key “{ $key }”. Did you mean “{ $near }”?
error-key-unknown = There is no key “{ $key }”. The keys here are: { $choices }.
error-not-a-table = A table of keys and values belongs here, not “{ $typed }”.
error-not-a-list = A list in square brackets belongs here, not “{ $typed }”.
error-not-a-number = A whole number from { $least } to { $most } belongs here, not “{ $typed }”.
error-not-a-flag = Either true or false belongs here, not “{ $typed }”.
error-not-text = Text in quotes belongs here, not “{ $typed }”.

## The command

cli-about = Galeon: algorithms and mathematics with dice and a galleon.
cli-usage = usage
cli-commands = commands
cli-arguments = arguments
cli-help = show this help
cli-version = show the version
cli-lang = the language to speak
cli-json = print only JSON
cli-missing = These are missing: { $names }.
cli-unrecognised = These were not expected: { $names }.
cli-no-value = { $name } needs more after it.
cli-bad-value = { $name } cannot be { $typed }.
cli-wrong-usage = That is not how this command is used ({ $reason }).
cli-arg-chart = square, hex, or the path of a chart file
cli-arg-cell = where the ship starts, like B2
cli-arg-heading = where its bow points: N E S W on squares, NE E SE SW W NW on hexagons
