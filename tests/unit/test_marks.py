"""A class's marks, its table and its feedback, from the command line."""

import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from html.parser import HTMLParser
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest

from gridwalk.classroom import feedback, table
from gridwalk.classroom.projects import OtherFile
from gridwalk.classroom.solutions import Solution
from gridwalk.grids import PROBLEMS
from gridwalk.judge.verdicts import Failing, Report, Score, Verdict
from gridwalk.messages import _, languages
from gridwalk.programs.languages import Language
from tests.toolchains import need
from tests.unit.test_classroom import COMMAND, ENVIRONMENT, NO_START, judge, linux  # noqa: F401

SUM = {f"sum/{group}/{n}.in": f"{n} {n}\n" for group, ns in (("a", "12"), ("b", "345")) for n in ns}
SUM |= {path.replace(".in", ".out"): f"{2 * int(text[0])}\n" for path, text in SUM.items()}
ADD = "a, b = map(int, input().split())\nprint(a + b{})\n"


def by_student(done):
    return {row["student"]: row for row in json.loads(done.stdout)}


def groups(row):
    return [
        (each["name"], each["passed"], each["total"], each["not_run"]) for each in row["groups"]
    ]


@pytest.mark.slow
def test_every_test_counts_even_after_time_outs(judge):  # noqa: F811
    files = SUM | {
        "c/early.py": ADD.format(" + (a == 1)"),
        "c/right.py": ADD.format(""),
        "c/twin.py": ADD.format("") + "\n\n",
        "c/slow.py": ADD.format("") + "while a > 1: pass",
        "c/typo.py": "print(",
        "c/ruby.rb": "puts 1",
    }
    done = judge("sum", "c", "--json", "--time-limit", "0.3", files=files)
    rows = by_student(done)
    marks = {student: row["passed"] for student, row in rows.items()}
    assert marks == {"early": 4, "right": 5, "twin": 5, "slow": 1, "typo": 0, "ruby": None}
    assert groups(rows["early"]) == [("a", 1, 2, 0), ("b", 3, 3, 0)]
    assert groups(rows["slow"]) == [("a", 1, 2, 0), ("b", 0, 3, 0)]
    assert "Identical solutions: right, twin." in done.stderr


def test_a_single_solution_shows_no_count_unless_every_test_ran(judge):  # noqa: F811
    files = SUM | {"a.py": ADD.format(" + (a == 1)")}
    assert not re.search(r"\d+ ?(/|of) ?5", judge("sum", "a.py", files=files).stdout)
    header, line = judge("sum", "a.py", "--csv").stdout.split("\n")[:2]
    assert header == (
        "file,language,verdict,passed,total,seconds,cause,hint,input,problem,memory,student,groups,question,score,max_score"
    )
    assert line.startswith('"a.py","python","wrong-answer",4,5,')


@pytest.mark.slow
def test_projects_are_built_whole_and_only_the_main_files_lines_are_blamed(judge):  # noqa: F811
    need("g++", "javac", "node")
    main = '#include <cstdio>\n#include "{}"\n'
    main += 'int main() {{ int a; scanf("%d", &a); printf("%d", f(a)); }}'
    java = "public class Main { public static void main(String[] s) {\n"
    java += "System.out.println(G.f(new java.util.Scanner(System.in).nextInt())); } }"
    files = SUM | {
        "c/header/src/main.cpp": main.format("../inc/Solution.h"),
        "c/header/inc/solution.h": "int f(int);",
        "c/header/src/solution.cpp": '#include "solution.h"\nint f(int a) { return 2 * a; }',
        "c/included/main.cpp": main.format("f.cpp"),
        "c/included/f.cpp": "int f(int a) { return 2 * a; }",
        "c/python/main.py": "from solution import f\nprint(f(int(input()[0])))",
        "c/python/solution.py": "def f(a): return 2 * a",
        "c/script/a.js": "console.log(require('./f')(require('fs').readFileSync(0, 'utf8')[0]))",
        "c/script/f.js": "module.exports = (a) => 2 * a",
        "c/java/Main.java": java,
        "c/java/G.java": "class G {\n\n\n\nstatic int f(int a) { return 2 * a + 0 / (a - 5); } }",
    }
    rows = by_student(judge("sum", "c", "--json", files=files))
    passed = {student: row["passed"] for student, row in rows.items()}
    assert passed == {"header": 5, "included": 5, "python": 5, "script": 5, "java": 4}
    assert rows["java"]["cause"].startswith("line 2: ArithmeticException")


@pytest.mark.slow
def test_the_wrong_problem_is_named_once(judge):  # noqa: F811
    lakes = PROBLEMS["lakes"].file("plain.py")
    files = {f"c/{name}.py": f"{lakes}\n# {name}" for name in ("ana", "ion", "kim")}
    text = judge("cave", "c", files=files).stdout
    assert text.count("lakes") == 1
    assert "0 accepted, 3 rejected, 0 not judged (cave)" in text


