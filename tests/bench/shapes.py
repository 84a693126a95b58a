"""Grids of chosen shapes for the benchmarks. Each function takes a side and gives rows."""

import random
from collections.abc import Callable

Rows = list[list[int]]
Cell = tuple[int, int]
Shape = Callable[[int], Rows]


def as_text(problem: str, grids: list[Rows]) -> str:
    cases = (
        f"{len(rows)}\n" + "".join(" ".join(map(str, row)) + "\n" for row in rows) for rows in grids
    )
    return "".join(cases) + ("" if problem == "lakes" else "0\n")


def fill(side: int, value: Callable[[int, int], int]) -> Rows:
    return [[int(value(r, c)) for c in range(side)] for r in range(side)]


def on_corridor(side: int, r: int, c: int) -> bool:
    """Every other row, joined at alternate ends."""
    return r % 2 == 0 or c == (side - 1 if r % 4 == 1 else 0)


def maze(side: int, wall: Callable[[Cell, Cell], bool]) -> Rows:
    """Cells that agree about every wall; wall(earlier, later) places the inner ones."""
    north = [*fill(side, lambda r, c: r == 0 or wall((r - 1, c), (r, c))), [1] * side]
    west = [[*row, 1] for row in fill(side, lambda r, c: c == 0 or wall((r, c - 1), (r, c)))]
    return fill(
        side, lambda r, c: 10 * north[r][c] + 5 * west[r][c + 1] + 3 * north[r + 1][c] + west[r][c]
    )


def random_walls(share: float) -> Shape:
    return lambda side: maze(side, lambda a, b: random.random() < share)


def winding_maze(side: int) -> Rows:
    return maze(side, lambda a, b: a[0] != b[0] and a[1] != (0 if a[0] % 2 else side - 1))


def border_lane(side: int) -> Rows:
    """Every wall, but for a lane along the top and down the east side."""
    return maze(side, lambda a, b: b[0] > 0 and a[1] < side - 1)


def squares(side: int, size: int) -> Rows:
    """Square lakes of one size on a lattice."""
    limit = (side - 1) // (size + 1) * (size + 1)
    return fill(side, lambda r, c: max(r, c) < limit and r % (size + 1) > 0 < c % (size + 1))


def lakes(side: int, water: Callable[[int, int], bool]) -> Rows:
    rows = fill(side, water)
    rows[0][0] = rows[-1][-1] = 0
    return rows


def noise(share: float) -> Shape:
    return lambda side: lakes(side, lambda r, c: random.random() < share)


def ragged(side: int) -> Rows:
    """The lattice of about 100 lakes, every other one with a corner missing."""
    rows, step = squares(side, side // 10 - 2), side // 10 - 1
    for r in range(1, side, step):
        for c in range(1, side, 2 * step):
            rows[r][c] = 0
    return rows


SHAPES: dict[str, dict[str, Shape]] = {
    "cave": {
        "random": lambda n: fill(n, lambda r, c: random.randrange(10)),
        "all zeros": lambda n: fill(n, lambda r, c: 0),
        "all nines": lambda n: fill(n, lambda r, c: 9),
        "winding corridor of 0s": lambda n: fill(n, lambda r, c: 9 * (not on_corridor(n, r, c))),
        "winding corridor of 1s": lambda n: fill(n, lambda r, c: 1 if on_corridor(n, r, c) else 9),
        "free lane (early stop)": lambda n: fill(n, lambda r, c: 9 * (r > 0 and c < n - 1)),
    },
    "maze": {
        "random": random_walls(0.5),
        "dense walls": random_walls(0.8),
        "all walls": random_walls(1),
        "winding corridor": winding_maze,
        "no walls (early stop)": random_walls(0),
        "few walls (early stop)": random_walls(0.1),
        "free lane (early stop)": border_lane,
        "neighbours disagree": lambda n: fill(n, lambda r, c: random.choice((0, 4, 9, 11, 15, 19))),
    },
    "lakes": {
        "100 squares": lambda n: squares(n, (n - 1) // 10 - 1),
        "one huge square": lambda n: squares(n, n - 2),
        "all zeros": lambda n: fill(n, lambda r, c: 0),
        "ragged lakes": ragged,
        "one-cell lakes everywhere": lambda n: squares(n, 1),
        "winding corridor": lambda n: lakes(n, lambda r, c: not on_corridor(n, r, c)),
        "one oblong (early stop)": lambda n: lakes(n, lambda r, c: r == 1 and c < 2),
        "noise, 2% water": noise(0.02),
        "noise, 10% water": noise(0.1),
        "noise, 50% water": noise(0.5),
        "chessboard": lambda n: lakes(n, lambda r, c: (r + c) % 2 == 1),
    },
}
