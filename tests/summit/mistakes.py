from gridwalk.grids.common.mistakes import Mistake
from gridwalk.grids.grid import EAST, SOUTH
from gridwalk.messages import _

from .checker import Wrong
from .generator import SHAPES
from .solver import summit


def suspects(grid, lines):
    yield Mistake(
        Wrong.HEIGHT,
        _("your crossing moves only east and south"),
        lambda grid, lines: lines == [str(summit(grid, (EAST, SOUTH)))],
        probes=_valleys,
    )


def _valleys():
    """Random heights seldom call for a turn back, so these are snakes between lower ridges."""
    snake = SHAPES["snake"].make(5, None)
    for ridge in range(21, 29):
        yield snake._replace(cells=bytes(min(height, ridge) for height in snake.cells))
