/* What a change must not break for those who have stored runs or written mods. docs/formats.md
 * lists the guards; tests/app/test_fixtures.c opens the same files through the real binary. */
#include "mapgen/mapgen.h"
#include "schema/field_docs.h"
#include "schema/field_json.h"
#include "store/harness.h"
#include "store/saved_numbers.h"

#define KEEP_OLD_DATA                                                                            \
    "Stored runs and mods hold released data: put back what was renamed or removed, and give a " \
    "new field a default that suits old data."

enum { SEEDS = 3, BOT_ACTIONS = 600 };

typedef LIST_OF(char) Entries;

static FilePath save_path(int32_t format, const char *suffix)
{
    return file_path("tests/fixtures/format-%d/saves/" HERO "%s", format, suffix);
}

static Recording *open_save(int32_t format)
{
    Error error;
    Recording *const recording = recording_open(save_path(format, SUFFIX_JOURNAL).text, &error);
    if (!recording)
        fail_msg("format %d: %s\n" KEEP_OLD_DATA, format, error.text);
    return recording;
}

static void every_rules_field_has_a_default(void **state)
{
    (void)state;
    for (const Section *section = CATALOG_SECTIONS; section->name; section++)
        for (const Field *field = section->record->fields; section->single && field->key; field++)
            if (!field->fallback)
                fail_msg("%s.%s is required. " KEEP_OLD_DATA, section->name, field->key);
}

static void assert_ids_stay(const Catalog *released, const Catalog *now, const Section *section)
{
    Entries before, after;
    memcpy(&before, (const char *)released + section->offset, sizeof before);
    memcpy(&after, (const char *)now + section->offset, sizeof after);
    const size_t size = section->record->size;
    for (int32_t i = 0; i < before.count; i++) {
        const char *const id = field_json_id(before.at + (size_t)i * size);
        if (!catalog_find(after.at, after.count, size, id))
            fail_msg("%s has lost \"%s\", which mods may name: put it back", section->name, id);
    }
}

static void released_data_loads_as_a_mod_and_its_ids_stay(void **state)
{
    (void)state;
    Diagnostics diagnostics = {0};
    Catalog *const now = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    for (int32_t format = 1; format <= FORMAT_VERSION; format++) {
        Recording *const save = open_save(format);
        const Sources data = {save->catalog->sources.at, save->header.built_in};
        Catalog *const released = catalog_load(data, &diagnostics);
        Catalog *const modded =
            released ? catalog_load_mods(CATALOG_BUILT_IN, data, &diagnostics) : NULL;
        if (!now || !released || !modded) {
            fail_msg("%s\n" KEEP_OLD_DATA, diagnostics.kept.at[0].text);
            return;
        }
        for (const Section *section = CATALOG_SECTIONS; section->name; section++)
            if (!section->single)
                assert_ids_stay(released, now, section);
        catalog_free(modded);
        catalog_free(released);
        recording_close(save);
    }
    catalog_free(now);
    diagnostics_free(&diagnostics);
}

/* The row of a page of fields that begins as `row` does, under `heading`; NULL if there is none. */
static const char *find_row(const char *page, const char *heading, const char *row)
{
    const char *const table = strstr(page, phrase("\n%s\n", heading).text);
    const char *const end = table ? strstr(table + 1, "\n## ") : NULL;
    const Phrase start = phrase("\n| `%.*s` |", (int)strcspn(row + 3, "`"), row + 3);
    const char *const found = table ? strstr(table, start.text) : NULL;
    return found && (!end || found < end) ? found + 1 : NULL;
}

static bool row_holds(const char *row, const char *text)
{
    const char *const found = row ? strstr(row, text) : NULL;
    return found && found < strchr(row, '\n');
}

