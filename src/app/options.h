/* The command line. An option is one row of a table, from which parsing and help follow. */
#ifndef APP_OPTIONS_H
#define APP_OPTIONS_H

#include "base/error.h"
#include "base/mem.h"

#include <stdio.h>

typedef enum {
    RUN_TITLE,
    RUN_PLAY,
    RUN_STRESS,
    RUN_BOT,
    RUN_REPLAY,
    RUN_AGENT,
    RUN_DUMP,
    RUN_SCORES,
    RUN_CATALOG,
    RUN_MAP,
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
    OptionTexts data, phases;
    const char *home, *name, *class_id, *map, *style, *record, *cast, *export_to;
    const char *listen;
    SeedRange seed, seeds;
    int32_t threads, monsters, duration_ms, depth, jobs, jitter_us, slice_ms, slice_work;
    bool fields, no_mods;
    bool json, help, version, realtime, wizard, watch, verify, pin;
    uint64_t given; /* see options_has() */
} Options;

/* Refuses an option that would be overridden or ignored. Call options_free() whether or not it
 * succeeds. */
bool options_parse(Options *options, int argc, char **argv, Error *error);
/* Whether the option of that name, without its dashes, was on the command line. */
bool options_has(const Options *options, const char *name);
void options_free(Options *options);
void options_print_help(RunKind run, FILE *out);

#endif
