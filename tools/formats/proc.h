/* id Tech 4 .proc files. Area N becomes the cell `areaN`, and each of its surfaces an object. */
#ifndef ORIEL_FORMATS_PROC_H
#define ORIEL_FORMATS_PROC_H

#include "model/model.h"

/* Fills an empty model from the source's text, which ends in a zero byte. False on an error. */
bool oriel_proc_read(oriel_model *model, const oriel_source *source,
                     oriel_diagnostics *diagnostics);

#endif
