/* The effects that items, blows, spells and deaths are made of: one handler each. */
#include "rules/act.h"

enum {
    CHAIN_MAX = 8, /* deaths that cause deaths */
    AREA_SIDE = 2 * EFFECT_RADIUS_MAX + 1,
    TELEPORT_TRIES = 400,
    TELEPORT_STEPS = 20,
    SUMMON_RADIUS = 2,
    SUMMON_CROWD = 6, /* no more are called while this many stand about */
};

typedef struct {
    Play *play;
    const Effect *effect;
    Actor *source; /* may have just died */
    Actor *target;
    int32_t amount;
} Casting;

static Rect area_around(const Play *play, Point centre, int32_t radius)
{
    return rect_overlap(rect_around(centre, radius), grid_interior(&play->world.level->grid));
}

static void effect_heal(const Casting *it)
{
    const int32_t before = it->target->hp;
    heal(it->target, it->amount);
    if (actor_is_hero(it->target) && it->target->hp > before)
        tell(it->play, TONE_GOOD, "You heal (%d).", it->target->hp - before);
}

static void effect_harm(const Casting *it)
{
    tell_of(it->play, it->target, TONE_BAD, phrase("are hurt (%d)", it->amount).text,
            phrase("is hurt (%d)", it->amount).text);
    wound(it->play, it->target, it->amount, it->source, NULL);
}

static void effect_feed(const Casting *it)
{
    Hero *const hero = &it->play->world.hero;
    if (actor_is_hero(it->target))
        hero->food = min_i32(hero->food + it->amount, it->play->world.catalog->rules.food_max);
}

static void effect_status(const Casting *it)
{
    status_give(it->play, it->target, it->effect->status, it->amount);
}

static void effect_cure(const Casting *it)
{
    for (int32_t i = it->target->statuses.count - 1; i >= 0; i--)
        if (it->target->statuses.at[i].kind->harmful)
            status_end(it->play, it->target, i);
}

static void effect_vigour(const Casting *it)
{
    it->target->max_hp = min_i32(it->target->max_hp + it->amount, AMOUNT_MAX);
    tell_of(it->play, it->target, TONE_GOOD, "feel hardier", "swells");
}

/* Far if it can be, and anywhere if not. Generated levels have no cut-off ground to land on. */
static void effect_teleport(const Casting *it)
{
    World *const world = &it->play->world;
    for (int32_t i = 0; i < TELEPORT_TRIES; i++) {
        const Point to = rng_point(&world->rng, grid_interior(&world->level->grid));
        const bool far =
            point_steps(to, it->target->at) >= TELEPORT_STEPS || i > TELEPORT_TRIES / 2;
        if (far && level_is_free(world->level, to, actor_ways(it->target))) {
            tell_of(it->play, it->target, TONE_PLAIN, "are somewhere else", "vanishes");
            place(it->play, it->target, to);
            return;
        }
    }
}

static void effect_blink(const Casting *it)
{
    World *const world = &it->play->world;
    const int32_t radius = min_i32(it->amount, EFFECT_RADIUS_MAX);
    const Rect area = area_around(it->play, it->target->at, radius);
    Point chosen = it->target->at;
    for (int32_t i = 0, found = 0; i < rect_area(area); i++) {
        const Point to = rect_cell(area, i);
        if (point_steps(to, it->target->at) > radius / 2 &&
            level_is_free(world->level, to, actor_ways(it->target)) &&
            sight_between(&world->level->grid, it->target->at, to, radius) &&
            rng_below(&world->rng, ++found) == 0)
            chosen = to;
    }
    place(it->play, it->target, chosen);
}

static void slide(const Casting *it, bool toward)
{
    const Level *const level = it->play->world.level;
    Actor *const target = it->target;
    int32_t moved = 0;
    for (; moved < it->amount; moved++) {
        const Dir dir = toward ? dir_toward(target->at, it->source->at)
                               : dir_toward(it->source->at, target->at);
        if (!can_step(it->play, target, dir) ||
            !level_is_free(level, point_step(target->at, dir), actor_ways(target)))
            break;
        place(it->play, target, point_step(target->at, dir));
    }
    if (moved > 0)
        tell_of(it->play, target, TONE_WARNING, toward ? "are dragged in" : "are thrown back",
                toward ? "is dragged in" : "is thrown back");
}

static void effect_shove(const Casting *it)
{
    slide(it, false);
}

static void effect_pull(const Casting *it)
{
    slide(it, true);
}

static void effect_reveal(const Casting *it)
{
    if (!actor_is_hero(it->target))
        return;
    chart_whole_level(it->play);
    tell(it->play, TONE_GOOD, "The level takes shape in your mind.");
}

