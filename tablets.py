"""Opens the class for tablets, as `python start.py class` does. It is here for a double click."""

import sys

import start

if __name__ == "__main__":
    sys.exit(start.run(sys.argv[1:], "class"))
