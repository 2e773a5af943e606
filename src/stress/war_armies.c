/* Which factions fight a war, and which of their kinds. */
#include "stress/war.h"

static int32_t weight_of(const MonsterKind *kind, const Faction *faction, bool may_lead)
{
    const bool marches = kind->roams && !kind->lurks && kind->moves & (WAY_WALK | WAY_FLY) &&
                         !(kind->conditions & CONDITION_ROOTED);
    return kind->faction == faction && marches && !kind->unique && (may_lead || !kind->aura)
               ? kind->habitat.frequency
               : 0;
}

/* How varied its army would be: its kinds, times one more than those of them that shoot. */
static int32_t variety_of(const Catalog *catalog, const Faction *faction)
{
    int32_t kinds = 0;
    int32_t shooters = 0;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        const bool serves = weight_of(kind, faction, false) > 0;
        kinds += serves;
        shooters += serves && kind->range > 0;
    }
    return faction == catalog->rules.hero_faction ? 0 : kinds * (1 + shooters);
}

bool stress_war_factions(const Catalog *catalog, const Faction *factions[ARMY_COUNT])
{
    int64_t most = 0;
    for (int32_t i = 0; i < catalog->factions.count; i++) {
        const Faction *const one = &catalog->factions.at[i];
        for (int32_t j = 0; j < one->hates.count; j++) {
            const Faction *const other = one->hates.at[j];
            const int64_t variety = (int64_t)variety_of(catalog, one) * variety_of(catalog, other);
            if (variety <= most || one == other)
                continue;
            most = variety;
            factions[0] = one;
            factions[1] = other;
        }
    }
    return most > 0;
}

const MonsterKind *war_draw_kind(const Catalog *catalog, const Faction *faction, Rng *rng)
{
    const bool may_lead = rng_percent(rng, MAY_LEAD_PERCENT);
    const MonsterKind *chosen = NULL;
    for (int32_t i = 0, total = 0; i < catalog->monsters.count; i++) {
        const int32_t weight = weight_of(&catalog->monsters.at[i], faction, may_lead);
        total += weight;
        if (weight > 0 && rng_below(rng, total) < weight)
            chosen = &catalog->monsters.at[i];
    }
    return chosen;
}
