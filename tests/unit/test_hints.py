"""A hint is given for the mistake that it names, and not for one that only looks like it."""

import random

import pytest

import gridwalk
from gridwalk.grids import PROBLEMS
from gridwalk.grids.judging.checking import check
from gridwalk.grids.loading import load
from gridwalk.judge.loading import Loaded
from gridwalk.judge.tester import Tester as Runs
from gridwalk.judge.timing import Timing
from gridwalk.page.checking import checked
from gridwalk.page.judging import Judging
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from tests.bench import mutants
from tests.solutions import EAST_AND_SOUTH, FRESH, SQUARE, miscounting, wrong
from tests.unit.page import as_job, judge_code, ran
from tests.unit.programs import carry_out, jury_of
from tests.unit.simulated import simulated

MEASURED_FROM_FIRST = "max(c for _, c in lake) - left + 1 == height and len(lake) == height**2"
TOTAL, CAVE_READ = "{best[-1][-1]}", "int(read())"
ECHO = "[print(*row) for row in cost]"


def hinted(base, *edits):
    """The hint on the first failing test, and the inputs of the probes, which must be valid."""
    case = wrong(base, "", None, *edits)
    problem, run, probes = PROBLEMS[case.problem], simulated(case.source), []
    jury = jury_of(case.problem)
    tester, seen = Runs(jury.problem, Program(Language.PYTHON, case.source), Timing()), []
    for test in jury.problem.tests:
        seen.append(carry_out(tester.run(carry_out(jury.load(test), run)), run).observation())
        if not seen[-1].passed:
            break
    assert not seen[-1].passed

    def probe(text):
        probes.append(text)
        answer = yield from jury.answer(text.encode())
        return (yield from tester.run(Loaded(text.encode(), answer))).observation()

    hint = carry_out(jury.problem.functions.hint(seen[-1], seen, probe), run)
    assert all(load(text, problem.name).breaches() == [] for text in probes)
    return hint and str(hint.words), probes


@pytest.mark.parametrize(
    ("base", "edits", "words"),
    [
        ("cave", [("10**9", "1134")], "more than 1134:"),
        ("cave", [("10**9", "37")], "more than 37:"),
        ("cave", [("10**9", "9 * n")], "more than 9*n:"),
        ("cave", [("10**9", "10 * n - 1")], "more than 10*n - 1:"),
        ("cave", [("10**9", "n * n")], "more than n*n:"),
        ("maze", [("10**9", "n + 1")], "more than n + 1:"),
        ("cave", [(FRESH, f"{FRESH}; {ECHO}")], "prints the input"),
        ("maze", [("north = ", "print(n, *cells, sep='\\n'); north = ")], "the input"),
        ("maze", [("10**9", "23")], "more than 23:"),
        ("cave", [(TOTAL, "{best[-1][-1] + cost[-1][-1]}")], "goal cell twice"),
        ("cave", [(CAVE_READ, "int(input('Enter n: '))")], '"Enter n: " before'),
        ("maze", [(CAVE_READ, "int(input('n? '))")], '"n? " before'),
        ("lakes", [(CAVE_READ, "int(input('n = '))")], '"n = " before'),
        ("cave", [("case += 1", "case += 1; print('size', n)")], 'such as "size 3"'),
        ("maze", [("best[0][0] = 0", "best[0][0] = 0; print(cells[0])")], "such as"),
        ("cave", [(TOTAL, TOTAL + "\\n")], "blank lines"),
        ("lakes", miscounting(MEASURED_FROM_FIRST), "further west"),
        ("lakes", miscounting("len(lake) ** 0.5 % 1 == 0"), "square number"),
        ("lakes", miscounting("len(lake) == height**2"), "height squared"),
        ("lakes", miscounting(f"{SQUARE} > 1"), "one cell"),
        ("lakes", [("print(1, 1)", "")], "leaves out the start"),
        ("lakes", [("r + 1, c + 1", "c + 1, r + 1")], "change places"),
    ],
)
def test_a_mistake_is_named(base, edits, words):
    hint, probes = hinted(base, *edits)
    assert words in hint
    assert len(probes) <= (45 if base == "lakes" else 8)


