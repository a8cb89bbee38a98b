"""Every texture by name."""

from types import ModuleType

import arms
import barren
import beasts
import candy
import carrots
import claims
import cracks
import crops
import depths
import farm_tools
import fittings
import furniture
import gear
import ground
import harvest
import hunters
import leaves
import liquids
import living
import masonry
import materials
import oddities
import plants
import produce
import relics
import saplings
import stone
import teleporter
import vaults
import wicklings
import wood
from canvas import Canvas
from palette import COLOURS


def _draw(*families: ModuleType) -> dict[str, Canvas]:
    drawn: dict[str, Canvas] = {}
    for family in families:
        for name, canvas in family.textures().items():
            if name in drawn:
                raise ValueError(f"{name} is drawn twice")
            if not canvas.colours() <= COLOURS:
                raise ValueError(f"{name} has a colour from outside the palette")
            drawn[name] = canvas
    return drawn


def draw_base() -> dict[str, Canvas]:
    return _draw(ground, stone, liquids, wood, leaves, masonry, fittings, plants, barren, living,
                 beasts, oddities, hunters, vaults, wicklings, relics,
                 produce, harvest, farm_tools, crops,
                 depths, furniture, saplings, cracks, materials, gear, arms)


def draw_examples() -> dict[str, dict[str, Canvas]]:
    """By the mod's folder."""
    return {mod.__name__: _draw(mod) for mod in (candy, carrots, claims, teleporter)}
