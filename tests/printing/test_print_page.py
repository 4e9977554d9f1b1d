import pytest
from PIL import Image
from PySide6.QtCore import QMarginsF, QRectF
from PySide6.QtGui import QPageRanges, QPageSize, QPdfWriter
from PySide6.QtPrintSupport import QPrinter
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QListWidget

from tests.printing.reading import Paper
from tests.support import hybrid_events
from tests.support.paper import FOR_A_ROUND, as_if_printed
from tests.support.paper import reprint_offer as offer
from tests.support.wrc_events import Enter, Play
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.riichi.actions.draw import FinishDraw
from wrcdesk.games.riichi.actions.players import EditPlayer
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.gui.printing import job
from wrcdesk.gui.printing.trial_page import print_trial_page
from wrcdesk.gui.widgets import task
from wrcdesk.gui.widgets.logo_picker import LogoPicker


class PrinterOnFile(QPdfWriter):
    """Stands in for a QPrinter, which would call on the machine's print service."""

    def __init__(self, path):
        super().__init__(str(path))
        self.path = path
        self.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
        self.setPageMargins(QMarginsF())
        self.outputFileName = self.printerName = str
        self.supportsMultipleCopies = lambda: True
        self.printerState = lambda: QPrinter.PrinterState.Idle
        self.paperRect = lambda _: QRectF(0, 0, self.width(), self.height())
        self.outputFormat = lambda: QPrinter.OutputFormat.NativeFormat
        self.pageOrder = lambda: QPrinter.PageOrder.FirstPageFirst


@pytest.fixture
def printer(application, tmp_path, monkeypatch):
    made = PrinterOnFile(tmp_path / "spooled.pdf")
    monkeypatch.setattr(job, "new_printer", lambda *_: made)
    monkeypatch.setattr(job, "QPrintDialog", lambda _, parent: QDialog(parent))
    monkeypatch.setattr(job, "keep_to_paper", lambda *_: None)
    return made


@pytest.fixture
def desk(organizer):
    """At an event of four tables, with round 1 played. Player 1 sits at table 2 in round 2."""
    play = [Enter(16, seated=True), FinishDraw("test"), Play("Q1")]
    organizer.open_new("wrc", {"rounds": "3", "cut": "4"}, play)
    return organizer


def wait(organizer, done):
    for _ in range(100_000):
        organizer.settle()
        if done():
            return
    raise AssertionError("it never finished")


def preview(organizer):
    wait(organizer, lambda: not organizer.page.preview.task.is_running)
    return Paper(organizer.page.preview.pdf)


def entries(organizer, name="Documents"):
    listed = organizer.find(name, QListWidget)
    items = map(listed.item, range(listed.count()))
    return {item.text(): item for item in items if not item.isHidden()}


def pick(organizer, start, name="Documents"):
    item = next(item for text, item in entries(organizer, name).items() if text.startswith(start))
    listed = item.listWidget()
    organizer.click_at(listed.viewport(), listed.visualItemRect(item).center())
    listed.setFocus()


def answer_file_dialog(organizer, path):
    assert isinstance(organizer.dialog, QFileDialog)
    organizer.press("Ctrl+A")
    organizer.type(f"{path}\n")


def save(organizer):
    path = organizer.folder / f"{len(list(organizer.folder.iterdir()))}.pdf"
    organizer.click("Save as PDF…")
    answer_file_dialog(organizer, path)
    wait(organizer, lambda: not organizer.dialog)
    return Paper(path.read_bytes())


def rename(organizer, number, **details):
    before = organizer.facts
    organizer.session.apply(EditPlayer(before[Player][number]._replace(**details)))
    organizer.settle()
    return before


def stale(organizer):
    return [text for text in entries(organizer) if "stale" in text]


def test_ctrl_p_previews_what_the_page_shows_and_then_prints_it(desk, printer):
    desk.go_to("standings")
    desk.press("Ctrl+P")
    assert "|Standings|After Round 1|" in preview(desk).text
    desk.press("Ctrl+P")
    desk.dialog.accept()
    wait(desk, lambda: not desk.dialog)
    (page,) = Paper(printer.path.read_bytes()).pages
    assert page.images == [] and "Standings" in page.extract_text()
    assert "Sent to the printer: Standings" in desk.reads()


def test_round_tables_paper_and_logo_reach_the_saved_pdf(desk):
    Image.new("RGBA", (2000, 500), "black").save(desk.folder / "logo.png")
    desk.go_to("print")
    pick(desk, "Table cards")
    desk.choose("Round", "Round 3")
    desk.choose("Paper", "Letter")
    desk.click("Choose a logo…")
    answer_file_dialog(desk, desk.folder / "logo.png")
    desk.fill("Only", "2, 4")
    paper = save(desk)
    assert [(page.width, len(page.images)) for page in paper.pages] == [(612, 2)] * 2
    assert "|Round 3|Table|4|" in paper.page_text(1)
    assert paper.faults() == []
    desk.click("Remove the logo")
    assert preview(desk).pages[0].images == []


