"""The command line replaces only what it wrote itself, and writes all of an output or none."""

import errno
import json
import os
from hashlib import sha256
from pathlib import Path

import pytest

from gridwalk.classroom.solutions import Solution, unjudged
from gridwalk.cli import main, outputs, saving
from gridwalk.cli.console import CommandError
from tests.unit.test_classroom import judge, linux  # noqa: F401

PROBLEM = {"p/1.in": "1\n", "p/1.out": "2\n", "p/2.in": "0\n", "p/2.out": ""}
WRONG = "print(0)\n"


@pytest.fixture
def output(tmp_path):
    output = outputs.Output.in_folder(tmp_path, "report")
    output.write({"marks": b"old", "Ana": b"a", "9A/Bob": b"b"})
    return output


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def test_outdated_files_are_removed_unless_they_were_changed(output, tmp_path):
    (tmp_path / "Ana").write_bytes(b"well done")
    (tmp_path / "notes").write_bytes(b"mine")
    assert output.write({"marks": b"new"}) == (["9A/Bob"], ["Ana"])
    assert sorted(os.listdir(tmp_path)) == [".gridwalk-report", "Ana", "marks", "notes"]  # noqa: PTH208
    assert (tmp_path / "marks").read_bytes() == b"new"


@pytest.mark.parametrize("name", ["marks", "notes"])
@pytest.mark.parametrize("text", [b"edited", b"a"])
def test_one_file_of_the_users_stops_the_whole_output(output, tmp_path, name, text):
    (tmp_path / name).write_bytes(text)
    before = contents(tmp_path)
    with pytest.raises(CommandError) as refusal:
        output.write({"Ana": b"new", name: b"new"})
    assert refusal.value.place == str(tmp_path / name)
    assert contents(tmp_path) == before


@linux
def test_nothing_is_written_through_a_link(output, tmp_path):
    os.link(tmp_path / "marks", tmp_path / "backup")
    output.write({"marks": b"new"})
    assert (tmp_path / "backup").read_bytes() == b"old"
    (tmp_path / "marks").rename(tmp_path / "moved")
    for target in ("moved", "absent"):
        (tmp_path / "marks").symlink_to(target)
        with pytest.raises(CommandError):
            output.write({"marks": b"newer"})
        (tmp_path / "marks").unlink()
    assert (tmp_path / "moved").read_bytes() == b"new"


def test_a_file_is_known_by_its_name_in_another_case(output, tmp_path):
    """As Windows and macOS show it."""
    (tmp_path / "Ana").rename(tmp_path / "ANA")
    output.write({"ANA": b"new"})
    assert (tmp_path / "ANA").read_bytes() == b"new"


@pytest.mark.parametrize("error", [OSError(errno.ENOSPC, "full"), KeyboardInterrupt()])
@pytest.mark.parametrize("failing_step", range(10))
def test_a_failure_at_any_step_changes_nothing(output, tmp_path, monkeypatch, error, failing_step):
    before, steps = contents(tmp_path), iter(range(100))

    def failing(method):
        def step(*arguments):
            if next(steps) == failing_step:
                raise error
            return method(*arguments)

        return step

    for name in ("write_bytes", "rename"):
        monkeypatch.setattr(Path, name, failing(getattr(Path, name)))
    with pytest.raises((CommandError, KeyboardInterrupt)):
        output.write({"marks": b"new", "Eva": b"e"})
    assert contents(tmp_path) == before


def test_a_record_has_no_say_outside_its_folder(tmp_path):
    (tmp_path / "mine").write_bytes(b"1")
    (tmp_path / "r").mkdir()
    output = outputs.Output.in_folder(tmp_path / "r", "report")
    names = dict.fromkeys(["../mine", str(tmp_path / "mine")], sha256(b"1").hexdigest())
    output.record.write_text(json.dumps({"files": names}))
    output.write({"marks": b"new"})
    assert (tmp_path / "mine").exists()


@linux
def test_an_empty_file_or_a_device_can_be_filled(tmp_path):
    (tmp_path / "made").touch()
    for path in (tmp_path / "made", Path(os.devnull)):
        outputs.check_file(path, [])
        outputs.write_file(path, b"1")
    assert (tmp_path / "made").read_bytes() == b"1"
    assert Path(os.devnull).is_char_device()


def test_a_stopped_run_leaves_the_last_report(output, tmp_path):
    before, judged = contents(tmp_path), [(Solution("a.py"), unjudged("cave", None))]
    said = saving.report(judged, tmp_path, is_builtin=True) + saving.save_inputs(judged, tmp_path)
    assert all(str(words).startswith("Nothing was written") for words in said)
    assert contents(tmp_path) == before


@pytest.mark.parametrize("target", ["p/1.in", "p/2.out", "notes", "p"])
def test_save_is_refused_before_judging(judge, tmp_path, target):  # noqa: F811
    files = PROBLEM | {"a.py": WRONG, "notes": "mine"}
    done = judge("p", "a.py", "--save", target, files=files)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"{target}: error: " in done.stderr
    assert contents(tmp_path) == {name: text.encode() for name, text in files.items()}


def test_check_spares_a_file_in_the_place_of_its_report(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("in", "a", "b", "c"):
        Path(name).write_text("2\n1 2\n3 4\n0\n" if name == "in" else "Problem 1: 7\n")
    assert main(["check", "in", "a", "b", "c"]) == 3
    assert Path("c").read_text() == "Problem 1: 7\n"


@pytest.mark.slow
@pytest.mark.parametrize("folder", ["r", "c/r", "c"])
def test_a_class_can_be_marked_again(judge, tmp_path, folder):  # noqa: F811
    words = "p", "c", "--json", "--report", folder, "--save", folder
    judge(*words, files=PROBLEM | {f"c/{name}.py": WRONG for name in ("ana", "bob", "eva")})
    (tmp_path / "c/bob.py").unlink()
    done = judge(*words)
    assert [row["student"] for row in json.loads(done.stdout)] == ["ana", "eva"]
    assert not list(tmp_path.rglob("bob*"))
    (tmp_path / folder / "marks.csv").write_text("notes")
    done = judge(*words)
    assert (done.returncode, done.stdout) == (2, "")
    assert "marks.csv: error: it has changed" in done.stderr
