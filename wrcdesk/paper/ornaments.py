"""Colours and shapes for the paper that people take home."""

from functools import lru_cache
from math import cos, pi, sin

from wrcdesk.paper.surface import Point

DEEP, TEAL, PALE, MIST = "#0b4f4a", "#0f766e", "#c4e4df", "#eef6f5"
GOLD, DARK_GOLD, TEXT, MUTED = "#d9a93a", "#8a6414", "#172126", "#5b6870"


@lru_cache(maxsize=64)
def rosette(x: float, y: float, outer: float, inner: float, tips: int) -> tuple[Point, ...]:
    """A star with a tip at the top; with equal radii, a circle."""
    angles = ((pi * at / tips, inner if at % 2 else outer) for at in range(2 * tips))
    return tuple((x + radius * sin(angle), y - radius * cos(angle)) for angle, radius in angles)


@lru_cache(maxsize=8)
def laurel(x: float, y: float, radius: float) -> tuple[tuple[Point, ...], ...]:
    """The leaves of a wreath that is open at the top."""
    leaves = []
    for side in (-1, 1):
        for at in range(7):
            angle, length = 0.2 + at * 0.29, radius * (0.39 - 0.014 * at)
            foot = x + side * radius * sin(angle), y + radius * cos(angle)
            for turn in (-0.42, 0.62):
                along = side * cos(angle + turn), -sin(angle + turn)
                leaves.append(_leaf(foot, along, length))
    return tuple(leaves)


def _leaf(foot: Point, along: Point, length: float) -> tuple[Point, ...]:
    outline = ((0, 0), (0.28, 0.14), (0.62, 0.14), (1, 0), (0.62, -0.14), (0.28, -0.14))
    (x, y), (dx, dy) = foot, along
    return tuple(
        (x + length * (a * dx - b * dy), y + length * (a * dy + b * dx)) for a, b in outline
    )
