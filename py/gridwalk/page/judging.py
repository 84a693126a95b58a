"""The judge, as the page calls it. The user's code never runs here, only in the sandbox.

There is one piece of work at a time. A `judge_` call starts it in place of the last, and
`work_reply` takes it further, until a step is done. To stop it, the page calls `work_end` early.
"""

import io
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache
from importlib.resources import files
from typing import NotRequired, TypedDict
from zipfile import ZipFile

from gridwalk.classroom.marking import Marking
from gridwalk.classroom.projects import OtherFile, program_of
from gridwalk.classroom.table import Marked
from gridwalk.files.decoding import BOM, SHOWN_ENCODINGS, UTF8, for_program
from gridwalk.grids.judging.problem import builtin, with_sample
from gridwalk.judge.judge import Judge
from gridwalk.judge.jury import Jury
from gridwalk.judge.queries import Query
from gridwalk.judge.search import SECONDS, Search
from gridwalk.judge.tester import Tester
from gridwalk.judge.timing import Timing, pace
from gridwalk.judge.trial import Trial
from gridwalk.judge.verdicts import Report, Verdict
from gridwalk.messages import Message, _
from gridwalk.page.bridge import received
from gridwalk.page.headers import headers_in, library_of
from gridwalk.page.orders import LANGUAGES, Order, Orders, Reply, restored_text
from gridwalk.page.own_files import Blob, Own, in_one_blob
from gridwalk.page.replies import OWN
from gridwalk.programs import logs
from gridwalk.programs.jury import JuryError
from gridwalk.programs.languages import Language, guess
from gridwalk.programs.program import Program
from gridwalk.programs.steps import Steps

_LARGEST_KEPT = 1_000_000  # characters of a failing input and its outputs, in a class's row


class Code(TypedDict):
    source: str
    language: Language | None  # None if it is to be guessed
    parts: list[OtherFile]  # the rest of a project's files
    encoding: NotRequired[str]  # in which its file was saved


class Headers(TypedDict):
    files: dict[str, str]  # the headers' texts by path; empty if the files are no library
    refusal: NotRequired[Message]


class Printed(TypedDict):
    output: str
    stderr: str


class Mark(TypedDict):
    row: int
    report: Report


class Step(TypedDict):
    orders: list[Order]  # to start now
    isDone: bool
    progress: Message
    share: float
    marks: NotRequired[list[Mark]]  # those of a class that are new


