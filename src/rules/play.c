/* The life of a Play: its beginning, its saving, and its moves from level to level. */
#include "rules/act.h"

#include <stdlib.h>

enum { FOLLOWERS_MAX = 8, HEEL_STEPS = 2, ALLY_HEEL_STEPS = 5, LANDING_CELLS = 60 };

void play_init(Play *play, const Catalog *catalog, uint64_t seed, const HeroClass *calling,
               const char *name)
{
    world_init(&play->world, catalog, seed, calling);
    play->summary = (Summary){.seed = seed};
    text_format(play->summary.name, sizeof play->summary.name, "%s", name);
    guises_deal(play);
    for (int32_t i = 0; i < calling->kit.count; i++)
        identify(play, calling->kit.at[i].item);
}

void play_free(Play *play)
{
    world_free(&play->world);
    free(play->guises);
    for (int32_t depth = 0; depth <= DEPTH_MAX; depth++)
        chart_free(&play->charts[depth]);
}

void play_archive(Archive *archive, Play *play)
{
    const Catalog *const catalog = play->world.catalog;
    world_archive(archive, &play->world);
    for (int32_t depth = 1; depth <= DEPTH_MAX; depth++) {
        const Level *const level = play->world.levels[depth];
        const Grid *const charted = &play->charts[depth].grid;
        if (!level)
            continue;
        chart_archive(archive, catalog, &play->charts[depth]);
        archive_require(
            archive, charted->width == level->grid.width && charted->height == level->grid.height,
            "a chart does not fit its level");
    }
    summary_archive(archive, catalog, &play->summary);
    if (archive->mode != ARCHIVE_HASH) /* wording may change without changing the game */
        events_archive(archive, &play->events, 0);
    if (archive_loading(archive) && !archive->failed) {
        guises_deal(play);
        play->sight_stale = true;
        rules_settle(play);
    }
}

static void announce_depth(Play *play, int32_t depth)
{
    const Region *const region = catalog_region(play->world.catalog, depth);
    play->summary.deepest = depth;
    if (region->from_depth != depth) {
        tell(play, TONE_PLAIN, "You go down to depth %d.", depth);
        return;
    }
    note_moment(play, phrase("Entered the %s", region->name));
    if (*region->welcome)
        tell(play, TONE_STORY, "%s", region->welcome);
}

static void begin_chart(Play *play, const Level *level)
{
    Chart *const chart = &play->charts[level->depth];
    chart_init(chart, level->grid.width, level->grid.height);
    if (catalog_region(level->catalog, level->depth)->charts_exit)
        chart_mark(chart, level->catalog, level->exit, level_terrain(level, level->exit));
}

typedef struct {
    Level *from;
    Actor *at[FOLLOWERS_MAX];
    int32_t count;
} Followers;

static bool is_at_heel(Play *play, const Actor *monster)
{
    const Actor *const hero = hero_of(play);
    const bool hunts =
        monster->orders.target.value == hero->id.value && monster->orders.intent == INTENT_ENGAGE;
    const int32_t steps = monster->side == hero->side ? ALLY_HEEL_STEPS : (hunts ? HEEL_STEPS : 0);
    return !monster->asleep && !monster->kind->unique &&
           !actor_has(monster, CONDITION_ROOTED | CONDITION_STUNNED) &&
           sight_between(&play->world.level->grid, monster->at, hero->at, steps);
}

static Followers gather_followers(Play *play)
{
    Followers followers = {play->world.level};
    const Actors *const monsters = &followers.from->monsters;
    for (int32_t i = 0; i < monsters->count && followers.count < FOLLOWERS_MAX; i++)
        if (is_at_heel(play, monsters->at[i]))
            followers.at[followers.count++] = monsters->at[i];
    return followers;
}

/* Onto the nearest free ground. One for which there is none stays behind. */
static void bring_follower(Play *play, Level *from, Actor *monster)
{
    Level *const level = play->world.level;
    const Actor *const hero = hero_of(play);
    search_begin(&level->search, &level->grid, WAY_WALK, hero->at);
    search_run(&level->search, NULL, LANDING_CELLS, NULL);
    for (int32_t i = 1; i < level->search.reached && level->monsters.count < LEVEL_MONSTERS_MAX;
         i++) {
        const Point at = search_cell(&level->search, i);
        if (!level_is_free(level, at, actor_ways(monster)))
            continue;
        if (enmity_between(&from->enmity, monster->side, hero->side))
            enmity_add(&level->enmity, monster->side, hero->side);
        Actor *const arrived = world_transfer(&play->world, monster, from, level, at);
        senses_add(&arrived->senses, (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
        tell(play, arrived->side == hero->side ? TONE_PLAIN : TONE_WARNING, "The %s follows you.",
             arrived->kind->name);
        level_sweep(from);
        return;
    }
}

void rules_arrive(Play *play, Level *level)
{
    const bool from_below = play->world.level && play->world.level->depth > level->depth;
    const bool first_visit =
        play->world.levels[level->depth] != level || !play->charts[level->depth].tiles;
    const bool by_stairs = play->world.level && play->travel_to && !play->falling;
    const Followers followers = by_stairs ? gather_followers(play) : (Followers){0};
    Point landing = from_below ? level->exit : level->entry;
    if (play->world.level)
        missiles_ground(play);
    world_enter(&play->world, level, landing);
    if (play->falling && find_far_spot(play, HERO_WAYS, landing, 0, &landing))
        level_move(level, hero_of(play), landing);
    if (first_visit)
        begin_chart(play, level);
    if (level->depth > play->summary.deepest)
        announce_depth(play, level->depth);
    else
        tell(play, TONE_PLAIN, "You return to depth %d.", level->depth);
    for (int32_t i = 0; i < followers.count; i++)
        bring_follower(play, followers.from, followers.at[i]);
    play->travel_to = 0;
    play->falling = false;
    play->sight_stale = true;
    rules_settle(play);
}
