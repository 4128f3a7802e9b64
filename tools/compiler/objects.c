/* Files each object in its cells. */
#include "compiler/stages.h"

#include <string.h>

/* A cell with more parts than this is quicker to search through the tree. */
constexpr int MOST_TRIED_PARTS = 4;

typedef struct filing {
    oriel_draft *draft;
    uint32_t object;
    uint32_t *last_objects; /* for each cell, one more than the last object filed in it */
    oriel_indices cells;    /* an entry for each time that an object is filed */
    oriel_indices objects;
} filing;

static bool is_filed(const void *context, uint32_t cell) {
    const filing *files = context;
    return files->last_objects[cell] == files->object + 1;
}

static void file_in(void *context, uint32_t cell) {
    filing *files = context;
    if (!is_filed(files, cell)) {
        files->last_objects[cell] = files->object + 1;
        *ORIEL_PUSH(files->draft->arena, files->cells) = cell;
        *ORIEL_PUSH(files->draft->arena, files->objects) = files->object;
    }
}

/* Objects tend to come room by room, so the last one's cell is tried first. */
static void file_by_bounds(filing *files, const oriel_box *box) {
    const oriel_draft *draft = files->draft;
    const oriel_probe probe = oriel_probe_from_box(box);
    if (files->cells.count > 0) {
        const uint32_t last = files->cells.items[files->cells.count - 1];
        const oriel_span parts = draft->cells[last].parts;
        if (parts.count <= MOST_TRIED_PARTS && oriel_space_holds(&draft->space, parts, &probe)) {
            file_in(files, last);
            return;
        }
    }
    oriel_space_touch(&draft->space, &probe, file_in, files);
}

/* The quick answer: the box's centre is in a plain room, or there is no shape to judge it by. */
static bool plainly_touches(const oriel_draft *draft, uint32_t index, const oriel_box *box) {
    const oriel_draft_cell *cell = &draft->cells[index];
    if (cell->encloses || cell->parts.count != 1) {
        return cell->faulty || (!cell->encloses && cell->parts.count == 0);
    }
    const oriel_span planes = draft->space.volumes[cell->parts.first].planes;
    const vec3s center = glms_vec3_center(oriel_vec3(box->min), oriel_vec3(box->max));
    bool inside = true;
    for (uint32_t i = planes.first; i < planes.first + planes.count; i++) {
        inside &= oriel_plane_side(draft->space.planes[i], center) <= draft->space.tolerance;
    }
    return inside;
}

/* Returns whether the object touches any of them. A room's own walls stand just outside it, and a
 * facade lies within the wall's thickness of the rooms behind it. */
static bool file_in_named(filing *files, oriel_indices named, const oriel_box *box) {
    const oriel_draft *draft = files->draft;
    bool encloses = false;
    bool touches = false;
    for (uint32_t i = 0; i < named.count; i++) {
        file_in(files, named.items[i]);
        touches = touches || plainly_touches(draft, named.items[i], box);
        encloses |= draft->cells[named.items[i]].encloses;
    }
    if (touches) {
        return true;
    }
    oriel_probe probe = oriel_probe_from_box(box);
    probe.radius += (float)(draft->frame.flat + (encloses ? draft->model->wall : 0));
    return oriel_space_touches_any(&draft->space, &probe, is_filed, files);
}

/* The rooms of the object's own instance are what it was said to be outside of. */
static void file_if_outdoors(void *context, uint32_t index) {
    filing *files = context;
    const oriel_model *model = files->draft->model;
    const oriel_model_cell *cell = &model->cells.items[index];
    const char *own = model->objects.items[files->object].element.instance;
    if (cell->exterior || !own || !cell->element.instance ||
        strcmp(cell->element.instance, own) != 0) {
        file_in(files, index);
    }
}

static void file_outdoors(filing *files, const oriel_box *box) {
    const oriel_draft *draft = files->draft;
    oriel_probe probe = oriel_probe_from_box(box);
    probe.radius += (float)(draft->frame.flat + draft->model->wall);
    oriel_space_touch(&draft->space, &probe, file_if_outdoors, files);
}

static void file_object(filing *files) {
    oriel_draft *draft = files->draft;
    const oriel_model_object *object = &draft->model->objects.items[files->object];
    const oriel_box *box = &draft->object_boxes[files->object];
    const uint32_t first = files->cells.count;
    if (box->min[0] > box->max[0]) {
        return;
    }
    if (object->outdoors) {
        file_in_named(files, object->cells, box);
        file_outdoors(files, box);
    } else if (object->cells.count > 0 && !file_in_named(files, object->cells, box)) {
        oriel_draft_report(draft, ORIEL_OBJECT, files->object,
                           (oriel_fault){ORIEL_WARNING, "object-off-cells",
                                         "touches none of the cells that it names, so it is filed "
                                         "by its bounds too",
                                         "correct or remove \"cells\""});
        file_by_bounds(files, box);
    }
    if (files->cells.count == first) {
        file_by_bounds(files, box);
    }
    if (files->cells.count == first) {
        file_in(files, draft->model->cells.count);
        if (draft->model->cells.count > 0 && !object->always_visible && !draft->cells_faulty) {
            oriel_draft_report(draft, ORIEL_OBJECT, files->object,
                               (oriel_fault){ORIEL_WARNING, "object-no-cell",
                                             "is in no cell, so only the frustum culls it",
                                             "move it into a cell, name its \"cells\", or add an "
                                             "exterior"});
        }
    }
    for (uint32_t i = first; i < files->cells.count && files->cells.count - first > 1; i++) {
        draft->cells[files->cells.items[i]].flags |= ORIEL_CELL_SHARES_OBJECTS;
    }
}

void oriel_file_objects(oriel_draft *draft) {
    const uint32_t count = draft->model->objects.count;
    const uint32_t lists = draft->model->cells.count + 1;
    filing files = {.draft = draft, .last_objects = ORIEL_NEW(draft->arena, uint32_t, lists)};
    ORIEL_LIST_RESERVE(draft->arena, files.cells, count);
    ORIEL_LIST_RESERVE(draft->arena, files.objects, count);
    for (; files.object < count; files.object++) {
        file_object(&files);
    }
    draft->cell_objects =
        oriel_group_by_key(draft->arena, files.cells.items, files.cells.count, lists);
    for (uint32_t i = 0; i < files.cells.count; i++) {
        draft->cell_objects.items[i] = files.objects.items[draft->cell_objects.items[i]];
    }
}
