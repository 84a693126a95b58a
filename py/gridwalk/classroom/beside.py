"""The files that a program on disk names in its own folder, such as headers and modules."""

import re
from pathlib import Path

from gridwalk.classroom import files
from gridwalk.files import folders
from gridwalk.programs.languages import by_suffix

_MOST_FILES = 200


def files_beside(program: str, text: str) -> list[files.File]:
    """With their paths from its folder. Only what it or one of them has a word for is read."""
    root, own = Path(program).parent, Path(program).name
    words = {"__init__", *_words(text)}
    unread, found = _listed(root, ""), list[files.File]()
    while len(found) < _MOST_FILES:
        path = next((path for path in unread if _words(Path(path).stem) <= words), None)
        if path is None:
            break
        unread.remove(path)
        if (root / path).is_dir() and not (root / path).is_symlink():
            unread += _listed(root, f"{path}/")
        elif path != own and (by_suffix(path) or files.is_header(path)) and (root / path).is_file():
            entry = folders.on_disk(str(root / path))._replace(path=path)
            read = [file for file in files.in_container("", [entry], "") if file.text is not None]
            found += read
            words.update(*(_words(file.text or "") for file in read))
    return found


def _listed(root: Path, folder: str) -> list[str]:
    names = sorted(child.name for child in (root / folder).glob("*"))
    return [folder + name for name in names if not files.is_skipped(name)]


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", text.lower()))
