## A picture in words

scene-square = A chart of squares, from A1 to { $last }.
scene-hex = A chart of hexagons, from A1 to { $last }.
scene-ship = The ship is on { $cell }, heading { $heading }.
scene-goal = The flag is on { $cell }.
scene-stops = Sail through: { $cells }.
scene-reefs = Reefs: { $cells }.
scene-fog = Fog hides the rest.
scene-island = Island of { $island }: { $cell }.
scene-pawn = The { $colour } pirate: { $cell }.
scene-label = { $cell } is marked { $label }.

## A voyage

story-start = The ship starts on { $cell }, heading { $heading }.
story-ahead = Die { $slot }: ahead to { $cell }.
story-turn-1 = Die { $slot }: turn left. The bow points { $heading }.
story-turn-3 = Die { $slot }: turn right. The bow points { $heading }.
story-anchor = Die { $slot }: the anchor drops on { $cell }.
story-after-anchor = Die { $slot } is a mistake: the anchor is down, so the ship cannot move.
story-second-anchor = Die { $slot } is a mistake: the anchor is already down.
story-off-chart = Die { $slot } is a mistake: the ship would sail off the chart.
story-reef = Die { $slot } is a mistake: the ship would hit a reef.
story-lost-good = A crate of { $good } goes overboard!
story-lost-skill = The { $skill } card is lost!
story-lost-nothing = There is nothing to lose this time.
story-no-penalties = In this game a mistake costs nothing.
story-end = The ship ends on { $cell }, heading { $heading }.
