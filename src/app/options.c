#include "app/options.h"

#include "app/subcommand.h"
#include "base/platform.h"
#include "stress/stress.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef enum {
    TAKES_NOTHING,
    TAKES_TEXT,
    TAKES_TEXTS,
    TAKES_NUMBER,
    TAKES_DECIMAL,
    TAKES_SEED,
    TAKES_SEEDS
} OptionValue;

typedef struct {
    const char *name, *operand;
    OptionValue takes;
    size_t offset;
    uint32_t runs; /* a bit for each RunKind that has it */
    const char *help;
    int32_t min, max;
} Option;

#define AT(member) offsetof(Options, member)
#define FOR(run) (1U << RUN_##run)
#define FOR_ALL UINT32_MAX

/* clang-format off */
static const Option OPTIONS[] = {
    {"seed", "N", TAKES_SEED, AT(seed), FOR(PLAY) | FOR(HOST) | FOR(STRESS) | FOR(AGENT) | FOR(MAP),
     "the same seed gives the same dungeon"},
    {"seeds", "A-B", TAKES_SEEDS, AT(seeds), FOR(BOT), "a game for each (default 1-10)"},
    {"class", "ID", TAKES_TEXT, AT(class_id), FOR(PLAY) | FOR(JOIN) | FOR(BOT) | FOR(AGENT),
     "the hero's class; for bot, all plays each"},
    {"mode", "ID", TAKES_TEXT, AT(mode_id), FOR(PLAY) | FOR(HOST) | FOR(BOT) | FOR(AGENT) | FOR(MAP) | FOR(CATALOG),
     "full (the default), or short: a whole run in half an hour"},
    {"challenge", "ID", TAKES_TEXTS, AT(challenges), FOR(PLAY) | FOR(HOST) | FOR(BOT) | FOR(AGENT) | FOR(MAP) | FOR(CATALOG),
     "a harder rule, of those that catalog lists; may be repeated"},
    {"daily", "", TAKES_NOTHING, AT(daily), FOR(PLAY), "the day's short run, by UTC date; the same for everyone"},
    {"scene", "ID", TAKES_TEXT, AT(scene_id), FOR(PLAY) | FOR(BOT) | FOR(AGENT) | FOR(STRESS) | FOR(MAP) | FOR(EDIT),
     "a scene from the data or a mod, in place of the dungeon"},
    {"name", "NAME", TAKES_TEXT, AT(name), FOR(PLAY) | FOR(HOST) | FOR(JOIN) | FOR(AGENT) | FOR(DUMP),
     "the hero (default: the one last played); for host, the party"},
    {"hosted", "", TAKES_NOTHING, AT(hosted), FOR(PLAY) | FOR(JOIN),
     "a stranger's seat: no paths, wizard, thread commands or Ctrl-Z"},
    {"countdown", "S", TAKES_DECIMAL, AT(countdown_ms), FOR(HOST),
     "how long a hero in danger is waited for (default 5; 0: for ever)", 0, 3600000},
    {"join", "PATH", TAKES_TEXT, AT(join), FOR(AGENT), "play in the party that is hosted there"},
    {"party", "N", TAKES_NUMBER, AT(party), FOR(BOT), "so many bots together, of the classes in turn", 1, PARTY_MAX},
    {"realtime", "", TAKES_NOTHING, AT(realtime), FOR(PLAY), "begin in real time"},
    {"wizard", "", TAKES_NOTHING, AT(wizard), FOR(PLAY),
     "an unranked run, with tools on & to reveal, spawn, erase and teleport"},
    {"phase", "NAME", TAKES_TEXTS, AT(phases), FOR(STRESS),
     "run this phase, not all; may be repeated"},
    {"monsters", "N", TAKES_NUMBER, AT(monsters), FOR(STRESS),
     "in baseline (default 1000, or none beyond a scene's), horde and war (10000)", 0, STRESS_MONSTERS_MAX},
    {"seconds", "S", TAKES_DECIMAL, AT(duration_ms), FOR(STRESS),
     "their length after warm-up (default 4)", 1, 86400000},
    {"map", "FILE", TAKES_TEXT, AT(map), FOR(STRESS), "the level of baseline and horde, in Moving AI format"},
    {"compare", "FILE", TAKES_TEXT, AT(compare), FOR(STRESS),
     "fail if work has grown since this earlier --json output"},
    {"max-late", "PERCENT", TAKES_DECIMAL, AT(max_late), FOR(STRESS),
     "fail if more of a phase's frames or batches are late", 0, 100000},
    {"max-frame-ms", "MS", TAKES_DECIMAL, AT(max_frame_us), FOR(STRESS),
     "fail if a frame takes longer", 0, 60000000},
    {"slice-ms", "MS", TAKES_NUMBER, AT(slice_ms), FOR(STRESS),
     "with --threads 0, THINK's time a frame (default 6; 0: no limit)", 0, 1000},
    {"slice-work", "N", TAKES_NUMBER, AT(slice_work), FOR(STRESS),
     "the same in counted work, alike on every machine", 1, 1000000000},
    {"pin", "", TAKES_NOTHING, AT(pin), FOR(STRESS), "keep each pool helper on a core of its own"},
    {"trace", "FILE", TAKES_TEXT, AT(trace), FOR(PLAY) | FOR(STRESS),
     "on exit, write every thread's spans as Chrome Trace Event JSON"},
    {"style", "STYLE", TAKES_TEXT, AT(style), FOR(BOT), "careful (the default), plain or reckless"},
    {"jobs", "N", TAKES_NUMBER, AT(jobs), FOR(BOT), "games to play at once", 1, 256},
    {"record", "DIR", TAKES_TEXT, AT(record), FOR(BOT) | FOR(AGENT),
     "keep a recording of each game"},
    {"listen", "PATH", TAKES_TEXT, AT(listen), FOR(HOST) | FOR(AGENT),
     "serve on a Unix socket; for agent, a game for each client"},
    {"jitter", "US", TAKES_NUMBER, AT(jitter_us), FOR(BOT) | FOR(REPLAY),
     "delay each tick at random, by up to this many microseconds", 0, 1000000},
    {"watch", "", TAKES_NOTHING, AT(watch), FOR(JOIN) | FOR(STRESS) | FOR(BOT), "look on, at the screen"},
    {"verify", "", TAKES_NOTHING, AT(verify), FOR(REPLAY), "re-simulate it, headless"},
    {"cast", "OUT", TAKES_TEXT, AT(cast), FOR(REPLAY), "export it as asciicast v2"},
    {"export", "DIR", TAKES_TEXT, AT(export_to), FOR(CATALOG), "write out the built-in data files"},
    {"fields", "", TAKES_NOTHING, AT(fields), FOR(CATALOG), "describe every field of the data"},
    {"depth", "D", TAKES_NUMBER, AT(depth), FOR(MAP), "the level to print", 1, DEPTH_MAX},
    {"region", "ID", TAKES_TEXT, AT(region_id), FOR(MAP), "where a depth has two regions, the one to print"},
    {"home", "DIR", TAKES_TEXT, AT(home), FOR_ALL,
     "keep everything here (else UNDERBROOD_HOME, else the XDG folders)"},
    {"data", "PATH", TAKES_TEXTS, AT(data), FOR_ALL,
     "a mod: a YAML file, or a folder of them; may be repeated"},
    {"no-mods", "", TAKES_NOTHING, AT(no_mods), FOR_ALL, "leave out the home's mods folder"},
    {"threads", "N", TAKES_NUMBER, AT(threads), FOR_ALL,
     "0: think on the main thread; else 4 workers and N-1 helpers", 0, 1024},
    {"worker-slice-ms", "MS", TAKES_DECIMAL, AT(worker_slice_us), FOR_ALL,
     "the CPU time that each of those has a frame (default: no limit)", 1, 1000000},
    {"json", "", TAKES_NOTHING, AT(json), FOR_ALL, "machine-readable output"},
    {"help", "", TAKES_NOTHING, AT(help), FOR_ALL, "this text; after a command, its options"},
    {"version", "", TAKES_NOTHING, AT(version), FOR_ALL, "the version"},
};
/* clang-format on */
static_assert(COUNT_OF(OPTIONS) <= 64, "Options.given has a bit for each option");

