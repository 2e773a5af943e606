#include "agent/verbs.h"

#include <inttypes.h>
#include <string.h>

enum { OPERANDS_MAX = 3 };

typedef struct {
    const char *rest;
    const View *view;
    Instruction *instruction;
    Error *error;
    const char *last_word;
} Parser;

/* The id of a choice: NULL past the last, and "" for one to pass over. */
typedef const char *Choice(const View *view, int32_t index);

typedef struct {
    const char *name;
    bool (*read)(Parser *parser, const char *word);
    bool optional; /* and so is any after it */
    /* For one with no `read`: the command gets the id that is given, and its index. */
    Choice *choice;
    const char *noun;
} Operand;

static Phrase next_word(Parser *parser)
{
    const char *const start = parser->rest + strspn(parser->rest, " ");
    parser->last_word = start;
    parser->rest = start + strcspn(start, " ");
    return phrase("%.*s", (int)(parser->rest - start), start);
}

static bool read_dir(Parser *parser, const char *word)
{
    static const char *const names[DIR_COUNT] = {"n", "e", "s", "w", "ne", "se", "sw", "nw"};
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        if (text_same(word, names[dir])) {
            parser->instruction->command.dir = dir;
            return true;
        }
    }
    return error_set(parser->error, "\"%s\" is no direction; use n, ne, e, se, s, sw, w or nw",
                     word);
}

static bool read_slot(Parser *parser, const char *word)
{
    const int32_t slot = text_lower(word[0]) - 'a';
    parser->instruction->command.slot = slot;
    return (slot >= 0 && slot < PACK_SLOTS && !word[1]) ||
           error_set(parser->error, "\"%s\" is no slot; use a letter from the pack", word);
}

static bool read_cell(Parser *parser, const char *word)
{
    const Grid *const grid = &parser->view->known_map->grid;
    int32_t x = 0;
    int32_t y = 0;
    if (!text_to_i32(word, 0, grid->width - 1, &x) ||
        !text_to_i32(next_word(parser).text, 0, grid->height - 1, &y))
        return error_set(parser->error, "a cell is two numbers, from 0 0 to %d %d", grid->width - 1,
                         grid->height - 1);
    parser->instruction->command.target = point(x, y);
    return true;
}

static bool read_number(Parser *parser, const char *word)
{
    return text_to_i32(word, 0, AMOUNT_MAX, &parser->instruction->command.number) ||
           error_set(parser->error, "\"%s\" is no number from 0 to %d", word, AMOUNT_MAX);
}

static bool read_count(Parser *parser, const char *word)
{
    return text_to_i32(word, 1, SPAWN_COUNT_MAX, &parser->instruction->command.number) ||
           error_set(parser->error, "\"%s\" is no count from 1 to %d", word, SPAWN_COUNT_MAX);
}

/* The console's `spawn` is the verb of that name. */
static bool read_thread_command(Parser *parser, const char *word)
{
    const char *const line = parser->last_word;
    parser->rest = "";
    parser->instruction->thread_command = line;
    return !text_same(word, "spawn") ||
           verbs_parse(line, parser->view, parser->instruction, parser->error);
}

/* Takes the rest of the line. */
static bool read_words(Parser *parser, const char *word)
{
    (void)word;
    Command *const command = &parser->instruction->command;
    parser->rest += strlen(parser->rest);
    text_format(command->words, sizeof command->words, "%s", parser->last_word);
    return strlen(parser->last_word) <= CHAT_BYTES_MAX ||
           error_set(parser->error, "what is said may be at most %d bytes", CHAT_BYTES_MAX);
}

static bool read_hunter(Parser *parser, const char *word)
{
    Command *const command = &parser->instruction->command;
    if (parser->view->hero.talents.at[command->index].perk->ability->at != ABILITY_AT_BELIEF)
        return error_set(parser->error, "only a feint takes a monster's id");
    return (text_to_u64(word, &command->hunter.value) && command->hunter.value) ||
           error_set(parser->error, "\"%s\" is no monster's id; use an `id` from `monsters`", word);
}

