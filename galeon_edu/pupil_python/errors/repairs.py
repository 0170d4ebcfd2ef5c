"""Small changes to a line that Python cannot read. Those after which it can are offered, the likeliest first."""

import ast
import keyword
import re
import warnings
from collections.abc import Collection, Iterator
from itertools import pairwise

from galeon_edu.pupil_python.errors.spelling import keyword_habit, nearest

Repair = tuple[str, dict[str, str]]  # our code, and its details
_Change = tuple[str, str, dict[str, str]]  # the changed line comes first

MOST_TOKENS = 60
_MOST_MOVED = 10  # tokens, in a line where each is tried in every place

_TOKEN = re.compile(r""""[^"]*"|'[^']*'|\d+\.\d+|\d+|\w+|[-+*/<>=!]=|\*\*|//|\S""")
_KEYWORDS = ("for", "while", "if", "elif", "else", "def", "return", "in", "not", "and", "or", "import", "from")
_DECLARING = ("var", "let", "const", "int", "float", "set", "call", "zmienna", "niech", "ustaw")
_SIGNS = {"!": ["not"], "~": ["not"], "&": ["and"], "|": ["or"], ";": [",", ":"], "\\": ["/"], ".": [","]}
_CLOSERS = {"[": "]", "{": "}", "<": ">"}


def reads(line: str, opens: bool | None = None) -> bool:
    """`opens` says whether it must begin a block."""
    if opens is not None and line.endswith(":") != opens:
        return False
    before = "if 1: pass\n" if re.match(r"el(?:se|if)\b", line) else ""
    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(before + line + (" pass" if line.endswith(":") else "")).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False
    return bool(body) and not isinstance(body[0], ast.AnnAssign)


