"""What is found in places: coins, old furnishings, and the parts of ships."""

from canvas import POINTS, Canvas, sprite, tile
from icon import icon
from palette import (BLUE, COAL, DARK_IRON, FIRE, GLOW, GOLD, IRON, MARBLE, OAK, SPRUCE, STONE,
                     TERRACOTTA)
from skin import chance

_COIN = """
    ...5554... .55333342. .53365332. 5336336331 5363333631 5353333531 4335335331 .43355331.
    .42333321. ...2111..."""

_TERMINAL = """
    ................ .aaaaaaaaaaaaaa. .abbbbbbbbbbbba. .abgfbffgbbbbba. .abbbbbbbbbfbba.
    .abffgbfbbffbba. .abbbbbbbbffgba. .abgbffbbfffgba. .abbbbbbbbbbbba. .aaaaaaaaaaaaaa."""

_TABLET = """
    7666666666666665 6..............1 6.111.1.1..11..1 6.1.1.111.1..1.1 6.1.6..1..6116.1
    6.6....6...66..1 6..............1 6.1.11..1.1111.1 6.1.61.11.6616.1 6.111.161...1..1
    6.666.6.6...6..1 6..............1 6.11.1.111.1.1.1 6.61.1.616.111.1 6..6.6..6..666.1
    5111111111111110"""

_COBWEB = """
    4......4.......4 .4.....4......4. ..4.333433333.4. ..34...4....43.. ..3.4..4...4.3..
    ..3..4353.4..3.. ..3..34.453..3.. 4444444564444444 ..3..3.55.3..3.. ..3..34.443..3..
    ..3..4333.4..3.. ..3.4...4..4.3.. ..34....4...43.. ..4333334333.4.. .4......4.....4.
    4.......4......4"""


def _wear(name: str, x: int, y: int) -> int:
    roll = chance(name, x // 2, y)
    return (roll > 0.88) - (roll < 0.12)


def _barrel(hoops: tuple[int, ...]) -> Canvas:
    canvas = Canvas(SPRUCE)
    for x, y in POINTS:
        if y in hoops:
            canvas.put(x, y, DARK_IRON, 3 + (x % 4 == 1))
        else:
            canvas.put(x, y, SPRUCE, 2 if x % 3 == 0 else 5 + _wear("barrel", y, x))
    return canvas


def _barrel_top() -> Canvas:
    canvas = _barrel(())
    for x, y in POINTS:
        if min(x, y, 15 - x, 15 - y) <= 2:
            canvas.put(x, y, DARK_IRON, 3)
    return canvas


def _urn() -> Canvas:
    canvas = Canvas(TERRACOTTA)
    for x, y in POINTS:
        painted = y in (7, 12) or (y in (9, 10) and (x + y) % 3 == 0)
        canvas.put(x, y, TERRACOTTA, 0 if painted else 4 + _wear("urn", x, y))
    return canvas


def _rail() -> Canvas:
    canvas = Canvas(OAK, 1, alpha=0)
    for x, y in POINTS:
        if x in (3, 4, 11, 12):
            canvas.put(x, y, IRON, 2 if x % 2 else 0)
        elif 0 < x < 15 and y % 4 in (1, 2):
            canvas.put(x, y, OAK, 2 - y % 4)
    return canvas


def _bars() -> Canvas:
    canvas = Canvas(DARK_IRON, 3, alpha=0)
    for x, y in POINTS:
        if x % 4 in (0, 3) or y in (2, 13):
            canvas.put(x, y, DARK_IRON, 4 if x % 4 == 3 else 3)
    return canvas


def _hull() -> Canvas:
    canvas = Canvas(IRON)
    for x, y in POINTS:
        rivet = x in (2, 13) and y in (2, 13)
        canvas.put(x, y, IRON, 2 if rivet or 15 in (x, y) else 6 if 0 in (x, y)
                   else 5 - (_wear("hull", x, y) < 0))
    return canvas


def _solar_panel() -> Canvas:
    canvas = Canvas(BLUE)
    for x, y in POINTS:
        if 0 in (x, y):
            canvas.put(x, y, IRON, 2)
        else:
            canvas.put(x, y, BLUE, 2 if x % 4 == 0 or y % 8 == 0 else int((x + y) % 8 < 2))
    return canvas


def _terminal() -> Canvas:
    canvas = _hull().stamp(_TERMINAL, IRON, accent=COAL[:2] + GLOW[1:6])
    return canvas.stamp("22.22.22..d. ............ 2222222...f.", DARK_IRON, (2, 11), FIRE)


def textures() -> dict[str, Canvas]:
    return {"coin": icon(_COIN, GOLD), "barrel_side": _barrel((3, 12)), "barrel_top": _barrel_top(),
            "urn": _urn(), "rail": _rail(), "bars": _bars(), "cobweb": sprite(_COBWEB, MARBLE),
            "hull": _hull(), "solar_panel": _solar_panel(), "terminal": _terminal(),
            "tablet": tile(_TABLET, STONE, base=4)}
