"""Has Tiled export farm.tmx in each of its forms. The files here are from Tiled 1.8.2, Debian's `tiled`.

python tests/tools/tiled_maps/remake.py
"""

import base64
import gzip
import os
import struct
import subprocess
import zlib
from pathlib import Path
from xml.etree import ElementTree

import zstandard

HERE = Path(__file__).parent
PACKERS = {"base64": bytes, "gzip": gzip.compress, "zlib": zlib.compress, "zstd": zstandard.compress}
SHIFT = -20, -3  # of the infinite map, in tiles, so that it straddles several chunks


def export(tree, name, *flags):
    source = HERE / "exporting.tmx"
    tree.write(source, encoding="utf-8")
    command = ["tiled", "--minimize", *flags, "--export-map", "json", source, HERE / f"{name}.tmj"]
    subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    source.unlink()


def packed(form):
    """Tiled writes tile data anew, in the form in which it read it."""
    tree = ElementTree.parse(HERE / "farm.tmx")
    for data in tree.iter("data"):
        gids = [int(gid) for gid in data.text.split(",")]
        data.text = base64.b64encode(PACKERS[form](struct.pack(f"<{len(gids)}I", *gids))).decode()
        data.attrib = {"encoding": "base64"} | ({} if form == "base64" else {"compression": form})
    return tree


def infinite():
    tree = packed("zlib")
    tree.getroot().set("infinite", "1")
    for data in tree.iter("data"):
        chunk = ElementTree.SubElement(data, "chunk", x=str(SHIFT[0]), y=str(SHIFT[1]), width="10", height="6")
        chunk.text, data.text = data.text, None
    for each in tree.iter("object"):
        for axis, tiles in zip("xy", SHIFT, strict=True):
            each.set(axis, str(int(each.get(axis)) + 16 * tiles))
    return tree


if __name__ == "__main__":
    export(ElementTree.parse(HERE / "farm.tmx"), "array")
    for form in PACKERS:
        export(packed(form), form)
    export(infinite(), "infinite")
    export(packed("zlib"), "embedded", "--embed-tilesets", "--detach-templates", "--resolve-types-and-properties")
