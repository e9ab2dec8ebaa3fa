"""A Kalah agent to start from. Run it as `python3 agent.py [HOST:PORT]`."""

import os
import re
import socket
import sys


def choose(mine: list[int], theirs: list[int]) -> int:
    """Gives a pit from 1: one that earns another move, or else the last with seeds."""
    legal = [pit for pit, seeds in enumerate(mine, 1) if seeds]
    again = [pit for pit in legal if pit + mine[pit - 1] == len(mine) + 1]
    return (again or legal)[-1]


told = os.getenv("KGP_HOST", "127.0.0.1") + ":" + os.getenv("KGP_PORT", "2671")
host, port = (sys.argv[1] if sys.argv[1:] else told).rsplit(":", 1)
with socket.create_connection((host, int(port))) as server:
    for line in server.makefile(encoding="utf-8"):
        [(number, command, rest)] = re.findall(r"^(\d*)(?:@\d+)? *(\w*)(.*)", line)
        if command == "kgp":
            server.sendall(b'set info:name "Python example"\r\nmode freeplay\r\n')
        elif command == "state":
            size, my_store, their_store, *pits = map(int, re.findall(r"\d+", rest))
            pit = choose(pits[:size], pits[size:])
            server.sendall(f"@{number} move {pit}\r\n@{number} yield\r\n".encode())
        elif command == "ping":
            server.sendall(f"@{number} pong\r\n".encode())
        elif command == "goodbye":
            break
