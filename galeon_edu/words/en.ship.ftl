## A pupil's Python: where the mistake is

ship-at-line = Line { $number }: { $sentence }
ship-more-lines = … and { $count ->
    [one] 1 more line
   *[other] { $count } more lines
}
# A name, then what pupils write in its place.
ship-habits =
    ahead: forward forwards fd move go step straight move_forward go_ahead sail_ahead
    left: turn_left port go_left move_left lt
    right: turn_right turn starboard go_right move_right rt
    anchor: stop drop_anchor
    clear_ahead: clear front_is_clear can_move path_ahead
    here: cell position
    roll: dice die roll_die roll_dice
    coins: money

## A pupil's Python: before it runs

error-ship-too-long = This program is too long. It may have { $most } characters at most.
error-ship-too-tangled = This program has too many brackets or blocks inside one another.
error-ship-syntax = Python cannot read this line. Check its brackets, commas, quotes and spelling.
error-ship-quote = A text begins with a quote but never ends. Put the same quote at both ends, "like this".
error-ship-colon = A colon is missing. A line that begins with { $word } must end with :
error-ship-comma = Something is missing between two things here: perhaps a comma, a sign such as +, or quotes around a text.
error-ship-assign = To the left of = there must be the name of a variable, as in steps = 3. To compare, write ==.
error-ship-equals = One = gives a variable its value. To ask whether two things are equal, write two: ==.
error-ship-compare-alone = Two signs, ==, only compare. To give a variable its value, write one: =.
error-ship-indent-missing = This line must be indented, because line { $above } ends with a colon. Put four spaces before it.
error-ship-block-empty = After the colon, write on the next line what should happen. Put four spaces before it.
error-ship-indent-extra = This line has too many spaces before it. Start it level with the line above.
error-ship-indent-uneven = This line is not level with any line above it. Lines of one block start at the same place: use four spaces for each step.
error-ship-bracket-open = The bracket { $opener } is never closed. Add { $sign }.
error-ship-bracket-extra = The bracket { $sign } has no pair. Take it out, or add the opening one.
error-ship-bracket-mismatch = The brackets { $opener } and { $sign } are not a pair. Close each bracket with one of its own shape.
error-ship-outside = { $word ->
    [return] The word return works only inside a function. Indent it under def.
   *[other] The word { $word } works only inside a loop. Indent it under for or while.
}
error-ship-character = Python does not know the sign { $sign }. Take it out.
error-ship-leading-zero = A number cannot begin with 0. Write 7, not 07.
error-ship-dice-typed = In Python the dice need a verb. Write order("{ $code }").
error-ship-code-quotes = A code needs quotes. Write { $name }("{ $code }").
error-ship-repeat = To repeat something, write for i in range({ $times }): and indent the lines under it.
error-ship-for-in = A for loop needs a variable and the word in, as in for i in range(4):
error-ship-else-if = In Python “else if” is one word: elif.
error-ship-else-condition = After else comes only a colon. To test one more thing, write elif.
error-ship-else-alone = This { $word } has no if. It must start level with its if, and all the lines between them must be indented.
error-ship-condition-missing = A condition is missing before the colon, as in while clear_ahead():
error-ship-def-brackets = A function's name needs brackets and a colon. Write def { $name }():
error-ship-def-missing = To make a function, put def before { $name }. To use it, take out the colon.
error-ship-name-space = A name cannot have a space in it. Write { $near }, not { $name }.
error-ship-verb-space = Python does not know “{ $name }”. Write { $near }().
error-ship-call-brackets = { $name } needs round brackets. Write { $name }({ $inside }).
error-ship-count-outside = The number goes inside the brackets. Write { $name }({ $times }).
error-ship-sign = In Python { $typed } is written { $near }.
error-ship-step = Python has no { $typed }. Write { $near }.
error-ship-times = Python multiplies with a star: 3 * 4.
error-ship-times-missing = A sign is missing after { $number }. Python multiplies with a star, as in 2 * a, and a name cannot begin with a digit.
error-ship-divide = Python divides with a slash: 12 / 4.
error-ship-one-a-line = Put each command on a line of its own.
error-ship-stray-end = Take out the “{ $sign }” at the end of this line.
error-ship-unfinished = Something is missing after the last sign in this line.
error-ship-not-called = Without brackets { $name } does nothing. Write { $name }().

## A pupil's Python: while it runs

