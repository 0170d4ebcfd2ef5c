"""A built page of the guide, as a tree that `templates/prose.typ` sets."""

import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from galeon_edu.files.text import naming, read_text
from galeon_edu.paper.typst import Data, from_svg

_SIZE = re.compile(r' width="(\d+)" height="(\d+)"')


def prose(markdown: str, page: Path) -> Data:
    """Pictures are found from the folder of `page`."""

    def tree(node: SyntaxTreeNode) -> Data:
        if node.type == "image":
            path = page.parent / unquote(str(node.attrs["src"]))
            with naming(path):
                picture = read_text(path)
            width, height = map(int, _SIZE.findall(picture)[0])
            return {"is": "image", "picture": from_svg(picture, width, height, node.content)}
        if node.children:
            own = {} if node.is_root else {"tag": node.tag, "start": node.attrs.get("start", 1)}
            return {"is": node.type, "parts": [tree(child) for child in node.children], **own}
        return {"is": node.type, "text": "" if node.is_root or node.is_nested else node.content}

    return tree(_parsed(markdown))


def _parsed(markdown: str) -> SyntaxTreeNode:
    return SyntaxTreeNode(MarkdownIt("commonmark").enable("table").parse(markdown))


def _words(node: SyntaxTreeNode) -> str:
    return "".join(" " if it.type == "softbreak" else it.content for it in node.walk() if it.token and not it.children)


def plain(markdown: str) -> str:
    """One paragraph's words, without their marks."""
    return _words(_parsed(markdown))


def plain_rows(markdown: str) -> list[list[str]]:
    """For a spreadsheet: a table's rows, and a row of one cell for each other passage."""
    return [
        [_words(cell) for cell in node.children] if node.type == "tr" else [_words(node)]
        for node in _parsed(markdown).walk()
        if node.type in ("tr", "paragraph", "heading")
    ]
