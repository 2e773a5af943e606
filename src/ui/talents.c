/* The screens that use an ability, and choose a perk. */
#include "ui/screens.h"

static Phrase readiness(const View *view, int32_t talent)
{
    const int32_t wait = view_ability_wait(view, talent);
    if (wait > 0)
        return phrase("in %d", wait);
    return view->hero.talents.at[talent].perk->ability->charges > 1
               ? phrase("%d left", view_ability_charges(view, talent))
               : phrase("ready");
}

static void list_abilities(const Frame *frame, Listing *listing)
{
    const View *const view = frame->view;
    *listing = (Listing){{"Abilities"},
                         "a-z use|Up/Down read|Enter use|Esc back",
                         "You have none yet. Some perks teach one."};
    for (int32_t i = 0; i < view->hero.talents.count; i++) {
        const Ability *const ability = view->hero.talents.at[i].perk->ability;
        if (ability)
            panel_add_row(listing,
                          (Row){phrase("%s", ability->name), i, panel_letter(listing->rows.count),
                                readiness(view, i), .dimmed = view_ability_wait(view, i) > 0});
    }
}

static void tell_ability(const Frame *frame, Pen *pen, int32_t talent)
{
    const Ability *const ability = frame->view->hero.talents.at[talent].perk->ability;
    pen_paragraph(pen, STYLE_BRIGHT, "%s", ability->name);
    pen_paragraph(pen, STYLE_DIM, "%s", ability->description);
    pen_gap(pen);
    describe_ability(pen, frame->view->catalog, ability, &frame->view->hero.bonus);
}

/* One that is not ready goes straight to the rules, which say so. */
Request talents_use_ability(const Frame *frame, int32_t talent)
{
    const View *const view = frame->view;
    const Command command = {.kind = COMMAND_ABILITY, .index = talent, .target = view->hero.at};
    const Ability *const ability = view->hero.talents.at[talent].perk->ability;
    if (ability->at == ABILITY_AT_SELF || view_ability_wait(view, talent) > 0)
        return confirm_command(frame, command);
    return ability->at == ABILITY_AT_BELIEF ? feint_open(frame, command) : aim_open(frame, command);
}

const ScreenKind ABILITIES_SCREEN = {.list = list_abilities,
                                     .text = tell_ability,
                                     .pick = talents_use_ability,
                                     .width = 76,
                                     .list_width = 28,
                                     .height = 10};

static void list_offers(const Frame *frame, Listing *listing)
{
    const Offers offers = view_offers(frame->view);
    *listing = (Listing){{"Choose a perk"},
                         "Up/Down read|Enter take it|Esc later",
                         "Gain a level, and you may choose one."};
    for (int32_t i = 0; i < offers.count; i++) {
        const int32_t rank = talents_rank(&frame->view->hero.talents, offers.at[i]);
        panel_add_row(listing, (Row){phrase("%s", offers.at[i]->name), i, 'a' + i,
                                     rank ? phrase("rank %d", rank + 1)
                                          : phrase("%s", offers.at[i]->ability ? "ability" : "")});
    }
}

static void tell_offer(const Frame *frame, Pen *pen, int32_t index)
{
    describe_perk(pen, frame->view->catalog, view_offers(frame->view).at[index],
                  &frame->view->hero.bonus);
}

static Request take_offer(const Frame *frame, int32_t index)
{
    return ui_request_command(frame->ui, (Command){.kind = COMMAND_PERK, .index = index});
}

const ScreenKind PERKS_SCREEN = {.list = list_offers,
                                 .text = tell_offer,
                                 .pick = take_offer,
                                 .width = 76,
                                 .list_width = 28,
                                 .height = 10};
