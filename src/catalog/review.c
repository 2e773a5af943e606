/* Reviews the rules, the ground, effects and monsters. */
#include "catalog/review.h"

#include "catalog/item.h"

void review_unused(Audit *audit, bool is_set, const void *member, const char *message)
{
    if (is_set && audit_is_written(audit, member))
        audit_warn(audit, SUSPECTS(member), "%s", message);
}

void review_habitat(const Catalog *catalog, const Habitat *habitat, Audit *audit)
{
    if (!audit_is_written(audit, &habitat->from_depth) &&
        !audit_is_written(audit, &habitat->to_depth))
        return;
    if (habitat->frequency == 0 && !audit_is_written(audit, &habitat->frequency))
        audit_warn(audit, SUSPECTS(&habitat->from_depth, &habitat->to_depth),
                   "it keeps frequency: 0, so it never turns up at these depths; give frequency");
    else if (habitat->frequency > 0 && habitat->from_depth > catalog->rules.depths)
        audit_warn(audit, SUSPECTS(&habitat->from_depth),
                   "from_depth is below the last depth, which is %d", catalog->rules.depths);
}

void review_certainty(const Catalog *catalog, const Habitat *habitat, const int32_t *certain_at,
                      Audit *audit)
{
    const int32_t depth = *certain_at;
    if (audit_is_written(audit, certain_at)) {
        if (depth > catalog->rules.depths)
            audit_warn(audit, SUSPECTS(certain_at),
                       "certain_at is below the last depth, which is %d", catalog->rules.depths);
        return;
    }
    const bool moved =
        (depth < habitat->from_depth && audit_is_written(audit, &habitat->from_depth)) ||
        (depth > habitat->to_depth && audit_is_written(audit, &habitat->to_depth));
    const bool banned = habitat->frequency == 0 && audit_is_written(audit, &habitat->frequency);
    if (depth > 0 && depth <= catalog->rules.depths && (moved || banned))
        audit_warn(audit, SUSPECTS(&habitat->from_depth, &habitat->to_depth, &habitat->frequency),
                   "it keeps certain_at: %d, so it is always at that depth; give certain_at: 0",
                   depth);
}

void review_rules(const void *value, const void *root, Audit *audit)
{
    const RuleNumbers *const rules = value;
    const Catalog *const catalog = root;
    review_unused(audit, rules->hero_name[0] == '\0' || rules->hero_name[0] == ' ',
                  &rules->hero_name, "hero_name is empty, or begins with a space");
    review_unused(audit, rules->light > rules->sight, &rules->light,
                  "light is more than sight, which limits it");
    review_appearances(catalog, audit);
    review_all_markers(catalog, audit);
}

void review_terrain(const void *value, const void *root, Audit *audit)
{
    const TerrainKind *const terrain = value;
    (void)root;
    review_unused(audit, terrain->key && !terrain->opens_to && terrain->leads == LEADS_NOWHERE,
                  &terrain->key, "key does nothing without opens_to or leads");
}

void review_trap(const void *value, const void *root, Audit *audit)
{
    review_habitat(root, &((const TrapKind *)value)->habitat, audit);
}

void review_faction(const void *value, const void *root, Audit *audit)
{
    const Faction *const faction = value;
    (void)root;
    for (int32_t i = 0; i < faction->hates.count; i++)
        review_unused(audit, faction->hates.at[i] == faction, &faction->hates,
                      "a faction never fights itself, whatever it hates");
}

/* The most of `amount` that the rules heed. */
static int32_t amount_cap(EffectKind does)
{
    switch (does) {
    case EFFECT_NOISE:
    case EFFECT_SHOUT:
        return LOUDNESS_MAX;
    case EFFECT_BLINK:
        return EFFECT_RADIUS_MAX;
    case EFFECT_STAGGER:
        return EFFECT_STAGGER_MAX_MS;
    case EFFECT_SUMMON:
        return EFFECT_SUMMONED_MAX;
    case EFFECT_GIVE:
    case EFFECT_RECHARGE:
        return STACK_MAX;
    case EFFECT_CAST:
        return SPELLS_MAX;
    default:
        return INT32_MAX;
    }
}

