"""The fast solvers against each plain.py, and both against networkx, on seeded grids."""

import random
import subprocess
import sys
from itertools import product

import networkx as nx
import pytest

from gridwalk.grids import PROBLEMS
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging import suite
from gridwalk.grids.lakes.regions import find_lakes
from gridwalk.grids.reading.writing import write
from tests.bench.shapes import as_text, fill, lakes
from tests.inputs import SAMPLES
from tests.unit.support import (
    MAZE_VALUES,
    random_cave,
    random_maze,
    random_squares,
    run_plain,
    solve_rows,
)

seeds = pytest.mark.parametrize("seed", range(4))
STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # in the order of preference
WALLS = {10 * n + 5 * e + 3 * s + w: (n, e, s, w) for n, e, s, w in product((0, 1), repeat=4)}


def solve_twice(name, *grids):
    """The fast solver's result, once plain.py has printed the same."""
    result = solve_rows(name, *grids)
    assert run_plain(name, as_text(name, grids)) == result.output
    return result


def cheapest(side, weight):
    graph = nx.grid_2d_graph(side, side).to_directed()
    return nx.dijkstra_path_length(graph, (0, 0), (side - 1, side - 1), weight)


def cave_total(rows):
    return rows[0][0] + cheapest(len(rows), lambda a, b, _: rows[b[0]][b[1]])


def maze_output(rows):
    side = len(rows)

    def wall(a, b, _=None):
        r, c = max(a, b)
        outer = min(*a, *b) < 0 or max(r, c) == side
        return outer or WALLS[rows[r][c]][3 if a[0] == b[0] else 0]

    lines = []
    for r in range(side + 1):
        lines.append("".join("+" + " -"[wall((r - 1, c), (r, c))] for c in range(side)) + "+")
        lines.append(" ".join(" |"[wall((r, c - 1), (r, c))] for c in range(side + 1)))
    return "\n".join(lines[:-1]) + f"\n{cheapest(side, wall):d}\n"


def cells_of(rows, value, *, corners=False):
    side = len(rows)
    graph = nx.grid_2d_graph(side, side)
    for r, c in product(range(side - 1), repeat=2) if corners else ():
        graph.add_edges_from([((r, c), (r + 1, c + 1)), ((r + 1, c), (r, c + 1))])
    graph.remove_nodes_from([(r, c) for r, c in graph if rows[r][c] != value])
    return graph


def is_square(lake):
    height, width = (max(axis) - min(axis) + 1 for axis in zip(*lake, strict=True))
    return height == width and len(lake) == height * width


def lakes_output(rows):
    """The path is built from true distances over land, so it is legal and a shortest one."""
    found = list(map(is_square, nx.connected_components(cells_of(rows, 1, corners=True))))
    if not all(found):
        return f"{sum(found)}\n"
    to_go = nx.shortest_path_length(cells_of(rows, 0), (len(rows) - 1,) * 2)
    path = [(0, 0)]
    while left := to_go[path[-1]]:
        onward = ((path[-1][0] + down, path[-1][1] + right) for down, right in STEPS)
        path.append(next(cell for cell in onward if to_go.get(cell) == left - 1))
    assert len(path) == 2 * len(rows) - 1
    return f"{len(found)}\n" + "".join(f"{r + 1} {c + 1}\n" for r, c in path)


def random_water(rng, side):
    """Noise, or squares with a cell or two changed."""
    if rng.random() < 0.5:
        share = rng.random()
        return lakes(side, lambda r, c: rng.random() < share)
    rows = random_squares(rng, side)
    for _ in range(rng.randint(1, 2)):
        rows[rng.randrange(side)][rng.randrange(side)] ^= 1
    return lakes(side, lambda r, c: rows[r][c])


@seeds
def test_cave(seed):
    rng = random.Random(seed)
    grids = [random_cave(rng, side) for side in [*range(2, 12)] * 6 + [40]]
    expected = [f"Problem {case}: {cave_total(rows)}" for case, rows in enumerate(grids, 1)]
    assert solve_twice("cave", *grids).output.splitlines() == expected


@seeds
def test_maze_whose_cells_agree(seed):
    rng = random.Random(seed)
    grids = [random_maze(rng, side) for side in [*range(1, 11)] * 5 + [40]]
    result = solve_twice("maze", *grids)
    assert result.output == "".join(map(maze_output, grids))
    assert result.notes == []


@seeds
def test_maze_of_any_values(seed):
    rng = random.Random(seed)
    for side in [*range(1, 9)] * 5:
        rows = fill(side, lambda r, c: rng.choice(MAZE_VALUES))
        assert solve_twice("maze", rows).output == maze_output(rows)


@seeds
def test_maze_notes_each_wall_changed_on_one_side(seed):
    rng = random.Random(seed)
    for side in [*range(1, 6)] * 10:
        rows = random_maze(rng, side)
        r, c, direction = rng.randrange(side), rng.randrange(side), rng.randrange(4)
        rows[r][c] += (10, 5, 3, 1)[direction] * (-1 if WALLS[rows[r][c]][direction] else 1)
        assert len(solve_twice("maze", rows).notes) == 1


@seeds
def test_lakes_all_square(seed):
    rng = random.Random(seed)
    for side in [*range(2, 14)] * 5 + [33, 70]:
        rows = random_squares(rng, side)
        assert solve_twice("lakes", rows).output == lakes_output(rows)


@seeds
def test_lakes_of_any_shape_with_their_notes(seed):
    rng = random.Random(seed)
    for side in [*range(2, 12)] * 8 + [45, 45]:
        rows = random_water(rng, side)
        result = solve_twice("lakes", rows)
        assert result.output == lakes_output(rows)

        true_lakes = list(nx.connected_components(cells_of(rows, 1, corners=True)))
        count = len(true_lakes)
        joins = nx.number_connected_components(cells_of(rows, 1)) - count
        corner_notes = [note.message for note in result.notes if "corner" in note.message]
        if joins <= 5:
            assert len(corner_notes) == joins
        else:
            assert [f"({joins:,} like this in all)" in note for note in corner_notes] == [True]
        counted = any(f"there are {count} lakes" in note.message for note in result.notes)
        assert counted == (not 1 <= count <= 100)

        found = find_lakes(Grid(side, b"".join(map(bytes, rows))))
        ours = {}
        for run, lake in zip(found.runs, found.lake_of, strict=True):
            ours.setdefault(lake, set()).update(divmod(cell, side) for cell in range(*run))
        assert list(ours.values()) == sorted(true_lakes, key=min)


def test_every_lakes_grid_of_four_by_four():
    solver = PROBLEMS["lakes"].solver
    for inner in product((0, 1), repeat=14):
        grid = Grid(4, bytes((0, *inner, 0)))
        assert run_plain("lakes", as_text("lakes", [grid.rows()])) == solver.answer(grid, 1)


@pytest.mark.parametrize("name", PROBLEMS)
def test_the_solver_and_plain_agree_on_the_whole_suite(name):
    problem = PROBLEMS[name]
    for test, grids in suite.tests(problem):
        output = run_plain(name, write(grids, problem.rules.FORMAT))
        assert output == "".join(problem.answers(grids)), test


@pytest.mark.parametrize("name", PROBLEMS)
def test_plain_is_a_program_on_its_own(name):
    problem = PROBLEMS[name]
    command = [sys.executable, "-I", "-S", SAMPLES / name / "plain.py"]
    output = subprocess.check_output(command, input=problem.sample(), text=True)
    assert output == problem.file("sample.out")
