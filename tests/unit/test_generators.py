"""The generators that people have, run for real: with arguments, files, clocks and no seed."""

import pytest

from gridwalk.executors.native.executor import Executor
from gridwalk.judge.jury import Jury
from gridwalk.judge.stream import require_tests, take_turns
from gridwalk.problem import Problem
from gridwalk.programs.jury import JuryError, JuryProgram
from gridwalk.programs.languages import Language
from gridwalk.programs.program import Program
from gridwalk.programs.steps import at_once
from tests.toolchains import need

C = "#include <stdio.h>\n#include <stdlib.h>\n#include <time.h>\n"
C += "int main(int c, char **v) {{ {} }}"
PYTHON = "import os, random, sys\n"


def inputs(language, source, *arguments, seeds=(0,), count=4):
    """The first few different inputs, for each seed."""
    program = JuryProgram("gen", (Program(language, source),), arguments=arguments)
    found = {}

    def steps():
        for number, seed in enumerate(seeds):
            stream = Jury(Problem("p", "p", [], generators=[program])).stream(program, seed, 4)
            made = found[number] = []
            yield from take_turns([stream], at_once, made.append, lambda m=made: len(m) == count)
            require_tests([stream])

    with Executor() as executor:
        executor.carry_out(steps(), lambda: None)
    return [[loaded.input.decode().split() for loaded in made] for made in found.values()]


@pytest.mark.parametrize(
    ("source", "arguments"),
    [
        ("n, m = sys.argv[1:]; print(m, random.random())", ["10", "5"]),
        ("print(sys.argv[-1], random.random())", ["5"]),
        ("random.seed(int(sys.argv[2])); print(sys.argv[1], random.random())", ["5"]),
        ("print(sys.argv[1], int(sys.argv[2]) % 997)", ["5"]),
        ("print(5, int(sys.argv[1]) % 997)", []),
        ("print(5, os.urandom(4).hex())", []),
        ("f = open('1.in', 'a'); print(5, random.random(), file=f); print('done')", []),
        ("sys.stdout = open('test.txt', 'w'); print(5, random.random())", []),
        ("print(5, random.random()); open('debug.txt', 'w').write('x')", []),
    ],
    ids=range(9),
)
def test_a_python_generator_gives_different_inputs_with_its_own_arguments(source, arguments):
    (made,) = inputs(Language.PYTHON, PYTHON + source, *arguments)
    assert [(words[0], len(words)) for words in made] == [("5", 2)] * 4


@pytest.mark.parametrize(
    ("body", "arguments"),
    [
        ('srand(time(NULL)); printf("%s %d", v[c - 1], rand());', ["5"]),
        ('freopen("input.txt", "w", stdout); printf("5 %d", rand());', []),
        ('time_t t; time(&t); srand(t); printf("5 %d", rand());', []),
        ('/* registerGen */ srand(atoi(v[c - 1])); printf("%s %d", v[1], rand());', ["5"]),
    ],
    ids=["clock", "no seed", "pointer", "testlib"],
)
def test_a_c_generator_follows_the_seed(body, arguments):
    need("gcc")
    first, again, other = inputs(Language.C, C.format(body), *arguments, seeds=(0, 0, 1))
    assert [words[0] for words in first] == ["5"] * 4
    assert first == again != other


def test_every_engine_of_cpp_follows_the_seed():
    need("g++")
    source = """#include <chrono>
#include <cstdio>
#include <random>
#define int long long
std::mt19937 clocked(std::chrono::steady_clock::now().time_since_epoch().count());
std::mt19937 device(std::random_device{}());
std::mt19937 plain;
std::mt19937 fixed(42);
signed main() { for (auto *e : {&clocked, &device, &plain, &fixed}) printf("%lu ", (*e)()); }"""
    first, again = inputs(Language.CPP, source, seeds=(0, 0))
    assert first == again
    assert len({word for words in first for word in words}) == 16


@pytest.mark.parametrize(
    ("source", "is_advised"),
    [
        ("n, m = map(int, sys.argv[1:])", True),
        ("for _ in range(int(sys.argv[1])): print(random.random(), sys.argv[2])", True),
        ("random.seed(int(sys.argv[1])); 1 / 0", False),
    ],
    ids=range(3),
)
def test_a_generator_that_lacks_its_arguments_is_told_so(source, is_advised):
    with pytest.raises(JuryError) as raised:
        inputs(Language.PYTHON, PYTHON + source)
    assert ("got only a seed" in str(raised.value.reason)) == is_advised