static const Option *option_named(const char *name)
{
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (strcmp(option->name, name) == 0)
            return option;
    return NULL;
}

bool options_has(const Options *options, const char *name)
{
    const Option *const option = option_named(name);
    assert(option);
    return options->given >> (option - OPTIONS) & 1;
}

static bool parse_seeds(const Option *option, const char *text, SeedRange *range, Error *error)
{
    const char *const dash = option->takes == TAKES_SEEDS ? strchr(text, '-') : NULL;
    range->given =
        text_to_u64(dash ? phrase("%.*s", (int)(dash - text), text).text : text, &range->first) &&
        text_to_u64(dash ? dash + 1 : text, &range->last) && range->first <= range->last;
    return range->given ||
           error_set(error, "--%s takes %s, not \"%s\"", option->name,
                     option->takes == TAKES_SEED ? "a whole number from 0 to 18446744073709551615"
                                                 : "a seed, or a rising range such as 1-100",
                     text);
}

static bool parse_number(const Option *option, const char *text, int32_t *out, Error *error)
{
    int64_t number = 0;
    const bool decimal = option->takes == TAKES_DECIMAL;
    if ((decimal ? text_to_thousandths(text, &number) : text_to_i64(text, &number)) &&
        number >= option->min && number <= option->max) {
        *out = (int32_t)number;
        return true;
    }
    if (decimal)
        return error_set(error, "--%s takes a number %s %d, not \"%s\"", option->name,
                         option->min ? "above 0 and up to" : "from 0 to", option->max / 1000, text);
    return error_set(error, "--%s takes a whole number from %d to %d, not \"%s\"", option->name,
                     option->min, option->max, text);
}

