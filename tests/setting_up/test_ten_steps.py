"""A championship, from the start page to its first round on paper."""

from tests.printing.reading import Paper
from tests.printing.test_print_page import printer  # noqa: F401
from tests.setting_up.test_club_day import dialogs  # noqa: F401
from wrcdesk.games.riichi.rules.plan.rounds import qualifying_codes, whereabouts


def test_ten_steps_lead_to_a_printed_round_1_of_the_wrc(organizer, dialogs, printer):  # noqa: F811
    countries = ["JPN", "FRA", "GER", "USA"]
    rows = (f"Player {n:02},{countries[n % 4]}\n" for n in range(1, 65))
    (organizer.folder / "list.csv").write_text("name,country\n" + "".join(rows))

    organizer.press("Ctrl+N")  # 1
    organizer.type("Spring Open")  # 2
    organizer.click("Create the event")  # 3
    organizer.click("Import players…")  # 4
    organizer.type(str(organizer.folder / "list.csv"))  # 5
    organizer.click("Import")  # 6
    organizer.click("Go to the draw")  # 7
    organizer.click("Draw everybody")  # 8
    dialogs.clear()
    organizer.click("Print Round 1…")  # 9
    organizer.wait_for(lambda: organizer.dialog)
    assert dialogs == ["QDialog"], "only the system's own, which names the printer"
    organizer.dialog.accept()  # 10
    organizer.wait_for(lambda: len(dialogs) > 1 and not organizer.dialog)

    assert len(qualifying_codes(organizer.facts)) == 10
    assert len(whereabouts(organizer.facts, "Q1")) == 64
    paper = Paper(printer.path.read_bytes())
    assert paper.count("Spring Open") and all(paper.count(f"Player {n:02}") for n in range(1, 65))
