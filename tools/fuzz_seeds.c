/* Usage: fuzz_seeds FOLDER
 * Writes the fuzzers' first inputs, taken from a bot's game and from the built-in data, into a
 * folder for each under FOLDER, and the catalog fuzzer's dictionary beside them. */
#include "../tests/fuzz/recipe.h"
#include "../tests/store/wild.h"
#include "bot/bot.h"
#include "coop/protocol.h"
#include "store/recorder.h"
#include "store/spike_file.h"
#include "trace/trace.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SHORT_TURNS = 3, LATER_STAGES = 10, STAGE_TURNS = 40, MARK_NUMBERS = 8 };
enum { NO_FORM = -1, ENTRY_SEEDS_A_FILE = 6, TWEAK_SEEDS = 100 };

/* Sets of record kinds. */
enum { HEADERS = 1, INPUTS = 2, FRAMES = 4, STATES = 8 };

typedef struct {
    const char *folder;
    Game *game;
    RunHeader header;
    Bot bot;
    Rng rng;
    int32_t written;
} Sower;

static void check(bool good, const Error *error)
{
    if (good)
        return;
    fprintf(stderr, "fuzz_seeds: %s\n", error->text);
    exit(1);
}

static void write_seed(Sower *sower, const char *fuzzer, int32_t first_byte, const Bytes *rest)
{
    Error error;
    Bytes seed = {0};
    if (first_byte != NO_FORM)
        *bytes_extend(&seed, 1) = (uint8_t)first_byte;
    bytes_append(&seed, rest->at, rest->count);
    const FilePath folder = file_path("%s/%s", sower->folder, fuzzer);
    const FilePath path = file_path("%s/seed-%d", folder.text, sower->written++);
    check(file_make_folder(folder.text, &error) && file_replace(path.text, &seed, NULL, &error),
          &error);
    bytes_free(&seed);
}

static void skip_numbers(Archive *archive, int32_t count)
{
    for (uint64_t number = 0; count > 0; count--)
        archive_u64(archive, &number);
}

static void uncook_frame(const StoredRecord *record, FrameReader *reader, Bytes *content)
{
    FrameMark mark;
    check(frame_read_mark(record, &mark) && frame_read(reader, record),
          &(Error){"a frame cannot be read back"});
    Archive archive = record_loader(record);
    skip_numbers(&archive, MARK_NUMBERS + mark.key);
    *bytes_extend(content, 1) = (uint8_t)(record->size - archive.left);
    bytes_append(content, record->payload, record->size - archive.left);
    bytes_append(content, reader->plain.at, reader->plain.count);
}

static void uncook(const StoredRecord *record, FrameReader *reader, Bytes *recipe)
{
    Bytes content = {0};
    Archive archive = record_loader(record);
    if (record->kind == RECORD_INPUT) {
        bytes_append(&content, record->payload, record->size);
    } else if (record->kind == RECORD_FRAME) {
        uncook_frame(record, reader, &content);
    } else {
        skip_numbers(&archive, record->kind == RECORD_STATE ? 3 : 0);
        check(records_unpack(&archive, &content), &(Error){"a record cannot be read back"});
    }
    *bytes_extend(recipe, 1) = (uint8_t)(record->kind - RECORD_HEADER);
    recipe_put_size(recipe, content.count);
    *bytes_extend(recipe, 1) = (uint8_t)(content.count >> 16);
    bytes_append(recipe, content.at, content.count);
    bytes_free(&content);
}

static void write_recipe(Sower *sower, const char *fuzzer, const RecordFile *file, uint32_t kinds)
{
    Bytes recipe = {0};
    FrameReader *const reader = MEM_NEW(FrameReader, 1);
    reader->view.catalog = sower->game->state.world.catalog;
    for (int32_t i = 0; i < file->records.count; i++)
        if (kinds >> (file->records.at[i].kind - RECORD_HEADER) & 1)
            uncook(&file->records.at[i], reader, &recipe);
    write_seed(sower, fuzzer, kinds & HEADERS ? FORM_RECIPE : FORM_HEADLESS, &recipe);
    frame_reader_free(reader);
    free(reader);
    bytes_free(&recipe);
}

