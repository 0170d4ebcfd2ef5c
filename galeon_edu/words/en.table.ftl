## Setting the game table

table-bot = Bot
table-page-crew = Crew
table-page-voyage = Voyage
table-page-way = How to play
table-next = Next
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
table-nobody = The ship needs a crew. Tap at least one picture.
table-chart-square = Squares
table-chart-hex = Hexagons
table-chart-own = Our own chart
table-preset-first = First game
table-preset-school = School
table-preset-rulebook = Rulebook
table-preset-own = House rules
table-preset-about = { $coins }, { $holds } holds, { $penalties ->
    [0] no penalties
   *[other] penalties
}
table-way-screen = On the screen
table-way-screen-about = The computer rolls and draws.
table-way-real = On a real table
table-way-real-about = You roll, then tap in what fell.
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
table-back = Back
error-table-players = A game takes from 1 to { $most } players: give their number or their nicknames.
error-table-not-a-game = This is not a game record.
error-unknown-player-picture = “{ $typed }” is not a player's picture. Choose from: { $choices }.
error-unknown-role = “{ $typed }” is not a role. Choose from: { $choices }.

## The game table

table-crew = The crew and their roles
table-turn = Turn { $turn }
table-in-port = In port
table-purse = Ransom: { $coins } of { $ransom }
table-shelf-hold = Holds
table-shelf-skills = Skills
table-shelf-extras = Extra courses
table-aboard = { $count ->
    [0] The holds are empty.
   *[other] Aboard: { $goods }.
}
table-stock = Island of { $island }: { $cell }, goods: { $count }.
table-pirates = Pirates
table-news = What has happened this turn
table-skip = Skip
table-undo = Undo
table-leave = Leave the table
table-rules = The rules
table-download = Download this game
table-unsaved = The last move is not saved. { $why } You can play on, and download the game with the arrow button.
table-goal = Pirates want a ransom of { $ransom } coins! Buy goods, sail to another island and sell them for more.
table-lot = The lot is drawn. Captain: { $captain }. Helmsman: { $helmsman }. Merchant: { $merchant }. The roles pass on every turn.
table-won = You win!
table-lost = The pirates win this time
table-end-ransom = The ransom is paid on turn { $turn }, and the prisoners are free.
table-end-broke = There are no coins and no goods aboard, so there is nothing to trade with.
table-end-sold-out = No goods are left on any island, and the coins are not enough for the ransom.

## What the table asks

table-asks = { $name } ({ $role }): { $question }
table-ask-roll = roll the dice.
table-ask-order = tap dice to lay an order. You need not use them all.
table-ask-steer = where does this order take the ship?
table-ask-sell = what will you sell? Tap a crate to keep it.
table-ask-buy = how many crates of { $good } will you buy? Each costs { $price } coin.
table-ask-sum = how many coins will the crew have? Work out { $sum }.
table-ask-discard = there is room for three extra courses. Which one goes?
table-tip-sell = End an order on one of these islands to sell. This is what a crate fetches:
table-tip-buy = The holds are empty. End an order on an island that has goods to buy:
table-tip-steer = Follow the dice one by one, as if you stood on the deck. A turn does not move the ship to another cell.
table-roll = Roll { $count } dice
table-give = Give the order
table-stay = Stay here
table-check = Check
table-extra = Island of { $island }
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
table-tell-strayed = The helmsman chose { $cell }, { $heading }.
table-tell-due = But the order leads to { $cell }, { $heading }.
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
table-card-extra = Every crate sold there brings 1 coin more.
table-card-skill-captain = The captain now rolls one more die.
table-card-skill-helmsman = The captain now rolls one more die.
table-card-skill-merchant = Every crate now sells for 1 coin more.
table-card-skill-crew = The crew now rolls two dice in a duel.
table-wind-ahead = A strong wind blows the ship one cell ahead, to { $cell }.
table-wind-island = That is the Island of { $island }! You may sell, but not buy.
table-wind-anchor = The anchor holds, so the strong wind cannot move the ship.
table-wind-off-chart = The chart ends ahead, so the strong wind cannot move the ship.
table-wind-reef = There is a reef ahead, so the strong wind cannot move the ship.
table-pawn-walks = The { $colour } pirate rolls { $die } and sails to { $cell }.
table-pawn-wraps = The { $colour } pirate rolls { $die } and goes back to the start, { $cell }.
table-pawn-meets = The { $colour } pirate rolls { $die } and meets the ship on { $cell }!
table-duel = A duel with the { $colour } pirate! Crew: { $crew }. Pirates: { $pirates }.
table-duel-crew = The crew wins, and this pirate is gone for good!
table-duel-tie = A tie, so nothing changes.
table-duel-pirates = { $count ->
    [0] The pirates win, but find no coins to take.
   *[other] The pirates win and take every coin ({ $count }). The goods stay.
}

## The rules on one card

table-rule-goal = You play together. Collect { $ransom } coins to pay the ransom and win.
table-rule-trade = End an order on an island to trade. A crate costs { $cost } coin and sells for { $price } on any other island. The small number by an island is the crates it has left.
table-rule-order = The captain lays dice: 1 turns the ship left on the spot, 2 sails one cell ahead, 3 turns it right. The helmsman moves the ship.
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
logbook-no-better = The bot found no order much better than yours. Fine sailing!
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

cli-about-match = make one table of results from the crews' saved games
match-arg-folder = a folder of game records; the folders inside it are read too
match-results = Match results
match-title = Match “{ $code }”
match-no-code = No match code
match-start = Island of { $island }, { $heading }
match-column-place = Place
match-column-crew = Crew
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
match-note-luck = not this code's dice
match-note-bot = with a bot
match-note-preview = route shown
match-note-undos = moves undone: { $count }
match-upload = Add records
match-reread = Read again
match-empty = There are no game records here yet.
match-skipped = Files left out: { $count }
match-talk = With one code, every crew gets the same dice. So why do the voyages differ? Tap a crew to open its logbook.
