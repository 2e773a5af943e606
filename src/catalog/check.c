#include "catalog/check.h"

#include "catalog/fork.h"
#include "catalog/vault.h"

#include <string.h>

/* Each of these takes the address of a member that names terrain, and passes if it names none. */

static bool must_pass(Audit *audit, const TerrainKind *const *member, uint32_t any_of,
                      const char *message)
{
    const TerrainKind *const terrain = *member;
    return !terrain || (terrain->passes & any_of) ||
           audit_refuse(audit, SUSPECTS(member, &terrain->passes), "%s", message);
}

static bool must_lead(Audit *audit, const TerrainKind *const *member, Leads leads,
                      const char *message)
{
    const TerrainKind *const terrain = *member;
    return !terrain || terrain->leads == leads ||
           audit_refuse(audit, SUSPECTS(member, &terrain->leads), "%s", message);
}

static bool check_stairs(const RuleNumbers *rules, Audit *audit)
{
    const char *const message =
        "stairs_down, stairs_up and way_out must name terrain that leads down, up and out";
    return must_lead(audit, &rules->stairs_down, LEADS_DOWN, message) &&
           must_lead(audit, &rules->stairs_up, LEADS_UP, message) &&
           must_lead(audit, &rules->way_out, LEADS_OUT, message) &&
           must_lead(audit, &rules->stairs_closed, LEADS_NOWHERE,
                     "stairs_closed must name terrain that leads nowhere") &&
           must_pass(audit, &rules->stairs_closed, PASSES_WALK,
                     "stairs_closed must name terrain that passes walk") &&
           must_lead(audit, &rules->stairs_last, LEADS_DOWN,
                     "stairs_last must name terrain that leads down");
}

bool check_rules(const void *value, const void *root, Audit *audit)
{
    const RuleNumbers *const rules = value;
    const Catalog *const catalog = root;
    if (catalog->buckets.count < BUCKET_COUNT)
        return audit_refuse(audit, SUSPECTS(NULL), "there must be four buckets");
    if (!catalog_region(catalog, 1)) {
        for (int32_t i = 0; i < catalog->regions.count; i++)
            audit_suspect(audit, &catalog->regions.at[i].from_depth);
        return audit_refuse(audit, SUSPECTS(NULL), "one region must have from_depth: 1");
    }
    if (!check_stairs(rules, audit))
        return false;
    if (!rules->fire->fire)
        return audit_refuse(audit, SUSPECTS(&rules->fire, &rules->fire->fire),
                            "the rules' fire must name a cloud with fire: true");
    if (rules->prize->type != ITEM_RELIC)
        return audit_refuse(audit, SUSPECTS(&rules->prize, &rules->prize->type),
                            "the rules' prize must name an item of type relic");
    if (rules->food > rules->food_max)
        return audit_refuse(audit, SUSPECTS(&rules->food, &rules->food_max),
                            "food must not be more than food_max");
    return rules->horde_due_ms >= rules->due_ms ||
           audit_refuse(audit, SUSPECTS(&rules->horde_due_ms, &rules->due_ms),
                        "horde_due_ms must be at least due_ms");
}

bool check_bucket(const void *value, const void *root, Audit *audit)
{
    const BucketKind *const bucket = value;
    const Catalog *const catalog = root;
    const int32_t index = (int32_t)(bucket - catalog->buckets.at);
    if (index >= BUCKET_COUNT || strcmp(bucket->id, phrase("ai-%d", index).text) != 0)
        return audit_refuse(
            audit, SUSPECTS(&bucket->id),
            "the buckets are ai-0, ai-1, ai-2 and ai-3, in that order; change one of those");
    if (index > 0 && bucket->min_iq >= bucket[-1].min_iq)
        return audit_refuse(audit, SUSPECTS(&bucket->min_iq, &bucket[-1].min_iq),
                            "min_iq must be lower than that of the bucket before, but %s has %d "
                            "and %s has %d",
                            bucket[-1].id, bucket[-1].min_iq, bucket->id, bucket->min_iq);
    return bucket->period_ms >= catalog->rules.horde_due_ms ||
           audit_refuse(audit, SUSPECTS(&bucket->period_ms, &catalog->rules.horde_due_ms),
                        "period_ms must be at least the rules' horde_due_ms, the time that a batch "
                        "is given");
}

