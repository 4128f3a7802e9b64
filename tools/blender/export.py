"""Exports the open Blender scene for Oriel.

    blender -b house.blend --python-exit-code 1 -P export.py -- house.glb

Run from Blender's text editor, it writes a .glb beside the .blend file.
"""
import sys
from pathlib import Path

import bpy  # type: ignore[import]


def output_path() -> Path:
    if "--" in sys.argv[:-1]:
        return Path(sys.argv[sys.argv.index("--") + 1]).absolute()
    if not bpy.data.filepath:
        raise RuntimeError("save the scene first, or give a path after --")
    return Path(bpy.data.filepath).with_suffix(".glb")


# Blender's defaults leave out custom properties, cameras, lights and
# modifiers. Hidden objects go too: cells are usually hidden while one works.
bpy.ops.export_scene.gltf(
    filepath=str(output_path()),
    export_format="GLB",
    export_extras=True,
    export_cameras=True,
    export_lights=True,
    export_apply=True,
    export_yup=True,
    use_selection=False,
    use_visible=False,
    use_renderable=False,
)
