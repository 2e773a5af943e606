#include "stress/baseline.h"

#include "base/platform.h"
#include "base/version.h"
#include "schema/node.h"

#include <inttypes.h>
#include <stdlib.h>

/* Doubles hold every count up to this, and it can be multiplied by a percentage. */
#define COUNT_MAX 9e15

static uint64_t hash_bytes(const uint8_t *bytes, int32_t count, uint64_t hash)
{
    for (int32_t i = 0; i < count; i++)
        hash = mix_u64(hash + bytes[i] + 1);
    return hash;
}

static uint64_t hash_of_map(const Grid *map)
{
    return hash_bytes(map->cells, grid_area(map), (uint64_t)map->width);
}

static uint64_t hash_of_mod(const Source *mod)
{
    return hash_bytes(mod->bytes, mod->size, 0);
}

static Sources mods_of(const Catalog *catalog)
{
    return (Sources){catalog->sources.at + CATALOG_BUILT_IN.count,
                     catalog->sources.count - CATALOG_BUILT_IN.count};
}

/* A file is known by its content, so that it may lie elsewhere on another machine. */
static void write_file(Json *json, const char *key, const char *name, uint64_t hash)
{
    json_object(json, key);
    json_text(json, "name", name);
    json_hash(json, "hash", hash);
    json_close(json);
}

void baseline_write_setup(Json *json, const StressOptions *options, int32_t threads)
{
    const Sources mods = mods_of(options->catalog);
    json_object(json, "setup");
    json_text(json, "version", UNDERBROOD_VERSION);
    json_wide(json, "seed", options->seed);
    json_int(json, "threads", threads);
    json_int(json, "cores", platform_cores());
    if (options->monsters < 0)
        json_text(json, "monsters", NULL);
    else
        json_int(json, "monsters", options->monsters);
    json_int(json, "duration_ms", options->duration_ms);
    if (options->map)
        write_file(json, "map", options->map_name, hash_of_map(options->map));
    else
        json_text(json, "map", NULL);
    json_text(json, "scene", options->scene ? options->scene->vault.id : NULL);
    json_array(json, "mods");
    for (int32_t i = 0; i < mods.count; i++)
        write_file(json, NULL, mods.at[i].name, hash_of_mod(&mods.at[i]));
    json_close(json);
    json_close(json);
}

void baseline_write_work(Json *json, const PhaseWork *work)
{
    json_object(json, "work");
    for (WorkKind i = 0; i < WORK_KIND_COUNT; i++)
        json_int(json, WORK_NAMES[i], work->counts[i]);
    json_close(json);
}

/* An absent member reads as an empty node. */
static const Node *member(const Node *object, const char *key)
{
    static const Node absent = {.text = ""};
    const Node *const found = node_get(object, key);
    return found ? found : &absent;
}

/* Returns -1 unless it is a number of 0 or more. Other programs write 1000 as 1e3 or 1000.0. */
static double number_in(const Node *node)
{
    char *end = NULL;
    const double number = strtod(node->text, &end);
    return *node->text >= '0' && *node->text <= '9' && !*end ? number : -1;
}

static bool refuse_member(const char *name, Error *error)
{
    return error_set(error, "its \"%s\" is missing, or is not as `stress --json` writes it", name);
}

static bool read_count(const Node *object, const char *key, int64_t *count, Error *error)
{
    const double number = number_in(member(object, key));
    if (number < 0 || number > COUNT_MAX)
        return refuse_member(key, error);
    *count = (int64_t)number;
    return true;
}

static const BaselinePhase *find_phase(const Baseline *baseline, const Phase *phase)
{
    for (int32_t i = 0; i < baseline->phases.count; i++)
        if (baseline->phases.at[i].phase == phase)
            return &baseline->phases.at[i];
    return NULL;
}

