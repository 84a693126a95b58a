"""Runs any of tests/solutions without a process, whichever way it reads and writes."""

import io
import sys
import traceback
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from types import SimpleNamespace

from gridwalk.programs.requests import Ending, Run


def simulated(source):
    for module in ("os", "sys", "threading"):
        source = source.replace(f"import {module}\n", "\n")
    code = compile(source, "solution.py", "exec")

    def run(job):
        given, output, limit = (
            io.StringIO(job.input.decode()),
            io.StringIO(),
            sys.getrecursionlimit(),
        )
        stdin = SimpleNamespace(readline=given.readline, buffer=given)
        names = {
            "sys": SimpleNamespace(stdin=stdin, setrecursionlimit=sys.setrecursionlimit),
            "os": SimpleNamespace(
                read=lambda *_: given.read(),
                fstat=lambda _: SimpleNamespace(st_size=len(job.input)),
                write=lambda _, data: output.write(data.decode()),
            ),
            "threading": SimpleNamespace(
                stack_size=int, Thread=lambda target: SimpleNamespace(start=target)
            ),
            "open": lambda name, mode="r": output if mode == "w" else given,
            "input": lambda prompt="": (output.write(prompt), given.readline())[1],
            "print": partial(print, file=output),
        }
        sys.setrecursionlimit(1000)
        with ThreadPoolExecutor(1) as pool:  # for an empty stack, as a process has
            error = pool.submit(exec, code, names).exception()
        sys.setrecursionlimit(limit)
        if error:
            stderr = "".join(traceback.format_exception(error, limit=-1))
            return Run(Ending.EXITED, output.getvalue().encode(), stderr, code=1)
        return Run(Ending.EXITED, output.getvalue().encode())

    return run
