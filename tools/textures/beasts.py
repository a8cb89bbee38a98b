"""The skins of the furred and feathered creatures."""

from canvas import Canvas
from palette import (ACACIA, BIRCH, BLOSSOM, BLUE, CHERRY, COAL, COPPER, DEEP_STONE, DIRT, GOLD,
                     OAK, OAK_BARK, OCHRE, PLASTER, RED, SAND, SLATE, SPRUCE, SPRUCE_BARK,
                     TEAL_CORAL, TERRACOTTA, WATER, WHITE, WHITE_SAND)
from skin import Ink, Skin, chance, curls, mottled, plain, scales

_EYE = {"k": Ink(COAL, 0), "w": Ink(WHITE, 2)}


def _tuffet() -> Skin:
    skin = Skin("tuffet", PLASTER, **_EYE, p=Ink(CHERRY, 3), n=Ink(CHERRY, 0), d=Ink(SLATE, 0))
    skin.coat("body", CHERRY, 5, mottled)
    skin.coat("body", WHITE_SAND, 4, plain, lambda t: chance(t.at) < 0.12 + 0.04 * t.y)
    skin.coat("fleece flanks crown tail topknot", WHITE_SAND, 4, curls)
    skin.coat("head ear front hind", SLATE, 3, mottled)
    skin.coat("muzzle", SLATE, 5, plain)
    skin.dab("front hind", "d", lambda t: t.y == 0)
    skin.eyes("head", "front", "wk..kw wk..kw", (0, 1), lid="d")
    skin.eyes("head", "sides", "w w", (4, 1), lid="d")
    skin.stamp("muzzle", "front", ".pp. .nn. ....")
    skin.stamp("ear", "front", "... pp.")
    skin.stamp("topknot", "front", "_.._.._", (0, 2))
    return skin


def _dabbit() -> Skin:
    skin = Skin("dabbit", COPPER, **_EYE, c=Ink(PLASTER, 4), t=Ink(TEAL_CORAL, 3),
                l=Ink(TEAL_CORAL, 5), d=Ink(TEAL_CORAL, 0), r=Ink(RED, 2), y=Ink(GOLD, 3),
                b=Ink(COPPER, 1), o=Ink(COPPER, 3))
    skin.coat("body", COPPER, 3, scales)
    skin.dab("body", "c", lambda t: (t.column + 2 * t.row) % 5 == 0 and t.row % 2 == 0)
    skin.coat("breast", SAND, 4, scales)
    skin.coat("wing", COPPER, 1, scales)
    skin.stamp("wing", "sides", "_....... ..c..c.. ttl..... _dtt.c.. ___dt.._")
    skin.coat("head", TEAL_CORAL, 2, mottled)
    skin.dab("head", "c", lambda t: t.y == 0)
    skin.stamp("head", "sides", ".ccc cccc .ccc", (1, 1))
    skin.eyes("head", "sides", "wk kk", (3, 1), lid="d")
    skin.eyes("head", "front", "k...k k...k", (0, 1), lid="d")
    skin.dab("beak leg foot", "y")
    skin.dab("wattle", "r")
    skin.stamp("foot", "flats", "_._ ... ... ._.")
    skin.stamp("crest", "sides", "____rr_ _rr_rrr _rr_dr_ __d_d__ __d_d__ ___dd__")
    skin.stamp("tail", "ends", """
        ___cc_cc___ _ccttcttcc_ cttldtdlttc ctdobobodtc _tobobobot_ __bobobob__ ___obobo___
        ____bob____""")
    return skin


