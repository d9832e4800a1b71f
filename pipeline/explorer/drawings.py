"""Where the labels go in a word's two pictures. The templates draw them as SVG.

They are laid out for the width of a phone, and placed by percentages, so a wider page spreads them and never scales.
"""

import re
import textwrap
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space

_WIDTH, _HEIGHT = 300, 440
_LETTER, _GLOSS_LETTER, _LABEL_HEIGHT, _GLOSS_LETTERS = 9.5, 6.4, 36, 16
_ON_MAP = 14
_ASIDE = re.compile(r"\([^)]*\)")


class Label(NamedTuple):
    lemma: str
    gloss: str
    x: str
    y: float


class Line(NamedTuple):
    start: Label
    end: Label
    links: int
    width: float


class Picture(NamedTuple):
    labels: list[Label]
    """The first is the word that it is about."""
    lines: list[Line]
    height: int = _HEIGHT


def brief(gloss: str, letters: int = 24) -> str:
    """The first sense.

    >>> brief("(with gen.) to hit the mark, to get")
    'to hit the mark'
    """
    sense = re.split("[,;:]", _ASIDE.sub("", gloss).strip(" ,;:") or gloss)[0].strip()
    return textwrap.shorten(sense, letters, placeholder="…") if " " in sense[:letters] else sense[:letters]


def neighbourhood(space: Space, lemma: str, neighbours: pd.DataFrame, gloss: Callable[[str], str]) -> Picture:
    """Classical scaling of the similarities among a word and the first of its listed neighbours."""
    lemmas = [lemma, *neighbours["lemma"].head(_ON_MAP)]
    centring = np.eye(len(lemmas)) - 1 / len(lemmas)
    _, axes = np.linalg.eigh(centring @ space.similarities(lemmas) @ centring)
    points = axes[:, [-1, -2]]
    points = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    return Picture(_placed(lemmas, points, gloss), [])


def graph(lemmas: list[str], counts: np.ndarray, gloss: Callable[[str], str]) -> Picture | None:
    """The first lemma in the middle and the others around it; a line is thicker for more links."""
    if len(lemmas) < 2:
        return None
    angles = np.linspace(0, 2 * np.pi, len(lemmas) - 1, endpoint=False)
    ring = np.vstack([[0, 0], np.column_stack([np.sin(angles), -np.cos(angles)])])
    labels = _placed(lemmas, 0.5 + ring / 2, gloss)
    lines = [
        Line(labels[a], labels[b], int(counts[a, b]), round(0.8 + np.log(counts[a, b]) * 0.5, 1))
        for a, b in combinations(range(len(lemmas)), 2)
        if counts[a, b]
    ]
    return Picture(labels, lines)


def _placed(lemmas: list[str], points: np.ndarray, gloss: Callable[[str], str]) -> list[Label]:
    """Each label in turn takes the free spot that is nearest to its point, which is given from 0 to 1."""
    across, down = (each.ravel() for each in np.meshgrid(np.linspace(0, 1, 21), np.linspace(0, 1, 45)))
    labels = []
    taken: list[tuple[float, float, float]] = []
    for lemma, point in zip(lemmas, points, strict=True):
        meaning = brief(gloss(lemma), _GLOSS_LETTERS)
        width = min(max(len(lemma) * _LETTER, len(meaning) * _GLOSS_LETTER) + 4, _WIDTH)
        x, y = width / 2 + across * (_WIDTH - width), _LABEL_HEIGHT / 2 + down * (_HEIGHT - _LABEL_HEIGHT)
        cost = np.hypot(across - point[0], down - point[1])
        for other_x, other_y, other_width in taken:
            cost += 2 * ((abs(x - other_x) < (width + other_width) / 2) & (abs(y - other_y) < _LABEL_HEIGHT))
        best = cost.argmin()
        taken.append((x[best], y[best], width))
        labels.append(Label(lemma, meaning, f"{x[best] / _WIDTH:.1%}", round(float(y[best]), 1)))
    return labels
