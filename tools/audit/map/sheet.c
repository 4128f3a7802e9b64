/* The page around the plans: headings, axes, legends, and the worst cameras. */
#include "audit/map/plan.h"
#include "audit/phrases.h"
#include "audit/site/spread.h"

/* In pixels. */
constexpr int MARGIN = 64;
constexpr int HEAD = 76;
constexpr int FLOOR_HEAD = 62;
constexpr int FLOOR_FOOT = 84;
constexpr int KEY = 44;
constexpr int LINE = 22;
constexpr int SWATCH = 52;
constexpr int TICK_SPACING = 70;
constexpr int WEDGE = 34;

static const char STYLE[] =
    "<style>\n"
    "text{font:13px 'DejaVu Sans',Verdana,sans-serif;fill:#1d2330}\n"
    ".title{font-size:22px;font-weight:bold}.floor{font-size:16px;font-weight:bold}\n"
    ".note{fill:#5b6472}.tick{font-size:10px;fill:#5b6472;text-anchor:middle}\n"
    ".left{text-anchor:end}\n"
    ".name{font-size:11px;text-anchor:middle;stroke:#fff;stroke-opacity:.8;stroke-width:3;"
    "stroke-linejoin:round;paint-order:stroke}\n"
    ".rank{font-size:11px;font-weight:bold;text-anchor:middle;fill:#fff}\n"
    ".paper{fill:#eef0f3}.grid{stroke:#dde1e7}\n"
    ".wall{stroke:#1d2330;stroke-width:1.6;stroke-linecap:round}.wall.fine{stroke-width:1}\n"
    ".portal{stroke:#c2188c;stroke-width:2}.portal.fine{stroke-width:.6;stroke-opacity:.55}\n"
    ".idle{stroke:#ff8a00;stroke-width:3.5}.idle.fine{stroke-width:1.2}\n"
    ".antiportal{stroke:#7a4a1d;stroke-width:2.5;stroke-linecap:square}\n"
    ".mirror{stroke:#00d5f2;stroke-width:3}\n"
    ".eye{fill:#1d2330;stroke:#fff;stroke-width:1.5}\n"
    ".wedge{fill:#fff;fill-opacity:.55;stroke:#1d2330;stroke-width:.8}\n"
    "</style>\n";

static void draw_axes(const oriel_plan *plan) {
    const double step = oriel_round_step(TICK_SPACING / plan->scale);
    const double sign = plan->map->site->model->up_axis == 1 ? 1 : -1;
    fprintf(plan->svg, "<rect class=\"paper\" width=\"%.0f\" height=\"%.0f\"/>\n", plan->width,
            plan->height);
    for (long i = lround(ceil(plan->corner.across / step));; i++) {
        const double x = ((double)i * step - plan->corner.across) * plan->scale;
        if (x > plan->width) {
            break;
        }
        fprintf(plan->svg,
                "<path class=\"grid\" d=\"M%.1f 0V%.0f\"/>"
                "<text class=\"tick\" x=\"%.1f\" y=\"%.0f\" dy=\"14\">%.9g</text>\n",
                x, plan->height, x, plan->height, (double)i * step);
    }
    for (long i = lround(ceil(plan->corner.down / step));; i++) {
        const double y = ((double)i * step - plan->corner.down) * plan->scale;
        if (y > plan->height) {
            break;
        }
        fprintf(plan->svg,
                "<path class=\"grid\" d=\"M0 %.1fH%.0f\"/>"
                "<text class=\"tick left\" x=\"-5\" y=\"%.1f\" dy=\"3\">%.9g</text>\n",
                y, plan->width, y, sign * (double)i * step + 0.0);
    }
}