def _snuffler() -> Skin:
    skin = Skin("snuffler", SPRUCE, **_EYE, d=Ink(SPRUCE_BARK, 1), s=Ink(OAK, 5),
                p=Ink(CHERRY, 2), n=Ink(CHERRY, 0), i=Ink(PLASTER, 4))
    skin.coat("body head ear tail front hind", DIRT, 3)
    skin.coat("body", OAK, 5, mottled, lambda t: t.y in (3, 5) and t.face in ("left", "right")
              or t.face == "top" and t.x in (1, 7))
    skin.coat("shoulders", SPRUCE, 2)
    skin.coat("snout", DIRT, 5, lambda t: -(t.z % 2))
    skin.coat("trunk", CHERRY, 1, lambda t: t.z % 2)
    skin.coat("head", OAK, 5, mottled, lambda t: t.x == 3 and t.y > 2)
    skin.dab("nose", "p")
    skin.dab("tusk", "i")
    skin.dab("front hind", "d", lambda t: t.y == 0)
    skin.dab("tail", "d", lambda t: t.z < 2)
    skin.stamp("nose", "front", "n..n", (0, 1))
    skin.stamp("ear", "front", "... .p. pp.")
    skin.eyes("head", "front", "wk...kw", (0, 2), lid="d")
    skin.eyes("head", "sides", "kw", (3, 2), lid="d")
    skin.stamp("head", "front", "dd...dd", (0, 1))
    skin.stamp("bristles", "sides", """
        _________s_s___ _______s_d_ds_s _____s_dsdsddsd _s_s_dsdddddddd sdsdsdddddddddd
        ddddddddddddddd""")
    return skin


