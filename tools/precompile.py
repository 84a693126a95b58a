"""Turns source archives into bytecode archives. Runs inside Pyodide, by way of precompile.mjs.

Compiling its own library is most of what stock Pyodide spends on starting. The archives are then
split in two: the early part is what solving and drawing import, and the late part is all the rest.
"""

import base64
import hashlib
import json
import marshal
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import ModuleType
from zipfile import ZipFile, ZipInfo

# Modules that neither the page nor a contest solution has a use for.
UNUSED = """
    __hello__ __phello__ _pyrepl _pydatetime _pyio antigravity cProfile compileall doctest ftplib
    imaplib mailbox modulefinder netrc optparse pdb pickletools plistlib poplib profile pstats pty
    pyclbr pydoc rlcompleter smtplib socketserver sqlite3 tabnanny this tomllib trace tty wave
    webbrowser wsgiref xml/dom xml/sax xmlrpc zipapp zoneinfo
""".split()  # noqa: SIM905
# The early part is these modules of ours, and whatever they import at their top.
_EARLY = re.compile(
    r"gridwalk\.(page\.bridge|grids\.repairs|grids\.reading\.\w+"
    r"|grids\.(?!common|judging)\w+\.(detection|picture|rules|solver|statement))"
)
# The page holds the translations itself.
_NOT_FOR_THE_PAGE = re.compile(r"^gridwalk/(cli|executors/native)/|\.pot?$")
_COPIED_INTO_DRAFTS = "gridwalk/inputs/draft/runtime.py"  # so it stays source

_EARLY_ENCODINGS = ("ascii", "latin_1", "utf_16_le")
_BEFORE_SITECUSTOMIZE = {"encodings", "encodings.aliases", "encodings.utf_8", "encodings.cp437"}
_HEADER = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)  # of a .pyc that is never checked

_OUT = Path("/out")
_LIBRARY, _LATE_LIBRARY = "python_stdlib.zip", "python_stdlib_late.zip"

Files = dict[str, bytes]
Table = dict[str, tuple[str, bytes]]  # a module's path and bytecode, by its name


def library(stock: str, customize: str, micropip: str) -> None:
    """The standard library, trimmed, with micropip beside it, laid out for sitecustomize.py."""
    files = {"sitecustomize.pyc": _bytecode("sitecustomize.py", Path(customize).read_bytes())}
    table: Table = {}
    for name, data in [*_compiled(stock), *_compiled(micropip)]:
        if not name.endswith(".pyc"):
            continue
        if _module(name) in _BEFORE_SITECUSTOMIZE:
            files[name] = data
        else:
            table[_module(name)] = name.removesuffix("c"), data[len(_HEADER) :]
    for module in list(table):  # a folder with no __init__.py is a package too
        while (module := module.rpartition(".")[0]) and module not in {*table, "encodings"}:
            empty = marshal.dumps(compile("", module, "exec"))
            table[module] = f"{module.replace('.', '/')}/__init__.py", empty
    _write_library(_LIBRARY, table, files | {"patterns": marshal.dumps({})})


def dependencies(_library: str, *wheels: str) -> None:
    """Other projects' wheels as bytecode. They may rely on their docstrings and assertions."""
    for wheel in wheels:
        _write_wheel(Path(wheel).name, dict(_compiled(wheel, optimize=0)))


async def split(library: str, wheel: str, *dependencies: str) -> None:
    """The library and our wheel, each in two parts. This Python was started from that library."""
    files = {name: data for name, data in _compiled(wheel) if not _NOT_FOR_THE_PAGE.search(name)}
    whole = _write_wheel(Path(wheel).name, files)
    early = await _early_modules(whole, [_module(name) for name in files if name.endswith(".pyc")])
    whole.unlink()

    with ZipFile(library) as archive:
        loose = {name: archive.read(name) for name in archive.namelist()}
    table: Table = marshal.loads(loose.pop("modules"))
    loose["patterns"] = _compiled_patterns()
    _write_library(_LIBRARY, {name: table[name] for name in table if name in early}, loose)
    _write_library(_LATE_LIBRARY, {name: table[name] for name in table if name not in early}, {})

    def is_early(name: str) -> bool:
        """A data file goes with its package."""
        return _module(name if name.endswith(".pyc") else name.rpartition("/")[0]) in early

    about = {name: data for name, data in files.items() if ".dist-info/" in name}
    first = {name: data for name, data in files.items() if is_early(name)}
    rest = {name: data for name, data in files.items() if name not in first and name not in about}
    rest |= _exported_sources(wheel, dependencies)
    rest |= {
        name.replace("gridwalk", "gridwalk_late"): data.replace(
            b"Name: gridwalk", b"Name: gridwalk-late"
        )
        for name, data in about.items()
    }
    _write_wheel(Path(wheel).name, first | about)
    _write_wheel(Path(wheel).name.replace("gridwalk", "gridwalk_late"), rest)


