"""What is wrong with a program before it runs, and a likely repair."""

import keyword
import re
from collections.abc import Collection, Iterator

from galeon_edu.engine.errors import GaleonError
from galeon_edu.pupil_python.errors.spelling import habit, nearest
from galeon_edu.pupil_python.source import bare, tidy

_BLOCKS = ("if", "elif", "else", "for", "while", "def", "try", "except", "finally", "class", "with")
_BLOCK = "|".join(_BLOCKS)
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
# The line, without texts and comment: our code.
_BY_LINE = {
    r"^(?P<code>[1-4](?:[ ,]+[1-4])+)$": "dice-typed",
    r"(?i)^(?:repeat|powt[oó]rz)\b\D*(?P<times>\d+)": "repeat",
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
    r"^(?:if|elif|while)\b[^(:]*(?:\([^()]*\)[^(:]*)*(?<![=!<>])=(?!=)": "equals",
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
    lines = [bare(line) for line in tidy(source).split("\n")]
    number = min(max(error.lineno or 1, 1), len(lines))
    code, details = next(_by_message(error.msg, lines[number - 1]), ("", {}))
    if code == "indent-missing" and not any(lines[int(details["above"]) :]):
        code, number = "block-empty", int(details["above"])
    if not code and (unclosed := _unclosed(lines, number)):
        number, sign = unclosed
        code, details = "bracket-open", {"opener": sign, "sign": _CLOSERS[sign]}
    if not code:
        code, details = next(_by_line(lines[number - 1], verbs), ("", {}))
    code = code or ("comma" if "comma" in error.msg else "assign" if "assign" in error.msg else "syntax")
    return GaleonError(f"ship-{code}", **details).at("line", number)


def _by_message(message: str, line: str) -> Iterator[tuple[str, dict[str, str]]]:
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
