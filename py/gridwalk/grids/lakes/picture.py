"""Lakes, explained: each lake with the reason it is a square or not, and the dry path."""

from array import array
from collections.abc import Iterator, Sequence
from functools import cached_property

from gridwalk.grids.common.picture import (
    NEVER,
    SEARCH_FRAMES,
    Detail,
    Frame,
    Picture,
    Replay,
    Search,
    evenly_spaced,
    with_path,
)
from gridwalk.grids.grid import Grid, steps
from gridwalk.grids.lakes import solver
from gridwalk.grids.lakes.regions import Lake, each_lake
from gridwalk.messages import Message, _, ngettext
from gridwalk.messages.refusal import Refusal

BRUSHES: Sequence[int] = ()

_SQUARE, _OTHER = b"\1", b"\2"
_REACHED = 4


def blank(side: int) -> Grid:
    return Grid(side, bytes(side * side))


def paint(
    grid: Grid, cell: int, direction: int | None, brush: int | None
) -> tuple[int, dict[int, int]]:
    brush = 1 - grid.cells[cell] if brush is None else brush
    if brush == solver.WATER and cell in (0, len(grid.cells) - 1):
        raise Refusal(_("The start and the goal must stay land."))
    return brush, {cell: brush}


def picture(grid: Grid) -> Picture:
    return _Lakes(grid)


class _Lakes:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._lakes = each_lake(grid)
        survey = solver.survey(grid)
        self._corners = set(survey.corners)
        self.path: Sequence[int] = array("i")
        if survey.all_square:
            self.path = array("i", [r * grid.side + c for r, c in solver.dry_path(grid)])
        self.summary = _summary(survey.squares, len(self._lakes), len(self.path))

    def layers(self) -> dict[str, object]:
        kinds = bytearray(len(self._grid.cells))
        for lake in self._lakes:
            kind = _SQUARE if self._is_square(lake) else _OTHER
            for start, end in lake.runs:
                kinds[start:end] = kind * (end - start)
        return {"kinds": bytes(kinds)}

    def detail(self, cell: int) -> Detail:
        if self._grid.cells[cell] == solver.WATER:
            lake = self._lakes[self._lake_numbers[cell]]
            return Detail(_("1 = water"), self._shape(lake), box=lake.box, lacks=self._lacks(lake))
        moves = self._walk.levels[cell]
        if moves == NEVER:
            return Detail(_("0 = land"), _("No dry path leads here."))
        on_path = moves < len(self.path) and self.path[moves] == cell
        route = self.path[: moves + 1] if on_path else self._walk.route(cell)
        explanation = ngettext(
            "The shortest dry path here takes {count:,} move.",
            "The shortest dry path here takes {count:,} moves.",
            moves,
        )
        return Detail(_("0 = land"), explanation, route)

    def replay(self) -> Replay:
        """First the lakes, one turn each; then, if the answer has a path, the search over land."""
        count = len(self._lakes)
        frames = [
            Frame(turn, 0, self._on_lake(turn)) for turn in evenly_spaced(count, SEARCH_FRAMES)
        ]
        if not self.path:
            return Replay(self._lake_numbers, frames)
        land = self._walk.spread(_on_part, _on_whole, first_turn=count)
        turns = array("i", map(max, self._lake_numbers, land.turns))
        return with_path(Replay(turns, frames + land.frames), self.path, self._on_step)

    def _on_lake(self, turn: int) -> Message:
        lake = self._lakes[turn]
        height, width, area = lake.size
        values = {"number": turn + 1, "lakes": len(self._lakes), "height": height, "width": width}
        if self._is_square(lake):
            return _("Lake {number:,} of {lakes:,} is a full {height} × {width} square.", **values)
        if area == height * width:
            return _(
                "Lake {number:,} of {lakes:,} is not a square: its bounding box is "
                "{height} × {width}.",
                **values,
            )
        return ngettext(
            "Lake {number:,} of {lakes:,} is not a square: its bounding box is "
            "{height} × {width} and lacks {count:,} cell.",
            "Lake {number:,} of {lakes:,} is not a square: its bounding box is "
            "{height} × {width} and lacks {count:,} cells.",
            height * width - area,
            **values,
        )

    def _on_step(self, step: int) -> Message:
        return _("row {row}, column {column}.", **self._grid.place(self.path[step]))

    def _is_square(self, lake: Lake) -> bool:
        return lake.runs[0][0] in self._corners

    @cached_property
    def _lake_numbers(self) -> "array[int]":
        numbers = array("i", [NEVER]) * len(self._grid.cells)
        for number, lake in enumerate(self._lakes):
            for start, end in lake.runs:
                numbers[start:end] = array("i", [number]) * (end - start)
        return numbers

    def _lacks(self, lake: Lake) -> "array[int]":
        """The cells of the lake's bounding box that are not the lake."""
        side, lacks = self._grid.side, array("i")
        top, left, bottom, right = lake.box
        runs = lake.runs[::-1]
        for row in range(top, bottom + 1):
            at = row * side + left
            while runs and runs[-1][0] // side == row:
                start, end = runs.pop()
                lacks.extend(range(at, start))
                at = end
            lacks.extend(range(at, row * side + right + 1))
        return lacks

    def _shape(self, lake: Lake) -> Message:
        height, width, area = lake.size
        box = {"height": height, "width": width}
        if self._is_square(lake):
            return _("This lake is a full {height} × {width} square.", **box)
        if area == height * width:
            return _("This lake is not a square: its bounding box is {height} × {width}.", **box)
        return ngettext(
            "This lake is not a square: its bounding box is {height} × {width} "
            "and lacks {count:,} cell.",
            "This lake is not a square: its bounding box is {height} × {width} "
            "and lacks {count:,} cells.",
            height * width - area,
            **box,
        )

    @cached_property
    def _walk(self) -> Search:
        """A breadth-first search over land."""
        board = list(self._grid.framed(solver.WATER))
        width = self._grid.side + 1

        def waves() -> Iterator[list[int]]:
            board[width], wave = _REACHED, [width]
            while wave:
                yield wave
                cells, wave = wave, []
                for mark, back in enumerate(steps(width), _REACHED):
                    for cell in cells:
                        if board[near := cell - back] == solver.LAND:
                            board[near] = mark
                            wave.append(near)

        return Search(self._grid.side, board, _REACHED, enumerate(waves()))


def _summary(squares: int, lakes: int, path: int) -> Message:
    counts = {"squares": squares, "lakes": lakes}
    if not path:
        return _("Square lakes: {squares:,} of {lakes:,}, so no path is due.", **counts)
    return ngettext(
        "Square lakes: {squares:,} of {lakes:,}, and the path has {count:,} cell.",
        "Square lakes: {squares:,} of {lakes:,}, and the path has {count:,} cells.",
        path,
        **counts,
    )


def _on_part(moves: int, done: int, size: int) -> Message:
    return ngettext(
        "Reached {done:,} of the {size:,} land cells that are {count:,} move from the start.",
        "Reached {done:,} of the {size:,} land cells that are {count:,} moves from the start.",
        moves,
        done=done,
        size=size,
    )


def _on_whole(moves: int) -> Message:
    return ngettext(
        "Every land cell within {count:,} move of the start.",
        "Every land cell within {count:,} moves of the start.",
        moves,
    )
