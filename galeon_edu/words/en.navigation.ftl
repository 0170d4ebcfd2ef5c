## Bots

error-unknown-bot = “{ $typed }” is not a bot. Choose from: { $choices }.
error-bot-no-order = The bot gave no order. End its function with “return” and a list of dice; “return []” lays none.
error-bot-no-choice = There is nothing for a bot to choose: “{ $awaits }” is up to the dice or the cards.
error-bot-no-islands = This chart has no islands, so there is nowhere to start a game.
