"""A club day from first start, and the names and the draw of any event that is not the WRC's."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication, QDialog

from tests.printing.reading import Paper
from tests.printing.test_print_page import printer  # noqa: F401
from tests.support.organizer import cells
from tests.support.wrc_events import Enter, Play, drawn
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.format import RiichiFormat
from wrcdesk.games.riichi.rules.plan.rounds import round_of, whereabouts
from wrcdesk.games.riichi.rules.rows import Player, Seating
from wrcdesk.games.riichi.views.quality_report import summary

NAMES = ["Ada", "Bo", "Cem", "Dov", "Eri", "Fay", "Gus", "Hal", "Ivo", "Jun", "Kai", "Léa", "Mio"]


class DialogWatch(QObject):
    def __init__(self):
        super().__init__()
        self.shown = []

    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Show and isinstance(watched, QDialog):
            self.shown.append(type(watched).__name__)
        return False


@pytest.fixture
def dialogs(application):
    application.installEventFilter(watch := DialogWatch())
    yield watch.shown
    application.removeEventFilter(watch)


def entered(organizer):
    return [player.name for player in organizer.facts[Player].values()]


def paste(organizer, text):
    QApplication.clipboard().setText(text)
    organizer.press("Ctrl+V")


def test_five_steps_lead_from_first_start_to_printed_pairings(organizer, dialogs, printer):  # noqa: F811
    organizer.click("Club day")  # 1
    organizer.type("".join(f"{name}\n" for name in NAMES))  # 2
    organizer.click("Draw everybody")  # 3
    assert organizer.page.at_once.job.busy, "the search runs in another process"
    organizer.wait_for(lambda: organizer.facts[Seating])
    assert dialogs == []
    organizer.click("Print Round 1…")  # 4
    organizer.wait_for(lambda: organizer.dialog)
    assert dialogs == ["QDialog"], "only the system's own, which names the printer"
    organizer.dialog.accept()  # 5
    organizer.wait_for(lambda: len(dialogs) > 1 and not organizer.dialog)

    assert entered(organizer) == NAMES
    played = Counter(p for n in "1234" for p in whereabouts(organizer.facts, f"Q{n}"))
    assert sorted(played.values()) == [3] * 4 + [4] * 9
    paper = Paper(printer.path.read_bytes())
    assert all(name in paper.text for name in NAMES)


def test_a_second_club_day_on_one_day_gets_a_file_of_its_own(organizer):
    organizer.click("Club day")
    organizer.type("Ada\n")
    first = organizer.session.desk.path
    organizer.press("Ctrl+W")
    organizer.click("Club day")
    assert organizer.session.desk.path.name == f"{first.stem} (2).wrcdesk"
    assert entered(organizer) == []


def test_a_pasted_list_loses_its_marks_and_doubles_and_is_undone_as_one(organizer):
    organizer.click("Club day")
    organizer.type("Ada\n")
    paste(organizer, "1. Vogt, Lena\r\n2) ada\r\n\r\n- 佐藤 花\r\n3.\r\n50 Cent")
    assert entered(organizer) == ["Ada", "Vogt, Lena", "佐藤 花", "50 Cent"]
    assert "Entered already: ada." in organizer.reads()
    organizer.press("Ctrl+Z")
    assert entered(organizer) == ["Ada"]


def test_a_refused_name_does_not_stick_to_the_next(organizer):
    organizer.click("Club day")
    organizer.type("Ada\nAda\nBo\n")
    paste(organizer, "Cem\tTUR\nDov\tISR")
    assert "These lines have columns" in organizer.reads()
    organizer.type("Eri\n")
    assert entered(organizer) == ["Ada", "Bo", "Eri"]


def test_a_name_without_its_enter_is_not_left_out_of_the_draw_in_silence(organizer):
    organizer.click("Club day")
    organizer.type("Ada\nBo\nCem\nDov\nEri")
    organizer.click("Draw everybody")
    assert "“Eri” is typed, but not entered." in organizer.reads()
    assert not organizer.facts[Seating]


def test_a_team_is_typed_once_for_all_its_members(organizer):
    organizer.open_new(settings={"plan": "teams"})
    organizer.type("Ada\n")
    assert "Type their team first" in organizer.reads()
    organizer.type("Cranes\n\nBo\n")
    assert [(p.name, p.team) for p in organizer.facts[Player].values()] == [
        ("Ada", "Cranes"),
        ("Bo", "Cranes"),
    ]


def test_one_who_comes_after_the_draw_is_seated_by_the_same_button(organizer):
    organizer.open_new(settings={"plan": "club-day"}, play=[Enter(7), FinishDraw("test")])
    organizer.go_to("players")
    organizer.fill("New player", "Late\n")
    organizer.next_step()
    organizer.wait_for(lambda: 8 in whereabouts(organizer.facts, "Q1"))
    assert len(whereabouts(organizer.facts, "Q4")) == 8


def test_a_cancelled_draw_changes_nothing_and_can_be_made_again(organizer):
    organizer.open_new(settings={"plan": "club-day"}, play=[Enter(13)])
    before = organizer.facts
    organizer.next_step()
    organizer.click("Cancel")
    assert organizer.facts is before and not organizer.page.at_once.job.busy
    organizer.next_step()
    organizer.wait_for(lambda: organizer.facts[Seating])


def test_a_swiss_event_is_drawn_by_one_button_with_no_slots_or_numbers(organizer):
    organizer.open_new(settings={"plan": "swiss"}, play=[Enter(14)])
    organizer.go_to("draw")
    assert not organizer.page.steps.isVisible()
    with pytest.raises(AssertionError):
        organizer.find("Let players draw tickets")
    organizer.click("Draw everybody")
    organizer.wait_for(lambda: organizer.facts[Seating])
    assert {seating.round for seating in organizer.facts[Seating].values()} == {"Q1"}
    assert "Repeat opponents" in organizer.reads()
    assert len(cells(organizer.page.at_once.quality.list)) == 16


def test_players_of_a_weekend_can_still_draw_their_own_numbers(organizer):
    organizer.open_new(settings={"plan": "one-day-cup"}, play=[Enter(16)])
    organizer.go_to("draw")
    organizer.click("Let players draw tickets")
    organizer.wait_for(organizer.page.steps.isVisible)
    assert organizer.window.view.next_button.accessibleName() == "Registration desk"


def test_the_quality_export_keeps_the_lines_that_people_are_not_shown():
    facts = drawn(8, rounds=1, cut=0)
    exported = [row[0] for row in RiichiFormat().exports["quality"](facts, None).rows]
    assert exported == [
        "Repeat opponents",
        "Meetings within a country or organization",
        "Players with uneven winds",
        "Meetings of two substitutes",
        "Meetings within a region",
        "Most meetings of a pair",
    ]
    assert "Meetings of two substitutes" not in [r[0] for r in summary(facts, in_full=False).rows]


def test_the_list_shows_a_detail_once_somebody_has_it(organizer):
    organizer.click("Club day")
    organizer.type("Ada\n")
    bare = len(cells(organizer.page.list)[0])
    organizer.session.apply(AddPlayer(Player(0, "Bo", country="SWE")))
    assert len(cells(organizer.page.list)[0]) == bare + 1


def test_in_mid_day_a_latecomer_joins_and_the_last_round_goes_by_rank(organizer):
    play = [Enter(9), FinishDraw("test"), Play("Q1")]
    organizer.open_new(settings={"plan": "club-day"}, play=play)
    organizer.go_to("players")
    organizer.fill("New player", "Late\n")
    organizer.next_step()
    organizer.wait_for(lambda: "Will be recorded" in organizer.reads())
    organizer.click("Seat")
    organizer.wait_for(lambda: not organizer.dialog)
    assert any(10 in whereabouts(organizer.facts, code) for code in ("Q2", "Q3"))
    organizer.press("Ctrl+,")
    organizer.click_tab("Plan")
    organizer.click("Then…")
    organizer.click("Apply")
    organizer.wait_for(lambda: not organizer.dialog)
    assert round_of(organizer.facts, "Q4").seatings == ("rank",)
    assert whereabouts(organizer.facts, "Q3") and not whereabouts(organizer.facts, "Q4")