def test_a_file_that_is_no_picture_is_refused_as_a_logo(desk):
    LogoPicker(desk.session).use_file(desk.session.desk.path)
    assert "cannot be read as a picture" in desk.reads()
    assert "logo" not in desk.session.desk.room


def test_what_cannot_be_printed_says_why(desk):
    desk.session.print_requested.emit("ranking", "")
    assert "no final ranking until the event is closed" in desk.reads()
    assert not desk.find("Print…").isEnabled()


def test_one_button_prints_everything_for_the_next_round(desk, printer):
    desk.go_to("print")
    desk.click("Everything for Round 2…")
    desk.dialog.accept()
    wait(desk, lambda: not desk.dialog)
    assert len(Paper(printer.path.read_bytes()).pages) == 1 + 1 + 4
    assert "Table cards" not in preview(desk).text
    pick(desk, "Table cards", "Included")
    desk.press("Space")
    assert len(preview(desk).pages) == 1 + 1 + 4 + 4


def test_a_missing_character_is_reported_before_the_print_dialog_opens(desk, printer):
    rename(desk, 1, name="Ann ก")
    desk.press("Ctrl+Shift+P")
    assert desk.dialog is None
    assert "U+0E01" in desk.reads()


def test_a_cancelled_job_stops_and_counts_as_not_printed(desk, printer, monkeypatch):
    monkeypatch.setattr(task, "_SLICE_SECONDS", -1)
    desk.press("Ctrl+Shift+P")
    desk.dialog.accept()
    while "Page 3 of 6" not in desk.reads():
        assert desk.dialog
        QApplication.processEvents()
    desk.click("Cancel")
    assert "Stopped after 2 pages of 6. They are printed" in desk.reads()
    assert len(Paper(printer.path.read_bytes()).pages) == 2
    assert "printed" not in desk.session.desk.room


def test_the_event_file_cannot_be_chosen_for_the_pdf(desk):
    desk.go_to("print")
    desk.click("Save as PDF…")
    desk.dialog.fileSelected.emit(str(desk.session.desk.path))
    wait(desk, lambda: "is an event file" in desk.reads())
    assert desk.session.desk.check() == []


def test_a_sheet_is_stale_while_its_content_differs_even_after_a_restart(desk):
    desk.session.print_requested.emit("table-cards", "Q2")
    save(desk)
    rename(desk, 1, ema_id="12345678", short_name="P1")
    assert stale(desk) == []
    rename(desk, 1, name="New Name")
    desk.press("Ctrl+Z")
    assert stale(desk) == []
    desk.press("Ctrl+Y")
    path = desk.session.desk.path
    desk.press("Ctrl+W")
    desk.window.open_event(path)
    desk.go_to("print")
    assert stale(desk) == ["1 stale sheet", "Table cards · stale"]
    pick(desk, "1 stale sheet")
    assert list(entries(desk, "Included")) == ["Table cards · Round 2\nTable 2"]
    paper = save(desk)
    assert (len(paper.pages), paper.count("New Name")) == (1, 2)
    assert "Every printed sheet is up to date." in desk.reads()


def test_cards_of_a_round_that_is_over_and_forgotten_sheets_are_not_stale(desk):
    for key in ("table-cards", "players"):
        desk.session.print_requested.emit(key, "Q2")
        save(desk)
    rename(desk, 1, name="New Name")
    desk.session.apply(Play("Q2"))
    assert stale(desk) == ["1 stale sheet", "Players · stale"]
    pick(desk, "1 stale sheet")
    desk.click("Forget these sheets")
    pick(desk, "Results")
    assert stale(desk) == []


def test_a_change_offers_exactly_the_sheets_that_it_altered(desk):
    as_if_printed(desk.session, FOR_A_ROUND, "Q2")
    as_if_printed(desk.session, "player-cards")
    page, focus = desk.page, QApplication.focusWidget()
    desk.session.reprint_requested.emit(rename(desk, 1, name="New Name"))
    assert offer(desk) == ["Reprint 5 changed sheets…"]
    assert (desk.page, QApplication.focusWidget(), desk.dialog) == (page, focus, None)
    desk.click("Reprint 5 changed sheets…")
    assert list(entries(desk, "Included")) == [
        "Pairings by table · Round 2",
        "Pairings by name · Round 2",
        "Table cards · Round 2\nTable 2",
        "Score sheets · Round 2\nTable 2",
        "Player cards\nName, New",
    ]
    paper = preview(desk)
    assert ["New" in paper.page_text(at) for at in range(len(paper.pages))] == [True] * 5
    assert offer(desk) == []


