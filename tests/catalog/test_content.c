/* The built-in content: that there is enough of it, and that each entry is its own. */
#include "catalog/talents.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    MONSTERS_WANTED = 70,
    MONSTERS_A_BUCKET = 12,
    BOSSES_WANTED = 5,
    ITEMS_WANTED = 100,
    STATUSES_WANTED = 20,
    CLASSES_WANTED = 4,
    ABILITIES_AT_THE_START = 2,
    LEVELS_WITH_A_CHOICE = 20,
    CHOICE_SEEDS = 50,
};

/* A copy of the skeleton and one of the ration, which differ from them only in name and numbers. */
static const char COPIES[] = "monsters: {big: {like: skeleton, name: big, hp: 999, damage: 9d9}}\n"
                             "items: {feast: {like: ration, name: feast, glyph: 'F', price: 999,\n"
                             "                effects: [{does: feed, amount: 9999},\n"
                             "                  {does: heal, amount: 99},\n"
                             "                  {does: status, status: mending, amount: 99}]}}\n";

static int load(void **state)
{
    Diagnostics diagnostics = {0};
    *state = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    return *state == NULL;
}

static int unload(void **state)
{
    catalog_free(*state);
    return 0;
}

static const Record *record_of(const char *section_name)
{
    const Section *section = CATALOG_SECTIONS;
    while (strcmp(section->name, section_name) != 0)
        section++;
    return section->record;
}

/* Looks, price and whereabouts make no entry play differently. */
static bool is_incidental(const Field *field)
{
    static const char *const keys[] = {"color", "faction", "frequency", "certain_at",
                                       "every", "price",   "unique",    "known"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++)
        if (strcmp(field->key, keys[i]) == 0)
            return true;
    return false;
}

static int32_t sign_at(const char *place)
{
    int32_t number = 0;
    memcpy(&number, place, sizeof number);
    return (number > 0) - (number < 0);
}

static bool alike(const Record *record, const void *one, const void *other);

static bool lists_alike(const Record *record, const char *one, const char *other)
{
    LIST_OF(char) lists[2];
    memcpy(&lists[0], one, sizeof lists[0]);
    memcpy(&lists[1], other, sizeof lists[1]);
    bool same = lists[0].count == lists[1].count;
    for (size_t i = 0; same && i < (size_t)lists[0].count; i++)
        same = alike(record, lists[0].at + i * record->size, lists[1].at + i * record->size);
    return same;
}

/* Of a number, only its sign counts: whether the entry has that trait at all. */
static bool fields_alike(const Field *field, const char *one, const char *other)
{
    switch (field->type) {
    case FIELD_INT:
        return sign_at(one) == sign_at(other);
    case FIELD_BOOL:
        return *one == *other;
    case FIELD_WORD:
    case FIELD_WORDS:
        return memcmp(one, other, sizeof(uint32_t)) == 0;
    case FIELD_REF:
        return memcmp(one, other, sizeof(void *)) == 0;
    case FIELD_LIST:
        return lists_alike(field->record, one, other);
    default:
        return true;
    }
}

static bool alike(const Record *record, const void *one, const void *other)
{
    for (const Field *field = record->fields; field->key; field++)
        if (!is_incidental(field) && !fields_alike(field, (const char *)one + field->offset,
                                                   (const char *)other + field->offset))
            return false;
    return true;
}

static void a_copy_with_bigger_numbers_is_seen_through(void **state)
{
    const Source mod = {"copies.yaml", (const uint8_t *)COPIES, (int32_t)strlen(COPIES)};
    Diagnostics diagnostics = {0};
    Catalog *const catalog = catalog_load_with((Sources){&mod, 1}, &diagnostics);
    (void)state;
    assert_non_null(catalog);
    assert_true(alike(record_of("monsters"), CATALOG_FIND(catalog->monsters, "skeleton"),
                      CATALOG_FIND(catalog->monsters, "big")));
    assert_true(alike(record_of("items"), CATALOG_FIND(catalog->items, "ration"),
                      CATALOG_FIND(catalog->items, "feast")));
    catalog_free(catalog);
}

