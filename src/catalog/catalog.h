/* Everything that the data files define, as immutable tables. Once loaded, any thread may read it,
 * and the lookups here are pure. The catalog owns its entries and a copy of the text it came from.
 */
#ifndef CATALOG_CATALOG_H
#define CATALOG_CATALOG_H

#include "base/archive.h"
#include "catalog/places.h"
#include "catalog/variant.h"

enum { CATALOG_SOURCES_MAX = 1000 };

typedef LIST_OF(Source) Sources;

typedef struct {
    RuleNumbers rules;
    LIST_OF(BucketKind) buckets; /* BUCKET_COUNT of them, cleverest first */
    LIST_OF(Color) colors;
    LIST_OF(TerrainKind) terrain;
    LIST_OF(CloudKind) clouds;
    LIST_OF(TrapKind) traps;
    LIST_OF(StatusKind) statuses;
    LIST_OF(Faction) factions;
    LIST_OF(MonsterKind) monsters;
    LIST_OF(Role) roles;
    LIST_OF(ItemKind) items;
    LIST_OF(Ability) abilities;
    LIST_OF(Perk) perks;
    LIST_OF(HeroClass) classes;
    LIST_OF(Region) regions;
    Markers marks;
    LIST_OF(Vault) vaults;
    LIST_OF(Squad) squads;
    LIST_OF(Ground) grounds;
    LIST_OF(SceneKind) scenes;
    LIST_OF(EpilogueLine) epilogue;
    LIST_OF(Ruleset) modes, challenges;
    Variant variant; /* whose changes have been laid over the sources */
    Sources sources;
    Diagnostics warnings; /* about its mods, if whoever loaded it leaves them here */
    Arena arena;
} Catalog;

/* The files of data/, as they were when the program was built. */
extern const Sources CATALOG_BUILT_IN;
extern const Section CATALOG_SECTIONS[];
extern const char *const ITEM_TYPE_NAMES[];
extern const char *const TACTIC_WORDS[TACTIC_COUNT];

/* Each of these lays later sources over earlier ones, and returns NULL after saying what is wrong.
 */

/* For the data that a stored run carries. It must accept all that any release accepted, and give
 * the same catalog for it, so it makes none of the checks that are for mods. */
Catalog *catalog_load(Sources sources, Diagnostics *diagnostics);
/* The same, and then the changes of a mode and of challenges. */
Catalog *catalog_load_variant(Sources sources, const Variant *variant, Diagnostics *diagnostics);
/* The same, of the built-in files and then `more`. */
Catalog *catalog_load_with(Sources more, Diagnostics *diagnostics);
/* For mods as people write them. It also refuses, or warns of, what would not work as written. The
 * catalog is the one that catalog_load() gives for the same sources. */
Catalog *catalog_load_mods(Sources base, Sources mods, Diagnostics *diagnostics);

/* Refuses a mode or a challenge that the catalog lacks, and names those that it has. */
bool catalog_check_variant(const Catalog *catalog, const Variant *variant, Error *error);
/* Another catalog from the same sources, for a run of that variant; or NULL, saying why. A daily
 * run that names no mode gets the rules' `daily_mode`. */
Catalog *catalog_vary(const Catalog *catalog, Variant variant, Error *error);

void catalog_free(Catalog *catalog);

/* The entry of a list that has this id, or NULL. */
#define CATALOG_FIND(list, id) catalog_find((list).at, (list).count, sizeof *(list).at, id)
const void *catalog_find(const void *entries, int32_t count, size_t size, const char *id);

/* Archives a pointer to an entry of `list` as its id. If `optional`, it may be NULL. */
#define CATALOG_ARCHIVE(archive, list, place, optional) \
    catalog_archive_ref(archive, (list).at, (list).count, sizeof *(list).at, &(place), optional)
void catalog_archive_ref(Archive *archive, const void *entries, int32_t count, size_t size,
                         void *place, bool optional);
/* Archives a map of terrain, in which a tile is catalog_tile() of its kind, or 0 if `optional`. */
void catalog_archive_tiles(Archive *archive, const Catalog *catalog, uint8_t *tiles, int32_t count,
                           bool optional);