static bool read_choice(Parser *parser, const char *word, const char *noun, Choice *choice)
{
    Suggestion suggestion = {.typed = word};
    Command *const command = &parser->instruction->command;
    const char *id = NULL;
    for (int32_t i = 0; (id = choice(parser->view, i)); i++) {
        if (text_same(word, id)) {
            command->index = i;
            text_append(command->id, sizeof command->id, "%s", id);
            return true;
        }
        if (*id)
            text_suggest(&suggestion, id);
    }
    return error_set(parser->error, "\"%s\" is no %s%s", word, noun,
                     suggestion.best ? phrase("; did you mean \"%s\"?", suggestion.best).text : "");
}

static const char *ability_id(const View *view, int32_t index)
{
    if (index == view->hero.talents.count)
        return NULL;
    const Ability *const ability = view->hero.talents.at[index].perk->ability;
    return ability ? ability->id : "";
}

static const char *offer_id(const View *view, int32_t index)
{
    const Offers offers = view_offers(view);
    return index < offers.count ? offers.at[index]->id : NULL;
}

static const char *monster_id(const View *view, int32_t index)
{
    return index < view->catalog->monsters.count ? view->catalog->monsters.at[index].id : NULL;
}

static const char *item_id(const View *view, int32_t index)
{
    return index < view->catalog->items.count ? view->catalog->items.at[index].id : NULL;
}

/* The seed may be left out before a class, whose id is then put back for the next operand. */
static bool read_seed(Parser *parser, const char *word)
{
    parser->instruction->seeded = text_to_u64(word, &parser->instruction->seed);
    if (parser->instruction->seeded)
        return true;
    if (strchr("+-0123456789", *word) && !CATALOG_FIND(parser->view->catalog->classes, word))
        return error_set(parser->error, "\"%s\" is no seed; use a whole number from 0 to %" PRIu64,
                         word, UINT64_MAX);
    parser->rest = parser->last_word;
    return true;
}

static bool read_class(Parser *parser, const char *word)
{
    const Catalog *const catalog = parser->view->catalog;
    parser->instruction->hero_class = CATALOG_FIND(catalog->classes, word);
    if (parser->instruction->hero_class)
        return true;
    error_set(parser->error, "there is no class \"%s\"; the classes are:", word);
    for (int32_t i = 0; i < catalog->classes.count; i++)
        text_append(parser->error->text, sizeof(Error), " %s", catalog->classes.at[i].id);
    return false;
}

static const Operand ARGUMENTS[] = {
    [ARGUMENT_DIR] = {"DIR", read_dir},
    [ARGUMENT_SLOT] = {"SLOT", read_slot},
    [ARGUMENT_TALENT] = {"ID", .choice = ability_id, .noun = "ability of yours"},
    [ARGUMENT_OFFER] = {"ID", .choice = offer_id, .noun = "perk on offer"},
    [ARGUMENT_WORDS] = {"TEXT", read_words},
    [ARGUMENT_NUMBER] = {"N", read_number},
    [ARGUMENT_MONSTER] = {"ID", .choice = monster_id, .noun = "monster"},
    [ARGUMENT_ITEM] = {"ID", .choice = item_id, .noun = "item"},
};
static const Operand CELL = {"X Y", read_cell};
static const Operand AIM = {"X Y", read_cell, true};
static const Operand HUNTER = {"MONSTER_ID", read_hunter, true};
static const Operand COUNT = {"COUNT", read_count, true};
static const Operand THREAD_COMMAND = {"COMMAND", read_thread_command};
static const Operand SEED = {"SEED", read_seed, true};
static const Operand CLASS = {"CLASS", read_class, true};

typedef struct {
    const char *name;
    const Operand *operands[OPERANDS_MAX]; /* any may be NULL */
    Instruction instruction;
    const char *help;
} Verb;

