/* Routes over the hero's known map, using nothing that the hero does not know. Main thread only. */
#ifndef PLAYER_ROUTE_H
#define PLAYER_ROUTE_H

#include "grid/search.h"
#include "player/command.h"
#include "player/fled.h"
#include "player/peril.h"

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

enum { STEPS_ENDLESS = INT32_MAX };

/* For how many more steps the hero can move over the terrain, which may be NULL. It is less than
 * endless where only a status, such as flight, bears them up. */
int32_t route_steps_over(const View *view, const TerrainKind *terrain);
/* Whether the hero could stay there for good, as far as the terrain goes. */
bool route_has_footing(const View *view, Point at);
/* The foe that a move that way would attack, or NULL. */
const SeenMonster *route_foe_struck(const View *view, Dir dir);

/* What a route keeps off, besides ground that the hero cannot cross. One who is in deep water may
 * wade on through it. */
typedef enum {
    CAUTION_MOST,  /* as below, and also webs, ground that the data shuns, wading, and a flight that
                      will end */
    CAUTION_USUAL, /* known traps, fire, gas, shrines and locks */
    CAUTION_LEAST, /* only locks to which the hero has no key */
    CAUTION_COUNT
} Caution;

void route_survey_with(Router *router, const View *view, Caution caution);
/* The same, but it also keeps off the guarded ground of a hoard, and away from where the hunters in
 * `fled` were, unless the hero is there already. `fled` may be NULL. */
void route_survey_unguarded(Router *router, const View *view, Caution caution, const Fled *fled);
/* The first step of the most cautious way there is, or DIR_NONE. Toward a way out to which no way
 * is known, it follows a trail. It surveys. */
Dir route_toward(Router *router, const View *view, Point to);
/* The same, but it steps past whoever is in the way if that is no longer. */
Dir route_travel_step(Router *router, const View *view, Point to);
/* The goal; or, if that is unexplored or is stairs with no known way to them, the best cell beside
 * the unknown from which to look for a way. It surveys. */
Point route_as_far_as_known(Router *router, const View *view, Point goal);
/* Where `>` or `<` leads. With the prize, the way out comes first. It surveys. */
bool route_choose_stairs(Router *router, const View *view, Leads leads, Point *found);
/* Whether the hero stands in fire or gas, or on deadly ground that will not bear them long. */
bool route_must_escape(const View *view);
/* The first step of the shortest way to safe ground, or DIR_NONE. It surveys. */
Dir route_escape(Router *router, const View *view);
/* The water, lock or the like that lies before the nearest unexplored place; or NULL. It surveys.
 */
const TerrainKind *route_find_barrier(Router *router, const View *view);

/* The first step toward a cell; DIR_NONE if the hero is there, or there is no way. */
Dir route_step(const Router *router, Point to);
/* The same, but past whoever is in the way if that is no longer. Spoils the survey. */
Dir route_step_past(Router *router, const View *view, Point to);
/* Whether any neighbour is unknown. `at` must be open, and so not on the edge of the map. */
bool route_borders_unknown(const View *view, Point at);
/* The nearest wanted item for which the pack has room, or has none; or NULL. */
const FloorItem *route_find_wanted(const Router *router, const View *view, bool fitting);
/* The nearest wanted item that fits; failing that, the nearest cell that borders on the unknown. */
bool route_find_unexplored(const Router *router, const View *view, Point *found);
/* Any stairs on the known map that lead this way, whether or not there is a route to them. */
bool route_locate_stairs(const View *view, Leads leads, Point *found);

#endif
