/* Who sees whom, and what the hero therefore knows. */
#include "rules/act.h"

static int32_t sight_of(const Play *play, const Actor *actor)
{
    if (statuses_have(&actor->statuses, CONDITION_BLIND))
        return 1;
    return actor->kind ? actor->kind->sight : play->world.catalog->rules.sight;
}

bool monster_sees(const Play *play, const Actor *monster, const Actor *other)
{
    return sight_between(&play->world.level->grid, monster->at, other->at, sight_of(play, monster));
}

/* Not from the field of view, which may be stale in the middle of a step. */
bool hero_sees(const Play *play, const Actor *actor)
{
    return monster_sees(play, &play->world.hero.body, actor);
}

static Rect seen_area(const Play *play)
{
    return rect_overlap(rect_around(play->fov.origin, play->fov.radius),
                        grid_bounds(&play->world.level->grid));
}

static void chart_items(const Play *play, Chart *chart)
{
    const FloorItems *const real = &play->world.level->items;
    int32_t kept = 0;
    for (int32_t i = 0; i < chart->items.count; i++)
        if (!fov_shows(&play->fov, chart->items.at[i].at))
            chart->items.at[kept++] = chart->items.at[i];
    chart->items.count = kept;
    for (int32_t i = 0; i < real->count && chart->items.count < FLOOR_ITEMS_MAX; i++)
        if (fov_shows(&play->fov, real->at[i].at))
            VEC_PUSH(&chart->items, real->at[i]);
}

void rules_settle(Play *play)
{
    Level *const level = play->world.level;
    Chart *const chart = &play->charts[level->depth];
    level_sweep(level);
    if (!play->sight_stale)
        return;
    play->sight_stale = false;
    fov_compute(&play->fov, &level->grid, hero_of(play)->at, sight_of(play, hero_of(play)));
    const Rect area = seen_area(play);
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Point at = rect_cell(area, i);
        if (fov_shows(&play->fov, at))
            chart_mark(chart, level->catalog, at, level_terrain(level, at));
    }
    chart_items(play, chart);
}

void chart_whole_level(Play *play)
{
    const Level *const level = play->world.level;
    const Rect interior = grid_interior(&level->grid);
    for (int32_t i = 0; i < rect_area(interior); i++) {
        const Point at = rect_cell(interior, i);
        for (Dir dir = DIR_N; dir <= DIR_NONE && level_terrain(level, at)->passes; dir++) {
            const Point near = point_step(at, dir);
            chart_mark(&play->charts[level->depth], level->catalog, near,
                       level_terrain(level, near));
        }
    }
}

static SeenMonster seen_monster(const Play *play, const Actor *monster)
{
    return (SeenMonster){
        .id = monster->id,
        .kind = monster->kind,
        .at = monster->at,
        .hp = monster->hp,
        .max_hp = monster->max_hp,
        .statuses = monster->statuses,
        .asleep = monster->asleep,
        .sees_hero = !monster->asleep && monster_sees(play, monster, &play->world.hero.body),
        .winding_up = monster->winding_up,
        .blow_at = monster->blow_at,
        .intent = monster->orders.intent,
        .path = monster->orders.path,
        .bucket = monster->bucket,
    };
}

static void add_in_order(View *view, const SeenMonster *seen)
{
    const int32_t distance = point_distance_squared(seen->at, view->hero.at);
    int32_t i = view->monster_count++;
    for (; i > 0 && point_distance_squared(view->monsters[i - 1].at, view->hero.at) > distance; i--)
        view->monsters[i] = view->monsters[i - 1];
    view->monsters[i] = *seen;
}

void rules_view(const Play *play, View *view)
{
    const World *const world = &play->world;
    const Hero *const hero = &world->hero;
    view->catalog = world->catalog;
    view->summary = &play->summary;
    view->chart = &play->charts[world->level->depth];
    view->events = &play->events;
    view->now_ms = world->now_ms;
    view->depth = world->level->depth;
    view->fov = play->fov;
    view->hero = (SeenHero){hero->calling,     hero->body.at,       hero->body.hp,
                            hero->body.max_hp, hero->level,         hero->experience,
                            hero->food,        hero->body.statuses, hero->pack};
    view->monster_count = 0;
    const Rect area = seen_area(play);
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Actor *const actor = level_occupant(world->level, rect_cell(area, i));
        if (actor && !actor_is_hero(actor) && fov_has_line(&play->fov, actor->at)) {
            const SeenMonster seen = seen_monster(play, actor);
            add_in_order(view, &seen);
        }
    }
}
