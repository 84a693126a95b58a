"""A drafted generator prints inputs of its samples' shape."""

import random
import re
from graphlib import TopologicalSorter

import pytest

from gridwalk.cli import main
from gridwalk.inputs import recorder
from gridwalk.inputs.draft import draft
from gridwalk.inputs.draft.beyond import unseen, wider
from gridwalk.inputs.draft.runtime import Rule
from gridwalk.inputs.draft.table import Table, value_of
from gridwalk.judge.verdicts import Verdict
from gridwalk.page.drafts import Drafts
from gridwalk.page.own_parts import drafted
from tests.unit.test_jury import READ, RIGHT, WRONG, sum_problem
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
    made = draft([sample], str)
    inputs = [printed(made.source, seed) for seed in range(30)]
    assert all(map(has_its_shape, inputs)), made.source
    assert len({str(rows) for rows in inputs}) > 5


def test_any_sample_gives_a_generator_that_runs():
    rng, values = random.Random(1), ["0", "1", "2", "2", "3", "-4", "0.5", "ab", '"', "\\", "#."]
    for _round in range(150):
        lines = (
            " ".join(rng.choices(values, k=rng.randint(0, 3))) for _ in range(rng.randint(1, 5))
        )
        sample = "\n".join(lines)
        assert printed(draft([sample], str).source, 0), sample


def test_with_no_format_there_is_a_skeleton():
    made = draft(["1 2\n3\n", "1\n2 3 4\n5 6 7 8 9\n"], str)
    assert not made.found
    assert "only a skeleton" in made.source
    assert is_list(printed(made.source, 0))


def test_from_a_sample_to_a_counterexample(tmp_path, capfd):
    (tmp_path / "sample").write_text("3\n15 11 14\n")
    assert main(["draft", str(tmp_path / "sample")]) == 0
    report = searched(capfd.readouterr().out, RIGHT, WRONG)
    assert report.failing.input == "2\n11 11\n"
    assert report.question and report.verdict is Verdict.NOT_JUDGED


LIST, GRAPH = "3\n15 11 14\n", "4 4\n1 2\n3 2\n3 4\n4 1\n"


def with_rules(sample, *rows):
    table = Table(draft([sample], str).source)
    return table.with_rows(*(Rule(name, "", *cells) for name, *cells in rows))


@pytest.mark.parametrize(
    ("typed", "value"),
    {
        "2·10^5": 200_000,
        "2*10**5": 200_000,
        "2 \xd7 10⁵": 200_000,
        "200,000": 200_000,
        "1e18+1": 10**18 + 1,
        "-1e9": -(10**9),
        "2N-1": 9,
        "min(n, 3)": 3,
        "9^9^9": None,
        "1/0": None,
        "m": None,
        "": None,
    }.items(),
)
def test_a_bound_is_typed_as_people_do(typed, value):
    assert value_of(typed, {"n": 5}) == value


def is_connected(n, edges):
    reached = {1}
    for _round in range(n):
        reached |= {end for edge in edges if reached & set(edge) for end in edge}
    return len(reached) == n


def is_acyclic(n, edges):
    sources = {v: [a for a, b in edges if b == v] for v in range(1, n + 1)}
    return len(list(TopologicalSorter(sources).static_order())) == n


@pytest.mark.parametrize(
    ("shape", "holds"),
    [
        ("tree", lambda n, edges: len(edges) == n - 1 and is_connected(n, edges)),
        ("connected, no repeats", is_connected),
        ("no repeats", lambda n, edges: len(set(map(frozenset, edges))) == len(edges)),
        ("no loops, smaller first", lambda n, edges: all(u < v for u, v in edges)),
        ("connected, no directed cycles", is_acyclic),
    ],
)
def test_edges_have_their_shape_with_any_labels(shape, holds):
    source = with_rules(GRAPH, ("n", "2", "7", ""), ("m", "1", "20", ""), ("u v", "1", "n", shape))
    seen = set()
    for seed in range(25):
        (n, m), *edges = (tuple(map(int, row)) for row in printed(source, seed))
        assert len(edges) == m and holds(n, edges)
        seen |= {(u > v) - (u < v) for u, v in edges}
    assert -1 in seen and (1 in seen) == ("smaller" not in shape)


def test_lists_and_grids_have_their_shapes():
    ordered = with_rules(LIST, ("n", "5", "5", ""), ("a", "-2", "2", "distinct, sorted"))
    assert printed(ordered, 0)[1] == ["-2", "-1", "0", "1", "2"]
    permuted = with_rules(LIST, ("n", "5", "5", ""), ("a", "1", "n", "permutation"))
    assert sorted(printed(permuted, 0)[1]) == list("12345")
    maze = draft(["3 4\nC.#.\n#..S\n.##C\n"], str).source
    for seed in range(10):
        assert sorted(re.sub("[^CS]", "", str(printed(maze, seed)))) == list("CCS")


def test_a_failed_assert_discards_the_input_with_no_note():
    source = Drafts().draft_confirm(draft([LIST], str).source)
    report = searched(source.replace("print(*a)", "assert n == 3; print(*a)"), RIGHT, RIGHT)
    assert report.found_nothing and "AssertionError" not in words(report)
    report = searched(source.replace("print(*a)", "assert n > 3"), RIGHT, RIGHT)
    assert "skipped" in words(report) and "AssertionError" in words(report)


def test_the_question_says_what_no_sample_shows_and_offers_the_rule():
    tests = sum_problem().tests[1:2]  # 1 2 3
    solution = READ + "print(sum(row) * (len(row) > 1))"
    report = searched(draft(["3\n1 2 3\n"], str).source, RIGHT, solution, tests=tests)
    assert "No sample has n as small as 1." in words(report)
    _yes, rule, _no = report.question.answers
    assert str(rule.words) == "No, n is at least 2"
    assert searched(rule.generator, RIGHT, solution, tests=tests).found_nothing


def test_only_an_unconfirmed_draft_goes_on_to_large_values():
    source, overflows = draft([LIST], str).source, READ + "print(sum(row) % 2**20)"
    assert searched(source, RIGHT, overflows, seconds=6).question
    assert searched(source.partition("\n")[2], RIGHT, overflows).found_nothing


def test_a_graph_in_two_pieces_is_named_and_can_be_ruled_out():
    source = draft([GRAPH], str).source
    (found,) = unseen(source, [GRAPH], "4 4\n1 2\n2 1\n3 4\n3 4\n")[:1]
    assert "several pieces" in str(found.note)
    assert all("connected" in Table(each).rows["u v"].shape for each in wider(found.source))


def test_the_page_names_the_sample_and_edits_the_table():
    page = Drafts()
    source = drafted([GRAPH], 0, [])["source"]
    rules = page.draft_rules(source, [GRAPH])
    assert [row.what for row in rules.rows] == ["vertices", "edges", "an edge"]
    assert rules.sample[1] == [("1", "u"), ("2", "v")]
    assert (rules.reading, rules.is_confirmed) == (0, False)
    assert page.draft_rules(drafted([GRAPH], 1, [])["source"], [GRAPH]).reading == 1

    edited = page.draft_set(source, "n", "greatest", "2·10^5").source
    edited = page.draft_confirm(page.draft_set(edited, "u v", "connected", None).source)
    rules = page.draft_rules(edited, [GRAPH])
    assert rules.is_confirmed and rules.rows[0].bounds[1][2:] == ("2·10^5", True, False)
    assert not rules.rows[2].shapes[1].is_on
    for text in ("m", "1", "2 | 3", "5 # '''"):
        assert page.draft_set(edited, "n", "greatest", text).refusal, text
