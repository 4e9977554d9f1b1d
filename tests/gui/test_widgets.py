from PySide6.QtGui import QTextLayout

from wrcdesk.content.table import Column, Table
from wrcdesk.gui.widgets.basics import Label
from wrcdesk.gui.widgets.dialogs import Dialog
from wrcdesk.gui.widgets.sheet_view import SheetView

WORDY = Table("", [Column(k, k) for k in "abcd"], [["long " * 30, "short", "", "long " * 30]])


def test_a_hebrew_name_does_not_turn_a_correction_round(application):
    text = Label("Corrected: שרה לוי 30,000 → 43,200").text()
    layout = QTextLayout(text)
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    across = [line.cursorToX(text.index(word) + 1)[0] for word in ("לוי", "שרה", "30,", "43,")]
    assert across == sorted(across)


def shown_in_a_dialog(organizer, view, *more):
    dialog = Dialog(organizer.window, "Test", "OK")
    dialog.lay_out(*more, view)
    view.show_table(WORDY)
    dialog.open()
    organizer.settle()
    return dialog


def test_long_texts_give_way_so_that_the_last_column_stays_in_sight(organizer):
    view = SheetView("List")
    shown_in_a_dialog(organizer, view)
    assert view.horizontalHeader().length() <= view.viewport().width()


def test_enter_in_a_search_field_opens_the_match_and_leaves_the_dialog_open(organizer):
    view, opened = SheetView("List"), []
    view.opened.connect(opened.append)
    dialog = shown_in_a_dialog(organizer, view, view.search_field())
    organizer.fill("Search", "short\n")
    assert (opened, organizer.dialog) == ([WORDY.rows[0]], dialog)