static void enchant(const Casting *it, ItemType type)
{
    Pack *const pack = &it->play->world.hero.pack;
    if (!actor_is_hero(it->target) || pack->equipped[type] == NO_SLOT)
        return;
    Item *const item = &pack->slots[pack->equipped[type]];
    item->enchant = min_i32(item->enchant + it->amount, ENCHANT_MAX);
    tell(it->play, TONE_GOOD, "You now have %s.", item_name(item).text);
}

static void effect_enchant_weapon(const Casting *it)
{
    enchant(it, ITEM_WEAPON);
}

static void effect_enchant_armour(const Casting *it)
{
    enchant(it, ITEM_ARMOUR);
}

static int32_t crowd_around(const Play *play, Point centre)
{
    const Rect area = area_around(play, centre, EFFECT_RADIUS_MAX);
    int32_t crowd = 0;
    for (int32_t i = 0; i < rect_area(area); i++) {
        const Actor *const actor = level_occupant(play->world.level, rect_cell(area, i));
        crowd += actor && actor->summoned;
    }
    return crowd;
}

static void effect_summon(const Casting *it)
{
    World *const world = &it->play->world;
    const Actor *const hero = hero_of(it->play);
    const Rect area = area_around(it->play, it->target->at, SUMMON_RADIUS);
    const int32_t first = rng_below(&world->rng, rect_area(area));
    int32_t wanted = min_i32(it->amount, SUMMON_CROWD - crowd_around(it->play, it->target->at));
    for (int32_t i = 0;
         i < rect_area(area) && wanted > 0 && world->level->monsters.count < LEVEL_MONSTERS_MAX;
         i++) {
        const Point at = rect_cell(area, (first + i) % rect_area(area));
        if (!level_is_free(world->level, at, it->effect->monster->moves) ||
            !sight_between(&world->level->grid, it->target->at, at, SUMMON_RADIUS))
            continue;
        Actor *const called = world_spawn(world, world->level, it->effect->monster, at);
        called->summoned = true;
        senses_add(&called->senses, (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
        wanted--;
    }
}

/* Each hearer acts on it at its own next thought. */
static void effect_alarm(const Casting *it)
{
    const Actors *const monsters = &it->play->world.level->monsters;
    const Actor *const hero = hero_of(it->play);
    for (int32_t i = 0; i < monsters->count; i++)
        if (point_within(it->source->at, monsters->at[i]->at, it->amount))
            senses_add(&monsters->at[i]->senses,
                       (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
}

#define EFFECT_HANDLER(upper, lower) [EFFECT_##upper] = effect_##lower,

static void apply_to(Play *play, const Effect *effect, Actor *source, Actor *target)
{
    static void (*const handlers[])(const Casting *) = {EFFECT_LIST(EFFECT_HANDLER)};
    const bool needs_living = effect->does != EFFECT_SUMMON && effect->does != EFFECT_ALARM;
    if ((needs_living && !is_alive(target)) || !rng_percent(&play->world.rng, effect->chance))
        return;
    handlers[effect->does](
        &(Casting){play, effect, source, target, rng_roll(&play->world.rng, effect->amount)});
}

static bool is_covered(const Play *play, const Effect *effect, const Actor *source,
                       const Actor *actor)
{
    const bool same_side = actor_is_hero(actor) == actor_is_hero(source);
    return actor != source && (effect->on == ON_ALL || same_side == (effect->on == ON_ALLIES)) &&
           sight_between(&play->world.level->grid, source->at, actor->at, effect->radius);
}

/* Gathered first, because the effect may move them. */
static void apply_around(Play *play, const Effect *effect, Actor *source)
{
    Actor *covered[AREA_SIDE * AREA_SIDE];
    int32_t count = 0;
    const Rect area = area_around(play, source->at, effect->radius);
    for (int32_t i = 0; i < rect_area(area); i++) {
        Actor *const actor = level_occupant(play->world.level, rect_cell(area, i));
        if (actor && is_covered(play, effect, source, actor))
            covered[count++] = actor;
    }
    for (int32_t i = 0; i < count; i++)
        apply_to(play, effect, source, covered[i]);
}

void effects_apply(Play *play, Effects effects, Actor *source, Actor *target)
{
    play->effect_depth++;
    for (int32_t i = 0; i < effects.count && play->effect_depth <= CHAIN_MAX; i++) {
        const Effect *const effect = &effects.at[i];
        if (effect->on == ON_TARGET || effect->on == ON_SELF)
            apply_to(play, effect, source, effect->on == ON_SELF ? source : target);
        else
            apply_around(play, effect, source);
    }
    play->effect_depth--;
}
