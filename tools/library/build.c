#include "compiler/compiler.h"
#include "level/memory.h"
#include "library/intake.h"

/* Running out of memory jumps past the owners of scratch arenas, so every block that is lent to an
 * arena is kept in a ring, from which they can all be released. */
typedef struct loan {
    alignas(max_align_t) struct loan *next;
    struct loan *previous;
} loan;

typedef struct storage {
    oriel_allocator callers;
    oriel_allocator lender;
    loan ring;
    oriel_recovery recovery;
    oriel_arena work;
    oriel_arena kept; /* the bytes and the messages */
} storage;

static void *lend(void *context, size_t size) {
    storage *store = context;
    loan *fresh = store->callers.allocate(store->callers.context, sizeof *fresh + size);
    if (!fresh) {
        return nullptr;
    }
    *fresh = (loan){store->ring.next, &store->ring};
    fresh->next->previous = fresh;
    store->ring.next = fresh;
    return fresh + 1;
}

static void take_back(void *context, void *memory) {
    const storage *store = context;
    loan *lent = (loan *)memory - 1;
    lent->previous->next = lent->next;
    lent->next->previous = lent->previous;
    oriel_release(&store->callers, lent);
}

static void release_storage(storage *store) {
    const oriel_allocator callers = store->callers;
    for (loan *lent = store->ring.next; lent != &store->ring;) {
        loan *next = lent->next;
        oriel_release(&callers, lent);
        lent = next;
    }
    oriel_release(&callers, store);
}

static const oriel_message *keep_messages(oriel_arena *arena, const oriel_diagnostics *found) {
    static const oriel_message_severity severities[] = {[ORIEL_ERROR] = ORIEL_MESSAGE_ERROR,
                                                        [ORIEL_WARNING] = ORIEL_MESSAGE_WARNING,
                                                        [ORIEL_NOTE] = ORIEL_MESSAGE_NOTE};
    oriel_message *messages = ORIEL_NEW(arena, oriel_message, found->list.count);
    for (uint32_t i = 0; i < found->list.count; i++) {
        const oriel_diagnostic *problem = &found->list.items[i];
        messages[i] = (oriel_message){
            .severity = severities[problem->severity],
            .id = oriel_arena_string(arena, problem->id),
            .text = oriel_arena_string(arena, problem->text),
            .fix = oriel_arena_string(arena, problem->fix ? problem->fix : ""),
        };
        oriel_intake_locate(problem->place, &messages[i]);
    }
    return messages;
}

static oriel_build compile(storage *store, const oriel_level_def *level) {
    oriel_diagnostics diagnostics = {.arena = &store->work};
    oriel_model *model = oriel_model_create(&store->work);
    oriel_compiled compiled = {};
    if (oriel_intake_level(model, level, &diagnostics)) {
        const oriel_compile_options options = {.notes = level->notes, .pvs = level->pvs};
        compiled = oriel_compile(&store->work, model, &options, &diagnostics);
    }
    oriel_build build = {.status = ORIEL_BAD_ARGUMENT,
                         .messages = keep_messages(&store->kept, &diagnostics),
                         .message_count = diagnostics.list.count,
                         .storage = store};
    if (compiled.bytes) {
        build.status = ORIEL_OK;
        build.bytes = oriel_arena_copy(&store->kept, compiled.bytes, compiled.size, 1);
        build.size = compiled.size;
    }
    oriel_arena_clear(&store->work);
    return build;
}

oriel_build oriel_build_level(const oriel_level_def *level, const oriel_allocator *allocator) {
    const oriel_allocator callers = oriel_allocator_or_default(allocator);
    if (!level || !callers.allocate || !callers.release) {
        return (oriel_build){.status = ORIEL_BAD_ARGUMENT};
    }
    storage *const store = oriel_allocate(&callers, 1, sizeof *store);
    if (!store) {
        return (oriel_build){.status = ORIEL_OUT_OF_MEMORY};
    }
    *store = (storage){.callers = callers,
                       .lender = {lend, take_back, store},
                       .ring = {&store->ring, &store->ring},
                       .recovery.allocator = &store->lender,
                       .work.on_failure = &store->recovery,
                       .kept.on_failure = &store->recovery};
    if (setjmp(store->recovery.jump)) {
        release_storage(store);
        return (oriel_build){.status = ORIEL_OUT_OF_MEMORY};
    }
    return compile(store, level);
}

void oriel_build_release(oriel_build *build) {
    if (build && build->storage) {
        release_storage(build->storage);
    }
    if (build) {
        *build = (oriel_build){};
    }
}
