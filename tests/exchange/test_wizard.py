from tests.support.organizer import cells


def names(organizer):
    return [name.text for name in organizer.session.desk.format.names(organizer.facts).values()]


def choose_file(organizer, content, kind="players", name="list.csv"):
    path = organizer.folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    organizer.session.import_requested.emit(kind)
    organizer.settle()
    organizer.type(name)


def test_a_list_is_previewed_imported_by_keys_and_undone_in_one_step(organizer):
    organizer.open_new()
    (organizer.folder / "list.csv").write_bytes(
        "Vorname;Name;Land\nJürgen;Groß;Österreich\nZoë;Roux;FR\n".encode("cp1252")
    )
    organizer.press("Ctrl+I")
    organizer.type("list.csv")
    assert cells(organizer.find("Rows"))[0] == ["Jürgen", "Groß", "Österreich"]
    assert organizer.find("Encoding").currentText() == "Western European (Windows-1252)"
    assert organizer.find("Column Name").currentText() == "Last name"
    assert names(organizer) == []
    organizer.press("Return")
    assert names(organizer) == ["Jürgen Groß", "Zoë Roux"]
    organizer.press("Ctrl+Z")
    assert names(organizer) == []
