#include "threads/thread_command.h"

#include "base/mem.h"
#include "threads/cadence.h"

#include <string.h>

typedef enum {
    ARG_NONE,
    ARG_VERB,
    ARG_WORKER,
    ARG_WORKER_OR_ALL,
    ARG_MS,
    ARG_FACTOR,
    ARG_FAULT,
    ARG_CROWD
} ArgKind;

enum { WORDS_MAX = 4, WORD_SIZE = 32 };

typedef struct {
    const char *name;
    ArgKind args[WORDS_MAX - 1];
    const char *help;
    bool optional; /* its argument is */
} Verb;

static const Verb VERBS[THREAD_VERB_COUNT] = {
    [THREAD_PAUSE] = {"pause", {ARG_WORKER_OR_ALL}, "the worker gets no new ticks"},
    [THREAD_RESUME] = {"resume", {ARG_WORKER_OR_ALL}, "a paused worker gets ticks again"},
    [THREAD_RATE] = {"rate", {ARG_WORKER, ARG_MS}, "sets the worker's period"},
    [THREAD_GOVERNOR] = {"governor", {ARG_FACTOR}, "multiplies every period; 2 is half as often"},
    [THREAD_KILL] = {"kill", {ARG_WORKER}, "asks it to stop, and forces it if it will not"},
    [THREAD_RESTART] = {"restart", {ARG_WORKER}, "starts it afresh, from any state"},
    [THREAD_REAP] = {"reap", {ARG_NONE}, "clears dead workers' rows"},
    [THREAD_INJECT] = {"inject", {ARG_WORKER, ARG_FAULT}, "runs a faulty tick at once"},
    [THREAD_HELP] = {"help", {ARG_VERB}, "explains a command; Tab completes, Up recalls", true},
    [THREAD_STEP] = {"step", {ARG_WORKER}, "each paused bucket, or that one, thinks once", true},
    [THREAD_RESET] = {"reset", {ARG_NONE}, "clears the figures"},
    [THREAD_SPAWN] = {"spawn", {ARG_CROWD}, "a wizard makes a crowd round that cell"},
    [THREAD_TRACE] = {"trace", {ARG_NONE}, "writes the recent spans, and the spike, to new files"},
};

static const char *const FAULTS[] = {"stall", "hang", "crash"};

typedef struct {
    char at[WORDS_MAX][WORD_SIZE];
    int32_t count;
} Words;

static Phrase usage_of(const Verb *verb)
{
    static const char *const operands[] = {
        [ARG_VERB] = "COMMAND",           [ARG_WORKER] = "NAME",   [ARG_MS] = "MS",
        [ARG_WORKER_OR_ALL] = "NAME|all", [ARG_FACTOR] = "FACTOR", [ARG_FAULT] = "stall|hang|crash",
        [ARG_CROWD] = "KIND X Y [COUNT]"};
    Phrase usage = phrase("%s", verb->name);
    for (const ArgKind *kind = verb->args; *kind != ARG_NONE; kind++)
        text_append(usage.text, sizeof usage.text, verb->optional ? " [%s]" : " %s",
                    operands[*kind]);
    return usage;
}

static bool names_worker(ArgKind kind)
{
    return kind == ARG_WORKER || kind == ARG_WORKER_OR_ALL;
}

static Words split(const char *line)
{
    Words words = {0};
    for (line += strspn(line, " "); *line && words.count < WORDS_MAX; line += strspn(line, " ")) {
        const size_t length = strcspn(line, " ");
        text_format(words.at[words.count++], WORD_SIZE, "%.*s", (int)length, line);
        line += length;
    }
    return words;
}

/* The words that an argument may be, one at a time; NULL past the last. */
static const char *choice(ArgKind kind, const ThreadsReport *report, int32_t index)
{
    if (kind == ARG_VERB && index < THREAD_VERB_COUNT)
        return VERBS[index].name;
    if (names_worker(kind) && index < report->count)
        return report->workers[index].name;
    if (kind == ARG_WORKER_OR_ALL && index == report->count)
        return THREAD_ALL;
    return kind == ARG_FAULT && index < COUNT_OF(FAULTS) ? FAULTS[index] : NULL;
}

static bool choose(ArgKind kind, const ThreadsReport *report, const char *word, int32_t *index,
                   Error *error)
{
    const char *const noun = names_worker(kind) ? "worker" : kind == ARG_VERB ? "command" : "fault";
    Suggestion suggestion = {.typed = word};
    Phrase all = {""};
    const char *name = NULL;
    for (*index = 0; (name = choice(kind, report, *index)); *index += 1) {
        if (text_same(word, name))
            return true;
        text_suggest(&suggestion, name);
        text_append(all.text, sizeof all.text, " %s", name);
    }
    if (suggestion.best && !names_worker(kind)) /* workers' names are all alike */
        return error_set(error, "No %s \"%s\". Did you mean %s?", noun, word, suggestion.best);
    return error_set(error, "No %s \"%s\". Try:%s", noun, word, all.text);
}

