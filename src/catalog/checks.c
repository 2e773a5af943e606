#include "catalog/checks.h"

#include "catalog/catalog.h"

#include <string.h>

const char *check_rules(const void *value, const void *root)
{
    const RuleNumbers *const rules = value;
    const Catalog *const catalog = root;
    if (catalog->buckets.count < BUCKET_COUNT)
        return "there must be four buckets";
    if (!catalog_region(catalog, 1))
        return "one region must have from_depth: 1";
    if (rules->stairs_down->leads != LEADS_DOWN || rules->stairs_up->leads != LEADS_UP ||
        rules->way_out->leads != LEADS_OUT)
        return "stairs_down, stairs_up and way_out must name terrain that leads down, up and out";
    if (rules->stairs_last->leads != LEADS_DOWN)
        return "stairs_last must name terrain that leads down";
    if (!rules->fire->fire)
        return "fire must name a cloud with fire: true";
    if (rules->prize->type != ITEM_RELIC)
        return "prize must name an item of type relic";
    if (rules->food > rules->food_max)
        return "food must not be more than food_max";
    return rules->horde_due_ms < rules->due_ms ? "horde_due_ms must be at least due_ms" : NULL;
}

const char *check_bucket(const void *value, const void *root)
{
    const BucketKind *const bucket = value;
    const Catalog *const catalog = root;
    const int32_t index = (int32_t)(bucket - catalog->buckets.at);
    if (index >= BUCKET_COUNT || strcmp(bucket->id, phrase("ai-%d", index).text) != 0)
        return "the buckets are ai-0, ai-1, ai-2 and ai-3, in that order; change one of those";
    if (index > 0 && bucket->min_iq >= bucket[-1].min_iq)
        return "min_iq must be lower than that of the bucket before";
    if (bucket->period_ms < catalog->rules.horde_due_ms)
        return "period_ms must be at least the rules' horde_due_ms, the time that a batch is given";
    return NULL;
}

const char *check_terrain(const void *value, const void *root)
{
    const TerrainKind *const terrain = value;
    const Catalog *const catalog = root;
    if (terrain - catalog->terrain.at >= TERRAIN_KINDS_MAX)
        return "there may be at most 255 kinds of terrain";
    if ((terrain->passes & PASSES_DOORS) &&
        !(terrain->opens_to && terrain_is_walkable(terrain->opens_to)))
        return "terrain that passes doors needs opens_to, naming terrain that passes walk";
    if (terrain->opens_to && !terrain_is_walkable(terrain->opens_to))
        return "opens_to must name terrain that passes walk";
    if (terrain->closes_to && !(terrain->closes_to->passes & (PASSES_WALK | PASSES_DOORS)))
        return "closes_to must name terrain that passes doors, so that the way on stays open";
    if ((terrain->burns_to && !terrain_is_walkable(terrain->burns_to)) ||
        (terrain->trodden_to && !terrain_is_walkable(terrain->trodden_to)))
        return "burns_to and trodden_to must name terrain that passes walk, so that the way on "
               "stays open";
    if (terrain->falls && terrain_is_walkable(terrain))
        return "terrain that falls must not pass walk";
    if (terrain->leads != LEADS_NOWHERE && (terrain->burns_to || terrain->trodden_to))
        return "terrain that leads somewhere must not burn or be trodden away";
    if (terrain->leads != LEADS_NOWHERE && !terrain_is_walkable(terrain))
        return "terrain that leads somewhere must pass walk";
    return NULL;
}

const char *check_effect(const void *value, const void *root)
{
    const Effect *const effect = value;
    (void)root;
    if (effect->does == EFFECT_STATUS && !effect->status)
        return "this effect needs \"status\", the one that it gives";
    if (effect->does == EFFECT_SUMMON && !effect->monster)
        return "this effect needs \"monster\", the one that it calls";
    if (effect->does == EFFECT_GIVE && !effect->item)
        return "this effect needs \"item\", the one that it leaves";
    if (effect->does == EFFECT_CLOUD && !effect->cloud)
        return "this effect needs \"cloud\", the one that it releases";
    if (effect->does == EFFECT_TRAP && !effect->trap)
        return "this effect needs \"trap\", the one that it sets";
    if (effect->does == EFFECT_TERRAIN &&
        !(effect->terrain && terrain_is_walkable(effect->terrain)))
        return "this effect needs \"terrain\", naming one that passes walk";
    return NULL;
}

