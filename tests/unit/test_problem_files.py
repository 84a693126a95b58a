"""What is understood of a problem's files: plain tests, packages, and the jury's programs."""

import itertools
import subprocess
import sys

import pytest

from gridwalk.files.folders import Entry, in_folder, in_memory
from gridwalk.messages.refusal import Refusal
from gridwalk.problem.formats import files
from gridwalk.problem.formats.reading import holds_problem, read_problem
from gridwalk.problem.rules import Comparison, Convention, DerivedLimit, Origin, Settings
from gridwalk.programs.languages import Language

ONE_TEST = {"1.in": "1\n", "1.out": "1\n"}
CURRENT = "problem_format_version: 2025-09\n"
MAIN = "int main() {}\n"


def entries(texts):
    """From texts by path, or from paths with spaces between them."""
    if isinstance(texts, str):
        texts = dict.fromkeys(texts.split(), "1\n")
    return [in_memory(path, text.encode()) for path, text in texts.items()]


def read(texts, **settings):
    return read_problem("sum", entries(texts), Settings(**settings))


def package(metadata="", more=None):
    test = {"data/secret/1.in": "1\n", "data/secret/1.ans": "1\n"}
    return {"problem.yaml": metadata, **test, **(more or {})}


def group_of(problem, test):
    return next(group.name for group in problem.groups if test.name in group.tests)


def notes(problem):
    return " ".join(map(str, problem.notes))


def refusal(listing):
    with pytest.raises(Refusal) as caught:
        read_problem("sum", listing, Settings())
    return str(caught.value.message)


@pytest.mark.parametrize(
    ("given", "answer", "name"),
    [
        ("1.in", "1.out", "1"),
        ("Test1.IN", "test1.Ans", "Test1"),
        ("grader_test1.in", "grader_test1.ok", "grader_test1"),
        ("sum.in.1a", "sum.out.1a", "sum.1a"),
        ("sum.in1", "sum.ok1", "sum1"),
        ("01", "01.a", "01"),
        ("1.dat", "1.ans", "1"),
        ("1.in.txt", "1.out.txt", "1"),
        ("I.1", "O.1", "1"),
        ("input/input00.txt", "output/output00.txt", "00"),
        ("in/all-ok.txt", "out/all-ok.txt", "all"),
        ("Inputs/1.in", "Outputs/1.out", "1"),
        ("testInput1.txt", "testOutput1.txt", "test1"),
        ("1_input.txt", "1_expected_output.txt", "1"),
        ("all-in.in", "all-in.out", "all-in"),
        ("input.txt", "output.txt", "input.txt"),
        ("checker.in", "checker.out", "checker"),
    ],
)
def test_layouts(given, answer, name):
    for wrapper in ("", "my/sum/"):
        problem = read(f"{wrapper}{given} {wrapper}{answer} __MACOSX/._1.in .git/2.in")
        [test] = problem.tests
        assert (test.input.path, test.answer.path, test.name) == (given, answer, name)
        assert (group_of(problem, test), problem.notes, problem.checkers) == ("tests", [], [])


@pytest.mark.parametrize("other", ["1.sol", "1.res"])
def test_what_may_be_a_program_or_a_log_is_the_answer_only_if_it_is_alone(other):
    problem = read(f"1.in 1.out {other}")
    assert (problem.tests[0].answer.path, other in notes(problem)) == ("1.out", True)
    assert read(f"1.in {other}").tests[0].answer.path == other


def test_tests_in_folders_of_their_own_state_the_files():
    problem = read("Test01/SUM.INP Test01/SUM.OUT Test02/sum.inp Test02/sum.out")
    assert [(t.name, group_of(problem, t)) for t in problem.tests] == [
        ("Test01", "tests"),
        ("Test02", "tests"),
    ]
    assert problem.rules.files == ("SUM.INP", "SUM.OUT")
    assert problem.rules.origins.files is Origin.PROBLEM
    assert read("easy/1.in easy/1.out hard/1.in hard/1.out").rules.files is None


def test_subfolders_are_groups_and_tests_go_from_small_to_large():
    names = ["t/hard/1", "t/easy/10", "t/easy/2", "t/3"]
    texts = {f"{name}.{end}": "1" for name in names for end in ("in", "out")}
    problem = read(texts | {"t/3.in": "large", "checker.py": ""})
    assert [(test.name, group_of(problem, test)) for test in problem.tests] == [
        ("easy/2", "easy"),
        ("easy/10", "easy"),
        ("hard/1", "hard"),
        ("3", "tests"),
    ]


