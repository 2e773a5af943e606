/* Reviews items, perks and classes. */
#include "catalog/field_macros.h"
#include "catalog/item.h"
#include "catalog/review.h"
#include "catalog/talents.h"

/* An item that never appears at random may be only a class's starting item, which is known
 * anyway. */
static void report_undisguised(const Catalog *catalog, const ItemKind *item, Phrase why,
                               Audit *audit)
{
    const bool is_new = audit_is_written(audit, &item->id);
    for (int32_t i = 0; i < catalog->items.count && !is_new; i++) {
        audit_suspect(audit, &catalog->items.at[i].guise);
        audit_suspect(audit, &catalog->items.at[i].known);
        audit_suspect(audit, &catalog->items.at[i].type);
    }
    (item->habitat.frequency || item->every ? audit_deny : audit_warn)(
        audit, SUSPECTS(&item->id),
        "\"%s\" would always be identified, since %s, or give it known: true", item->id, why.text);
}

/* A run deals the appearances of each type to its kinds in order, and the kinds left over are known
 * from the start. A type with no appearances at all is meant to be known. */
void review_appearances(const Catalog *catalog, Audit *audit)
{
    int32_t appearances[ITEM_TYPE_COUNT] = {0};
    int32_t room = DISCOVERIES_MAX;
    for (int32_t i = 0; i < catalog->items.count; i++)
        appearances[catalog->items.at[i].type] += catalog->items.at[i].guise;
    for (int32_t type = 0; type < ITEM_TYPE_COUNT; type++) {
        for (int32_t i = 0, dealt = 0; i < catalog->items.count && appearances[type] > 0; i++) {
            const ItemKind *const item = &catalog->items.at[i];
            if ((int32_t)item->type != type || item->guise || item->known)
                continue;
            if (dealt == appearances[type]) {
                report_undisguised(catalog, item,
                                   phrase("the %d guises of type %s are taken; add one",
                                          appearances[type], ITEM_TYPE_NAMES[type]),
                                   audit);
            } else if (room == 0) {
                report_undisguised(
                    catalog, item,
                    phrase("at most %d kinds can have a guise; remove some", DISCOVERIES_MAX),
                    audit);
            } else {
                dealt++;
                room--;
            }
        }
    }
}

static void review_hero_reactions(Reactions reactions, Audit *audit)
{
    for (int32_t i = 0; i < reactions.count; i++) {
        const Reaction *const reaction = &reactions.at[i];
        review_unused(audit, !effect_trigger_suits_hero(reaction->on), &reaction->on,
                      "the hero reacts only on hurt, hit, killed, feinted, ambushed, outwitted, "
                      "dulled, noticed and arrived");
        review_unused(audit, reaction->once, &reaction->once,
                      "once applies to monsters; the hero reacts every time");
    }
}

/* Bonuses count only while an item is equipped, but for a missile's own accuracy. */
static void review_carried_bonuses(const ItemKind *item, Audit *audit)
{
    const size_t first = offsetof(ItemKind, bonus);
    for (const Field *field = ITEM_RECORD.fields; field->key; field++) {
        const void *const member = (const char *)item + field->offset;
        if (field->offset < first || field->offset >= first + sizeof(Bonus) ||
            (member == &item->bonus.accuracy && item->type == ITEM_MISSILE))
            continue;
        const int32_t usual = member == &item->bonus.pace ? BONUS_NONE.pace : 0;
        if (*(const int32_t *)member != usual && audit_is_written(audit, member))
            audit_warn(audit, SUSPECTS(member),
                       "%s does nothing for a %s, which is never equipped; give a status with it",
                       field->key, ITEM_TYPE_NAMES[item->type]);
    }
}

static void review_fields_of_other_types(const ItemKind *item, Audit *audit)
{
    const ItemType type = item->type;
    review_unused(audit, type != ITEM_WAND && dice_max(item->charges) > 0, &item->charges,
                  "only a wand has charges");
    review_unused(audit, type != ITEM_GOLD && item->experience, &item->experience,
                  "only gold gives experience");
    review_unused(audit, type != ITEM_BOW && item->ammo, &item->ammo, "only a bow has ammo");
    review_unused(audit, type != ITEM_WEAPON && item->style, &item->style,
                  "only a weapon has a style");
    review_unused(audit, type != ITEM_BOW && type != ITEM_WAND, &item->range,
                  "only a bow or wand has a range; the rules' throw_range is for the rest");
    review_unused(audit,
                  item->effects.count > 0 && (type == ITEM_ARMOUR || type == ITEM_RING ||
                                              type == ITEM_KEY || type == ITEM_GOLD),
                  &item->effects, "nothing sets off the effects of armour, a ring, a key or gold");
    review_unused(audit, type == ITEM_TALISMAN && item->effects.count > 0, &item->effects,
                  "nothing sets off the effects of a talisman; give it reactions");
    review_unused(audit, !item_is_equipment(item), &item->enchant_max,
                  "only equipment holds enchantments");
    if (item_is_equipment(item) || type == ITEM_TALISMAN)
        return;
    review_unused(audit, item->reactions.count > 0, &item->reactions,
                  "only an item that is equipped has reactions");
    review_carried_bonuses(item, audit);
}

