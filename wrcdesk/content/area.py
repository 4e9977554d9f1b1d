"""A rectangle, and ways to divide it. y grows downwards."""

from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    @property
    def middle(self) -> float:
        return self.y + self.height / 2

    def inset(self, across: float, down: float = 0) -> "Area":
        return Area(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def cut_top(self, height: float) -> tuple["Area", "Area"]:
        """That much from the top, and the rest."""
        x, y, width, whole = self
        return Area(x, y, width, height), Area(x, y + height, width, whole - height)

    def cut_left(self, width: float) -> tuple["Area", "Area"]:
        x, y, whole, height = self
        return Area(x, y, width, height), Area(x + width, y, whole - width, height)

    def cut_right(self, width: float) -> tuple["Area", "Area"]:
        return self.cut_left(self.width - width)[::-1]

    def cut_bottom(self, height: float) -> tuple["Area", "Area"]:
        return self.cut_top(self.height - height)[::-1]

    def grid(self, columns: int, rows: int) -> list["Area"]:
        """Equal cells, row by row."""
        return [cell for line in self.rows(rows) for cell in line.columns(columns)]

    def between(self, left: float, right: float) -> "Area":
        return Area(left, self.y, right - left, self.height)

    def band(self, down: float, height: float) -> "Area":
        return Area(self.x, self.y + down, self.width, height)

    def centred(self, width: float, height: float) -> "Area":
        """At most this large, around the same centre."""
        return self.inset(max(self.width - width, 0) / 2, max(self.height - height, 0) / 2)

    def columns(self, count: int, gap: float = 0) -> list["Area"]:
        width = (self.width - gap * (count - 1)) / count
        return [self._replace(x=self.x + at * (width + gap), width=width) for at in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Area"]:
        height = (self.height - gap * (count - 1)) / count
        return [self.band(at * (height + gap), height) for at in range(count)]
