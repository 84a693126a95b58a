"""The user's own problem on the page. Each call brings the problem, so a restart loses nothing."""

from dataclasses import replace
from posixpath import basename
from typing import NotRequired, TypedDict

from gridwalk.classroom.files import is_source, is_zip
from gridwalk.classroom.students import looks_like_class
from gridwalk.files.decoding import read_source, shown
from gridwalk.files.folders import Entry, UnreadableError
from gridwalk.judge.jury import Jury
from gridwalk.messages import Message, _
from gridwalk.messages.refusal import Refusal
from gridwalk.page.judging import Code, as_input
from gridwalk.page.own_download import download
from gridwalk.page.own_files import (
    Blob,
    Own,
    OwnSettings,
    Unzipped,
    entries_of,
    in_one_blob,
    unzipped,
)
from gridwalk.page.own_parts import (
    Drafted,
    Parts,
    Sorted,
    drafted,
    drafted_checker,
    parts_of,
    path_of,
    sort_into_tabs,
)
from gridwalk.problem import Problem
from gridwalk.problem.formats import files, saved_work
from gridwalk.problem.formats.exported import exported_folders
from gridwalk.problem.formats.plain_folder import role
from gridwalk.problem.formats.programs import is_header
from gridwalk.problem.formats.reading import holds_problem, read_problem
from gridwalk.problem.rules import MOST_POINTS, Convention, Origin, Settings
from gridwalk.problem.summary import SummaryRow, summary
from gridwalk.programs.jury import JuryError

_LARGEST_SAMPLE = 1_000_000  # bytes of the test that the editor opens on
_MOST_GROUP_FIELDS = 30
_LARGEST_SEED = 999_999_999
_MOST_MEGABYTES = 2048  # WebAssembly has 32-bit addresses


class Understood(TypedDict):
    title: str
    tests: int
    rows: list[SummaryRow]
    notes: list[Message]
    unstatedLimits: dict[str, Message]  # what holds in their place, by the setting's name
    groups: list[tuple[str, float | None]]  # those that get a field for their points, with those
    sample: str  # the input of a small test; empty if there is none
    hasSolutions: bool  # could the same files be a class?
    solution: str  # that Download put with it; empty if there is none
    canSearch: bool
    parts: Parts | None  # None for a package


class NotUnderstood(TypedDict):
    refusal: Message  # a whole sentence


class KnownAnswer(TypedDict):
    """It is empty if only a run of the reference can tell."""

    answer: NotRequired[str]
    unsupported_reason: NotRequired[Message]


class Problems:
    def own_holds_tests(self, own: Own) -> bool:
        """Are these files a problem, and not a class? Of a zip, only the index is read."""
        try:
            entries = list(entries_of(own))
        except UnreadableError:
            return False
        paths = [entry.path for entry in entries]
        if len(exported_folders(entries)) == 1 or saved_work.NAME in map(basename, paths):
            return True
        sources = [tuple(path.split("/")) for path in paths if is_source(path) or is_zip(path)]
        if not any(path.endswith(".yaml") for path in paths) and looks_like_class(sources):
            return False  # though students often hand in a test with their code
        if _has_solutions(entries):  # one of which may be named as a reference is
            entries = [entry for entry in entries if not role(entry.path)]
        return holds_problem(entries)

    def own_understand(self, own: Own) -> Understood | NotUnderstood:
        try:
            problem = _read(own)
            entries, _saved, file = saved_work.read_saved_work(list(entries_of(own)))
            solution = read_source(file.read(_LARGEST_SAMPLE))[0] if file else ""
            sample = _sample(problem)
            is_package = problem.rules.convention is Convention.ICPC or exported_folders(entries)
            parts = None if is_package else parts_of(problem, entries)
        except Refusal as error:
            return {"refusal": error.message}
        except UnreadableError as error:
            return {"refusal": files.at(own["name"], error.message)}
        return {
            "title": str(problem.title),
            "tests": len(problem.tests),
            "rows": summary(problem),
            "notes": list(problem.notes),
            "unstatedLimits": _unstated_limits(problem),
            "groups": _groups(problem, own["settings"]),
            "sample": sample,
            "hasSolutions": not is_package and _has_solutions(entries),
            "solution": solution,
            "canSearch": bool(problem.generators or (parts and parts["needsDraft"])),
            "parts": parts,
        }

    def own_zip(self, own: Own, code: Code | None) -> bytes | Message:
        """The problem, its settings and the solution as a zip, or why that cannot be made."""
        try:
            return download(list(entries_of(own)), _settings(own["settings"]), code)
        except (UnreadableError, Refusal) as error:
            return error.message

    def own_unzipped(self, own: Own) -> Unzipped | Message:
        try:
            return unzipped(own)
        except UnreadableError as error:
            return error.message

    def own_path(self, part: str, text: str, place: str) -> str:
        return path_of(part, text, place)

    def own_sort_into_tabs(
        self, paths: list[str], sizes: list[int], data: Blob, open_tab: str
    ) -> Sorted | None:
        return sort_into_tabs(in_one_blob(paths, sizes, data), open_tab)

    def own_draft(self, samples: list[str], reading: int, translated: list[str]) -> Drafted:
        return drafted(samples, reading, translated)

    def own_checker(self, translated: list[str]) -> Drafted:
        return drafted_checker(translated)

    def own_known_answer(self, own: Own, text: str) -> KnownAnswer:
        """What can be said with no program run, as for an input that is one of the tests."""
        try:
            jury = jury_of(own)
            next(jury.answer(as_input(jury, text)))
        except StopIteration as end:
            return {"answer": shown(end.value)}
        except JuryError as error:
            return {"unsupported_reason": error.reason}
        return {}


