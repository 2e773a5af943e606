/* The life of a Play: its beginning, its saving, and its moves from level to level. */
#include "rules/act.h"

void play_init(Play *play, const Catalog *catalog, uint64_t seed, const HeroClass *calling,
               const char *name)
{
    world_init(&play->world, catalog, seed, calling);
    play->summary = (Summary){.seed = seed};
    text_format(play->summary.name, sizeof play->summary.name, "%s", name);
}

void play_free(Play *play)
{
    world_free(&play->world);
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

void rules_arrive(Play *play, Level *level)
{
    const bool from_below = play->world.level && play->world.level->depth > level->depth;
    const bool first_visit =
        play->world.levels[level->depth] != level || !play->charts[level->depth].tiles;
    world_enter(&play->world, level, from_below ? level->exit : level->entry);
    if (first_visit)
        chart_init(&play->charts[level->depth], level->grid.width, level->grid.height);
    if (level->depth > play->summary.deepest)
        announce_depth(play, level->depth);
    else
        tell(play, TONE_PLAIN, "You return to depth %d.", level->depth);
    play->travel_to = 0;
    play->sight_stale = true;
    rules_settle(play);
}
