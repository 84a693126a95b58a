"""The standard streams of a run: its descriptors, their names in /dev, and those in `sys`."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from pathlib import Path

from .scratch import Scratch

_NAMES = ("stdin", "stdout", "stderr")
_MOST_DESCRIPTORS = 16  # are closed before a run; Python's file objects close by themselves


def connect(scratch: Scratch) -> None:
    """Point them all at the scratch files. The last run may have closed or replaced any."""
    os.closerange(0, _MOST_DESCRIPTORS)
    Path("/dev/fd").mkdir(exist_ok=True)
    for number, file in enumerate((scratch.stdin, scratch.stdout, scratch.stderr)):
        name = _NAMES[number]
        os.open(file, os.O_WRONLY | os.O_CREAT if number else os.O_RDONLY)  # takes the lowest
        for link in (Path("/dev", name), Path("/dev/fd", str(number))):
            link.unlink(missing_ok=True)
            link.symlink_to(file)
        stream = open(  # noqa: SIM115
            number,
            "w" if number else "r",
            buffering=1 if name == "stderr" else -1,
            encoding="utf-8",
            errors="backslashreplace" if name == "stderr" else "surrogateescape",
            closefd=False,
        )
        vars(sys).update({name: stream, f"__{name}__": stream})


def write_error(words: str) -> None:
    with suppress(Exception):
        sys.stderr.write(words)


def flush() -> bool:
    """As Python does on its way out. False if either stream fails."""
    succeeded = True
    for name in _NAMES[1:]:
        stream = getattr(sys, name, None)
        try:
            if stream is not None and not _is_closed(stream):
                stream.flush()
        except Exception as error:
            write_error(f"{type(error).__name__}: {error}\n")
            succeeded = False
    return succeeded


def printed(scratch: Scratch) -> bytes:
    """The output so far, with what is still buffered. That goes back into the buffer, so a program
    that never flushes it still loses it."""
    stream, path = sys.__stdout__, Path(scratch.stdout)
    # The program may have closed or redirected the stream, or be in the middle of a write.
    with suppress(OSError, RuntimeError, ValueError):
        if isinstance(stream, TextIOWrapper) and os.path.samestat(
            os.fstat(stream.fileno()), path.stat()
        ):
            size = path.stat().st_size
            stream.buffer.flush()  # raises during a write, when the next line would drop text
            stream.flush()
            output = scratch.output()
            with path.open("r+b") as file:
                file.seek(size)
                buffered = file.read()
                file.truncate(size)
            stream.seek(size)
            stream.buffer.write(buffered)
            return output
    return scratch.output()


def restore() -> None:
    """Drop the streams that the program put in place of the original ones."""
    for name in _NAMES:
        setattr(sys, name, getattr(sys, f"__{name}__", None))


def close() -> None:
    """Drop the original ones too. A failure to write what they still hold no longer counts."""
    for name in _NAMES:
        with suppress(Exception):
            getattr(sys, name).flush()
        vars(sys).update({name: None, f"__{name}__": None})


def _is_closed(stream: object) -> bool:
    with suppress(Exception):
        return bool(getattr(stream, "closed", False))
    return False
