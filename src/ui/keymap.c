#include "ui/keymap.h"

#include <string.h>

#define ACTION_INFO(upper, lower, group, help, vi, numpad, laptop) \
    {#lower, GROUP_##group, help, {vi, numpad, laptop}},
const ActionInfo ACTIONS[ACTION_COUNT] = {ACTION_LIST(ACTION_INFO)};

const char *const GROUP_NAMES[] = {"Steps", "Getting about", "Doing", "Knowing", "The game"};

bool key_may_be_bound(Key key, Problem *problem)
{
    const bool fixed =
        key == K_ESCAPE || key == CONTROL('c') || key == CONTROL('z') || key == CONTROL('l');
    return !fixed || problem_set(problem, "%s means the same on every screen, and cannot be bound",
                                 key_text(key).text);
}

bool keys_parse(const char *text, Keys *keys, Problem *problem)
{
    *keys = (Keys){0};
    if (text_same(text, "none"))
        return true;
    for (int32_t count = 0; *(text += strspn(text, " ")); text += strcspn(text, " ")) {
        const Phrase name = phrase("%.*s", (int)strcspn(text, " "), text);
        const Key key = key_parse(name.text);
        if (key == K_NONE)
            return problem_set(problem,
                               "unknown key \"%s\"; use a character, or a name such as Tab, Space, "
                               "F5, Ctrl-P or Shift-Up, with spaces between keys",
                               name.text);
        if (!key_may_be_bound(key, problem))
            return false;
        if (count == ACTION_KEYS_MAX)
            return problem_set(problem, "a command may have at most %d keys", ACTION_KEYS_MAX);
        keys->at[count++] = key;
    }
    return true;
}

Phrase keys_text(const Keys *keys)
{
    Phrase text = {""};
    for (int32_t i = 0; i < ACTION_KEYS_MAX && keys->at[i]; i++)
        text_append(text.text, sizeof text.text, "%s%s", i ? " " : "", key_text(keys->at[i]).text);
    return keys->at[0] ? text : phrase("none");
}

Keymap keymap_of(Preset preset)
{
    Keymap keymap;
    Problem never;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *const *const presets = ACTIONS[action].presets;
        keys_parse(presets[presets[preset] ? preset : PRESET_VI], &keymap.of[action], &never);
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
    return keys_text(&(Keys){{keymap->of[action].at[0]}});
}

static Keys without(const Keys *keys, Key key)
{
    Keys rest = {0};
    for (int32_t i = 0, count = 0; i < ACTION_KEYS_MAX; i++)
        if (keys->at[i] != key)
            rest.at[count++] = keys->at[i];
    return rest;
}

Keys keys_with(const Keys *keys, Key key)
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
