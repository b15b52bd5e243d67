"""The parts of Tiled's JSON format that a level can use, as Tiled's reference names them."""

from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BaseModel, BeforeValidator, ConfigDict, Field

Pixels = Annotated[float, Field(ge=-1e9, le=1e9)]
Index = Annotated[int, Field(ge=-(10**9), le=10**9)]
Count = Annotated[int, Field(ge=0, le=10**9)]
Gid = Annotated[int, Field(ge=0, lt=2**32)]

# The top bits of a global tile id. The fourth is for hexagonal maps, and must be cleared on all.
FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY = 1 << 31, 1 << 30, 1 << 29
TILE_BITS = (1 << 28) - 1


class Part(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, defer_build=True)


class Property(Part):
    name: str
    type: str = "string"
    value: Any = ""


def _as_list(properties: Any) -> Any:
    """Before version 1.2 they were an object."""
    if isinstance(properties, dict):
        return [{"name": name, "value": value} for name, value in properties.items()]
    return properties


class Described(Part):
    properties: Annotated[list[Property], BeforeValidator(_as_list)] = []


class Classed(Described):
    # Version 1.9 wrote "class"; those before and after it write "type".
    class_: Annotated[str, Field(validation_alias=AliasChoices("class", "type"))] = ""


class Point(Part):
    x: Pixels = 0
    y: Pixels = 0


class Words(Part):
    text: str = ""


class Object(Classed, Point):
    id: int = 0
    name: str = ""
    width: Pixels = 0
    height: Pixels = 0
    rotation: Pixels = 0
    gid: Gid = 0
    visible: bool = True
    polyline: list[Point] | None = None
    polygon: list[Point] | None = None
    text: Words | None = None
    template: str | None = None


class Chunk(Part):
    x: Index = 0
    y: Index = 0
    width: Count = 0
    height: Count = 0
    data: Any = None


class Layer(Described, Chunk):
    type: str
    name: str = ""
    class_: Annotated[str, Field(alias="class")] = ""
    visible: bool = True
    offsetx: Pixels = 0
    offsety: Pixels = 0
    compression: Literal["", "gzip", "zlib", "zstd"] = ""
    chunks: list[Chunk] | None = None
    objects: list[Object] = []
    layers: list["Layer"] = []


class Tile(Classed):
    id: int


class Tileset(Part):
    firstgid: Gid = 1
    source: str | None = None
    name: str = ""
    objectalignment: str = "unspecified"
    tileoffset: Point = Point()
    tiles: list[Tile] = []


class Template(Part):
    object: Object
    tileset: Tileset | None = None


class Map(Described):
    orientation: str = "orthogonal"
    infinite: bool = False
    width: Count = 0
    height: Count = 0
    tilewidth: Annotated[int, Field(ge=1, le=10**6)]
    tileheight: Annotated[int, Field(ge=1, le=10**6)]
    layers: list[Layer]
    tilesets: Annotated[list[Tileset], Field(max_length=1000)] = []
