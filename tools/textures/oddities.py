"""The skins of the harmless creatures that have shells, fins, wings or caps."""

from canvas import Canvas
from palette import (ACACIA_BARK, ASH, BASALT, BLOSSOM, BLUE, CHERRY, CLAY, COAL, COPPER, CRIMSON,
                     CRYSTAL, DEEP_STONE, FIRE, FROST, GLOW, GOLD, GRANITE, ICE, IRON, MARBLE,
                     MYCELIUM, PINK_CORAL, PLASTER, RED, SLATE, STONE, SULPHUR, TEAL_CORAL, VIOLET,
                     WATER, WHITE)
from skin import Ink, Skin, chance, glow, mottled, plain, plates, scales

_EYE = {"k": Ink(COAL, 0), "w": Ink(WHITE, 2)}


def _glimmoth() -> Skin:
    skin = Skin("glimmoth", GLOW, **_EYE, v=glow(MYCELIUM, 2), d=glow(GLOW, 1), g=glow(GLOW, 4),
                l=glow(GLOW, 6), y=glow(GOLD, 5), f=glow(GOLD, 3), b=Ink(MYCELIUM, 1))
    skin.coat("thorax head abdomen", MARBLE, 3)
    skin.coat("ruff", PLASTER, 4)
    skin.dab("abdomen", "g", lambda t: t.z % 2 == 0)
    skin.stamp("head", "front", "k..k k..k")
    skin.stamp("head", "sides", ".k .k")
    skin.stamp("feeler", "ends", "__yy _yfy _yfy yfy_ yf__ f___")
    skin.stamp("legs", "sides", "b_b_b b_b_b b_b_b")
    skin.stamp("forewing", "flats", """
        dddddd_______ dggggddd_____ gglllggdd____ vgllllggdd___ vvgllvvlgdd__ _vvgvyyvlgd__
        __vvgvyvlggd_ ____vvvlllgdd ______vvvgggd _________vvv_""")
    skin.stamp("hindwing", "flats", """
        ____yy___ ____ly___ ____g____ ___dg____ ___dgd___ __dggdd__ _dgllggd_ dgglvvlgd
        dglvyyvgd dgllvvlgd dgglllgd_ dggggdd__ dddddd___""")
    return skin


def _ribbonfin() -> Skin:
    skin = Skin("ribbonfin", ICE, **_EYE, r=Ink(RED, 2), o=Ink(RED, 3), d=Ink(RED, 1),
                b=Ink(BLUE, 1), y=Ink(GOLD, 5))
    skin.coat("body face waist tail", IRON, 5, scales)
    skin.coat("body face", WATER, 3, mottled, lambda t: t.face == "top" or t.row == 0
              and t.face != "bottom")
    skin.coat("waist tail", WATER, 3, mottled, lambda t: t.face == "top" or t.row == 0)
    skin.dab("body waist tail", "b", lambda t: t.y == 2 and t.z % 3 == 1)
    skin.stamp("face", "sides", "yk. ... ..d", (0, 1))
    skin.stamp("face", "front", "dd", (0, 3))
    skin.stamp("plume", "sides", "oo______ __oo____ o___rr__ _oo__rr_ ___rrdr_ rorordrd")
    skin.stamp("sail", "sides", "oro rdr")
    skin.stamp("waist_fin", "sides", "_o_o_o ororor rdrdrd " + "______ " * 4 + "rdrd__ o_o___")
    skin.stamp("tail_fin", "sides", "_o_or rdrdr _____ _____ _____ rdrdr ___o_")
    skin.stamp("ribbon", "sides", "ooo_____ __oorr__ ____orrd _____rdd ____orrd __oorr__ ooo_____")
    skin.stamp("fin", "flats", "__oo _oro rro_ dr__")
    return skin


