"""What the map asks about an input of the user's own problem.

Each grid in it counts as a case, or if there is none, each graph.
"""

from bisect import bisect_right
from collections.abc import Sequence

from gridwalk.inputs.graphs import graphs_in
from gridwalk.inputs.grids import grids_in
from gridwalk.messages import _
from gridwalk.page import replies


class OwnInput:
    """Answers the map as Solving does."""

    def __init__(self, text: str) -> None:
        self._text, self.grids = text, grids_in(text)
        self.graphs = [] if self.grids else graphs_in(text)

    def picture(self, case: int) -> replies.Picture:
        """Its one layer, "numbers" or "characters", lists the values that occur, in order."""
        if self.graphs:
            return self._graph_picture(case)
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
        """The last case that starts at or before a position of the editor, or else the first."""
        at = _code_points(self._text, position)
        if self.graphs:
            line = self._text.count("\n", 0, at) + 1
            return max(0, bisect_right(self.graphs, line, key=lambda graph: graph.line) - 1)
        return max(0, bisect_right(self.grids, at, key=lambda grid: grid.starts[0]) - 1)

    def _graph_picture(self, case: int) -> replies.Picture:
        graph = self.graphs[case]
        return {
            "problem": replies.OWN,
            "case": case,
            "side": 1,
            "values": [],
            "path": [],
            "summary": graph.summary(),
            "outputSpan": (0, 0),
            "layers": {},
            "graph": {
                "vertices": list(graph.vertices),
                "edges": graph.edges,
                "root": graph.root,
                "values": graph.values,
                "mayBeDirected": graph.may_be_directed,
            },
        }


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
