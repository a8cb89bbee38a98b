"""What `cmake --install` gives, moved elsewhere and used from there; and the manual's examples."""

import os
import re
import shlex
import subprocess
import unittest
from pathlib import Path

from game import PROGRAM, ROOT, GameCase

BUILD = Path(PROGRAM).parent
SANITIZED = "SIXFOLD_SANITIZE:BOOL=ON" in (BUILD / "CMakeCache.txt").read_text()
FLAGS = "-fsanitize=address,undefined" if SANITIZED else ""
PAGES = [ROOT / "README.md", *ROOT.glob("docs/*.md")]


class Installed(GameCase):
    def setUp(self):
        super().setUp()
        self.shell(f"cmake --install {shlex.quote(str(BUILD))} --prefix first; mv first moved")
        self.prefix = self.folder / "moved"
        self.lib = next(self.prefix.rglob("libsixfold.a")).parent
        self.env.update(PATH=f"{self.prefix}/bin:{os.environ['PATH']}",
                        PKG_CONFIG_PATH=f"{self.lib}/pkgconfig", LD_LIBRARY_PATH=str(self.lib))
        (self.folder / "examples").symlink_to(self.prefix / "share/doc/sixfold/examples")

    def shell(self, line):
        done = subprocess.run(["bash", "-ec", line], cwd=self.folder, env=self.env, text=True,
                              capture_output=True)
        self.assertEqual(done.returncode, 0, done.stderr + done.stdout)
        return done.stdout

    def test_only_six_symbols_are_seen_and_no_graphics_is_needed(self):
        headers = "".join(file.read_text() for file in self.prefix.glob("include/sixfold/*"))
        declared = set(re.findall(r"SIX_API [^;(#]*\b(six_\w+)\(", headers))
        self.assertGreater(len(declared), 15)
        for nm in (f"nm -g {self.lib}/libsixfold.a", f"nm -D {self.lib}/libsixfold.so"):
            seen = set(re.findall(r"^\w+ \w (\S+)$", self.shell(nm + " --defined-only"), re.M))
            self.assertEqual(seen, declared)
        self.assertNotRegex(self.shell(f"ldd {self.lib}/libsixfold.so"), "SDL|GL|epoxy|X11|openal")

    def test_the_annotations_are_where_the_manual_says(self):
        manual = (self.prefix / "share/doc/sixfold/docs/modding.md").read_text()
        folder = re.search(r'"workspace.library": \["/usr/(.*?)"', manual)[1]
        self.assertIn("---@meta", (self.prefix / folder / "sixfold.lua").read_text())

    def test_the_server_needs_no_graphics_and_has_a_unit(self):
        server = self.prefix / "bin/sixfold-server"
        self.assertNotRegex(self.shell(f"ldd {server}"), "SDL|GL|epoxy|X11|openal|freetype|assimp")
        symbols = self.shell(f"nm {server}")
        self.assertIn("server_tick", symbols)
        self.assertNotRegex(symbols, "mesher_run|client_create")
        unit = (self.prefix / "lib/systemd/system/sixfold-server.service").read_text()
        for needed in re.findall(r"^Requires=(.*)", unit, re.M):
            self.assertTrue((self.prefix / "lib/systemd/system" / needed).exists())

    def test_each_header_compiles_alone_as_c_and_cpp(self):
        for header in self.prefix.glob("include/sixfold/*"):
            for compiler in ("cc -std=c99 -xc", "c++ -std=c++11 -xc++"):
                self.shell(f"echo '#include <sixfold/{header.name}>\nint main(void) "
                           f"{{ return !six_version(); }}' | {compiler} - -Wall -Wextra -pedantic "
                           f"-Werror {FLAGS} $(pkg-config --cflags --libs sixfold) && ./a.out")

    def test_the_examples_build_with_cmake(self):
        self.assertLess(len((ROOT / "examples/mesh_chunk.c").read_text().splitlines()), 60)
        told = self.shell(f"cmake -S examples -B b -G Ninja -DCMAKE_PREFIX_PATH={self.prefix} "
                          f"-DCMAKE_C_FLAGS={FLAGS}; cmake --build b; b/mesh_chunk; b/pour_water")
        self.assertIn("faces to upload", told)
        self.assertIn("base:water", told)

    def test_the_manuals_transcripts_are_true(self):
        """In a block marked `console`, `$ ` begins a command, and the rest is what it prints."""
        if SANITIZED:
            # Python must have the sanitizer loaded before a library that uses it.
            preamble = (f'cc() {{ command cc {FLAGS} "$@"; }}; python3() {{ ASAN_OPTIONS='
                        'detect_leaks=0 LD_PRELOAD=$(cc -print-file-name=libasan.so) '
                        'command python3 "$@"; }; ')
        manual = "".join(page.read_text() for page in PAGES)
        commands = [pair for block in re.findall(r"^```console\n(.*?)^```", manual, re.M | re.S)
                    for pair in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.M)]
        self.assertGreater(len(commands), 10)
        for command, printed in commands:
            with self.subTest(command):
                line = (preamble if SANITIZED else "") + f"{command} 2>/dev/null || true"
                self.assertEqual(self.shell(line), printed)

    def test_the_man_page_and_completion_know_every_command_and_flag(self):
        for program in ("sixfold-server", "sixfold"):
            usage = self.shell(f"{program} --help")
            words = set(re.findall(r"--[a-z-]+", usage)
                        + re.findall(r"^  sixfold (\w+)", usage, re.M))
            completion = self.prefix / "share/bash-completion/completions" / program
            manual = (self.prefix / f"share/man/man6/{program}.6").read_text().replace("\\-", "-")
            for text in (manual, completion.read_text()):
                self.assertEqual([word for word in words if word not in text], [])
        self.new("--terrain", "empty", world="My world")
        for line, offer in [("play M", "My\\ world"), ("new a --kind f", "flat"), ("ba", "backup")]:
            self.assertEqual(self.shell(
                f". {completion}; COMP_WORDS=(sixfold {line}); COMP_CWORD={len(line.split())}; "
                '_sixfold; echo "${COMPREPLY[@]}"'), offer + "\n")
        self.shell("desktop-file-validate moved/share/applications/sixfold.desktop")

    def test_the_manuals_links_lead_somewhere(self):
        manual = self.prefix / "share/doc/sixfold"
        for page in manual.rglob("*.md"):
            for target, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
                file = page.parent / (target or page.name)
                self.assertTrue(file.exists(), f"{page.name}: {target}")
                if anchor:
                    self.assertRegex(file.read_text(), "(?im)^#+ " + anchor.replace("-", ".+"))


if __name__ == "__main__":
    unittest.main()
