"""Make the player's model, or check the file against what would be made."""

import argparse
import sys
from pathlib import Path

# Running the generator leaves nothing behind in the source tree.
sys.dont_write_bytecode = True

import document  # noqa: E402

_DEFAULT_OUT = Path(__file__).resolve().parents[2] / "assets/player.glb"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out", metavar="OUT", nargs="?", type=Path, default=_DEFAULT_OUT,
                        help="the file (default: assets/player.glb)")
    parser.add_argument("--check", action="store_true",
                        help="write nothing; exit 1 if the file is different or missing")
    args = parser.parse_args()
    made = document.build()
    try:
        if not args.check:
            args.out.write_bytes(made)
        elif args.out.read_bytes() != made:
            print(f"{args.out}: differs from what the generator makes", file=sys.stderr)
            return 1
    except OSError as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
