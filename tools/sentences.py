"""Finds the user-facing sentences in Python, JavaScript and HTML.

A sentence is "marked" for translation by passing it to `_` or `ngettext`. An unmarked string that
looks like a sentence is reported, unless the comment `untranslated: why` is on its line or above
its block. The messages of errors that only a programmer can meet need no such comment.
"""

import ast
import re
from collections.abc import Iterator
from html.parser import HTMLParser
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from babel.messages.extract import extract

from tools.environment import ROOT

_MARKS = {"_": 1, "ngettext": 2}  # each marking function, and how many sentences it takes
_NOT_FOR_USERS = {"AssertionError", "LookupError", "NotImplementedError", "TypeError"}
_TAKE_PATTERNS = {"closest", "compile", "matches", "querySelector", "querySelectorAll"}
_PROSE = re.compile(
    r"(?<![\w-])(?!gridwalk )[A-Za-z]{2,}[,:.]? (\{\} )?[a-z]{2,}|^[A-Z][a-z]+ \{\}"
)
_FOR_TRANSLATORS = "Translators:"
_MODEL_SOLUTION = "plain.py"
_IN_CODE = f"{_FOR_TRANSLATORS} a comment in a Python program. Keep its lines under 100 characters."
_EXCUSE = "untranslated:"
_TRANSLATED_ATTRIBUTES = ("title", "aria-label", "placeholder")  # as in static/ui/language.js
_TOKEN = re.compile(  # of JavaScript
    r"""//[^\n]* | /\*.*?\*/
    | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])*' | `(?:\\.|[^`\\])*`
    | (?:(?<=[(!\[])|(?<=[=,:?&|>][ ])) /(?:\\.|\[[^]\n]*\]|[^/\\\n])+/  # a regular expression
    | [\w$]+ | \S""",
    re.VERBOSE | re.DOTALL,
)
_NO_END_TAG = {"br", "hr", "img", "input", "link", "meta"}


class Sentence(NamedTuple):
    id: str | tuple[str, ...]  # with a plural, both forms
    comments: list[str]


def sources() -> list[Path]:
    """Every file with text for users."""
    paths = [ROOT / "index.html", *(ROOT / "py").rglob("*.py"), *(ROOT / "static").rglob("*.js")]
    return sorted(paths, key=Path.as_posix)


def marked(name: str, source: str) -> Iterator[Sentence]:
    """The sentences of a file that are marked for translation."""
    if name.endswith(".html"):
        markup = _Markup()
        markup.feed(source)
        yield from (Sentence(text, []) for text in markup.texts)
    elif name.endswith(_MODEL_SOLUTION):
        from gridwalk.messages.comments import code_and_comments  # see template.py for the path

        comments = (piece for piece in code_and_comments(source) if not isinstance(piece, str))
        yield from (Sentence(comment.id, [_IN_CODE]) for comment in comments)
    elif name.endswith(".py"):
        keywords = {"_": None, "ngettext": (1, 2)}
        found = extract("python", BytesIO(source.encode()), keywords, [_FOR_TRANSLATORS])
        yield from (Sentence(key, comments) for _line, key, comments, _context in found)
    else:
        yield from _marked_javascript(source)


def _marked_javascript(source: str) -> Iterator[Sentence]:
    """Babel's own extractor would miss a message that is nested in another's arguments."""
    lines = source.splitlines()
    strings = (string for string in _javascript(source) if string.is_marked)
    for first in strings:
        above = lines[first.line - 2].strip().removeprefix("// ")
        comments = [above] if above.startswith(_FOR_TRANSLATORS) else []
        key = first.text if first.call == "_" else (first.text, next(strings).text)
        yield Sentence(key, comments)


