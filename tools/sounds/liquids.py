"""Water and lava, which are heard through their bubbles."""

from track import Track


def _bubbles(t: Track, start: float, end: float, count: int, low: float, high: float, gain: float,
             cycles: float = 9.0) -> None:
    """Small ones are fainter, and outside a loop so are late ones."""
    for _ in range(count):
        late = t.chance()
        pitch = t.skewed(low, high)
        strength = gain * t.skewed(0.15, 1) * (0.35 + 0.65 * low / pitch)
        t.bubble(start + (end - start) * late, pitch,
                 strength if t.loops else strength * (1 - 0.8 * late), cycles)


def water_splash(t: Track) -> None:
    t.hiss(0, 500, 5000, 0.006, 0.07, 0.4, rough=260)
    t.thump(0, 120, 0.03, 0.6)
    t.bubble(t.about(0.06, 0.3), t.about(230, 0.2), 0.8)
    _bubbles(t, 0.02, 0.38, 70, 450, 3200, 0.55)


def water_stroke(t: Track) -> None:
    t.hiss(0, 350, 2400, t.about(0.07, 0.25), 0.05, 0.13, rough=90)
    _bubbles(t, 0.03, 0.24, 26, 380, 2200, 0.6)


def lava_splash(t: Track) -> None:
    t.thump(0, 95, 0.05, 1)
    t.hiss(0, 100, 600, 0.01, 0.06, 0.35, rough=60)
    t.hiss(0.02, 1800, 3600, 0.06, 0.08, 0.06, rough=500)
    _bubbles(t, 0.04, 0.26, 7, 120, 380, 0.9, cycles=5)


def lava_stroke(t: Track) -> None:
    t.hiss(0, 90, 500, 0.06, 0.05, 0.15, rough=50)
    _bubbles(t, 0.02, 0.17, 6, 130, 400, 0.8, cycles=4)


def water(t: Track) -> None:
    t.rush(220, 1100, 0.045, 2, 0.45)
    t.rush(900, 3600, 0.016, 3, 0.5)
    _bubbles(t, 0, t.seconds, 330, 420, 2800, 0.3)


def lava(t: Track) -> None:
    t.rush(45, 210, 0.16, 2, 0.25)
    _bubbles(t, 0, t.seconds, 24, 95, 340, 0.7, cycles=5)
    for _ in range(14):
        t.grains(t.between(0, t.seconds), 0.04, 3, 1100, 3200, 0.0008, 0.4)


def submerged(t: Track) -> None:
    t.rush(50, 240, 0.2, 1, 0.2)
    t.whistle(310, 3, 0.04, 2, 0.6)
    _bubbles(t, 0, t.seconds, 16, 190, 640, 0.28)
