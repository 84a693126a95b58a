"""The page's C and C++ compiler, as the files that the site serves on first use."""

import lzma
import runpy
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools import sysroot
from tools.environment import CACHE, NODE_MODULES, ROOT, BuildError, cached, digest, node, run

PACKAGE = NODE_MODULES / "@yowasp/clang"
_SHARED = runpy.run_path(str(ROOT / "py/gridwalk/programs/compiler_flags.py"))
_FLAGS: list[str] = [f"-std={_SHARED['CPP_STANDARD']}", *_SHARED["LENIENT_CPP"]]

_DRIVER = ROOT / "static/sandbox/languages/cpp/clang.js"
_PRECOMPILER = ROOT / "tools/precompile-header.mjs"
# The memory section of clang's WebAssembly: as shipped, and with its maximum cut from 4 GB to 1 GB.
_MEMORY = b"\x05\x07\x01\x01\x96\x02\x80\x80\x04", b"\x05\x07\x01\x01\x96\x02\x80\x80\x01"


def files() -> list[Path]:
    """The compiler and the archives of its /usr, packed with xz. With gzip they take 36 MB."""
    node()
    version = digest(PACKAGE / "package.json", Path(__file__))
    headers = sorted(sysroot.OURS.rglob("*.h"))
    key = digest(version, *_FLAGS, Path(sysroot.__file__), _DRIVER, _PRECOMPILER, *headers)
    with ThreadPoolExecutor() as pool:
        llvm = pool.submit(cached, CACHE / "llvm", version, "Packing clang (once)", _pack_llvm)
        usr = cached(CACHE / "sysroot", key, "Precompiling <bits/stdc++.h> (once)", _pack_usr)
    return [llvm.result() / "llvm.wasm.xz", usr / "sysroot.tar.xz", usr / "header.tar.xz"]


def _pack_llvm(folder: Path) -> None:
    module = (PACKAGE / "gen/llvm.core.wasm").read_bytes()
    if module.count(_MEMORY[0]) != 1:
        raise BuildError("clang's memory section has changed, so its maximum cannot be set")
    _pack(folder / "llvm.wasm.xz", module.replace(*_MEMORY))


def _pack_usr(folder: Path) -> None:
    usr = sysroot.files(PACKAGE / "gen/llvm-resources.tar")
    archive = sysroot.archive(usr)
    _pack(folder / "sysroot.tar.xz", archive)
    with tempfile.TemporaryDirectory() as scratch:
        tar, header = Path(scratch, "sysroot.tar"), Path(scratch, "stdc++.pch")
        tar.write_bytes(archive)
        run(node(), _PRECOMPILER, PACKAGE / "gen/llvm.core.wasm", tar, header, *_FLAGS)
        compiled = {file.name: file.read_bytes() for file in (header, *Path(scratch).glob("*.o"))}
        _pack(folder / "header.tar.xz", sysroot.archive(compiled))


def _pack(path: Path, data: bytes) -> None:
    path.write_bytes(lzma.compress(data, check=lzma.CHECK_CRC32, preset=1))
