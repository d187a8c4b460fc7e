"""Prints, as JSON, the blocks that Amulet finds in some files, in Java's terms: read_by_amulet.py PATH..."""

import json
import logging
import sys

import amulet

JAVA = ("java", (1, 21, 1))


def blocks_in(path):
    level = amulet.load_level(path)
    (dimension,) = level.dimensions
    found = []
    for position in level.bounds(dimension).blocks:
        block, _ = level.get_version_block(*position, dimension, JAVA)
        if block.base_name not in ("air", "structure_void"):
            states = {key: value.py_str for key, value in block.properties.items()}
            found.append([position, block.namespaced_name, states])
    return found


logging.disable()
print(json.dumps([blocks_in(path) for path in sys.argv[1:]]))
