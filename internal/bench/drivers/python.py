"""python.py batch|single|text LEXICON LINES ALPHABET FALLBACK N times the Python package, as liblex.c does C."""

import sys
import time
from pathlib import Path
from typing import Any

import lexd

PASSES, ENOUGH_SECONDS, BATCH_SIZE = 5, 1, 1000

mode, name, path, alphabet, fallback, n = sys.argv[1:]
lexicon = lexd.Lexicon(name)
lines = Path(path).read_text(encoding="utf-8").splitlines()
options: dict[str, Any] = {"alphabet": alphabet or None, "fallback": fallback}


def answered() -> int:
    if mode == "text":
        return sum(bool(lexicon.text(line, **options).tokens) for line in lines)
    if n != "1":
        return sum(bool(lexicon.alternatives(word, int(n), **options)[0].phones) for word in lines)
    if mode == "single":
        return sum(bool(lexicon.pronounce(word, **options).phones) for word in lines)
    count = 0
    for first in range(0, len(lines), BATCH_SIZE):
        results = lexicon.pronounce_all(lines[first : first + BATCH_SIZE], **options)
        count += len(results) - [result.phones for result in results].count("")
    return count


seconds: list[float] = []
while len(seconds) < PASSES and sum(seconds) < ENOUGH_SECONDS:
    start = time.process_time()
    count = answered()
    seconds.append(time.process_time() - start)
    if count < 0.99 * len(lines):
        sys.exit(f"only {count} of {len(lines)} lines got phones")
print(len(lines) / min(seconds))
