#include "ui/settings.h"

#include <string.h>

#define OPTION(member, type, fallback, help) FIELD(Settings, member, type, fallback, help)

static const char *const THEMES[] = {"dark", "light", "colorblind", "none", NULL};
static const char *const PRESETS[] = {"vi", "numpad", "laptop", NULL};

const Field SETTINGS_FIELDS[] = {
    {OPTION(theme, FIELD_WORD, "dark", "Colours. NO_COLOR in the environment means none."),
     .words = THEMES},
    {OPTION(ascii, FIELD_BOOL, "off", "Draw in plain ASCII, even where Unicode would show.")},
    {OPTION(effects, FIELD_BOOL, "on", "Flash bolts and blasts. They never delay a key.")},
    {OPTION(screen_reader, FIELD_BOOL, "off",
            "Show the cursor, and leave out frames, pictures and animation.")},
    {OPTION(mouse, FIELD_BOOL, "on",
            "Click to travel or aim, right-click to look. Shift still selects text.")},
    {OPTION(preset, FIELD_WORD, "vi",
            "Which keys step, besides the arrows: hjklyubn, the numpad alone, or qweadzxc."),
     .words = PRESETS},
    {OPTION(hints, FIELD_BOOL, "on", "Explain each thing once, when it first happens.")},
    {OPTION(warn_steps, FIELD_BOOL, "on", "Ask before a step into lava, a chasm, fire or a trap.")},
    {OPTION(warn_health, FIELD_INT, "30", "Warn at this percentage of health; 0 never does."),
     .min = 0, .max = 100},
    {OPTION(travel_delay, FIELD_INT, "10",
            "Milliseconds a step while exploring or travelling; 0 shows only the end."),
     .min = 0, .max = 100},
    {OPTION(speed, FIELD_INT, "100", "Of real time, in percent. 100 is four turns a second."),
     .min = 20, .max = 200},
    {OPTION(pause_for_foes, FIELD_BOOL, "off", "Pause real time when a new foe comes into view.")},
    {0},
};

enum { NUMBER_STEP = 10 };

/* The file as the schema reads it. */
typedef struct {
    Settings options;
    const char *keys[ACTION_COUNT];
} Document;

#define KEY_FIELD(upper, lower, group, help, ...) \
    {#lower, ACTION_##upper * sizeof(const char *), FIELD_TEXT, "", help, 0, sizeof(Phrase) - 1},
static const Field KEY_FIELDS[] = {ACTION_LIST(KEY_FIELD){0}};
static const Record OPTIONS_RECORD = {"options", sizeof(Settings), SETTINGS_FIELDS};
static const Record KEYS_RECORD = {"keys", ACTION_COUNT * sizeof(const char *), KEY_FIELDS};
static const Section SECTIONS[] = {{"options", &OPTIONS_RECORD, offsetof(Document, options), true},
                                   {"keys", &KEYS_RECORD, offsetof(Document, keys), true},
                                   {0}};

/* Where the file gives an action its keys; line 0 if it does not. */
static Place place_of(const Node *documents, Action action)
{
    Place place = {0};
    for (const Node *document = documents->first; document; document = document->next) {
        const Node *const keys = node_get(document, "keys");
        const Node *const given = keys ? node_get(keys, ACTIONS[action].name) : NULL;
        place = given ? given->place : place;
    }
    return place;
}

static void check_clashes(const Keymap *keymap, const Node *documents, Diagnostics *diagnostics)
{
    for (Action action = 0; action < ACTION_COUNT; action++) {
        for (int32_t i = 0; i < ACTION_KEYS_MAX; i++) {
            const Key key = keymap->of[action].at[i];
            const Action other = keymap_action(keymap, key);
            if (other == ACTION_NONE || other == action)
                continue;
            const Place ours = place_of(documents, action);
            const Place theirs = place_of(documents, other);
            diagnose(diagnostics, ours.line > theirs.line ? ours : theirs,
                     "\"%s\" is the key of both %s and %s; give one of them another, or none",
                     key_text(key).text, ACTIONS[other].name, ACTIONS[action].name);
        }
    }
}

static void read_keys(Document *document, const Node *documents, Diagnostics *diagnostics)
{
    Keymap *const keymap = &document->options.keymap;
    *keymap = keymap_of(document->options.preset);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Place place = place_of(documents, action);
        Problem problem;
        if (place.line && !keys_parse(document->keys[action], &keymap->of[action], &problem))
            diagnose(diagnostics, place, "%s", problem.text);
    }
    check_clashes(keymap, documents, diagnostics);
}

