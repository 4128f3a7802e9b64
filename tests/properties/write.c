/* Writes a world as a level file, in a random choice of the ways that the format has to say it. */
#include "properties/world.h"

typedef struct {
    const world *world;
    FILE *file;
    random_source random;
} writer;

static bool sometimes(writer *out, double chance) {
    return random_chance(&out->random, chance);
}

static void write_vector(writer *out, const char *before, vec v) {
    fprintf(out->file, "%s[%.17g, %.17g, %.17g]", before, v.x, v.y, v.z);
}

static void write_point(writer *out, const char *before, vec point) {
    write_vector(out, before, world_to_level(out->world, point));
}

static void write_facing(writer *out, const figure *f) {
    write_vector(out, ", \"facing\": ", direction_out_of(&out->world->placement, f->frame.axes[2]));
}

static void write_layers(writer *out, uint32_t layers) {
    if (layers != ORIEL_ALL_LAYERS) {
        fprintf(out->file, ", \"layers\": %u", layers);
    }
}

static void write_level_box(writer *out, vec center, vec half) {
    const vec middle = world_to_level(out->world, center);
    write_vector(out, "\"box\": {\"min\": ", step(middle, half, -out->world->scale));
    write_vector(out, ", \"max\": ", step(middle, half, out->world->scale));
    fputs("}", out->file);
}

static vec magnitudes(vec v) {
    return xyz(fabs(v.x), fabs(v.y), fabs(v.z));
}

static void write_plan_box(writer *out, vec center, vec half) {
    const world *w = out->world;
    if (w->aligned) {
        write_level_box(out, center, magnitudes(direction_out_of(&w->placement, half)));
        return;
    }
    write_point(out, "\"box\": {\"center\": ", center);
    write_vector(out, ", \"size\": ", times(magnitudes(half), 2 * w->scale));
    const double *q = w->quaternion;
    fprintf(out->file, ", \"rotation\": [%.17g, %.17g, %.17g, %.17g]}", q[0], q[1], q[2], q[3]);
}

static void write_planes(writer *out, const solid *s) {
    fputs("\"planes\": [", out->file);
    for (int i = 0; i < s->count; i++) {
        const vec n = direction_out_of(&out->world->placement, s->faces[i].normal);
        const vec on = world_to_level(out->world, times(s->faces[i].normal, s->faces[i].limit));
        fprintf(out->file, "[%.17g, %.17g, %.17g, %.17g], ", n.x, n.y, n.z, -dot(n, on));
    }
    fputs("]", out->file);
}

static void write_points(writer *out, const char *key, const vec *points, int count) {
    fprintf(out->file, "\"%s\": [", key);
    for (int i = 0; i < count; i++) {
        write_point(out, i ? ", " : "", points[i]);
    }
    fputs("]", out->file);
}

static void write_polygon(writer *out, const figure *f, bool reversed) {
    vec corners[MAX_CORNERS];
    for (int i = 0; i < f->count; i++) {
        corners[i] = figure_corner(f, reversed ? f->count - i : i);
    }
    write_points(out, "polygon", corners, f->count);
}

static void write_part(writer *out, const world_cell *cell, int part) {
    const extent box = cell->boxes[part];
    if (cell->bevelled || sometimes(out, 0.15)) {
        write_planes(out, &cell->parts[part]);
    } else if (sometimes(out, 0.2)) {
        vec corners[8];
        for (int i = 0; i < 8; i++) {
            corners[i] = extent_corner(box, i);
        }
        write_points(out, "hull", corners, 8);
    } else {
        write_plan_box(out, blend(box.low, box.high, 0.5), times(minus(box.high, box.low), 0.5));
    }
}

static void write_prism(writer *out, const world_cell *cell) {
    const world *w = out->world;
    fputs("\"prism\": {\"outline\": [", out->file);
    for (int i = 0; i < cell->outline_count; i++) {
        const vec corner = world_to_level(w, cell->outline[i]);
        fprintf(out->file, "[%.17g, %.17g], ", corner.x, corner.at[3 - w->up_axis]);
    }
    fprintf(out->file, "], \"bottom\": %.17g, \"top\": %.17g}",
            world_to_level(w, cell->boxes->low).at[w->up_axis],
            world_to_level(w, cell->boxes->high).at[w->up_axis]);
}

