"""The bow, its arrows, and armour."""

from track import Track

_STRING = [(1, 1, 1), (2, 0.7, 0.6), (3, 0.5, 0.45), (4.02, 0.35, 0.3), (5.05, 0.25, 0.2)]
_SHAFT = [(1, 1, 1), (2.76, 0.5, 0.6), (5.4, 0.25, 0.3)]
_PLATES = [(1, 1, 0.8), (1.06, 0.9, 0.6), (1.81, 0.8, 0.7), (2.67, 0.6, 0.6), (4.3, 0.4, 0.4)]


def bow_draw(t: Track) -> None:
    t.strike(0, _SHAFT, t.about(700), 0.006, 0.5)
    t.creak(0.04, 0.6, (t.about(28, 0.15), t.about(95, 0.15)), (340, 720, 1350), 0.1)


def bow_shoot(t: Track) -> None:
    t.strike(0, _STRING, t.about(150), 0.045, 1)
    t.thump(0, 110, 0.015, 0.5)
    t.hiss(0.005, 1200, 4800, 0.025, 0.045, 0.16)


def arrow_stick(t: Track) -> None:
    t.thump(0, 180, 0.014, 0.9)
    t.hiss(0, 700, 4000, 0.0006, 0.006, 0.5)
    # The shaft quivers.
    pitch = t.about(330)
    for beat in range(7):
        t.strike(0.027 * beat, _SHAFT, pitch, 0.011, 0.7 * 0.68 ** beat)


def body_hit(t: Track) -> None:
    t.thump(0, 115, 0.04, 1)
    t.thump(0.004, 230, 0.022, 0.7)
    t.hiss(0, 300, 2200, 0.001, 0.02, 0.45, rough=350)


def armour_hit(t: Track) -> None:
    body_hit(t)
    t.strike(0, _PLATES, t.about(640), 0.03, 0.55)


def armour_wear(t: Track) -> None:
    t.hiss(0, 500, 3000, 0.04, 0.03, 0.12, rough=260)
    for at in (0.05, 0.13):
        t.strike(t.about(at, 0.2), _PLATES, t.between(750, 1100), 0.014, 0.5)
