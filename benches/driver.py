"""Runs the real game, and reads its log and its use of the machine."""

import json
import os
import queue
import re
import secrets
import statistics
import subprocess
import sys
import tempfile
import threading
import time
import zlib

from screen import BALL

CLEW = sys.argv[1]
KEYS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right", "W": "space"}


def clew(*arguments):
    return subprocess.run([CLEW, *map(str, arguments)], check=True, capture_output=True, text=True).stdout


def fresh_code(size, *options):
    """The code of a level that nothing has been tuned to."""
    return clew("generate", "--size", size, "--seed", secrets.token_hex(4), "--format", "code", *options).strip()


def is_drawn_as_cells(code):
    """Of generated mazes, that is all but those with ice or the Minotaur."""
    return not set("~M") & set(clew("generate", "--from", code))


def best_route(level):
    return clew("solve", level).splitlines()[1]


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True).stdout.strip()


def write_log(path, kind, records):
    """Stores records as the game does."""
    lines = (f"{zlib.crc32(line.encode()):08x} {line}\n" for line in map(json.dumps, records))
    text = f"clew {kind} 1\n" + "".join(lines)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    for extension in ["log", "copy"]:
        with open(f"{path}.{extension}", "w") as file:
            file.write(text)


class Game:
    def __init__(self, *arguments, data=None, program=CLEW):
        self.scratch = tempfile.TemporaryDirectory()
        folders = {"CLEW_DATA_DIR": data or self.scratch.name, "XDG_RUNTIME_DIR": self.scratch.name}
        self.launched = time.monotonic()
        self.process = subprocess.Popen(
            [program, *arguments], env={**os.environ, **folders, "RUST_LOG": "clew=debug"}, stderr=subprocess.PIPE, text=True
        )
        self.log = queue.Queue()
        threading.Thread(target=self._read_log, daemon=True).start()

    def _read_log(self):
        for line in self.process.stderr:
            self.log.put((time.monotonic(), line))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.scratch.cleanup()

    def expect(self, text):
        """Waits for a line of the log, and returns when it came."""
        while True:
            at, line = self.log.get(timeout=120)
            if text in line:
                return at

    def ready(self):
        """Waits until the level takes moves."""
        self.expect("level started")
        self.focus()

    def seconds_to_ball(self, screen):
        """From the launch until the ball is on the screen."""
        self.expect("level started")
        seconds = screen.when(BALL.search) - self.launched
        self.focus()
        return seconds

    def focus(self):
        while not (window := xdotool("search", "--onlyvisible", "--name", "^Clew$")):
            time.sleep(0.05)
        xdotool("windowfocus", window)
        return window

    def keys(self, *keys, delay=10):
        xdotool("key", "--delay", delay, *keys)

    def walk(self, route, delay=10):
        """Walks a maze that is drawn as cells, where a tap makes two of the moves."""
        self.keys(*(KEYS[letter] for letter in route[::2]), delay=delay)

    def press_for(self, key, text):
        """Presses a key, and waits for a line of the log."""
        self.keys(key, delay=0)
        self.expect(text)

    def lines(self):
        return [self.log.get()[1] for _ in range(self.log.qsize())]

    def frames_during(self, activity):
        """The median and the worst frame in milliseconds, and the entities, while `activity` runs."""
        self.lines()
        activity()
        found = (re.search(r"median_ms=(\S+) worst_ms=(\S+) entities=(\d+)", line) for line in self.lines())
        medians, worsts, entities = zip(*[map(json.loads, match.groups()) for match in found if match][1:])
        return statistics.median(medians), max(worsts), statistics.mode(entities)

    def status_megabytes(self, field):
        with open(f"/proc/{self.process.pid}/status") as status:
            return int(re.search(rf"{field}:\s+(\d+)", status.read())[1]) * 1024 / 1e6

    def cpu_percent(self, seconds):
        def used():
            with open(f"/proc/{self.process.pid}/stat") as stat:
                return sum(map(int, stat.read().split()[13:15])) / os.sysconf("SC_CLK_TCK")

        before = used()
        time.sleep(seconds)
        return 100 * (used() - before) / seconds