static void no_monster_is_a_copy(void **state)
{
    const Catalog *const catalog = *state;
    const MonsterKind *const kinds = catalog->monsters.at;
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        for (int32_t j = 0; j < i; j++)
            if (alike(record_of("monsters"), &kinds[i], &kinds[j]))
                fail_msg("%s is %s with other numbers", kinds[i].id, kinds[j].id);
}

static bool is_ammunition(const Catalog *catalog, const ItemKind *kind)
{
    for (int32_t i = 0; i < catalog->items.count; i++)
        if (catalog->items.at[i].ammo == kind)
            return true;
    return false;
}

static void no_item_is_a_copy(void **state)
{
    const Catalog *const catalog = *state;
    const ItemKind *const kinds = catalog->items.at;
    for (int32_t i = 0; i < catalog->items.count; i++) {
        /* Keys differ by their locks, and ammunition by its bows. */
        const bool exempt =
            kinds[i].guise || kinds[i].type == ITEM_KEY || is_ammunition(catalog, &kinds[i]);
        for (int32_t j = 0; j < i && !exempt; j++)
            if (alike(record_of("items"), &kinds[i], &kinds[j]))
                fail_msg("%s is %s with other numbers", kinds[i].id, kinds[j].id);
    }
}

static bool is_foe(const Catalog *catalog, const MonsterKind *kind)
{
    return kind->faction != catalog->rules.hero_faction;
}

static void there_is_enough_of_everything(void **state)
{
    const Catalog *const catalog = *state;
    int32_t foes = 0;
    int32_t items = 0;
    for (int32_t i = 0; i < catalog->monsters.count; i++)
        foes += is_foe(catalog, &catalog->monsters.at[i]);
    for (int32_t i = 0; i < catalog->items.count; i++)
        items += !catalog->items.at[i].guise;
    assert_true(foes >= MONSTERS_WANTED);
    assert_true(items >= ITEMS_WANTED);
    assert_true(catalog->statuses.count >= STATUSES_WANTED);
    assert_true(catalog->classes.count >= CLASSES_WANTED);
}

static void every_bucket_is_well_stocked_and_met_on_the_first_depth(void **state)
{
    const Catalog *const catalog = *state;
    int32_t kinds[BUCKET_COUNT] = {0};
    bool met_at_once[BUCKET_COUNT] = {0};
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        kinds[catalog_bucket(catalog, kind->iq)] += is_foe(catalog, kind);
        met_at_once[catalog_bucket(catalog, kind->iq)] |= kind->certain_at == 1;
    }
    for (int32_t bucket = 0; bucket < BUCKET_COUNT; bucket++) {
        assert_true(kinds[bucket] >= MONSTERS_A_BUCKET);
        assert_true(met_at_once[bucket]);
    }
}

#define EXPECT_DESCRIBED(list)                             \
    for (int32_t i = 0; i < (list).count; i++)             \
        if (!text_ends_sentence((list).at[i].description)) \
    fail_msg("%s needs a description in sentences", (list).at[i].id)

static void everything_is_described(void **state)
{
    const Catalog *const catalog = *state;
    EXPECT_DESCRIBED(catalog->monsters);
    EXPECT_DESCRIBED(catalog->items);
    EXPECT_DESCRIBED(catalog->statuses);
    EXPECT_DESCRIBED(catalog->clouds);
    EXPECT_DESCRIBED(catalog->abilities);
    EXPECT_DESCRIBED(catalog->perks);
    EXPECT_DESCRIBED(catalog->classes);
}

/* One that is only placed or summoned keeps the default depths, and so may meet any other. */
static void monsters_that_can_meet_look_different(void **state)
{
    const Catalog *const catalog = *state;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const one = &catalog->monsters.at[i];
        for (const MonsterKind *other = catalog->monsters.at; other < one; other++)
            if (one->glyph == other->glyph && one->color->rgb == other->color->rgb &&
                one->habitat.from_depth <= other->habitat.to_depth &&
                other->habitat.from_depth <= one->habitat.to_depth)
                fail_msg("%s looks like %s", one->id, other->id);
    }
}

