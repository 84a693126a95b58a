"""Tools for changing C and C++ source. No change moves a line, so that logs still fit it."""

import re
from collections.abc import Callable, Iterable

_TOKEN = re.compile(
    r"""//[^\n]* | /\*.*?(?:\*/|\Z) | ^[ \t]*\#[ \t]*include[^\n]*
    | R"(\w*)\(.*?(?:\)\1"|\Z) | "(?:\\.|[^"\\\n])*"? | '(?:\\.|[^'\\\n])*'?
    | \b(?:(?:long|int|signed|unsigned|double|const)\b\s*)+
    | \d[\w.']* | (?:std::|\.|->)?\w+""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*[<\"]([^>\"\n]+)", re.MULTILINE)


def includes(source: str) -> set[str]:
    return set(_INCLUDE.findall(source))


def is_text(token: str) -> bool:
    """Is it a comment, a string, a character or an include?"""
    return token.lstrip()[0] in "/\"'#" or token.startswith('R"')


def code(source: str) -> str:
    """With spaces in place of comments, strings and includes, so that every position is kept."""
    return replace_tokens(
        source, lambda token: re.sub(r".", " ", token) if is_text(token) else token
    )


def closing_parentheses(code: str) -> dict[int, int]:
    """For the position of each "(", the position after its ")"."""
    closing, opened = {}, []
    for found in re.finditer(r"[()]", code):
        if found[0] == "(":
            opened.append(found.start())
        elif opened:
            closing[opened.pop()] = found.end()
    return closing


def edited(source: str, edits: Iterable[tuple[int, int, str]]) -> str:
    """Each edit is a start, an end, and the text to put between them."""
    parts, done = [], 0
    for start, end, text in sorted(edits):
        parts += [source[done:start], text]
        done = end
    return "".join(parts) + source[done:]


def renamed(source: str, names: set[str]) -> str:
    """With the program's own uses of these names changed, so as not to clash with the library."""
    return replace_tokens(source, lambda token: f"${token[1:]}" if token in names else token)


def replace_tokens(source: str, change: Callable[[str], str]) -> str:
    return _TOKEN.sub(lambda token: change(token[0]), source)
