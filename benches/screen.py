"""A private X server, whose keys can be pressed and whose pixels can be read with no process in between."""

import contextlib
import ctypes
import mmap
import os
import re
import subprocess
import tempfile
import time

# Runs of pixels, as blue, green, red and a spare byte.
BALL = re.compile(rb"(?s)(?:[\x20-\x58][\x28-\x68][\xdc-\xff].){3}")
HINT = re.compile(rb"(?s)(?:\x00\x72\xc2.|\x52\xcb\xff.){2}")


class Screen:
    def __init__(self, dump, size):
        self.width, self.height = size
        self.memory = mmap.mmap(dump.fileno(), 0, access=mmap.ACCESS_READ)
        self.x11, self.xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self.x11.XOpenDisplay.restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(os.environ["DISPLAY"].encode()))

    def press(self, key):
        """Taps a key, and returns when."""
        code = self.x11.XKeysymToKeycode(self.display, ctypes.c_ulong(self.x11.XStringToKeysym(key.encode()))) & 255
        for is_down in [1, 0]:
            self.xtest.XTestFakeKeyEvent(self.display, code, is_down, ctypes.c_ulong(0))
        pressed = time.monotonic()
        self.x11.XFlush(self.display)
        return pressed

    def maze(self):
        """Every third row of pixels between the HUD's cards and its prompts."""
        row = 4 * self.width
        starts = range(len(self.memory) - row * (self.height - 80), len(self.memory) - row * 90, 3 * row)
        return b"".join(self.memory[start : start + row] for start in starts)

    def when(self, test):
        """Waits until the maze's pixels pass a test, and returns when they were read."""
        deadline, tested = time.monotonic() + 120, None
        while (now := time.monotonic()) < deadline:
            if (pixels := self.maze()) != tested and test(tested := pixels):
                return now
            time.sleep(0.001)
        raise TimeoutError("the screen never showed it")

    def seconds_to_change(self, key):
        before = self.maze()
        pressed = self.press(key)
        return self.when(lambda pixels: pixels != before) - pressed

    def seconds_to_hint(self, key):
        before = len(HINT.findall(self.maze()))
        pressed = self.press(key)
        return self.when(lambda pixels: len(HINT.findall(pixels)) > before + 2) - pressed


@contextlib.contextmanager
def desktop(width=1280, height=720):
    with tempfile.TemporaryDirectory() as folder:
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-fbdir", folder, "-screen", "0", f"{width}x{height}x24"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
                os.environ.pop("WAYLAND_DISPLAY", None)
                with open(f"{folder}/Xvfb_screen0", "rb") as dump:
                    yield Screen(dump, (width, height))
            finally:
                server.kill()
