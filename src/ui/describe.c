/* Describes effects, reactions, bonuses and statuses, which monsters and items share, and terrain.
 */
#include "ui/describe.h"

#include <string.h>

enum { FULL_HEALTH = 999 };

Phrase describe_range(Dice dice)
{
    const int32_t low = max_i32(0, dice_min(dice));
    return low >= dice_max(dice) ? phrase("%d", low) : phrase("%d-%d", low, dice_max(dice));
}

void describe_title(Pen *pen, Rune glyph, const Color *color, const char *name)
{
    pen_rune(pen, (Style){color->rgb, 0, ATTR_BOLD}, glyph);
    pen_wrap(pen, STYLE_BRIGHT, "%s", name);
}

static void begin_entry(Pen *pen)
{
    pen_rune(pen, STYLE_HEADING, canvas_pick(pen->canvas, 0x2022, '-'));
    pen->indent = 2;
}

static void end_entry(Pen *pen)
{
    pen->indent = 0;
    pen_break(pen);
}

void describe_entry(Pen *pen, Style lead_style, const char *lead, const char *text)
{
    begin_entry(pen);
    pen_wrap(pen, lead_style, "%s", lead);
    pen_wrap(pen, STYLE_TEXT, "%s", text);
    end_entry(pen);
}

static Phrase reach_text(const Effect *effect)
{
    static const char *const whom[] = {
        [ON_FOES] = "foes", [ON_ALLIES] = "allies", [ON_ALL] = "all"};
    if (effect->on <= ON_SELF)
        return phrase(effect->on == ON_SELF ? "on self," : "on the target,");
    if (effect->around == AROUND_LINE)
        return phrase("on %s in line,", whom[effect->on]);
    return phrase("on %s within %d%s,", whom[effect->on], effect->radius,
                  effect->around == AROUND_TARGET ? " of the target" : "");
}

/* Words an effect, but not whom it reaches. Dice become a range, which is easier to read. */
static Phrase effect_text(const Effect *effect)
{
    Effect bare = *effect;
    bare.on = ON_TARGET;
    Phrase text = effect_phrase(&bare);
    if ((effect->cloud || effect->terrain) && effect->radius > 0)
        text_append(text.text, sizeof text.text,
                    effect->around == AROUND_LINE ? ", in a line" : ", %d cells round",
                    effect->radius);
    const bool fully = effect->does == EFFECT_HEAL && dice_min(effect->amount) >= FULL_HEALTH;
    const Phrase dice = effect_dice_text(effect->amount);
    const char *const found = fully || effect->amount.count ? strstr(text.text, dice.text) : NULL;
    if (!found)
        return text;
    return phrase("%.*s%s%s", (int)(found - text.text), text.text,
                  fully ? "fully" : describe_range(effect->amount).text, found + strlen(dice.text));
}

static void write_effects(Pen *pen, Effects effects, bool in_depth)
{
    Phrase reach = reach_text(&(Effect){.on = ON_TARGET});
    for (int32_t i = 0; i < effects.count; i++) {
        const Effect *const effect = &effects.at[i];
        if (!effect_acts_on_place(effect->does) &&
            !text_same(reach.text, reach_text(effect).text)) {
            reach = reach_text(effect);
            pen_wrap(pen, STYLE_WARM, "%s", reach.text);
        }
        const Error does = effect->status ? describe_bonus(&effect->status->bonus) : (Error){""};
        const bool explained =
            in_depth && *does.text && !text_same(does.text, effect->status->name);
        const char *const stop = i + 1 < effects.count ? ";" : ".";
        pen_wrap(pen, STYLE_TEXT, "%s%s", effect_text(effect).text, explained ? "" : stop);
        if (explained)
            pen_wrap(pen, STYLE_DIM, "(%s)%s", does.text, stop);
        if (in_depth && effect->cloud && effect->cloud->each_turn.count > 0) {
            pen_wrap(pen, STYLE_DIM, "Each turn in it:");
            write_effects(pen, effect->cloud->each_turn, false);
        }
    }
}

void describe_effects(Pen *pen, const char *lead, Effects effects)
{
    if (effects.count == 0)
        return;
    begin_entry(pen);
    pen_wrap(pen, STYLE_COOL, "%s:", lead);
    write_effects(pen, effects, true);
    end_entry(pen);
}

void describe_reactions(Pen *pen, Reactions reactions)
{
    static const char *const events[] = {
        [TRIGGER_WOKEN] = "When woken",
        [TRIGGER_HURT] = "When hurt",
        [TRIGGER_ALLY_DIED] = "When an ally dies",
        [TRIGGER_HEARD] = "On hearing a noise",
        [TRIGGER_SAW_FOE] = "On seeing a foe",
        [TRIGGER_REACHED_WAYPOINT] = "At a waypoint",
        [TRIGGER_DIED] = "On dying",
        [TRIGGER_HIT] = "On a hit",
        [TRIGGER_KILLED] = "On a kill",
        [TRIGGER_FEINTED] = "On a feint",
    };
    _Static_assert(COUNT_OF(events) == TRIGGER_COUNT, "each trigger needs its words");
    for (const Reaction *it = reactions.at; it && it < reactions.at + reactions.count; it++) {
        Phrase lead = phrase("%s", events[it->on]);
        if (it->below_health < 100)
            text_append(lead.text, sizeof lead.text, ", at %d%% health", it->below_health);
        if (it->within > 0)
            text_append(lead.text, sizeof lead.text, ", within %d", it->within);
        if (it->has)
            text_append(lead.text, sizeof lead.text, ", if %s", it->has->name);
        if (it->chance < 100)
            text_append(lead.text, sizeof lead.text, ", %d%% of the time", it->chance);
        text_append(lead.text, sizeof lead.text, "%s", it->once ? ", once" : "");
        describe_effects(pen, lead.text, it->effects);
    }
}

