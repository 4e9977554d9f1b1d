"""A real Chromium, driven through its debugging pipe."""

import base64
import json
import os
import subprocess
import time
from contextlib import suppress
from itertools import count


class NotAnswered(Exception):
    """As while one page gives way to the next."""


class Browser:
    def __init__(self, program, folder):
        commands, answers = os.pipe(), os.pipe()
        options = ["--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking"]
        options += ["--remote-debugging-pipe", f"--user-data-dir={folder}", "about:blank"]
        # It reads descriptor 3 and writes descriptor 4.
        self._process = subprocess.Popen(
            ["sh", "-c", 'exec "$0" "$@" 3<&0 4>&1 >/dev/null 2>&1', program, *options],
            stdin=commands[0],
            stdout=answers[1],
        )
        os.close(commands[0])
        os.close(answers[1])
        self._out, self._in, self._unread = commands[1], answers[0], b""
        self._numbers, self._tab, self.events = count(1), {}, []
        target = self.call("Target.createTarget", url="about:blank")
        self._tab = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Network", "Runtime", "Log"):
            self.call(f"{domain}.enable")

    def _receive(self):
        while b"\0" not in self._unread:
            more = os.read(self._in, 1 << 16)
            assert more, "the browser has ended"
            self._unread += more
        text, _, self._unread = self._unread.partition(b"\0")
        self.events.append(message := json.loads(text))
        return message

    def call(self, method, **params):
        number = next(self._numbers)
        command = {"id": number, "method": method, "params": params, **self._tab}
        os.write(self._out, json.dumps(command).encode() + b"\0")
        while (message := self._receive()).get("id") != number:
            pass
        if "error" in message:
            raise NotAnswered(message["error"])
        return message["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path, width, height=800, address=""):
        self.visit(path.as_uri() + (address and f"#{address}"), width, height)

    def visit(self, url, width=360, height=640):
        size = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": width < 600}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        self._load("Page.navigate", url="about:blank")
        self._load("Page.navigate", url=url)

    def reload(self):
        self._load("Page.reload")

    def _load(self, method, **params):
        self.events.clear()
        self.call(method, **params)
        while not self.heard("Page.loadEventFired"):
            self._receive()

    def wait_for(self, condition):
        deadline = time.monotonic() + 20
        while True:
            with suppress(NotAnswered):
                if self.value(f"Boolean({condition})"):
                    return
            assert time.monotonic() < deadline, condition
            time.sleep(0.01)

    def press(self, key):
        code, text = {"Tab": (9, ""), "Enter": (13, "\r")}[key]
        about = {"key": key, "windowsVirtualKeyCode": code}
        self.call("Input.dispatchKeyEvent", type="keyDown", text=text, **about)
        self.call("Input.dispatchKeyEvent", type="keyUp", **about)

    def visible(self, selector):
        found = f"[...document.querySelectorAll('{selector}')]"
        return self.value(f"{found}.filter(e => e.offsetParent).map(e => e.innerText.trim())")

    def value(self, script):
        answer = self.call("Runtime.evaluate", expression=script, returnByValue=True)
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def search(self, text):
        self.value(
            "document.querySelector('input').focus(); document.querySelector('input').select()"
        )
        self.call("Input.insertText", text=text)

    def picture(self):
        return base64.b64decode(self.call("Page.captureScreenshot")["data"])

    def close(self):
        # It ends when its pipe does.
        os.close(self._out)
        self._process.wait(30)
        os.close(self._in)
