"""The event as a picture: a card for each stage, and between them how many go on."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QSizePolicy, QWidget

from wrcdesk.core.i18n import tr
from wrcdesk.games.riichi.views.plan_outlook import StageOutlook
from wrcdesk.gui.widgets.basics import (
    CENTRE,
    RIGHT,
    STRETCH,
    Card,
    Label,
    Notice,
    OneLine,
    column,
    row,
)
from wrcdesk.gui.widgets.fonts import font
from wrcdesk.gui.widgets.theme import colours

_BAR_HEIGHT, _GAP = 20, 3


class _BandBar(QWidget):
    """The whole field from best to last, with a block for each band."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_BAR_HEIGHT)
        self._sizes: Sequence[int] = ()
        self._field = 1

    def show_bands(self, sizes: Sequence[int], field: int) -> None:
        self._sizes, self._field = sizes, max(field, 1)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        unit, left, c = (self.width() + _GAP) / self._field, 0.0, colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(font(12, bold=True))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(c.line))
            taken = unit * sum(self._sizes)
            if self.width() > taken:
                painter.drawRoundedRect(QRectF(taken, 8, self.width() - taken, 4), 2, 2)
            for size in self._sizes:
                block = QRectF(left, 0, max(size * unit - _GAP, 1), self.height())
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(c.accent))
                painter.drawRoundedRect(block, 4, 4)
                if painter.fontMetrics().horizontalAdvance(str(size)) < block.width():
                    painter.setPen(QColor(c.on_accent))
                    painter.drawText(block, CENTRE, str(size))
                left += size * unit


class _Card(Card):
    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self.arrival = Label(role="muted")
        self.arrival.setAlignment(CENTRE)
        self._title, self._length = OneLine(role="heading"), Label(role="muted")
        self._length.setAlignment(RIGHT)
        self._bar, self._bands = _BandBar(), Label(wrap=True)
        self._remark, self._trouble = Label(role="muted", wrap=True), Notice()
        top = row((self._title, 1), self._length)
        parts = (top, self._bar, self._bands, self._remark, self._trouble)
        self._lines = column(*parts, spacing=4, margin=11)
        self.setLayout(self._lines)

    def sizeHint(self) -> QSize:
        return self._lines.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._lines.minimumSize()

    def show_stage(self, stage: StageOutlook, field: int, fault: str) -> None:
        self.arrival.setText(f"↓  {stage.arrival}")
        self.arrival.setVisible(bool(stage.arrival))
        self._title.setText(stage.title)
        self._length.setText(stage.length)
        self._bar.show_bands(stage.sizes, field)
        self._bands.setText("\n".join(stage.bands))
        self._remark.setText(stage.remark)
        self._remark.setVisible(bool(stage.remark))
        self._trouble.say(fault or stage.misfit, "error" if fault else "warning")
        self.setAccessibleName(tr("Stage: {name}", name=stage.title))
        lines = (stage.arrival, stage.length, *stage.bands, stage.remark, fault or stage.misfit)
        self.setAccessibleDescription("\n".join(filter(None, lines)))


class PlanPicture(QWidget):
    chosen = Signal(int)
    """The stage's place in the list, from 0."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[_Card] = []
        self._group, self._list = QButtonGroup(self), column(spacing=4)
        self.setLayout(column(self._list, STRETCH, spacing=0))

    def show_stages(self, stages: Sequence[StageOutlook], at: int, faults: Sequence[str]) -> None:
        while len(self.cards) > len(stages):
            card = self.cards.pop()
            self._group.removeButton(card)
            for widget in (card.arrival, card):
                widget.hide()
                widget.deleteLater()
        while len(self.cards) < len(stages):
            card = _Card()
            card.clicked.connect(partial(self._choose, len(self.cards)))
            self._group.addButton(card)
            self._list.addWidget(card.arrival)
            self._list.addWidget(card)
            card.show()
            self.cards.append(card)
        for card, stage, fault in zip(self.cards, stages, faults):
            card.show_stage(stage, sum(stages[0].sizes), fault)
        self.cards[at].setChecked(True)

    def _choose(self, at: int) -> None:
        self.chosen.emit(at)
