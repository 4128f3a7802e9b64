#include "formats/json/schema.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): a long text takes two lines. */
const char *const oriel_json_descriptions[ORIEL_KEY_COUNT] = {
    [ORIEL_KEY_NAME] = "Any text, unique in its list. Needed only to refer to the element.",
    [ORIEL_KEY_BOX] = "A box: min and max, or center and size with an optional rotation. A "
                      "portal's box fills the hole in the wall.",
    [ORIEL_KEY_SPHERE] = "A sphere: center and radius.",
    [ORIEL_KEY_PRISM] = "A floor plan, concave or not, from a bottom to a top.",
    [ORIEL_KEY_HULL] = "Points. The shape is their convex hull.",
    [ORIEL_KEY_PLANES] = "Rows [a, b, c, d]. The shape is where each ax + by + cz + d <= 0.",
    [ORIEL_KEY_PARTS] = "Shapes. This one is their union.",
    [ORIEL_KEY_POLYGON] =
        "Points around an outline, in either direction, concave or not, within 1 cm of a plane.",
    [ORIEL_KEY_MESH] = "Triangles from another file.",
    [ORIEL_KEY_MIN] = "The corner with the least x, y and z.",
    [ORIEL_KEY_MAX] = "The corner with the greatest x, y and z.",
    [ORIEL_KEY_OBJECT_CELLS] = "The cells that hold it. Default: all that its bounds touch.",
    [ORIEL_KEY_CENTER] = "The middle of the shape.",
    [ORIEL_KEY_SIZE] = "The whole length along each axis.",
    [ORIEL_KEY_ROTATION] = "A quaternion, [x, y, z, w]. A quarter turn about y is [0, 1, 0, 1].",
    [ORIEL_KEY_RADIUS] = "The distance from the center to the surface.",
    [ORIEL_KEY_OUTLINE] = "Points around the plan: [x, z], or [x, y] when z is up.",
    [ORIEL_KEY_BOTTOM] = "The height of the floor.",
    [ORIEL_KEY_TOP] = "The height of the ceiling.",
    [ORIEL_KEY_FILE] = "A path, from the folder that this file is in.",
    [ORIEL_KEY_NODE] = "One node of the file, with those within it. Default: all.",
    [ORIEL_KEY_SCALE] =
        "A factor, or one for each axis, applied before the rotation. A negative one mirrors.",
    [ORIEL_KEY_ID] = "The engine's own number for the element. Default: its index. An instance's "
                     "is added to the ids in its file.",
    [ORIEL_KEY_EXTRAS] = "Anything. Oriel ignores it.",
    [ORIEL_KEY_LAYERS] =
        "A bit mask. A query ignores whatever shares no bit with its own. Default: all.",
    [ORIEL_KEY_EXTERIOR] =
        "True, in place of a shape: the cell is all the space that the others leave.",
    [ORIEL_KEY_PORTAL_CELLS] =
        "The two cells that it joins. Default: the nearest on each side, within 0.5 m. With no "
        "shape, it lies wherever they face each other.",
    [ORIEL_KEY_OPEN] = "Whether the door is open at the start. Default: true.",
    [ORIEL_KEY_FLUSH] = "It lies right between its cells, and has no doorway. Default: false.",
    [ORIEL_KEY_ONE_WAY] = "Sight passes only from the first cell into the second. Default: false.",
    [ORIEL_KEY_FACING] = "A direction: from a portal's first cell into its second, out of a "
                         "mirror's glass, or out of an exit.",
    [ORIEL_KEY_EXIT] =
        "Makes the portal a teleporter: where its middle comes out, and facing which way.",
    [ORIEL_KEY_REFRACTION] =
        "Makes what is beyond the portal look this many times nearer to it: 1.33 for water.",
    [ORIEL_KEY_MATRIX] =
        "Moves the sight lines through the portal: 3 rows, [a, b, c, d] giving ax + by + cz + d.",
    [ORIEL_KEY_CELL] = "The cell that it is in. Default: found from its position.",
    [ORIEL_KEY_ENABLED] = "Whether it hides things at the start. Default: true.",
    [ORIEL_KEY_ALWAYS_VISIBLE] = "It is never culled. Default: false.",
    [ORIEL_KEY_MOVING] =
        "A door leaf or the like, whose triangles are never taken to block sight. Default: false.",
    [ORIEL_KEY_POSITION] = "Where it is placed.",
    [ORIEL_KEY_LIGHT_RADIUS] = "How far the light reaches.",
    [ORIEL_KEY_DIRECTION] = "The way that the light travels. Alone, it makes the light a sun.",
    [ORIEL_KEY_ANGLE] = "A spot's whole cone, in degrees.",
    [ORIEL_KEY_SHADOWS] = "Whether walls stop the light. Default: true.",
    [ORIEL_KEY_EYE] = "Where the camera is.",
    [ORIEL_KEY_TARGET] = "A point that the camera looks at.",
    [ORIEL_KEY_CAMERA_UP] = "The direction of the top of a camera's picture, a teleporter or its "
                            "exit. Default: the level's up.",
    [ORIEL_KEY_FOV] = "The vertical field of view, in degrees. Default: 60.",
    [ORIEL_KEY_ASPECT] = "Width over height. Default: 16/9.",
    [ORIEL_KEY_NEAR] = "The distance to the near plane. Default: 0.05.",
    [ORIEL_KEY_FAR] = "The distance to the far plane. Default: no limit.",
    [ORIEL_KEY_ORTHO] = "The whole height of an orthographic view. Default: perspective.",
    [ORIEL_KEY_ANCHOR] =
        "A point such as the player's head. Sight starts in every cell between it and the eye.",
    [ORIEL_KEY_CLOSED] = "Portals that are shut for this camera alone.",
    [ORIEL_KEY_OPENED] = "Portals that are open for this camera alone.",
    [ORIEL_KEY_MIRROR_DEPTH] = "The longest chain of mirrors. Default: 2.",
    [ORIEL_KEY_EXPECT] = "What oriel verify checks from this camera.",
    [ORIEL_KEY_VISIBLE] = "Objects that the direct view must list.",
    [ORIEL_KEY_HIDDEN] = "Objects that the direct view must not list.",
    [ORIEL_KEY_REFLECTED] = "Objects that some reflected view must list.",
    [ORIEL_KEY_NOT_REFLECTED] = "Objects that no reflected view may list.",
    [ORIEL_KEY_REFLECTIONS] = "The number of reflected views.",
    [ORIEL_KEY_VERSION] = "The format's version: 1.",
    [ORIEL_KEY_SCHEMA] = "Where an editor finds this schema.",
    [ORIEL_KEY_UP] = "The axis that points up. Default: y.",
    [ORIEL_KEY_UNIT] = "Metres per unit. Default: 1.",
    [ORIEL_KEY_WALL] = "The thickness of the thinnest outer wall. A cell that surrounds others "
                       "starts this far from them. Default: 0.",
    [ORIEL_KEY_CELLS] =
        "Rooms, convex or not. One that lies wholly within another is a room inside it.",
    [ORIEL_KEY_PORTALS] = "Openings between cells: doors, windows, hatches.",
    [ORIEL_KEY_MIRRORS] = "Flat mirrors. Each that is seen adds a view.",
    [ORIEL_KEY_ANTIPORTALS] = "Polygons and convex solids that hide what is behind them.",
    [ORIEL_KEY_OBJECTS] = "The things to be culled.",
    [ORIEL_KEY_LIGHTS] = "Point lights, spots and suns.",
    [ORIEL_KEY_CAMERAS] = "Views for oriel query, view and verify.",
    [ORIEL_KEY_INSTANCES] =
        "Other levels placed in this one. Their elements are named instance/element.",
};
/* NOLINTEND(bugprone-suspicious-missing-comma) */
