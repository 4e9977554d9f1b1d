"""The Print page: documents on the left, their pages in the middle, options on the right."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication, QListWidget, QListWidgetItem

from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import tr, trn
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_name
from wrcdesk.core.text import dotted
from wrcdesk.core.times import short_day
from wrcdesk.games.shared.composing import compose, seated_rounds, usual_round, venue_files
from wrcdesk.games.shared.documents import DocumentKind, Scope, chosen, venue_title
from wrcdesk.gui.printing import parts
from wrcdesk.gui.printing.options import Options
from wrcdesk.gui.printing.parts import PrintPart
from wrcdesk.gui.printing.preview import PaperPreview
from wrcdesk.gui.printing.targets import (
    CHANGED,
    EACH_VENUE,
    NEXT_ROUND,
    PRINTED,
    STALE,
    WHOLE_DAY,
    Wanted,
)
from wrcdesk.gui.session import Session
from wrcdesk.gui.widgets.basics import (
    Button,
    Notice,
    OneLine,
    column,
    enable,
    icon_button,
    panel,
    row,
)
from wrcdesk.gui.widgets.page import EmptyState, Page
from wrcdesk.gui.widgets.pictures import icon
from wrcdesk.gui.widgets.theme import colours
from wrcdesk.paper.badge_sheets import BADGE_BACK, BADGE_SIZE
from wrcdesk.paper.edition import edition_of

if TYPE_CHECKING:
    from wrcdesk.gui.printing.job import PrintDialog

_KEY = Qt.ItemDataRole.UserRole
_BADGES = ("badges", "staff-badges")
_PACKS = (NEXT_ROUND, WHOLE_DAY)
_SETS = (CHANGED, STALE, *_PACKS)
"""Entries of the list that gather parts of several documents."""


class PrintPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._kinds = session.desk.format.documents
        self._key = next(key for key, kind in self._kinds.items() if kind.offered(session.facts))
        self._wanted_round: str | None = ""
        """A code, nothing for the usual round, or None for the one in the box."""
        self._wanted_venue: str | None = None
        self._wanted_game = 0
        self._before: Facts | None = None
        self._stale: list[PrintPart] = []
        self._chosen: list[PrintPart] = []
        self._room_shown: list[object] = []
        self.list, self.preview, self._options = QListWidget(), PaperPreview(), Options(session)
        self._items = {key: QListWidgetItem(self.list) for key in (*_SETS, *self._kinds)}
        for key, item in self._items.items():
            item.setData(_KEY, key)
        self.list.setAccessibleName(tr("Documents"))
        self.list.setFixedWidth(236)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentItemChanged.connect(self._picked)
        self.list.itemClicked.connect(self._hide_empty_entries)
        self._options.changed.connect(self._show_choice)
        self._status, self._warning, self._empty = OneLine(role="muted"), Notice(), EmptyState()
        self.preview.status_changed.connect(self._status.setText)
        self.preview.fonts_checked.connect(self._warn)
        self._everything = Button("", partial(self.reveal, NEXT_ROUND), "printer")
        self._forget = Button(tr("Forget these sheets"), self._forget_stale)
        self._save = Button(tr("Save as PDF…"), partial(self._send, self._ask_where), "download")
        self._print = Button(
            tr("Print…"),
            partial(self._send, lambda job: job.ask_for_printer()),
            "printer",
            "primary",
        )
        zoom = icon_button(tr("Whole page or full width"), "maximize", self.preview.toggle_zoom)
        side = column((self._options, 1), self._forget, self._save, self._print, margin=14)
        (side_panel := panel(side, "card")).setFixedWidth(290)
        middle = column(self._warning, (self.preview, 1), (self._empty, 1))
        body = row(self.list, (middle, 1), side_panel, spacing=12)
        self.lay_out(tr("Print"), [(self._status, 1), zoom, self._everything], (body, 1))
        self.setFocusProxy(self.list)
        session.room_changed.connect(self._room_changed)

    def reveal(self, target: object) -> None:
        if isinstance(target, Wanted) and target.document in self._items:
            self._wanted_venue, self._wanted_game = target.venue, target.game
            self._choose(target.document, target.round)
        elif isinstance(target, Facts):
            self._before = target
            self._choose(CHANGED)
        elif target in (STALE, NEXT_ROUND):
            self._choose(str(target))
        self._hide_empty_entries()
        usual = self._save if self._is_for_each_venue else self._print
        (usual if target and usual.isEnabled() else self.list).setFocus()
        if target == NEXT_ROUND and self._print.isEnabled():
            from wrcdesk.paper.pdf import font_warning

            documents = [part.document for part in self._chosen]
            self._warn(font_warning(documents, event_name(self.facts)))
            # A warning, or a venue still chosen from before, is to be seen first.
            if not (self._warning.text() or self._options.venue.currentData()):
                self._print.click()

    def _warn(self, text: str) -> None:
        self._warning.say(text, "warning")

    def refresh(self) -> None:
        self._room_shown = self._room()
        self._stale = parts.stale_parts(self.session.desk)
        self._show_choice()
        self._hide_empty_entries()

    def _room(self) -> list[object]:
        keys = "logo", "paper", BADGE_SIZE, BADGE_BACK, PRINTED
        return [self.session.desk.room.get(key) for key in keys]

    def _room_changed(self) -> None:
        if self._room() != self._room_shown:
            self.invalidate()

    def _picked(self, item: QListWidgetItem | None) -> None:
        if item and (key := item.data(_KEY)) != self._key:
            # From the pairings of a round one goes on to its cards, not to another round's.
            timings = {self._kinds[k].timing if k in self._kinds else k for k in (key, self._key)}
            self._choose(key, None if len(timings) == 1 else "")
            # While the button is down, the list must not move: the mouse would mark another entry.
            if not QApplication.mouseButtons():
                self._hide_empty_entries()

    def _choose(self, key: str, code: str | None = "") -> None:
        is_another_pack = key in _PACKS and self._key not in _PACKS
        if is_another_pack and self._wanted_venue is None and not self._options.venue.currentData():
            self._wanted_venue = EACH_VENUE
        self._key, self._wanted_round = key, code
        self._options.start_afresh()
        self._show_choice()

    def _show_list(self) -> None:
        coming, stale = parts.next_round(self.session.desk), parts.sheet_count(self._stale)
        everything = tr("Everything for {round}", round=coming.title) if coming else ""
        self._everything.set_title(f"{everything or tr('Everything for the next round')}…")
        enable(self._everything, "" if coming else tr("No round is waiting to be played."))
        titles = {key: kind.title for key, kind in self._kinds.items()} | {
            CHANGED: tr("Changed sheets"),
            STALE: trn("{n} stale sheet", "{n} stale sheets", stale),
            NEXT_ROUND: tr("All for the next round"),
            WHOLE_DAY: tr("All for the day"),
        }
        stale_keys = {part.key for part in self._stale}
        for key, item in self._items.items():
            item.setText(dotted(titles[key], key in stale_keys and tr("stale")))
            warns = key == STALE and stale
            item.setIcon(icon("triangle-alert", colours().warning) if warns else QIcon())
            font = self.list.font()
            font.setBold(key in _SETS)
            item.setFont(font)
        self.list.setCurrentItem(self._items[self._key])

    def _hide_empty_entries(self) -> None:
        coming = parts.next_round(self.session.desk)
        has_content: dict[str, object] = {
            CHANGED: self._before is not None,
            STALE: parts.sheet_count(self._stale),
            NEXT_ROUND: coming,
            WHOLE_DAY: coming and parts.rest_of_day(self.session.desk, coming.code)[1:],
        }
        has_content |= {key: kind.offered(self.facts) for key, kind in self._kinds.items()}
        for key, content in has_content.items():
            self._items[key].setHidden(not content and key != self._key)

    def _show_choice(self) -> None:
        self._options.typing.stop()
        self._show_list()
        desk, why_not, self._chosen = self.session.desk, "", []
        self._warn("")
        try:
            if self._key in _PACKS:
                self._chosen = self._packs()
            else:
                self._chosen = self._reprints() if self._key in _SETS else self._document()
            if not (documents := [part.document for part in self._chosen if part.document.sheets]):
                raise Refusal(tr("No sheet is included."))
            self.preview.show_documents(
                documents, edition_of(self.facts, desk.room, desk.latest.id)
            )
        except Refusal as refusal:
            why_not = str(refusal)
            self.preview.clear()
        self._options.offer_badges(any(part.key in _BADGES for part in self._chosen))
        self._empty.stand_in(self.preview, tr("Nothing to print") if why_not else "", why_not)
        self._forget.setVisible(self._key == STALE and bool(self._chosen))
        each = self._is_for_each_venue
        self._save.set_title(tr("Save a file for each venue…") if each else tr("Save as PDF…"))
        for button in (self._save, self._print):
            enable(button, why_not)

    @property
    def _is_for_each_venue(self) -> bool:
        return bool(self._options.venue.currentData() == EACH_VENUE)

    def _venues(self, venues: Sequence[str]) -> Sequence[str]:
        """Those to make it for, one after the other."""
        choices = [("", tr("All venues")), *((venue, venue_title(venue)) for venue in venues)]
        if self._key in _PACKS and venues[1:]:
            choices.insert(1, (EACH_VENUE, tr("A pack for each venue")))
        wanted, self._wanted_venue = self._wanted_venue, None
        venue = self._options.offer(self._options.venue, choices if venues else [], wanted)
        return venues if venue == EACH_VENUE else [venue]

    def _codes_from(self, code: str) -> list[str]:
        """This round, or as many as the organizer wants at once."""
        desk = self.session.desk
        titles = {info.code: info.title for info in parts.rounds_from(desk, code)[1:]}
        for last in [scope.round for scope in parts.rest_of_day(desk, code)[-1:]]:
            if last in titles and (day := desk.format.timetable(self.facts).day(last)):
                titles[last] = dotted(titles[last], tr("end of {day}", day=short_day(day)))
        choices = [("", tr("One round only")), *titles.items()] if titles else []
        last, codes = self._options.offer(self._options.last_round, choices, None), [code, *titles]
        return codes[: codes.index(last or code) + 1]

    def _scopes(self, kind: DocumentKind, code: str) -> list[Scope]:
        options, venues = self._options, self._venues(kind.venues(self.facts))
        if self._key == WHOLE_DAY:
            for box in (options.last_round, options.game):
                options.offer(box, [], None)
            day = parts.rest_of_day(self.session.desk, code) or [Scope(code)]
            return [scope._replace(venue=venue) for venue in venues for scope in day]
        game = options.offer_games(kind.games_in(self.facts, code), self._wanted_game)
        self._wanted_game = 0
        if kind.games:
            # Who plays a later round's games is not known yet.
            options.offer(options.last_round, [], None)
            return [Scope(code, venue, game) for venue in venues]
        return [Scope(each, venues[0]) for each in self._codes_from(code)]

    def _document(self) -> list[PrintPart]:
        options, kind, event_format = (
            self._options,
            self._kinds[self._key],
            self.session.desk.format,
        )
        seated = seated_rounds(event_format, self.facts) if kind.takes_a_round else []
        choices = [("", tr("So far"))] if kind.timing == "so far" and seated else []
        choices += [(info.code, info.title) for info in seated]
        wanted = (
            usual_round(event_format, self.facts, kind)
            if self._wanted_round == ""
            else self._wanted_round
        )
        self._wanted_round = None if choices else ""
        code = options.offer(options.round, choices, wanted)
        scopes = self._scopes(kind, code)
        options.offer_parts({}, ())
        options.offer_settings([kind.option])
        typed = options.offer_choice(str(kind.choice))
        wholes = ((scope, compose(event_format, self.facts, self._key, scope)) for scope in scopes)
        return [PrintPart(self._key, scope, chosen(whole, typed)) for scope, whole in wholes]

    def _round_of_the_pack(self) -> str:
        """Chess groups move on one by one, so there may be a choice."""
        desk, options = self.session.desk, self._options
        code = coming.code if (coming := parts.next_round(desk)) else ""
        seated = seated_rounds(desk.format, self.facts) if self._kinds["pairings"].games else []
        choices = [(info.code, info.title) for info in seated if info.state != "complete"]
        wanted = code if self._wanted_round == "" else self._wanted_round
        self._wanted_round = None if choices[1:] else ""
        return options.offer(options.round, choices if choices[1:] else [], wanted) or code

    def _packs(self) -> list[PrintPart]:
        desk, options = self.session.desk, self._options
        options.offer_choice("")
        code = self._round_of_the_pack()
        scopes = self._scopes(self._kinds["score-sheets"], code)
        found = parts.round_parts(desk, scopes, options.ticks) if code else []
        kinds = {k: kind for k, kind in self._kinds.items() if code and kind.routine}
        ticked = {part.key for part in found}
        titles = {k: str(v.title) for k, v in kinds.items() if k in ticked or v.offered(self.facts)}
        options.offer_parts(titles, ticked)
        options.offer_settings([kinds[key].option for key in ticked if kinds[key].takes_a_round])
        if not code:
            raise Refusal(tr("No round is waiting to be played."))
        return found

    def _reprints(self) -> list[PrintPart]:
        desk, options = self.session.desk, self._options
        for box in (options.round, options.last_round, options.game, options.venue):
            options.offer(box, [], None)
        options.offer_choice("")
        options.offer_settings([])
        if self._key == STALE:
            found, if_none = self._stale, tr("Every printed sheet is up to date.")
        else:
            found = [] if self._before is None else parts.altered_parts(desk, self._before)
            if_none = tr("The changed sheets are printed, or the change was undone.")
        ticked = [part for part in found if options.ticks.get(part.entry, True)]
        texts = {
            part.entry: "\n".join([parts.part_title(desk, part), *parts.part_details(part)])
            for part in found
        }
        options.offer_parts(texts, [part.entry for part in ticked])
        if not found:
            raise Refusal(if_none)
        return ticked

    def _job_title(self, sent: Sequence[PrintPart]) -> str:
        desk = self.session.desk
        if self._key not in _PACKS and self._key in _SETS:
            return self._items[self._key].text()
        codes = {part.scope.round for part in sent}
        titles = [info.title for info in desk.format.rounds(self.facts) if info.code in codes]
        if self._key not in _PACKS:
            return " – ".join([parts.part_title(desk, sent[0]), *titles[1:][-1:]])
        if not titles:
            return parts.part_title(desk, sent[0])
        span = " – ".join([titles[0], *titles[1:][-1:]])
        venue = "" if self._is_for_each_venue else venue_title(sent[0].scope.venue)
        return dotted(tr("Everything for {round}", round=span), venue)

    def _ask_where(self, job: "PrintDialog") -> None:
        if not self._is_for_each_venue:
            job.ask_for_file()
            return
        packs = defaultdict(list)
        for part in (part for part in self._chosen if part.scope.venue):
            packs[part.scope.venue].append(part.document)
        for_all = [part.document for part in self._chosen if not part.scope.venue]
        job.ask_for_folder(venue_files({venue: own + for_all for venue, own in packs.items()}))

    def _send(self, ask: Callable[["PrintDialog"], None]) -> None:
        from wrcdesk.gui.printing.job import PrintDialog

        if self._options.typing.isActive():
            self._show_choice()
        if not self._print.isEnabled():
            return
        sent, facts, title = self._chosen, self.facts, self._job_title(self._chosen)
        job = PrintDialog(
            self.session, title, [part.document for part in sent if part.document.sheets]
        )
        job.delivered.connect(partial(self._record, facts, sent))
        ask(job)

    def _record(self, facts: Facts, sent: Sequence[PrintPart]) -> None:
        if self._key == CHANGED:
            self._before = None
        printed = parts.with_printed(parts.ledger(self.session.desk), facts, sent)
        self.session.set_room(PRINTED, printed)

    def _forget_stale(self) -> None:
        printed = parts.without(parts.ledger(self.session.desk), self._chosen)
        self.session.set_room(PRINTED, printed)
