"""What the player has chosen."""

from typing import Annotated, Literal

from pydantic import Field

from game.app.input.bindings import Bindings, Slots
from game.app.saves.files import Saved
from game.audio.volumes import Volumes
from game.net.addresses import DEFAULT_PORT, EVERYWHERE
from game.view.options import ViewOptions

Share = Annotated[float, Field(ge=0, le=1)]


class Settings(Saved):
    format: Literal[1] = 1
    master_volume: Share = Volumes.master
    music_volume: Share = Volumes.music
    effects_volume: Share = Volumes.effects
    fullscreen: bool = False
    text_size: Annotated[float, Field(ge=0.8, le=1.5)] = 1.0
    shake: Share = 1.0
    flashes: bool = True
    gore: bool = True
    game_speed: Annotated[float, Field(ge=0.5, le=1.5)] = 1.0
    difficulty: Literal["easy", "normal", "hard"] = "normal"
    holds_toggle: bool = False
    controls: dict[str, Slots] = Field(default_factory=dict)  # only the actions that differ from the defaults
    dropped_levels: list[str] = Field(default_factory=list)
    host_address: str = EVERYWHERE  # at which hosting from the menu listens
    host_port: Annotated[int, Field(ge=0, le=65535)] = DEFAULT_PORT
    joined_address: str = ""
    joins_as: Literal["maw", "guard"] = "maw"

    def volumes(self) -> Volumes:
        return Volumes(self.master_volume, self.music_volume, self.effects_volume)

    def view_options(self) -> ViewOptions:
        return ViewOptions(self.text_size, self.shake, self.flashes, self.gore)

    def bindings(self) -> Bindings:
        return Bindings(self.controls)
