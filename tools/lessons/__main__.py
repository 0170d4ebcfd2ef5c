"""python -m tools.lessons [NUMBER or NAME]..."""

import sys

from galeon_edu.engine.errors import GaleonError
from galeon_edu.words import words
from tools.lessons.build import ROOT, build, write
from tools.lessons.source import SourceError

names = sorted({name.zfill(2) for name in sys.argv[1:]} | {"start"}) if sys.argv[1:] else []
try:
    files = build(ROOT / "course", names)
except SourceError as error:
    sys.exit(str(error))
except GaleonError as error:
    sys.exit(words("en").explain(error))
write(ROOT, files, names)
print("\n".join(name for name in files if not name.endswith(".svg")))
