"""A page of the rail."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QApplication, QFrame, QHBoxLayout, QLineEdit, QScrollArea, QWidget

from wrcdesk.content.table import Table
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    CENTRE,
    STRETCH,
    Button,
    Label,
    Part,
    air,
    column,
    is_cramped,
    row,
    scrolling,
)


class View(QWidget):
    """Shows the facts: refreshed when they change, or if hidden then, when next shown."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self._shown_facts: Facts | None = None
        session.changed.connect(self._facts_changed)

    @property
    def facts(self) -> Facts:
        return self.session.facts

    def refresh(self) -> None:
        raise NotImplementedError

    def catch_up(self) -> None:
        if self._shown_facts is not self.facts:
            self._shown_facts = self.facts
            self.refresh()

    def invalidate(self) -> None:
        """Something other than the facts has changed, such as the chosen round."""
        self._shown_facts = None
        self._facts_changed()

    def _facts_changed(self) -> None:
        if self.isVisible():
            self.catch_up()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()


class Page(View):
    @property
    def bears_on_the_next_step(self) -> bool:
        """Something is typed here that the step on the top line would be taken without."""
        return False

    def lay_out(self, title: str, tools: list[Part], *body: Part) -> None:
        self.heading = Label(title, "title")
        layout = column(row(self.heading, 8, *tools), *body, spacing=air(self, 10, 6))
        layout.setContentsMargins(22, air(self, 14, 7), 22, air(self, 16, 7))
        self.setLayout(layout)

    def reveal(self, target: object) -> None:
        """The page was opened: show `target`, if there is one, and put the cursor in place."""
        self.setFocus()

    def unsaved(self) -> str:
        """What has been typed but not saved, as a sentence. Leaving then asks first."""
        return ""

    def discard(self) -> None:
        """Forget what `unsaved` told of."""


class EmptyState(QFrame):
    """Stands in for content that does not exist yet, and says what to do first."""

    def __init__(self, *buttons: Button) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._title, self._text = Label(role="heading"), Label(role="muted", wrap=True)
        for label in (self._title, self._text):
            label.setAlignment(CENTRE)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        actions = row(STRETCH, *buttons, STRETCH)
        self.setLayout(column(STRETCH, self._title, self._text, 6, actions, STRETCH, margin=32))
        self.hide()

    def stand_in(self, content: QWidget, title: str, text: str = "") -> None:
        """Take the content's place; with no title, give it back."""
        self._title.setText(title)
        self._text.setText(text)
        # With both at once, the window would grow.
        (content if title else self).hide()
        (self if title else content).show()


def go_button(session: Session, title: str, page: str, target: object = None) -> Button:
    return Button(title, lambda: session.go_to(page, target), "arrow-right")


def table_tools(
    session: Session, table: Callable[[], Table], document: Callable[[], tuple[str, str]]
) -> QHBoxLayout:
    """Export and Print, for whichever table and document (with its round) a page is showing."""
    return row(
        Button(tr("Export…"), lambda: session.export_requested.emit(table()), "download"),
        Button(tr("Print…"), lambda: session.print_requested.emit(*document()), "printer"),
    )


class _Tight(QWidget):
    """In a scroll area Qt would give wrapping text, and all beside it, its preferred height."""

    def heightForWidth(self, width: int) -> int:
        box = self.layout()
        return box.minimumSize().height() if box else -1

    def follow_focus(self, _: QWidget | None, focus: QWidget | None) -> None:
        """Qt scrolls to a field that Tab reaches, but not to one that the app moves to."""
        viewport = self.parentWidget()
        area = viewport.parentWidget() if viewport else None
        if (
            isinstance(area, QScrollArea)
            and isinstance(focus, QLineEdit)
            and self.isAncestorOf(focus)
        ):
            area.ensureWidgetVisible(focus)


def scrolling_if_cramped(widget: QWidget) -> QWidget:
    return scrolling_at_last(widget) if is_cramped(widget) else widget


def scrolling_at_last(widget: QWidget) -> QScrollArea:
    """It scrolls only once the widget has given up all the height that it can."""
    tight = _Tight()
    tight.setLayout(column(widget))
    if isinstance(application := QApplication.instance(), QApplication):
        application.focusChanged.connect(tight.follow_focus)
    return scrolling(tight)
