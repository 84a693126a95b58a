"""Puts the judge's findings into a report."""

from gridwalk.files.decoding import SHOWN_ENCODINGS, decode, shown
from gridwalk.judge import scoring
from gridwalk.judge.compile_errors import failure_report
from gridwalk.judge.findings import Failure, Findings, Stage
from gridwalk.judge.marks import has_mark, question_on_the_mark, score_of, why_no_mark
from gridwalk.judge.notes import (
    browser_note,
    by_luck,
    failure_notes,
    limits_note,
    other_tests,
    which_tests,
)
from gridwalk.judge.references import NoAnswer
from gridwalk.judge.search import Search
from gridwalk.judge.tester import LONGEST_KEPT, Outcome, Tester
from gridwalk.judge.verdicts import STOPPED, Failing, Report, Verdict
from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import Group, questions
from gridwalk.problem.functions import Hint
from gridwalk.problem.questions import Answer
from gridwalk.programs import logs

_LONGEST_LOG = 8_000  # bytes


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
        question=found.question or question_on_the_mark(tester, findings),
    )
    if tester.checker and findings.results:
        found = found._replace(notes=[*found.notes, *tester.checker.notes()])
    if search := findings.search:
        is_counted = len(results) >= max(total, 1) and not findings.jury_error
        agreed = len(results) - (findings.failure is not None) if search.agreed else passed
        return found._replace(passed=agreed if is_counted else None)
    found = found._replace(max_score=scoring.max_score(problem))
    if found.verdict is Verdict.NOT_JUDGED:
        return found
    if not has_mark(problem, findings):
        return found._replace(notes=[*found.notes, *why_no_mark(findings)])
    score = scoring.total_score(problem, findings.shares) if results else found.max_score and 0
    groups = list(problem.groups)
    if findings.generated and (generated := findings.generated.tests):
        groups.append(Group("generated", _("generated"), [test.name for test in generated]))
    return found._replace(
        passed=passed, scores=[score_of(problem, group, findings) for group in groups], score=score
    )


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
        return _unsupported(problem, findings, findings.unsupported)
    if undecided := findings.undecided:
        cause = _("on test {test}, {cause}", test=undecided.loaded.name, cause=undecided.cause)
        notes = [_("No other difference was found.")]
        return Report(Verdict.NOT_JUDGED, problem, cause, notes=notes, question=undecided.question)
    return _accepted(tester, findings)


def _unsupported(problem: str, findings: Findings, outcome: Outcome) -> Report:
    """The import of a missing library is marked."""
    notes = [*other_tests(findings), *browser_note(outcome)]
    log = outcome.run.stderr if outcome.portability_warning else ""
    blames = [blame] if (blame := logs.traceback(log)) else []
    return Report(Verdict.NOT_JUDGED, problem, outcome.cause, notes=notes, blames=blames, log=log)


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


def _accepted(tester: Tester, findings: Findings) -> Report:
    cause = ngettext(
        "it passes {count} test, the only one", "it passes all {count} tests", len(findings.tests)
    )
    generated = findings.generated.notes if findings.generated else ()
    notes = [which_tests(tester, findings), *generated, limits_note(tester)]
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
        notes = failure_notes(tester, findings, failure)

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