/* Passes over a phase that this version does not have. */
static bool read_phases(Baseline *baseline, const Node *list, Error *error)
{
    for (const Node *node = list->first; node; node = node->next) {
        BaselinePhase read = {stress_phase_named(member(node, "name")->text)};
        if (!read.phase || read.phase->injects_fault)
            continue;
        const Node *const work = member(node, "work");
        if (work->kind != NODE_MAP)
            return refuse_member("work", error);
        for (WorkKind i = 0; i < WORK_KIND_COUNT; i++)
            if (!read_count(work, WORK_NAMES[i], &read.work.counts[i], error))
                return false;
        VEC_PUSH(&baseline->phases, read);
    }
    return true;
}

/* jq rounds a large seed, so the number is held to agree only as a double. */
static bool has_same_seed(const Node *setup, uint64_t seed, Error *error)
{
    const Node *const number = member(setup, "seed");
    const Node *const text = member(setup, "seed_text");
    uint64_t exact = 0;
    if (number_in(number) < 0 || !text_to_u64(text->text, &exact))
        return refuse_member("seed", error);
    return (exact == seed && number_in(number) == (double)seed) ||
           error_set(error, "its run had seed %.20s, and this one has seed %" PRIu64,
                     (exact == seed ? number : text)->text, seed);
}

static bool has_hash(const Node *file, uint64_t hash)
{
    return text_same(member(file, "hash")->text, phrase("%016" PRIx64, hash).text);
}

static const char *name_of(const Node *file)
{
    return file->kind == NODE_MAP ? member(file, "name")->text : file->text;
}

static bool has_same_mods(const Node *list, Sources mods, Error *error)
{
    if (list->kind != NODE_LIST)
        return refuse_member("mods", error);
    if (list->count != mods.count)
        return error_set(error, "its run had other mods: %d, and this one has %d", list->count,
                         mods.count);
    const Source *mod = mods.at;
    for (const Node *node = list->first; node; node = node->next, mod++)
        if (!has_hash(node, hash_of_mod(mod)))
            return error_set(error, "its run had other mods: %s as it was then, where this has %s",
                             name_of(node), mod->name);
    return true;
}

static bool has_same_map(const Node *map, const StressOptions *options, Error *error)
{
    if (map->kind == NODE_EMPTY)
        return refuse_member("map", error);
    return (options->map ? has_hash(map, hash_of_map(options->map)) : map->is_null) ||
           error_set(error, "its run had another map: %s%s, where this has %s",
                     map->is_null ? "no --map" : name_of(map),
                     map->is_null ? "" : " as it was then",
                     options->map ? options->map_name : "no --map");
}

static bool has_same_scene(const Node *scene, const StressOptions *options, Error *error)
{
    const char *const was = scene->is_null || !*scene->text ? "no --scene" : scene->text;
    const char *const now = options->scene ? options->scene->vault.id : "no --scene";
    return text_same(was, now) ||
           error_set(error, "its run had another scene: %s, where this has %s", was, now);
}

static bool has_same_size(const Node *setup, const Phase *phase, const StressOptions *options,
                          Error *error)
{
    const int32_t usual = stress_usual_monsters(phase, options);
    const int32_t wanted = options->monsters < 0 ? usual : options->monsters;
    int64_t monsters = usual;
    int64_t duration_ms = 0;
    if ((!member(setup, "monsters")->is_null && !read_count(setup, "monsters", &monsters, error)) ||
        !read_count(setup, "duration_ms", &duration_ms, error))
        return false;
    if (monsters != wanted)
        return error_set(error, "its run had another size: --monsters %" PRId64 ", not %d",
                         monsters, wanted);
    if (duration_ms != options->duration_ms)
        return error_set(error, "its run had another size: --seconds %g, not %g",
                         (double)duration_ms / 1000, (double)options->duration_ms / 1000);
    return phase->is_war || has_same_map(member(setup, "map"), options, error);
}

