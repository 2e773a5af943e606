#include "rules/alarm.h"

#include "catalog/fork.h"
#include "rules/event.h"

enum {
    CORPSE_RADIUS = 3, /* within which a friend comes upon it */
    WITNESS_TURNS = 8, /* that the hero has in which to silence those who saw a death */
    SEARCHERS_A_PARTY = 2,
    SEARCHERS_MAX = 6,
    STAIRS_CELLS = 25, /* round the stairs, on which a searcher may arrive */
};

static EventVerb meaning_of(const RuleNumbers *rules, int32_t alarm)
{
    if (alarm == rules->alarm_breaks && rules->breakers.count)
        return EVENT_ALARM_BREAKS;
    if (alarm == rules->alarm_searches && rules->searchers.count)
        return EVENT_ALARM_SEARCHES;
    return alarm == rules->alarm_quickens ? EVENT_ALARM_QUICKENS : EVENT_ALARM_RISES;
}

void alarm_raise(GameState *state, int32_t turns)
{
    Level *const level = state->world.level;
    const int32_t before = level_alarm(level);
    level_add_unrest(level, level->scene ? 0 : turns);
    const int32_t alarm = level_alarm(level);
    if (alarm > before)
        EMIT(state, meaning_of(&level->catalog->rules, alarm), .amount = alarm);
}

static bool can_rise(const GameState *state)
{
    return alarm_turns_left(&state->world.catalog->rules, state->world.level->alarm.unrest) > 0;
}

void alarm_note_fetch(GameState *state)
{
    if (!can_rise(state) || state->world.catalog->rules.alarm_fetch == 0)
        return;
    EMIT(state, EVENT_HELP_FETCHED);
    alarm_raise(state, state->world.catalog->rules.alarm_fetch);
}

/* Where all are awake already, one more corpse is no news. */
void alarm_note_death(GameState *state, const Actor *dead, const ActorId *witnesses, int32_t count)
{
    Level *const level = state->world.level;
    LevelAlarm *const alarm = &level->alarm;
    if (dead->summoned || dead->side == state->party.side || dead->side == SIDE_NOBODY ||
        level->region->awake || !can_rise(state) || level->catalog->rules.alarm_corpse == 0)
        return;
    if (alarm->corpses.count == CORPSES_MAX)
        VEC_REMOVE(&alarm->corpses, 0);
    Corpse *const corpse = &alarm->corpses.at[alarm->corpses.count++];
    *corpse = (Corpse){dead->at, dead->side, state->world.now_ms};
    for (int32_t i = 0; i < min_i32(count, WITNESSES_MAX); i++)
        corpse->witnesses[i] = witnesses[i];
}

static bool can_tell(const Actor *monster, const Corpse *corpse)
{
    return monster && !actor_is_hero(monster) && monster->side == corpse->side &&
           !monster->asleep && !monster->lurking &&
           !actor_has(monster, CONDITION_SILENCED | CONDITION_STUNNED);
}

/* A friend who saw it die or has come upon it, or NULL. */
static const Actor *finder_of(const GameState *state, const Corpse *corpse)
{
    const Level *const level = state->world.level;
    const Rect near = area_around(state, corpse->at, CORPSE_RADIUS);
    for (int32_t i = 0; i < WITNESSES_MAX && corpse->witnesses[i].value; i++)
        if (can_tell(level_find(level, corpse->witnesses[i]), corpse))
            return level_find(level, corpse->witnesses[i]);
    FOR_EACH_CELL (at, near) {
        const Actor *const other = level_occupant(level, at);
        if (can_tell(other, corpse) &&
            sight_between(&level->grid, other->at, corpse->at, CORPSE_RADIUS))
            return other;
    }
    return NULL;
}

/* Only a find that takes the alarm up a step is told of, since a fight leaves many. */
static void find_corpses(GameState *state)
{
    const RuleNumbers *const rules = &state->world.catalog->rules;
    LevelAlarm *const alarm = &state->world.level->alarm;
    for (int32_t i = alarm->corpses.count - 1; i >= 0 && can_rise(state); i--) {
        const Corpse *const corpse = &alarm->corpses.at[i];
        const bool due = state->world.now_ms >= corpse->died_ms + (GameMs)WITNESS_TURNS * TURN_MS;
        const Actor *const finder = due ? finder_of(state, corpse) : NULL;
        if (!finder)
            continue;
        if (alarm_turns_left(rules, alarm->unrest) <= rules->alarm_corpse)
            EMIT(state, EVENT_FINDS_CORPSE, finder);
        VEC_REMOVE(&alarm->corpses, i);
        alarm_raise(state, rules->alarm_corpse);
    }
}

/* One of those that live nearest to this depth, by chance; NULL if there are none. */
static const MonsterKind *choose_kind(GameState *state, MonsterKinds kinds)
{
    const int32_t depth = catalog_span(state->world.catalog, state->world.level->depth).to;
    const MonsterKind *chosen = NULL;
    for (int32_t i = 0, least = INT32_MAX, ties = 0; i < kinds.count; i++) {
        const Habitat home = kinds.at[i]->habitat;
        if (!fork_admits(state->world.level->region, &home))
            continue;
        const int32_t gap = max_i32(0, max_i32(home.from_depth - depth, depth - home.to_depth));
        ties = gap < least ? 0 : ties;
        least = min_i32(least, gap);
        if (gap == least && rng_below(&state->world.rng, ++ties) == 0)
            chosen = kinds.at[i];
    }
    return chosen;
}

