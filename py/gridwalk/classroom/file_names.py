"""Names for the files that are made of a class: any system takes them, and tells them apart."""

import re
import unicodedata

_LONGEST = 60  # characters, which may take four bytes each
# With a formula's sign in front, a name would get an apostrophe in marks.csv.
_NOT_IN_NAMES = re.compile(r'[<>:"/\\|?*]|^[\s.=+\-@＝＋－＠]')
_WINDOWS_DEVICE = re.compile(r"(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)", re.IGNORECASE)


def portable(text: str) -> str:
    shown = "".join(char if char.isprintable() else "_" for char in text[:_LONGEST])
    name = _NOT_IN_NAMES.sub("_", shown) or "_"
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def unique(stem: str, taken: set[str]) -> str:
    """`Ana`, then `Ana (2)`. This adds it to `taken`."""
    name, number = stem, 1
    while folded(name) in taken:
        number += 1
        name = f"{stem} ({number})"
    taken.add(folded(name))
    return name


def folded(name: str) -> str:
    """Equal for names that Windows or macOS takes for one."""
    return unicodedata.normalize("NFD", name.upper().casefold())