def test_a_folder_may_be_one_test():
    problem = read("1/input.txt 1/output.txt 2/input.txt 2/output.txt")
    assert [(test.name, group_of(problem, test)) for test in problem.tests] == [
        ("1", "tests"),
        ("2", "tests"),
    ]


def test_names_that_differ_only_in_case_keep_their_own_answers():
    problem = read("a.in A.in A.out a.out")
    assert {t.input.path: t.answer.path for t in problem.tests} == {
        "a.in": "a.out",
        "A.in": "A.out",
    }


def test_whatever_is_left_out_is_named():
    problem = read("1.in 1.out 1.ans 2.in 03 4.out input.py")
    assert [test.answer.path for test in problem.tests] == ["1.ans"]
    assert notes(problem) == (
        "These inputs have no answer, and are not run: 2.in, 03. "
        "These files are not used: 1.out, 4.out, input.py."
    )
    assert refusal(entries("1.in")).endswith("have no answer, and are not run: 1.in.")


def test_the_programs_of_a_plain_folder():
    problem = read(
        ONE_TEST
        | {"Checker.cpp": MAIN, "checker.exe": "", "testlib.h": "", "validator.ctd": ""}
        | {"reference.py": "", "reference.cpp": MAIN, "generator.py": ""}
    )
    [checker] = problem.checkers
    assert [file.path for file in checker.alternatives[0].others] == ["testlib.h"]
    assert [program.name for program in problem.references] == ["reference.cpp", "reference.py"]
    assert (problem.validators[0].name, problem.generators[0].name) == (
        "validator.ctd",
        "generator.py",
    )
    assert problem.rules.convention is Convention.TESTLIB
    assert notes(problem) == "These files are not used: checker.exe."


@pytest.mark.parametrize("name", ["checker.exe", "checker.pas", "checker"])
def test_a_checker_that_cannot_be_run_is_still_the_checker(name):
    [checker] = read(ONE_TEST | {name: ""}).checkers
    assert checker.alternatives == ()
    assert "known language" in str(checker.unsupported_reason)


def test_a_reference_alone_is_a_problem_and_solutions_are_not():
    assert read("reference.py").tests == []
    listings = [
        "reference.py",
        "a/1.in a/1.ok",
        "problem.yaml",
        "ana/main.c ana/a.out bo/input.txt",
    ]
    assert [holds_problem(entries(paths)) for paths in listings] == [True, True, True, False]


def test_settings_take_the_place_of_what_the_files_say():
    texts = package("validator_flags: float_absolute_tolerance 1\nlimits: {time_limit: 9}")
    problem = read(texts, tolerance=0, seconds=2, megabytes=64, files=("a.in", "a.out"))
    assert problem.checking_of(problem.tests[0]).comparison == Comparison(True, True, False, 0, 0)
    assert (problem.rules.seconds, problem.rules.memory, problem.rules.files) == (
        2,
        64 << 20,
        ("a.in", "a.out"),
    )
    assert "is not used" in notes(read(ONE_TEST | {"checker.py": ""}, tolerance=1))


@pytest.mark.parametrize(
    ("metadata", "more", "seconds"),
    [
        ("", {}, DerivedLimit(5)),
        ("limits:\n", {}, DerivedLimit(5)),
        ("limits: {time_multiplier: 1.5}", {}, DerivedLimit(1.5)),
        (CURRENT, {}, DerivedLimit(2)),
        (
            CURRENT + "limits: {time_resolution: 0.5, time_multipliers: {ac_to_time_limit: 3}}",
            {},
            DerivedLimit(3, 0.5),
        ),
        (CURRENT + "limits: {time_limit: 2.5}", {".timelimit": "4"}, 2.5),
        ("", {".timelimit": "4\n", "domjudge-problem.ini": "timelimit=3"}, 3),
        ("", {"domjudge-problem.ini": "timelimit = '3'\r\n"}, 3),
    ],
)
def test_the_time_limit_of_a_package(metadata, more, seconds):
    problem = read(package(metadata, more | {"submissions/accepted/a.py": ""}))
    assert (problem.rules.seconds, problem.notes) == (seconds, [])


