#include "ui/settings.h"

#include "schema/yaml_edit.h"

#include <string.h>

#define OPTION(member, type, fallback, help) FIELD(Settings, member, type, fallback, help)

static const char *const THEMES[] = {"dark", "light", "colorblind", "none", NULL};
static const char *const PRESETS[] = {"vi", "numpad", "laptop", NULL};

const Field SETTINGS_FIELDS[] = {
    {OPTION(theme, FIELD_WORD, "dark", "Colours. With NO_COLOR set, dark means none."),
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
    {OPTION(warn_steps, FIELD_BOOL, "on", "Ask before an act that you know to be harmful.")},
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

/* In place of an action's keys, this word asks for the preset's. */
#define PRESET_KEYS "preset"
#define KEY_FIELD(upper, lower, group, help, ...) \
    {#lower,                                      \
     ACTION_##upper * sizeof(const char *),       \
     FIELD_TEXT,                                  \
     PRESET_KEYS,                                 \
     help,                                        \
     0,                                           \
     sizeof(Phrase) - 1,                          \
     .takes_list = true},
static const Field KEY_FIELDS[] = {ACTION_LIST(KEY_FIELD){0}};
static const Record OPTIONS_RECORD = {"option", sizeof(Settings), SETTINGS_FIELDS,
                                      .is_lenient = true};
static const Record KEYS_RECORD = {"command", ACTION_COUNT * sizeof(const char *), KEY_FIELDS,
                                   .is_lenient = true};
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
            diagnostics_add(
                diagnostics, ours.line > theirs.line ? ours : theirs,
                "\"%s\" is the key of both %s and %s; give one of them another, or none",
                key_text(key).text, ACTIONS[other].name, ACTIONS[action].name);
        }
    }
}

/* Gives each action that is not the player's own those of the preset's keys that are free. */
static void apply_preset(Settings *settings)
{
    const Keymap own = settings->keymap;
    settings->keymap = keymap_of(settings->preset);
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (settings->is_own[action])
            keymap_assign(&settings->keymap, action, own.of[action]);
}

void settings_bind(Settings *settings, Action action, const Keys *keys)
{
    settings->is_own[action] = keys != NULL;
    if (keys)
        keymap_assign(&settings->keymap, action, *keys);
    apply_preset(settings);
}

static void read_keys(Document *document, const Node *documents, Diagnostics *diagnostics)
{
    Settings *const settings = &document->options;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Error error;
        settings->is_own[action] = !text_same(document->keys[action], PRESET_KEYS);
        if (settings->is_own[action] &&
            !keymap_parse_keys(document->keys[action], &settings->keymap.of[action], &error))
            diagnostics_add(diagnostics, place_of(documents, action), "%s", error.text);
    }
    check_clashes(&settings->keymap, documents, diagnostics);
    apply_preset(settings);
}

bool settings_read(Settings *settings, const Source *source, Diagnostics *diagnostics)
{
    Arena arena = {0};
    Document document = {0};
    if (schema_load(SECTIONS, &document, (SchemaFiles){source, 1}, &arena, diagnostics))
        read_keys(&document, node_parse(&arena, source, NULL, diagnostics), diagnostics);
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

Phrase settings_text(const Settings *settings, const Field *field)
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

static void set_value(Settings *settings, const Field *field, int32_t value)
{
    void *const member = (char *)settings + field->offset;
    if (field->type == FIELD_BOOL)
        *(bool *)member = value;
    else
        memcpy(member, &value, sizeof value);
    apply_preset(settings);
}

void settings_step(Settings *settings, const Field *field, int32_t step)
{
    const int32_t value = value_of(settings, field);
    set_value(settings, field, field->type == FIELD_BOOL ? !value : stepped(field, value, step));
}

PRINTF_LIKE(2, 3) static void emit(Bytes *out, const char *format, ...)
{
    Error line;
    TEXT_FORMAT_VARARGS(line.text, sizeof line.text, format);
    bytes_append(out, line.text, (int32_t)strlen(line.text));
}

static void write_defaults(Bytes *out)
{
    const Keymap keymap = keymap_of(PRESET_VI);
    emit(out, "options:\n");
    for (const Field *field = SETTINGS_FIELDS; field->key; field++)
        emit(out, "  # %s\n  %s: %s\n", field->help, field->key, field->fallback);
    emit(out,
         "\n# Up to %d keys a command, or none, or preset. The comments show the vi preset.\n"
         "keys:\n",
         ACTION_KEYS_MAX);
    for (Action action = 0; action < ACTION_COUNT; action++)
        emit(out, "  # %s: %s\n", ACTIONS[action].name,
             yaml_edit_quote(keymap_keys_text(&keymap.of[action]).text).text);
}

/* NULL if the action has the preset's. */
static const Keys *own_keys(const Settings *settings, Action action)
{
    return settings->is_own[action] ? &settings->keymap.of[action] : NULL;
}

static bool same_keys(const Keys *a, const Keys *b)
{
    return a && b ? memcmp(a, b, sizeof *a) == 0 : a == b;
}

/* Makes in `settings` the changes that lead from `before` to `after`. */
static void merge(Settings *settings, const Settings *before, const Settings *after)
{
    for (const Field *field = SETTINGS_FIELDS; field->key; field++)
        if (value_of(before, field) != value_of(after, field))
            set_value(settings, field, value_of(after, field));
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (!same_keys(own_keys(before, action), own_keys(after, action)))
            settings_bind(settings, action, own_keys(after, action));
}

/* Edits the text, which reads as `found`, towards `wanted`. Returns whether the two differed. */
static bool write_differences(Bytes *text, const Settings *found, const Settings *wanted)
{
    bool differ = false;
    for (const Field *field = SETTINGS_FIELDS; field->key; field++) {
        if (value_of(found, field) != value_of(wanted, field)) {
            yaml_edit_set(text, "options", field->key, settings_text(wanted, field).text);
            differ = true;
        }
    }
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const Keys *const keys = own_keys(wanted, action);
        if (!same_keys(own_keys(found, action), keys)) {
            yaml_edit_set(text, "keys", ACTIONS[action].name,
                          keys ? yaml_edit_quote(keymap_keys_text(keys).text).text : PRESET_KEYS);
            differ = true;
        }
    }
    return differ;
}

static bool read_text(Settings *settings, const Bytes *text, Error *error)
{
    Diagnostics diagnostics = {0};
    const bool good =
        settings_read(settings, &(Source){SETTINGS_FILE, text->at, text->count}, &diagnostics);
    if (!good)
        *error = diagnostics.kept.at[0];
    diagnostics_free(&diagnostics);
    return good;
}

bool settings_edit(Bytes *text, const Settings *before, const Settings *after, Error *error)
{
    Settings found;
    if (text->count == 0) {
        write_defaults(text);
        before = &found;
    }
    if (!read_text(&found, text, error))
        return false;
    Settings wanted = found;
    merge(&wanted, before, after);
    write_differences(text, &found, &wanted);
    if (text->count > SETTINGS_BYTES_MAX)
        return error_set(error, SETTINGS_FILE " would pass %d KiB", SETTINGS_BYTES_MAX >> 10);
    return (read_text(&found, text, error) && !write_differences(text, &found, &wanted)) ||
           error_set(error, SETTINGS_FILE " is written in a way that the game cannot edit, "
                                          "such as with an alias; change it there");
}
