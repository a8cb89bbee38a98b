"""Writing binary glTF 2.0 files."""

import json
import struct
from collections.abc import Sequence

Json = dict[str, object]

VERTICES = 34962
INDICES = 34963

_WIDTHS = {"SCALAR": 1, "VEC2": 2, "VEC3": 3, "VEC4": 4, "MAT4": 16}
_COMPONENTS = {"B": 5121, "H": 5123, "f": 5126}


def _chunk(kind: bytes, body: bytes, filler: bytes) -> bytes:
    body += filler * (-len(body) % 4)
    return struct.pack("<I", len(body)) + kind + body


class Writer:
    """Gathers the file's one buffer. Equal arrays are stored once."""

    def __init__(self) -> None:
        self._buffer = bytearray()
        self._views: list[Json] = []
        self._accessors: list[Json] = []
        self._known: dict[tuple[str, bytes], int] = {}

    def view(self, data: bytes, target: int | None = None) -> int:
        self._buffer += bytes(-len(self._buffer) % 4)
        view: Json = {"buffer": 0, "byteOffset": len(self._buffer), "byteLength": len(data)}
        self._views.append(view | ({"target": target} if target else {}))
        self._buffer += data
        return len(self._views) - 1

    def accessor(self, values: Sequence[float], kind: str, code: str = "f",
                 target: int | None = None, bounded: bool = False) -> int:
        """`code` is the struct module's for the type of a component."""
        layout = f"<{len(values)}{code}"
        data = struct.pack(layout, *values)
        if (kind, data) not in self._known:
            width = _WIDTHS[kind]
            accessor: Json = {"bufferView": self.view(data, target), "type": kind,
                              "componentType": _COMPONENTS[code], "count": len(values) // width}
            if bounded:
                stored = struct.unpack(layout, data)
                accessor["min"] = [min(stored[axis::width]) for axis in range(width)]
                accessor["max"] = [max(stored[axis::width]) for axis in range(width)]
            self._known[kind, data] = len(self._accessors)
            self._accessors.append(accessor)
        return self._known[kind, data]

    def finish(self, document: Json) -> bytes:
        whole = document | {"accessors": self._accessors, "bufferViews": self._views,
                            "buffers": [{"byteLength": len(self._buffer)}]}
        chunks = (_chunk(b"JSON", json.dumps(whole, separators=(",", ":")).encode(), b" ")
                  + _chunk(b"BIN\0", bytes(self._buffer), b"\0"))
        return b"glTF" + struct.pack("<II", 2, 12 + len(chunks)) + chunks
