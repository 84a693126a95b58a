"""The parts of an own problem that the page has editors for: a sample, a reference and a generator.

Each part is a file of the problem, like any other.
"""

from collections.abc import Sequence
from typing import TypedDict

from gridwalk.files.decoding import read_source
from gridwalk.files.folders import Entry
from gridwalk.inputs.draft import draft
from gridwalk.messages import Message
from gridwalk.problem import Problem
from gridwalk.problem.formats.files import common_folder
from gridwalk.problem.formats.reading import is_clutter


class PartFile(TypedDict):
    path: str
    text: str


class Parts(TypedDict):
    folder: str  # where a new file belongs: empty, or ending in a slash
    files: dict[str, PartFile]  # by "input", "answer", "reference" and "generator"


class Drafted(TypedDict):
    source: str
    comments: list[Message]  # in the order in which they were put into words
    notes: list[Message]


def parts_of(problem: Problem, entries: Sequence[Entry]) -> Parts:
    """Only for a plain folder: a package keeps its programs in places of its own."""
    by_path = {e.path: e for e in entries if not any(map(is_clutter, e.path.split("/")))}
    folder = f"{common}/" if (common := common_folder(by_path)) else ""
    names = {"input": "sample.in", "answer": "sample.ans"}
    if problem.references:
        names["reference"] = problem.references[0].name
    if problem.generators:
        names["generator"] = problem.generators[0].name
    files: dict[str, PartFile] = {}
    for part, name in names.items():
        if entry := by_path.get(folder + name):
            text, _encoding = read_source(entry.read(entry.size))
            files[part] = {"path": entry.path, "text": text}
    return {"folder": folder, "files": files}


def drafted(sample: str, translated: Sequence[str]) -> Drafted:
    """Only the page has the user's language. So it asks twice: first to learn the comments, and
    then with their translations."""
    comments: list[Message] = []
    words = iter(translated)

    def say(comment: Message) -> str:
        comments.append(comment)
        return next(words, str(comment))

    source, notes, _found = draft([sample], say)
    return {"source": source, "comments": comments, "notes": notes}
