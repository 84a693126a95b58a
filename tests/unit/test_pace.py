"""The yardstick that scales the page's time limit."""

from itertools import accumulate

import pytest

from gridwalk.judge.timing import pace


def paced(*milliseconds):
    readings = accumulate(step for sample in milliseconds for step in (0, sample / 1000))
    return pace(readings.__next__)


@pytest.mark.parametrize("odd", [0, 5000])
@pytest.mark.parametrize("place", range(5))
def test_one_odd_sample_changes_nothing(odd, place):
    samples = [22.5] * 4
    samples.insert(place, odd)
    assert paced(*samples) == pytest.approx(3)


def test_a_stalled_machine_gets_a_bounded_limit():
    assert paced(*[5000] * 5) == 10