static bool parse_argument(ArgKind kind, const char *word, const ThreadsReport *report,
                           ThreadCommand *command, Error *error)
{
    int64_t number = 0;
    int32_t index = 0;
    if (kind == ARG_MS) {
        if (!text_to_i64(word, &number) || number < 1 || number > CADENCE_PERIOD_MAX_MS)
            return error_set(error, "\"%s\" is no period: give whole milliseconds, 1 to %d.", word,
                             CADENCE_PERIOD_MAX_MS);
        command->value = (int32_t)number;
    } else if (kind == ARG_FACTOR) {
        if (!text_to_thousandths(word, &number) || number < GOVERNOR_MIN || number > GOVERNOR_MAX)
            return error_set(error, "\"%s\" is no factor: give a number from 0.1 to 100.", word);
        command->value = (int32_t)number;
    } else if (!choose(kind, report, word, &index, error)) {
        return false;
    } else if (names_worker(kind)) {
        text_format(command->worker, sizeof command->worker, "%s", choice(kind, report, index));
    } else {
        command->value = kind == ARG_FAULT ? INJECT_STALL + index : index;
    }
    return true;
}

bool thread_command_parse(const char *line, const ThreadsReport *report, ThreadCommand *command,
                          Error *error)
{
    const Words words = split(line);
    int32_t index = THREAD_HELP;
    if (words.count > 0 && !choose(ARG_VERB, report, words.at[0], &index, error))
        return false;
    const Verb *const verb = &VERBS[index];
    *command = (ThreadCommand){.verb = (ThreadVerb)index, .value = index == THREAD_HELP ? -1 : 0};
    if ((verb->optional && words.count <= 1) || verb->args[0] == ARG_CROWD)
        return true;
    for (int32_t i = 1; i < WORDS_MAX; i++) {
        const ArgKind kind = verb->args[i - 1];
        if ((kind != ARG_NONE) != (i < words.count))
            return error_set(error, "Usage: %s (%s)", usage_of(verb).text, verb->help);
        if (kind != ARG_NONE && !parse_argument(kind, words.at[i], report, command, error))
            return false;
    }
    return true;
}

static ArgKind kind_at(const Words *words, int32_t position)
{
    if (position == 0)
        return ARG_VERB;
    for (int32_t i = 0; i < THREAD_VERB_COUNT && position < WORDS_MAX; i++)
        if (text_same(words->at[0], VERBS[i].name))
            return VERBS[i].args[position - 1];
    return ARG_NONE;
}

static size_t shared_length(const char *a, const char *b)
{
    size_t length = 0;
    while (a[length] && text_lower(a[length]) == text_lower(b[length]))
        length++;
    return length;
}

Phrase thread_command_complete(char *line, size_t size, const ThreadsReport *report)
{
    const char *const space = strrchr(line, ' ');
    const char *const typed = space ? space + 1 : line;
    const size_t known = strlen(typed);
    const Words words = split(line);
    const ArgKind kind = kind_at(&words, words.count - (known > 0));
    Phrase choices = {""};
    Phrase common = {""};
    int32_t matches = 0;
    const char *name = NULL;
    for (int32_t i = 0; (name = choice(kind, report, i)); i++) {
        /* "all" comes last, and gives way so that "a" still completes to the workers' "ai-". */
        const bool gives_way = known > 0 && matches > 0 && strcmp(name, THREAD_ALL) == 0;
        if (shared_length(typed, name) < known || gives_way)
            continue;
        common = phrase("%.*s", (int)shared_length(name, matches++ ? common.text : name), name);
        text_append(choices.text, sizeof choices.text, "%s ", name);
    }
    if (matches > 0)
        text_append(line, size, "%s%s", common.text + known, matches == 1 ? " " : "");
    return matches > 1 ? choices : (Phrase){""};
}

static Phrase help(int32_t verb)
{
    if (verb >= 0)
        return phrase("%s: %s", usage_of(&VERBS[verb]).text, VERBS[verb].help);
    Phrase all = {""};
    for (int32_t i = 0; i < THREAD_VERB_COUNT; i++)
        text_append(all.text, sizeof all.text, "%s%s", i ? " " : "", VERBS[i].name);
    return all;
}

Phrase thread_command_reply(const ThreadCommand *command)
{
    const char *const name = command->worker;
    const int32_t value = command->value;
    const bool all = strcmp(name, THREAD_ALL) == 0;
    switch (command->verb) {
    case THREAD_PAUSE:
        return phrase("%s is paused.", all ? "Every bucket" : name);
    case THREAD_RESUME:
        return phrase("%s gets ticks again.", all ? "Every worker" : name);
    case THREAD_STEP:
        return phrase("%s thinks once.", *name ? name : "Each paused bucket");
    case THREAD_RESET:
        return phrase("The figures are cleared.");
    case THREAD_RATE:
        return phrase("%s now has a period of %d ms, before the governor.", name, value);
    case THREAD_GOVERNOR:
        return phrase("Every period is multiplied by %g%s.", value / (double)GOVERNOR_NORMAL,
                      value < GOVERNOR_NORMAL ? ", down to the shortest allowed" : "");
    case THREAD_KILL:
        return phrase("%s is asked to stop.", name);
    case THREAD_RESTART:
        return phrase("%s starts afresh.", name);
    case THREAD_REAP:
        return phrase("Dead workers are cleared.");
    case THREAD_INJECT:
        return phrase("%s runs a tick that will %s.", name, FAULTS[value - INJECT_STALL]);
    default:
        return help(value);
    }
}
