#include "bench/table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

void bench_table_begin(const char *name, const char *headings) {
    printf("<!-- table %s -->\n\n| %s |\n|---|", name, headings);
    for (const char *bar = strchr(headings, '|'); bar; bar = strchr(bar + 1, '|')) {
        fputs("--:|", stdout);
    }
    putchar('\n');
}

void bench_table_end(void) {
    puts("\n<!-- end -->");
}

void bench_row(const char *label) {
    putchar('|');
    bench_cell_text(label);
}

void bench_cell_text(const char *text) {
    printf(" %s |", text);
}

static void cell(double figure, const char *unit) {
    if (isfinite(figure)) {
        printf(" %.*f%s |", (figure < 100) + (figure < 10), figure, unit);
    } else {
        bench_cell_text("–");
    }
}

void bench_cell_time(double ns) {
    static const char *const units[] = {" ns", " µs", " ms", " s"};
    const int step = (ns >= 1e3) + (ns >= 1e6) + (ns >= 1e9);
    cell(ns / pow(1e3, step), units[step]);
}

void bench_cell_number(double number) {
    cell(number, "");
}

void bench_cell_ratio(double ratio) {
    cell(ratio, "×");
}

void bench_row_end(void) {
    putchar('\n');
    fflush(stdout);
}
