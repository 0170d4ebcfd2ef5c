"""The merchant's questions: what to sell, how many to buy and, if the crew wishes, the sum first."""

from functools import partial

from galeon_edu.drawing.art import pieces
from galeon_edu.engine import trade
from galeon_edu.navigation.chance import pick
from galeon_edu.screens.game.asking import Question
from galeon_edu.screens.game.ledger import coin
from galeon_edu.ui import components
from galeon_edu.ui.markup import Child, Html, art, button, sign, tag

_ANSWERS = 6  # to choose from
_MOST_SHOWN = 12  # crates or coins in a row


class AskTrade(Question):
    def prepare(self) -> None:
        self.island = self.state.island or ""
        self.deal: tuple[object, ...] = ()  # the move, while its sum is being worked out
        self.changes: list[int] = []  # what it does to the purse
        self.missed: list[int] = []

    def offer(self) -> Child:
        raise NotImplementedError

    def strike(self, deal: tuple[object, ...], changes: list[int]) -> None:
        if self.settings.sums and changes:
            self.deal, self.changes = deal, changes
        else:
            self.answer(*deal)

    def text(self) -> str:
        if self.changes:
            return self.say("table-ask-sum", sum=self._sum())
        return self.say(f"table-ask-{self.state.awaits}", good=self.island, price=trade.COST)

    def view(self) -> Child:
        if not self.changes:
            return self.offer()
        total = self.state.coins + sum(self.changes)
        lowest = max(total - pick(f"{self.state.turn} {total} {self.changes}", _ANSWERS), 0)

        def choice(number: int) -> Html:
            press = partial(self.answer, *self.deal) if number == total else partial(self.missed.append, number)
            able = number not in self.missed
            return button(
                f"sum-{number}", press if able else None, number, kind="g-number", data_focus=number == lowest
            )

        back = button("sum-back", self.prepare, sign("previous"), label=self.say("table-back"))
        return [
            tag(".g-row", tag("b.g-sum", f"{self._sum()} ="), map(choice, range(lowest, lowest + _ANSWERS)), back),
            self._hint() if self.missed else None,
        ]

    def _sum(self) -> str:
        return " ".join([str(self.state.coins), *(f"{'+' if n > 0 else '−'} {abs(n)}" for n in self.changes)])

    def _hint(self) -> Html:
        """The coins themselves, to count: those that come in heaps, those that go crossed out."""
        paid = -min(sum(self.changes), 0)
        heaps = [self.state.coins - paid, *(change for change in self.changes if change > 0)]
        coins = [tag("span.g-heap", [coin()] * heap) for heap in heaps if 0 < heap <= _MOST_SHOWN]
        spent = tag("span.g-heap.g-spent", [coin()] * min(paid, _MOST_SHOWN)) if paid else None
        text = self.say("table-sum-missed", number=self.missed[-1])
        return components.says([text, tag(".g-row", coins, spent)], "hint", key="sum-hint", live=True)


class Sell(AskTrade):
    def prepare(self) -> None:
        super().prepare()
        self.kept: set[int] = set()  # places in the hold

    def offer(self) -> Child:
        say, state = self.say, self.state
        price = trade.sale_price(self.island, state.skills, state.extras)
        saleable = [place for place, good in enumerate(state.hold) if trade.saleable([good], self.island)]
        goods = tuple(state.hold[place] for place in saleable if place not in self.kept)

        def crate(place: int, good: str) -> Html:
            sold = place in saleable and place not in self.kept
            caption = say("table-crate-sold" if sold else "table-crate-kept", price=price)
            press = partial(self.kept.symmetric_difference_update, {place}) if place in saleable else None
            label = f"{say('a-crate', good=good)}: {caption}"
            drawn = art(pieces.crate(good))
            return button(f"crate-{place}", press, drawn, caption, label=label, kind="g-big", aria_pressed=sold)

        bonuses = {"skill": trade.sale_price(self.island, state.skills, ()) - trade.PRICE}
        bonuses["extra"] = price - trade.PRICE - bonuses["skill"]
        reasons = [say(f"table-price-{name}", count=bonus) for name, bonus in bonuses.items() if bonus]
        sell = partial(self.strike, goods, [price] * len(goods))
        return [
            tag(
                ".g-row",
                (crate(place, good) for place, good in enumerate(state.hold[:_MOST_SHOWN])),
                button("sell", sell, coin(), say("table-sell", count=len(goods)), kind="g-go", data_focus=True),
            ),
            tag("p.g-quiet", " ".join([say("table-price", count=trade.PRICE), *reasons])),
        ]


class Buy(AskTrade):
    def offer(self) -> Child:
        most, crate = self.state.most_to_buy, art(pieces.crate(self.island))

        def choice(count: int) -> Html:
            press = partial(self.strike, (count,), [-count * trade.COST] * bool(count))
            crates = tag("span.g-crates", [crate] * min(count, 4) or sign("close"))
            label = self.say("table-buy", count=count)
            return button(f"buy-{count}", press, crates, label, kind="g-big", keys=str(count), data_focus=count == most)

        return tag(".g-row", map(choice, sorted({*range(min(most, 4)), most}, reverse=True)))
