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
role-lookout = lookout
role-mate = mate
role-boatswain = boatswain
role-adviser = adviser
skill-captain = captain's skill
skill-helmsman = helmsman's skill
skill-merchant = merchant's skill
skill-crew = crew's skill
colour-black = black
colour-yellow = yellow
colour-red = red
colour-green = green
a-pirate = The { $colour } pirate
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
typed-random = random
typed-greedy = greedy
typed-best = best

## A picture in words

scene-square = A chart of squares, from A1 to { $last }.
scene-hex = A chart of hexagons, from A1 to { $last }.
scene-ship = The ship is on { $cell }, heading { $heading }.
scene-goal = The flag is on { $cell }.
scene-stops = Sail through: { $cells }.
scene-reefs = Reefs: { $cells }.
scene-fog = Fog hides the rest.
scene-island = Island of { $island }: { $cell }.
scene-pawn = { a-pirate }: { $cell }.
scene-label = { $cell } is marked { $label }.

## A voyage

scene-course = The route ahead: { $cells }.
panel-route = The route
# A die is named by its place in words, since a digit would be taken for its face. $slot arrives as nth-die.
nth-die = { $slot_id ->
    [1] The first die
    [2] The second die
    [3] The third die
    [4] The fourth die
    [5] The fifth die
    [6] The sixth die
    [7] The seventh die
    [8] The eighth die
    [9] The ninth die
    [10] The tenth die
    [11] The eleventh die
    [12] The twelfth die
   *[other] Die { $slot_id }
}
nth-die-within = { $slot_id ->
    [1] the first die
    [2] the second die
    [3] the third die
    [4] the fourth die
    [5] the fifth die
    [6] the sixth die
    [7] the seventh die
    [8] the eighth die
    [9] the ninth die
    [10] the tenth die
    [11] the eleventh die
    [12] the twelfth die
   *[other] die { $slot_id }
}
# It stands for $slot in the story-* messages, for a die that lies in a repeat tile.
story-slot-repeated = { $slot } (repeat { $round })
story-start = The ship starts on { $cell }, heading { $heading }.
story-ahead = { $slot }: ahead to { $cell }.
story-turn-1 = { $slot }: turn left. The bow points { $heading }.
story-turn-3 = { $slot }: turn right. The bow points { $heading }.
story-anchor = { $slot }: the anchor drops on { $cell }.
story-after-anchor = { $slot } is a mistake: the anchor is down, so the ship cannot move.
story-second-anchor = { $slot } is a mistake: the anchor is already down.
story-off-chart = { $slot } is a mistake: the ship would sail off the chart.
story-reef = { $slot } is a mistake: the ship would hit a reef.
story-lost-good = A crate of { $good } goes overboard!
story-lost-skill = The { $skill } card is lost!
story-lost-nothing = There is nothing to lose this time.
story-no-penalties = In this game a mistake costs nothing.
story-end = The ship ends on { $cell }, heading { $heading }.

## The board and the tray

screen-large = Large text
screen-calm = No motion
screen-sound = Sounds
screen-read = Read aloud
screen-aloud = Read everything to me
screen-no-voice = This device has no English voice of its own, so it cannot read tasks aloud.
screen-add-voice = To add a voice: on an iPad or a Mac, Settings → Accessibility → Spoken Content; on Android or a Chromebook, Settings → Accessibility → Text-to-speech; on Windows, Settings → Time & language → Speech. Then open the browser again.
screen-failed = Something went wrong in Galeon, and it is not your fault. Try once more, or tell your teacher.
stage-cells = Cells of the chart. Move with the arrow keys.
stage-reef = { $cell }, a reef
playback-controls = Watch the voyage
playback-reset = Back to the start
playback-back = One step back
playback-play = Play
playback-pause = Pause
playback-step = One step on
playback-place = Place in the voyage
playback-speed = Speed: { $speed }
playback-log = The ship's log
order-label = The order
order-slot = { $slot }: { $face }
order-faulty = { $slot }: { $face }, a mistake
program-label = Your program
program-printed = What the program printed
cargo-good = Hold
cargo-skill = Cards
cargo-lost = Lost: { $thing }
tray-label = Dice to lay
tray-order = { $count ->
    [0] The order is empty.
   *[other] Dice in the order: { $count }. { $faces }.
}
tray-remove = Take this die away
tray-remove-last = Take the last die away
tray-insert = Add a die before this one
tray-clear = Take all the dice away
tray-type = Type the order
board-sail = { panel-sail }

## Cells and signs, as they are read aloud

# The names of the letters A to Z, and of the numbers from 1.
spoken-letters = A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
spoken-numbers = one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty
spoken-and = and
spoken-top = { $top }
# The parts of a whole, from halves to twelfths.
spoken-parts = { $top ->
    [one] half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth
   *[other] halves thirds quarters fifths sixths sevenths eighths ninths tenths elevenths twelfths
}
spoken-over = over
spoken-degrees = { $count ->
    [one] 1 degree
   *[other] { $count } degrees
}
spoken-sign-plus = plus
spoken-sign-minus = minus
spoken-sign-times = times
spoken-sign-divided = divided by
spoken-sign-equals = equals
spoken-sign-less = is less than
spoken-sign-more = is more than
spoken-sign-percent = per cent
spoken-sign-triangle = triangle
spoken-sign-star = star

## The helm

helm-how = Tap a cell to put the ship there. Then choose where its bow points.
helm-how-cell = Tap a cell to put the ship there.
helm-bow = Bow { $heading }
helm-undo = Take that back

## The mission panel

panel-sail = Sail!
panel-check = Check
panel-run = Run
panel-again = Try again
panel-next = Next
panel-back = Back
panel-hint = Hint
panel-hint-of = ({ $number } of { $count })
panel-answer = Your answer:
panel-options = Answers to choose from
panel-stars = { $count ->
    [0] no stars yet
    [one] 1 star
   *[other] { $count } stars
}
panel-compare = See both voyages
panel-done = What the ship really did
panel-meant = What you may have had in mind
panel-tiles = Tiles: { $count }
panel-tiles-of = Tiles: { $count } of { $most }
panel-repeat = repeat
panel-repeat-end = done
panel-repeat-label = Repeat { $times } times
panel-repeat-open = Open the tile ({ $times }×), to lay dice inside it
panel-tap-die = Tap that die.
panel-why = What happened?
panel-task = The task
panel-repeat-plus = Repeat once more (now { $times })
panel-repeat-minus = Repeat one time fewer (now { $times })
panel-missions = Missions
panel-pip = Mission { $number }: { $title }, { $stars }{ $level ->
    [harder] , a harder one
   *[other] {""}
}
panel-finished = Well sailed! You have earned this lesson's coin.
panel-chest = Coins for the ransom: { $count } of { $ransom }.
panel-all-done = Well sailed! That was the last mission.
panel-score = Stars: { $count } of { $most }.
panel-more = Go to mission { $number }
panel-some-left = Nearly there! Some missions are still waiting.
panel-chart = Chart { $number }
panel-starter = Go back to how it was at the start
panel-none = There are no missions here yet.
panel-unsaved = Your answer is not saved yet. { $why } Tell your teacher.
panel-practice = What would you like to practise?
panel-level = { $level ->
    [1] Calm water
    [2] A few reefs
    [3] Winding straits
    [4] Rough sea
   *[5] Storm
}

## The voyage map

map-title = Map
map-go = Set sail!
map-go-on = Sail on!
map-again = Sail again
map-who = Who is sailing?
map-here = Your ship is here.
map-coin = You have its coin.
map-shut = It is not open yet.
map-harbour = The harbour
map-voyage-1 = The Sunny Lagoon
map-voyage-1-for = dice · ages 7–10
map-voyage-2 = The Open Sea
map-voyage-2-for = blocks, then Python · ages 10–13
map-voyage-3 = The Far North
map-voyage-3-for = Python · ages 13–15
map-ransom = Coins to free the { $captive ->
    [helmsman] helmsman
    [merchant] merchant
   *[captain] captain
}: { $count } of { $most }.
map-free = The { $captive ->
    [helmsman] helmsman
    [merchant] merchant
   *[captain] captain
} is free!
map-coin-waits = This island's coin is still waiting for you. Solve the missions that are left.
map-freed-helmsman = The ransom is paid, and the helmsman is free!
map-freed-merchant = The ransom is paid, and the merchant is free! He checks Muddle's receipt twice.
map-freed-captain = Muddle counts the coins three times, gets three answers and takes the mean. It is right! The captain is free. She reads your programs, then hands you her hat: “You take us home.”
map-ship = My ship
map-ship-about = Your stars: { $count }. Stars earn new things for your ship. Tap one to put it on.
map-price = { $thing }. Stars needed: { $count }.
map-dressed = Ready
map-gifts = New for your ship!
class-editor = Make a mission
outfit-green-flag = Green flag
outfit-striped-sails = Striped sails
outfit-star-badge = Star
outfit-blue-hull = Blue hull
outfit-pink-flag = Pink flag
outfit-heart-badge = Heart
outfit-sunny-sails = Sunny sails
outfit-golden-hull = Golden hull

## Signs on the chart

mission-reckon-name = Reckon the load
mission-reckon-task = { $aim }, with the right load aboard.
mission-reckon-hint = Each sign works once. Trace a route with your finger and work out the load as you go.
sum-times = ×
sum-divide = ÷
sum-load = Load
sum-diver = Diver
sum-target = Target
sum-waiting = The working will appear here.
sum-load-is = The load is { $number }.
sum-diver-is = The diver is at { $number }.
sum-target-is = The target is { $number }.
sum-short =
    { $called ->
        [diver] The diver is at { $load }, but should be at { $target }. That is { $gap } m too low.
       *[load] The load is { $load }, but the target is { $target }. That is { $gap } too little.
    }
sum-over =
    { $called ->
        [diver] The diver is at { $load }, but should be at { $target }. That is { $gap } m too high.
       *[load] The load is { $load }, but the target is { $target }. That is { $gap } too much.
    }
sum-predict-task =
    { $called ->
        [diver] Where will the diver be after this order?
       *[load] What will the load be after this order?
    }
sum-predict-step = On the way you will need { $sum }.
sum-predict-right =
    { $called ->
        [diver] Yes! The diver is at { $load }.
       *[load] Yes! The load is { $load }.
    }
sum-predict-early =
    { $called ->
        [diver] The diver is at { $load } on the way, but another sign comes after that.
       *[load] The load is { $load } on the way, but another sign comes after that.
    }
sum-predict-wrong = It is not { $load }. Compare your working with the ship's, step by step.
error-choices-need-load = Numbers to choose from need ask = "load".
sum-below-zero = { $sum }? There is not enough aboard.
sum-not-whole = { $sum }? That does not come out whole.
sum-by-zero = { $sum }? Nothing can be divided by zero.
story-cannot-reckon = { $slot } is a mistake: that sign cannot be worked with this load.
error-ship-fault-cannot-reckon = The sign ahead of { $cell } cannot be worked with this load.
error-not-an-amount = “{ $typed }” is not a number. Write one such as 7, 0.25 or 3/4.
error-not-a-sign = “{ $typed }” is not a sign. Write +, -, * or : and then a number, such as "+4", ":3" or "-25%".
error-sign-on-reef = A sign cannot stand on the reef on { $cell }.
error-load-outside = { $typed } is not among this mission's numbers, which are “{ $numbers }”. Change it, or the key “numbers”.

## Who is working

pupil-who = Who is sailing? Tap your picture.
pupil-new = New here? Choose a picture.
pupil-first = Choose your picture, and remember it.
pupil-nickname = Nickname (if you like):
pupil-menu = Not { $name }? Change pupil, or upload work
pupil-unsaved = { $name }: this work is not saved yet. { $why } Keep the page open and tell your teacher.
pupil-rescue = Download this work
pupil-guest = Guest
pupil-switch = Someone else
pupil-download = Download my work
pupil-upload = Upload work
pupil-more = More pictures
portrait-name = { $figure } { $frame }
portrait-round = in a circle
portrait-square = in a square
portrait-diamond = in a diamond
portrait-fish = Fish
portrait-crab = Crab
portrait-whale = Whale
portrait-octopus = Octopus
portrait-turtle = Turtle
portrait-starfish = Starfish
portrait-shell = Shell
portrait-boat = Boat
portrait-lighthouse = Lighthouse
portrait-anchor = Anchor
portrait-wheel = Wheel
portrait-sun = Sun

## Patrols

story-pirate = { $slot } is a mistake: the ship meets the pirates.
error-ship-fault-pirate = The pirates have stopped the ship at { $cell }.
patrol-met-together = The { $colour } pirate sails into { $cell } at the same moment.
patrol-met-head-on = The { $colour } pirate is coming the other way, and there is no passing.
patrol-met-waiting = The ship stays on { $cell }, just as the { $colour } pirate sails in.
patrol-scene = The { $colour } pirate is on { $cell }, and sails one cell with each die: { $cells }, and round again.
patrol-task = Take care: with each die, a turn too, a pirate sails one cell on.
patrol-task-tracing = With each die a pirate sails one cell on. A die that leads to a meeting does not move the ship, and ends the voyage.
patrol-hint = The numbers on a path tell where the pirate is after that many dice. After the last number comes 0 again. To wait, turn the ship left and then right.
patrol-practice = Slip past the patrol
mission-option-pirate = Meeting a pirate
mission-option-cannot-reckon = A sum that cannot be done
diagnosis-turn-takes-no-time-name = Thinks a turn takes no time
diagnosis-turn-takes-no-time-question = Was the pirate meant to wait while the ship turns? A turn is a die too, so the pirate sails one cell on.
diagnosis-turn-takes-no-time-advice = The child moves the pirate only with “ahead”. Have them number every die of the order and write the pirate's cell under each. In a pair, one moves the ship and one the pirate, both on a clap.
diagnosis-pirate-stands-still-name = Thinks the pirate stands still
diagnosis-pirate-stands-still-question = Was the pirate meant to stay in the same place? A pirate sails one cell on with every die.
diagnosis-pirate-stands-still-advice = The child steers round the pirate as round a reef. Have them put a button on it and move it along the numbers with each die. Ask: “Which die takes you onto the patrol's path? Where is the pirate then?”
error-patrol-on-ship = The { $colour } pirate and the ship cannot both start on { $cell }.

## Packing the hold

mission-pack-name = Pack the hold
mission-pack-task = Fill the whole hold with crates.
mission-pack-task-crates = Pack a cuboid of exactly { $crates } crates.
mission-pack-task-edge = A crate is a cube with an edge of { $edge }.
mission-pack-task-surface = Its surface may be { $most } squares at most.
mission-pack-task-count = How many crates will this program pack?
mission-pack-hint = Begin with one row. Repeat the row to make a layer, and the layer to make the whole load.
pack-hint-layer = Try a layer of { $along } by { $deep }.
pack-hint-count = Begin with the innermost loop. How many crates are in a row, and how many in a layer?
pack-hint-multiply = A loop repeats everything inside it, so the loops' numbers are multiplied.
panel-pack = Pack!
block-crate = crate
block-row = next row
block-layer = next layer
scene-hold = A hold { $along } long, { $deep } wide and { $high } high. Crates in it: { $count }.
pack-start = The hold is empty. The first crate goes at the back, on the left.
pack-crate = Crates: { $count }.
pack-row = On to the next row.
pack-layer = On to the next layer.
pack-end = The program has ended. Crates: { $count }.
pack-row-full = This row is full, and the next crate hits the wall. Is the row too long, or is “next row” missing?
pack-layer-full = There is no room for another row. Are there too many rows, or is “next layer” missing?
pack-hold-full = There is no room for another layer under the deck.
pack-floating = That crate would hang in the air. Finish the layer below it first.
pack-product = { $z ->
    [1] { $x } × { $y } = { $volume }
   *[other] { $x } × { $y } × { $z } = { $volume }
}
pack-done = Packed! { $product }.
pack-none = The hold is still empty. Put a “crate” block where the program reaches it.
pack-endless = This program goes round for too long. Make its loops' numbers smaller.
pack-room-left = There is still room in the hold. Crates so far: { $count }.
pack-no-cuboid = This is not a cuboid yet. Every row must be as long as the others, and every layer the same.
pack-other-volume = This cuboid holds { $product }, and the order is for { $crates }.
pack-other-surface = The volume is right, but the surface is { $surface } squares, and { $most } is the most. Try a shape nearer to a cube.
pack-edges-added = Your edges add up to { $crates }, but loops multiply: { $product }.
pack-one-layer = { $way ->
    [short] That is only one layer: { $product }. Repeat the whole layer.
   *[tall] One layer alone has { $crates } crates. The other layers count too: { $product }.
}
pack-surface-for-volume = { $crates } is the surface of your cuboid. Crates fill its inside: { $product }.
pack-length-as-crates = That is the hold's length, not a number of crates. One crate takes up { $edge }.
pack-edges-swapped = { $product } is right, but it does not fit this way round. The innermost loop is the row's length.
pack-row-too-soon = A new row begins after every crate. “Next row” belongs after the loop that lays the crates.
pack-counted-edges-added = You added the loops' numbers. But each loop repeats everything inside it, so multiply them.
pack-counted-one-layer = That is one layer. The outer loop repeats all of it.
pack-counted-surface-for-volume = That is the number of squares on the outside. Count the crates, the hidden ones too.
pack-counted-otherwise = Not that many. Count a row, then a layer, then all the layers.
error-pack-size = Give the hold's three edges in crates, such as [4, 3, 2]. It may take at most { $most } crates.
error-pack-block = “{ $typed }” is not a block of the hold. Use crate, row, layer and repeats, such as 3x(4x(crate) row).
error-pack-program = This program must end soon, and its crates must fit in the hold.