def test_an_obstacle_of_many_is_said_once():
    report = Report(Verdict.NOT_JUDGED, "cave", _("install a JDK"), total=22)
    marked = [table.Marked(Solution(name, Language.JAVA, student=name), report) for name in "ab"]
    made = table.table_of([*marked, table.Marked(Solution("c"))], "cave", 0)
    assert list(map(str, made.notes)) == ["2 solutions were not judged: install a JDK"]
    assert [line.figures for line in made.lines] == [["", ""]] * 3
    assert "JDK" not in repr(made.lines)


def test_with_many_groups_a_row_names_those_that_fail():
    scores = [Score(name, name, int(name != "c"), 1, 0) for name in "abcdefg"]
    report = Report(Verdict.WRONG_ANSWER, "sum", _("no"), 6, 7, scores)
    (line,) = table.table_of([table.Marked(Solution("a"), report)], "sum", 0).lines
    assert (line.figures, list(map(str, line.remarks))) == (["6/7", ""], ["no", "c: 0/1"])


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags += [tag, *(name for name, _value in attributes)]

    def handle_data(self, data):
        self.text += data


@pytest.mark.slow
def test_the_report(judge, tmp_path):  # noqa: F811
    markup = "<script src=x></script><img onerror=y>"
    files = {
        "c/Ana Ruiz_1_assignsubmission_file_/1.py": NO_START,
        "c/Ana Ruiz_1_assignsubmission_file_/2.py": f"print({markup!r})\n1 / 0",
        "c/Ana Ruiz_2_assignsubmission_file_/1.py": NO_START,
        "c/=1+1/a.png": b"\0",
    }
    done = judge("cave", "c", "--report", "new/out", "--save", "also/new", files=files)
    assert done.returncode == 1
    out = tmp_path / "new/out"
    assert len(list((tmp_path / "also/new").rglob("*.in"))) == 3
    data = (out / "marks.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbf")
    nobody, first, second, namesake = csv.DictReader(io.StringIO(data.decode("utf-8-sig")))
    assert first["page"] == second["page"] != namesake["page"]
    pages = {row["page"] for row in (nobody, first, namesake)}
    assert {file.name for file in out.glob("[!.]*")} == {"marks.csv", "marks.xlsx", *pages}
    assert (nobody["student"], nobody["passed"], nobody["sample (1)"]) == ("'=1+1", "", "")
    assert (first["student"], first["same_as"], first["sample (1)"]) == (
        "Ana Ruiz (1)",
        "Ana Ruiz (2)",
        "0",
    )

    html = (out / first["page"]).read_text()
    page = Page(html)
    assert not {"script", "img", "src", "href", "onerror"} & set(page.tags)
    assert {"svg", "polyline"} <= set(page.tags)
    assert "<mark>1 / 0</mark>" in html
    for part in (markup, "Hint: ", "2\n1 0\n0 0\n0\n", "Problem 1: 1", "Problem 1: 0"):
        assert part in page.text
    assert len(html) < 20_000


@pytest.mark.parametrize("problem", [*PROBLEMS, "own"])
def test_a_failing_input_is_drawn(problem):
    text = PROBLEMS[problem].sample() if problem in PROBLEMS else "3 4\n<<..\n.&#.\n....\n"
    report = Report(Verdict.WRONG_ANSWER, problem, _("no"), failing=Failing(text, "1", "2", 0))
    judged = [(Solution("a", student=name, student_id=name), report) for name in ("../x", "NUL")]
    files = dict(feedback.report_files(judged, None, "en", is_builtin=problem != "own"))
    assert list(files) == ["marks.xlsx", "marks.csv", "_._x.html", "_NUL.html"]
    tags = Page(files["_NUL.html"].decode()).tags
    assert "path" in tags
    assert tags.count("text") == {"maze": 4, "lakes": 36, "cave": 9, "own": 12}[problem]


def test_only_a_platforms_id_puts_solutions_on_one_page():
    students = ["Ana", "Ana", "ANA", "Ana (2)", "Jos\xe9", "Jose\u0301", "Bo", "Bo"]
    solutions = [
        Solution(f"{at}.py", text=f"code{at}", student=name, student_id=name, digest="same")
        for at, name in enumerate(students)
    ]
    solutions[6:] = [each._replace(person="7") for each in solutions[6:]]
    judged = [(each, Report(Verdict.ACCEPTED, "sum", _("no"))) for each in solutions]
    files = dict(feedback.report_files(judged, None, "en", is_builtin=False))
    marks = csv.DictReader(io.StringIO(files["marks.csv"].decode("utf-8-sig")))
    names = [row["page"] for row in marks]
    assert names[:6] == [
        f"{name}.html"
        for name in ("Ana", "Ana (2)", "ANA (3)", "Ana (2) (2)", "Jos\xe9", "Jose\u0301 (2)")
    ]
    shown = [re.findall(r"code(\d)", files[name].decode()) for name in names]
    assert shown == [*map(list, "012345"), ["6", "7"], ["6", "7"]]
    assert b"Ana" not in files["Bo.html"]
    assert feedback.page_names(solutions[::-1]) == names[::-1]


