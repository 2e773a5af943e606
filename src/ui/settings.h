/* The player's settings. An option is one member and one row of SETTINGS_FIELDS, from which its
 * default, config.yaml and the options screen all follow. Plain values; no file is touched here. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "schema/schema.h"
#include "term/term.h"
#include "ui/keymap.h"

enum { SETTINGS_BYTES_MAX = 1 << 16 };

typedef struct {
    Theme theme;
    bool ascii, effects, screen_reader, mouse;
    Preset preset;
    bool hints, warn_steps;
    int32_t warn_health, travel_delay, speed;
    bool pause_for_foes;
    Keymap keymap;
} Settings;

extern const Field SETTINGS_FIELDS[];

Settings settings_default(void);
/* Leaves `settings` as it was, after saying what is wrong, unless all of the text is good. */
bool settings_read(Settings *settings, const Source *source, Diagnostics *diagnostics);
/* Appends the text of a config.yaml. */
void settings_write(const Settings *settings, Bytes *out);
TermLook settings_look(const Settings *settings);

/* As config.yaml has it. */
Phrase setting_text(const Settings *settings, const Field *field);
/* To its next or previous value, wrapping round. A new preset replaces every key. */
void setting_step(Settings *settings, const Field *field, int32_t step);

#endif
