"""Lakes, on trial: the checker, the shapes of tests, and the known mistakes."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from gridwalk.grid import Grid
from gridwalk.problems import lakes
from gridwalk.problems.lakes_picture import each_lake
from gridwalk.problems.trials import Dice, Fault, Marks, Mistake, Shape, whole_number
from gridwalk.wording import plural, quote

Stamp = set[tuple[int, int]]  # the water of a lake, as (row, column) from the corner of its box


def length(grid: Grid, lines: list[str], start: int) -> int:
    """The count, and every line up to the next lone number."""
    later = range(start + 1, len(lines))
    return next((at for at in later if len(lines[at].split()) == 1), len(lines)) - start


def fault(grid: Grid, case: int, lines: list[str]) -> Fault | None:
    survey, count = lakes.survey(grid), whole_number(lines[0].strip())
    if count is None:
        return Fault("format", 0, f"found {quote(lines[0])}, expected the count alone", True)
    if count != survey.squares:
        return Fault("count", 0, f"found {plural(count, 'square lake')}, expected {survey.squares}")
    steps = []
    for at, line in enumerate(lines[1:], 1):
        step = [number for word in line.split() if (number := whole_number(word)) is not None]
        if not len(step) == len(line.split()) == 2:
            due = "a row and a column" if survey.all_square else "nothing after the count"
            return Fault("format", at, f"found {quote(line)}, expected {due}", True)
        steps.append((step[0], step[1]))
    if survey.all_square and not steps:
        return Fault("no path", 1, "found no path, but one is due: every lake is a square")
    if steps and not survey.all_square:
        words = "found a path, but none is due: not every lake is a square"
        return Fault("path not due", 1, words, marks=Marks(_route(grid, steps)))
    return _path_fault(grid, steps) if steps else None


def _route(grid: Grid, steps: list[tuple[int, int]]) -> list[int]:
    side = grid.side
    return [(r - 1) * side + c - 1 for r, c in steps if 1 <= r <= side and 1 <= c <= side]


def _path_fault(grid: Grid, steps: list[tuple[int, int]]) -> Fault | None:
    side, route = grid.side, _route(grid, steps)

    def wrong(kind: str, index: int, words: str) -> Fault:
        marked = _route(grid, steps[: index + 1])[-1:]
        return Fault(kind, index + 1, words, marks=Marks(route, marked))

    for index, (row, column) in enumerate(steps):
        here = f"({row}, {column})"
        if index == 0 and (row, column) != (1, 1):
            return wrong("start", 0, f"the path starts at {here}, expected (1, 1)")
        if not _route(grid, [(row, column)]):
            return wrong("outside", index, f"the path leaves the grid at {here}")
        before = steps[index - 1]
        if index and abs(row - before[0]) + abs(column - before[1]) != 1:
            move = (
                f"repeats {here}" if before == (row, column) else f"jumps from {before} to {here}"
            )
            return wrong("jump", index, f"the path {move}, expected one move to a side")
        if grid.cells[route[index]] == lakes.WATER:
            return wrong("water", index, f"the path enters water at {here}")
    if steps[-1] != (side, side):
        return wrong("end", len(steps) - 1, f"the path ends at {steps[-1]}, expected {side, side}")
    shortest = len(lakes.dry_path(grid))
    if len(steps) == shortest:
        return None
    back = next(index for index in range(1, len(steps)) if route[index] < route[index - 1])
    excess = f"{plural(len(steps) - shortest, 'cell')} too long: {len(steps)}, expected {shortest}"
    return wrong("long", back, f"the path is {excess}; it first turns back at {steps[back]}")


def settled(grid: Grid) -> Grid:
    return Grid(grid.side, b"\0" + grid.cells[1:-1] + b"\0")


def simpler(value: int) -> Iterable[int]:
    return range(value)


def _block(height: int, width: int) -> Stamp:
    return {(row, column) for row in range(height) for column in range(width)}


def _scatter(side: int, dice: Dice, stamps: Iterable[Stamp], *, along: str = "") -> Grid:
    """Set each stamp down where it keeps the promises, if a few tries find such a place."""
    cells, taken, room = (
        bytearray(side * side),
        {(0, 0), (side - 1, side - 1)},
        lakes.MOST_LAKES - 1,
    )
    for stamp in stamps:
        down, across = (side - max(axis) for axis in zip(*stamp, strict=True))
        for _ in range(30 if min(down, across) > 0 and room else 0):
            top, left = dice.below(down), dice.below(across)
            if along == "diagonal":
                left = min(max(top + dice.below(3) - 1, 0), across - 1)
            elif along == "border":
                top, left = dice.pick([(0, left), (down - 1, left), (top, 0), (top, across - 1)])
            if taken.isdisjoint(water := [(top + r, left + c) for r, c in stamp]):
                taken.update(
                    (r + y, c + x) for r, c in water for y in (-1, 0, 1) for x in (-1, 0, 1)
                )
                for row, column in water:
                    cells[row * side + column] = lakes.WATER
                room -= 1
                break
    if lakes.WATER not in cells:
        cells[side - 1] = lakes.WATER
    return Grid(side, bytes(cells))


def _squares(side: int, dice: Dice) -> list[Stamp]:
    sizes = (1 + dice.below(1 + dice.below(min(side - 1, 3 + side // 8))) for _ in range(side))
    return [_block(size, size) for size in sorted(sizes, reverse=True)]


def _spoiled(spoil: Callable[[int, Dice], Stamp], least: int, *, several: bool = False) -> Shape:
    """Squares, and one or several spoiled ones of at least this size."""

    def shape(side: int, dice: Dice) -> Grid:
        spread = max(1, min(side - least, 2 + side // 8))
        spoiled = [
            spoil(least + dice.below(spread), dice) for _ in range(side // 2 if several else 1)
        ]
        return _scatter(side, dice, spoiled + _squares(side, dice))

    return shape


def _rectangle(size: int, dice: Dice) -> Stamp:
    short = dice.pick([size - 1, max(1, size // 4)])  # 1 x 4 has the area of a square
    return _block(*dice.shuffled([size, short]))


def _ring(size: int, dice: Dice) -> Stamp:
    return _block(size, size) - {(1 + dice.below(size - 2), 1 + dice.below(size - 2))}


def _island(size: int, dice: Dice) -> Stamp:
    """A ring with a lake of its own inside."""
    depth = {(r, c): min(r, c, size - 1 - r, size - 1 - c) for r, c in _block(size, size)}
    return {cell for cell in depth if depth[cell] != 1}


def _notch(size: int, dice: Dice) -> Stamp:
    row, column = dice.shuffled([dice.pick([0, size - 1]), dice.below(size)])
    return _block(size, size) - {(row, column)}


def _bump(size: int, dice: Dice) -> Stamp:
    """A square with one cell more, on any of its sides."""
    at, shift = dice.below(size - 1), dice.below(2)
    stamp = {(r, c + shift) for r, c in _block(size - 1, size - 1)}
    stamp.add((at, 0 if shift else size - 1))
    return dice.pick([stamp, {(c, r) for r, c in stamp}])


def _skewed(size: int, dice: Dice) -> Stamp:
    """A square whose lower rows have slid aside: the area and the first row are a square's."""
    cut, lean = 1 + dice.below(size - 1), dice.below(2)
    return {(r, c + ((r >= cut) == lean)) for r, c in _block(size, size)}


