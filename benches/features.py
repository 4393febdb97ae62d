"""Times every feature at a usual size and at larger ones, through the command line and the window.

Name parts after the program to run only those.
"""

import secrets
import subprocess
import sys
import tempfile
import time

from driver import CLEW, KEYS, Game, best_route, clew, fresh_code, write_log
from screen import BALL, desktop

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
    shapes = {"--shape hex": ["20x12", "200x120", "1000x1000"], "--shape triangle": ["20x12", "200x120", "1000x500"], "--shape rings": ["10", "90", "500"]}
    for options, sizes in shapes.items():
        row(f"\ngenerate {options}", sizes)
        for extension in ["json", "png", "svg"]:
            row(f"write {extension} with the route", [generate(size, f"{options} --solution -o {folder}/{size}.{extension}") for size in sizes])
        row("read json and solve", [milliseconds("solve", f"{folder}/{size}.json") for size in sizes])
    row("\nbooklet of 20, of 200 mazes", [generate("20x12", f"--count {count} --solution -o {folder}/{count}.pdf") for count in [20, 200]])
    row("booklet of 2, of 20 knots", [generate("6x6", f"--knot --count {count} -o {folder}/{count}.pdf") for count in [2, 20]])
    row("slowest Journey level of 1 to 300", [max(milliseconds("generate", "--journey", str(n)) for n in range(1, 301))])


def sitting(size, *options):
    """Launch, hint, the worst frame while walking, and resuming."""
    code = fresh_code(size, *options)
    route = best_route(code)
    taps = route if "--shape" in options else route[::2]
    with tempfile.TemporaryDirectory() as data:
        with Game("play", code, data=data) as game:
            launch = game.seconds_to_ball(screen)
            time.sleep(2)
            hint = screen.seconds_to_hint("h")
            keys = [KEYS[letter] for letter in taps[:-1][:12]]
            _, worst, _ = game.frames_during(lambda: game.keys(*(keys + ["u"] * len(keys)) * 3, delay=80))
            time.sleep(0.5)
        with Game("play", code, data=data) as game:
            return [round(value) for value in [1000 * launch, 1000 * hint, worst, 1000 * game.seconds_to_ball(screen)]]


def long_attempt(size, *options):
    """Resumes at least 100,000 moves, walks on with the map shut and open, finishes, and draws the review."""
    while len(route := best_route(code := fresh_code(size, *options))) < 100_200:
        pass
    back = {"R": "L", "D": "U"}[route[0]]
    with tempfile.TemporaryDirectory() as data:
        acts = 2 * route[0] + 2 * back + route[:-200]
        write_log(f"{data}/unfinished/{code}", "unfinished", [{"writer": 1, "after": 0, "acts": acts}])
        with Game("play", code, data=data) as game:
            resume = game.seconds_to_ball(screen)
            time.sleep(2 + len(route) / 1e6)
            median, worst, _ = game.frames_during(lambda: game.walk(route[-200:-100], delay=80))
            _, with_map, _ = game.frames_during(lambda: (time.sleep(1.2), game.keys("m"), game.walk(route[-100:-2], delay=80)))
            pressed = time.monotonic()
            game.walk(route[-2:], delay=0)
            review = game.expect("review ready") - pressed
            return [len(route), round(1000 * resume), median, round(worst), round(with_map), round(1000 * review)]


def statistics_screen(finishes):
    """Its usual and its worst frame, from opening it on."""
    codes = [fresh_code("20x12") for _ in range(min(finishes, 500))]
    none = {"hints": 0, "nudges": 0}
    score = {"moves": 2, "par": 2, "millis": 900, "medal": "gold", "flawless": False}
    finish = {"played_on": "2026-01-01", "score": {**score, "help": none, "earlier_help": none}, "route": "RR"}
    times = (time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1767225600 + number)) for number in range(finishes))
    with tempfile.TemporaryDirectory() as data:
        write_log(f"{data}/progress", "progress", ({"level": codes[number % len(codes)], "at": at, **finish} for number, at in enumerate(times)))
        with Game(data=data) as game:
            game.focus()
            launch = screen.when(BALL.search) - game.launched
            time.sleep(2)
            game.keys("Down", "Down", "Left", delay=100)
            median, worst, _ = game.frames_during(lambda: game.keys(*["F9"] * 15, "Return", *["F9"] * 40, delay=80))
            return [round(1000 * launch), median, round(worst)]


def sittings():
    row("\nWindow, ms", ["launch", "hint", "worst frame", "resume"])
    for size in [*SIZES, "8192"]:
        row(size, sitting(size))
    row("200x120 in fog", sitting("200x120", "--fog", 6))
    for shape, sizes in [("hex", ["20x12", "1000x1000"]), ("rings", [10, 500])]:
        for size in sizes:
            row(f"{size} {shape}", sitting(size, "--shape", shape))


def long_attempts():
    row("\nA long attempt, ms", ["moves", "resume", "frame", "worst frame", "with the map", "review"])
    row("900x900", long_attempt(900))
    row("900x900 in fog", long_attempt(900, "--fog", 6))
    row("8192x8192", long_attempt(8192))


def statistics():
    row("\nStatistics, ms", ["launch", "frame", "worst frame"])
    for finishes in [100, 100_000]:
        row(f"{finishes} finishes", statistics_screen(finishes))


def commands():
    with tempfile.TemporaryDirectory() as scratch:
        command_line(scratch)


for part in [commands, sittings, long_attempts, statistics]:
    if part.__name__ in sys.argv[2:] or not sys.argv[2:]:
        with desktop() as screen:
            part()
