"""The parts of an own problem that the page has tabs for: its samples and its programs.

Each part is a file of the problem, like any other. A program's part is named by its role. The
samples' are "input" and "answer", then "input2" and "answer2", and so on.
"""

import re
from collections.abc import Callable, Sequence
from posixpath import basename, dirname, join
from typing import TypedDict, TypeVar

from gridwalk.files.decoding import read_source, shown
from gridwalk.files.folders import Entry
from gridwalk.inputs.draft import draft
from gridwalk.inputs.draft.checker import checker
from gridwalk.inputs.draft.code import Say
from gridwalk.messages import Message
from gridwalk.page.drafts import readings_of
from gridwalk.problem import Problem
from gridwalk.problem.formats.files import common_folder, suffix
from gridwalk.problem.formats.layouts import pair
from gridwalk.problem.formats.plain_folder import SAMPLE
from gridwalk.problem.formats.reading import is_clutter
from gridwalk.programs.languages import SUFFIXES, by_suffix, guess

_LARGEST = 1_000_000  # bytes of a file that is dropped on the tabs
_MOST_SAMPLES = 5  # in one drop; more are a problem's real tests
_CHECKTESTDATA = re.compile(r"^\s*(?:INT|FLOATP?|REPI?|WHILEI?|REGEX|STRING|SET)\(", re.MULTILINE)
# The words in a file's name that suggest a tab. The first tab that fits has it.
_TAB_WORDS = {
    "generator": r"gen|generate|generator|gen(?:test|rand)\w*|testgen",
    "validator": r"val|valid|validate|validator|verify|verifier",
    "checker": r"chk|check|checker",
    "reference": r"ref|reference|brute|bruteforce|brut|bf|slow|naive|correct|ac|accepted|model|std",
    "solution": r"sol|solution|mine|my|wa|wrong|fast",
}


class PartFile(TypedDict):
    path: str
    text: str


class Parts(TypedDict):
    folder: str  # where a new file belongs: empty, or ending in a slash
    files: dict[str, PartFile]  # by their parts
    needsDraft: bool  # has it only samples, and nothing that makes more tests?


class Drafted(TypedDict):
    source: str
    comments: list[Message]  # in the order in which they were put into words
    isSkeleton: bool


class DroppedProgram(TypedDict):
    tab: str
    text: str
    encoding: str


class Sorted(TypedDict):
    programs: list[DroppedProgram]
    samples: list[tuple[str, str]]  # each an input and its answer; one of them may be empty


def top_folder(entries: Sequence[Entry]) -> str:
    """Empty, or ending in a slash."""
    paths = [e.path for e in entries if not any(map(is_clutter, e.path.split("/")))]
    return join(common_folder(paths), "")


def parts_of(problem: Problem, entries: Sequence[Entry]) -> Parts:
    """Only for a plain folder: a package keeps its programs in places of its own."""
    folder = top_folder(entries)
    by_name = {entry.path.removeprefix(folder): entry for entry in entries}
    names = {}
    for name in by_name:
        if sample := SAMPLE.fullmatch(name):
            names[("input" if sample[2] == "in" else "answer") + sample[1]] = name
    samples = [by_name[name] for name in names.values()]
    for role in ("reference", "generator", "checker", "validator"):
        if programs := getattr(problem, f"{role}s"):
            names[role] = programs[0].name
    files: dict[str, PartFile] = {}
    for part, name in names.items():
        entry = by_name[name]
        files[part] = {"path": entry.path, "text": read_source(entry.read(entry.size))[0]}
    paths = {entry.path.removeprefix(folder) for entry in samples}
    only_samples = all(isinstance(t.input, Entry) and t.input.path in paths for t in problem.tests)
    needs_draft = bool(samples) and only_samples and not problem.generators
    return {"folder": folder, "files": files, "needsDraft": needs_draft}


def path_of(part: str, text: str, place: str) -> str:
    """`place` is the part's path so far, or else the folder for a new file."""
    if sample := re.fullmatch(r"(input|answer)(\d*)", part):
        name = f"sample{sample[2]}.{'in' if sample[1] == 'input' else 'ans'}"
    else:
        is_script = part == "validator" and _CHECKTESTDATA.search(text)
        stem = basename(place).rpartition(".")[0] or part
        name = f"{stem}.{'ctd' if is_script else SUFFIXES[guess(text)][0]}"
    return join(dirname(place), name)


def sort_into_tabs(entries: Sequence[Entry], open_tab: str) -> Sorted | None:
    """None unless each file has a place of its own, as the files of a class or a problem do not."""
    if any("/" in entry.path or entry.size > _LARGEST for entry in entries):
        return None
    if len(entries) == 1 and suffix(entries[0].path) in ("out", "ans", "ok"):
        return {"programs": [], "samples": [("", _text(entries[0]))]}
    sources = [e for e in entries if by_suffix(e.path) or suffix(e.path) == "ctd"]
    layout = pair([entry for entry in entries if entry not in sources])
    if layout.others or len(layout.tests) + len(layout.unanswered) > _MOST_SAMPLES:
        return None
    unnamed = open_tab if len(entries) == 1 and open_tab in _TAB_WORDS else "solution"
    tabs = {_tab_of(entry.path) or unnamed: entry for entry in sources}
    if len(tabs) < len(sources):
        return None
    programs: list[DroppedProgram] = []
    for tab in reversed(_TAB_WORDS):
        if entry := tabs.get(tab):
            text, encoding = read_source(entry.read(entry.size))
            programs.append({"tab": tab, "text": text, "encoding": encoding})
    samples = [(_text(test.input), _text(test.answer)) for test in layout.tests if test.answer]
    samples += [(_text(entry), "") for entry in layout.unanswered]
    return {"programs": programs, "samples": samples}


def _tab_of(name: str) -> str | None:
    if suffix(name) == "ctd":
        return "validator"
    words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", name.rpartition(".")[0])
    for tab, pattern in _TAB_WORDS.items():
        if any(re.fullmatch(pattern, word.lower()) for word in words):
            return tab
    return None


def _text(entry: Entry) -> str:
    return shown(entry.read(entry.size))


def drafted(samples: list[str], reading: int, translated: Sequence[str]) -> Drafted:
    chosen = readings_of(*samples)[reading] if reading else None
    made, comments = _in_users_language(lambda say: draft(samples, say, chosen), translated)
    return {"source": made.source, "comments": comments, "isSkeleton": not made.found}


def drafted_checker(translated: Sequence[str]) -> Drafted:
    source, comments = _in_users_language(checker, translated)
    return {"source": source, "comments": comments, "isSkeleton": False}


_T = TypeVar("_T")


def _in_users_language(
    write: Callable[[Say], _T], translated: Sequence[str]
) -> tuple[_T, list[Message]]:
    """Only the page has the user's language. So it asks twice: first to learn the comments, and
    then with their translations."""
    comments: list[Message] = []
    words = iter(translated)

    def say(comment: Message) -> str:
        comments.append(comment)
        return next(words, str(comment))

    return write(say), comments
