"""Opens the teacher's guide and notebook, as `python start.py --teacher` does. It is here for a double click."""

import sys

import start

if __name__ == "__main__":
    sys.exit(start.run(sys.argv[1:], "lab", "--teacher"))