def faults(name: str, source: str) -> list[str]:
    """Each sentence that is not marked, and each marked one that is not a plain literal."""
    if name.endswith(".html"):
        return []  # all of its text counts as marked
    if name.endswith(_MODEL_SOLUTION):
        return []  # its strings are the contest's output
    lines, found = source.splitlines(), []
    for string in _python(source) if name.endswith(".py") else _javascript(source):
        if string.is_marked or string.call in _NOT_FOR_USERS | _TAKE_PATTERNS:
            continue
        is_computed = string.call in _MARKS
        if (is_computed or _PROSE.search(string.text)) and not _is_excused(lines, string.line):
            found.append(f"{name}:{string.line}: {string.text!r}")
    return found


def _is_excused(lines: list[str], line: int) -> bool:
    """Is there an `untranslated:` comment on this line, or above it with no blank line between?"""
    above = takewhile(str.strip, reversed(lines[: line - 1]))
    is_in_block = any(each.lstrip("/# ").startswith(_EXCUSE) for each in above)
    return is_in_block or _EXCUSE in lines[line - 1]


class _String(NamedTuple):
    text: str  # with {} for each value that is put in
    line: int
    call: str  # the function that it is passed to, if it is that function's text argument
    is_marked: bool = False


def _python(source: str) -> Iterator[_String]:
    def walk(node: ast.AST, call: str) -> Iterator[_String]:
        match node:
            case ast.Expr(value=ast.Constant()) | ast.Assert():  # a docstring, or for programmers
                return
            case ast.keyword(arg="known_as"):  # a name, the same in every language
                return
            case ast.Constant(value=str(text)):
                yield _String(text, node.lineno, call, call in _MARKS)
            case ast.JoinedStr(values=parts):
                pieces = [str(p.value) if isinstance(p, ast.Constant) else "{}" for p in parts]
                yield _String("".join(pieces), node.lineno, call)
            case ast.expr() if call in _MARKS:
                yield _String(ast.unparse(node), node.lineno, call)
            case ast.Call(func=function, args=arguments, keywords=keywords):
                name = ast.unparse(function).removeprefix("re.")
                yield from walk(function, "")
                for at, argument in enumerate([*arguments, *keywords]):
                    yield from walk(argument, name if at < _MARKS.get(name, 1) else "")
            case _:
                annotations = [getattr(node, field, None) for field in ("annotation", "returns")]
                for child in ast.iter_child_nodes(node):
                    if child not in annotations:
                        yield from walk(child, "")

    return walk(ast.parse(source), "")


def _javascript(source: str) -> Iterator[_String]:
    tokens = [token for token in _TOKEN.finditer(source) if not token[0].startswith(("//", "/*"))]
    words = [token[0] for token in tokens]
    for at, word in enumerate(words):
        if word[0] not in "\"'`":
            continue
        line, call = source.count("\n", 0, tokens[at].start()) + 1, ""
        if words[at - 1] == "(":
            call = words[at - 2]
        elif words[at - 1] == "," and words[at - 4 : at - 2] == ["ngettext", "("]:
            call = "ngettext"
        if word[0] == "`":
            yield _String(re.sub(r"\$\{[^}]*\}", "{}", word[1:-1]), line, call)
        else:
            is_marked = call in _MARKS and words[at + 1] in (",", ")")
            yield _String(ast.literal_eval(word), line, call, is_marked)


class _Markup(HTMLParser):
    """The texts that adoptMarkup, in static/ui/language.js, takes for messages."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: list[str] = []
        self._is_translated = [False]  # for each open element

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        is_translated = self._is_translated[-1] or given.get("id") == "app"
        is_translated = is_translated and given.get("translate") != "no"
        if is_translated:
            self.texts += [given[name] for name in _TRANSLATED_ATTRIBUTES if given.get(name)]
        if tag == "meta" and given.get("name") == "description":
            self.texts.append(given["content"])
        if tag not in _NO_END_TAG:
            self._is_translated.append(is_translated)

    def handle_endtag(self, tag: str) -> None:
        self._is_translated.pop()

    def handle_data(self, data: str) -> None:
        if self._is_translated[-1] and any(map(str.isalpha, data)):
            self.texts.append(" ".join(data.split()))
