"""A figure beside its baseline, and the most that their ratio may be."""

import statistics
import sys
from typing import NamedTuple


class Row(NamedTuple):
    work: str
    unit: str
    figure: float
    baseline: float
    limit: float


def medians(measure, repeats=3):
    """`measure` takes each figure once, so that a slow spell of the machine hits a figure and its baseline alike."""
    runs = []
    for number in range(1, repeats + 1):
        runs.append(measure())
        print(f"Run {number} of {repeats}:", *(f"{figure:.4g}" for figure in runs[-1]), file=sys.stderr)
    return [statistics.median(figures) for figures in zip(*runs, strict=True)]
