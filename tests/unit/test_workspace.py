"""The page's workspace: which tab gets a file, when it drafts, and the zip that it downloads."""

import io
from pathlib import Path
from zipfile import ZipFile

import pytest

from gridwalk.files.folders import in_memory, in_zip
from gridwalk.messages.refusal import Refusal
from gridwalk.page.own_download import download
from gridwalk.page.own_parts import parts_of, path_of, sort_into_tabs
from gridwalk.problem.formats.reading import read_problem
from gridwalk.problem.rules import Settings

SAMPLE = {"sample.in": "1\n", "sample.ans": "0.333333333\n"}
STORED = (Path(__file__).parents[1] / "fixtures/saved-work.v1.json").read_text()


def entries(files):
    return [in_memory(path, text.encode()) for path, text in files.items()]


@pytest.mark.parametrize(
    ("names", "open_tab", "tabs"),
    [
        ("a.cpp bruteForce.py gen2.py", "checker", "solution reference generator"),
        ("my_checker.cpp input.ctd", "solution", "checker validator"),
        ("agent.py", "reference", "reference"),
        ("interval.py", "samples", "solution"),
        ("mine.py", "generator", "solution"),
        ("ana.py bob.py", "solution", None),
        ("class/gen.py", "solution", None),
        ("gen.py notes.pdf", "solution", None),
        ("1.in 2.in 3.in 4.in 5.in 6.in", "samples", None),
    ],
)
def test_a_file_goes_to_the_tab_that_its_name_suggests(names, open_tab, tabs):
    found = sort_into_tabs(entries(dict.fromkeys(names.split(), "1")), open_tab)
    assert (found and " ".join(each["tab"] for each in found["programs"])) == tabs


def test_dropped_samples_are_paired():
    found = sort_into_tabs(entries({"1.out": "b", "1.in": "a", "2.in": "c"}), "solution")
    assert found == {"programs": [], "samples": [("a", "b"), ("c", "")]}
    assert sort_into_tabs(entries({"2.out": "d"}), "solution")["samples"] == [("", "d")]


def test_an_edited_program_keeps_its_name_and_takes_its_language():
    assert path_of("checker", "print(input())", "sum/checker_legacy.cpp") == "sum/checker_legacy.py"
    assert path_of("validator", "INT(1, 9) NEWLINE", "sum/") == "sum/validator.ctd"
    assert path_of("answer2", "7", "") == "sample2.ans"


@pytest.mark.parametrize("folder", ["", "sum/"])
@pytest.mark.parametrize(
    ("more", "needs_draft"),
    [
        ({"sample2.in": "2", "reference.py": "print(1)"}, True),
        ({"generator.py": "print(1)"}, False),
        ({"1.in": "2", "1.out": "3"}, False),
    ],
)
def test_only_samples_get_a_draft(folder, more, needs_draft):
    given = entries({folder + name: text for name, text in (SAMPLE | more).items()})
    assert parts_of(read_problem("p", given, Settings()), given)["needsDraft"] == needs_draft


def test_saved_settings_hold_until_others_are_given():
    given = entries(SAMPLE | {"gridwalk-settings.json": STORED, "solution.py": "print(1)"})
    problem = read_problem("p", given, Settings())
    rules = problem.rules
    assert (rules.seconds, rules.memory >> 20, rules.files) == (2.5, 64, ("sum.in", "sum.out"))
    assert (problem.checking.comparison.absolute_tolerance, problem.notes) == (1e-6, [])
    problem = read_problem("p", given, Settings(seconds=1, comparison="exact"))
    assert (problem.rules.seconds, problem.checking.comparison.by_tokens) == (1, False)
    damaged = entries(SAMPLE | {"gridwalk-settings.json": STORED.replace("words", "some")})
    with pytest.raises(Refusal):
        read_problem("p", damaged, Settings())


def test_the_command_line_judges_a_download_with_its_settings(gridwalk, tmp_path):
    code = {"source": "print(0.33)", "language": None, "parts": []}
    first = download(entries(SAMPLE | {"solution.py": "other"}), Settings(tolerance=0.1), code)
    again = download(list(in_zip(io.BytesIO(first))), Settings(seconds=5), code)
    ZipFile(io.BytesIO(again)).extractall(tmp_path)
    assert (tmp_path / "solution.py").read_text() == "other"
    call = ("judge", str(tmp_path), str(tmp_path / "my-solution.py"))
    assert gridwalk(*call).returncode == 0
    assert gridwalk(*call, "--exact").returncode == 1
