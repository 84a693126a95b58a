"""Maze, explained: how many walls must be broken to reach each cell, and which ones."""

from collections.abc import Sequence

from gridwalk.grids.common.picture import Detail, Picture, Replay, Search, with_path
from gridwalk.grids.grid import EAST, NORTH, SOUTH, Grid, opposite, steps
from gridwalk.grids.maze import solver, walls
from gridwalk.messages import Message, _, ngettext
from gridwalk.messages.refusal import Refusal

BRUSHES: Sequence[int] = ()

_VALUES = {
    0: _("0 = no walls"),
    1: _("1 = west"),
    3: _("3 = south"),
    4: _("4 = south + west"),
    5: _("5 = east"),
    6: _("6 = east + west"),
    8: _("8 = east + south"),
    9: _("9 = east + south + west"),
    10: _("10 = north"),
    11: _("11 = north + west"),
    13: _("13 = north + south"),
    14: _("14 = north + south + west"),
    15: _("15 = north + east"),
    16: _("16 = north + east + west"),
    18: _("18 = north + east + south"),
    19: _("19 = north + east + south + west"),
}


def blank(side: int) -> Grid:
    no_walls = bytes(side * side)
    return walls.built(side, no_walls, no_walls)


def paint(
    grid: Grid, cell: int, direction: int | None, brush: int | None
) -> tuple[int, dict[int, int]]:
    """Build (brush 1) or remove (0) the wall on one side of a cell, in both of its cells."""
    near = None if direction is None else grid.neighbour(cell, direction)
    if direction is None or near is None:
        raise Refusal(_("The outer wall cannot be changed."))
    if brush is None:
        north, west = walls.drawn(grid)
        brush = 1 - (north if direction in (NORTH, SOUTH) else west)[max(cell, near)]
    changes = {}
    for at, facing in ((cell, direction), (near, opposite(direction))):
        value = grid.cells[at]
        without = value - walls.WEIGHTS[facing] if facing in walls.WALLS[value] else value
        changes[at] = without + walls.WEIGHTS[facing] if brush else without
    return brush, changes


def picture(grid: Grid) -> Picture:
    return _Maze(grid)


class _Maze:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._walls = walls.drawn(grid)
        board = solver.empty_board(grid.side)
        layers = solver.layers(board, grid.side, *self._walls)
        self._search = Search(grid.side, board, solver.REACHED, enumerate(layers))
        self.path: Sequence[int] = self._search.route(len(grid.cells) - 1)
        self.summary = _summary(self._search.levels[-1])

    def layers(self) -> dict[str, object]:
        north, west = self._walls
        earlier_north, earlier_west = walls.drawn_by_earlier(self._grid)
        return {
            "north": north,
            "west": west,
            "earlierNorth": earlier_north,
            "earlierWest": earlier_west,
            "levels": self._search.levels,
            "breaks": [step for step in range(1, len(self.path)) if self._breaks(step)],
        }

    def detail(self, cell: int) -> Detail:
        value, breaks = self._grid.cells[cell], self._search.levels[cell]
        return Detail(_VALUES[value], _explanation(breaks), self._search.route(cell))

    def replay(self) -> Replay:
        return with_path(self._search.spread(_on_part, _on_whole), self.path, self._on_step)

    def _breaks(self, step: int) -> bool:
        levels = self._search.levels
        return levels[self.path[step]] != levels[self.path[step - 1]]

    def _on_step(self, step: int) -> Message:
        cell = self.path[step]
        at = self._grid.place(cell)
        if step == 0:
            return _("start at row {row}, column {column}.", **at)
        direction = steps(self._grid.side).index(cell - self.path[step - 1])
        at["walls"] = self._search.levels[cell]
        return _on_break(direction, at) if self._breaks(step) else _on_walk(direction, at)


def _summary(breaks: int) -> Message:
    if breaks == 0:
        return _("The best route breaks no wall.")
    return ngettext(
        "The best route breaks {count:,} wall.", "The best route breaks {count:,} walls.", breaks
    )


def _explanation(breaks: int) -> Message:
    if breaks == 0:
        return _("The best route here breaks no wall.")
    return ngettext(
        "The best route here breaks {count:,} wall.",
        "The best route here breaks {count:,} walls.",
        breaks,
    )


def _on_part(breaks: int, done: int, size: int) -> Message:
    if breaks == 0:
        return _(
            "Reached {done:,} of the {size:,} cells whose best route breaks no wall.",
            done=done,
            size=size,
        )
    return ngettext(
        "Reached {done:,} of the {size:,} cells whose best route breaks {count:,} wall.",
        "Reached {done:,} of the {size:,} cells whose best route breaks {count:,} walls.",
        breaks,
        done=done,
        size=size,
    )


def _on_whole(breaks: int) -> Message:
    if breaks == 0:
        return _("Every cell reachable by breaking no wall.")
    return ngettext(
        "Every cell reachable by breaking {count:,} wall.",
        "Every cell reachable by breaking {count:,} walls.",
        breaks,
    )


def _on_walk(direction: int, at: dict[str, int]) -> Message:
    if direction == NORTH:
        return _("walk north to row {row}, column {column}. Walls broken: {walls:,}.", **at)
    if direction == EAST:
        return _("walk east to row {row}, column {column}. Walls broken: {walls:,}.", **at)
    if direction == SOUTH:
        return _("walk south to row {row}, column {column}. Walls broken: {walls:,}.", **at)
    return _("walk west to row {row}, column {column}. Walls broken: {walls:,}.", **at)


def _on_break(direction: int, at: dict[str, int]) -> Message:
    if direction == NORTH:
        return _(
            "break the north wall into row {row}, column {column}. Walls broken: {walls:,}.", **at
        )
    if direction == EAST:
        return _(
            "break the east wall into row {row}, column {column}. Walls broken: {walls:,}.", **at
        )
    if direction == SOUTH:
        return _(
            "break the south wall into row {row}, column {column}. Walls broken: {walls:,}.", **at
        )
    return _("break the west wall into row {row}, column {column}. Walls broken: {walls:,}.", **at)
