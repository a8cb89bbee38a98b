"""Prints, as a gettext template, the errors and notices of the C files that it is given.

It fails if a message has words but no code, if a code has two wordings, or if a wording has a
conversion that src/base/template.h does not know. xgettext cannot do this, as it reads only the
first string of an argument.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Which argument of each function is its format.
FORMAT_AT = {"FAIL": 1, "FAIL_AS": 2, "FAIL_ERRNO": 1, "error_set": 1, "error_prefix": 1,
             "error_append": 1, "notice_of": 0, "stream_fail": 1}
# Which argument of these is put into a message. A phrase is translated; a bare name is not.
WHAT_AT = {"parse_int": 1, "parse_double": 1, "parse_choice": 1}

STRING = r'"(?:[^"\\\n]|\\.)*"'
TOKEN = re.compile(rf"//.*|/\*[\s\S]*?\*/|#define(?:.*\\\n)*.*|'(?:[^'\\]|\\.)+'"
                   rf"|{STRING}(?:\s*{STRING})*|\w+|\S")
CODED = re.compile(r"([a-z0-9_]{1,39})\|(.*)")
CONVERSION = re.compile(r"%%|%(\.\d+|\.\*)?(s(\{(block|body|text)\})?|(ll?|z)?[du]|[fg])")
MOST_ARGUMENTS = 8


def argument(tokens: list[str], start: int, index: int) -> list[str]:
    """The tokens of one argument of the call whose bracket is just before `start`."""
    found = []
    depth = 0
    for token in tokens[start:]:
        depth += (token in "({") - (token in ")}")
        if depth < 0:
            break
        if depth == 0 and token == ",":
            index -= 1
        elif index == 0:
            found.append(token)
    return found


def tokens_of(path: Path) -> list[str]:
    return [token for token in TOKEN.findall(path.read_text(encoding="utf-8"))
            if not token.startswith(("//", "/*", "#define"))]


def phrases(tokens: list[str]) -> Iterator[str]:
    for at, name in enumerate(tokens):
        if name in WHAT_AT:
            yield from (token for token in argument(tokens, at + 2, WHAT_AT[name]) if " " in token)


def formats(tokens: list[str]) -> Iterator[list[str]]:
    """Each format's wordings: one, or the two of a PLURAL."""
    for at, name in enumerate(tokens[:-1]):
        if name not in FORMAT_AT or tokens[at + 1] != "(":
            continue
        given = argument(tokens, at + 2, FORMAT_AT[name])
        texts = ["".join(piece[1:-1] for piece in re.findall(STRING, token))
                 for token in given if token.startswith('"')]
        if given[0] == "PLURAL":
            yield texts
        elif len(given) == len(texts) or "?" in given:
            yield from ([text] for text in texts)
        elif given[0] != "const":
            yield [" ".join(given) + " (which is not one string)"]


def main() -> int:
    messages: dict[str, list[str]] = {}
    faults = []
    plain: set[str] = set()
    for path in map(Path, sys.argv[1:]):
        tokens = tokens_of(path)
        plain.update(phrases(tokens))
        for texts in formats(tokens):
            coded = CODED.fullmatch(texts[0])
            wordings = [text.partition("|")[2] for text in texts] if coded else texts
            words, count = CONVERSION.subn("", wordings[0].replace("\\n", " "))
            if coded is None:
                if re.search("[A-Za-z]", words):
                    faults.append(f"{path}: this has no code: {texts[0]}")
            elif "%" in words or count > MOST_ARGUMENTS:
                faults.append(f"{path}: a template cannot have these conversions: {texts[0]}")
            elif messages.setdefault(coded[1], wordings) != wordings:
                faults.append(f"{path}: this code has another wording elsewhere: {texts[0]}")
    print('msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"')
    for code, wordings in messages.items():
        if not CONVERSION.fullmatch(wordings[0]):
            print(f'\nmsgctxt "{code}"\nmsgid "{wordings[0]}"\nmsgstr ""')
    for phrase in sorted(plain):
        print(f'\nmsgid {phrase}\nmsgstr ""')
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