static bool leaves_an_artifact(const MonsterKind *kind)
{
    for (int32_t i = 0; i < kind->on_death.count; i++)
        if (kind->on_death.at[i].item && kind->on_death.at[i].item->unique)
            return true;
    return false;
}

static void bosses_announce_attacks_and_leave_an_artifact(void **state)
{
    const Catalog *const catalog = *state;
    int32_t bosses = 0;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        bool warns = false;
        for (int32_t j = 0; j < kind->spells.count; j++)
            warns |= *kind->spells.at[j].warns != '\0';
        bosses += kind->unique && warns && kind->reactions.count && leaves_an_artifact(kind);
    }
    assert_true(bosses >= BOSSES_WANTED);
}

static bool is_hurt_at(const Spell *spell, Point caster, Point mark, Point cell)
{
    for (int32_t i = 0; i < spell->effects.count; i++) {
        const Effect *const effect = &spell->effects.at[i];
        const bool bodily = !effect_acts_on_place(effect->does) && effect->on != ON_SELF;
        if (bodily && effect_covers(effect, caster, mark, cell))
            return true;
    }
    return false;
}

/* A warning gives one action, so in the open one step must be enough. */
static void an_announced_spell_can_be_stepped_out_of(void **state)
{
    const Catalog *const catalog = *state;
    const Point caster = point(0, 0);
    const Point hero = point(1, 0);
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        for (int32_t j = 0; j < kind->spells.count; j++) {
            const Spell *const spell = &kind->spells.at[j];
            const Point mark = spell->at == SPELL_AT_SELF ? caster : hero;
            bool safe = !*spell->warns;
            for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
                safe |= dir != DIR_W && !is_hurt_at(spell, caster, mark, point_step(hero, dir));
            if (!safe)
                fail_msg("no step escapes when the %s %s", kind->name, spell->warns);
        }
    }
}

static void every_unknown_kind_has_a_guise_and_some_are_spare(void **state)
{
    static const ItemType types[] = {ITEM_POTION, ITEM_SCROLL, ITEM_WAND, ITEM_RING};
    const Catalog *const catalog = *state;
    int32_t spare[ITEM_TYPE_COUNT] = {0};
    for (int32_t i = 0; i < catalog->items.count; i++) {
        const ItemKind *const kind = &catalog->items.at[i];
        spare[kind->type] += kind->guise ? 1 : -!kind->known;
    }
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        assert_true(spare[types[i]] > 0);
}

static void every_class_starts_with_abilities_of_its_own(void **state)
{
    const Catalog *const catalog = *state;
    for (int32_t i = 0; i < catalog->classes.count; i++) {
        const HeroClass *const hero_class = &catalog->classes.at[i];
        int32_t own = 0;
        for (int32_t gift = 0; gift < hero_class->gifts.count; gift++) {
            int32_t holders = 0;
            for (int32_t j = 0; j < catalog->classes.count; j++)
                for (int32_t k = 0; k < catalog->classes.at[j].gifts.count; k++)
                    holders += catalog->classes.at[j].gifts.at[k] == hero_class->gifts.at[gift];
            own += hero_class->gifts.at[gift]->ability && holders == 1;
        }
        assert_true(own >= ABILITIES_AT_THE_START);
    }
}

static void expect_full_offers(const HeroClass *hero_class, uint64_t seed)
{
    Talents talents = {.owed = 1};
    for (int32_t level = 2; level <= LEVELS_WITH_A_CHOICE; level++) {
        const Offers offers = talents_offers(&talents, hero_class, level, seed);
        if (offers.count < OFFERS_MAX)
            fail_msg("a %s is offered %d at level %d", hero_class->id, offers.count, level);
        talents.at[talents.count++].perk = offers.at[(seed + (uint64_t)level) % OFFERS_MAX];
    }
}

static void every_level_offers_a_full_choice(void **state)
{
    const Catalog *const catalog = *state;
    for (int32_t i = 0; i < catalog->classes.count; i++)
        for (uint64_t seed = 0; seed < CHOICE_SEEDS; seed++)
            expect_full_offers(&catalog->classes.at[i], seed);
}

/* Whether the file has the entry, in any of its documents. */
static bool gives(const Node *file, const char *section, const char *id)
{
    for (const Node *document = file->first; document; document = document->next) {
        const Node *const entries = node_get(document, section);
        if (entries && node_get(entries, id))
            return true;
    }
    return false;
}

