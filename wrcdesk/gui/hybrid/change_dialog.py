"""A change to something already played or published: consequences first, new sheets after."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import NeedsReason
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.dialogs import ActionDialog


class ChangeDialog(ActionDialog):
    def __init__(self, session: Session, title: str, verb: str, needs_reason: bool = True) -> None:
        super().__init__(session, title, verb)
        self._needs_reason = needs_reason
        hint = tr("Reason, for the record") if needs_reason else tr("Reason (optional)")
        self.reason = self.fields["reason"] = LineEdit(tr("Reason"), hint)
        self.setMinimumWidth(620)

    @property
    def why(self) -> str:
        """The consequences show before any reason is typed."""
        return self.reason.text().strip() or "?" * self._needs_reason

    def choices(self, *titles: str, first_is_usual: bool = True) -> list[QRadioButton]:
        """Exclusive. Choosing one previews it."""
        group, buttons = QButtonGroup(self), []
        for title in titles:
            buttons.append(button := QRadioButton(title.replace("&", "&&")))
            button.setAccessibleName(title)
            group.addButton(button)
        buttons[0].setChecked(first_is_usual)
        group.buttonToggled.connect(lambda _, checked: self.preview() if checked else None)
        return buttons

    def submit(self) -> None:
        if self._needs_reason and not self.reason.text().strip():
            self.refused(NeedsReason(tr("Type a reason: it goes into the history."), "reason"))
            return
        session, before = self.session, self.session.facts
        super().submit()
        if self.outcome and session.facts != before:
            session.reprint_requested.emit(before)
