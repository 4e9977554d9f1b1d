"""Any `sheets` bracket on screen: it fits, zooms, highlights a player's path, and takes clicks."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
    QResizeEvent,
    QShowEvent,
    QTransform,
    QWheelEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QHBoxLayout

from wrcdesk.content.bracket import (
    Box,
    BoxLine,
    Bracket,
    Layout,
    Placed,
    can_fold,
    lay_out,
    lay_out_folded,
)
from wrcdesk.core.i18n import tr
from wrcdesk.core.text import dotted
from wrcdesk.gui.widgets.basics import LEFT, RIGHT, icon_button, row, set_tip
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.pictures import draw_flag
from wrcdesk.gui.widgets.theme import colours


class _Heights(NamedTuple):
    line: int
    head: int
    foot: int
    gap: int


class _Shape(NamedTuple):
    heights: _Heights
    folded: bool = False
    scores: bool = True
    """Each hanchan or game, beside the total."""


_ROOMY, _TIGHT = _Heights(22, 24, 4, 10), _Heights(19, 21, 3, 8)
_TREES = (_Shape(_ROOMY), _Shape(_TIGHT))
_FOLDS = (_Shape(_TIGHT, folded=True), _Shape(_TIGHT, folded=True, scores=False))
_TITLES, _NAME_ROOM = 30, 128
_SMALLEST_FIT, _EASY_FIT, _LARGEST_FIT = 0.78, 0.9, 1.25


def _holds(box: Box, player: int | None) -> bool:
    return any(line.name and line.name.number == player for line in box.lines)


class BracketView(QGraphicsView):
    opened = Signal(object)
    """The Box that was clicked, or chosen with the arrow keys and Enter."""

    def __init__(self) -> None:
        super().__init__()
        self.setScene(QGraphicsScene(self))
        self.setAccessibleName(tr("Bracket"))
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setMouseTracking(True)
        self.setTransformationAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.highlighted: int | None = None
        self._chosen: int | None = None
        self._was_shown = False
        self._name_room, self._shape = _NAME_ROOM, _TREES[0]
        self._fitting: bool | None = False
        """True to show all, False to fit as far as stays legible, None once zoomed by hand."""
        self.show_bracket(Bracket("", ()))

    def show_bracket(self, bracket: Bracket) -> None:
        lines = [line for tier in bracket.tiers for box in tier.boxes for line in box.lines]
        self._score_width = 8 + 7 * max((len(s) for line in lines for s in line.scores), default=0)
        self._scores = max((len(line.scores) for line in lines), default=0)
        self._total_width = 14 + 7 * max([3, *(len(line.starred_total) for line in lines)])
        self.bracket = bracket
        self._place()
        self._chosen = None if (self._chosen or 0) >= len(self.placing.boxes) else self._chosen
        self._fit()
        self.viewport().update()

    def _place(self) -> None:
        self.placing, scene = self._laid_out(self._shape, self._name_room)
        self.setSceneRect(scene)

    def _laid_out(self, shape: _Shape, name_room: int) -> tuple[Layout, QRectF]:
        tiers = self.bracket.tiers
        rows = max((len(box.lines) for tier in tiers for box in tier.boxes), default=0)
        scores = self._scores * self._score_width if shape.scores else 0
        width = 64 + name_room + scores + self._total_width
        line, head, foot, gap = shape.heights
        arrange = lay_out_folded if shape.folded and can_fold(self.bracket) else lay_out
        placing = arrange(self.bracket, width, head + rows * line + foot, gap)
        whole = QRectF(0, -_TITLES, placing.width, placing.height + _TITLES)
        return placing, whole.adjusted(-14, -4, 14, 8)

    def tools(self) -> QHBoxLayout:
        return row(
            icon_button(tr("Zoom out (−)"), "zoom-out", lambda: self.zoom(0.8)),
            icon_button(tr("Zoom in (+)"), "zoom-in", lambda: self.zoom(1.25)),
            icon_button(tr("Show all (0)"), "maximize", self.show_all),
            spacing=0,
        )

    def highlight(self, player: int | None) -> None:
        if player != self.highlighted:
            self.highlighted = player
            self.viewport().update()

    def scroll_to(self, player: int) -> None:
        """To the last box that has this player."""
        if found := [placed for placed in self.placing.boxes if _holds(placed.box, player)]:
            self.ensureVisible(QRectF(*found[-1][1:]))

    def zoom(self, factor: float) -> None:
        self._fitting = None
        if factor > 1 and not self._shape.scores:
            self._shape = self._shape._replace(scores=True)
            self._place()
        scale = min(max(self.transform().m11() * factor, 0.2), 4)
        self.setTransform(QTransform.fromScale(scale, scale))

    def show_all(self) -> None:
        self._fitting = True
        self._fit()

    def _scales(self, shape: _Shape) -> tuple[float, float]:
        """Those at which it would just fit across, and down."""
        scene = self._laid_out(shape, _NAME_ROOM)[1]
        return (self.width() - 18) / scene.width(), (self.height() - 6) / scene.height()

    def _fit(self) -> None:
        if self._fitting is None:
            return
        # Air gives way before the letters do, then the tree's shape, then the single scores.
        shapes = (*_TREES, *_FOLDS) if self._fitting and can_fold(self.bracket) else _TREES
        self._shape = max(shapes, key=lambda shape: min(*self._scales(shape), _EASY_FIT))
        across, down = self._scales(self._shape)
        scale = down if self._fitting or down >= _SMALLEST_FIT else 1.0
        scale = max(min(scale, across, _LARGEST_FIT), 0.1)
        bar = self.verticalScrollBar()
        scrolled = bar.value() - bar.minimum()
        # Names get whatever width is left over.
        placing, scene = self._laid_out(self._shape, _NAME_ROOM)
        spare = scene.width() * (across / scale - 1) / max(len({p.x for p in placing.boxes}), 1)
        self._name_room = _NAME_ROOM + min(max(int(spare), 0), _NAME_ROOM)
        self._place()
        self.setTransform(QTransform.fromScale(scale, scale))
        bar.setValue(bar.minimum() + scrolled)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._was_shown:
            self._was_shown = True
            self.verticalScrollBar().setValue(self.verticalScrollBar().minimum())

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(1.1 ** (event.angleDelta().y() / 120))
        else:
            super().wheelEvent(event)

    def _under(self, event: QMouseEvent) -> tuple[Placed | None, int]:
        point = self.mapToScene(event.position().toPoint())
        placed = next((p for p in self.placing.boxes if QRectF(*p.rect).contains(point)), None)
        line, head, *_ = self._shape.heights
        return placed, int((point.y() - placed.y - head) // line) if placed else -1

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        placed, at = self._under(event)
        shape = Qt.CursorShape
        self.viewport().setCursor(shape.PointingHandCursor if placed else shape.ArrowCursor)
        line = placed.box.lines[at] if placed and 0 <= at < len(placed.box.lines) else BoxLine(None)
        set_tip(self, dotted(*(() if self._shape.scores else line.scores), line.remark))
        if line.name:
            self.highlight(line.name.number)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if (placed := self._under(event)[0]) and event.button() == Qt.MouseButton.LeftButton:
            self.opened.emit(placed.box)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, boxes = Qt.Key, self.placing.boxes
        steps = {key.Key_Down: 1, key.Key_Right: 1, key.Key_Up: -1, key.Key_Left: -1}
        if event.text() in ("+", "=", "-"):
            self.zoom(0.8 if event.text() == "-" else 1.25)
        elif event.text() == "0":
            self.show_all()
        elif boxes and (step := steps.get(key(event.key()))):
            self._chosen = 0 if self._chosen is None else (self._chosen + step) % len(boxes)
            self.ensureVisible(QRectF(*boxes[self._chosen][1:]))
            self.viewport().update()
        elif event.key() in (key.Key_Return, key.Key_Enter) and self._chosen is not None:
            self.opened.emit(boxes[self._chosen].box)
        else:
            super().keyPressEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        c, player = colours(), self.highlighted
        on_path = {
            link: _holds(link.source, player) and _holds(link.target, player)
            for link in self.placing.links
        }
        for link in sorted(on_path, key=on_path.__getitem__):
            painter.setPen(
                QPen(QColor(c.accent), 3) if on_path[link] else QPen(QColor(c.edge), 1.5)
            )
            painter.drawPolyline([QPointF(*point) for point in link.points])
        self._draw_titles(painter)
        if self._shape.folded and can_fold(self.bracket):
            self._draw_pairs(painter)
        for index, placed in enumerate(self.placing.boxes):
            if rect.intersects(QRectF(*placed.rect)):
                self._draw_box(painter, placed, index == self._chosen)

    def _draw_titles(self, painter: QPainter) -> None:
        """Tiers that share a column share its heading."""
        lefts = {(p.box.round, p.box.number): p.x for p in self.placing.boxes}
        titles: dict[float, list[str]] = {}
        for tier in (tier for tier in self.bracket.tiers if tier.boxes):
            first = tier.boxes[0]
            titles.setdefault(lefts[first.round, first.number], []).append(tier.title)
        painter.setFont(font(14, bold=True))
        painter.setPen(QColor(colours().text))
        for x, names in titles.items():
            painter.drawText(QRectF(x + 2, -_TITLES, 300, _TITLES), LEFT, dotted(*names))

    def _draw_pairs(self, painter: QPainter) -> None:
        """A band behind each pair of a folded tier, since its links leave together."""
        first = self.placing.boxes[: len(self.bracket.tiers[0].boxes)]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(colours().line))
        for left, right in zip(first[::2], first[1::2]):
            pair = QRectF(*left.rect).united(QRectF(*right.rect))
            painter.drawRoundedRect(pair.adjusted(-2, -2, 2, 2), 9, 9)

    def _draw_box(self, painter: QPainter, placed: Placed, chosen: bool) -> None:
        c, (box, x, y, width, height) = colours(), placed
        step, head, *_ = self._shape.heights
        marked = chosen or _holds(box, self.highlighted)
        painter.setPen(QPen(QColor(c.accent if marked else c.edge), 2 if marked else 1))
        painter.setBrush(QColor(c.surface))
        painter.drawRoundedRect(QRectF(x, y, width, height), 7, 7)
        painter.setPen(QColor(c.muted))
        painter.setFont(font(12, bold=True))
        painter.drawText(QRectF(x + 10, y + 1, width - 20, head), LEFT, box.title)
        for at, line in enumerate(box.lines):
            self._draw_line(painter, line, QRectF(x + 2, y + head + at * step, width - 4, step))

    def _draw_line(self, painter: QPainter, line: BoxLine, area: QRectF) -> None:
        c, left, top = colours(), area.left(), area.top()

        def write(text: str, x: float, width: float, align: Qt.AlignmentFlag, strong: bool) -> None:
            painter.setFont(font(13 if strong else 12, bold=strong and line.goes_on))
            painter.setPen(QColor(c.text if strong and line.name and not line.out else c.muted))
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(width))
            # Taller than a tight line, which would cut off the tails of letters.
            painter.drawText(QRectF(x, top - 3, width, area.height() + 6), align, text)

        if line.name is None:
            write(line.note, left + 8, area.width() - 16, LEFT, True)
            return
        if line.name.number == self.highlighted:
            painter.fillRect(area, QColor(c.tint))
        if line.goes_on:
            painter.fillRect(QRectF(left, top + 3, 3, area.height() - 6), QColor(c.accent))
        write(str(line.seed or ""), left + 2, 24, RIGHT, False)
        draw_flag(painter, line.name.country, left + 32, area.center().y(), 18)
        right = area.right() - 6 - self._total_width
        write(line.starred_total, right, self._total_width, RIGHT, True)
        for score in reversed(line.scores if self._shape.scores else ()):
            right -= self._score_width
            write(score, right, self._score_width, RIGHT, False)
        painter.setFont(font(13, bold=line.goes_on))
        room, measure = right - left - 56, painter.fontMetrics().horizontalAdvance
        if line.note and measure(line.name.text) <= room - 34:
            room -= 34
            write(line.note, right - 34, 34, RIGHT, False)
        forms = line.name.desk_forms
        text = next((form for form in forms if measure(form) <= room), forms[-1])
        write(text, left + 56, room, LEFT, True)
