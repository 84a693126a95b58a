"""The sentences that follow a verdict."""

from gridwalk.judge.findings import Failure, Findings
from gridwalk.judge.tester import LONGEST_KEPT, Outcome, Tester
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem.functions import Hint
from gridwalk.problem.rules import DerivedLimit, Origin
from gridwalk.programs.endings import plain
from gridwalk.programs.logs import Blame
from gridwalk.programs.requests import Ending


def browser_note(outcome: Outcome) -> list[Message]:
    note = _("This is a limit of the browser, not a fault: the command line can judge it.")
    return [note] if outcome.run.ending is Ending.UNSUPPORTED else []


def file_notes(tester: Tester, outcome: Outcome) -> list[Message]:
    """Whether it has read a file is not known, so they say only what it was given."""
    if tester.problem.rules.origins.files is not Origin.NOBODY:
        return []
    notes, written = [], outcome.output_file
    if outcome.job.files and (written or tester.solution.source is not None):
        names = ", ".join(outcome.job.files)
        notes.append(_("No file names were given, so the input was also in {names}.", names=names))
    if written:
        notes.append(_("Its output was read from {name}.", name=written))
    return notes


def by_luck(blame: Blame) -> Hint:
    words = _("it passes only by luck, and may fail elsewhere; {finding}", finding=blame.words)
    return Hint(words, line=blame.line)


def which_tests(tester: Tester, findings: Findings) -> Message:
    generated, seconds = findings.generated, tester.problem.rules.seconds
    if tester.problem.functions:
        return _("They are the sample and Gridwalk's own tests, not the contest's.")
    if generated and generated.tests:
        return ngettext(
            "{count} of them was made by the problem's generator.",
            "{count} of them were made by the problem's generator.",
            len(generated.tests),
        )
    if isinstance(seconds, DerivedLimit) and not tester.timing.derived:
        return _(
            "They are the problem's own tests. Its time limit is at least {seconds} s, and "
            "there was no need to work it out.",
            seconds=plain(seconds.step),
        )
    return _("They are the problem's own tests.")


def limits_note(tester: Tester) -> Message:
    note, origins = tester.timing.note(tester.limits), tester.problem.rules.origins
    if origins.seconds is Origin.NOBODY:
        return _("No time limit was given, so the contest's may be lower. {limits}", limits=note)
    if origins.memory is Origin.NOBODY:
        return _("No memory limit was given, so the contest's may be lower. {limits}", limits=note)
    return note


def failure_notes(tester: Tester, findings: Findings, failure: Failure) -> list[Message]:
    outcome, search, notes = failure.outcome, findings.search, list[Message]()
    name, is_found = outcome.loaded.name, search and search.found
    if outcome.verdict is Verdict.TIME_LIMIT:
        notes += [] if is_found else [_("Test {test} failed twice.", test=name)]
        notes += [*other_tests(findings), limits_note(tester)]
    else:
        if not is_found:
            notes.append(_("Test {test} failed.", test=name))
        elif outcome.verdict is Verdict.WRONG_ANSWER:
            notes.append(_("The solution and the reference differ on this input, every time."))
        notes += _shrinking_notes(findings, failure)
    if outcome.is_cut or len(outcome.loaded.answer) > LONGEST_KEPT:
        size = LONGEST_KEPT // 10**6
        notes.append(_("Only the first {size} MB of each output are kept.", size=size))
    return notes


def _shrinking_notes(findings: Findings, failure: Failure) -> list[Message]:
    notes = []
    if failure.passes_unchecked:
        notes.append(_("Built without checks, it can pass by luck."))
    if failure.not_shrunk:
        notes.append(failure.not_shrunk)
    if failure.shrinking and failure.is_minimal is not None:
        size = failure.shrinking.size(failure.outcome)
        notes.append(_("The smallest failing input found: {size}.", size=size))
    if failure.is_minimal is False:
        notes.append(_("Shrinking was cut short, so a smaller one may exist."))
    for name in findings.with_verdict(Verdict.TIME_LIMIT)[:1]:
        notes.append(_("Test {test} was too slow as well.", test=name))
    return notes


def other_tests(findings: Findings) -> list[Message]:
    """What became of the tests that did not fail."""
    passed = len(findings.with_verdict(Verdict.ACCEPTED))
    right = ngettext(
        "The {count} other test that it finished was right.",
        "The {count} other tests that it finished were right.",
        passed,
    )
    notes = [right if passed else _("It finished no test, so its answers are unchecked.")]
    if (left := len(findings.tests) - len(findings.results)) > 0:
        notes.append(ngettext("{count} test was not run.", "{count} tests were not run.", left))
    return notes
