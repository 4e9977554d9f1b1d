"""Adding or editing one player."""

from typing import Any

from PySide6.QtWidgets import QCheckBox

from wrcdesk.core.actions import Action
from wrcdesk.core.countries import stored_country
from wrcdesk.core.i18n import msg, tr
from wrcdesk.core.names import parted
from wrcdesk.core.players import full_name, private_detail
from wrcdesk.core.text import tidy
from wrcdesk.games.riichi.actions.players import DETAILS, AddPlayer, EditPlayer
from wrcdesk.games.riichi.rules.attendance.roster import family_of_player
from wrcdesk.games.riichi.rules.plan.settings import settings
from wrcdesk.games.riichi.rules.plan.stored import plan_of
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.completing import complete
from wrcdesk.gui.widgets.entry_list import PlayerForm

_FOR_THE_REPORT = msg("For the EMA report")
_HINTS = {
    "first_name": _FOR_THE_REPORT,
    "last_name": _FOR_THE_REPORT,
    "enters": msg("A later stage, for a seed"),
    "family_name": msg("The family name, if lists have it wrong"),
}


class PlayerDialog(PlayerForm):
    def __init__(self, session: Session, number: int | None = None) -> None:
        players = session.facts[Player]
        player = players.get(number, Player(0, ""))
        stored = {key: private_detail(player, key) for key in DETAILS}
        staff = QCheckBox(tr("Staff or invitee"))
        staff.setChecked(player.staff)
        labels = {k: label for k, label in DETAILS.items() if k != "enters" or _has_seeds(session)}
        super().__init__(session, labels, stored if number else None, _HINTS, staff)
        self._player, self._staff = player, staff
        # A team that is spelt anew is another team.
        complete(self.editors["team"], sorted({p.team for p in players.values()} - {""}))

    def action(self) -> Action:
        typed: dict[str, Any] = self.typed()
        player = self._player._replace(staff=self._staff.isChecked(), **typed)
        return EditPlayer(_in_step(self._player, player)) if player.number else AddPlayer(player)


def _has_seeds(session: Session) -> bool:
    return len(plan_of(session.facts).stages) > 1 and not settings(session.facts).team_contest


def _in_step(old: Player, new: Player) -> Player:
    """A name that was made of first and last follows them, and they follow it."""
    name, parts = tidy(new.name), (old.first_name, old.last_name)
    if old.name != full_name(*parts):
        return new
    if (new.first_name, new.last_name) != parts:
        is_blank = not full_name(new.first_name, new.last_name)
        return new._replace(name="") if name == old.name and not is_blank else new
    if name in (old.name, ""):
        return new
    if name.endswith(f" {old.last_name}"):
        return new._replace(first_name=name.removesuffix(old.last_name))
    if name.startswith(f"{old.first_name} "):
        return new._replace(last_name=name.removeprefix(old.first_name))
    # What is stored as the last name counts as known, so a guess is not stored.
    family = family_of_player(Player(0, name, country=stored_country(new.country)))
    last, first = parted(name, family.text) if family.basis != "guessed" else ("", "")
    return new._replace(first_name=first if last else "", last_name=last)
