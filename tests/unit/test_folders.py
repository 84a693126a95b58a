"""The view of folders and zips."""

import io
import os
import struct
import sys
import unicodedata
import zlib
from zipfile import ZipFile, ZipInfo

import pytest

from gridwalk.files import folders


def zipped(files, *method):
    data = io.BytesIO()
    with ZipFile(data, "w", *method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def contents(entries):
    """Each file's bytes, or why it cannot be read."""
    found = {}
    for entry in entries:
        try:
            found[entry.path] = entry.read(100)
        except folders.UnreadableError as error:
            found[entry.path] = str(error.message)
    return found


def test_no_path_leaves_a_zip():
    names = ["../a", "/b", "C:\\c", "d\\..\\..\\e", "./f//g", "h/", "i\\"]
    entries = folders.in_zip(io.BytesIO(zipped(dict.fromkeys(names, ""))))
    assert [entry.path for entry in entries] == ["a", "b", "c", "d/e", "f/g"]


def test_a_bad_member_of_a_zip_stops_no_other():
    link = ZipInfo("link")
    link.external_attr = 0o120777 << 16
    data = zipped({"bad": "first", "good": "second", link: "none"}).replace(b"first", b"frist")
    assert contents(folders.in_zip(io.BytesIO(data))) == {
        "bad": "it is damaged or encrypted in the zip",
        "good": b"second",
        "link": "it is not an ordinary file",
    }


def test_a_zip_is_read_only_where_it_is_needed():
    class Counting(io.BytesIO):
        count = 0

        def read(self, size=-1):
            data = super().read(size)
            self.count += len(data)
            return data

    stream = Counting(zipped({"large": bytes(5_000_000), "small": "1"}))
    large, small = folders.in_zip(stream)
    assert (large.size, large.read(3), small.read(3)) == (5_000_000, bytes(4), b"1")
    assert stream.count < 100_000


def old_zip(names, encoding):
    """As Windows writes one: with no flag, and the names in its own code page."""
    encoded = [name.encode(encoding) for name in names]
    stand_ins = [chr(ord("A") + at) * len(name) for at, name in enumerate(encoded)]
    data = zipped(dict.fromkeys(stand_ins, ""))
    for stand_in, name in zip(stand_ins, encoded, strict=True):
        data = data.replace(stand_in.encode(), name)
    return data


KOREAN = ["김하연/최단경로.py", "최민/a.c", "이/main.cpp", "박지성 과제.cpp"]
SPANISH = ["Muñoz/cueva.c", "Ibáñez.py", "José María/a.cpp", "Álvaro.py", "Núñez.c", "Agüero.c"]
ROMANIAN = ["Ştefan.c", "Tănăsescu/peştera.cpp", "Ioniţă.py", "Brânză.c", "Păşcan Mureşan.c"]


@pytest.mark.parametrize(
    ("names", "encoding", "language"),
    [
        *((KOREAN, "cp949", language) for language in ("ko", "en", "es", "ro")),
        *((SPANISH, "cp850", language) for language in ("es", "en", "ko")),
        (ROMANIAN, "cp852", "ro"),
        (KOREAN + ROMANIAN, "utf-8", "es"),
    ],
)
def test_names_in_a_windows_code_page(names, encoding, language):
    for some in (names, *([name] for name in names)):
        entries = folders.in_zip(io.BytesIO(old_zip(some, encoding)), language)
        assert {entry.path for entry in entries} == set(some)


def test_a_name_from_macos_is_composed():
    name = unicodedata.normalize("NFD", "김하연 Ștefan.py")
    assert folders.in_zip(io.BytesIO(zipped({name: ""})))[0].path == "김하연 Ștefan.py"


def test_a_name_in_the_unicode_path_field():
    member, name = ZipInfo("_.py"), "김.py".encode()
    member.extra = struct.pack("<HHBL", 0x7075, 5 + len(name), 1, zlib.crc32(b"_.py")) + name
    assert folders.in_zip(io.BytesIO(zipped({member: ""})))[0].path == "김.py"


@pytest.mark.skipif(sys.platform == "win32", reason="needs links and pipes")
def test_no_link_is_followed_out_of_a_folder(tmp_path):
    root = tmp_path / "class"
    root.mkdir()
    (tmp_path / "outside").write_text("out")
    (root / "a").write_text("in")
    os.mkfifo(root / "pipe")
    for name, target in {"b": "a", "c": "../outside", "d": "..", "e": ".", "f": "gone"}.items():
        (root / name).symlink_to(target)
    assert contents(folders.in_folder(root)) == {
        **dict.fromkeys("ab", b"in"),
        **dict.fromkeys("cd", "it is a link that leads out of the folder"),
        **dict.fromkeys(["e", "pipe"], "it is not an ordinary file"),
        "f": "cannot read it: there is no such file or folder",
    }
