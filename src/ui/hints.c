#include "ui/hints.h"

#include <string.h>

enum { KEYS_SHOWN = 4 };

static bool always(const View *view)
{
    (void)view;
    return true;
}

static bool sees_foe(const View *view)
{
    return view->monster_count > 0;
}

static bool sees_slow_thinker(const View *view)
{
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (seen_is_hunting(it) && view->thinks_in[it->bucket] > 2)
            return true;
    return false;
}

static const struct {
    const char *name;
    bool (*is_due)(const View *view);
    const char *text; /* two lines of 72 columns at most */
} HINTS[] = {
    {"start", always,
     "Walk with the arrow keys, or click. Or just press {explore} to explore until something "
     "turns up. {help} lists every key."},
    {"foe", sees_foe,
     "Letters are monsters. Step into one to strike it, or press {fight} to fight the nearest. "
     "{look} shows your odds first."},
    {"minds", sees_slow_thinker,
     "Between thoughts a monster follows its old plan, which {intents} shows. Get out of sight "
     "now, and it will go to where you were."},
};

void hints_observe(Hints *hints, const View *view)
{
    for (int32_t i = 0; i < COUNT_OF(HINTS) && hints->keys_left < KEYS_SHOWN; i++) {
        if (hints->seen >> i & 1 || (hints->shown && i != 1) || !HINTS[i].is_due(view))
            continue;
        *hints = (Hints){hints->seen | UINT64_C(1) << i, HINTS[i].text, KEYS_SHOWN};
    }
}

void hints_count_key(Hints *hints)
{
    if (hints->keys_left > 0 && --hints->keys_left == 0)
        hints->shown = NULL;
}

Problem hints_seen_text(uint64_t seen)
{
    Problem text = {""};
    for (int32_t i = 0; i < COUNT_OF(HINTS); i++)
        if (seen >> i & 1)
            text_append(text.text, sizeof text.text, "%s\n", HINTS[i].name);
    return text;
}

uint64_t hints_parse_seen(const char *text)
{
    uint64_t seen = 0;
    for (; *(text += strspn(text, "\n")); text += strcspn(text, "\n"))
        for (int32_t i = 0; i < COUNT_OF(HINTS); i++)
            if (text_same(phrase("%.*s", (int)strcspn(text, "\n"), text).text, HINTS[i].name))
                seen |= UINT64_C(1) << i;
    return seen;
}