static bool check_terrain_changes(const TerrainKind *terrain, Audit *audit)
{
    const char *const stays_open =
        "burns_to and trodden_to must name terrain that passes walk, so that the way on stays open";
    if ((terrain->passes & PASSES_DOORS) && !terrain->opens_to)
        return audit_refuse(
            audit, SUSPECTS(&terrain->passes, &terrain->opens_to),
            "terrain that passes doors needs opens_to, naming terrain that passes walk");
    if (terrain->shuts_to && !terrain->shuts_to->opens_to)
        return audit_refuse(audit, SUSPECTS(&terrain->shuts_to, &terrain->shuts_to->opens_to),
                            "shuts_to must name terrain that has opens_to");
    if (terrain->flares && (!terrain->burns_to || !terrain->flares->fire))
        return audit_refuse(audit,
                            SUSPECTS(&terrain->flares, &terrain->burns_to, &terrain->flares->fire),
                            "flares must name a cloud that is fire, and needs burns_to");
    if (terrain->gives_way_to && (!terrain->gives_way_to->falls || terrain->leads != LEADS_NOWHERE))
        return audit_refuse(
            audit, SUSPECTS(&terrain->gives_way_to, &terrain->gives_way_to->falls, &terrain->leads),
            "gives_way_to must name terrain that falls, and stairs cannot give way");
    return must_pass(audit, &terrain->opens_to, PASSES_WALK,
                     "opens_to must name terrain that passes walk") &&
           must_pass(
               audit, &terrain->closes_to, PASSES_WALK | PASSES_DOORS,
               "closes_to must name terrain that passes doors, so that the way on stays open") &&
           must_pass(audit, &terrain->burns_to, PASSES_WALK, stays_open) &&
           must_pass(audit, &terrain->trodden_to, PASSES_WALK, stays_open);
}

bool check_terrain(const void *value, const void *root, Audit *audit)
{
    const TerrainKind *const terrain = value;
    const Catalog *const catalog = root;
    if (terrain - catalog->terrain.at >= TERRAIN_KINDS_MAX)
        return audit_refuse(audit, SUSPECTS(&terrain->id),
                            "there may be at most 255 kinds of terrain");
    if (!check_terrain_changes(terrain, audit))
        return false;
    if (terrain->falls && terrain_is_walkable(terrain))
        return audit_refuse(audit, SUSPECTS(&terrain->falls, &terrain->passes),
                            "terrain that falls must not pass walk");
    if (terrain->leads != LEADS_NOWHERE && (terrain->burns_to || terrain->trodden_to))
        return audit_refuse(audit,
                            SUSPECTS(&terrain->leads, &terrain->burns_to, &terrain->trodden_to),
                            "terrain that leads somewhere must not burn or be trodden away");
    return terrain->leads == LEADS_NOWHERE || terrain_is_walkable(terrain) ||
           audit_refuse(audit, SUSPECTS(&terrain->leads, &terrain->passes),
                        "terrain that leads somewhere must pass walk");
}

bool check_effect(const void *value, const void *root, Audit *audit)
{
    const Effect *const effect = value;
    const char *needed = NULL;
    (void)root;
    if (effect->does == EFFECT_STATUS && !effect->status)
        needed = "\"status\", the one that it gives";
    else if (effect->does == EFFECT_SUMMON && !effect->monster)
        needed = "\"monster\", the one that it calls";
    else if (effect->does == EFFECT_GIVE && !effect->item)
        needed = "\"item\", the one that it leaves";
    else if (effect->does == EFFECT_CLOUD && !effect->cloud)
        needed = "\"cloud\", the one that it releases";
    else if (effect->does == EFFECT_TRAP && !effect->trap)
        needed = "\"trap\", the one that it sets";
    else if (effect->does == EFFECT_TERRAIN && !effect->terrain)
        needed = "\"terrain\", naming one that passes walk";
    else if (effect_has_text(effect->does) && effect->does != EFFECT_WIN && !*effect->text)
        needed = "\"text\", the message that it shows";
    else if (effect->conducted && (effect->on <= ON_SELF || effect->around != AROUND_TARGET ||
                                   effect_acts_on_place(effect->does)))
        needed = "to fall on foes, allies or all around the target, if it is conducted";
    if (needed)
        return audit_refuse(audit, SUSPECTS(&effect->does), "this effect needs %s", needed);
    return effect->does != EFFECT_TERRAIN ||
           must_pass(audit, &effect->terrain, PASSES_WALK,
                     "an effect needs \"terrain\" to name one that passes walk");
}

