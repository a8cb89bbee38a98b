"""Wind, weather and thrust. Loops are nearly steady, as a gust would give them away: the game adds
those.
"""

from track import Track


def wind(t: Track) -> None:
    t.rush(70, 420, 1, 1, 0.08)
    t.rush(400, 1700, 0.3, 2, 0.12)
    t.whistle(470, 7, 0.3, 1, 0.3)
    t.whistle(760, 9, 0.16, 2, 0.3)


def rain(t: Track) -> None:
    """So many drops that none stands out."""
    t.rush(200, 1200, 0.1, 1, 0)
    t.rush(1400, 5400, 0.17, 1, 0)
    for _ in range(900):
        t.ring(t.between(0, t.seconds), t.between(1300, 5200), t.about(0.0007, 0.5),
               t.between(-0.6, 0.6), attack=0.0001)


def thunder(t: Track) -> None:
    """A clap, and then the farther parts of the bolt, each duller than the last."""
    t.hiss(0.02, 150, 900, 0.015, 0.14, 1, rough=45)
    t.hiss(0.05, 35, 170, 0.25, 1.3, 0.9, rough=9)
    for roll in range(7):
        t.hiss(t.about(0.3 + 0.36 * roll, 0.2), 50, 520 - 50 * roll, t.between(0.04, 0.14),
               t.between(0.2, 0.4), t.about(0.8 - 0.08 * roll, 0.3), rough=22)


def fire(t: Track) -> None:
    t.rush(70, 380, 0.1, 3, 0.35)
    for _ in range(26):
        t.grains(t.between(0, t.seconds), 0.05, 3, 900, 3400, 0.0009, t.skewed(0.3, 1))


def thrust(t: Track) -> None:
    t.rush(45, 260, 1, 3, 0.05)
    t.rush(300, 1500, 0.3, 17, 0.1)
    t.whistle(1250, 16, 0.06, 2, 0.2)
    for pitch, gain in ((82, 0.4), (123, 0.25), (164, 0.22), (165.5, 0.12), (246, 0.1)):
        t.hum(pitch, gain)
