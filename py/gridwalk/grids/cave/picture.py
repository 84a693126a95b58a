"""Cave, explained: the least total of every cell, and the cheapest path."""

from collections.abc import Sequence

from gridwalk.grids.cave import rules, solver
from gridwalk.grids.common.picture import Detail, Picture, Replay, Search, with_path
from gridwalk.grids.grid import Grid
from gridwalk.messages import Message, _, ngettext

BRUSHES: Sequence[int] = rules.FORMAT.values


def blank(side: int) -> Grid:
    return Grid(side, b"\1" * (side * side))


def paint(
    grid: Grid, cell: int, direction: int | None, brush: int | None
) -> tuple[int, dict[int, int]]:
    cost = brush or 0
    return cost, {cell: cost}


def picture(grid: Grid) -> Picture:
    return _Cave(grid)


class _Cave:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        board = list(grid.framed(solver.REACHED))
        self._search = Search(grid.side, board, solver.REACHED, solver.spread(board, grid.side + 1))
        self.path: Sequence[int] = self._search.route(len(grid.cells) - 1)
        self.summary = ngettext(
            "The cheapest path costs {total:,} and visits {count:,} cell.",
            "The cheapest path costs {total:,} and visits {count:,} cells.",
            len(self.path),
            total=self._search.levels[-1],
        )

    def layers(self) -> dict[str, object]:
        return {}

    def detail(self, cell: int) -> Detail:
        return Detail(
            _("cost {cost}", cost=self._grid.cells[cell]),
            _("The cheapest way here totals {total:,}.", total=self._search.levels[cell]),
            self._search.route(cell),
        )

    def replay(self) -> Replay:
        return with_path(self._search.spread(_on_part, _on_whole), self.path, self._on_step)

    def _on_step(self, step: int) -> Message:
        cell = self.path[step]
        return _(
            "row {row}, column {column} costs {cost}, for a total of {total:,}.",
            cost=self._grid.cells[cell],
            total=self._search.levels[cell],
            **self._grid.place(cell),
        )


def _on_part(total: int, done: int, size: int) -> Message:
    return ngettext(
        "Reached {done:,} of the {count:,} cell whose cheapest way totals {total:,}.",
        "Reached {done:,} of the {count:,} cells whose cheapest way totals {total:,}.",
        size,
        done=done,
        total=total,
    )


def _on_whole(total: int) -> Message:
    return _("Every cell reachable for a total of {total:,} or less.", total=total)
