"""A drafted generator and its table of rules. The generator's text is the only state."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from gridwalk.inputs.draft.proposal import confirmed, has_mark
from gridwalk.inputs.draft.readings import Reading, readings
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.inputs.draft.table import TITLES, WITH_TEXT, Table, is_guess, shapes_of
from gridwalk.messages import Message, _
from gridwalk.messages.refusal import Refusal

_MOST_LINES, _MOST_VALUES = 10, 12  # of the sample, and of each line, that are shown


class RuleCell(NamedTuple):
    column: str  # "least", "greatest" or a shape
    title: Message
    text: str | None  # None for a shape that is only on or off
    is_on: bool
    is_guess: bool


class RuleRow(NamedTuple):
    name: str
    what: str
    bounds: list[RuleCell]  # none for a word of a stated length
    shapes: list[RuleCell]
    error: Message | None


class NamedValue(NamedTuple):
    text: str
    name: str


class DraftRules(NamedTuple):
    rows: list[RuleRow]  # none if the generator has no table
    is_confirmed: bool
    sample: list[list[NamedValue]]  # the start of the first
    readings: list[str]  # an outline of each
    reading: int | None  # the one that the generator prints


class EditedRules(NamedTuple):
    source: str
    refusal: Message | None = None  # of that cell, and then the source is as it was


class Drafts:
    def draft_rules(self, source: str, samples: list[str]) -> DraftRules:
        table = Table(source)
        found = readings_of(*samples) if table.rows else []
        at = next((at for at, each in enumerate(found) if each.is_in(source)), None)
        return DraftRules(
            [_row(table, row) for row in table.rows.values()],
            not has_mark(source),
            [] if at is None else _named(found[at]),
            [each.outline() for each in found],
            at,
        )

    def draft_set(self, source: str, name: str, column: str, text: str | None) -> EditedRules:
        """A shape is turned on by any text, and off by none."""
        try:
            return EditedRules(Table(source).with_cell(name, column, text))
        except Refusal as error:
            return EditedRules(source, error.message)

    def draft_confirm(self, source: str) -> str:
        return confirmed(source)


@lru_cache(maxsize=1)
def readings_of(*samples: str) -> Sequence[Reading]:
    """The table asks for them again at each edit."""
    return list(readings(samples))


def _named(reading: Reading) -> list[list[NamedValue]]:
    more = NamedValue("…", "")
    lines = [
        [NamedValue(*each) for each in line[:_MOST_VALUES]] + [more] * (len(line) > _MOST_VALUES)
        for line in islice(reading.named(reading.samples[0]), _MOST_LINES + 1)
    ]
    return lines[:_MOST_LINES] + [[more]] * (len(lines) > _MOST_LINES)


def _row(table: Table, row: Rule) -> RuleRow:
    ends = [("least", _("least"), row.least), ("greatest", _("greatest"), row.greatest)]
    bounds = [
        RuleCell(column, title, text.rstrip("? "), is_on=True, is_guess=is_guess(text))
        for column, title, text in ends
        if row.least or row.greatest
    ]
    shapes, stated = [], shapes_of(row)
    for name in table.offered(row.name):
        text, is_guessed = stated.get(name, ("", False))
        shown = text if name in WITH_TEXT else None
        shapes.append(RuleCell(name, TITLES[name], shown, name in stated, is_guessed))
    try:
        table.check(row)
    except Refusal as error:
        return RuleRow(row.name, row.what, bounds, shapes, error.message)
    return RuleRow(row.name, row.what, bounds, shapes, None)
