"""Badges, notes and the form for one player."""

import io

import pytest
from PIL import Image

from tests.printing.reading import printed, squeezed
from tests.support import hybrid_events
from tests.support.wrc_events import Enter, Play, after, drawn
from wrcdesk.content.documents import texts_in
from wrcdesk.core.countries import countries
from wrcdesk.core.flags import flag_png
from wrcdesk.core.players import tags_in
from wrcdesk.core.problems import Refusal
from wrcdesk.core.settings import with_settings
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.players import EditPlayer as EditChessPlayer
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.draw import AllotSlots
from wrcdesk.games.riichi.actions.players import AddPlayer
from wrcdesk.games.riichi.rules.rows import Player
from wrcdesk.games.shared.composing import compose
from wrcdesk.games.shared.documents import Scope

MM = 72 / 25.4
SIZES = {
    ("a4", "large"): (97 * MM, 67.7 * MM, 4),
    ("a4", "small"): (90 * MM, 54 * MM, 5),
    ("letter", "large"): (4 * 72, 3 * 72, 3),
    ("letter", "small"): (3.5 * 72, 2.25 * 72, 4),
}
LONG = "Maria da Conceição Fernandes de Albuquerque-Vasconcelos e Sá"


@pytest.fixture(scope="module")
def event():
    facts = with_settings(drawn(12, rounds=3), {"start.Q1": "2027-07-03 09:30", "break": "15"})
    players = facts[Player]
    return facts.put(
        players[1]._replace(name="山田 太郎", latin_name="Taro Yamada", country="JPN", team="Koi"),
        players[2]._replace(name=LONG, organization=LONG, note="owes 50"),
    )


