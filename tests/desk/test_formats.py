"""A format's larger parts are found by name, where mypy cannot follow."""

from collections.abc import Callable

import pytest

from wrcdesk.formats.documents import DocumentKind
from wrcdesk.formats.imports import Importer
from wrcdesk.formats.protocol import Format
from wrcdesk.formats.registry import FORMAT_KEYS, format_named
from wrcdesk.formats.reports import Report
from wrcdesk.formats.room import RoomSource

KINDS = {
    "imports": (Importer, "players"),
    "exports": (Callable, "pairings"),
    "documents": (DocumentKind, "table-cards"),
    "reports": (Report, "site"),
}


@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_a_format_has_every_part_and_each_is_of_its_kind(key):
    event_format = format_named(key)
    assert event_format.key == key
    assert isinstance(event_format.room, RoomSource)
    for name, (kind, needed) in KINDS.items():
        part = getattr(event_format, name)
        assert needed in part
        assert all(isinstance(each, kind) for each in part.values())


def test_no_part_is_left_unchecked():
    parts = {name for name, value in vars(Format).items() if isinstance(value, property)}
    assert parts == {*KINDS, "room"}