static bool check_habitat(const Habitat *habitat, Audit *audit)
{
    return habitat->from_depth <= habitat->to_depth ||
           audit_refuse(audit, SUSPECTS(&habitat->from_depth, &habitat->to_depth),
                        "from_depth must not be more than to_depth, which is %d",
                        habitat->to_depth);
}

bool check_cloud(const void *value, const void *root, Audit *audit)
{
    const CloudKind *const cloud = value;
    const Catalog *const catalog = root;
    return cloud - catalog->clouds.at < CLOUD_KINDS_MAX ||
           audit_refuse(audit, SUSPECTS(&cloud->id), "there may be at most 255 kinds of cloud");
}

bool check_trap(const void *value, const void *root, Audit *audit)
{
    (void)root;
    return check_habitat(&((const TrapKind *)value)->habitat, audit);
}

bool check_faction(const void *value, const void *root, Audit *audit)
{
    const Faction *const faction = value;
    const Catalog *const catalog = root;
    return faction - catalog->factions.at < FACTIONS_MAX - 1 ||
           audit_refuse(audit, SUSPECTS(&faction->id), "there may be at most 30 factions");
}

bool check_monster(const void *value, const void *root, Audit *audit)
{
    const MonsterKind *const monster = value;
    (void)root;
    if (monster->keeps_range > monster->range && monster->spells.count == 0)
        return audit_refuse(audit,
                            SUSPECTS(&monster->keeps_range, &monster->range, &monster->spells),
                            "keeps_range must not be more than range, or it could never shoot");
    if ((monster->moves & (PASSES_WALK | PASSES_SWIM | PASSES_FLY)) == 0)
        return audit_refuse(audit, SUSPECTS(&monster->moves),
                            "moves needs at least one of walk, swim and fly");
    return check_habitat(&monster->habitat, audit);
}

bool check_item(const void *value, const void *root, Audit *audit)
{
    const ItemKind *const item = value;
    (void)root;
    if (item->type == ITEM_BOW && !(item->ammo && item->ammo->type == ITEM_MISSILE))
        return audit_refuse(
            audit, SUSPECTS(&item->ammo, &item->type, item->ammo ? &item->ammo->type : NULL),
            "a bow needs \"ammo\", naming an item of type missile");
    if (item->guise && (item->habitat.frequency || item->every))
        return audit_refuse(audit, SUSPECTS(&item->guise, &item->habitat.frequency, &item->every),
                            "a guise needs frequency: 0, since it is never found itself");
    if (item->type == ITEM_WAND && !item->guise && dice_min(item->charges) < 1)
        return audit_refuse(audit, SUSPECTS(&item->charges, &item->type, &item->guise),
                            "a wand needs \"charges\"");
    return check_habitat(&item->habitat, audit);
}

/* Lists what a marker puts in its cell among the suspects of the next finding. */
static void suspect_contents(const Marker *mark, Audit *audit)
{
    for (Suspects member = SUSPECTS(&mark->monster, &mark->faction, &mark->bucket, &mark->random,
                                    &mark->item, &mark->types, &mark->trap);
         *member; member++)
        audit_suspect(audit, *member);
}

bool check_mark(const void *value, const void *root, Audit *audit)
{
    const Marker *const mark = value;
    (void)root;
    if (mark->route[strspn(mark->route, "123456789")])
        return audit_refuse(audit, SUSPECTS(&mark->route),
                            "route must be digits from 1 to 9, like \"1234\"");
    if (!mark_has_monster(mark) && (mark->role || mark->carries || mark->hunts || *mark->route ||
                                    mark->rounds || mark->stays)) {
        suspect_contents(mark, audit);
        return audit_refuse(audit,
                            SUSPECTS(&mark->role, &mark->carries, &mark->hunts, &mark->route,
                                     &mark->rounds, &mark->stays),
                            "role, carries, hunts, route, rounds and stays need a monster: give "
                            "monster, faction, bucket or random");
    }
    if (mark->for_sale && !mark_has_item(mark)) {
        suspect_contents(mark, audit);
        return audit_refuse(audit, SUSPECTS(&mark->for_sale),
                            "for_sale needs an item: give item, types or random");
    }
    if (mark->item && mark->item->guise)
        return audit_refuse(audit, SUSPECTS(&mark->item, &mark->item->guise),
                            "item must not name a guise");
    const TerrainKind *const terrain = mark->terrain;
    if (!terrain)
        return true;
    if (!must_lead(audit, &mark->terrain, LEADS_NOWHERE,
                   "terrain must not lead anywhere; draw the way on as \">\""))
        return false;
    if (mark->monster && !(terrain->passes & mark->monster->moves & ~(uint32_t)PASSES_DOORS))
        return audit_refuse(
            audit,
            SUSPECTS(&mark->monster, &mark->terrain, &mark->monster->moves, &terrain->passes),
            "the monster \"%s\" cannot be on that terrain, \"%s\"", mark->monster->id, terrain->id);
    if (!mark_has_item(mark) && !mark_has_trap(mark))
        return true;
    suspect_contents(mark, audit);
    return must_pass(audit, &mark->terrain, PASSES_WALK,
                     "an item or a trap needs terrain that passes walk");
}