## Sharing the load

mission-share-name = Fair shares
mission-share-task = Share the coconuts equally among the islets. Give away as many as you can.
mission-share-task-each = Leave { $each } on each islet, while there are enough. Keep the rest aboard.
mission-share-hint = Stop at a jetty. There each anchor die leaves one coconut, and the ship may sail on.
share-hint-deal = Deal counters in your head or on the desk: one for each islet, and round again.
share-hint-each = Count in steps of { $each }. How many steps fit into the load?
scene-islet = An islet on { $cell } has its jetty on { $jetty }. Coconuts on it: { $count }.
story-unload = { $slot }: one coconut goes ashore from { $cell }.
story-nothing-left = { $slot } is a mistake: there are no coconuts left aboard.
share-ashore = Ashore: { $sum }
share-done = All fair! { $sum }.
share-sum = { $left ->
    [0] { $load } ÷ { $by } = { $result }
   *[other] { $load } ÷ { $by } = { $result }, remainder { $left }
}
share-product = { $count } × { $each } = { $given }
share-nothing-given = No islet has a coconut yet. Lay an anchor die when the ship is at a jetty.
share-unequal-shares = The shares are not equal: one islet has { $most }, and another has { $least }.
share-islet-left-out = An islet got nothing. Count the islets: all of them take part.
share-islets-as-share = There are { $islets } islets, but that is not how many each one gets. Deal the coconuts out one by one.
share-remainder-too-big = { $way ->
    [portions] You still have { $left } aboard. That is enough for another islet.
   *[shares] The shares are equal, but you still have { $left } aboard. Every islet can have more.
}
share-remainder-given = { $way ->
    [portions] One islet got less than { $each }. What is too little for a portion stays aboard.
   *[shares] One islet has { $most }, and another has { $least }. What will not go round stays aboard.
}
share-share-too-big = The coconuts ran out. Those shares are too big for this load.
share-sharing-for-grouping = You shared among { $each } islets. But { $each } is how many each islet gets.
share-one-portion-too-many = The coconuts ran out. There are not enough for so many islets.
share-other-portion = An islet that gets coconuts must get exactly { $each }. Count them on each islet.
error-ship-fault-nothing-left = The ship is at the jetty on { $cell }, with no coconuts left aboard.
error-islet-no-jetty = The islet on { $cell } needs a cell of water beside it for its own jetty.

## Kinds of mission: a name, a task and a first hint

mission-reach-name = Reach the flag
mission-reach-task = { $aim }.
mission-reach-hint = Look where the bow points: it is the ship's pointed end. Trace the route with your finger first.
mission-visit-name = Visit them all
mission-visit-task = { $aim }.
mission-visit-hint = Choose which lifebuoy to visit first. Sailing through is enough.
mission-mend-name = Mend the order
mission-mend-task = Mend this order. { $aim }.
mission-mend-hint = Sail the order and watch. At which die does the ship go wrong?
mission-roll-name = Make do with the roll
mission-roll-task = { $aim } with only these dice.
mission-roll-hint = You do not have to use every die. Which turn do you need first?
mission-repeat-name = Repeat tile
mission-repeat-task = { $aim } with as few tiles as you can.
mission-repeat-hint = Which part of the route comes again and again? Put it in a repeat tile.
mission-predict-name = Where will it end?
mission-predict-task = Where will this order take the ship? Tap the cell.
mission-predict-task-heading = Where will this order take the ship? Show the cell and where the bow points.
mission-predict-hint = Put your finger on the ship. Move it one die at a time.
mission-steer-name = Take the helm
mission-steer-task = You are the helmsman. Move the ship as the order says.
mission-steer-hint = A turn leaves the ship on its cell. Only “ahead” moves it.
mission-penalty-name = Judge the order
mission-penalty-task = { $ask ->
    [die] Which die is the first mistake?
    [fault] What is the mistake in this order?
    [crate] Which crate goes overboard?
    [helmsman] The helmsman put the ship where the pale one is. What does the crew lose?
   *[penalty] The captain gives this order. What does the crew lose?
}
mission-penalty-hint = Follow the order die by die. Watch for a reef, the edge and the anchor.
mission-penalty-rule = Whoever makes a mistake loses their skill card. Without that card, the crate loaded last goes overboard.
mission-fault-rule = No die may follow the anchor. The ship may not sail onto a reef or off the chart.
mission-trade-name = Trade
mission-trade-task = { $exact ->
    [1] Buy and sell along the route. End with exactly { coins }.
   *[0] Buy and sell along the route. End with at least { coins }.
}
mission-trade-route = The route: { $ports }.
mission-trade-hint = A crate sells for more than it costs, but never on its own island.
mission-trade-last-hint = Sell first, then fill the holds. Buy nothing on the last island.
mission-number-name = Work it out
mission-number-hint = Try a smaller example first, or draw it.
mission-choice-name = Choose the answer
mission-choice-hint = First rule out the answers that cannot be right.

## Tasks and hints that a mission need not write

mission-aim-goal = Sail to the flag
mission-aim-stops = Sail through every lifebuoy
mission-aim-both = Sail through every lifebuoy to the flag
mission-aim-anywhere = Sail through the signs and stop
mission-aim-heading = End with the bow pointing { $heading }.
mission-aim-anchor = Drop anchor at the end.
mission-most-dice = Use at most { dice }.
mission-most-tiles = Use at most { mission-tiles }.
mission-most-changes = Make at most { mission-changes }.
mission-enough-dice = You can do it with { dice }.
mission-enough-tiles = You can do it with { mission-tiles }.
mission-enough-changes = You can do it with { mission-changes }.
mission-begin-with = Begin like this: { $dice }.
mission-repeats = This is what repeats: { $dice }.
mission-look-at-die = Look closely at { nth-die-within }.
mission-add-at-end = The dice are right so far. Something is missing at the end.
mission-after-die = After { nth-die-within } the ship is on { $cell }, heading { $heading }.
mission-tiles = { $count ->
    [one] 1 tile
   *[other] { $count } tiles
}
mission-changes = { $count ->
    [one] 1 change
   *[other] { $count } changes
}
mission-practice = Practice
mission-bars = A bar chart. { $bars }.
mission-decimal-mark = .

## Answers to tap

mission-option-skill = A skill card
mission-option-good = A crate
mission-option-crate = The crate of { $good }
mission-option-nothing = Nothing
mission-option-none = No mistake
mission-option-die = { $slot }
mission-option-after-anchor = A move after the anchor
mission-option-second-anchor = A second anchor
mission-option-off-chart = Off the chart
mission-option-reef = Onto a reef
mission-trade-buy = buy
mission-trade-sell = sell
mission-trade-next = next
mission-option-buy = Buy a crate of { $good } (−{ $price }; { $left } left)
mission-option-sell = Sell a crate of { $good } (+{ $price })
mission-option-next = Sail to the Island of { $island }

## What happened in a mission

mission-right = Yes, that is right!
mission-not-yet = Not yet. Have another look, or take a hint.
mission-no-answer = There is no answer yet. Have a go!
mission-no-dice = The order is empty. Lay the first die!
mission-arrived = The ship is there. Well sailed!
mission-fewer-dice = The ship is there! Can you do it with just { dice }?
mission-fewer-tiles = The ship is there! Can you do it with just { mission-tiles }?
mission-fewer-changes = The ship is there! Can you mend the order with just { mission-changes }?
mission-over-dice = The route is right, but there is room for only { dice }.
mission-over-tiles = The route is right, but there is room for only { mission-tiles }. What repeats?
mission-over-changes = The route is right, but you may make only { mission-changes }. Start again from the given order.
mission-die-refused = This order has an extra “{ $die }” die. Take it away.
mission-stop-missed = The ship has missed the lifebuoy on { $cell }.
mission-ends-elsewhere = The ship ends on { $cell }, but the flag is on { $goal }.
mission-other-heading = Nearly! The bow must point { $heading }.
mission-no-anchor = Nearly! Now drop the anchor.
mission-traced = Yes! That is exactly where the ship ends.
mission-traced-cell-only = The cell is right. Now check where the bow points.
mission-traced-elsewhere = The ship ends somewhere else. Watch it one die at a time.
mission-strayed = The helmsman put the ship on { $cell }, heading { $heading }. That is not what the order says.
mission-add-percent = Nearly! Add the % sign.
mission-be-exact = Very close! Now give the exact answer, as a fraction.
mission-trade-start = The ship is on the Island of { $island } with { coins }.
mission-trade-did-buy = A crate of { $good } comes aboard. You have { coins }.
mission-trade-did-sell = A crate of { $good } sells for { $price }. You have { coins }.
mission-trade-did-next = The ship sails to the Island of { $island }.
mission-trade-end = You have { coins }.
mission-trade-done = You have { coins }. Well traded!
mission-trade-short = You have { coins }, but the target is { $target }.

## Diagnoses: a name and advice for the teacher, a question for the pupil

diagnosis-digit-as-count-name = Reads a die as a number of steps
diagnosis-digit-as-count-question = Did you take the number on a die for a number of steps? Each die is one command.
diagnosis-digit-as-count-advice = The pupil moves as in most board games, where a 3 means three steps. Cover the numbers and have them read the pictures aloud: left, ahead, right, anchor. Then ask how many dice it takes to sail three cells.
diagnosis-screen-directions-name = Takes the screen's left for the ship's
diagnosis-screen-directions-question = Did you take the screen's left for the ship's? Imagine standing on deck, facing the bow.
diagnosis-screen-directions-advice = Turns go wrong only when the ship sails towards the pupil. Let them turn the sheet until the bow points away, or stand up and face the way the ship does. Have two pupils face each other and both raise their left hand.
diagnosis-mirrored-name = Swaps left and right
diagnosis-mirrored-question = Did left and right swap places? Look at the arrows on the dice.
diagnosis-mirrored-advice = The pupil swaps the two turns whichever way the ship points. Put a band on their left wrist and a 1 beside it. Practise single turns, standing up, with the ship pointing up the chart.
diagnosis-turn-moves-name = Expects a turn to move the ship
diagnosis-turn-moves-question = Did you expect the ship to sail on as it turns? It turns on the spot.
diagnosis-turn-moves-advice = The pupil takes a turn for a step to the side. Let them be the ship on floor tiles: on “left” and “right” their feet stay on the same tile. Ask where the ship is after two turns.
diagnosis-one-short-name = One step too few
diagnosis-one-short-question = { $work ->
    [tracing] Did you move the ship one cell too far? Count the “ahead” dice.
   *[laying] Is one “ahead” missing? Count the steps from cell to cell.
}
diagnosis-one-short-advice = The pupil expects the ship to get one cell further than the dice take it, often by leaving out the step after a turn or onto the goal. Have them draw a hop for each step and lay one die for each hop.
diagnosis-one-over-name = One step too many
diagnosis-one-over-question = { $work ->
    [tracing] Did you skip one “ahead”? Touch each die as you go.
   *[laying] Is there one “ahead” too many? Do not count the cell the ship is on.
}
diagnosis-one-over-advice = The pupil counts cells, not steps, and includes the one the ship stands on or a corner twice. Count hops aloud, with “zero” on the starting cell, as on a number line.
diagnosis-count-per-leg-name = Writes a count for each straight run
diagnosis-count-per-leg-question = Did you lay a number to say how far to sail? Each step needs its own “ahead”.
diagnosis-short-each-leg-name = One step too few on each leg
diagnosis-short-each-leg-question = { $work ->
    [tracing] Did you move the ship one cell too far each time? Count the “ahead” dice.
   *[laying] Is each straight part one “ahead” short? Count the steps from cell to cell.
}
diagnosis-over-each-leg-name = One step too many on each leg
diagnosis-over-each-leg-question = { $work ->
    [tracing] Did you skip one “ahead” each time? Touch each die as you go.
   *[laying] Has each straight part one “ahead” too many? Do not count the cell the ship is on.
}

## The wake as a figure, and charts with axes

mission-net-name = Cast the net
mission-net-task = { $aim }.
mission-net-hint = Sketch the figure first. Count its sides in stretches, from one crossing of the lines to the next.
mission-aim-buried = { $aim ->
    [both] Sail through every lifebuoy and end on { $goal }
   *[goal] Sail to the treasure on { $goal }
}
mission-nothing-buried = The ship ends on { $cell }, and there is no treasure there.
net-aim = { $fish ->
    [yes] Catch all the fish in a closed net
   *[no] Sail a closed net
}{ $size ->
    [both] {" "}with area { $area } and perimeter { $perimeter }
    [area] {" "}with area { $area }
    [perimeter] {" "}with perimeter { $perimeter }
   *[any] {""}
}
net-aim-mirror = Sail the mirror image of the purple figure in the red line
net-aim-half-turn = Sail the purple figure as it is after a half turn about the red point
net-aim-scale = Sail a copy of the purple figure to the scale { $scale }
net-practice = Practice with figures
net-right = That is just the figure!
net-measures = The net has area { $area } and perimeter { $perimeter }.
net-wrong-open = The net is not closed. The wake must come back to itself.
net-wrong-loose = The net is closed, but a piece hangs loose. The whole wake must be the edge of the net.
net-wrong-fish = Some fish are still free. In the net: { $has } of { $wanted }.
net-wrong-nets = Separate nets: { $has }. The task asks for { $wanted }.
net-wrong-area = { $nets ->
    [1] The area inside
   *[other] The area of all the nets together
} is { $has }, and it should be { $wanted }.
net-wrong-perimeter = { $nets ->
    [1] The perimeter
   *[other] The perimeter of all the nets together
} is { $has }, and it should be { $wanted }.
net-wrong-mirror = The wake is not the mirror image yet. Each corner must be as far from the red line as its twin.
net-wrong-half-turn = The wake is not that image yet. The red point must lie halfway between each corner and its twin.
net-wrong-scale = The wake is not a copy to this scale. Compare it with the purple figure, side by side.
scene-axes = A chart with axes, from { $cell } to { $goal }.
scene-model = A purple figure has the corners { $cells }.
scene-mirror = The mirror line runs from { $cell } to { $goal }.
scene-centre = The centre of symmetry is on { $cell }.
scene-fish = There are fish in the squares whose top left corners are { $cells }.
stage-cell = { $cell }
# Words that change before a point's coordinates: old > new; old > new
axes-rewording = is on > is at; starts on > starts at; ends on > ends at; end on > end at; treasure on > treasure at
diagnosis-area-for-perimeter-name = Confuses area with perimeter
diagnosis-area-for-perimeter-question = Have area and perimeter changed places? Area counts the squares inside; perimeter counts the stretches round the edge.
diagnosis-area-for-perimeter-advice = The child counts the edge when asked for the inside, or the other way round. Lay a rectangle of square tiles and put matchsticks round it. Ask which is the fence and which is the lawn, then move one tile and count both again.
diagnosis-scale-adds-name = Enlarges by adding, not multiplying
diagnosis-scale-adds-question = Did you add the same number to every side? A scale multiplies each side.
diagnosis-scale-adds-advice = The child makes every side longer by the same amount, which changes the shape. Draw a 1 by 4 rectangle, add 3 to each side, and ask whether it still looks like a plank. Then replace each stretch of the edge with three.
diagnosis-slid-not-mirrored-name = Slides a figure instead of reflecting it
diagnosis-slid-not-mirrored-question = Has your figure only slid across?
diagnosis-slid-not-mirrored-advice = The child copies the figure on the other side without turning it over. Fold the sheet along the line and prick the corners through, or stand a mirror on it. Then count each corner's distance from the line.
diagnosis-swapped-xy-name = Swaps the x and y coordinates
diagnosis-swapped-xy-question = Have x and y changed places? The first number goes right or left, and the second up or down.
diagnosis-swapped-xy-advice = The child reads the first coordinate up the chart. Mark (1, 4) and (4, 1) side by side. Have them trace each point from the origin with a finger, always along the x axis first.
error-python-no-point = { $name } returns nothing, so Delta does not know where to sail. End it with return and two numbers; print only shows them.
editor-tool-net = net
editor-tool-axes = axes
editor-net-area = Area
editor-net-perimeter = Perimeter
editor-how-net = Give the area, the perimeter or both. To put a fish in a square, tap its top left corner.
editor-how-axes = Tap where the axes should cross. Tap there again to take them away.
editor-buried = Hide the flag, and give its coordinates
editor-net-none = No such net can be sailed here. Change its sizes or the chart.
editor-net-hard = There are too many nets to check. Try a shorter perimeter, fewer fish or a smaller chart.
error-editor-net-size = The area and the perimeter are whole numbers above 0, such as 6.
error-editor-net-odd = A net's perimeter is always even: the ship must sail back as far as it sailed away.
paper-command-sail-to-axes = `{ $name }(3, -2)` – sail to the point (3, −2): first across, then up or down
paper-command-here-axes = `{ $name }()` – the ship's point
error-not-a-point = { $typed } is not a point. Give two numbers, x and then y, such as (3, -2).
error-point-between = The point { $typed } lies between the lines. Both its coordinates must be whole numbers.
error-point-off-chart = The point { $typed } is not on this chart.
error-ship-no-axes = This chart has no axes. Name one cell, such as "C4".
error-ship-goal-buried = Nobody aboard can see where the treasure is. Work it out from the task.
error-net-squares = Figures and axes need a chart of squares.
error-net-model = A model needs two corners or more, each in the same row or column as the one before it.
error-net-fish = A fish is named by the top left corner of its square, and { $cell } is on the right or bottom edge.
error-net-scale = The scale { $typed } does not give a figure with whole sides that fits this chart.
error-net-mirror-or-scale = A copy is either mirrored or scaled. Give only one of the two.
error-net-only-one = Dice and tiles cast one net. Several need blocks or Python.