static const char *check_habitat(const Habitat *habitat)
{
    return habitat->from_depth > habitat->to_depth ? "from_depth must not be more than to_depth"
                                                   : NULL;
}

const char *check_cloud(const void *value, const void *root)
{
    const Catalog *const catalog = root;
    return (const CloudKind *)value - catalog->clouds.at >= CLOUD_KINDS_MAX
               ? "there may be at most 255 kinds of cloud"
               : NULL;
}

const char *check_trap(const void *value, const void *root)
{
    (void)root;
    return check_habitat(&((const TrapKind *)value)->habitat);
}

const char *check_faction(const void *value, const void *root)
{
    const Catalog *const catalog = root;
    return (const Faction *)value - catalog->factions.at >= FACTIONS_MAX - 1
               ? "there may be at most 30 factions"
               : NULL;
}

const char *check_monster(const void *value, const void *root)
{
    const MonsterKind *const monster = value;
    (void)root;
    if (monster->keeps_range > monster->range && monster->spells.count == 0)
        return "keeps_range must not be more than range, or it could never shoot";
    if ((monster->moves & (PASSES_WALK | PASSES_SWIM | PASSES_FLY)) == 0)
        return "moves needs at least one of walk, swim and fly";
    return check_habitat(&monster->habitat);
}

const char *check_item(const void *value, const void *root)
{
    const ItemKind *const item = value;
    (void)root;
    if (item->type == ITEM_BOW && !(item->ammo && item->ammo->type == ITEM_MISSILE))
        return "a bow needs \"ammo\", naming an item of type missile";
    if (item->guise && (item->habitat.frequency || item->every))
        return "a guise needs frequency: 0, since it is never found itself";
    if (item->type == ITEM_WAND && !item->guise && dice_min(item->charges) < 1)
        return "a wand needs \"charges\"";
    return check_habitat(&item->habitat);
}

const char *check_mark(const void *value, const void *root)
{
    const Marker *const mark = value;
    (void)root;
    if (mark->route[strspn(mark->route, "123456789")])
        return "route must be digits from 1 to 9, like \"1234\"";
    if (!mark_has_monster(mark) &&
        (mark->role || mark->carries || mark->hunts || *mark->route || mark->rounds || mark->stays))
        return "role, carries, hunts, route, rounds and stays need a monster: give monster, "
               "faction, bucket or random";
    if (mark->for_sale && !mark_has_item(mark))
        return "for_sale needs an item: give item, types or random";
    if (mark->item && mark->item->guise)
        return "item must not name a guise";
    if (!mark->terrain)
        return NULL;
    if (mark->terrain->leads != LEADS_NOWHERE)
        return "terrain must not lead anywhere; draw the way on as \">\"";
    if (mark->monster && !(mark->terrain->passes & mark->monster->moves & ~(uint32_t)PASSES_DOORS))
        return "this monster cannot be on that terrain";
    if ((mark_has_item(mark) || mark_has_trap(mark)) && !terrain_is_walkable(mark->terrain))
        return "an item or a trap needs terrain that passes walk";
    return NULL;
}

const char *check_region(const void *value, const void *root)
{
    const Region *const region = value;
    (void)root;
    if (region->wall->passes || region->wall->clear)
        return "wall must name terrain that passes nothing and is not clear";
    if (!terrain_is_walkable(region->floor))
        return "floor must name terrain that passes walk";
    if (!(region->door->passes & (PASSES_WALK | PASSES_DOORS)))
        return "door must name terrain that passes doors or walk";
    if (region->bridge && !terrain_is_walkable(region->bridge))
        return "bridge must name terrain that passes walk";
    for (int32_t i = 0; i < region->daylight.count; i++)
        if (!terrain_is_walkable(region->daylight.at[i]))
            return "daylight must list terrain that passes walk";
    return NULL;
}
