"""Who is in a class and whose each answer is: the pupils' files, with the roster's mends played over them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from galeon_edu.drawing.art.portraits import PORTRAITS
from galeon_edu.storage.progress.collecting import HANDED_IN, HandedIn
from galeon_edu.storage.progress.file import Progress, merge
from galeon_edu.storage.progress.roster import Mend, Moment, Roster
from galeon_edu.words import LANGUAGES, Words, words
from galeon_edu.words.portraits import figure_name, portrait_name


def fingerprint(file: str) -> str:
    """Of an upload, or of a file inside it. It is the same under whatever name the upload came."""
    folder, _, rest = file.partition("/")
    return rest.partition("/")[0].rpartition(".")[0].rpartition("-")[2] if folder == HANDED_IN else ""


def is_guest(work: Progress) -> bool:
    return not work.picture and any(work.pupil == words(lang)("pupil-guest") for lang in LANGUAGES)


def named_by_picture(name: str) -> Words | None:
    """The language, if the name is only what a picture is called."""
    return _picture_names().get(name)


@cache
def _picture_names() -> dict[str, Words]:
    voices = [words(lang) for lang in LANGUAGES]
    return {name(picture, say): say for say in voices for picture in PORTRAITS for name in (figure_name, portrait_name)}


class Roll:
    """Nothing in it changes once it is made, so threads may share it. With `rescue`, damaged files count too."""

    def __init__(self, found: Iterable[HandedIn], roster: Roster | None = None, rescue: bool = False) -> None:
        self.roster = roster = roster or Roster()
        self.found = list(found)
        taken_back = {fingerprint(mend.file) for mend in roster.mends if mend.kind == "take-back"} - {""}
        self.counted = [each for each in self.found if fingerprint(each.file) not in taken_back]
        rosters = [*(each.work for each in self.counted if isinstance(each.work, Roster)), roster]
        ours_first = sorted(self.counted, key=lambda each: "/" in each.file)
        copies = (each.rescued if rescue and each.rescued else each.work for each in ours_first)
        self._works = {work.id: work for work in merge(copy for copy in copies if isinstance(copy, Progress))}
        self._guests = {work.id for work in self._works.values() if is_guest(work)}
        self._removed: set[str] = set()
        self._into: dict[str, str] = {}
        self.listed: dict[str, str] = {}  # those from a list of names, with the picture that it gave them
        self.chosen: dict[str, str] = {}  # pictures that the teacher chose, the latest last
        self.names = {work.id: work.pupil for work in self._works.values()}  # of all who ever were here
        self.moved_away: dict[str, set[Moment]] = {}
        self.on_paper: dict[str, set[int]] = {}  # lessons
        for mend in {mend.id: mend for each in rosters for mend in each.mends}.values():
            self._play(mend)
        here = [work for work in self._works.values() if work.id not in self._removed]
        self.removed = [work for work in self._works.values() if work.id in self._removed]
        self.guests = [work for work in here if work.id in self._guests]
        settled = {pupil: picture for each in rosters for pupil, picture in each.pictures.items()}
        self.pupils = self._unlike([work for work in here if work.id not in self._guests], settled)
        self._here = {work.id: work for work in (*self.pupils, *self.guests)}
        self.names |= {work.id: work.pupil for work in self.pupils}
        self.name = next((each.name for each in reversed(rosters) if each.name), "")

    @property
    def has_list(self) -> bool:
        return any(pupil.id in self.listed for pupil in self.pupils)

    def now(self, pupil_id: str) -> str:
        """The id that this one's work counts under."""
        while pupil_id in self._into:
            pupil_id = self._into[pupil_id]
        return pupil_id

    def is_removed(self, pupil_id: str) -> bool:
        return self.now(pupil_id) in self._removed

    def get(self, pupil_id: str) -> Progress | None:
        """A pupil or a guest."""
        return self._here.get(self.now(pupil_id))

    def _play(self, mend: Mend) -> None:
        """A mend of someone who is not here does nothing, so any one can be undone without the others."""
        names, pictures = (
            dict(zip(mend.pupils, mend.names, strict=False)),
            zip(mend.pupils, mend.pictures, strict=False),
        )
        if mend.kind == "list":
            self.listed |= dict.fromkeys(names, "") | dict(pictures)
            self._works |= {pupil: Progress(pupil, "") for pupil in names if self.now(pupil) not in self._works}
        for pupil, name in names.items():
            if pupil in self._works:
                self._works[pupil], self.names[pupil] = replace(self._works[pupil], pupil=name), name
                self._guests.discard(pupil)
        if mend.kind == "picture":
            for pupil, picture in pictures:
                self.chosen.pop(pupil, None)
                self.chosen[pupil] = picture
        for pupil in map(self.now, mend.pupils):
            if pupil not in self._works:
                continue
            if mend.kind == "guest":
                self._guests.add(pupil)
            elif mend.kind == "remove":
                self._removed.add(pupil)
            elif mend.kind == "paper":
                self.on_paper.setdefault(pupil, set()).add(mend.lesson)
            elif mend.kind in ("merge", "move") and pupil != self.now(mend.to) in self._works:
                self._give(mend, self._works[pupil], self._works[self.now(mend.to)])

    def _give(self, mend: Mend, giver: Progress, taker: Progress) -> None:
        given = giver.attempts
        if mend.kind == "merge":
            del self._works[giver.id]
            self._into[giver.id] = taker.id
            self.on_paper.setdefault(taker.id, set()).update(self.on_paper.pop(giver.id, ()))
        else:
            moments = set(mend.attempts)
            given = tuple(attempt for attempt in given if (attempt.mission, attempt.at) in moments)
            kept = tuple(attempt for attempt in giver.attempts if (attempt.mission, attempt.at) not in moments)
            self._works[giver.id] = replace(giver, attempts=kept)
            self.moved_away.setdefault(giver.id, set()).update(moments)
        (self._works[taker.id],) = merge([taker, replace(taker, attempts=given, missions=giver.missions, problems=())])

    def _unlike(self, pupils: list[Progress], settled: dict[str, str]) -> list[Progress]:
        """A picture goes to the strongest claim. Whoever loses gets a free one, with the same figure if possible."""
        wanted = {pupil.id: pupil.picture or "" for pupil in pupils}
        given: dict[str, str] = {}
        free = list(PORTRAITS)
        claims = (*reversed(self.chosen.items()), *self.listed.items(), *settled.items(), *wanted.items())
        for pupil, picture in claims:
            if pupil in wanted and pupil not in given and picture in free:
                free.remove(given.setdefault(pupil, picture))
        for pupil, picture in wanted.items():
            if pupil not in given and free:
                alike = (other for other in free if other.partition("-")[0] == picture.partition("-")[0])
                free.remove(given.setdefault(pupil, next(alike, free[0])))
        figures = Counter(given[one.id].partition("-")[0] for one in pupils if one.id in given and _unnamed(one))

        def shown(pupil: Progress) -> Progress:
            name, picture = pupil.pupil, given.get(pupil.id)
            if picture and (say := _unnamed(pupil)):
                name = (portrait_name if figures[picture.partition("-")[0]] > 1 else figure_name)(picture, say)
            same = (name, picture) == (pupil.pupil, pupil.picture)
            return pupil if same else replace(pupil, pupil=name, picture=picture)

        return [shown(pupil) for pupil in pupils]


def _unnamed(pupil: Progress) -> Words | None:
    """A pupil with no nickname is called after whichever picture they have now."""
    say = named_by_picture(pupil.pupil)
    if not say or pupil.picture not in PORTRAITS:
        return None
    return say if pupil.pupil.startswith(figure_name(pupil.picture, say)) else None
