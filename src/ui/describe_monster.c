/* A monster: what it is doing, the odds both ways, and all that its kind can do. */
#include "player/forecast.h"
#include "ui/hud.h"

Phrase describe_thinks(const View *view, const SeenMonster *monster)
{
    const int32_t actions = view->thinks_in[monster->bucket];
    if (actions == THINKS_NEVER)
        return phrase("mind still");
    return actions == THINKS_NOW ? phrase("thinks now") : phrase("thinks in %d", actions);
}

bool describe_is_heard(const View *view, const SeenMonster *monster)
{
    return monster->unseen && monster->after_hero && monster->belief.held && !view->peeks &&
           !(view->hero.bonus.conditions & CONDITION_TELEPATHIC);
}

bool describe_is_yet_to_flee(const SeenMonster *monster)
{
    return statuses_have(&monster->statuses, CONDITION_AFRAID) &&
           (monster->intent == INTENT_ENGAGE || monster->intent == INTENT_KITE);
}

static Style activity_style(const SeenMonster *monster)
{
    if (monster->attitude == ATTITUDE_ALLY)
        return STYLE_GOOD;
    return view_is_hunting(monster) ? STYLE_WARNING : STYLE_DIM;
}

Style describe_forecast_style(const View *view, const SeenMonster *monster)
{
    switch (forecast_of(view, monster)) {
    case FORECAST_WRONG_FOOTED:
        return (Style){STYLE_KEY.ink, 0, ATTR_BOLD | ATTR_REVERSE};
    case FORECAST_ANNOUNCED:
    case FORECAST_STRIKES_HERO:
    case FORECAST_WINDS_UP:
    case FORECAST_MAY_STRIKE:
    case FORECAST_MAY_SHOOT:
        return STYLE_BAD;
    case FORECAST_STUNNED:
    case FORECAST_STRIKES_EMPTY:
    case FORECAST_STRIKES_OTHER:
    case FORECAST_STRIKES_MARK:
    case FORECAST_ASTRAY:
    case FORECAST_LOST:
        return STYLE_GOOD;
    default:
        return (Style){activity_style(monster).ink, 0, activity_style(monster).attrs & ATTR_FAINT};
    }
}

int32_t describe_blows_to_kill(const Fighter *attacker, const Fighter *defender, int32_t hp)
{
    const int32_t mean = fighter_mean_damage(attacker, defender);
    return max_i32(1, (10 * hp + mean - 1) / mean);
}

static void write_odds(Pen *pen, const char *who, const Fighter *attacker, const Fighter *defender,
                       int32_t hp, bool sure)
{
    const int32_t least = max_i32(1, dice_min(attacker->damage) - defender->armour);
    const int32_t most = fighter_worst_damage(attacker, defender);
    const bool fatal = most >= hp && *who == 'I';
    pen_text(pen, STYLE_TEXT, "%-10s", who);
    pen_line(pen, fatal ? STYLE_BAD : STYLE_BRIGHT, "%3d%% %7s %9d",
             sure ? 100 : fighter_hit_percent(attacker, defender),
             describe_range((Dice){1, most - least + 1, least - 1}).text,
             describe_blows_to_kill(attacker, defender, hp));
}

static void describe_odds(Pen *pen, const View *view, const SeenMonster *monster)
{
    const int32_t quiver = pack_quiver(&view->hero.pack);
    const Fighter hero = view_hero_fighter(view);
    const Fighter foe = view_monster_fighter(monster);
    const Fighter its_shot = fighter_of_monster(monster->kind, &monster->statuses, true);
    pen_line(pen, STYLE_DIM, "%14s %7s %9s", "hit", "damage", "kills in");
    write_odds(pen, "Your blow", &hero, &foe, monster->hp, monster->unaware);
    if (quiver != NO_SLOT) {
        const Fighter shot = view_shot_fighter(view, quiver);
        write_odds(pen, "Your shot", &shot, &foe, monster->hp, monster->unaware);
    }
    write_odds(pen, "Its blow", &foe, &hero, view->hero.hp, monster->kind->winds_up);
    if (monster->kind->range > 0)
        write_odds(pen, "Its shot", &its_shot, &hero, view->hero.hp, false);
    if (monster->unaware)
        pen_paragraph(pen, STYLE_GOOD, "%s blow cannot miss, and does %d times the damage.",
                      monster->wrong_footed ? "Wrong-footed: your next" : "Unaware: your first",
                      view_ambush(view));
}

