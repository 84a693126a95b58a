"""The headers and libraries of the page's compiler: LLVM's, trimmed and made to act as GNU's."""

import io
import re
import tarfile
from pathlib import Path

from tools.environment import ROOT, BuildError

OURS = ROOT / "static/sandbox/languages/cpp/include"

_KEPT = re.compile(
    r"include/(?:c\+\+/v1/(?!__cxx03/).*|wasm32-wasip1/.*"
    r"|(?:__std|__float_|std)\w+\.h|(?:float|limits|inttypes|iso646|tgmath)\.h)"
    r"|lib/.*/(?:crt1-command\.o|lib(?:c|c\+\+|c\+\+abi|c-printscan-long-double"
    r"|clang_rt\.builtins|wasi-emulated-.*)\.a)"
)

# The headers that each of GCC's headers includes in turn, according to `g++ -M`. Contest code often
# relies on them without including them itself.
_BASE = (
    "utility __algorithm/copy.h __algorithm/copy_backward.h __algorithm/equal.h __algorithm/fill.h "
    "__algorithm/fill_n.h __algorithm/iter_swap.h __algorithm/lexicographical_compare.h "
    "__algorithm/lower_bound.h __algorithm/max.h __algorithm/min.h __algorithm/mismatch.h "
    "__algorithm/swap_ranges.h __functional/operations.h __functional/binary_function.h "
    "__iterator/access.h __iterator/advance.h __iterator/back_insert_iterator.h "
    "__iterator/distance.h __iterator/insert_iterator.h __iterator/next.h __iterator/prev.h "
    "__iterator/size.h gridwalk/helpers.h"
)
_STRING = f"{_BASE} cctype cerrno clocale cstdint cstdio cstdlib string"
_STREAM = f"{_STRING} ctime exception stdexcept typeinfo"
_HEAP = " ".join(f"__algorithm/{verb}_heap.h" for verb in ("make", "pop", "push", "sort"))
_ALSO_INCLUDES = {
    "algorithm": f"{_BASE} cstdlib",
    "bitset": _STRING,
    "chrono": "cstdint ctime limits",
    "cmath": f"{_BASE} cstdlib limits gridwalk/bessel.h",
    "complex": f"{_STREAM} sstream limits gridwalk/bessel.h",
    "functional": f"{_BASE} algorithm array cstdlib tuple unordered_map vector",
    "iomanip": f"{_STREAM} locale sstream",
    "math.h": f"{_BASE} cmath cstdlib limits gridwalk/bessel.h",
    "memory": f"{_BASE} ctime exception tuple typeinfo",
    "numeric": "__functional/operations.h",
    "queue": f"{_BASE} {_HEAP} deque vector",
    "random": f"{_STRING} cmath limits numeric vector gridwalk/bessel.h",
    "stack": f"{_BASE} deque",
    "string": _STRING,
    **dict.fromkeys(("array", "deque", "list", "set", "vector"), _BASE),
    **dict.fromkeys(("map", "unordered_map", "unordered_set"), f"{_BASE} tuple"),
    **dict.fromkeys(("fstream", "iostream", "istream", "iterator", "ostream", "sstream"), _STREAM),
}

# GCC's own headers, which contestants' templates often include but seldom use.
_GNU = (
    "algorithm functional numeric rope pb_ds/assoc_container.hpp pb_ds/tree_policy.hpp "
    "pb_ds/hash_policy.hpp pb_ds/priority_queue.hpp pb_ds/trie_policy.hpp pb_ds/exception.hpp "
    "pb_ds/list_update_policy.hpp pb_ds/tag_and_trait.hpp pb_ds/detail/standard_policies.hpp"
)
_X86 = "immintrin x86intrin xmmintrin emmintrin smmintrin nmmintrin"

_SUBSCRIPT = r"operator\[\]\(size_type __n\)((?: const)? _NOEXCEPT \{\n).*\n"
_CHECKED = r"operator[](__gridwalk_index __i)\1    size_type __n = __i.__within(size(), {});\n"
_INDEX = (r"(?m)^ *_LIBCPP_PUSH_MACROS$", r"#include <gridwalk/index.h>\n\g<0>")
_POINTERS_AS_ITERATORS = (r"defined\(_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_\w+\)", "0")
_PATCHES = {
    "include/c++/v1/__vector/vector.h": [_INDEX, (_SUBSCRIPT, _CHECKED.format("this->__begin_"))],
    "include/c++/v1/array": [_INDEX, (_SUBSCRIPT, _CHECKED.format("this")), _POINTERS_AS_ITERATORS],
    "include/c++/v1/string_view": [_POINTERS_AS_ITERATORS],
    "include/c++/v1/__string/char_traits.h": [
        (r"(?m)^_LIBCPP_POP_MACROS$", r"#include <gridwalk/traits.h>\n\g<0>")
    ],
    "include/wasm32-wasip1/sys/types.h": [(r"unsigned long (?=u_long, ulong;)", r"\g<0>long ")],
    # GNU's sort accepts an operator< that is not const.
    "include/c++/v1/__algorithm/comp.h": [
        (r"const _Tp& __lhs, const _Up& __rhs", "_Tp&& __lhs, _Up&& __rhs")
    ],
    # In C++, gridwalk/bessel.h declares these.
    "include/wasm32-wasip1/math.h": [
        (r"(?m)^double +[jy][01n]\(.*", r"#ifndef __cplusplus\n\g<0>\n#endif")
    ],
}


def files(resources: Path) -> dict[str, bytes]:
    """What goes in /usr, given the package's own archive."""
    return {**_kept(resources), **_added()}


def archive(files: dict[str, bytes]) -> bytes:
    """A tar that is the same on every machine."""
    data = io.BytesIO()
    with tarfile.open(fileobj=data, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return data.getvalue()


def _kept(resources: Path) -> dict[str, bytes]:
    files = {}
    with tarfile.open(resources) as tar:
        for member in tar:
            if _KEPT.fullmatch(member.name) and (file := tar.extractfile(member)):
                files[re.sub(r"^lib/.*/", "lib/", member.name)] = file.read()
    for name, patches in _PATCHES.items():
        text = files[name].decode()
        for old, new in patches:
            text, count = re.subn(old, new, text)
            if not count:
                raise BuildError(f"{name} has changed, and {Path(__file__).name} cannot patch it")
        files[name] = f"{text}// Changed for Gridwalk by tools/sysroot.py.\n".encode()
    return files


def _added() -> dict[str, bytes]:
    texts = {
        f"gnu/{path.relative_to(OURS).as_posix()}": path.read_text("utf-8")
        for path in OURS.rglob("*.h")
    }
    for name, others in _ALSO_INCLUDES.items():
        includes = "".join(f"#include <{other}>\n" for other in others.split())
        direct = f"#if __INCLUDE_LEVEL__ == 1\n{includes}#endif\n"
        texts[f"gnu/c++/{name}"] = f"#include_next <{name}>\n{direct}"
    for name in _GNU.split():
        texts[f"gnu/c++/ext/{name}"] = "#include <gridwalk/extensions.h>\n"
    texts["gnu/c++/bits/extc++.h"] = "#include <bits/stdc++.h>\n#include <gridwalk/extensions.h>\n"
    texts |= {f"gnu/{name}.h": "" for name in _X86.split()}
    texts["unchecked"] = "src:/usr/*\n"  # the sanitizer skips library code: not the user's lines
    return {name: text.encode() for name, text in texts.items()}
