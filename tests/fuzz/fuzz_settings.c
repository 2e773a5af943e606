/* Reads arbitrary settings. What is accepted must be usable, and must survive being written out. */
#include "fuzz/exercise.h"

#include <string.h>

static void show_screens(const Settings *settings)
{
    static const Screen screens[] = {SCREEN_HELP, SCREEN_OPTIONS, SCREEN_KEYS};
    const TitleLists lists = {shared_host().catalog};
    Ui ui = {.settings = *settings};
    Canvas canvas = {.unicode = true};
    for (int32_t i = 0; i < COUNT_OF(screens); i++) {
        ui.screen = screens[i];
        canvas_resize(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        ui_draw(&ui, &(Model){.lists = &lists}, &canvas);
    }
    canvas_free(&canvas);
    ui_free(&ui);
}

static void write_and_read_back(const Settings *settings)
{
    Settings again = {0};
    Diagnostics diagnostics = {0};
    Bytes text = {0};
    Error error;
    require(settings_edit(&text, settings, settings, &error), "nothing was written");
    require(settings_read(&again, &(Source){"again", text.at, text.count}, &diagnostics),
            "what was written is refused");
    require(memcmp(&again.keymap, &settings->keymap, sizeof again.keymap) == 0, "a key changed");
    for (const Field *field = SETTINGS_FIELDS; field->key; field++)
        require(text_same(settings_text(&again, field).text, settings_text(settings, field).text),
                "an option changed");
    bytes_free(&text);
}

/* An edit may be refused, but one that is made must hold. */
static void edit(const Settings *settings, const uint8_t *input, int32_t size)
{
    Settings changed = *settings;
    Settings again = {0};
    Diagnostics diagnostics = {0};
    Bytes text = {0};
    Error error;
    changed.ascii = !changed.ascii;
    settings_bind(&changed, ACTION_EXPLORE, &(Keys){{'x', '"'}});
    bytes_append(&text, input, size);
    if (settings_edit(&text, settings, &changed, &error))
        require(settings_read(&again, &(Source){"again", text.at, text.count}, &diagnostics) &&
                    again.ascii == changed.ascii &&
                    memcmp(&again.keymap, &changed.keymap, sizeof again.keymap) == 0,
                "an edit did not hold");
    diagnostics_free(&diagnostics);
    bytes_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *input, size_t size)
{
    Settings settings = {0};
    Diagnostics diagnostics = {0};
    if (size > SETTINGS_BYTES_MAX)
        return 0;
    if (settings_read(&settings, &(Source){"config.yaml", input, (int32_t)size}, &diagnostics)) {
        write_and_read_back(&settings);
        edit(&settings, input, (int32_t)size);
        show_screens(&settings);
    }
    for (int32_t i = 0; i < diagnostics.kept.count; i++)
        require(text_is_printable(diagnostics.kept.at[i].text), "a message has control codes");
    diagnostics_free(&diagnostics);
    return 0;
}
