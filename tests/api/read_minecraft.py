"""Prints, as JSON, what other people's readers find in a file: read_minecraft.py FORMAT PATH."""

import json
import sys
import zipfile

import litemapy
import mcstructure


def litematic(path):
    (region,) = litemapy.Schematic.load(path).regions.values()
    blocks = ((x, y, z, region[x, y, z]) for x, y, z in region.block_positions())
    return [
        [[region.x + x, region.y + y, region.z + z], block.id, dict(block.properties())]
        for x, y, z, block in blocks
        if block.id != "minecraft:air"
    ]


def bedrock(path):
    with open(path, "rb") as file:
        structure = mcstructure.Structure.load(file)
    width, height, length = structure.size
    cells = [(x, y, z) for x in range(width) for y in range(height) for z in range(length)]
    blocks = [(cell, structure.get_block(cell)) for cell in cells if structure.structure[cell] >= 0]
    return [[cell, block.identifier, block.states] for cell, block in blocks]


def datapack(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


print(json.dumps({"litematic": litematic, "mcstructure": bedrock, "datapack": datapack}[sys.argv[1]](sys.argv[2])))
