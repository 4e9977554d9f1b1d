"""The events that the start page opens or makes without a question."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from functools import partial
from itertools import chain, count
from pathlib import Path

from PySide6.QtWidgets import QWidget

from wrcdesk.core.actions import Action
from wrcdesk.core.i18n import tr
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import event_name
from wrcdesk.core.text import file_stem
from wrcdesk.desk.desk import Desk
from wrcdesk.gui import laptop
from wrcdesk.gui.language import as_this_laptop
from wrcdesk.gui.quick_events import BLITZ_EVENING, CLUB_DAY, CLUB_NIGHTS
from wrcdesk.gui.safety.guard import keep_the_room_going
from wrcdesk.gui.widgets.dialogs import choose, inform
from wrcdesk.store.event_file import SUFFIX

Show = Callable[[Desk, str], object]
"""Shows an event, with a notice or none."""


def _create(
    window: QWidget,
    show: Show,
    stem: str,
    start: tuple[str, Mapping[str, str]],
    play: Sequence[Action] = (),
) -> None:
    folder, (format_key, settings) = laptop.event_folder(), start
    names = chain([stem], (f"{stem} ({n})" for n in count(2)))
    paths = ((name, folder / f"{file_stem(name)}{SUFFIX}") for name in names)
    try:
        name, path = next((name, path) for name, path in paths if not path.exists())
        desk = Desk.create(path, format_key, {**as_this_laptop(), **settings, "name": name}, play)
    except (Refusal, OSError) as error:
        inform(window, tr("The event cannot be made"), str(error))
        return
    text = tr("Check the rules in Settings before the first result. All is saved in {path}.")
    show(desk, text.format(path=path))


def start_club_day(window: QWidget, show: Show) -> None:
    _create(window, show, tr("Club day {date}", date=date.today()), CLUB_DAY)


def start_blitz_evening(window: QWidget, show: Show) -> None:
    _create(window, show, tr("Blitz evening {date}", date=date.today()), BLITZ_EVENING)


def start_club_night(window: QWidget, show: Show, choose_event: Callable[[], object]) -> None:
    """The season's file; or a new season, if there is none that goes on."""
    new = partial(_create, window, show, tr("Club nights {year}", year=date.today().year))
    if not (known := laptop.recall(laptop.CLUB_NIGHTS)):
        new(CLUB_NIGHTS)
        return
    try:
        desk = Desk.open(Path(known), patience=2, meanwhile=keep_the_room_going)
    except Refusal as refusal:
        other = (tr("Open another file…"), str(refusal), choose_event)
        afresh = (tr("Start a new season"), tr("With no members yet."), partial(new, CLUB_NIGHTS))
        choose(window, tr("The season's file cannot be opened"), [other, afresh])
        return
    if not desk.format.honours.is_closed(desk.facts):
        show(desk, "")
        return
    with desk:
        settings, members = desk.format.like(desk.facts)
    following = partial(new, (desk.format.key, settings), [members])
    ways: list[tuple[str, str, Callable[[], object]]] = [
        (tr("Start a new season"), tr("With the same members and rules."), following),
        (tr("Open another file…"), known, choose_event),
    ]
    choose(window, tr("“{name}” is closed", name=event_name(desk.facts)), ways)
