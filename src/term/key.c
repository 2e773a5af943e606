#include "term/key.h"

#include "base/mem.h"

#include <string.h>

static const struct {
    Key key;
    const char *name;
} NAMES[] = {
    {' ', "Space"},
    {K_TAB, "Tab"},
    {K_ENTER, "Enter"},
    {K_ESCAPE, "Esc"},
    {K_UP, "Up"},
    {K_DOWN, "Down"},
    {K_LEFT, "Left"},
    {K_RIGHT, "Right"},
    {K_HOME, "Home"},
    {K_END, "End"},
    {K_PAGE_UP, "PgUp"},
    {K_PAGE_DOWN, "PgDn"},
    {K_CENTRE, "Centre"},
    {K_INSERT, "Insert"},
    {K_DELETE, "Delete"},
    {K_BACK_TAB, "Shift-Tab"},
    {K_BACKSPACE, "Backspace"},
};

Phrase key_text(Key key)
{
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++)
        if (NAMES[i].key == key)
            return phrase("%s", NAMES[i].name);
    if (key >= K_F1 && key <= K_F12)
        return phrase("F%d", key - K_F1 + 1);
    if (key >= K_SHIFT_DIR && key < K_SHIFT_DIR + DIR_COUNT)
        return phrase("Shift-%s", key_text(key - K_SHIFT_DIR + K_DIR).text);
    if (key > K_NONE && key < ' ')
        return phrase("Ctrl-%c", key + '@');
    return text_can_print((Rune)key) ? phrase_of_rune((Rune)key) : (Phrase){""};
}

static Key find_named(const char *name, Key first, Key last)
{
    for (Key key = first; key <= last; key++)
        if (text_same(key_text(key).text, name))
            return key;
    return K_NONE;
}

Key key_parse(const char *name)
{
    if (!*name)
        return K_NONE;
    const char *rest = name;
    const Rune rune = text_next_rune(&rest);
    if (!*rest)
        return text_can_print(rune) ? (Key)rune : K_NONE;
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++)
        if (text_same(NAMES[i].name, name))
            return NAMES[i].key;
    const Key last = CONTROL(name[strlen(name) - 1]);
    const Key control = find_named(name, last, last);
    /* Terminals send these two for Backspace and Enter. */
    if (control == CONTROL('h') || control == CONTROL('j'))
        return K_NONE;
    return control ? control : find_named(name, K_SHIFT_DIR, K_F12);
}
