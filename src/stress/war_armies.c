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

static int32_t count_kinds(const Catalog *catalog, const Faction *faction)
{
    int32_t count = 0;
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        count += weight_of(&catalog->monsters.at[i], faction, false) > 0;
    return faction == catalog->rules.hero_faction ? 0 : count;
}

bool stress_war_factions(const Catalog *catalog, const Faction *factions[ARMY_COUNT])
{
    int32_t most = 0;
    for (int32_t i = 0; i < catalog->factions.count; i++) {
        const Faction *const one = &catalog->factions.at[i];
        for (int32_t j = 0; j < one->hates.count; j++) {
            const Faction *const other = one->hates.at[j];
            const int32_t pairs = count_kinds(catalog, one) * count_kinds(catalog, other);
            if (pairs <= most || one == other)
                continue;
            most = pairs;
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
