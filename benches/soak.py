"""In the real window: a seeded monkey presses keys, clicks, resizes and changes focus; then a long sitting."""

import random
import re
import sys
import time

from driver import KEYS as KEYS_OF_MOVES
from driver import Game, best_route, is_drawn_as_cells, clew, xdotool
from screen import desktop

KEYS = (
    ["Up", "Down", "Down", "Left", "Right", "Return"] * 6
    + ["Escape"] * 4
    + "h n u r m space plus minus shift+Right shift+Down Tab BackSpace F3 7".split()
)
seconds, seed, journey_levels = map(int, sys.argv[2:])
monkey = random.Random(seed)


def misbehave(game, window):
    roll = monkey.random()
    if roll < 0.02:
        xdotool("windowsize", window, monkey.randint(320, 1900), monkey.randint(240, 1060))
    elif roll < 0.04:
        xdotool("windowfocus", xdotool("search", "--maxdepth", 0, "--name", ""), "sleep", 0.1, "windowfocus", window)
    elif roll < 0.2:
        xdotool("mousemove", monkey.randrange(1280), monkey.randrange(720), "click", monkey.choice([1, 1, 1, 4, 5]))
    elif roll < 0.23:
        stops = [("mousemove", monkey.randrange(1280), monkey.randrange(720), "sleep", 0.05) for _ in range(5)]
        xdotool(*stops[0], "mousedown", 1, *sum(stops[1:], ()), "mouseup", 1)
    elif roll < 0.28:
        key = monkey.choice(KEYS[:5])
        xdotool("keydown", key, "sleep", 0.5, "keyup", key)
    else:
        game.keys(*monkey.choices(KEYS, k=4), delay=30)


with desktop(1920, 1080):
    deadline, levels, quits, actions = time.monotonic() + seconds, 0, 0, 0
    while time.monotonic() < deadline:
        with Game() as game:
            window, report_at = game.focus(), time.monotonic() + 30
            while time.monotonic() < deadline and game.process.poll() is None:
                misbehave(game, window)
                actions += 1
                if time.monotonic() > report_at and game.process.poll() is None:
                    log = "".join(game.lines())
                    levels += log.count("level started")
                    entities = re.findall(r"entities=(\d+)", log)
                    if not entities:
                        sys.exit("The game drew nothing for 30 seconds.")
                    print(f"{game.status_megabytes('VmRSS'):.0f} MB, {entities[-1]} entities, {levels} levels so far", flush=True)
                    report_at += 30
            if game.process.poll():
                sys.exit("The game crashed:\n" + "".join(game.lines()[-5:]))
            quits += game.process.poll() == 0
    print(f"No crash in {seconds} s: {actions} actions, {levels} levels, and Quit chosen {quits} times.")

    codes = [clew("generate", "--journey", number, "--format", "code").strip() for number in range(1, max(journey_levels, 1) + 1)]
    with Game("play", codes[0]) as game:
        game.ready()
        for number, code in enumerate(codes, 1):
            route = best_route(code)
            game.keys(*(KEYS_OF_MOVES[letter] for letter in route[:: 2 if is_drawn_as_cells(code) else 1]), delay=0)
            game.expect(f"level finished moves={len(route)} ")
            game.press_for("Return", "level started")
            if number % 50 == 0:
                print(f"{game.status_megabytes('VmRSS'):.0f} MB after {number} long mazes", flush=True)
