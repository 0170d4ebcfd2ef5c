"""Setting the table: the crew, the voyage and the way to play, all by taps."""

import secrets
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from galeon_edu.drawing import acts, colours, layout
from galeon_edu.drawing.art import pieces, tokens
from galeon_edu.drawing.art.portraits import FIGURES
from galeon_edu.drawing.scene import game_scene
from galeon_edu.drawing.shapes import Poly, Shape, arc, box
from galeon_edu.engine.chart import Chart
from galeon_edu.engine.names import ROLES
from galeon_edu.engine.record import Record
from galeon_edu.engine.state import PRESETS
from galeon_edu.files.charts import STANDARD, load_chart
from galeon_edu.navigation.chance import match_seed
from galeon_edu.screens.game import ledger
from galeon_edu.screens.turn_choices import turn_choices
from galeon_edu.storage.games import MOST_LETTERS, MOST_PLAYERS, Game, Player, Settings, short
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, field, sign, tag
from galeon_edu.ui.screen import Screen
from galeon_edu.ui.stage import stage

_PAGES = ("crew", "voyage", "way", "match")


class SetUp:
    """`stand_ins` sail only if nobody has taken a seat. `set_turns` gives the teacher's number of turns, or 0."""

    def __init__(
        self,
        screen: Screen,
        record: Record,
        settings: Settings,
        stand_ins: tuple[Player, ...],
        set_turns: Callable[[], int],
        start: Callable[[Game], object],
    ) -> None:
        self.screen, self.say, self.start = screen, screen.say, start
        self.stand_ins, self.set_turns = stand_ins, set_turns
        self.record, self.settings, self.page = record, settings, _PAGES[0]
        self.charts = {name: load_chart(name) for name in STANDARD}
        if record.chart not in self.charts.values():
            self.charts["own"] = record.chart

    def view(self, tools: Child) -> Html:
        say = self.say
        tabs = (
            button(
                f"page-{page}",
                partial(setattr, self, "page", page),
                tag("span", f"{number}. "),
                say(f"table-page-{page}"),
                aria_current=page == self.page,
            )
            for number, page in enumerate(_PAGES, 1)
        )
        following = None
        if self.page != _PAGES[-1]:
            turn = partial(setattr, self, "page", _PAGES[_PAGES.index(self.page) + 1])
            following = button("page-next", turn, say("table-next"), sign("next"), kind="g-main")
        ready = self._start if self.settings.players or self.stand_ins else None
        go = button("start", ready, art(pieces.ship_from_side()), say("table-start"), kind="g-go", data_focus=True)
        content = {"crew": self._crew, "voyage": self._voyage, "way": self._way, "match": self._match}[self.page]()
        beside = [
            tag(".g-row.g-tabs", tabs),
            tag(".g-prompt.g-page", content, data_id=f"setting-{self.page}"),
            tag(".g-row", self._terms(), following, go),
        ]
        chart = stage(game_scene(self.record.opening()), say, self._pick)
        tools = tag(".g-row.g-below", tools, self.screen.comforts())
        return tag(".g-game", chart, tag(".g-column.g-beside", beside), tools, data_id="set-up")

    def _terms(self) -> Html:
        """What was set on another page, and must not be overlooked."""
        turns = self.set_turns() or self.settings.turns
        limit = tag("span.g-term", self.say("table-turns", count=turns)) if turns else None
        return tag(".g-terms.g-grow", ledger.match_code(self.settings, self.say), limit)

    def _start(self) -> None:
        """The lot picks the first captain. The others keep their seats. A match code serves for one game."""
        settings = self.settings._replace(turns=self.set_turns() or self.settings.turns)
        players = settings.players or self.stand_ins
        self._set(match="")
        first = secrets.randbelow(len(players))
        real = settings.real_dice and not match_seed(settings.match)
        self.start(Game(self.record, settings._replace(players=players[first:] + players[:first], real_dice=real)))

    def _set(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)

    def _plan(self, **changes: Any) -> None:
        self.record = self.record._replace(**changes)

    def _group(self, name: str, *choices: Child) -> Html:
        title = self.say(f"table-choose-{name}")
        return tag(".g-choice", tag("h3", title), tag(".g-row", choices), role="group", aria_label=title)

    def _crew(self) -> Child:
        say, players, roles = self.say, self.settings.players, self.settings.bot_roles

        def picture(name: str) -> Html:
            seated = name != "bot" and any(player.picture == name for player in players)
            changed = tuple(p for p in players if p.picture != name) if seated else (*players, Player(name))
            press = partial(self._set, players=changed) if len(changed) <= MOST_PLAYERS else None
            label = Player(name).name(say)
            return button(f"picture-{name}", press, ledger.face(name), label=label, kind="g-token", aria_pressed=seated)

        def seat(place: int, player: Player) -> Html:
            name = Player(player.picture).name(say)
            label, rename = say("table-nickname", name=name), partial(self._rename, place)
            key = f"nickname-{player.picture}-{place}"
            leave = partial(self._set, players=players[:place] + players[place + 1 :])
            return tag(
                ".g-player",
                ledger.face(player.picture),
                field(key, player.nickname, rename, label, placeholder=name, maxlength=MOST_LETTERS),
                button(f"unseat-{place}", leave, sign("close"), label=say("table-unseat", name=player.name(say))),
            )

        def role(name: str) -> Html:
            changed = tuple(other for other in ROLES if (other in roles) != (other == name))
            press, drawn = partial(self._set, bot_roles=changed), art(tokens.role(name))
            return button(f"bot-{name}", press, drawn, say(f"role-{name}"), aria_pressed=name in roles)

        seats = [seat(place, player) for place, player in enumerate(players)]
        nobody = say("table-nobody", count=len(self.stand_ins))
        return [
            self._group("players", map(picture, (*FIGURES, "bot"))),
            tag(".g-players", seats or components.says(nobody, "hint", live=True)),
            tag("p.g-quiet", say("table-full", most=MOST_PLAYERS), role="status")
            if len(seats) == MOST_PLAYERS
            else None,
            self._group("bots", map(role, ROLES)),
        ]

    def _rename(self, place: int, typed: str) -> None:
        players = list(self.settings.players)
        players[place] = players[place]._replace(nickname=short(typed))
        self._set(players=tuple(players))

    def _pick(self, cell: str) -> None:
        self._plan(island=self.record.chart.island_at.get(cell, self.record.island))

    def _chart(self, chart: Chart) -> None:
        island = self.record.island if self.record.island in chart.islands else next(iter(chart.islands))
        self._plan(
            chart=chart, island=island, heading=self.record.heading if self.record.heading in chart.headings else "E"
        )

    def _voyage(self) -> Child:
        say, record = self.say, self.record

        def tiles(what: str, names: Iterable[str], draw: Callable[[str], list[Shape]], words: str) -> Html:
            choices = (
                button(
                    f"{what}-{name}",
                    partial(self._plan, **{what: name}),
                    art(draw(name)),
                    kind="g-token",
                    label=say(words, **{what: name}),
                    aria_pressed=name == getattr(record, what),
                )
                for name in names
            )
            return self._group(what, choices)

        def ship(heading: str) -> list[Shape]:
            return pieces.ship(angle=layout.angle(record.chart, heading))

        charts = (
            button(
                f"chart-{name}",
                partial(self._chart, chart),
                art(_cell(chart)),
                say(f"table-chart-{name}"),
                aria_pressed=chart == record.chart,
            )
            for name, chart in self.charts.items()
        )
        presets = (
            button(
                f"preset-{name}",
                partial(self._plan, rules=rules),
                say(f"table-preset-{name}"),
                tag(
                    "small",
                    say(
                        "table-preset-about",
                        coins=say("coins", count=rules.start_coins),
                        holds=rules.hold_size,
                        penalties=int(rules.penalties),
                    ),
                ),
                kind="g-wide",
                aria_pressed=rules == record.rules,
            )
            for name, rules in PRESETS.items()
        )
        return [
            self._group("chart", charts),
            tiles("island", record.chart.islands, pieces.island, "an-island"),
            tiles("heading", record.chart.headings, ship, "helm-bow"),
            self._group("preset", presets),
        ]

    def _way(self) -> Child:
        say, settings = self.say, self.settings
        in_match = bool(match_seed(settings.match))

        def option(key: str, drawn: Html, on: bool, able: bool = True, **changes: object) -> Html:
            press = partial(self._set, **changes) if able else None
            words = tag("span", say(f"table-way-{key}"), tag("small", say(f"table-way-{key}-about")))
            return button(f"way-{key}", press, drawn, words, kind="g-wide g-way", aria_pressed=on)

        real, mixed = settings.real_dice and not in_match, settings.screen_cards
        ticks = {on: tag("span.g-box", sign("tick") if on else None) for on in (True, False)}
        return [
            self._group(
                "dice",
                option("screen", sign("play"), not real, real_dice=False),
                option("mixed", art(acts.pips(3)), real and mixed, not in_match, real_dice=True, screen_cards=True),
                option(
                    "real",
                    art(tokens.card("wind")),
                    real and not mixed,
                    not in_match,
                    real_dice=True,
                    screen_cards=False,
                ),
            ),
            self._group(
                "help",
                option("preview", ticks[settings.preview], settings.preview, preview=not settings.preview),
                option("sums", ticks[settings.sums], settings.sums, sums=not settings.sums),
            ),
        ]

    def _match(self) -> Child:
        say, settings, fixed = self.say, self.settings, self.set_turns()
        code = field("match", settings.match, self._code, say("table-choose-match"), maxlength=MOST_LETTERS, size=6)
        digits = (button(f"digit-{n}", partial(self._code, settings.match + n), n) for n in "1234567890")
        erase = button("digit-erase", partial(self._code, settings.match[:-1]), sign("erase"), label=say("table-erase"))
        turns = (
            tag("p", say("table-turns-set", count=fixed))
            if fixed
            else turn_choices(say, settings.turns, lambda count: self._set(turns=count))
        )
        return [
            self._group("turns", turns),
            self._group("match", code, digits, erase, tag("p.g-quiet", say("table-match-about"))),
        ]

    def _code(self, typed: str) -> None:
        self._set(match=short(typed))


def _cell(chart: Chart) -> list[Shape]:
    outline = arc(46, 0, 300, pieces=5) if chart.grid == "hex" else box(-40, -40, 80, 80)
    return [Poly(outline, colours.SEA, "currentColor", 7)]
