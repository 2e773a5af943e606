/* What time does: hunger, healing, and the turn of all that lasts. */
#include "rules/act.h"

enum { HUNTER_NEAR = 4, STARVING_TURNS_A_WOUND = 5 };

/* Walls do not count, or circling a pillar would be a rest cure. */
static bool hunter_is_near(Play *play)
{
    const Level *const level = play->world.level;
    const Rect near = area_around(play, hero_of(play)->at, HUNTER_NEAR);
    for (int32_t i = 0; i < rect_area(near); i++) {
        const Actor *const actor = level_occupant(level, rect_cell(near, i));
        if (actor && actor->orders.target.value == hero_of(play)->id.value &&
            are_enemies(play, actor, hero_of(play)))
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
        const Doer hunger = doer_named("hunger", hero->body.at);
        if (play->world.now_ms / TURN_MS % STARVING_TURNS_A_WOUND == 0)
            wound(play, &hero->body, 1, &hunger);
        return;
    }
    hero->food--;
    if (hero->food == 0)
        tell(play, TONE_BAD, "You are starving!");
    else if (hero->food == play->world.catalog->rules.hungry_below)
        tell(play, TONE_WARNING, "You are hungry.");
}

static void meet_those_in_sight(Play *play)
{
    const Level *const level = play->world.level;
    const Rect area = area_around(play, hero_of(play)->at, HERO_SIGHT_MAX);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = area.x; x < area.x + area.width; x++) {
            const Actor *const actor = level_occupant(level, point(x, y));
            if (actor && actor->kind && hero_sees(play, actor))
                summary_meet(&play->summary, actor->kind);
        }
    }
}

void rules_hero_upkeep(Play *play)
{
    hero_of(play)->upkeep_ms += TURN_MS;
    statuses_tick(play, hero_of(play));
    ground_stay(play, hero_of(play));
    digest(play);
    mend(play);
    notice_traps(play);
    meet_those_in_sight(play);
    clouds_tick(play);
    air_fade_noises(&play->world.level->air,
                    play->world.now_ms - (GameMs)play->world.catalog->rules.noise_turns * TURN_MS);
}
