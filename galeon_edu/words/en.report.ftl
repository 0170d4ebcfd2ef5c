## The report and the class view

cli-about-report = Tell who has solved what, from a folder of pupils' files.
cli-arg-handed-in = a folder or a zip of progress files; subfolders and other files do no harm
cli-arg-csv = also write a CSV file, for Excel in the chosen language
cli-arg-xlsx = also write an Excel workbook, with every answer
report-separator = ,
report-file = galeon-report
report-line = { $name }: missions solved: { $solved }, stars: { $stars }
report-nobody = No pupil's work was found there.
report-empty = No work yet. It appears here as pupils answer, or when you add the files that they hand in.
report-pupils = Pupils: { $count }
report-skipped = Could not be used: { $count }
report-sheet-marks = Stars
report-sheet-answers = Answers
report-head-pupil = Pupil
report-head-id = Pupil's code
report-head-solved = Missions solved
report-head-stars = Stars
report-head-idea = Recurring mistake
report-head-mission = Mission
report-head-time = Time (UTC)
report-head-answer = Answer
report-hide = Hide names
report-anonymous = Pupil { $number }
report-slips = Slips for pupils
report-add = Add pupils' files
report-stuck = Stuck now ({ $count })
report-practice = Print practice for this group
report-all-well = No one is stuck, and no mistake keeps coming back.
report-lesson = { $number ->
    [0] Other missions
   *[other] Lesson { $number }
}
report-legend = ★ solved, ✕ not yet; the number counts attempts. Press one to see the answers.
report-mark = { $stars }, attempts: { $count }
report-attempts = Attempts
report-fits = This would fit: { $ideas }.
error-report-stray = This is not a pupil's progress file.
error-report-bad-zip = This zip is damaged, locked with a password, or packed in an unusual way. Unpack it by hand.
error-report-zips-deep = This zip lies inside { $most } others. Unpack it by hand.

## A pupil's slip

report-can-1 = I can lay an order that takes the ship to the flag, and name a cell.
report-can-2 = I can tell the ship's left from its right, whichever way it points.
report-can-3 = I can find the mistake in an order, mend it and say what it costs.
report-can-4 = I can follow someone else's order exactly, and count the coins in a trade.
report-can-5 = I can make an order shorter, and use a repeat.
report-can-6 = I can write a loop in Python that sails round a shape.
report-can-7 = I can keep accounts in variables, and work out a profit.
report-can-8 = I can count a chance, and test it with a program.
report-can-9 = I can write a function with a parameter.
report-can-10 = I can write one program that works on many charts.
report-can-11 = I can find the shortest way by searching, ring after ring.
report-can-12 = I can write a bot, and compare bots fairly.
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