/* The scene, the size and the map matter only to the phases that they shape. */
static bool is_comparable(const Baseline *baseline, const Node *setup, const StressOptions *options,
                          const Phases *phases, Error *error)
{
    if (!has_same_seed(setup, options->seed, error) ||
        !has_same_mods(member(setup, "mods"), mods_of(options->catalog), error))
        return false;
    bool shared = false;
    for (int32_t i = 0; i < phases->count; i++) {
        const Phase *const phase = phases->at[i];
        if (!find_phase(baseline, phase))
            continue;
        if (phase->plays_scene && !has_same_scene(member(setup, "scene"), options, error))
            return false;
        if (phase->monsters && !has_same_size(setup, phase, options, error))
            return false;
        shared = true;
    }
    return shared || error_set(error, "it has the work of none of the phases that are to run");
}

/* JSON may spell a character as two surrogates, which libyaml refuses. Only a file's name can hold
 * one, so each becomes the replacement character. */
static void blank_surrogates(Bytes *text)
{
    const ptrdiff_t step = text->count > 0 && text->at[0] >= 0xfe ? 2 : 1; /* UTF-16's mark */
    for (int32_t i = 0; i + 5 * step < text->count; i++) {
        uint8_t *const at = text->at + i;
        if (at[0] == '\\' && at[step] == 'u' && text_lower((char)at[2 * step]) == 'd' &&
            at[3 * step] >= '8') {
            at[2 * step] = at[3 * step] = at[4 * step] = 'f';
            at[5 * step] = 'd';
        }
    }
}

/* Returns NULL unless the text is one object with `phases` and `setup`. */
static const Node *parse(Arena *arena, const Source *source, Error *error)
{
    Diagnostics diagnostics = {0};
    const Node *const documents = node_parse(arena, source, NULL, &diagnostics);
    diagnostics_free(&diagnostics);
    if (!documents)
        error_set(error, "it is not one whole JSON object, as `stress --json` writes");
    else if (documents->count == 0)
        error_set(error, "it is empty; write it with `stress --json`");
    else if (documents->count > 1 || member(documents->first, "phases")->kind != NODE_LIST)
        error_set(error, "it is not the output of `stress --json`");
    else if (member(documents->first, "setup")->kind != NODE_MAP)
        error_set(error, "it has no \"setup\": write it again with this version's `stress --json`");
    else
        return documents->first;
    return NULL;
}

bool baseline_read(Baseline *baseline, const char *path, const StressOptions *options,
                   const Phases *phases, Error *error)
{
    Bytes text = {0};
    Arena arena = {0};
    bool good = bytes_read_file(&text, path, SOURCE_BYTES_MAX, error);
    if (good) {
        Error why;
        blank_surrogates(&text);
        const Node *const root = parse(&arena, &(Source){path, text.at, text.count}, &why);
        good = (root && read_phases(baseline, member(root, "phases"), &why) &&
                is_comparable(baseline, member(root, "setup"), options, phases, &why)) ||
               error_set(error, "cannot compare with %s: %s", path, why.text);
    }
    arena_free(&arena);
    bytes_free(&text);
    return good;
}

void baseline_compare(const Baseline *baseline, PhaseResult *result)
{
    const BaselinePhase *const earlier = find_phase(baseline, stress_phase_named(result->name));
    if (!earlier) {
        if (result->has_work)
            stress_note(result, "the earlier run left out this phase, so it was not compared");
        return;
    }
    bool held = true;
    for (WorkKind i = 0; i < WORK_KIND_COUNT; i++) {
        const int64_t was = earlier->work.counts[i];
        const int64_t now = result->work.counts[i];
        const Phrase change = phrase("from %" PRId64 " to %" PRId64, was, now);
        if (now * 100 > was * (100 + BASELINE_SLACK_PERCENT))
            held =
                stress_check(result, false, "regression: %s rose %s", WORK_NAMES[i], change.text);
        else if (now != was)
            stress_note(result, "%s %s %s", WORK_NAMES[i], now > was ? "rose" : "fell",
                        change.text);
    }
    if (held)
        stress_check(result, true, "no count of work rose by more than %d%%",
                     BASELINE_SLACK_PERCENT);
}

void baseline_free(Baseline *baseline)
{
    free(baseline->phases.at);
}
