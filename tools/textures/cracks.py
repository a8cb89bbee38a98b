"""The fractures of a block being broken. A digit is the stage at which a pixel cracks."""

import palette as p
from canvas import Canvas, marks

_FRACTURES = """
    ..5......4....5.
    ...4.....3...4..
    ...3....3...4...
    5...3...2..3....
    .54.2...2..244..
    ...4.2.1..2...55
    ......10.1......
    .......00....5..
    4...210.01..4...
    .332...0..223...
    ...4...1.....34.
    ...5..2.3......5
    ......2..34.....
    ....33.....4....
    ..54..4....5....
    .5....5.....5...
"""


def _crack(stage: int) -> Canvas:
    canvas = Canvas(p.COAL, 1, alpha=0)
    for x, y, mark in marks(_FRACTURES):
        if int(mark) <= stage:
            canvas.put(x, y, p.COAL, int(mark) // 2)
    return canvas


def textures() -> dict[str, Canvas]:
    return {f"crack_{stage}": _crack(stage) for stage in range(6)}
