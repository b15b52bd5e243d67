"""The ways to play with someone else. The network is imported only when one of them needs it."""

from game.app.app import App
from game.app.input.controls import label
from game.app.input.second_pad import JOIN, LEAVE
from game.app.screens.joining import Joining
from game.app.screens.nights import show_nights
from game.app.ui.listing import Listing
from game.app.ui.rows import Button, Caption, Row
from game.net.addresses import Address, NetError


class Together(Listing):
    name = "Play together"
    width = 26
    has_notes = True

    def __init__(self, app: App, *, in_a_level: bool = False) -> None:
        super().__init__(app)
        self._in_a_level = in_a_level

    def make_rows(self) -> list[Row]:
        app = self.app
        rows: list[Row] = [Caption(f"At this screen: in any night, {label(JOIN)} on a second gamepad joins,")]
        rows += [Caption(f"and {label(LEAVE)} leaves. Or across your network:")]
        if app.host:
            rows.append(
                Button("Stop hosting", self._stop, note="The guest is sent away, and nothing listens any more.")
            )
        else:
            text = "Host this night" if self._in_a_level else "Host a night"
            rows.append(Button(text, self._host, note="Lets in one guest who has the code that you will be shown."))
        if not (self._in_a_level or app.host):
            note = "Play a second Maw, or a guard who hunts the first."
            rows.append(Button("Join a night", lambda: app.push(Joining(app)), note=note))
        return [*rows, Button("Back", self.back)]

    def _host(self) -> None:
        from game.net.host import Host

        try:
            self.app.start_hosting(Host(Address(self.app.settings.host_address, self.app.settings.host_port)))
        except NetError as error:
            self.app.warn(str(error))
            return
        if self._in_a_level:
            self.back()
        else:
            show_nights(self.app)

    def _stop(self) -> None:
        self.app.stop_hosting()
        self.refresh()
