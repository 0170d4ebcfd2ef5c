"""What is wrong with a program before it runs, and a likely repair."""

import builtins
import keyword
import re
from collections.abc import Collection, Iterator

from galeon_edu.engine.errors import GaleonError
from galeon_edu.pupil_python.errors.repairs import Line, Repair, reads
from galeon_edu.pupil_python.errors.spelling import habit, nearest
from galeon_edu.pupil_python.source import bare, tidy, uncommented

_BLOCKS = ("if", "elif", "else", "for", "while", "def", "try", "except", "finally", "class", "with")
_BLOCK = "|".join(_BLOCKS)
_REPEAT = ("repeat", "powtórz", "powtorz")
_BRACKETS = r"\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)"  # up to three deep
_CLOSERS = {"(": ")", "[": "]", "{": "}"}

# Python's own message: our code. The first that matches wins.
_BY_MESSAGE = {
    r"unterminated .*string": "quote",
    r"expected an indented block .* line (?P<above>\d+)": "indent-missing",
    r"unexpected indent": "indent-extra",
    r"unindent does not match|inconsistent use of tabs": "indent-uneven",
    r"unmatched '(?P<sign>.)'": "bracket-extra",
    r"closing parenthesis '(?P<sign>.)' does not match opening parenthesis '(?P<opener>.)'": "bracket-mismatch",
    r"'(?P<word>return|break|continue)' (?:outside|not properly)": "outside",
    r"invalid character '(?P<sign>.)'": "character",
    r"too many (?:nested|levels|statically)": "too-tangled",
    r"leading zeros": "leading-zero",
}
# What came along when the program was copied, or belongs to another language: our code.
_FOREIGN = {
    r"^(?P<typed>>>>|In ?\[\d*\]:|[•*>] (?=\w+\())": "copied",
    r"^(?:~~~|%|!pip |pip install)": "not-python",
    r"^(?P<typed>//|/\*|<!--|\\\\)|[):;] *(?P<near>//) *[^\W\d]+(?: +[^\W\d]+)+$": "comment",
    r"^(?:\} *)?(?:BLOCK|function)\b[^{]*(?:\)|else|[\w\"]) *\{(?:$|.*;)": "braces",
}
# The line, without texts and comment: our code.
_BY_LINE = {
    r"^(?P<code>[1-4](?:[ ,]+[1-4])+)$": "dice-typed",
    r"(?i)^(?:repeat|powt[oó]rz)\b\D*(?P<times>\d+)": "repeat",
    r"(?i)^(?:repeat|powt[oó]rz)\W+(?P<times>\w+)\W*(?:times|razy)?\W*$": "repeat",
    r"^for\s+(?:range\W*)?(?P<times>\d+)": "repeat",
    r"^else\s+if\b": "else-if",
    r"^else\s+[^:\s]": "else-condition",
    r"^(?:if|elif|while)\s*:?$": "condition-missing",
    r"^for\b(?!.*\w.*\bin\b)": "for-in",
    r"\b(?P<name>range) +(?P<inside>\w+)": "call-brackets",
    r"^def\s+(?P<name>\w+)\s*:?$": "def-brackets",
    r"^(?:def\s+(?=.*\()|(?=[\w ]+=[^=]))(?P<name>(?!(?:BLOCK|return)\b)[^\W\d]\w*(?: +\w+)+) *[(=]": "name-space",
    r"(?P<typed>=>|=<|=!|<>|===|&&|\|\||= =|[<>!] =)": "sign",
    r"^(?P<name>\w+)(?P<typed>\+\+|--)$": "step",
    rf"^(?:if|elif|while)\b[^(:]*(?:{_BRACKETS}[^(:]*)*(?<![=!<>])=(?!=)": "equals",
    r"^(?:if|elif|while)\s*\([^()]*(?:\([^()]*\)[^()]*)*(?<![=!<>])=(?!=)": "equals",
    r"^(?P<name>\w+)\(\s*\)\s*[*x]?\s*(?P<times>\d+)$": "count-outside",
    r"^(?P<times>\d+)\s*[*x]?\s*(?P<name>[^\W\d]\w+)(?:\(\s*\))?$": "count-outside",
    r"[\w)] +x +[\w(]|\dx\d": "times",
    r"^(?!(?:BLOCK)\b)[^{\[]*[=(].*[\w)] *: *[\w(]": "divide",
    r"^(?!(?:BLOCK)\b)\w+\(.*\) +\w+\(": "one-a-line",
    r"^(?!(?:BLOCK)\b)\w+\(.*\)\s*(?P<sign>[.:!?])$": "stray-end",
    r"^(?P<name>(?!(?:BLOCK)\b)\w+)\(\s*(?P<code>[1-4](?: +[1-4])+)\s*\)": "code-quotes",
    r"^(?P<word>BLOCK)\b(?:[^:]|\[[^]]*\])*$": "colon",
    r"^(?P<word>else|elif)\b[^:]*:$": "else-alone",
    r"(?<![\w.])(?P<number>\d+)(?P<name>[^\W\d]\w*|\()": "times-missing",
    r"[-+*/=<>]\s*[):]?$": "unfinished",
}
_SIGNS = {"=>": ">=", "=<": "<=", "=!": "!=", "<>": "!=", "===": "==", "&&": "and", "||": "or"}


