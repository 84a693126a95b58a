"""Runs Python source inside this interpreter as if it were a process of its own.

Only for the page's sandbox: it takes over the interpreter, and trusts the sandbox for safety.
"""

import atexit
import builtins
import linecache
import os
import re
import shutil
import sys
import traceback
import warnings
import weakref
from collections.abc import Iterable
from contextlib import suppress
from gc import collect, freeze, get_referrers
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from . import stack, streams, system
from .process import Halt, Host, Process
from .scratch import Scratch
from .snapshot import Snapshot
from .stack import FILE, FOLDER, GRADER
from .threads import Threads

_FLUSH_FAILED = 120  # Python's exit code
_NEVER_HIDDEN = {"os", *sys.builtin_module_names}  # Python finds these before it looks at the path
_HANDLER = re.compile(r"\b(?:except|excepthook|finally|suppress)\b")
_USUAL_HOOK = sys.excepthook


class Runner:
    def __init__(self, host: Host) -> None:
        self._process, self._depth = Process(host), stack.Depth()
        self._threads = Threads(self._process, self._depth)
        system.install(self._process)
        sys.unraisablehook = _report_ignored
        streams.close()
        self._snapshot = Snapshot()
        freeze()  # makes the collections after each run quick

    def load(self, source: str, others: list[dict[str, Any]]) -> dict[str, object]:
        """Save and compile a program. Its source is text already, so a coding line is ignored."""
        self._source = source.removeprefix("\ufeff")
        files = {file["path"]: file["data"] for file in others}
        shutil.rmtree(FOLDER, ignore_errors=True)
        for path, data in {**files, FILE: self._source.encode(errors="replace")}.items():
            Path(FOLDER, path).parent.mkdir(parents=True, exist_ok=True)
            Path(FOLDER, path).write_bytes(data)
        self._process.may_catch = bool(files or _HANDLER.search(self._source))
        self._own_modules = _OwnModules(files)
        self._file = FOLDER + (GRADER if GRADER in files else FILE)
        try:
            with warnings.catch_warnings(action="ignore"):
                self._code = compile(self._source, FILE, "exec", dont_inherit=True)
                if GRADER in files:
                    grader = Path(self._file).read_bytes()
                    self._code = compile(grader, self._file, "exec", dont_inherit=True)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            return {"succeeded": False, "log": "".join(traceback.format_exception_only(error))}
        return {"succeeded": True}

    def run(self, job: dict[str, Any]) -> dict[str, object]:
        process = self._process
        with Scratch(job) as scratch:
            self._set_up(scratch, job["arguments"])
            process.start(job, scratch)
            with suppress(Halt):
                process.finish("exited", self._execute())
            # The result is recorded, so nothing that the clean-up prints is counted.
            self._threads.reset()
            self._depth.reset()
            with suppress(Halt):
                self._clean_up()
            process.release()
            os.chdir("/")
            return process.result

    def _set_up(self, scratch: Scratch, arguments: list[str]) -> None:
        file = self._file
        linecache.cache[FILE] = 0, None, [f"{line}\n" for line in self._source.split("\n")], FILE
        os.chdir(scratch.folder)
        self._snapshot.restore_settings()
        streams.connect(scratch)
        self._own_modules.install()
        main = sys.modules["__main__"] = ModuleType("__main__")
        loader = SourceFileLoader("__main__", file)
        vars(main).update(__file__=file, __loader__=loader, __builtins__=builtins)
        self._loader = weakref.ref(loader)  # lives as long as the program's globals do
        self._is_clean = False
        sys.argv, sys.path = [file, *arguments], [FOLDER.rstrip("/"), *sys.path]

    def _execute(self) -> int:
        """Run the program, shut it down as CPython's Py_FinalizeEx does, and give its exit code."""
        code = self._depth.call(self._on_error, exec, self._code, vars(sys.modules["__main__"]))
        has_left_work = self._threads.shut_down()
        self._process.measure()
        atexit._run_exitfuncs()
        flushed = streams.flush()
        collect()  # also sorts a file before its buffer, so that the next closes them in order
        streams.restore()
        sys.modules.pop("__main__", None)
        collect()
        self._clean_up()
        if has_left_work and self._process.is_silent():  # a daemon might have printed in time
            self._process.halt_unsupported("process")
        return code if flushed else _FLUSH_FAILED

    def _on_error(self, error: BaseException) -> int:
        self._process.raise_if_halted()
        self._process.measure()
        try:
            if isinstance(error, SystemExit):
                return _exit_code(error)
            _report(error)
        except SystemExit as leaving:
            return _exit_code(leaving)
        return 1

    def _clean_up(self) -> None:
        """Destroy what the program left in other modules, and then all that remains of it."""
        if self._is_clean:
            return
        self._snapshot.restore_names()
        if self._loader():
            collect()
        if self._loader():
            for holder in get_referrers(self._loader()):
                if isinstance(holder, dict):
                    holder.clear()
        streams.close()
        collect()
        self._is_clean = True


class _OwnModules:
    """Makes a module of the program's, such as queue.py, hide the library's, as in CPython."""

    def __init__(self, paths: Iterable[str]) -> None:
        names = {path.removesuffix(".py").removesuffix("/__init__") for path in paths}
        self._names = names - _NEVER_HIDDEN

    def install(self) -> None:
        """The snapshot undoes this after the run."""
        sys.meta_path.insert(0, self)
        for name in self._names:
            sys.modules.pop(name, None)

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [FOLDER]) if name in self._names else None


def _exit_code(leaving: SystemExit) -> int:
    if leaving.code is None or isinstance(leaving.code, int):
        return leaving.code or 0
    streams.write_error(f"{leaving.code}\n")
    return 1


def _report_ignored(event: Any) -> None:
    """For an exception in a destructor, or in a function that runs at exit."""
    with suppress(Exception):
        # untranslated: Python's words
        streams.write_error(f"Exception ignored:\n{stack.report(event.exc_value)}")


def _report(error: BaseException) -> None:
    if sys.excepthook is not _USUAL_HOOK:
        with suppress(Exception):
            sys.excepthook(type(error), error, error.__traceback__)
            return
    with suppress(Exception):
        streams.write_error(stack.report(error))
