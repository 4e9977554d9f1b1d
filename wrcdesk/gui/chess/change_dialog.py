"""A change to something already played or published: consequences first, new sheets after."""

from PySide6.QtWidgets import QButtonGroup, QRadioButton

from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.dialogs import ReasonedDialog


class ChangeDialog(ReasonedDialog):
    def __init__(self, session: Session, title: str, verb: str, needs_reason: bool = True) -> None:
        self.needs_reason = needs_reason
        super().__init__(session, title, verb)
        self.setMinimumWidth(620)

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
        session, before = self.session, self.session.facts
        super().submit()
        if self.outcome and session.facts != before:
            session.reprint_requested.emit(before)
