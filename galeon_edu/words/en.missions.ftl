## Kinds of mission: a name, a task and a first hint

mission-reach-name = Reach the flag
mission-reach-task = { $aim }.
mission-reach-hint = Look where the red bow points. Sail the route with your finger first.
mission-visit-name = Visit them all
mission-visit-task = { $aim }.
mission-visit-hint = Choose which buoy to visit first. Sailing through is enough.
mission-mend-name = Mend the order
mission-mend-task = Mend this order. { $aim }.
mission-mend-hint = Run the order and watch. At which die does the ship go wrong?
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
mission-penalty-rule = Whoever errs loses their own skill card. With no such card, the crate loaded last goes overboard.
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
mission-aim-stops = Sail through every buoy
mission-aim-both = Sail through every buoy to the flag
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
mission-look-at-die = Look closely at die { $slot }.
mission-add-at-end = The dice are right so far. Something is missing at the end.
mission-after-die = After die { $slot } the ship is on { $cell }, heading { $heading }.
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

## Things to tap

mission-option-skill = A skill card
mission-option-good = A crate
mission-option-crate = The crate of { $good }
mission-option-nothing = Nothing
mission-option-none = No mistake
mission-option-die = Die { $slot }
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

## What happened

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
mission-die-refused = There is no “{ $die }” die to spare for this order.
mission-stop-missed = The ship has missed the buoy on { $cell }.
mission-ends-elsewhere = The ship ends on { $cell }, but the flag is on { $goal }.
mission-other-heading = Nearly! The bow must point { $heading }.
mission-no-anchor = Nearly! Now drop the anchor.
mission-traced = Yes! That is just where the ship ends.
mission-traced-cell-only = The cell is right. Now check where the bow points.
mission-traced-elsewhere = The ship ends somewhere else. Watch it one die at a time.
mission-strayed = The helmsman put the ship on { $cell }, heading { $heading }. That is not what the order says.
mission-add-percent = Nearly! Add the % sign.
mission-be-exact = Very close! Now give the exact answer, as a fraction.
mission-trade-start = The ship is at the Island of { $island } with { coins }.
mission-trade-did-buy = A crate of { $good } comes aboard. You have { coins }.
mission-trade-did-sell = A crate of { $good } sells for { $price }. You have { coins }.
mission-trade-did-next = The ship sails to the Island of { $island }.
mission-trade-end = You have { coins }.
mission-trade-done = You have { coins }. A fine bargain!
mission-trade-short = You have { coins }, and the aim is { $target }.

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

## Errors in missions and answers

error-unknown-mission = There is no mission “{ $typed }”. Give an id from “galeon missions”, or the path of a mission's file.
error-mission-misspelt = There is no mission “{ $typed }”. Did you mean “{ $near }”?
error-unknown-kind = “{ $typed }” is not a kind of mission. Choose from: { $choices }.
error-unknown-value = “{ $typed }” does not belong here. Choose from: { $choices }.
error-mission-id = The id “{ $typed }” will not do. It must be new, in small letters, and look like l{ $lesson }-harbour.
error-mission-too-many = There are too many of these: the most is { $most }.
error-mission-too-few = There are too few of these: the fewest is { $fewest }.
error-mission-chart-apart = The chart “{ $typed }” is not inside this mission. Write square, hex, or the chart's own table.
error-mission-two-pictures = A mission shows a chart or bars, not both.
error-mission-choices = The right answer must be among the choices, and no two may be the same.
error-mission-one-right = There must be at least two options, and exactly one of them right.
error-mission-too-hard = This mission has too many routes to find the best one. Use a smaller chart or fewer buoys.
error-mission-unsolvable = The mission “{ $name }” cannot be solved.
error-mission-solution-poor = The solution of the mission “{ $name }” does not earn three stars.
error-mission-solved-already = The mission “{ $name }” is solved before the pupil does anything.
error-mission-wrong-is-right = This answer is listed as wrong, but it solves the mission “{ $name }”.
error-figure-bad = “{ $typed }” cannot be worked out.
error-figure-unknown = There is no figure called “{ $typed }”. Choose from: { $choices }.
error-answer-too-long = This answer is too long: the most is { $most } characters.
error-answer-needs-heading = Give the cell and where the bow points, like “D3 south”.
error-answer-not-number = “{ $typed }” is not a number. Write it like 12, 0.5, 1/2 or 50%.
error-answer-not-tiles = “{ $typed }” is not a row of tiles. Write a repeat like 3x(2 2 3), with no repeat inside it.
error-answer-repeat = A repeat tile runs from 2 to { $times } times and holds from 1 to { $dice } dice.
error-answer-not-trade = “{ $typed }” is not a step of trade. Write buy, sell or next.
error-trade-route-ended = This is the last island of the route.
error-trade-nothing-to-sell = There is nothing aboard that this island buys.

## Progress files

error-progress-busy = Another window is saving. Try again in a moment.
error-progress-time = “{ $typed }” is not a date and time like 2026-03-02T09:15:00Z.
error-progress-blank = This cannot be empty.
error-progress-unknown-mission = This Galeon has no mission “{ $typed }”, and the file does not carry it.
error-progress-mission-changed = The mission “{ $typed }” has been changed since it was answered.
error-progress-other-pupil = This file now holds another pupil's work, so it has not been changed.
error-progress-unknown-pupil = There is no saved work with the id “{ $typed }”.
place-attempt = attempt { $name }

## The commands for missions

cli-about-missions = List the missions of the course.
cli-about-check = Check an answer to a mission.
cli-arg-solutions = show a solution of each
cli-arg-mission-lesson = only this lesson
cli-arg-mission = a mission's id, or the path of its file
cli-arg-answer = the answer, like "2 2 3"
cli-missions-lesson = Lesson { $lesson }
cli-check-solved = Solved. Stars: { $stars } of 3.
cli-check-unsolved = Not solved.
cli-check-diagnoses = Possible causes: { $names }.