## The answers behind an idea

evidence-open = Show the answers behind this
evidence-sure = { $sure ->
    [high] Very likely.
   *[fair] Likely, but ask the child.
}
evidence-count = Answers that fit this idea: { $fitting }. Right at once where it would have misled: { $against }.
evidence-ask = It is still a guess. Ask: “Show me with your finger how the ship will sail.”
evidence-given = The answer
evidence-meant = Probably meant
evidence-fits = Fits this idea
evidence-also = Fits this idea, and also: { $ideas }
evidence-against = Right at once: speaks against it
evidence-replay = Replay

## Topics of practice, and their wrong ideas
topic-steering = Steering
topic-adding = Adding and taking away
topic-multiplying = Four operations
topic-sharing = Sharing out
topic-area = Area, perimeter and scale
topic-fractions = Fractions
topic-decimals = Decimals
topic-patrols = Patrols
topic-negatives = Negative numbers
topic-packing = Volume
topic-percentages = Percentages
topic-figures = Coordinates and symmetry
topic-choose = Topics
topic-suggested = For you
topic-level = { $level ->
    [1] Easy
    [2] Harder
   *[3] Hardest
}
evidence-ask-aloud = It is still a guess. Ask: “Tell me how you worked it out.”
evidence-sum-theirs = Probably worked out as
evidence-sum-true = It should be
diagnosis-adds-denominators-name = Adds the denominators
diagnosis-adds-denominators-question = Did you work out { $theirs }? In fact { $true }. Make the parts the same size first, then count them.
diagnosis-adds-denominators-advice = The child adds or subtracts the tops and the bottoms separately. Pour half a glass into half a glass and ask whether that makes two quarters. Then fold two paper strips until their parts are the same size, and count the parts.
report-next-adds-denominators = I will find a common denominator before I add fractions.
paper-tip-adds-denominators = Find a common denominator first. Then add or subtract only the numerators.
diagnosis-decimals-misaligned-name = Does not line up decimal places
diagnosis-decimals-misaligned-question = Did you work out { $theirs }? In fact { $true }. Tenths go with tenths, and hundredths with hundredths.
diagnosis-decimals-misaligned-advice = The child treats the digits after the point as a whole number. Lay both amounts in coins: 0.5 is fifty pence, not five. Then write them on squared paper, point under point, and fill the gaps with zeros.
report-next-decimals-misaligned = I will write point under point, and fill the gaps with zeros.
paper-tip-decimals-misaligned = Write point under point, and fill the gaps with zeros: 0.5 is 0.50.
diagnosis-smaller-from-larger-name = Takes the smaller number from the larger
diagnosis-smaller-from-larger-question = Did you work out { $theirs }? In fact { $true }. Taking away more than you have goes below zero.
diagnosis-smaller-from-larger-advice = The child turns a subtraction round so as not to cross zero. Use a thermometer: it is 3 degrees and gets 5 degrees colder. Go in two moves, down to zero and then the rest.
report-next-smaller-from-larger = I will count down to zero first, and then on below it.
paper-tip-smaller-from-larger = Draw a number line. Go down to zero first, and then the rest of the way.
diagnosis-minus-set-aside-name = Goes the wrong way from a negative number
diagnosis-minus-set-aside-question = Did you work out { $theirs }? In fact { $true }. Below zero too, adding goes up and taking away goes down.
diagnosis-minus-set-aside-advice = The child sets the minus aside, does the sum, and puts it back. Draw an upright number line with a diver at −6. Before each sum ask only: “Up or down?” Then count the steps.
report-next-minus-set-aside = I will check on a number line which way the sum goes.
paper-tip-minus-set-aside = Mark the load on a number line. Adding a positive number always goes up.
diagnosis-minus-a-negative-name = Subtracts a negative number as if it were positive
diagnosis-minus-a-negative-question = Did you work out { $theirs }? In fact { $true }. Taking away a negative number leaves more.
diagnosis-minus-a-negative-advice = The child believes that subtracting always makes less. Write 5 − 2, 5 − 1, 5 − 0 and let them carry the pattern on. Then take a debt away from a purse and ask whether its owner is richer.
report-next-minus-a-negative = To take away a negative number, I will add its opposite.
paper-tip-minus-a-negative = Taking away a negative number is adding its opposite: 1 − (−2) = 1 + 2.
diagnosis-percent-wrong-whole-name = Takes a percentage of the wrong whole
diagnosis-percent-wrong-whole-question = Did you work out { $theirs }? In fact { $true }. A percentage is of the load aboard now, not of the first one.
diagnosis-percent-wrong-whole-advice = The pupil takes every percentage of the first amount, so a rise and a fall seem to cancel. Make a paper strip half as long again, then cut off half of the new strip. Before each step ask: “Per cent of what?”
report-next-percent-wrong-whole = Before each percentage I will ask: of what number?
paper-tip-percent-wrong-whole = Write down the new load after each sign. The next percentage is of that number.
diagnosis-percent-as-number-name = Takes a percentage for a plain number
diagnosis-percent-as-number-question = Did you work out { $theirs }? In fact { $true }. A percentage is a share of the load.
diagnosis-percent-as-number-advice = The pupil passes over the % sign. Ask what 50% off does to a bun that costs 4 and to a bicycle that costs 800. Have them find 10% of the load first, and build the rest from it. Avoid 100, on which the mistake does not show.
report-next-percent-as-number = I will work out how much the percentage is before I add it or take it away.
paper-tip-percent-as-number = First work out how much the percentage is: 10% of 80 is 8.
diagnosis-signs-out-of-order-name = Does the operations in another order
diagnosis-signs-out-of-order-question = Did you work out { $theirs }? The ship takes the signs in the order it meets them: { $true }.
diagnosis-signs-out-of-order-advice = The child thinks that the order of the signs does not matter, or multiplies first as in a sum with no brackets. With counters, add 3 and then double; start again, double and then add 3. Have them write the load after each sign.
report-next-signs-out-of-order = I will write down the load after each sign, in order.
paper-tip-signs-out-of-order = Take the signs in the order you sail them. Write the load after each one.
diagnosis-unequal-shares-name = Shares out unequally
diagnosis-unequal-shares-advice = The child gives some to everyone, but does not compare the shares. Deal counters onto plates, one each in turn. Then line the shares up side by side.
report-next-unequal-shares = I will deal one each in turn, and compare the shares.
paper-tip-unequal-shares = Draw one coconut on each islet in turn. Then count each share.
diagnosis-islets-as-share-name = Takes the number of shares for their size
diagnosis-islets-as-share-advice = The child gives each islet as many as there are islets. Deal 12 counters onto 3 plates. Ask two questions apart: “How many plates? How many on a plate?”
report-next-islets-as-share = I will deal the coconuts out to see how many each islet gets.
paper-tip-islets-as-share = Draw the coconuts on the islets, one at a time. Then count those on one islet.
diagnosis-remainder-too-big-name = Leaves too big a remainder
diagnosis-remainder-too-big-advice = The child stops as soon as the shares are equal. After each round of counters ask: “Is there enough to go round again?” Compare what is left with the number you divide by.
report-next-remainder-too-big = I will check whether what is left can still be given out.
paper-tip-remainder-too-big = Count what is left aboard. Can you still give it out fairly?
diagnosis-remainder-given-name = Gives the remainder away
diagnosis-remainder-given-advice = The child thinks that nothing may be left. Share 7 pencils between 2 children and ask whether it is fair that one gets the last. Put out a box for the remainder.
report-next-remainder-given = I will keep the remainder aboard.
paper-tip-remainder-given = Every share must be the same. The remainder stays aboard.
diagnosis-sharing-for-grouping-name = Takes “three each” for “among three”
diagnosis-sharing-for-grouping-advice = The child knows only one kind of division. Put 12 counters on 3 plates, then into bags of 3. Ask each time what the 3 counts, and what the 4 counts.
report-next-sharing-for-grouping = I will read whether the number counts islets or coconuts.
paper-tip-sharing-for-grouping = Draw a whole portion on one islet, then on the next.
diagnosis-edges-added-name = Adds the edges to get a volume
diagnosis-edges-added-advice = The child adds the three numbers. Hand them that many cubes and ask for the cuboid. Then build it together: a row, a layer of rows, a stack of layers.
report-next-edges-added = I will count a row, then a layer, then all the layers.
paper-tip-edges-added = Write down how many crates are in a row, in a layer, and in all the layers.
diagnosis-one-layer-name = Takes one layer for the volume
diagnosis-one-layer-advice = The child finds the area of the floor and stops. Build each layer of cubes in another colour, lift them apart, and count the layers.
report-next-one-layer = I will multiply one layer by the number of layers.
paper-tip-one-layer = Count one layer. Then check how many layers there are.
diagnosis-surface-for-volume-name = Confuses volume with surface
diagnosis-surface-for-volume-advice = The child counts the squares on the outside. Build a cube of 27 and ask how many stickers would cover it, and how many cubes it has. Take it apart to find the hidden one.
report-next-surface-for-volume = I will count crates, the hidden ones too, and not their sides.
paper-tip-surface-for-volume = Count the crates layer by layer, the hidden ones too.
diagnosis-length-as-crates-name = Takes a length for a number of crates
diagnosis-length-as-crates-advice = The child lays a crate for each unit of length, whatever its edge. Lay boxes along a ruler and ask how many fit. Divide each length by the crate's edge before any loop is built.
report-next-length-as-crates = I will divide each length by the crate's edge first.
paper-tip-length-as-crates = Divide each of the hold's lengths by the crate's edge first.
report-next-turn-takes-no-time = I will move the pirate with every die, turns too.
paper-tip-turn-takes-no-time = Number your dice, turns too. Under each, write where the pirate is.
report-next-pirate-stands-still = I will check where the pirate is when I cross his path.
paper-tip-pirate-stands-still = Put a button on the pirate. Move it one cell with every die.
report-next-area-for-perimeter = I will check whether to count the squares inside or the edge.
paper-tip-area-for-perimeter = Area counts the squares inside. Perimeter counts the stretches round the edge.
report-next-scale-adds = I will multiply every side by the scale.
paper-tip-scale-adds = Write down each side of the model, and multiply it by the scale.
report-next-slid-not-mirrored = I will count how far each corner is from the mirror.
paper-tip-slid-not-mirrored = Each corner's image is as far from the mirror as the corner, on the other side.
report-next-swapped-xy = I will go along the x axis first, and then up or down.
paper-tip-swapped-xy = The first number goes right or left. The second goes up or down.

## Work and missions by link

link-hand-in = Hand in my work
link-these = These missions
link-all = All my work
link-nothing = There is nothing here to hand in yet. Try a mission first.
link-show = Show this code to your teacher, or send the link.
link-show-parts = Show your teacher each of the codes, one after another.
link-or-parts = Or show it in parts:
link-count = { $lesson } · handed in: { $count }
link-missing = Not yet: { $count }
link-part = Code { $number } of { $count }
link-no-code = This is too much for one code. Send the link or the file.
link-code = A QR code with the link
link-box = The link
link-copy = Copy the link
link-copied = Copied. Paste it into a message.
link-not-copied = The browser would not copy it. Select the link and copy it yourself.
link-file = Download the file
link-local = This site's address works only on this computer, so another device needs the file.
link-close = Back
link-mission = Whoever scans this code or opens the link can solve your mission.
link-keep = Add to “{ $shelf }”
link-kept = It is in “{ $shelf }”
link-came = Added to the class view.
link-again = You already have this work. Nothing was counted twice.
link-worth = solved: { $solved } · stars: { $stars }
link-many = Work has come in. Pupils: { $count }.
link-undo = Take it out
link-next = Scan the next code with your camera.
link-first = Point your phone's camera at a pupil's code, or open their link. The work will appear here.
link-paste = Paste a link
link-add = Add
link-whose = This is work handed in for a teacher. Who are you?
link-pupil = I am a pupil
link-teacher = I am the teacher: add it
link-declined = Nothing has changed. Your own work is as you left it.
link-lessons = To the lessons
link-carry = Move to another computer
link-carry-how = Send yourself the link and open it there. Or send the file, and choose “{ $add }” in the class view. The work stays here too.
link-carry-scan = A device with a camera can also scan this code.
shell-received = Handed in
shell-link-kept = The work is saved. You can scan the next code.
site-about-received = Who has handed in by code or link, and the way from your phone to your laptop.
error-link-cut-off = This link is cut off or damaged. Ask for the whole link again, or for the file.
error-link-too-big = This is too much for a link. Use the file instead.
error-link-newer = This link comes from a newer Galeon. Reload the page with the internet on, and open the link again.
error-link-not-work = There is no pupil's work in this link.
error-link-python = A mission in Python holds programs, so it travels only as a file.

## The editor

editor-draw = Draw
editor-shelf = Our missions
editor-new = New mission
editor-tab-chart = 1. Chart
editor-tab-task = 2. Task
editor-tab-words = 3. Words
editor-tool-ship = ship
editor-tool-flag = flag
editor-tool-buoy = lifebuoy
editor-tool-reef = reef
editor-tool-water = water
editor-how = Choose a piece, then tap a cell. Tap it again to take it away.
editor-how-ship = Tap a cell to put the ship there. Tap the ship to turn it.
editor-tool-patrol = pirate
editor-tool-sign = sign
editor-tool-islet = islet
editor-coconuts = Coconuts to share
editor-how-islet = Tap a cell to put an islet there. The coconuts must be shared fairly among the islets.
error-editor-coconuts = Choose the islet tool and type the number of coconuts, from 1 to { $most }.
editor-how-patrol = Tap the cell where the pirate starts, and then each cell of the path in turn.
editor-how-patrol-on = Tap a next-door cell to lengthen the path, or the last one to shorten it. Come back to cell 0, and the pirate sails round and round.
editor-patrol-lap = A lap takes { dice }.
editor-how-sign = Choose an operation, type a number and tap a cell. Tap again to take the sign away.
editor-sign-plus = +
editor-sign-minus = −
editor-sign-times = ×
editor-sign-divide = ÷
editor-sign-plus-name = Add
editor-sign-minus-name = Subtract
editor-sign-times-name = Multiply
editor-sign-divide-name = Divide
editor-amount = Number
editor-load = Load at the start
editor-target = Load at the flag
editor-numbers-natural = Numbers 0, 1, 2…
editor-numbers-integer = Negatives too
editor-numbers-rational = Negatives and fractions
editor-no-target = Now type the load at the flag, so that there is a sum to do.
editor-signs-hard = There are too many routes here to check. Work out the load at the flag again, take some signs away, or add reefs.
error-editor-sign-amount = First type the number for the sign, such as 3, 1/2 or 25%.
error-editor-signs-many = There is no room for more than { $most } signs.
error-editor-patrol-short = The { $colour } pirate has nowhere to sail. Choose that pirate and tap a cell next door.
error-editor-patrol-gap = A pirate sails from cell to cell. Tap one next to { $cell }.
error-editor-patrol-reef = A pirate cannot sail through a reef either.
error-editor-patrol-ring = This path is already a ring. Tap { $cell } to open it.
error-editor-patrol-long = A pirate cannot remember more than { $most } cells.
editor-grid-square = { table-chart-square }
editor-grid-hex = { table-chart-hex }
editor-columns = Columns
editor-rows = Rows
editor-columns-plus = One more column
editor-columns-minus = One column fewer
editor-rows-plus = One more row
editor-rows-minus = One row fewer
editor-aboard = Aboard:
editor-title = Title
editor-task = Task (leave it empty for the usual one)
editor-hints = Hint (leave it empty for the usual ones)
editor-solvable = It can be solved. { $unit ->
    [tiles] Fewest tiles: { $count }.
    [changes] Fewest changes: { $count }.
   *[dice] The shortest order has { dice }.
}
editor-answer = It can be solved. The answer: { $answer }
editor-try = Try it
editor-save = Save
editor-saved = Saved
editor-save-new = Save as new
editor-replace = Save in place of “{ $title }”
editor-replace-untitled = Save in place of the old one
editor-share = Share
editor-where = It is in “Our missions”. The teacher can also open it for the class, or print it.
editor-where-print = It is in “Our missions”, where you can also share it or print it.
editor-print = Print
editor-solve = Solve these missions
editor-upload = Add a shared mission
editor-edit = Change
editor-remove = Take off the list
error-editor-no-goal = Put a flag or a lifebuoy on the chart.
error-editor-no-dice = Lay the dice for this task, under “2. Task”.

## A Python lesson on a page

