import csv
from decimal import Decimal


def published(path):
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def test_wrc_2025_has_all_2560_table_assignments_and_all_256_totals_and_ranks(cli, data):
    folder = data / "wrc2025"
    cli("new", "--format", "wrc", "--set", "steps=0,1,2,3")
    cli("import", "players", folder / "players.csv")
    cli("draw")
    seated = [(row["round"], row["table"], row["player"]) for row in cli.rows("pairings")]
    expected = [tuple(row.values()) for row in published(folder / "expected-pairings.csv")]
    assert len(seated) == 2560
    assert sorted(seated) == sorted(expected)

    cli("import", "results", folder / "results.csv")
    cli("import", "penalties", folder / "penalties.csv")

    def by_player(rows):
        return {row["player"]: (int(row["rank"]), Decimal(row["total"])) for row in rows}

    ours = by_player(cli.rows("standings"))
    assert len(ours) == 256
    assert ours == by_player(published(folder / "expected-standings.csv"))
    cli("check")


def test_the_2016_open_has_all_44_totals_once_its_wrong_table_has_a_reason(cli, data):
    folder = data / "club2016"
    cli("new", "--format", "wrc", "--set", "rounds=4", "--set", "cut=0")
    cli("import", "players", folder / "players.csv")
    cli("import", "seating", folder / "seating.csv")
    message = cli.refused("import", "results", folder / "results.csv")
    assert "Round 1, table 4" in message
    assert "121,000" in message
    cli("import", "results", folder / "results.csv", "--reason", "as written")
    cli("import", "penalties", folder / "penalties.csv")

    def totals(rows):
        return {row["player"]: Decimal(row["total"]) for row in rows}

    assert len(cli.rows("standings")) == 44
    assert totals(cli.rows("standings")) == totals(published(folder / "expected-standings.csv"))
    cli("check")
