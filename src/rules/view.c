/* Builds the View: all that the hero knows, and no more. */
#include "rules/act.h"

static Attitude attitude_of(const Play *play, const Actor *monster)
{
    const Actor *const hero = &play->world.hero.body;
    if (monster->side == hero->side)
        return ATTITUDE_ALLY;
    return are_enemies(play, monster, hero) ? ATTITUDE_FOE : ATTITUDE_NEUTRAL;
}

static SeenMonster seen_monster(const Play *play, const Actor *monster, bool unseen)
{
    const Actor *const hero = &play->world.hero.body;
    const bool after_hero = monster->orders.target.value == hero->id.value;
    const Actor *const target =
        after_hero ? hero : level_find(play->world.level, monster->orders.target);
    const bool sees_target = target && actor_sees(play, monster, target) &&
                             (play->summary.wizard || hero_sees(play, target));
    return (SeenMonster){
        .id = monster->id,
        .kind = monster->kind,
        .role = monster->role,
        .faction = faction_of_side(play->world.catalog, monster->side),
        .attitude = attitude_of(play, monster),
        .at = monster->at,
        .hp = monster->hp,
        .max_hp = monster->max_hp,
        .iq = actor_iq(monster),
        .bucket = monster->bucket,
        .statuses = monster->statuses,
        .unseen = unseen,
        .asleep = monster->asleep,
        .unaware = is_unaware(monster),
        .carries = monster->loot.kind != NULL,
        .sees_hero = !monster->asleep && actor_sees(play, monster, hero),
        .winding_up = monster->winding_up,
        .warned_spell = monster->winding_up ? monster->warned_spell : NO_SPELL,
        .blow_at = monster->winding_up ? monster->blow_at : monster->at,
        .intent = monster->orders.intent,
        .tactic = (Tactic)monster->orders.tactic,
        .after_hero = after_hero,
        .sees_target = sees_target,
        .target_at = sees_target ? target->at : monster->at,
        .path = monster->orders.path,
    };
}

/* When the list is full, the furthest is left out. */
static void add_monster(const Play *play, View *view, const Actor *monster)
{
    const bool seen = hero_sees(play, monster);
    const bool sensed = actor_has(&play->world.hero.body, CONDITION_TELEPATHIC) &&
                        point_within(view->hero.at, monster->at, HERO_SIGHT_MAX);
    const int32_t distance = point_distance_squared(monster->at, view->hero.at);
    int32_t i = view->monster_count;
    if (!seen && !sensed && !play->summary.wizard)
        return;
    view->monster_count = min_i32(i + 1, VIEW_MONSTERS_MAX);
    for (; i > 0 && point_distance_squared(view->monsters[i - 1].at, view->hero.at) > distance; i--)
        if (i < VIEW_MONSTERS_MAX)
            view->monsters[i] = view->monsters[i - 1];
    if (i < VIEW_MONSTERS_MAX)
        view->monsters[i] = seen_monster(play, monster, !seen);
}

static void list_what_is_near(const Play *play, View *view)
{
    const Level *const level = play->world.level;
    const Rect area = area_around(play, view->hero.at, HERO_SIGHT_MAX);
    view->monster_count = view->cloud_count = 0;
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Actor *const actor = level_occupant(level, point(x, y));
            const Cloud *const cloud = level_cloud(level, point(x, y));
            if (actor && actor->kind)
                add_monster(play, view, actor);
            if (cloud && fov_shows(&play->fov, cloud->at))
                view->clouds[view->cloud_count++] = *cloud;
        }
    }
    for (int32_t i = 0; i < level->monsters.count && play->summary.wizard; i++)
        if (!rect_contains(area, level->monsters.at[i]->at))
            add_monster(play, view, level->monsters.at[i]);
}

static void list_air(const Play *play, View *view)
{
    const Air *const air = &play->world.level->air;
    view->missile_count = 0;
    for (int32_t i = 0; i < air->missile_count && view->missile_count < VIEW_MISSILES_MAX; i++) {
        const Missile *const missile = &air->missiles[i];
        const Point at = missile_cell(missile);
        if (fov_shows(&play->fov, at))
            view->missiles[view->missile_count++] = (SeenMissile){
                at, line_cell(&missile->line, missile->last_step),
                seeming(play, &missile->item).kind, missile->shooter, missile->step_ms};
    }
    view->noise_count = play->summary.wizard ? air->noise_count : 0;
    for (int32_t i = 0; i < view->noise_count; i++)
        view->noises[i] = air->noises[i];
}

static void describe_hero(const Play *play, SeenHero *seen)
{
    const Hero *const hero = &play->world.hero;
    *seen = (SeenHero){hero->calling, hero->body.at,    hero->body.hp,  hero->body.max_hp,
                       hero->level,   hero->experience, hero->food,     hero->body.statuses,
                       hero->pack,    hero->gold,       hero->enchants, hero->talents,
                       hero->bonus,   hero->ignored};
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        seen->pack.slots[slot] = seeming(play, &hero->pack.slots[slot]);
}

void rules_view(const Play *play, View *view)
{
    const World *const world = &play->world;
    view->catalog = world->catalog;
    view->summary = &play->summary;
    view->chart = &play->charts[world->level->depth];
    view->events = &play->events;
    view->cues = &play->cues;
    view->now_ms = world->now_ms;
    view->depth = world->level->depth;
    view->fov = play->fov;
    describe_hero(play, &view->hero);
    list_what_is_near(play, view);
    list_air(play, view);
}