program-back = Bring my program back
program-keys = Keys for the program
program-key-indent = Indent
program-key-dedent = Take the indent away
program-key-undo = Undo
program-key-line = New line
program-leave = Tab indents. To leave the program, press Escape and then Tab.
program-nothing-yet = Whatever the program prints or draws will appear here.
program-put-in = Put in my function from mission { $number }
program-unsaved = Your program is not saved yet. { $why }
step-example = A program to try, step { $number }
step-read = Something to read, step { $number }
step-all = The lesson's steps
running-now = The program is running…
running-games = Games played: { $done } of { $planned }
running-stop = Stop
running-stopped = You stopped the program. It is still here, just as you wrote it.
running-stuck = The program got stuck in one huge piece of work, so it was stopped. Look for a very big number or list. Your program is still here.
running-deep = Functions called one another so many times that Python gave up. Does one call itself without end? Your program is still here.
running-memory = The program filled all the memory, so it was stopped. Look for a very big list or text. Your program is still here.
running-again = Python is starting again…
running-close = OK

## Watching a program line by line. Code stands between backticks

watch-open = Line by line
watch-go-back = One line back
watch-go-on = Next line
watch-go-leap = Skip to the next round, or out of the function
watch-go-to = Place in the program
watch-trail = These lines led to the mistake:
watch-memory = What the program remembers
watch-main = Main program
watch-no-variables = No variables yet.
watch-called-from = called from line { $number }
watch-called-by-mission = called by the mission
watch-more-calls = … and more calls, one inside another: { $count }
watch-loop = loop in line { $line }: round { $number }
watch-loop-of = loop in line { $line }: round { $number } of { $of }
watch-changed = has just changed
watch-in-hand = the loop is here
watch-list = a list of { $count ->
    [one] 1 item
   *[other] { $count } items
    }
watch-tuple = a tuple of { $count ->
    [one] 1 item
   *[other] { $count } items
    }
watch-set = a set of { $count ->
    [one] 1 item
   *[other] { $count } items
    }
watch-dict = a dictionary with { $count ->
    [one] 1 entry
   *[other] { $count } entries
    }
watch-start = Nothing has run yet. Press the blue button to do one line.
watch-end = The program has ended.
watch-cut = The program goes on, but it is too long to watch any more of it.
watch-gap = A long stretch has been skipped.
watch-line = Done.
watch-is = { $name } is now { $code }.
watch-holds = { $name } is now { $what }.
watch-altered = { $name } changes.
watch-prints = It prints { $code }
watch-def = Python learns the function { $code }. It will run when it is called.
watch-call = The call { $code } begins.
watch-return = The function gives back { $code }.
watch-back = Back from { $code }.
watch-round = Round { $number } of the loop.
watch-loop-end = The loop is over. Rounds done: { $count }.
watch-break = `break` leaves the loop.
watch-continue = `continue` goes on to the next round.
watch-yes = YES
watch-no = NO
watch-if-yes = { $code }? True, so the lines under it run.
watch-if-no = { $code }? False, so the lines under it are skipped.
watch-while-yes = { $code }? True, so round { $count } begins.
watch-while-no = { $code }? False, so the loop is over. Rounds done: { $count }.

## Cell magics

magic-mission = mission
magic-voyage = voyage
program-silent = The program ran to its end. It moved no ship and printed nothing.
error-magic-no-mission = This cell's first line lacks %%mission and the mission's name: press Ctrl+Z until it comes back, or type %%voyage there to sail with no mission.
error-magic-setting = “{ $typed }” is not a place to start. After %%voyage write a chart, a cell, a heading and a goal, or only the first of them: hex C4 E.

## Blocks, and the lighthouse

mission-blocks-name = A program of blocks
mission-blocks-task = Build a program that does the task on every chart.
mission-blocks-hint = Sail the route with your finger. What repeats? Where must the ship decide?
block-repeat = repeat { $times } { $count ->
    [one] time
   *[other] times
}
block-until = repeat until { $test }
block-if = if { $test }
block-else = else
block-def = manoeuvre “{ $name }”
block-manoeuvre = figure { $letter }
block-when-lamp = when the lamp flashes
block-when-sign = when the ship takes a sign
block-python-when-lamp = on flash
block-python-when-sign = on sign
block-test-goal = at the goal
block-test-island = on an island
block-test-clear = clear ahead
block-test-blocked = blocked ahead
block-test-clear-left = clear on the left
block-test-clear-right = clear on the right
block-test-more = { $variable } > { $number }
block-test-less = { $variable } < { $number }
block-test-equal = { $variable } = { $number }
block-test-least = { $variable } ≥ { $number }
block-test-most = { $variable } ≤ { $number }
block-test-divisible = { $variable } divisible by { $number }
block-asked = { $test }? { $answer ->
    [yes] Yes.
   *[no] No.
}
block-load = load
block-diver = diver
blocks-move = Move { $number }
blocks-no-moves = The ship did not move. It needs a die that the program really comes to.
blocks-shorter = It works! Blocks in your program: { $count }. Can you bring that down to { $most }?
blocks-lack = The ship gets there! { $need ->
    [repeat] Now let a “repeat” block do the repeating.
    [until] Now let “repeat until” decide when to stop.
    [if] Now let an “if” block decide: sometimes yes, sometimes no.
    [else] Now use “if” with “else”, and give each of them some work.
    [when] Now let the “when” block do some of the work.
    [manoeuvre] Now put what repeats into a manoeuvre, and use it more than once.
    [nesting] Now put one loop inside another.
   *[palette] But use only the blocks that this mission offers.
}
mission-follow-name = Where does the program end?
mission-follow-task = Follow the program. On which cell will the ship stop?
mission-follow-hint = Keep one finger on the block and one on the ship. Answer each question as the ship would.
blocks-followed-elsewhere = The ship stopped elsewhere. Go through the program block by block, and find where your ways part.
blocks-start = start
blocks-program = The program
blocks-palette = Blocks to add
blocks-offer-repeat = repeat
blocks-offer-until = repeat until
blocks-offer-if = if
blocks-offer-if-else = if, else
blocks-gap = Put the next block here
blocks-tests = Conditions
blocks-number = Number
blocks-minus = One less
blocks-plus = One more
blocks-undo = Undo
blocks-remove = Take the block away
blocks-insert = Make room before this block
blocks-clear = Take all the blocks away
blocks-previous = { $what ->
    [block] Move the block back
   *[cursor] To the place before
}
blocks-next = { $what ->
    [block] Move the block on
   *[cursor] To the next place
}
blocks-count = Blocks: { $count } (★★★ up to { $most })
blocks-passed = done
blocks-failed = not done
blocks-in-python = The same in Python
blocks-carry-on = Carry on in Python
blocks-back = Back to the blocks
blocks-no-stars = You can experiment here. Only the stars for your blocks count.
blocks-paper-tests = Conditions: { $tests }
blocks-paper-write = Write or draw your program. Blocks: up to { $most }.
blocks-paper-change = Write or draw the whole new program. Blocks: up to { $most }.
lamp-flashes = The lamp flashes!
scene-lamp = A lighthouse stands on { $cell }. { $every ->
    [0] It flashes when the ship sails into: { $cells }.
   *[other] Cells sailed from one flash to the next: { $every }.
}
error-lamp-no-reef = A lighthouse stands on a reef, and { $cell } has none.
error-ship-when = Put a function's name in the brackets, with no brackets of its own: when_lamp(turn).
error-blocks-endless = The program does not end, so it was stopped. What should stop the loop? Does that ever happen?
error-blocks-itself = A manoeuvre cannot use itself: it would never end. Take that block out of it.
error-blocks-test = “{ $typed }” is not a condition. Write, for example, goal, clear, load>10 or load%3.
error-blocks-brackets = The brackets do not match. Write, for example, 3x(2 3) or if clear (2) else (3).
error-blocks-unknown = “{ $typed }” is no block that can stand here. Write, for example, until goal (2 3).
error-blocks-times = The number of repeats must be from 1 to { $most }.
error-blocks-too-deep = Blocks can lie at most { $most } deep, one inside another.
error-blocks-too-many = A program can have at most { $most } blocks.
error-blocks-palette = There is no block “{ $typed }”. Choose from: { $choices }.

## Missions answered in Python

mission-program-name = Write a program
mission-program-task = Write a program that does the task on every chart.
mission-program-hint = Run a little at a time, and watch which line lights up when the ship goes wrong.
mission-function-name = Work it out in Python
mission-function-hint = Work out one case on paper first. Then use print to see what your program gets.
mission-bot-name = A captain of your own
mission-bot-task = Write the bot { $name }(view, dice). It must win at least { $wins } of { $games } games.
mission-bot-hint = Try each of view.orders(), and return the one that ends nearest to view.target.
python-bot-within = It must win in { $most } turns or fewer, on average.
python-on-chart = Chart { $number } of { $count }. { $sentence }
python-in-call = { $call }: { $sentence }
python-works = { $count ->
    [one] Your program works. Well sailed!
   *[other] Your program works on all { $count } charts. Well sailed!
}
python-no-moves = The ship has not moved: no command has run. The program needs one, such as ahead(), and must reach it.
python-coins-short = The ship ends with { coins }, but it needs at least { $target }.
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
    [reuse] a function of your own: make it with def, then call it more than once
    [parameter] a function that has a parameter and uses it
   *[loop] a loop
}.
python-uses = The result is right, but this mission asks you to use { $name }().
python-forbids = The result is right! Now do it without { $name }().
python-unchanged = This is still the program that you were given. Change it first.
python-shorter = It works! Statements in your program: { $count }. Can you do it with { $most }?
python-no-result-here = { $call } gives no result. Follow the function with these values: does it reach a return that has a value?
python-aside = One more thing. { $sentence }
python-other-named = The result is right! But if you changed { $old } to { $new } in the variable, it would not be. Use the variable's name in place of its number.
python-other-number = The result is right! But with { $new } in place of { $old } it would not be. Let the program work it out from the numbers in the task.
python-other-dice = The result is close, but by luck: with Delta's loaded dice it comes out wrong. Does the program count exactly what the task asks for?
python-other-call = It works here! But Delta also tried { $call }, and the ship went wrong. The function must work for any values.
python-other-case = It passes the tests! But Delta also tried { $call }, which should give { $expected }, and it does not. The function must work for any values.
python-bot-done = Your bot won { $won } of { $games } games, in { $mean } turns on average. A fine captain!
python-bot-few = Your bot won { $won } of { $games } games, and it needs { $aim }. Watch a game that it did not win.
python-bot-slow = Your bot wins in { $mean } turns on average, and the target is { $aim } or fewer. Watch where it loses time.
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
error-python-idle = The result is right, but { $need ->
    [if] your if decides nothing: either way it comes out the same. Let the if make the choice
    [function] it would be just the same with your function empty. Let the function do the work
    [reuse] no function does its work more than once. Write the manoeuvre once, and call it each time it is needed
    [parameter] your function's parameters change nothing. Let them decide what it does
   *[loop] one round of your loop would give just the same. Put the part that repeats inside the loop, and let it repeat
}.
error-python-never-ran = The result is right, but { $name }() never runs, and this mission asks you to use it.
error-python-typed = That is the right number, but you typed it in. Let the program work { $name } out, with calculations on its variables.
error-python-bars = The count is right, but the chart is not. It needs two bars: { $name }, and all the rest. Together they make { $total }.
error-python-borrowed = It works! For three stars, do it without the ready-made { $name }().
error-python-detour = The ship gets there! For three stars, take a shortest way on every chart.
error-python-other = It works here! But Delta also tried it with other numbers, and it went wrong. It must work for any.
error-python-swap = A swap names one of the mission's figures, and the number to put in its place.
error-python-stopped = The program stopped before its end.
error-python-not-a-name = “{ $typed }” cannot be a name in Python. Use letters, digits and _, and begin with a letter.
error-python-results = Give one result for each case. Cases: { $count }.
error-python-case = A case is a list with one value for each parameter: { $count } here.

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
regatta-race = Race { $race } of { $races }
regatta-about = The same dice for all. First to { $ransom } coins wins.
regatta-finish = Result
regatta-before = The race before
regatta-next = The next race
regatta-place = place { $place }, turn { $turn }
regatta-lost = out of the race
regatta-unfinished = did not finish
regatta-robbed = robbed!
regatta-won = { $count ->
    [0] Nobody finished this race.
    [one] This race goes to: { $names }.
   *[other] A dead heat: { $names }.
}

## A pupil's Python: where the mistake is

