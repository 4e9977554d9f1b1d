"""Every table on paper or on the wall is the stored one, whatever has happened."""

from contextlib import suppress
from random import Random

import pytest

from tests.hall.events import WRC, entered
from tests.projector.events import contents
from tests.support.wrc_events import DESCENDING, Play, after
from wrcdesk.content.wall import Message
from wrcdesk.core.problems import Refusal
from wrcdesk.games.riichi.actions.absences import Miss
from wrcdesk.games.riichi.actions.draw import AllotSlots, FinishDraw
from wrcdesk.games.riichi.actions.players import NoShow
from wrcdesk.games.riichi.actions.seating_wishes import KeepApart, PinToTable
from wrcdesk.games.riichi.actions.table_rulings import SwapPlayers
from wrcdesk.games.riichi.actions.withdrawals import Withdraw
from wrcdesk.games.riichi.rules.plan.rounds import planned_rounds, rounds, table_label
from wrcdesk.games.riichi.rules.rows import Player, Rest, Seating
from wrcdesk.games.riichi.rules.scoring.sheet_codes import named_sheets
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

NO_TABLE = ("–", "Sits out", "Away", "Not playing", "")


def stored(facts, code):
    """Straight from the rows. Where a table plays several hanchan, the last counts."""
    rows = [s for s in facts[Seating].values() if s.round == code]
    last = max((s.hanchan for s in rows), default=0)
    return {
        player: table_label(facts, code, s.table_no)
        for s in rows
        if s.hanchan == last
        for player in s.players
    }


def sheets(facts, key, code=""):
    with suppress(Refusal):
        return compose(WRC, facts, key, Scope(code)).sheets
    return []


def listed(facts, key, code="", column="table"):
    for sheet in sheets(facts, key, code):
        table = sheet.content.table
        keys = [each.key for each in table.columns]
        for row in table.rows if column in keys else ():
            yield row[keys.index("name")].number, row[keys.index(column)]


def told(facts, code):
    """For each document and scene, the table that it gives each player."""
    found = {key: dict(listed(facts, key, code)) for key in ("pairings", "pairings-by-name")}
    tents = [sheet.content for sheet in sheets(facts, "table-cards", code)]
    found["table-cards"] = {p.name.number: tent.number for tent in tents for p in tent.places}
    forms = [sheet.content for sheet in sheets(facts, "score-sheets", code)]
    now = stored(facts, code)
    found["score-sheets"] = {
        name.number: table_label(facts, *named_sheets(facts, code, form.number).sheets[0].key[:2])
        for form in forms
        for name in form.players
        if name.number in now
    }
    scenes = contents(WRC, facts, code)
    found["find"] = {e.name.number: e.figures[-1] for e in scenes["find"].body.entries}
    found["wall"] = {
        entry.name.number: card.title.split(" · ")[0].replace("Table ", "").replace(" table", "")
        for card in scenes["pairings"].body.cards
        for entry in card.entries
    }
    return found, scenes


def ticket_holders(facts):
    """By the figures on the ticket: its slot and seat, or its number."""
    holders = {}
    for p in facts[Player].values():
        if p.seat:
            holders[str(p.slot), str(p.seat)] = holders[(str(4 * p.seat - 4 + p.slot),)] = p.number
    return holders


def on_cards(facts, cards):
    for card in (sheet.content for sheet in cards):
        figures = tuple(figure for _, figure in card.figures)
        player = card.name.number if card.name else ticket_holders(facts)[figures]
        for each in card.appointments:
            if each.table:
                yield each.code, player, each.table.removesuffix(each.table[-2:] * _has_wind(each))


def _has_wind(appointment):
    return appointment.table[-2:] in (" E", " S", " W", " N")


