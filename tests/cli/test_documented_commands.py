import csv
import re
import shlex
from pathlib import Path

import pytest

from wrcdesk.__main__ import main
from wrcdesk.desk.desk import Desk
from wrcdesk.formats.registry import format_named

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
    documented = re.findall(r"\| export `(?!ranking)(\w+)` \| ([\w, ]+\w)", section)
    assert len(documented) >= 3
    for what, columns in documented:
        assert cli("export", what).startswith(columns.replace(" ", "")), what
