## galeon class

cli-about-class = serve lessons to the pupils' tablets from this computer
class-arg-dir = the class's folder
class-arg-ip = this computer's address in the classroom's network
class-arg-no-browser = only print the addresses
class-ready =
    The class is open. The pupils' address:
        { $pupils }
    Your own page, with the QR code to project (on this computer only):
        { $teacher }
    The pupils' work is in { $folder }
    Keep this window open during the lesson. To finish, press Ctrl+C.
class-other-addresses = If the tablets cannot connect, start again with --ip and another of this computer's addresses: { $addresses }
error-class-ip = “{ $typed }” is not an address of this computer. Give four numbers with dots, as the network settings show them, or leave out --ip.

## In front of a class page, while it cannot be used

class-curtain-waiting = Hoisting the sails…
class-curtain-full = The class is full. Wait here for a free place, or work with a friend.
class-curtain-lost = Looking for the teacher's computer… Your answers are saved.
class-curtain-lost-teacher = Connecting… If Galeon has been stopped, start it again.
class-curtain-rest = Tap here to sail on
class-curtain-rest-teacher = This page is open in another window. Use it here
class-curtain-shut = To join the class, scan the code that your teacher shows.
class-curtain-shut-teacher = This page opens only on the teacher's computer, at the address that Galeon printed when it last started.

## A pupil's tablet

class-new-here = New here? Take a picture that has no name under it.
class-no-pictures = New here? Every picture is taken, so tell your teacher.
class-remember = This will be your picture. Remember it!
class-is-it-you = { $name }, is that you?
class-me = That's me!
class-other-picture = Another picture
error-class-picture-taken = Someone has just taken that picture. Choose another.
class-choose = Where shall we sail?
class-nothing-open = Wait a moment. Your teacher will open a task soon.
class-closed = Your teacher has closed that task. Your answers are saved.
class-menu = Menu
class-solved = { $count } of { $most }
class-lesson = { $number }. { $title }
class-own = Teacher's missions
class-practice = Practice
class-game = The game

## The teacher's page

class-tab-join = Code and tasks
class-tab-view = Class view
class-tab-finish = Ending the class
class-scan = Scan the code, or type the address
class-qr = A QR code of the pupils' address
class-loopback = This address works only on this computer. For tablets, connect it to their network and start Galeon again.
class-open = Open to pupils
class-pupils = Pupils: { $count }
class-own-none = You have no missions of your own yet. Galeon looks for them in { $folder }
class-own-python = { $count ->
    [one] One mission is answered in Python, so tablets do not show it.
   *[other] { $count } missions are answered in Python, so tablets do not show them.
}
class-end = End the class
class-end-about = Every tablet is sent out, and the QR code changes. The pupils' work stays: next time they scan the new code and tap their pictures.
class-end-done = The class has ended and its work is kept. This is the new code.
class-delete = Delete the class
class-delete-about = This ends the class and deletes every pupil's nickname, answers and games from { $folder }. All of its “progress” folder goes, with handed-in files and answers given in JupyterLab. Your own missions and the notebooks stay.
class-delete-sure = { $count ->
    [0] Delete the class?
    [one] Delete the work of 1 pupil?
   *[other] Delete the work of { $count } pupils?
} This cannot be undone.
class-keep = No, keep it
class-delete-yes = Yes, delete it
class-delete-done = The class has been deleted. This is the code for a new one.