int32_t catalog_bucket(const Catalog *catalog, int32_t iq);
/* Whether a bucket thinks as often as the first. Such a mind is not fooled by a foe in its sight.
 */
static inline bool catalog_is_sharp(const Catalog *catalog, int32_t bucket)
{
    return catalog->buckets.at[bucket].period_ms <= catalog->buckets.at[0].period_ms;
}
/* At a fork, this is the region that the other is a `fork_of`. A run's own is in its Level. */
const Region *catalog_region(const Catalog *catalog, int32_t depth);
/* "an ogre", "the Brood Queen". */
Phrase catalog_monster_name(const MonsterKind *kind);
Phrase catalog_trap_name(const TrapKind *kind);
/* "an hourglass". `usual` is the article for a kind that gives none. */
Phrase catalog_item_name(const ItemKind *kind, Article usual);

/* A mod that shortens the dungeon need not move the prize as well. */
static inline int32_t catalog_prize_depth(const Catalog *catalog)
{
    return min_i32(catalog->rules.prize_depth, catalog->rules.depths);
}

/* The depths of the data that a level stands for. Its random things are drawn for the last. */
static inline DepthSpan catalog_span(const Catalog *catalog, int32_t depth)
{
    return depth <= catalog->rules.spans.count ? catalog->rules.spans.at[depth - 1]
                                               : (DepthSpan){depth, depth};
}

/* Whether the level at `depth` has what the data makes certain at `data_depth`. */
static inline bool catalog_stands_for(const Catalog *catalog, int32_t depth, int32_t data_depth)
{
    const DepthSpan span = catalog_span(catalog, depth);
    return span.from <= data_depth && data_depth <= span.to;
}

/* How many of the depths that a level stands for are multiples of `every`, which may be 0. */
static inline int32_t catalog_times_due(const Catalog *catalog, int32_t depth, int32_t every)
{
    const DepthSpan span = catalog_span(catalog, depth);
    return every ? span.to / every - (span.from - 1) / every : 0;
}

/* `scene` may be NULL. */
static inline const HeroClass *catalog_default_class(const Catalog *catalog, const SceneKind *scene)
{
    return scene && scene->hero_class ? scene->hero_class : catalog->rules.default_class;
}

static inline const char *catalog_scene_name(const SceneKind *scene)
{
    return *scene->name ? scene->name : scene->vault.id;
}

/* Without hunger the hero's food stays at `food_max`. */
static inline bool catalog_has_hunger(const Catalog *catalog)
{
    return catalog->rules.food > 0;
}

/* A kind of terrain in one byte; zero stands for NULL. */
static inline uint8_t catalog_tile(const Catalog *catalog, const TerrainKind *terrain)
{
    return (uint8_t)(terrain ? terrain - catalog->terrain.at + 1 : 0);
}

static inline const TerrainKind *catalog_terrain(const Catalog *catalog, uint8_t tile)
{
    return tile ? &catalog->terrain.at[tile - 1] : NULL;
}

static inline bool terrain_is_walkable(const TerrainKind *terrain)
{
    return (terrain->passes & PASSES_WALK) != 0;
}

/* Whether a body can be in it, by choice or not: neither a wall nor a shut door. */
static inline bool terrain_is_open(const TerrainKind *terrain)
{
    return (terrain->passes & ~(uint32_t)PASSES_DOORS) != 0;
}

/* Whether an effect can cover it with other terrain, or set a trap in it. */
static inline bool terrain_is_plain(const TerrainKind *terrain)
{
    return terrain_is_walkable(terrain) && terrain->leads == LEADS_NOWHERE && !terrain->closes_to &&
           !*terrain->says && !terrain->wet;
}

/* The terrain as a cell of a Grid. */
static inline uint8_t terrain_flags(const TerrainKind *terrain)
{
    if (!terrain)
        return 0;
    return (uint8_t)(terrain->passes | (terrain_is_open(terrain) ? (uint32_t)PASSES_BODIES : 0) |
                     (terrain->dark ? (uint32_t)PASSES_UNSEEN : 0) |
                     (terrain->clear ? (uint32_t)PASSES_SIGHT : 0));
}

#endif
