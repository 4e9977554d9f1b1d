import csv
import io

from wrcdesk.__main__ import main


class CommandLine:
    """Runs `wrcdesk VERB FILE ...` in this process, on one event file."""

    def __init__(self, folder, capsys):
        self.folder, self._capsys = folder, capsys
        self.file = folder / "event.wrcdesk"
        self.errors = ""

    def _run(self, verb, *words):
        code = main([verb, str(self.file), *map(str, words)])
        output, self.errors = self._capsys.readouterr()
        return code, output

    def __call__(self, verb, *words):
        code, output = self._run(verb, *words)
        assert code == 0, self.errors
        return output

    def refused(self, verb, *words):
        """The message of a refusal that left the file as it was, byte for byte."""
        before = self.file.read_bytes() if self.file.exists() else None
        code, output = self._run(verb, *words)
        assert code == 1, output
        assert (self.file.read_bytes() if self.file.exists() else None) == before
        return self.errors

    def rows(self, what, *words):
        return list(csv.DictReader(io.StringIO(self("export", what, *words))))

    def write(self, content, name="input.csv"):
        """A file from text, or from a list of dicts."""
        path = self.folder / name
        with path.open("w", encoding="utf-8", newline="") as file:
            if isinstance(content, str):
                file.write(content)
            else:
                writer = csv.DictWriter(file, list(content[0]))
                writer.writeheader()
                writer.writerows(content)
        return path