@pytest.mark.parametrize(
    ("base", "edits"),
    [
        ("cave", [("(r, c - 1)", "(r - 1, c - 1)")]),  # nearly one that never moves west
        ("cave", [("10**9", "9 * n if n < 9 else 20 * n - 99")]),
        ("cave", [EAST_AND_SOUTH, (FRESH, f"{FRESH}; {ECHO}")]),
        ("cave", [(TOTAL, "{best[min(n, 100) - 1][min(n, 100) - 1]}")]),
        ("cave", [(TOTAL, "0")]),
        ("cave", [("Problem {case}", "Problem 1")]),
        ("cave", [EAST_AND_SOUTH, ("case += 1", "case += 1; print('size', n)")]),
        ("cave", [EAST_AND_SOUTH, (CAVE_READ, "int(input('n: '))")]),
        ("lakes", miscounting("len(lake) == height**2 and width <= height + 1")),
        ("lakes", [("print(1, 1)", "print(0, 0)")]),
    ],
)
def test_a_lookalike_gets_no_hint(base, edits):
    assert hinted(base, *edits)[0] is None


def test_a_failure_that_nothing_explains_costs_no_probe():
    assert hinted("lakes", ("print(squares)", "print(squares + 50)")) == (None, [])


def on_the_page(source):
    run = simulated(source)

    def reply_to(order):
        return ran(run(as_job(order))) if "job" in order else {"built": {"succeeded": True}}

    return judge_code(source, reply_to, Judging(), "python")


@pytest.mark.parametrize(
    "edits",
    [
        [("Problem {case}", "Problem 1")],
        [(TOTAL, "{best[-1][-1] + case - 1}")],
        [(FRESH, f"{FRESH}; cost[0][0] += case > 1")],
    ],
)
def test_a_fault_of_the_case_number_is_not_called_a_leftover(edits):
    report = on_the_page(wrong("cave", "", None, *edits).source)
    assert len(load(report.failing.input).cases) == 2
    assert report.hint is None


def test_a_hint_gives_the_path_that_it_stands_for():
    report = on_the_page(wrong("cave", "", None, EAST_AND_SOUTH).source)
    failing = report.failing
    (grid,) = load(failing.input, "cave").cases
    route = report.hint.route
    assert (route[0], route[-1], len(route)) == (0, grid.side**2 - 1, 2 * grid.side - 1)
    assert failing.actual == f"Problem 1: {sum(grid.cells[cell] for cell in route)}\n"


@pytest.mark.parametrize(("cases", "is_said"), [(1, False), (2, False), (3, True)])
def test_one_output_gets_a_hint_only_past_coincidence(cases, is_said):
    text = "".join(f"2\n{start} 1\n1 0\n" for start in range(4, 4 + cases)) + "0\n"
    output = "".join(f"Problem {case + 1}: {2 * (4 + case) + 1}\n" for case in range(cases))
    hint = checked(PROBLEMS["cave"], load(text).cases, output)["report"].hint
    assert hint is None  # with a free goal, two mistakes tie
    grids = load(text.replace("1 0\n", "1 2\n")).cases
    output = "".join(f"Problem {case + 1}: {2 * (4 + case) + 3}\n" for case in range(cases))
    hint = checked(PROBLEMS["cave"], grids, output)["report"].hint
    assert ("start cell twice" in str(hint and hint.words)) is is_said


@pytest.mark.parametrize("name", PROBLEMS)
@pytest.mark.parametrize("other", PROBLEMS)
def test_another_problems_output_is_named(name, other):
    output = gridwalk.solve(PROBLEMS[other].sample()).output + "more\n"
    grids = load(PROBLEMS[name].sample()).cases
    assert check(PROBLEMS[name], grids, output)
    hint = checked(PROBLEMS[name], grids, output)["report"].hint
    assert (f"an answer to {other}" in str(hint.words)) is (name != other)


@pytest.mark.parametrize("problem", PROBLEMS.values(), ids=PROBLEMS)
def test_a_slice_of_the_mutants_is_caught_and_told_no_lie(problem):
    for name, compiled in random.Random(3).sample(mutants.mutants(problem), 6):
        assert mutants.fate(problem, compiled()) in ("equivalent", "caught", "true hint"), name


@pytest.mark.parametrize(("name", "change"), [("cave", "0 -> -1"), ("maze", "0 -> 1")])
def test_a_diagonal_move_is_not_taken_for_a_missing_one(name, change):
    problem = PROBLEMS[name]
    bent = [made for what, made in mutants.mutants(problem) if what == f"line 10: {change}"]
    assert [mutants.fate(problem, made()) for made in bent] == ["caught"] * 4
