"""Draw the textures of the base pack and the example mods, or check the files against them."""

import argparse
import sys
from pathlib import Path

# Running the generator leaves nothing behind in the source tree.
sys.dont_write_bytecode = True

import png  # noqa: E402
from canvas import Canvas  # noqa: E402
from catalogue import draw_base, draw_examples  # noqa: E402

_ROOT = Path(__file__).resolve().parents[2]
_BASE_OUT = _ROOT / "assets/packs/base/textures"
_EXAMPLES = _ROOT / "examples/mods"


def _write(images: dict[str, Canvas], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, canvas in images.items():
        (folder / name).write_bytes(png.encode(canvas.rgba(), canvas.size))


def _problems(images: dict[str, Canvas], folder: Path) -> list[str]:
    """Compare pixels, as the compressed bytes vary with the zlib version."""
    present = {path.name for path in folder.iterdir()}
    problems = [f"{name}: missing" for name in images.keys() - present]
    problems += [f"{name}: stray file" for name in present - images.keys()]
    for name in present & images.keys():
        try:
            if png.decode((folder / name).read_bytes(), images[name].size) != images[name].rgba():
                problems.append(f"{name}: pixels differ")
        except (OSError, ValueError) as error:
            problems.append(f"{name}: {error}")
    return sorted(problems)


def _run(drawn: dict[str, Canvas], folder: Path, check: bool) -> list[str]:
    """Write or check one folder, and return what is wrong."""
    images = {f"{name}.png": canvas for name, canvas in drawn.items()}
    try:
        if check:
            return _problems(images, folder)
        _write(images, folder)
    except OSError as error:
        return [str(error)]
    return []


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", metavar="OUT_DIR", nargs="?", type=Path,
                        help="folder for the base pack alone (default: all, in the source tree)")
    parser.add_argument("--check", action="store_true",
                        help="write nothing; exit 1 on a different, missing or stray file")
    args = parser.parse_args()
    problems = _run(draw_base(), args.out_dir or _BASE_OUT, args.check)
    if args.out_dir is None:
        for mod, drawn in draw_examples().items():
            problems += _run(drawn, _EXAMPLES / mod / "textures", args.check)
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
