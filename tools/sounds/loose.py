"""Ground and plants, which crunch and rustle.

Each is one gesture, made at a time and with a force, and lasting longer as it is `drawn` out.
"""

from collections.abc import Callable

from track import Track

Gesture = Callable[[Track, float, float, float], None]


def earth(t: Track, at: float, force: float, drawn: float) -> None:
    t.thump(at, 125, 0.016, 0.45 * force)
    t.hiss(at, 140, 750, 0.004, 0.022 * drawn, 0.45 * force, rough=250)
    t.grains(at, 0.07 * drawn, 22, 500, 2800, 0.001, 0.3 * force)


def grass(t: Track, at: float, force: float, drawn: float) -> None:
    t.thump(at, 120, 0.014, 0.32 * force)
    t.hiss(at, 200, 900, 0.004, 0.015 * drawn, 0.16 * force)
    t.hiss(at, 1500, 5200, 0.012, 0.026 * drawn, 0.14 * force, rough=450)
    t.grains(at, 0.085 * drawn, 45, 1800, 6500, 0.0004, 0.4 * force)


def gravel(t: Track, at: float, force: float, drawn: float) -> None:
    t.thump(at, 130, 0.012, 0.23 * force)
    t.grains(at, 0.09 * drawn, 26, 500, 2000, 0.0022, 0.8 * force)
    t.grains(at, 0.1 * drawn, 90, 1300, 6000, 0.0009, 0.65 * force)


def sand(t: Track, at: float, force: float, drawn: float) -> None:
    t.thump(at, 110, 0.014, 0.14 * force)
    t.hiss(at, 550, 2900, 0.02, 0.026 * drawn, 0.2 * force, rough=1500)
    t.grains(at + 0.008, 0.1 * drawn, 140, 2200, 7000, 0.0003, 0.13 * force)


def snow(t: Track, at: float, force: float, drawn: float) -> None:
    """Packing snow gives way in a quick run of small collapses, which makes it squeak."""
    t.thump(at, 105, 0.016, 0.16 * force)
    t.creak(at, 0.085 * drawn, (t.about(170, 0.2), t.about(90, 0.2)), (620, 1150), 0.09 * force)
    t.hiss(at, 400, 1900, 0.014, 0.024 * drawn, 0.12 * force, rough=220)
    t.grains(at + 0.005, 0.09 * drawn, 60, 800, 3600, 0.0007, 0.3 * force)


def plant(t: Track, at: float, force: float, drawn: float) -> None:
    t.hiss(at, 2000, 7000, 0.016, 0.028 * drawn, 0.2 * force, rough=170)
    t.hiss(at, 500, 1800, 0.01, 0.018 * drawn, 0.06 * force, rough=120)
    t.grains(at + 0.004, 0.1 * drawn, 18, 1500, 6000, 0.0007, 0.8 * force)


def dig(gesture: Gesture, t: Track) -> None:
    """It is broken into, and the rest falls in."""
    gesture(t, 0, 1, 1.5)
    gesture(t, t.about(0.075, 0.25), 0.55, 1.3)


def place(gesture: Gesture, t: Track) -> None:
    gesture(t, 0, 1, 1)
    t.thump(0, 170, 0.014, 0.16)


def step(gesture: Gesture, t: Track) -> None:
    """The heel, then the ball of the foot."""
    gesture(t, 0, 1, 0.8)
    gesture(t, t.about(0.042, 0.25), t.about(0.45, 0.3), 0.7)