def syntax_error(error: SyntaxError, source: str, verbs: Collection[str]) -> GaleonError:
    for number, line in enumerate(re.split(r"\r\n?|\n", source), 1):
        if line.lstrip().startswith("```"):  # tidying would take these for quotes
            return GaleonError("ship-not-python").at("line", number)
    typed = tidy(source).split("\n")
    lines = [bare(line) for line in typed]
    number = min(max(error.lineno or 1, 1), len(lines))
    number, (code, details) = next(_readings(error, typed, lines, number, verbs))
    return GaleonError(f"ship-{code}", **details).at("line", number)


def _readings(
    error: SyntaxError, typed: list[str], lines: list[str], number: int, verbs: Collection[str]
) -> Iterator[tuple[int, Repair]]:
    """Each with its line, the surest first."""
    yield from _foreign(lines, number)
    text = lines[number - 1]
    for code, details in _by_message(error.msg, text):
        if code == "indent-missing" and not any(lines[int(details["above"]) :]):
            code, number = "block-empty", int(details["above"])
        elif code == "indent-extra" and not any(lines[: number - 1]):
            code = "indent-first"
        yield number, (code, details)
    if unclosed := _unclosed(lines, number):
        yield unclosed[0], ("bracket-open", {"opener": unclosed[1], "sign": _CLOSERS[unclosed[1]]})
    indents = [
        len(line) - len(line.lstrip()) for line, code in list(zip(typed, lines, strict=True))[number - 1 :] if code
    ]
    indented = len(indents) > 1 and indents[1] > indents[0]
    again = re.fullmatch(r"def +((\w+) *\(.*\))", text)
    if again and not indented and any(re.match(rf"def +{again[2]}\b", line) for line in lines[: number - 1]):
        yield number, ("def-again", {"near": again[1]})
    if not reads(text):
        opens = indented or text.endswith(":")
        line = Line(uncommented(typed[number - 1])[:200], opens, {*verbs, *dir(builtins), *_names_made(lines)})
    else:  # the slip is in how it stands among the others
        line = Line("", False, ())
    yield from ((number, repair) for repair in _by_line(text, verbs) if repair[0] == "verb-space")
    yield from ((number, repair) for repair in line.named())
    first = text.partition(" ")[0]
    if re.fullmatch(r"[^\W\d]+(?:,? +\w+)+[.!?]?", text) and not re.fullmatch(r"\w+ +\d+", text):
        meant = keyword.iskeyword(first.lower()) or first in line.known or habit(first) or first.lower() in _REPEAT
        yield from () if meant else [(number, ("prose", {}))]
    for code, details in _by_line(text, verbs):
        if code != "colon" or reads(f"{text}:") or not any(line.guessed()):
            yield number, (code, details)
    yield from ((number, repair) for repair in line.guessed())
    if word := next((word for word in ("comma", "assign") if word in error.msg), None):
        yield number, (word, {})
    stop = re.match(r"\s*(\w+|[^\w\s#])", typed[number - 1][max((error.offset or 0) - 1, 0) :])
    yield number, ("syntax-near", {"typed": stop[1][:40]}) if stop and error.offset else ("syntax", {})