def read_xlsx(data):
    """Each row by its titles. A cell that is a formula fails."""
    book = ZipFile(io.BytesIO(data))
    texts = [
        "".join(e.itertext())
        for e in ElementTree.parse(book.open("xl/sharedStrings.xml")).getroot()
    ]
    sheet = ElementTree.parse(book.open("xl/worksheets/sheet1.xml"))
    assert not sheet.findall(".//{*}f")

    def value(cell):
        return texts[int(cell[0].text)] if cell.get("t") == "s" else float(cell[0].text)

    titles, *lines = ({c.get("r")[0]: value(c) for c in row} for row in sheet.findall(".//{*}row"))
    return [{titles[column]: cell for column, cell in line.items()} for line in lines]


def test_the_spreadsheet_is_translated_and_keeps_text_and_numbers_apart():
    names = ["=1+1", "{=A1}", "007", "https://example.org", "<r><t>x</t>&</r>", "Ștefan 김"]
    report = Report(Verdict.WRONG_ANSWER, "sum", _("no"), 0, 2, [Score("a", "a", 0, 2, 0)], 0.25)
    judged = [(Solution("a.py", student=name), report) for name in names]
    judged.append(
        (Solution("b.png", student="\udcff\0"), Report(Verdict.NOT_JUDGED, "sum", _("no")))
    )
    files = dict(feedback.report_files(judged, languages.translation("ro"), "ro", is_builtin=False))
    *marked, unmarked = read_xlsx(files["marks.xlsx"])
    assert [row["Elev"] for row in marked] == names
    titles = "Verdict", "Trecute", "a (din 2)", "Timp maxim (s)"
    assert [marked[0][title] for title in titles] == ["răspuns greșit", 0, 0, 0.25]
    assert "Trecute" not in unmarked
    assert "Nota așteaptă" in unmarked.keys() - marked[0].keys()


@linux
def test_a_full_disk_leaves_no_empty_file(tmp_path):
    code = (
        "import resource, sys; import pathlib\n"
        "from gridwalk.cli.outputs import write_file\n"
        "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))\n"
        "write_file(pathlib.Path(sys.argv[1]), b'1')"
    )
    command = [sys.executable, "-B", "-c", code, tmp_path / "a.in"]
    done = subprocess.run(command, env=ENVIRONMENT, capture_output=True, text=True)
    assert "cannot write it" in done.stderr
    assert not list(tmp_path.iterdir())


@linux
@pytest.mark.slow
def test_many_presses_of_ctrl_c_still_print_the_verdicts_so_far(tmp_path):
    started = tmp_path / "started"
    sleeper = f"import time\nopen({str(started)!r}, 'w')\ntime.sleep(200)"
    for name, text in (SUM | {"c/a.py": ADD.format(""), "c/b.py": "", "c/z.py": sleeper}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)

    def in_a_terminal_on_one_core():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])

    with subprocess.Popen(
        [*COMMAND, "sum", "c", "--json", "--time-limit", "100", "--no-sandbox"],
        cwd=tmp_path,
        env=ENVIRONMENT,
        stdout=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=in_a_terminal_on_one_core,
    ) as judging:
        while not started.exists() and judging.poll() is None:
            time.sleep(0.02)
        while judging.poll() is None:
            os.killpg(judging.pid, signal.SIGINT)
            time.sleep(0.002)
        rows = json.loads(judging.stdout.read())
    assert [(row["student"], row["passed"]) for row in rows if row["student"] != "b"] == [
        ("a", 5),
        ("z", None),
    ]


def test_each_solutions_code_has_a_folder_that_nothing_leads_out_of():
    parts = [OtherFile("../lib/a.h", "near"), OtherFile("../../../b.h", "far")]
    solutions = [
        Solution("x", text="one", student="Ana", name="src/main.cpp", parts=parts),
        Solution("y", text="two", student="ana", name="src/main.cpp"),
        Solution("z", text="풀이", student="..", name="a.py"),
        Solution("empty/", student="Bo"),
    ]
    assert dict(feedback.code_files(solutions)) == {
        "code/Ana/src/main.cpp": b"one",
        "code/Ana/lib/a.h": b"near",
        "code/Ana/b.h": b"far",
        "code/ana (2)/src/main.cpp": b"two",
        "code/_/a.py": "풀이".encode(),
    }