error-ship-misspelt = Python does not know { $name }. Did you mean { $near }?
error-ship-capital = Capital and small letters differ in Python. Write { $near }, not { $name }.
error-ship-unknown-function = There is no command { $name }. Check its spelling, or make it first with def.
error-ship-unknown-variable = Python does not know { $name }. If it is a variable, give it a value first. If it is a text, put it in quotes.
error-ship-compass = There is no command { $name }. The ship only sails ahead, so turn it first with left() or right().
error-ship-quotes-missing = This name needs quotes. Write "{ $name }".
error-ship-defined-later = Python has not met the function { $name } yet. Move its def above this line, with no indent.
error-ship-no-value-yet = The variable { $name } has no value here yet. Give it one above this line, as in { $name } = 0.
error-ship-local = Inside this function { $name } has no value yet. Pass it in as a parameter, or give it a value in the function first.
error-ship-import-missing = To use { $name }, begin the program with: { $near }
error-ship-import = There is no { $name } to import. Check its spelling. The ship's commands need no import.
error-ship-name-taken = { $name } was a command, but you gave that name to a variable. Call the variable something else.
error-ship-not-a-function = { $name } is a variable, not a function. Take out the round brackets. To multiply, write *; to pick from a list, write [ ].
error-ship-not-callable = Round brackets follow something that is not a function. Is there one pair too many, or a * missing?
error-ship-square-call = A function takes round brackets ( ), not square ones [ ].
error-ship-function-value = A function is used here in place of its result. Add round brackets after its name.
error-ship-attribute = The thing before the dot has no { $name }. Check the spelling, and what the variable holds.
error-ship-argument-missing = { $name }() needs more in its brackets: { $typed }.
error-ship-argument-none = { $name }() takes nothing in its brackets. Leave them empty.
error-ship-argument-extra = There are too many values in the brackets of { $name }(). { $most ->
    [1] Keep just one.
   *[other] It takes { $most } at most.
}
error-ship-argument-name = { $name }() has no parameter called { $typed }.
error-ship-none = Something here has no value (None). A command such as ahead() gives no result, and a function of your own gives one only with return.
error-ship-not-iterable = A single number stands where a list is needed. To repeat 4 times, write for i in range(4):
error-ship-not-a-list = Square brackets pick from a list, and this is not a list.
error-ship-whole = A whole number is needed here. Division with / gives a decimal, so use // instead.
error-ship-text = A text and a number are mixed here. Write numbers without quotes; in print, put a comma between a text and a number.
error-ship-mixed = These two things are of different kinds, such as a list and a number. Print each to see what it holds.
error-ship-zero = You cannot divide by zero.
error-ship-index = The list has no such place. Places count from 0, so the last of three is [2].
error-ship-key = The dictionary has no key { $typed }. Put it in first, or check for it with in.
error-ship-empty = The list is empty, or too short for this. Check its length first.
error-ship-not-in-list = That item is not in the list. Check for it first with in.
error-ship-unpack = The number of names does not match the number of values.
error-ship-not-digits = The text { $typed } cannot be made into a number.
error-ship-changed = A loop cannot go through a set or a dictionary while it changes. Loop over a copy made with list().
error-ship-assert = What this assert checks is not true.
error-ship-other = Python stopped here and said: { $typed }

## A pupil's Python: programs that do not end

error-ship-endless = The program ran too long, so it was stopped. Does a loop never end, or repeat too many times? Check what makes it stop.
error-ship-recursion = A function calls itself without end. Take that call out of the function, or add an if that stops it.
error-ship-too-many-moves = The ship made { $most } moves and was stopped. Is it going round in circles? Check when your loop ends.
error-ship-too-many-marks = The program marked cells { $most } times and was stopped. Does it come back to cells that it has seen?
error-ship-too-many-games = The games took over { $seconds } seconds and were stopped. Play fewer, and check that your loop ends.
error-ship-too-big = This number, text or list is too big to work out.
error-ship-input = A program at sea cannot wait for the keyboard. Put the value in a variable, as in steps = 3.
error-ship-interrupted = The program was interrupted.

## A pupil's Python: the ship's commands

error-ship-fault-reef = There is a reef ahead of { $cell }. The ship cannot sail into it.
error-ship-fault-off-chart = The chart ends ahead of { $cell }. The ship cannot sail off it.
error-ship-fault-after-anchor = The anchor is down, so the ship cannot move. Drop it only at the very end, outside any loop.
error-ship-fault-second-anchor = The anchor is already down. Drop it only once, outside any loop.
error-ship-no-ship = There is no ship here. Make %%voyage the first line of the cell, or make one with ship = Ship().
error-ship-count = The brackets need a whole number, 0 or more, not { $typed }.
error-ship-degrees = The ship does not turn by degrees. The number in brackets counts turns, and with none it turns once.
error-ship-at-sea = There is no island at { $cell }. The ship can trade only on an island.
error-ship-sell-too-many = You cannot sell { $count } here. Crates aboard that this island will buy: { $most }.
error-ship-no-goal = This voyage has no goal.
error-ship-not-a-neighbour = The ship is at { $cell }, and { $typed } is not next to it. It sails one cell at a time.
error-ship-bad-deeds = The record of what this program did is damaged.
error-ship-bars = A bar chart needs a list to count, such as [1, 3, 3], or a dictionary of numbers, not { $typed }.
error-ship-bars-count = A bar chart has from 1 to { $most } bars. This one would have { $count }.
error-ship-bots-list = Put the bots in a list, in square brackets: ["greedy", my_bot].
error-ship-bot-parameters = A bot needs two parameters, the view and the dice. Write def { $name }(view, dice):
error-ship-in-bot = A bot does not command the ship itself. It looks at its view and gives an order with return.

