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
panel-repeat = repeat
panel-repeat-end = done
panel-repeat-label = Repeat { $times } times
panel-repeat-plus = Repeat once more (now { $times })
panel-repeat-minus = Repeat once less (now { $times })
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

## Who is working

pupil-who = Who is sailing? Tap your picture.
pupil-new = New here? Choose a picture.
pupil-first = Choose your picture, and remember it.
pupil-nickname = Nickname (if you like):
pupil-menu = Not { $name }? Change the pupil, or upload work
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

## Cell magics

magic-mission = mission
magic-voyage = voyage
program-silent = The program ran to its end. It moved no ship and printed nothing.
error-magic-no-mission = Write the mission's id after %%mission, on the first line of the cell.
error-magic-setting = “{ $typed }” is not a place to start. After %%voyage write a chart, a cell, a heading and a goal, or only the first of them: hex C4 E.
