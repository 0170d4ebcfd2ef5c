"""`python -m galeon_edu` is the `galeon` command."""

import sys

from galeon_edu.cli import main

sys.exit(main())
