"""Prepares Python and JavaScript. Building one is checking its syntax."""

import re
import sys
import venv

from gridwalk.executors.native import process
from gridwalk.executors.native.toolchains.tools import BuildFailed, Source, call, find
from gridwalk.messages import _

_NODE_STACK = 64 * 2**20  # bytes; with more, endless recursion would pass the memory limit first
_NODE_ITSELF_MB = 48  # the heap is held below the limit by this, so that garbage never counts

# untranslated: code
_CHECK = (
    "import sys; sys.tracebacklimit = 0; compile(open(f := sys.argv[1], 'rb').read(), f, 'exec')"
)

_CODING = re.compile(r"^([ \t\f]*#.*?coding[:=][ \t]*)[-\w.]+")
_MODULE = re.compile(r"^[ \t]*(?:import[\s{*\"']|export\s)", re.MULTILINE)


def build_python(source: Source) -> list[str]:
    """It runs in an empty virtual environment, which has the standard library and no Gridwalk."""
    lines = source.text.split("\n")
    lines[:2] = (_CODING.sub(r"\1utf-8", line) for line in lines[:2])  # as it is now saved
    file = source._replace(text="\n".join(lines)).save("solution.py")
    is_windows = sys.platform == "win32"
    venv.create(source.folder / ".venv", symlinks=not is_windows)
    python = str(source.folder / ".venv" / ("Scripts/python.exe" if is_windows else "bin/python"))
    call(source.folder, python, "-I", "-S", "-c", _CHECK, file)
    return [python, "-E", "-s", "-X", "utf8", file]


def build_javascript(source: Source) -> list[str]:
    node = find(("node", "nodejs"), _("there is nothing here to run JavaScript; install Node.js"))
    failures = []
    for suffix in ("mjs",) if _MODULE.search(source.text) else ("cjs", "mjs"):
        file = source.save(f"solution.{suffix}")
        try:
            call(source.folder, node, "--check", file)
        except BuildFailed as error:
            failures.append(error)
        else:
            return [node, *node_options(source.memory), file]
    raise failures[0]


def node_options(memory: int) -> tuple[str, ...]:
    heap = f"--max-old-space-size={max((memory >> 20) - _NODE_ITSELF_MB, 16)}"
    if (stack := process.stack_size(min(memory, _NODE_STACK))) is None:
        return (heap,)
    # Node.js crashes if it is told of more stack than there is, and needs a part for itself.
    return heap, f"--stack-size={stack * 15 // 16 // 1024}"