def test_the_title_and_the_other_limits():
    problem = read(package("name: {sv: Summa, en: Sum}\nlimits: {memory: 64, output: 1}"))
    assert (problem.title, problem.rules.memory, problem.rules.output_limit) == (
        "Sum",
        64 << 20,
        1 << 20,
    )
    assert problem.rules.origins.seconds is Origin.NOBODY
    stated = package("", {"problem_statement/problem.en.tex": r"\problemname{Two Sums}"})
    assert (read(stated).title, read(stated).rules.memory) == ("Two Sums", 2048 << 20)
    del stated["problem.yaml"]
    assert read({f"p/{path}": text for path, text in stated.items()}).title == "Two Sums"


def test_tests_beside_the_settings_of_a_package_are_found():
    problem = read(ONE_TEST | {"domjudge-problem.ini": "timelimit=3"})
    assert (len(problem.tests), problem.rules.seconds, problem.notes) == (1, 3, [])


def test_legacy_flags_are_inherited_key_by_key():
    more = {
        "data/testdata.yaml": "input_validator_flags: n=5\n"
        "output_validator_flags: float_tolerance 1",
        "data/secret/b/testdata.yaml": "output_validator_flags: ''",
        "data/secret/c/testdata.yaml": "input_validator_flags: {name: w, flags: x y}",
        **{f"data/secret/{group}/1.{end}": "1\n" for group in "bc" for end in ("in", "ans")},
        **dict.fromkeys(["input_format_validators/v.py", "input_validators/w.py"], ""),
    }
    a, b, c = read(package("validator_flags: case_sensitive", more)).tests
    assert a.checking.comparison == c.checking.comparison == Comparison(True, False, False, 1, 1)
    assert b.checking.comparison == Comparison(by_tokens=True)
    assert list(b.checking.validator_arguments.values()) == [("n=5",), ("n=5",)]
    assert c.checking.validator_arguments == {"input_validators/w.py": ("x", "y")}


def test_current_arguments_and_constants():
    more = {
        "data/secret/test_group.yaml": "output_validator_args: [010, a b, '{{n}}']",
        "data/secret/2.yaml": "output_validator_args: []\ninput_validator_args: {v: [big]}",
        **dict.fromkeys(["data/secret/2.in", "data/secret/2.ans", "data/secret/2.out"], "22\n"),
        "output_validator/check.py": "{{n}} {{n.value}} {{m.tex}} {{other}}",
        "input_validators/v/v.py": "",
    }
    problem = read(package(CURRENT + "constants: {n: 1e-6, m: {value: 1, tex: one}}", more))
    first, second = problem.tests
    assert (
        problem.checking.checker_arguments
        == first.checking.checker_arguments
        == ("010", "a b", "1e-6")
    )
    assert (second.checking.checker_arguments, second.answer.path) == ((), "data/secret/2.ans")
    assert second.checking.validator_arguments == {"input_validators/v": ("big",)}
    assert problem.checkers[0].alternatives[0].source == "1e-6 1e-6 one {{other}}"


def test_the_programs_of_a_package():
    more = {
        **{f"output_validators/v/{name}": "" for name in ("build", "a.cc", "a.h", "v.cc.bin")},
        "output_validators/v/v.cc": MAIN,
        **{f"input_validators/{name}": "" for name in ("README", "v.exe", "v.h", "v.viva")},
        **{f"submissions/accepted/{name}": "" for name in ("a.py", "b.cs", "c.cc", "c.exe")},
        "submissions/accepted/old.py": "#!/usr/bin/env python2\n",
    }
    problem = read(package("validation: custom", more))
    scripts, sources = problem.checkers[0].alternatives
    assert (scripts.language, len(scripts.others)) == (Language.SHELL, 4)
    assert (sources.source, [file.path for file in sources.others]) == (MAIN, ["a.cc", "a.h"])
    assert [(v.name, v.alternatives) for v in problem.validators] == [
        ("input_validators/v.viva", ())
    ]
    assert [program.name[-4:] for program in problem.references] == ["c.cc", "a.py"]
    assert "accepted/b.cs, submissions/accepted/old.py" in notes(problem)


