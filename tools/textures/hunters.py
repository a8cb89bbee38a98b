"""The skins of the hostile creatures. Each has something that glows, to be seen by at night."""

from canvas import Canvas
from palette import (BASALT, CACTUS, COAL, CRIMSON, DEEP_STONE, FIRE, FROST, MARBLE,
                     MYCELIUM, OAK_BARK, OBSIDIAN, PLASTER, RED, SLATE, SULPHUR)
from skin import Ink, Skin, Texel, chance, glow, mottled, plain, scales


def _clinger() -> Skin:
    skin = Skin("clinger", MARBLE, e=glow(SULPHUR, 6), g=glow(SULPHUR, 3), k=Ink(OBSIDIAN, 1),
                r=Ink(CRIMSON, 3), v=Ink(MYCELIUM, 1))
    skin.coat("thorax head", MYCELIUM, 1, mottled)
    skin.coat("abdomen spinner", MARBLE, 1, lambda t: mottled(t) + (t.y > 3))
    skin.coat("abdomen", MYCELIUM, 1, mottled,
              lambda t: t.y > 1 and (t.z + int(abs(t.x - 3.5))) % 3 == 0)
    skin.coat("thorax head", MARBLE, 1, mottled, lambda t: t.face == "top" and t.z % 3 != 0)
    skin.coat("fore_hip mid_hip aft_hip", MYCELIUM, 2, mottled)
    skin.coat("fore mid aft fang", MARBLE, 2, mottled)
    skin.dab("fore mid aft", "v", lambda t: t.y in (0, 1, 2, 6))
    skin.dab("fore mid aft", "r", lambda t: t.y == 9)
    skin.dab("fang", "r", lambda t: t.z > 1)
    skin.dab("spike", "g")
    skin.stamp("abdomen", "top", "...gg... ........ ........ ...gg...", (0, 1))
    skin.stamp("head", "front", "..g.g.. ee...ee ge.g.eg ..kkk..")
    skin.stamp("head", "sides", "g.e", (1, 1))
    return skin


def _gloamer() -> Skin:
    skin = Skin("gloamer", SLATE, e=glow(FROST, 6), f=glow(FROST, 2), k=Ink(OBSIDIAN, 0),
                b=Ink(MARBLE, 1), t=Ink(PLASTER, 4), h=Ink(OBSIDIAN, 4), i=Ink(OBSIDIAN, 5),
                r=Ink(CRIMSON, 0), s=Ink(SLATE, 5))
    skin.coat("hips waist arm forearm thigh shin foot", SLATE, 2, mottled)
    skin.coat("chest rags", OBSIDIAN, 4)
    skin.coat("forearm", SLATE, 4, mottled, lambda t: t.y < 4)
    skin.coat("head jaw", DEEP_STONE, 1, mottled)
    skin.coat("horn", MARBLE, 0, lambda t: t.z < 3)
    skin.stamp("chest", "front", "sss.sss ...s... sss.sss ...s... .ss.ss.", (1, 2))
    skin.dab("rags", "_", lambda t: t.face in ("top", "bottom", "front")
             or t.y < 5 * chance(t.face, t.column))
    skin.stamp("hackles", "sides",
               "f____ _ih__ __ihh f__hh _iihh ___hh f_ihh _ihhh ___hh __ihh ____h")
    skin.stamp("head", "front", "ss..ss ..ss.. ...... ...... kbkkbk")
    skin.eyes("head", "front", "fe..ef", (0, 2), lid="k")
    skin.eyes("head", "sides", "f", (6, 2), lid="k")
    skin.dab("head", "r", lambda t: t.face == "bottom")
    skin.dab("jaw", "r", lambda t: t.face == "top")
    skin.stamp("jaw", "sides", "kbkb", (1, 0))
    skin.dab("claws", "_", lambda t: t.face == "bottom")
    skin.stamp("claws", "round", "sss sss b_b b_b t_t")
    skin.stamp("claws", "top", "sss sss sss")
    skin.stamp("foot", "front", "b.b")
    return skin


