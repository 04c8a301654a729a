"""Prints what solution(n) returns. What the source itself prints goes to stderr."""

import contextlib
import json
import os
import runpy
import sys

sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[1]))
disks = int(sys.stdin.read())
with contextlib.redirect_stdout(sys.stderr):
    moves = runpy.run_path(sys.argv[1])["solution"](disks)
print(json.dumps(moves, separators=(",", ":")))
