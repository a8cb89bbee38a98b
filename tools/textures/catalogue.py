"""Every texture by name."""

import barren
import fittings
import ground
import leaves
import liquids
import living
import masonry
import plants
import stone
import wood
from canvas import Canvas
from palette import COLOURS


def draw_all() -> dict[str, Canvas]:
    drawn: dict[str, Canvas] = {}
    for family in (ground, stone, liquids, wood, leaves, masonry, fittings, plants,
                   barren, living):
        for name, canvas in family.textures().items():
            if name in drawn:
                raise ValueError(f"{name} is drawn twice")
            if not canvas.colours() <= COLOURS:
                raise ValueError(f"{name} has a colour from outside the palette")
            drawn[name] = canvas
    return drawn
