"""What the map asks about an input of the user's own problem. Each grid in it counts as a case."""

from bisect import bisect_right
from collections.abc import Sequence

from gridwalk.inputs.grids import grids_in
from gridwalk.messages import _
from gridwalk.page import replies


class OwnInput:
    """Answers the map as Solving does."""

    def __init__(self, text: str) -> None:
        self._text, self.grids = text, grids_in(text)

    def picture(self, case: int) -> replies.Picture:
        """Its one layer, "numbers" or "characters", lists the values that occur, in order."""
        grid = self.grids[case]
        values, are_numbers = grid.values()
        return {
            "problem": replies.OWN,
            "case": case,
            "side": grid.width,
            "values": values,
            "path": [],
            "summary": grid.summary(),
            "outputSpan": (0, 0),
            "layers": {"numbers" if are_numbers else "characters": _distinct(values)},
        }

    def inspect(self, case: int, cell: int) -> replies.Detail:
        text, grid = self._text, self.grids[case]
        start, end = grid.span(cell)
        row = cell // grid.width
        written = text[start:end]
        return {
            "cell": cell,
            "span": (_units(text, start), _units(text, end)),
            "value": _("a space") if written == " " else _("“{cell}”", cell=written),
            "explanation": _("It is on line {line:,} of the input.", line=grid.line + row),
            "route": [],
            "box": None,
            "lacks": [],
        }

    def cell_at(self, position: int) -> tuple[int, int] | None:
        """The (case, cell) at a position of the editor."""
        case, at = self.case_at(position), _code_points(self._text, position)
        cell = self.grids[case].cell_at(at) if self.grids else None
        return None if cell is None else (case, cell)

    def case_at(self, position: int) -> int:
        """The last grid that starts at or before a position of the editor, or else the first."""
        at = _code_points(self._text, position)
        return max(0, bisect_right(self.grids, at, key=lambda grid: grid.starts[0]) - 1)


def _distinct(values: Sequence[int]) -> list[int]:
    if isinstance(values, bytes):  # searching for each byte is much quicker than making a set
        return [value for value in range(256) if value in values]
    return sorted(set(values))


def _units(text: str, at: int) -> int:
    """A position in code points, in the editor's UTF-16 units."""
    return at if text.isascii() else len(text[:at].encode("utf-16-le", "surrogatepass")) // 2


def _code_points(text: str, position: int) -> int:
    if text.isascii():
        return position
    units = text.encode("utf-16-le", "surrogatepass")[: 2 * position]
    return len(units.decode("utf-16-le", "surrogatepass"))
