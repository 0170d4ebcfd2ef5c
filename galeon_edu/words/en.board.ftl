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

## The board and the tray

screen-large = Large text
screen-calm = No motion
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
order-slot = Die { $slot }: { $face }
order-faulty = Die { $slot }: { $face }, a mistake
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
board-sail = Sail!
cli-about-sail = Sail one order and tell what happened.
cli-arg-code = the dice, like "2 2 3": 1 left, 2 ahead, 3 right, 4 anchor
cli-arg-hold = a good aboard, by its island; may be given again
cli-arg-skill = a skill card that the crew holds; may be given again

## The helm

helm-how = Tap a cell to put the ship there. Then choose where its bow points.
helm-how-cell = Tap a cell to put the ship there.
helm-bow = Bow { $heading }
helm-undo = Take that back
