"""The table of rules in a draft's source, which the page and the search read and edit.

    n   | vertices | 2? | 2·10^5 |
    u v | an edge  | 1  | n      | connected?, no loops

A question mark follows what only the samples suggest. A search may go beyond that, and never
beyond the rest.
"""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from gridwalk.inputs.draft import runtime
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.messages import _
from gridwalk.messages.refusal import Refusal

_TABLE = re.compile(r"^RULES = r'''\r?\n(.*?)^'''", re.MULTILINE | re.DOTALL)
_CALL = re.compile(r'(?<!def )\b(numbers?|decimal|edges|word|grid|keyword)\("([^"]+)"')
_LONGEST_CELL = 2_000

WITH_TEXT = ("alphabet", "times", "one of", "decimals")  # untranslated: a draft's source
# untranslated: the keys are a draft's source
TITLES = {
    "distinct": _("distinct"),
    "sorted": _("sorted"),
    "permutation": _("a permutation"),
    "tree": _("a tree"),
    "connected": _("connected"),
    "no loops": _("no loops"),
    "no repeats": _("no repeated edges"),
    "no directed cycles": _("no directed cycles"),
    "no cycles": _("no cycles"),
    "smaller first": _("the smaller vertex first"),
    "alphabet": _("alphabet"),
    "times": _("how often, as in S=1 C=2"),
    "one of": _("one of these words"),
    "decimals": _("decimal places"),
}


class Shape(NamedTuple):
    text: str = ""
    is_guess: bool = False


class Table:
    """It has no rows if the source is any other generator's."""

    def __init__(self, source: str) -> None:
        self.source, self._found = source, _TABLE.search(source)
        self._lines = self._found[1].splitlines() if self._found else []
        self.rows = {row.name: row for row in map(_row, self._lines) if row}
        self.drawn_by = {name: function for function, name in _CALL.findall(source)}

    def offered(self, name: str) -> Sequence[str]:
        return runtime.SHAPES.get(self.drawn_by.get(name, ""), ())

    def with_rows(self, *changed: Rule) -> str:
        """The source, with these in the place of the rows of the same names."""
        assert self._found
        new = {row.name: row for row in changed}
        cells = (runtime.read_rule(line) if "|" in line else line for line in self._lines)
        lines = [new.get(each.name, each) if isinstance(each, Rule) else each for each in cells]
        start, end = self._found.span(1)
        return self.source[:start] + aligned(lines) + self.source[end:]

    def with_cell(self, name: str, column: str, text: str | None) -> str:
        """The source with a rule that the user has stated. Raises Refusal.

        The column is "least", "greatest" or a shape, which None turns off.
        """
        row = self.rows[name]
        if column in ("least", "greatest"):
            text = " ".join((text or "").split()).rstrip("? ")
            row = row._replace(least=text) if column == "least" else row._replace(greatest=text)
            self._check_bound(name, text)
            return self.with_rows(_with_room(row))
        shapes = shapes_of(row) | {column: Shape(text or "")}
        if text is None or (column == "times" and not text.strip()):
            del shapes[column]
        row = row._replace(shape=shape_cell(shapes))
        _check_shapes(row.shape)
        return self.with_rows(row)

    def check(self, row: Rule) -> None:
        """Raises Refusal."""
        if row.least or row.greatest:
            self._check_bound(row.name, row.least)
            self._check_bound(row.name, row.greatest)
            _with_room(row)
        _check_shapes(row.shape)

    def _check_bound(self, name: str, text: str) -> None:
        names = list(self.rows)
        earlier = " ".join(names[: names.index(name)]).split()
        if "|" in text or "#" in text or value_of(text, dict.fromkeys(earlier, 7)) is None:
            words = _(
                "“{text}” is not a bound. Type a number or use an earlier name, as in 2·10^5 "
                "or n-1.",
                text=text[:40],
            )
            raise Refusal(words)


def value_of(bound: str, values: dict[str, float] | None = None) -> float | None:
    """None if it cannot be worked out from these values."""
    if len(bound) > _LONGEST_CELL:
        return None
    try:
        value = runtime.evaluate(runtime.expression(bound), values or {})
    except (ValueError, SyntaxError, ArithmeticError, TypeError, RecursionError):
        return None
    return None if isinstance(value, complex) or abs(value) == float("inf") else value


def is_guess(bound: str) -> bool:
    return bound.endswith("?")


def shapes_of(row: Rule) -> dict[str, Shape]:
    """None at all if they cannot be read."""
    try:
        texts = runtime.read_shapes(row.shape)
    except ValueError:
        return {}
    found = runtime.SHAPE.findall(row.shape)
    return {name: Shape(texts[name], bool(mark)) for name, _text, mark in found}


def shape_cell(shapes: dict[str, Shape]) -> str:
    def quoted(text: str) -> str:
        source = json.dumps(text, ensure_ascii=not text.isprintable())
        return " " + source.replace("''", "'\\u0027")  # three would end the table

    return ", ".join(
        name + (quoted(text) if name in WITH_TEXT else "") + "?" * is_guess
        for name, (text, is_guess) in shapes.items()
    )


def aligned(lines: Sequence[Rule | str]) -> str:
    rows = [line for line in lines if isinstance(line, Rule)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    texts = (
        " | ".join(map(str.ljust, line, widths)) if isinstance(line, Rule) else line
        for line in lines
    )
    return "".join(f"{text.rstrip()}\n" for text in texts)


def _row(line: str) -> Rule | None:
    is_row = "|" in line and not line.lstrip().startswith("#")
    return runtime.read_rule(line) if is_row else None


def _with_room(row: Rule) -> Rule:
    """A bound that is only a guess gives way to one that is stated. Raises Refusal."""
    least, greatest = value_of(row.least), value_of(row.greatest)
    if least is None or greatest is None or least <= greatest:
        return row
    if is_guess(row.greatest):
        return row._replace(greatest=row.least.rstrip("?") + "?")
    if is_guess(row.least):
        return row._replace(least=row.greatest + "?")
    raise Refusal(_("The least value is above the greatest."))


def _check_shapes(cell: str) -> None:
    # untranslated: a draft's source
    refusal = _("The shape “{text}” cannot be read.", text=cell[:80])
    try:
        shapes = runtime.read_shapes(cell)
        runtime.occurrences(shapes.get("times", ""))
    except ValueError:
        raise Refusal(refusal) from None
    is_blank = not (shapes.get("alphabet", "a") and shapes.get("one of", "a").strip())
    if is_blank or not re.fullmatch("[0-9]", shapes.get("decimals", "0")):
        raise Refusal(refusal)
