"""The command-line shell: results on standard output, messages on standard error."""

import errno
import io
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from importlib import import_module
from typing import TextIO

from gridwalk.cli import arguments, language
from gridwalk.cli.console import PLAINLY, CommandError, complain, speak
from gridwalk.messages import Message, _
from gridwalk.messages.os_errors import NO_ROOM, reason


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command and give its exit code."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # exact line ends on Windows too
            stream.reconfigure(newline="\n", errors=PLAINLY)
    words = list(sys.argv[1:] if argv is None else argv)
    split = words.index("--") if words[:1] == ["judge"] and "--" in words else len(words)
    speak(language.asked_for(words[:split]))
    failure_code = 3 if words[:1] in (["check"], ["validate"]) else 2
    try:
        try:
            args = arguments.parse(words[:split])
            args.command, args.failure_code = words[split + 1 :], failure_code
            code = _run_command(args)
        finally:
            sys.stdout.flush()
    except CommandError as error:
        _give_up(error.place, error.message)
        code = failure_code
    except OSError as error:
        _discard(sys.stdout)
        if _is_closed_pipe(error):
            return 141
        if error.filename is None and error.errno in NO_ROOM:  # a file's error would name it
            _give_up("<stdout>", _("cannot write it: {reason}", reason=reason(error)))
        else:
            place = str(error.filename or "gridwalk")
            _give_up(place, _("cannot go on: {reason}", reason=reason(error)))
        code = failure_code
    except KeyboardInterrupt:
        code = 130
    return code


def _run_command(args: Namespace) -> int:
    with ExitStack() as stack:
        if "sandbox" in args:
            stack.enter_context(import_module(f"{__name__}.sandboxing").as_chosen(args))
        code: int = getattr(import_module(f"{__name__}.{args.module}"), args.name)(args)
    return code


def _give_up(place: str, message: Message) -> None:
    try:
        complain(place, "error", message)
    except OSError:  # then only the exit code can tell
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Drop what a stream could not write, or Python would try again as it exits."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _is_closed_pipe(error: OSError) -> bool:
    """As in `gridwalk solve | head`, or when the terminal has gone."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL
    return on_windows or error.errno in (errno.EPIPE, errno.EIO)
