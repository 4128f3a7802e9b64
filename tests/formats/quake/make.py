#!/usr/bin/env python3
"""Writes the small Quake maps beside this script, and the fuzzer's seeds.

A hall of 192 x 64 x 64 units is cut at x = 64 and x = 128 into three leaves,
each with a floor. The last two make one cluster, where the format has any.
"""
from pathlib import Path
from struct import pack

ENTITIES = b"""{ "classname" "worldspawn" "message" "Hall {1}" }
{ "classname" "info_player_deathmatch" "origin" "160 32 24" }
{ "classname" "info_player_start" "origin" "16 32 24" "angle" "0" }
{ "classname" "light" "origin" "96 32 32" "light" "100" "wait" "2" }
{ "classname" "func_door" "model" "*1" "origin" "0 0 8" }
{ "classname" "trigger_once" "model" "*1" }\0"""
PORTAL = "4 {} {} ({x} 0 0 ) ({x} 64 0 ) ({x} 64 64 ) ({x} 0 64 )\n"
FIRST = PORTAL.format(0, 1, x=64)
PRT1 = "PRT1\n3\n2\n" + FIRST + PORTAL.format(1, 2, x=128)
PRT2 = "PRT2\n3\n2\n1\n" + FIRST + "0 -1\n1 2 -1\n"
PRT1_AM = "PRT1-AM\n2\n1\n3\n" + FIRST + "0\n1\n1\n"
# The axis, the distance, and the children in front and behind.
NODES = [(0, 0, 1, -1), (0, 192, -1, 2), (1, 0, 3, -1), (1, 64, -1, 4),
         (2, 0, 5, -1), (2, 64, -1, 6), (0, 64, 7, -2), (0, 128, -4, -3)]


def bsp(wide: bool) -> bytes:
    index, bounds = ("i", "24x") if wide else ("h", "12x")
    lumps = [b""] * 15
    lumps[0] = ENTITIES
    lumps[2] = pack("<3i40s40s", 2, 12, 52, b"stone", b"{grate")
    lumps[6] = pack("<32x2i32x2i", 0, 0, 1, 0)
    for number, (axis, distance, front, back) in enumerate(NODES):
        normal = [float(axis == i) for i in range(3)]
        lumps[1] += pack("<4fi", *normal, distance, axis)
        lumps[5] += pack(f"<i2{index}{bounds}2{index}",
                         number, front, back, 0, 0)
    leaf = f"<2i{bounds}2{index}4x"
    lumps[10] = pack(leaf, -2, -1, 0, 0)
    for face, x in enumerate([0, 64, 128, 0]):
        corners = [(x, 0), (x, 32), (x, 64), (x + 64, 64), (x + 64, 0)]
        for i, corner in enumerate(corners):
            edge = 5 * face + i
            lumps[3] += pack("<3f", *corner, 0)
            lumps[12] += pack(f"<2{index}", 5 * face + (i + 1) % 5, edge)
            lumps[13] += pack("<i", -edge - 1)
        lumps[7] += pack(f"<2{index}i2{index}8x", 4, 0, 5 * face, 5, face // 3)
    lumps[12] = pack(f"<2{index}", 0, 0) + lumps[12]
    for face in range(3):
        lumps[10] += pack(leaf, -1, -1, face, 1)
        lumps[11] += pack(f"<{index}", face)
    for leaves, first, count in [(3, 0, 3), (0, 3, 1)]:
        lumps[14] += pack("<6f28x3i", 0, 0, 0, 192, 64, 64,
                          leaves, first, count)
    header, start = b"BSP2" if wide else pack("<i", 29), 124
    for lump in lumps:
        header += pack("<2i", start, len(lump))
        start += len(lump)
    return header + b"".join(lumps)


here = Path(__file__).parent
for name, text, wide in [("prt1", PRT1, False), ("prt2", PRT2, True),
                         ("prt1-am", PRT1_AM, False)]:
    (here / f"{name}.prt").write_text(text)
    (here / f"{name}.bsp").write_bytes(bsp(wide))
    seed = here / "../../fuzz/quake" / name
    seed.write_bytes(text.encode() + b"\0" + bsp(wide))