static void draw_legend(const oriel_plan *plan, const oriel_shading *shading) {
    fprintf(plan->svg, "<g transform=\"translate(0 %.0f)\">\n", plan->height + 30);
    for (uint32_t i = 0; i <= shading->classes; i++) {
        fprintf(plan->svg, "<text class=\"tick\" x=\"%u\" y=\"27\">%.0f</text>", i * SWATCH,
                fmin(i * shading->step, shading->budget));
        if (i < shading->classes || (!shading->mean && plan->map->over_budget)) {
            fprintf(plan->svg, "<rect x=\"%u\" width=\"%d\" height=\"14\" fill=\"%s\"/>\n",
                    i * SWATCH, SWATCH, oriel_shading_colour(shading, i));
        }
    }
    const bool over = !shading->mean && plan->map->over_budget;
    fprintf(plan->svg, "<text class=\"note\" x=\"%u\" y=\"12\" dx=\"10\">%s</text>\n</g>\n",
            (shading->classes + over) * SWATCH,
            over ? "over budget" : oriel_map_counted(plan->map));
}

static void draw_rank(FILE *svg, oriel_plan_point at, uint32_t rank) {
    fprintf(svg,
            "<circle class=\"eye\" cx=\"%.1f\" cy=\"%.1f\" r=\"9\"/>"
            "<text class=\"rank\" x=\"%.1f\" y=\"%.1f\" dy=\"4\">%u</text>\n",
            at.across, at.down, at.across, at.down, rank + 1);
}

static void draw_worst(const oriel_plan *plan) {
    const oriel_map *map = plan->map;
    for (uint32_t rank = map->worst.count; rank--;) {
        const oriel_spot *spot = &map->spots.items[map->worst.items[rank]];
        if (spot->floor != plan->floor) {
            continue;
        }
        const oriel_plan_point at = oriel_plan_pixel(plan, spot->eye);
        fprintf(plan->svg, "<path class=\"wedge\" d=\"M%.1f %.1f", at.across, at.down);
        /* The default lens takes in about one heading to each side. */
        for (int side = -2; side <= 2; side++) {
            const double turns = (spot->heading + side / 2.0) / ORIEL_MAP_HEADINGS;
            const oriel_plan_point way = oriel_plan_of(map->site, oriel_heading(map->site, turns));
            fprintf(plan->svg, "L%.1f %.1f", at.across + WEDGE * way.across,
                    at.down + WEDGE * way.down);
        }
        fputs("z\"/>", plan->svg);
        draw_rank(plan->svg, at, rank);
    }
}

static void draw_panel(const oriel_plan *plan, bool mean) {
    const oriel_shading shading = oriel_plan_shading(plan->map, mean);
    const oriel_floor *floor = &plan->map->floors.items[plan->floor];
    fprintf(plan->svg, "<g transform=\"translate(%.0f %d)\">\n<text y=\"-9\">",
            mean ? plan->width + MARGIN : 0, FLOOR_HEAD);
    if (mean) {
        fprintf(plan->svg, "Mean of all directions: %.1f over the floor</text>\n", floor->mean);
    } else {
        fprintf(plan->svg, "Worst direction: up to %u</text>\n", floor->worst);
    }
    draw_axes(plan);
    oriel_plan_draw_spots(plan, &shading);
    fprintf(plan->svg, "<use xlink:href=\"#floor-%u\"/>\n", plan->floor + 1);
    if (!mean) {
        draw_worst(plan);
    }
    draw_legend(plan, &shading);
    fputs("</g>\n", plan->svg);
}

static void draw_floor(oriel_plan *plan, uint32_t index, double top) {
    const oriel_map *map = plan->map;
    const oriel_floor *floor = &map->floors.items[index];
    oriel_plan_choose_floor(plan, index);
    fprintf(plan->svg, "<defs><g id=\"floor-%u\">\n", index + 1);
    oriel_plan_draw_building(plan);
    fprintf(plan->svg,
            "</g></defs>\n<g transform=\"translate(%d %.0f)\">\n"
            "<text class=\"floor\" y=\"26\">Floor %u of %u, %s</text>\n",
            MARGIN, top, index + 1, map->floors.count,
            oriel_floor_heights(plan->arena, map, floor));
    draw_panel(plan, false);
    draw_panel(plan, true);
    fputs("</g>\n", plan->svg);
}