static bool set_option(Options *options, const Option *option, const char *value, Error *error)
{
    void *const place = (char *)options + option->offset;
    if (option->takes == TAKES_NOTHING) {
        *(bool *)place = true;
        return !value || error_set(error, "--%s takes no value", option->name);
    }
    if (!value || !*value)
        return error_set(error, "--%s needs a value: --%s %s", option->name, option->name,
                         option->operand);
    if (option->takes == TAKES_SEED || option->takes == TAKES_SEEDS)
        return parse_seeds(option, value, place, error);
    if (option->takes == TAKES_NUMBER || option->takes == TAKES_DECIMAL)
        return parse_number(option, value, place, error);
    if (option->takes == TAKES_TEXTS)
        VEC_PUSH((OptionTexts *)place, value);
    else
        *(const char **)place = value;
    return true;
}

/* "--seed=7" has the name "seed". */
static Phrase name_in(const char *word)
{
    const char *const start = strcmp(word, "-h") == 0 ? "help" : word + strspn(word, "-");
    return phrase("%.*s", (int)strcspn(start, "="), start);
}

static bool refuse_unknown(const char *word, Error *error)
{
    const Phrase name = name_in(word);
    Suggestion suggestion = {.typed = name.text};
    for (int32_t i = 0; i < COUNT_OF(OPTIONS); i++)
        text_suggest(&suggestion, OPTIONS[i].name);
    return error_set(error, "there is no option %s%s", word,
                     suggestion.best ? phrase("; did you mean --%s?", suggestion.best).text : "");
}

/* "-1" and "-Ann-" are values. */
static bool looks_like_option(const char *word)
{
    return word[0] == '-' && (word[1] == '-' || option_named(name_in(word).text));
}

/* Takes the option at (*words)[0], and moves on to its value if that is the next word. `values`
 * holds what each option has been given so far. */
static bool take_option(Options *options, char ***words, const char **values, Error *error)
{
    const char *const word = (*words)[0];
    const char *const next = (*words)[1];
    const Option *const option = option_named(name_in(word).text);
    if (!option)
        return refuse_unknown(word, error);
    const char *value = strchr(word, '=') ? strchr(word, '=') + 1 : NULL;
    if (!value && next && option->takes != TAKES_NOTHING) {
        if (looks_like_option(next))
            return error_set(error, "--%s needs a value before %s; if that is it, write --%s=%s",
                             option->name, next, option->name, next);
        value = *++*words;
    }
    const char *const earlier = values[option - OPTIONS];
    if (earlier && value && option->takes != TAKES_TEXTS && strcmp(earlier, value) != 0)
        return error_set(error, "--%s is given twice, as \"%s\" and \"%s\"; it takes one value",
                         option->name, earlier, value);
    values[option - OPTIONS] = value;
    options->given |= UINT64_C(1) << (option - OPTIONS);
    return set_option(options, option, value, error);
}

