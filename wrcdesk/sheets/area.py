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
        width, height = self.width / columns, self.height / rows
        return [
            Area(self.x + across * width, self.y + down * height, width, height)
            for down in range(rows)
            for across in range(columns)
        ]
