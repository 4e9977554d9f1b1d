"""The import wizard, with a list as a German Excel saves it."""

ROWS = """\
Teilnehmerliste;;;;
;;;;
Vorname;Name;Land;EMA-Nr.;Bezahlt
Jürgen;Weiß;Deutschland;100001;ja
Zoë;Rivière;Frankreich;4000002;ja
Søren;Holm;Dänemark;3000003;nein
Íñigo;Peña;Spanien;;ja
Åsa;Öberg;Schweden;9000005;ja
Juergen;Weiss;Deutschland;;ja
Summe: 6;;;;
"""


def take(organizer, save):
    organizer.open_new()
    (organizer.folder / "Anmeldungen.csv").write_bytes(ROWS.encode("cp1252"))
    organizer.press("Ctrl+I")
    organizer.dialog.resize(940, 710)
    organizer.type("Anmeldungen.csv")
    save("import-wizard")
