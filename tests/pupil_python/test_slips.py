"""Programs as children mistype them: each gets its line and its repair, in both languages."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from galeon_edu.pupil_python.run import run_program
from galeon_edu.words import words

EN = words("en")

# The program (| is a line break), the line at fault, the problem, and a part of the repair.
SLIPS = [
    ("ahead", 1, "not-called", "ahead()"),
    ("naprzód", 1, "not-called", "naprzód()"),
    ("while clear_ahead:|    ahead()", 1, "not-called", "clear_ahead()"),
    ("while not u_celu:|    naprzod()", 1, "not-called", "u_celu()"),
    ("def side():|    ahead()|side", 3, "not-called", "side()"),
    ("def side(n):|    ahead(n)|side(n)", 3, "parameter-outside", "side"),
    ("kup(monety)", 1, "not-called", "monety()"),
    ("print(coins)", 1, "not-called", "coins()"),
    ("s = Ship()|s.ahead|s.left()", 2, "not-called", "ahead()"),
    ("left()|ahed()", 2, "misspelt", "ahead"),
    ("napszud()", 1, "misspelt", "naprzod"),
    ("forward(3)", 1, "misspelt", "ahead"),
    ("skręć_w_lewo()", 1, "misspelt", "w_lewo"),
    ("steps = 3|ahead(step)", 2, "misspelt", "steps"),
    ("x = []|x.apend(1)", 2, "misspelt", "append"),
    ("x = []|x.add(1)", 2, "misspelt", "append"),
    ("Statek().naprzud()", 1, "misspelt", "naprzod"),
    ("fro i in range(4):|    ahead()", 1, "misspelt", "for"),
    ("dopóki wolna_droga():|    naprzod()", 1, "keyword", "while"),
    ("Naprzód()", 1, "capital", "naprzod"),
    ("Ahead()", 1, "capital", "ahead"),
    ("For i in range(4):|    ahead()", 1, "capital", "for"),
    ("while true:|    ahead()", 1, "capital", "True"),
    ("w lewo()", 1, "verb-space", "w_lewo()"),
    ("w-lewo()", 1, "verb-space", "w_lewo()"),
    ("turn left", 1, "verb-space", "left()"),
    ("do przodu()", 1, "verb-space", "naprzod()"),
    ("while wolna droga():|    naprzod()", 1, "verb-space", "wolna_droga()"),
    ("my coins = 3", 1, "name-space", "my_coins"),
    ("ahead(2|left()|ahead()", 1, "bracket-open", ")"),
    ("for i in range(4:|    ahead()", 1, "bracket-open", ")"),
    ("ahead)", 1, "bracket-extra", ")"),
    ("ahead(3]", 1, "bracket-mismatch", "]"),
    ("ahead 3", 1, "call-brackets", "ahead(3)"),
    ("ahead[3]", 1, "call-brackets", "ahead(3)"),
    ("for i in range 4:|    ahead()", 1, "call-brackets", "range(4)"),
    ('print "ahoy"', 1, "call-brackets", "print("),
    ("ahead()3", 1, "count-outside", "ahead(3)"),
    ("3 * naprzod()", 1, "count-outside", "naprzod(3)"),
    ("ahead = 3", 1, "count-outside", "ahead(3)"),
    ("ahead() left()", 1, "one-a-line", ""),
    ("ahead().", 1, "stray-end", "."),
    ("2 2 3", 1, "dice-typed", '("2 2 3")'),
    ("223", 1, "dice-typed", '("2 2 3")'),
    ("order(2 2 3)", 1, "code-quotes", 'order("2 2 3")'),
    ("for i in range(4)|    ahead()", 1, "colon", "for"),
    ("if clear_ahead():|    ahead()|else|    left()", 3, "colon", "else"),
    ("for i in range(4):|ahead()", 2, "indent-missing", ""),
    ("for i in range(4):|# here", 1, "block-empty", ""),
    ("ahead()| left()", 2, "indent-extra", ""),
    ("for i in range(2):|    ahead()|  left()", 3, "indent-uneven", ""),
    ("for in range(4):|    ahead()", 1, "for-in", "for i in range"),
    ("for i in 4:|    ahead()", 1, "not-iterable", "range(4)"),
    ("powtórz 5 razy:|    naprzod()", 1, "repeat", "range(5)"),
    ('if here() = "B2":|    ahead()', 1, "equals", "=="),
    ("if on_island():|    left()|elif abs(row(here())) = 2:|    ahead()", 3, "equals", "=="),
    ("duty = 340 * 0,07", 1, "decimal-comma", "0.07"),
    ("gross = 340 * 1,05", 1, "decimal-comma", "1.05"),
    ("gap = 1|while gap > 0,001:|    gap = gap / 2", 2, "decimal-comma", "0.001"),
    ("ahead(07)", 1, "leading-zero", "7"),
    ("steps == 3|ahead(steps)", 1, "compare-alone", "="),
    ("if coins() => 2:|    ahead()", 1, "sign", ">="),
    ("if clear_ahead():|    ahead()|else if clear_left():|    left()", 3, "else-if", "elif"),
    ("if clear_ahead():|    ahead()|left()|else:|    left()", 4, "else-alone", "if"),
    ("def side:|    ahead()", 1, "def-brackets", "def side():"),
    ("side():|    ahead()", 1, "def-missing", "def"),
    ("side()|def side():|    ahead()", 1, "defined-later", "side"),
    ("def side(n):|    ahead(n)|side()", 3, "argument-missing", ": n"),
    ("anchor(1)", 1, "argument-none", "anchor()"),
    ("ahead(2,5)", 1, "argument-extra", "ahead()"),
    ("ahead(steps=2)", 1, "argument-name", "steps"),
    ('ahead("2")', 1, "count", '"2"'),
    ("left(90)", 1, "degrees", ""),
    ("east()", 1, "compass", "east"),
    ("if here() == B2:|    ahead()", 1, "quotes-missing", '"B2"'),
    ("simulate(greedy)", 1, "quotes-missing", '"greedy"'),
    ('print("ahoy)', 1, "quote", ""),
    ("print(ahoy there)", 1, "text-quotes", 'print("ahoy there")'),
    ('print("coins: " + coins())', 1, "text", "print"),
    ("x = 2 x 3", 1, "times", "*"),
    ("x = 6 : 2", 1, "divide", "/"),
    ("a = 2|x = 2a", 2, "times-missing", "*"),
    ("x = 1|x++", 2, "step", "x += 1"),
    ("total = total + 1", 1, "no-value-yet", "total = 0"),
    ("def f():|    total += 1|total = 0|f()", 2, "local", "total"),
    ("def f(n):|    n * 2|print(f(2) + 1)", 3, "no-return", "return"),
    ("return 3", 1, "outside", "def"),
    ("coins = coins()|print(coins())", 2, "name-taken", "coins"),
    ("for i in range(8 / 2):|    ahead()", 1, "whole", "//"),
    ("x = [1, 2]|x[2]", 2, "index", "0"),
    ("x = {}|x[7] += 1", 2, "key", "7"),
    ("[].pop(0)", 1, "empty", ""),
    ("1 / 0", 1, "zero", ""),
    ("randint(1, 4)", 1, "import-missing", "from random import randint"),
    ("ahead()|buy()", 2, "at-sea", "C2"),
    ("def b(view, dice):|    ahead()|simulate(b)", 2, "in-bot", "return"),
    ("def b():|    return []|simulate(b)", 3, "bot-parameters", "def b("),
    ("(" * 300 + ")" * 300, 1, "too-tangled", ""),
]


@pytest.mark.parametrize(("program", "line", "code", "repair"), SLIPS, ids=[slip[0][:30] for slip in SLIPS])
def test_a_slip_gets_its_line_and_a_repair(program, line, code, repair):
    run = run_program(program.replace("|", "\n"))
    assert run.problem.code == f"ship-{code}"
    for say, start in ((EN, "Line"), (words("pl"), "Wiersz")):
        assert run.error(say).startswith(f"{start} {line}: ")
        assert repair in run.error(say).partition(": ")[2]
        assert run.story(say).last.line == line


def test_the_trace_has_only_the_pupils_lines():
    run = run_program("def side():\n    ahead(1 / 0)\n\nleft()\nside()")
    assert run.trace == "  5 | side()\n  2 |     ahead(1 / 0)"
    assert run.helm.deeds == ["1"]


@pytest.mark.parametrize(
    ("program", "printed"),
    [
        ("print(“ahoy”, ‘it’s’, „tak”, «oui»)", "ahoy it’s tak oui"),
        ('print("ahoy”)', "ahoy"),
        ('print("„Ratio” – 5 × 3")  # it’s kept', "„Ratio” – 5 × 3"),
        ("print(5 – 3, 5 — 1, 5 − 2, 2 × 3, 3², 2 ≤ 3)", "2 4 3 6 9 True"),
        ("if\u00a0True:\r\n\u00a0\u00a0\u00a0\u00a0print(1)\r\n\tprint(2)", "1\n2"),
        ("\ufeffprint（２ + ٢）\u200b", "4"),
        ("  print(1)\n  print(2)", "1\n2"),
    ],
)
def test_a_tablets_quotes_spaces_dashes_and_digits_just_work(program, printed):
    run = run_program(program)
    assert (run.error(EN), run.output(EN)) == ("", printed)


PIECES = [
    *"()[]:=\"'“ \n,.-*2x",
    "    ",
    "ahead",
    "w_lewo",
    "for ",
    " in ",
    "if ",
    "else",
    "def ",
    "range",
    "print",
    "()",
]


@given(
    st.lists(st.sampled_from(PIECES), max_size=14).map("".join) | st.text(max_size=30), st.sampled_from(["en", "pl"])
)
def test_any_text_gives_a_run_that_can_be_shown(source, lang):
    run = run_program(source)
    assert bool(run.error(words(lang))) == bool(run.problem)
    assert run.story(EN).source == source
    assert "galeon_edu" not in run.error(EN) + run.trace
