/* Hosts a party's run: for `underbrood host`, and for the title screen. Main thread only. */
#ifndef APP_HOSTING_H
#define APP_HOSTING_H

#include "app/options.h"
#include "coop/guest.h"
#include "store/home.h"

/* Serves at `options->listen` until the run ends or the process is asked to. */
bool hosting_serve(const Options *options, const Catalog *catalog, Error *error);

/* Where the title screen's party is served. */
FilePath hosting_usual_socket(const Home *home);
/* Joins the party there. If there is none, first starts a host for it, in a process that lasts
 * until its last guest has left. No thread may be running. */
Guest *hosting_join_or_start(const Options *options, const Catalog *catalog, const char *socket,
                             Hello hello, Error *error);

#endif
