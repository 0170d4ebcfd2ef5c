## Worksheets, keys and slips. A `printed-` message takes no arguments: every template gets them all.

paper-lesson = Lesson { $number }. { $title }
paper-own-missions = Missions
paper-practice = Practice voyage
paper-tip-digit-as-count = One die is one command. Every step ahead needs a 2 of its own.
paper-tip-screen-directions = Before each turn, move the sheet round until the bow points away from you. Now the ship's left is your left.
paper-tip-mirrored = Write a 1 on your left hand and a 3 on your right. Look at your hands before each turn.
paper-tip-turn-moves = A turn leaves the ship on its cell. To sail on, write a 2 after it.
paper-tip-one-short = Draw a hop for each step, right up to the flag. Write a 2 for every hop.
paper-tip-one-over = Say “zero” on the ship's cell, then count the hops. Write a 2 for every hop.
paper-slips = What I can do
paper-sheet = Sheet { $number }
paper-task-predict = Where will this order take the ship?
paper-purse = You start with { coins }. Holds: { $holds }. Crates on each island: { $stock }. A crate costs { $cost } and never sells on its own island.
paper-few-variants = { $count ->
    [one] Mission { $place } is the same on every sheet: turning its chart would not give a new, true task.
   *[other] Mission { $place } has { $count } variants, so some sheets share one. Hand the sheets out in order, and neighbours get different ones.
}
# Beginnings of words. A task that has one is not turned or mirrored.
paper-directions = left, right, port, starboard, north, south, east, west, up, down, top, bottom, above, below, clockwise, anticlockwise, row, column, towards you
# Beginnings of words. On paper, a task that has one gives way to its kind's own task.
paper-screen-words = tap, press, click, button
printed-name = Name:
printed-plan = Plan
printed-worksheet = Worksheet
printed-key = Answer key
printed-key-note = An order or a program shown here earns three stars on screen. Any other that does what the task asks is right too: trace it on the chart.
printed-copy-pages = Pages to copy for pupils:
printed-key-page = The answer key begins on page
printed-order = Order:
printed-roll = Rolled:
printed-faces = Use only:
printed-aboard = Aboard:
printed-cell = Cell:
printed-bow = Bow:
printed-answer = Answer:
printed-write-dice = Your order: one number in each box.
printed-write-tiles = Your order. Write a repeat tile like this: 3×(2 2 1)
printed-write-cell = The ship ends on cell:
printed-write-path = Under each die, write the cell and draw the bow as an arrow.
printed-write-program = Your program:
printed-change-program = Write the lines that you add or change:
printed-tick-heading = Mark where the bow points:
printed-tick-one = Mark one answer:
printed-price = Pays
printed-sell = I sell
printed-buy = I buy
printed-coins = Coins
printed-can = What I can do
printed-next-step = My next step

## The board game

paper-game = Board game
# The title of the guide's page with the rules.
paper-rules = The rules of the game
paper-chart-square = Chart of squares
paper-chart-hex = Chart of hexagons
paper-duty-captain = Roll { dice } and lay an order in the slots. You need not use every die.
paper-duty-helmsman = Move the ship as the order says, one die at a time. A turn leaves the ship on its cell.
paper-duty-merchant = On an island, sell for { $price } and buy for { $cost }. At sea, draw a fate card.
paper-card-calm = All is quiet. Nothing happens.
paper-card-wind = The ship moves one cell ahead, unless at anchor.
paper-card-skill-captain = Keep it. Roll one more die for an order.
paper-card-skill-helmsman = Keep it. Roll one more die for an order.
paper-card-skill-merchant = Keep it. Every crate sells for a coin more.
paper-card-skill-crew = Keep it. Roll two dice in a duel.
paper-card-extra = This island pays a coin more for every crate.
printed-chart-note = A crew plays on one chart. Print at actual size (100%).
printed-pirates-note = A pirate starts on its own sign and follows its line to the arrow. They move in this order:
printed-stock-note = Each island's goods lie here
printed-mat = The ship's mat
printed-mat-note = Lay it beside the chart.
printed-slots = The captain's order: from left to right
printed-hold = Hold
printed-third-hold = only in First game and School rules
printed-ransom = Coins for the ransom
printed-fate-places = Places for cards
printed-pile = Fate cards
printed-face-down = face down
printed-discards = Discards
printed-extra = Extra course
printed-turn = One turn
printed-turn-steps =
    Captain
    Helmsman
    Merchant
    Pirates
    Pass the roles on
printed-fate = Fate cards
printed-fate-note = Print on one side of stiff paper. Cut along the dashed lines.
printed-tokens = Roles and tokens
printed-tokens-note = Print on one side of stiff paper. Cut along the dashed lines.
printed-roles = Roles
printed-goods = Goods
printed-coin-tokens = Coins
printed-pawns = The ship (the thick edge is its bow), a spare ship, and the pirates
printed-dice = Four-sided dice
printed-dice-note = Ordinary dice will do too: roll a 5 or a 6 again.
printed-dice-steps =
    Cut round each shape, with its three grey tabs.
    Fold along the dashed lines, numbers outwards. Fold the tabs too.
    Bring the three corners with a 1 together, and glue the tabs inside.
    Toss the die up with a spin. Read the number at its top: all three sides show the same one.
printed-score = Match score sheet
printed-score-note = One sheet for each crew.
printed-crew = Crew
printed-match-code = Match code
printed-preset = Rules
printed-turn-number = Turn
printed-results = All the crews
printed-won = Won?
printed-turns = Turns
printed-mistakes = Mistakes
printed-lesson-learnt = What helped most?

## Choosing printouts

cli-about-print = Make PDFs: the board game, lesson packs and worksheets.
print-arg-what = game, lesson, missions or diagnosis; if left out, the game and every lesson
print-arg-which = lessons' numbers, missions' ids or files, or diagnoses; if left out, all lessons or all your own missions
print-arg-pupils = how many pupils get a sheet of their own
print-arg-name = a pupil's name for a sheet; may be given again
print-arg-names = a text file with one pupil's name on each line
print-arg-seed = another number gives other practice missions
print-arg-out = the folder for the files, or one file ending in .pdf
print-saved = Saved: { $path }
print-about-game = Charts, the ship's mat, cards, tokens, dice, the rules and a score sheet.
print-heading-lessons = Lesson packs
print-about-lessons = The plan, a worksheet with the screen's missions, and the answer key.
print-heading-sheets = A different sheet for each pupil
print-pupils = How many pupils, or their names, one on each line
print-heading-practice = Practice against a common mistake
print-heading-own = Your own missions
print-no-own = Missions that you save in the editor will be listed here.
print-look-again = Look for new missions
print-own = Print the chosen missions

## Errors in printing

error-paper-pupils = One printout is for 1 to { $most } pupils.
error-paper-missions = Choose from 1 to { $most } missions for a sheet.
error-paper-no-slips = There are no pupils to print slips for yet.
error-paper-no-own = You have no missions of your own yet. Save one in the editor, or give a mission's id or file.
error-paper-which-diagnosis = Name a diagnosis. Choose from: { $choices }.
error-paper-one-file = This makes several files, so --out must name a folder.
error-paper-only-sheets = Pupils and their names go with “missions” and “diagnosis” only.
error-paper-game-alone = Nothing comes after “game”.
