import gc

import pytest

from tests.app.driving import Driver


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the app in this process, with no display, no sound and a data folder of its own."""
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    drivers = []

    def start_one():
        for driver in drivers:
            driver.close()
        drivers.append(Driver(tmp_path))
        return drivers[-1]

    yield start_one
    for driver in drivers:
        driver.close()
    gc.unfreeze()


@pytest.fixture
def game(start):
    return start()
