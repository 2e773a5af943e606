/* Every description that the shipped data gives is in sentences. With SHOW_DESCRIPTIONS=1 in the
 * environment, they are printed too. */
#include "ui/describe.h"
#include "ui/fixture.h"

#include <regex.h>

enum { PAGE_WIDTH = 1000, PAGE_HEIGHT = 40 };

/* Fragments, ids, unfilled fields, milliseconds, and numbers that disagree with their nouns. */
static const char SLIPS[] =
    "[{}$_|]|\\(null\\)|[0-9] ?ms[ .,]|[ (]1 (turns|cells|charges)|[ (]([02-9]|[0-9]{2,}) "
    "(turn|cell)[ .,)]|"
    "[:;] on (self|foes|allies|all)[ ,]|on self|[ (]0 charges|(there|lands)'s|"
    "[Mm]akes [a-z-]+ for |[0-9]%: |within [0-9]+([,:.)]| of)|"
    "^- [^:]*: (heals|makes|does|drains|summons|releases|leaves) |"
    "unless [a-z]+ \\(|unless [a-z]+( or|[.])|(^|[.:] )(Is|Dies)[ .]|, if hunting|"
    "of the time(:|, [a-z ]+ all (its )?(foes|allies))|, if the (victim|attacker) is |"
    "[.] (Each|When) [a-z ]+: |"
    "^- (While [a-z ]+|Always): (.*; )?(able|unable|immune|too) |"
    "(^|\\. )(So|Seen|Noisy) |Becomes |that one cell|in the cell of |"
    "with web[.]|cells? of its foe for|damage multiplier|same water within|: Drops [0-9]|"
    "\\.\\.| [.,:]| a [aeio]|[a-z]\\. [a-z]|^- .*[^.]$| (within|the) (you|it)[ .,]";

typedef struct {
    Fixture *fixture;
    const View *view;
    Canvas canvas;
    Pen pen;
    regex_t slips;
    char text[PAGE_WIDTH * PAGE_HEIGHT];
    int32_t faults;
} Reader;

static Pen *new_page(Reader *reader)
{
    canvas_resize(&reader->canvas, PAGE_WIDTH, PAGE_HEIGHT);
    reader->pen = (Pen){&reader->canvas, canvas_bounds(&reader->canvas), .plain = true};
    return &reader->pen;
}

static Reader *open_reader(Scene scene)
{
    Reader *const reader = MEM_NEW(Reader, 1);
    reader->fixture = fixture_open(scene);
    reader->view = game_view(reader->fixture->scene.game);
    assert_int_equal(regcomp(&reader->slips, SLIPS, REG_EXTENDED | REG_NOSUB), 0);
    return reader;
}

static void close_reader(Reader *reader)
{
    const int32_t faults = reader->faults;
    regfree(&reader->slips);
    canvas_free(&reader->canvas);
    fixture_close(reader->fixture);
    free(reader);
    assert_int_equal(faults, 0);
}

/* Checks what was written since new_page(). A title begins with a glyph, which is not prose. */
static const char *read_page(Reader *reader, const char *id, bool has_glyph)
{
    const bool shows = getenv("SHOW_DESCRIPTIONS") != NULL;
    assert_true(reader->pen.y < PAGE_HEIGHT);
    reader->text[0] = '\0';
    for (int32_t y = 0; y <= reader->pen.y; y++) {
        char line[PAGE_WIDTH + 1] = "";
        int32_t length = 0;
        for (int32_t x = y == 0 && has_glyph ? 2 : 0, i = 0; x < PAGE_WIDTH; x++) {
            line[i++] = (char)canvas_cell(&reader->canvas, x, y)->rune;
            length = line[i - 1] == ' ' ? length : i;
        }
        line[length] = '\0';
        if (regexec(&reader->slips, line, 0, NULL, 0) == 0) {
            print_error("%s reads wrongly: %s\n", id, line);
            reader->faults++;
        }
        if (length > 0)
            text_append(reader->text, sizeof reader->text, "%s\n", line);
    }
    assert_true(*reader->text);
    if (shows)
        printf("== %s\n%s\n", id, reader->text);
    return reader->text;
}

