/* Routes over the hero's known map, using nothing that the hero does not know. Main thread only. */
#ifndef PLAYER_ROUTE_H
#define PLAYER_ROUTE_H

#include "grid/search.h"
#include "player/command.h"
#include "player/view.h"

/* All zeroes is ready for use. It owns the memory of its search. */
typedef struct {
    Search search;
    Grid grid; /* the known map's, less what a cautious survey keeps off */
    /* For each cell, the turn until which routes avoid it. Gas is remembered out of sight, or a
     * route would turn back to it, and then away again. */
    int32_t *shunned;
    int32_t depth;
} Router;

void route_free(Router *router);
/* Whether it could get at the hero over known ground, moving as it does. Spoils the survey. */
bool route_can_come(Router *router, const View *view, const SeenMonster *monster);
/* Measures the way from the hero to every known cell. The rest answer from the latest survey. */
void route_survey(Router *router, const View *view);

/* What a route keeps off, besides ground that is no place for a walker. */
typedef enum {
    CAUTION_MOST,  /* as below, and also webs, and ground that the data shuns */
    CAUTION_USUAL, /* known traps, fire, gas, shrines and locks */
    CAUTION_LEAST, /* only locks to which the hero has no key */
    CAUTION_COUNT
} Caution;

void route_survey_with(Router *router, const View *view, Caution caution);
/* The same, but it also keeps off the guarded ground of a hoard, unless the hero is inside one. */
void route_survey_unguarded(Router *router, const View *view, Caution caution);
/* The first step of the most cautious way there is, or DIR_NONE. It surveys. */
Dir route_toward(Router *router, const View *view, Point to);

/* The first step toward a cell; DIR_NONE if the hero is there, or there is no way. */
Dir route_step(const Router *router, Point to);
/* Whether any neighbour is unknown. `at` must be open, and so not on the edge of the map. */
bool route_borders_unknown(const View *view, Point at);
/* The nearest wanted item; failing that, the nearest cell that borders on the unknown. */
bool route_find_unexplored(const Router *router, const View *view, Point *found);
/* If the hero stands in fire or gas, the first step of the shortest way out; else DIR_NONE. It
 * surveys. */
Dir route_escape(Router *router, const View *view);
/* The best cell beside the unknown from which to look for a way to `goal`. */
bool route_find_approach(const Router *router, const View *view, Point goal, Point *found);
/* The nearest known stairs that lead this way. */
bool route_find_stairs(const Router *router, const View *view, Leads leads, Point *found);
/* Any on the known map that lead this way, whether or not there is a route to them. */
bool route_locate_stairs(const View *view, Leads leads, Point *found);

#endif