static void write_cell(writer *out, int index) {
    const world_cell *cell = &out->world->cells[index];
    if (cell->part_count == 0) {
        fputs("\"exterior\": true", out->file);
    } else if (cell->part_count == 1) {
        write_part(out, cell, 0);
    } else if (out->world->upright && sometimes(out, 0.7)) {
        write_prism(out, cell);
    } else {
        fputs("\"parts\": [", out->file);
        for (int part = 0; part < cell->part_count; part++) {
            fputs("{", out->file);
            write_part(out, cell, part);
            fputs("}, ", out->file);
        }
        fputs("]", out->file);
    }
}

static void write_map(writer *out, const matrix *map) {
    const matrix to_level = matrix_out_of(&out->world->placement, out->world->scale);
    const matrix to_plan = matrix_inverse(&to_level);
    const matrix from_level = matrix_product(map, &to_plan);
    const matrix m = matrix_product(&to_level, &from_level);
    fputs(", \"matrix\": [", out->file);
    for (int i = 0; i < 3; i++) {
        fprintf(out->file, "[%.17g, %.17g, %.17g, %.17g], ", m.row[i][0], m.row[i][1], m.row[i][2],
                m.row[i][3]);
    }
    fputs("]", out->file);
}

static void write_exit(writer *out, const world_bend *bend, const figure *entry) {
    const frame *placement = &out->world->placement;
    extent around = {entry->corners[0], entry->corners[0]};
    for (int i = 0; i < 2 * entry->count; i++) {
        around.low.at[i % 2] = least(around.low.at[i % 2], entry->corners[i / 2].at[i % 2]);
        around.high.at[i % 2] = most(around.high.at[i % 2], entry->corners[i / 2].at[i % 2]);
    }
    const vec middle = out_of(&entry->frame, blend(around.low, around.high, 0.5));
    write_vector(out, ", \"up\": ", direction_out_of(placement, entry->frame.axes[1]));
    write_point(out, ", \"exit\": {\"position\": ", matrix_apply(&bend->map, middle, nullptr));
    write_vector(out, ", \"facing\": ", direction_out_of(placement, bend->exit.axes[2]));
    write_vector(out, ", \"up\": ", direction_out_of(placement, bend->exit.axes[1]));
    fputs("}", out->file);
}

static void write_bend(writer *out, const world_bend *bend) {
    const world_mirror *entry = &out->world->mirrors[bend->entry];
    write_polygon(out, &entry->figure, sometimes(out, 0.5));
    write_vector(out, ", \"facing\": ",
                 direction_out_of(&out->world->placement, times(entry->figure.frame.axes[2], -1)));
    if (bend->form == BY_EXIT) {
        write_exit(out, bend, &entry->figure);
    } else if (bend->form == BY_MATRIX) {
        write_map(out, &bend->map);
    } else {
        fprintf(out->file, ", \"refraction\": %.17g", bend->refraction);
    }
    if (sometimes(out, 0.2)) {
        fprintf(out->file, ", \"cells\": [\"c%d\", \"c%d\"]", entry->cell, bend->exit_cell);
    }
    fputs(bend->one_way ? ", \"one_way\": true" : "", out->file);
    fputs(bend->shut ? ", \"open\": false" : "", out->file);
    write_layers(out, bend->layers);
}

static void write_portal(writer *out, int index) {
    if (index >= out->world->portal_count) {
        write_bend(out, &out->world->bends[index - out->world->portal_count]);
        return;
    }
    const world_portal *portal = &out->world->portals[index];
    const figure *f = &portal->figure;
    const bool shapeless = portal->whole_face && sometimes(out, 0.7);
    const vec half = xyz(f->corners[2].x, f->corners[2].y, portal->depth[0]);
    const bool fills_wall = half.z > 0 && half.z == portal->depth[1];
    fprintf(out->file, "\"open\": %s", portal->open ? "true" : "false");
    if (!shapeless) {
        fputs(", ", out->file);
        if (sometimes(out, 0.4) && figure_is_rectangle(f) && fills_wall &&
            least(half.x, half.y) > 2 * half.z) {
            write_plan_box(out, f->frame.origin, direction_out_of(&f->frame, half));
        } else {
            write_polygon(out, f, sometimes(out, 0.5));
        }
    }
    if (shapeless || sometimes(out, 0.3)) {
        const int first = !portal->one_way && sometimes(out, 0.5);
        fprintf(out->file, ", \"cells\": [\"c%d\", \"c%d\"]", portal->cells[first],
                portal->cells[!first]);
    } else if (portal->one_way) {
        write_facing(out, f);
    }
    fputs(portal->one_way ? ", \"one_way\": true" : "", out->file);
    write_layers(out, portal->layers);
}

