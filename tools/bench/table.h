/* Markdown tables on standard output. A figure that is NaN prints as a dash. */
#ifndef ORIEL_BENCH_TABLE_H
#define ORIEL_BENCH_TABLE_H

/* `headings` is such as "Scene | Mean". Comments that carry `name` mark the table's place.
 * A table that gets no rows prints nothing. */
void bench_table_begin(const char *name, const char *headings);
void bench_table_end();

/* A row is its label, its cells, and its end. */
void bench_row(const char *label);
void bench_cell_text(const char *text);
void bench_cell_time(double ns);
void bench_cell_number(double number);
void bench_cell_ratio(double ratio);
void bench_row_end();

/* A whole row, which ends in the second time over the first. */
void bench_row_of_times(const char *label, const char *text, double first_ns, double second_ns);

#endif
