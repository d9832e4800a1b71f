"""Where things go in the page's three pictures. The templates draw them as SVG."""

from itertools import combinations
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from lemmaspace.embeddings.space.vectors import Space

WIDTH, HEIGHT = 520, 380
_LETTER, _LINE = 8.5, 20
_ON_MAP = 22
_ARC_STEP = 22


class Picture(NamedTuple):
    width: float
    height: float
    labels: list[dict[str, Any]]
    lines: list[dict[str, Any]]


def neighbourhood(space: Space, lemma: str) -> Picture:
    """Classical scaling of the similarities among a word and its nearest neighbours."""
    lemmas = [lemma, *space.neighbours(lemma, _ON_MAP)["lemma"]]
    centring = np.eye(len(lemmas)) - 1 / len(lemmas)
    _, axes = np.linalg.eigh(centring @ space.similarities(lemmas) @ centring)
    points = axes[:, [-1, -min(2, len(lemmas))]]
    points = (points - points.min(axis=0)) / np.maximum(np.ptp(points, axis=0), 1e-9)
    return Picture(WIDTH, HEIGHT, _spread_out(lemmas, points * [WIDTH, HEIGHT]), [])


def graph(lemmas: list[str], counts: np.ndarray) -> Picture | None:
    """The first lemma in the middle and the others around it; a line is thicker for more links."""
    if len(lemmas) < 2:
        return None
    angles = np.linspace(0, 2 * np.pi, len(lemmas) - 1, endpoint=False)
    ring = np.vstack([[0, 0], np.column_stack([np.sin(angles), -np.cos(angles)])])
    labels = _spread_out(lemmas, (0.5 + ring * [0.39, 0.45]) * [WIDTH, HEIGHT])
    lines = [
        {
            "start": labels[a],
            "end": labels[b],
            "count": int(counts[a, b]),
            "own": a == 0,
            "width": round(0.5 + np.log(counts[a, b]) * 0.6, 1),
        }
        for a, b in combinations(range(len(lemmas)), 2)
        if counts[a, b]
    ]
    return Picture(WIDTH, HEIGHT, labels, lines)


def tree(tokens: pd.DataFrame) -> Picture:
    """The words in a row, with an arc from each head to its dependent. An arc passes over all that it spans."""
    labels = tokens.to_dict("records")
    widths = np.array(
        [max(10 * len(each["form"]), 7.5 * len(each["lemma"]), 7 * len(each["relation"]), 36) + 18 for each in labels]
    )
    centres, heads = np.cumsum(widths) - widths / 2, tokens["head"].to_numpy() - 1
    level, under = np.zeros(len(labels), int), np.zeros(len(labels), int)
    for place in sorted(np.flatnonzero(heads >= 0), key=lambda place: abs(heads[place] - place)):
        span = slice(*sorted((place, heads[place])))
        level[place] = under[span] = under[span].max() + 1
    ground = (level.max() + 1) * _ARC_STEP + 10
    lines = [
        {
            "start": centres[head] + 4 * np.sign(place - head),
            "end": centres[place],
            "top": ground - level[place] * _ARC_STEP,
            "ground": ground,
        }
        for place, head in enumerate(heads)
        if head >= 0
    ]
    return Picture(
        widths.sum(),
        ground + 84,
        [{**each, "x": x, "y": ground} for each, x in zip(labels, centres, strict=True)],
        lines,
    )


def _spread_out(lemmas: list[str], points: np.ndarray) -> list[dict[str, Any]]:
    """Nudge labels apart until none covers another or leaves the picture."""
    half = np.array([[len(lemma) * _LETTER / 2 + 5, _LINE / 2] for lemma in lemmas])
    order = np.subtract.outer(np.arange(len(lemmas)), np.arange(len(lemmas)))[:, :, None] * 1e-3
    for _ in range(150):
        points = np.clip(points, half + 4, [WIDTH, HEIGHT] - half - 4)
        apart = points[:, None] - points[None] + order
        overlap = half[:, None] + half[None] - np.abs(apart)
        covering = (overlap > 0).all(axis=2) & (order[:, :, 0] != 0)
        if not covering.any():
            break
        points = points + (np.sign(apart) * covering[:, :, None] * [1.5, 2.5]).sum(axis=1)
    return [
        {"lemma": lemma, "x": round(x, 1), "y": round(y, 1)}
        for lemma, (x, y) in zip(lemmas, points.tolist(), strict=True)
    ]
