import pytest

from wrcdesk.gui import laptop


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    return tmp_path


@pytest.mark.parametrize("service", ["", "OneDrive", "iCloud"])
def test_documents_is_proposed_only_if_nothing_syncs_it(home, monkeypatch, service):
    (documents := home / ("OneDrive" * (service == "OneDrive")) / "Documents").mkdir(parents=True)
    if service == "iCloud":
        (home / "Library/Mobile Documents/com~apple~CloudDocs/Documents").mkdir(parents=True)
    monkeypatch.setattr(laptop, "documents_folder", lambda: documents)
    assert laptop.event_folder() == (home if service else documents)


def test_the_wizard_warns_of_a_synced_folder_before_the_event_is_made(organizer, home, monkeypatch):
    (documents := home / "OneDrive" / "Documents").mkdir(parents=True)
    monkeypatch.setattr(laptop, "documents_folder", lambda: documents)
    monkeypatch.setattr(laptop, "_WHILE_TYPING_SECONDS", 30)
    organizer.press("Ctrl+N")
    organizer.type("Open")
    assert organizer.find("File").text() == str(home / "Open.wrcdesk")
    assert "syncs this folder" not in organizer.reads()
    organizer.fill("File", str(documents / "Open"))
    assert "OneDrive syncs this folder" in organizer.reads()
