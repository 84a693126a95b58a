from gridwalk.grids.common.picture import Detail, Frame, Replay, with_path
from gridwalk.grids.grid import Grid
from gridwalk.messages import _

from .rules import FORMAT
from .solver import routes

BRUSHES = FORMAT.values


def blank(side):
    return Grid(side, BRUSHES[:1] * side * side)


def paint(grid, cell, direction, brush):
    height = brush or BRUSHES[0]
    return height, {cell: height}


def picture(grid):
    return _Hills(grid)


class _Hills:
    def __init__(self, grid):
        self._grid, self._routes = grid, routes(grid)
        self.path = self._routes[len(grid.cells) - 1]
        self.summary = self._climb(self.path[-1])

    def layers(self):
        return {}

    def detail(self, cell):
        value = _("height {height}", height=self._grid.cells[cell])
        return Detail(value, self._climb(cell), self._routes[cell])

    def replay(self):
        order = list(self._routes)
        frames = [Frame(turn, 0, self._climb(cell)) for turn, cell in enumerate(order)]
        search = Replay([order.index(cell) for cell in sorted(order)], frames)
        return with_path(search, self.path, lambda step: self._climb(self.path[step]))

    def _climb(self, cell):
        highest = max(self._grid.cells[at] for at in self._routes[cell])
        return _("The lowest way climbs to {height}.", height=highest)