bool settings_read(Settings *settings, const Source *source, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Document document = {0};
    if (schema_load(SECTIONS, &document, source, 1, &arena, diagnostics))
        read_keys(&document, node_parse(&arena, source, diagnostics), diagnostics);
    arena_free(&arena);
    if (diagnostics->kept.count == 0)
        *settings = document.options;
    return diagnostics->kept.count == 0;
}

Settings settings_default(void)
{
    Settings settings = {0};
    settings_read(&settings, &(Source){"defaults", (const uint8_t *)"", 0}, &(Diagnostics){0});
    return settings;
}

TermLook settings_look(const Settings *settings)
{
    return (TermLook){settings->theme, settings->ascii || settings->screen_reader, settings->mouse};
}

static int32_t value_of(const Settings *settings, const Field *field)
{
    const void *const member = (const char *)settings + field->offset;
    int32_t value = 0;
    if (field->type == FIELD_BOOL)
        return *(const bool *)member;
    memcpy(&value, member, sizeof value);
    return value;
}

Phrase setting_text(const Settings *settings, const Field *field)
{
    const int32_t value = value_of(settings, field);
    if (field->type == FIELD_INT)
        return phrase("%d", value);
    return field->type == FIELD_WORD ? phrase("%s", field->words[value])
                                     : phrase(value ? "on" : "off");
}

static int32_t stepped(const Field *field, int32_t value, int32_t step)
{
    int32_t words = 0;
    while (field->type == FIELD_WORD && field->words[words])
        words++;
    if (words > 0)
        return (value + step + words) % words;
    if (value == (step > 0 ? field->max : field->min))
        return step > 0 ? field->min : field->max;
    return clamp_i32(value + step * NUMBER_STEP, field->min, field->max);
}

void setting_step(Settings *settings, const Field *field, int32_t step)
{
    void *const member = (char *)settings + field->offset;
    const int32_t value = value_of(settings, field);
    if (field->type == FIELD_BOOL)
        *(bool *)member = !value;
    else
        memcpy(member, &(int32_t){stepped(field, value, step)}, sizeof value);
    if (field->offset == offsetof(Settings, preset))
        settings->keymap = keymap_of(settings->preset);
}

PRINTF_LIKE(2, 3) static void emit(Bytes *out, const char *format, ...)
{
    Problem line;
    va_list args;
    va_start(args, format);
    text_vformat(line.text, sizeof line.text, format, args);
    va_end(args);
    bytes_append(out, line.text, (int32_t)strlen(line.text));
}

/* Anything outside ASCII is escaped, since YAML gives some characters a meaning of their own. */
static void emit_quoted(Bytes *out, const char *text)
{
    emit(out, "\"");
    while (*text) {
        const Rune rune = text_next_rune(&text);
        if (rune > '~')
            emit(out, "\\U%08x", rune);
        else
            emit(out, rune == '"' || rune == '\\' ? "\\%c" : "%c", (int)rune);
    }
    emit(out, "\"\n");
}

void settings_write(const Settings *settings, Bytes *out)
{
    const Keymap preset = keymap_of(settings->preset);
    emit(out, "options:\n");
    for (const Field *field = SETTINGS_FIELDS; field->key; field++)
        emit(out, "  # %s\n  %s: %s\n", field->help, field->key,
             setting_text(settings, field).text);
    emit(out,
         "\n# Up to %d keys a command, or none. A line that is commented out is the preset's.\n",
         ACTION_KEYS_MAX);
    emit(out, "keys:\n");
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Keys *const keys = &settings->keymap.of[action];
        emit(out, "  %s%s: ", memcmp(keys, &preset.of[action], sizeof *keys) == 0 ? "# " : "",
             ACTIONS[action].name);
        emit_quoted(out, keys_text(keys).text);
    }
}
