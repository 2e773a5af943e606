/* Reactions: the rules that the data files give a monster, an item or a perk. */
#include "rules/act.h"

enum { REACTION_DEPTH_MAX = 4 };

typedef struct {
    Play *play;
    Actor *actor, *other;
    Trigger trigger;
} Occasion;

static bool holds(const Occasion *occasion, const Reaction *rule)
{
    const Actor *const actor = occasion->actor;
    const Actor *const other = occasion->other;
    return rule->on == occasion->trigger && actor_health_percent(actor) <= rule->below_health &&
           (!rule->within || (other && point_within(actor->at, other->at, rule->within))) &&
           (!rule->has || statuses_include(&actor->statuses, rule->has)) &&
           rng_percent(&occasion->play->world.rng, rule->chance);
}

static void obey(const Occasion *occasion, const Reaction *rule)
{
    Play *const play = occasion->play;
    Actor *const actor = occasion->actor;
    const Doer doer = doer_of(actor);
    Actor *const foe = actor->kind ? world_find(&play->world, actor->orders.target) : NULL;
    Actor *const target = occasion->other ? occasion->other : foe;
    if (*rule->says && actor_is_hero(actor))
        tell(play, TONE_GOOD, "%s", rule->says);
    else if (*rule->says && hero_sees(play, actor))
        tell(play, TONE_WARNING, "The %s %s%s", actor->kind->name, rule->says,
             text_ends_sentence(rule->says) ? "" : ".");
    effects_apply(play, rule->effects, &doer, target ? aim_at(target) : (Aim){NULL, actor->at});
}

/* `first_bit` is where these rules' marks begin in `spent`, or -1 if they leave none. */
static bool run_rules(const Occasion *occasion, Reactions rules, int32_t first_bit)
{
    Actor *const actor = occasion->actor;
    for (int32_t i = 0; i < rules.count; i++) {
        const Reaction *const rule = &rules.at[i];
        const uint32_t mark = rule->once && first_bit >= 0 ? 1U << (first_bit + i) : 0;
        const bool able = is_alive(actor) || occasion->trigger == TRIGGER_DIED;
        if (!able || (actor->spent & mark) || !holds(occasion, rule))
            continue;
        actor->spent = (uint16_t)(actor->spent | mark);
        obey(occasion, rule);
        if (rule->instead)
            return false;
    }
    return true;
}

static void run_hero_rules(const Occasion *occasion)
{
    const Hero *const hero = &occasion->play->world.hero;
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const Item *const item = pack_equipped(&hero->pack, (ItemType)type);
        if (item)
            run_rules(occasion, item->kind->reactions, -1);
    }
    for (int32_t i = 0; i < hero->talents.count; i++)
        run_rules(occasion, hero->talents.at[i].perk->reactions, -1);
}

bool react(Play *play, Actor *actor, Trigger trigger, Actor *other)
{
    const Occasion occasion = {play, actor, other, trigger};
    bool natural = true;
    if (play->reaction_depth >= REACTION_DEPTH_MAX)
        return true;
    play->reaction_depth++;
    if (actor_is_hero(actor))
        run_hero_rules(&occasion);
    else
        natural = (!actor->role || run_rules(&occasion, actor->role->reactions, 0)) &&
                  run_rules(&occasion, actor->kind->reactions, REACTIONS_MAX);
    play->reaction_depth--;
    return natural;
}
