"""Reads the user's files, and prints notes and errors about places in them."""

import sys
from pathlib import Path

from gridwalk.cli.console import CommandError, complain
from gridwalk.grids.loading import Input, load
from gridwalk.grids.reading.format import MAX_BYTES
from gridwalk.grids.reading.remarks import ReadError, Remark
from gridwalk.messages import _
from gridwalk.messages.os_errors import reason

STDIN = "-"


def load_file(file: str, problem: str | None) -> Input:
    try:
        return load(read_file(file), problem)
    except ReadError as error:
        remark = error.message
        raise CommandError(place(file, remark.line, remark.column), remark.text) from None


def read_file(file: str, limit: int = MAX_BYTES) -> bytes:
    """At most limit + 1 bytes, which is enough to see that a file is past the limit."""
    try:
        if file == STDIN:
            return sys.stdin.buffer.read(limit + 1)
        with Path(file).open("rb") as stream:
            return stream.read(limit + 1)
    except OSError as error:
        raise CommandError(file, _("cannot read it: {reason}", reason=reason(error))) from None


def place(file: str, line: int, column: int) -> str:
    return f"{'<stdin>' if file == STDIN else file}:{line}:{column}"


def report(file: str, level: str, remarks: list[Remark]) -> None:
    for remark in remarks:
        is_doubt = remark.is_doubt and level == "note"
        words = _("check this: {note}", note=remark.text) if is_doubt else remark.text
        complain(place(file, remark.line, remark.column), level, words)
