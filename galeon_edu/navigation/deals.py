"""Buying and selling along a fixed route of islands: the most coins to be had, and the deals that make a sum."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from galeon_edu.engine import trade
from galeon_edu.engine.errors import IllegalMove
from galeon_edu.navigation.effort import Effort, remembered

_WEIGHT, _COST = 2, 2  # a position here costs as much as four on a route
_FEW = 6_000  # positions searched for the fewest deals, before any deals will do


class Deal(NamedTuple):
    """One tap: `buy` or `sell` one crate, or sail to the `next` island."""

    verb: str
    good: str | None = None  # for a sale; None is the first that sells here

    def __str__(self) -> str:
        return " ".join(filter(None, self))


Deals = tuple[Deal, ...]


class Books(NamedTuple):
    port: int  # place on the route, from 0
    coins: int
    hold: tuple[str, ...]
    bought: tuple[str, ...]


class Tour(NamedTuple):
    route: tuple[str, ...]
    prices: tuple[int, ...]  # of a sale at each port
    hold_size: int
    stock: int  # on each island
    first: Books

    def after(self, books: Books, deal: Deal) -> Books:
        port, coins, hold, bought = books
        island = self.route[port]
        if deal.verb == "next":
            if port + 1 == len(self.route):
                raise IllegalMove("trade-route-ended")
            return Books(port + 1, coins, hold, bought)
        if deal.verb == "buy":
            trade.check_purchase(1, coins, self.hold_size - len(hold), self.stock - bought.count(island))
            return Books(port, coins - trade.COST, (*hold, island), (*bought, island))
        goods = (deal.good,) if deal.good else (trade.saleable(hold, island) or hold)[:1]
        if not goods:
            raise IllegalMove("trade-nothing-to-sell")
        return Books(port, coins + self.prices[port], trade.unload(hold, goods, island), bought)

    def allowed(self, books: Books) -> Iterator[tuple[Deal, Books]]:
        sales = (Deal("sell", good) for good in dict.fromkeys(trade.saleable(books.hold, self.route[books.port])))
        for deal in (*sales, Deal("buy"), Deal("next")):
            with suppress(IllegalMove):
                yield deal, self.after(books, deal)

    def best(self) -> int:
        """The most coins that can be had."""

        def search(effort: Effort) -> int:
            best = self.first.coins

            def more() -> int:
                return best + 1

            for coins, _ in self._search(more, effort, exact=False, deep=True):
                best = max(best, coins)
            return best

        return remembered(self, search, _WEIGHT)

    def making(self, target: int, exact: bool) -> Deals | None:
        """Deals that end with so many coins, or unless `exact`, with more. On a short route they are the fewest."""

        def search(effort: Effort) -> Deals | None:
            for coins, deals in self._search(lambda: target, effort, exact, deep=False):
                if coins == target or (coins > target and not exact):
                    return deals
                if effort.positions > _FEW:
                    break
            else:
                return None
            found = self._search(lambda: target, effort, exact, deep=True)
            return next((deals for coins, deals in found if coins == target or (coins > target and not exact)), None)

        return remembered((self, target, exact), search, _WEIGHT)

    def _search(
        self, wanted: Callable[[], int], effort: Effort, exact: bool, deep: bool
    ) -> Iterator[tuple[int, Deals]]:
        """Sums that can be reached, passing over every position from which the `wanted` one is out of reach.

        A `deep` search tries selling and buying all first. Otherwise, fewer deals come first.
        """

        @cache
        def by_space(port: int, coins: int, crates: int) -> int:
            effort.spend(_COST)
            return self._by_space(by_space, port, coins, crates)

        richest: dict[object, int] = {}
        queue: deque[tuple[Books, Deals]] = deque([(self.first, ())])
        while queue:
            books, deals = queue.pop() if deep else queue.popleft()
            port, coins, hold, bought = books
            ahead = self.route[port:]  # islands left behind no longer tell two positions apart
            key = (
                port,
                exact and coins,
                tuple(sorted(good if good in ahead else "" for good in hold)),
                tuple(sorted(good for good in bought if good in ahead)),
            )
            if richest.get(key, -1) >= coins:
                continue
            richest[key] = coins
            effort.spend(_COST)
            yield coins, deals
            plenty = min(coins, self.hold_size * len(ahead) * trade.COST)
            if coins + min(self._by_stock(books), by_space(port, plenty, len(hold))) >= wanted():
                following = [(after, (*deals, deal)) for deal, after in self.allowed(books)]
                queue.extend(reversed(following) if deep else following)

    def _by_space(self, again: Callable[[int, int, int], int], port: int, coins: int, crates: int) -> int:
        """The most to be gained if crates were all alike, and islands had their whole stock at each call."""
        price = self.prices[port]
        if port + 1 == len(self.route):
            return crates * price
        plenty, gains = self.hold_size * (len(self.route) - port) * trade.COST, []
        for kept in range(crates + 1):
            sold = (crates - kept) * price
            for count in range(trade.most_to_buy(coins + sold, self.hold_size - kept, self.stock) + 1):
                gain = sold - count * trade.COST
                gains.append(gain + again(port + 1, min(coins + gain, plenty), kept + count))
        return max(gains)

    def _by_stock(self, books: Books) -> int:
        """The most to be gained if coins were no limit: every crate still on offer, sold at the best prices."""
        calls = self.route[books.port : -1]
        offered = sum(
            min(self.stock - books.bought.count(island), self.hold_size * calls.count(island)) for island in set(calls)
        )
        sales = [price for price in self.prices[books.port + 1 :] for _ in range(self.hold_size)]
        sales += [self.prices[books.port]] * len(books.hold)
        made = sorted(sales, reverse=True)[: len(books.hold) + offered]
        return sum(made) - (len(made) - len(books.hold)) * trade.COST
