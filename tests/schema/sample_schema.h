/* A small schema with a field of every type, and ways to say what loading it must give. */
#ifndef SCHEMA_SAMPLE_SCHEMA_H
#define SCHEMA_SAMPLE_SCHEMA_H

#include "base/rng.h"
#include "schema/schema.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define ZOO_TEST(test) cmocka_unit_test_setup_teardown(test, zoo_set_up, zoo_tear_down)
/* What follows this begins on line 4. */
#define RAT "beasts:\n  rat:\n    name: rat\n"

typedef struct {
    int32_t height;
} Trick;

typedef struct Beast Beast;
struct Beast {
    const char *id, *name;
    int32_t legs, diet;
    bool tame;
    Rune glyph, symbol;
    uint32_t rgb, moves;
    Dice bite;
    const Beast *prey;
    LIST_OF(Beast *const) friends;
    LIST_OF(Trick) tricks;
};

typedef struct {
    int32_t fee;
} Gate;

typedef struct {
    Gate gate;
    LIST_OF(Beast) beasts;
    Arena arena;
    Diagnostics diagnostics;
} Zoo;

static inline bool check_beast(const void *value, const void *root, Audit *audit)
{
    const Beast *const beast = value;
    (void)root;
    return beast->prey != beast ||
           audit_refuse(audit, SUSPECTS(&beast->prey), "it cannot eat itself");
}

/* clang-format off */
static const char *const DIETS[] = {"plants", "meat", NULL};
static const char *const MOVES[] = {"walk", "swim", "fly", NULL};

static const Record TRICK = {"trick", sizeof(Trick), (const Field[]){
    {FIELD(Trick, height, FIELD_INT, "1", "of the jump"), .max = 9},
    {0}}, NULL};

static const Record GATE = {"gate", sizeof(Gate), (const Field[]){
    {FIELD(Gate, fee, FIELD_INT, "5", "to come in"), .min = -9, .max = 9},
    {0}}, NULL};

static const Record BEAST = {"beast", sizeof(Beast), (const Field[]){
    {FIELD(Beast, name, FIELD_TEXT, NULL, "what it is called"), .min = 1, .max = 12},
    {FIELD(Beast, legs, FIELD_INT, "4", "to stand on"), .max = 100},
    {FIELD(Beast, tame, FIELD_BOOL, "true", "safe to stroke")},
    {FIELD(Beast, glyph, FIELD_GLYPH, "b", "its character"), .max = 0x7e},
    {FIELD(Beast, symbol, FIELD_GLYPH, "", "a Unicode one"), .max = 0x2bff},
    {FIELD(Beast, rgb, FIELD_RGB, "#010203", "its colour")},
    {FIELD(Beast, bite, FIELD_DICE, "1d4", "its damage"), .max = 50},
    {FIELD(Beast, diet, FIELD_WORD, "plants", "its food"), .words = DIETS},
    {FIELD(Beast, moves, FIELD_WORDS, "walk", "its ways"), .words = MOVES},
    {FIELD(Beast, prey, FIELD_REF, "", "what it hunts"), .section = "beasts"},
    {FIELD(Beast, friends, FIELD_REFS, "", "whom it likes"), .section = "beasts", .max = 2},
    {FIELD(Beast, tricks, FIELD_LIST, "", "what it can do"), .record = &TRICK, .max = 2},
    {0}}, check_beast};

static const Section ZOO_SECTIONS[] = {
    {"gate", &GATE, offsetof(Zoo, gate), true},
    {"beasts", &BEAST, offsetof(Zoo, beasts), false},
    {0}};
/* clang-format on */

static inline void zoo_clear(Zoo *zoo)
{
    arena_free(&zoo->arena);
    diagnostics_free(&zoo->diagnostics);
    *zoo = (Zoo){0};
}

static inline int zoo_set_up(void **state)
{
    *state = MEM_NEW(Zoo, 1);
    return 0;
}

static inline int zoo_tear_down(void **state)
{
    zoo_clear(*state);
    free(*state);
    return 0;
}

static inline Source source_of(const char *name, const char *text)
{
    return (Source){name, (const uint8_t *)text, (int32_t)strlen(text)};
}

static inline bool load_sources(Zoo *zoo, const Source *sources, int32_t count)
{
    zoo_clear(zoo);
    return schema_load(ZOO_SECTIONS, zoo, (SchemaFiles){sources, count}, &zoo->arena,
                       &zoo->diagnostics);
}

static inline bool try_load(Zoo *zoo, const char *text)
{
    const Source source = source_of("z", text);
    return load_sources(zoo, &source, 1);
}

/* Returns the beasts. */
static inline const Beast *load(Zoo *zoo, const char *text)
{
    if (!try_load(zoo, text))
        fail_msg("%s", zoo->diagnostics.kept.at[0].text);
    return zoo->beasts.at;
}

static inline const char *only_error(const Zoo *zoo)
{
    assert_int_equal(zoo->diagnostics.kept.count, 1);
    return zoo->diagnostics.kept.at[0].text;
}

static inline void expect_error(Zoo *zoo, const char *text, const char *error)
{
    assert_false(try_load(zoo, text));
    assert_string_equal(only_error(zoo), error);
}

/* For a message whose middle is in libyaml's words, or is beside the point. */
static inline void expect_error_at(Zoo *zoo, const char *text, const char *place, const char *words)
{
    assert_false(try_load(zoo, text));
    const char *const error = only_error(zoo);
    if (strncmp(error, place, strlen(place)) != 0 || !strstr(error, words))
        fail_msg("wanted %s ... %s, got %s", place, words, error);
}

#endif
