/* Random mods, which put any effect anywhere and with the largest numbers allowed, break nothing.
 */
#include "support/monkey.h"

#include <stdlib.h>
#include <string.h>

enum { KINDS = 12 }; /* of each thing that a mod adds */

typedef struct {
    Rng rng;
    char text[1 << 17];
    size_t length;
} Author;

PRINTF_LIKE(2, 3) static void put(Author *author, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    text_vformat(author->text + author->length, sizeof author->text - author->length, format, args);
    va_end(args);
    author->length += strlen(author->text + author->length);
}

static void put_word(Author *author, const char *key, const char *const *words)
{
    int32_t count = 0;
    while (words[count])
        count++;
    put(author, "%s: %s, ", key, words[rng_below(&author->rng, count)]);
}

#define PUT_ONE_OF(author, key, ...) put_word(author, key, (const char *const[]){__VA_ARGS__, NULL})

static void put_ref(Author *author, const char *key)
{
    put(author, "%s: wild%d, ", key, rng_below(&author->rng, KINDS));
}

static void put_effects(Author *author, const char *key)
{
    static const char *const refs[] = {"status", "monster", "item", "cloud", "terrain", "trap"};
    put(author, "%s: [", key);
    for (int32_t left = rng_below(&author->rng, 4); left > 0; left--) {
        const int32_t does = rng_below(&author->rng, EFFECT_COUNT + 6);
        /* Or the hero would seldom last ten turns. */
        put(author, "{does: %s, text: Boo., %s",
            does < EFFECT_COUNT && does != EFFECT_WIN ? EFFECT_NAMES[does] : "status",
            does == EFFECT_DIE || does == EFFECT_FALL ? "unless: steadfast, " : "");
        PUT_ONE_OF(author, "on", "target", "target", "self", "foes", "allies", "all");
        PUT_ONE_OF(author, "around", "self", "target", "line");
        PUT_ONE_OF(author, "radius", "0", "1", "3", "10");
        if (does == EFFECT_HARM || does == EFFECT_DRAIN)
            PUT_ONE_OF(author, "amount", "0", "1d30");
        else
            PUT_ONE_OF(author, "amount", "0", "1", "2", "1d9", "300", "10000");
        for (int32_t i = 0; i < COUNT_OF(refs); i++)
            put_ref(author, refs[i]);
        put(author, "}, ");
    }
    put(author, "], ");
}

static void put_reactions(Author *author)
{
    put(author, "reactions: [");
    for (int32_t i = 0; i < 3; i++) {
        put(author, "{on: %s, ", TRIGGER_NAMES[rng_below(&author->rng, REACTION_TRIGGER_COUNT)]);
        PUT_ONE_OF(author, "once", "no", "no", "yes");
        PUT_ONE_OF(author, "instead", "no", "no", "yes");
        put_effects(author, "effects");
        put(author, "}, ");
    }
    put(author, "], ");
}

static void put_bonus(Author *author)
{
    static const char *const signed_fields[] = {"accuracy", "evasion", "armour", "power",
                                                "aim",      "focus",   "stealth"};
    for (int32_t i = 0; i < COUNT_OF(signed_fields); i++)
        PUT_ONE_OF(author, signed_fields[i], "0", "0", "-100", "100");
    PUT_ONE_OF(author, "pace", "50", "100", "100", "400");
    PUT_ONE_OF(author, "health", "0", "0", "-3", "100");
    PUT_ONE_OF(author, "iq", "0", "-1000", "1000");
    PUT_ONE_OF(author, "backstab", "0", "10");
    PUT_ONE_OF(author, "thorns", "0", "9");
    PUT_ONE_OF(author, "leech", "0", "100");
    PUT_ONE_OF(author, "noise", "-10", "10");
    PUT_ONE_OF(author, "light", "-10", "10");
}

static void put_status(Author *author)
{
    put_bonus(author);
    put_word(author, "conditions", CONDITION_NAMES);
    PUT_ONE_OF(author, "ends", "hurt", "attacking", "wet");
}

