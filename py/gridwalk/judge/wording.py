"""Puts the judge's findings into words: its progress while it works, and its report."""

from typing import NamedTuple

from gridwalk.judge.building import failure_report
from gridwalk.judge.findings import Failure, Findings, Stage
from gridwalk.judge.task import Group
from gridwalk.judge.tester import Outcome, Tester
from gridwalk.judge.verdicts import Blame, Failing, Hint, Report, Score, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.programs import logs
from gridwalk.programs.requests import Ending

STOPPED = _("it was stopped before the end")
_LONGEST_LOG = 8_000  # characters


class Progress(NamedTuple):
    words: Message
    share: float  # of the tests done; 1 once one has failed


def progress(tester: Tester, findings: Findings) -> Progress:
    if findings.stage is Stage.BUILDING:
        return Progress(_("Building"), 0)
    if findings.stage is Stage.TESTING:
        done, total = len(findings.results), tester.task.test_count
        return Progress(_("Test {number} of {total}", number=done + 1, total=total), done / total)
    if findings.stage is Stage.CHECKING:
        return Progress(_("Looking for undefined behaviour"), 1)
    if findings.stage is Stage.REPEATING:
        return Progress(_("Running the failed test again"), 1)
    if findings.stage is Stage.PREPARING:
        return Progress(_("Checking the problem's own programs"), 1)
    if findings.stage is Stage.SHRINKING and findings.failure and findings.failure.shrinker:
        size = tester.task.size(findings.failure.shrinker.best.test.input)
        return Progress(_("Shrinking the failing input: {size}", size=size), 1)
    return Progress(_("Looking for the cause"), 1)


def report(tester: Tester, findings: Findings) -> Report:
    task, verdict = tester.task, _verdict(tester, findings)
    is_counted = findings.is_marking or not findings.failure
    is_marked = is_counted and verdict.verdict is not Verdict.NOT_JUDGED
    return verdict._replace(
        label=task.label,
        passed=len(findings.numbers(Verdict.ACCEPTED)) if is_marked else None,
        total=task.test_count,
        scores=[_score(group, findings) for group in task.groups()] if is_marked else [],
        seconds=max((result.seconds for result in findings.results), default=None),
        memory=max((result.memory for result in findings.results if result.memory), default=None),
    )


def _score(group: Group, findings: Findings) -> Score:
    """A program that does not compile fails every test, as in a contest."""
    results = findings.results
    verdicts = [results[index].verdict for index in group.indexes if index < len(results)]
    total, judged = len(group.indexes), len(verdicts) - verdicts.count(Verdict.NOT_JUDGED)
    not_run = total - judged if results else 0
    return Score(group.name, group.title, verdicts.count(Verdict.ACCEPTED), total, not_run)


def _verdict(tester: Tester, findings: Findings) -> Report:
    problem = tester.task.name
    if findings.built and not findings.built.succeeded:
        return failure_report(problem, tester.solution, findings.built)
    if fault := findings.jury_fault:
        notes = [_("The log below is that input.")] if fault.text else []
        log = fault.text[:_LONGEST_LOG]
        return Report(Verdict.NOT_JUDGED, problem, fault.reason, notes=notes, log=log)
    if findings.failure:
        return _rejected(tester, findings, findings.failure)
    if findings.stage not in (Stage.CHECKING, Stage.DONE):
        return Report(Verdict.NOT_JUDGED, problem, STOPPED)
    if findings.unsupported:
        notes = [*_other_tests(tester, findings), *browser_note(findings.unsupported)]
        return Report(Verdict.NOT_JUDGED, problem, findings.unsupported.cause, notes=notes)
    return _accepted(tester, findings)


def browser_note(outcome: Outcome) -> list[Message]:
    note = _("This is a limit of the browser, not a fault: the command line can judge it.")
    return [note] if outcome.run.ending is Ending.UNSUPPORTED else []


def by_luck(blame: Blame) -> Hint:
    words = _("it passes only by luck, and may fail elsewhere; {finding}", finding=blame.words)
    return Hint(words, line=blame.line)


def _accepted(tester: Tester, findings: Findings) -> Report:
    cause = ngettext(
        "it passes {count} test, the only one",
        "it passes all {count} tests",
        tester.task.test_count,
    )
    notes = [tester.task.accepted_note, tester.timing.note(tester.limits)]
    accepted = Report(Verdict.ACCEPTED, tester.task.name, cause, notes=notes)
    if not (blame := findings.undefined):
        return accepted
    return accepted._replace(hint=by_luck(blame), blames=[blame])


def _rejected(tester: Tester, findings: Findings, failure: Failure) -> Report:
    outcome, notes = failure.outcome, list[Message]()
    written_for: Message | str = ""
    verdict, cause, hint = outcome.verdict, outcome.cause, failure.hint
    if repeats := failure.unsteady:
        cause = _("it does not behave the same way each time, so no input is to blame")
        tally = _(
            "Test {test} gave “{verdict}” in {alike} of {runs} runs.",
            test=failure.outcome.test.name or failure.number,
            verdict=verdict.title,
            alike=repeats.alike,
            runs=repeats.runs,
        )
        verdict, notes = verdict if repeats.alike > 1 else Verdict.NOT_JUDGED, [tally]
    elif failure.setup:
        verdict, cause, hint, written_for = failure.setup
    else:
        notes = _failure_notes(tester, findings, failure)

    blame = None if failure.unsteady else logs.traceback(outcome.run.stderr)
    line = blame.line if blame and blame.words == cause else None
    if findings.undefined:
        blame = findings.undefined
        hint = hint or Hint(blame.words, line=blame.line)
    test, case = outcome.test, outcome.fault.case if outcome.fault else 0
    failing = Failing(test.input, test.answer, outcome.run.output, case)
    return Report(
        verdict,
        tester.task.name,
        cause,
        hint=hint,
        notes=notes,
        blames=[blame] if blame else [],
        line=line,
        failing=failing if failure.blames_input else None,
        log=outcome.run.stderr,
        written_for=written_for,
    )


def _failure_notes(tester: Tester, findings: Findings, failure: Failure) -> list[Message]:
    if failure.outcome.verdict is Verdict.TIME_LIMIT:
        return [
            _("Test {test} failed twice.", test=failure.outcome.test.name or failure.number),
            *_other_tests(tester, findings),
            tester.timing.note(tester.limits),
        ]
    notes = [_("Test {test} failed.", test=failure.outcome.test.name or failure.number)]
    if failure.passes_unchecked:
        notes.append(_("Built without checks, it can pass by luck."))
    if failure.not_shrunk:
        notes.append(failure.not_shrunk)
    if failure.is_minimal is not None:
        size = tester.task.size(failure.outcome.test.input)
        notes.append(_("The smallest failing input found: {size}.", size=size))
    if failure.is_minimal is False:
        notes.append(_("Shrinking was cut short, so a smaller one may exist."))
    for number in findings.numbers(Verdict.TIME_LIMIT)[:1]:
        notes.append(_("Test {test} was too slow as well.", test=number))
    return notes


def _other_tests(tester: Tester, findings: Findings) -> list[Message]:
    """What became of the tests that did not fail."""
    passed = len(findings.numbers(Verdict.ACCEPTED))
    right = ngettext(
        "The {count} other test that it finished was right.",
        "The {count} other tests that it finished were right.",
        passed,
    )
    notes = [right if passed else _("It finished no test, so its answers are unchecked.")]
    if (left := tester.task.test_count - len(findings.results)) > 0:
        notes.append(ngettext("{count} test was not run.", "{count} tests were not run.", left))
    return notes
