"""Comparing an output with an answer, where a problem has no checker."""

import random
import tracemalloc

import pytest

from gridwalk.files.decoding import for_program
from gridwalk.grids.judging.lines import lines_of
from gridwalk.judge import comparison as comparing
from gridwalk.problem.rules import Comparison

LINES, TOKENS = Comparison(), Comparison(by_tokens=True, ignores_case=True)
EXACT = Comparison(by_tokens=True, exact_spaces=True)
ABSOLUTE, RELATIVE = (
    TOKENS._replace(absolute_tolerance=0.01),
    TOKENS._replace(relative_tolerance=0.01),
)


def difference(comparison, answer, output):
    return comparing.difference(comparison, for_program(answer.encode()), output.encode())


@pytest.mark.parametrize(
    ("comparison", "answer", "output", "is_right"),
    [
        (LINES, "\ufeff1 2\r\n3", "1 2  \n3\n\n", True),
        (LINES, "1 2\n", "1  2\n", False),
        (LINES, "1\n2\n", "1\n\n2\n", False),
        (LINES, "YES\n", "yes\n", False),
        (LINES, "a\nb\n", "a\n\ufeffb\n", False),
        (TOKENS, "YES 1\n", "\n yes\v\f\t1", True),
        (TOKENS, "É\n", "é\n", False),
        (TOKENS, "1 2\n", "1\xa02\n", False),
        (TOKENS, "1\n", "1.0\n", False),
        (EXACT, "1 2\n", "1 2", False),
        (EXACT, "1 2\n", "1\t2\n", False),
        (EXACT._replace(absolute_tolerance=0.1), "1 2\n", "1.05 2\n", True),
        (ABSOLUTE, "0.0314 x\n", "+3.14e-2\nx", True),
        (ABSOLUTE, "0 1", "-.005 1.", True),
        (ABSOLUTE, "100", "100.5", False),
        (RELATIVE, "-100", "-100.5", True),
        (RELATIVE, "0", "0.005", False),
        (RELATIVE, "1e999", "1", False),
        (TOKENS._replace(absolute_tolerance=0), "1", "1.0", True),
        *((ABSOLUTE, "10", word, False) for word in ("nan", "inf", "1_0", "0xA", "١٠", "10f")),
    ],
)
def test_what_matches(comparison, answer, output, is_right):
    assert (difference(comparison, answer, output) is None) == is_right


@pytest.mark.parametrize(
    ("comparison", "output", "cause"),
    [
        (LINES, "a\né 4\n", 'output line 2: found "é 4", expected "é 3"'),
        (TOKENS, "a\n\né 4\n", 'output line 3, column 3: found "4", expected "3"'),
        (LINES, "a\n", 'output line 2: the output ends, expected "é 3"'),
        (TOKENS, "a\né\n", 'output line 2: the output ends, expected "3"'),
        (LINES, "\n", 'the output is empty, expected "a"'),
        (TOKENS, "", 'the output is empty, expected "a"'),
        (LINES, "a\né 3\n\nz\n", 'output line 4: found "z", expected the end of the output'),
        (TOKENS, "a é 3 z", 'output line 1: found "z", expected the end of the output'),
        (EXACT, "a\né\t3\n", 'output line 2, column 2: found "\\t", expected " "'),
    ],
)
def test_the_cause_names_the_place(comparison, output, cause):
    assert str(difference(comparison, "a\né 3\n", output)) == cause


@pytest.mark.parametrize("comparison", [LINES, TOKENS])
def test_a_fault_far_into_a_long_line_is_shown(comparison):
    start = "123 456\n" * 20_000 + "77 " * 30_000
    cause = difference(comparison, f"{start}8 9\n", f"{start}5 9\n")
    assert (cause.values["line"], cause.values["column"]) == (20_001, 90_001)
    assert "5" in cause.values["found"]
    assert "8" in cause.values["due"]


@pytest.mark.parametrize("comparison", [LINES, TOKENS])
@pytest.mark.parametrize(
    ("text", "other", "saved_as"), [("짝수", "홀수", "cp949"), ("año", "aña", "cp1252")]
)
def test_an_encoding_is_no_difference(comparison, text, other, saved_as):
    for one, two in (("utf-8", saved_as), (saved_as, "utf-8")):
        assert not comparing.difference(comparison, text.encode(one), text.encode(two))
        assert comparing.difference(comparison, text.encode(one), other.encode(two))


@pytest.mark.parametrize("comparison", [LINES, TOKENS, ABSOLUTE])
@pytest.mark.parametrize("separator", [b" ", b"\n"])
def test_a_large_output_is_not_copied(comparison, separator):
    answer, output = ((b"12" + separator) * 10**6 + last for last in (b"3", b"4"))
    tracemalloc.start()
    assert comparing.difference(comparison, answer, output)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < len(answer) / 4


@pytest.mark.parametrize("block", [1, 2**16])
def test_the_shortcuts_agree_with_a_plain_comparison(monkeypatch, block):
    monkeypatch.setattr(comparing, "_BLOCK", block)
    rng = random.Random(1)
    for _ in range(3000):
        start, *ends = ("".join(rng.choices("a \n\n\r", k=rng.randrange(5))) for _ in range(3))
        answer, output = (start + end for end in ends)
        is_same = list(lines_of(for_program(answer.encode()).decode())) == list(lines_of(output))
        assert (difference(LINES, answer, output) is None) == is_same
        assert (difference(TOKENS, answer, output) is None) == (answer.split() == output.split())
