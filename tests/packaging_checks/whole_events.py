"""Plays an event of each format, start to finish, through the command line of a built program.

    python -m tests.packaging_checks.whole_events PROGRAM [WORD...]

Standard library only, so that it runs beside a bundle on any system. The lower number wins
every game, which fixes the outcome whatever the lots say.
"""

import csv
import io
import itertools
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

AWKWARD_FOLDER = "世界大会 2027 (copy)"
FIRST_NAMES = ["山田 太郎", "Łukasz Żółć", "김민준", "Zoë O'Neill", "Ярослава Коваль"]
COUNTRIES = ["JPN", "POL", "KOR", "IRL", "UKR", "FRA", "USA"]
DOCUMENTS = ["players", "pairings", "pairings-by-name", "table-cards", "score-sheets", "results"]
DOCUMENTS += ["bracket", "rules"]


class Event:
    def __init__(self, program, file):
        self.program, self.file = program, file

    def __call__(self, verb, *words, code=0):
        # A relative name, which means the same under Wine.
        command = [*self.program, verb, self.file.name, *words]
        done = subprocess.run(command, cwd=self.file.parent, capture_output=True, input=b"")
        said = done.stderr.decode(errors="replace")
        assert done.returncode == code and "Traceback" not in said, f"{command}\n{said}"
        assert b"\r\r" not in done.stdout, f"{command} doubles its line ends"
        return said if code else done.stdout.decode()

    def rows(self, what, *words):
        return list(csv.DictReader(io.StringIO(self("export", what, *words), newline="")))

    def load(self, what, rows, encoding="utf-8"):
        source = self.file.with_name("名簿 list.csv")
        with source.open("w", encoding=encoding, newline="") as file:
            writer = csv.DictWriter(file, list(rows[0]))
            writer.writeheader()
            writer.writerows(rows)
        self("import", what, source.name)

    def made(self, verb, what, ending, *words):
        output = self.file.with_name(f"出力 {what}{ending}")
        self(verb, what, *words, "-o", output.name)
        return output.read_bytes()


def entry_list(count):
    names = [*FIRST_NAMES, *(f"Player {n}" for n in range(len(FIRST_NAMES) + 1, count + 1))]
    return [
        {"player": n, "name": name, "country": country, "rating": 2800 - n}
        for n, name, country in zip(itertools.count(1), names, itertools.cycle(COUNTRIES))
    ]


def enter_hanchan(event):
    tables = {}
    for seat in event.rows("pairings"):
        if not seat["score"]:
            tables.setdefault((seat["round"], seat["table"], seat["hanchan"]), []).append(seat)
    for seats in tables.values():
        seats.sort(key=lambda seat: int(seat["player"]))
        for seat, score in zip(seats, (45_000, 35_000, 25_000, 15_000)):
            seat["score"] = score
    event.load("results", [seat for seats in tables.values() for seat in seats])


def check_outputs(event, documents, first_round):
    for document in documents:
        of_a_round = document in DOCUMENTS[1:6]
        pdf = event.made("print", document, ".pdf", *["--round", first_round] * of_a_round)
        assert pdf.startswith(b"%PDF") and b"+NotoSans" in pdf, f"{document}: not our fonts"
        if document == "players":
            assert b"NotoSansJP" in pdf and b"NotoSansKR" in pdf, "names are missing their fonts"
    workbook = event.made("export", "players", ".xlsx")
    with zipfile.ZipFile(io.BytesIO(workbook)) as parts:
        assert any(FIRST_NAMES[0].encode() in parts.read(part) for part in parts.namelist())
    assert FIRST_NAMES[1] in event.made("export", "players", ".html").decode()
    event("undo")
    event("redo")
    event("check")


def play_wrc(program, folder):
    event = Event(program, folder / "麻雀 open.wrcdesk")
    event("new", "--format", "wrc", "--name", "世界選手権")
    assert event.file.name in event("new", "--format", "wrc", code=1)
    event.load("players", entry_list(150))
    event("draw", "--seed", "check")
    for _ in ("qualifying", "R32", "R16", "R8", "FINAL"):
        enter_hanchan(event)
        event("advance", "--seed", "check")
    leader = event.rows("standings")[0]
    # Ten wins of 15,000 over the start, each with an uma of 15.
    assert (float(leader["total"]), leader["firsts"]) == (300, "10"), leader
    ranking = event.rows("ranking")
    assert len(ranking) == 150 and ranking[0]["name"] == FIRST_NAMES[0], ranking[0]
    check_outputs(event, [*DOCUMENTS, "player-cards", "standings", "ranking"], "Q1")


