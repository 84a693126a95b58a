"""The files that Python in the browser starts from: Pyodide, micropip and our wheel."""

from pathlib import Path

from tools.environment import (
    CACHE,
    NODE_MODULES,
    REQUIREMENTS,
    ROOT,
    cached,
    digest,
    node,
    pip,
    python,
    run,
)

PYODIDE = NODE_MODULES / "pyodide"
_PRECOMPILER = [
    ROOT / "tools" / name for name in ("precompile.mjs", "precompile.py", "sitecustomize.py")
]


def files() -> dict[str, Path]:
    """Each asset by the name that static/python/worker.js knows it by."""
    node()
    compiler = digest(PYODIDE / "package.json", *_PRECOMPILER)
    library = cached(
        CACHE / "library",
        digest(compiler, micropip()),
        "Precompiling the standard library (once)",
        lambda folder: _precompile("library", folder, PYODIDE / "python_stdlib.zip", micropip()),
    )
    package = ROOT / "py/gridwalk"
    sources = sorted(p for p in package.rglob("*") if p.is_file() and "__pycache__" not in p.parts)
    names = " ".join(path.relative_to(package).as_posix() for path in sources)

    def make_wheel(folder: Path) -> None:
        run(python("build"), "-m", "hatchling", "build", "-t", "wheel", "-d", folder / "source")
        _precompile("wheel", folder, library / "python_stdlib.zip", *folder.glob("source/*.whl"))

    key = digest(compiler, names, ROOT / "pyproject.toml", *sources)
    wheel = cached(CACHE / "wheel", key, "Building the wheel", make_wheel)
    return {
        "wasm": PYODIDE / "pyodide.asm.wasm",
        "library": library / "python_stdlib.zip",
        "wheel": next(wheel.glob("*.whl")),
    }


def micropip() -> Path:
    pins = REQUIREMENTS / "browser.txt"

    def download(folder: Path) -> None:
        # Without a version, pip would pick the micropip that suits the Python running the build.
        target = ("--python-version", "3.14", "--only-binary", ":all:", "--no-deps")
        pip(python("build"), "download", *target, "-r", pins, "-d", folder)

    return next(
        cached(CACHE / "micropip", digest(pins), "Fetching micropip", download).glob("*.whl")
    )


def _precompile(job: str, folder: Path, library: Path, wheel: Path) -> None:
    run(node(), _PRECOMPILER[0], job, folder, library, wheel)