static void play(Sower *sower, int32_t turns, Recorder *recorder)
{
    for (int32_t i = 0; i < turns && sower->game->player->summary.outcome == OUTCOME_NONE; i++) {
        game_command(sower->game, bot_choose(&sower->bot, game_view(sower->game)));
        game_run(sower->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        if (recorder)
            recorder_frame(recorder, false);
    }
}

/* A journal of the next few turns. */
static RecordFile record(Sower *sower, bool with_state)
{
    const FilePath path = file_path("%s/journal", sower->folder);
    Recorder recorder;
    recorder_open(&recorder, path.text, &sower->header, sower->game);
    if (with_state)
        recorder_state(&recorder);
    play(sower, SHORT_TURNS, &recorder);
    check(recorder_close(&recorder), &recorder.trouble);
    RecordFile file = {0};
    Error error;
    check(records_read(&file, path.text, &error), &error);
    unlink(path.text);
    return file;
}

static void sow_beginning(Sower *sower)
{
    RecordFile file = record(sower, false);
    write_seed(sower, "recording", FORM_RAW, &file.bytes);
    write_recipe(sower, "recording", &file, HEADERS | INPUTS | FRAMES);
    write_recipe(sower, "recording", &file, INPUTS);
    write_recipe(sower, "recording", &file, INPUTS | FRAMES);
    write_seed(sower, "save", FORM_RAW, &file.bytes);
    records_free(&file);
    file = record(sower, true);
    write_seed(sower, "save", FORM_RAW + FORM_COUNT, &file.bytes);
    write_recipe(sower, "save", &file, HEADERS | STATES | INPUTS | FRAMES);
    records_free(&file);
}

/* On one level, so that the states stay small; and healed, so that the game goes on. */
static void run_wild(Sower *sower)
{
    Game *const game = sower->game;
    Actor *const hero = &game->state.world.heroes[0].body;
    game_command(game, (Command){COMMAND_WIZARD});
    for (int32_t i = 0; i < STAGE_TURNS && game->player->summary.outcome == OUTCOME_NONE; i++) {
        const Command command = wild_command(game_view(game), &sower->rng);
        hero->hp = hero->max_hp = 5000;
        if (command.kind != COMMAND_WIZARD_DEPTH)
            game_command(game, command);
        game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    }
}

/* The stage's slowest batch, as its record's content and, the first time, as a whole file. */
static void sow_spike(Sower *sower, bool whole)
{
    RecordFile file = {0};
    Bytes content = {0};
    if (!sower->game->director.spike.snapshot)
        return;
    spike_file_put(&file.bytes, sower->game);
    records_scan(&file);
    Archive archive = record_loader(records_last(&file, RECORD_SPIKE));
    check(records_unpack(&archive, &content), &(Error){"a spike cannot be read back"});
    write_seed(sower, "spike", FORM_HEADLESS, &content);
    if (whole)
        write_seed(sower, "spike", FORM_RAW, &file.bytes);
    spike_forget(&sower->game->director.spike);
    bytes_free(&content);
    records_free(&file);
}

/* Monsters in view make for richer frames and states. */
static void sow_later(Sower *sower)
{
    run_wild(sower);
    RecordFile file = record(sower, true);
    write_recipe(sower, "recording", &file, FRAMES);
    write_recipe(sower, "save", &file, STATES);
    records_free(&file);
}

/* What the built-in files do not use. */
static const char *const YAML_FORMS[] = {
    "%YAML 1.1\n%TAG !y! tag:yaml.org,2002:\n--- !!map\nrules: {depths: !y!int 3}\n...\n---\n",
    "monsters:\n  a: &m {like: lich, faction: ~, name: !!str null}\n  b: *m\n  c: {<<: *m}\n",
    "\xef\xbb\xbfitems:\r\n  ? dagger\r\n  : name: 'd ''\xc3\xa9' #1\r\n    article: an\r\n",
    "vaults:\n  v:\n    map: |\n       #+#\n      #.#\n  w:\n    map:\n      ###\n      +.#\n",
    "classes: {sneak: {kit: [{item: dagger, count: 3}]}}\nmonsters: {skelton: !delete }\n",
};

/* The first few entries of a file, each as a mod of its own. The built-in files indent an entry's
 * id by two spaces. */
static void sow_entries(Sower *sower, const Source *source)
{
    Bytes text = {0};
    int32_t heading = 0; /* bytes of `text` */
    int32_t sown = 0;
    const char *const end = (const char *)source->bytes + source->size;
    for (const char *line = (const char *)source->bytes, *next;
         line < end && sown < ENTRY_SEEDS_A_FILE; line = next) {
        const char *const newline = memchr(line, '\n', (size_t)(end - line));
        next = newline ? newline + 1 : end;
        const Phrase start = phrase("%.*s", (int)(next - line), line);
        const size_t indent = strspn(start.text, " ");
        if (strchr("#\n", start.text[indent]) && indent <= 2)
            continue;
        if (indent <= 2 && text.count > heading) {
            write_seed(sower, "catalog", sown++ ? DATA_MOD : DATA_ALONE, &text);
            text.count = heading;
        }
        text.count = indent == 0 ? 0 : text.count;
        bytes_append(&text, line, (int32_t)(next - line));
        heading = indent == 0 ? text.count : heading;
    }
    bytes_free(&text);
}

static void write_record_words(FILE *out, const Record *record)
{
    for (const Field *field = record->fields; field->key; field++) {
        fprintf(out, "\"%s: \"\n", field->key);
        for (const char *const *word = field->words; word && *word; word++)
            fprintf(out, "\"%s\"\n", *word);
        if (field->record)
            write_record_words(out, field->record);
    }
}

/* Every key and keyword, in libFuzzer's format. */
static void write_dictionary(const char *folder)
{
    const FilePath path = file_path("%s/catalog.dict", folder);
    FILE *const out = fopen(path.text, "w");
    check(out != NULL, &(Error){"the dictionary cannot be made"});
    for (const Section *section = CATALOG_SECTIONS; section->name; section++) {
        fprintf(out, "\"%s:\"\n", section->name);
        write_record_words(out, section->record);
    }
    check(fclose(out) == 0, &(Error){"the dictionary cannot be written"});
}

static void sow_texts(Sower *sower)
{
    static const char map[] = "type octile\nheight 2\nwidth 3\nmap\n.@T\nGS.\n";
    Bytes text = {0};
    bytes_append(&text, map, (int32_t)strlen(map));
    write_seed(sower, "map", NO_FORM, &text);
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++)
        sow_entries(sower, &CATALOG_BUILT_IN.at[i]);
    for (int32_t i = 0; i < COUNT_OF(YAML_FORMS); i++) {
        text.count = 0;
        bytes_append(&text, YAML_FORMS[i], (int32_t)strlen(YAML_FORMS[i]));
        write_seed(sower, "catalog", DATA_ALONE, &text);
        write_seed(sower, "catalog", DATA_MOD, &text);
    }
    for (uint64_t i = 1; i <= TWEAK_SEEDS; i++) {
        const uint64_t picks[] = {mix_u64(i), mix_u64(~i)};
        text.count = 0;
        bytes_append(&text, picks, sizeof picks);
        write_seed(sower, "catalog", DATA_TWEAKS, &text);
    }
    bytes_free(&text);
}

