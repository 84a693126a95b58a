"""Inputs of any format shrink as text, with a validator as the only guard."""

import random
from functools import partial

import pytest

from gridwalk.inputs.format.inference import infer
from tests.unit.formats import FORMATS, components, failing_input, need, read_edges, shrunk, verdict


def smallest(text, fails):
    return shrunk(text, fails)[0]


@pytest.mark.parametrize("name", FORMATS)
def test_a_usual_format_shrinks_to_the_fewest_values_in_few_candidates(name):
    fails, _make, fewest = FORMATS[name]
    text, _verdicts = shrunk(failing_input(name, 100, seed=1), partial(verdict, fails), most=120)
    assert verdict(fails, text)
    assert len(text.split()) <= fewest + (name == "grid of characters")  # S and T may lie apart
    assert len(text) <= 30


def test_a_large_number_is_lowered_in_few_candidates():
    text, verdicts = shrunk("987654321987654321\n", lambda text: int(text) > 2**31)
    assert text == "2200000000\n"
    assert len(verdicts) < 35


@pytest.mark.parametrize(
    ("text", "fails", "expected"),
    [
        ("-123.456\n", lambda text: float(text) < -1, "-2\n"),
        ("-123.456\n", lambda text: text[-5:-4] == "." and float(text) < 0, "-0.001\n"),
        ("88888888887\n", lambda text: int(text) % 10 == 7, "7\n"),
        ("9 xyzabcxyz\n", lambda t: t[:2] == f"{len(t) - 3} " and "b" in t, "1 b\n"),
        ("9" * 5000 + "\n", lambda text: len(text) > 3, "100\n"),
    ],
    ids=["negative", "three decimals", "last digit", "length of a word", "too long for int"],
)
def test_one_value(text, fails, expected):
    assert smallest(text, fails) == expected


def test_a_tiny_positive_number_does_not_hold_the_others_back():
    def fails(text):
        values = text.split()
        return len(values) == 3 and float(values[2]) > 0

    text, _verdicts = shrunk("348.91013945 -386.43141030 0.00000100\n", fails, most=20)
    assert text == "0 0 1\n"


def test_a_component_is_dropped_whole():
    def triangles(reader):
        n, m = reader.ints(2)
        need(n == m == 3 * components(n, read_edges(reader, n, m)))
        return True

    text = smallest("6 6\n1 3\n2 4\n3 5\n4 6\n1 5\n2 6\n", partial(verdict, triangles))
    assert text.startswith("3 3\n")


def test_a_grid_may_hold_blanks():
    def fails(text):
        header, *rows = text.split("\n")[:-1]
        sizes = {f"{len(rows)} {len(row)}" for row in rows}
        return sizes == {header} and "# #" in text

    assert smallest("3 8\n########\n##  # ##\n# ###  #\n", fails) == "1 3\n# #\n"


@pytest.mark.parametrize(
    ("lines", "bounds"),
    [
        ("2|3 1|1 2|4 2|1 2|3 4", [1, 3, 6]),
        ("2|3|7 8 9|1|1 2|1|5|2|1 1|1 1", [1, 5, 10]),
        ("2|a b|3|a b c|0", [0, 2, 4]),
        ("3|1|2|1 2|3|1 2|1 3", [1, 2, 4, 7]),
        ("3|1 2|3 4|5 6", None),
    ],
)
def test_where_cases_start(lines, bounds):
    (parsed,) = next(infer([lines.replace("|", "\n")]))
    spans = [table.span for table in parsed.tables if table.case is not None]
    starts = [span.start for span in spans[:: len(parsed.format.case) or 1]]
    assert ([*starts, spans[-1].stop] if spans else None) == bounds


def check_any_text(seed):
    rng = random.Random(seed)
    words = rng.choice(
        ["0123", "12", "1234", ["1", "2", "3", "ab", "#.#", "-1", "0.5", "²", "", "02"]]
    )
    width = rng.randint(1, 4)
    lines = [
        " ".join(rng.choices(words, k=rng.choice([width, width, rng.randint(0, 7)])))
        for _ in range(rng.randint(0, 8))
    ]
    text = "\n".join(lines) + rng.choice(["", "\n"])
    result, _verdicts = shrunk(text, lambda _text: rng.random() < 0.1, most=40)
    assert len(result.split()) <= len(text.split())


def test_no_text_upsets_the_passes():
    for seed in range(25):
        check_any_text(seed)
