"""Runs a console line in a world through the shared library: ask_world.py WORLD LINE"""

import ctypes
import sys
from ctypes import c_bool, c_char_p, c_void_p


def ask(path: str, line: str) -> str:
    six = ctypes.CDLL("libsixfold.so.1")
    six.six_world_open.restype = c_void_p
    six.six_world_command.restype = c_char_p
    six.six_world_close.restype = c_bool
    error = ctypes.create_string_buffer(1024)
    world = c_void_p(six.six_world_open(path.encode(), None, error))
    reply = six.six_world_command(world, line.encode(), error) if world else None
    if not six.six_world_close(world, error) or reply is None:
        sys.exit(error.value.decode())
    return str(reply.decode())


if __name__ == "__main__":
    print(ask(*sys.argv[1:]) if len(sys.argv) == 3 else __doc__)
