"""A guessed format parses its input, and prints it back as it was."""

import random
from itertools import islice

import pytest

from gridwalk.inputs.format.blocks import Block, Count, Field, InputFormat
from gridwalk.inputs.format.inference import infer
from gridwalk.inputs.format.parsing import parse
from tests.unit.formats import FORMATS, failing_input

N, M = Field(0, 0), Field(0, 1)


@pytest.mark.parametrize("name", FORMATS)
def test_a_usual_format_explains_every_line(name):
    (parsed,) = next(infer([failing_input(name, 50, seed=0)]))
    assert parsed.format.is_complete


def test_each_guess_parses_any_text_and_prints_it_back():
    rng, words = random.Random(1), ["0", "1", "2", "2", "3", "ab", "#.", "-1", ""]
    for _round in range(60):
        lines = [" ".join(rng.choices(words, k=rng.randint(1, 3))) for _ in range(5)]
        text = rng.choice(["\n", "\r\n"]).join(lines) + rng.choice(["", "\n", "\n\n"])
        for (guessed,) in islice(infer([text], steps=300), 3):
            parsed = parse(guessed.format, text)
            assert parsed.text(parsed.tables) == guessed.text(guessed.tables) == text


def test_a_misread_count_can_be_corrected():
    text = "3 3\n1 2\n2 3\n3 1\n"
    (guessed,) = next(infer([text]))
    assert guessed.format == InputFormat((Block(2), Block(2, height=Count(M))))
    corrected = InputFormat((Block(2), Block(2, height=Count(N))))
    assert parse(corrected, text).tables[1].columns[Field(1, 1)].values == ["2", "3", "1"]
    assert parse(corrected, "3 2\n1 2\n2 3\n") is None