static void put_monster(Author *author)
{
    put(author, "glyph: x, frequency: 0, range: 15, ");
    PUT_ONE_OF(author, "iq", "0", "80", "110", "1000");
    PUT_ONE_OF(author, "hp", "1", "30", "30", "10000");
    PUT_ONE_OF(author, "faction", "wild0", "wild1");
    PUT_ONE_OF(author, "moves", "walk", "[walk, doors]", "fly", "[walk, swim]");
    PUT_ONE_OF(author, "move_ms", "125", "250", "10000");
    PUT_ONE_OF(author, "attack_ms", "125", "250", "10000");
    PUT_ONE_OF(author, "shot_ms", "5", "1000");
    PUT_ONE_OF(author, "winds_up", "no", "yes");
    PUT_ONE_OF(author, "lurks", "no", "no", "yes");
    PUT_ONE_OF(author, "experience", "1", "10000");
    if (rng_percent(&author->rng, 30))
        put_ref(author, "aura");
    put_effects(author, "on_hit");
    put_effects(author, "on_shot");
    put_effects(author, "on_death");
    put_reactions(author);
    put(author, "spells: {says: casts, ");
    PUT_ONE_OF(author, "warns", "''", "stirs");
    PUT_ONE_OF(author, "at", "foe", "self", "wounded");
    put_effects(author, "effects");
    put(author, "}");
}

static void put_item(Author *author)
{
    put(author, "glyph: x, frequency: 0, known: yes, charges: 99, ammo: wild_shot, ");
    put_word(author, "type", ITEM_TYPE_NAMES);
    PUT_ONE_OF(author, "style", "reach", "lunge", "[reach, sweep, lunge]");
    PUT_ONE_OF(author, "damage", "0", "1d9", "100d100");
    PUT_ONE_OF(author, "attack_ms", "125", "250", "2000");
    PUT_ONE_OF(author, "stack", "1", "999");
    put_bonus(author);
    put_effects(author, "effects");
    put_reactions(author);
}

static void put_cloud(Author *author)
{
    put(author, "glyph: x, ");
    PUT_ONE_OF(author, "clear", "yes", "no");
    PUT_ONE_OF(author, "fire", "yes", "no", "no");
    PUT_ONE_OF(author, "flammable", "yes", "no");
    put_effects(author, "each_turn");
}

static void put_terrain(Author *author)
{
    put(author, "glyph: x, passes: [walk, fly], ");
    PUT_ONE_OF(author, "clear", "yes", "yes", "no");
    PUT_ONE_OF(author, "dark", "yes", "no");
    PUT_ONE_OF(author, "pace", "50", "400");
    put_ref(author, "burns_to");
    put_effects(author, "on_enter");
    put_effects(author, "each_turn");
}

static void put_trap(Author *author)
{
    put(author, "glyph: x, says: Click., frequency: 1000, ");
    PUT_ONE_OF(author, "once", "yes", "no");
    put_effects(author, "effects");
}

static void write_mod(Author *author)
{
    static const struct {
        const char *heading;
        void (*put_fields)(Author *);
    } sections[] = {
        {"statuses:", put_status},
        {"monsters:", put_monster},
        {"clouds:", put_cloud},
        {"terrain:", put_terrain},
        {"traps:", put_trap},
        {"items:\n  wild_shot: {name: wild shot, glyph: x, type: missile, frequency: 0}",
         put_item}};
    put(author, "rules: {default_class: wild}\n"
                "perks: {wild: {name: Wild, conditions: steadfast}}\n"
                "classes: {wild: {name: Wild, hp: 10000, hp_per_level: 1000, gifts: wild}}\n"
                "factions: {wild0: {name: the wild}, wild1: {name: the tame, peaceful: yes}}\n");
    for (int32_t i = 0; i < COUNT_OF(sections); i++) {
        put(author, "%s\n", sections[i].heading);
        for (int32_t kind = 0; kind < KINDS; kind++) {
            put(author, "  wild%d: {name: wild thing, ", kind);
            sections[i].put_fields(author);
            put(author, "}\n");
        }
    }
}

static void any_mod_plays_soundly_and_saves_whole(void **state)
{
    (void)state;
    for (int32_t seed = 1; seed <= monkey_seeds(5); seed++) {
        Author *const author = MEM_NEW(Author, 1);
        author->rng = rng_stream((uint64_t)seed, STREAM_TOOL, 1, 0);
        write_mod(author);
        const SceneSetup setup = {author->text, (uint64_t)seed};
        const int32_t depth = 1 + seed % 16;
        if (monkey_play(setup, (MonkeyPlan){depth, 120, 5, KINDS}) !=
            monkey_play(setup, (MonkeyPlan){depth, 120, 0, KINDS}))
            fail_msg("seed %d plays differently unsaved", seed);
        free(author);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_mod_plays_soundly_and_saves_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
