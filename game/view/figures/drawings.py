"""The SVG files under assets/art, and turning one into pixels. docs/art.md describes their conventions."""

import io
import math
import re
from dataclasses import dataclass
from functools import cache, lru_cache
from xml.etree import ElementTree
from xml.sax.saxutils import quoteattr

import pygame

from game.content.folders import ASSETS
from game.view.figures.tints import Tint, tinted

ART = ASSETS / "art"
UNITS_PER_TILE = 100
_COLOUR = re.compile(r"(?<!url\()#[0-9a-fA-F]{6}\b")


@dataclass(frozen=True, slots=True)
class Drawing:
    """One file. Its pivot is at (0, 0), it faces right, and lengths here are in tiles."""

    root: ElementTree.Element
    box: tuple[float, ...]  # left, top, width, height
    variants: tuple[str, ...]
    length: float  # from handle to tip; 0 if it is never stretched
    stretch: tuple[float, ...]  # the span that grows when it is drawn at another length
    carry: str
    flame: float  # the size of its flame when it burns
    flame_at: float
    upright: bool
    glints: bool


@cache
def exists(name: str) -> bool:
    return (ART / f"{name}.svg").is_file()


@cache
def drawing(name: str) -> Drawing:
    root = ElementTree.parse(ART / f"{name}.svg").getroot()

    def tiles(attribute: str, default: str = "0") -> tuple[float, ...]:
        return tuple(float(n) / UNITS_PER_TILE for n in root.get(attribute, default).replace(",", " ").split())

    return Drawing(
        root=root,
        box=tiles("viewBox", "-100 -100 200 200"),
        variants=tuple(dict.fromkeys(when for node in root.iter() if (when := node.get("data-when")))),
        length=tiles("data-length")[0],
        stretch=tiles("data-stretch", f"0 {root.get('data-length', 0)}"),
        carry=root.get("data-carry", "fist"),
        flame=float(root.get("data-flame", 0.8)),
        flame_at=tiles("data-flame-at")[0],
        upright="data-upright" in root.attrib,
        glints="data-glints" in root.attrib,
    )


def rasterise(name: str, variant: str, tint: Tint, scale: float, length: float) -> tuple[pygame.Surface, complex]:
    """A drawing at `scale` pixels to a tile, cropped, and the pixel of its pivot. A `length` of 0 means its own."""
    art = drawing(name)
    image, x, y = _read(name, variant, tint, scale)
    if length and art.length:
        start, end = (x + round(edge * scale) for edge in art.stretch)
        image = _stretched(image, start, end, round((length - art.length) * scale))
    # Rotation eats the outermost pixels, so leave a margin. The copy also puts the channels in the screen's order.
    used = image.get_bounding_rect().inflate(4, 4)
    cropped = pygame.Surface(used.size, pygame.SRCALPHA)
    cropped.blit(image, (-used.x, -used.y))
    return cropped, complex(x - used.x, y - used.y)


@lru_cache(maxsize=24)
def _read(name: str, variant: str, tint: Tint, scale: float) -> tuple[pygame.Surface, int, int]:
    """A drawing and its pivot. An arm is asked for at many lengths."""
    left, top, width, height = (side * scale for side in drawing(name).box)
    x, y = math.ceil(-left), math.ceil(-top)
    source = (
        f'<svg width="{math.ceil(width) + 2}" height="{math.ceil(height) + 2}">'
        f'<g transform="translate({x} {y}) scale({scale / UNITS_PER_TILE})">{_shapes(name, variant, tint)}</g></svg>'
    )
    return pygame.image.load(io.BytesIO(source.encode()), "part.svg"), x, y


@cache
def _shapes(name: str, variant: str, tint: Tint) -> str:
    art = drawing(name)
    if art.variants and variant not in art.variants:
        variant = art.variants[0]
    return "".join(_markup(node, variant, tint) for node in art.root)


def _markup(node: ElementTree.Element, variant: str, tint: Tint) -> str:
    if node.get("data-when", variant) != variant:
        return ""
    light: Tint = "plain" if "data-glows" in node.attrib else tint
    tag = node.tag.rpartition("}")[2]
    # Keys in braces are an editor's own.
    attributes = "".join(f" {key}={quoteattr(value)}" for key, value in node.items() if "}" not in key)
    attributes = _COLOUR.sub(lambda found: tinted(found[0], light), attributes)
    return f"<{tag}{attributes}>{''.join(_markup(child, variant, light) for child in node)}</{tag}>"


def _stretched(image: pygame.Surface, start: int, end: int, extra: int) -> pygame.Surface:
    """Lengthen only the columns from `start` to `end`, so that a long spear keeps the head of a short one."""
    width, height = image.get_size()
    middle = max(0, end - start + extra)
    result = pygame.Surface((start + middle + width - end, height), pygame.SRCALPHA)
    result.blit(image, (0, 0), (0, 0, start, height))
    result.blit(pygame.transform.scale(image.subsurface(start, 0, end - start, height), (middle, height)), (start, 0))
    result.blit(image, (start + middle, 0), (end, 0, width - end, height))
    return result