static void list_worst(const oriel_plan *plan, double top) {
    const oriel_map *map = plan->map;
    fprintf(plan->svg,
            "<g transform=\"translate(%d %.0f)\">\n<text class=\"floor\" y=\"16\">Worst "
            "cameras</text>\n",
            MARGIN, top);
    for (uint32_t rank = 0; rank < map->worst.count; rank++) {
        const oriel_spot *spot = &map->spots.items[map->worst.items[rank]];
        const double y = KEY + rank * LINE;
        draw_rank(plan->svg, (oriel_plan_point){9, y - 4}, rank);
        fprintf(plan->svg, "<text x=\"28\" y=\"%.0f\">%u %s from %s, floor %u, in ", y, spot->worst,
                oriel_map_counted(map), oriel_phrase_point(plan->arena, spot->eye),
                spot->floor + 1);
        oriel_svg_text(plan,
                       oriel_phrase_label(plan->arena, map->site->level, ORIEL_CELL, spot->cell));
        fputs("</text>\n", plan->svg);
    }
    fputs("</g>\n", plan->svg);
}

static void draw_key(const oriel_plan *plan, double top) {
    const oriel_model *model = plan->map->site->model;
    const struct {
        const char *style;
        const char *meaning;
        uint32_t count;
    } lines[] = {{"wall", "wall", 1},
                 {"portal", "portal", model->portals.count},
                 {"idle", "portal that hides nothing", plan->map->idle.count},
                 {"antiportal", "antiportal", model->antiportals.count},
                 {"mirror", "mirror", model->mirrors.count}};
    fprintf(plan->svg,
            "<g transform=\"translate(%.0f %.0f)\"><text class=\"floor\" y=\"16\">Key</text>\n",
            plan->width + 2 * MARGIN, top);
    int y = KEY;
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        if (lines[i].count) {
            fprintf(plan->svg,
                    "<path class=\"%s\" d=\"M0 %dh24\"/><text x=\"34\" y=\"%d\">%s</text>\n",
                    lines[i].style, y - 4, y, lines[i].meaning);
            y += LINE;
        }
    }
    fputs("</g>\n", plan->svg);
}

void oriel_map_draw(const oriel_map *map, const char *title, uint32_t first, uint32_t count,
                    FILE *svg) {
    oriel_arena arena = {};
    oriel_plan plan = oriel_plan_begin(&arena, map, svg);
    const double storey = FLOOR_HEAD + plan.height + FLOOR_FOOT;
    const double width = 2 * plan.width + 2.5 * MARGIN;
    const double height = HEAD + count * storey + KEY + (ORIEL_MAP_WORST + 1) * LINE;
    fprintf(
        svg,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" xmlns:xlink=\"http://www.w3.org/1999/xlink\" "
        "width=\"%.0f\" height=\"%.0f\" viewBox=\"0 0 %.0f %.0f\">\n%s"
        "<rect width=\"100%%\" height=\"100%%\" fill=\"#fff\"/>\n"
        "<text class=\"title\" x=\"%d\" y=\"40\">",
        width, height, width, height, STYLE, MARGIN);
    oriel_svg_text(&plan, title);
    fprintf(
        svg,
        "</text>\n<text class=\"note\" x=\"%d\" y=\"62\">The %s drawn from each spot, at an eye "
        "height of %.3g, in %d directions, with every door open. Across is x, and %s.</text>\n",
        MARGIN, oriel_map_counted(map), map->settings.eye_height, ORIEL_MAP_HEADINGS,
        map->site->model->up_axis == 1 ? "down is z" : "up is y");
    for (uint32_t i = 0; i < count; i++) {
        draw_floor(&plan, first + i, HEAD + i * storey);
    }
    list_worst(&plan, HEAD + count * storey);
    draw_key(&plan, HEAD + count * storey);
    fputs("</svg>\n", svg);
    oriel_arena_clear(&arena);
}
