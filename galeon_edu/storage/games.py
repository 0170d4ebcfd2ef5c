"""Saved games: a record, with who sat at the table and how they chose to play."""

import secrets
from itertools import chain, repeat
from pathlib import Path
from typing import NamedTuple

from galeon_edu.drawing.art.portraits import FIGURES
from galeon_edu.engine.errors import GaleonError, shown
from galeon_edu.engine.names import ROLES, one_of
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import State, seat
from galeon_edu.files.names import slug
from galeon_edu.files.parsing import parse_json, write_json
from galeon_edu.files.records import read_record, record_data
from galeon_edu.files.table import Table, flag, list_of, text, whole
from galeon_edu.files.text import MEGABYTE, decode, naming, read_text
from galeon_edu.navigation.chance import match_seed
from galeon_edu.words import Words

MOST_PLAYERS = 6
MOST_LETTERS = 20  # in a nickname or a match code
MOST_BYTES = MEGABYTE  # some thousands of turns
MOST_TURNS = 999
TURN_CHOICES = (5, 8, 10, 15, 20, 0)
# For players whom the three roles leave free: one rolls for the pirates, one checks the helmsman, one fights the duels.
JOBS = ("lookout", "mate", "boatswain")


class Player(NamedTuple):
    picture: str = "bot"  # one of `FIGURES`, or `bot`
    nickname: str = ""

    @property
    def bot(self) -> bool:
        return self.picture == "bot"

    def name(self, say: Words) -> str:
        return self.nickname.strip() or say("table-bot" if self.bot else f"portrait-{self.picture}")


class Settings(NamedTuple):
    id: str = ""  # random; the seed of the dice and cards, outside a match
    players: tuple[Player, ...] = tuple(map(Player, FIGURES[: len(ROLES)]))  # clockwise from the first captain
    bot_roles: tuple[str, ...] = ()
    match: str = ""
    real_dice: bool = False
    preview: bool = False
    sums: bool = False
    undos: int = 0
    screen_cards: bool = False  # with real dice, the fate cards are still the screen's
    turns: int = 0  # play stops after so many; 0 for never

    @property
    def seed(self) -> str:
        return match_seed(self.match) or self.id

    def holder(self, role: str, turn: int) -> Player:
        """The players pass round the roles that no bot keeps."""
        if role in self.bot_roles:
            return Player()
        shared = [other for other in ROLES if other not in self.bot_roles]
        return self.players[seat(ROLES[shared.index(role)], turn, len(self.players))]

    def seats(self, turn: int) -> list[tuple[str, Player]]:
        """The three roles, then a job for everyone else. The jobs pass round with the roles."""
        count, busy = len(self.players), len(set(ROLES) - set(self.bot_roles))
        free = (self.players[(seat("captain", turn, count) + place) % count] for place in range(busy, count))
        jobs = zip(chain(JOBS, repeat("adviser")), free, strict=False)
        return [*((role, self.holder(role, turn)) for role in ROLES), *jobs]

    def child_at(self, job: str, turn: int) -> Player | None:
        """Whoever has this role or job, unless that is the bot or nobody."""
        return next((player for name, player in self.seats(turn) if name == job and not player.bot), None)

    def fighter(self, turn: int) -> tuple[str, Player]:
        """Who rolls for the crew in a duel: the boatswain, or else the first who is not a bot."""
        return min(self.seats(turn), key=lambda held: (held[1].bot, held[0] != "boatswain"))

    def out_of_turns(self, state: State) -> bool:
        return state.awaits == "roll" and 0 < self.turns <= state.turn

    def crew(self, say: Words) -> str:
        return ", ".join(player.name(say) for player in self.players)


class Game(NamedTuple):
    """`settings.id` is empty for a record that was not made at the table."""

    record: Record
    settings: Settings = Settings()

    def text(self) -> str:
        table = self.settings._asdict() | {"players": [player._asdict() for player in self.settings.players]}
        return write_json(record_data(self.record) | {"table": table})

    def file_name(self) -> str:
        """A new one each time, so that no game takes another's file."""
        names = " ".join(player.nickname or player.picture for player in self.settings.players)
        return f"galeon-{slug(names, 'crew')}-{secrets.token_hex(3)}.json"


def load_game(path: Path, name: object = None) -> Game:
    """An error calls the file by `name`, where its whole path should not be shown."""
    with naming(name or path):
        return _read_game(read_text(path, MOST_BYTES))


def receive_game(name: str, content: bytes) -> Game:
    with naming(name):
        return _read_game(decode(content, MOST_BYTES))


def saved_games(folder: Path) -> list[Path]:
    """The newest first."""
    try:
        return sorted(folder.glob("[!.]*.json"), key=lambda path: (-path.lstat().st_mtime_ns, path.name))
    except OSError:
        return []


def short(typed: object) -> str:
    """A nickname or a match code, as it is kept."""
    return "".join(char for char in str(typed)[:MOST_LETTERS] if char.isprintable())


def read_turns(typed: object) -> int:
    """A number of turns as a person gave it. None and 0 set no limit."""
    digits = "0" if typed is None else str(typed).strip()
    if not (digits.isdecimal() and len(digits) < 9 and int(digits) <= MOST_TURNS):
        raise GaleonError("table-turns", typed=shown(typed), most=MOST_TURNS)
    return int(digits)


def _read_game(written: str) -> Game:
    data = parse_json(written)
    if "moves" not in (table := Table(data, None)) and "chart" not in table:
        raise GaleonError("table-not-a-game")
    record = read_record(data)
    record.final()
    return Game(record, table.get("table", _read_settings, Settings()))


def _read_settings(data: object) -> Settings:
    table, usual = Table(data, Settings._fields), Settings()
    return Settings(
        id=short(table.get("id", text, "")),
        players=table.get("players", _read_players, usual.players),
        bot_roles=table.get("bot_roles", list_of(lambda role: one_of(role, ROLES, "role")), ()),
        match=short(table.get("match", text, "")),
        real_dice=table.get("real_dice", flag, False),
        preview=table.get("preview", flag, False),
        sums=table.get("sums", flag, False),
        undos=table.get("undos", whole(), 0),
        screen_cards=table.get("screen_cards", flag, False),
        turns=table.get("turns", whole(), 0),
    )


def _read_players(data: object) -> tuple[Player, ...]:
    def read(value: object) -> Player:
        table = Table(value, Player._fields)
        picture = table.get("picture", lambda typed: one_of(typed, (*FIGURES, "bot"), "player-picture"))
        return Player(picture, short(table.get("nickname", text, "")))

    players = list_of(read)(data)
    if not 1 <= len(players) <= MOST_PLAYERS:
        raise GaleonError("table-players", most=MOST_PLAYERS)
    return players
