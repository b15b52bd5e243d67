"""The real program in a process of its own, with no display, played and questioned through its standard input."""

import json
import os
import re
import subprocess
import sys
import threading
from pathlib import Path

from tests.net.loopback import LOOPBACK, wait_for


class Peer:
    def __init__(self, folder, *arguments):
        unseen = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "none-such", "XDG_DATA_HOME": str(folder)}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.net.peer", *map(str, arguments)],
            cwd=Path(__file__).parents[2],
            env=os.environ | unseen,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def invitation(self):
        """The port and the code, as a host prints them."""
        for line in self.process.stderr:
            if found := re.search(rf"duskmaw join {LOOPBACK}:(\d+) --code (\w+)", line):
                return int(found[1]), found[2]
        raise AssertionError("it ended without hosting")

    def ask(self, expression):
        """`screen` is the level on screen, and `scene` what it shows. Until there is one, the answer is None."""
        print(expression, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline()
        assert answer, f"the game has ended: {self.process.stderr.read()}"
        return json.loads(answer)

    def until(self, expression, meanwhile=lambda: None):
        return wait_for(lambda: self.ask(expression), meanwhile)

    def hold(self, key):
        self.ask(f"key({key!r}, True)")

    def release(self, key):
        self.ask(f"key({key!r}, False)")

    def tap(self, key):
        self.hold(key)
        self.release(key)

    def kill(self):
        if self.process.returncode is None:
            self.process.kill()
            self.process.communicate()


def run_and_answer():
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    import queue

    import pygame

    from game.app import window
    from game.app.app import App
    from game.cli import main

    questions, frame = queue.SimpleQueue(), App.frame

    def key(name, down):
        kind = pygame.KEYDOWN if down else pygame.KEYUP
        pygame.event.post(pygame.Event(kind, scancode=getattr(pygame, f"KSCAN_{name.upper()}")))

    def click():
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            pygame.event.post(pygame.Event(kind, pos=(0, window.SMALLEST[1] // 2), button=1))

    def frame_and_answer(app, seconds):
        drew, screen = frame(app, seconds), app.screens[min(1, len(app.screens) - 1)]
        scene = getattr(getattr(screen, "play", screen), "scene", None)
        while not questions.empty():
            names, question = {"app": app, "screen": screen, "scene": scene}, questions.get()
            answer = eval(question, names | {"key": key, "click": click}) if scene or "scene" not in question else None
            print(json.dumps(answer), flush=True)
        return drew

    def listen():
        for line in sys.stdin:
            questions.put(line)
        os._exit(0)  # the test has gone

    App.frame, window._FIRST_SIZE = frame_and_answer, window.SMALLEST
    threading.Thread(target=listen, daemon=True).start()
    status = main()
    sys.stderr.flush()
    os._exit(status)  # a thread that is reading standard input would spoil an ordinary exit


if __name__ == "__main__":
    run_and_answer()
