"""Goes beyond what the samples show, and says where an input has done so."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.inputs.draft.observed import kept_shapes, name_of, shared_shapes
from gridwalk.inputs.draft.readings import Reading, readings
from gridwalk.inputs.draft.roles import Roles
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.inputs.draft.table import TITLES, Table, is_guess, shape_cell, shapes_of, value_of
from gridwalk.inputs.draft.variables import Variable, Variables, find_variables
from gridwalk.inputs.format.parsing import parse
from gridwalk.messages import Message, _
from gridwalk.messages.refusal import Refusal

_SMALL, _LARGE = 10, 10**9

# untranslated: the keys are a draft's source
_BROKEN = {
    "distinct": _("a repeated value"),
    "sorted": _("values out of order"),
    "permutation": _("a list that is no permutation"),
    "tree": _("a graph that is no tree"),
    "connected": _("a graph in several pieces"),
    "no loops": _("an edge from a vertex to itself"),
    "no repeats": _("a repeated edge"),
    "no directed cycles": _("a directed cycle"),
    "no cycles": _("a cycle"),
    "smaller first": _("an edge with its larger vertex first"),
}


class Unseen(NamedTuple):
    """Something in an input that no sample shows."""

    note: Message
    rule: Message  # that would keep it out, as the answer to a question
    source: str  # of the draft with that rule


def wider(source: str) -> list[str]:
    """The draft with its guesses loosened in several ways, the likeliest to be valid first."""
    table = Table(source)
    rows = list(table.rows.values())
    small, large = ([_stretched(row, most) for row in rows] for most in (_SMALL, _LARGE))
    ways = [small, [*map(_unshaped, rows)], large, [*map(_unshaped, large)]]
    return list(dict.fromkeys(table.with_rows(*way) for way in ways if way != rows))


def _stretched(row: Rule, most: int) -> Rule:
    least, greatest = value_of(row.least), value_of(row.greatest)
    if is_guess(row.least) and least is not None and not 0 <= least <= 1:
        row = row._replace(least=f"{1 if least > 0 else min(least, -most)}?")
    if is_guess(row.greatest) and greatest is not None and 0 <= greatest < most:
        row = row._replace(greatest=f"{most}?")
    return row


def _unshaped(row: Rule) -> Rule:
    shapes = shapes_of(row)
    stated = {name: shape for name, shape in shapes.items() if not shape.is_guess}
    return row if stated == shapes else row._replace(shape=shape_cell(stated))


def unseen(source: str, samples: Sequence[str], text: str) -> list[Unseen]:
    """Nothing, unless the draft still has the format of these samples."""
    table = Table(source)
    reading = next((each for each in readings(samples) if each.is_in(source)), None)
    if not reading or not (parsed := parse(reading.format, text)):
        return []
    shown = find_variables([parsed])
    found: list[Unseen] = []
    for at, known in reading.variables.items():
        if at in shown and (row := table.rows.get(name_of(known, reading.roles))):
            try:
                found += _sizes(table, row, known, shown[at])
                found += _shapes(table, row, reading, known, shown)
            except Refusal:  # the user's edit has left that row unreadable
                continue
    return found


def _sizes(table: Table, row: Rule, known: Variable, shown: Variable) -> Iterator[Unseen]:
    """A least value is most often just above the one that was tried."""
    name, seen, values = row.name, known.integers, shown.integers
    if not seen or not values or value_of(row.greatest) is None:  # such as a position up to n
        return
    if is_guess(row.least) and (value := min(values)) < min(seen):
        least = min(min(seen), max(value + 1, 0)) if min(seen) >= 0 else min(seen)
        yield Unseen(
            _("No sample has {name} as small as {value}.", name=name, value=str(value)),
            _("No, {name} is at least {value}", name=name, value=str(least)),
            table.with_cell(name, "least", str(least)),
        )
    if is_guess(row.greatest) and (value := max(values)) > max(seen):
        rounder = 10 ** (len(str(value - 1)) - 1) if value > 1 else max(seen)
        greatest = str(max(rounder, *seen))
        yield Unseen(
            _("No sample has {name} as large as {value}.", name=name, value=str(value)),
            _("No, {name} is at most {value}", name=name, value=greatest),
            table.with_cell(name, "greatest", greatest),
        )


def _shapes(
    table: Table, row: Rule, reading: Reading, known: Variable, shown: Variables
) -> Iterator[Unseen]:
    roles = reading.roles
    if not known.integers or not shown[known.at].integers:
        return
    # The input's variables take the roles of the samples'.
    same = Roles(
        within={shown[v.at]: within for v, within in roles.within.items() if v.at in shown},
        edges={shown[u.at]: shown[v.at] for u, v in roles.edges.items() if u.at in shown},
    )
    kept = kept_shapes(shown[known.at], same)
    for shape in shared_shapes(known, roles):
        if shape not in kept:
            yield Unseen(
                _("No sample has this in {name}: {what}.", name=row.name, what=_BROKEN[shape]),
                _("No, the rule for {name} is: {shape}", name=row.name, shape=TITLES[shape]),
                table.with_cell(row.name, shape, ""),
            )