def assert_all_agree(facts):
    seated = [info.code for info in rounds(facts) if info.state != "unseated"]
    for code in seated:
        truth, (found, scenes) = stored(facts, code), told(facts, code)
        resting = {
            player
            for rest_code, player in facts[Rest]
            if rest_code == code and facts[Player][player].status == "active"
        }
        for key, tables in found.items():
            assert {p: t for p, t in tables.items() if t not in NO_TABLE} == truth, (key, code)
            if key not in ("score-sheets", "table-cards"):
                assert resting <= tables.keys(), (key, code)
        changes = scenes["changes"].body.entries if "changes" in scenes else ()
        moved = [(entry.name.number, entry.figures[-1]) for entry in changes]
        for player, table in [*moved, *listed(facts, "table-changes", column=code)]:
            assert table in (truth.get(player, "Sits out"), ""), code
    for key in ("player-cards", "draw-tickets") if seated else ():
        for code, player, table in on_cards(facts, sheets(facts, key)):
            assert stored(facts, code).get(player) == (None if table in NO_TABLE else table), key
    for lot in (
        contents(WRC, facts)["ceremony"].body.lots
        if "ceremony" in contents(WRC, facts) and seated
        else ()
    ):
        assert lot.card.title.endswith(f"table {stored(facts, seated[0])[lot.name.number]}")


def something_happens(facts, dice):
    players = [p.number for p in facts[Player].values() if p.status == "active"]
    one, other = dice.sample(players, 2)
    code = next((i.code for i in rounds(facts) if i.state != "complete"), "Q1")
    later = dice.choice(list(planned_rounds(facts)))
    return dice.choice(
        [
            PinToTable(one, dice.randint(1, 3)),
            KeepApart(one, other),
            NoShow([one], dice.randint(0, 1)),
            Withdraw([one], seed="x"),
            Miss([one], [later], "x", away=dice.random() < 0.5),
            SwapPlayers(later, one, other, "Sat down wrongly"),
            *[FinishDraw("x"), Play(code, lambda _: dice.sample(DESCENDING, 4)), WRC.advance("x")]
            * 2,
        ]
    )


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("plan", ["rotation", "sit-outs", "bands", "by table"])
def test_after_any_actions_each_table_on_paper_and_wall_is_the_stored_one(plan, seed):
    dice, facts, checked = Random(f"{plan} {seed}"), entered(plan, 17), 0
    for _ in range(40):
        before = facts
        with suppress(Refusal):
            facts = after(facts, something_happens(facts, dice))
        if facts[Seating] != before[Seating]:
            assert_all_agree(facts)
            checked += 1
    assert checked >= 2


def test_a_ticket_gives_no_table_that_a_pin_will_change():
    opened = after(entered("rotation", 40), AllotSlots())
    pinned = after(opened, PinToTable(5, 1))
    early, late = sheets(opened, "draw-tickets"), sheets(pinned, "draw-tickets")
    assert {each.table for sheet in late for each in sheet.content.appointments} == {""}
    outcome = FinishDraw("x").run(pinned)
    misled = {
        p
        for code, p, table in on_cards(outcome.facts, early)
        if stored(outcome.facts, code)[p] != table
    }
    assert 5 in misled
    assert {player for player, _ in listed(outcome.facts, "table-changes", column="name")} == misled
    assert f"{len(misled)} players do not sit as the schedule has it" in outcome.notes[-1]


def test_a_player_card_has_no_number_but_the_players():
    facts = after(entered("by table", 16), FinishDraw("x"))
    for sheet in sheets(facts, "player-cards"):
        card = sheet.content
        assert (card.figures, card.container) == ((("Player", str(card.name.number)),), "")


def test_a_round_that_is_not_seated_yet_does_not_show_the_tables_of_the_last():
    facts = after(entered("sit-outs", 13), FinishDraw("x"), Play("Q1"))
    scene = contents(WRC, facts)["find"]
    assert scene.subtitle == "Round 2" and isinstance(scene.body, Message)


def test_only_what_the_plan_uses_is_offered():
    def unused(facts):
        kinds = [*WRC.documents.items(), *((scene.key, scene) for scene in WRC.room.scenes)]
        return {key for key, kind in kinds if not kind.offered(facts)}

    own = {"bracket", "bracket-poster", "whole-bracket", "draw-tickets", "ceremony", "player-cards"}
    assert own <= unused(entered("sit-outs", 13))
    assert not own & unused(entered("rotation", 13))


def test_after_a_replacement_the_wall_lists_as_many_as_qualify():
    facts = after(entered("rotation", 16), FinishDraw("x"), *(Play(f"Q{n}") for n in (1, 2, 3)))
    facts = after(facts, WRC.advance("x"), Play("B", hanchan=(1,)), Withdraw([1]))
    listing = contents(WRC, facts)["podium"].body
    assert {entry.name.number for entry in listing.entries} == stored(facts, "B").keys()
    assert len(listing.entries) == 8 and listing.headings == ("Seed", "Total")