async def _early_modules(wheel: Path, ours: list[str]) -> set[str]:
    """Start as the page's worker does, load what solving and drawing need, and see what came."""
    customize = import_module("sitecustomize")
    await customize.install([str(wheel)])
    customize.started()
    for name in filter(_EARLY.fullmatch, ours):
        try:
            import_module(name)
        except ModuleNotFoundError as error:
            advice = f"Solving needs {name}: import {error.name} in the function that uses it."
            raise RuntimeError(advice) from error
    for encoding in _EARLY_ENCODINGS:
        import_module(f"encodings.{encoding}")
    import_module("_colorize")  # formatting a traceback imports it
    return {name for name, module in sys.modules.items() if type(module) is ModuleType}


def _compiled_patterns() -> bytes:
    """The arguments of _sre.compile for each expression used so far, by (pattern, flags)."""
    compiler, known = import_module("re._compiler"), {}
    engine_compile = compiler._sre.compile
    compiler._sre.compile = lambda *arguments: arguments
    for _, pattern, flags in list(vars(re)["_cache"]):
        _, all_flags, code, *groups = compiler.compile(pattern, flags)
        known[pattern, int(flags)] = pattern, int(all_flags), list(map(int, code)), *groups
    compiler._sre.compile = engine_compile
    return marshal.dumps(dict(sorted(known.items(), key=repr)), 2)


def _exported_sources(wheel: str, dependencies: tuple[str, ...]) -> Files:
    """The source that goes into problem packages. The wheels hold only bytecode."""
    for name in [name for name in sys.modules if name.partition(".")[0] == "gridwalk"]:
        del sys.modules[name]
    sys.path[:0] = [wheel, *dependencies]
    from gridwalk.export import module_sources, validator_folders
    from gridwalk.grids import PROBLEMS

    saved: dict[str, module_sources.ModuleFile] = {}
    for problem in PROBLEMS.values():
        saved |= validator_folders.sources(problem)
    return {f"gridwalk/export/{module_sources.SAVED}": json.dumps(saved, sort_keys=True).encode()}


def _module(path: str) -> str:
    return path.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def _compiled(archive: str, optimize: int = 2) -> Iterator[tuple[str, bytes]]:
    with ZipFile(archive) as source:
        for name in source.namelist():
            if name.endswith(".py") and name != _COPIED_INTO_DRAFTS:
                if not any(map(Path(name.removesuffix(".py")).is_relative_to, UNUSED)):
                    yield name + "c", _bytecode(name, source.read(name), optimize)
            elif not name.endswith("/"):
                yield name, source.read(name)


def _bytecode(name: str, source: bytes, optimize: int = 2) -> bytes:
    # Docstrings go, except that Pyodide reads its own.
    level = 0 if name.startswith(("pyodide", "_pyodide")) else optimize
    code = compile(source, name, "exec", dont_inherit=True, optimize=level)
    return _HEADER + marshal.dumps(code)


def _write_library(name: str, table: Table, loose: Files) -> None:
    # Later versions of the format depend on reference counts, so the bytes could vary by build.
    _write(_OUT / name, loose | {"modules": marshal.dumps(table, 2)})


def _write_wheel(source_name: str, files: Files) -> Path:
    """A wheel of bytecode, tagged for this Python alone."""
    tag = f"cp{sys.version_info.major}{sys.version_info.minor}-none-any"
    record = next(name for name in files if name.endswith(".dist-info/RECORD"))
    about = record.replace("RECORD", "WHEEL")
    files = files | {about: files[about].replace(b"py3-none-any", tag.encode())}
    lines = [f"{n},sha256={_hash(data)},{len(data)}\n" for n, data in files.items() if n != record]
    files[record] = "".join([*lines, f"{record},,\n"]).encode()
    path = _OUT / f"{source_name.rsplit('-', 3)[0]}-{tag}.whl"
    _write(path, files)
    return path


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


def _write(path: Path, files: Files) -> None:
    """Not compressed: gzip over the whole packs better, and the browser undoes it faster."""
    with ZipFile(path, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data)  # undated, so reproducible
