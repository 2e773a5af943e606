/* What follows from a death. */
#include "rules/alarm.h"
#include "rules/combat.h"
#include "rules/effect.h"
#include "rules/event.h"
#include "rules/ground.h"
#include "rules/hero.h"

enum { MOURNING_RADIUS = 6, LEADER_WORTH_FRIENDS = 3 };
enum { MOURNERS_MAX = (2 * MOURNING_RADIUS + 1) * (2 * MOURNING_RADIUS + 1) };

/* Tells the allies who saw a death. Each is looked up afresh, since a reaction may move or kill the
 * others. */
static void mourn(GameState *state, const Actor *dead, Actor *killer, bool blames_party)
{
    const Rect area = area_around(state, dead->at, MOURNING_RADIUS);
    const Actor *near[MOURNERS_MAX];
    ActorId mourners[MOURNERS_MAX] = {{0}};
    int32_t near_count = 0;
    int32_t count = 0;
    /* In a crowd they are fetched together, which is quicker than one by one. */
    FOR_EACH_CELL (at, area) {
        near[near_count] = level_occupant(state->world.level, at);
        near_count += near[near_count] != NULL;
    }
    for (int32_t i = 0; i < near_count; i++)
        prefetch_line(near[i]);
    for (int32_t i = 0; i < near_count && dead->side != SIDE_NOBODY; i++) {
        const Actor *const other = near[i];
        if (!party_controls(state, other) && other->side == dead->side && !other->asleep &&
            rules_can_see(state, other, dead)) {
            prefetch_line(&other->senses);
            mourners[count++] = other->id;
        }
    }
    if (blames_party)
        alarm_note_death(state, dead, mourners, count);
    for (int32_t i = 0; i < count; i++) {
        Actor *const mourner = level_find(state->world.level, mourners[i]);
        if (mourner && reaction_run(state, mourner, TRIGGER_ALLY_DIED, killer) && !dead->summoned)
            actor_perceive(mourner,
                           (Percept){.at = dead->at,
                                     .kind = PERCEPT_LOSS,
                                     .turns = dead->kind->aura ? LEADER_WORTH_FRIENDS : 1});
    }
}

/* The party learns from any enemy's death that is seen or is its side's doing, so that traps and
 * feuds pay as well as blows. Returns whether this was such a death. */
static bool give_credit(GameState *state, const Actor *monster)
{
    const Side own = state->party.side;
    const bool by_party = blame_credits(monster->blame, own);
    if (monster->allegiance == own || !(by_party || party_sees(state, monster)))
        return false;
    const int32_t worth =
        (monster->kind->experience * state->world.catalog->rules.kill_experience + 50) / 100;
    state->party.kills += by_party;
    if (monster->kind->unique)
        EMIT(state, EVENT_KILLED_UNIQUE, monster);
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        summary_meet(&player->summary, monster->kind);
        summary_add_kill(&player->summary, monster->kind);
        if (!monster->summoned)
            hero_gain_experience(state, player->hero, worth);
    }
    return true;
}

static void kill_monster(GameState *state, Actor *monster, const Cause *killer)
{
    Level *const level = state->world.level;
    const Cause self = cause_of(monster);
    Actor *const slayer = killer->actor == monster ? NULL : killer->actor;
    const bool falls = level_terrain(level, monster->at)->falls;
    monster->blame = cause_blame(state, killer);
    state->fights.deaths[monster->allegiance] += !monster->summoned;
    if (killer->actor || !killer->name)
        EMIT(state, EVENT_DIES, monster, .extra = falls);
    else
        EMIT(state, EVENT_KILLED_BY, monster, .thing = killer->name,
             .extra = falls && actor_flies(monster));
    ground_remove_monster(state, monster);
    status_spread_aura(state, monster, false);
    for (int32_t i = 0; i < state->party.count && monster->kind->boss; i++)
        summary_note_boss(&state->party.players[i].summary, monster->kind, level->depth, true);
    const bool credited = give_credit(state, monster);
    if (reaction_run(state, monster, TRIGGER_DIED, slayer))
        effect_apply_all(state, monster->kind->on_death, &self,
                         slayer ? aim_at(slayer) : (Aim){NULL, monster->at});
    mourn(state, monster, slayer, credited);
}

void death_resolve(GameState *state, Actor *victim, const Cause *killer)
{
    assert(victim->hp == 0);
    if (actor_is_hero(victim))
        event_hero_dies(state, victim, killer);
    else
        kill_monster(state, victim, killer);
    if (actor_is_hero(victim) && !party_run_is_over(state))
        membership_fall(state, world_hero(victim));
    if (killer->actor)
        reaction_run(state, killer->actor, TRIGGER_KILLED, victim);
}
