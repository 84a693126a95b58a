from gridwalk.grids.common.generator import Shape
from gridwalk.grids.grid import Grid
from gridwalk.messages import _

from .rules import FORMAT


def make_consistent(grid):
    return grid


def simpler(value):
    return range(20, value)


def _snake(side, rng):
    """A valley that turns west."""
    low, high = bytes([20]), bytes([29] * (side - 1))
    rows = (low * side, high + low, low * side, low + high)
    return Grid(side, b"".join(rows[row % 4] for row in range(side)))


SHAPES = {
    "random": Shape(lambda side, rng: Grid(side, rng.picks(FORMAT.values, side * side))),
    "snake": Shape(_snake, least=5),
}
TITLES = {"snake": _("a snake")}
