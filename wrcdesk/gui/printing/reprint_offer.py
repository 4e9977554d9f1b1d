"""An offer in the status bar to print what a change has altered. It takes no focus, and waits."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.gui.printing.targets import PAGE
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, icon_button, row, set_tip


class ReprintOffer(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._before: Facts | None = None
        """Before the earliest change whose sheets are still on offer."""
        self._button: Button | None = None
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._look)
        session.reprint_requested.connect(self._consider)
        session.changed.connect(self._look_again_after_undo)
        self.hide()

    def _consider(self, before: Facts) -> None:
        if self._before is None:
            self._before = before
        self._soon.start()

    def _look_again_after_undo(self) -> None:
        if self._before is not None and self._session.desk.latest.kind != "do":
            self._soon.start()

    def _look(self) -> None:
        from wrcdesk.gui.printing.parts import altered_parts, part_title, sheet_count

        desk = self._session.desk
        parts = [] if self._before is None else altered_parts(desk, self._before)
        if not parts:
            self._dismiss()
            return
        self._button = self._button or self._build()
        count = sheet_count(part._replace(void=()) for part in parts)
        self._button.set_title(
            trn("Reprint {n} changed sheet…", "Reprint {n} changed sheets…", count)
        )
        set_tip(self._button, "\n".join(part_title(desk, part) for part in parts))
        self.show()

    def _build(self) -> Button:
        accept = Button("", self._accept, "printer", "primary")
        decline = icon_button(tr("Do not reprint"), "x", self._dismiss)
        for button in (accept, decline):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setStyleSheet("padding: 1px 10px")
        self.setLayout(row(accept, decline, spacing=0))
        return accept

    def _accept(self) -> None:
        before = self._before
        self._dismiss()
        self._session.go_to(PAGE, before)

    def _dismiss(self) -> None:
        self._before = None
        self.hide()
