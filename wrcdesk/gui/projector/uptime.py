"""Telling a change of the system's time from time that has passed."""

import sys
import time


def _uptime() -> float:
    """Seconds on a clock that nobody can set, and that runs on while the laptop sleeps."""
    if sys.platform == "linux":
        return time.clock_gettime(time.CLOCK_BOOTTIME)
    if sys.platform == "darwin":
        return time.clock_gettime(time.CLOCK_MONOTONIC)
    return time.monotonic()


def booted() -> float:
    """When the laptop was started, by the system's time. It moves only when that is changed."""
    return time.time() - _uptime()
