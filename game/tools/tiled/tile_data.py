"""Decodes the tiles of a layer or a chunk. Nothing is unpacked past the size that it declares."""

import base64
import gzip
import io
import zlib
from collections.abc import Callable

import numpy as np
import zstandard
from numpy.typing import NDArray

from game.tools.tiled.format import Chunk

_UNPACK: dict[str, Callable[[bytes, int], bytes]] = {
    "": lambda raw, most: raw,
    "zlib": lambda raw, most: zlib.decompressobj().decompress(raw, most),
    "gzip": lambda raw, most: gzip.GzipFile(fileobj=io.BytesIO(raw)).read(most),
    "zstd": lambda raw, most: zstandard.ZstdDecompressor().stream_reader(raw).read(most),
}


def gids_of(chunk: Chunk, compression: str) -> NDArray[np.uint32]:
    """As [y, x]. Raises `ValueError` with words for the designer."""
    count, data = chunk.width * chunk.height, chunk.data
    if isinstance(data, str):
        try:
            raw = _UNPACK[compression](base64.b64decode("".join(data.split()), validate=True), 4 * count + 4)
        except (ValueError, OSError, EOFError, zlib.error, zstandard.ZstdError):
            form = f"base64 with {compression}" if compression else "base64"
            raise ValueError(f"its tile data is damaged, or is not {form}: save the map again") from None
        gids = np.frombuffer(raw, "<u4", len(raw) // 4)
    elif isinstance(data, list) and all(type(gid) is int and 0 <= gid < 2**32 for gid in data):
        gids = np.array(data, np.uint32)
    else:
        raise ValueError('its "data" should be base64 text, or a list of tile ids')
    if len(gids) != count:
        amount = f"only {len(gids)}" if len(gids) < count else "more"
        raise ValueError(
            f"it should hold {chunk.width} by {chunk.height} tiles, but holds {amount}: save the map again"
        )
    return gids.reshape(chunk.height, chunk.width)
