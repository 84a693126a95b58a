"""A drafted generator prints inputs of its samples' shape."""

import random
import re

import pytest

from gridwalk.cli import main
from gridwalk.inputs import recorder
from gridwalk.inputs.draft import SNIPPETS, draft
from tests.unit.test_jury import RIGHT, WRONG
from tests.unit.test_search import searched, words


def printed(source, seed):
    (reply,) = recorder.replies(
        source.encode(), [{"seed": seed, "most_draws": 9999, "capped": "all"}]
    )
    return [line.split() for line in reply["text"].splitlines()]


def is_list(rows):
    return len(rows) == 2 and len(rows[1]) == int(rows[0][0])


def is_cases(rows):
    return len(rows) == 1 + 2 * int(rows[0][0]) and all(
        is_list(rows[at : at + 2]) for at in range(1, len(rows), 2)
    )


def is_grids_until_zero(rows):
    while rows[0] != ["0"]:
        n = int(rows[0][0])
        assert [len(row) for row in rows[1 : n + 1]] == [n] * n
        rows = rows[n + 1 :]
    return len(rows) == 1


def is_picture(rows):
    n, m = map(int, rows[0])
    return len(rows) == n + 1 and all(re.fullmatch(f"[.#]{{{m}}}", row) for (row,) in rows[1:])


def is_edges(rows):
    n, m = map(int, rows[0])
    return len(rows) == m + 1 and all(1 <= int(u) <= n >= int(v) >= 1 for u, v in rows[1:])


@pytest.mark.parametrize(
    ("sample", "has_its_shape"),
    [
        ("4\n5 10 4 7\n", lambda rows: is_list(rows) and all(4 <= int(v) <= 10 for v in rows[1])),
        ("2\r\n3\r\n5 9 7\r\n4\r\n6 8 8 5", is_cases),
        ("2\n1 2\n3 4\n3\n1 2 3\n4 5 6\n7 8 9\n0\n", is_grids_until_zero),
        ("3 4\n..#.\n#...\n.##.\n", is_picture),
        ("5 3\n1 2\n5 3\n2 4\n", is_edges),
        ("6\n(())()\n", lambda rows: re.fullmatch(f"[()]{{{rows[0][0]}}}", rows[1][0])),
        ("3\n+5\n*20\n/4\n", lambda rows: all(re.fullmatch(r"[+*/]\d+", w) for (w,) in rows[1:])),
    ],
    ids=["list", "cases", "final 0", "picture", "edges", "word", "operations"],
)
def test_a_draft_has_its_samples_shape(sample, has_its_shape):
    drafted = draft([sample], str)
    inputs = [printed(drafted.source, seed) for seed in range(30)]
    assert all(map(has_its_shape, inputs)), drafted.source
    assert len({str(rows) for rows in inputs}) > 5
    assert "cannot reveal" in str(drafted.notes[-1])


def test_any_sample_gives_a_generator_that_runs():
    rng, values = random.Random(1), ["0", "1", "2", "2", "3", "-4", "0.5", "ab", '"', "\\", "#."]
    for _round in range(150):
        lines = (
            " ".join(rng.choices(values, k=rng.randint(0, 3))) for _ in range(rng.randint(1, 5))
        )
        sample = "\n".join(lines)
        assert printed(draft([sample], str).source, 0), sample


def test_with_no_format_there_is_a_skeleton():
    drafted = draft(["1 2\n3\n", "1\n2 3 4\n5 6 7 8 9\n"], str)
    assert not drafted.found
    assert "only a skeleton" in drafted.source
    assert is_list(printed(drafted.source, 0))


@pytest.mark.parametrize("snippet", SNIPPETS, ids=lambda snippet: str(snippet.title))
def test_a_snippet_keeps_within_n(snippet):
    rows = printed(f"import random\nn = 4\n{snippet.code}", 1)
    assert rows[-1] and all(1 <= int(value) <= 4 for value in rows[-1])


def test_from_a_sample_to_a_counterexample(tmp_path, capfd):
    (tmp_path / "sample").write_text("3\n15 11 14\n")
    assert main(["draft", str(tmp_path / "sample")]) == 0
    report = searched(capfd.readouterr().out, RIGHT, WRONG)
    assert report.failing.input == "2\n11 11\n"
    assert "is a draft" in words(report)
