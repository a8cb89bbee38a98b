"""Plays a star system for a long time: soak.py [MINUTES]. $SIXFOLD is the program.

Each lap flies to every body in turn and digs, builds, floods and lights there. Then it undoes that,
since ever larger works would rightly take more memory to show. It fails if `verify` finds a
mismatch, or if memory in the last third of the laps exceeds that in the first by a tenth.
"""

import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path


def ask(game, line, may_fail=False):
    game.stdin.write(line + "\n")
    game.stdin.flush()
    reply = json.loads(game.stdout.readline())
    assert reply["ok"] or may_fail, (line, reply)
    return reply


def resident_mib(game):
    status = Path(f"/proc/{game.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1024


def visit(game, sizes, body, luck, picture):
    ask(game, f"travel {body}", may_fail=True)  # the last visit may have walled the player in
    for _ in range(300):
        if not ask(game, "status")["travelling"]:
            break
        ask(game, "wait 60")
    status = ask(game, "status")
    assert not status["travelling"], status
    if status["body"] != body:
        ask(game, f"tp 0 {sizes[body] / 2 + 5} 0 {body}")
    for _ in range(12):
        x, y, z = (luck.randint(-12, 12) for _ in range(3))
        block = luck.choice(["air", "air", "stone", "glass", "water", "lamp", "sand", "lava"])
        ask(game, f"fill ~{x} ~{y} ~{z} ~{x + 2} ~{y + 1} ~{z + 2} {block}", may_fail=True)
        ask(game, "look " + " ".join(str(luck.uniform(-1, 1)) for _ in range(3)))
        ask(game, "hold forward " + luck.choice(["dig", "place", "jump"]))
        ask(game, "wait 30")
        ask(game, "release")
    ask(game, f"screenshot {picture} 320 180")
    reply = ask(game, "verify")
    assert reply["mismatches"] == 0, reply
    while ask(game, "undo", may_fail=True)["ok"]:
        pass
    return reply["chunks"]


def soak(program, folder, minutes):
    world = str(folder / "soak.sixfold")
    subprocess.run([program, "new", world, "--seed", "soak"], check=True)
    game = subprocess.Popen([program, "run", world, "--keep-going"], text=True,
                            stdin=subprocess.PIPE, stdout=subprocess.PIPE)
    ask(game, "view 64")
    bodies = {body["name"]: body["size"] for body in ask(game, "bodies")["bodies"]
              if body["kind"] != "star"}
    luck, laps, chunks = random.Random(1), [], 0
    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end or len(laps) < 3:
        chunks += sum(visit(game, bodies, body, luck, folder / "p") for body in reversed(bodies))
        laps.append(resident_mib(game))
        print(f"lap {len(laps)}: {laps[-1]:.0f} MiB, {chunks} chunks verified", flush=True)
    game.stdin.close()
    game.wait()
    subprocess.run([program, "check", world], check=True)
    third = len(laps) // 3
    first, last = statistics.median(laps[:third]), statistics.median(laps[-third:])
    print(f"{len(bodies)} bodies; memory went from {first:.0f} to {last:.0f} MiB")
    assert last <= 1.1 * first


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as place:
        soak(os.environ["SIXFOLD"], Path(place), float(sys.argv[1]) if sys.argv[1:] else 30)
