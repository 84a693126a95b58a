"""Helpers for the unit tests. Standard library only, since the fuzzer imports this too."""

import io
import random
import re
import sys
from contextlib import redirect_stdout
from importlib import import_module

import gridwalk
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError, Remark
from tests.bench.shapes import Rows, as_text, fill, maze

MAZE_VALUES = [value for value in range(20) if value % 5 != 2]


def random_cave(rng: random.Random, side: int) -> Rows:
    costs = rng.choice([range(10), range(10), (0, 9), (0, 0, 1, 9), (1, 9, 9)])
    return fill(side, lambda r, c: rng.choice(costs))


def random_maze(rng: random.Random, side: int) -> Rows:
    """A maze whose cells agree about every wall."""
    share = rng.random()
    return maze(side, lambda a, b: rng.random() < share)


def random_squares(rng: random.Random, side: int) -> Rows:
    """At least one square lake. None touch, and both end cells are land."""
    rows = fill(side, lambda r, c: 0)
    tries = rng.randint(1, 3 * side)
    while tries > 0 or not any(map(any, rows)):
        tries -= 1
        size = rng.randint(1, side - 1)
        top, left = rng.randint(0, side - size), rng.randint(0, side - size)
        around = [row[max(left - 1, 0) : left + size + 1] for row in rows]
        touches = any(map(any, around[max(top - 1, 0) : top + size + 1]))
        if not touches and not (top == left and top in (0, side - size)):
            for row in rows[top : top + size]:
                row[left : left + size] = [1] * size
    return rows


def random_grids(rng: random.Random, problem: str, largest: int = 6) -> list[Rows]:
    """The cases of an input that keeps every promise of its statement."""
    if problem == "lakes":
        return [random_squares(rng, rng.randint(2, largest))]
    make, least = (random_maze, 1) if problem == "maze" else (random_cave, 2)
    return [make(rng, rng.randint(least, largest)) for _ in range(rng.randint(1, 3))]


def solve_rows(problem: str, *grids: Rows) -> gridwalk.api.Result:
    return gridwalk.solve(as_text(problem, list(grids)), problem)


def run_plain(problem: str, text: str) -> str:
    """What the problem's plain.py prints for this standard input."""
    stdin, sys.stdin = sys.stdin, io.StringIO(text)
    try:
        with redirect_stdout(io.StringIO()) as output:
            import_module(f"gridwalk.grids.{problem}.plain").main()
    finally:
        sys.stdin = stdin
    return output.getvalue()


def refusal(data: str | bytes, problem: str | None = None) -> gridwalk.InputError:
    """The error that the input must raise."""
    try:
        result = gridwalk.solve(data, problem)
    except gridwalk.InputError as error:
        return error
    raise AssertionError(f"{data[:200]!r} was answered: {result}")


def check_any_input(data: str | bytes, problem: str | None) -> None:
    """What holds for every input: an error, or an answer that its tidy form gives too."""
    try:
        loaded = load(data, problem)
    except ReadError as error:
        assert min(error.message.line, error.message.column) >= 1
        assert str(error.message.text).isprintable()
        return
    source, tidy, breaches = loaded.cases.source, loaded.tidy(), loaded.breaches()
    assert list(load(tidy, loaded.problem.name).answers()) == list(loaded.answers())
    assert breaches or source.text == tidy
    for message in loaded.notes + breaches:
        check_place(source.text, message)
    for case, grid in enumerate(loaded.cases):
        for cell in (0, len(grid.cells) // 2, len(grid.cells) - 1):
            start, end = loaded.cases.span(case, cell)
            assert int(source.plain[start:end]) == grid.cells[cell]
            assert loaded.cases.cell_at(start) == (case, cell)


def check_place(text: str, message: Remark) -> None:
    """The line and column are those of the offset, counted the slow way."""
    assert 0 <= message.start <= message.end <= len(text)
    lines = re.split("\r\n|[\n\r\v\x85\u2028\u2029]", text[: message.start].removeprefix("\ufeff"))
    assert (message.line, message.column) == (len(lines), len(lines[-1]) + 1)
