"""docs/file-format.md is a promise."""

import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.safety.faults import sql
from wrcdesk.core.lots import Stream, spaced
from wrcdesk.desk.desk import Desk
from wrcdesk.games.registry import FORMAT_KEYS

PAGE = (Path(__file__).parents[2] / "docs" / "file-format.md").read_text(encoding="utf-8")
HEADINGS = {"wrc": "Riichi events", "hybrid": "Chess events"}


def documented(heading):
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    return dict(re.findall(r"^\| `(\w+)` \| (.*?) \|", section, re.MULTILINE))


def documented_outcome(*arguments):
    program = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], program)
    return program["outcome"](*arguments)


@pytest.mark.parametrize("key", FORMAT_KEYS)
def test_the_tables_columns_and_keys_are_those_of_a_new_file(tmp_path, key):
    Desk.create(path := tmp_path / "event.wrcdesk", key, {}).close()
    found = {
        table: ", ".join(
            f"**{name}**" if in_key else name
            for name, in_key in sql(path, f"SELECT name, pk FROM pragma_table_info('{table}')")
        )
        for (table,) in sql(path, "SELECT name FROM sqlite_schema WHERE type = 'table'")
    }
    assert documented("In every event") | documented(HEADINGS[key]) == found
    assert f"`{sql(path, 'PRAGMA application_id')[0][0]:#x}`" in PAGE
    assert f"version, now {sql(path, 'PRAGMA user_version')[0][0]}." in PAGE


@given(st.text(), st.text(), st.integers(1, 60), st.data())
def test_the_documented_program_draws_the_same_lots(seed, purpose, size, data):
    pool, how_many = range(size), data.draw(st.integers(1, size))
    taken = Stream(seed, purpose).take(pool, how_many)
    assert documented_outcome(seed, purpose, pool, how_many) == taken


def test_the_worked_example_holds():
    assert f"as `{spaced(Stream('Paris', 'example').take(range(1, 7)))}`" in PAGE
