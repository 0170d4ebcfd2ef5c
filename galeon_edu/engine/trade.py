"""Buying and selling (rule 17)."""

from collections.abc import Collection, Iterable

from galeon_edu.engine.errors import IllegalMove

COST = 1
PRICE = 2


def sale_price(island: str, skills: Collection[str], extras: Collection[str]) -> int:
    """What one good fetches on this island."""
    return PRICE + ("merchant" in skills) + (island in extras)


def saleable(hold: Iterable[str], island: str) -> tuple[str, ...]:
    return tuple(good for good in hold if good != island)


def unload(hold: tuple[str, ...], goods: tuple[str, ...], island: str) -> tuple[str, ...]:
    """The hold after selling these goods here. Of two like goods the earlier goes."""
    for good in dict.fromkeys(goods):
        aboard = [place for place, other in enumerate(hold) if other == good]
        if goods.count(good) > len(aboard):
            raise IllegalMove("sell-not-aboard", good=good)
        if good == island:
            raise IllegalMove("sell-at-home", good=good)
        last = aboard[goods.count(good) - 1]
        hold = tuple(other for other in hold[:last] if other != good) + hold[last + 1 :]
    return hold


def most_to_buy(coins: int, free_holds: int, stock: int) -> int:
    return min(coins // COST, free_holds, stock)


def check_purchase(count: int, coins: int, free_holds: int, stock: int) -> None:
    if not 0 <= count <= most_to_buy(coins, free_holds, stock):
        raise IllegalMove("buy-too-many", count=count, coins=coins, free=free_holds, stock=stock)
