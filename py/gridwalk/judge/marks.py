"""Whether the findings make a true mark, and what it is for each group."""

from gridwalk.judge import scoring
from gridwalk.judge.findings import Findings
from gridwalk.judge.tester import Tester
from gridwalk.judge.verdicts import Score, Verdict
from gridwalk.messages import Message, _
from gridwalk.problem import Group, Problem, questions
from gridwalk.problem.questions import Question
from gridwalk.problem.rules import Origin


def has_mark(problem: Problem, findings: Findings) -> bool:
    """A mark counts every test that could change it."""
    if findings.built and not findings.built.succeeded:
        return True
    if scoring.max_score(problem) is not None:
        return scoring.total_score(problem, findings.shares) is not None
    is_complete = len(findings.results) == len(findings.tests)
    is_wanted = findings.is_marking or not findings.failure
    return is_wanted and is_complete and not findings.with_verdict(Verdict.NOT_JUDGED)


def why_no_mark(findings: Findings) -> list[Message]:
    if not findings.is_marking or not (outcome := findings.unsupported):
        return []
    words = _(
        "There is no mark, because test {test} was not judged: {cause}.",
        test=outcome.loaded.name,
        cause=outcome.cause,
    )
    return [words]


def question_on_the_mark(tester: Tester, findings: Findings) -> Question | None:
    """A rejection may be sure while the count of passed tests is not."""
    if not findings.is_marking or not findings.failure or has_mark(tester.problem, findings):
        return None
    is_cut_short = len(findings.results) < len(findings.tests) and not findings.unsupported
    if is_cut_short and tester.problem.rules.origins.seconds is Origin.NOBODY:
        return questions.TIME_LIMIT
    return findings.undecided.question if findings.undecided else None


def score_of(problem: Problem, group: Group, findings: Findings) -> Score:
    """A program that does not compile fails every test, as in a contest."""
    results = findings.results
    verdicts = [results[name].verdict for name in group.tests if name in results]
    total = len(group.tests)
    not_run = total - len(verdicts) if results else 0
    most = group.points.most if group.points else None
    score = scoring.group_score(problem, group, findings.shares) if results else most and 0
    passed = verdicts.count(Verdict.ACCEPTED)
    return Score(group.name, group.title, passed, total, not_run, score, most)