bool check_span(const void *value, const void *root, Audit *audit)
{
    const DepthSpan *const span = value;
    (void)root;
    return span->from <= span->to ||
           audit_refuse(audit, SUSPECTS(&span->from, &span->to), "from must not be more than to");
}

static bool check_fork(const Catalog *catalog, const Region *region, Audit *audit)
{
    if (!must_lead(audit, &region->stairs, LEADS_DOWN, "stairs must name terrain that leads down"))
        return false;
    if (!region->fork_of)
        return true;
    if (region->fork_of->fork_of)
        return audit_refuse(audit, SUSPECTS(&region->fork_of),
                            "fork_of must name a region that is no fork itself");
    return fork_stairs(catalog, region) != fork_stairs(catalog, region->fork_of) ||
           audit_refuse(audit, SUSPECTS(&region->stairs, &region->fork_of),
                        "a fork needs stairs of its own, unlike those of \"%s\"",
                        region->fork_of->id);
}

bool check_region(const void *value, const void *root, Audit *audit)
{
    const Region *const region = value;
    if (!check_fork(root, region, audit))
        return false;
    if (region->wall->passes || region->wall->clear)
        return audit_refuse(audit,
                            SUSPECTS(&region->wall, &region->wall->passes, &region->wall->clear),
                            "wall must name terrain that passes nothing and is not clear");
    if (!must_pass(audit, &region->floor, PASSES_WALK,
                   "floor must name terrain that passes walk") ||
        !must_pass(audit, &region->door, PASSES_WALK | PASSES_DOORS,
                   "door must name terrain that passes doors or walk") ||
        !must_pass(audit, &region->bridge, PASSES_WALK,
                   "bridge must name terrain that passes walk"))
        return false;
    audit_suspect(audit, &region->daylight);
    for (int32_t i = 0; i < region->daylight.count; i++)
        if (!must_pass(audit, &region->daylight.at[i], PASSES_WALK,
                       "daylight must list terrain that passes walk"))
            return false;
    return true;
}

bool check_ground(const void *value, const void *root, Audit *audit)
{
    const Ground *const ground = value;
    const char *const stays_open = "terrain, core and scattered must name terrain that passes walk";
    (void)root;
    return must_pass(audit, &ground->terrain, PASSES_WALK, stays_open) &&
           must_pass(audit, &ground->core, PASSES_WALK, stays_open) &&
           must_pass(audit, &ground->scattered, PASSES_WALK, stays_open);
}

bool check_squad(const void *value, const void *root, Audit *audit)
{
    (void)root;
    return check_habitat(&((const Squad *)value)->habitat, audit);
}

bool check_floor(const Vault *vault, Audit *audit)
{
    return must_pass(audit, &vault->floor, PASSES_WALK, "floor must name terrain that passes walk");
}

bool check_vault(const void *value, const void *root, Audit *audit)
{
    const Vault *const vault = value;
    if (!check_habitat(&vault->habitat, audit) || !check_floor(vault, audit))
        return false;
    if (vault->wall && vault->wall->passes)
        return audit_refuse(audit, SUSPECTS(&vault->wall, &vault->wall->passes),
                            "wall must name terrain that passes nothing");
    return vault_check_map(root, vault, audit) && wire_check_all(vault, audit) &&
           wire_check_reopening(vault, audit);
}
