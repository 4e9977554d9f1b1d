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
    is_thin: bool = False
    """A first round without its byes: each box stands level with the one that it leads to."""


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
            if tier.is_thin:
                later = bracket.tiers[column + 1]
                at = next(at for at, each in enumerate(later.boxes) if box.number in each.fed_by)
                middle = spread * (at + 0.5) / _in_tree(later)
            placed[box.number] = Placed(box, x, middle - box_height / 2, box_width, box_height)
            for source in (earlier[number] for number in box.fed_by if number in earlier):
                start, bend = source.y + box_height / 2, x - gutter / 2
                points = ((x - gutter, start), (bend, start), (bend, middle), (x, middle))
                links.append(Link(source.box, box, points))
        boxes += placed.values()
        earlier = placed
    height = max([spread, *(placed.y + box_height + gap / 2 for placed in boxes)])
    return Layout(max(len(bracket.tiers) * (box_width + gutter) - gutter, 0), height, boxes, links)


def can_fold(bracket: Bracket) -> bool:
    """Whether the first column has at least eight boxes, which go on in pairs."""
    tiers = bracket.tiers
    return len(tiers) > 1 and len(tiers[0].boxes) == 2 * _in_tree(tiers[1]) >= 8


def lay_out_folded(bracket: Bracket, box_width: float, box_height: float, gap: float) -> Layout:
    """Half as high, for a wide and low place. The first tier's boxes stand side by side in pairs,
    and the links of a pair leave together. A lone final stands between the two that feed it."""
    first, *later = bracket.tiers
    has_lone_final = len(later) > 2 and [len(tier.boxes) for tier in later[-2:]] == [2, 1]
    pairs = first._replace(boxes=first.boxes[1::2])
    columns = [pairs, *(later[:-1] if has_lone_final else later)]
    tree = lay_out(Bracket(bracket.title, columns), box_width, box_height, gap)
    shift, pitch = box_width + gap, box_height + gap
    boxes = [
        Placed(box, at % 2 * shift, at // 2 * pitch + gap / 2, box_width, box_height)
        for at, box in enumerate(first.boxes)
    ]
    boxes += [placed._replace(x=placed.x + shift) for placed in tree.boxes[len(pairs.boxes) :]]
    neighbours = dict(zip(pairs.boxes, first.boxes[::2]))
    links = []
    for link in tree.links:
        points = tuple((x + shift, y) for x, y in link.points)
        links.append(link._replace(points=points))
        if neighbour := neighbours.get(link.source):
            links.append(Link(neighbour, link.target, points))
    if has_lone_final:
        boxes, links = _with_final_between(later[-1].boxes[0], boxes, links, 2 * gap)
    return Layout(tree.width + shift, tree.height, boxes, links)


def _with_final_between(
    final: Box, boxes: list[Placed], links: list[Link], room: float
) -> tuple[list[Placed], list[Link]]:
    """The last two boxes move apart by `room` each, so that their links to the final show."""
    *others, upper, lower = boxes
    middle = upper._replace(box=final, y=(upper.y + lower.y) / 2)
    upper, lower = upper._replace(y=upper.y - room), lower._replace(y=lower.y + room)
    centre = middle.x + middle.width / 2
    down = Link(upper.box, final, ((centre, upper.y + upper.height), (centre, middle.y)))
    up = Link(lower.box, final, ((centre, lower.y), (centre, middle.y + middle.height)))
    return [*others, upper, lower, middle], [*links, down, up]
