"""What `check()` gives a notebook."""

from dataclasses import dataclass

from galeon_edu.storage.own_missions import find_mission
from galeon_edu.words import speaking, words


@dataclass(frozen=True)
class Result:
    """`message` is what the pupil would be told."""

    solved: bool
    stars: int
    fault: str | None
    diagnoses: list[str]
    message: str

    # The same facts by their Polish names.
    rozwiazana = property(lambda self: self.solved)
    gwiazdki = property(lambda self: self.stars)
    blad = property(lambda self: self.fault)
    diagnozy = property(lambda self: self.diagnoses)
    komunikat = property(lambda self: self.message)


def check_answer(mission: object, answer: object, lang: str) -> Result:
    typed = " ".join(map(str, answer)) if isinstance(answer, list | tuple) else str(answer)
    with speaking(lang):
        verdict = find_mission(str(mission)).attempt(typed)
    return Result(verdict.solved, verdict.stars, verdict.fault, list(verdict.diagnoses), verdict.sentence(words(lang)))
