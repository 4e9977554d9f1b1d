import csv
import re
import shlex
from pathlib import Path

import pytest

from tests.files.files import FIDE_HEADER, fide_line, xlsx, zipped
from tests.support import hybrid_events as chess
from tests.support.wrc_events import Enter, Play
from wrcdesk.__main__ import main
from wrcdesk.desk.desk import Desk
from wrcdesk.games.chess.actions.draw import Draw
from wrcdesk.games.registry import format_named
from wrcdesk.games.riichi.actions.advance import Advance
from wrcdesk.games.riichi.actions.draw import FinishDraw

ROOT = Path(__file__).parents[2]
MANUAL = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")


def fill_in_the_pairings():
    with Path("pairings.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = [row | {"score": 30_000} for row in csv.DictReader(file)]
    with Path("results.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        writer.writerows(rows)


def test_the_example_runs_as_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("players.csv").write_text("name\n" + "".join(f"Person {c}\n" for c in "ABCDEFGH"))
    for line in re.search(r"```sh\n(.*?)```", MANUAL, re.DOTALL)[1].splitlines():
        if "results.csv" in line:
            fill_in_the_pairings()
        assert main(shlex.split(line)[1:]) == 0, line
    assert "No fault found." in capsys.readouterr().out
    assert Path("cards.pdf").read_bytes().startswith(b"%PDF")


def test_every_command_and_option_is_in_the_manual(capsys):
    def usage(*words):
        with pytest.raises(SystemExit):
            main([*words, "--help"])
        return capsys.readouterr().out

    verbs = re.findall(r"^    (\w+) ", usage(), re.MULTILINE)
    assert len(verbs) >= 13
    for verb in verbs:
        [line] = [line for line in MANUAL.splitlines() if f"`wrcdesk {verb} " in line]
        options = set(re.findall(r"--[a-z]+", usage(verb))) - {"--help", "--output"}
        assert {option for option in options if option not in line} == set(), verb


@pytest.mark.parametrize(("key", "heading"), [("wrc", "### WRC"), ("hybrid", "### Hybrid")])
def test_exports_begin_with_their_documented_columns(cli, key, heading):
    Desk.create(cli.file, key, *format_named(key).sample()).close()
    section = MANUAL.partition(heading)[2].partition("###")[0]
    documented = re.findall(r"\| export `(?!ranking|team|plan)(\w+)` \| ([\w, ]+\w)", section)
    assert len(documented) >= 3
    sample, swiss = cli.file, ["--set", "bracket=swiss", "--set", "tie-breaks="]
    others = {"games": ["--plan", "club-nights"]}
    others |= {"standings": swiss, "crosstable": swiss} if key == "hybrid" else {}
    for what, columns in documented:
        cli.file = cli.folder / f"{what}.wrcdesk" if what in others else sample
        if what in others:
            cli("new", "--format", key, *others[what])
        assert cli("export", what).startswith(columns.replace(" ", "")), what


def examples(heading):
    text = MANUAL.split(f"\n## {heading}\n")[1].partition("\n## ")[0]
    return [shlex.split(line) for line in re.findall(r"^    wrcdesk (.*)", text, re.MULTILINE)]


def test_the_examples_of_importing_and_exporting_run_as_written(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    paid = [["Nome", "Quota", "Paese"], ["Ada Rossi", "40", "ITA"]]
    Path("entries.xlsx").write_bytes(xlsx(Waiting=[["name"], ["Bo Li"]], Paid=paid))
    Path("entries.csv").write_bytes("name,country\nŁukasz Zając,POL\n".encode("cp1250"))
    ratings = f"{FIDE_HEADER}\n{fide_line(90_000_002, 'Player0002, Test', rating=2000)}"
    Path("players_list.zip").write_bytes(zipped({"players_list.txt": ratings}))
    lines = examples("Importing and exporting")
    Desk.create(Path("open.wrcdesk"), "wrc", {"name": "Open", "rounds": "1", "cut": "0"}).close()
    Desk.create(Path("chess.wrcdesk"), "hybrid", {"groups": "1"}, [chess.Enter(8)]).close()
    for words in lines[:3]:
        assert main(words) == 0, words
    assert main(["export", "open.wrcdesk", "players", "-o", "players.csv"]) == 0
    assert all(n in Path("players.csv").read_text("utf-8") for n in ("Ada Rossi", "Zając"))

    level_twice = chess.Play("QF", lambda game: "1/2-1/2" if game.game_no < 4 else "1-0")
    for file, play in (
        ("open.wrcdesk", [Enter(8), FinishDraw("x"), Play("Q1"), Advance("x")]),
        ("chess.wrcdesk", [Draw("x"), level_twice]),
    ):
        desk = Desk.open(Path(file))
        for action in play:
            desk.apply(action)
        desk.close()
    for words in lines[3:]:
        assert main(words) == 0, words
        assert Path(words[words.index("-o") + 1]).stat().st_size


def level_but_for_17_and_33(seating):
    """17 is sure of the cut, and 33 is sure to miss it."""
    leads = [{17: 4_000, 33: -4_000}.get(player, 0) for player in seating.players]
    return [30_000 + lead - sum(leads) // 4 for lead in leads]


@pytest.mark.parametrize("words", examples("Withdrawals and rulings"), ids=" ".join)
def test_the_examples_for_a_bad_day_run_as_written(tmp_path, monkeypatch, words):
    monkeypatch.chdir(tmp_path)
    play = [Enter(48, seated=True), FinishDraw("x"), Play("Q1", level_but_for_17_and_33)]
    play += [Advance("x")] * ("--replacement" in words)
    Desk.create(Path("event.wrcdesk"), "wrc", {"rounds": "1"}, play).close()
    assert main(words) == 0
    assert main(["check", "event.wrcdesk"]) == 0
