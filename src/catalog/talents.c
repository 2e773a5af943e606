#include "catalog/talents.h"

enum { FOCUS_MAX = 75, IQ_A_FOCUS = 3 };

int32_t talents_rank(const Talents *talents, const Perk *perk)
{
    int32_t rank = 0;
    for (int32_t i = 0; i < talents->count; i++)
        rank += talents->at[i].perk == perk;
    return rank;
}

static bool may_take(const Talents *talents, const Perk *perk, int32_t level)
{
    return level >= perk->from_level && talents_rank(talents, perk) < perk->ranks &&
           (!perk->needs || talents_rank(talents, perk->needs) > 0);
}

static Offers offers_at(const Talents *talents, const HeroClass *hero_class, int32_t level,
                        uint64_t seed)
{
    Offers offers = {0};
    Rng rng = rng_stream(seed, STREAM_PERKS, (uint64_t)talents->count, 0);
    for (int32_t i = 0, eligible = 0; i < hero_class->perks.count; i++) {
        if (!may_take(talents, hero_class->perks.at[i], level))
            continue;
        const int32_t place = eligible < OFFERS_MAX ? eligible : rng_below(&rng, eligible + 1);
        if (place < OFFERS_MAX)
            offers.at[place] = hero_class->perks.at[i];
        offers.count = min_i32(++eligible, OFFERS_MAX);
    }
    return offers;
}

/* Each choice offers the perks of the level that earned it, so delaying gains nothing. A level with
 * no perks to offer is skipped. */
Offers talents_offers(const Talents *talents, const HeroClass *hero_class, int32_t level,
                      uint64_t seed)
{
    Offers offers = {0};
    for (int32_t earned = level - talents->owed + 1;
         earned <= level && offers.count == 0 && talents->count < TALENTS_MAX; earned++)
        offers = offers_at(talents, hero_class, earned, seed);
    return offers;
}

int32_t talents_cooldown(int32_t turns, const Bonus *bonus, bool of_hero)
{
    const int32_t focus = bonus->focus + (of_hero ? bonus->iq / IQ_A_FOCUS : 0);
    return max_i32(1, turns * (100 - clamp_i32(focus, -100, FOCUS_MAX)) / 100);
}

void talents_archive(Archive *archive, const Catalog *catalog, Talents *talents)
{
    archive_version(archive, "talents", 1);
    archive_i32(archive, &talents->owed, 0, HERO_LEVEL_MAX);
    archive_i32(archive, &talents->count, 0, catalog->perks.count ? TALENTS_MAX : 0);
    for (int32_t i = 0; i < talents->count; i++) {
        CATALOG_ARCHIVE(archive, catalog->perks, talents->at[i].perk, false);
        archive_i64(archive, &talents->at[i].ready_ms, 0, GAME_MS_MAX);
    }
}

static GameMs cooldown_ms(const Talent *talent, const Bonus *bonus)
{
    return (GameMs)talents_cooldown(talent->perk->ability->cooldown, bonus, true) * TURN_MS;
}

GameMs talents_wait_ms(const Talent *talent, const Bonus *bonus, GameMs now_ms)
{
    const GameMs stored_ms = (talent->perk->ability->charges - 1) * cooldown_ms(talent, bonus);
    return max_i64(0, talent->ready_ms - stored_ms - now_ms);
}

int32_t talents_charges(const Talent *talent, const Bonus *bonus, GameMs now_ms)
{
    const GameMs each_ms = cooldown_ms(talent, bonus);
    const GameMs missing = (max_i64(0, talent->ready_ms - now_ms) + each_ms - 1) / each_ms;
    return (int32_t)max_i64(0, talent->perk->ability->charges - missing);
}

void talents_spend(Talent *talent, const Bonus *bonus, GameMs now_ms)
{
    talent->ready_ms = max_i64(talent->ready_ms, now_ms) + cooldown_ms(talent, bonus);
}