/* A free cell near those stairs that the hero cannot see. Returns whether there is one. */
static bool find_way_in(GameState *state, Point stairs, Ways ways, Point *found)
{
    Level *const level = state->world.level;
    search_begin(&level->search, &level->grid, WAY_WALK, stairs);
    search_run(&level->search, NULL, STAIRS_CELLS, NULL);
    for (int32_t i = 0; i < level->search.reached; i++) {
        *found = search_cell(&level->search, i);
        if (level_is_free(level, *found, ways) && !party_sees_cell(state, *found) &&
            point_steps(*found, party_nearest(state, *found)->at) > CORPSE_RADIUS &&
            !ground_find_trap(&level->traps, *found))
            return true;
    }
    return false;
}

/* By the way that the hero came in, or else by the other stairs. */
static bool find_any_way_in(GameState *state, Ways ways, Point *found)
{
    const Level *const level = state->world.level;
    return level->monsters.count < LEVEL_MONSTERS_MAX &&
           (find_way_in(state, level->entry, ways, found) ||
            find_way_in(state, level->exit, ways, found));
}

/* Returns whether it came. */
static bool send(GameState *state, MonsterKinds kinds, Errand errand)
{
    Level *const level = state->world.level;
    const MonsterKind *const kind = choose_kind(state, kinds);
    Point at;
    if (!kind || !find_any_way_in(state, kind->moves, &at))
        return false;
    Actor *const searcher = world_spawn(&state->world, level, kind, at);
    searcher->summoned = true;
    searcher->lurking = false;
    searcher->errand = (uint8_t)errand;
    return true;
}

/* Makes up the numbers of the searchers, and tells them all where the hero is now. */
static void send_party(GameState *state)
{
    Level *const level = state->world.level;
    const RuleNumbers *const rules = &level->catalog->rules;
    const Actor *const hero = party_nearest(state, level->entry);
    int32_t abroad[ERRAND_COUNT] = {0};
    for (int32_t i = 0; i < level->monsters.count; i++)
        abroad[level->monsters.at[i]->errand]++;
    bool came = false;
    for (int32_t i = 0; i < min_i32(SEARCHERS_A_PARTY, SEARCHERS_MAX - abroad[ERRAND_SEARCH]) &&
                        level_alarm(level) >= rules->alarm_searches;
         i++)
        came |= send(state, rules->searchers, ERRAND_SEARCH);
    if (came)
        EMIT(state, EVENT_SEARCHERS_COME);
    if (level_alarm(level) >= rules->alarm_breaks && !abroad[ERRAND_BREAK] &&
        send(state, rules->breakers, ERRAND_BREAK))
        EMIT(state, EVENT_BREAKER_COMES);
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->errand)
            actor_perceive(level->monsters.at[i],
                           (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
    level->alarm.party_ms = state->world.now_ms + (GameMs)rules->search_turns * TURN_MS;
}

static void bring_bosses(GameState *state, Level *from)
{
    Level *const level = state->world.level;
    const Actor *const hero = party_nearest(state, level->entry);
    for (int32_t i = from->monsters.count - 1; i >= 0; i--) {
        Actor *const boss = from->monsters.at[i];
        Point at;
        if (!boss->kind->boss || !enmity_between(&from->enmity, boss->side, hero->side) ||
            !find_any_way_in(state, boss->kind->moves, &at))
            continue;
        Actor *const arrived = world_transfer(&state->world, boss, from, level, at);
        level_sweep(from);
        side_add_enmity(&level->enmity, arrived->side, hero->side);
        arrived->asleep = arrived->lurking = false;
        arrived->errand = ERRAND_SEARCH;
        actor_perceive(arrived, (Percept){hero->id, hero->at, .kind = PERCEPT_ALARM});
        EMIT(state, EVENT_BOSS_COMES, .thing = catalog_monster_name(arrived->kind).text);
    }
}

/* Each `boss_turns` after the party left a level above, its bosses come down. They search for the
 * hero as searchers do. None follows past the prize's depth. */
static void send_bosses(GameState *state)
{
    const World *const world = &state->world;
    const int32_t period = world->catalog->rules.boss_turns;
    if (period == 0 || world->level->depth > catalog_prize_depth(world->catalog))
        return;
    for (int32_t depth = 1; depth < world->level->depth; depth++) {
        Level *const above = world->levels[depth];
        const int64_t turns = above ? (world->now_ms - above->left_ms) / TURN_MS : 0;
        if (turns > 0 && turns % period == 0)
            bring_bosses(state, above);
    }
}

void alarm_tick(GameState *state)
{
    const Level *const level = state->world.level;
    const RuleNumbers *const rules = &level->catalog->rules;
    alarm_raise(state, 1);
    find_corpses(state);
    send_bosses(state);
    if (level_alarm(level) >= min_i32(rules->alarm_searches, rules->alarm_breaks) &&
        state->world.now_ms >= level->alarm.party_ms)
        send_party(state);
}
