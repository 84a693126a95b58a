"""Puts the judge's findings into words: its progress while it works, and its report."""

from gridwalk.files.decoding import SHOWN_ENCODINGS, decode, shown
from gridwalk.judge import scoring
from gridwalk.judge.compile_errors import failure_report
from gridwalk.judge.findings import Failure, Findings, Stage
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.search import Search
from gridwalk.judge.tester import LONGEST_KEPT, Outcome, Tester
from gridwalk.judge.verdicts import STOPPED, Failing, Progress, Report, Score, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import Group, Problem, questions
from gridwalk.problem.functions import Hint
from gridwalk.problem.questions import Answer, Question
from gridwalk.problem.rules import DerivedLimit, Origin
from gridwalk.programs import logs
from gridwalk.programs.endings import plain
from gridwalk.programs.logs import Blame
from gridwalk.programs.requests import Ending

_LONGEST_LOG = 8_000  # bytes


def progress(findings: Findings) -> Progress:
    done, total, search = len(findings.results), len(findings.tests), findings.search
    match findings.stage:
        case Stage.BUILDING:
            return Progress(_("Building"), 0)
        case Stage.TESTING if done < total:
            words = _("Test {number} of {total}", number=done + 1, total=total)
            return Progress(words, done / total)
        case Stage.TESTING if search:
            words = ngettext("Tried {count:,} input", "Tried {count:,} inputs", search.agreed)
            return Progress(words, search.share)
        case Stage.TESTING | Stage.PREPARING:
            return Progress(_("Checking the problem's own programs"), 1)
        case Stage.CHECKING:
            return Progress(_("Looking for undefined behaviour"), 1)
        case Stage.REPEATING:
            return Progress(_("Running the failed test again"), 1)
        case Stage.SHRINKING if findings.failure and findings.failure.shrinking:
            size = findings.failure.shrinking.size(findings.failure.shrinking.smallest)
            return Progress(_("Shrinking the failing input: {size}", size=size), 1)
    return Progress(_("Looking for the cause"), 1)


def report(tester: Tester, findings: Findings) -> Report:
    results, problem = findings.results.values(), tester.problem
    passed, total = len(findings.with_verdict(Verdict.ACCEPTED)), len(findings.tests)
    found = _verdict(tester, findings)
    found = found._replace(
        label=problem.title,
        notes=[*found.notes, *findings.file_notes],
        total=max(total, len(results)),
        seconds=max((result.seconds for result in results), default=None),
        memory=max((result.memory for result in results if result.memory), default=None),
        question=found.question or _question_on_the_mark(tester, findings),
    )
    if tester.checker and findings.results:
        found = found._replace(notes=[*found.notes, *tester.checker.notes()])
    if search := findings.search:
        is_counted = len(results) >= max(total, 1) and not findings.jury_error
        agreed = len(results) - (findings.failure is not None) if search.agreed else passed
        return found._replace(passed=agreed if is_counted else None)
    found = found._replace(max_score=scoring.max_score(problem))
    if found.verdict is Verdict.NOT_JUDGED or not _has_mark(problem, findings):
        return found
    score = scoring.total_score(problem, findings.shares) if results else found.max_score and 0
    groups = list(problem.groups)
    if findings.generated and (generated := findings.generated.tests):
        groups.append(Group("generated", _("generated"), [test.name for test in generated]))
    return found._replace(
        passed=passed, scores=[_score(problem, group, findings) for group in groups], score=score
    )


def _has_mark(problem: Problem, findings: Findings) -> bool:
    """A mark counts every test that could change it."""
    if findings.built and not findings.built.succeeded:
        return True
    if scoring.max_score(problem) is not None:
        return scoring.total_score(problem, findings.shares) is not None
    is_complete = len(findings.results) == len(findings.tests)
    is_wanted = findings.is_marking or not findings.failure
    return is_wanted and is_complete and not findings.with_verdict(Verdict.NOT_JUDGED)


def _question_on_the_mark(tester: Tester, findings: Findings) -> Question | None:
    """A rejection may be sure while the count of passed tests is not."""
    if not findings.is_marking or not findings.failure or _has_mark(tester.problem, findings):
        return None
    is_cut_short = len(findings.results) < len(findings.tests) and not findings.unsupported
    if is_cut_short and tester.problem.rules.origins.seconds is Origin.NOBODY:
        return questions.TIME_LIMIT
    return findings.undecided.question if findings.undecided else None


def _score(problem: Problem, group: Group, findings: Findings) -> Score:
    """A program that does not compile fails every test, as in a contest."""
    results = findings.results
    verdicts = [results[name].verdict for name in group.tests if name in results]
    total = len(group.tests)
    not_run = total - len(verdicts) if results else 0
    most = group.points.most if group.points else None
    score = scoring.group_score(problem, group, findings.shares) if results else most and 0
    passed = verdicts.count(Verdict.ACCEPTED)
    return Score(group.name, group.title, passed, total, not_run, score, most)