/* A row's first two cells quote its key and its keywords. */
static void assert_row_stays(const char *heading, const char *row, const char *now)
{
    const char *const end = strstr(strstr(row, " | ") + 1, " | ");
    for (const char *word = strchr(row, '`'); word && word < end; word = strchr(word, '`')) {
        const size_t length = strcspn(word + 1, "`") + 2;
        const Phrase quoted = phrase("%.*s", (int)length, word);
        if (!row_holds(now, quoted.text))
            fail_msg("%s has lost %s. " KEEP_OLD_DATA, heading + 3, quoted.text);
        word += length;
    }
}

/* Calls `check` for each row of `page`, with the same row of `other`, if that has its heading. */
static void compare_rows(const char *page, const char *other,
                         void (*check)(const char *heading, const char *row, const char *twin))
{
    Phrase heading = {""};
    for (const char *line = page; *line; line = strchr(line, '\n') + 1) {
        if (strncmp(line, "## ", 3) == 0)
            heading = phrase("%.*s", (int)strcspn(line, "\n"), line);
        if (strncmp(line, "| `", 3) == 0 && strstr(other, phrase("\n%s\n", heading.text).text))
            check(heading.text, line, find_row(other, heading.text, line));
    }
}

static void assert_not_newly_required(const char *heading, const char *row, const char *released)
{
    if (row_holds(row, "*required*") && !row_holds(released, "*required*"))
        fail_msg("%s now requires \"%.*s\". " KEEP_OLD_DATA, heading + 3,
                 (int)strcspn(row + 3, "`"), row + 3);
}

/* This covers the keys and keywords that no released data file happens to use. */
static void released_fields_stay_and_none_is_newly_required(void **state)
{
    (void)state;
    char *now = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&now, &size);
    field_docs_write(CATALOG_SECTIONS, out);
    assert_int_equal(fclose(out), 0);
    for (int32_t format = 1; format <= FORMAT_VERSION; format++) {
        Bytes released = read_whole(file_path("tests/fixtures/fields-%d.md", format).text);
        bytes_append(&released, "", 1);
        compare_rows((const char *)released.at, now, assert_row_stays);
        compare_rows(now, (const char *)released.at, assert_not_newly_required);
        bytes_free(&released);
    }
    free(now);
}

static void every_depth_is_made_from_released_data(void **state)
{
    for (int32_t format = 1; format <= FORMAT_VERSION; format++) {
        Recording *const save = open_save(format);
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            Game *const game =
                game_create((GameHost){save->catalog, harness_manager(*state)}, (GameSetup){seed});
            for (int32_t depth = 2; depth <= save->catalog->rules.depths; depth++) {
                game_enter(game, mapgen_level(&game->state.world, depth));
                game_settle(game);
                assert_int_equal(game_view(game)->depth, depth);
                assert_true(game->state.world.level->monsters.count > 0);
            }
            game_destroy(game);
        }
        recording_close(save);
    }
}

static void resume_released_save(Harness *harness, int32_t format)
{
    harness_empty_home(harness);
    for (SaveFile which = SAVE_JOURNAL; which <= SAVE_CHECKPOINT; which++) {
        Bytes file = read_whole(save_path(format, SAVE_SUFFIXES[which]).text);
        write_whole(harness_path(harness, SAVE_SUFFIXES[which]).text, &file);
        bytes_free(&file);
    }
    if (!harness_try(harness, (RunRequest){HERO}) || strstr(harness->notice.text, "damaged"))
        fail_msg("format %d: %s\n" KEEP_OLD_DATA, format, harness->notice.text);
    assert_true(saved_run_resumed(harness->saved));
    harness_settle(harness);
}

static void the_bot_plays_each_released_save_on(void **state)
{
    Harness *const harness = *state;
    for (int32_t format = 1; format <= FORMAT_VERSION; format++) {
        resume_released_save(harness, format);
        const int32_t turn = view_turn(game_view(harness->game));
        harness_play(harness, BOT_ACTIONS);
        const bool over = harness_is_over(harness);
        assert_true(view_turn(game_view(harness->game)) > turn + (over ? 0 : BOT_ACTIONS / 2));
        const uint64_t hash = harness_close(harness);
        if (over)
            continue;
        assert_true(harness_try(harness, (RunRequest){HERO}));
        assert_int_equal(harness_close(harness), hash);
    }
}

