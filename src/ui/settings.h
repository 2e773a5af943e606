/* The player's settings. An option is one member and one row of SETTINGS_FIELDS, from which its
 * default, config.yaml and the options screen all follow. Plain values; no file is touched here. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "schema/schema.h"
#include "term/term.h"
#include "ui/keymap.h"

#define SETTINGS_FILE "config.yaml"

enum { SETTINGS_BYTES_MAX = 1 << 16 };

typedef struct {
    Theme theme;
    bool ascii, effects, screen_reader, mouse;
    Preset preset;
    bool hints, warn_steps;
    int32_t warn_health, travel_delay, speed;
    bool pause_for_foes;
    bool is_own[ACTION_COUNT]; /* the player chose the action's keys, and no preset changes them */
    Keymap keymap;             /* those keys, and the preset's for every other action */
} Settings;

extern const Field SETTINGS_FIELDS[];

Settings settings_default(void);
/* Leaves `settings` as it was, after saying what is wrong, unless all of the text is good. An
 * unknown option or action is only a warning. */
bool settings_read(Settings *settings, const Source *source, Diagnostics *diagnostics);
/* Makes in the text of a config.yaml the changes that lead from `before` to `after`, and no others.
 * Empty text becomes a whole file. If it fails, the text is not to be stored. */
bool settings_edit(Bytes *text, const Settings *before, const Settings *after, Error *error);
/* Makes these the action's own keys, taking them from any other. NULL gives it the preset's. */
void settings_bind(Settings *settings, Action action, const Keys *keys);
TermLook settings_look(const Settings *settings);

/* As config.yaml has it. */
Phrase settings_text(const Settings *settings, const Field *field);
/* To its next or previous value, wrapping round.  */
void settings_step(Settings *settings, const Field *field, int32_t step);

#endif
