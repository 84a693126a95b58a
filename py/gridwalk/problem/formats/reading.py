"""Chooses the reader for a problem's files, and applies the user's settings."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice
from posixpath import basename, dirname
from typing import Any

from gridwalk.files.folders import Entry
from gridwalk.messages import _, quote
from gridwalk.messages.refusal import Refusal
from gridwalk.problem import Checking, Group, Points, Problem
from gridwalk.problem.formats import files
from gridwalk.problem.formats.exported import SETTINGS, exported_folders, read_exported
from gridwalk.problem.formats.kilonova import OUTPUT_ONLY_FILE, read_kilonova
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.package import DOMJUDGE, METADATA, TIME_LIMIT, read_package
from gridwalk.problem.formats.plain_folder import read_plain, role
from gridwalk.problem.formats.polygon import DESCRIPTOR, read_polygon
from gridwalk.problem.formats.saved_work import read_saved_work
from gridwalk.problem.formats.testcase_ac import read_testcase_ac, testcase_ac_folders
from gridwalk.problem.rules import Comparison, Origin, Settings

# By a path that shows a folder's format: how the paths of its references start.
REFERENCES = {
    "data": "submissions/accepted/",
    DESCRIPTOR: "solutions/",
    SETTINGS: "jury/references/",
    "metadata.yaml": "correct",
}

_CLUTTER = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
_NOT_A_FILE_NAME = re.compile(r"[/\\:]|^\.{0,2}$")
_PACKAGE_SETTINGS = re.compile(rf"(?:(.*)/)?(?:{re.escape(METADATA)}|{re.escape(DOMJUDGE)})")
_PACKAGE_ANSWER = re.compile(r"(?:(.*?)/)??data/(?:sample|secret)/.*\.ans")
_PACKAGE_FOLDER = re.compile(r"(?:problem_)?statement/|submissions/|\w+put_\w*validators?/")


def is_clutter(name: str) -> bool:
    """Is a file or a folder of this name left by other tools, and no part of a problem?"""
    return name in _CLUTTER or (name.startswith(".") and name not in (TIME_LIMIT, OUTPUT_ONLY_FILE))


def holds_problem(entries: Iterable[Entry]) -> bool:
    """Do the paths show tests, a package or a reference, and not just solutions?"""
    kept = [entry for entry in entries if not _is_in_clutter(entry)]
    has_reference = any(role(entry.path) == "reference" for entry in kept)
    folders = _package_folders(kept) or _polygon_folders(kept) or testcase_ac_folders(kept)
    return bool(has_reference or folders or pair(kept).tests)


def read_problem(name: str, entries: Iterable[Entry], settings: Settings) -> Problem:
    """Raises Refusal. `name` is that of the folder or the zip."""
    saved = read_saved_work(_within_limits(name, entries))
    kept = saved.entries
    exported = exported_folders(kept)
    packages, polygon = _package_folders(kept), _polygon_folders(kept)
    folders = [*exported, *packages] or polygon or testcase_ac_folders(kept)
    if len(folders) > 1:
        names = files.listed(folders)
        raise Refusal(_("There are several problems here; choose one: {names}.", names=names))
    if exported:
        problem = read_exported(name, files.under(exported[0], kept))
    elif packages:
        problem = read_package(name, files.under(folders[0], kept))
    elif polygon:
        problem = read_polygon(name, files.under(polygon[0], kept))
    elif folders:
        problem = read_testcase_ac(name, files.under(folders[0], kept), kept)
    else:
        inside = files.under(files.common_folder(entry.path for entry in kept), kept)
        problem = read_kilonova(name, inside) or read_plain(name, inside)
    _check_file_names(problem.rules.files)
    if not (problem.tests or problem.references or problem.generators):
        none = _(
            "{name} holds no tests. A test is an input with its answer, such as 1.in and 1.out.",
            name=name,
        )
        if problem.notes:
            raise Refusal(_("{first} {second}", first=none, second=problem.notes[0]))
        raise Refusal(none)
    return with_settings(problem, saved.settings_under(settings))


def _check_file_names(names: tuple[str, str] | None) -> None:
    """A path could lead out of a run's folder, and a test would then overwrite the user's file."""
    if names and (names[0] == names[1] or any(map(_NOT_A_FILE_NAME.search, names))):
        raise Refusal(files.BAD_FILE_NAMES)


def _is_in_clutter(entry: Entry) -> bool:
    return entry.path != "./" and any(map(is_clutter, entry.path.split("/")))


def _within_limits(name: str, entries: Iterable[Entry]) -> list[Entry]:
    kept = list(islice((e for e in entries if not _is_in_clutter(e)), files.MOST_FILES + 1))
    if len(kept) > files.MOST_FILES:
        raise Refusal(_("{name} holds more than {most:,} files.", name=name, most=files.MOST_FILES))
    sizes = {entry.source or at: entry.size for at, entry in enumerate(kept)}  # links add nothing
    files.check_size(name, sum(sizes.values()), files.LARGEST_PROBLEM)
    seen = set()
    for entry in kept:
        if entry.path in seen:  # a zip allows it
            raise Refusal(_("There are two files named {path}.", path=entry.path))
        seen.add(entry.path)
    return kept


def _package_folders(entries: Sequence[Entry]) -> list[str]:
    """A legacy package may have no file of settings, and is then known by its folders."""
    paths = [entry.path for entry in entries]
    found = {match[1] or "" for path in paths if (match := _PACKAGE_SETTINGS.fullmatch(path))}
    with_data = {match[1] or "" for path in paths if (match := _PACKAGE_ANSWER.fullmatch(path))}
    for folder in with_data - found:
        prefix = f"{folder}/" if folder else ""
        if any(p.startswith(prefix) and _PACKAGE_FOLDER.match(p, len(prefix)) for p in paths):
            found.add(folder)
    return [""] if "" in found else sorted(found)


def _polygon_folders(entries: Sequence[Entry]) -> list[str]:
    return sorted(dirname(entry.path) for entry in entries if basename(entry.path) == DESCRIPTOR)


def with_settings(problem: Problem, settings: Settings) -> Problem:
    """Raises Refusal."""
    _check_file_names(settings.files)
    memory = settings.megabytes and settings.megabytes * files.MB
    given: dict[str, Any] = {"seconds": settings.seconds, "memory": memory, "files": settings.files}
    given = {rule: value for rule, value in given.items() if value}
    stated = dict.fromkeys(given, Origin.USER)
    if settings.comparison or settings.tolerance is not None:
        problem, stated["comparison"] = _with_comparison(problem, settings), Origin.USER
    rules = problem.rules._replace(**given, origins=problem.rules.origins._replace(**stated))
    return replace(problem, rules=rules, groups=_with_points(problem.groups, settings.points or {}))


def _with_points(groups: Sequence[Group], points: dict[str, float]) -> list[Group]:
    known = [group.name for group in groups]
    for name in points:
        if name not in known:
            names = files.listed(known) or _("none")
            raise Refusal(
                _("There is no group {name}. The groups: {names}.", name=quote(name), names=names)
            )
    return [
        group._replace(points=_out_of(points[group.name], group.points))
        if group.name in points
        else group
        for group in groups
    ]


def _out_of(most: float, own: Points | None) -> Points:
    """A group that has points already keeps its rule, and its checker knows only those points."""
    if not own or not own.most:
        return Points(most, requires=own.requires if own else ())
    return own._replace(most=most, checker_most=own.stated_most)


def _with_comparison(problem: Problem, settings: Settings) -> Problem:
    tolerance = settings.tolerance
    if settings.comparison == "exact" and tolerance is not None:
        raise Refusal(_("An exact comparison cannot have a tolerance."))
    if problem.checkers:
        note = _("Your way to compare outputs is not used, because the problem has a checker.")
        return replace(problem, notes=[*problem.notes, note])
    chosen = {"exact": Comparison(), "words": Comparison(by_tokens=True, ignores_case=True)}

    def changed(checking: Checking) -> Checking:
        comparison = chosen.get(settings.comparison or "", checking.comparison)
        if tolerance is not None:
            comparison = comparison._replace(
                by_tokens=True, absolute_tolerance=tolerance, relative_tolerance=tolerance
            )
        return checking._replace(comparison=comparison)

    tests = [t._replace(checking=t.checking and changed(t.checking)) for t in problem.tests]
    return replace(problem, tests=tests, checking=changed(problem.checking))
