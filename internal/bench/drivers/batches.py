"""batches.py LEXICON WORDS times known words through the Python package, in the manner of rate.h."""

import sys
import time
from pathlib import Path

import lexd

PASSES, BATCH_SIZE = 5, 1000

lexicon = lexd.Lexicon(sys.argv[1])
words = Path(sys.argv[2]).read_text(encoding="utf-8").splitlines()
seconds = []
for _ in range(PASSES):
    start, known = time.process_time(), 0
    for first in range(0, len(words), BATCH_SIZE):
        results = lexicon.pronounce_all(words[first : first + BATCH_SIZE])
        known += [result.source for result in results].count("dictionary")
    seconds.append(time.process_time() - start)
    if known != len(words):
        sys.exit(f"only {known} of {len(words)} words are known")
print(len(words) / min(seconds))
