"""Maze: the shapes of its tests."""

from collections.abc import Iterable, Mapping

from gridwalk.grids.common.generator import SeededRandom, Shape, spanning_tree, transposed
from gridwalk.grids.grid import NORTH, WEST, Grid
from gridwalk.grids.maze import walls
from gridwalk.messages import Message, _


def make_consistent(grid: Grid) -> Grid:
    """The same drawing, with each wall declared by both of its cells."""
    return walls.built(grid.side, *walls.drawn(grid))


def simpler(value: int) -> Iterable[int]:
    """The value without its north or its west wall. Neighbours decide the other two walls."""
    return [value - walls.WEIGHTS[d] for d in (NORTH, WEST) if d in walls.WALLS[value]]


def _scattered(*flags: int) -> Shape:
    """Random walls: each inner wall is a random pick from these flags, where 1 is a wall."""
    return Shape(lambda n, rng: walls.built(n, rng.picks(flags, n * n), rng.picks(flags, n * n)))


def _snake(side: int, *, is_vertical: bool) -> Grid:
    """One corridor that doubles back on every row, or on every column."""
    wall = b"\1" * (side - 1)
    across = b"".join(wall + b"\0" if row % 2 else b"\0" + wall for row in range(side))
    if is_vertical:
        return walls.built(side, bytes(side * side), transposed(Grid(side, across)).cells)
    return walls.built(side, across, bytes(side * side))


def _lanes(side: int, rng: SeededRandom) -> Grid:
    """All walls, except along the last row and column, which an index of -1 reaches in Python."""
    return walls.built(
        side, (b"\1" * (side - 1) + b"\0") * side, b"\1" * (side - 1) * side + bytes(side)
    )


def _winding(side: int, rng: SeededRandom) -> Grid:
    """A maze with one way between any two cells, and then a few more walls."""
    north, west = bytearray(b"\1" * side * side), bytearray(b"\1" * side * side)
    for one, other in spanning_tree(side, rng):
        (west if abs(one - other) == 1 else north)[max(one, other)] = rng.below(8 * side) == 0
    return walls.built(side, bytes(north), bytes(west))


SHAPES: Mapping[str, Shape] = {
    "random": _scattered(0, 1),
    "closed": _scattered(1),
    "open": _scattered(0),
    "dense": _scattered(0, 1, 1, 1),
    "snake-west": Shape(lambda side, rng: _snake(side, is_vertical=False), least=3),
    "snake-north": Shape(lambda side, rng: _snake(side, is_vertical=True), least=3),
    "winding": Shape(_winding, least=2),
    "lanes": Shape(_lanes, least=2),
}
TITLES: Mapping[str, Message] = {
    "closed": _("every wall"),
    "open": _("no inner walls"),
    "dense": _("most walls"),
    "lanes": _("open last row and column"),
    "snake-west": _("a path that turns west"),
    "snake-north": _("a path that turns north"),
    "winding": _("winding corridors"),
}
