"""Finding the grids in an input whose format is not known, and leading from a cell to its text."""

import random

import pytest

from gridwalk.inputs.grids import MAX_SIDE, grids_in
from gridwalk.page.own_map import OwnInput

SQUARE = "5 1 7 2/9 3 0 4/6 6 8 1/2 7 5 3"


def found(text):
    """The first line, the rows and the columns of each grid. A slash stands for a newline."""
    grids = grids_in(text.replace("/", "\n"))
    return [(grid.line, len(grid.rows), grid.width) for grid in grids]


GRIDS = {
    "rows, then columns": ("2 3/#../.#S/", [(2, 2, 3)]),
    "columns, then rows": ("3 2/#../.#S/", [(2, 2, 3)]),
    "a count on each line": ("2/4/abcd/efgh", [(3, 2, 4)]),
    "more counts": ("7 2 4 100/0110/1001", [(2, 2, 4)]),
    "a header as wide as the grid": (f"4 4 9 9/{SQUARE}", [(2, 4, 4)]),
    "a square of digits": ("3/5 5 4/3 9 1/3 2 7/0", [(2, 3, 3)]),
    "aligned and negative": ("2 4/ -1 200  3 4/ 10  -7 15 0", [(2, 2, 4)]),
    "spaced characters": ("3 3/# . #/. S ./# . #", [(2, 3, 3)]),
    "spaces among walls": ("3 5/#####/# # #/#    ", [(2, 3, 5)]),
    "lines for walls": ("+-+-+/|   |/+-+ +", [(1, 3, 5)]),
    "letters": ("3/abc/def/ghi", [(2, 3, 3)]),
    "no header": ("#..#/.S../#..#", [(1, 3, 4)]),
    "digits with no header": ("21999/39878/98567/87678/98999", [(1, 5, 5)]),
    "a long header": ("2 4 5/1 1/1 2/2 2/1 4/2 3/a.../..b.", [(7, 2, 4)]),
    "CRLF": ("2 3\r/#..\r/.#S\r/", [(2, 2, 3)]),
    "cases, some tiny": (f"3/2/1 2/2 1/4/{SQUARE}/1/7", [(3, 2, 2), (6, 4, 4), (11, 1, 1)]),
    "layers": ("2 2 3/S../.#.//##./..E//0 0 0", [(2, 2, 3), (5, 2, 3)]),
    "boards with no size": ("2/X.O/.X./..O//XXX/.O./O..", [(2, 3, 3), (6, 3, 3)]),
    "then queries": (f"4 4/{SQUARE}/4/1 1 2 2/1 2 3 4/2 2 4 4/1 1 4 4", [(2, 4, 4)]),
    "then points": ("3/#../.#./..#/2/1 1/2 2", [(2, 3, 3)]),
    "then commands": ("2 4/#.../..#./LRUD", [(2, 2, 4)]),
}
NOT_GRIDS = {
    "nothing": "",
    "two numbers": "1 2",
    "an array": "5/1 2 3 4 5",
    "an array in one case": "1/5/1 2 3 4 5",
    "a word": "1 5/hello",
    "two arrays and a limit": "5 2/1 2 3 4 5/5 4 3 2 1",
    "arrays in cases": "3/3/7 8 9/3/9 8 7/3/8 8 8",
    "pairs": "2/10 20/30 40",
    "a column": "2/10/20",
    "a triangle's edges": "3 3/1 2/2 3/1 3",
    "weighted edges": "3 3/1 2 5/2 3 4/1 3 7",
    "weighted edges from zero": "3 3/0 1 5/2 1 4/0 2 7",
    "more edges than vertices": "3 4/1 2 5/2 3 4/1 3 7/3 1 9",
    "fewer edges than vertices": "4 3/1 2 5/2 3 4/1 4 7",
    "an array and queries": "4 5/5 1 7 2/1 1 2 9/2 1 3 9/1 2 4 9/2 2 3 9/1 1 4 9",
    "items and a capacity": "4 2/5 7/3 9/8 8/6 4",
    "words of one length": "4/cat/dog/cow/hen",
    "names and marks": "2/A 5/B 7",
    "words after a list": "2 3/banana/car/RRR/DNA/SND",
    "points": "2 3 5/1 2 1/300 300 300",
    "operations": "5/+ 1 2/* 3 4/+ 2 2/* 1 1/+ 4 5",
    "brackets": "3/(())/()()/))((",
    "decimals": "3/1.5/2.5/3.5",
    "times": "5/10:30/11:45/12:00/13:15/09:05",
    "large numbers": "2 2/100000 2/3 4",
    "ragged rows": "3 4/#..#/#.#/####",
}


@pytest.mark.parametrize(("text", "grids"), GRIDS.values(), ids=GRIDS)
def test_a_grid_is_found(text, grids):
    assert found(text) == grids


@pytest.mark.parametrize("text", NOT_GRIDS.values(), ids=NOT_GRIDS)
def test_other_input_has_no_grid(text):
    assert found(text) == []


def test_random_graphs_and_queries_have_no_grid():
    rng = random.Random(1)
    for _ in range(500):
        n, m, extra = rng.randint(2, 6), rng.randint(1, 8), rng.randint(0, 1)
        edges = [rng.sample(range(1, n + 1), 2) + [rng.randint(1, 9)] * extra for _ in range(m)]
        text = "/".join(" ".join(map(str, line)) for line in [[n, m], *edges])
        assert found(text) == [], text


def test_the_largest_side():
    for rows, columns in (MAX_SIDE, 4), (4, MAX_SIDE):
        assert found(f"{rows} {columns}/" + f"{'.' * columns}/" * rows) == [(2, rows, columns)]
    for rows, columns in (MAX_SIDE + 1, 4), (4, MAX_SIDE + 1):
        assert found(f"{rows} {columns}/" + f"{'.' * columns}/" * rows) == []


@pytest.mark.parametrize(
    ("text", "values", "layers"),
    [
        ("2 3\n#..\n.#S", b"#...#S", {"characters": [35, 46, 83]}),
        ("2 3\n901\n109", [9, 0, 1, 1, 0, 9], {"numbers": [0, 1, 9]}),
        ("2 4\n-5 0 0 12\n0 0 12 0", [-5, 0, 0, 12, 0, 0, 12, 0], {"numbers": [-5, 0, 12]}),
    ],
)
def test_the_picture(text, values, layers):
    picture = OwnInput(text).picture(0)
    assert (list(picture["values"]), picture["layers"]) == (list(values), layers)


def test_each_cell_leads_to_its_text_and_back():
    rng = random.Random(2)
    for _ in range(60):
        symbols, gap = rng.choice([("#.S🐭", ""), ("#.", " "), (["7", "-12", "300"], " \t")])
        sizes = [(rng.randint(4, 6), rng.randint(4, 6)) for _ in range(2)]
        cases = [[rng.choices(symbols, k=width) for _ in range(rows)] for rows, width in sizes]
        lines = ["2"]
        for rows in cases:
            lines += [f"{len(rows)} {len(rows[0])}", *map(gap.join, rows)]
        text = rng.choice(["\n", "\r\n", " \n"]).join(lines)
        shown, units = OwnInput(text), text.encode("utf-16-le")
        assert [(len(grid.rows), grid.width) for grid in shown.grids] == sizes, text
        assert shown.cell_at(0) is None
        for case, rows in enumerate(cases):
            for cell, written in enumerate(each for row in rows for each in row):
                start, end = shown.inspect(case, cell)["span"]
                assert units[2 * start : 2 * end].decode("utf-16-le") == written
                assert shown.cell_at(start) == (case, cell)
