/* The character sheet. */
#include "ui/screens.h"

enum { FIGURE_WIDTH = 18, LABEL_WIDTH = 9 };

/* Figures fill a line from the left, and go on below. */
static void write_figure(Pen *pen, const char *label, Phrase value)
{
    const int32_t column = (pen->x + FIGURE_WIDTH - 1) / FIGURE_WIDTH * FIGURE_WIDTH;
    if (column + FIGURE_WIDTH > pen->area.width)
        pen_break(pen);
    else
        pen->x = column;
    pen_text(pen, STYLE_DIM, "%-*s", LABEL_WIDTH, label);
    pen_text(pen, STYLE_BRIGHT, "%s", value.text);
}

void character_tally(const View *view, Pen *pen)
{
    const Summary *const summary = view->summary;
    write_figure(pen, "Score", phrase("%d", view_score(view)));
    write_figure(pen, "Deepest", phrase("%d", summary->deepest));
    write_figure(pen, "Turns", phrase("%d", view_turn(view)));
    write_figure(pen, "Kills", phrase("%d", summary->kills));
    write_figure(pen, "Level", phrase("%d", view->hero.level));
    write_figure(pen, "Seed", phrase("%llu", (unsigned long long)summary->seed));
    pen_paragraph(pen, STYLE_WARNING, "%s", summary->unranked ? "(unranked)" : "");
}

static void write_numbers(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    const Fighter fighter = view_hero_fighter(view);
    const int32_t quiver = pack_quiver(&hero->pack);
    write_figure(pen, "Health", phrase("%d/%d", hero->hp, hero->max_hp));
    write_figure(pen, "Armour", phrase("%d", fighter.armour));
    write_figure(pen, "Evasion", phrase("%d", fighter.evasion));
    write_figure(pen, "Stealth", phrase("%d", hero->bonus.stealth));
    write_figure(pen, "Blow", effect_dice_text(fighter.damage));
    write_figure(pen, "Shot",
                 quiver == NO_SLOT ? phrase("-")
                                   : effect_dice_text(view_shot(view, quiver).fighter.damage));
    write_figure(pen, "Accuracy", phrase("%d", fighter.accuracy));
    write_figure(pen, "Speed", phrase("%d%%", 100 * TURN_MS / fighter.attack_ms));
    if (catalog_has_hunger(view->catalog))
        write_figure(pen, "Food", phrase("%d", hero->food));
    if (view->alarm_turns > 0)
        write_figure(
            pen, "Alarm",
            phrase("%d, rises in %s", view->alarm, phrase_count(view->alarm_turns, "turn").text));
    write_figure(pen, "Gold", phrase("%d", hero->gold));
    write_figure(
        pen, "Exp.",
        phrase("%d of %d", hero->experience, fighter_experience_for(view->catalog, hero->level)));
    pen_gap(pen);
}

static void write_kit(const View *view, Pen *pen)
{
    static const char *const labels[EQUIPMENT_COUNT] = {"Weapon", "Bow", "Armour", "Ring"};
    const Error bonus = describe_bonus(&view->hero.bonus);
    pen_heading(pen, "In use");
    for (int32_t type = 0; type < EQUIPMENT_COUNT; type++) {
        const Item *const item = pack_equipped(&view->hero.pack, (ItemType)type);
        pen->x = type % 2 * 2 * FIGURE_WIDTH;
        pen_text(pen, STYLE_DIM, "%-*s", LABEL_WIDTH, labels[type]);
        pen_clipped(pen, STYLE_TEXT, pen->x + 2 * FIGURE_WIDTH - LABEL_WIDTH - 1,
                    item ? item_name(item).text : "-");
        if (type % 2)
            pen_break(pen);
    }
    if (*bonus.text)
        pen_paragraph(pen, STYLE_COOL, "All told: %s.", bonus.text);
    describe_statuses(pen, &view->hero.statuses);
}

static void write_talismans(const View *view, Pen *pen)
{
    const Pack *const pack = &view->hero.pack;
    for (int32_t slot = 0, written = 0; slot < PACK_SLOTS; slot++) {
        if (!pack->slots[slot].kind || pack->slots[slot].kind->type != ITEM_TALISMAN)
            continue;
        pen_gap(pen);
        if (written++ == 0)
            pen_heading(pen, "Talismans");
        describe_item(pen, view, &pack->slots[slot]);
    }
}

static void write_perks(const View *view, Pen *pen)
{
    const SeenHero *const hero = &view->hero;
    Talents listed = {0};
    for (int32_t i = 0; i < hero->talents.count; i++) {
        const Perk *const perk = hero->talents.at[i].perk;
        const int32_t rank = talents_rank(&hero->talents, perk);
        if (i == 0) {
            pen_gap(pen);
            pen_heading(pen, "Perks");
        }
        if (talents_rank(&listed, perk) > 0)
            continue;
        listed.at[listed.count++] = hero->talents.at[i];
        describe_perk(pen, view->catalog, perk, &hero->bonus);
        if (rank > 1)
            describe_entry(pen, STYLE_KEY, phrase("You have taken this %d times.", rank).text, "");
    }
}

static void head_character(const Frame *frame, Listing *listing)
{
    const View *const view = frame->view;
    *listing = (Listing){phrase("%s the %s", view->summary->name, view->hero.hero_class->name),
                         "Esc back"};
}

static void tell_character(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    const View *const view = frame->view;
    pen_heading(pen, view_region(view)->name);
    character_tally(view, pen);
    pen_gap(pen);
    write_numbers(view, pen);
    write_kit(view, pen);
    write_talismans(view, pen);
    write_perks(view, pen);
}

const ScreenKind CHARACTER_SCREEN = {.list = head_character, .text = tell_character, .width = 76};
