/* Chooses monsters, items, traps and vaults by chance, to suit a depth. */
#include "mapgen/site.h"

#include <stdlib.h>

/* A vault that the run has not had yet is this many times likelier. */
enum { FRESH_WEIGHT = 32 };

/* Chooses in one pass: each entry replaces the choice so far by its share of the weight. Only those
 * that live nearest the depth count, so a narrow request is met even where none is at home. */
typedef struct {
    Rng *rng;
    int32_t depth;
    int32_t strays; /* the furthest from its habitat that the choice may be */
    int32_t total;
    const void *chosen;
} Lottery;

static int32_t depths_astray(const Habitat *habitat, int32_t depth)
{
    return abs_i32(depth - clamp_i32(depth, habitat->from_depth, habitat->to_depth));
}

static void enter(Lottery *lottery, const void *entry, const Habitat *habitat, int32_t weight)
{
    const int32_t astray = depths_astray(habitat, lottery->depth);
    if (weight == 0 || astray > lottery->strays)
        return;
    lottery->total = astray < lottery->strays ? weight : lottery->total + weight;
    lottery->strays = astray;
    if (rng_below(lottery->rng, lottery->total) < weight)
        lottery->chosen = entry;
}

static Lottery lottery_for(Site *site, const Marker *mark)
{
    const int32_t depth = clamp_i32(site->level->depth + mark->deeper, 1, DEPTH_MAX);
    return (Lottery){&site->rng, depth, mark == &PLAIN_MARK ? 0 : DEPTH_MAX};
}

/* Levels know nothing of each other, so the seed gives each unique thing the one depth where it
 * may be found, and there it has the weight of all its depths. */
static int32_t unique_weight(const Site *site, const char *id, const Habitat *habitat)
{
    const int32_t last = min_i32(habitat->to_depth, catalog_prize_depth(site->catalog));
    const int32_t depths = max_i32(1, last - habitat->from_depth + 1);
    Rng rng = rng_stream(site->world->seed, STREAM_LEVEL, text_hash(id), 2);
    const bool here = habitat->from_depth + rng_below(&rng, depths) == site->level->depth;
    return here ? habitat->frequency * depths : 0;
}

bool has_monster(const Level *level, const MonsterKind *kind)
{
    for (int32_t i = 0; i < level->monsters.count; i++)
        if (level->monsters.at[i]->kind == kind)
            return true;
    return false;
}

static bool has_item(const Level *level, const ItemKind *kind)
{
    for (int32_t i = 0; i < level->items.count; i++)
        if (level->items.at[i].item.kind == kind)
            return true;
    return false;
}

static int32_t monster_weight(const Site *site, const Marker *mark, const MonsterKind *kind)
{
    const bool peaceful = kind->faction && kind->faction->peaceful;
    if ((mark->faction ? kind->faction != mark->faction : peaceful && mark != &PLAIN_MARK) ||
        (mark->bucket != ANY_BUCKET && catalog_bucket(site->catalog, kind->iq) != mark->bucket))
        return 0;
    if ((*mark->route || mark->rounds || mark->hunts) && (kind->lurks || !kind->roams))
        return 0;
    if (!kind->unique)
        return kind->habitat.frequency;
    return has_monster(site->level, kind) ? 0 : unique_weight(site, kind->id, &kind->habitat);
}

const MonsterKind *draw_monster(Site *site, const Marker *mark, Ways ground)
{
    Lottery lottery = lottery_for(site, mark);
    for (int32_t i = 0; i < site->catalog->monsters.count && !mark->monster; i++) {
        const MonsterKind *const kind = &site->catalog->monsters.at[i];
        if (kind->moves & ground & WAYS_UNBARRED)
            enter(&lottery, kind, &kind->habitat, monster_weight(site, mark, kind));
    }
    return mark->monster ? mark->monster : lottery.chosen;
}

static int32_t item_weight(const Site *site, const Marker *mark, const ItemKind *kind)
{
    if (mark->types ? !(mark->types >> kind->type & 1) : mark->for_sale && kind->type == ITEM_GOLD)
        return 0;
    if (!kind->unique)
        return kind->habitat.frequency;
    return has_item(site->level, kind) ? 0 : unique_weight(site, kind->id, &kind->habitat);
}

const ItemKind *draw_item(Site *site, const Marker *mark)
{
    Lottery lottery = lottery_for(site, mark);
    for (int32_t i = 0; i < site->catalog->items.count && !mark->item; i++) {
        const ItemKind *const kind = &site->catalog->items.at[i];
        enter(&lottery, kind, &kind->habitat, item_weight(site, mark, kind));
    }
    return mark->item ? mark->item : lottery.chosen;
}

const TrapKind *draw_trap(Site *site, const Marker *mark)
{
    Lottery lottery = lottery_for(site, mark);
    for (int32_t i = 0; i < site->catalog->traps.count && !mark->trap; i++) {
        const TrapKind *const kind = &site->catalog->traps.at[i];
        enter(&lottery, kind, &kind->habitat, kind->habitat.frequency);
    }
    return mark->trap ? mark->trap : lottery.chosen;
}

typedef struct {
    const Catalog *catalog;
    Rng rng;
    bool *used; /* by vault, in the depths so far */
    const Vault **drawn;
    int32_t count;
} Deal;

static void deal_vault(Deal *deal, const Vault *vault)
{
    if (!vault || deal->count == LEVEL_VAULTS_MAX)
        return;
    deal->used[vault - deal->catalog->vaults.at] = true;
    deal->drawn[deal->count++] = vault;
}

static const Vault *draw_vault(Deal *deal, int32_t depth, bool regular)
{
    Lottery lottery = {&deal->rng, depth};
    for (int32_t i = 0; i < deal->catalog->vaults.count; i++) {
        const Vault *const vault = &deal->catalog->vaults.at[i];
        const bool due = regular ? vault->every && depth % vault->every == 0 : !vault->every;
        if (due && !vault->certain_at)
            enter(&lottery, vault, &vault->habitat,
                  vault->habitat.frequency * (deal->used[i] ? 1 : FRESH_WEIGHT));
    }
    return lottery.chosen;
}

static void deal_depth(Deal *deal, int32_t depth)
{
    const Catalog *const catalog = deal->catalog;
    deal->count = 0;
    for (int32_t i = 0; i < catalog->vaults.count; i++)
        if (catalog->vaults.at[i].certain_at == depth)
            deal_vault(deal, &catalog->vaults.at[i]);
    deal_vault(deal, draw_vault(deal, depth, true));
    /* The certain ones take the place of others, so that a level is not all vaults. */
    const int32_t wanted = rng_roll(&deal->rng, catalog_region(catalog, depth)->vaults);
    for (int32_t i = deal->count; i < wanted; i++)
        deal_vault(deal, draw_vault(deal, depth, false));
}

/* Deals the depths above as well, so that a run seldom shows a vault twice. */
int32_t draw_vaults(const Site *site, const Vault *drawn[LEVEL_VAULTS_MAX])
{
    Deal deal = {site->catalog, rng_stream(site->world->seed, STREAM_LEVEL, 0, 3),
                 MEM_NEW(bool, site->catalog->vaults.count + 1), drawn};
    for (int32_t depth = 1; depth <= site->level->depth; depth++)
        deal_depth(&deal, depth);
    free(deal.used);
    return deal.count;
}
