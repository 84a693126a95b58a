"""The judge works on a task that has nothing to do with grids."""

import random

import pytest

from gridwalk.inputs.shrinking import is_smaller
from gridwalk.judge import task as protocol
from gridwalk.judge.limits import Limits
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _
from gridwalk.programs.requests import Ending, Run, at_once
from tests.unit.programs import judged


class Doubling(protocol.Task):
    """Print the input twice. An input must have a 1 in it."""

    name = label = "doubling"
    files, accepted_note, test_count = None, _(""), 2

    def test(self, index):
        text = ["1 2\n", "1 7 3 9 " * 100_000][index]
        return at_once(protocol.Test(text, text * 2))

    def limits(self, language):
        return Limits(5, 2**30)

    def output_limit(self, test):
        return len(test.answer)

    def objection(self, test):
        return at_once(None if "1" in test.input else _("no 1"))

    def answer(self, text):
        return at_once(text * 2)

    def fault(self, test, output):
        return at_once(None if output == test.answer else protocol.Fault(_("it differs")))

    def passes(self, shrinker):
        def offer():
            for text in ("1 7 3 9 ", "1 7 3 9 1 1 7", "7", "1 3", "1 7", "7 1"):
                yield from shrinker.attempt(text)

        return at_once([offer])

    def size(self, text):
        return _("")


def test_the_limits_are_the_tasks():
    def run(job):
        assert (job.seconds, job.memory) == (5, 2**30)
        return Run(Ending.EXITED, job.input * 2, seconds=4, memory=2**29)

    assert judged(Doubling(), run, seconds=None).verdict is Verdict.ACCEPTED
    report = judged(Doubling(), lambda job: Run(Ending.EXITED, job.input * 3))
    assert report.verdict is Verdict.OUTPUT_LIMIT


def test_only_a_smaller_valid_input_that_still_fails_is_kept():
    inputs = []

    def run(job):
        inputs.append(job.input)
        return Run(Ending.EXITED, "?" if "7" in job.input else job.input * 2)

    assert judged(Doubling(), run).failing.input == "1 7"
    assert not {"1 7 3 9 1 1 7", "7", "7 1"} & set(inputs)


@pytest.mark.parametrize(
    ("smaller", "larger"),
    [("1000000", "1 1"), ("9 9", "1 10"), ("2 2", "1 9"), ("1 9 1", "1 9 9"), ("a b", "b a")],
)
def test_the_order_of_inputs(smaller, larger):
    assert is_smaller(smaller, larger)
    assert not is_smaller(larger, smaller)


def test_the_order_is_total():
    rng = random.Random(1)
    texts = {" ".join(map(str, rng.choices(range(-2, 12), k=rng.randint(1, 3)))) for _ in range(60)}
    ranks = {sum(is_smaller(other, text) for other in texts) for text in texts}
    assert ranks == set(range(len(texts)))
