#include "bench/table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

static struct {
    const char *name;
    const char *headings;
    bool started;
} table;

void bench_table_begin(const char *name, const char *headings) {
    table.name = name;
    table.headings = headings;
    table.started = false;
}

void bench_table_end() {
    if (table.started) {
        puts("\n<!-- end -->");
    }
}

void bench_row(const char *label) {
    if (!table.started) {
        printf("<!-- table %s -->\n\n| %s |\n|---|", table.name, table.headings);
        for (const char *bar = strchr(table.headings, '|'); bar; bar = strchr(bar + 1, '|')) {
            fputs("--:|", stdout);
        }
        putchar('\n');
        table.started = true;
    }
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

void bench_row_end() {
    putchar('\n');
    fflush(stdout);
}

void bench_row_of_times(const char *label, const char *text, double first_ns, double second_ns) {
    bench_row(label);
    bench_cell_text(text);
    bench_cell_time(first_ns);
    bench_cell_time(second_ns);
    bench_cell_ratio(second_ns / first_ns);
    bench_row_end();
}
