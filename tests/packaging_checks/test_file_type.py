from pathlib import Path
from xml.etree import ElementTree

TYPE = Path(__file__).parents[2] / "packaging" / "linux" / "wrcdesk.xml"


def test_the_linux_file_type_recognises_an_event_by_name_and_by_content(cli):
    cli("new", "--format", "wrc")
    content, rules = cli.file.read_bytes(), ElementTree.parse(TYPE)
    assert cli.file.match(rules.find(".//{*}glob").get("pattern"))
    marks = [(int(m.get("offset")), m.get("value").encode()) for m in rules.findall(".//{*}match")]
    assert [content.startswith(mark, offset) for offset, mark in marks] == [True, True]
