"""Names the mistake behind a failure, if the tests and further runs all agree with it.

probe  a grid that is run only to confirm a suspect or to rule it out
"""

from collections.abc import Iterable, Iterator
from itertools import count, islice

from gridwalk.grids import GridProblem
from gridwalk.grids.common.mistakes import Mistake
from gridwalk.grids.grid import Grid
from gridwalk.grids.judging.checking import Failure, check
from gridwalk.grids.judging.inputs import grids_of
from gridwalk.grids.judging.suite import fitting, probes, shaped
from gridwalk.grids.judging.suspects import Suspect, other_problem, sole, suspects
from gridwalk.grids.reading.writing import write
from gridwalk.messages import _
from gridwalk.problem.functions import Hint, Observation, Probe
from gridwalk.programs.steps import Steps

_ENOUGH = 6  # different cases on which the program is wrong in just the way that the hint says
_PICKED = 8  # probes that are picked to be such cases
_SEARCHED_CELLS = 20_000  # in looking for them
_RUN_CELLS = 16_000  # no run of probes is heavier than a test
_RUN_CASES = 100
_MOST_CASES = 8  # that are each run alone


class MistakeFinder:
    def __init__(self, problem: GridProblem, probe: Probe) -> None:
        self._problem, self._probe = problem, probe
        self._evidence: dict[int, set[Grid]] = {}  # for each suspect still in question, by index
        self._suspects: list[Suspect] = []

    def hint(self, failed: Observation, earlier: list[Observation]) -> Steps[Hint | None]:
        problem, output = self._problem, failed.output
        grids = grids_of(problem, failed.input)
        failure = check(problem, grids, output) if failed.has_answered else None
        if failure:
            if failure.fault.malformed and (hint := other_problem(problem, output)):
                return hint
            self._suspects = suspects(problem, grids, output, failure)
            if hint := (yield from self._confirmed([failed, *earlier])):
                return hint
        return (yield from self._left_over(grids, failure))

    def _confirmed(self, earlier: list[Observation]) -> Steps[Hint | None]:
        """One run that contradicts a suspect rules it out."""
        self._evidence = {index: set() for index in range(len(self._suspects))}
        for outcome in earlier:
            if outcome.has_answered:
                self._weigh(outcome)
        if not self._evidence:
            return None
        for grids in _batches(self._problem, self._probes()):
            outcome = yield from self._run(grids)
            self._weigh(outcome)
            if not self._evidence or not outcome.has_answered:
                return None
        suspect = sole([self._suspects[index] for index in self._evidence])
        is_enough = len(self._evidence[min(self._evidence)]) >= _ENOUGH
        return suspect.hint if suspect and is_enough else None

    def _weigh(self, outcome: Observation) -> None:
        for index in list(self._evidence):
            grids = grids_of(self._problem, outcome.input)
            more = self._suspects[index].evidence(grids, outcome.output)
            if more is None:
                del self._evidence[index]
            else:
                self._evidence[index] |= more

    def _probes(self) -> Iterator[Grid]:
        """Grids on which each suspect is wrong, and then every shape, to expose a lookalike."""
        problem = self._problem
        for mistake in self._mistakes():
            yield from mistake.probes()
        for mistake in self._mistakes():
            wrong = (
                grid
                for grid in _small_grids(problem)
                if not mistake.explains(grid, problem.solver.answer(grid, 1).splitlines())
            )
            yield from islice(wrong, _PICKED)
        yield from probes(problem)

    def _mistakes(self) -> Iterator[Mistake]:
        """Lazily, so that a suspect that is ruled out meanwhile costs no probes of its own."""
        for index, suspect in enumerate(self._suspects):
            if suspect.mistake and index in self._evidence:
                yield suspect.mistake

    def _left_over(self, grids: list[Grid], failure: Failure | None) -> Steps[Hint | None]:
        """Does the answer to a case depend on which case came before it?

        It is not enough that each case passes alone: that is also so if the program misnumbers its
        cases, or reads only the first. So the failing case must also pass in the same place, after
        other cases.
        """
        if not 1 < len(grids) <= _MOST_CASES or (failure and failure.fault.malformed):
            return None
        for grid in dict.fromkeys(grids):
            if not (yield from self._run([grid])).passed:
                return None
        problem, case = self._problem, failure.case if failure else len(grids) - 1
        last, least = grids[case], problem.rules.FORMAT.sides[0]
        others = [
            shaped(problem, shape, side)
            for side in dict.fromkeys([least, last.side])
            for shape in fitting(problem, side)
        ]
        for other in dict.fromkeys([last, *others]) if case else ():
            if (yield from self._run([*[other] * case, last, *grids[case + 1 :]])).passed:
                words = _(
                    "case {case} passes alone and after other cases, but not after these: "
                    "is something left over between cases?",
                    case=case + 1,
                )
                return Hint(words)
        return None

    def _run(self, grids: list[Grid]) -> Steps[Observation]:
        return self._probe(write(grids, self._problem.rules.FORMAT))


def _small_grids(problem: GridProblem) -> Iterator[Grid]:
    """Grids of every shape, at three or four of the fifth to the fourteenth sides."""
    sides, cells = problem.rules.FORMAT.sides[:14][-10:], 0
    for seed in count():
        for side in sides[:: max(1, len(sides) // 3)]:
            for shape in fitting(problem, side):
                yield shaped(problem, shape, side, ("picked", seed))
                cells += side * side
        if cells > _SEARCHED_CELLS:
            return


def _batches(problem: GridProblem, grids: Iterable[Grid]) -> Iterator[list[Grid]]:
    """As few inputs as hold the grids, each once."""
    most = _RUN_CASES if problem.rules.FORMAT.several else 1
    batch: list[Grid] = []
    taken = set()
    for grid in grids:
        if grid in taken:
            continue
        taken.add(grid)
        cells = sum(len(each.cells) for each in (*batch, grid))
        if batch and (len(batch) == most or cells > _RUN_CELLS):
            yield batch
            batch = []
        batch.append(grid)
    yield batch