def _bellfloat() -> Skin:
    skin = Skin("bellfloat", BLOSSOM, p=glow(BLOSSOM, 2), q=glow(BLOSSOM, 3), l=glow(BLOSSOM, 4),
                w=glow(BLOSSOM, 5), v=glow(VIOLET, 2), u=glow(VIOLET, 3), c=glow(FROST, 3),
                m=glow(PINK_CORAL, 2))
    skin.dab("bell", "q")
    skin.dab("dome", "l")
    skin.stamp("bell", "round", "lqllqqllql qpqwqqwqpq qpqqppqqpq ppqppppqpp mpmpmmpmpm")
    skin.stamp("dome", "top", "..www.. .mm.mm. wm...mw w..w..w wm...mw .mm.mm. ..www..")
    skin.dab("skirt", "u")
    skin.dab("skirt", "_", lambda t: t.face == "bottom")
    skin.stamp("skirt", "round", "uuuuuuuuuuuu vuvvuvvuvvuv vcvvcvvcvvcv _c__c__c__c_")
    skin.dab("heart", "m")
    skin.stamp("fore aft", "round", "v v u v v u v")
    skin.stamp("fore_tip aft_tip", "round", "u v u u c u c")
    for name, face in (("frill", "ends"), ("cross_frill", "sides")):
        skin.stamp(name, face, "mpm qp_ _pq _ql lq_ _q_ _lw _w_")
    return skin


def _pebbleback() -> Skin:
    skin = Skin("pebbleback", STONE, **_EYE, a=glow(CRYSTAL, 1), b=glow(CRYSTAL, 2),
                c=glow(CRYSTAL, 4), e=glow(CRYSTAL, 6), p=Ink(CHERRY, 2), d=Ink(GRANITE, 0),
                i=Ink(PLASTER, 3))
    skin.coat("shell crest fore aft rump", STONE, 4, plates)
    skin.coat("shell crest fore aft", DEEP_STONE, 6, mottled, lambda t: t.z in (0, 5) and t.y > 0
              and t.face not in ("front", "back"))
    skin.coat("head snout ear front hind", GRANITE, 5, mottled)
    skin.coat("tail", STONE, 2, lambda t: 2 * (t.z % 2))
    skin.coat("head", STONE, 4, mottled, lambda t: t.y == 4)
    skin.dab("shell fore aft", "b", lambda t: chance(t.at) < 0.03)
    crystals = "spire shard splinter chip"
    skin.dab(crystals, "a")
    skin.dab(crystals, "b", lambda t: t.y + t.column % 2 > 1)
    skin.dab(crystals, "c", lambda t: t.row + t.column % 2 < 2)
    skin.dab(crystals, "e", lambda t: t.face == "top" or t.row + t.column == 0)
    skin.eyes("head", "front", "k...k k...k", (0, 1), lid="d")
    skin.eyes("head", "sides", "wk kk", (2, 1), lid="d")
    skin.stamp("ear", "front", "pp", (0, 1))
    skin.dab("snout", "p", lambda t: t.z == 2)
    skin.dab("teeth", "w")
    skin.stamp("front hind", "front", "ii", (0, 3))
    return skin