ship-at-line = Line { $number }: { $sentence }
ship-more-lines = … and { $count ->
    [one] 1 more line
   *[other] { $count } more lines
}
# A name, then what pupils write in its place.
ship-keyword-habits =
    elif: elseif elsif elsf
    def: function func fn define procedure
    if: when
    else: otherwise
    in: of
    for: foreach
    return: give
    {"+"}: plus
    {"-"}: minus
    {"*"}: times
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
error-ship-copied = The { $typed } came along when the program was copied. Take it out of every line.
error-ship-line-numbers = The numbers of the lines are not part of a program. Take them out.
error-ship-not-python = This line is not part of the program. Take it out, and any others like it.
error-ship-comment = In Python a comment begins with #, not with { $typed }.
error-ship-prose = This looks like a sentence, not a command. If it is a note, put # before it.
error-ship-braces = Python needs no { "{ }" } here. End the line with a colon, and indent the lines under it.
error-ship-block-end = Python needs no { $name }: a block ends where its indent ends. Take this line out.
error-ship-indent-first = A program begins at the left edge. Take out the spaces before this line.
error-ship-def-again = This function is already made. To use it, write it without def: { $near }
error-ship-def-values = The brackets of def hold names, such as (a, b). The values go in when you call the function.
error-ship-keyword = Python does not know “{ $name }” here: its word is “{ $near }”. Write { $line }
error-ship-keyword-name = { $name } is one of Python's own words, so it cannot be a name. Choose another.
error-ship-for-name = After for comes a name, such as i, not a number. Write { $line }
error-ship-assign-turned = The variable goes to the left of =, and its value to the right. Write { $line }
error-ship-colon-inside = The colon goes after the bracket. Write { $line }
error-ship-unit = A number stands alone, with no unit. Take out “{ $typed }”: { $line }
error-ship-percent = In Python % does not mean per cent. Divide by 100: { $line }
error-ship-extra = Python cannot read “{ $typed }” here. Try without it: { $line }
error-ship-missing = Something is missing, perhaps “{ $sign }”. Did you mean { $line }
error-ship-rewritten = Python writes this another way. Try { $line }
error-ship-no-dot = No dot is needed here. Write { $near }, with nothing before it.
error-ship-import-window = You need no { $name } here: the ship has its own commands, such as ahead() and left(). Take this line out.
error-ship-text-quotes = Text goes in quotes. Write { $line }
error-ship-replace = Python needs “{ $near }” here, not “{ $typed }”. Write { $line }
error-ship-space-missing = A space is missing after { $name }. Write { $line }
error-ship-chain = Python works out the result itself, so one = is enough. Write { $line }
error-ship-syntax-near = Python gets lost in this line at “{ $typed }”. Check the brackets, commas, quotes and spelling there and just before.
error-ship-own-line = { $word } needs a line of its own, level with its if.
error-ship-quote = This text begins with a quote but never ends. Put the same quote at both ends, "like this".
error-ship-colon = A colon is missing. A line that begins with { $word } must end with :
error-ship-comma = Something is missing here: perhaps a comma, a sign such as +, or quotes around some text.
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
error-ship-dice-typed = In Python the dice need a command. Write order("{ $code }").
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
error-ship-capital = Python tells capital letters from small ones. Write { $near }, not { $name }.
error-ship-unknown-function = There is no command { $name }. Check its spelling, or make it first with def.
error-ship-unknown-variable = Python does not know { $name }. If it is a variable, give it a value first. If it is text, put it in quotes.
error-ship-compass = There is no command { $name }. The ship only sails ahead, so turn it first with left() or right().
error-ship-quotes-missing = This name needs quotes. Write "{ $name }".
error-ship-defined-later = Python has not met the function { $name } yet. Move its def above this line, with no indent.
error-ship-no-value-yet = The variable { $name } has no value here yet. Give it one above this line, as in { $name } = 0.
error-ship-local = Inside this function { $name } has no value yet. Pass it in as a parameter, or give it a value in the function first.
error-ship-import-missing = To use { $name }, begin the program with: { $near }
error-ship-import = There is no { $name } to import. Check its spelling. The ship's commands need no import.
error-ship-name-taken = { $name } was a command, but you gave that name to a variable. Call the variable something else.
error-ship-not-a-function = { $name } is a variable, not a function. Take out the round brackets. To multiply, use *. To pick from a list, use [ ].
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
error-ship-text = Text and a number are mixed here. Write numbers without quotes. In print, put a comma between text and a number.
error-ship-mixed = These two things are of different kinds, such as a list and a number. Print each to see what it holds.
error-ship-parameter-outside = The parameter { $name } lives only inside the function { $near }. Outside, put a value in its place, such as a number.
error-ship-lives-inside = { $name } lives only inside the function { $near }. Outside, call { $near }(…) and use what it returns.
error-ship-command-redefined = { $name } is already a command. Your function has taken its name, so it calls itself without end. Give it another name, or take it out.
error-ship-needs-list = { $name } needs a whole list, but { $typed } is a single number.
error-ship-list-brackets = { $name } takes one list. Put the values in square brackets: { $name }([1, 2, 3]).
error-ship-one-die = { $name }() is one die, but in looks through a list. For three dice write { $name }(3).
error-ship-one-value = { $name }() takes exactly one value in its brackets.
error-ship-range-list = range needs a number, not a list. Write range(len({ $typed })), or go through the list itself: for x in { $typed }:
error-ship-list-key = A list is picked from by number, as in [0]. To look things up by a cell or a word, start with a dictionary: { "{}" } in place of [].
error-ship-list-as-key = A whole list cannot be a key in a dictionary or an item in a set. Take its items one at a time, with for.
error-ship-method-assigned = { $name } takes round brackets, not =. Write .{ $name }(…).
error-ship-exit = This ends the whole program, so the function gives no result. Use return.
error-ship-not-whole = A whole number is needed here, with no decimal point.
error-ship-unfit = Python cannot work out { $typed }. Check that each value in it is of the kind that is needed there.
error-ship-unfit-variable = Python cannot work out { $typed }. Here { $name } is { $kind ->
    [number] the number
    [text] the text
    [list] the list
    [dictionary] the dictionary
   *[answer] the answer
} { $got }. Is that what you meant?
error-ship-in-place = { $typed } makes its change in place and gives no result. Put it on a line of its own, and use the list afterwards.
error-ship-command-asked = { $name }() is a command: it moves the ship and gives no answer. To ask, write { $near }().
error-ship-command-used = { $name }() is a command and gives no result. Write it alone, on a line of its own.
error-ship-print-used = print only shows a value and gives no result. Take print out of this line.
error-ship-no-return = The function { $name } from line { $above } gives no result. End it with return and a value.
error-ship-decimal-comma = In Python a decimal takes a dot. Write { $near }, not { $typed }.
error-ship-thousands = In Python nothing splits a number's thousands. Write { $near }, not { $typed }.
error-ship-last-comma = Take out the comma at the end of this line.
error-ship-power = In Python ^ is not a power. Write two stars: 5 ** 2.
error-ship-number-quoted = In quotes, { $near } is text and not a number. Take the quotes out.
error-ship-code-quoted = In quotes this is only text. Write { $near } without them.
error-ship-answer-quoted = The ship answers True or False, never the text { $typed }. The question alone is enough.
error-ship-sign-turned = The signs { $typed } are the wrong way round. Write { $near }.
error-ship-half-condition = Each side of and or or needs a whole question. Repeat the name: { $near }
error-ship-list-compared = { $typed } is a list of dice, not one number. Look in it with in or not in, or add it up with sum().
error-ship-result-unused = Python works out { $typed } and then forgets it. Put it in a variable with =, or after return.
error-ship-answer-unused = { $typed } only asks, and nothing uses the answer. Put it after if or while.
error-ship-colon-assigns = A variable gets its value with =, not with a colon. Write { $near }.
error-ship-never-read = Nothing uses the variable { $name }. Did you mean { $near }?
error-ship-never-called = def only teaches a function, and nothing calls this one. Write { $near } below it, with no indent.
error-ship-defined-twice = { $name } was already made in line { $above }, and this def replaces it. Keep just one.
error-ship-parameter-lost = { $name } gets its value when the function is called, and this line throws that value away. Take it out.
error-ship-unreached = This line never runs, because it comes straight after { $word }.
error-ship-loop-left = This { $word } ends the loop in its very first round. Check its indent.
error-ship-loop-else = This else is level with the loop, so it belongs to no if. Indent it like its if.
error-ship-reset = { $name } starts again in every round of the loop. Move this line above the loop.
error-ship-rolled-once = { $name } is rolled only once, before the loop, so every round sees the same dice. Move this line into the loop.
error-ship-condition-fixed = Nothing inside this loop changes { $name }, so its condition always gives the same answer.
error-ship-one-item = This loop runs once, because it is given one item. To repeat, write range({ $times }).
error-ship-range-empty = { $typed } is empty, so this loop never runs. One number in the brackets says how many times.
error-ship-shrinking = The loop goes through { $name } while this line shortens it, so items get skipped.
error-ship-no-list = { $name } is not a list, so it has no { $near }. A list is made with square brackets: { $name } = [].
error-ship-brackets-empty = { $name }() needs something in its brackets.
error-ship-append = A plus joins two lists. To add one item, write { $near }.
error-ship-value-later = { $name } gets its value only in line { $below }. Move that line above this one.
error-ship-method-alone = { $name } belongs to a list. Write the list's name and a dot first, as in items.{ $name }(…).
error-ship-letters-joined = Python reads { $name } as one name. To multiply, write { $near }.
error-ship-function-returned = { $name } is a function's name. After return, put the result or the variable that holds it.
error-ship-school-brackets = In a calculation Python uses only round brackets, also one pair inside another.
error-ship-command-printed = print only shows this text. To give the command, write { $near } alone, with no quotes.
error-ship-commented-out = Python skips a line that begins with #. Take the # out.
error-ship-set-for-dictionary = In a dictionary a colon stands between a key and its value, as in { "{" }"A1": 0{ "}" }.
error-ship-cell-looped = { $typed } is one cell, so a loop would go through its letters. Make it a list: [{ $typed }].
error-ship-cells-as-cell = { $typed } is a list of cells, and one cell is needed here. Take them one at a time, with for.
error-ship-overwritten = This line wipes out what { $name } got in line { $above }. Take it out.
error-ship-module-called = { $name } is a box of functions. Pick one with a dot, as in { $near }.
error-ship-one-place = Square brackets pick one place from a list. For two items, pick twice.
error-ship-texts = Python cannot work out { $typed }: both sides are text, not numbers. A cell's numbers are column() and row().
error-ship-import-charts = There is no matplotlib here. Draw a chart with bar_chart(), which needs no import.
error-ship-command-replaced = { $name } is already a command, and this def replaces it with your own. Take it out, or choose another name.
error-ship-loop-idle = This if comes after the loop, so it sees only the last round. Indent it to put it inside the loop.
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
error-ship-too-many-games = That is too many games for one program. Play fewer, and check that your loop ends.
error-ship-import-browser = A program at sea cannot use { $name }, which controls the browser. Take this import out.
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

## Setting the game table

table-bot = Bot
table-page-crew = Crew
table-page-voyage = Voyage
table-page-way = How to play
table-next = { panel-next }
table-start = Set sail!
table-choose-players = Who is playing? Tap your pictures.
table-choose-bots = Should the bot keep a role for the whole game?
table-choose-chart = Chart
table-choose-island = Starting island
table-choose-heading = Where the bow points
table-choose-preset = Rules
table-choose-dice = Dice and cards
table-choose-help = Extras
table-choose-match = Match code
table-nickname = Nickname for { $name }, if you want one
table-unseat = { $name } leaves the table
table-nobody = { $count ->
    [0] The ship needs a crew. Tap at least one picture.
   *[other] Nobody is aboard yet. Each of you taps one picture. If nobody does, the ship takes a crew of { $count }.
}
table-full = The ship is full: it takes { $most } players.
table-page-match = Turns, match
table-choose-turns = How many turns?
table-no-limit = No limit
table-turns = { $count ->
    [one] 1 turn
   *[other] { $count } turns
}
table-turns-set = Your teacher has set this: { table-turns }.
class-game-turns = Turns in a new game:
table-way-mixed = Real dice
table-way-mixed-about = You roll. The cards are on the screen.
table-way-real = Real dice and cards
table-way-real-about = You roll and draw, then tap it in.
table-chart-square = Squares
table-chart-hex = Hexagons
table-chart-own = Our own chart
table-preset-first = First game
table-preset-school = School
table-preset-rulebook = Rulebook
table-preset-own = House rules
table-preset-about = { $coins }, { $holds ->
    [one] 1 hold
   *[other] { $holds } holds
}, { $penalties ->
    [0] no penalties
   *[other] penalties
}
table-way-screen = On the screen
table-way-screen-about = The computer rolls and draws.
table-way-preview = Show the route
table-way-preview-about = The captain sees where an order leads.
table-way-sums = Sums first
table-way-sums-about = The merchant counts the coins.
table-match-about = Only for a class match. Crews with the same code get the same dice and cards, on the screen.
table-erase = Rub out the last character
table-saved = Saved games
table-none-saved = No game has been saved here yet.
table-new = New game
table-upload = Open a game from a file
table-newer = Newer games
table-older = Older games
table-resume = Play on
table-look = Look
table-return = Back to the game
table-back = { panel-back }

## The game table

table-crew = The crew and their roles
table-turn = Turn { $turn }
table-turn-of = Turn { $turn }/{ $last }
table-in-port = In port
table-purse = Raised: { $coins } of { $ransom }
table-shelf-hold = Holds
table-shelf-skills = Skills
table-shelf-extras = Extra courses
table-aboard = { $count ->
    [0] The holds are empty.
   *[other] Aboard: { $goods }.
}
table-stock = Island of { $island }: { $cell }, crates: { $count }.
table-pirates = Pirates
table-news = What has happened this turn
table-skip = Skip
table-undo = Undo
table-leave = Leave the table
table-rules = The rules
table-download = Download this game
table-unsaved = The last move is not saved. { $why } You can play on, and download the game with the arrow button.
table-goal = The pirates want a ransom of { $ransom ->
    [one] 1 coin
   *[other] { $ransom } coins
}! Buy goods, sail to another island and sell them for more.
table-lot = The roles are drawn. Captain: { $captain }. Helmsman: { $helmsman }. Merchant: { $merchant }. Pass them on after every turn.
table-job-lookout = { $name } is the lookout, and rolls for the pirates.
table-job-mate = { $name } is the mate, and checks the helmsman.
table-job-boatswain = { $name } is the boatswain, and fights the duels.
table-job-adviser = { $name } is an adviser, and says where to sail.
table-last-turn = What happened in turn { $turn }:
table-stopped = Your score: { $count }
table-stopped-how = Turn { $turn } was the last. Each coin and each crate aboard is a point. Coins: { $coins }, crates: { $crates }.
table-won = You win!
table-lost = The pirates win this time
table-end-ransom = The ransom is paid on turn { $turn }, and the prisoners are free.
table-end-broke = There are no coins and no goods aboard, so there is nothing to trade with.
table-end-sold-out = No goods are left on any island, and there are too few coins for the ransom.

## What the table asks

table-asks = { $name } ({ $role }): { $question }
table-ask-roll = roll the dice.
table-ask-order = tap dice to lay an order. You need not use them all.
table-ask-steer = where does this order take the ship?
table-ask-sell = what will you sell? Tap a crate to keep it.
table-ask-buy = how many crates of { $good } will you buy? Each costs { $price } coin.
table-ask-sum = how many coins will the crew have? Work out { $sum }.
table-ask-discard = there is room for three extra courses. Which one goes?
table-ask-draw = the ship is at sea. What does fate bring?
table-ask-pirate = it is the pirates' move.
table-ask-duel = the { $colour } pirate attacks! Roll for the crew.
table-draw = Turn the card over
table-roll-pirates = Roll for the pirates
table-fight = { $count ->
    [one] Roll the die!
   *[other] Roll { $count } dice!
}
table-duel-stakes = The pirates roll two dice. The higher total wins. { $count ->
    [0] You have no coins to lose.
   *[other] Your coins are at stake: { $count }.
}
table-duel-on = A duel!
table-tip-mate = is the ship in the right place? If you agree, tap “{ table-check }”.
table-tip-sell = End an order on one of these islands to sell. This is what a crate fetches:
table-tip-buy = The holds are empty. End an order on an island that has goods to buy:
table-tip-steer = Follow the dice one by one, as if you were on deck. A turn leaves the ship on its cell.
table-roll = Roll { $count } dice
table-bot-rolled = The bot's roll
table-give = Give the order
table-stay = Stay here
table-check = { panel-check }
table-extra = { an-island }
table-crate-sold = sell for { $price }
table-crate-kept = keep
table-sell = { $count ->
    [0] Sell nothing
    [one] Sell 1 crate
   *[other] Sell { $count } crates
}
table-buy = { $count ->
    [0] None
   *[other] Buy { $count }
}
table-price = A crate sells for { $count } coins, but not on its own island.
table-price-skill = The merchant's skill adds { $count }.
table-price-extra = The extra course adds { $count }.
table-sum-missed = Not { $number }. Count the coins and try again.
table-real-captain = roll { $count } dice and tap in each one.
table-real-pawn = Roll a die for the { $colour } pirate and tap it in.
table-real-crew = Duel! Roll { dice } for the crew.
table-real-pirates = Now roll { dice } for the pirates.
table-real-again = A { $die } does not count. Roll that die again.
table-real-enough = That is all
table-real-card = draw a fate card and tap it in.
table-real-shuffle = shuffle the discards, draw a fate card and tap it in.

## What happens in a game

table-tell-start = The game begins. The crew has { $coins } and needs { $ransom }.
table-tell-turn = Turn { $turn }. The crew has { $coins }.
table-tell-roll = The captain rolls: { $faces }.
table-tell-order = { $count ->
    [0] The captain lays no dice.
   *[other] The captain's order: { $faces }.
}
table-tell-stays = With no order, the ship stays on { $cell }.
table-tell-steered = Well steered! The ship is on { $cell }, heading { $heading }.
table-tell-strayed = The helmsman chose { $cell }, heading { $heading }.
table-tell-due = But the order leads to { $cell }, heading { $heading }.
table-tell-erred = { $name } ({ $role }) slipped up.
table-tell-moored = The ship is moored at the Island of { $island }.
table-tell-sold = { $count ->
    [one] Sold: 1 crate for { $price }.
   *[other] Sold: { $count } crates, { $count } × { $price } = { $sum }.
} Coins: { $had } + { $sum } = { $has }.
table-tell-no-sale = These goods come from this island, so nobody here buys them.
table-tell-kept = The merchant sells nothing.
table-tell-bought = { $count ->
    [one] Bought: 1 crate
   *[other] Bought: { $count } crates
} of { $good }. Coins: { $had } − { $sum } = { $has }.
table-tell-no-will = The merchant buys nothing.
table-tell-no-stock = This island has no goods left to buy.
table-tell-no-room = The holds are full, so the merchant cannot buy.
table-tell-no-coins = With no coins, the merchant cannot buy.
table-tell-shuffled = The discards are shuffled into a new pile.
table-tell-card = Fate card: { $card }.
table-tell-discard = Discarded: { $card }.
table-card-calm = Nothing happens.
table-card-extra = Every crate now sells there for 1 coin more.
table-card-skill-captain = The captain now rolls one more die.
table-card-skill-helmsman = { table-card-skill-captain }
table-card-skill-merchant = Every crate now sells for 1 coin more.
table-card-skill-crew = The crew now rolls two dice in a duel.
table-wind-ahead = A strong wind blows the ship one cell ahead, to { $cell }.
table-wind-island = That is the Island of { $island }! You may sell, but not buy.
table-wind-anchor = The anchor holds, so the strong wind cannot move the ship.
table-wind-off-chart = The chart ends ahead, so the strong wind cannot move the ship.
table-wind-reef = There is a reef ahead, so the strong wind cannot move the ship.
table-pawn-walks = { a-pirate } rolls { $die } and sails to { $cell }.
table-pawn-wraps = { a-pirate } rolls { $die } and goes back to the start of its lane, { $cell }.
table-pawn-meets = { a-pirate } rolls { $die } and meets the ship on { $cell }!
table-duel = A duel with the { $colour } pirate! Crew: { $crew }. Pirates: { $pirates }.
table-duel-crew = The crew wins, and this pirate is gone for good!
table-duel-tie = A tie, so nothing changes.
table-duel-pirates = { $count ->
    [0] The pirates win, but find no coins to take.
   *[other] The pirates win and take every coin ({ $count }). The goods stay.
}

## The rules on one card

table-rule-goal = You play together. Collect { $ransom ->
    [one] 1 coin
   *[other] { $ransom } coins
} to pay the ransom and win.
table-rule-trade = End an order on an island to trade. A crate costs { $cost } coin and sells for { $price } on any other island. The small number by an island shows how many crates are left.
table-rule-order = The captain lays dice: 1 is a left turn, 2 is one cell ahead, 3 is a right turn. The ship turns on the spot. The helmsman moves it.
table-rule-anchor = 4 drops anchor, which holds the ship against the wind. A die after the anchor is a mistake. So is sailing off the chart.
table-rule-penalty = Whoever makes a mistake loses their skill card. Without that card, a crate goes overboard.
table-rule-no-penalty = In this game a mistake costs nothing. It is shown, and you sail on.
table-rule-cards = End an order at sea and you draw a fate card: calm, wind, a skill or an extra course.
table-rule-pirates = Each pirate sails 1 to 4 cells along its lane. If it reaches your ship there is a duel, and you may lose all your coins.
table-rule-loss = You lose if you have no coins and no goods, or if all the goods run out too soon.

## The logbook

