"""The library in the folders of `--include`."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from gridwalk.programs.libraries import Library, no_library


def library_in(folders: Sequence[Path]) -> Library:
    """The first folder that has a file gives it. Each is read once, so a class gets one version."""

    @cache
    def read(path: str) -> bytes | None:
        # Unlike Path.is_file, this never raises, whatever name a program has asked for.
        found = filter(os.path.isfile, (folder / path for folder in folders))
        file = next(found, None)
        return file.read_bytes() if file and not Path(path).anchor and "\\" not in path else None

    return read if folders else no_library
