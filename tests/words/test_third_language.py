import os
import shutil
import subprocess
import sys
from pathlib import Path

import galeon_edu
from galeon_edu.words import LANGUAGES, words

NOTEBOOK = """
from galeon_edu import lesson
from galeon_edu import sail
from galeon_edu import speak
speak("cs")
print(sail("2"), lesson(1).page.text)
"""


def test_one_file_of_words_adds_a_language(tmp_path):
    package = Path(shutil.copytree(Path(galeon_edu.__file__).parent, tmp_path / "galeon_edu"))
    english = "\n".join(words("en").entries.values())
    (package / "words/cs.ftl").write_text(english.replace("The ship", "Loď").replace("picture", "obrázek"), "utf-8")

    def run(*arguments):
        environment = os.environ | {"PYTHONUTF8": "1"}
        return subprocess.check_output([sys.executable, *arguments], cwd=tmp_path, env=environment, encoding="utf-8")

    assert run("-m", "galeon_edu", "sail", "square", "B2", "E", "2", "--lang", "cs").startswith("Loď starts")
    shown = run("-c", NOTEBOOK)
    assert all(part in shown for part in ("Loď ends on C2", "Choose your obrázek", 'lang="cs"'))


def test_each_language_has_magics_of_its_own():
    names = [words(lang)(f"magic-{name}") for lang in LANGUAGES for name in ("mission", "voyage")]
    assert len(set(names)) == len(names)