@pytest.mark.parametrize(
    ("metadata", "more", "words"),
    [
        ("validation: custom interactive", {}, "Interactive"),
        ("type: [pass-fail, multi-pass]", {}, "Multi-pass"),
        ("type: submit-answer", {}, "Output-only"),
        ("type: quiz", {}, 'problem.yaml, type: "quiz" is not a known value'),
        ("validation: custom", {}, "has no output validator"),
        ("name: a\n  b: [", {}, "problem.yaml is not valid YAML, at line 2"),
        ("- a", {}, "problem.yaml: expected keys"),
        ("limits: 3", {}, "problem.yaml, limits: expected keys"),
        ("limits: {memory: lots}", {}, 'limits.memory: found "lots"'),
        ("limits: {time_limit: inf}", {}, 'limits.time_limit: found "inf"'),
        ("name: [a]", {}, "name: expected a single value"),
        ("validator_flags: float_tolerance", {}, "must be followed by a number"),
        ("validator_flags: sloppy", {}, '"sloppy" is not a known flag'),
        ("", {".timelimit": "0"}, ".timelimit"),
        ("", {"data/secret/1.files/a": ""}, "uses data/secret/1.files,"),
        ("", {"data/secret/1.yaml": "args: [a]"}, "uses args (data/secret/1.yaml)"),
        ("", {"data/testdata.yaml": "grading: custom"}, "uses grading"),
    ],
)
def test_a_package_is_refused_by_name(metadata, more, words):
    assert words in refusal(entries(package(metadata, more)))


@pytest.mark.parametrize(
    ("metadata", "path", "words"),
    [
        ("languages: cpp\nlimits: {code: 1}", "README", "not applied: languages, limits.code."),
        ("problem_format_version: 2099-01", "README", '"2099-01" of the package format'),
        ("validation: default", "output_validators/v.py", "output validator is not used"),
        ("", "data/secret/2.in", "are not run: data/secret/2.in"),
        ("", "data/extra/2.in", "not used: data/extra/2.in"),
        ("", "static_validator/v.py", "not used: static_validator/v.py"),
        ("", "checker.cpp", "not used: checker.cpp"),
    ],
)
def test_what_a_package_has_to_no_effect_is_noted(metadata, path, words):
    problem = read(package(metadata, {path: ""}))
    assert words in notes(problem)
    assert (len(problem.tests), problem.checkers) == (1, [])


def test_other_refusals():
    assert refusal(entries("a/problem.yaml b/problem.yaml")).endswith("choose one: a, b.")
    assert refusal(entries("1.in 1.out interactor.cpp")).startswith("Interactive")
    assert refusal(entries(ONE_TEST) * 2) == "There are two files named 1.in."
    assert refusal([]).startswith("sum holds no tests.")


def test_limits_are_checked_without_reading_anything(monkeypatch):
    def unread(count, size):
        names = (f"{number}.{end}" for number in count for end in ("in", "out"))
        return (Entry(name, size, pytest.fail) for name in names)

    assert len(read_problem("sum", unread(range(2000), 100_000), Settings()).tests) == 2000
    assert refusal(unread([1], 129 << 20)) == "1.in is past the limit of 128 MB."
    assert refusal(unread(range(11), 100 << 20)) == "sum is past the limit of 2,048 MB."
    assert refusal(unread(itertools.count(), 1)) == "sum holds more than 50,000 files."
    monkeypatch.setattr(files, "MOST_TESTS", 5)
    assert refusal(unread(range(6), 1)) == "The problem has more than 5 tests."


@pytest.mark.skipif(sys.platform == "win32", reason="needs links")
@pytest.mark.parametrize("link", ["data/secret/1.ans", "data/sample", "output_validator"])
def test_a_link_out_of_a_package_is_refused(tmp_path, link):
    root = tmp_path / "sum"
    (root / "data/secret").mkdir(parents=True)
    (tmp_path / "outside").write_text("1\n")
    (root / link).symlink_to(tmp_path / "outside")
    for path in package().keys() - {link}:
        (root / path).write_text("")
    assert refusal(in_folder(root)) == f"{link}: it is a link that leads out of the folder"


def test_a_ctd_script_becomes_a_program_that_needs_nothing_installed(tmp_path):
    [validator] = read(ONE_TEST | {"validator.ctd": "INT(1, 9) NEWLINE"}).validators
    [program] = validator.alternatives
    (tmp_path / "checktestdata").mkdir()
    for path, data in [*program.others, ("main.py", program.source.encode())]:
        (tmp_path / path).write_bytes(data)
    command = [sys.executable, "-S", tmp_path / "main.py", "an-argument"]
    runs = [subprocess.run(command, input=text, capture_output=True) for text in (b"5\n", b"10\n")]
    assert [run.returncode for run in runs] == [42, 43]
    assert b"10" in runs[1].stderr