static void read_the_hero_s(Reader *reader)
{
    const Catalog *const catalog = reader->view->catalog;
    for (int32_t i = 0; i < catalog->items.count; i++) {
        const ItemKind *const kind = &catalog->items.at[i];
        describe_item(new_page(reader), reader->view,
                      &(Item){.kind = kind, .count = 1, .charges = dice_max(kind->charges)});
        read_page(reader, kind->id, true);
    }
    for (int32_t i = 0; i < catalog->perks.count; i++) {
        const Perk *const perk = &catalog->perks.at[i];
        describe_perk(new_page(reader), catalog, perk, &BONUS_NONE);
        read_page(reader, perk->id, false);
    }
    for (int32_t i = 0; i < catalog->classes.count; i++) {
        const HeroClass *const hero_class = &catalog->classes.at[i];
        describe_class(new_page(reader), catalog, hero_class);
        read_page(reader, hero_class->id, false);
    }
    for (int32_t i = 0; i < catalog->statuses.count; i++) {
        const StatusKind *const status = &catalog->statuses.at[i];
        describe_statuses(new_page(reader), &(Statuses){.at = {{status, 1}}, .count = 1});
        read_page(reader, status->id, false);
    }
}

static void read_the_dungeon_s(Reader *reader)
{
    const Catalog *const catalog = reader->view->catalog;
    for (int32_t i = 0; i < catalog->monsters.count; i++) {
        const MonsterKind *const kind = &catalog->monsters.at[i];
        describe_kind(new_page(reader), reader->view, kind);
        read_page(reader, kind->id, true);
    }
    for (int32_t i = 0; i < catalog->roles.count; i++) {
        const Role *const role = &catalog->roles.at[i];
        pen_paragraph(new_page(reader), STYLE_DIM, "%s", role->description);
        describe_reactions(&reader->pen, catalog, role->reactions, false);
        if (reader->pen.y > 0)
            read_page(reader, role->id, false);
    }
    for (int32_t i = 0; i < catalog->terrain.count; i++) {
        const TerrainKind *const terrain = &catalog->terrain.at[i];
        describe_terrain(new_page(reader), catalog, terrain);
        read_page(reader, terrain->id, true);
    }
    for (int32_t i = 0; i < catalog->traps.count; i++) {
        const TrapKind *const trap = &catalog->traps.at[i];
        describe_trap(new_page(reader), catalog, &(Trap){.kind = trap});
        read_page(reader, trap->id, true);
    }
    for (int32_t i = 0; i < catalog->clouds.count; i++) {
        const CloudKind *const cloud = &catalog->clouds.at[i];
        describe_cloud(new_page(reader), catalog, &(Cloud){.kind = cloud, .turns = 1});
        read_page(reader, cloud->id, true);
    }
}

static void all_the_shipped_data_reads_as_sentences(void **state)
{
    (void)state;
    Reader *const reader = open_reader(scene_open_dungeon((SceneSetup){0}));
    read_the_hero_s(reader);
    read_the_dungeon_s(reader);
    close_reader(reader);
}

static void places_costs_and_exceptions_are_worded_plainly(void **state)
{
    (void)state;
    static const char *const wanted[] = {
        "When you kill a foe that is a leader and within 2 cells (costs 5 gold): ",
        "Makes all foes within 4 cells look for you where the victim is, if they are hunting you. ",
        "Releases smoke where the victim is, for 2 turns. ",
        "Releases smoke where you are, for 2 turns. ",
        "Leaves the victim soggy for 1 turn (-1 armour), unless it is nimble.",
        "While carried: You are unable to move, and immune to fire."};
    static const char mod[] =
        "statuses: {soggy: {name: soggy, armour: -1}}\n"
        "items:\n"
        "  charm: {name: charm, glyph: x, type: talisman, frequency: 0,\n"
        "    conditions: [rooted, fireproof],\n"
        "    reactions: {on: killed, mind: leading, within: 2, gold: 5, effects: [\n"
        "      {does: mislead, on: foes, radius: 4}, {does: cloud, cloud: smoke, radius: 0, "
        "amount: 2},\n"
        "      {does: cloud, cloud: smoke, radius: 0, amount: 2, on: self},\n"
        "      {does: status, status: soggy, amount: 1, unless: nimble}]}}\n";
    Reader *const reader = open_reader(scene_open_with((SceneSetup){.mod = mod}, "@"));
    const Item charm = {.kind = CATALOG_FIND(reader->view->catalog->items, "charm"), .count = 1};
    describe_item(new_page(reader), reader->view, &charm);
    const char *const page = read_page(reader, "charm", true);
    for (int32_t i = 0; i < COUNT_OF(wanted); i++)
        if (!strstr(page, wanted[i]))
            fail_msg("\"%s\" is not in: %s", wanted[i], page);
    close_reader(reader);
}