logbook-title = Logbook
logbook-won = Won on turn { $turn }, with { $coins }.
logbook-lost = Lost on turn { $turn }.
logbook-open = Unfinished, at turn { $turn }, with { $coins }.
logbook-turn = Turn
logbook-back = The turn before
logbook-on = The next turn
logbook-coins = Coins after each turn
logbook-coins-told = Coins at the start and after each turn: { $numbers }.
logbook-better = The same dice, another order
logbook-stopped = Ended after turn { $turn }, with { $coins }.
logbook-no-better = The bot found no order much better than yours.
logbook-fine = Fine sailing!
logbook-slips = { $count ->
    [0] See where the coins went.
    [one] But there was a mistake: tap its cross to see it.
   *[other] But there were { $count } mistakes: tap a cross to see one.
}
logbook-too-soon = No order has been given yet.
logbook-marks = Mistakes and duels
logbook-slip-captain = Captain's mistake
logbook-slip-helmsman = Helmsman's mistake
logbook-duel-crew = Duel won
logbook-duel-pirates = Duel lost
logbook-duel-tie = Duel tied
logbook-laid-order = Yours
logbook-better-order = Better
logbook-no-dice = no dice
logbook-why-fault = The order had a mistake.
logbook-why-pirates = The ship stopped in the pirates' way.
logbook-why-route = There was a quicker way.
logbook-fatal = It lost the game.
logbook-gamble = That can cost many turns.
logbook-saves = { $count ->
    [one] That costs about 1 turn.
   *[other] That costs about { $count } turns.
}
logbook-rolled = The roll on turn { $turn }:
logbook-whole = Back to the whole game

## A class match

match-results = Match results
match-title = Match “{ $code }”
match-no-code = No match code
match-start = Island of { $island }, { $heading }
match-column-place = Place
match-column-crew = { table-page-crew }
match-column-outcome = Result
match-column-turns = Turns
match-column-coins = Coins
match-column-captain = Captain's mistakes
match-column-helmsman = Helmsman's mistakes
match-column-robbed = Lost to pirates
match-column-notes = Notes
match-column-file = File
match-won = Won
match-lost = Lost
match-open = Still at sea
match-stopped = Out of turns
match-column-crates = Crates
match-column-score = Points
match-note-further = played on to turn { $turn }
match-basis = Crews still at sea are compared after turn { $turn }. Points are coins plus crates; if they are equal, more coins wins.
match-turn-earlier = Compare a turn earlier
match-turn-later = Compare a turn later
match-turn-common = Compare after the last turn that all finished
match-note-luck = not this code's dice
match-note-bot = with a bot
match-note-preview = route shown
match-note-undos = moves undone: { $count }
match-upload = Add records
match-reread = Read again
match-empty = There are no game records here yet.
match-skipped = Files left out: { $count }
match-talk = With one code, every crew gets the same dice. So why do the voyages differ? Tap a crew to open its logbook.

## In front of a class page, while it cannot be used

class-curtain-waiting = Hoisting the sails…
class-curtain-full = The class is full. Wait here for a free place, or work with a friend.
class-curtain-lost = Looking for the teacher's computer… Your answers are saved.
class-curtain-lost-teacher = Connecting… If Galeon has been stopped, start it again.
class-curtain-rest = Tap here to sail on
class-curtain-rest-teacher = This page is open in another window. Use it here
class-curtain-ended = This class has ended. To join again, scan the code that your teacher shows.
class-curtain-ended-teacher = Galeon has been started again, so this page has a new address. Open the one that Galeon printed.
class-curtain-wrong-code = That is not this class's code. Check each letter, or scan the code that your teacher shows.
class-curtain-old-code = That code is old. Scan the new one that your teacher shows.
class-curtain-guessing = Too many wrong codes have been tried. Wait a minute, then scan the code that your teacher shows.
class-curtain-fast = Too many taps at once! Wait a moment, and we will sail on.
class-curtain-big = That was too big to send. Tap here to go back
class-curtain-file = Files cannot be sent from a tablet. Tap here to go back
class-curtain-broken = Something has gone wrong in Galeon. Your answers are saved. Tap here to try again
class-curtain-broken-teacher = Something has gone wrong in Galeon. The pupils' work is saved. Try again
class-curtain-old-browser = This browser is too old for Galeon. Ask your teacher for another one: Safari 15, Chrome 88, Firefox 89 or newer.
class-curtain-old-browser-teacher = This browser is too old for Galeon. Open this address in Safari 15, Chrome 88, Firefox 89 or newer.
class-curtain-no-scripts = Galeon needs JavaScript, which is switched off in this browser.
class-set-back = Something went wrong in Galeon, so we have gone back a step. All answers are saved.
class-curtain-shut = To join the class, scan the code that your teacher shows.
class-curtain-shut-teacher = This page opens only on the teacher's computer, at the address that Galeon printed when it last started.

## A pupil's tablet

class-new-here = New here? Take a picture that has no name under it.
class-no-pictures = Not here? Tell your teacher.
class-remember = This will be your picture. Remember it!
class-is-it-you = { $name }, is that you?
class-me = That's me!
class-other-picture = Another picture
error-class-picture-taken = Someone has just taken that picture. Choose another.
class-choose = Where shall we sail?
class-nothing-open = Wait a moment. Your teacher will open a task soon.
class-closed = Your teacher has closed that task. Your answers are saved.
class-menu = { map-title }
class-solved = { $count } of { $most }
class-open-count = Open lessons: { $count }
class-own = Teacher's missions
class-own-python = Teacher's Python missions
class-practice = Practice
class-game = The game
class-guest = Sail as a guest?
class-guest-about = A guest's stars count for nobody. If you have a picture, use it.
class-in-use = Someone is using this picture on another tablet. Look at your card.
class-moved = Your picture was chosen on another tablet. Your answers are saved.
class-paused = All hands, stop! Look at your teacher.
pupil-rescued = Your file was damaged. Galeon has saved all the answers that it could. Tell your teacher.

## The teacher's page

class-tab-join = Code and tasks
class-tab-view = Class view
class-tab-finish = Ending the class
class-scan = Scan the code, or type the address
class-qr = A QR code of the pupils' address
class-loopback = This address works only on this computer. For tablets, connect it to their network and start Galeon again.
class-open = Open to pupils
class-pupils = Pupils: { $count }
class-own-none = You have no missions of your own yet. Galeon looks for them in { $folder }
class-own-python-shut = Your missions that are answered in Python ({ $count }) have a switch of their own.
class-python-absent = Python lessons run on the tablets, which get Python from this computer. It must first be prepared. That takes a minute, and the first time it needs the internet (about 10 MB).
class-python-fetch = Prepare Python for tablets
class-python-preparing = Preparing Python for the tablets. The other lessons work meanwhile.
class-python-ready = Python for the tablets is ready, and needs no internet.
class-python-failed = The tablets cannot run Python lessons yet.
error-class-python-unbuilt = Python could not be prepared: { $why }
tablet-python-starting = Starting Python on this tablet…
tablet-python-preparing = Your teacher's computer is getting Python ready. The lesson will open by itself.
tablet-python-missing = Your teacher's computer does not have Python for tablets yet. Tell your teacher.
tablet-python-old = This browser is too old for Python. Work with a friend, or choose a dice lesson from the menu. Python needs Safari 16.4, Chrome 112, Firefox 114 or newer.
tablet-python-failed = Python has not started, or has stopped. Your work is kept. If trying again does not help, this tablet may be too old for Python: work with a friend, or choose a dice lesson.
tablet-python-retry = Try again
tablet-python-saving = Saving your answer on your teacher's computer…
tablet-python-refused = Your teacher's computer could not take that answer, so it does not count. Your program may have given too big a result.
tablet-python-close = OK
class-end = End the class
class-end-about = Every tablet is disconnected, and the QR code changes. The pupils' work stays: next time they scan the new code and tap their pictures.
class-end-done = The class has ended and its work is kept. This is the new code.
class-delete = Delete the class
class-delete-about = The class goes to the bin with all its names, answers, uploads and tablets' games. Your own missions stay.
class-delete-sure = Put “{ $name }” in the bin{ $count ->
    [0] { "" }
    [one] , with the work of 1 pupil
   *[other] , with the work of { $count } pupils
}?
class-keep = No, keep it
class-delete-yes = Yes, delete it
class-delete-done = The class is in the bin. You can bring it back under “Classes”.
class-tab-pupils = Pupils
class-tab-classes = Classes
class-tab-send = Send to a mission
class-mute = Mute the class
class-no-voice = A tablet with no “Read aloud” button has no voice of its own in the pupil's language.
class-pause = Pause tablets
class-resume = Let them go on
class-send-lesson = From which lesson?
class-send-mission = Send every tablet to:
class-sent = Every tablet has been sent to “{ $title }”. So will anyone who sits down later.

## The report and the class view

report-separator = ,
report-file = galeon-report
report-empty = No pupils yet. Add their names under “Pupils”, add the files that they hand in, or just let them begin.
report-pupils = Pupils: { $count }
report-skipped = Could not be used: { $count }
report-sheet-marks = { report-head-stars }
report-sheet-answers = Answers
report-head-pupil = Pupil
report-head-id = Pupil's code
report-head-solved = Missions solved
report-head-stars = Stars
alphabet = abcdefghijklmnopqrstuvwxyz
report-head-idea = Likely wrong idea
report-head-mission = Mission
report-head-time = Time (UTC)
report-head-answer = Answer
report-hide = Hide names
report-anonymous = Pupil { $number }
report-slips = Slips for pupils
report-add = Add pupils' files
report-stuck = Stuck now ({ $count })
report-practice = Print practice for this group
report-all-well = Nobody is stuck, and no mistake keeps coming back.
report-lesson = { $number ->
    [0] Other missions
   *[other] Lesson { $number }
}
report-legend = ★ alone: right at once. A number counts attempts. ? right by elimination, ✕ not yet, ✓ done on paper. Press a mark to see the answers.
report-mark = { $stars }, { $way }, attempts: { $count }
report-attempts = Attempts
report-fits = Possible causes: { $ideas }.
report-head-picture = Picture
report-head-class = Class
report-head-at-once = Right at once
report-head-paper = Done on paper
report-head-practice = Practice (stars)
report-head-way = How it was solved
report-at-once = right at once
report-later = right after another try
report-by-elimination = right by elimination
report-not-yet = not solved yet
report-on-paper = Done on paper
report-failures = { $count } wrong · { $minutes ->
    [0] just now
   *[other] { $minutes } min ago
}
report-sheet-for = Print a sheet for { $name }
report-damaged = Damaged files: { $count }. Every whole answer in them has been rescued. “Could not be used” names them.
report-guests = Guests, whose answers count for nobody: { $count }
paper-day = A lesson on paper
paper-day-lesson = Lesson:
paper-day-about = Press anyone who was away. The others get a tick beside their name; it gives no stars.
paper-day-save = Tick off lesson { $lesson } (pupils: { $count })

## Classes, the roster and its mends
classes-yours = Your classes
classes-unnamed = No name yet
classes-this = This class: { $name }
classes-make = Make a new class
classes-make-label = Name, such as 2b
classes-name = Save its name
classes-name-label = This class's name
classes-bin = Bin
classes-bin-about = Deleted classes, and what you removed from this class, wait here until you empty the bin.
classes-bin-is-empty = The bin is empty.
classes-bin-damaged = Damaged files that were set aside
classes-restore = Bring back
classes-empty = Empty the bin
classes-empty-sure = Delete for good? Classes: { $classes }, pupils: { $pupils }, uploads: { $files }. This cannot be undone.
error-classes-no-name = Type the class's name first, such as 2a.
error-classes-name-taken = You already have a class called “{ $typed }”.
roster-about = Press a pupil to change their name or picture, or to move their answers. The number counts answers.
roster-nobody = Add names, and each child gets a picture. Or add none, and the children choose their own.
roster-cards = Print login cards
roster-hidden = Names are hidden.
roster-show = Show names
roster-add = Add pupils
roster-names = Type or paste names, one to a line
roster-will-add = New: { $names }
roster-known = On the list already: { $count }. For another child of that name, add an initial.
roster-add-these = Add ({ $count })
roster-upload = From a file
roster-private = Names are kept on this computer only. The class's tablets show them, so first names are enough.
roster-twins = The same child?
roster-twins-about = These have the same name, or chose the same picture.
roster-merge-these = Merge
roster-guests = Guests and trials
roster-guests-about = These answers count for nobody. Press one to give them to a pupil.
roster-answers = Answers: { $count }
roster-uploads = Uploads
roster-in-upload = (pupils: { $count })
roster-take-back = Take back
roster-history = Your changes
roster-name = Name
roster-rename = Save the name
roster-enrol = Make a pupil with this name
roster-picture-about = A pale picture is someone else's. Choose it, and the two pupils swap.
roster-merge = Merge with a pupil
roster-guest = Not a pupil
roster-remove = Remove
roster-move-about = Did another child give some of these? Tick them.
roster-whole-day = All of { $day }
roster-earlier = Earlier days
roster-move = Move to another pupil ({ $count })
roster-merge-to = Who is “{ $name }” really? That pupil gets all the answers.
roster-move-to = Whose answers are they?
mend-list = Pupils added: { $count }.
mend-rename = Renamed to { $name }.
mend-picture = { $name } has another picture{ $count ->
    [1] { "" }
   *[other] , by a swap
}.
mend-merge = { $name } merged into { $to }.
mend-move = Answers moved from { $name } to { $to }: { $count }.
mend-guest = { $name } is not a pupil.
mend-remove = { $name } removed.
mend-take-back = { $file } taken back.
mend-paper = Lesson { $lesson } done on paper (pupils: { $count }).
mend-still-taken-back = You took { $file } back earlier, so it does not count. Undo that to use it.
mend-undo = Undo
mend-undone = Undone: { $what }
mend-close = Close
error-roster-no-name = Type a name first.
error-roster-pair = This must be a list of two texts.
error-roster-all-known = All these names are in the class already.
error-roster-full = A class has { $most } pictures. Free ones: { $free }; new names: { $count }. Shorten the list, or make another class.
error-names-none = No names were found. Put one on each line.
error-names-too-many = The list has over { $most } rows. Give one class at a time.
error-names-not-a-sheet = Names cannot be read from this file. Save it as XLSX, ODS, CSV or plain text, or copy the names and paste them.
names-first = first name, first names, given name, given names, forename
names-last = surname, last name, family name
names-whole = name, names, full name, pupil, pupils, pupil name, pupil's name, student, students, student name, child, nickname
names-remarks = class, list, register, school, teacher, total, sum, report, exported, generated, page, source, note

## A pupil's slip

report-can-1 = I can lay an order that takes the ship to the flag, and name a cell.
report-can-2 = I can tell the ship's left from its right, whichever way it points.
report-can-3 = I can find the mistake in an order, mend it and say what it costs.
report-can-4 = I can follow someone else's order exactly, and count the coins in a trade.
report-can-5 = I can make an order shorter, and use a repeat.
report-can-6 = I can write a loop in Python that sails round a shape.
report-can-7 = I can keep accounts in variables, and work out a profit.
report-can-8 = I can work out a chance, and test it with a program.
report-can-9 = I can write a function with a parameter.
report-can-10 = I can write one program that works on many charts.
report-can-11 = I can find the shortest way by searching, ring after ring.
report-can-12 = I can write a bot, and compare bots fairly.
report-can-13 = I can lay the steps in the right order, one after another.
report-can-14 = I can choose a route whose numbers add up to the target.
report-can-15 = I can subtract, and work backwards from the answer.
report-can-16 = I can find a pattern, and write it with a repeat.
report-can-17 = I can turn repeated adding into multiplying.
report-can-18 = I can share fairly, and check my plan.
report-can-19 = I can steer with dice, and I know that the order of operations matters.
report-can-20 = I can build a program that looks and then decides.
report-can-21 = I can tell area from perimeter, and name a manoeuvre.
report-can-22 = I can compare plans by working with fractions and decimals.
report-can-23 = I can time a voyage with common multiples.
report-can-24 = I can follow a variable above and below zero.
report-can-25 = I can fill a cuboid with a loop in a loop, and find its volume.
report-can-26 = I can write a first program in Python, and work with percentages.
report-can-27 = I can write a function that returns a value, and use coordinates.
report-can-28 = I can write numbers in binary, and text as numbers.
report-can-29 = I can solve an equation by searching, halving or undoing.
report-can-30 = I can keep data in a list, a dictionary or a queue.
report-can-some = In lesson { $lesson } I have solved { $count } of { $most } missions.
report-can-others = Other missions that I have solved: { $count }.
report-can-try = I have started, and I keep trying.
report-can-start = I have joined the crew.
report-next-mission = I will try the mission “{ $title }” in lesson { $lesson }.
report-next-make = I will make a mission of my own for a friend.
report-next-digit-as-count = I will read the picture on each die. One die is one command.
report-next-screen-directions = Before a turn I will imagine standing on deck, facing the bow.
report-next-mirrored = I will check left and right on my own hands before I lay a turn.
report-next-turn-moves = I will remember that the ship turns on the spot.
report-next-one-short = I will count each hop with my finger, the last one too.
report-next-one-over = I will count hops, and not the cell that the ship stands on.
report-can-paper = I have done lesson { $lesson } on paper.

## Choosing printouts

print-about-game = Charts, the ship's mat, cards, tokens, dice, the rules and a score sheet.
print-heading-lessons = Lesson packs
print-about-lessons = The plan, a worksheet with the screen's missions, and the answer key.
print-heading-sheets = A different sheet for each pupil
print-pupils = How many pupils, or their names, one on each line
print-large = Large cells and type (ages 7 to 9)
print-heading-practice = Practice for a common mistake
print-heading-own = Your own missions
print-no-own = Missions that you save in the editor will be listed here.
print-look-again = Look for new missions
print-own = Print the chosen missions

## What a teacher hands in

