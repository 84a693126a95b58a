"""What holds for all inputs, on seeded random ones."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import gridwalk
from gridwalk.grids.loading import load
from gridwalk.grids.reading.remarks import ReadError
from gridwalk.grids.reading.scanner import Scanner
from tests.bench.shapes import as_text
from tests.inputs import NAMES
from tests.unit.support import check_any_input, random_grids, refusal

problems = pytest.mark.parametrize("problem", NAMES)
GAPS = [" ", "  ", "\t", ",", ", ", ";", "\xa0", "\u2003", "\u3000", " \u200b"]
ENDS = ["\n", "\r\n", "\r", "\n\n", " \n", "\n  ", "\u2028", "\x85", "\n\ufeff"]
WIDE = {48 + digit: 0xFF10 + digit for digit in range(10)}
PIECES = [*'0001122349 \n\n\n[](),"x-.?>\u200b\r', "11 ", "19", "\n0\n", "Input", "```", "\\n"]


def random_lines(rng, problem):
    """A valid input, as the words of each line."""
    return [line.split() for line in as_text(problem, random_grids(rng, problem)).splitlines()]


def join(lines, gap=" ", end="\n"):
    return "".join(gap.join(line) + end for line in lines)


def respell(rng, problem, lines):
    layout = rng.choice(["rows", "rows", "packed", "lists", "one line"])
    if layout == "packed" and problem != "maze":
        lines = [["".join(line)] for line in lines]
    elif layout == "lists":
        lines = [[f"[{','.join(line)}],"] if line[1:] else line for line in lines]
    elif layout == "one line":
        lines = [[word for line in lines for word in line]]
    text = "".join(rng.choice(GAPS).join(line) + rng.choice(ENDS) for line in lines)
    text = rng.choice([text, text.translate(WIDE)])
    text = rng.choice([text, text.rstrip(), text + "\x1a", f"```text\n{text}\n```"])
    return rng.choice([text, *map(text.encode, ("utf-8", "utf-8-sig", "utf-16"))])


@problems
def test_harmless_respelling_changes_nothing(problem):
    rng = random.Random(1)
    for _ in range(400):
        lines = random_lines(rng, problem)
        text, data = join(lines), respell(rng, problem, lines)
        expected, result = gridwalk.solve(text), gridwalk.solve(data)
        assert (result.problem, result.output) == (problem, expected.output), data
        assert len(result.notes) == len(expected.notes), data
        assert load(data).tidy() == text
        assert load(text).breaches() == []


@problems
@pytest.mark.parametrize("layout", ["rows", "packed", "one line"])
def test_one_value_more_or_less_is_never_answered_in_silence(problem, layout):
    rng = random.Random(2)
    gap = "" if layout == "packed" and problem != "maze" else " "
    for _ in range(500):
        lines = random_lines(rng, problem)
        index = rng.randrange(len(lines))
        line, is_row = lines[index], len(lines[index]) > 1
        if rng.random() < 0.5:
            del line[rng.randrange(len(line))]
        else:
            # Packed, a digit beside a size only spells another size, so give it a gap.
            value = rng.choice("01134")
            line.insert(rng.randint(0, len(line)), value if is_row else f" {value} ")
        text = join(lines, gap, " " if layout == "one line" else "\n")
        if is_row and layout != "one line":
            assert refusal(text, problem).line == index + 1, text
            continue
        try:
            assert gridwalk.solve(text, problem).notes, text
        except gridwalk.InputError as error:
            assert error.line <= len(lines)


@pytest.mark.parametrize("gap", [" ", ", "])
def test_grids_with_no_size_are_read_whatever_their_values(gap):
    """Small values make many rows that look like sizes."""
    rng = random.Random(8)
    for _ in range(300):
        sides = rng.choices([2, 2, 3], k=rng.randint(2, 5))
        grids = [[rng.choices("123", k=side) for _ in range(side)] for side in sides]
        grids[0][0][0] = rng.choice("13")  # a first line of "2 2" may well be a size
        text = "\n".join(join(rows, gap) for rows in grids)
        assert load(text).tidy() == as_text("cave", grids), text


def test_one_typo_does_not_turn_a_cave_into_a_maze():
    rng = random.Random(3)
    for _ in range(500):
        lines = random_lines(rng, "cave")
        index = rng.choice([index for index, line in enumerate(lines) if line[1:]])
        lines[index][rng.randrange(len(lines[index]))] = rng.choice(["10", "11", "19", "O", "-1"])
        error = refusal(join(lines))
        assert (error.line, error.message.endswith("(read as cave)")) == (index + 1, True), lines


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(st.binary() | st.text(), st.sampled_from([None, *NAMES]))
def test_any_bytes_give_a_result_or_an_error(data, problem):
    check_any_input(data, problem)


@problems
def test_any_damage_gives_a_result_or_an_error(problem):
    rng = random.Random(4)
    for _ in range(1000):
        text = join(random_lines(rng, problem))
        for _ in range(rng.randint(1, 4)):
            at = rng.randint(0, len(text))
            text = text[:at] + rng.choice(PIECES) + text[at + rng.choice([0, 0, 1, 2, 20]) :]
        check_any_input(text, rng.choice([None, problem]))


def outcome(text):
    """All that a reading tells: the error, or the notes, the grids and where their cells stand."""
    try:
        loaded = load(text)
    except ReadError as error:
        return error.message
    cases = loaded.cases
    return loaded.notes, [(grid, cases.span(case, 0)) for case, grid in enumerate(cases)]


@pytest.mark.parametrize("problem", ["maze", "cave"])
@pytest.mark.parametrize("is_bare", [False, True])
def test_a_long_run_of_small_cases_reads_as_they_would_one_by_one(problem, is_bare, monkeypatch):
    rng = random.Random(5)
    for _ in range(100):
        grids = [grid for _ in range(15) for grid in random_grids(rng, problem, 7)]
        lines = [line.split() for line in as_text(problem, grids).splitlines()]
        if is_bare:
            lines = [line if line[1:] else [] for line in lines]
        gap = rng.choice([*GAPS, ""] if problem == "cave" else GAPS)
        text = join(lines, gap, rng.choice(ENDS))
        at = rng.randint(len(text) * 3 // 4, len(text))
        text = text[:at] + rng.choice(["", *PIECES]) + text[at + rng.choice([0, 0, 1, 2]) :]
        fast = outcome(text)
        with monkeypatch.context() as patch:
            patch.setattr(Scanner, "small_cases", lambda *_, **__: ())
            assert fast == outcome(text), text