def _hook(size: int, dice: Dice) -> Stamp:
    """Two sides of a square, which leave room for other lakes in their bounding box."""
    row, column = dice.picks((0, 1), 2)
    return {
        (r, c) for r, c in _block(size, size) if r == row * (size - 1) or c == column * (size - 1)
    }


def _blob(size: int, dice: Dice) -> Stamp:
    """The cells that a random walk visits inside a square: a lake of no planned shape."""
    square, walk = Grid(size, b""), [size // 2 * (size + 1)]
    for _ in range(size * size):
        if (near := square.neighbour(walk[-1], dice.below(4))) is not None:
            walk.append(near)
    cells = {divmod(cell, size) for cell in walk}
    top, left = map(min, zip(*cells, strict=True))
    return {(r - top, c - left) for r, c in cells}


def _huge(side: int, dice: Dice) -> Grid:
    """The largest square there can be, which leaves one way round."""
    rows = (b"\0" + b"\1" * (side - 1)) * (side - 1) + bytes(side)
    return Grid(side, rows[:: dice.pick([1, -1])])


def _many(side: int, dice: Dice) -> Grid:
    """As many lakes as the statement allows, or as fit."""
    spots = [row * side + column for row in range(0, side - 1, 2) for column in range(1, side, 2)]
    water = set(dice.shuffled(spots)[: lakes.MOST_LAKES])
    return Grid(side, bytes(cell in water for cell in range(side * side)))


SHAPES: Mapping[str, Shape] = {
    "random": lambda side, dice: _scatter(side, dice, _squares(side, dice)),
    "diagonal": lambda side, dice: _scatter(side, dice, _squares(side, dice), along="diagonal"),
    "border": lambda side, dice: _scatter(side, dice, _squares(side, dice), along="border"),
    "huge": _huge,
    "many": _many,
    "rectangle": _spoiled(_rectangle, 2),
    "ring": _spoiled(_ring, 3),
    "island": _spoiled(_island, 5),
    "notch": _spoiled(_notch, 2),
    "bump": _spoiled(_bump, 3),
    "skewed": _spoiled(_skewed, 2),
    "hook": _spoiled(_hook, 3),
    "rectangles": _spoiled(_rectangle, 2, several=True),
    "blobs": _spoiled(_blob, 3, several=True),
}


def _counting(hint: str, counts: Callable[[int, int, int], bool]) -> Mistake:
    """A count of the lakes for which counts(height, width, area) holds."""

    def explains(grid: Grid, lines: list[str]) -> bool:
        found = each_lake(grid)
        return whole_number(lines[0].strip()) == sum(counts(*lake.size) for lake in found)

    return Mistake("count", hint, explains)


MISTAKES: Sequence[Mistake] = (
    _counting(
        "you count full rectangles too: is the height compared with the width?",
        lambda h, w, area: area == h * w,
    ),
    _counting(
        "you count every lake with a square bounding box, full of water or not",
        lambda h, w, _: h == w,
    ),
    _counting(
        "you count every lake whose area is a square number",
        lambda h, w, area: round(area**0.5) ** 2 == area,
    ),
    _counting("you count every lake, square or not", lambda *_: True),
    Mistake(
        "start",
        "your rows and columns count from 0, not from 1",
        lambda _, lines: not lines[1:] or lines[1].split() == ["0", "0"],
    ),
    Mistake(
        "start",
        "your path runs backwards, from the goal to the start",
        lambda _, lines: not lines[1:] or lines[-1].split() == ["1", "1"],
    ),
)
