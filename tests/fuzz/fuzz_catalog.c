/* Loads arbitrary data files, and plays with whatever is accepted. */
#include "fuzz/exercise.h"
#include "fuzz/recipe.h"
#include "mapgen/mapgen.h"
#include "schema/field_json.h"

#include <inttypes.h>
#include <string.h>

enum { TWEAK_BYTES = 6, TWEAKS_MAX = 24 };

/* "none" for a section that is empty. */
static const char *pick_id(const Section *section, uint8_t pick)
{
    const Catalog *const catalog = shared_host().catalog;
    int32_t count = 0;
    while (field_json_entry(section, catalog, count))
        count++;
    return count ? field_json_id(field_json_entry(section, catalog, pick % count)) : "none";
}

static const Section *section_named(const char *name)
{
    const Section *section = CATALOG_SECTIONS;
    while (section[1].name && strcmp(section->name, name) != 0)
        section++;
    return section;
}

static const Field *pick_field(const Record *record, uint8_t pick)
{
    int32_t count = 1;
    while (record->fields[count].key)
        count++;
    return &record->fields[pick % count];
}

static const char *pick_word(const char *const *words, uint8_t pick)
{
    int32_t count = 1;
    while (words[count])
        count++;
    return words[pick % count];
}

static void write_field(FILE *out, const Field *field, uint8_t pick, uint8_t inner);

/* One item, with its required fields and two others. */
static void write_list(FILE *out, const Record *record, uint8_t pick, uint8_t inner)
{
    fputs("[{", out);
    for (const Field *field = record->fields; field->key; field++)
        if (field->type != FIELD_LIST && (!field->fallback || field == pick_field(record, inner) ||
                                          field == pick_field(record, inner / 16)))
            write_field(out, field, pick, 0);
    fputs("}]", out);
}

static void write_field(FILE *out, const Field *field, uint8_t pick, uint8_t inner)
{
    const int32_t numbers[] = {field->min, field->max, field->min + 1, field->max / 2};
    fprintf(out, "%s: ", field->key);
    if (field->type == FIELD_INT || field->type == FIELD_DICE)
        fprintf(out, "%d", numbers[pick % COUNT_OF(numbers)]);
    else if (field->type == FIELD_BOOL)
        fputs(pick % 2 ? "true" : "false", out);
    else if (field->type == FIELD_WORD || field->type == FIELD_WORDS)
        fputs(pick_word(field->words, pick), out);
    else if (field->type == FIELD_REF || field->type == FIELD_REFS)
        fputs(pick ? pick_id(section_named(field->section), pick) : "none", out);
    else if (field->type == FIELD_LIST && pick)
        write_list(out, field->record, pick, inner);
    else
        fputs(field->type == FIELD_LIST ? "[]" : "\"%n\"", out);
    fputs(", ", out);
}

/* A document that sets one field of one entry, to a value that its row allows. */
static void write_tweak(FILE *out, const uint8_t picks[TWEAK_BYTES])
{
    int32_t sections = 1;
    while (CATALOG_SECTIONS[sections].name)
        sections++;
    const Section *const section = &CATALOG_SECTIONS[picks[0] % sections];
    fprintf(out, "---\n%s:\n", section->name);
    if (!section->single)
        fprintf(out, "  %s:", pick_id(section, picks[1]));
    fputs("  {", out);
    write_field(out, pick_field(section->record, picks[2]), picks[3], picks[4]);
    fputs("}\n", out);
}

static void play_with(const Catalog *catalog, uint8_t pick)
{
    const HeroClass *const hero_class = &catalog->classes.at[pick % catalog->classes.count];
    Game *const game =
        game_create((GameHost){catalog, shared_host().manager}, (GameSetup){pick, hero_class});
    exercise_play(game);
    level_free(mapgen_level(&game->state.world, 1 + pick % catalog->rules.depths));
    game_destroy(game);
}

static int64_t inputs[DATA_FORM_COUNT], played;

/* A count of inputs means little if most are turned away at once. */
static void print_mix(void)
{
    fprintf(stderr,
            "%" PRId64 " files alone, %" PRId64 " mods and %" PRId64 " sets of tweaks; %" PRId64
            " were played\n",
            inputs[DATA_ALONE], inputs[DATA_MOD], inputs[DATA_TWEAKS], played);
}

/* The built-in files are sound, so whatever is wrong is the fuzzed file's doing. */
static void require_placed(const char *message, const Source *source)
{
    require_told(message);
    require(strncmp(message, source->name, strlen(source->name)) == 0, message);
}

/* Parsed once, and never freed. Parsing them for each input would take most of the time. */
static Sources built_in(void)
{
    static Arena arena;
    static Source *files;
    if (files)
        return (Sources){files, CATALOG_BUILT_IN.count};
    files = ARENA_NEW(&arena, Source, CATALOG_BUILT_IN.count);
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++) {
        files[i] = CATALOG_BUILT_IN.at[i];
        files[i].parsed = node_parse(&arena, &files[i], NULL, &(Diagnostics){0});
    }
    return (Sources){files, CATALOG_BUILT_IN.count};
}

/* Alone, the file is read as a stored run's would be; else it is a mod. */
static void load(Source source, bool alone, uint8_t pick)
{
    Diagnostics diagnostics = {0};
    const Sources sources = {&source, 1};
    Catalog *const catalog = alone ? catalog_load(sources, &diagnostics)
                                   : catalog_load_mods(built_in(), sources, &diagnostics);
    require(!catalog == (diagnostics.kept.count > 0), "the verdict and the errors disagree");
    for (int32_t i = 0; i < diagnostics.kept.count; i++)
        require_placed(diagnostics.kept.at[i].text, &source);
    for (int32_t i = 0; i < diagnostics.warnings.count; i++)
        require_placed(diagnostics.warnings.at[i].text, &source);
    played += catalog != NULL;
    if (catalog)
        play_with(catalog, pick);
    catalog_free(catalog);
    diagnostics_free(&diagnostics);
}

static void load_tweaks(const uint8_t *picks, int32_t count)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    require(out, "no memory for a mod");
    for (int32_t i = 0; i < count; i++)
        write_tweak(out, picks + i * TWEAK_BYTES);
    fclose(out);
    if (getenv("SHOW_MOD"))
        fputs(text, stderr);
    load((Source){"tweaks", (const uint8_t *)text, (int32_t)size}, false, picks[TWEAK_BYTES - 1]);
    free(text);
}

int LLVMFuzzerInitialize(const int *argc, char ***argv);

int LLVMFuzzerInitialize(const int *argc, char ***argv)
{
    (void)argc;
    (void)argv;
    return atexit(print_mix);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    if (size <= TWEAK_BYTES)
        return 0;
    const int32_t rest = (int32_t)size - 1;
    const DataForm form = (DataForm)(input[0] % DATA_FORM_COUNT);
    inputs[form]++;
    if (form == DATA_TWEAKS)
        load_tweaks(input + 1, min_i32(rest / TWEAK_BYTES, TWEAKS_MAX));
    else
        load((Source){"fuzzed", input + 1, rest}, form == DATA_ALONE, input[0]);
    return 0;
}