static bool take_word(Options *options, const char *word, Error *error)
{
    if (*APP_COMMANDS[options->run].operand && !options->file) {
        options->file = word;
        return true;
    }
    if (options->run != RUN_TITLE)
        return error_set(error, "%s does not take \"%s\"", APP_COMMANDS[options->run].name, word);
    Suggestion suggestion = {.typed = word};
    for (RunKind run = RUN_PLAY; run < RUN_COUNT; run++) {
        options->run = strcmp(word, APP_COMMANDS[run].name) == 0 ? run : options->run;
        text_suggest(&suggestion, APP_COMMANDS[run].name);
    }
    return options->run != RUN_TITLE ||
           error_set(error, "there is no command \"%s\"%s", word,
                     suggestion.best ? phrase("; did you mean %s?", suggestion.best).text : "");
}

/* Options may come before the command, so whether they suit it is known only at the end. */
static bool check_command(const Options *options, Error *error)
{
    for (int32_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (!(options->given >> i & 1) || OPTIONS[i].runs >> options->run & 1)
            continue;
        error_set(error, "--%s goes with", OPTIONS[i].name);
        for (int32_t run = RUN_PLAY, listed = 0; run < RUN_COUNT; run++)
            if (OPTIONS[i].runs >> run & 1)
                error_set(error, "%s%s %s", error->text, listed++ ? " or" : "",
                          APP_COMMANDS[run].name);
        return false;
    }
    return true;
}

static bool has_sized_phase(const OptionTexts *phases, bool with_map)
{
    for (int32_t i = 0; i < phases->count; i++) {
        const Phase *const phase = stress_phase_named(phases->at[i]);
        if (phase && phase->monsters && !(with_map && phase->is_war))
            return true;
    }
    return phases->count == 0;
}

static bool has_scene_phase(const OptionTexts *phases)
{
    for (int32_t i = 0; i < phases->count; i++) {
        const Phase *const phase = stress_phase_named(phases->at[i]);
        if (phase && phase->plays_scene)
            return true;
    }
    return phases->count == 0;
}

/* Refuses an option that the others leave with no effect. One that a script may pass alike to every
 * command and at every thread count, such as --data or --jitter, is let pass. */
static bool check_combinations(const Options *options, Error *error)
{
    const bool unsized = !has_sized_phase(&options->phases, false);
    const bool threaded = options->threads > 0;
    const struct {
        const char *option;
        bool idle;
        const char *why;
    } rows[] = {
        {"monsters", unsized, "without phase baseline, horde or war"},
        {"seconds", unsized, "without phase baseline, horde or war"},
        {"map", !has_sized_phase(&options->phases, true), "without phase baseline or horde"},
        {"map", options->scene_id != NULL, "with --scene"},
        {"scene", !has_scene_phase(&options->phases), "without phase baseline"},
        {"slice-ms", threaded, "without --threads 0"},
        {"slice-work", threaded, "without --threads 0"},
        {"slice-ms", options->slice_work > 0, "with --slice-work"},
        {"worker-slice-ms", !threaded, "with --threads 0, which starts no worker"},
        {"pin", options->threads < 2 && options_has(options, "threads"),
         "with --threads below 2, which starts no helper"},
        {"jobs", options->watch && options->jobs > 1, "with --watch, which shows one game"},
        {"jitter", options->run == RUN_REPLAY && !options->verify, "without --verify"},
        {"mode", options->scene_id || options->daily, "with --scene or --daily"},
        {"challenge", options->scene_id != NULL, "with --scene"},
        {"daily", options->scene_id != NULL, "with --scene"},
        {"seed", options->daily, "with --daily, whose seed is the date"},
        {"name", options->run == RUN_AGENT && !options->join, "without --join"},
        {"seed", options->join != NULL, "with --join, since the host has the game"},
        {"scene", options->join != NULL, "with --join, since the host has the game"},
        {"record", options->join != NULL, "with --join, since the host keeps the recording"},
        {"mode", options->join != NULL, "with --join, since the host has the game"},
        {"challenge", options->join != NULL, "with --join, since the host has the game"},
        {"listen", options->join != NULL, "with --join"},
        {"class", options->run == RUN_JOIN && options->watch, "with --watch"},
        {"party", options->scene_id != NULL, "with --scene"},
        {"wizard", options->hosted, "with --hosted, which allows no wizard"},
        {"scene", options->hosted, "with --hosted, since a scene reloads files"},
        {"hosted", !options->name && !options->watch, "without --name, which fixes who plays"},
        {"fields", options->export_to != NULL, "with --export"},
        {"json", options->fields, "with --fields, which prints Markdown"},
    };
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        if (rows[i].idle && options_has(options, rows[i].option))
            return error_set(error, "--%s has no effect %s", rows[i].option, rows[i].why);
    return true;
}