def test_a_withdrawal_reprints_one_tables_cards_and_calls_in_the_leavers_own(desk):
    as_if_printed(desk.session, FOR_A_ROUND, "Q2")
    desk.session.print_requested.emit("player-cards", "")
    save(desk)
    before = desk.facts
    desk.session.apply(desk.session.desk.format.withdraw([1], False, None, "test"))
    desk.session.reprint_requested.emit(before)
    desk.click(offer(desk)[0])
    assert list(entries(desk, "Included"))[2:] == [
        "Table cards · Round 2\nTable 2",
        "Score sheets · Round 2\nTable 2",
        "Player cards\nSubstitute 1\nTake away: 1",
    ]
    assert stale(desk)
    save(desk)
    assert stale(desk) == []


def test_nothing_is_offered_if_no_sheet_changed_or_once_the_change_is_undone(desk):
    as_if_printed(desk.session, FOR_A_ROUND, "Q2")
    desk.session.reprint_requested.emit(rename(desk, 1, ema_id="12345678"))
    assert offer(desk) == []
    desk.session.reprint_requested.emit(rename(desk, 1, name="New Name"))
    assert offer(desk)
    desk.session.invert("undo")
    assert offer(desk) == []


IN_THREE_HALLS = hybrid_events.Enter(16, hybrid_events.VENUES)


def test_chess_pairings_can_be_printed_for_one_venue(organizer):
    organizer.open_new("hybrid", {"groups": "2"}, [IN_THREE_HALLS, Draw("test")])
    organizer.session.print_requested.emit("pairings-by-name", "QF")
    organizer.choose("Venue", "Berlin")
    rows = [line for line in preview(organizer).lines() if line.startswith("Player0")]
    assert [int(row[6:10]) for row in rows] == [3, 6, 9, 12, 15]


def test_print_takes_over_the_venue_of_the_results_page(organizer):
    organizer.open_new("hybrid", {"groups": "2"}, [IN_THREE_HALLS, Draw("test")])
    for venue in ("Berlin", "All venues"):
        organizer.go_to("results")
        organizer.choose("Venue", venue)
        organizer.press("Ctrl+P")
        assert organizer.find("Venue").currentText() == venue


def test_everything_for_one_venue_only_is_shown_before_it_is_printed(organizer, printer):
    organizer.open_new("hybrid", {"groups": "2"}, [IN_THREE_HALLS, Draw("test")])
    organizer.choose("Venue", "Berlin")
    organizer.press("Ctrl+P", "Ctrl+Shift+P")
    assert organizer.dialog is None and organizer.find("Venue").currentText() == "Berlin"


def test_the_venue_check_prints_one_test_page(desk, printer):
    print_trial_page(desk.session)
    desk.dialog.accept()
    wait(desk, lambda: not desk.dialog)
    assert len(Paper(printer.path.read_bytes()).pages) == 1


def test_with_no_printer_installed_it_says_so_and_offers_the_pdf(desk, printer):
    printer.outputFormat = lambda: QPrinter.OutputFormat.PdfFormat
    desk.press("Ctrl+Shift+P")
    assert "No printer is installed" in desk.reads()
    desk.press("Escape")
    assert desk.dialog is None and "printed" not in desk.session.desk.room
    desk.press("Ctrl+Shift+P", "Return")
    answer_file_dialog(desk, path := desk.folder / "round.pdf")
    wait(desk, lambda: not desk.dialog)
    assert len(Paper(path.read_bytes()).pages) == 6
    assert "printed" in desk.session.desk.room


def send_to_file(desk, printer, path):
    """As macOS does for “Open in Preview”, and Qt's dialog for “Print to File”."""
    desk.press("Ctrl+Shift+P")
    printer.outputFormat = lambda: QPrinter.OutputFormat.PdfFormat
    printer.outputFileName = lambda: str(path)
    desk.dialog.accept()


def test_a_file_for_preview_is_whole_before_any_event_is_handled(desk, printer, monkeypatch):
    monkeypatch.setattr(job, "_SYSTEM_OPENS_THE_FILE", True)
    printer.setPageRanges(QPageRanges.fromString("3-5"))
    send_to_file(desk, printer, path := desk.folder / "preview.pdf")
    paper = Paper(path.read_bytes())
    assert [f"|Table|0{at + 1}-" in paper.page_text(at) for at in range(3)] == [True] * 3
    assert len(paper.pages) == 3 and "printed" not in desk.session.desk.room


def test_the_print_dialog_cannot_write_over_the_event(desk, printer):
    send_to_file(desk, printer, desk.session.desk.path)
    wait(desk, lambda: "is an event file" in desk.reads())
    assert desk.session.desk.check() == []


def test_pages_that_do_not_exist_are_refused(desk, printer):
    printer.setPageRanges(QPageRanges.fromString("11-12"))
    desk.press("Ctrl+Shift+P")
    desk.dialog.accept()
    wait(desk, lambda: "There are only 6 pages." in desk.reads())
