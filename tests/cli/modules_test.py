"""The build keeps each side from the other's code."""
import json
import os
import shlex
import subprocess
import unittest
from pathlib import Path

BUILD = Path(os.environ["SIXFOLD"]).parent
COMMANDS = json.loads((BUILD / "compile_commands.json").read_text())


def can_include(source, header):
    """Whether a header compiles with the include path of a source file."""
    entry = next(entry for entry in COMMANDS if entry["file"].endswith(source))
    words = shlex.split(entry["command"])
    flags = words[:words.index("-o")]
    return subprocess.run([*flags, "-fsyntax-only", "-xc", "-"], input=f'#include "{header}"\n',
                          text=True, cwd=entry["directory"], capture_output=True).returncode == 0


def symbols(program):
    return subprocess.check_output(["nm", BUILD / "modules" / program], text=True)


class Modules(unittest.TestCase):
    def test_the_app_sees_the_client_and_nothing_that_changes_the_world(self):
        self.assertTrue(can_include("app/cli/run.c", "client/client.h"))
        for header in ("server/server.h", "server/world/world.h", "sim/tick/sim.h",
                       "sim/entities/entities.h", "sim/blocks/grid.h", "storage/loading.h"):
            self.assertFalse(can_include("app/cli/run.c", header), header)

    def test_neither_side_includes_or_links_what_is_the_other_s(self):
        self.assertFalse(can_include("src/client/client.c", "store/store.h"))
        self.assertFalse(can_include("src/server/server.c", "mesh/mesher.h"))
        self.assertRegex(symbols("link_client"), "mesher_run")
        self.assertNotRegex(symbols("link_client"), "sqlite3_|lua_")
        self.assertRegex(symbols("link_server"), "sqlite3_")
        self.assertNotRegex(symbols("link_server"), "mesher_run")


unittest.main()
