"""A problem's settings are read or refused quickly, however they are written."""

import pytest

from tests.unit.test_problem_files import CURRENT, entries, package, read, refusal

LAUGHS = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize("path", ["problem.yaml", "data/secret/test_group.yaml"])
@pytest.mark.parametrize(
    "text",
    [
        "keywords: [" + "a," * 500_000 + "]",
        LAUGHS,
        LAUGHS + "? *a59\n: as a key",
        "a: &a [*a]",
        f"a: &a {'x' * 10_000}\nb: [{'*a, ' * 100}]",
    ],
    ids=["long", "aliases", "key", "cycle", "long alias"],
)
def test_large_yaml_is_refused(path, text):
    assert "past the limit of" in refusal(entries(package(more={path: text})))


def test_many_files_are_refused_before_any_is_parsed():
    more = {f"data/secret/{n}.yaml": "]" * 1000 for n in range(300)}
    assert "together past the limit" in refusal(entries(package(more=more)))


def test_deep_brackets_are_refused():
    assert "more than 10 deep, at line 2" in refusal(entries(package("\na: " + "[" * 30_000)))


def test_a_setting_has_few_words():
    text = "validator_flags: " + "case_sensitive " * 201
    assert "validator_flags: expected at most 200 words" in refusal(entries(package(text)))


def test_constants_do_not_grow_a_file_without_bound():
    metadata = f"{CURRENT}constants: {{c: {'x' * 1000}}}"
    more = {"data/secret/test_group.yaml": "{{c}}" * 10_000}
    assert "constants: filled in, they are past" in refusal(entries(package(metadata, more)))


def test_an_alias_is_read():
    assert read(package("source: &s Sum\nname: *s")).title == "Sum"
