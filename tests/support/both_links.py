"""Runs a console test twice: with structs passed directly, and through the protocol's bytes.

Both runs must pass, and give the same replies.
"""
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def replies(program, more):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "replies")
        subprocess.run([program], env={**os.environ, **more, "SIXFOLD_TEST_REPLIES": str(path)},
                       check=True)
        # The test's own folder has another name each time.
        return re.sub(r"/sixfold-\w{6}/", "/", path.read_text()).splitlines()


def main():
    direct = replies(sys.argv[1], {})
    encoded = replies(sys.argv[1], {"SIXFOLD_TEST_BYTES": "1"})
    for number, (one, other) in enumerate(zip(direct, encoded, strict=True), 1):
        if one != other:
            sys.exit(f"reply {number} differs:\n{one}\n{other}")
    print(f"{len(direct)} replies are the same")


main()
