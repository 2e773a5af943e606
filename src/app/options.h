/* The command line. An option is one row of a table, from which parsing and help follow. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "base/error.h"
#include "base/mem.h"
#include "catalog/variant.h"
#include "threads/manager.h"

#include <stdio.h>

typedef enum {
    RUN_TITLE,
    RUN_PLAY,
    RUN_HOST,
    RUN_JOIN,
    RUN_STRESS,
    RUN_BOT,
    RUN_REPLAY,
    RUN_THINK,
    RUN_AGENT,
    RUN_DUMP,
    RUN_SCORES,
    RUN_CATALOG,
    RUN_MAP,
    RUN_EDIT,
    RUN_COUNT
} RunKind;

typedef struct {
    uint64_t first, last;
    bool given;
} SeedRange;

typedef VEC_OF(const char *) OptionTexts;

/* Texts are borrowed from argv, and NULL if not given. */
typedef struct {
    RunKind run;
    const char *file;
    OptionTexts data, challenges, phases;
    const char *home, *name, *class_id, *map, *style, *record, *cast, *export_to;
    const char *join, *listen, *trace, *mode_id, *region_id, *scene_id;
    SeedRange seed, seeds;
    int32_t threads, monsters, duration_ms, depth, jobs, jitter_us, slice_ms, slice_work;
    int32_t worker_slice_us;
    int32_t max_late, max_frame_us; /* the first in thousandths of a percent; negative: none */
    const char *compare;
    int32_t party, countdown_ms;
    bool daily, hosted, fields, no_mods;
    bool json, help, version, realtime, wizard, watch, verify, pin;
    Variant variant; /* what --mode, --challenge and --daily ask for */
    uint64_t given;  /* see options_has() */
} Options;

/* Refuses an option that would be overridden or ignored. Call options_free() whether or not it
 * succeeds. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
/* Whether the option of that name, without its dashes, was on the command line. */
bool options_has(const Options *options, const char *name);
/* Starts a manager with `config`, and with the helpers, slice and jitter that were asked for. */
Manager *options_create_manager(const Options *options, ManagerConfig config);
void options_free(Options *options);
void options_print_help(RunKind run, FILE *out);

#endif
