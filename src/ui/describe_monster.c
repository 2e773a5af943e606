/* A monster: what it is doing, the odds both ways, and all that its kind can do. */
#include "player/forecast.h"
#include "player/odds.h"
#include "ui/hud.h"

Phrase describe_thinks(const View *view, const SeenMonster *monster)
{
    const int32_t actions = view->thinks_in[monster->bucket];
    if (actions == THINKS_NEVER || monster->asleep)
        return phrase(monster->asleep ? "mind at rest" : "mind still");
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

static void write_odds(Pen *pen, const char *who, AttackOdds odds, bool fatal)
{
    const Odds next = odds.next;
    pen_text(pen, STYLE_TEXT, "%-10s", who);
    pen_line(pen, fatal ? STYLE_BAD : STYLE_BRIGHT, "%3d%% %7s %9d", next.hit_percent,
             effect_dice_text((Dice){1, next.most - next.least + 1, next.least - 1}).text,
             odds.attacks);
}

static void describe_odds(Pen *pen, const View *view, const SeenMonster *monster)
{
    const int32_t quiver = pack_quiver(&view->hero.pack);
    const Item *const weapon = pack_equipped(&view->hero.pack, ITEM_WEAPON);
    const AttackOdds its_blow = odds_against_hero(view, monster, false);
    const AttackOdds its_shot = odds_against_hero(view, monster, true);
    pen_line(pen, STYLE_DIM, "%14s %7s %9s", "hit", "damage", "kills in");
    write_odds(pen, "Your blow", odds_of_blow(view, monster), false);
    if (weapon && (weapon->kind->style & STYLE_OF_LUNGE))
        write_odds(pen, "Lunge", odds_of_lunge(view, monster), false);
    if (quiver != NO_SLOT)
        write_odds(pen, "Your shot", odds_of_shot(view, quiver, monster), false);
    write_odds(pen, "Its blow", its_blow, its_blow.next.most >= view->hero.hp);
    if (monster->kind->range > 0)
        write_odds(pen, "Its shot", its_shot, its_shot.next.most >= view->hero.hp);
    if (monster->unaware)
        pen_paragraph(pen, STYLE_GOOD, "%s blow cannot miss%s.",
                      monster->wrong_footed ? "Wrong-footed: your next" : "Unaware: your first",
                      view_blow(view).ambush > 1
                          ? phrase(", and does %d times the damage", view_blow(view).ambush).text
                          : "");
}

static void describe_body(Pen *pen, const MonsterKind *kind)
{
    const Error nature = describe_conditions(kind->conditions);
    const struct {
        bool holds;
        Phrase text;
    } traits[] = {
        {kind->move_ms != TURN_MS,
         phrase("It takes %s to move one cell.", describe_turns(kind->move_ms).text)},
        {kind->attack_ms != TURN_MS,
         phrase("It takes %s to attack.", describe_turns(kind->attack_ms).text)},
        {kind->winds_up, {"It winds up each blow, which gives you time to step aside."}},
        {kind->heavy || kind->winds_up,
         {"It stumbles a step forward when it strikes an empty cell."}},
        {kind->range > 0,
         phrase("It has a ranged attack that reaches %s.", phrase_count(kind->range, "cell").text)},
        {kind->armour > 0, phrase("It has %d armour.", kind->armour)},
        {kind->regeneration > 0, phrase("It regains %d health each turn.", kind->regeneration)},
        {kind->thorns > 0,
         phrase("It does %d damage to any attacker whose blow lands.", kind->thorns)},
        {kind->moves & PASSES_FLY, {"It flies."}},
        {kind->moves & PASSES_SWIM, {"It swims."}},
        {!(kind->moves & PASSES_DOORS) && !(kind->conditions & CONDITION_ROOTED),
         {"It cannot open doors."}},
        {kind->erratic > 0, {"It moves erratically."}},
        {kind->lurks, {"It lies in wait, unseen."}},
        {kind->sight <= 1,
         phrase("It is blind%s.", kind->sight ? ", but feels what is beside it" : "")},
        {kind->hearing == 0, {"It is deaf."}},
        {kind->hearing > 100, {"It has keen hearing."}},
        {kind->by_ear, {"It mistakes any noise for you, and attacks where it came from."}},
        {kind->smells, {"It follows your scent."}},
        {kind->flees_below > 0, phrase("It may flee below %d%% health.", kind->flees_below)},
    };
    for (int32_t i = 0; i < COUNT_OF(traits); i++)
        if (traits[i].holds)
            pen_wrap(pen, STYLE_TEXT, "%s", traits[i].text.text);
    if (*nature.text)
        pen_wrap(pen, STYLE_TEXT, "It is %s.", nature.text);
    if (kind->aura)
        pen_wrap(pen, STYLE_TEXT, "Allies in its sight are %s (%s).", kind->aura->name,
                 describe_bonus(&kind->aura->bonus).text);
    pen_end_line(pen);
}

static Error spell_lead(const Spell *spell)
{
    Error lead;
    if (spell->at == SPELL_AT_WOUNDED)
        error_set(&lead, "While an ally is wounded");
    else
        error_set(&lead, "When its foe is within %s", phrase_count(spell->range, "cell").text);
    if (spell->below_health < 100)
        text_append(lead.text, sizeof lead.text, " and its own health is %d%% or less",
                    spell->below_health);
    text_append(lead.text, sizeof lead.text, " (at most once %s%s)",
                spell->cooldown <= 1 ? "a turn" : phrase("in %d turns", spell->cooldown).text,
                *spell->warns ? ", with a turn's warning" : "");
    return lead;
}

static void describe_powers(Pen *pen, const Catalog *catalog, const MonsterKind *kind,
                            const Role *role)
{
    static const char *const targets[] = {
        [SPELL_AT_FOE] = "its foe", [SPELL_AT_SELF] = "itself", [SPELL_AT_WOUNDED] = "that ally"};
    describe_effects(pen, catalog, "When its blow lands", kind->on_hit,
                     (Voice){"itself", "the victim"});
    describe_effects(pen, catalog, "When its ranged attack lands", kind->on_shot,
                     (Voice){"itself", "the victim"});
    for (const Spell *it = kind->spells.at; it && it < kind->spells.at + kind->spells.count; it++)
        describe_effects(pen, catalog, spell_lead(it).text, it->effects,
                         (Voice){"itself", targets[it->at]});
    describe_effects(pen, catalog, "When it dies", kind->on_death, (Voice){"itself", "its killer"});
    if (role)
        describe_reactions(pen, catalog, role->reactions, false);
    describe_reactions(pen, catalog, kind->reactions, false);
    describe_body(pen, kind);
    pen_gap(pen);
    pen_paragraph(pen, STYLE_DIM, "%s %s", kind->description, role ? role->description : "");
}

static void describe_side(Pen *pen, const Faction *faction)
{
    if (!faction)
        return;
    pen_wrap(pen, STYLE_STORY, "Sides with %s.", faction->name);
    for (int32_t i = 0; i < faction->hates.count; i++)
        describe_list_item(pen, STYLE_STORY, "Hates", faction->hates.at[i]->name, i,
                           faction->hates.count);
    pen_break(pen);
}

static const char *purpose_of(const SeenMonster *monster)
{
    static const char *const against_hero[] = {[INTENT_IDLE] = "",
                                               [INTENT_ENGAGE] = ", to close with you",
                                               [INTENT_KITE] = ", to keep you at range",
                                               [INTENT_FLEE] = ", to get away from you"};
    if (monster->intent == INTENT_IDLE)
        return "";
    return monster->after_hero ? against_hero[monster->intent] : ", but not you";
}

/* What follows "It". Some tactics have a word in the list that makes no sentence. */
static Phrase activity_of(const SeenMonster *monster)
{
    static const char *const in_full[TACTIC_COUNT] = {[TACTIC_HEAD_OFF] = "moves to block the way",
                                                      [TACTIC_FETCH] = "runs for help",
                                                      [TACTIC_TEND] = "tends the wounded",
                                                      [TACTIC_SWAYED] = "is swayed"};
    if (monster->asleep)
        return phrase("is asleep");
    return in_full[monster->tactic] ? phrase("%s", in_full[monster->tactic])
                                    : phrase("%s%s", view_activity(monster), purpose_of(monster));
}

static const char *sense_of(const SeenMonster *monster)
{
    const bool blind =
        monster->kind->sight <= 1 ||
        (bonus_of_monster(monster->kind, &monster->statuses).conditions & CONDITION_BLIND);
    if (monster->asleep)
        return "";
    return !monster->sees_hero ? "Cannot see you." : blind ? "Feels you beside it." : "Sees you.";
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
    if (forecast_hits_back(view, monster))
        pen_paragraph(pen, STYLE_WARNING, "If you attack it, it may hit back at once.");
    if (belief.held)
        pen_wrap(
            pen, STYLE_COOL, "Believes you are %s (%s).",
            point_equal(belief.at, view->hero.at)
                ? "where you are"
                : phrase("%s of where you are", map_cursor_bearing(view->hero.at, belief.at).text)
                      .text,
            belief.planted ? "misled"
            : age == 0     ? "just now"
                           : phrase("%s old", phrase_count(age, "turn").text).text);
    else
        pen_wrap(pen, STYLE_COOL, "It has no idea where you are%s.",
                 monster->unaware ? "" : ", but is too alert to ambush");
    pen_paragraph(pen, STYLE_COOL, "%s",
                  view_sees_through(view, monster)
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
    pen_end_line(pen);
}

Phrase describe_price(const SeenMonster *monster)
{
    if (monster->attitude != ATTITUDE_FOE)
        return phrase("Would join you for %d gold.", monster->price);
    return phrase("Would look away%s for %d gold.", monster->leads ? ", with its squad," : "",
                  monster->price);
}

static void describe_mind(Pen *pen, const View *view, const SeenMonster *monster)
{
    static const char *const attitudes[] = {
        [ATTITUDE_FOE] = "", [ATTITUDE_NEUTRAL] = "Peaceful.", [ATTITUDE_ALLY] = "Your ally."};
    const Style style = draw_bucket_style(monster->bucket);
    const Statuses statuses = forecast_statuses(monster);
    if (describe_is_heard(view, monster))
        pen_paragraph(pen, STYLE_WARNING, "You hear it, but cannot see it.");
    if (describe_is_yet_to_flee(monster))
        pen_paragraph(pen, STYLE_WARNING, "It fights on, and flees when it thinks.");
    if (monster->winding_up)
        pen_paragraph(pen, STYLE_BAD, "About to hit the marked cells!");
    pen_wrap(pen, activity_style(monster), "It %s.", activity_of(monster).text);
    pen_paragraph(pen, STYLE_TEXT, "%s %s %s", attitudes[monster->attitude], sense_of(monster),
                  monster->carries ? "Carries something." : "");
    if (monster->asleep && monster->attitude == ATTITUDE_FOE)
        pen_paragraph(pen, STYLE_TEXT,
                      "Has a %d%% chance to wake each turn that you are in its view.",
                      min_i32(100, fighter_notice_percent(monster->kind->alertness,
                                                          view->hero.bonus.stealth)));
    describe_belief(pen, view, monster);
    describe_squad(pen, view, monster);
    if (monster->price)
        pen_paragraph(pen, STYLE_KEY, "%s", describe_price(monster).text);
    pen_wrap(pen, style, "iq %d, worker %s,", monster->iq,
             view->catalog->buckets.at[monster->bucket].id);
    pen_paragraph(pen, style, "%s", describe_thinks(view, monster).text);
    if (forecast_stun_wears_off(monster))
        pen_paragraph(pen, STYLE_WARNING, "Its stun wears off before it next acts.");
    describe_statuses(pen, &statuses);
    if (monster->dull_proof_turns > 0)
        pen_paragraph(pen, STYLE_TEXT, "Proof against more dulling for %s.",
                      phrase_count(monster->dull_proof_turns, "turn").text);
}

void describe_monster(Pen *pen, const View *view, const SeenMonster *monster)
{
    describe_title(pen, monster->kind->glyph, monster->kind->color, monster->kind->name);
    pen_paragraph(pen, STYLE_TEXT, "%d/%d", monster->hp, monster->max_hp);
    describe_mind(pen, view, monster);
    pen_gap(pen);
    describe_odds(pen, view, monster);
    pen_gap(pen);
    describe_powers(pen, view->catalog, monster->kind, monster->role);
    if (monster->kind->boss && view->catalog->rules.boss_turns && !view->scene &&
        view->depth < catalog_prize_depth(view->catalog))
        pen_paragraph(pen, STYLE_TEXT, "Left alive, it follows you down %s later.",
                      phrase_count(view->catalog->rules.boss_turns, "turn").text);
    describe_side(pen, monster->faction);
}

void describe_kind(Pen *pen, const View *view, const MonsterKind *kind)
{
    const int32_t bucket = catalog_bucket(view->catalog, kind->iq);
    const int32_t turns = (view->catalog->buckets.at[bucket].period_ms + TURN_MS / 2) / TURN_MS;
    describe_title(pen, kind->glyph, kind->color, kind->name);
    pen_paragraph(pen, STYLE_TEXT, "(health %d)", kind->hp);
    pen_paragraph(pen, draw_bucket_style(bucket), "It has an iq of %d, and thinks every %s.",
                  kind->iq, turns > 1 ? phrase("%d turns", turns).text : "turn");
    pen_gap(pen);
    describe_odds(pen, view, &(SeenMonster){.kind = kind, .hp = kind->hp});
    pen_gap(pen);
    describe_powers(pen, view->catalog, kind, NULL);
    describe_side(pen, kind->faction);
}