print-about-voyage = For the whole voyage:
print-voyage-pack = Term plan, assessment, letter and test (PDF)
print-voyage-workbook = Term plan, assessment and letter to edit (XLSX)
print-voyage-diploma = A diploma to fill in
print-heading-diplomas = Diplomas with names
paper-voyage = Voyage { $voyage }: { $name }
paper-term-plan = Term plan
paper-term-heads =
    Lesson
    Topic
    Hours
    What the pupil does
    Curriculum points practised
paper-term-note = School hours in all: { $hours }. A lesson practises the points in brackets only in part. England's bullets (2013) are numbered in order; CSTA is the 2017 edition. Dz.U. 2024 poz. 996 is Poland's text of 2017 as rewritten in 2024. From 2026/27 a new one (Dz.U. 2026 poz. 378) reaches classes I and IV, then the later ones; its text for classes IV–VIII was not read. The codes come from unofficial copies: check them before you cite them. No school has tried these lessons yet.
paper-term-test = Pupils solve tasks from the whole voyage, alone and on paper (version A or B).
paper-term-review = Review and diplomas
paper-term-review-does = Pupils find and mend their own mistakes. They say what they can do, and what they want to practise.
paper-term-as-above = as in the lessons above
paper-assessing = Assessment
paper-letter = Letter to parents
paper-test = { $voyage ->
    [1] What can I do?
   *[other] Test
}
paper-test-version = { $test } · Version { $version }
paper-test-points = { $count ->
    [one] 1 point
   *[other] { $count } points
}
paper-test-head = Class: ________      Points: ______ / { $total }      Mark: ________
paper-test-tests = Lesson { $lesson }
paper-test-marking = Allow one lesson, without computers. Each line with a box is 1 point. The key shows one solution; any other that is right counts the same. Do not take off twice for one slip. The scale is a proposal: your school's rules come first. Leave out tasks from lessons that you did not teach, and work out the bands from the percentages.
paper-test-marking-1 = Read the tasks aloud, and hand out paper ships and counters. The work may be spread over two days. The points are for you: tell the child what they can do. If the class does not yet multiply or divide, leave out the last two tasks.
paper-test-marking-2 = In programs, take nothing off for the spelling of commands. Blocks may be written as words.
paper-test-marking-3 = In programs, take nothing off for the spelling of commands or a missing colon. No calculator is needed.
paper-test-scale =
    Points
    From
paper-test-levels =
    Level
    with help
    independently
    beyond expectations
paper-test-marks =
    Mark (6 is best)
    1
    2
    3
    4
    5
    6
printed-in-pack = In this file, by page:
paper-diploma = Diploma
paper-diploma-for = { $voyage ->
    [1] for sailing the Sunny Lagoon and bringing the helmsman back aboard
    [2] for sailing the Open Sea and bringing the merchant back aboard
   *[3] for sailing to the Far North and bringing the captain back aboard
}
paper-diploma-can = { $voyage ->
    [1] Gives orders, mends mistakes and counts like a true sailor.
    [2] Steers with loops and conditions, and reckons with fractions, areas and solids.
   *[3] Writes programs in Python, and checks them with mathematics.
}
printed-diploma-ship = The galleon Ratio
printed-diploma-to = awarded to
printed-diploma-date = date
printed-diploma-signed = teacher's signature
printed-diploma-parrot = Brrravo!
error-paper-no-voyage = There is no voyage { $typed }. Give 1, 2 or 3.

## Worksheets, keys and slips

paper-lesson = Lesson { $number }: { $title }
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
paper-purse = You start with { coins }. The ship has room for { $holds ->
    [one] one crate
   *[other] { $holds } crates
}, and each island has { $stock } for sale. A crate costs { $cost ->
    [one] one coin
   *[other] { $cost } coins
} and never sells on its own island.
paper-left-out = One mission was left out. { $why }
paper-few-variants = { $count ->
    [one] Mission { $place } is the same on every sheet: turning its chart would not give a new, true task.
   *[other] Mission { $place } has { $count } variants, so some sheets share one. Hand the sheets out in order, and neighbours get different ones.
}
# Beginnings of words. A task that has one is not turned or mirrored.
paper-directions = left, right, port, starboard, north, south, east, west, up, down, top, bottom, above, below, clockwise, anticlockwise, row, column, towards you
# Beginnings of words. On paper, a task that has one gives way to its kind's own task.
paper-screen-words = tap, press, click, button, drag, run it, run the, run again, on screen, on the screen
paper-cards = Login cards

## The rule sheet, the light game and the carpet set. A step's first line is its heading

paper-rule-sheet = Rules on one page
print-about-rule-sheet = The rules of a first game, for a child to read alone.
printed-how-to-play = How to play Galeon
paper-step-start =
    You play together. Gather coins for the ransom!
    Put the ship on an island and the pirates on their signs. Share out the roles.
    You have { $start } coins. You may buy crates at once.
paper-step-captain =
    1. The captain lays an order
    Roll { $rolled } dice. Is one a 5 or a 6? Roll it again.
    Lay the dice in a row. You need not use them all.
paper-step-helmsman =
    2. The helmsman moves the ship
    Obey the order, one die at a time.
    A turn leaves the ship on its cell.
    After an anchor the ship does not move.
    It cannot leave the chart either.
paper-step-merchant =
    3. The merchant trades
    On an island, sell first and then buy. The ship holds { $holds } crates.
    A crate costs { $cost } coin. Any other island pays { $price } coins for it.
    Is the ship at sea? { $light ->
        [1] Roll for a square of the fate table.
       *[other] Take a fate card and do what it says.
    }
paper-step-pirates =
    4. The pirates sail
    Roll a die for each pirate. It sails that many cells along its line.
    From the end it goes back to the start. If it meets the ship, it stops to fight.
    You roll one die. The pirate rolls two and adds them.
    You have more? The pirate is gone. Less? You give up all your coins.
    In a draw, nothing happens.
paper-step-end =
    Swap roles and play on
    Do you have { $ransom } coins? You win!
    No coins and no crates? You lose. Try again!
    You also lose when there are no crates left anywhere.
paper-light-game = Game with little to cut
print-about-light-game = Three pages for a crew. Only the ship and the pirates are cut out; a pencil does the rest.
printed-light-cut = Cut out the ship and the pirates. The ship's thick edge is its bow.
printed-log = The crew's sheet
printed-log-note = You need ordinary dice and a pencil. One sheet for each game.
printed-log-coins = Coins. After each change, write how many you have in the next box.
printed-log-crates = Crates. Ring one when you buy it, and cross it out when you sell it.
printed-log-fate = The fate table. Roll for a row, then for a column. Roll a 6 again.
paper-light-effects =
    Calm sea: nothing happens.
    Strong wind: unless at anchor, the ship moves one cell ahead. On an island now? You may only sell.
    Ring a skill. The captain's or the helmsman's: one more die for an order. The merchant's: a coin more for a crate. The crew's: two dice in a fight.
    Ring an extra course, at most { $extras } at a time. That island pays a coin more for a crate.
    Is the square ringed already? Nothing happens.
paper-carpet = Carpet set
print-about-carpet = A4 dice, letters and numbers for a chart on the floor, reefs, a flag and three posters.
printed-carpet-steps =
    Mark a chart on the floor with masking tape, say 5 cells by 4. A child must be able to turn round on a cell: 50 cm a side will do.
    Pages 2–5 are the dice. Print “ahead” six times, each turn three times, and the anchor once.
    Cut pages 6–8 into quarters. Lay the letters above the columns, and the numbers to the left of the rows.
    Cut pages 9–11 in half. Tape down the flag, the island, the reefs and the lifebuoys, so that nobody slips on them.
    The child who is the ship holds page 12 flat in front of them: its pointed end is the bow.
    Pages 13–15 are posters. Hang them where they can be seen from the carpet.
printed-poster-dice = What the dice say
printed-poster-meanings =
    Turn to your left. Stay on your cell.
    Take one step the way you are facing.
    Turn to your right. Stay on your cell.
    Stop. The order ends here.
printed-poster-sides = Left or right?
printed-poster-sides-note =
    Face the way the bow points.
    Your left hand is the ship's left.
    Your right hand is the ship's right.
paper-carpet-captain =
    Captain
    Lays the dice in an order, from left to right.
paper-carpet-helmsman =
    Helmsman
    Is the ship. Does only what the die says.
paper-carpet-parrot =
    Delta the parrot
    Reads the dice one by one. Calls “stop!” at a mistake.

## Large sheets, for classes I to III

paper-example-reach = Sail to the flag. The pale ship shows where you started.
paper-example-predict = Where will this order take the ship? The pale ship is the start.
paper-example-colour = Two pictures are two steps ahead.
paper-example-load = You have 2. How many after this order?
paper-example-steer = Move the ship as the order says.
paper-example-roll = Lay the order so that you reach the flag.
paper-example-mend = Mend the order and write it out again.
paper-example-penalty = Which die is the mistake?
paper-example-repeat = Sail to the flag. Use a repeat.
paper-example-reckon = You have 2. Reach the flag with 6.
paper-example-toll = You have 6. Reach the flag with 2 left.
paper-example-share = Share 4 coconuts equally. Each anchor at a jetty leaves one.
paper-example-trade = Trade so that you have 4 coins.
printed-example = Example
printed-arrows-too = Write an order in numbers or in arrows. The last boxes may stay empty.
printed-to-lay = To lay:
printed-colour-cell = Colour the cell where the ship ends.
printed-or-arrows = or like this
printed-grades =
    easier
    usual
    harder
printed-colour = After each task, colour its stars. At the end, colour the picture.
printed-cut-ship = Cut out a ship and move it over the charts. Its pointed end is the bow. The other ship is a spare.
printed-copy-large = Copy at 100%. Put the first of these pages on a sheet of its own: children cut a ship out of it.
printed-one-for-each = Copy this page for each child
error-paper-too-large = This chart does not fit a page with cells of { $size } mm. Print it on an ordinary sheet.

## What a command does, at the head of a worksheet

paper-command-ahead = `{ $name }(3)` – three cells ahead
paper-command-left = `{ $name }()` – turn left
paper-command-right = `{ $name }()` – turn right
paper-command-anchor = `{ $name }()` – drop anchor
paper-command-order = `{ $name }(2)`, `{ $name }("3 2")` – obey the dice: 1 left, 2 ahead, 3 right, 4 anchor
paper-command-sail-to = `{ $name }("C4")` – sail to the neighbouring cell C4
paper-command-clear-ahead = `{ $name }()` – is the cell ahead free?
paper-command-clear-left = `{ $name }()` – is the cell to the left free?
paper-command-clear-right = `{ $name }()` – is the cell to the right free?
paper-command-at-goal = `{ $name }()` – is the ship at the goal?
paper-command-on-island = `{ $name }()` – is the ship on an island?
paper-command-here = `{ $name }()` – the ship's cell
paper-command-goal = `{ $name }()` – the flag's cell
paper-command-buy = `{ $name }(2)` – buy two crates
paper-command-sell = `{ $name }()` – sell the goods from other islands
paper-command-coins = `{ $name }()` – how many coins are aboard
paper-command-roll = `{ $name }()` – a roll of one die, 1 to 4
paper-command-neighbours = `{ $name }("C4")` – a list of the free cells next to C4
paper-command-column = `{ $name }("C4")` – the column's number, here 3
paper-command-row = `{ $name }("C4")` – the row's number, here 4
paper-command-mark = `{ $name }("C4", 1)` – write 1 on cell C4
paper-command-bar-chart = `{ $name }({"{"}"A": 3, "B": 5{"}"})` – bars A and B, 3 and 5 high

## The printed board game

paper-game = Board game
# The title of the guide's page with the rules.
paper-rules = The rules of the game
paper-chart-square = Chart of squares
paper-chart-hex = Chart of hexagons
paper-duty-captain = Roll { dice } and lay an order in the slots. You need not use every die.
paper-duty-helmsman = Move the ship as the order says, one die at a time. A turn leaves the ship on its cell.
paper-duty-merchant = On an island, sell for { $price } and buy for { $cost }. At sea, draw a fate card.
paper-card-calm = Nothing happens. Discard this card.
paper-card-wind = The ship moves one cell ahead, unless it is at anchor.
paper-card-skill-captain = Keep it. Roll one more die for an order.
paper-card-skill-helmsman = { paper-card-skill-captain }
paper-card-skill-merchant = Keep it. Every crate sells for a coin more.
paper-card-skill-crew = Keep it. Roll two dice in a duel.
paper-card-extra = This island pays a coin more for every crate.

## Printed labels. They take no arguments: `printed-NAME` is `words.NAME` in every template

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
printed-aboard = { editor-aboard }
printed-cell = Cell:
printed-bow = Bow:
printed-answer = Answer:
printed-write-dice = Your order, in numbers. The last boxes may stay empty.
printed-write-arrows = Your order (numbers or arrows):
printed-working = Working:
printed-result = Result:
printed-your-order = Your order:
printed-loops-too = Write a loop like this: 5×(2 3). It means: do the dice in the brackets 5 times.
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
printed-coins = { match-column-coins }
printed-can = What I can do
printed-next-step = My next step
printed-chart-note = A crew plays on one chart. Print at actual size (100%).
printed-pirates-note = A pirate starts on its own sign and follows its line to the arrow. They move in this order:
printed-stock-note = Each island's goods lie here
printed-mat = The ship's mat
printed-mat-note = Lay it beside the chart.
printed-slots = The captain's order: from left to right
printed-hold = { cargo-good }
printed-third-hold = only in First game and School rules
printed-ransom = Coins for the ransom
printed-fate-places = Places for cards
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
printed-cut-note = Print on one side of stiff paper. Cut along the dashed lines.
printed-tokens = Roles and tokens
printed-roles = Roles
printed-goods = Goods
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
printed-crew = { table-page-crew }
printed-match-code = { table-choose-match }
printed-preset = { table-choose-preset }
printed-turn-number = { logbook-turn }
printed-results = All the crews
printed-won = Won?
printed-turns = { match-column-turns }
printed-mistakes = Mistakes
printed-lesson-learnt = What helped most?
printed-tap-it = Tap your picture.

## Built lessons: the Python names that they call, and the words that the builder adds

lab-door-module = galeon_edu
lab-door-lesson = lesson
lab-door-mission = mission
lab-door-check = check
lab-door-voyage-map = voyage_map
lab-door-game = game
lab-door-editor = editor
lab-door-practice = practice
lab-door-class-view = class_view
lab-door-printables = printables
lab-door-match-results = match_results
build-notebook = pupil's notebook
build-solved = solved notebook
build-solved-suffix = solved
build-table-head = Lesson plan | Ages | What happens | Notebooks
build-ages = Ages { $ages }.
build-level = { $level ->
    [easier] An easier way in
    [harder] A harder way on
   *[core] For everyone
}

## start.py, which reads these without Fluent: one line each, and no selectors

start-installing = Setting Galeon up. This needs the internet and can take a few minutes. Next time it starts at once.
start-old-python = Galeon needs Python { $needed } or later, and this is Python { $found }. Install a newer one from python.org and start again.
start-no-venv = Python could not make an environment for Galeon. On Debian or Ubuntu, install the package python3-venv and start again.
start-install-failed = The set-up did not finish. The lines above say why. Start again, and if it fails again, show them to whoever looks after this computer.
start-network = The set-up could not download what Galeon needs. Check the internet connection, or ask whether the school's filter blocks Python's packages, then start again.
start-disk-full = The disk is full. Galeon needs about 1 GB. Make some room and start again.
start-long-path = The path to { $folder } is too long. Move the whole folder somewhere with a short path, such as C:\Galeon, and start again.
start-compiler = One of the packages is not ready-made for this computer and this Python, and would need a compiler. Install a 64-bit Python 3.13 from python.org, delete the folder .start and start again.
start-no-package = One of the packages has no version for this computer and this Python. Install a 64-bit Python 3.13 from python.org, delete the folder .start and start again.
start-unwritable = Galeon cannot write in { $folder }. Move the whole folder somewhere of your own, such as Documents, and start again.
start-press-enter = Press Enter to close this window.

## The galeon command

cli-about = Galeon: algorithms and mathematics with dice and a galleon.
cli-usage = usage
cli-commands = commands
cli-arguments = arguments
cli-help = Show this help.
cli-version = Show the version.
cli-lang = The language of the messages.
cli-json = Print only JSON.
cli-missing = These are missing: { $names }.
cli-unrecognised = These were not expected: { $names }.
cli-no-value = { $name } needs more after it.
cli-bad-value = { $name } cannot be { $typed }.
cli-wrong-usage = That is not how this command is used ({ $reason }).
cli-arg-chart = The chart: square, hex, or the path of a chart file.
cli-arg-cell = Where the ship starts, like B2.
cli-arg-heading = Where its bow points: N E S W on squares, NE E SE SW W NW on hexagons.

## In a notebook. The frame around the lessons gets every `frame-` message, so those take no arguments

