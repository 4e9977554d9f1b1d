"""What a chess event adds to the window."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from PySide6.QtCore import QTimer

from wrcdesk.core.elsewhere import HELPER
from wrcdesk.core.facts import Facts
from wrcdesk.core.i18n import Text, msg, tr
from wrcdesk.games.chess.rules.first_stage.schedule import first_stage_codes, paired_codes
from wrcdesk.games.chess.rules.options import (
    DRAW_OPTIONS,
    FIELD_OPTIONS,
    LADDER_OPTIONS,
    TIME_ZONE,
    following,
)
from wrcdesk.games.chess.rules.paired import matches_of
from wrcdesk.games.chess.rules.progress import (
    all_groups,
    is_decided,
    qualifiers,
    rounds,
    undrawn_groups,
)
from wrcdesk.games.chess.rules.rounds import boards, match_stage
from wrcdesk.games.chess.rules.rows import Match, Player
from wrcdesk.games.chess.rules.seeding import gone
from wrcdesk.games.chess.rules.settings import (
    ROUND_ROBIN,
    SWISS,
    has_first_stage,
    has_knockout,
    settings,
)
from wrcdesk.games.chess.rules.tree import tree
from wrcdesk.games.chess.rules.venues import named_venues
from wrcdesk.games.chess.views.bracket import whole_group
from wrcdesk.gui.chess import page_makers
from wrcdesk.gui.chess.commands import commands, go_to_match
from wrcdesk.gui.chess.next_step import next_step
from wrcdesk.gui.chess.qualifiers_page import QualifiersPage, last_page_title
from wrcdesk.gui.protocol import Feature, Found, NextStep, RailItem, SettingsSection, Template
from wrcdesk.gui.quick_events import BLITZ_EVENING
from wrcdesk.gui.session import Session


def _player_count(facts: Facts) -> str:
    return str(len(facts[Player]) - len(gone(facts)) or "")


def _draw_progress(facts: Facts) -> str:
    groups, left = len(all_groups(facts)), len(undrawn_groups(facts))
    return "" if left == groups else f"{groups - left}/{groups}" if left else "✓"


def _round_progress(facts: Facts) -> str:
    states = [info.state for info in rounds(facts)]
    return f"{states.count('complete')}/{len(states)}" if facts[Match] else ""


def _qualified(facts: Facts) -> str:
    if settings(facts).has_champion:
        return "✓" if is_decided(facts) else ""
    last_round = matches_of(facts, tree(facts).last)
    return f"{len(qualifiers(facts))}/{len(all_groups(facts))}" if last_round else ""


def _rounds_paired(facts: Facts) -> str:
    return f"{len(paired_codes(facts))}/{len(first_stage_codes(facts))}" if facts[Match] else ""


_PLAYERS = RailItem("players", msg("Players"), "users", page_makers.players, _player_count)
_DRAW = RailItem("draw", msg("Draw"), "dices", page_makers.draw, _draw_progress)
_PAIRING = RailItem("draw", msg("Pairing"), "dices", page_makers.pairing, _rounds_paired)
_RESULTS = RailItem("results", msg("Results"), "layout-grid", page_makers.results, _round_progress)
_STANDINGS = RailItem("standings", msg("Standings"), "list-ordered", page_makers.standings)
_BRACKETS = RailItem("groups", msg("Brackets"), "git-fork", page_makers.brackets)


_VENUES = RailItem("venues", msg("Venues"), "house", page_makers.venues)


class ChessPages:
    templates: Sequence[Template] = (
        Template(
            msg("European Hybrid qualification"),
            msg("36 knockouts of eight, whose winners qualify. For 144 to 576 players."),
            {},
        ),
        Template(
            msg("Chess club evening"),
            msg("A cup for any number of players, with two short games and an armageddon."),
            {
                "bracket": "cup",
                "classical-time": "5+3",
                "rapid-games": "0",
                "expected-players": "16",
            },
        ),
        Template(
            msg("Swiss open"),
            msg("Seven rounds by FIDE's Dutch system. A cup for the best can follow."),
            {"bracket": SWISS, "classical-time": "90+30"},
        ),
        Template(
            msg("Blitz evening"),
            msg("A Swiss of seven rounds at 3 + 2, from typed names."),
            BLITZ_EVENING[1],
        ),
        Template(
            msg("All-play-all"),
            msg("A round robin by Berger's tables, once or twice through."),
            {"bracket": ROUND_ROBIN, "classical-time": "90+30", "expected-players": "10"},
        ),
        Template(
            msg("Pools into a cup"),
            msg("Four round robins of rapid games. The best eight play a knockout."),
            {
                "bracket": ROUND_ROBIN,
                "pools": "4",
                "cut": "8",
                "classical-time": "15+10",
                "rapid-games": "0",
                "blitz-games": "2",
                "expected-players": "16",
            },
        ),
    )
    sections: Sequence[SettingsSection] = (
        SettingsSection(msg("Field"), (*FIELD_OPTIONS, TIME_ZONE), following),
        SettingsSection(msg("Draw"), DRAW_OPTIONS),
        SettingsSection(msg("Games"), LADDER_OPTIONS),
    )
    imports: Mapping[str, Text] = {
        "ratings": msg("Import ratings from the FIDE list…"),
        "results": msg("Import results or a PGN…"),
        "byes": msg("Import byes…"),
        "trf": msg("Import a whole tournament (TRF)…"),
        "venues": msg("Import time zones and arbiters…"),
    }
    reports: Mapping[str, Text] = {
        "pgn": msg("Export pairings as PGN, for live boards…"),
    }

    def feature(self, session: Session) -> Feature:
        if has_first_stage(session.facts):
            QTimer.singleShot(0, session, HELPER.prepare)
        return Feature(commands=commands(session))

    def rail(self, facts: Facts) -> Sequence[RailItem]:
        last = RailItem("qualifiers", last_page_title(facts), "trophy", QualifiersPage, _qualified)
        items = [_PLAYERS, _DRAW, _RESULTS]
        if has_first_stage(facts):
            items = [_PLAYERS, _PAIRING, _RESULTS, _STANDINGS]
        items += [_BRACKETS, last] if has_knockout(facts) else [last]
        return [*items, _VENUES] if named_venues(facts) else items

    def unused(self, facts: Facts) -> Collection[str]:
        if not (stage := settings(facts).first_stage):
            return "byes", "trf", "by-hand", "end"
        return () if stage.is_swiss else ("byes",)

    def next_step(self, session: Session) -> NextStep:
        return next_step(session)

    def places(self, session: Session) -> Iterable[Found]:
        facts = session.facts
        for group in sorted(set(all_groups(facts)) - set(undrawn_groups(facts))):
            title = whole_group(facts, group).title
            yield Found(title, tr("Bracket"), partial(session.go_to, "groups", group))
        for info in sorted(rounds(facts), key=lambda info: info.state == "complete"):
            for key, board in boards(facts, info.code).items():
                go = partial(go_to_match, session, key)
                yield Found(tr("Board {n}", n=board), match_stage(facts, key), go)

    def show_player(self, session: Session, number: int) -> None:
        from wrcdesk.gui.chess.player_dialogs import PlayerSheet

        PlayerSheet(session, number).open()