static void review_effect_subjects(const Effect *effect, Audit *audit)
{
    const struct {
        const char *key;
        EffectKind needs;
        const void *entry, *member;
    } subjects[] = {{"status", EFFECT_STATUS, effect->status, &effect->status},
                    {"monster", EFFECT_SUMMON, effect->monster, &effect->monster},
                    {"item", EFFECT_GIVE, effect->item, &effect->item},
                    {"cloud", EFFECT_CLOUD, effect->cloud, &effect->cloud},
                    {"terrain", EFFECT_TERRAIN, effect->terrain, &effect->terrain},
                    {"trap", EFFECT_TRAP, effect->trap, &effect->trap}};
    for (int32_t i = 0; i < COUNT_OF(subjects); i++)
        if (subjects[i].entry && effect->does != subjects[i].needs)
            audit_warn(audit, SUSPECTS(subjects[i].member),
                       "%s does nothing here; it needs an effect of its own, with does: %s",
                       subjects[i].key, EFFECT_NAMES[subjects[i].needs]);
}

void review_effect(const void *value, const void *root, Audit *audit)
{
    const Effect *const effect = value;
    const ItemKind *const gift = effect->does == EFFECT_GIVE ? effect->item : NULL;
    (void)root;
    if (gift && !item_stacks(gift) && dice_max(effect->amount) > 1)
        audit_deny(audit, SUSPECTS(&effect->amount, &gift->type),
                   "\"%s\" does not stack, so only one is given; use an effect for each", gift->id);
    if (gift && gift->guise)
        audit_warn(audit, SUSPECTS(&effect->item, &gift->guise),
                   "\"%s\" is a guise, not an item to give", gift->id);
    if (!audit_is_written(audit, &effect->does))
        return;
    review_effect_subjects(effect, audit);
    review_unused(audit, *effect->text && !effect_has_text(effect->does), &effect->text,
                  "text does nothing here; it needs does: say");
    if (dice_max(effect->amount) > amount_cap(effect->does))
        audit_warn(audit, SUSPECTS(&effect->amount), "%s heeds an amount of at most %d",
                   EFFECT_NAMES[effect->does], amount_cap(effect->does));
    const bool on_one = !effect_acts_on_place(effect->does) && effect->on <= ON_SELF;
    const char *const needs_many = "radius and around do nothing without on: foes, allies or all";
    review_unused(audit, on_one && effect->radius > 0, &effect->radius, needs_many);
    review_unused(audit, on_one && effect->around == AROUND_LINE, &effect->around, needs_many);
    review_unused(audit, effect_acts_on_place(effect->does) && effect->unless, &effect->unless,
                  "unless does nothing for an effect that acts on a place");
}

void review_wire(const void *value, const void *root, Audit *audit)
{
    const Wire *const wire = value;
    const EffectKind does = wire->effect.does;
    review_effect(&wire->effect, root, audit);
    review_unused(audit,
                  does != EFFECT_TARGET && does != EFFECT_RUN && does != EFFECT_CAST &&
                      does != EFFECT_SUMMON && does != EFFECT_FLEE && *wire->at,
                  &wire->at, "at does nothing for this effect");
}

/* The effects of a monster's own reactions may cast its spells by number. */
static void review_casts(const MonsterKind *monster, Audit *audit)
{
    for (int32_t i = 0; i < monster->reactions.count; i++) {
        const Effects effects = monster->reactions.at[i].effects;
        for (const Effect *effect = effects.at; effect && effect < effects.at + effects.count;
             effect++)
            if (effect->does == EFFECT_CAST && effect->on == ON_SELF &&
                dice_max(effect->amount) > monster->spells.count)
                audit_warn(audit, SUSPECTS(&effect->amount, &effect->does, &monster->spells),
                           "a reaction casts spell number %d, but it has %d spells",
                           dice_max(effect->amount), monster->spells.count);
    }
}

void review_monster(const void *value, const void *root, Audit *audit)
{
    const MonsterKind *const monster = value;
    review_habitat(root, &monster->habitat, audit);
    review_certainty(root, &monster->habitat, &monster->certain_at, audit);
    review_casts(monster, audit);
    if (monster->guards_prize && audit_is_written(audit, &monster->id) &&
        !audit_is_written(audit, &monster->guards_prize))
        audit_warn(audit, SUSPECTS(&monster->guards_prize),
                   "it copies guards_prize: true, so it is always beside the prize");
    const char *const no_range = "it has range: 0, so it never chooses to shoot";
    review_unused(audit, monster->range == 0, &monster->shot_damage, no_range);
    review_unused(audit, monster->range == 0 && monster->on_shot.count > 0, &monster->on_shot,
                  no_range);
}
