/* Describes terrain, clouds and traps. */
#include "catalog/fork.h"
#include "ui/describe.h"

#define VOICE_OF_CLOUD ((Voice){NULL, "anyone there", "them"})

void describe_terrain(Pen *pen, const Catalog *catalog, const TerrainKind *terrain)
{
    describe_title(pen, canvas_pick(pen->canvas, terrain->symbol, terrain->glyph), terrain->color,
                   terrain->name);
    pen_break(pen);
    pen_paragraph(pen, STYLE_DIM, "%s", terrain->description);
    if (terrain->key)
        pen_wrap(pen, STYLE_TEXT, "Needs %s.",
                 item_name(&(Item){.kind = terrain->key, .count = 1}).text);
    if (terrain_is_open(terrain)) {
        pen_wrap(pen, STYLE_TEXT, "%s %s %s", terrain->clear ? "" : "Blocks sight.",
                 terrain->dark ? "Whoever stands here is seen only from close by." : "",
                 terrain->falls ? "Drops you to the depth below." : "");
        if (terrain->pace != 100)
            pen_wrap(pen, STYLE_TEXT, "A step into it takes %s.",
                     describe_turns(terrain->pace * TURN_MS / 100.0).text);
    }
    pen_paragraph(pen, STYLE_TEXT, "%s %s %s", terrain->noise ? "Steps here are noisy." : "",
                  terrain->muffles ? "Steps and blows here are silent." : "",
                  terrain->burns_to ? "Can catch fire." : "");
    pen_paragraph(
        pen, STYLE_TEXT, "%s %s", terrain->wet ? "Conducts lightning." : "",
        terrain->gives_way_to
            ? "Gives way under a heavy monster that is hunting, or that is thrown onto it."
            : "");
    if (terrain->flares)
        describe_effects(pen, catalog, "When fire reaches it", terrain->flares->each_turn,
                         VOICE_OF_CLOUD);
    describe_effects(pen, catalog, "When you step on it", terrain->on_enter, (Voice){NULL, "you"});
    describe_effects(pen, catalog, "Each turn that you stay", terrain->each_turn,
                     (Voice){NULL, "you"});
}

void describe_cloud(Pen *pen, const Catalog *catalog, const Cloud *cloud)
{
    describe_title(pen, canvas_pick(pen->canvas, cloud->kind->symbol, cloud->kind->glyph),
                   cloud->kind->color, cloud->kind->name);
    pen_paragraph(pen, STYLE_TEXT, "(%s left)", phrase_count(cloud->turns, "turn").text);
    pen_paragraph(pen, STYLE_DIM, "%s", cloud->kind->description);
    describe_effects(pen, catalog, "Each turn", cloud->kind->each_turn, VOICE_OF_CLOUD);
}

void describe_trap(Pen *pen, const Catalog *catalog, const Trap *trap)
{
    describe_title(pen, trap->kind->glyph, trap->kind->color, trap->kind->name);
    pen_paragraph(pen, STYLE_GOOD, "%s", trap->of_hero ? "(yours)" : "");
    pen_paragraph(pen, STYLE_DIM, "%s", trap->kind->description);
    pen_paragraph(pen, STYLE_TEXT, "%s",
                  trap->kind->touchy ? "Anything thrown or fired onto it sets it off." : "");
    describe_effects(pen, catalog, "When set off", trap->kind->effects,
                     (Voice){NULL, "the victim", "it"});
}

void describe_ground(Pen *pen, const View *view, Point at, bool all)
{
    const Cloud *const cloud = view_cloud(view, at);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const TerrainKind *const terrain = view_terrain(view, at);
    if (cloud)
        describe_cloud(pen, view->catalog, cloud);
    if (trap)
        describe_trap(pen, view->catalog, trap);
    for (const Noise *it = view->noises; it < view->noises + view->noise_count; it++)
        if (point_equal(it->at, at))
            pen_paragraph(
                pen, STYLE_STORY, "A noise that carried %s, %s ago.",
                phrase_count(it->loudness, "cell").text,
                phrase_count((int32_t)((view->now_ms - it->at_ms) / TURN_MS), "turn").text);
    if (known_map_is_patrolled(view->known_map, at))
        pen_paragraph(pen, STYLE_WARNING, "Your map shows a foe's post or patrol here.");
    if (terrain && (all || terrain->leads != LEADS_NOWHERE))
        describe_terrain(pen, view->catalog, terrain);
    const Region *const way = terrain ? fork_way_down(view->catalog, view->depth, terrain) : NULL;
    if (way && !view->scene && !summary_region(view->summary, view->catalog, view->depth + 1))
        pen_paragraph(pen, STYLE_TEXT, "Leads to the %s, and closes the other way.", way->name);
}
