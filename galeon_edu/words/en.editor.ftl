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
editor-how = Choose a thing, then tap a cell. Tap it again to take it away.
editor-how-ship = Tap a cell to put the ship there. Tap the ship to turn it.
editor-grid-square = Squares
editor-grid-hex = Hexagons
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
editor-share = Share
editor-where = It is in “Our missions”. The teacher can also open it for the class, or print it.
editor-solve = Solve these missions
editor-upload = Add a shared mission
editor-edit = Change
editor-remove = Take off the list
error-editor-no-goal = Put a flag or a lifebuoy on the chart.
error-editor-no-dice = Lay the dice for this task, under “2. Task”.
