"""How much of the work that could wait a frame is done in this one, so that no frame gets it all at once.

Each job states its cost in rough milliseconds at 1080p. No clock is read, so the same play gives the same pixels.
"""

from game.view.lens import Lens

_EACH_FRAME, _LEAST = 2.4, 0.7
_PER_FIGURE = 0.1  # drawing them cannot wait
_OVERDRAFT = 1.5  # for a job that has waited twice as long as it should


class Allowance:
    def __init__(self, left: float) -> None:
        self.left = left

    @classmethod
    def for_frame(cls, lens: Lens, figures: int) -> "Allowance":
        return cls(max(_EACH_FRAME - figures * _PER_FIGURE, _LEAST) / lens.bulk)

    def spend(self, cost: float) -> None:
        self.left -= cost

    def grants(self, cost: float, waited: float = 0.0) -> bool:
        """Whether to do a job now, in which case it is paid for. `waited` is 1 when it has waited as long as it should.

        The longer it waits beyond that, the more it may overdraw. So nothing starves, and the lightest frames take it.
        """
        granted = cost <= self.left + _OVERDRAFT * max(waited - 1, 0) ** 2
        self.left -= cost * granted
        return granted
