/* What follows from a death. */
#include "rules/act.h"

enum { MOURNING_RADIUS = 6, LEADER_WORTH_FRIENDS = 3 };

static Phrase thought_of(const GameState *state, const Actor *killer)
{
    static const char *const thoughts[TACTIC_COUNT] = {
        [TACTIC_INVESTIGATE] = "had only come to see about a noise",
        [TACTIC_PATROL] = "was only doing its rounds",
        [TACTIC_CHASE] = "meant to close in",
        [TACTIC_SEEK] = "had lost you, and was looking",
        [TACTIC_TRACK] = "was following your scent",
        [TACTIC_SURROUND] = "meant to surround you",
        [TACTIC_FLANK] = "had come by another way",
        [TACTIC_WAIT] = "had been waiting for you",
        [TACTIC_HEAD_OFF] = "knew where you were going",
        [TACTIC_FETCH] = "was on its way for help",
        [TACTIC_TEND] = "was on its way to a wounded friend",
        [TACTIC_KEEP_RANGE] = "meant to keep its range",
        [TACTIC_FLEE] = "only wanted to get away",
        [TACTIC_RETREAT] = "only wanted to get away",
    };
    const char *const thought = thoughts[killer->orders.tactic];
    return phrase("It had iq %d, thought on %s, and %s.", actor_iq(killer),
                  state->world.catalog->buckets.at[killer->bucket].id,
                  thought ? thought : "had not even decided to fight");
}

static void kill_hero(GameState *state, const Cause *killer)
{
    if (killer->actor && killer->kind)
        state->summary.killer_thought = thought_of(state, killer->actor);
    rules_end_run(state, OUTCOME_DIED,
                  killer->kind ? catalog_monster_name(killer->kind)
                               : phrase("%s", killer->name ? killer->name : "misadventure"));
}

/* Each is looked for afresh, since a reaction may move or kill the others. */
static void mourn(GameState *state, const Actor *dead, Actor *killer)
{
    const Rect area = area_around(state, dead->at, MOURNING_RADIUS);
    ActorId mourners[(2 * MOURNING_RADIUS + 1) * (2 * MOURNING_RADIUS + 1)];
    int32_t count = 0;
    for (int32_t i = 0; i < rect_area(area) && dead->side != SIDE_NOBODY; i++) {
        const Actor *const other = level_occupant(state->world.level, rect_cell(area, i));
        if (other && other->kind && other->side == dead->side && !other->asleep &&
            rules_can_see(state, other, dead))
            mourners[count++] = other->id;
    }
    for (int32_t i = 0; i < count; i++) {
        Actor *const mourner = level_find(state->world.level, mourners[i]);
        if (mourner && reaction_run(state, mourner, TRIGGER_ALLY_DIED, killer) && !dead->summoned)
            senses_add(&mourner->senses,
                       (Percept){.at = dead->at,
                                 .kind = PERCEPT_LOSS,
                                 .turns = dead->kind->aura ? LEADER_WORTH_FRIENDS : 1});
    }
}

/* The hero learns from any enemy's death that is seen or is their side's doing, so that traps and
 * feuds pay as well as blows. */
static void give_credit(GameState *state, const Actor *monster, const Cause *killer)
{
    const Side own = hero_of(state)->side;
    if (monster->allegiance == own || !(killer->side == own || hero_sees(state, monster)))
        return;
    if (monster->kind->unique)
        message_note_moment(state, phrase("Killed the %s", monster->kind->name));
    summary_meet(&state->summary, monster->kind);
    summary_add_kill(&state->summary, monster->kind);
    if (!monster->summoned)
        hero_gain_experience(state, monster->kind->experience);
}

static void kill_monster(GameState *state, Actor *monster, const Cause *killer)
{
    Level *const level = state->world.level;
    const Cause self = cause_of(monster);
    Actor *const slayer = killer->actor == monster ? NULL : killer->actor;
    const bool falls = level_terrain(level, monster->at)->falls;
    if (hero_sees(state, monster) && !killer->name)
        message_add(state, monster->side == hero_of(state)->side ? TONE_PLAIN : TONE_GOOD,
                    falls ? "The %s dies, and falls out of sight." : "The %s dies.",
                    monster->kind->name);
    else if (hero_sees(state, monster))
        message_add(state, TONE_GOOD, "The %s is killed by %s%s.", monster->kind->name,
                    killer->name, falls && actor_flies(monster) ? ", and falls out of sight" : "");
    level_remove(level, monster);
    status_spread_aura(state, monster, false);
    give_credit(state, monster, killer);
    if (monster->loot.kind)
        ground_drop(state, (FloorItem){monster->loot, monster->at});
    if (reaction_run(state, monster, TRIGGER_DIED, slayer))
        effect_apply_all(state, monster->kind->on_death, &self,
                         slayer ? aim_at(slayer) : (Aim){NULL, monster->at});
    mourn(state, monster, slayer);
}

void death_resolve(GameState *state, Actor *victim, const Cause *killer)
{
    if (actor_is_hero(victim))
        kill_hero(state, killer);
    else
        kill_monster(state, victim, killer);
    if (killer->actor)
        reaction_run(state, killer->actor, TRIGGER_KILLED, victim);
}
