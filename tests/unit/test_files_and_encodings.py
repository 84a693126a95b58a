"""Solutions that use files which nobody has stated, or that are saved in an old encoding."""

import json

import pytest

from gridwalk.files.decoding import read_source
from gridwalk.files.folders import in_memory
from gridwalk.judge.file_names import allowed
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Settings
from gridwalk.programs.languages import Language, guess
from gridwalk.programs.program import Program

TESTS = {"1.in": "1\n", "1.out": "2\n", "2.in": "2\n", "2.out": "4\n"}
THEMIS = {"T1/SUM.INP": "1\n", "T1/SUM.OUT": "2\n", "T2/SUM.INP": "2\n", "T2/SUM.OUT": "4\n"}
BY_FILES = "print(2 * int(open('sum.inp').read()), file=open('sum.out', 'w'))\n"


@pytest.fixture
def judge(gridwalk, tmp_path):
    def run(files, source, *options):
        for path, text in files.items():
            (tmp_path / "p" / path).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "p" / path).write_text(text, "utf-8")
        (tmp_path / "a.py").write_bytes(source if isinstance(source, bytes) else source.encode())
        return gridwalk("judge", "p", "a.py", *options)

    return run


@pytest.mark.parametrize(
    ("source", "given", "written"),
    [
        (
            '#include <ios>\n#define TASK "sum"\nfreopen(TASK ".inp", "r", stdin); f(TASK".out");',
            "sum.inp",
            "sum.out",
        ),
        ('f((s + ".in").c_str()); f(s + ".out"); setIO("sum"); puts("YES");', "sum.in", "sum.out"),
        ("p = 'sum'\nopen(f'{p}.in')\nopen('%s.out' % p, 'w')", "sum.in", "sum.out"),
        ('ifstream f("a.txt"); ofstream g("b.txt"); { // "c.txt"', "a.txt", "b.txt"),
        ("open('b.txt', 'w').write(open('./a.txt').read())", "a.txt", "b.txt"),
        ("open('../a.in'); open('/tmp/a.out', 'w'); print('1.5')", "", ""),
    ],
)
def test_names_are_found_in_the_code(source, given, written):
    entries = [in_memory(path, text.encode()) for path, text in TESTS.items()]
    found = allowed(read_problem("p", entries, Settings()), Program(guess(source), source))
    assert [" ".join(names) for names in found] == [given, written]


@pytest.mark.parametrize(
    ("files", "source", "verdict"),
    [
        (TESTS, BY_FILES + "print('debugging')", "accepted"),
        (TESTS, "print(2 * int(input())); open('out.txt', 'w').write('log')", "accepted"),
        (TESTS, "import os; print(os.path.exists('in.txt') or 2 * int(input()))", "accepted"),
        (TESTS, BY_FILES.replace("2 *", "3 *"), "wrong-answer"),
        (TESTS, "open('sum.out', 'w')", "wrong-answer"),
        (TESTS, "open('ni.mus'[::-1])", "not-judged"),
        (TESTS, "open('C:/mine/sum.in')", "runtime-error"),
        (THEMIS, BY_FILES, "accepted"),
        (THEMIS, BY_FILES.replace("sum", "add"), "runtime-error"),
        ({"1.in": "1\n", "1.out": "2\n", "reference.py": BY_FILES}, BY_FILES, "accepted"),
        ({"1.in": "", "1.out": "año\n"}, "print('año')\r".encode("cp1252"), "accepted"),
    ],
    ids=range(11),
)
def test_verdicts(judge, files, source, verdict):
    assert json.loads(judge(files, source, "--json").stdout)[0]["verdict"] == verdict


def test_the_result_names_the_files(judge):
    said = " ".join(judge(TESTS, BY_FILES).stdout.split())
    assert "also in sum.inp" in said
    assert "read from sum.out" in said


def test_recursion_that_fills_the_memory_is_named(judge):
    source = "import sys\nsys.setrecursionlimit(10**9)\ndef f(n):\n    return f(n + 1) + 1\nf(0)\n"
    said = " ".join(judge(TESTS, source, "--memory-limit", 64).stdout.split())
    assert "memory limit" in said.lower()
    assert "line 4: the recursion" in said


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "cp949", "cp1250"])
def test_c_keeps_its_bytes(encoding):
    data = 'puts("año şi 짝수");\n'.encode(encoding, "ignore")
    text, found = read_source(data.replace(b"\n", b"\r"))
    assert Program(Language.C, text, encoding=found).data == data


def test_a_coding_line_is_honoured():
    text, encoding = read_source("#!python\n# coding: cp1251\n'да'".encode("cp1251"))
    data = Program(Language.PYTHON, text, encoding=encoding).data
    assert data.decode() == "#!python\n# coding: utf-8\n'да'"
