import random
import threading

import pygame
import pytest

from game.audio.bank import Bank
from game.audio.clips import RATE
from game.audio.streamer import Streamer


@pytest.fixture(scope="module")
def bank():
    """Every shipped sound, decoded as the game decodes it, on a device that plays nothing."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "dummy")
        pygame.mixer.quit()
        pygame.mixer.init(RATE, -16, 2, allowedchanges=0)
    loaded = Bank(random.Random(0))
    loaded.load(threading.Event())
    yield loaded
    pygame.mixer.quit()


@pytest.fixture
def streamer(bank):
    running = Streamer()
    yield running
    running.close()