_latest: tuple[str, OwnSettings, Jury] | None = None


def jury_of(own: Own) -> Jury:
    """The same jury for as long as the problem is the same, since it remembers what it learns."""
    global _latest
    if _latest is None or _latest[:2] != (own["id"], own["settings"]):
        _latest = own["id"], own["settings"], Jury(_read(own))
    return _latest[2]


def _read(own: Own) -> Problem:
    if len(own["files"]) > files.MOST_FILES:  # the page stops listing a folder just past this
        raise Refusal(
            _("{name} holds more than {most:,} files.", name=own["name"], most=files.MOST_FILES)
        )
    problem = read_problem(own["name"], entries_of(own), _settings(own["settings"]))
    title = str(problem.title)
    return replace(problem, title=title[:-4]) if title.lower().endswith(".zip") else problem


def _settings(given: OwnSettings) -> Settings:
    """The page's fields take no negative number."""
    comparison = given.get("comparison")
    if given.keys() - OwnSettings.__optional_keys__ or comparison not in (None, "exact", "words"):
        raise Refusal(_("It has a setting that only a newer Gridwalk knows."))
    seconds, megabytes, names = given.get("seconds"), given.get("megabytes"), given.get("files")
    if seconds is not None and not 0.1 <= seconds <= 3600:
        raise Refusal(_("The time limit must be from 0.1 to 3600 seconds."))
    if megabytes is not None and (megabytes < 1 or megabytes % 1):
        raise Refusal(_("The memory limit must be a whole number of megabytes, from 1."))
    if (seed := given.get("seed", 0)) > _LARGEST_SEED or seed % 1:
        raise Refusal(_("The seed must be a whole number up to {most:,}.", most=_LARGEST_SEED))
    if megabytes and megabytes > _MOST_MEGABYTES:
        raise Refusal(_("The page can give a program at most {most:,} MB.", most=_MOST_MEGABYTES))
    points = given.get("points", {})
    if not isinstance(points, dict) or not all(
        isinstance(each, int | float) and 0 <= each <= MOST_POINTS for each in points.values()
    ):
        raise Refusal(_("Points must be a number from 0 to {most:,}.", most=MOST_POINTS))
    pair = names and (names[0], names[1])
    return Settings(
        given.get("tolerance"), seconds, megabytes, pair, comparison, points=points or None
    )


def _unstated_limits(problem: Problem) -> dict[str, Message]:
    limits, rules = {}, problem.rules
    if rules.origins.seconds is Origin.NOBODY and isinstance(rules.seconds, float):
        limits["seconds"] = _("{seconds:.0f} s", seconds=rules.seconds)
    if rules.origins.memory is Origin.NOBODY:
        limits["megabytes"] = _("{size:.0f} MB", size=rules.memory // files.MB)
    return limits


def _groups(problem: Problem, given: OwnSettings) -> list[tuple[str, float | None]]:
    groups = [(g.name, g.points.most if g.points else None) for g in problem.groups]
    return groups if 1 < len(groups) <= _MOST_GROUP_FIELDS or given.get("points") else []


def _has_solutions(entries: list[Entry]) -> bool:
    paths = (entry.path for entry in entries)
    return any(is_source(path) and not role(path) and not is_header(path) for path in paths)


def _sample(problem: Problem) -> str:
    """The smallest test's input; one that the statement shows, if any is."""
    samples = {name for group in problem.groups if group.name == "sample" for name in group.tests}
    for test in sorted(problem.tests, key=lambda test: test.name not in samples):
        if isinstance(test.input, Entry) and test.input.size <= _LARGEST_SAMPLE:
            return shown(test.input.read(_LARGEST_SAMPLE))
    return ""
