"""The network as a controller: it seats a guest in the session, passes on his commands and shows him the game."""

from dataclasses import replace

from game.net.addresses import Address, ways_to
from game.net.bounds import Bounds
from game.net.link import Link
from game.net.messages import Frame
from game.net.server import Server
from game.session.scene import Scene, Stage
from game.session.seats import GuardSeat, MawSeat, NoSeatError, Seat
from game.session.session import Session
from game.world.events import Event, Restored
from game.world.geometry import TICK

FRAME_TICKS = 2  # a frame is sent this often, and the guest blends between them
REACH = 26  # tiles round the guest: the corner of a wide screen, and a guard's sight beyond it


class Host:
    """It listens from when it is made until `close`. All of it runs in the game's thread, and none of it waits."""

    def __init__(self, address: Address) -> None:
        self._server = Server(address)
        self.code = self._server.gate.code
        self.addresses = ways_to(self._server.address)
        self.seat: Seat | None = None
        self._link: Link | None = None
        self._stage: Stage | None = None  # the one that he has
        self._events: list[Event] = []
        self._tick = self._ticks_over = 0

    @property
    def has_guest(self) -> bool:
        return self._link is not None

    def attend(self, session: Session | None) -> list[str]:
        """Follows the guest's coming and going, and a change of level. Returns the news, for the host to read."""
        news = []
        if self.seat and self.seat.session is not session:
            self.seat = None
        if self._link and self._link.ended:
            news.append("The guest has left.")
            self._part()
        latest = self._server.link
        if self._link is None and latest and not latest.ended:
            self._link = latest
            news.append(f"A guest has joined as {'a guard' if latest.role == 'guard' else 'a second Maw'}.")
        if self._link and session and not self.seat:
            self._seat_in(session, self._link)
        return news

    def steer(self) -> None:
        """Call before each tick."""
        if self.seat and self._link:
            command = self._link.take_command()
            self.seat.hands.give(command.move, command.aim, sneak=command.sneak, press=command.press)

    def show(self, events: list[Event]) -> None:
        """Call after each tick, and on each that passes after the level's end."""
        if self.seat:
            self._tick += 1
            self._ticks_over = self._ticks_over + 1 if self.seat.session.over else 0
            self._events += events
            if self._tick % FRAME_TICKS == 0:
                self._send_frame()

    def close(self) -> None:
        self._part()
        self._server.close()

    def _seat_in(self, session: Session, link: Link) -> None:
        try:
            self.seat = GuardSeat(session) if link.role == "guard" else MawSeat(session)
        except NoSeatError as error:
            link.end(str(error))
            return
        self._events = [Restored("checkpoint")] if session.stage == self._stage else []  # the level has begun again
        if session.stage != self._stage:
            self._stage = session.stage
            link.post(session.stage)
        link.take_command()  # what he pressed while he waited was not meant for this level
        self._tick += 1
        self._send_frame()  # at once, for the host may be in a menu

    def _part(self) -> None:
        if self.seat:
            self.seat.leave()
        self.seat = self._link = self._stage = None

    def _send_frame(self) -> None:
        if self.seat and self._link:
            scene, events = self.seat.look(self._events, REACH)
            self._events = []
            if self._ticks_over:
                scene = scene.stilled(self._ticks_over * TICK)
            self._link.post(Frame(self._tick, _nearest_first(scene), events))
            self._server.worker.nudge()


def _nearest_first(scene: Scene) -> Scene:
    """A list that is too long for the wire loses its end, and that should be what is furthest off."""
    here, figures = scene.viewer.at, scene.figures
    if len(figures) > Bounds().entries:
        figures = sorted(figures, key=lambda figure: abs(figure.at - here))
    return replace(scene, figures=figures)
