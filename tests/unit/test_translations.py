"""Each translation is whole and fits the template, and the command line speaks it."""

import os
import re
import subprocess
import sys
from string import Formatter

import pytest
from babel.messages.pofile import read_po

import gridwalk
from gridwalk.messages import _, languages, ngettext
from gridwalk.page.bridge import plain
from tests.unit.test_messages import said
from tools import template
from tools.environment import ROOT

CODES = languages.codes()[1:]
each_language = pytest.mark.parametrize("code", CODES)
SHORT_ROW = "2\n1 2\n3\n0\n"
HEADER = 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n\n'


def file_of(code):
    return template.FILE.with_name(f"{code}.po")


def entries(file):
    with file.open("rb") as stream:
        return [message for message in read_po(stream) if message.id]


def as_list(forms):
    return [forms] if isinstance(forms, str) else list(forms)


def placeholders(sentence):
    return {parts[1:3] for parts in Formatter().parse(sentence) if parts[1] is not None}


def faults(file):
    found = []
    for message in entries(file):
        english, forms = as_list(message.id), as_list(message.string)
        due = placeholders(english[-1])
        # A form that serves one number alone may spell it out.
        optional = {each for each in due if each[0] == "count"} if forms[1:] else set()
        if message.fuzzy or not all(forms):
            found.append(f"missing: {english[0]}")
        elif placeholders(forms[-1]) != due or any(
            not due - optional <= placeholders(form) <= due for form in forms
        ):
            found.append(f"placeholders: {english[0]}")
    return found


def command(*words, text="", **variables):
    env = {k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))}
    env |= {"PYTHONPATH": str(ROOT / "py"), "PYTHONIOENCODING": "utf-8", **variables}
    done = subprocess.run(
        [sys.executable, "-m", "gridwalk", *words],
        input=text.encode(),
        env=env,
        capture_output=True,
    )
    return done.returncode, (done.stdout + done.stderr).decode(env["PYTHONIOENCODING"])


def test_the_languages():
    assert {"es", "ko", "ro"} <= set(CODES)


@each_language
def test_a_translation_is_whole_and_fresh(code):
    file = file_of(code)
    assert file.read_text("utf-8") == template.updated(file), "run: python build.py messages"
    assert faults(file) == []


@pytest.mark.parametrize(
    "entry",
    [
        'msgid "a"\nmsgstr ""',
        '#, fuzzy\nmsgid "a"\nmsgstr "b"',
        'msgid "{n}"\nmsgstr "{m}"',
        'msgid "{n:,}"\nmsgstr "{n}"',
        'msgid "{n} {m}"\nmsgstr "{n}"',
        'msgid "a"\nmsgid_plural "{count} a"\nmsgstr[0] "b"\nmsgstr[1] "bs"',
    ],
)
def test_a_faulty_entry_is_found(tmp_path, entry):
    (tmp_path / "xx.po").write_text(HEADER + entry)
    assert len(faults(tmp_path / "xx.po")) == 1


@each_language
def test_we_read_a_translation_as_babel_does(code):
    expected = {as_list(m.id)[0]: as_list(m.string) for m in entries(file_of(code))}
    assert {k: v for k, v in languages.translation(code).sentences.items() if k} == expected


@pytest.mark.parametrize(
    ("entries", "expected"),
    [
        ('#, fuzzy\nmsgid "a"\nmsgstr "b"', "a"),
        ('#~ msgid "a"\n#~ msgstr "b"', "a"),
        ('msgid "a"\nmsgstr "b"\n\nmsgctxt "menu"\nmsgid "a"\nmsgstr "c"', "b"),
        ('msgid   "a"\nmsgstr  "b"\n        "c"', "bc"),  # as `msgcat --indent` writes it
    ],
)
def test_a_file_is_read_as_gettext_reads_it(tmp_path, entries, expected):
    (tmp_path / "xx.po").write_text(HEADER + entries)
    assert languages.read(tmp_path / "xx.po").gettext("a") == expected


def test_solving_in_english_imports_neither_library():
    imported = command("solve", text="2\n1 2\n3 4\n0\n", PYTHONPROFILEIMPORTTIME="1")[1]
    assert "gridwalk.grids.loading" in imported
    assert not re.search("polib|charset_normalizer", imported)


@each_language
def test_the_page_and_python_choose_the_same_plural_forms(code):
    plurals = [m.id for m in entries(file_of(code)) if m.pluralizable]
    messages = [
        ngettext(
            *forms, count, **{name: 7 for name, _spec in placeholders(forms[1]) if name != "count"}
        )
        for forms in plurals
        for count in (0, 1, 2, 19, 20, 101, 120, 219)
    ]
    found = languages.translation(code)
    expected = [message.words(found) for message in messages]
    assert said(plain(messages), code, found.sentences) == expected


def test_numbers_take_the_languages_separators():
    assert _("{n:,} {s:.2f}", n=12345, s=0.5).words(languages.translation("ro")) == "12.345 0,50"


def test_romanian_has_commas_below_and_korean_no_particle_that_hangs_on_a_value():
    assert re.findall("[şţŞŢ]", file_of("ro").read_text("utf-8")) == []
    sentences = [form for forms in languages.translation("ko").sentences.values() for form in forms]
    particle = re.compile(
        r"\}[\"'`”’)]?(은|는|이|가|을|를|과|와|으?로|이?라[고는]|이?나)(?![가-힣(])"
    )
    assert list(filter(particle.search, sentences)) == []


@each_language
def test_the_command_line_speaks_it(code):
    with pytest.raises(gridwalk.InputError) as english:
        gridwalk.solve(SHORT_ROW)
    status, words = command("solve", "--lang", code, text=SHORT_ROW, LANG="en_US.UTF-8")
    assert status == 2
    assert words.startswith("<stdin>:3:2: error: ")
    assert english.value.message not in words
    for variables in ({"LANG": f"{code}_XX.UTF-8"}, {"LANGUAGE": f"fr:{code}", "LC_ALL": "fr_FR"}):
        assert command("solve", text=SHORT_ROW, **variables) == (status, words)
    assert english.value.message in command("solve", text=SHORT_ROW, LANG=code, LC_ALL="C")[1]
    assert command("solve", f"--lang={code}", text="2\n1 2\n3 4\n0\n") == (0, "Problem 1: 7\n")
    for call in (
        ["judge", "-h"],
        ["judge"],
        ["generate", "x"],
        ["solve", "absent"],
        ["solve", "-x"],
        ["judge", "cave", "--files", "a"],
        ["judge", "cave", "--json", "--csv"],
    ):
        words = command(*call, "--lang", code)[1]
        english = r"(?i)\b(usage|the|and|invalid|such|arguments|options|expected|not)\b"
        assert not re.search(english, words), words


@pytest.mark.parametrize(
    ("code", "encoding", "words"),
    [
        ("ko", "cp1252", "expected 2"),
        ("ko", "cp949", "행"),
        ("ro", "ascii", "cazul"),
        ("es", "ascii", "caso"),
    ],
)
def test_a_console_that_cannot_print_the_language(code, encoding, words):
    for call in (["solve"], ["judge", "-h"]):
        printed = command(*call, "--lang", code, text=SHORT_ROW, PYTHONIOENCODING=encoding)[1]
        assert "\\" not in printed
        assert call != ["solve"] or words in printed
