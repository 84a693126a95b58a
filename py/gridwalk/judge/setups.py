"""Failures that no input is to blame for: the program is set up for another place or problem."""

from dataclasses import replace
from typing import NamedTuple

from gridwalk.judge import file_names
from gridwalk.judge.compile_errors import PYTHON_2
from gridwalk.judge.file_names import FileNames
from gridwalk.judge.jury import Jury
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _
from gridwalk.problem.functions import Hint
from gridwalk.problem.rules import Origin
from gridwalk.programs import logs
from gridwalk.programs.building import build
from gridwalk.programs.languages import Language
from gridwalk.programs.libraries import WINDOWS_ONLY
from gridwalk.programs.steps import Steps

_TIME_FACTOR = 0.5  # a sample needs next to no time, and an endless loop would take it all


class WrongSetup(NamedTuple):
    verdict: Verdict
    cause: Message
    hint: Hint | None = None
    written_for: Message | str = ""  # another problem, whose sample it passes


def wrong_setup(
    jury: Jury, tester: Tester, failed: Outcome, *, is_first_test: bool
) -> Steps[WrongSetup | None]:
    """What is wrong with the program's set-up, if that is why it failed."""
    verdict, cause, stderr = failed.verdict, failed.cause, failed.run.stderr
    is_crash = verdict is Verdict.RUNTIME_ERROR
    if is_crash and logs.is_syntax_error(stderr):
        return WrongSetup(Verdict.COMPILE_ERROR, cause)
    if is_crash and logs.shows_python_2(stderr):
        return WrongSetup(verdict, cause, PYTHON_2)
    if reason := (yield from _other_interpreter(tester, failed)):
        return WrongSetup(Verdict.NOT_JUDGED, reason)
    tester = replace(tester, time_factor=_TIME_FACTOR)
    missing = logs.missing_module(stderr) if is_crash else None
    if missing:
        return WrongSetup(verdict, cause, _missing_module_hint(missing, tester.solution.language))
    if tester.problem.rules.origins.files is Origin.NOBODY:
        return (yield from _unknown_files(jury, tester, failed, is_first_test=is_first_test))
    if is_crash and (name := logs.missing_file(stderr)):
        other = yield from _other_problem(tester, failed)
        return other or WrongSetup(verdict, cause, Hint(_no_such_file(tester, name)))
    if not is_first_test:
        return None
    if other := (yield from _other_problem(tester, failed)):
        return other
    found = yield from _other_files(tester, failed)
    if found or (yield from _always_prints_nothing(jury, tester, failed)):
        return WrongSetup(verdict, cause, found)
    return None


def _other_interpreter(tester: Tester, failed: Outcome) -> Steps[Message | None]:
    """PyPy may lack what a newer Python has, and takes more memory. A judge's may differ."""
    problem, interpreter = tester.problem, tester.as_run.language
    has_died = failed.verdict in (Verdict.RUNTIME_ERROR, Verdict.MEMORY_LIMIT)
    if not has_died or not interpreter or interpreter is tester.solution.language:
        return None
    usual = replace(tester, problem=replace(problem, rules=problem.rules._replace(interpreters=())))
    built = yield from build(usual.build_request)
    if not built.succeeded or not (yield from usual.run(failed.loaded)).passed:
        return None
    return _(
        "it fails this test on {interpreter} ({cause}), but passes it on the usual {language}",
        interpreter=interpreter.title,
        cause=failed.cause,
        language=interpreter.written_in.title,
    )


def _always_prints_nothing(jury: Jury, tester: Tester, failed: Outcome) -> Steps[bool]:
    """The first test may be a corner case, so the last is tried too."""
    if not failed.mismatch or failed.run.output.strip():
        return False
    if len(tests := jury.problem.tests) < 2:
        return False
    outcome = yield from tester.run_unchecked((yield from jury.load(tests[-1])))
    return outcome.passed and not outcome.run.output.strip()  # one that was cut off shows nothing


def _missing_module_hint(name: str, language: Language | None) -> Hint | None:
    """Python reports a dotted name only if it has found all but the last part."""
    package, _dot, last = name.rpartition(".")
    if package and language is Language.PYTHON:
        code = f"from {package} import {last}"  # untranslated: code
        return Hint(_("{name} is not a module; did you mean `{code}`?", name=name, code=code))
    if name in WINDOWS_ONLY:
        return Hint(_("{name} exists only on Windows, and judges run Linux", name=name))
    return None


def _other_problem(tester: Tester, failed: Outcome) -> Steps[WrongSetup | None]:
    functions, rules = tester.problem.functions, tester.problem.rules
    for other in functions.similar_problems() if functions else ():
        sample = yield from Jury(other).load(other.tests[0])
        # It keeps the rules that it was built under, but gets the other problem's files.
        as_other = replace(other, rules=rules._replace(files=other.rules.files))
        if (yield from replace(tester, problem=as_other).run(sample)).passed:
            words = _(
                "it passes the sample of {other}, but was judged on {problem}",
                other=other.title,
                problem=tester.problem.title,
            )
            return WrongSetup(failed.verdict, failed.cause, Hint(words), other.title)
    return None


def _other_files(tester: Tester, failed: Outcome) -> Steps[Hint | None]:
    """Does it pass once it is given the files that its code names?"""
    usual = file_names.allowed(tester.problem, tester.solution)
    named = file_names.named_by(tester.as_run, tester.problem)
    inputs = tuple(name for name in named.inputs if name not in usual.inputs)
    outputs = tuple(name for name in named.outputs if name not in usual.outputs)
    for name in inputs:
        files = usual._replace(inputs=(*usual.inputs, name))
        if (yield from replace(tester, files=files).run(failed.loaded)).passed:
            return Hint(_no_such_file(tester, name))
    if outputs:
        files = FileNames(usual.inputs + inputs, outputs)
        outcome = yield from replace(tester, files=files).run(failed.loaded)
        if outcome.passed and outcome.output_file:
            return Hint(_no_such_file(tester, outcome.output_file))
    return None


def _unknown_files(
    jury: Jury, tester: Tester, failed: Outcome, *, is_first_test: bool
) -> Steps[WrongSetup | None]:
    """Nobody has stated the files, and it may use some whose names its code does not show."""
    if failed.verdict is Verdict.RUNTIME_ERROR and (name := logs.missing_file(failed.run.stderr)):
        if not file_names.PLAIN_NAME.fullmatch(name):  # a path on its author's machine
            return WrongSetup(failed.verdict, failed.cause)
        words = _("it opens {name}; if the problem has such files, set their names", name=name)
        return WrongSetup(Verdict.NOT_JUDGED, words)
    if not is_first_test or not (yield from _always_prints_nothing(jury, tester, failed)):
        return None
    if failed.output_file or not file_names.may_open_files(tester.as_run):
        return WrongSetup(failed.verdict, failed.cause)
    words = _("it prints nothing; if it writes to a file, set the names of the problem's files")
    return WrongSetup(Verdict.NOT_JUDGED, words)


def _no_such_file(tester: Tester, name: str) -> Message:
    if files := tester.problem.rules.files:
        return _(
            "it opens {name}, but this problem's files are {input} and {output}",
            name=name,
            input=files[0],
            output=files[1],
        )
    return _("it opens {name}, but a judge gives only standard input and output", name=name)
