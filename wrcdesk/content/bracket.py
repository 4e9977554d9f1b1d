"""A knockout as boxes in columns, and where they and their connecting lines go."""

from collections.abc import Sequence
from typing import NamedTuple

from wrcdesk.content.table import Name


class BoxLine(NamedTuple):
    """One place in a box."""

    name: Name | None
    note: str = ""
    """Stands in for a missing name (“Table 1, 1st”), or follows one (a rating)."""
    seed: int | None = None
    scores: tuple[str, ...] = ()
    total: str = ""
    goes_on: bool = False
    out: bool = False
    remark: str = ""
    """What else is in the total, and why a player came or went."""

    @property
    def starred_total(self) -> str:
        """For where the remark itself has to stand elsewhere."""
        return f"*{self.total}" if self.remark else self.total


class Box(NamedTuple):
    """A table or a match."""

    round: str
    number: int
    title: str
    lines: tuple[BoxLine, ...]
    fed_by: tuple[int, ...] = ()
    """Numbers of the boxes in the column before that send players here."""
    aside: bool = False
    """It stands below its column's last box and outside the tree: a match for third place."""


class Tier(NamedTuple):
    """One column of boxes."""

    title: str
    boxes: tuple[Box, ...]


class Bracket(NamedTuple):
    title: str
    tiers: Sequence[Tier]


class Placed(NamedTuple):
    box: Box
    x: float
    y: float
    width: float
    height: float

    @property
    def rect(self) -> tuple[float, float, float, float]:
        return self.x, self.y, self.width, self.height


class Link(NamedTuple):
    source: Box
    target: Box
    points: tuple[tuple[float, float], ...]


class Layout(NamedTuple):
    width: float
    height: float
    boxes: list[Placed]
    links: list[Link]


def _in_tree(tier: Tier) -> int:
    return sum(not box.aside for box in tier.boxes)


def lay_out(bracket: Bracket, box_width: float, box_height: float, gap: float) -> Layout:
    """Columns from left to right, each spread evenly over the height; y grows downwards."""
    pitch, gutter = box_height + gap, 3 * gap
    spread = pitch * max((_in_tree(tier) for tier in bracket.tiers), default=0)
    boxes: list[Placed] = []
    links: list[Link] = []
    earlier: dict[int, Placed] = {}
    for column, tier in enumerate(bracket.tiers):
        x = column * (box_width + gutter)
        placed = {}
        for row, box in enumerate(tier.boxes):
            count = _in_tree(tier)
            middle = spread * (row - box.aside + 0.5) / count + 1.5 * pitch * box.aside
            placed[box.number] = Placed(box, x, middle - box_height / 2, box_width, box_height)
            for source in (earlier[number] for number in box.fed_by if number in earlier):
                start, bend = source.y + box_height / 2, x - gutter / 2
                points = ((x - gutter, start), (bend, start), (bend, middle), (x, middle))
                links.append(Link(source.box, box, points))
        boxes += placed.values()
        earlier = placed
    height = max([spread, *(placed.y + box_height + gap / 2 for placed in boxes)])
    return Layout(max(len(bracket.tiers) * (box_width + gutter) - gutter, 0), height, boxes, links)
