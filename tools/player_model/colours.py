"""The model's colours. Each has a letter, by which the drawings name it."""

_CODES = {
    # The suit, from shadow to highlight, and its orange trim.
    "1": "989eb4", "2": "b9bdc9", "3": "d2d2d3", "4": "d9d8d6", "5": "e9e7e2",
    "a": "a83f22", "b": "c85422", "c": "e36c26", "d": "e8752b", "e": "f29a48",
    # Slate for boots, gloves and straps; steel; the teal of the tanks.
    "f": "1f2333", "g": "2d3348", "h": "3c445c", "i": "414a63", "j": "59647f",
    "k": "5c647a", "l": "7d859a", "m": "9aa1b2", "n": "a2a9b8", "o": "c6cbd5",
    "p": "175766", "q": "1e7683", "r": "28949b", "s": "2d9ca1", "t": "5cc4bd",
    # The visor, from its top down, its reflections, and brass.
    "u": "111730", "v": "172247", "w": "1e3162", "x": "28487f", "y": "4f7cb4", "z": "a9cdee",
    "$": "e9b23c",
    # Capitals glow.
    "C": "63e6f5", "W": "e2fdff", "B": "2a9fd0", "R": "ff5a48", "G": "8cf06e", "Y": "ffd86b",
}

LETTERS = "".join(_CODES)
PAINT = b"".join(bytes.fromhex(code) for code in _CODES.values())
GLOW = b"".join(bytes.fromhex(code) if letter.isupper() else bytes(3)
                for letter, code in _CODES.items())

# Ramps of five: a crease, a shaded edge, two close tones for the surface, and a lit edge.
SUIT = "12345"
TRIM = "abcde"
SLATE = "fghij"
STEEL = "klmno"
TEAL = "pqrst"

# The glow picture's alpha says which texels take a player's first and second colour.
TINT = bytes(170 if letter in TRIM else 85 if letter in SUIT else 255 for letter in LETTERS)