def _duneroller() -> Skin:
    skin = Skin("duneroller", TEAL_CORAL, **_EYE, g=Ink(GOLD, 3), y=Ink(GOLD, 5),
                l=Ink(TEAL_CORAL, 6), d=Ink(DEEP_STONE, 0))
    skin.coat("body head fore_hip mid_hip aft_hip", DEEP_STONE, 3, mottled)
    skin.coat("fore mid aft", COPPER, 1, lambda t: t.y % 2)
    skin.coat("case", TEAL_CORAL, 0, lambda t: t.y * 2 // 3 + (t.z % 4 != 0))
    skin.coat("ridge", TEAL_CORAL, 4, lambda t: t.x % 2)
    skin.dab("case", "g", lambda t: t.y == 0)
    skin.stamp("case", "sides", "ll.lll", (4, 1))
    skin.coat("shield", COPPER, 1, lambda t: t.y // 2 + (chance(t.at) < 0.15))
    skin.stamp("shield", "sides", ".y. ygy .y.", (1, 2))
    skin.coat("prong horn", COPPER, 2, lambda t: t.z // 2)
    skin.coat("horn_bend", GOLD, 1, lambda t: t.y // 2)
    skin.coat("fork", GOLD, 4, lambda t: t.y // 2)
    skin.eyes("head", "sides", "ww wk", (2, 1), lid="d")
    skin.eyes("head", "front", "w....w k....k", (0, 1), lid="d")
    return skin


def _ashback() -> Skin:
    skin = Skin("ashback", ASH, **_EYE, r=glow(FIRE, 2), o=glow(FIRE, 4), y=glow(FIRE, 6),
                s=Ink(SULPHUR, 3), d=Ink(BASALT, 0), i=Ink(PLASTER, 1))
    skin.coat("shell slope", ASH, 4, plates)
    skin.coat("rim", COPPER, 1, lambda t: 0 if t.column % 4 == 3 else 1)
    skin.coat("cone vent", BASALT, 4, mottled)
    skin.coat("neck head tail front hind", ACACIA_BARK, 4, scales)
    skin.coat("neck head", CLAY, 3, mottled, lambda t: t.y < 1)
    skin.coat("beak", SULPHUR, 1, lambda t: t.y - 1)
    skin.dab("slope shell", "s", lambda t: t.face == "top" and chance(t.at) < 0.05)
    skin.stamp("vent", "top", "ror oyo ror", (1, 1))
    skin.stamp("vent", "round", ".o... .o.r.")
    skin.stamp("cone", "round", "..o.r.. ..r.... .rr....")
    skin.stamp("cone", "top", "..o.r.. ....... o.....o ....... r.....r ....... ..o.r..")
    skin.stamp("slope", "round", "r r", (3, 0))
    skin.eyes("head", "sides", "dd wk", (3, 1), lid="d")
    skin.eyes("head", "front", "d....d k....k", (0, 0), lid="d")
    skin.stamp("beak", "front", ".dd.")
    skin.stamp("front hind", "front", "i.i.", (0, 4))
    return skin


def _moonhop() -> Skin:
    skin = Skin("moonhop", VIOLET, w=glow(FROST, 6), k=Ink(DEEP_STONE, 0), b=glow(BLUE, 1),
                c=glow(FROST, 2), d=Ink(VIOLET, 0), p=Ink(BLOSSOM, 2), l=Ink(VIOLET, 3))
    skin.coat("body cheeks crown flipper eye", VIOLET, 3, lambda t: -(chance(t.at) < 0.14))
    skin.coat("body", MARBLE, 5, plain, lambda t: t.y < 3 and t.z > 4)
    skin.coat("feeler thigh", VIOLET, 2, plain)
    skin.coat("shin", SLATE, 4, lambda t: 2 * (t.y % 2))
    skin.coat("foot", BLOSSOM, 2, mottled)
    skin.stamp("foot", "top", ".dd.", (0, 5))
    skin.dab("bobble", "c")
    skin.eyes("eye", "front", ".www. wkwkw wkkkw wbbkw .www.", (0, 0), lid="d")
    skin.stamp("body", "front", "p..ddd..p", (0, 6))
    return skin


def _puffcap() -> Skin:
    skin = Skin("puffcap", CRIMSON, **_EYE, g=glow(GLOW, 5), l=glow(GLOW, 7), p=Ink(BLOSSOM, 2),
                d=Ink(GRANITE, 1), t=glow(GLOW, 2))
    skin.coat("stem belly arm sprout", PLASTER, 3)
    skin.coat("foot", PLASTER, 0, mottled)
    skin.coat("cap", PINK_CORAL, 1, mottled)
    skin.coat("dome", PINK_CORAL, 2, mottled)
    skin.coat("peak", PINK_CORAL, 3, mottled)
    skin.coat("cap", PLASTER, 0, lambda t: 2 * ((t.x if abs(t.x - 6.5) < abs(t.z - 6.5) else t.z)
                                                % 2), lambda t: t.face == "bottom")
    skin.stamp("cap", "round", ".gl......lg... .gg..l...gg..g")
    skin.stamp("dome", "round", "...glg...l. ....g......")
    skin.stamp("dome", "top", "...glg..... " + "........... " * 3 + "l.........g g.........l")
    skin.stamp("peak", "top", ".gl.... .gg.... ....... ....lg. ....gg. l......", (0, 1))
    skin.dab("sprout_cap", "t")
    skin.eyes("stem", "front", "k...k k...k", (1, 2), lid="d")
    skin.stamp("stem", "front", "p..d..p", (0, 4))
    return skin


def textures() -> dict[str, Canvas]:
    painters = (_glimmoth, _ribbonfin, _bellfloat, _pebbleback, _duneroller, _ashback, _moonhop,
                _puffcap)
    return {painter.__name__[1:]: painter().canvas for painter in painters}