def _loper() -> Skin:
    skin = Skin("loper", OCHRE, **_EYE, d=Ink(SPRUCE_BARK, 1), m=Ink(ACACIA, 0), a=Ink(ACACIA, 2),
                c=Ink(PLASTER, 3), g=Ink(GOLD, 4), p=Ink(CHERRY, 2))
    skin.coat("body neck head ear forearm thigh tail", OCHRE, 5, mottled)
    skin.coat("body", ACACIA, 3, mottled,
              lambda t: t.z % 3 == 1 and t.y > 2 + t.z // 4 + t.z % 2 or t.y == 8 and 2 < t.x < 6)
    skin.coat("neck thigh", ACACIA, 3, mottled, lambda t: t.y % 3 == 1 and t.z < 3)
    skin.coat("chest muzzle front hind", PLASTER, 2, mottled)
    skin.coat("body", PLASTER, 2, mottled, lambda t: t.y < 2)
    skin.coat("neck", PLASTER, 3, mottled, lambda t: t.z == 4)
    skin.coat("horn", SPRUCE_BARK, 3, lambda t: 2 * (t.y % 2))
    skin.dab("front hind", "d", lambda t: t.y < 2)
    skin.dab("front hind", "a", lambda t: t.y in (4, 6))
    skin.coat("tail", ACACIA, 0, where=lambda t: t.y < 6)
    skin.stamp("mane", "sides", "_ma mma " * 7 + "_ma __m")
    skin.dab("head", "a", lambda t: t.x == 2 and t.y > 2)
    skin.eyes("head", "sides", "wk kk", (4, 1), lid="d")
    skin.stamp("muzzle", "front", "d..d .... .pp.")
    skin.stamp("ear", "front", "...d .ppd")
    skin.coat("blanket", TEAL_CORAL, 2, mottled)
    skin.stamp("blanket", "sides", "....d.... ..g.d.g.. ....d.... ggggdgggg g_g_g_g_g", (0, 1))
    skin.coat("saddle cantle pommel", OAK_BARK, 3, mottled)
    return skin


def _fennick() -> Skin:
    skin = Skin("fennick", SAND, **_EYE, c=Ink(PLASTER, 5), p=Ink(BLOSSOM, 3), q=Ink(CHERRY, 2),
                d=Ink(SPRUCE, 1), r=Ink(RED, 2), g=Ink(GOLD, 4))
    skin.coat("body head ear tail brush front hind", COPPER, 5, lambda t: -(chance(t.at) < 0.25))
    skin.coat("body tail", TERRACOTTA, 4, where=lambda t: t.face == "top")
    skin.coat("ruff muzzle", PLASTER, 4)
    skin.coat("body head", PLASTER, 5, plain, lambda t: t.y < 2)
    skin.coat("brush", PLASTER, 4, where=lambda t: t.z < 2 + (t.x + t.y) % 2)
    skin.dab("front hind", "d", lambda t: t.y < 2)
    skin.eyes("head", "sides", "k k", (5, 2), lid="d")
    skin.eyes("head", "front", "wk....kw kk....kk", (0, 2), lid="d")
    skin.stamp("muzzle", "front", ".k. ...")
    skin.stamp("muzzle", "top", ".k.", (0, 2))
    skin.stamp("ear", "front", ".cpc. .ppp. .pqp. .pqp. .cqc.")
    skin.dab("ear_tip", "d")
    skin.coat("ear_tip", COPPER, 5, plain, lambda t: t.y == 0)
    skin.dab("collar", "r")
    skin.dab("tag", "g")
    return skin


def _skitter() -> Skin:
    skin = Skin("skitter", OAK, **_EYE, c=Ink(PLASTER, 5), d=Ink(SPRUCE_BARK, 1), p=Ink(CHERRY, 3),
                a=Ink(BIRCH, 3), t=Ink(BIRCH, 6), b=Ink(BIRCH, 1))
    skin.coat("body neck head ear haunch", OAK, 2)
    skin.coat("front hind", OAK, 1, mottled)
    skin.coat("body", OAK, 1, where=lambda t: t.face == "top")
    skin.dab("body haunch", "c", lambda t: t.y > 2 and t.row % 2 == 1
             and (t.column + t.row // 2 * 2) % 3 == 0 and t.face not in ("front", "back"))
    skin.coat("body", PLASTER, 4, mottled, lambda t: t.y == 0 or t.face == "front")
    skin.coat("neck", PLASTER, 4, mottled, lambda t: t.face == "front")
    skin.coat("scut muzzle", PLASTER, 4, mottled)
    skin.dab("front hind", "d", lambda t: t.y < 2)
    skin.eyes("head", "sides", "wk kk", (3, 1), lid="d")
    skin.eyes("head", "front", "k...k k...k", (0, 1), lid="d")
    skin.stamp("muzzle", "front", ".k. ...")
    skin.stamp("ear", "front", "....d .pppd")
    skin.stamp("antler", "ends", "__t__t __a__a t_a_aa a_aaa_ a_aa_t aaaaaa _bb___ bb____")
    return skin


def _pipwing() -> Skin:
    skin = Skin("pipwing", BLUE, **_EYE, n=Ink(BLUE, 0), b=Ink(BLUE, 1), l=Ink(BLUE, 3),
                o=Ink(TERRACOTTA, 4), d=Ink(DEEP_STONE, 3))
    skin.coat("body head", WATER, 3, mottled)
    skin.coat("body", GOLD, 4, mottled, lambda t: t.y < 3 or t.z > 5 and t.face != "top")
    skin.dab("head", "w", lambda t: t.y < 3 and t.z > 1)
    skin.dab("head", "o", lambda t: t.y == 0 and t.z > 2)
    skin.eyes("head", "sides", "k k", (3, 1), lid="b")
    skin.eyes("head", "front", "k...k", (0, 2), lid="b")
    skin.dab("beak jaw", "d")
    skin.dab("leg", "o")
    skin.stamp("tuft", "sides", "n___ bb__ _bbl")
    skin.stamp("wing", "sides", "nnnbbwblll _nnbbwblll __nnbwbbll ___nnbwbb_ _____nnb__")
    skin.stamp("tail", "flats", "n___n nn_nn wb_bw wbnbw _bnb_ _bbb_ _blb_ _lll_")
    return skin


def textures() -> dict[str, Canvas]:
    painters = (_tuffet, _dabbit, _snuffler, _loper, _fennick, _skitter, _pipwing)
    return {painter.__name__[1:]: painter().canvas for painter in painters}
