"""Sound and keeping awake, on a machine that has neither and on a silent stand-in."""

import sys
from threading import Event

import miniaudio
import pytest

from wrcdesk.gui.projector import awake, play_test_sound, sound


@pytest.mark.parametrize(("name", "strikes"), [("start", 1), ("warning", 2), ("end", 3)])
def test_the_signals_are_loud_and_differ_in_their_strikes(name, strikes):
    wave, tenth = sound.samples(name), sound.RATE // 10
    peaks = [max(map(abs, wave[at : at + tenth])) for at in range(0, len(wave), tenth)]
    assert max(peaks) > 25_000 and abs(wave[-1]) < 10
    assert sum(now > 1.3 * before for before, now in zip([0, *peaks], peaks)) == strikes


def test_a_sound_is_fed_to_the_device_whole(application, monkeypatch):
    fed = []

    class Speaker:
        def __init__(self, **_):
            self.close = lambda: None

        def start(self, stream):
            with pytest.raises(StopIteration):
                while True:
                    fed.extend(stream.send(777))

    monkeypatch.setattr(miniaudio, "PlaybackDevice", Speaker)
    assert play_test_sound() == ""
    assert fed == list(sound.samples("start"))


def test_with_no_sound_device_it_says_so_and_prints_nothing(application, monkeypatch, capfd):
    monkeypatch.setattr(sound, "_BACKENDS", ("WEBAUDIO",))
    assert play_test_sound() == "No sound device was found."
    assert capfd.readouterr() == ("", "")


def test_a_keep_awake_library_that_fails_stops_nothing(monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "wakepy", None)
    awake.hold_until(Event())
    assert capfd.readouterr() == ("", "")
