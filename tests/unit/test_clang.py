"""What the page asks of its clang, and what it makes of clang's errors."""

import pytest

from gridwalk.executors.browser.clang import differences, undeclared, widening
from gridwalk.executors.browser.clang.attempts import attempts
from gridwalk.programs.languages import Language

EVERYTHING = "#include <bits/stdc++.h>\n"


def drive(source, *logs, language=Language.CPP, others=()):
    """The attempts made and the outcome, when they fail with these logs and then succeed."""
    steps, made = attempts(language, source, dict(others)), []
    try:
        made.append(next(steps))
        for log in logs:
            made.append(steps.send({"succeeded": False, "log": log}))
        steps.send({"succeeded": True, "log": ""})
    except StopIteration as end:
        return made, end.value
    raise AssertionError("it went on after a success")


@pytest.mark.parametrize(
    ("source", "wide"),
    [
        ("long a; unsigned long int b;", "l0ng a; unsigned l0ng int b;"),
        ('long a = 1L << 40; printf("%ld");', 'l0ng a = 1LL << 40; printf("%ld");'),
        ("x = LONG_MAX + std::stol(s) + 5ul;", "x = LLONG_MAX + std::stoll(s) + 5ull;"),
        ("long long a; long double b; long int long c = 1LL; // long", "same"),
        ('int along; puts("long %ld");', "same"),
        ("#define long long long\nlong a;", "same"),
    ],
)
def test_a_long_is_given_64_bits(source, wide):
    assert widening.with_wide_longs({"a": source})["a"] == (source if wide == "same" else wide)


@pytest.mark.parametrize(
    ("source", "wide"),
    [
        ("v.size() - p->find(f(')'))", "v.size()->*$wide  - p->find(f(')'))->*$wide "),
        ("(ll) a[i].s.find(c)", "(ll) (a[i].s.find(c)->*$wide)"),
        ("std::size_t a; vector<int>::size_type b;", "$ize_t a; $ize_t b;"),
        ("m.find(1)->second; size(v); a.size; // v.size()", "same"),
        ("template <class T, size_t N> int strlen;", "same"),
    ],
)
def test_a_size_is_given_64_bits(source, wide):
    widened = widening.with_wide_sizes({"a": source}, is_cpp=True)["a"]
    assert widened == (source if wide == "same" else wide)


def test_code_that_a_program_quotes_is_shown_as_it_was_written():
    source = "size_t(v.size() + strlen(s))"
    widened = widening.with_wide_sizes({"a": source}, is_cpp=True)["a"]
    assert widening.restored(widened.encode()) == source.encode()


def test_a_build_is_in_doubt_only_if_what_could_not_be_widened_may_matter():
    error = "solution.cpp:1:1: error: redefinition of 'f'"
    assert not drive("long a;")[1].portability_warning
    made, built = drive("long a;", error)
    assert built.succeeded
    assert str(built.portability_warning).startswith("line 1: it may need a long")
    assert made[-1].files == {"solution.cpp": b"long a;"}
    assert not drive("long long a;\nif (a < v.size());", error)[1].portability_warning
    assert "line 2: it may need a size_t" in str(
        drive("long long\na = v.size() - 1;", error)[1].portability_warning
    )


@pytest.mark.parametrize(
    ("source", "is_refused"),
    [
        ("#include <iostream>\nmemset(a, 0, 1);", True),
        ("#include <vector>\nint a = INT_MAX;", True),
        ("#include <string.h>\nmemset(a, 0, 1);", False),
        ("#include <iostream>\nprintf(s); // memset(a)", False),
        ("#include <regex>\nmemset(a, 0, 1);", False),
        ("#include <set>\nint count(); s.count(1);", False),
    ],
)
def test_a_name_is_refused_only_if_gcc_would_not_declare_it(source, is_refused):
    assert (undeclared.marked({"a": source})["a"] != source) == is_refused


@pytest.mark.parametrize(
    ("opening", "precompiled"),
    [
        ("// mine\n#pragma GCC optimize(3)\n#include <cstdio>\n", True),
        ("#define NDEBUG\n", False),
        ("int before;\n", False),
        ("#pragma pack(1)\n", False),
    ],
)
def test_the_header_is_precompiled_unless_something_could_change_it(opening, precompiled):
    assert drive(opening + EVERYTHING)[0][0].units[0].precompiled == precompiled


def test_every_file_of_code_is_widened_alike_and_only_sources_are_compiled():
    others = {"a.h": b"long f(); // \xe9", "b/a.cc": EVERYTHING.encode(), "notes": b"long \xff"}
    (attempt,), _ = drive('printf("%ld", f());', others=others)
    widened = {"solution.cpp": b'printf("%ld", f());', "a.h": b"l0ng f(); // \xe9"}
    assert attempt.files == others | widened
    assert attempt.units == [("solution.cpp", False), ("b/a.cc", True)]


def test_a_line_is_rewritten_only_in_the_file_that_clang_names():
    line = "int a[n] = {0};"
    log = "./a.h:1:7: error: variable-sized object may not be initialized"
    files = differences.rewritten({"solution.cpp": line, "a.h": line}, log)
    assert files["solution.cpp"] == line
    assert "memset" in files["a.h"]


def test_only_code_can_catch_or_ask_for_a_rare_header():
    (plain,), _ = drive(EVERYTHING + "// catch a regex")
    (rare,), _ = drive(EVERYTHING + "try { regex r; } catch (...) {}")
    assert (plain.catches, "<regex>" in plain.prelude) == (False, False)
    assert (rare.catches, "<regex>" in rare.prelude) == (True, True)


@pytest.mark.parametrize(("header", "name"), [("iostream", "$ount"), ("algorithm", "count")])
def test_a_name_is_moved_aside_only_if_gcc_would_not_have_declared_it(header, name):
    log = (
        "solution.cpp:2:1: error: reference to 'count' is ambiguous\n    2 | count\n"
        "/usr/include/c++/v1/__algorithm/count.h:85:1: note: candidate found by name lookup\n"
    )
    source = f"#include <{header}>\n{{}} = s.count(1);"
    assert differences.rewritten({"a": source.format("count")}, log) == {"a": source.format(name)}


@pytest.mark.parametrize(
    ("error", "cause"),
    [
        ("'windows.h' file not found", "<windows.h>"),
        ("unknown type name '__m256i'", "x86"),
        ("implicit instantiation of undefined template '__gnu_pbds::tree<int>'", "GCC's own"),
        ("use of undeclared identifier 'fork'", "processes"),
        ("variable-sized object may not be initialized", "GCC may accept"),
        ("'iostrem' file not found", None),
        ("'bits/stdc.h' file not found", None),
        ("use of undeclared identifier 'asnwer'", None),
    ],
)
def test_an_error_that_gcc_would_not_give_is_no_compile_error(error, cause):
    unsupported_reason = differences.unsupported_reason("", f"solution.cpp:1:1: error: {error}")
    assert cause in str(unsupported_reason) if cause else unsupported_reason is None