def _verdict(tester: Tester, findings: Findings) -> Report:
    problem = tester.problem.name
    if findings.built and not findings.built.succeeded:
        return failure_report(problem, tester.solution, findings.built)
    if error := findings.jury_error:
        notes = [_("The log below is that input.")] if error.input else []
        log = shown(error.input[:_LONGEST_LOG])
        question = error.question if isinstance(error, NoAnswer) else None
        return Report(
            Verdict.NOT_JUDGED, problem, error.reason, notes=notes, log=log, question=question
        )
    if findings.failure:
        rejected = _rejected(tester, findings, findings.failure)
        search = findings.search
        return _if_allowed(rejected, search) if search and search.unconfirmed else rejected
    is_open = (
        findings.unsupported or findings.undecided or (findings.search and findings.search.found)
    )
    if findings.search and findings.search.agreed and not is_open:
        return _nothing_found(tester, findings, findings.search)
    if findings.stage not in (Stage.CHECKING, Stage.DONE):
        return Report(Verdict.NOT_JUDGED, problem, STOPPED)
    if findings.unsupported:
        notes = [*_other_tests(findings), *browser_note(findings.unsupported)]
        return Report(Verdict.NOT_JUDGED, problem, findings.unsupported.cause, notes=notes)
    if undecided := findings.undecided:
        cause = _("on test {test}, {cause}", test=undecided.loaded.name, cause=undecided.cause)
        notes = [_("No other difference was found.")]
        return Report(Verdict.NOT_JUDGED, problem, cause, notes=notes, question=undecided.question)
    return _accepted(tester, findings)


def _nothing_found(tester: Tester, findings: Findings, search: Search) -> Report:
    size = ngettext("{count:,} value", "{count:,} values", search.most_values)
    cause = ngettext(
        "it agrees with the reference on {count:,} input; the largest had {size}",
        "it agrees with the reference on {count:,} inputs; the largest had {size}",
        search.agreed,
        size=size,
    )
    if not tester.problem.references:
        cause = ngettext(
            "it ran well on {count:,} input, with its answers unchecked; the largest had {size}",
            "it ran well on {count:,} inputs, with its answers unchecked; the largest had {size}",
            search.agreed,
            size=size,
        )
    report = Report(Verdict.NOT_JUDGED, tester.problem.name, cause)
    if findings.stage not in (Stage.CHECKING, Stage.DONE):
        return report._replace(
            cause=_("the search was stopped early; so far, {cause}", cause=cause)
        )
    notes = [_("That does not show that it is right."), *search.caveats()]
    offers = [questions.search_longer(search.seconds)] if search.could_go_on else []
    blame = findings.undefined
    return report._replace(
        notes=notes,
        found_nothing=True,
        offers=offers,
        hint=blame and by_luck(blame),
        blames=[blame] if blame else [],
    )


def _if_allowed(rejected: Report, search: Search) -> Report:
    """Nothing says that a draft's input is valid, so a failure on it is only a question."""
    if rejected.verdict is Verdict.COMPILE_ERROR:
        return rejected
    if not rejected.failing:
        return rejected._replace(verdict=Verdict.NOT_JUDGED, question=None)
    unseen = search.unseen(rejected.failing.input)
    question = questions.is_allowed(
        is_difference=rejected.verdict is Verdict.WRONG_ANSWER,
        rules=[Answer(each.rule, generator=each.source) for each in unseen],
    )
    notes = [*rejected.notes, *(each.note for each in unseen)]
    return rejected._replace(verdict=Verdict.NOT_JUDGED, question=question, notes=notes)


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


def _which_tests(tester: Tester, findings: Findings) -> Message:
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


def _limits_note(tester: Tester) -> Message:
    note, origins = tester.timing.note(tester.limits), tester.problem.rules.origins
    if origins.seconds is Origin.NOBODY:
        return _("No time limit was given, so the contest's may be lower. {limits}", limits=note)
    if origins.memory is Origin.NOBODY:
        return _("No memory limit was given, so the contest's may be lower. {limits}", limits=note)
    return note


def _accepted(tester: Tester, findings: Findings) -> Report:
    cause = ngettext(
        "it passes {count} test, the only one", "it passes all {count} tests", len(findings.tests)
    )
    generated = findings.generated.notes if findings.generated else ()
    notes = [_which_tests(tester, findings), *generated, _limits_note(tester)]
    accepted = Report(Verdict.ACCEPTED, tester.problem.name, cause, notes=notes)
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
            test=outcome.loaded.name,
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
    has_answered = outcome.mismatch and failure.blames_input and outcome.run.output.strip()
    may_be_right = has_answered and tester.problem.may_have_several_answers
    return Report(
        verdict,
        tester.problem.name,
        cause,
        hint=hint,
        notes=notes,
        blames=[blame] if blame else [],
        line=line,
        failing=_failing(outcome) if failure.blames_input else None,
        log=outcome.run.stderr,
        written_for=written_for,
        offers=[questions.BOTH_ARE_RIGHT] if may_be_right else [],
    )


def _failing(outcome: Outcome) -> Failing:
    loaded, case = outcome.loaded, outcome.mismatch.case if outcome.mismatch else 0
    text, encoding, _has_bom = decode(loaded.input, SHOWN_ENCODINGS)
    expected, actual = shown(loaded.answer[:LONGEST_KEPT]), shown(outcome.run.output)
    is_expected_cut = len(loaded.answer) > LONGEST_KEPT
    return Failing(text, expected, actual, case, encoding, is_expected_cut, outcome.is_cut)


def _failure_notes(tester: Tester, findings: Findings, failure: Failure) -> list[Message]:
    outcome, search, notes = failure.outcome, findings.search, list[Message]()
    name, is_found = outcome.loaded.name, search and search.found
    if outcome.verdict is Verdict.TIME_LIMIT:
        notes += [] if is_found else [_("Test {test} failed twice.", test=name)]
        notes += [*_other_tests(findings), _limits_note(tester)]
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


def _other_tests(findings: Findings) -> list[Message]:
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
