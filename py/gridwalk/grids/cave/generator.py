"""Cave: the shapes of its tests."""

from collections.abc import Iterable, Mapping

from gridwalk.grids.common.generator import SeededRandom, Shape, spanning_tree, transposed
from gridwalk.grids.grid import Grid
from gridwalk.messages import Message, _


def make_consistent(grid: Grid) -> Grid:
    return grid


def simpler(value: int) -> Iterable[int]:
    return range(value)


def _snake(side: int, rng: SeededRandom) -> Grid:
    """Free rows between expensive ones with a gap at alternate ends: the best path turns west."""
    free, expensive = bytes(side), b"\x09" * (side - 1)
    rows = (free, expensive + b"\0", free, b"\0" + expensive)
    return Grid(side, b"".join(rows[row % 4] for row in range(side)))


def _winding(side: int, rng: SeededRandom) -> Grid:
    """A maze of cheap corridors between expensive cells."""
    cells, rooms = bytearray(rng.picks((8, 9), side * side)), (side + 1) // 2
    for pair in spanning_tree(rooms, rng):
        one, other = (2 * (room // rooms * side + room % rooms) for room in pair)
        cells[one], cells[(one + other) // 2], cells[other] = rng.picks((0, 0, 0, 1), 3)
    return Grid(side, bytes(cells))


def _drawn_from(*costs: int) -> Shape:
    return Shape(lambda side, rng: Grid(side, rng.picks(costs, side * side)))


SHAPES: Mapping[str, Shape] = {
    "random": _drawn_from(*range(10)),
    "nines": _drawn_from(9),
    "zeros": _drawn_from(0),
    "contrast": _drawn_from(0, 0, 1, 9, 9),
    "snake-west": Shape(_snake, least=5),
    "snake-north": Shape(lambda side, rng: transposed(_snake(side, rng)), least=5),
    "winding": Shape(_winding, least=3),
}
TITLES: Mapping[str, Message] = {
    "nines": _("all nines"),
    "zeros": _("all zeros"),
    "contrast": _("cheap and dear cells"),
    "snake-west": _("a path that turns west"),
    "snake-north": _("a path that turns north"),
    "winding": _("winding corridors"),
}
