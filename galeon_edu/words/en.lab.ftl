## galeon lab

cli-about-lab = open the lessons in JupyterLab
lab-arg-dir = the folder for lessons and pupils' work
lab-arg-port = the port to listen on
lab-arg-no-browser = only print the address
lab-arg-teacher = open the teacher's guide and notebook, from a folder of their own
lab-ready =
    Galeon is ready. If the browser does not open, paste this address into it:
        { $address }
    Your files are in { $folder }
    Keep this window open while you work. To finish, press Ctrl+C.
lab-offer = You changed { $old }, so it stays as you left it. A newer version is beside it: { $new }
lab-new-suffix = new
lab-jupyter-locale = en
lab-home = Start page
lab-waiting = Hoisting the sails…
error-lab-port-busy = Port { $port } is in use or not allowed. Is Galeon already open in another window? Choose another port, or leave out --port.
error-lab-port-range = There is no port { $port }. Choose a number from 1024 to 65535.
error-lab-folder = Galeon cannot write in the folder { $folder }. Check that the disk is not full, or choose another folder with --dir.
error-lab-no-lesson = There is no lesson { $number }.

## start.py, which reads these without Fluent: one line each, and no selectors

start-installing = Setting Galeon up. This needs the internet and can take a few minutes. Next time it starts at once.
start-old-python = Galeon needs Python { $needed } or later, and this is Python { $found }. Install a newer one from python.org and start again.
start-no-venv = Python could not make an environment for Galeon. On Debian or Ubuntu, install the package python3-venv and start again.
start-install-failed = The set-up did not finish. Check the internet connection and the free space on the disk, then start again.
start-unwritable = Galeon cannot write in { $folder }. Move the whole folder somewhere of your own, such as Documents, and start again.
start-press-enter = Press Enter to close this window.

## Built lessons: the Python names that they call, and the words that the builder adds

lab-door-module = galeon_edu
lab-door-lesson = lesson
lab-door-mission = mission
lab-door-check = check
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
build-key = Answer key
build-answer = Answer:
build-level = { $level ->
    [easier] An easier way in
    [harder] A harder way on
   *[core] For everyone
}