/* clang-format off */
#define TARGET(flags) ((flags) & NEEDS_TARGET ? &CELL : (flags) & MAY_AIM ? &AIM : NULL)
#define COMMAND(kind, number, verb, takes, flags, handler, help) \
    {verb, {ARGUMENT_##takes == ARGUMENT_NONE ? NULL : &ARGUMENTS[ARGUMENT_##takes], TARGET(flags), \
            ARGUMENT_##takes == ARGUMENT_TALENT ? &HUNTER : \
            ARGUMENT_##takes == ARGUMENT_MONSTER ? &COUNT : NULL}, \
     {INSTRUCTION_COMMAND, {COMMAND_##kind}}, help},
#define JOURNEY(kind) {INSTRUCTION_JOURNEY, .journey = JOURNEY_##kind}

static const Verb VERBS[] = {
    HERO_COMMANDS(COMMAND)
    {"fight", {0}, {INSTRUCTION_FIGHT}, "strike the nearest foe, or step toward it"},
    {"explore", {0}, JOURNEY(EXPLORE), "explore until something happens"},
    {"travel", {&CELL}, JOURNEY(TRAVEL), "walk to a known cell"},
    {"run", {&ARGUMENTS[ARGUMENT_DIR]}, JOURNEY(RUN), "walk straight on, to a junction"},
    {"rest", {0}, JOURNEY(REST), "wait until healed"},
    {"descend", {0}, {INSTRUCTION_DESCEND}, "walk to known stairs down, and take them"},
    {"ascend", {0}, {INSTRUCTION_ASCEND}, "walk to known stairs up, and take them"},
    {"look", {0}, {INSTRUCTION_LOOK}, "the view, with its larger parts; takes no time"},
    {"help", {0}, {INSTRUCTION_HELP}, "the view, with this list; takes no time"},
    {"reset", {&SEED, &CLASS}, {INSTRUCTION_RESET}, "begin another game; by default, on the next seed"},
    WIZARD_COMMANDS(COMMAND)
    {"threads", {0}, {INSTRUCTION_THREADS}, "the view, with the figures of the THREADS panel"},
    {"thread", {&THREAD_COMMAND}, {INSTRUCTION_THREAD_COMMAND}, "any command of the console"},
};
/* clang-format on */

static Phrase usage_of(const Verb *verb)
{
    Phrase usage = phrase("%s", verb->name);
    for (int32_t i = 0; i < OPERANDS_MAX; i++)
        if (verb->operands[i])
            text_append(usage.text, sizeof usage.text,
                        verb->operands[i]->optional ? " [%s]" : " %s", verb->operands[i]->name);
    return usage;
}

static const Verb *find_verb(const char *word, Error *error)
{
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++)
        if (text_same(word, verb->name))
            return verb;
    Suggestion suggestion = {.typed = word};
    for (int32_t i = 0; i < COUNT_OF(VERBS) && *word; i++)
        text_suggest(&suggestion, VERBS[i].name);
    error_set(error, "there is no command \"%s\"; %s", word,
              suggestion.best ? phrase("did you mean \"%s\"?", suggestion.best).text
                              : "\"help\" lists them");
    return NULL;
}

static bool read_operand(Parser *parser, const Operand *operand, const char *word)
{
    return operand->read ? operand->read(parser, word)
                         : read_choice(parser, word, operand->noun, operand->choice);
}

bool verbs_parse(const char *line, const View *view, Instruction *instruction, Error *error)
{
    Parser parser = {line, view, instruction, error};
    const Verb *const verb = find_verb(next_word(&parser).text, error);
    if (!verb)
        return false;
    *instruction = verb->instruction;
    instruction->command.target = view->hero.at;
    bool complete = true;
    for (int32_t i = 0; i < OPERANDS_MAX; i++) {
        if (!verb->operands[i])
            continue;
        const Phrase word = next_word(&parser);
        complete &= *word.text || verb->operands[i]->optional;
        if (*word.text && !read_operand(&parser, verb->operands[i], word.text))
            return false;
    }
    return (complete && !*next_word(&parser).text) ||
           error_set(error, "the usage is \"%s\"", usage_of(verb).text);
}

void verbs_list(Json *json, const char *key)
{
    json_array(json, key);
    for (const Verb *verb = VERBS; verb < VERBS + COUNT_OF(VERBS); verb++) {
        json_object(json, NULL);
        json_text(json, "usage", usage_of(verb).text);
        json_text(json, "help", verb->help);
        json_close(json);
    }
    json_close(json);
}