/* What a guest that has been greeted might send: the bot's commands, among the other packets. */
static void sow_guest(Sower *sower)
{
    Link link = {0};
    Command commands[] = {bot_choose(&sower->bot, game_view(sower->game)),
                          {COMMAND_SAY, .words = "this way"},
                          {COMMAND_PING, .target = {3, 4}},
                          {COMMAND_ABILITY, .id = "charge", .target = {3, 4}},
                          {COMMAND_THROW, .target = {3, 4}}};
    for (int32_t i = 0; i < COUNT_OF(commands); i++) {
        Bytes content = {0};
        Archive archive = archive_saver(&content);
        input_archive_command(&archive, &commands[i]);
        link_put(&link, PACKET_COMMAND, &content);
        link_put(&link, i < 2 ? PACKET_PAUSE : PACKET_FOLLOW, &(Bytes){0});
        bytes_free(&content);
    }
    write_seed(sower, "guest", 1, &link.out);
    bytes_free(&link.out);
}

int main(int argc, char **argv)
{
    Error error;
    Diagnostics diagnostics = {0};
    check(argc == 2, &(Error){"usage: fuzz_seeds FOLDER"});
    check(file_make_folder(argv[1], &error), &error);
    Catalog *const catalog = catalog_load(CATALOG_BUILT_IN, &diagnostics);
    check(catalog != NULL, &(Error){"the built-in catalog does not load"});
    trace_start(TRACE_SPANS_USUAL);
    Manager *const manager = manager_create((ManagerConfig){.never_restart = true});
    Sower sower = {argv[1], game_create((GameHost){catalog, manager}, (GameSetup){RECIPE_SEED})};
    sower.header = header_of_new_run(sower.game);
    sow_texts(&sower);
    write_dictionary(argv[1]);
    sow_beginning(&sower);
    sow_guest(&sower);
    for (int32_t stage = 0; stage < LATER_STAGES; stage++) {
        sow_later(&sower);
        sow_spike(&sower, stage == 0);
    }
    bot_free(&sower.bot);
    game_destroy(sower.game);
    manager_destroy(manager);
    catalog_free(catalog);
    return 0;
}
