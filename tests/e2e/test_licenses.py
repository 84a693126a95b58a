"""dist/licenses.txt holds the notice of each part of the app, and not only its name."""

import re
from zipfile import ZipFile

import pytest

from tests.e2e.site import DIST
from tools import licenses, runtime

MIT = "The above copyright notice and this permission notice shall be included"
BSD = "Redistributions in binary form must reproduce the above copyright"
NOTICES = {
    "bzip2": ("Julian R Seward", "Redistributions of source code must retain"),
    "comlink": ("Apache License", "END OF TERMS AND CONDITIONS"),
    "d3-force": ("Mike Bostock", "Permission to use, copy, modify"),
    "d3-zoom": ("Mike Bostock", "Permission to use, copy, modify"),
    "dlmalloc": ("Doug Lea", "public domain"),
    "Emscripten": ("Emscripten authors", MIT),
    "error-stack-parser": ("Eric Wendelin", MIT),
    "Expat": ("Thai Open Source Software Center", MIT),
    "HACL": ("INRIA", MIT),
    "Hatch": ("Ofek Lev", MIT),
    "libffi": ("Anthony Green", MIT),
    "LLVM": ("LLVM Exceptions", "END OF TERMS AND CONDITIONS", "Henry Spencer", BSD),
    "LLVM runtime": ("LLVM Exceptions", "END OF TERMS AND CONDITIONS"),
    "micropip/_vendored/packaging/LICENSE.BSD": ("Donald Stufft", BSD),
    "MiniLZ4": ("Pierre Curto", MIT),
    "mousebender": ("Brett Cannon", BSD),
    "mpdecimal": ("Stefan Krah", BSD),
    "musl": ("Rich Felker", MIT),
    "pip": ("The pip developers", MIT),
    "Pyodide": ("hiwire", "Mozilla Public License Version 2.0"),
    "Python": ("PYTHON SOFTWARE FOUNDATION LICENSE", "Stichting Mathematisch Centrum"),
    "Python, incorporated software": ("Makoto Matsumoto", "David M. Gay", "Daan Leijen", MIT),
    "pyzstd": ("Ma Lin", BSD),
    "SQLite": ("disclaims copyright",),
    "stackframe": ("Eric Wendelin", MIT),
    "Unicode": ("Unicode, Inc.", "Permission is hereby granted"),
    "wasi-libc": ("LLVM Exceptions", "Nuxi", "Rich Felker", MIT, BSD),
    "xz-decompress": ("Steve Sanderson", "Igalia", MIT),
    "XZ Utils": ("Permission to use, copy, modify",),
    "zlib": ("Mark Adler", "This notice may not be removed"),
    "Zstandard": ("Meta Platforms", BSD),
}


@pytest.fixture(scope="module")
def sections():
    """Each section's text on one line, by its title less the version or source."""
    text = (DIST / "licenses.txt").read_text("utf-8-sig")
    _, *parts = re.split(r"={80}\n(.+?)(?: [\d(].*)?\n={80}\n", text)
    pairs = zip(parts[::2], parts[1::2], strict=True)
    return {title: " ".join(body.split()) for title, body in pairs}


@pytest.mark.parametrize("part", NOTICES)
def test_the_notice_is_given_in_full(sections, part):
    for words in NOTICES[part]:
        assert words in sections[part]


def test_each_wheel_has_its_notices(sections):
    everything = " ".join(sections.values())
    for wheel in runtime.wheels():
        for notice in licenses.wheel_notices(wheel).values():
            assert " ".join(notice.split()) in everything


def test_the_notices_are_those_of_this_pyodide_and_micropip():
    """On an upgrade, see what the new release holds, and bring licenses/ into line."""
    assert '"version": "314.' in (runtime.PYODIDE / "package.json").read_text("utf-8")
    with ZipFile(runtime.micropip()) as wheel:
        vendored = {name.split("/")[2] for name in wheel.namelist() if "/_vendored/" in name}
    assert vendored == {"mousebender", "packaging"}