static void assert_no_entry_shared(const Node *earlier, const Node *file, const char *section)
{
    for (const Node *document = file->first; document; document = document->next) {
        const Node *const entries = node_get(document, section);
        for (const Node *entry = entries ? entries->first : NULL; entry; entry = entry->next)
            if (gives(earlier, section, entry->key))
                fail_msg("two files give %s in %s", entry->key, section);
    }
}

/* The later entry would silently change the earlier one, as a mod's does. */
static void no_two_files_give_the_same_id(void **state)
{
    (void)state;
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    VEC_OF(const Node *) files = {0};
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++) {
        VEC_PUSH(&files, node_parse(&arena, &CATALOG_BUILT_IN.at[i], NULL, &diagnostics));
        for (int32_t j = 0; j < i; j++)
            for (const Section *section = CATALOG_SECTIONS; section->name; section++)
                assert_no_entry_shared(files.at[j], files.at[i], section->name);
    }
    free((void *)files.at);
    arena_free(&arena);
}

static void expect_to_spare_the_steadfast(Effects effects)
{
    for (const Effect *it = effects.at; it < effects.at + effects.count; it++)
        if ((it->does == EFFECT_FLEE || it->does == EFFECT_LULL) && it->on != ON_SELF)
            assert_true(it->unless & CONDITION_STEADFAST);
}

static void expect_reactions_to_spare_the_steadfast(Reactions reactions)
{
    for (int32_t i = 0; i < reactions.count; i++)
        expect_to_spare_the_steadfast(reactions.at[i].effects);
}

/* Look calls them "too steadfast to be stunned, scared or charmed". */
static void nothing_scares_or_lulls_the_steadfast(void **state)
{
    const Catalog *const catalog = *state;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        assert_false((kind->conditions & CONDITION_STEADFAST) && kind->flees_below > 0);
        expect_to_spare_the_steadfast(kind->on_hit);
        expect_to_spare_the_steadfast(kind->on_shot);
        expect_to_spare_the_steadfast(kind->on_death);
        expect_reactions_to_spare_the_steadfast(kind->reactions);
        for (int32_t j = 0; j < kind->spells.count; j++)
            expect_to_spare_the_steadfast(kind->spells.at[j].effects);
    }
    for (int32_t i = 0; i < catalog->items.count; i++) {
        expect_to_spare_the_steadfast(catalog->items.at[i].effects);
        expect_reactions_to_spare_the_steadfast(catalog->items.at[i].reactions);
    }
    for (int32_t i = 0; i < catalog->roles.count; i++)
        expect_reactions_to_spare_the_steadfast(catalog->roles.at[i].reactions);
    for (int32_t i = 0; i < catalog->perks.count; i++)
        expect_reactions_to_spare_the_steadfast(catalog->perks.at[i].reactions);
    for (int32_t i = 0; i < catalog->abilities.count; i++)
        expect_to_spare_the_steadfast(catalog->abilities.at[i].effects);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_enough_of_everything),
        cmocka_unit_test(every_bucket_is_well_stocked_and_met_on_the_first_depth),
        cmocka_unit_test(everything_is_described),
        cmocka_unit_test(a_copy_with_bigger_numbers_is_seen_through),
        cmocka_unit_test(no_two_files_give_the_same_id),
        cmocka_unit_test(no_monster_is_a_copy),
        cmocka_unit_test(no_item_is_a_copy),
        cmocka_unit_test(monsters_that_can_meet_look_different),
        cmocka_unit_test(bosses_announce_attacks_and_leave_an_artifact),
        cmocka_unit_test(an_announced_spell_can_be_stepped_out_of),
        cmocka_unit_test(every_unknown_kind_has_a_guise_and_some_are_spare),
        cmocka_unit_test(every_class_starts_with_abilities_of_its_own),
        cmocka_unit_test(every_level_offers_a_full_choice),
        cmocka_unit_test(nothing_scares_or_lulls_the_steadfast),
    };
    return cmocka_run_group_tests(tests, load, unload);
}