def places(page, paper, size):
    """The text in each badge's place, by row and column. No letter may cross a cut."""
    width, height, down = SIZES[paper, size]
    left, top = page.width / 2 - width, (page.height - down * height) / 2
    found = {}
    for c in page.chars:
        corners = [(c["top"], c["x0"]), (c["bottom"], c["x1"])]
        one, other = ((int((y - top) // height), int((x - left) // width)) for y, x in corners)
        if one[0] < down:
            assert one == other, c["text"]
            found[one] = found.get(one, "") + c["text"]
    return {place: squeezed(text) for place, text in found.items()}


@pytest.mark.parametrize(("paper", "size"), SIZES)
def test_each_back_lies_behind_its_own_front_when_the_sheet_is_turned(event, paper, size):
    pages = printed("wrc", event, "badges", paper=paper, badge_size=size, badge_back="duplex").pages
    seen = []
    for front, back in zip(pages[::2], pages[1::2], strict=True):
        fronts, backs = places(front, paper, size), places(back, paper, size)
        assert len(fronts) == len(backs)
        for (row, column), text in fronts.items():
            player = next(p for p in event[Player].values() if squeezed(p.name) in text)
            assert f"No.{player.number}2" in backs[row, 1 - column]
            seen.append(player.number)
    assert sorted(seen) == list(range(1, 13))


def test_a_badge_has_both_names_flag_team_and_number_and_slot_and_the_times_beside_it(event):
    pages = printed("wrc", event, "badges").pages
    found = [places(page, "a4", "large") for page in pages]
    at, row = next(
        (at, row) for at, page in enumerate(found) for row, _ in page if "山田" in page[row, 0]
    )
    assert found[at][row, 0] == f"TestOpenTaroYamada山田太郎Slot{event[Player][1].slot}1KoiJapan"
    assert "Sat09:30Round111:15Round213:00Round3" in found[at][row, 1]
    assert len(pages[at].images) == 4


def test_every_flag_has_its_picture():
    for country in countries().values():
        png = flag_png(country.code)
        assert (png and Image.open(io.BytesIO(png)).size) == ((240, 180) if country.flag else None)


def test_the_window_keeps_the_badges_layout_for_the_command_line_too(organizer, cli):
    organizer.open_new(play=[Enter(12)])
    organizer.session.print_requested.emit("badges", "")
    organizer.settle()
    organizer.choose("Size", "90 × 54")
    organizer.choose("Programme", "Not printed")
    out = cli.folder / "badges.pdf"
    for flags, pages in (((), 2), (("--badge-back", "fold", "--badge-size", "large"), 3)):
        cli("print", "badges", "-o", out, *flags)
        assert out.read_bytes().count(b"/Type /Page\n") == pages


def everything_public(key, facts):
    event_format = format_named(key)
    code = event_format.rounds(facts)[0].code
    makers = [
        *(lambda k=k: compose(event_format, facts, k, Scope()) for k in event_format.documents),
        *(lambda s=s: s.content(facts, code) for s in event_format.room.scenes),
        *(lambda e=e: list(e(facts, None).rows) for e in event_format.exports.values()),
        *(
            lambda r=r: r.made(facts, {q.key: q.default for q in r.questions})
            for r in event_format.reports.values()
        ),
    ]
    for make in makers:
        try:
            yield from texts_in(make())
        except Refusal:
            continue


def test_a_note_is_on_no_paper_scene_export_or_report(event):
    chess = hybrid_events.finished(8, groups=1)
    chess = after(chess, EditChessPlayer(1, {"name": LONG, "note": "owes 50"}))
    for key, facts in (("wrc", after(event, Play("Q1"))), ("hybrid", chess)):
        text = " ".join(everything_public(key, facts))
        assert text.count(LONG) > 5
        assert "owes 50" not in text


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_notes_and_tags_come_from_the_entry_list(cli, key):
    cli("new", "--format", key)
    cli("import", "players", cli.write('Name,Tags,Note\nLena Vogt,"newcomer, senior",owes 50\n'))
    with Desk.open(cli.file) as desk:
        player = desk.facts[desk.format.tables[0]][1]
    assert (tags_in(player.tags), player.note) == (("newcomer", "senior"), "owes 50")


def test_a_note_shows_at_check_in_and_at_the_registration_desk(organizer):
    owing = AddPlayer(Player(0, "Lena Vogt", note="owes 50"))
    organizer.open_new(play=[Enter(15), owing, AllotSlots(seed="test")])
    organizer.go_to("players")
    assert "owes 50" not in organizer.reads()
    organizer.type("vogt")
    assert "Note on Lena Vogt: owes 50" in organizer.reads()
    exported = []
    organizer.session.export_requested.connect(exported.append)
    organizer.click("Export…")
    assert "owes 50" not in str(list(exported[0].rows))
    organizer.press("Escape")
    organizer.go_to("draw")
    organizer.click_tab("Registration")
    organizer.type("vogt")
    assert "Note on Lena Vogt: owes 50" in organizer.reads()


@pytest.mark.parametrize("key", ["wrc", "hybrid"])
def test_adding_a_player_asks_for_one_name_until_another_is_needed(organizer, key):
    organizer.open_new(key)
    organizer.click("Add…")
    editors = organizer.dialog.editors
    assert [k for k, editor in editors.items() if "name" in k and editor.isVisible()] == ["name"]
    organizer.type("山田 太郎\tTaro Yamada")
    organizer.fill("Tags", "newcomer, senior")
    organizer.fill("Note", "owes 50\n")
    player = organizer.facts[organizer.session.desk.format.tables[0]][1]
    assert (player.name, player.latin_name) == ("山田 太郎", "Taro Yamada")
    assert (player.tags, player.note) == ("newcomer, senior", "owes 50")


@pytest.mark.parametrize(
    ("field", "text", "names"),
    [
        ("Name", "Lena Voigt", ("Lena Voigt", "Lena", "Voigt")),
        ("Last name", "Voigt", ("Lena Voigt", "Lena", "Voigt")),
    ],
)
def test_a_name_and_its_parts_are_corrected_together(organizer, field, text, names):
    organizer.open_new(play=[AddPlayer(Player(0, "", "Lena", "Vogt"))])
    organizer.type("1")
    organizer.press("F2")
    organizer.click("More names")
    organizer.fill(field, f"{text}\n")
    assert organizer.facts[Player][1][1:4] == names
