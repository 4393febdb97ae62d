"""Times every feature at a usual size and at larger ones, through the command line and the window."""

import json
import os
import secrets
import subprocess
import tempfile
import time
import zlib

from driver import CLEW, Game, best_route, clew, desktop, fresh_code

ALGORITHMS = "dfs prim kruskal wilson aldous-broder hunt-and-kill growing-tree eller sidewinder binary-tree division"
MECHANICS = ["--loops 50", "--gems 3", "--keys 3", "--portals 9", "--gates 40", "--ice 25"]
SIZES = ["20x12", "200x120", "2000x1200"]


def row(name, values):
    print(f"{name:<34}", *(f"{value:>12}" for value in values), flush=True)


def milliseconds(*arguments):
    started = time.monotonic()
    subprocess.run([CLEW, *arguments], check=True, stdout=subprocess.DEVNULL)
    return round(1000 * (time.monotonic() - started))


def generate(size, options):
    return milliseconds("generate", "--size", size, "--seed", secrets.token_hex(4), *options.split())


def other_formats(text):
    rows = text.replace("S", " ").replace("E", " ").splitlines()
    bits = [row.translate(str.maketrans("# ", "10")) for row in rows]
    posts = [
        "".join(("+", " -"[tile == "#"] * 3, " |"[tile == "#"], "   ")[y % 2 * 2 + x % 2] for x, tile in enumerate(row))
        for y, row in enumerate(rows)
    ]
    header = ["type octile", f"height {len(rows)}", f"width {len(rows[0])}", "map"]
    return {
        "0/1": bits,
        "csv": [",".join(row) for row in bits],
        "list": ["[", *(f"[{', '.join(row)}]," for row in bits), "]"],
        "posts": posts,
        "map": header + [row.translate(str.maketrans("# ", "@.")) for row in rows],
    }


def command_line(folder):
    row("Command line, ms", SIZES)
    for options in [f"--algorithm {name}" for name in ALGORITHMS.split()] + MECHANICS:
        row(f"generate {options}", [generate(size, options) for size in SIZES])
    row("generate --minotaur (to 60x60)", [generate(size, "--minotaur --loops 100") for size in ["20x12", "60x60"]])
    for extension in ["txt", "png", "svg"]:
        row(f"write {extension} with the route", [generate(size, f"--solution -o {folder}/{size}.{extension}") for size in SIZES])
    times = {name: [milliseconds("solve", f"{folder}/{size}.{name}") for size in SIZES] for name in ["txt", "png"]}
    for size in SIZES:
        for name, lines in other_formats(clew("generate", "--from", f"{folder}/{size}.txt")).items():
            with open(f"{folder}/other", "w") as file:
                file.write("\n".join(lines))
            times.setdefault(name, []).append(milliseconds("solve", f"{folder}/other"))
    for name, values in times.items():
        row(f"read {name} and solve", values)
    row("slowest Journey level of 1 to 300", [max(milliseconds("generate", "--journey", str(n)) for n in range(1, 301))])


def sitting(size, *options):
    """Launch, hint, the worst frame while walking, and resuming."""
    code = fresh_code(size, *options)
    route = best_route(code)
    with tempfile.TemporaryDirectory() as data:
        with Game("play", code, data=data) as game:
            launch = game.ready()
            time.sleep(1.2)
            hint = game.timed("h", "hint shown")
            _, worst, _ = game.frames_during(lambda: game.walk(route[:90], delay=80))
            time.sleep(0.5)
        with Game("play", code, data=data) as game:
            return [round(value) for value in [1000 * launch, 1000 * hint, worst, 1000 * game.ready()]]


def long_attempt(size, *options):
    """Resumes at least 100,000 moves, written as the game stores them, walks on, finishes, and draws the review."""
    while len(route := best_route(code := fresh_code(size, *options))) < 100_100:
        pass
    back = {"R": "L", "D": "U"}[route[0]]
    entry = json.dumps({"writer": 1, "after": 0, "acts": 2 * route[0] + 2 * back + route[:-100]})
    with tempfile.TemporaryDirectory() as data:
        os.mkdir(f"{data}/unfinished")
        for extension in ["log", "copy"]:
            with open(f"{data}/unfinished/{code}.{extension}", "w") as file:
                file.write(f"clew unfinished 1\n{zlib.crc32(entry.encode()):08x} {entry}\n")
        with Game("play", code, data=data) as game:
            resume = game.ready()
            time.sleep(2 + len(route) / 1e6)
            median, worst, _ = game.frames_during(lambda: game.walk(route[-100:-2], delay=80))
            pressed = time.monotonic()
            game.walk(route[-2:], delay=0)
            review = game.expect("review ready") - pressed
            return [len(route), round(1000 * resume), median, round(worst), round(1000 * review)]


with tempfile.TemporaryDirectory() as scratch:
    command_line(scratch)
with desktop():
    row("\nWindow, ms", ["launch", "hint", "worst frame", "resume"])
    for size in [*SIZES, "8192"]:
        row(size, sitting(size))
    for size in SIZES[:2]:
        row(f"{size} in fog", sitting(size, "--fog", 6))
    row("\nA long attempt, ms", ["moves", "resume", "frame", "worst frame", "review"])
    row("900x900", long_attempt(900))
    row("900x900 in fog", long_attempt(900, "--fog", 6))
    row("8192x8192", long_attempt(8192))
