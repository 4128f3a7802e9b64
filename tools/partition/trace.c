#include "partition/trace.h"

#include "partition/cut.h"

uint32_t oriel_leaf_at(const oriel_job *job, oriel_point point) {
    uint32_t node = 0;
    while (!oriel_is_leaf(job, node)) {
        node = job->nodes.items[node].children[oriel_side(oriel_node_plane(job, node), point) > 0];
    }
    return node;
}

/* Finds the first leaf under `node` on the stretch from the trace's distance to its end. */
static void enter(oriel_leaf_trace *trace, uint32_t node) {
    const oriel_job *job = trace->job;
    while (!oriel_is_leaf(job, node)) {
        const oriel_halfspace plane = oriel_node_plane(job, node);
        const uint32_t *children = job->nodes.items[node].children;
        const double height = oriel_side(plane, trace->start);
        const double slope = oriel_dot(plane.normal, trace->direction);
        const bool first = height + slope * trace->distance > 0;
        if (first != (height + slope * trace->end > 0)) {
            trace->turns[trace->turn_count++] = (oriel_trace_turn){children[!first], trace->end};
            trace->end = -height / slope;
        }
        node = children[first];
    }
    trace->leaf = node;
}

void oriel_trace_begin(oriel_leaf_trace *trace, const oriel_job *job, oriel_point start,
                       oriel_point direction) {
    trace->job = job;
    trace->start = start;
    trace->direction = direction;
    trace->distance = 0;
    trace->end = 2 * oriel_bounds_span(job->bounds);
    trace->turn_count = 0;
    trace->blocked = false;
    trace->backed = false;
    enter(trace, 0);
}

static bool is_open_at(const oriel_job *job, const oriel_contact *contact, oriel_point point) {
    bool open = contact->bare;
    for (uint32_t i = 0; i < contact->opening_count && !open; i++) {
        open = oriel_polygon_holds(contact->openings[i], job->planes.items[contact->plane].normal,
                                   point);
    }
    return open;
}

static void cross(oriel_leaf_trace *trace, uint32_t from) {
    const oriel_job *job = trace->job;
    const oriel_point point = oriel_along(trace->start, trace->direction, trace->distance);
    const oriel_neighbour *next = job->neighbours + job->first_neighbours[from];
    const oriel_neighbour *end = job->neighbours + job->first_neighbours[from + 1];
    for (size_t count = (size_t)(end - next); count > 1; count -= count / 2) {
        next += next[count / 2 - 1].leaf < trace->leaf ? count / 2 : 0;
    }
    trace->blocked = true;
    trace->backed = false;
    for (; next < end && next->leaf == trace->leaf && trace->blocked; next++) {
        const oriel_contact *contact = &job->contacts.items[next->contact];
        trace->blocked = !is_open_at(job, contact, point);
        trace->backed = trace->blocked && contact->backed[contact->leaves[1] == from];
    }
}

bool oriel_trace_next(oriel_leaf_trace *trace) {
    const uint32_t from = trace->leaf;
    if (trace->turn_count == 0 || oriel_is_outside(trace->job, from)) {
        return false;
    }
    const oriel_trace_turn turn = trace->turns[--trace->turn_count];
    trace->distance = trace->end;
    trace->end = turn.end;
    enter(trace, turn.node);
    cross(trace, from);
    return true;
}

oriel_sounding oriel_sound(const oriel_job *job, oriel_point start, oriel_point direction) {
    oriel_leaf_trace trace;
    oriel_trace_begin(&trace, job, start, direction);
    uint32_t leaves = 1;
    for (; oriel_trace_next(&trace); leaves++) {
        if (trace.blocked) {
            return (oriel_sounding){trace.distance, trace.backed, leaves};
        }
    }
    return (oriel_sounding){HUGE_VAL, false, leaves};
}