static void a_monster_and_what_it_makes_are_the_subjects_of_their_sentences(void **state)
{
    (void)state;
    static const char *const wanted[] = {
        "When its foe is within 3 cells (at most once in 5 turns): It releases fog where its foe "
        "is, for 2 turns. Each turn, this does 1 damage to anyone there. It also heals them for 2 "
        "health.",
        "When it is hurt by an attacker within 2 cells (40% chance): With a 50% chance for each, "
        "it puts all its foes within 3 cells to sleep. It dies."};
    static const char mod[] =
        "clouds:\n"
        "  fog: {like: smoke, name: fog,\n"
        "    each_turn: [{does: harm, amount: 1}, {does: heal, amount: 2}]}\n"
        "monsters:\n"
        "  fogger: {name: fogger, glyph: f, hp: 5, iq: 50, damage: 1, frequency: 0,\n"
        "    spells: {says: puffs, range: 3, cooldown: 5, effects: {does: cloud, cloud: fog, "
        "radius: 0, amount: "
        "2}},\n"
        "    reactions: {on: hurt, within: 2, chance: 40, effects: [\n"
        "      {does: lull, on: foes, radius: 3, chance: 50}, {does: die, on: self}]}}\n";
    Reader *const reader = open_reader(scene_open_with((SceneSetup){.mod = mod}, "@"));
    describe_kind(new_page(reader), reader->view,
                  CATALOG_FIND(reader->view->catalog->monsters, "fogger"));
    const char *const page = read_page(reader, "fogger", true);
    for (int32_t i = 0; i < COUNT_OF(wanted); i++)
        if (!strstr(page, wanted[i]))
            fail_msg("\"%s\" is not in: %s", wanted[i], page);
    close_reader(reader);
}

static void the_check_catches_fragments(void **state)
{
    (void)state;
    static const char *const fragments[] = {
        "makes dulled for 8 turns.",
        "on self, feeds for 25 turns.",
        "50%: puts to flight.",
        "Hurts foes within 2, hard.",
        "Waits 150 ms.",
        "It covers the ground where its foe is with web.",
        "It maddens all foes within 3 cells of its foe for 6 turns.",
        "- While worn: +1 to the damage multiplier of an ambush.",
        "Does 2 damage to everyone in the same water within 6 cells.",
        "- When you kill: Drops 2-8 gold pieces.",
        "Lasts 1 turns.",
        "Slows it, unless nimble (by half).",
        "Flies. So heavy that it falls.",
        "By nature: dark_sight.",
        "Leaves {whom} sad.",
        "- Read: heals 4; blinks.",
        "Puts it to sleep, unless steadfast.",
        "Flies. Is deaf.",
        "- When you kill: 50% of the time, puts all foes within 4 cells to flight.",
        "- When you are hurt, 20% of the time: Heals you.",
        "- When you kill, if the victim is within 1 cell: Heals you.",
        "Releases fire. Each turn that it lasts: Sets anyone there alight.",
        "- While worn: +1 armour; immune to fire."};
    Reader *const reader = open_reader(scene_open("@"));
    for (int32_t i = 0; i < COUNT_OF(fragments); i++)
        if (regexec(&reader->slips, fragments[i], 0, NULL, 0) != 0)
            fail_msg("\"%s\" passes", fragments[i]);
    close_reader(reader);
}

static void a_mod_s_status_has_its_own_verb_or_a_default(void **state)
{
    (void)state;
    static const char mod[] =
        "statuses:\n"
        "  foggy: {name: foggy, verb: 'fogs {whose mind}'}\n"
        "  soggy: {like: foggy, name: soggy, armour: -1, ends: hurt}\n"
        "items:\n"
        "  rod: {name: rod, glyph: x, type: wand, charges: 1, known: true, frequency: 0, effects: "
        "[\n"
        "    {does: status, status: soggy, amount: 1}, {does: status, status: foggy, amount: 8},\n"
        "    {does: status, status: foggy, amount: 2, on: foes, radius: 3},\n"
        "    {does: lull, on: foes, radius: 3, unless: steadfast}]}\n";
    Reader *const reader = open_reader(scene_open_with((SceneSetup){.mod = mod}, "@"));
    const Item rod = {.kind = CATALOG_FIND(reader->view->catalog->items, "rod"), .count = 1};
    describe_item(new_page(reader), reader->view, &rod);
    assert_non_null(strstr(read_page(reader, "rod", true),
                           "Leaves the target soggy for 1 turn (-1 armour; being hurt ends the "
                           "effect). Fogs its mind for 8 turns. "
                           "Fogs the minds of all foes within 3 cells for 2 turns. Puts them to "
                           "sleep, unless they are steadfast."));
    close_reader(reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(all_the_shipped_data_reads_as_sentences),
        cmocka_unit_test(places_costs_and_exceptions_are_worded_plainly),
        cmocka_unit_test(a_monster_and_what_it_makes_are_the_subjects_of_their_sentences),
        cmocka_unit_test(the_check_catches_fragments),
        cmocka_unit_test(a_mod_s_status_has_its_own_verb_or_a_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
