"""Lakes, explained: each lake with the reason it is a square or not, and the dry path."""

from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from gridwalk.grid import Grid
from gridwalk.problems import lakes
from gridwalk.problems.picture import NEVER, Detail, Picture, Replay, Search, replay
from gridwalk.wording import plural

BRUSHES: Sequence[int] = ()

_SQUARE, _OTHER = b"\1", b"\2"
_REACHED = 4


def blank(side: int) -> Grid:
    return Grid(side, bytes(side * side))


def paint(
    grid: Grid, cell: int, direction: int | None, brush: int | None
) -> tuple[int, dict[int, int]]:
    brush = 1 - grid.cells[cell] if brush is None else brush
    if brush == lakes.WATER and cell in (0, len(grid.cells) - 1):
        raise ValueError("The start and the goal must stay land.")
    return brush, {cell: brush}


def picture(grid: Grid) -> Picture:
    return _Lakes(grid)


class _Lakes:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._found = lakes.find_lakes(grid)
        self._runs: dict[int, list[tuple[int, int]]] = {}  # by lake
        for run, lake in zip(self._found.runs, self._found.lake_of, strict=True):
            self._runs.setdefault(lake, []).append(run)
        survey = lakes.survey(grid)
        self.path: Sequence[int] = array("i")
        if survey.all_square:
            self.path = array("i", [r * grid.side + c for r, c in lakes.dry_path(grid)])
        outcome = (
            f"the path has {plural(len(self.path), 'cell')}" if self.path else "no path is due"
        )
        squares = f"Square lakes: {survey.squares:,} of {len(self._runs):,}"
        self.summary = f"{squares}, {'and' if self.path else 'so'} {outcome}."

    def layers(self) -> dict[str, object]:
        kinds = bytearray(len(self._grid.cells))
        for lake, runs in self._runs.items():
            kind = _SQUARE if self._is_square(lake) else _OTHER
            for start, end in runs:
                kinds[start:end] = kind * (end - start)
        return {"kinds": bytes(kinds)}

    def detail(self, cell: int) -> Detail:
        if self._grid.cells[cell] == lakes.WATER:
            run = bisect_right(self._found.runs, cell, key=lambda run: run[0]) - 1
            lake = self._found.lake_of[run]
            verdict = f"This lake {self._shape(lake)}."
            return Detail("1 = water", verdict, box=self._box(lake), lacks=self._lacks(lake))
        moves = self._walk.levels[cell]
        if moves == NEVER:
            return Detail("0 = land", "No dry path leads here.")
        on_path = moves < len(self.path) and self.path[moves] == cell
        route = self.path[: moves + 1] if on_path else self._walk.route(cell)
        return Detail(
            "0 = land", f"The shortest dry path here takes {plural(moves, 'move')}.", route
        )

    def replay(self) -> Replay:
        """First the lakes, a level each; then, if a path is due, the walk over land."""
        order = list(self._runs)
        levels = array("i", [NEVER]) * len(self._grid.cells)
        last = len(order) - 1
        if self.path:
            levels = array("i", [n if n == NEVER else n + len(order) for n in self._walk.levels])
            last += len(self._walk.order)
        for level, lake in enumerate(order):
            for start, end in self._runs[lake]:
                levels[start:end] = array("i", [level]) * (end - start)

        def on_level(level: int) -> str:
            if level >= len(order):
                return f"Every land cell within {plural(level - len(order), 'move')} of the start."
            return f"Lake {level + 1:,} of {len(order):,} {self._shape(order[level])}."

        def on_step(step: int) -> str:
            return f"{self._grid.name(self.path[step])}."

        return replay(levels, range(last + 1), self.path, on_level, on_step)

    def _is_square(self, lake: int) -> bool:
        top, left, bottom, right = self._box(lake)
        area = sum(end - start for start, end in self._runs[lake])
        return bottom - top == right - left and area == (bottom - top + 1) ** 2

    def _box(self, lake: int) -> tuple[int, int, int, int]:
        side, runs = self._grid.side, self._runs[lake]
        left, right = min(a % side for a, _ in runs), max((b - 1) % side for _, b in runs)
        return runs[0][0] // side, left, runs[-1][0] // side, right

    def _lacks(self, lake: int) -> "array[int]":
        """The cells of the lake's bounding box that are not the lake."""
        side, lacks = self._grid.side, array("i")
        top, left, bottom, right = self._box(lake)
        runs = self._runs[lake][::-1]
        for row in range(top, bottom + 1):
            at = row * side + left
            while runs and runs[-1][0] // side == row:
                start, end = runs.pop()
                lacks.extend(range(at, start))
                at = end
            lacks.extend(range(at, row * side + right + 1))
        return lacks

    def _shape(self, lake: int) -> str:
        top, left, bottom, right = self._box(lake)
        height, width = bottom - top + 1, right - left + 1
        if self._is_square(lake):
            return f"is a full {height} × {width} square"
        missing = height * width - sum(end - start for start, end in self._runs[lake])
        lacking = f" and lacks {plural(missing, 'cell')}" if missing else ""
        return f"is not a square: its bounding box is {height} × {width}{lacking}"

    @cached_property
    def _walk(self) -> Search:
        """A breadth-first search over land."""
        board = list(self._grid.framed(lakes.WATER))
        width = self._grid.side + 1

        def waves() -> Iterator[list[int]]:
            board[width], wave = _REACHED, [width]
            while wave:
                yield wave
                cells, wave = wave, []
                for mark, back in enumerate((-width, 1, width, -1), _REACHED):
                    for cell in cells:
                        if board[near := cell - back] == lakes.LAND:
                            board[near] = mark
                            wave.append(near)

        return Search(self._grid.side, board, _REACHED, enumerate(waves()))
