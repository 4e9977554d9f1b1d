"""The clock's signals, synthesised as struck bells."""

import sys
from array import array
from cmath import exp
from collections.abc import Generator
from contextlib import suppress
from functools import cache
from math import tau
from typing import Literal

from PySide6.QtCore import QTimer

from wrcdesk.core.i18n import tr

Name = Literal["start", "warning", "end"]

RATE = 16_000
# The pitch in hertz of each strike. Told apart by their number: one, two and three.
_STRIKES = {"start": (330,), "warning": (659, 523), "end": (440, 440, 330)}
# Multiples of the pitch, their loudness, and the seconds in which they fade to a third.
_PARTIALS = ((1, 1.0, 0.9), (2.01, 0.55, 0.6), (2.76, 0.4, 0.4), (5.4, 0.2, 0.15))
_RINGING, _APART = 3 * RATE, RATE * 7 // 10
_BACKENDS = ("WASAPI", "DSOUND", "WINMM", "COREAUDIO", "PULSEAUDIO", "ALSA", "SNDIO")


@cache
def samples(name: Name) -> "array[int]":
    strikes = _STRIKES[name]
    wave = [0.0] * (_RINGING + _APART * (len(strikes) - 1))
    for number, pitch in enumerate(strikes):
        for multiple, loudness, seconds in _PARTIALS:
            phase, turn = (
                complex(loudness),
                exp(complex(-1 / seconds, tau * pitch * multiple) / RATE),
            )
            start = number * _APART
            for at in range(start, min(start + int(6 * seconds * RATE), len(wave))):
                wave[at] += phase.imag
                phase *= turn
    gain, fade = 30_000 / max(map(abs, wave)), RATE / 4
    return array(
        "h", (int(v * gain * min((len(wave) - at) / fade, 1)) for at, v in enumerate(wave))
    )


def play(name: Name) -> str:
    """Starts the sound and returns at once: with nothing, or with why it cannot be played."""
    try:
        import miniaudio
    except (ImportError, OSError):
        return tr("The sound library does not load on this computer.")
    _silence_alsa()
    try:
        # Opened each time, since speakers are plugged in and out during a day.
        backends = [miniaudio.Backend[backend] for backend in _BACKENDS]
        device = miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, backends=backends)
        stream = _stream(samples(name))
        next(stream)
        device.start(stream)
    except miniaudio.MiniaudioError:
        return tr("No sound device was found.")
    QTimer.singleShot(1000 * len(samples(name)) // RATE + 1000, lambda: device.close())
    return ""


def _stream(wave: "array[int]") -> "Generator[array[int], int, None]":
    at, wanted = 0, (yield wave[:0])
    while at < len(wave):
        at, wanted = at + wanted, (yield wave[at : at + wanted])


@cache
def _silence_alsa() -> object:
    """ALSA writes pages to standard error when there is no card. The cache keeps the handler."""
    if sys.platform == "linux":
        import ctypes

        with suppress(OSError):
            handler = ctypes.CFUNCTYPE(None)(lambda: None)
            ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(handler)
            return handler
    return None