static void describe_body(Pen *pen, const MonsterKind *kind)
{
    const Bonus nature = bonus_of_monster(kind, &(Statuses){0});
    const struct {
        bool holds;
        Phrase text;
    } traits[] = {
        {kind->move_ms != TURN_MS,
         phrase("Moves at %d%% of your pace.", 100 * TURN_MS / kind->move_ms)},
        {kind->attack_ms != TURN_MS,
         phrase("Strikes at %d%% of the usual rate.", 100 * TURN_MS / kind->attack_ms)},
        {kind->winds_up, {"Announces each blow: step aside."}},
        {kind->heavy || kind->winds_up, {"Heavy: a blow at nothing carries it on."}},
        {kind->range > 0, phrase("Shoots %d cells.", kind->range)},
        {kind->armour > 0, phrase("Armour %d.", kind->armour)},
        {kind->moves & PASSES_FLY, {"Flies."}},
        {kind->moves & PASSES_SWIM, {"Swims."}},
        {!(kind->moves & PASSES_DOORS), {"Cannot open doors."}},
        {kind->erratic > 0, {"Moves erratically."}},
        {kind->lurks, {"Lies in wait, unseen."}},
        {kind->sight <= 1, {"Blind."}},
        {kind->hearing == 0, {"Deaf."}},
        {kind->hearing > 100, {"Keen of hearing."}},
        {kind->smells, {"Follows your scent."}},
        {kind->flees_below > 0, phrase("May flee at %d%% health.", kind->flees_below)},
    };
    for (int32_t i = 0; i < COUNT_OF(traits); i++)
        if (traits[i].holds)
            pen_wrap(pen, STYLE_TEXT, "%s", traits[i].text.text);
    if (*describe_bonus(&nature).text)
        pen_wrap(pen, STYLE_TEXT, "By nature: %s.", describe_bonus(&nature).text);
    if (kind->aura)
        pen_wrap(pen, STYLE_TEXT, "Allies in its sight are %s (%s).", kind->aura->name,
                 describe_bonus(&kind->aura->bonus).text);
    pen_paragraph(pen, STYLE_TEXT, "%s", "");
}

static Phrase spell_lead(const Spell *spell)
{
    static const char *const aims[] = {[SPELL_AT_FOE] = "Casts",
                                       [SPELL_AT_SELF] = "On itself",
                                       [SPELL_AT_WOUNDED] = "On the wounded"};
    Phrase lead = phrase("%s every %d turns", aims[spell->at], spell->cooldown);
    if (spell->at == SPELL_AT_FOE)
        text_append(lead.text, sizeof lead.text, ", range %d", spell->range);
    if (spell->below_health < 100)
        text_append(lead.text, sizeof lead.text, ", at %d%% health", spell->below_health);
    text_append(lead.text, sizeof lead.text, "%s", *spell->warns ? ", with warning" : "");
    return lead;
}

static void describe_powers(Pen *pen, const MonsterKind *kind, const Role *role)
{
    describe_effects(pen, "Its blow", kind->on_hit);
    describe_effects(pen, "Its shot", kind->on_shot);
    for (const Spell *it = kind->spells.at; it && it < kind->spells.at + kind->spells.count; it++)
        describe_effects(pen, spell_lead(it).text, it->effects);
    describe_effects(pen, "Its death", kind->on_death);
    if (role)
        describe_reactions(pen, role->reactions);
    describe_reactions(pen, kind->reactions);
    describe_body(pen, kind);
    pen_gap(pen);
    pen_paragraph(pen, STYLE_DIM, "%s %s", kind->description, role ? role->description : "");
}

static void describe_side(Pen *pen, const Faction *faction)
{
    if (!faction)
        return;
    pen_wrap(pen, STYLE_STORY, "Side: %s.", faction->name);
    for (int32_t i = 0; i < faction->hates.count; i++)
        pen_wrap(pen, STYLE_STORY, "%s%s%s", i ? "" : "Hates: ", faction->hates.at[i]->name,
                 i + 1 < faction->hates.count ? "," : ".");
    pen_break(pen);
}

static const char *purpose_of(const SeenMonster *monster)
{
    static const char *const against_hero[] = {[INTENT_IDLE] = "",
                                               [INTENT_ENGAGE] = ", to close with you",
                                               [INTENT_KITE] = ", to keep you at range",
                                               [INTENT_FLEE] = ", to get away from you"};
    if (monster->asleep || monster->intent == INTENT_IDLE)
        return "";
    return monster->after_hero ? against_hero[monster->intent] : ", but not you";
}

static void describe_belief(Pen *pen, const View *view, const SeenMonster *monster)
{
    const Belief belief = monster->belief;
    const int32_t age = monster->belief_age;
    if (monster->asleep || !monster->after_hero || monster->attitude != ATTITUDE_FOE)
        return;
    if (forecast_of(view, monster) != FORECAST_TACTIC)
        pen_paragraph(pen, describe_forecast_style(view, monster), "Next: %s",
                      forecast_words(view, monster));
    if (belief.held)
        pen_wrap(
            pen, STYLE_COOL, "Believes you are %s (%s).",
            point_equal(belief.at, view->hero.at)
                ? "where you are"
                : phrase("%s of where you are", map_cursor_bearing(view->hero.at, belief.at).text)
                      .text,
            belief.planted ? "your feint"
            : age == 0     ? "just now"
                           : phrase("%d turn%s old", age, age > 1 ? "s" : "").text);
    else
        pen_wrap(pen, STYLE_COOL, "It has no idea where you are.");
    pen_paragraph(pen, STYLE_COOL, "%s",
                  view_sees_through(monster)
                      ? "Too sharp to fool while it sees you: break its sight, or dull it."
                      : "");
}