def _foreign(lines: list[str], last: int) -> Iterator[tuple[int, Repair]]:
    for number, line in enumerate(lines[:last], 1):
        for pattern, code in _FOREIGN.items():
            if (match := re.search(pattern.replace("BLOCK", _BLOCK), line[:200])) and (
                number == last or code == "braces"
            ):
                yield number, (code, {"typed": match.groupdict().get("typed") or "//"})
        if line == "{" and number > 1 and re.match(rf"(?:{_BLOCK})\b", lines[number - 2]):
            yield number, ("braces", {})
    counted = [int(match[1]) for line in lines if (match := re.match(r"(\d{1,3})[.):|]? +[^\W\d]", line))]
    if len(counted) > 1 and counted == list(range(counted[0], counted[0] + len(counted))) and counted[0] < 2:
        yield last, ("line-numbers", {})


def _names_made(lines: list[str]) -> set[str]:
    """As far as a program that cannot be read tells."""
    making = r"^([\w, ]+?) *[-+*/]?=(?!=)|\bfor +([\w, ]+?) +in\b|^def +(.*)|import +(.*)"
    made = (part for line in lines for found in re.findall(making, line[:200]) for part in found)
    return {name for part in made for name in re.findall(r"\w+", part)}


def _by_message(message: str, line: str) -> Iterator[tuple[str, dict[str, str]]]:
    if "leading zeros" in message and (match := re.search(r"(?<![\w.])(?:0,0\d+|\d+,0\d(?!\d))", line)):
        yield "decimal-comma", {"typed": match[0], "near": match[0].replace(",", ".")}
    for pattern, code in _BY_MESSAGE.items():
        if match := re.search(pattern, message):
            yield code, match.groupdict()
    if match := re.search(r"[$?]", line[:-1]):
        yield "character", {"sign": match[0]}


def _unclosed(lines: list[str], last: int) -> tuple[int, str] | None:
    """The last bracket, opened by this line, that nothing closes."""
    opened: list[tuple[int, str]] = []
    for number, line in enumerate(lines, 1):
        for char in line:
            if char in _CLOSERS:
                opened.append((number, char))
            elif char in _CLOSERS.values() and opened:
                opened.pop()
    return next((bracket for bracket in reversed(opened) if bracket[0] <= last), None)


def _by_line(line: str, verbs: Collection[str]) -> Iterator[tuple[str, dict[str, str]]]:
    line = line[:200]
    first = re.split(r"\W", line)[0]
    if first.lower() in (*_BLOCKS, "return", "import") and not first.islower():
        yield "capital", {"name": first, "near": first.lower()}
    if (near := habit(first)) in _BLOCKS:
        yield "misspelt", {"name": first, "near": near}
    if re.fullmatch(r"\w+\(.*\) *:", line) and first not in (*verbs, *_BLOCKS, "print", "repeat"):
        yield "def-missing", {"name": first}
    for spaced in re.finditer(r"(?=\b([^\W\d]+(?:[ -]+[^\W\d]+)+))", line):
        apart = not any(keyword.iskeyword(word) for word in spaced[1].split()) and not line.startswith("def")
        joined = re.sub("[ -]+", "_", spaced[1])
        if apart and "=" not in line and (near := nearest(joined, verbs, 0.85) or habit(joined)):
            yield "verb-space", {"name": spaced[1], "near": near}
    if (call := re.fullmatch(r"(\w+) +([\w\"][^()=:]*)", line)) and (call[1] in verbs or call[1] == "print"):
        yield "call-brackets", {"name": call[1], "inside": call[2].replace('""', '"…"')}
    if call := re.fullmatch(r"(\w+) *\{(.*)\}|(\w+) *\[()\]", line):
        yield "call-brackets", {"name": call[1] or call[3], "inside": call[2] or ""}
    for pattern, code in _BY_LINE.items():
        if match := re.search(pattern.replace("BLOCK", _BLOCK), line):
            details = match.groupdict()
            if code == "sign":
                details["near"] = _SIGNS.get(match[0], match[0].replace(" ", ""))
            elif code == "step":
                details["near"] = f"{match['name']} {match['typed'][0]}= 1"
            elif code == "name-space":
                details["near"] = "_".join(match["name"].split())
            yield code, details
    if first not in _BLOCKS and line.endswith(":") and (near := nearest(first, _BLOCKS)):
        yield "misspelt", {"name": first, "near": near}
