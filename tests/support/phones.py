"""A real server on loopback, and phones that ask it."""

import gzip
import html
import re
import subprocess
import sys
from http.client import HTTPConnection, HTTPMessage
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

from wrcdesk.desk.keyring import Keyring

SCORES = {"score1": "450", "score2": "350", "score3": "250", "score4": "150"}
OTHER_SCORES = {"score1": "350", "score2": "450", "score3": "250", "score4": "150"}


class Answer(NamedTuple):
    status: int
    headers: HTTPMessage
    body: bytes
    """As on the wire."""

    @property
    def markup(self):
        is_packed = self.headers["Content-Encoding"] == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()

    @property
    def words(self):
        shown = re.sub(r"<(style|script)>.*?</\1>", "", self.markup, flags=re.DOTALL)
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", shown)).split())

    @property
    def links(self):
        return {html.unescape(link) for link in re.findall('href="(/[^"]*)"', self.markup)}


class Phone:
    """With no scripts. It keeps cookies, and follows no redirection."""

    def __init__(self, address, own_address="127.0.0.1"):
        self.address, self._own, self.cookies = address, (own_address, 0), {}

    def _ask(self, method, path, body, headers):
        cookies = "; ".join(map("=".join, self.cookies.items()))
        headers = {"Accept-Encoding": "gzip", "Cookie": cookies} | {
            name.replace("_", "-"): value for name, value in headers.items()
        }
        line = HTTPConnection(urlsplit(self.address).netloc, timeout=60, source_address=self._own)
        try:
            line.request(method, path, body, headers)
            response = line.getresponse()
            answer = Answer(response.status, response.headers, response.read())
        finally:
            line.close()
        for cookie in answer.headers.get_all("Set-Cookie", []):
            self.cookies.update([cookie.split(";")[0].split("=", 1)])
        return answer

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, fields=(), **headers):
        form = {"Content_Type": "application/x-www-form-urlencoded"}
        return self._ask("POST", path, urlencode(fields), form | headers)

    def browse(self, *starts):
        """Each page that links lead to, by its address. It picks no name."""
        found, left = {}, [*starts]
        while left:
            if (path := left.pop()) not in found and not path.startswith(("/me/", "/flag/")):
                found[path] = self.get(path)
                left += found[path].links
        return found


class Server:
    """`wrcdesk serve`."""

    def __init__(self, path, *words):
        command = [sys.executable, "-m", "wrcdesk", "serve", str(path), "--port", "0", *words]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
        )
        self._said = ""
        self.address = self.process.stdout.readline().strip()
        assert self.address.startswith("http://"), self.end()

    def end(self):
        """What it complained of."""
        if self.process.returncode is None:
            self.process.terminate()
            self._said = self.process.communicate(timeout=60)[1]
        return self._said


def sheets_of(desk, code):
    """The address of each sheet that has no result."""
    keyring, sheets = Keyring(desk), desk.format.sheets.unplayed(desk.facts, code)
    return [f"/sheet/{keyring.key_of(sheet)}" for sheet in sheets]
