/* What time does: statuses, hunger, healing, and growing stronger. */
#include "rules/act.h"

enum { HUNTER_NEAR = 4, STARVING_TURNS_A_WOUND = 5 };

static void statuses_changed(Play *play, Actor *actor)
{
    if (actor_is_hero(actor))
        play->sight_stale = true;
    else
        level_rebucket(play->world.level, actor);
}

void status_give(Play *play, Actor *actor, const StatusKind *kind, int32_t turns)
{
    if (turns <= 0 || !statuses_add(&actor->statuses, kind, turns))
        return;
    tell_of(play, actor, kind->harmful ? TONE_BAD : TONE_GOOD, phrase("are %s", kind->name).text,
            phrase("is %s", kind->name).text);
    statuses_changed(play, actor);
}

void status_end(Play *play, Actor *actor, int32_t index)
{
    if (actor_is_hero(actor))
        tell(play, TONE_PLAIN, "You are no longer %s.", actor->statuses.at[index].kind->name);
    VEC_REMOVE(&actor->statuses, index);
    statuses_changed(play, actor);
}

/* Health changes last: a death can set off effects, which must not find the list half done. */
void statuses_tick(Play *play, Actor *actor)
{
    int32_t health = 0;
    const char *cause = NULL;
    for (int32_t i = actor->statuses.count - 1; i >= 0; i--) {
        Status *const status = &actor->statuses.at[i];
        health += status->kind->health;
        cause = status->kind->health < 0 ? status->kind->cause : cause;
        if (--status->turns <= 0)
            status_end(play, actor, i);
    }
    if (health < 0)
        wound(play, actor, -health, NULL, cause);
    else
        heal(actor, health);
}

void gain_experience(Play *play, int32_t amount)
{
    Hero *const hero = &play->world.hero;
    hero->experience = min_i32(hero->experience + amount, AMOUNT_MAX);
    while (hero->level < HERO_LEVEL_MAX &&
           hero->experience >= fighter_experience_for(play->world.catalog, hero->level)) {
        hero->level++;
        hero->body.max_hp = min_i32(hero->body.max_hp + hero->calling->hp_per_level, AMOUNT_MAX);
        heal(&hero->body, hero->calling->hp_per_level);
        tell(play, TONE_STORY, "You reach level %d.", hero->level);
        if (hero->level % 5 == 0)
            note_moment(play, phrase("Reached level %d", hero->level));
    }
}

/* Walls do not count, or circling a pillar would be a rest cure. */
static bool hunter_is_near(Play *play)
{
    const Level *const level = play->world.level;
    const Rect near =
        rect_overlap(rect_around(hero_of(play)->at, HUNTER_NEAR), grid_interior(&level->grid));
    for (int32_t i = 0; i < rect_area(near); i++) {
        const Actor *const actor = level_occupant(level, rect_cell(near, i));
        if (actor && actor->kind && actor->orders.intent != INTENT_IDLE)
            return true;
    }
    return false;
}

static void mend(Play *play)
{
    Hero *const hero = &play->world.hero;
    const int32_t turns = play->world.catalog->rules.heal_turns;
    if (hero->body.hp == hero->body.max_hp || hero->food == 0 || hunter_is_near(play))
        return;
    hero->mending += hero->body.max_hp;
    heal(&hero->body, hero->mending / turns);
    hero->mending %= turns;
}

static void digest(Play *play)
{
    Hero *const hero = &play->world.hero;
    if (hero->food == 0) {
        if (play->world.now_ms / TURN_MS % STARVING_TURNS_A_WOUND == 0)
            wound(play, &hero->body, 1, NULL, "hunger");
        return;
    }
    hero->food--;
    if (hero->food == 0)
        tell(play, TONE_BAD, "You are starving!");
    else if (hero->food == play->world.catalog->rules.hungry_below)
        tell(play, TONE_WARNING, "You are hungry.");
}

void rules_hero_upkeep(Play *play)
{
    hero_of(play)->upkeep_ms += TURN_MS;
    statuses_tick(play, hero_of(play));
    digest(play);
    mend(play);
}