def _thornspit() -> Skin:
    skin = Skin("thornspit", CACTUS, e=glow(SULPHUR, 6), o=glow(FIRE, 4), k=Ink(COAL, 0),
                d=Ink(CACTUS, 0), g=Ink(CACTUS, 3), l=Ink(CACTUS, 5), r=Ink(CRIMSON, 4),
                c=Ink(CRIMSON, 1), p=Ink(RED, 3), t=Ink(PLASTER, 3), b=Ink(OBSIDIAN, 1))
    skin.coat("pod girth", MYCELIUM, 3, lambda t: mottled(t) - 2 * (t.column % 3 == 0))
    skin.coat("shoulder", CACTUS, 2, mottled)
    skin.dab("pod girth", "t", lambda t: t.column % 3 == 0 and (t.row + t.column) % 4 == 0
             and t.face != "front")
    skin.coat("stalk bud", CACTUS, 2, mottled)
    skin.coat("root prop", OAK_BARK, 3)
    skin.coat("thorn back_thorn barb", PLASTER, 2, plain)
    skin.stamp("pod", "front", "bb....bb bbbbbbbb bbbbbbbb .bb..bb.", (1, 2))
    skin.eyes("pod", "front", "e....e ee..ee", (2, 3), lid="k")
    skin.stamp("bud", "front", "ceoec eoooe ookoo eoooe ceoec")
    skin.stamp("leaf", "flats", "__gggg__ _glllgg_ dddddddg _ggggg__ __ggg___")
    skin.stamp("top_petal low_petal", "flats",
               "_ggggg_ _cgggc_ crrcrrc crrcrrc _rprpr_ __ppp__ ___t___")
    skin.stamp("petal", "sides", "__cc___ gcrrr__ ggrrpp_ ggccrpt ggrrpp_ gcrrr__ __cc___")
    return skin


def _is_crack(texel: Texel) -> bool:
    column, row = texel.column, texel.row
    across = (column + int(2 * chance(texel.face, row // 2))) % 5 == 3
    return across and chance(texel.at) < 0.85 or row % 4 == 2 and chance(column // 2, row) < 0.3


def _cindermaw() -> Skin:
    skin = Skin("cindermaw", BASALT, r=glow(FIRE, 1), o=glow(FIRE, 3), y=glow(FIRE, 5),
                e=glow(FIRE, 7), k=Ink(BASALT, 0), b=Ink(BASALT, 4), t=Ink(PLASTER, 3))
    skin.coat("chest hips tail tail_tip head jaw brow arm front thigh hind", BASALT, 3, scales)
    skin.dab("chest hips tail tail_tip", "r", _is_crack)
    skin.dab("chest hips tail tail_tip", "o", lambda t: _is_crack(t) and chance(t.row, t.z) < 0.6)
    skin.dab("chest hips tail", "r", lambda t: t.face == "bottom")
    skin.coat("horn", PLASTER, 0, plain)
    skin.dab("head", "o", lambda t: t.face == "bottom" and 0 < t.x < 8 and t.z < 7)
    skin.dab("jaw", "o", lambda t: t.face == "top")
    skin.stamp("jaw", "top", ".yy. yeey yeey .yy. .yy.", (2, 0))
    skin.dab("jaw", "r", lambda t: t.y == 1 and t.face != "top")
    skin.stamp("head", "top", "....o.... ....r.... ....o.... ...r.r... ......... .........")
    skin.stamp("head", "front", "..o...o..")
    skin.dab("teeth", "_")
    skin.dab("teeth", "t", lambda t: t.face in ("left", "right") and t.z % 2
             or t.face == "front" and t.x in (0, 2, 5, 7))
    skin.eyes("brow", "round", "yke", (0, 1), lid="k")
    skin.stamp("front hind", "front", "tt", (0, 4))
    skin.stamp("spines", "sides", "___y__y__ y__o__o__ o_rbr_br_ brbbbrbbb")
    skin.stamp("hip_spines", "sides", "_y__y__ _or_or_ rbbrbbr")
    skin.stamp("flame", "sides", "__ro__ royyo_ _oyeey royyo_ __ro__")
    return skin


def textures() -> dict[str, Canvas]:
    painters = (_clinger, _gloamer, _thornspit, _cindermaw)
    return {painter.__name__[1:]: painter().canvas for painter in painters}