def play_teams_in_bands(program, folder):
    """From a shipped template and a plan file, on Japanese paper: all need bundled resources."""
    event = Event(program, folder / "団体 open.wrcdesk")
    event("new", "--format", "wrc", "--plan", "teams", "--set", "language=ja")
    plan = folder / "計画 plan.toml"
    plan.write_bytes((Path(__file__).parents[1] / "support" / "bands_and_teams.toml").read_bytes())
    event("set", f"plan={plan.name}")
    players = entry_list(64)
    event.load("players", [p | {"team": f"Team {(p['player'] + 3) // 4}"} for p in players])
    event("draw", "--seed", "check")
    for _ in ("first stage", "finals"):
        enter_hanchan(event)
        event("advance", "--seed", "check")
    # Team 1 wins every hanchan, at 30 each: half of 4 × 6 are carried, and 4 × 4 follow.
    leader = event.rows("teams", "--round", "Q4")[0]
    assert list(leader.values()) == ["1", "Team 1", "360", "840"], leader
    assert len(event.rows("team-ranking")) == 16
    assert "順位" in event.made("export", "site", ".html").decode()
    check_outputs(event, ["players", "standings", "ranking", "diplomas", "badges"], "Q1")


def search_a_seating(program, folder):
    """From a workbook and from Shift JIS too, since their readers are compiled libraries."""
    event = Event(program, folder / "search.wrcdesk")
    event("new", "--format", "wrc", "--set", "schedule=optimised", "--set", "rounds=4")
    event("import", "players", "出力 players.xlsx")
    assert event.rows("players")[0]["name"] == FIRST_NAMES[0]
    event("draw", "--seed", "check")
    event("check")
    event = Event(program, folder / "encoding.wrcdesk")
    event("new", "--format", "wrc")
    names = ["さとう はなこ", "鈴木 いちろう", "高橋 さくら", "たなか ひろし", "伊藤 みさき"]
    event.load("players", [{"name": name} for name in names], "cp932")
    assert [player["name"] for player in event.rows("players")] == names


def play_hybrid(program, folder):
    event = Event(program, folder / "チェス open.wrcdesk")
    event("new", "--format", "hybrid")
    event.load("players", entry_list(300))
    event("draw", "--seed", "check")
    for _ in ("PRE", "QF", "SF", "FINAL"):
        enter_games(event)
        event("advance", "--seed", "check")
    qualifiers = sorted(int(row["player"]) for row in event.rows("qualifiers"))
    assert qualifiers == list(range(1, 37)), qualifiers
    assert event.made("export", "trf", ".trf").count(b"\n001 ") >= 288
    check_outputs(event, [*DOCUMENTS, "qualifiers"], "QF")


def enter_games(event):
    games = [game for game in event.rows("pairings") if not game["result"]]
    for game in games:
        game["result"] = "1-0" if int(game["white"]) < int(game["black"]) else "0-1"
    event.load("results", games)


def play_a_swiss(program, folder):
    """Its pairings and tie-breaks are a library's."""
    event = Event(program, folder / "スイス open.wrcdesk")
    event("new", "--format", "hybrid", "--set", "bracket=swiss", "--set", "rounds=4")
    event.load("players", entry_list(16))
    event("draw", "--seed", "check")
    for _ in range(4):
        enter_games(event)
        event("advance", "--seed", "check")
    leader = event.rows("standings")[0]
    assert (leader["name"], float(leader["points"])) == (FIRST_NAMES[0], 4), leader
    assert event.made("export", "trf", ".trf").count(b"\n001 ") == 16
    check_outputs(event, ["players", "pairings", "standings", "crosstable"], "Q1")


def play_a_club_night(program, folder):
    """Its dates are read by a library."""
    event = Event(program, folder / "例会 club.wrcdesk")
    event("new", "--format", "wrc", "--plan", "club-nights")
    scores = zip(FIRST_NAMES, (45_000, 35_000, 25_000, 15_000))
    event.load("results", [{"date": "5 Jan 2026", "name": n, "score": s} for n, s in scores])
    assert [float(row["total"]) for row in event.rows("standings")] == [30, 10, -10, -30]


PLAYS = (
    play_wrc,
    play_hybrid,
    play_a_swiss,
    play_a_club_night,
    search_a_seating,
    play_teams_in_bands,
)


def play_everything(program, parent, plays=PLAYS):
    folder = Path(parent, AWKWARD_FOLDER, "events")
    folder.mkdir(parents=True, exist_ok=True)
    for play in plays:
        play(list(map(str, program)), folder)
        print(f"  {play.__name__}: passed", flush=True)
    return folder


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        first, *rest = sys.argv[1:]
        play_everything([Path(first).resolve() if Path(first).exists() else first, *rest], scratch)