Error describe_bonus(const Bonus *bonus)
{
    const struct {
        int32_t amount;
        const char *what;
    } parts[] = {
        {bonus->pace ? 10000 / bonus->pace - 100 : 0, "% speed"},
        {bonus->health, " health a turn"},
        {bonus->accuracy, " accuracy"},
        {bonus->evasion, " evasion"},
        {bonus->armour, " armour"},
        {bonus->power, " blow damage"},
        {bonus->aim, " shot damage"},
        {bonus->backstab, "x ambush damage"},
        {bonus->thorns, " damage to strikers"},
        {bonus->leech, "% of damage as health"},
        {bonus->iq, " iq"},
        {bonus->focus, "% focus"},
        {bonus->stealth, " stealth"},
        {bonus->noise, " noise"},
        {bonus->light, " light"},
    };
    Error text = {""};
    for (int32_t i = 0; i < COUNT_OF(parts); i++)
        if (parts[i].amount)
            text_append(text.text, sizeof text.text, "%s%+d%s", *text.text ? ", " : "",
                        parts[i].amount, parts[i].what);
    for (int32_t i = 0; CONDITION_NAMES[i]; i++)
        if (bonus->conditions >> i & 1)
            text_append(text.text, sizeof text.text, "%s%s", *text.text ? ", " : "",
                        CONDITION_NAMES[i]);
    for (char *gap = text.text; (gap = strchr(gap, '_'));)
        *gap = ' ';
    return text;
}

void describe_statuses(Pen *pen, const Statuses *statuses)
{
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++) {
        const Error does = describe_bonus(&it->kind->bonus);
        const bool explained = *does.text && !text_same(does.text, it->kind->name);
        describe_entry(
            pen, it->kind->harmful ? STYLE_WARNING : STYLE_GOOD,
            phrase("%s, %d turn%s:", it->kind->name, it->turns, it->turns == 1 ? "" : "s").text,
            explained ? does.text : it->kind->description);
    }
}

static void describe_terrain(Pen *pen, const TerrainKind *terrain)
{
    describe_title(pen, terrain->glyph, terrain->color, terrain->name);
    pen_break(pen);
    pen_paragraph(pen, STYLE_DIM, "%s", terrain->description);
    if (terrain->key)
        pen_wrap(pen, STYLE_TEXT, "Needs %s.",
                 item_name(&(Item){.kind = terrain->key, .count = 1}).text);
    if (terrain_is_open(terrain)) {
        pen_wrap(pen, STYLE_TEXT, "%s %s %s", terrain->clear ? "" : "Blocks sight.",
                 terrain->dark ? "Seen only from near." : "",
                 terrain->falls ? "Drops you to the depth below." : "");
        if (terrain->pace != 100)
            pen_wrap(pen, STYLE_TEXT, "A step takes %d%% of the time.", terrain->pace);
    }
    pen_paragraph(pen, STYLE_TEXT, "%s %s", terrain->noise ? "Noisy." : "",
                  terrain->burns_to ? "Burns." : "");
    describe_effects(pen, "On entering", terrain->on_enter);
    describe_effects(pen, "Each turn", terrain->each_turn);
}

void describe_ground(Pen *pen, const View *view, Point at, bool all)
{
    const Cloud *const cloud = view_cloud(view, at);
    const Trap *const trap = ground_find_trap(&view->known_map->traps, at);
    const TerrainKind *const terrain = view_terrain(view, at);
    if (cloud) {
        describe_title(pen, cloud->kind->glyph, cloud->kind->color, cloud->kind->name);
        pen_paragraph(pen, STYLE_TEXT, "(%d turns)", cloud->turns);
        pen_paragraph(pen, STYLE_DIM, "%s", cloud->kind->description);
        describe_effects(pen, "Each turn", cloud->kind->each_turn);
    }
    if (trap) {
        describe_title(pen, trap->kind->glyph, trap->kind->color, trap->kind->name);
        pen_paragraph(pen, STYLE_GOOD, "%s", trap->of_hero ? "(yours)" : "");
        pen_paragraph(pen, STYLE_DIM, "%s", trap->kind->description);
        describe_effects(pen, "Set off", trap->kind->effects);
    }
    for (const Noise *it = view->noises; it < view->noises + view->noise_count; it++)
        if (point_equal(it->at, at))
            pen_paragraph(pen, STYLE_STORY, "A noise of loudness %d, %d turns ago.", it->loudness,
                          (int32_t)((view->now_ms - it->at_ms) / TURN_MS));
    if (terrain && (all || terrain->leads != LEADS_NOWHERE))
        describe_terrain(pen, terrain);
}
