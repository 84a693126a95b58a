"""Lakes: the shapes of its tests."""

from collections.abc import Callable, Iterable, Mapping
from math import isqrt

from gridwalk.grids.common.generator import SeededRandom, Shape
from gridwalk.grids.grid import Grid
from gridwalk.grids.lakes import rules, solver
from gridwalk.messages import Message, _

Stamp = set[tuple[int, int]]  # the water of a lake, as (row, column) from the corner of its box
Placing = Callable[[int, int, SeededRandom], tuple[int, int]]  # picks (top, left), given bounds


def make_consistent(grid: Grid) -> Grid:
    return Grid(grid.side, b"\0" + grid.cells[1:-1] + b"\0")


def simpler(value: int) -> Iterable[int]:
    return range(value)


def _block(height: int, width: int) -> Stamp:
    return {(row, column) for row in range(height) for column in range(width)}


def _anywhere(down: int, across: int, rng: SeededRandom) -> tuple[int, int]:
    return rng.below(down), rng.below(across)


def _near_diagonal(down: int, across: int, rng: SeededRandom) -> tuple[int, int]:
    top, _left = _anywhere(down, across, rng)
    return top, min(max(top + rng.below(3) - 1, 0), across - 1)


def _on_border(down: int, across: int, rng: SeededRandom) -> tuple[int, int]:
    top, left = _anywhere(down, across, rng)
    return rng.pick([(0, left), (down - 1, left), (top, 0), (top, across - 1)])


def _scatter(
    side: int, rng: SeededRandom, stamps: list[Stamp], placing: Placing, needed: int
) -> Grid | None:
    """Place each stamp at random, clear of other lakes and the end cells; skip it if 30 tries fail.

    Returns None if one of the first `needed` stamps is skipped.
    """
    cells, taken = bytearray(side * side), {(0, 0), (side - 1, side - 1)}
    room = rules.MOST_LAKES - 1  # one is kept for the lake on an island
    for number, stamp in enumerate(stamps):
        down, across = (side - max(axis) for axis in zip(*stamp, strict=True))
        for _each in range(30 if min(down, across) > 0 and room else 0):
            top, left = placing(down, across, rng)
            if taken.isdisjoint(water := [(top + r, left + c) for r, c in stamp]):
                taken.update(
                    (r + y, c + x) for r, c in water for y in (-1, 0, 1) for x in (-1, 0, 1)
                )
                for row, column in water:
                    cells[row * side + column] = solver.WATER
                room -= 1
                break
        else:
            if number < needed:
                return None
    return Grid(side, bytes(cells))


