"""What the page's Python asks of JavaScript, and what it makes of the replies."""

import pytest

from gridwalk.classroom.solutions import Solution
from gridwalk.classroom.table import Marked
from gridwalk.judge.verdicts import Verdict
from gridwalk.messages import _
from gridwalk.page.bridge import plain
from gridwalk.page.classes import Classes
from gridwalk.page.judging import Judging
from gridwalk.page.problems import Problems
from gridwalk.programs.languages import Language
from gridwalk.programs.requests import Ending, Run
from tests.unit.page import carry_out, judge_code, ran

LOOKS_LIKE_C = "#include <stdio.h>\nint *p = malloc(4);\nint main("
NOT_BUILT = {"built": {"succeeded": False}}


@pytest.mark.parametrize(("as_cpp", "blamed"), [([2, 3], [3]), ([2], [3]), ([], [])])
def test_c_that_does_not_build_is_blamed_as_c(as_cpp, blamed):
    built = []

    def reply_to(order):
        if "job" in order:
            return ran(Run(Ending.UNSUPPORTED, detail="process"))
        built.append(suffix := order["build"].program.language.value)
        lines = [3] if suffix == "c" else as_cpp
        log = "".join(f"solution.{suffix}:{line}:1: error: bad\n" for line in lines)
        return {"built": {"succeeded": not lines, "log": log, "sanitized": True}}

    report = judge_code(LOOKS_LIKE_C, reply_to, Judging())
    assert (built, [blame.line for blame in report.blames]) == (["c", "cpp"], blamed)


def test_a_failure_of_the_page_is_met_once_and_is_no_verdict():
    orders = []
    report = judge_code(LOOKS_LIKE_C, lambda o: orders.append(o) or {"failure": "no"}, Judging())
    assert (len(orders), report.verdict) == (1, Verdict.NOT_JUDGED)
    assert str(report.cause) == "the judge could not run: no"


def test_a_job_names_its_build_by_a_key_that_follows_the_code():
    def orders(source):
        judging = Judging()
        code = {"source": source, "language": "python", "parts": []}
        (build,) = judging.judge_code(2, "cave", code, "1\n5\n0")["orders"]
        (job,) = judging.work_reply(build["number"], {"built": {"succeeded": True}})["orders"]
        assert (job["key"], job["job"]["input"]) == (build["key"], b"1\n5\n0\n")
        assert source not in repr(job)
        return job["key"]

    assert orders("print(1)") == orders("print(1)") != orders("print(2)")


def test_a_class_goes_on_with_its_unfinished_rows_only():
    texts = ["int a", "int b", "int a", "class A {}"]
    languages = [Language.CPP] * 3 + [Language.JAVA]
    solutions = [Solution("f", *each) for each in zip(languages, texts, strict=True)]
    judging, rows, built = Judging(), [Marked(each) for each in solutions], []

    def go_on(failing):
        def reply_to(order):
            built.append(source := order["build"].program.source)
            return {"failure": plain(_("it is damaged"))} if source == failing else NOT_BUILT

        step = judging.judge_class(2, "cave", "9 A", plain(rows))
        for at, report in carry_out(judging, step, reply_to)[1].items():
            rows[at] = rows[at]._replace(report=report)
        return Classes().class_table(plain(rows), "cave", 0)["isUnfinished"]

    assert (go_on(failing="int b"), go_on(failing=None)) == (True, False)
    assert built == ["int a", "int b", "int b"]
    assert [row.report.verdict for row in rows[:3]] == [Verdict.COMPILE_ERROR] * 3
    assert str(rows[3].report.cause).endswith("gridwalk judge cave '9 A'")


def test_the_same_program_is_found_under_another_name():
    one, other = (Solution("a.py", Language.PYTHON, text) for text in "12")
    unread = Solution("a.pdf", unsupported_reason=_("the folder is empty"))
    wanted = [other._replace(file="b.py"), one._replace(language=Language.C), unread]
    found = Classes().class_same_programs(plain(wanted), plain([one, other, unread]))
    assert found == [1, None, None]


@pytest.mark.parametrize("settings", [{"later": 1}, {"comparison": "later"}])
def test_a_setting_of_a_later_release_is_refused(settings):
    own = {"id": "problem.1", "name": "sum", "settings": settings, "files": [], "data": None}
    assert "newer Gridwalk" in str(Problems().own_understand(own)["refusal"])


def test_a_time_limit_may_change_an_accepted_row_and_a_comparison_may_not():
    assert Verdict.ACCEPTED not in Classes().class_standing_verdicts({"seconds": 1})
    assert Verdict.ACCEPTED in Classes().class_standing_verdicts({"tolerance": 0.1})
