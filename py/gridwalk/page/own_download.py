"""An own problem as a zip that the command line reads, with its settings and the solution."""

import io
from posixpath import join
from shutil import copyfileobj
from zipfile import ZIP_DEFLATED, ZipFile

from gridwalk.files.decoding import BOM, UTF8
from gridwalk.files.folders import Entry, in_memory
from gridwalk.page.judging import Code
from gridwalk.page.own_parts import top_folder
from gridwalk.problem.formats import saved_work
from gridwalk.problem.rules import Settings
from gridwalk.programs.languages import SUFFIXES, Language, guess
from gridwalk.programs.program import source_bytes


def download(entries: list[Entry], settings: Settings, code: Code | None) -> bytes:
    """Raises UnreadableError or Refusal. Only the zip is held in memory, never a whole test."""
    saved = saved_work.read_saved_work(entries)
    folder, solution = top_folder(saved.entries), saved.solution
    if code and code["source"].strip():
        solution = _solution_file(code, folder, {entry.path for entry in saved.entries})
    settings, added = saved.settings_under(settings), [solution] if solution else []
    if solution or settings != Settings():
        text = saved_work.written(settings, solution and solution.path.removeprefix(folder))
        added.append(in_memory(folder + saved_work.NAME, text))
    data = io.BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for entry in [*saved.entries, *added]:
            with entry.open() as source, archive.open(entry.path, "w") as target:
                copyfileobj(source, target, 2**22)
    return data.getvalue()


def _solution_file(code: Code, folder: str, taken: set[str]) -> Entry:
    source, named = code["source"].removeprefix(BOM), code.get("language")
    language = Language(named) if named else guess(source)
    name = f"solution.{SUFFIXES[language][0]}"
    while join(folder, name) in taken:
        name = f"my-{name}"
    return in_memory(join(folder, name), source_bytes(language, source, code.get("encoding", UTF8)))