def _squares(side: int, rng: SeededRandom) -> list[Stamp]:
    sizes = (1 + rng.below(1 + rng.below(min(side - 1, 3 + side // 8))) for _each in range(side))
    return [_block(size, size) for size in sorted(sizes, reverse=True)]


def _all_square(placing: Placing, least: int = 2) -> Shape:
    def make(side: int, rng: SeededRandom) -> Grid:
        while not (grid := _scatter(side, rng, _squares(side, rng), placing, needed=1)):
            pass
        return grid

    return Shape(make, least)


def _with_non_square(
    make_lake: Callable[[int, SeededRandom], Stamp], size: int, least: int, *, several: bool = False
) -> Shape:
    """Square lakes, and one or several from `make_lake` that are at least `size` across."""

    def make(side: int, rng: SeededRandom) -> Grid:
        spread = max(1, min(side - size, 2 + side // 8))
        count, needed = (side // 2, 2) if several else (1, 1)
        while True:
            non_squares = [make_lake(size + rng.below(spread), rng) for _each in range(count)]
            if grid := _scatter(side, rng, non_squares + _squares(side, rng), _anywhere, needed):
                return grid

    return Shape(make, least)


def _rectangle(size: int, rng: SeededRandom) -> Stamp:
    short = rng.pick([size - 1, max(1, size // 4)])  # 1 x 4 has the area of a square
    return _block(*rng.shuffled([size, short]))


def _ring(size: int, rng: SeededRandom) -> Stamp:
    return _block(size, size) - {(1 + rng.below(size - 2), 1 + rng.below(size - 2))}


def _island(size: int, rng: SeededRandom) -> Stamp:
    """A ring with a lake of its own inside."""
    depth = {(r, c): min(r, c, size - 1 - r, size - 1 - c) for r, c in _block(size, size)}
    return {cell for cell in depth if depth[cell] != 1}


def _notch(size: int, rng: SeededRandom) -> Stamp:
    row, column = rng.shuffled([rng.pick([0, size - 1]), rng.below(size)])
    return _block(size, size) - {(row, column)}


def _bump(size: int, rng: SeededRandom) -> Stamp:
    """A square with one cell more, on any of its sides."""
    at, shift = rng.below(size - 1), rng.below(2)
    stamp = {(r, c + shift) for r, c in _block(size - 1, size - 1)}
    stamp.add((at, 0 if shift else size - 1))
    return rng.pick([stamp, {(c, r) for r, c in stamp}])


def _skewed(size: int, rng: SeededRandom) -> Stamp:
    """A square with its lower rows shifted sideways. Its area and first row are a square's."""
    cut, lean = 1 + rng.below(size - 1), rng.below(2)
    return {(r, c + ((r >= cut) == lean)) for r, c in _block(size, size)}


def _hook(size: int, rng: SeededRandom) -> Stamp:
    """Two sides of a square, which leave room for other lakes in their bounding box."""
    row, column = rng.picks((0, 1), 2)
    return {
        (r, c) for r, c in _block(size, size) if r == row * (size - 1) or c == column * (size - 1)
    }


def _blob(size: int, rng: SeededRandom) -> Stamp:
    """The cells that a random walk visits inside a square: a lake of any shape but square."""
    square, walk = Grid(size, b""), [size // 2 * (size + 1)]
    for _each in range(size * size):
        if (near := square.neighbour(walk[-1], rng.below(4))) is not None:
            walk.append(near)
    cells = {divmod(cell, size) for cell in walk}
    top, left = map(min, zip(*cells, strict=True))
    blob = {(r - top, c - left) for r, c in cells}
    width = isqrt(len(blob))
    return _blob(size, rng) if blob == _block(width, width) else blob


def _huge(side: int, rng: SeededRandom) -> Grid:
    """The largest square there can be, which leaves one way round."""
    rows = (b"\0" + b"\1" * (side - 1)) * (side - 1) + bytes(side)
    return Grid(side, rows[:: rng.pick([1, -1])])


def _many(side: int, rng: SeededRandom) -> Grid:
    """As many lakes as the statement allows, or as fit."""
    spots = [row * side + column for row in range(0, side - 1, 2) for column in range(1, side, 2)]
    water = set(rng.shuffled(spots)[: rules.MOST_LAKES])
    return Grid(side, bytes(cell in water for cell in range(side * side)))


SHAPES: Mapping[str, Shape] = {
    "random": _all_square(_anywhere),
    "diagonal": _all_square(_near_diagonal, least=3),
    "border": _all_square(_on_border),
    "huge": Shape(_huge),
    "many": Shape(_many, least=4),
    "rectangle": _with_non_square(_rectangle, size=2, least=3),
    "ring": _with_non_square(_ring, size=3, least=4),
    "island": _with_non_square(_island, size=5, least=6),
    "notch": _with_non_square(_notch, size=2, least=3),
    "bump": _with_non_square(_bump, size=3, least=3),
    "skewed": _with_non_square(_skewed, size=2, least=3),
    "hook": _with_non_square(_hook, size=3, least=4),
    "rectangles": _with_non_square(_rectangle, size=2, least=4, several=True),
    "blobs": _with_non_square(_blob, size=3, least=5, several=True),
}
TITLES: Mapping[str, Message] = {
    "diagonal": _("squares on the diagonal"),
    "border": _("squares on the border"),
    "huge": _("one huge square"),
    "many": _("as many lakes as fit"),
    "rectangle": _("a rectangle"),
    "ring": _("a ring"),
    "island": _("a lake on an island"),
    "notch": _("a square with a notch"),
    "bump": _("a square with a bump"),
    "skewed": _("a skewed square"),
    "hook": _("a hook"),
    "rectangles": _("several rectangles"),
    "blobs": _("irregular lakes"),
}
