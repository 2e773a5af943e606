/* The subcommands, and what they are given. */
#ifndef APP_APP_H
#define APP_APP_H

#include "app/options.h"
#include "game/game.h"

typedef enum { EXIT_FINE = 0, EXIT_REFUSED = 1, EXIT_USAGE = 2 } ExitStatus;

/* Prints "underbrood: " and the message on standard error. Returns `status`. */
PRINTF_LIKE(2, 3) ExitStatus app_complain(ExitStatus status, const char *format, ...);
/* The --class, or the default; NULL after printing what is wrong. */
const HeroClass *app_class(const Options *options, const Catalog *catalog);

/* Those that need no catalog are given NULL, and so are the title and `state` if a mod is broken.
 */
typedef ExitStatus Subcommand(const Options *options, const Catalog *catalog);
Subcommand cli_title, cli_play, cli_stress, cli_bot, cli_replay, cli_agent, cli_dump, cli_scores,
    cli_catalog, cli_map;

#endif
