#include "ui/keymap.h"

#include <string.h>

#define ACTION_INFO(upper, lower, group, help, vi, numpad, laptop, ...) \
    {#lower, GROUP_##group, help, {vi, numpad, laptop}},
const ActionInfo ACTIONS[ACTION_COUNT] = {ACTION_LIST(ACTION_INFO)};

const char *const GROUP_NAMES[] = {"Steps", "Getting about", "Doing", "Knowing", "The game"};

bool keymap_may_bind(Key key, Error *error)
{
    const bool fixed =
        key == K_ESCAPE || key == CONTROL('c') || key == CONTROL('z') || key == CONTROL('l');
    return !fixed || error_set(error, "%s means the same on every screen, and cannot be bound",
                               key_text(key).text);
}

bool keymap_parse_keys(const char *text, Keys *keys, Error *error)
{
    *keys = (Keys){0};
    if (text_same(text, "none"))
        return true;
    for (int32_t count = 0; *(text += strspn(text, " ")); text += strcspn(text, " ")) {
        const Phrase name = phrase("%.*s", (int)strcspn(text, " "), text);
        const Key key = key_parse(name.text);
        if (key == K_NONE)
            return error_set(error,
                             "unknown key \"%s\"; use a character, or a name such as Tab, Space, "
                             "F5, Ctrl-P or Shift-Up, with spaces between keys",
                             name.text);
        if (!keymap_may_bind(key, error))
            return false;
        if (count == ACTION_KEYS_MAX)
            return error_set(error, "a command may have at most %d keys", ACTION_KEYS_MAX);
        keys->at[count++] = key;
    }
    return true;
}

Phrase keymap_keys_text(const Keys *keys)
{
    Phrase text = {""};
    for (int32_t i = 0; i < ACTION_KEYS_MAX && keys->at[i]; i++)
        text_append(text.text, sizeof text.text, "%s%s", i ? " " : "", key_text(keys->at[i]).text);
    return keys->at[0] ? text : phrase("none");
}

Keymap keymap_of(Preset preset)
{
    Keymap keymap;
    Error never;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *const *const presets = ACTIONS[action].presets;
        keymap_parse_keys(presets[presets[preset] ? preset : PRESET_VI], &keymap.of[action],
                          &never);
    }
    return keymap;
}

Action keymap_action(const Keymap *keymap, Key key)
{
    for (Action action = 0; action < ACTION_COUNT && key != K_NONE; action++)
        for (int32_t i = 0; i < ACTION_KEYS_MAX; i++)
            if (keymap->of[action].at[i] == key)
                return action;
    return ACTION_NONE;
}

Phrase keymap_label(const Keymap *keymap, Action action)
{
    return keymap_keys_text(&(Keys){{keymap->of[action].at[0]}});
}

static Keys without(const Keys *keys, Key key)
{
    Keys rest = {0};
    for (int32_t i = 0, count = 0; i < ACTION_KEYS_MAX; i++)
        if (keys->at[i] != key)
            rest.at[count++] = keys->at[i];
    return rest;
}

Keys keymap_keys_with(const Keys *keys, Key key)
{
    Keys more = {{key}};
    const Keys rest = without(keys, key);
    memcpy(more.at + 1, rest.at, (ACTION_KEYS_MAX - 1) * sizeof key);
    return more;
}

void keymap_assign(Keymap *keymap, Action action, Keys keys)
{
    for (Action other = 0; other < ACTION_COUNT; other++)
        for (int32_t i = 0; i < ACTION_KEYS_MAX && keys.at[i]; i++)
            keymap->of[other] = without(&keymap->of[other], keys.at[i]);
    keymap->of[action] = keys;
}

Dir keymap_direction(const Keymap *keymap, Key key, bool *runs)
{
    const Action action = keymap_action(keymap, key);
    *runs = action >= ACTION_RUN_NORTH;
    return action < ACTION_WAIT ? (Dir)((int32_t)action % DIR_COUNT) : DIR_NONE;
}
