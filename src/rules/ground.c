/* What the ground does to those on it: terrain, traps, falls, and the noise of feet. */
#include "rules/act.h"

enum { TRAP_NOTICE_STEPS = 3, EARSHOT_STEPS = 2 * LOUDNESS_MAX };

bool can_fall(const Play *play)
{
    const RuleNumbers *const rules = &play->world.catalog->rules;
    return play->world.level->depth < min_i32(rules->prize_depth, rules->depths);
}

void fall(Play *play, Actor *actor)
{
    const Doer drop = doer_named("a fall", actor->at);
    if (actor->kind) {
        wound(play, actor, actor->hp, &drop);
    } else if (!play->travel_to) {
        const int32_t damage = rng_roll(&play->world.rng, play->world.catalog->rules.fall_damage);
        tell(play, TONE_BAD, "You fall to the depth below (%d).", damage);
        wound(play, actor, damage, &drop);
        play->travel_to = play->world.level->depth + 1;
        play->falling = true;
    }
}

void make_noise(Play *play, NoiseKind kind, Point at, int32_t loudness, Side side)
{
    if (loudness > 0)
        air_add_noise(&play->world.level->air,
                      (Noise){kind, at, at, min_i32(loudness, LOUDNESS_MAX), side,
                              .at_ms = play->world.now_ms});
}

void shout(Play *play, Actor *crier, Point about, int32_t loudness)
{
    if (loudness > 0 && !actor_has(crier, CONDITION_SILENCED))
        air_add_noise(&play->world.level->air,
                      (Noise){NOISE_SHOUT, crier->at, about, min_i32(loudness, LOUDNESS_MAX),
                              crier->side, .at_ms = play->world.now_ms});
}

/* The air, water or fire is its own element, and does nothing to it. */
static bool is_at_home(const Actor *actor, const TerrainKind *terrain)
{
    return (terrain->passes & actor_ways(actor) & (WAY_SWIM | WAY_FLY | WAY_FIRE)) != 0;
}

static void remove_trap(Play *play, const Trap *trap)
{
    Traps *const traps = &play->world.level->traps;
    VEC_REMOVE(traps, (int32_t)(trap - traps->at));
    play->sight_stale = true;
}

/* Monsters know their own floors, and forget them only in the heat of a chase. */
static bool springs(Play *play, const Trap *trap, const Actor *actor)
{
    if (trap->of_hero)
        return actor->side != hero_of(play)->side;
    return actor_is_hero(actor) || actor->orders.intent != INTENT_IDLE ||
           actor_has(actor, CONDITION_CONFUSED);
}

static void spring_trap(Play *play, Actor *actor)
{
    Trap *const found = traps_find(&play->world.level->traps, actor->at);
    if (!found || !springs(play, found, actor))
        return;
    const Trap trap = *found;
    const Phrase name = text_with_article(trap.kind->name);
    Doer doer = doer_named(name.text, trap.at);
    doer.side = trap.of_hero ? hero_of(play)->side : doer.side;
    if (hero_sees_cell(play, trap.at)) {
        tell(play, actor_is_hero(actor) ? TONE_BAD : TONE_PLAIN, "%s", trap.kind->says);
        found->known = play->sight_stale = true;
    }
    if (trap.kind->once || trap.of_hero)
        remove_trap(play, found);
    effects_apply(play, trap.kind->effects, &doer, aim_at(actor));
}

/* Monsters far from the hero make none, or a horde's feet would drown out all else. */
static void make_footfall(Play *play, const Actor *actor, const TerrainKind *terrain)
{
    const bool hero = actor_is_hero(actor);
    if (terrain->noise && (hero || point_steps(actor->at, hero_of(play)->at) <= EARSHOT_STEPS))
        make_noise(play, NOISE_SPLASH, actor->at, terrain->noise, actor->side);
    if (hero)
        make_noise(play, NOISE_STEP, actor->at, 1 + play->world.hero.bonus.noise, actor->side);
    if (hero && !terrain->wet)
        air_lay_scent(&play->world.level->air, actor->at);
}

static void suffer(Play *play, Actor *actor, const TerrainKind *terrain, Effects effects)
{
    const Doer doer = doer_named(terrain->name, actor->at);
    if (terrain->wet)
        statuses_break(play, actor, ENDS_WHEN_WET);
    if (effects.count)
        effects_apply(play, effects, &doer, aim_at(actor));
    if (terrain->falls && is_alive(actor) && point_equal(actor->at, doer.at) && can_fall(play))
        fall(play, actor);
}

void ground_enter(Play *play, Actor *actor)
{
    const Point at = actor->at;
    const TerrainKind *const terrain = level_terrain(play->world.level, at);
    const bool shrine = *terrain->says != '\0';
    if (shrine ? !actor_is_hero(actor) : is_at_home(actor, terrain))
        return;
    make_footfall(play, actor, terrain);
    if (shrine)
        tell(play, TONE_STORY, "%s", terrain->says);
    if (terrain->trodden_to)
        change_terrain(play, at, terrain->trodden_to);
    suffer(play, actor, terrain, terrain->on_enter);
    if (play->world.level->traps.count && is_alive(actor) && point_equal(actor->at, at))
        spring_trap(play, actor);
}

void ground_stay(Play *play, Actor *actor)
{
    const TerrainKind *const terrain = level_terrain(play->world.level, actor->at);
    if (actor_has(actor, CONDITION_BURNING))
        ignite(play, actor->at);
    if (!is_at_home(actor, terrain))
        suffer(play, actor, terrain, terrain->each_turn);
}

/* Without a command for it, so that there is no searching to do. */
void notice_traps(Play *play)
{
    const Traps *const traps = &play->world.level->traps;
    for (int32_t i = 0; i < traps->count; i++) {
        Trap *const trap = &traps->at[i];
        if (trap->known || point_steps(trap->at, hero_of(play)->at) > TRAP_NOTICE_STEPS ||
            !hero_sees_cell(play, trap->at) ||
            !rng_percent(&play->world.rng, play->world.catalog->rules.trap_notice))
            continue;
        trap->known = play->sight_stale = true;
        tell(play, TONE_WARNING, "You spot %s.", text_with_article(trap->kind->name).text);
    }
}
