#include <oriel/base.h>

const char *oriel_status_text(oriel_status status) {
    switch (status) {
    case ORIEL_OK:
        return "no error";
    case ORIEL_OUT_OF_MEMORY:
        return "out of memory";
    case ORIEL_BAD_ARGUMENT:
        return "an argument is not valid";
    case ORIEL_BAD_CAMERA:
        return "the camera is not finite, is singular, or has an empty view volume";
    case ORIEL_NOT_A_LEVEL:
        return "not a compiled Oriel level";
    case ORIEL_NEWER_VERSION:
        return "the level was compiled by a newer version of Oriel";
    case ORIEL_CORRUPT:
        return "the level is damaged";
    case ORIEL_STALE_HANDLE:
        return "the handle names no element";
    }
    return "unknown status";
}
