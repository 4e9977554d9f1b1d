"""Adding or editing one player."""

from typing import Any

from PySide6.QtWidgets import QCheckBox

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import full_name
from wrcdesk.formats.wrc.actions.players import DETAILS, AddPlayer, EditPlayer
from wrcdesk.formats.wrc.rules.rows import Player
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import LineEdit
from wrcdesk.gui.widgets.country_field import CountryField
from wrcdesk.gui.widgets.dialogs import ActionDialog, form_layout

_HINTS = {
    "name": tr("As shown everywhere; by default first and last"),
    "latin_name": tr("If the name is in another script"),
    "short_name": tr("For narrow places; made by the app if empty"),
}


class PlayerDialog(ActionDialog):
    def __init__(self, session: Session, number: int | None = None) -> None:
        title, verb = (tr("Edit player"), tr("Save")) if number else (tr("Add a player"), tr("Add"))
        super().__init__(session, title, verb)
        player = self._player = session.facts[Player][number] if number else Player(0, "")
        shown = player
        if player.name == full_name(player.first_name, player.last_name):
            shown = shown._replace(name="")
        form, self.editors = form_layout(), dict[str, LineEdit]()
        for key in dict.fromkeys(("first_name", "last_name", *DETAILS)):
            label = DETAILS[key]
            editor = (
                CountryField(label) if key == "country" else LineEdit(label, _HINTS.get(key, ""))
            )
            editor.setText(getattr(shown, key))
            self.fields[key] = self.editors[key] = editor
            form.addRow(label, editor)
        self.staff = QCheckBox(tr("Staff or invitee"))
        self.staff.setChecked(player.staff)
        form.addRow("", self.staff)
        self.lay_out(form, self.problem)
        self.setMinimumWidth(580)
        self.editors["first_name"].setFocus()
        self.accepted.connect(self._tell_notes)

    def action(self) -> Action:
        typed: dict[str, Any] = {key: editor.text() for key, editor in self.editors.items()}
        player = self._player._replace(staff=self.staff.isChecked(), **typed)
        return EditPlayer(player) if player.number else AddPlayer(player)

    def _tell_notes(self) -> None:
        if self.outcome and self.outcome.notes:
            self.session.tell("\n".join(self.outcome.notes), "warning")
