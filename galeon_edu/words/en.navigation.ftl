## Bots

error-unknown-bot = “{ $typed }” is not a bot. Choose from: { $choices }.
error-bot-no-order = The bot gave no order. End its function with “return” and a list of dice; “return []” lays none.
error-bot-no-choice = There is nothing for a bot to choose: “{ $awaits }” is up to the dice or the cards.
error-bot-no-islands = This chart has no islands, so there is nowhere to start a game.

## galeon solve

cli-about-solve = find a shortest code to a cell or an island
solve-arg-goal = a cell or an island's name
solve-arg-expected = also give the mean number of turns, rolling three dice
solve-code = A shortest code to { $goal }: { $code } ({ dice })
solve-there = The ship is on { $goal } already, so it needs no dice.
solve-no-route = There is no route from { $start } to { $goal }.
solve-expected = Mean number of turns, rolling three dice and playing best: { $turns }

## galeon replay

cli-about-replay = play saved games again and say how they stand
replay-arg-files = game records (JSON)
replay-line = { $file }: { $outcome ->
    [won] won on turn { $turn }
    [lost] lost on turn { $turn }
   *[open] unfinished, at turn { $turn }
}. Coins: { $coins } of { $ransom }. Goods aboard: { $goods }. Ship: { $cell }, { $heading }.

## galeon simulate

cli-about-simulate = let a bot play many games
simulate-arg-bot = who plays: { $choices } (greedy if left out)
simulate-arg-games = how many games (100 if left out)
simulate-arg-seed = any number or word; the same one gives the same dice and cards
simulate-arg-start = where the ship starts (the chart's first island, heading east, if left out)
simulate-arg-preset = the rules: { $choices } (rulebook if left out)
simulate-arg-save = write each game's record into this folder
simulate-playing = Playing
simulate-tally =
    Games played by { $bot }: { $games }
    Won: { $won }
    Lost: { $lost }
    Unfinished after { $most } turns: { $unfinished }
simulate-mean = Mean number of turns to win: { $turns }
simulate-saved = The records are in { $folder }
