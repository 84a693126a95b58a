"""How each family of judges calls a checker, and reads what it says."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from gridwalk.judge.loading import Loaded
from gridwalk.messages import Message, _
from gridwalk.problem.rules import Convention
from gridwalk.programs import jury
from gridwalk.programs.requests import Job, Run

_INPUT, _OUTPUT, _ANSWER = "test.in", "test.out", "test.ans"
_FEEDBACK_FILES = ("feedback/judgemessage.txt", "feedback/teammessage.txt")
_SCORE_FILE, _MULTIPLIER_FILE = "feedback/score.txt", "feedback/score_multiplier.txt"

ICPC_ACCEPTS, _ICPC_REJECTS = 42, 43
# Wrong answer, presentation error, extra output and early end. With 3, a checker blames the jury.
_TESTLIB_REJECTS = (1, 2, 4, 8)
_TESTLIB_GIVES_POINTS = 7
# untranslated: the words of testlib's `quitp` and `_pc`
_POINTS = re.compile(r"^points (\d+(?:\.\d+)?)", re.MULTILINE)
# untranslated: likewise
_PERCENT = re.compile(r"^partially correct \((\d+)\)", re.MULTILINE)
# untranslated: the words of Python, Java and Node.js
_UNCAUGHT = re.compile(r"^Traceback \(most recent|^Exception in thread|^Node\.js v", re.MULTILINE)
_SCORE = re.compile(rb"\s*(\d+\.?\d*(?:[eE][-+]?\d+)?)(?!\S)")


class Credit(NamedTuple):
    """What a checker gives an output."""

    amount: float
    is_share: bool = True  # from 0 to 1; otherwise points, of which it does not say the most
    is_percentage: bool = False  # points that are hundredths, whatever the test is worth
    is_accepted: bool = False  # the output is right, even if it is not the best


@dataclass(frozen=True, eq=False)
class Call:
    arguments: tuple[str, ...]  # if the output is not among them, it is on standard input
    credit: Callable[[Run], Credit | None]  # None if the run means nothing in this convention
    title: str
    words: Message

    def job(self, job: Job, loaded: Loaded, output: bytes) -> Job:
        files = {_INPUT: loaded.input, _ANSWER: loaded.answer}
        job = job._replace(arguments=[*self.arguments, *job.arguments])
        if _OUTPUT in self.arguments:
            return job._replace(files={**files, _OUTPUT: output})
        written = dict.fromkeys(
            (*_FEEDBACK_FILES, _SCORE_FILE, _MULTIPLIER_FILE), jury.OUTPUT_LIMIT
        )
        return job._replace(input=output, files=files, output_files=written)


def feedback(run: Run) -> str:
    said: list[str | bytes] = [run.files.get(file, b"") for file in _FEEDBACK_FILES]
    return next(filter(None, map(jury.excerpt, [*said, run.stderr, run.output])), "")


def _testlib(run: Run) -> Credit | None:
    if percent := _PERCENT.search(run.stderr):  # its exit code is that number, so may be any
        return Credit(float(percent[1]) / 100, is_share=False, is_percentage=True)
    if run.code == _TESTLIB_GIVES_POINTS and (points := _POINTS.search(run.stderr)):
        return Credit(float(points[1]), is_share=False)
    if run.code == 0:
        return Credit(1)
    # An uncaught exception exits with 1 too, which is testlib's code for a wrong answer.
    has_crashed = run.code == 1 and _UNCAUGHT.search(run.stderr)
    return Credit(0) if run.code in _TESTLIB_REJECTS and not has_crashed else None


def _icpc(run: Run) -> Credit | None:
    if run.code != ICPC_ACCEPTS:
        return Credit(0) if run.code == _ICPC_REJECTS else None
    points, share = run.files.get(_SCORE_FILE), run.files.get(_MULTIPLIER_FILE)
    score = _SCORE.match(points or share or b"1")
    if not score or (points and share) or (share and float(score[1]) > 1):
        return None
    return Credit(float(score[1]), is_share=not points, is_accepted=True)


def _printed_score(run: Run, most: int) -> Credit | None:
    score = _SCORE.match(run.output)
    if run.code or not score or float(score[1]) > most:
        return None
    return Credit(float(score[1]) / most)


# Of two that fit equally well, the earlier is taken: to exit with 0 is the weakest sign.
CALLS = {
    Convention.ICPC: Call(
        (_INPUT, _ANSWER, "feedback/"),
        _icpc,
        "ICPC",
        _("with the input, the answer and a folder, and exit code 42 accepts"),
    ),
    Convention.CMS: Call(
        (_INPUT, _ANSWER, _OUTPUT),
        lambda run: _printed_score(run, 1),
        "CMS",
        _("with the input, the answer and the output, and it prints a score from 0 to 1"),
    ),
    Convention.LEGACY: Call(
        (_OUTPUT, _ANSWER, _INPUT),
        lambda run: _printed_score(run, 100),
        "checker_legacy",
        _("with the output, the answer and the input, and it prints a score from 0 to 100"),
    ),
    Convention.TESTLIB: Call(
        (_INPUT, _OUTPUT, _ANSWER),
        _testlib,
        "testlib",
        _("with the input, the output and the answer, and exit code 0 accepts"),
    ),
}
