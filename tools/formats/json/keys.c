#include "formats/json/keys.h"

#include "model/limits.h"

#include <float.h>

#define NUMBER(low_, high_, text) {cJSON_Number, text, .low = (low_), .high = (high_)}
#define WHOLE(low_, high_, text) {cJSON_Number, text, low_, high_, .whole = true}
#define LIST(low, high, item_, text) {cJSON_Array, text, low, high, .item = (item_)}
#define VECTOR(count, text) {cJSON_Array, text, count, count, &coordinate, .not_zero = true}
#define HUGE_LENGTH ORIEL_LIMIT_COORDINATE

typedef const oriel_json_type type;

static type anything = {~0, "any value", -DBL_MAX, .high = DBL_MAX};
static type object = {cJSON_Object, .description = "an object, {...}"};
static type flag = {cJSON_True | cJSON_False, .description = "true or false"};
static type text = {cJSON_String, "text in double quotes", .high = DBL_MAX};
static type name = {cJSON_String, "a name in double quotes", .high = ORIEL_LIMIT_NAME_BYTES};

static type version = WHOLE(1, ORIEL_JSON_VERSION, "1");
static type whole = WHOLE(0, UINT32_MAX, "a whole number from 0 to 4294967295");
static type count = WHOLE(0, UINT16_MAX, "a whole number from 0 to 65535");
static type coefficient = NUMBER(-FLT_MAX, FLT_MAX, "a number from -3e38 to 3e38");
static type coordinate = NUMBER(-HUGE_LENGTH, HUGE_LENGTH, "a number from -1e9 to 1e9");
static type length = NUMBER(0, HUGE_LENGTH, "a number from 0 to 1e9");
static type positive = NUMBER(FLT_MIN, HUGE_LENGTH, "a number above 0, and at most 1e9");
static type far_distance = NUMBER(FLT_MIN, DBL_MAX, "a number above 0, or left out for no limit");
static type field_of_view = NUMBER(FLT_MIN, 179.999, "a number of degrees above 0 and below 180");
static type refraction = NUMBER(1.0 / ORIEL_LIMIT_REFRACTION, ORIEL_LIMIT_REFRACTION,
                                "a number from 0.1 to 10, such as 1.33 for water");
static type cone = NUMBER(FLT_MIN, 360, "a number of degrees above 0, and at most 360");

static type point = LIST(3, 3, &coordinate, "3 numbers, [x, y, z]");
static type size = LIST(3, 3, &length, "3 lengths, [x, y, z]");
static type plan_point = LIST(2, 2, &coordinate, "2 numbers, [x, z], or [x, y] when z is up");
static type plane = LIST(4, 4, &coefficient, "4 numbers, [a, b, c, d]");
static type direction = VECTOR(3, "3 numbers, [x, y, z], not all zero");
static type quaternion = VECTOR(4, "a quaternion, [x, y, z, w], not all zero");
static type scale = {cJSON_Number | cJSON_Array, "a number, or 3 numbers, [x, y, z]", 3, 3,
                     .item = &coordinate};

static type matrix_row = LIST(4, 4, &coordinate, "a row of 4 numbers");
static type matrix = LIST(3, 3, &matrix_row, "3 rows of 4 numbers");
static type polygon = LIST(3, ORIEL_LIMIT_POLYGON_POINTS, &point, "a list of 3 or more points");
static type outline = LIST(3, ORIEL_LIMIT_PRISM_POINTS, &plan_point, "a list of 3 or more points");
static type hull = LIST(1, ORIEL_LIMIT_HULL_POINTS, &point, "a list of points");
static type planes = LIST(1, ORIEL_LIMIT_PLANES, &plane, "a list of planes");
static type parts = LIST(0, ORIEL_LIMIT_PARTS, nullptr, "a list of shapes");
static type names = LIST(0, ORIEL_LIMIT_ELEMENTS, &name, "a list of names, [\"a\", ...]");
static type name_pair = LIST(2, 2, &name, "2 names, [\"a\", \"b\"]");
static type elements = LIST(0, ORIEL_LIMIT_ELEMENTS, nullptr, "a list, [{...}, ...]");

const oriel_json_type *const oriel_json_object_type = &object;

