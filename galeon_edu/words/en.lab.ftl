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
error-lab-no-lesson = There is no lesson { $number }.
