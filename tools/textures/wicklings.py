"""The skins of the people of hamlets, one for each trade."""

from canvas import Canvas
from palette import (BLUE, COAL, COPPER, CRIMSON, DARK_IRON, FIRE, GOLD, MOSS, OAK, PLASTER, RED,
                     SLATE, SPRUCE, STRAW, TEAL_CORAL, VIOLET, Ramp)
from skin import Ink, Skin, glow, mottled, plain


def _wickling(coat: Ramp, hat: Ramp, trim: Ramp) -> Canvas:
    skin = Skin("wickling", coat, k=Ink(COAL, 0), f=Ink(COPPER, 1), y=glow(FIRE, 6),
                o=glow(FIRE, 5), w=glow(FIRE, 7), r=glow(FIRE, 4), g=Ink(GOLD, 4),
                b=Ink(SPRUCE, 1), t=Ink(trim, 2), h=Ink(COPPER, 4))
    skin.coat("coat chest arm", coat, len(coat) // 2, mottled)
    skin.coat("scarf bedroll", trim, len(trim) // 2, mottled)
    skin.coat("brim crown", hat, len(hat) // 2, mottled)
    skin.coat("pack", OAK, 2, mottled)
    skin.coat("leg", SPRUCE, 2, plain)
    skin.dab("crown", "t", lambda t: t.y == 0)
    skin.dab("coat", "t", lambda t: t.y == 0)
    skin.dab("coat", "b", lambda t: t.y == 5)
    skin.dab("arm", "h", lambda t: t.y < 2)
    skin.dab("bedroll", "b", lambda t: t.x in (2, 6))
    skin.stamp("coat", "front", "gg", (3, 0))
    skin.stamp("chest", "front", ".b...b. .b.g.b. .b...b. .b.g.b.", (0, 1))
    skin.stamp("pack", "back", ".b..b. .b..b. bbggbb .b..b.")
    skin.dab("head", "f")
    skin.stamp("head", "ends", "foyyyof fyywyyf fywwwyf fyywyyf foyyyof frooorf")
    skin.stamp("head", "sides", "foyyof fywwyf fywwyf fyyyyf foyyof froorf")
    skin.eyes("head", "front", "k.k k.k", (2, 2), lid="f")
    skin.dab("flame", "r")
    skin.dab("flame", "y", lambda t: t.y < 2)
    return skin.canvas


def textures() -> dict[str, Canvas]:
    return {"wickling_farmer": _wickling(MOSS, STRAW, RED),
            "wickling_smith": _wickling(SLATE, DARK_IRON, COPPER),
            "wickling_weaver": _wickling(CRIMSON, TEAL_CORAL, PLASTER),
            "wickling_stargazer": _wickling(BLUE, VIOLET, GOLD)}
