"""Makes the interpreter answer as on a 64-bit Linux, and halts a run that needs more than that."""

import _thread
import array
import collections
import gc
import operator
import os
import signal
import subprocess
import sys
import time
from importlib import import_module
from types import FrameType, ModuleType
from typing import Any, NoReturn

from . import stack
from .process import Process

_LARGEST_READ = 2**24  # os.read allocates what it is asked for, which only Linux does lazily
# untranslated: names
_SPAWNERS = "execv execve fork forkpty kill popen posix_spawn system"
_RESOURCES = "CPU FSIZE DATA STACK CORE RSS NPROC NOFILE MEMLOCK AS"  # in Linux's order
# untranslated: names
_USAGE = """utime stime maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv
    nsignals nvcsw nivcsw"""
_INTERPRETER_KB = 9_000  # what an idle CPython holds


def install(process: Process) -> None:
    vars(sys).update(platform="linux", maxsize=2**63 - 1)
    vars(array)["array"] = _wide_array()
    vars(gc).update(freeze=lambda: None, unfreeze=lambda: None)  # the runner alone may freeze
    sys.modules["resource"] = _resource(process)
    sys.meta_path.append(_MissingModules(process))
    for clock in ("process_time", "thread_time"):
        vars(time)[clock] = process.seconds
        vars(time)[f"{clock}_ns"] = lambda: int(process.seconds() * 1e9)
    _install_calls(process)
    # Recursion through the C lru_cache would overflow the browser's stack within 1,000 calls, and
    # the C SimpleQueue would wait without letting another thread run.
    for name in ("functools", "queue"):
        sys.modules[f"_{name}"] = None  # type: ignore[assignment]
        sys.modules.pop(name, None)


def _install_calls(process: Process) -> None:
    def refuse(*_args: object, **_options: object) -> NoReturn:
        process.halt_unsupported("process")

    def leave(status: int) -> NoReturn:
        process.measure()
        process.halt("exited", operator.index(status))

    read = os.read
    vars(os).update(
        dict.fromkeys(_SPAWNERS.split(), refuse),
        _exit=leave,
        abort=lambda: process.halt("killed", detail="SIGABRT"),
        read=lambda descriptor, count: read(descriptor, min(count, _LARGEST_READ)),
    )
    vars(_thread)["start_new_thread"] = refuse
    vars(subprocess)["Popen"] = type("Popen", (subprocess.Popen,), {"__new__": refuse})
    # No signal comes from outside, and SIGINT is the runner's.
    vars(signal).update(signal=lambda *_: signal.SIG_DFL, ITIMER_REAL=0)
    vars(signal).update(alarm=refuse, setitimer=refuse, raise_signal=refuse)
    # With these stand-ins, multiprocessing can be imported, and using it halts the run.
    for name, member in (("_multiprocessing", "SemLock"), ("_posixshmem", "shm_open")):
        module = sys.modules[name] = ModuleType(name)
        vars(module)[member] = type(member, (), {"__new__": refuse, "SEM_VALUE_MAX": 1})
        vars(module).update(sem_unlink=refuse, shm_unlink=refuse)
    vars(import_module("multiprocessing.process"))["BaseProcess"].start = refuse
    vars(import_module("asyncio"))["run"] = refuse
    vars(import_module("socket"))["socketpair"] = refuse


def _wide_array() -> type:
    """array.array, with a long of 64 bits."""
    plain: Any = array.array

    class Kind(type):
        def __instancecheck__(cls, value: object) -> bool:  # a slice or a product is a plain one
            return isinstance(value, plain) if cls is wide else super().__instancecheck__(value)

    def new(cls: type, code: str, *values: object) -> object:
        code = {"l": "q", "L": "Q"}.get(code, code)
        return plain.__new__(plain if cls is wide else cls, code, *values)

    wide: type = Kind("array", (plain,), {"__new__": new})
    return wide


def _resource(process: Process) -> ModuleType:
    """Limits that are set are accepted and ignored: the job's own apply."""
    fields = [f"ru_{field}" for field in _USAGE.split()]
    usage = vars(collections)["namedtuple"]("struct_rusage", fields, defaults=[0] * len(fields))

    def getrusage(_who: int) -> object:
        process.measure()
        return usage(process.seconds(), 0.0, _INTERPRETER_KB + process.peak // 1024)

    module = ModuleType("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(_RESOURCES.split())},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        RUSAGE_CHILDREN=-1,
        RUSAGE_THREAD=1,
        error=OSError,
        struct_rusage=usage,
        getrusage=getrusage,
        getpagesize=lambda: 4096,
        getrlimit=lambda _resource: (-1, -1),
        setrlimit=lambda _resource, _limits: None,
        prlimit=lambda *_: (-1, -1),
    )
    return module


class _MissingModules:
    """The last finder: records each module that the program itself failed to import."""

    def __init__(self, process: Process) -> None:
        self._process = process

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        frame: FrameType | None = sys._getframe(1)
        while frame and "importlib" in frame.f_code.co_filename:
            frame = frame.f_back
        missing = self._process.missing
        if frame and stack.is_in_program(frame.f_code.co_filename) and name not in missing:
            missing.append(name)