frame-home = Start page
frame-waiting = Hoisting the sails…
frame-too-old = This browser is too old to open Galeon's notebooks. They need Safari 16.4 or later, or an up-to-date Chrome, Edge or Firefox.
frame-asleep = The crew has fallen asleep, so the board has stopped. The answers you checked are saved.
frame-cut-off = This page has lost touch with Galeon. Keep it open.
frame-gone = Galeon does not answer. Call your teacher, who can check the network or start Galeon again.
frame-wake = Sail on
frame-who = Who is sailing?
frame-someone-else = Not me
frame-only-looking = I am only looking
frame-cell-again = Start again
frame-cell-fresh = The program is back as it began. Your stars stay.
frame-lesson-again = Start the lesson again
frame-lesson-fresh = The lesson is back as it began. Your stars stay.
frame-undo = Undo
frame-slow = A program is still running, and the missions are waiting for it. Might its loop never end?
frame-stop = Stop it
cell-slow = This cell is still running, and the missions are waiting for it. If its loop never ends, press ■ above the notebook.
cell-stopped = The program was stopped. Check whether its loop can ever end.
cell-change-above = To change the program, type in the cell above the board.
cell-not-yours = Someone else ({ $name }) left this program here, and stars are for your own. Write yours in the cell and run it.
board-asleep = This board no longer works, because Python was stopped. Checked answers are saved. Run the notebook's cells again, from the first.

## galeon lab

cli-about-lab = Open the lessons in JupyterLab.
lab-arg-dir = The folder for lessons and pupils' work.
lab-arg-port = The port to listen on.
lab-arg-no-browser = Only print the address.
lab-arg-teacher = Open the teacher's guide and notebook, from a folder of their own.
lab-ready =
    Galeon is ready. If the browser does not open, paste this address into it:
        { $address }
    Your files are in { $folder }
    Keep this window open while you work. To finish, press Ctrl+C.
lab-offer = You changed { $old }, so it stays as you left it. A newer version is beside it: { $new }
lab-new-suffix = new
lab-jupyter-locale = en
error-lab-port-busy = Port { $port } is in use or not allowed. Is Galeon already open in another window? Choose another port, or leave out --port.
error-lab-port-range = There is no port { $port }. Choose a number from 1024 to 65535.
error-lab-folder = Galeon cannot write in the folder { $folder }. Check that the disk is not full, or choose another folder with --dir.
error-lab-no-lesson = There is no lesson { $number }.

## galeon class

cli-about-class = Serve lessons to the pupils' tablets from this computer.
class-arg-dir = The class's folder.
class-arg-ip = This computer's address in the classroom's network.
class-arg-no-browser = Only print the addresses.
class-ready =
    The class is open. The pupils' address:
        { $pupils }
    Your own page, with the QR code to project (on this computer only):
        { $teacher }
    The pupils' work is in { $folder }
    Keep this window open during the lesson. To finish, press Ctrl+C.
class-other-addresses = If the tablets cannot connect, start again with --ip and another of this computer's addresses: { $addresses }
error-class-ip = “{ $typed }” is not an address of this computer. Give four numbers with dots, as the network settings show them, or leave out --ip.

## The site's own pages

shell-motto = Give the orders, and the ship will sail them.
site-guide = Teacher's guide
site-about-class = Add your pupils' work, see who needs help, and save the results as XLSX or CSV.
site-about-guide = How to begin, a plan for every lesson, and the answers.
site-about-match = One table of results from the crews' saved games.
site-backup = Save a copy
site-about-backup = One ZIP file of all the work, games and missions in this browser.
site-about-links = To send pupils straight to a lesson, copy the link from its title.
site-no-pdfs = This site has no PDFs, since the computer that built it lacks the program typst. You can print a lesson's plan from the browser.
site-about-practice = Each file has different sheets for neighbours, and their key.
site-plan = Plan
site-keeping = Where is my work?
site-keeping-here = It stays in this browser, on this device, and is sent nowhere. To carry it to another device, press “{ $download }” beside your picture.
site-offline = Galeon is saved on this device, and will open without the internet.
site-licences = Licences
site-needs-server = Galeon cannot start from a double click on this file. Put the whole folder on a web server and open it from there.
site-needs-browser = Galeon needs JavaScript and a newer browser: at least Chrome or Edge 112, Firefox 114 or Safari 16.4.

## The site's scripts. They take no arguments: `shell-NAME` is `say("NAME")` there

shell-start = Start page
shell-teacher = For the teacher
shell-class = Class view
shell-match = Match results
shell-game = The game
shell-practice = Practice
shell-editor = Make a mission
shell-loading = Loading the ship:
shell-starting = Raising the sails…
shell-not-loaded = Galeon could not load. Check the internet connection. Your saved work is safe.
shell-failed = Something went wrong in Galeon. Your saved work is safe.
shell-retry = Try again
shell-storage-refused = This browser will not keep your work. You can carry on, but save it to a file before you close this page.
shell-storage-full = There is no room left on this device, so your newest work is not being kept. Save it to a file before you close this page.
shell-save = Save to a file
shell-safari = Safari erases work after seven days without a visit. Download it after each lesson. Or add Galeon to the Home Screen (Share, then Add to Home Screen), load your file there, and always open it from that icon.
shell-understood = OK
shell-update = A new version of Galeon is ready. Your saved work will stay.
shell-update-now = Open it

## galeon site

cli-about-site = write the whole course as a website that needs no server of its own
site-arg-folder = where to write it: a new folder, an empty one, or an earlier copy of the site
site-step-runtime = Packing Python for the browser. The first time, this fetches about 10 MB.
site-step-paper = Making the guide and the PDFs.
site-written = The site is in { $folder }. Copy that folder to any web server. To see it on this computer, run this and open http://localhost:8000
    python -m http.server --bind 127.0.0.1 --directory "{ $folder }"
site-no-node = The site works. On each device its first start will be slower than if it were built on a computer with Node.js 18 or later.
site-no-typst = The site has no PDFs: they are set by the program typst, which is missing on this computer. Everything else works. To add them, run this command on a computer that has typst, or publish with GitHub Pages.
error-site-not-folder = This is a file, and the site needs a folder.
error-site-in-the-way = This folder already has a file { $path } that Galeon did not write, or that someone has changed since. Nothing was touched. Move that file away, or name a new folder.
error-site-no-package = { $package } is missing, and could not be fetched from { $address }. Connect to the internet and try again: it is fetched only once. Everything else in Galeon works without it.
error-site-wrong-hash = The file { $path } of { $package } is not the one that Galeon expects, so it was not used. The download may have been cut short, or changed by the network's filter. Try again on another network.
error-site-no-page = There is nothing at this address: { $typed }. Choose from the start page.

## galeon print

cli-about-print = Make PDFs: the board game, lesson packs and worksheets.
print-arg-what = What to print: game, light-game, rule-sheet, carpet, lesson, voyage (its papers), diploma, missions or diagnosis; if left out, the game and every lesson.
print-arg-which = Lessons (1.4) or voyages, missions' ids or files, or diagnoses; if left out, all lessons, voyages or missions of your own.
print-arg-pupils = How many pupils get a sheet of their own.
print-arg-name = A pupil's name for a sheet; may be given again.
print-arg-names = A text file with one pupil's name on each line.
print-arg-large = Large cells and type, for ages 7 to 9.
print-arg-seed = Another number gives other practice missions.
print-arg-out = The folder for the files, or one file ending in .pdf.
print-saved = Saved: { $path }

## galeon report

cli-about-report = Show who has solved what, from a folder of pupils' files.
cli-arg-handed-in = A folder or a zip of progress files; subfolders and other files do no harm.
cli-arg-csv = Also write a CSV file, for Excel in the chosen language.
cli-arg-xlsx = Also write an Excel workbook, with every answer.
report-line = { $name }: missions solved: { $solved }, stars: { $stars }
report-nobody = No pupil's work was found there.

## galeon match

cli-about-match = Make one table of results from the crews' saved games.
match-arg-folder = A folder of game records; the folders inside it are read too.
match-arg-turns = Take every game as it stood after this turn. Otherwise crews still at sea are compared after the last turn that all of them finished.

## galeon missions and galeon check

cli-about-missions = List the missions of the course.
cli-about-check = Check an answer to a mission.
cli-arg-solutions = Show a solution of each.
cli-arg-mission-lesson = Only this lesson, such as 1.4.
cli-arg-mission = A mission's id, or the path of its file.
cli-arg-answer = The answer, like "2 2 3".
long-work = Working: { $done } of { $total }…
cli-check-solved = Solved. Stars: { $stars } of 3.
cli-check-unsolved = Not solved.
cli-check-diagnoses = Possible causes: { $names }.

## galeon sail

cli-about-sail = Sail one order and tell what happened.
cli-arg-code = The dice, like "2 2 3": 1 left, 2 ahead, 3 right, 4 anchor.
cli-arg-hold = A crate aboard, named by its island; may be given again.
cli-arg-skill = A skill card that the crew holds; may be given again.

## galeon solve

cli-about-solve = Find a shortest code to a cell or an island.
solve-arg-goal = A cell or an island's name.
solve-arg-expected = Also give the mean number of turns, rolling three dice.
solve-code = A shortest code to { $goal }: { $code } ({ dice })
solve-there = The ship is on { $goal } already, so it needs no dice.
solve-no-route = There is no route from { $start } to { $goal }.
solve-expected = Mean number of turns, rolling three dice and playing best: { $turns }

## galeon replay

cli-about-replay = Replay saved games and say how each stands.
replay-arg-files = Game records (JSON).
replay-line = { $file }: { $outcome ->
    [won] won on turn { $turn }
    [lost] lost on turn { $turn }
   *[open] unfinished, at turn { $turn }
}. Coins: { $coins } of { $ransom }. Goods aboard: { $goods }. Ship: { $cell }, { $heading }.

## galeon simulate

cli-about-simulate = Let a bot play many games.
simulate-arg-bot = Who plays: { $choices } (greedy if left out).
simulate-arg-games = How many games (100 if left out).
simulate-arg-seed = Any number or word; the same one gives the same dice and cards.
simulate-arg-start = Where the ship starts (the chart's first island, heading east, if left out).
simulate-arg-preset = The rules: { $choices } (rulebook if left out).
simulate-arg-save = Write each game's record into this folder.
simulate-playing = Playing
simulate-tally =
    Games played by { $bot }: { $games }
    Won: { $won }
    Lost: { $lost }
    Unfinished after { $most } turns: { $unfinished }
simulate-mean = Mean number of turns to win: { $turns }
simulate-saved = The records are in { $folder }

## Where an error is

place-file = file { $name }
place-line = line { $name }
place-key = key “{ $name }”
place-item = item { $name }
place-mission = mission { $name }
place-move = move { $name }
place-attempt = attempt { $name }

## Errors in codes, names and charts

error-code-character = “{ $typed }” at place { $place } is not a die. Dice are 1 (left), 2 (ahead), 3 (right) and 4 (anchor).
error-code-negative = Python worked this code out as a subtraction and got { $typed }. Put the code in quotes, like "2-2-3".
error-code-too-long = This code is too long: the limit is { $most } dice.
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
error-buy-too-many = You cannot buy { $count }. The purse holds { $coins }, the ship has room for { $free } and the island has { $stock } left.
error-card-not-in-pile = The card “{ $card }” is not in the pile.
error-card-not-held = The card “{ $card }” is not one of the crew's three extra courses.
error-other-pawn = It is the { $colour } pirate's move.

## Errors in files

error-file-missing = There is no such file or folder.
error-file-is-folder = This is a folder, not a file.
error-file-forbidden = The computer does not allow this: the file or its folder is read-only, locked, or someone else's.
error-file-in-use = This file is open in another program, or is read-only. Close it there and try again.
error-disk-full = The disk is full. What was saved before is safe; make some room and try again.
error-file-system = The computer refused: { $reason }.
error-file-too-big = The file is too big: the limit is { $megabytes } MB.
error-file-too-deep = The file has too many brackets inside brackets: the limit is { $most }.
error-file-not-text = This is not a text file. Save it as plain text, in UTF-8.
error-file-empty = The file is empty.
error-file-cut-off = The file is cut off before its end. Copy or download it again.
error-file-not-toml = This cannot be read as TOML: “{ $typed }”. Look for a missing quote, bracket or equals sign.
error-file-not-json = This cannot be read as JSON: “{ $typed }”. Look for a missing or extra quote, bracket or comma.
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

## Errors in game records

error-table-players = A game takes from 1 to { $most } players: give their number or their nicknames.
error-table-turns = “{ $typed }” is not a number of turns. Give a whole number from 1 to { $most }, or 0 for no limit.
error-table-not-a-game = This is not a game record.
error-unknown-player-picture = “{ $typed }” is not a player's picture. Choose from: { $choices }.
error-unknown-role = “{ $typed }” is not a role. Choose from: { $choices }.

## Errors in progress files

error-progress-busy = Another window is saving. Try again in a moment.
error-progress-time = “{ $typed }” is not a date and time like 2026-03-02T09:15:00Z.
error-progress-wrong-file = “{ $name }” is not your saved work. Choose the file with your nickname in its name, or ask your teacher.
error-mission-wrong-file = This is not a mission. Choose a file that was downloaded from the mission editor.
error-progress-namesakes = More than one person has this nickname. Tap your picture.
error-progress-blank = This cannot be empty.
error-progress-unknown-mission = This Galeon has no mission “{ $typed }”, and the file does not carry it.
error-progress-mission-changed = The mission “{ $typed }” has been changed since it was answered.
error-progress-other-pupil = This file now holds another pupil's work, so it has not been changed.
error-progress-unknown-pupil = There is no saved work with the id “{ $typed }”.
error-report-stray = This is not a pupil's progress file.
error-report-bad-zip = This zip is damaged, locked with a password, or packed in an unusual way. Unpack it by hand.
error-report-zips-deep = This zip lies inside { $most } others. Unpack it by hand.
error-progress-set-aside = This file was cut off or empty, so it was set aside. Its whole answers are back under the pupil's name. Emptying the bin deletes it.
error-report-zip-full = The work in this zip is over { $megabytes } MB in all, so this file was not read. Unpack the zip by hand.

## Errors in missions and answers

error-unknown-mission = There is no mission “{ $typed }”. Give an id from “galeon missions”, or the path of a mission's file.
error-mission-misspelt = There is no mission “{ $typed }”. Did you mean “{ $near }”?
error-unknown-kind = “{ $typed }” is not a kind of mission. Choose from: { $choices }.
error-unknown-value = “{ $typed }” does not belong here. Choose from: { $choices }.
error-mission-id = The id “{ $typed }” will not do. It must be new, in small letters, and look like l{ $lesson }-harbour.
error-mission-too-many = There are too many of these: the limit is { $most }.
error-mission-too-few = There are too few of these: there must be at least { $fewest }.
error-mission-chart-apart = The chart “{ $typed }” is not inside this mission. Write square, hex, or the chart's own table.
error-mission-two-pictures = A mission shows a chart or bars, not both.
error-mission-choices = The right answer must be among the choices, and no two may be the same.
error-mission-one-right = There must be at least two options, and exactly one of them right.
error-paper-too-much = There are too many big charts for one printout. Print this mission by itself.
error-mission-too-hard = This mission has too many routes to find the best one. Use a smaller chart, or fewer lifebuoys or ports.
error-mission-unsolvable = The mission “{ $name }” cannot be solved.
error-mission-solution-poor = The solution of the mission “{ $name }” does not earn three stars.
error-mission-solved-already = The mission “{ $name }” is solved before the pupil does anything.
error-mission-wrong-is-right = This answer is listed as wrong, but it solves the mission “{ $name }”.
error-figure-bad = “{ $typed }” cannot be worked out.
error-figure-unknown = There is no figure called “{ $typed }”. Choose from: { $choices }.
error-answer-too-long = This answer is too long: the limit is { $most } characters.
error-answer-needs-heading = Give the cell and where the bow points, like “D3 south”.
error-answer-not-number = “{ $typed }” is not a number. Write it like 12, 0.5, 1/2 or 50%.
error-answer-not-tiles = “{ $typed }” is not a row of tiles. Write a repeat like 3x(2 2 3), with no repeat inside it.
error-answer-repeat = A repeat tile runs from 2 to { $times } times and holds from 1 to { $dice } dice.
error-answer-not-trade = “{ $typed }” is not a merchant's move. Write buy, sell or next.
error-trade-route-ended = This is the last island of the route.
error-trade-nothing-to-sell = There is nothing aboard that this island buys.

## Errors of bots

error-unknown-bot = “{ $typed }” is not a bot. Choose from: { $choices }.
error-bot-no-order = The bot gave no order. End its function with “return” and a list of dice; “return []” lays none.
error-bot-no-choice = There is nothing for a bot to choose: “{ $awaits }” is up to the dice or the cards.
error-bot-no-islands = This chart has no islands, so there is nowhere to start a game.

## Errors in printing

error-paper-no-typst = This computer cannot make PDFs: they are set by the program typst, which is missing here and has no version for 32-bit Windows or Windows on ARM. Make them on another computer. Everything else works.
error-paper-pupils = One printout is for 1 to { $most } pupils.
error-paper-missions = Choose from 1 to { $most } missions for a sheet.
error-paper-no-slips = There are no pupils to print slips for yet.
error-paper-no-own = You have no missions of your own yet. Save one in the editor, or give a mission's id or file.
error-paper-which-diagnosis = Name a diagnosis. Choose from: { $choices }.
error-paper-one-file = This makes several files, so --out must name a folder.
error-paper-only-sheets = Pupils and their names go with “missions”, “diagnosis” and “diploma” only.
error-paper-set-alone = Nothing comes after “{ $name }”.
error-paper-large-only-sheets = --large goes with “missions” and “diagnosis” only. Lessons for ages 7 to 9 always have large sheets.