void review_item(const void *value, const void *root, Audit *audit)
{
    const ItemKind *const item = value;
    const Catalog *const catalog = root;
    review_habitat(catalog, &item->habitat, audit);
    review_hero_reactions(item->reactions, audit);
    review_fields_of_other_types(item, audit);
    if (!item_stacks(item) && dice_max(item->stack) > 1)
        audit_deny(audit, SUSPECTS(&item->stack, &item->type),
                   "an item of type %s does not stack, so stack must be 1",
                   ITEM_TYPE_NAMES[item->type]);
    if (*item->plural && item_stacks(item) && audit_is_newer(audit, &item->name, &item->plural))
        audit_warn(audit, SUSPECTS(&item->name), "two of it are still \"%s\"; give plural too",
                   item->plural);
    review_unused(audit, item->every > catalog->rules.depths, &item->every,
                  "no depth is a multiple of every");
    const bool banned =
        item->habitat.frequency == 0 && audit_is_written(audit, &item->habitat.frequency);
    if (item->every && !audit_is_written(audit, &item->every) &&
        (banned || audit_is_written(audit, &item->id)))
        audit_warn(audit, SUSPECTS(&item->habitat.frequency, &item->every),
                   "it keeps every: %d, so it is certain on some depths; give every: 0",
                   item->every);
}

void review_perk(const void *value, const void *root, Audit *audit)
{
    const Perk *const perk = value;
    (void)root;
    review_hero_reactions(perk->reactions, audit);
    if (perk->from_level > HERO_LEVEL_MAX)
        audit_warn(audit, SUSPECTS(&perk->from_level),
                   "it is never offered, since the hero's last level is %d", HERO_LEVEL_MAX);
}

void review_kit(const void *value, const void *root, Audit *audit)
{
    const KitItem *const kit = value;
    const ItemKind *const item = kit->item;
    (void)root;
    if (kit->count > 1 && !item_stacks(item))
        audit_deny(audit, SUSPECTS(&kit->count, &item->type),
                   "\"%s\" does not stack, so count must be 1; list it %d times to give as many",
                   item->id, kit->count);
    if (item->guise)
        audit_warn(audit, SUSPECTS(&kit->item, &item->guise),
                   "\"%s\" is a guise, not an item to carry", item->id);
    if (item->type == ITEM_GOLD)
        audit_warn(audit, SUSPECTS(&kit->item, &item->type),
                   "gold in a kit lies in the pack, and cannot be spent from there");
}

static bool lists_perk(const Perk *const *perks, int32_t count, const Perk *perk)
{
    for (int32_t i = 0; i < count; i++)
        if (perks[i] == perk)
            return true;
    return false;
}

/* Whether the chain of `needs` ends, or comes to a gift, without leaving the class's perks. */
static bool can_be_offered(const HeroClass *hero_class, const Perk *perk)
{
    for (int32_t links = 0; links < hero_class->perks.count; links++) {
        perk = perk->needs;
        if (!perk || lists_perk(hero_class->gifts.at, hero_class->gifts.count, perk))
            return true;
        if (!lists_perk(hero_class->perks.at, hero_class->perks.count, perk))
            return false;
    }
    return false;
}

void review_class(const void *value, const void *root, Audit *audit)
{
    const HeroClass *const hero_class = value;
    (void)root;
    for (int32_t i = 0; i < hero_class->perks.count; i++) {
        const Perk *const perk = hero_class->perks.at[i];
        if (!can_be_offered(hero_class, perk)) {
            audit_warn(
                audit, SUSPECTS(&perk->needs, &hero_class->perks, &hero_class->gifts),
                "\"%s\" is never offered, since it needs \"%s\", which this class cannot get",
                perk->id, perk->needs->id);
            return;
        }
    }
}
