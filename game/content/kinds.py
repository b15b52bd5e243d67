"""The schemas of actors' kinds, weapons and things. Distances are in tiles, times in seconds, angles in degrees."""

from typing import Annotated, Literal

from pydantic import Field

from game.content.fields import Amount, Distance, Model, Place, Positive, Whole, Word

Speed = Annotated[float, Field(ge=0, le=12)]  # a faster body could be driven into a wall


class Missile(Model):
    look: Literal["arrow", "bolt", "stone"]
    """The picture of the missile."""
    speed: Annotated[float, Field(ge=1, le=60)]
    """In tiles a second."""
    range: Annotated[float, Field(ge=1, le=32)]
    """How far it flies, in tiles."""
    spare: Annotated[Whole, Field(ge=0)] = 0
    """How many shots a player gets from it. Enemies never run out."""


class Weapon(Model):
    """A blow is a capsule from `handle` to `tip`. Each is [forward, right] from the centre of the wielder."""

    handle: Place
    """The near end of the blow: [forward, right] from the wielder's centre, in tiles."""
    tip: Place
    """The far end of the blow: [forward, right] from the wielder's centre, in tiles."""
    radius: Annotated[float, Field(gt=0, le=2)] = 0.08
    """Half the capsule's width."""
    windup: Amount
    """Seconds of warning before the blow."""
    recovery: Amount
    """Seconds after the blow in which the wielder is open."""
    damage: Amount
    """The health that a hit takes."""
    knockback: Annotated[float, Field(ge=0, le=2)] = 0
    """How far a hit pushes, in tiles."""
    flinch: Amount = 0.2
    """How long a struck player cannot act. Near the weapon's recovery, it keeps him from simply trading blows."""
    missile: Missile | None = None
    """Makes it a ranged weapon."""
    arms: bool = True
    """Whether an enemy who holds it is armed."""
    shields: bool = False
    """Whether it stops everything from the front."""
    impales: bool = False
    """Whether, thrown, it kills the unarmoured."""
    loose: bool = True
    """Whether it is also a thing, to be held, dropped and placed in a level."""
    look: Word | None = None
    """The picture under assets/art/things. The default is the weapon's own name."""

    @property
    def reach(self) -> float:
        """From the wielder's centre to the far end of the blow."""
        return self.missile.range if self.missile else max(self.handle.real, self.tip.real) + self.radius


class ThingKind(Model):
    radius: Annotated[float, Field(gt=0, le=0.5)] = 0.15
    portable: bool = True
    solid: bool = False
    """Fills its tile while it stands."""
    bulky: bool = False
    """Feet nudge it aside."""
    heavy: bool = False
    """Thrown, it knocks a man down."""
    health: Positive | None = None
    """It can be broken."""
    shatters: bool = False
    """It breaks when it is thrown."""
    noise: Distance = 5
    """How far its landing or breaking is heard."""
    light: Annotated[float, Field(ge=0, le=16)] = 0
    rings: bool = False
    opens_locks: bool = False


class Sight(Model):
    arc: Annotated[float, Field(gt=0, le=360)] = 110
    """The width of the cone, in degrees."""
    near: Annotated[float, Field(ge=0, le=32)] = 3
    """He sees anything this close."""
    far: Annotated[float, Field(ge=0, le=32)] = 9
    """He sees what is lit this close."""


class Kind(Model):
    look: Word
    """The folder of pictures under assets/art/figures."""
    role: Literal["player", "person", "critter", "turret"] = "person"
    """Which states his mind has. Only people count toward goals and medals."""
    health: Positive
    """How much damage he can take. A peasant has 30, and a knight 120."""
    radius: Annotated[float, Field(ge=0.15, le=0.45)] = 0.33
    """Half the width of his body, in tiles."""
    walk: Speed = 1.4
    """His speed while calm, in tiles a second."""
    run: Speed = 4.8
    """His speed in a chase, in tiles a second."""
    turn: Positive = 300
    """Degrees a second."""
    sight: Sight = Sight()
    """His cone. Give only what differs."""
    holds: Word | None = None
    """The kind of thing in his hand, or null."""
    offhand: Word | None = None
    """The kind of thing in his other hand, such as a shield, or null."""
    innate: Word | None = None
    """A weapon that is part of him."""
    armoured: bool = False
    """Light missiles and hits in his windup do not stun him, and he is slow to devour."""
    parries: bool = False
    """He blocks frontal blows whenever he is ready."""
    takes_weapons: bool = True
    """Whether, unarmed, he picks up a weapon that lies near. If not, he fights with nothing but what his kind holds."""
    wander: Distance = 0
    """The radius he wanders in when the level gives him nothing else to do."""
    search: Literal["random", "led", "inference"] = "random"
    """How he searches. "led" is by inference when someone who searches so is with him, else at random."""
    scan: Annotated[float, Field(ge=0, le=360)] = 120
    """The arc through which a turret turns."""
