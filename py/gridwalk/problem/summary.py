"""What was understood of a problem's files, in words, so that the user can see that it is right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gridwalk.messages import Message, _, ngettext
from gridwalk.problem import Points, Problem, Rule
from gridwalk.problem.rules import Comparison, DerivedLimit, Origin
from gridwalk.programs.endings import plain
from gridwalk.programs.jury import JuryProgram


class SummaryRow(NamedTuple):
    title: Message
    words: list[Message | str]  # each on a line of its own


def summary(problem: Problem) -> list[SummaryRow]:
    """The problem's title and its notes are not among the rows."""
    return [*rules_summary(problem), SummaryRow(_("Shrinking"), [_shrinking(problem)])]


def rules_summary(problem: Problem) -> list[SummaryRow]:
    """The rows that a verdict rests on."""
    included = sorted({f.path for each in problem.rules.included.files.values() for f in each})
    return [
        SummaryRow(_("Tests"), [*_tests(problem)]),
        SummaryRow(_("Comparison"), [*_comparisons(problem)]),
        SummaryRow(_("Limits"), [*_limits(problem)]),
        *([SummaryRow(_("Built with"), [", ".join(included)])] if included else []),
    ]


def _tests(problem: Problem) -> Iterator[Message]:
    for group in problem.groups:
        tests = ngettext("{count:,} test", "{count:,} tests", len(group.tests))
        tests = _with_points(tests, group.points) if group.points else tests
        is_named = isinstance(group.title, str)
        yield _("{name}: {words}", name=group.title, words=tests) if is_named else tests
    if problem.free_points:
        yield _("points for any solution that builds: {points}", points=plain(problem.free_points))
    for generator in problem.generators:
        if not problem.is_trusted(generator):
            yield _(
                "{name} is a draft, so a failure on its inputs is a question", name=generator.name
            )
        elif problem.references:
            reference = problem.references[0].name
            yield _(
                "more from {name}, answered by {reference}",
                name=generator.name,
                reference=reference,
            )
        else:
            yield _(
                "with no reference, {name} can find only crashes and time-outs", name=generator.name
            )
    if not problem.tests and not problem.generators:
        yield _("none")


def _with_points(tests: Message, points: Points) -> Message:
    rule = {
        Rule.ALL: _("all or nothing"),
        Rule.LEAST: _("by the worst test"),
        Rule.SUM: _("test by test"),
        Rule.PREFIX: _("test by test, until one fails"),
        Rule.BEST: _("by the best test"),
    }[points.rule]
    if points.requires:
        rule = _("{rule}, if it passes {groups}", rule=rule, groups=", ".join(points.requires))
    most = plain(round(points.most, 6))
    return _("{tests}, worth {points} ({rule})", tests=tests, points=most, rule=rule)


def _comparisons(problem: Problem) -> Iterator[Message]:
    if problem.checkers:
        yield _("by the checker {names}", names=_names(problem.checkers))
        if problem.rules.origins.convention is Origin.NOBODY:
            yield _("it is tested first, to find how it is called")
        return
    if problem.rules.origins.comparison is Origin.NOBODY:
        yield _("not stated, so you are asked if it matters")
        return
    groups: dict[Comparison, set[str]] = {}
    for test in problem.tests:
        folder = test.name.rpartition("/")[0]
        groups.setdefault(problem.checking_of(test).comparison, set()).add(folder or test.name)
    if len(groups) <= 1:
        yield from _comparison(next(iter(groups), problem.checking.comparison))
        return
    for comparison, names in groups.items():
        for words in _comparison(comparison):
            yield _("{name}: {words}", name=", ".join(sorted(names)), words=words)


def _comparison(comparison: Comparison) -> Iterator[Message]:
    if not comparison.by_tokens:
        yield _("line by line, apart from blanks at the ends")
    elif comparison.exact_spaces:
        yield _("word by word, with exactly the same spacing")
    else:
        yield _("word by word, however they are spaced")
    if comparison.ignores_case:
        yield _("upper and lower case count as the same")
    if (absolute := comparison.absolute_tolerance) is not None:
        yield _("an absolute error of {error} is allowed", error=format(absolute, "g"))
    if (relative := comparison.relative_tolerance) is not None:
        yield _("a relative error of {error} is allowed", error=format(relative, "g"))


def _limits(problem: Problem) -> Iterator[Message]:
    rules, origins = problem.rules, problem.rules.origins
    if isinstance(rules.seconds, DerivedLimit):
        factor = plain(rules.seconds.factor)
        yield _("{factor} times the time of the slowest accepted solution", factor=factor)
    elif rules.seconds:
        yield _with_origin(_("{seconds} s", seconds=plain(rules.seconds)), origins.seconds)
    yield _with_origin(_("{size:.0f} MB", size=rules.memory >> 20), origins.memory)
    if rules.files:
        names = _("the files {input} and {output}", input=rules.files[0], output=rules.files[1])
        yield _with_origin(names, origins.files)
    for interpreter in problem.rules.interpreters:
        yield _(
            "{language} runs on {interpreter}, unless that cannot compile it",
            language=interpreter.written_in.title,
            interpreter=interpreter.title,
        )


def _with_origin(rule: Message, origin: Origin) -> Message:
    if origin is Origin.NOBODY:
        return _("{rule}, as no limit was given", rule=rule)
    return _("{rule}, as you set", rule=rule) if origin is Origin.USER else rule


def missing_to_shrink(problem: Problem) -> Message | None:
    """What the problem lacks for a failure on a stored test to be shrunk, as a whole sentence."""
    if not problem.validators and not problem.references:
        return _("With an input validator and a reference solution, failures could be shrunk.")
    if not problem.validators:
        return _("With an input validator, failures could be shrunk.")
    if not problem.references:
        return _("With a reference solution, failures could be shrunk.")
    return None


def _shrinking(problem: Problem) -> Message:
    if problem.generators:
        return _("Failures on generated inputs can be shrunk.")
    return missing_to_shrink(problem) or _(
        "Failures can be shrunk, with the validator {validators} and the reference {reference}.",
        validators=_names(problem.validators),
        reference=problem.references[0].name,
    )


def _names(programs: Sequence[JuryProgram]) -> str:
    return ", ".join(program.name for program in programs)
