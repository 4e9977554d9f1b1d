"""From the window to a real CUPS server, whose queue usually prints on Letter."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.printing.reading import Paper
from tests.support.cups import MISSING, private_cups

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the dialog is not Qt's own"),
    pytest.mark.skipif(bool(MISSING), reason=f"CUPS is not installed: no {', '.join(MISSING)}"),
]


@pytest.fixture
def cups():
    with private_cups() as server:
        yield server


def print_rules(cups, folder, *choices, **environment):
    return subprocess.check_output(
        [sys.executable, "-m", "tests.printing.through_the_dialog", folder, *choices],
        cwd=Path(__file__).parents[2],
        env=os.environ | cups.environment | {"QT_QPA_PLATFORM": "offscreen", **environment},
        text=True,
        timeout=120,
    )


@pytest.mark.parametrize(
    ("papers", "choices", "media"),
    [
        (["Letter", "A4"], ["a4"], b"A4"),
        (["A4", "Letter"], ["letter"], b"Letter"),
        (["Letter"], ["a4"], b"Letter"),
        (["Letter", "A4", "A3"], ["a4", "A3"], b"A3"),
    ],
    ids=["A4 event", "Letter event", "a printer without A4", "another size chosen"],
)
def test_the_job_asks_for_the_events_paper(cups, tmp_path, papers, choices, media):
    cups.add_queue("laser", papers)
    assert "Sent to the printer" in print_rules(cups, tmp_path, *choices)
    ((document, attributes),) = cups.jobs()
    assert (attributes["media"], attributes["sides"]) == (media, b"one-sided")
    assert "Test Open" in Paper(document).text


@pytest.mark.parametrize(
    ("document", "back", "sides"),
    [
        ("badges", "duplex", b"two-sided-long-edge"),
        ("badges", "fold", b"one-sided"),
        ("players", "duplex", b"one-sided"),
    ],
)
def test_pages_keep_their_size_and_only_two_sided_badges_start_two_sided(
    cups, tmp_path, document, back, sides
):
    cups.add_queue("laser")
    print_rules(cups, tmp_path, "a4", DOCUMENT=document, BADGE_BACK=back)
    ((_, attributes),) = cups.jobs()
    assert (attributes["sides"], attributes["print-scaling"]) == (sides, b"none")
    assert "fit-to-page" not in attributes


def test_without_lp_qt_sends_lines_and_text_out_to_the_margins(cups, tmp_path):
    cups.add_queue("laser")
    assert "Sent to the printer" in print_rules(cups, tmp_path, "a4", PATH="")
    ((document, attributes),) = cups.jobs()
    page = Paper(document).pages[0]
    assert (attributes["media"], page.images) == (b"A4", [])
    assert "Test Open" in page.extract_text()
    picture = page.to_image(resolution=50).original.convert("L")
    left, top, right, bottom = picture.point(lambda grey: grey < 128).getbbox()
    # The margins of 34 points are 24 dots here.
    gaps = left, top, picture.width - right, picture.height - bottom
    assert all(21 <= gap <= 30 for gap in gaps), gaps


def test_a_queue_that_refuses_jobs_is_reported(cups, tmp_path):
    cups.add_queue("laser")
    cups.run("cupsreject", "laser")
    assert "not accepting jobs" in print_rules(cups, tmp_path, "a4", LC_ALL="C.UTF-8")
    assert cups.jobs() == []


def test_a_server_without_printers_is_told_of(cups, tmp_path):
    assert "No printer is installed" in print_rules(cups, tmp_path, "a4")