## A pupil's Python: what it shows

ship-island-addition = addition
ship-island-subtraction = subtraction
ship-island-multiplication = multiplication
ship-island-division = division
ship-island-shapes = shapes
ship-island-solids = solids
ship-log-bought = The merchant buys { $count ->
    [0] nothing
    [one] 1 crate of { $good }
   *[other] { $count } crates of { $good }
}. Coins: { $purse }.
ship-log-sold = The merchant sells { $count ->
    [0] nothing
    [one] 1 crate for { $price }
   *[other] { $count } crates for { $price } each
}. Coins: { $purse }.
ship-log-marked = { $cell } is marked { $label }.
ship-tenths = { NUMBER($number, minimumFractionDigits: 1) }
ship-log-stopped = The program stops here.
ship-bar-chart = Bar chart.
ship-score = { $name }: won { $won }, lost { $lost }, unfinished { $unfinished }, mean turns to win { $mean }
ship-standings = bot, won, lost, unfinished, mean turns
typed-random = random
typed-greedy = greedy
typed-best = best

## Missions answered in Python

mission-program-name = Write a program
mission-program-task = Write a program that does the task on every chart.
mission-program-hint = Run a little at a time, and watch which line lights up when the ship goes wrong.
mission-function-name = Work it out in Python
mission-function-hint = Work out one case on paper first. Then use print to see what your program gets.
mission-bot-name = A captain of your own
mission-bot-task = Write the bot { $name }(view, dice). It must win at least { $wins } of { $games } games.
mission-bot-hint = Try each of view.orders(), and return the one that ends nearest to view.target.
python-bot-within = The mean length of its wins must be { $most } turns or less.
python-on-chart = Chart { $number } of { $count }. { $sentence }
python-in-call = { $call }: { $sentence }
python-works = { $count ->
    [one] Your program works. Well sailed!
   *[other] Your program works on all { $count } charts. Well sailed!
}
python-no-moves = The ship has not moved. Give it a command. A function does nothing until you call it.
python-coins-short = The ship ends with { coins }, and the aim is { $target }.
python-unmarked = { $cell } has no number yet.
python-mismarked = { $cell } is marked { $label }, but its distance is { $count }.
python-right = { $count ->
    [one] Yes, that is right!
   *[other] Your function is right in all { $count } tests!
}
python-value = { $name } is { $got }, and that is not right yet. Check your working with print.
python-value-off = { $name } is { $got }, and that is too far from the true value. Check what you count, and make many trials.
python-no-result = { $call } gives no result. End the function with return; print only shows a value.
python-case-differs = { $call } gives { $got }, but it should give { $expected }.
python-case-off = { $call } gives { $got }, but it should be near { $expected }.
python-needs = The result is right! Now do it with { $name ->
    [for] a for loop
    [while] a while loop
    [if] an if
    [list] a list
    [variable] a variable: give it a value with =, then use it
    [function] a function of your own: make it with def, then call it
    [parameter] a function that has a parameter and uses it
   *[loop] a loop
}.
python-uses = The result is right, but this mission asks you to use { $name }().
python-forbids = The result is right! Now do it without { $name }().
python-unchanged = This is still the program that you were given. Change it first.
python-shorter = It works! Statements in your program: { $count }. Can you do it with { $most }?
python-bot-done = Your bot won { $won } of { $games } games, in { $mean } turns on average. A fine captain!
python-bot-few = Your bot won { $won } of { $games } games, and it needs { $aim }. Watch a game that it did not win.
python-bot-slow = Your bot wins in { $mean } turns on average, and the aim is { $aim } or less. Watch where it loses time.
python-bot-par = Your bot passes, with { $mean } turns on average! Can it get down to { $aim }?
python-bot-turn = { $number ->
    [0] The game begins
   *[other] End of turn { $number }
}. Coins: { $count }. Crates: { $crates }.
python-bot-end = { $outcome ->
    [won] The ransom is paid in turn { $number }.
    [lost] The game is lost in turn { $number }.
   *[none] The game is stopped unfinished after turn { $number }.
}
error-python-no-function = This mission needs a function called { $name }. Make it with def, and check its spelling.
error-python-no-variable = This mission needs the result in a variable called { $name }. Write { $name } = and your result, outside any function.
error-python-parameters = The function { $name } must have { $count ->
    [0] no parameters
    [one] 1 parameter
   *[other] { $count } parameters
}. Check the brackets in its def line.
error-python-stopped = The program stopped before its end.
error-python-not-a-name = “{ $typed }” cannot be a name in Python. Use letters, digits and _, and begin with a letter.
error-python-case = A case is a list with one value for each parameter: { $count } here.