class Line:
    """One line, without its indent and comment. `known` has the names that mean something in the program."""

    def __init__(self, text: str, opens: bool, known: Collection[str]) -> None:
        self.text, self.opens, self.known = text, opens, known
        self.tokens = list(_TOKEN.finditer(text))[:MOST_TOKENS]

    def named(self) -> Iterator[Repair]:
        """Repairs that also tell what the slip was."""
        return self._working(self._words(), self._shapes())

    def guessed(self) -> Iterator[Repair]:
        """One thing taken out, put in or moved."""
        return (repair for repair in self._working(self._guesses()) if self._makes_sense(repair[1]["line"]))

    def _makes_sense(self, line: str) -> bool:
        """It does something, and has no unknown name that was not typed."""
        typed = {token[0] for token in self.tokens}
        acts = re.search(r"\w\(|=|:$|^(?:return|import|from|break|continue|pass)\b", line)
        odd = re.search(r"\bin not\b|^not\b|^for .*\b(?:and|or)\b|\b(?:and|or) \d+:", line)
        return bool(acts) and not odd and not any(self._is_stray(word) for word in set(_TOKEN.findall(line)) - typed)

    def _working(self, *kinds: Iterator[_Change]) -> Iterator[Repair]:
        for changes in kinds:
            for line, code, details in changes:
                line = re.sub(r" +(?=[:),]|$)|(?<=[ (]) +|^ +", "", line)
                for whole in (line, f"{line}:") if self.opens else (line,):
                    if reads(whole, self.opens or None):
                        yield code, details | {"line": whole}

    def _put(self, token: re.Match[str], new: str, last: re.Match[str] | None = None) -> str:
        return self.text[: token.start()] + new + self.text[(last or token).end() :]

    def _is_stray(self, word: str) -> bool:
        return word.isidentifier() and word not in self.known and not keyword.iskeyword(word)

    def _words(self) -> Iterator[_Change]:
        """A word of Python's that is misspelt, or is used as a name."""
        words = [token for token in self.tokens if token[0].isidentifier() and not keyword.iskeyword(token[0])]
        meant = {
            token: near
            for token in words
            if (near := keyword_habit(token[0]) or (self._is_stray(token[0]) and nearest(token[0], _KEYWORDS, 0.66)))
        }
        if match := re.match(r"\w+(?: \w+)+(?=:?$)", self.text):
            yield (
                self._put(match, near := keyword_habit(match[0].replace(" ", "_")) or "?"),
                "keyword",
                {"name": match[0], "near": near},
            )
        for token in filter(lambda token: self._is_stray(token[0]), words):
            for word in _KEYWORDS:
                rest = token[0].removeprefix(word)
                if rest != token[0] and not self._is_stray(rest):
                    yield self._put(token, f"{word} {rest}"), "space-missing", {"name": word}
        for chosen in [*([token] for token in meant), list(meant)[::-1]] if meant else ():
            line = self.text
            for token in chosen:
                line = line[: token.start()] + str(meant[token]) + line[token.end() :]
            name, near = chosen[-1][0], str(meant[chosen[-1]])
            yield line, "capital" if name.lower() == near else "keyword", {"name": name, "near": near}
        if match := re.match(r"return *=(?!=)", self.text):
            yield "return " + self.text[match.end() :], "extra", {"typed": "="}
        for word in keyword.kwlist:
            if re.match(rf"{word} *=[^=]|def {word} *\(|def .*[(,] *{word} *[,)]|for {word} in\b", self.text):
                yield re.sub(rf"\b{word}\b", "x", self.text, count=1), "keyword-name", {"name": word}

    def _shapes(self) -> Iterator[_Change]:
        """Ways of writing that come from school, or from another language."""
        text = self.text
        if len(self.tokens) > 2 and (first := self.tokens[0])[0].lower() in _DECLARING:
            yield self._put(first, ""), "extra", {"typed": first[0]}
        if match := re.match(r"for\s*\((.* in .*)\)\s*:?$", text):
            yield f"for {match[1]}", "rewritten", {}
        if match := re.fullmatch(r"(?i)(?:\w+ +)?(\w+?) *(?:times|razy|x) *:", text):
            yield f"for i in range({match[1]}):", "repeat", {"times": match[1]}
        if (match := re.fullmatch(r"(\w+\([\w ,]*\)) *= *([^=]+)", text)) and self._is_stray(text.partition("(")[0]):
            yield f"def {match[1]}: return {match[2]}", "rewritten", {}
        if match := re.fullmatch(r"([^\W\d]\w* *=[^=]+)= *\d[-+*/\d .]*", text):
            yield match[1], "chain", {}
        if (match := re.fullmatch(r"([^\W\d]\w*) *[.,] *(\d+)", text)) and match[1] in self.known:
            yield f"{match[1]}({match[2]})", "call-brackets", {"name": match[1], "inside": match[2]}
        if not self.opens and (match := re.fullmatch(r"(\w+\([^()]*\))(?:,? *(?:[^\W\d]+ |->) *\w+\([^()]*\))+", text)):
            yield match[1], "one-a-line", {}
        if match := re.search(r"""(?<=\()["'].*["'] *:.*(?=\))""", text):
            yield self._put(match, f"{{{match[0]}}}"), "rewritten", {}
        if re.search(r"\{.*=.*\}", text):
            yield re.sub(r" *=(?=[^{]*\})", ":", text), "replace", {"typed": "=", "near": ":"}
        if match := re.fullmatch(r"(?:for +)?(range\(.*\)) *:", text):
            yield f"for i in {match[1]}:", "rewritten", {}
        if re.fullmatch(r"(?i)(?:repeat +|powtarzaj +)?(?:forever|loop|always|zawsze) *:?", text):
            yield "while True:", "rewritten", {}
        if match := re.match(r"[^\W\d]\w*(?:-\w+)+(?= *=[^=])", text):
            near = match[0].replace("-", "_")
            yield self._put(match, near), "replace", {"typed": match[0], "near": near}
        if match := re.fullmatch(r"if [^:]*:.*\b(else|elif)\b.*", text):
            yield "pass", "own-line", {"word": match[1]}
        if match := re.match(r"for +\d+ +in\b", text):
            yield "for i in" + text[match.end() :], "for-name", {}
        if match := re.match(r"for\W+(?:(?:int|let|var) +)?(\w+) *= *0 *; *\w+ *< *(\w+)", text):
            yield f"for {match[1]} in range({match[2]}):", "rewritten", {}
        if match := re.match(r"for +(\w+) *(?:in|:?=|from|od) *(\d+) *(?:\.\.+|to|do) *(\d{1,9})\b", text):
            yield f"for {match[1]} in range({match[2]}, {int(match[3]) + 1}):", "rewritten", {}
        if match := re.match(r"(?i)(?:repeat +)?(?:until|powtarzaj +a[zż]|a[zż]) +(.*)", text):
            yield f"while not {match[1]}", "rewritten", {}
        if (match := re.match(r"def +\w+ *\((.*)\)", text)) and re.search(r"(?:^|,) *[\d\"'\[]", match[1]):
            yield "def f():", "def-values", {}
        if match := re.fullmatch(r"([^=]+?) *= *([^\W\d]\w*)", text):
            yield f"{match[2]} = {match[1]}", "assign-turned", {}
        if match := re.search(r"(?<![\w.])\d{1,3}(?: \d{3})+\b", text):
            near = match[0].replace(" ", "")
            yield text.replace(match[0], near), "thousands", {"typed": match[0], "near": near}
        if match := re.search(r"(\d+) ?%(?! *[\w(])", text):
            yield self._put(match, f"{match[1]} / 100"), "percent", {}
        if (match := re.search(r"(?<=\d) *([^\W\d]+|°)(?= *(?:$|[-+*/):,]))", text)) and (
            len(match[1]) > 1 and not keyword.iskeyword(match[1]) and (match[0][0] == " " or self._is_stray(match[1]))
        ):
            yield re.sub(rf"(?<=\d) *{match[1]}\b", "", text), "unit", {"typed": match[1]}
        if re.search(r":\s*\)+$", text):
            yield re.sub(r":\s*(\)+)$", r"\1:", text), "colon-inside", {}
        for token in self.tokens:
            if token[0] in _CLOSERS and (name := re.search(r"\w+$", text[: token.start()])):
                inside, closer, rest = text[token.end() :].rpartition(_CLOSERS[token[0]])
                if closer and name[0] in self.known and " for " in inside:
                    yield f"{text[: token.start()]}({inside}){rest}", "square-call", {}
            doubled = token[0] * 2 in text
            for near in _SIGNS.get(token[0], []) if not doubled and (self.opens or token[0] not in "!~") else ():
                if near != "," or re.search(r"[(\[][^()\[\]]*$", text[: token.start()]):
                    line = self._put(token, f" {near} " if near.isalpha() else near)
                    yield line, "replace", {"typed": token[0], "near": near}

    def _guesses(self) -> Iterator[_Change]:
        text, tokens = self.text, self.tokens
        pairs = list(pairwise(tokens))
        if match := re.search(r"\bis +(?:not +)?(?=in\b|[<>=!])", text):
            yield self._put(match, match[0][2:]), "extra", {"typed": "is"}
        name = re.search(r"(\w+(?:\(\))?) *(?:[<>]|[=!]=)", text)
        if name and (match := re.search(r"\b(and|or) +(?=[<>]|[=!]=)", text)):
            yield self._put(match, f"{match[1]} {name[1]} "), "half-condition", {"near": f"{name[1]} …"}
        for before, token in pairs:
            if before[0] in "+-*/" and token[0] == "=":
                joined = f"{before[0]}="
                yield self._put(before, joined, token), "replace", {"typed": f"{before[0]} =", "near": joined}
            if before[0] == token[0]:
                yield self._put(token, ""), "extra", {"typed": token[0]}
        if (match := re.search(r"(?<=\()[^\W\d]+(?: +\w+)+[.!?]?(?=[,)])", text)) and self._is_stray(
            match[0].split()[0]
        ):
            yield self._put(match, f'"{match[0]}"'), "text-quotes", {}
        for token in reversed(tokens):
            if self._is_stray(token[0]) and len(tokens) > 2 and not text.startswith("(", token.end()):
                yield self._put(token, ""), "extra", {"typed": token[0]}
        for before, token in pairs:
            if keyword.iskeyword(before[0]) and keyword.iskeyword(token[0]):
                yield self._put(before, f"{token[0]} {before[0]}", token), "rewritten", {}
        for place, (before, token) in enumerate(pairs):
            if re.search(r"[\w)\]\"']$", before[0]) and re.match(r"[\w\"']", token[0]):
                inside = sum(text.count(sign, 0, token.start()) for sign in "([{") > sum(
                    text.count(sign, 0, token.start()) for sign in ")]}"
                )
                signs = ([","] if inside else []) + ([" ="] if place == 0 else [])
                signs += [" and" if before[0] == ")" else " =="] if self.opens else [" *"]
                for sign in signs if not keyword.iskeyword(before[0]) else ():
                    yield self._put(before, before[0] + sign + " "), "missing", {"sign": sign.strip()}
        for token in reversed(tokens):
            if not token[0][0].isalnum() or (keyword.iskeyword(token[0]) and token[0] != "not"):
                yield (
                    self._put(token, " " if token[0] == "." and token is tokens[-1] else ""),
                    "extra",
                    {"typed": token[0]},
                )
        if match := re.fullmatch(r"(def +\w+|.*\b\w+) +(\w+(?: *, *\w+)*) *(:?)", text):
            yield f"{match[1]}({match[2]}){match[3]}", "rewritten", {}
        for word in ("for" if " in " in text else "if",) if self.opens else ():
            yield f"{word} {text}", "missing", {"sign": word}
        for token in tokens:
            if token[0] in "+-*/" and text.startswith("def"):
                yield self._put(token, ","), "replace", {"typed": token[0], "near": ","}
        for token in tokens[:_MOST_MOVED] if self.opens and len(tokens) <= _MOST_MOVED else ():
            for other in tokens if token[0] in "()" or keyword.iskeyword(token[0]) else ():
                parts = [each[0] for each in tokens if each is not token]
                parts.insert(tokens.index(other), token[0])
                yield re.sub(r"(?<=\w) \(|(?<=\() ", lambda gap: gap[0].strip(), " ".join(parts)), "rewritten", {}
