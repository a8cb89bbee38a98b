"""Outlined item icons, and the five-step ramps of the materials that several of them share."""

import palette as p
from canvas import SIZE, Canvas, marks
from palette import Ramp

IRON = p.IRON[:3] + p.IRON[4::2]
GOLD = p.GOLD[:2] + p.GOLD[3:5] + p.GOLD[6:]
DIAMOND = p.DIAMOND
# The green end of the ore's colours, which tells it from diamond.
LUNITE = (p.GLOW[0], p.GLOW[2], p.GLOW[5], p.GLOW[6], p.GLOW[7])


def icon(grid: str, ramp: Ramp, accent: Ramp = (), detail: Ramp = ()) -> Canvas:
    """Return a centred, outlined cut-out. A capital is a step of the detail ramp (A = 0)."""
    rows = grid.split()
    left, top = (SIZE - len(rows[0])) // 2, (SIZE - len(rows)) // 2
    if min(left, top) < 1:
        raise ValueError(f"no room for an outline:\n{grid}")
    canvas = Canvas(p.COAL, alpha=0)
    for x, y, _ in marks(grid):
        for dx, dy in ((0, -1), (-1, 0), (0, 1), (1, 0)):
            canvas.put(left + x + dx, top + y + dy, p.COAL, 0)
    for x, y, mark in marks(grid):
        source, first = ((ramp, "0") if mark.isdigit() else
                         (accent, "a") if mark.islower() else (detail, "A"))
        canvas.put(left + x, top + y, source, ord(mark) - ord(first))
    return canvas
