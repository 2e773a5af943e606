/* The subcommands, and what they are given. */
#ifndef APP_SUBCOMMAND_H
#define APP_SUBCOMMAND_H

#include "app/options.h"
#include "coop/guest.h"
#include "store/trace_file.h"

typedef enum { EXIT_FINE = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2 } ExitStatus;

/* Prints "underbrood: " and the message on standard error. Returns `status`. */
PRINTF_LIKE(2, 3) ExitStatus app_complain(ExitStatus status, const char *format, ...);
/* The --scene, which main() has checked; NULL if none is given. */
const SceneKind *app_scene(const Options *options, const Catalog *catalog);
/* The --class, or the default; NULL after printing what is wrong. */
const HeroClass *app_class(const Options *options, const Catalog *catalog);

/* Writes the file of --trace, if there is one, and says so. Returns `status`, unless that fails. */
ExitStatus app_close_trace(TraceFile *trace, ExitStatus status);

/* Joins as the options say. On failure, `status` and `error` are what to complain with. */
Guest *app_join(const Options *options, const char *path, ExitStatus *status, Error *error);

typedef ExitStatus Subcommand(const Options *options, const Catalog *catalog);
Subcommand cli_host, cli_join, cli_title, cli_play, cli_stress, cli_bot, cli_replay, cli_think,
    cli_agent, cli_dump, cli_scores, cli_catalog, cli_map, cli_edit;

/* A saved run or a recording carries its own catalog. A subcommand is given NULL if it uses none,
 * or if a mod is broken and it needs one only for new runs. */
typedef enum { CATALOG_UNUSED, CATALOG_FOR_NEW_RUNS, CATALOG_NEEDED } CatalogNeed;

typedef struct {
    Subcommand *run;
    CatalogNeed need;
    const char *name, *operand, *help;
} AppCommand;

extern const AppCommand APP_COMMANDS[RUN_COUNT];

#endif