class Judging:
    _work: Judge | Trial | Query | Marking
    _headers: Mapping[str, str] = {}

    def headers_open(self, paths: list[str], sizes: list[int], data: Blob) -> Headers:
        """`data` holds the files' bytes, one file after another."""
        found = headers_in(in_one_blob(paths, sizes, data))
        return {"files": found} if isinstance(found, dict) else {"files": {}, "refusal": found}

    def headers_use(self, headers: dict[str, str]) -> None:
        """For the work that starts from now on."""
        self._headers = headers

    def runner(self) -> bytes:
        """All that the sandbox gets of Gridwalk: the package `runner`, as a zip to import from."""
        data = io.BytesIO()
        with ZipFile(data, "w") as archive:
            for file in files("gridwalk.executors.browser.runner").iterdir():
                if file.is_file():
                    archive.writestr(f"runner/{file.name}", file.read_bytes())
        return data.getvalue()

    def language_of(self, source: str) -> Language:
        return guess(source)

    def judge_code(
        self,
        slots: int,
        problem: str | Own,
        code: Code,
        text: str | None,
        seconds: float | None = None,
    ) -> Step:
        """With a `text`, the solution is only tried on that input. Without, a problem that has a
        generator is searched for a counterexample, for the usual time or for so many `seconds`."""
        jury, timing = _jury(problem, needs_tests=text is None), Timing(pace=pace)
        named = code.get("language")
        language = Language(named) if named else guess(code["source"])
        parts = received(list[OtherFile], code["parts"])
        solution = program_of(
            language, code["source"].removeprefix(BOM), parts, code.get("encoding", UTF8)
        )

        def work_on(program: Program) -> Judge | Trial:
            if text is not None:
                return Trial(jury, program, timing, as_input(jury, text))
            if isinstance(problem, str) or not jury.problem.generators:
                return Judge(jury, program, timing)
            seed = int(problem["settings"].get("seed", 0))
            return Judge(jury, program, timing, search=Search(jury, seconds or SECONDS, seed))

        def steps() -> Steps[None]:
            if language is Language.C and not named:
                with suppress(JuryError):  # the work meets it again, and reports it
                    self._work = work_on((yield from _as_c_or_cpp(jury, solution, timing)))
            yield from self._work.steps()

        self._work = work_on(solution)
        return self._start(steps(), slots, jury)

    def judge_input(self, slots: int, own: Own, text: str, output: str | None) -> Step:
        """Find the input's answer, or else check an output."""
        jury, printed = _jury(own), None if output is None else output.encode(errors="replace")
        self._work = Query(jury, as_input(jury, text), printed)
        return self._start(self._work.steps(), slots, jury)

    def judge_class(self, slots: int, problem: str | Own, name: str, marked: list[Marked]) -> Step:
        """Judge the rows that are unfinished. `name` is that of the class's folder or zip."""
        jury, rows = _jury(problem), received(list[Marked], marked)
        self._rows = [at for at, row in enumerate(rows) if is_unfinished(row)]
        self._sent = 0  # of the reports
        self._work = Marking(jury, [rows[at].solution for at in self._rows], Timing(pace=pace))
        return self._start(self._work.steps(), slots, jury, name)

    def work_reply(self, number: int, reply: Reply) -> Step:
        self._orders.reply(number, reply)
        return self._step()

    def work_end(self, printed: Printed | None) -> Report | None:
        """What is known; a class has had its marks. `printed` is by a watched job, if stopped."""
        work = self._work
        del self._work, self._orders
        if isinstance(work, Trial) and printed:
            work.stopped(restored_text(printed["output"]), restored_text(printed["stderr"]))
        return None if isinstance(work, Marking) else self._named(work.report())

    def _start(self, steps: Steps[None], slots: int, jury: Jury, target: str = "FILE") -> Step:
        self._problem = jury.problem
        self._orders = Orders(steps, slots, jury.problem, target, library_of(self._headers))
        return self._step()

    def _step(self) -> Step:
        orders = self._orders.take()
        words, share = self._work.progress()
        is_done = self._orders.is_done
        step: Step = {"orders": orders, "isDone": is_done, "progress": words, "share": share}
        if isinstance(self._work, Marking):
            step["marks"] = list(self._new_marks(self._work))
        return step

    def _new_marks(self, marking: Marking) -> Iterator[Mark]:
        for at, report in list(marking.reports.items())[self._sent :]:
            self._sent += 1
            yield {"row": self._rows[at], "report": self._named(_fit_for_a_row(report))}

    def _named(self, report: Report) -> Report:
        """An own problem goes by one name, so that a folder named "cave" is not taken for ours."""
        problem = self._problem
        return report._replace(
            problem=problem.name if problem.functions else OWN, label=problem.title
        )


def is_unfinished(row: Marked) -> bool:
    """Was it never reached, or kept from running by what may pass, such as a failed download?"""
    solution, report = row
    if not report:
        return True
    can_run = not solution.unsupported_reason and solution.language in LANGUAGES
    return can_run and report.verdict is Verdict.NOT_JUDGED and report.seconds is None


def _jury(problem: str | Own, *, needs_tests: bool = True) -> Jury:
    if isinstance(problem, str):
        return _builtin_jury(problem, needs_tests)
    from gridwalk.page.problems import jury_of  # a built-in problem need not wait for it

    return jury_of(problem)


@cache
def _builtin_jury(name: str, needs_tests: bool) -> Jury:
    return Jury(builtin(name) if needs_tests else with_sample(name))


def as_input(jury: Jury, text: str) -> bytes:
    """In UTF-8, unless the text is that of a test which is stored in another encoding."""
    for encoding in () if text.isascii() else (UTF8, *SHOWN_ENCODINGS):
        with suppress(UnicodeEncodeError):
            if jury.stored_with_input(given := for_program(text.encode(encoding))):
                return given
    return for_program(text.encode(errors="replace"))


def _as_c_or_cpp(jury: Jury, as_c: Program, timing: Timing) -> Steps[Program]:
    """Code that looks like C and does not build may be C++. If it builds as neither, the language
    with the fewer errors is taken for its own."""
    if jury.problem.rules.included.why_not_judged(as_c):  # there is no grader for C
        return as_c._replace(language=Language.CPP)
    errors = {}
    for program in (as_c, as_c._replace(language=Language.CPP)):
        built = yield from Tester(jury.problem, program, timing).build()
        if built.succeeded:
            return program
        errors[program] = len(logs.compile_errors(built.log))
    return min(errors, key=errors.__getitem__)


def _fit_for_a_row(report: Report) -> Report:
    """Each row is stored with its own copy, and a class of huge ones would fill the memory."""
    failing = report.failing
    texts = (failing.input, failing.expected, failing.actual) if failing else ()
    if sum(map(len, texts)) <= _LARGEST_KEPT:
        return report
    note = _("Its input is too large to keep for a class. Run this solution alone to see it.")
    return report._replace(failing=None, notes=[*report.notes, note])
