## Worksheets, keys and slips. A `printed-` message takes no arguments: every template gets them all.

paper-lesson = Lesson { $number }. { $title }
paper-own-missions = Missions
paper-practice = Practice voyage
paper-slips = What I can do
paper-sheet = Sheet { $number }
paper-task-predict = Where will this order take the ship?
paper-purse = You start with { coins }. Holds: { $holds }. Crates on each island: { $stock }. A crate costs { $cost } and never sells on its own island.
paper-few-variants = { $count ->
    [one] Mission { $place } is the same on every sheet: turning its chart would not give a new, true task.
   *[other] Mission { $place } has { $count } variants, so some sheets share one. Hand the sheets out in order, and neighbours get different ones.
}
# Beginnings of words. A task that has one is not turned or mirrored.
paper-directions = left, right, port, starboard, north, south, east, west, up, down, top, bottom, above, below, clockwise, anticlockwise, row, column, towards you, order [1-4], [1-4] [1-4]
printed-name = Name:
printed-plan = Plan
printed-worksheet = Worksheet
printed-key = Answer key
printed-key-note = An order or a program shown here is one good answer. Any other that does what the task asks is right too: trace it on the chart.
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

## Errors in printing

error-paper-pupils = One printout is for 1 to { $most } pupils.
error-paper-missions = Choose from 1 to { $most } missions for a sheet.
error-paper-no-slips = There are no pupils to print slips for yet.
