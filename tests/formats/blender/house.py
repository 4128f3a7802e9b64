"""Builds the scene of docs/blender.md. house.glb is Blender 3.4's export."""
from math import radians
from typing import Any

import bpy  # type: ignore[import]

Point = tuple[float, float, float]
bpy.ops.wm.read_factory_settings(use_empty=True)
scene = bpy.context.scene.collection


def add(name: str, data: Any, at: Point = (0, 0, 0), into: Any = scene) -> Any:
    thing = bpy.data.objects.new(name, data)
    thing.location = at
    into.objects.link(thing)
    return thing


def prism(plan: list[tuple[float, float]], low: float, high: float) -> Any:
    n = len(plan)
    sides = [[i, (i + 1) % n, n + (i + 1) % n, n + i] for i in range(n)]
    mesh = bpy.data.meshes.new("prism")
    mesh.from_pydata([(x, y, z) for z in (low, high) for x, y in plan], [],
                     [list(range(n))[::-1], list(range(n, 2 * n))] + sides)
    return mesh


def box(name: str, at: Point, size: Point, into: Any = scene) -> Any:
    square = [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    thing = add(name, prism(square, -0.5, 0.5), at, into)
    thing.scale = size
    return thing


def pane(name: str, at: Point, turn: float, into: Any = scene) -> Any:
    mesh = bpy.data.meshes.new("pane")
    mesh.from_pydata([(-0.5, -1, 0), (0.5, -1, 0), (0.5, 1, 0), (-0.5, 1, 0)],
                     [], [[0, 1, 2, 3]])
    thing = add(name, mesh, at, into)
    thing.rotation_euler = (radians(90), 0, radians(turn))
    return thing


# An L-shaped hall, with a study in the crook of the L.
add("Hall-room", prism([(0, 0), (10, 0), (10, 4), (4, 4), (4, 10), (0, 10)],
                       0, 3))
box("Study-cell", (7.1, 7.1, 1.5), (5.8, 5.8, 3))
pane("Door-portal", (7, 4.1, 1), 0)
box("Hatch-portal.001", (4.1, 8, 1.5), (0.2, 1, 1))["open"] = False
pane("Glass-mirror", (7, 9.99, 1.2), 0)
box("Pillar-cell", (2, 5, 1.5), (0.5, 0.5, 3))["oriel"] = "antiportal"
box("Desk", (7, 8, 0.5), (1, 1, 1))
box("Safe", (4.8, 4.8, 0.5), (0.6, 0.6, 1))["id"] = 77
box("Leaf-moving", (7.5, 4.6, 1), (0.05, 1, 2))
box("Clock", (7, 0.3, 1), (0.3, 0.3, 2))

# One guest room, placed twice.
guest = bpy.data.collections.new("Guest")
box("Room-cell", (-2.2, 0, 1.5), (4, 3, 3), guest)
pane("Entry-portal", (-0.1, 0, 1), 90, guest)["cells"] = '["Room", "Hall"]'
box("Bed", (-3, 0, 0.3), (2, 1, 0.6), guest)
for suite, y in (("North", 8), ("South", 2)):
    placed = add(suite, None, (0, y, 0))
    placed.instance_type = "COLLECTION"
    placed.instance_collection = guest

bulb = bpy.data.lights.new("Bulb", "POINT")
bulb.use_custom_distance, bulb.cutoff_distance = True, 6
add("HallLamp", bulb, (2, 2, 2.5))
add("StudyLamp", bulb, (7, 7, 2.5))
cone = bpy.data.lights.new("Cone", "SPOT")
cone.spot_size = radians(50)
add("Spot", cone, (7, 2, 2.9))
lens = bpy.data.cameras.new("Lens")
lens.sensor_fit, lens.angle_y = "VERTICAL", radians(50)
add("Start", lens, (7, 1, 1.6)).rotation_euler = (radians(90), 0, 0)
