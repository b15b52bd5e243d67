"""The real program, in a real window on a display of its own, with real keys and clicks."""

import os
import subprocess
import sys
import time

PATIENCE = 60  # seconds; only a failing test waits this long


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what() if callable(what) else what}"
        time.sleep(0.03)
    return found


class Display:
    def __init__(self, size="1920x1080"):
        reader, writer = os.pipe()
        command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as number:
            self.name = f":{int(number.readline())}"

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        environment = os.environ | {"DISPLAY": self.name}
        return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()

    def close(self):
        self._server.terminate()
        self._server.wait()


class Game:
    """The window's title tells which screen is showing."""

    def __init__(self, display, folder, *arguments):
        environment = os.environ | {
            "DISPLAY": display.name,
            "SDL_VIDEODRIVER": "x11",
            "SDL_AUDIODRIVER": "dummy",
            "XDG_DATA_HOME": str(folder),
        }
        command = [sys.executable, "-m", "game", *map(str, arguments)]
        self.process = subprocess.Popen(command, env=environment, cwd=folder, stderr=subprocess.PIPE, text=True)
        self.xdotool = display.xdotool
        self.window = None

    def open(self):
        search = ["search", "--onlyvisible", "--pid", self.process.pid]
        self.window = wait_for(lambda: self._alive() and self.xdotool(*search), "a window").split()[-1]
        self.focus()
        return self

    def focus(self):
        self.xdotool("windowfocus", self.window)
        wait_for(lambda: self.xdotool("getwindowfocus") == self.window, "the focus")

    @property
    def screen(self):
        self._alive()
        return self.xdotool("getwindowname", self.window).removeprefix("Duskmaw").removeprefix(": ")

    def wait_for_screen(self, name, meanwhile=lambda: None):
        wait_for(lambda: self.screen == name or meanwhile(), lambda: f"{name!r}; the screen is {self.screen!r}")

    def keys(self, *names):
        self.xdotool("key", *names)

    def hold(self, name):
        self.xdotool("keydown", name)

    def release(self, name):
        self.xdotool("keyup", name)

    def point(self, x, y):
        self.xdotool("mousemove", "--window", self.window, x, y)

    def click(self, button):
        self.xdotool("click", button)

    def finish(self):
        """Waits for it to end. Returns its status and what it wrote to standard error."""
        _, errors = self.process.communicate(timeout=PATIENCE)
        return self.process.returncode, errors

    def stop(self):
        self.process.terminate()
        return self.finish()

    def _alive(self):
        assert self.process.poll() is None, f"the game has ended: {self.finish()}"
        return True
