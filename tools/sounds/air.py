"""Wind and thrust. Both are nearly steady, as a gust would give the loop away: the game adds those.
"""

from track import Track


def wind(t: Track) -> None:
    t.rush(70, 420, 1, 1, 0.08)
    t.rush(400, 1700, 0.3, 2, 0.12)
    t.whistle(470, 7, 0.3, 1, 0.3)
    t.whistle(760, 9, 0.16, 2, 0.3)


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
