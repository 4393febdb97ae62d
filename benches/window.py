"""Frames, latency, launch, memory and idle CPU of the real game. Name parts after the two programs to run only those."""

import random
import statistics
import sys
import time

from driver import CLEW, KEYS, Game, best_route, fresh_code, xdotool
from screen import desktop

ROUNDS = 3
YARDSTICK = sys.argv[2]


def report(name, value, unit, detail=""):
    print(f"{name:<44} {value:7.2f}{unit:<3} {detail}", flush=True)


def walking(code, route, *keys, yardstick=False):
    """Frames while walking at ten taps a second, well inside the maze and with the hint on."""
    with Game("play", code, program=YARDSTICK if yardstick else CLEW) as game:
        game.ready()
        game.walk(route[:200], delay=2)
        game.press_for("h", "hint shown")
        game.keys(*keys, delay=60)
        time.sleep(1.5)
        median, _, entities = game.frames_during(lambda: game.walk(route[200:290], delay=100))
        return median, entities, game.status_megabytes("VmHWM")


def frames():
    zooms = {
        "closest": ["plus"] * 6,
        "smallest sprites": ["minus"] * 2,
        "overview": ["minus"] * 4,
        "whole map": ["m"],
    }
    runs = {name: [] for name in ["yardstick", "small", "usual", *zooms]}
    for _ in range(ROUNDS):
        # Fresh mazes each round, as the amount of route in view differs from one to the next.
        small, large = ((code, best_route(code)) for code in map(fresh_code, [100, 4096]))
        runs["yardstick"].append(walking(*large, yardstick=True))
        runs["small"].append(walking(*small))
        runs["usual"].append(walking(*large))
        for name, keys in zooms.items():
            runs[name].append(walking(*large, *keys))
    ms, entities, megabytes = ({name: statistics.median(run[i] for run in runs[name]) for name in runs} for i in range(3))
    detail = f"{ms['usual']:.1f} ms and {ms['small']:.1f} ms; {entities['usual']} and {entities['small']} entities"
    report("Frame with the hint on, 4096² over 100²", ms["usual"] / ms["small"], "x", detail)
    for name in ["usual", *zooms]:
        report(f"Frame over the yardstick, {name}", ms[name] / ms["yardstick"], "x", f"{ms[name]:.1f} ms and {ms['yardstick']:.1f} ms")
    report("Peak memory, 4096² with the hint on", megabytes["usual"], " MB")


def boards():
    """Frames on the other boards, while one move is made and undone with the hint on."""

    def rocking(code, program):
        first = KEYS[best_route(code)[0]]
        with Game("play", code, program=program) as game:
            game.ready()
            game.press_for("h", "hint shown")
            time.sleep(1.2)
            return game.frames_during(lambda: game.keys(*[first, "u"] * 14, delay=100))[0]

    kinds = {
        "a knot on its stage": ("6x6", "--knot"),
        "10 rings on their stage": (10, "--shape", "rings"),
        "200 rings": (200, "--shape", "rings"),
        "1000² hexagons": (1000, "--shape", "hex"),
    }
    for name, options in kinds.items():
        codes = [fresh_code(*options) for _ in range(ROUNDS)]
        game, yardstick = map(statistics.median, zip(*[(rocking(code, CLEW), rocking(code, YARDSTICK)) for code in codes]))
        report(f"Frame over the yardstick, {name}", game / yardstick, "x", f"{game:.1f} ms and {yardstick:.1f} ms")


def launch():
    def seconds(code):
        with Game("play", code) as game:
            return game.seconds_to_ball(screen)

    pairs = [[seconds(fresh_code(size)) for size in ["20x12", 1000]] for _ in range(7)]
    small, large = (statistics.median(times) for times in zip(*pairs))
    report("Launch to the ball on screen, 1000² over 20x12", large / small, "x", f"{large:.2f} s and {small:.2f} s")


def idle():
    code = fresh_code("20x12")
    with Game("play", code) as game:
        game.ready()
        game.keys("h")
        game.walk(best_route(code)[:6])
        time.sleep(2)
        print(f"CPU while only the clock ticks {game.cpu_percent(5):.1f}%")
        for name, leave in [
            ("in a level", lambda: None),
            ("paused", lambda: game.keys("Escape")),
            ("unfocused", lambda: (game.keys("Escape"), xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", "")))),
        ]:
            leave()
            time.sleep(11)
            report(f"CPU when left alone, {name}", game.cpu_percent(5), "%")


def latency():
    """From a key, pressed while the game sleeps, to the first changed pixel of the maze."""
    for size in ["20x12", 4096]:
        code = fresh_code(size)
        first = KEYS[best_route(code)[0]]
        with Game("play", code) as game:
            game.ready()
            time.sleep(2)
            frame = game.frames_during(lambda: game.keys(*[first, "u"] * 14, delay=100))[0]
            waits = [time.sleep(0.9) or 1000 * screen.seconds_to_change(key) for key in [first, "u"] * 8]
        usual = statistics.median(waits)
        report(f"Key to changed pixels, {size}", usual / frame, " frames", f"{usual:.1f} ms, at worst {max(waits):.1f}; a frame is {frame:.1f}")


def resizes():
    with desktop(1920, 1080), Game("play", fresh_code("20x12")) as game:
        game.ready()
        window = game.focus()

        def megabytes():
            xdotool("windowsize", window, 1280, 720)
            time.sleep(3)
            return game.status_megabytes("VmRSS")

        before = megabytes()
        for _ in range(400):
            xdotool("windowsize", window, random.randint(320, 1900), random.randint(240, 1060), "sleep", 0.06)
        after = megabytes()
        report("Memory after 400 resizes", after / before, "x", f"{before:.0f} MB and {after:.0f} MB")


for part in [launch, latency, frames, boards, idle, resizes]:
    if part.__name__ in sys.argv[3:] or not sys.argv[3:]:
        with desktop() as screen:
            part()
