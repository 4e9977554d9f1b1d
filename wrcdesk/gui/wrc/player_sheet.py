"""A player's page: “where do I sit?” and “why is my total this?”."""

from functools import partial

from PySide6.QtWidgets import QMenu

from wrcdesk.core.countries import country_name
from wrcdesk.core.i18n import tr
from wrcdesk.core.players import STATUS_LABELS
from wrcdesk.formats.wrc.player_record import player_record
from wrcdesk.formats.wrc.rules.points import signed
from wrcdesk.formats.wrc.rules.roster import names
from wrcdesk.formats.wrc.rules.rounds import current_round, table_title, whereabouts
from wrcdesk.formats.wrc.rules.rows import Player, Result
from wrcdesk.formats.wrc.rules.standings import standings
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import Button, Label, Notice
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView
from wrcdesk.gui.wrc.commands import give_penalty
from wrcdesk.gui.wrc.emergencies.cases import MOVE, PLAYER_CASES, SWAP, UNRANKING
from wrcdesk.gui.wrc.player_dialog import PlayerDialog


class PlayerSheet(Dialog):
    def __init__(self, session: Session, number: int) -> None:
        super().__init__(session.window, tr("Player"), tr("Close"))
        self._session, self._number = session, number
        self._details, self.summary = Label(role="muted", wrap=True), Notice()
        self.record = SheetView(tr("Rounds"), sortable=False)
        edit = Button(tr("Edit…"), lambda: PlayerDialog(session, number).open(), "pencil")
        penalty = Button(tr("Penalty…"), lambda: give_penalty(session, player=number), "gavel")
        incident, menu = Button(tr("Incident"), picture="life-buoy"), QMenu(self)
        for case in (*PLAYER_CASES, SWAP, MOVE, UNRANKING):
            menu.addAction(f"{case.title}…", partial(case.open, session, number))
        incident.setMenu(menu)
        self.lay_out(self._details, self.summary, (self.record, 1), extra=(edit, penalty, incident))
        self.cancel.hide()
        self.resize(960, 600)
        session.changed.connect(self._refresh)
        self._refresh()
        self.ok.setFocus()

    def _refresh(self) -> None:
        facts, number = self._session.facts, self._number
        if number not in facts[Player]:
            self.reject()
            return
        player = facts[Player][number]
        self.heading.setText(names(facts)[number].with_latin)
        details = [
            tr("Player {n}", n=number),
            country_name(player.country),
            player.organization,
            player.ema_id and tr("EMA {id}", id=player.ema_id),
            tr("Slot {slot}, seat {seat}", **player._asdict()) if player.seat else "",
            STATUS_LABELS[player.status],
        ]
        self._details.setText("  ·  ".join(filter(None, details)))
        summary = []
        if (info := current_round(facts)) and (table := whereabouts(facts, info.code).get(number)):
            summary.append(f"{info.title}: {table_title(info.code, table)}")
        for s in standings(facts) if facts[Result] else ():
            if s.player == number:
                text = tr("Qualifying: rank {rank}, with {total}")
                summary.append(
                    text.format(rank="=" * s.shared + str(s.rank), total=signed(s.total))
                )
        self.summary.say("  ·  ".join(summary), "good")
        self.record.show_table(player_record(facts, number))
