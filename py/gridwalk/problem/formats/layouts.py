"""Pairs inputs with answers by their paths alone.

A path says its role with one word. What is left without that word is the name of its test:

    1.in              1.out, 1.ans or 1.ok    1
    sum.in.1          sum.out.1               sum.1
    input/input0.txt  output/output0.txt      0
    easy/in/a.txt     easy/out/a.txt          easy/a
    Test01/SUM.INP    Test01/SUM.OUT          Test01   (which also states the files' names)
    01                01.a                    01       (only the answer has such a word)
"""

import re
from collections.abc import Callable, Sequence
from posixpath import basename
from typing import NamedTuple

from gridwalk.files.folders import Entry
from gridwalk.problem.formats.files import TestFiles, common_folder, suffix

_INPUT_WORDS = ("in", "inp", "input")
# Where an input has several answers, the earliest word wins: an .out may be some program's output.
# A .sol may be a solution's code and a .res a log of results, so those are the last resort.
_ANSWER_WORDS = ("ans", "answer", "ok", "a", "expected", "exp", "out", "output", "sol", "res")
_WORDS = (*_INPUT_WORDS, *_ANSWER_WORDS)
_FOLDERS = {
    **dict.fromkeys(("in", "input", "inputs"), "in"),
    **dict.fromkeys(("ans", "answer", "answers", "expected"), "ans"),
    **dict.fromkeys(("out", "output", "outputs"), "out"),
}
# A word within a name, as in "sum.in.1", "1_expected_output" or "testInput1".
_WORD = re.compile(
    r"[._ -]?(?:(?<![A-Za-z])|(?<=[a-z])(?=[A-Z]))(?i:expected[_-]?(?=out))?"
    rf"((?i:{'|'.join(word for word in _WORDS if word != 'a')}))(?![A-Za-z])"
)
_USACO = re.compile(r"([IO])\.(\d+)", re.IGNORECASE)
_TEXT_SUFFIXES = ("txt", "dat")


class Layout(NamedTuple):
    tests: list[TestFiles]
    unanswered: list[Entry]  # inputs
    others: list[Entry]
    file_names: tuple[str, str] | None  # of the input and the output, if the tests state them


class _Candidate(NamedTuple):
    """A file that may belong to a test."""

    entry: Entry
    test: str  # the name of that test, with its folders
    word: str  # its role; empty if its path does not say


def pair(entries: Sequence[Entry]) -> Layout:
    candidates = [found for entry in entries if (found := _candidate(entry))]
    # Those that say they are inputs get the first choice of answers.
    inputs = [c for c in candidates if c.word in _INPUT_WORDS]
    inputs += [c for c in candidates if not c.word]
    answers = [c for c in candidates if c.word in _ANSWER_WORDS]
    answers.sort(key=lambda answer: _ANSWER_WORDS.index(answer.word))

    pairs = _match(inputs, answers, str)
    taken = {c.entry.path for both in pairs for c in both}
    inputs, answers = ([c for c in cs if c.entry.path not in taken] for cs in (inputs, answers))
    pairs += _match(inputs, answers, str.casefold)
    taken = {c.entry.path for both in pairs for c in both}

    unanswered = [c.entry for c in inputs if c.entry.path not in taken and _is_surely_input(c)]
    taken |= {entry.path for entry in unanswered}
    others, names = [e for e in entries if e.path not in taken], _file_names(pairs)
    return Layout(_tests(pairs, by_folder=bool(names)), unanswered, others, names)


def _file_names(pairs: list[tuple[_Candidate, _Candidate]]) -> tuple[str, str] | None:
    """Those that every test has in a folder of its own, as in Test01/SUM.INP.

    Names such as input.txt and 1.in are only those of a layout.
    """
    names = [(basename(given.entry.path), basename(answer.entry.path)) for given, answer in pairs]
    if len({(given.lower(), answer.lower()) for given, answer in names}) != 1:
        return None
    given, answer = names[0]
    stem = basename(pairs[0][0].test)
    is_in_folders = len(pairs) > 1 or (suffix(given) == "inp" and "/" in pairs[0][0].test)
    is_named = stem[:1].isalpha() and suffix(given) in ("in", "inp") and suffix(answer) == "out"
    return (given, answer) if is_in_folders and is_named else None


def _candidate(entry: Entry) -> _Candidate | None:
    *folders, name = entry.path.split("/")
    if suffix(name) in _TEXT_SUFFIXES:
        name = name.rpartition(".")[0]
    elif suffix(name).isalpha() and suffix(name) not in _WORDS:
        return None  # such as input.py

    folder_words = [_FOLDERS[f.lower()] for f in folders if f.lower() in _FOLDERS]
    word = folder_words[-1] if folder_words else ""
    if suffix(name) in _WORDS:
        name, word = name.rpartition(".")[0], suffix(name)
    elif usaco := _USACO.fullmatch(name):
        name, word = usaco[2], "in" if usaco[1] in "Ii" else "out"
    elif matches := list(_WORD.finditer(name)):
        last = matches[-1]
        name = (name[: last.start()] + name[last.end() :]).lstrip("._ -")
        word = word or last[1].lower()
    groups = [folder for folder in folders if folder.lower() not in _FOLDERS]
    return _Candidate(entry, "/".join([*groups, name]), word)


def _match(
    inputs: list[_Candidate], answers: list[_Candidate], key: Callable[[str], str]
) -> list[tuple[_Candidate, _Candidate]]:
    """Each input with the first answer of its name that no other input has taken."""
    free: dict[str, list[_Candidate]] = {}
    for answer in reversed(answers):
        free.setdefault(key(answer.test), []).append(answer)
    pairs, done = [], set()
    for given in inputs:
        name = key(given.test)
        if free.get(name) and (given.word or name not in done):
            pairs.append((given, free[name].pop()))
            done.add(name)
    return pairs


def _is_surely_input(candidate: _Candidate) -> bool:
    return bool(candidate.word) or candidate.entry.path.rpartition("/")[2].isdigit()


def _tests(pairs: list[tuple[_Candidate, _Candidate]], *, by_folder: bool) -> list[TestFiles]:
    """A folder that holds every test is no group."""
    shared = common_folder(given.test for given, _answer in pairs)
    tests: dict[str, TestFiles] = {}
    for given, answer in pairs:
        name = given.test.removeprefix(f"{shared}/")
        group, _slash, last = name.rpartition("/")
        if by_folder or not last:  # as in 7/input.txt, where the folder is the test
            name, group = group, group.rpartition("/")[0]
        if not name or name in tests:
            name = given.entry.path
        tests[name] = TestFiles(name, group, given.entry, answer.entry)
    return list(tests.values())
