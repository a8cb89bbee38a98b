"""Large jobs: timers at any count, many containers, and what happens when memory is short."""

import json
import resource
import subprocess
import unittest

from game import GameCase

TICKERS = """
local counts = {}
for name, seconds in pairs { slow = 100, quick = 1 } do
  sixfold.block { name = name, texture = 'base:stone', timer = seconds }
  sixfold.on('timer', name, function() counts[name] = (counts[name] or 0) + 1 end)
end
sixfold.command { name = 'fired', summary = 's', run = function(name) return counts[name] or 0 end }
"""


class Large(GameCase):
    def setUp(self):
        super().setUp()
        self.new("--kind", "flat", "--terrain", "empty")

    def with_mod(self, source, script):
        (self.folder / "m").mkdir(exist_ok=True)
        (self.folder / "m/init.lua").write_text(source)
        replies = self.replies(script.replace(";", "\n"), "--mod", "m")
        return [reply["result"] for reply in replies if "result" in reply]

    def test_timers_keep_time_at_any_count(self):
        fired = self.with_mod(TICKERS, "fill 100 0 0 281 0 181 m:quick;wait 59;fired quick;"
                                       "wait 1;fired quick;wait 30")
        self.assertEqual(fired, [0, 182 * 182])
        fired = self.with_mod(TICKERS, "wait 29;fired quick;wait 1;fired quick")
        self.assertEqual(fired, [0, 182 * 182])

    def test_a_timer_belongs_to_its_block(self):
        for edit in ("set 5 5 5", "fill 5 5 5 6 5 5", "set 5 5 5 air;set 5 5 5"):
            fired = self.with_mod(TICKERS, f"fill 0 0 0 9 9 9 air;set 5 5 5 m:slow;wait 10;"
                                           f"{edit} m:quick;wait 59;fired quick;wait 1;fired quick")
            self.assertEqual(fired, [0, 1 + edit.startswith("fill")], edit)
        fired = self.with_mod(TICKERS, "fill 0 0 0 9 9 9 air;set 5 5 5 m:quick;wait 30;"
                                       "fill 5 5 5 6 5 5 m:quick;wait 30;fired quick;"
                                       "set 5 5 5 m:slow;wait 100;fired slow")
        self.assertEqual(fired, [1, 0])

    def test_an_items_use_names_the_block_that_it_is_used_on(self):
        source = """
            local last
            sixfold.item { name = 'wand', texture = 'base:stone' }
            sixfold.on('use', 'wand', function(at) last = { at.block, at.item, at.y } end)
            sixfold.command { name = 'last', summary = 's', run = function() return last end }"""
        used = self.with_mod(source, "set 0 -1 0 dirt;tp 0.5 0 0.5;give m:wand;select m:wand;"
                                     "look 0 -1 0;place;last;look 0 1 0;place;last")
        self.assertEqual(used, [["base:dirt", "m:wand", -1], ["base:air", "m:wand", 1]])

    def test_what_a_mod_does_about_a_dig_is_undone_with_it(self):
        source = "sixfold.on('dig', function(at) sixfold.set(at.x + 3, at.y, at.z, 'door') end)"
        self.with_mod(source, "set 0 -1 0 dirt;tp 0.5 0 0.5;look 0 -1 0;dig;undo")
        blocks = self.replies("count -5 -5 -5 5 5 5")[0]["blocks"]
        self.assertEqual(blocks, {"base:air": 1330, "base:dirt": 1})

    def limited(self, mebibytes, script, first="status"):
        """AddressSanitizer maps terabytes, so the limit is set over what is mapped at the start."""
        process = self.start("run", "w.sixfold", "--keep-going", stderr=subprocess.DEVNULL)
        self.ask(process, first)
        self.ask(process, "set 0 300 0 bricks")
        with open(f"/proc/{process.pid}/status") as status:
            mapped = next(int(line.split()[1]) for line in status if line.startswith("VmSize"))
        limit = (mapped << 10) + (mebibytes << 20)
        resource.prlimit(process.pid, resource.RLIMIT_AS, (limit, limit))
        process.stdin.write(script.replace(";", "\n"))
        process.stdin.close()
        replies = [json.loads(line) for line in process.stdout]
        self.assertEqual(process.wait(), 1)
        self.assertEqual(self.replies("get 0 300 0")[0]["block"], "base:bricks")
        return replies

    def test_a_job_without_memory_is_refused_and_loses_nothing(self):
        box = "0 0 0 255 255 255"
        replies = self.limited(200, f"fill {box} stone;copy {box};export x.vox {box};count {box}")
        self.assertEqual(replies[1]["voxels"], 1 << 24)
        self.assertIn("not enough memory", replies[2]["error"])
        self.assertEqual(replies[3]["blocks"], {"base:stone": 1 << 24})
        replies = self.limited(40, f"sphere 0 0 0 100 glass;cut {box};count 0 0 0 9 9 9")
        self.assertTrue(all("not enough memory" in reply["error"] for reply in replies[:2]))
        self.assertEqual(replies[2]["blocks"], {"base:stone": 1000})

    def test_a_picture_without_memory_is_refused_and_loses_nothing(self):
        # There is room for the target that is drawn into, but not for the pixels that are read.
        replies = self.limited(330, "screenshot x.png 6000 6000;screenshot x.png 64 64",
                               first="screenshot x.png 64 64")
        self.assertIn("not enough memory", replies[0]["error"])
        self.assertTrue(replies[1]["ok"])


if __name__ == "__main__":
    unittest.main()
