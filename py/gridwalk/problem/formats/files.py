"""What every reader of a problem's files needs: their paths, their contents, and their limits."""

from collections.abc import Iterable, Sequence
from math import inf
from posixpath import commonpath, dirname
from typing import NamedTuple

from gridwalk.files.decoding import shown
from gridwalk.files.folders import Entry, UnreadableError, natural_order
from gridwalk.messages import Message, _, ngettext
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Group, Test
from gridwalk.problem.rules import Rules

MB = 2**20
MOST_FILES = 50_000
MOST_TESTS = 10_000
LARGEST_PROBLEM = 2048 * MB  # unpacked
LARGEST_TEST_FILE = 128 * MB
LARGEST_PROGRAM = 8 * MB  # with all of its files
LARGEST_TEXT = 1 * MB  # a file of settings

INTERACTIVE = _("Interactive problems are not supported.")
MULTI_PASS = _("Multi-pass problems are not supported.")
OUTPUT_ONLY = _("Output-only problems are not supported.")
BAD_FILE_NAMES = _("Give two different file names with no folder, such as sum.in and sum.out.")

_MOST_NAMED = 10  # files in one sentence


class TestFiles(NamedTuple):
    """A test as a folder holds it."""

    name: str  # unique, such as "secret/07-large"
    group: str  # such as "secret"; empty for a test that is in no subfolder
    input: Entry
    answer: Entry | None  # None: whatever the reference prints

    def as_test(self) -> Test:
        return Test(self.name, self.input, self.answer)


def smallest_first(tests: Iterable[TestFiles]) -> list[TestFiles]:
    return sorted(tests, key=lambda test: (test.input.size, natural_order(test.name)))


def in_order(tests: Sequence[Test]) -> list[Test]:
    """Checks their limits. The smallest input comes first, and those that are not stored last."""
    if len(tests) > MOST_TESTS:
        raise Refusal(_("The problem has more than {most:,} tests.", most=MOST_TESTS))
    for entry in (e for test in tests for e in (test.input, test.answer) if isinstance(e, Entry)):
        check_size(entry.path, entry.size, LARGEST_TEST_FILE)
        check_readable(entry)

    def order(test: Test) -> tuple[float, list[str | int]]:
        return test.input.size if isinstance(test.input, Entry) else inf, natural_order(test.name)

    return sorted(tests, key=order)


def groups_of(tests: Iterable[TestFiles]) -> list[Group]:
    """One for each folder."""
    members: dict[str, list[str]] = {}
    for test in sorted(tests, key=lambda test: natural_order(test.group)):
        members.setdefault(test.group, []).append(test.name)
    return [Group(key or "tests", key or _("tests"), names) for key, names in members.items()]


def under(folder: str, entries: Iterable[Entry]) -> list[Entry]:
    """The files in a folder at any depth, with their paths from there. "" is the top folder."""
    prefix = f"{folder}/" if folder else ""
    return [e._replace(path=e.path[len(prefix) :]) for e in entries if e.path.startswith(prefix)]


def common_folder(paths: Iterable[str]) -> str:
    """The deepest folder that holds all of these files."""
    return commonpath([dirname(path) for path in paths] or [""])


def suffix(path: str) -> str:
    """In lower case, and without its dot."""
    stem, _dot, end = path.rpartition("/")[2].rpartition(".")
    return end.lower() if stem else ""


def check_size(path: str, size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(_("{path} is past the limit of {most:,} MB.", path=path, most=limit // MB))


def check_readable(entry: Entry) -> None:
    """Refuses a file that was found to be unreadable when it was listed. It reads nothing."""
    if entry.size == 0:
        read_text(entry)


def check_tests(tests: Sequence[TestFiles]) -> None:
    if len({test.input.source or test.name for test in tests}) > MOST_TESTS:
        raise Refusal(_("The problem has more than {most:,} tests.", most=MOST_TESTS))
    for test in tests:
        for entry in filter(None, (test.input, test.answer)):
            check_size(entry.path, entry.size, LARGEST_TEST_FILE)
            check_readable(entry)


def output_limit(tests: Sequence[TestFiles]) -> int:
    """Where none is stated: the usual one, or more if a right output would come near it."""
    return max([Rules().output_limit, *(2 * test.answer.size for test in tests if test.answer)])


def read_text(entry: Entry) -> str:
    check_size(entry.path, entry.size, LARGEST_TEXT)
    try:
        return shown(entry.read(entry.size))
    except UnreadableError as error:
        raise Refusal(at(entry.path, error.message)) from None


def at(path: str, error: Message) -> Message:
    return _("{place}: {error}", place=path, error=error)


def listed(names: Sequence[str]) -> Message | str:
    """The first few, and how many more there are."""
    first, more = ", ".join(names[:_MOST_NAMED]), len(names) - _MOST_NAMED
    if more <= 0:
        return first
    return ngettext("{names} and {count:,} more", "{names} and {count:,} more", more, names=first)


def unused_note(paths: Sequence[str]) -> list[Message]:
    return [_("These files are not used: {names}.", names=listed(paths))] if paths else []


def unanswered_note(paths: Sequence[str]) -> list[Message]:
    if not paths:
        return []
    return [_("These inputs have no answer, and are not run: {names}.", names=listed(paths))]
