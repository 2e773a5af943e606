#!/usr/bin/env python3
"""Plays three games of Underbrood through `underbrood agent`, badly."""
import json
import subprocess

game = subprocess.Popen(["underbrood", "agent", "--threads", "0"], text=True, encoding="utf-8",
                        stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def send(command):
    print(command, file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())


game.stdout.readline()  # the opening view
for seed in (1, 2, 3):
    view = send(f"reset {seed}")
    while view["outcome"] is None and view["turn"] < 5000:
        # A refused command costs no turn, so take the first that is allowed.
        for command in ("fight", "explore", "descend", "wait"):
            view = send(command)
            if "error" not in view:
                break
    print(f"seed {seed}: {view['outcome'] or 'alive'} on depth {view['depth']}, turn {view['turn']}")
game.stdin.close()
game.wait()
