"""The shrinker's order, and which candidates it keeps."""

import random

import pytest

from gridwalk.inputs.shrinking import Shrinker, is_smaller
from gridwalk.programs.steps import at_once
from tests.unit.programs import carry_out


def test_only_a_smaller_input_that_still_fails_is_kept_and_none_is_tried_twice():
    tried = []

    def still_fails(text):
        tried.append(text)
        return at_once("1" in text and "7" in text)

    def offer():
        for text in ("1 7 3 9", "1 7 3 9 1 1 7", "7", "1 3", "1 7", "7 1"):
            yield from shrinker.attempt(text)

    shrinker = Shrinker("1 7 3 9 " * 9, still_fails, lambda: 0)
    assert carry_out(shrinker.shrink([offer], 1), None)
    assert (shrinker.text, tried) == ("1 7", ["1 7 3 9", "7", "1 3", "1 7"])


@pytest.mark.parametrize(
    ("smaller", "larger"),
    [("1000000", "1 1"), ("9 9", "1 10"), ("2 2", "1 9"), ("1 9 1", "1 9 9"), ("a b", "b a")],
)
def test_the_order_of_inputs(smaller, larger):
    assert is_smaller(smaller, larger)
    assert not is_smaller(larger, smaller)


def test_the_order_is_total():
    rng = random.Random(1)
    texts = {" ".join(map(str, rng.choices(range(-2, 12), k=rng.randint(1, 3)))) for _ in range(60)}
    ranks = {sum(is_smaller(other, text) for other in texts) for text in texts}
    assert ranks == set(range(len(texts)))
