"""Lesson 10: a truth table, worked out by Python itself."""

from itertools import product


def truth_table(*conditions):
    heads = ("a", "b", *conditions)
    rows = [[f"`{head}`" for head in heads], [":-:"] * len(heads)]
    for a, b in product((True, False), repeat=2):
        rows.append(["**True**" if eval(head, {"a": a, "b": b}) else "False" for head in heads])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
