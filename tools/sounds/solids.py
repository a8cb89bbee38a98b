"""Stone, wood, glass and metal, which ring in their own modes, and doors."""

from track import Track

_STONE = [(1, 1, 1), (1.47, 0.8, 0.9), (2.09, 0.7, 0.8), (2.91, 0.55, 0.7), (3.84, 0.4, 0.5),
          (5.2, 0.3, 0.35)]
_PLANK = [(1, 1, 1), (1.59, 0.8, 0.7), (2.76, 0.55, 0.7), (3.9, 0.4, 0.4), (5.4, 0.3, 0.3),
          (8.9, 0.18, 0.2)]
_GLASS = [(1, 1, 1), (1.71, 0.8, 0.5), (2.32, 0.65, 0.6), (3.4, 0.45, 0.3), (4.25, 0.35, 0.25)]
# The close pairs beat, which is much of what tells metal from glass.
_PLATE = [(1, 1, 0.8), (1.04, 0.9, 0.5), (1.73, 0.9, 0.7), (2.33, 0.8, 0.7), (2.41, 0.8, 0.4),
          (3.91, 0.6, 0.5), (5.1, 0.5, 0.35), (6.7, 0.35, 0.25), (9.2, 0.25, 0.15)]


def stone_dig(t: Track) -> None:
    t.strike(0, _STONE, t.about(620), 0.009, 1)
    t.thump(0, 150, 0.02, 0.36)
    t.hiss(0, 500, 4500, 0.001, 0.035, 0.3, rough=300)
    for _ in range(5):
        at = t.between(0.03, 0.17)
        t.strike(at, _STONE, t.between(700, 1500), 0.005, 0.55 - 2.4 * at)
    t.grains(0.01, 0.19, 50, 900, 5000, 0.0012, 0.5)


def stone_place(t: Track) -> None:
    t.strike(0, _STONE, t.about(400), 0.011, 1)
    t.thump(0, 140, 0.02, 0.5)
    t.hiss(0, 400, 3200, 0.001, 0.012, 0.45)
    t.strike(t.about(0.028, 0.3), _STONE, t.about(560), 0.006, 0.3)


def stone_step(t: Track) -> None:
    t.strike(0, _STONE, t.about(520, 0.2), 0.005, 0.7, attack=0.0008)
    t.thump(0, 135, 0.013, 0.41)
    t.hiss(0, 500, 3500, 0.001, 0.008, 0.35)
    t.hiss(t.about(0.035, 0.3), 900, 4200, 0.006, 0.014, 0.14, rough=500)


def wood_dig(t: Track) -> None:
    t.strike(0, _PLANK, t.about(215), 0.03, 1)
    t.hiss(0, 700, 4000, 0.001, 0.01, 0.4)
    t.grains(0.005, 0.11, 26, 800, 4200, 0.002, 0.8)
    for at in (0.06, 0.12):
        t.strike(t.about(at, 0.25), _PLANK, t.between(300, 520), 0.016, 0.6 - 3 * at)


def wood_place(t: Track) -> None:
    t.strike(0, _PLANK, t.about(240), 0.026, 1)
    t.thump(0, 120, 0.018, 0.23)
    t.hiss(0, 600, 3500, 0.0006, 0.005, 0.35)


def wood_step(t: Track) -> None:
    pitch = t.about(165, 0.14)
    t.strike(0, _PLANK, pitch, 0.02, 1, attack=0.0015)
    t.hiss(0, 400, 2400, 0.001, 0.006, 0.2)
    t.strike(t.about(0.04, 0.25), _PLANK, 1.2 * pitch, 0.013, 0.3, attack=0.002)


def glass_dig(t: Track) -> None:
    t.hiss(0, 1800, 8000, 0.0006, 0.018, 0.45, rough=700)
    t.thump(0, 260, 0.008, 0.23)
    t.strike(0, _GLASS, t.about(1500), 0.03, 0.6)
    for _ in range(13):
        at = t.skewed(0.012, 0.22)
        t.strike(at, _GLASS, t.between(1900, 4600), t.between(0.01, 0.03), 0.45 - 1.5 * at)


def glass_place(t: Track) -> None:
    t.strike(0, _GLASS, t.about(1350), 0.028, 0.7)
    t.thump(0, 210, 0.012, 0.41)
    t.hiss(0, 1500, 6000, 0.0005, 0.003, 0.3)


def glass_step(t: Track) -> None:
    t.strike(0, _GLASS, t.about(1150, 0.15), 0.013, 0.45, attack=0.0008)
    t.thump(0, 170, 0.012, 0.45)
    t.hiss(t.about(0.03, 0.3), 2000, 6000, 0.003, 0.008, 0.08)


def metal_dig(t: Track) -> None:
    t.strike(0, _PLATE, t.about(470), 0.07, 1)
    t.hiss(0, 1200, 6000, 0.0006, 0.01, 0.6)
    t.strike(t.about(0.075, 0.25), _PLATE, t.about(690), 0.045, 0.4)


def metal_place(t: Track) -> None:
    t.strike(0, _PLATE, t.about(350), 0.048, 1)
    t.thump(0, 130, 0.018, 0.59)
    t.hiss(0, 900, 5000, 0.0006, 0.005, 0.5)


def metal_step(t: Track) -> None:
    t.strike(0, _PLATE, t.about(290, 0.12), 0.03, 0.6, attack=0.001)
    t.thump(0, 130, 0.014, 0.59)
    t.hiss(0, 700, 3500, 0.001, 0.005, 0.3)


def _latch(t: Track, at: float, gain: float) -> None:
    t.strike(at, _PLATE, t.about(1150), 0.006, gain)


def lid_open(t: Track) -> None:
    _latch(t, 0, 0.35)
    t.creak(0.03, 0.3, (t.about(45, 0.15), t.about(120, 0.15)), (310, 620, 1100), 0.14)


def lid_shut(t: Track) -> None:
    at = t.about(0.14, 0.1)
    t.creak(0, 0.11, (t.about(110, 0.15), t.about(60, 0.15)), (310, 620), 0.05)
    t.strike(at, _PLANK, t.about(110), 0.04, 1)
    t.thump(at, 70, 0.035, 0.8)


def door_open(t: Track) -> None:
    _latch(t, 0, 0.5)
    t.strike(0.012, _PLANK, t.about(200), 0.02, 0.55)
    t.creak(0.045, 0.21, (t.about(70, 0.2), t.about(190, 0.2)), (480, 870, 1500), 0.1)


def door_shut(t: Track) -> None:
    at = t.about(0.045, 0.2)
    t.hiss(0, 200, 900, at, 0.01, 0.06)
    t.strike(at, _PLANK, t.about(135), 0.035, 1)
    t.thump(at, 85, 0.03, 0.7)
    _latch(t, at + t.about(0.03, 0.2), 0.35)
