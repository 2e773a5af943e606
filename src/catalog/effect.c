#include "catalog/kinds.h"

#include <string.h>

#define EFFECT_NAME(upper, lower, subject, text) #lower,
#define EFFECT_TEXT(upper, lower, subject, text) text,
#define EFFECT_SUBJECT(upper, lower, subject, text) SUBJECT_##subject,

typedef enum { SUBJECT_BODY, SUBJECT_PLACE } Subject;

const char *const EFFECT_NAMES[] = {EFFECT_LIST(EFFECT_NAME) NULL};
const char *const EFFECT_TEXTS[] = {EFFECT_LIST(EFFECT_TEXT) NULL};

bool effect_acts_on_place(EffectKind kind)
{
    static const Subject subjects[] = {EFFECT_LIST(EFFECT_SUBJECT)};
    return subjects[kind] == SUBJECT_PLACE;
}

/* Within half a cell of the segment, as a missile's line is. */
static bool lies_on_line(Point from, Point to, Point cell)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    const int32_t along = dx * (cell.x - from.x) + dy * (cell.y - from.y);
    const int32_t aside = abs_i32(dx * (cell.y - from.y) - dy * (cell.x - from.x));
    return along > 0 && point_steps(from, cell) <= point_steps(from, to) &&
           2 * aside <= point_steps(from, to);
}

bool effect_covers(const Effect *effect, Point from, Point at, Point cell)
{
    const bool spreads = effect->does == EFFECT_CLOUD || effect->does == EFFECT_TERRAIN ||
                         effect->does == EFFECT_OPEN;
    if (!spreads && effect->on <= ON_SELF)
        return point_equal(cell, effect->on == ON_SELF ? from : at);
    if (effect->around == AROUND_LINE)
        return lies_on_line(from, at, cell);
    const bool at_source = spreads ? effect->on == ON_SELF : effect->around == AROUND_SELF;
    return point_within(at_source ? from : at, cell, effect->radius);
}

Phrase effect_dice_text(Dice dice)
{
    const int32_t low = max_i32(0, dice_min(dice));
    return low >= dice_max(dice) ? phrase("%d", low) : phrase("%d-%d", low, dice_max(dice));
}

static bool is_of_one(const Effect *effect)
{
    return dice_min(effect->amount) == 1 && dice_max(effect->amount) == 1;
}

static Phrase counted(const Effect *effect, const char *name, const char *plural)
{
    const char *const end = name + strlen(name);
    const bool hisses = end - name > 1 && (strchr("sx", end[-1]) || strcmp(end - 2, "ch") == 0);
    if (is_of_one(effect))
        return phrase("%s", name);
    return *plural ? phrase("%s", plural) : phrase("%s%s", name, hisses ? "es" : "s");
}

static Phrase thing_named(const Effect *effect)
{
    if (effect->status)
        return phrase("%s", effect->status->name);
    if (effect->monster)
        return counted(effect, effect->monster->name, "");
    if (effect->item)
        return counted(effect, effect->item->name, effect->item->plural);
    if (effect->cloud)
        return phrase("%s", effect->cloud->name);
    if (effect->terrain)
        return phrase("%s", effect->terrain->name);
    return phrase("%s", effect->trap ? effect->trap->name : "");
}

/* Whether `at` is the last letter of a unit that follows the amount, as in "$a cells". */
static bool is_plural_of_unit(const char *text, const char *at)
{
    static const char *const units[] = {"$a cells", "$a turns", "$a charges"};
    for (size_t i = 0; i < sizeof units / sizeof *units; i++) {
        const char *const unit = strstr(text, units[i]);
        if (unit && at + 1 == unit + strlen(units[i]))
            return true;
    }
    return false;
}

static Phrase reach_of(const Effect *effect)
{
    static const char *const whom[] = {
        [ON_FOES] = "foes", [ON_ALLIES] = "allies", [ON_ALL] = "all"};
    if (effect->on == ON_TARGET || effect_acts_on_place(effect->does))
        return (Phrase){""};
    if (effect->on == ON_SELF)
        return phrase(" (self)");
    if (effect->around == AROUND_LINE)
        return phrase(" (%s in line)", whom[effect->on]);
    return phrase(" (%s within %d%s)", whom[effect->on], effect->radius,
                  effect->around == AROUND_TARGET ? " of the target" : "");
}

/* Game time is milliseconds to a modder, and turns to a player. */
static Phrase turns_text(Dice ms)
{
    const double low = (double)max_i32(0, dice_min(ms)) / TURN_MS;
    const double high = (double)dice_max(ms) / TURN_MS;
    return phrase("%s%g turn%s", low < high ? phrase("%g-", low).text : "", high,
                  dice_max(ms) == TURN_MS ? "" : "s");
}

Phrase effect_phrase(const Effect *effect)
{
    Phrase out = effect->chance < 100 ? phrase("%d%%: ", effect->chance) : (Phrase){""};
    for (const char *text = EFFECT_TEXTS[effect->does]; *text; text++) {
        if (is_of_one(effect) && is_plural_of_unit(EFFECT_TEXTS[effect->does], text))
            continue;
        if (strcmp(text, "$a ms") == 0) {
            text_append(out.text, sizeof out.text, "%s", turns_text(effect->amount).text);
            break;
        }
        if (*text != '$')
            text_append(out.text, sizeof out.text, "%c", *text);
        else if (*++text == 'a')
            text_append(out.text, sizeof out.text, "%s", effect_dice_text(effect->amount).text);
        else
            text_append(out.text, sizeof out.text, "%s", thing_named(effect).text);
    }
    text_append(out.text, sizeof out.text, "%s", reach_of(effect).text);
    return out;
}