static bool read_variant(Options *options, Error *error)
{
    Variant *const variant = &options->variant;
    bool good = !options->mode_id || variant_set_mode(variant, options->mode_id, error);
    for (int32_t i = 0; i < options->challenges.count && good; i++)
        good = variant_add_challenge(variant, options->challenges.at[i], error);
    variant->day = options->daily ? variant_day_of(time(NULL)) : 0;
    return good;
}

bool options_parse(Options *options, int argc, char **argv, Error *error)
{
    *options = (Options){.seed = {1, 1},
                         .seeds = {1, 10},
                         .threads = platform_cores(),
                         .monsters = -1,
                         .max_late = -1,
                         .max_frame_us = -1,
                         .slice_ms = THINK_SLICE_MS,
                         .duration_ms = 4000,
                         .countdown_ms = 5000,
                         .party = 1,
                         .jobs = 1};
    const char *values[COUNT_OF(OPTIONS)] = {0};
    bool only_operands = false;
    for (char **words = argv + (argc > 0); *words; words++) {
        bool good = true;
        if (only_operands || **words != '-')
            good = take_word(options, *words, error);
        else if (strcmp(*words, "--") == 0)
            only_operands = true;
        else if (strcmp(*words, "--stress") == 0)
            good = take_word(options, "stress", error);
        else
            good = take_option(options, &words, values, error);
        if (!good)
            return false;
    }
    return check_command(options, error) &&
           (options->help || options->version ||
            (check_combinations(options, error) && read_variant(options, error)));
}

Manager *options_create_manager(const Options *options, ManagerConfig config)
{
    config.helpers = options->threads - 1;
    config.slice.cpu = options->worker_slice_us * NANOS_PER_US;
    config.jitter_us = options->jitter_us;
    return manager_create(config);
}

void options_free(Options *options)
{
    free(options->data.at);
    free(options->challenges.at);
    free(options->phases.at);
}

static void print_commands(FILE *out)
{
    fputs("Usage: underbrood [COMMAND] [OPTIONS]\n\n"
          "A roguelike whose monsters think on threads.\n\nCommands:\n",
          out);
    for (RunKind run = RUN_TITLE; run < RUN_COUNT; run++) {
        const AppCommand *const command = &APP_COMMANDS[run];
        const char *const name = run == RUN_TITLE ? "(none)" : command->name;
        fprintf(out, "  %-13s %s\n", phrase("%s%s", name, command->operand).text, command->help);
    }
}

static void print_phases(FILE *out)
{
    fputs("\nPhases:\n", out);
    for (const Phase *phase = STRESS_PHASES; phase->name; phase++)
        fprintf(out, "  %-13s %s\n", phase->name, phase->shows);
    fputs("\nWith --scene, baseline runs alone, on the scene's map and with its monsters.\n", out);
}

void options_print_help(RunKind run, FILE *out)
{
    if (run == RUN_TITLE)
        print_commands(out);
    else
        fprintf(out, "Usage: underbrood %s%s [OPTIONS]\n\n  %s\n", APP_COMMANDS[run].name,
                APP_COMMANDS[run].operand, APP_COMMANDS[run].help);
    fputs("\nOptions:\n", out);
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++)
        if (option->runs >> run & 1)
            fprintf(out, "  %-13s %s\n", phrase("--%s %s", option->name, option->operand).text,
                    option->help);
    if (run == RUN_STRESS)
        print_phases(out);
    fputs("\nExit status: 0 success; 1 a check failed or a file was refused; 2 wrong usage.\n",
          out);
}