static void write_mirror(writer *out, int index) {
    const world_mirror *mirror = &out->world->mirrors[index];
    const bool with_facing = mirror->flush || sometimes(out, 0.4);
    write_polygon(out, &mirror->figure, with_facing && sometimes(out, 0.5));
    if (with_facing) {
        write_facing(out, &mirror->figure);
    }
    if (sometimes(out, 0.2)) {
        fprintf(out->file, ", \"cell\": \"c%d\"", mirror->cell);
    }
}

static void write_antiportal(writer *out, int index) {
    const world_antiportal *antiportal = &out->world->antiportals[index];
    if (antiportal->face_count == 1) {
        write_polygon(out, antiportal->faces, sometimes(out, 0.5));
    } else if (sometimes(out, 0.3)) {
        write_planes(out, &antiportal->solid);
    } else {
        write_points(out, "hull", antiportal->corners, antiportal->corner_count);
    }
    fputs(antiportal->enabled ? "" : ", \"enabled\": false", out->file);
}

static void write_object(writer *out, int index) {
    const world_object *object = &out->world->objects[index];
    write_level_box(out, object->center, object->half);
    write_layers(out, object->layers);
    if (object->named_cell != NO_CELL) {
        fprintf(out->file, ", \"cells\": [\"c%d\"]", object->named_cell);
    }
    fputs(object->always_visible ? ", \"always_visible\": true" : "", out->file);
}

/* Each element is named by its list's first letter and its index. */
static void write_list(writer *out, const char *key, int count, void (*write)(writer *, int)) {
    fprintf(out->file, "\"%s\": [\n", key);
    for (int i = 0; i < count; i++) {
        fprintf(out->file, "  {\"name\": \"%c%d\", ", key[0], i);
        write(out, i);
        fputs("},\n", out->file);
    }
    fputs("],\n", out->file);
}

static void write_matrix(writer *out, const char *key, const float entries[16]) {
    fprintf(out->file, ", \"%s\": [", key);
    for (int i = 0; i < 16; i++) {
        fprintf(out->file, "%.9g, ", entries[i]);
    }
    fputs("]", out->file);
}

/* The format has no matrices: they go in `extras`, beside the nearest camera that it has. */
static void write_camera(writer *out, const trial *t) {
    const oriel_look *look = &t->look;
    write_vector(out, "\"cameras\": [{\"eye\": ", xyz(look->eye[0], look->eye[1], look->eye[2]));
    write_vector(out, ", \"target\": ", xyz(look->target[0], look->target[1], look->target[2]));
    write_vector(out, ", \"up\": ", xyz(look->up[0], look->up[1], look->up[2]));
    fprintf(out->file, ", \"fov\": %.9g, \"aspect\": %.9g, \"near\": %.9g, \"mirror_depth\": %u",
            look->fov, look->aspect, look->near_distance, t->mirror_depth);
    if (look->far_distance > 0) {
        fprintf(out->file, ", \"far\": %.9g", look->far_distance);
    }
    if (look->ortho > 0) {
        fprintf(out->file, ", \"ortho\": %.9g", look->ortho);
    }
    write_layers(out, t->layers);
    if (t->from_matrices) {
        fprintf(out->file, ", \"extras\": {\"depth\": %u", t->depth);
        write_matrix(out, "view", t->view);
        write_matrix(out, "projection", t->projection);
        fputs("}", out->file);
    }
    fputs("}],\n", out->file);
}

void world_write(const world *w, const trial *t, FILE *file) {
    writer out = {w, file, random_seed(~w->seed)};
    fprintf(file, "{\"oriel\": 1, \"up\": \"%c\", \"unit\": %.17g, \"wall\": %.17g,\n",
            w->up_axis == 1 ? 'y' : 'z', 1 / w->scale, w->states_wall ? w->gap * w->scale : 0);
    write_list(&out, "cells", w->cell_count, write_cell);
    write_list(&out, "portals", w->portal_count + w->bend_count, write_portal);
    write_list(&out, "mirrors", w->bend_count ? w->bends[0].entry : w->mirror_count, write_mirror);
    write_list(&out, "antiportals", w->antiportal_count, write_antiportal);
    write_list(&out, "objects", w->object_count, write_object);
    if (t) {
        write_camera(&out, t);
    }
    fputs("}\n", file);
}