#define IN(context) (1U << ORIEL_IN_##context)
#define IN_ELEMENT (IN(LEVEL) - 1)
#define IN_ANY_SHAPE (IN(OBJECT) | IN(ANTIPORTAL) | IN(PART))
#define IN_PLACED (IN(MESH) | IN(INSTANCE))
#define IN_SOLID (IN_ANY_SHAPE | IN(CELL))

const oriel_json_key oriel_json_keys[ORIEL_KEY_COUNT] = {
    [ORIEL_KEY_NAME] = {"name", &name, IN_ELEMENT | IN(LEVEL), 0},
    [ORIEL_KEY_BOX] = {"box", &object, IN_SOLID | IN(PORTAL) | IN(MIRROR), 0},
    [ORIEL_KEY_SPHERE] = {"sphere", &object, IN_ANY_SHAPE, 0},
    [ORIEL_KEY_PRISM] = {"prism", &object, IN_SOLID, 0},
    [ORIEL_KEY_HULL] = {"hull", &hull, IN_SOLID, 0},
    [ORIEL_KEY_PLANES] = {"planes", &planes, IN_SOLID, 0},
    [ORIEL_KEY_PARTS] = {"parts", &parts, IN_SOLID, 0},
    [ORIEL_KEY_POLYGON] = {"polygon", &polygon, IN_ANY_SHAPE | IN(PORTAL) | IN(MIRROR), 0},
    [ORIEL_KEY_MESH] = {"mesh", &object, IN(OBJECT), 0},
    [ORIEL_KEY_MIN] = {"min", &point, IN(BOX), 0},
    [ORIEL_KEY_MAX] = {"max", &point, IN(BOX), 0},
    [ORIEL_KEY_OBJECT_CELLS] = {"cells", &names, IN(OBJECT), 0},
    [ORIEL_KEY_CENTER] = {"center", &point, IN(BOX) | IN(SPHERE), IN(SPHERE)},
    [ORIEL_KEY_SIZE] = {"size", &size, IN(BOX), 0},
    [ORIEL_KEY_ROTATION] = {"rotation", &quaternion, IN(BOX) | IN_PLACED, 0},
    [ORIEL_KEY_RADIUS] = {"radius", &length, IN(SPHERE), IN(SPHERE)},
    [ORIEL_KEY_OUTLINE] = {"outline", &outline, IN(PRISM), IN(PRISM)},
    [ORIEL_KEY_BOTTOM] = {"bottom", &coordinate, IN(PRISM), IN(PRISM)},
    [ORIEL_KEY_TOP] = {"top", &coordinate, IN(PRISM), IN(PRISM)},
    [ORIEL_KEY_FILE] = {"file", &text, IN_PLACED, IN_PLACED},
    [ORIEL_KEY_NODE] = {"node", &text, IN(MESH), 0},
    [ORIEL_KEY_SCALE] = {"scale", &scale, IN_PLACED, 0},
    [ORIEL_KEY_ID] = {"id", &whole, IN_ELEMENT, 0},
    [ORIEL_KEY_EXTRAS] = {"extras", &anything, IN_ELEMENT | IN(LEVEL) | IN(PART), 0},
    [ORIEL_KEY_LAYERS] = {"layers", &whole, IN(PORTAL) | IN(OBJECT) | IN(LIGHT) | IN(CAMERA), 0},
    [ORIEL_KEY_EXTERIOR] = {"exterior", &flag, IN(CELL), 0},
    [ORIEL_KEY_PORTAL_CELLS] = {"cells", &name_pair, IN(PORTAL), 0},
    [ORIEL_KEY_OPEN] = {"open", &flag, IN(PORTAL), 0},
    [ORIEL_KEY_ONE_WAY] = {"one_way", &flag, IN(PORTAL), 0},
    [ORIEL_KEY_FLUSH] = {"flush", &flag, IN(PORTAL), 0},
    [ORIEL_KEY_FACING] = {"facing", &direction, IN(PORTAL) | IN(MIRROR) | IN(EXIT), IN(EXIT)},
    [ORIEL_KEY_EXIT] = {"exit", &object, IN(PORTAL), 0},
    [ORIEL_KEY_REFRACTION] = {"refraction", &refraction, IN(PORTAL), 0},
    [ORIEL_KEY_MATRIX] = {"matrix", &matrix, IN(PORTAL), 0},
    [ORIEL_KEY_CELL] = {"cell", &name, IN(MIRROR) | IN(CAMERA), 0},
    [ORIEL_KEY_ENABLED] = {"enabled", &flag, IN(ANTIPORTAL), 0},
    [ORIEL_KEY_ALWAYS_VISIBLE] = {"always_visible", &flag, IN(OBJECT), 0},
    [ORIEL_KEY_MOVING] = {"moving", &flag, IN(OBJECT), 0},
    [ORIEL_KEY_POSITION] = {"position", &point, IN(LIGHT) | IN_PLACED | IN(EXIT), IN(EXIT)},
    [ORIEL_KEY_LIGHT_RADIUS] = {"radius", &positive, IN(LIGHT), 0},
    [ORIEL_KEY_DIRECTION] = {"direction", &direction, IN(LIGHT), 0},
    [ORIEL_KEY_ANGLE] = {"angle", &cone, IN(LIGHT), 0},
    [ORIEL_KEY_SHADOWS] = {"shadows", &flag, IN(LIGHT), 0},
    [ORIEL_KEY_EYE] = {"eye", &point, IN(CAMERA), IN(CAMERA)},
    [ORIEL_KEY_TARGET] = {"target", &point, IN(CAMERA), IN(CAMERA)},
    [ORIEL_KEY_CAMERA_UP] = {"up", &direction, IN(CAMERA) | IN(PORTAL) | IN(EXIT), 0},
    [ORIEL_KEY_FOV] = {"fov", &field_of_view, IN(CAMERA), 0},
    [ORIEL_KEY_ASPECT] = {"aspect", &positive, IN(CAMERA), 0},
    [ORIEL_KEY_NEAR] = {"near", &positive, IN(CAMERA), 0},
    [ORIEL_KEY_FAR] = {"far", &far_distance, IN(CAMERA), 0},
    [ORIEL_KEY_ORTHO] = {"ortho", &positive, IN(CAMERA), 0},
    [ORIEL_KEY_ANCHOR] = {"anchor", &point, IN(CAMERA), 0},
    [ORIEL_KEY_CLOSED] = {"closed", &names, IN(CAMERA), 0},
    [ORIEL_KEY_OPENED] = {"opened", &names, IN(CAMERA), 0},
    [ORIEL_KEY_MIRROR_DEPTH] = {"mirror_depth", &count, IN(CAMERA), 0},
    [ORIEL_KEY_EXPECT] = {"expect", &object, IN(CAMERA), 0},
    [ORIEL_KEY_VISIBLE] = {"visible", &names, IN(EXPECT), 0},
    [ORIEL_KEY_HIDDEN] = {"hidden", &names, IN(EXPECT), 0},
    [ORIEL_KEY_REFLECTED] = {"reflected", &names, IN(EXPECT), 0},
    [ORIEL_KEY_NOT_REFLECTED] = {"not_reflected", &names, IN(EXPECT), 0},
    [ORIEL_KEY_REFLECTIONS] = {"reflections", &count, IN(EXPECT), 0},
    [ORIEL_KEY_VERSION] = {"oriel", &version, IN(LEVEL), IN(LEVEL)},
    [ORIEL_KEY_SCHEMA] = {"$schema", &text, IN(LEVEL), 0},
    [ORIEL_KEY_UP] = {"up", &text, IN(LEVEL), 0},
    [ORIEL_KEY_UNIT] = {"unit", &positive, IN(LEVEL), 0},
    [ORIEL_KEY_WALL] = {"wall", &length, IN(LEVEL), 0},
    [ORIEL_KEY_CELLS] = {"cells", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_PORTALS] = {"portals", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_MIRRORS] = {"mirrors", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_ANTIPORTALS] = {"antiportals", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_OBJECTS] = {"objects", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_LIGHTS] = {"lights", &elements, IN(LEVEL), 0},
    [ORIEL_KEY_CAMERAS] = {"cameras", &elements, IN(LEVEL) | IN(CAMERA_FILE), IN(CAMERA_FILE)},
    [ORIEL_KEY_INSTANCES] = {"instances", &elements, IN(LEVEL), 0},
};
