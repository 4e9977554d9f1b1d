import os
import sqlite3
import sys
from types import SimpleNamespace

import pytest

from tests.safety.faults import drawn_event
from wrcdesk.__main__ import main
from wrcdesk.core import files
from wrcdesk.core.problems import Refusal
from wrcdesk.store.new_files import write_new


@pytest.mark.parametrize("words", [["check"], ["restore", "-o", "new.wrcdesk"]])
def test_an_old_sqlite_is_named_and_no_file_is_blamed(tmp_path, monkeypatch, capsys, words):
    drawn_event(path := tmp_path / "event.wrcdesk").close()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 36, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.36.0")
    assert main([words[0], str(path), *words[1:]]) == 1
    said = capsys.readouterr().err
    assert "SQLite 3.36.0" in said and "3.37" in said and "damaged" not in said


@pytest.mark.parametrize("is_offered", [True, False])
@pytest.mark.parametrize("write", [write_new, lambda path, content: files.save_file(content, path)])
def test_on_macos_a_file_is_flushed_past_the_drives_cache(tmp_path, monkeypatch, write, is_offered):
    flushes = []

    def control(handle, command):
        if not is_offered:
            raise OSError("not supported")
        flushes.append((command, os.fstat(handle).st_size))

    monkeypatch.setattr(files, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(F_FULLFSYNC="full", fcntl=control))
    monkeypatch.setattr(os, "fsync", lambda handle: flushes.append(("plain", os.fstat(handle)[6])))
    write(tmp_path / "backup", b"12345")
    assert flushes[0] == ("full" if is_offered else "plain", 5)


def test_a_file_that_fails_half_made_leaves_the_old_one(tmp_path):
    def parts():
        yield b"new"
        raise Refusal("No more")

    (path := tmp_path / "site.html").write_bytes(b"old")
    with pytest.raises(Refusal, match="No more"):
        files.save_file(parts(), path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"old"]
