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


def unload(hold: tuple[str, ...], goods: Iterable[str], island: str) -> tuple[str, ...]:
    """The hold after selling these goods here. Of two like goods the earlier goes."""
    left = list(hold)
    for good in goods:
        if good not in left:
            raise IllegalMove("sell-not-aboard", good=good)
        if good == island:
            raise IllegalMove("sell-at-home", good=good)
        left.remove(good)
    return tuple(left)


def most_to_buy(coins: int, free_holds: int, stock: int) -> int:
    return min(coins // COST, free_holds, stock)


def check_purchase(count: int, coins: int, free_holds: int, stock: int) -> None:
    if not 0 <= count <= most_to_buy(coins, free_holds, stock):
        raise IllegalMove("buy-too-many", count=count, coins=coins, free=free_holds, stock=stock)