static void describe_squad(Pen *pen, const View *view, const SeenMonster *monster)
{
    const SeenMonster *const leader = view_leader(view, monster);
    if (monster->leads)
        pen_wrap(pen, STYLE_TEXT, "Leads a squad, and tells it what it believes.");
    else if (leader)
        pen_wrap(pen, STYLE_TEXT, "In the squad of the %s.", leader->kind->name);
    else if (monster->squad)
        pen_wrap(pen, STYLE_TEXT, "In a squad, with no leader in view.");
    if (monster->wariness)
        pen_wrap(pen, STYLE_WARNING, "Wary: it has been fooled, and thinks sooner.");
    pen_paragraph(pen, STYLE_TEXT, "%s", "");
}

static void describe_dulling(Pen *pen, const View *view, const SeenMonster *monster)
{
    const Statuses *const statuses = &monster->statuses;
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++)
        if (it->kind->bonus.iq < 0)
            pen_paragraph(pen, STYLE_TEXT, "Proof against more dulling for %d turns.",
                          it->turns + view->catalog->rules.dull_proof_turns);
}

static void describe_mind(Pen *pen, const View *view, const SeenMonster *monster)
{
    static const char *const attitudes[] = {
        [ATTITUDE_FOE] = "", [ATTITUDE_NEUTRAL] = "Peaceful.", [ATTITUDE_ALLY] = "Your ally."};
    const Style style = draw_bucket_style(monster->bucket);
    if (describe_is_heard(view, monster))
        pen_paragraph(pen, STYLE_WARNING, "You hear it, but cannot see it.");
    if (describe_is_yet_to_flee(monster))
        pen_paragraph(pen, STYLE_WARNING, "It fights on, and flees when it thinks.");
    if (monster->winding_up)
        pen_paragraph(pen, STYLE_BAD, "About to hit the marked cells!");
    pen_wrap(pen, activity_style(monster), "It %s%s%s.", monster->asleep ? "is " : "",
             view_activity(monster), purpose_of(monster));
    pen_paragraph(pen, STYLE_TEXT, "%s %s %s", attitudes[monster->attitude],
                  monster->asleep      ? ""
                  : monster->sees_hero ? "Sees you."
                                       : "Cannot see you.",
                  monster->carries ? "Carries something." : "");
    if (monster->asleep && monster->attitude == ATTITUDE_FOE)
        pen_paragraph(pen, STYLE_TEXT, "%d%% to wake for each turn that it could see you.",
                      min_i32(100, fighter_notice_percent(monster->kind->alertness,
                                                          view->hero.bonus.stealth)));
    describe_belief(pen, view, monster);
    describe_squad(pen, view, monster);
    pen_wrap(pen, style, "iq %d, worker %s,", monster->iq,
             view->catalog->buckets.at[monster->bucket].id);
    pen_paragraph(pen, style, "%s", describe_thinks(view, monster).text);
    describe_statuses(pen, &monster->statuses);
    describe_dulling(pen, view, monster);
}

void describe_monster(Pen *pen, const View *view, const SeenMonster *monster)
{
    describe_title(pen, monster->kind->glyph, monster->kind->color, monster->kind->name);
    pen_paragraph(pen, STYLE_TEXT, "%d/%d", monster->hp, monster->max_hp);
    describe_mind(pen, view, monster);
    pen_gap(pen);
    describe_odds(pen, view, monster);
    pen_gap(pen);
    describe_powers(pen, monster->kind, monster->role);
    describe_side(pen, monster->faction);
}

void describe_kind(Pen *pen, const View *view, const MonsterKind *kind)
{
    const int32_t bucket = catalog_bucket(view->catalog, kind->iq);
    const int32_t turns = (view->catalog->buckets.at[bucket].period_ms + TURN_MS / 2) / TURN_MS;
    describe_title(pen, kind->glyph, kind->color, kind->name);
    pen_paragraph(pen, STYLE_TEXT, "(health %d)", kind->hp);
    pen_paragraph(pen, draw_bucket_style(bucket), "iq %d: thinks every %s", kind->iq,
                  turns > 1 ? phrase("%d turns", turns).text : "turn");
    pen_gap(pen);
    describe_odds(pen, view, &(SeenMonster){.kind = kind, .hp = kind->hp});
    pen_gap(pen);
    describe_powers(pen, kind, NULL);
    describe_side(pen, kind->faction);
}