/* The hero is kept from dying, so that no change to the bot or the rules decides the matter. */
static void a_run_of_the_first_format_is_won_by_its_own_regions(void **state)
{
    Harness *const harness = *state;
    Phrase route = {""};
    resume_released_save(harness, 1);
    harness->game->player->hero->immortal = true;
    harness_play(harness, 60000);
    const Summary *const summary = &harness->game->player->summary;
    assert_int_equal(summary->outcome, OUTCOME_WON);
    for (int32_t i = 0; i < summary->route_count; i++)
        text_append(route.text, sizeof route.text, "%s ", summary->route[i]->id);
    assert_string_equal(route.text, "cellars cisterns ossuary comb throne emergence ");
}

static void a_run_of_the_first_format_has_hunger_and_no_alarm(void **state)
{
    Harness *const harness = *state;
    resume_released_save(harness, 1);
    const View before = *game_view(harness->game);
    assert_int_equal(before.hero.food, 1600 - view_turn(&before));
    for (int32_t i = 0; i < 20; i++)
        harness_do(harness, (Command){.kind = COMMAND_WAIT});
    const View *const after = game_view(harness->game);
    assert_int_equal(view_turn(after), view_turn(&before) + 20);
    assert_int_equal(after->hero.food, before.hero.food - 20);
    assert_int_equal(after->alarm, 0);
    assert_int_equal(after->alarm_turns, 0);
}

/* Two appearances are swapped, as if other rules had dealt them. */
static void a_save_keeps_its_appearances(void **state)
{
    Harness *const harness = *state;
    harness_open(harness);
    const Catalog *const catalog = harness->game->state.world.catalog;
    const ItemKind **guises = harness->game->state.party.appearances;
    int32_t potions[2] = {0};
    for (int32_t i = 0, found = 0; i < catalog->items.count && found < 2; i++)
        if (guises[i] && guises[i]->type == ITEM_POTION)
            potions[found++] = i;
    const ItemKind *const first = guises[potions[0]];
    guises[potions[0]] = guises[potions[1]];
    guises[potions[1]] = first;
    const Phrase id = phrase("%s", first ? first->id : "no potion has an appearance");
    assert_true(harness_save(harness));
    harness_close(harness);
    harness_open(harness);
    guises = harness->game->state.party.appearances;
    assert_string_equal(guises[potions[1]]->id, id.text);
}

static void the_recordings_of_these_rules_verify(void **state)
{
    glob_t found = {0};
    glob(file_path("tests/fixtures/rules-%d/*.ubr", RULES_VERSION).text, 0, NULL, &found);
    if (found.gl_pathc < 4)
        fail_msg("rules of version %d lack recordings: run `make recordings`", RULES_VERSION);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        Recording *const recording = harness_recording(found.gl_pathv[i]);
        Verdict verdict;
        Error error;
        if (!rerun_verify(recording, harness_manager(*state), false, &verdict, &error))
            fail_msg("%s: %s. If the rules were meant to change, raise RULES_VERSION and run `make "
                     "recordings`.",
                     found.gl_pathv[i], error.text);
        assert_true(verdict.turns > 500);
        recording_close(recording);
    }
    globfree(&found);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rules_field_has_a_default),
        cmocka_unit_test(released_data_loads_as_a_mod_and_its_ids_stay),
        cmocka_unit_test(released_fields_stay_and_none_is_newly_required),
        HARNESS_TEST(every_depth_is_made_from_released_data),
        HARNESS_TEST(the_bot_plays_each_released_save_on),
        HARNESS_TEST(a_run_of_the_first_format_is_won_by_its_own_regions),
        HARNESS_TEST(a_run_of_the_first_format_has_hunger_and_no_alarm),
        HARNESS_TEST(a_save_keeps_its_appearances),
        HARNESS_TEST(the_recordings_of_these_rules_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
