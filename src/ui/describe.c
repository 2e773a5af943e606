/* Describes effects, reactions, bonuses and statuses, which monsters, items and the ground share.
 */
#include "ui/describe.h"

#include <string.h>

Phrase describe_turns(double ms)
{
    const Phrase turns = phrase("%.3g", ms / TURN_MS);
    return phrase("%s turn%s", turns.text, text_same(turns.text, "1") ? "" : "s");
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

void describe_list_item(Pen *pen, Style style, const char *lead, const char *name, int32_t place,
                        int32_t count)
{
    const int32_t left = count - 1 - place;
    if (place == 0 || left == 0)
        pen_wrap(pen, style, "%s", place == 0 ? lead : "and");
    pen_wrap(pen, style, "%s%s", name, left == 0 ? "." : left == 1 ? "" : ",");
}

/* Adds to a list, whose items are parted by line feeds until it is joined. */
PRINTF_LIKE(2, 3) static void add_to(Error *list, const char *format, ...)
{
    Phrase item;
    TEXT_FORMAT_VARARGS(item.text, sizeof item.text, format);
    text_append(list->text, sizeof list->text, "%s%s", *list->text ? "\n" : "", item.text);
}

/* `last` comes before the last item, and a comma before the others. */
static Error joined(const Error *list, const char *last)
{
    Error out = {""};
    for (const char *item = list->text; *item;) {
        const size_t length = strcspn(item, "\n");
        text_append(out.text, sizeof out.text, "%s%.*s",
                    item == list->text ? ""
                    : item[length]     ? ", "
                                       : last,
                    (int)length, item);
        item += length + (item[length] != '\0');
    }
    return out;
}

/* Each reads after "is", but in the gloss of a status some have a clause of their own. */
static Error conditions_text(Conditions conditions, bool in_gloss)
{
    static const struct {
        Conditions condition;
        const char *words, *clause;
    } rows[] = {
        {CONDITION_CONFUSED, "confused", "one step in three goes astray"},
        {CONDITION_BLIND, "unable to see beyond arm's reach"},
        {CONDITION_ROOTED, "unable to move"},
        {CONDITION_AFRAID, "afraid",
         "a scared monster flees, while a scared hero attacks only when cornered"},
        {CONDITION_STUNNED, "unable to act or dodge"},
        {CONDITION_CHARMED, "charmed",
         "a charmed monster fights for you, while a charmed hero cannot attack"},
        {CONDITION_MADDENED, "hostile to friend and foe alike"},
        {CONDITION_SILENCED, "unable to cast, shout, read or use abilities"},
        {CONDITION_INVISIBLE, "unseen beyond arm's reach"},
        {CONDITION_FLYING, "able to float over water, lava, chasms and traps"},
        {CONDITION_BURNING, "on fire", "the fire can spread"},
        {CONDITION_TELEPATHIC, "able to sense minds through walls"},
        {CONDITION_DARK_SIGHT, "able to see in the dark"},
        {CONDITION_FIREPROOF, "immune to fire"},
        {CONDITION_VENOMPROOF, "immune to poison"},
        {CONDITION_STEADFAST, "too steadfast to be stunned, scared or charmed"},
        {CONDITION_NIMBLE, "too nimble to be webbed or held"},
    };
    _Static_assert((1 << COUNT_OF(rows)) - 1 == CONDITIONS_ALL, "each condition needs its words");
    Error list = {""};
    for (int32_t i = 0; i < COUNT_OF(rows); i++)
        if (conditions & rows[i].condition)
            add_to(&list, "%s", in_gloss && rows[i].clause ? rows[i].clause : rows[i].words);
    /* With no comma, the "unable to" or "too" of one would seem to govern the next. */
    return joined(&list, ", and ");
}

Error describe_conditions(Conditions conditions)
{
    return conditions_text(conditions, false);
}

Error describe_bonus(const Bonus *bonus)
{
    const bool alike = bonus->power == bonus->aim;
    /* A part with no words for a loss is written with its sign. */
    const struct {
        int32_t amount;
        const char *lead, *gain, *loss;
    } parts[] = {
        {bonus->pace ? 100 - bonus->pace : 0, "actions take ", "% less time", "% longer"},
        {bonus->health, "", " health regained each turn", " health lost each turn"},
        {bonus->accuracy, "", " accuracy"},
        {bonus->evasion, "", " evasion"},
        {bonus->armour, "", " armour"},
        {bonus->power, "", alike ? " damage with blows and shots" : " damage with blows"},
        {alike ? 0 : bonus->aim, "", " damage with shots"},
        {100 * bonus->backstab, "", "% of a normal hit's damage in an ambush"},
        {bonus->thorns, "", " damage to any attacker whose blow lands", ""},
        {bonus->leech, "", "% of each blow's damage regained as health", ""},
        {bonus->iq, "", " iq"},
        {bonus->focus, "", "% shorter waits for abilities", "% longer waits for abilities"},
        {bonus->stealth, "", " stealth"},
        {bonus->noise, "", " noise from footsteps"},
        {bonus->light, "", " to the range of sight in the dark"},
    };
    Error list = {""};
    for (int32_t i = 0; i < COUNT_OF(parts); i++) {
        const int32_t amount = parts[i].amount;
        if (amount && parts[i].loss)
            add_to(&list, "%s%d%s", parts[i].lead, abs_i32(amount),
                   amount > 0 ? parts[i].gain : parts[i].loss);
        else if (amount)
            add_to(&list, "%+d%s", amount, parts[i].gain);
    }
    Error text = joined(&list, ", ");
    if (bonus->conditions)
        text_append(text.text, sizeof text.text, "%s%s", *text.text ? "; " : "",
                    conditions_text(bonus->conditions, true).text);
    return text;
}

/* What a status does, and what ends it early. */
static Error status_gloss(const StatusKind *status)
{
    Error gloss = describe_bonus(&status->bonus);
    Error ends = {""};
    if (status->ends & ENDS_WHEN_HURT)
        add_to(&ends, "being hurt");
    if (status->ends & ENDS_WHEN_ATTACKING)
        add_to(&ends, "attacking");
    if (status->ends & ENDS_WHEN_WET)
        add_to(&ends, "water");
    if (*ends.text)
        text_append(gloss.text, sizeof gloss.text, "%s%s ends the effect", *gloss.text ? "; " : "",
                    joined(&ends, " or ").text);
    return gloss;
}

/* Feeding does nothing in a game with no hunger. */
static bool is_worth_telling(const Catalog *catalog, const Effect *effect)
{
    return effect->does != EFFECT_SAY &&
           (effect->does != EFFECT_FEED || catalog_has_hunger(catalog));
}

/* A gloss explains the status, so it comes before any exception. */
static void write_sentence(Pen *pen, const char *sentence, const char *gloss)
{
    const char *const unless = strstr(sentence, ", unless ");
    if (!*gloss) {
        pen_wrap(pen, STYLE_TEXT, "%s.", sentence);
        return;
    }
    pen_wrap(pen, STYLE_TEXT, "%.*s",
             (int)(unless ? (size_t)(unless - sentence) : strlen(sentence)), sentence);
    pen_wrap(pen, STYLE_DIM, "(%s)%s", gloss, unless ? "," : ".");
    if (unless)
        pen_wrap(pen, STYLE_TEXT, "%s.", unless + strlen(", "));
}

/* A voice with a subject tells of a cloud or trap that the sentence before made. */
static void write_effects(Pen *pen, const Catalog *catalog, Effects effects, Voice voice)
{
    for (const Effect *it = effects.at; it && it < effects.at + effects.count; it++) {
        if (!is_worth_telling(catalog, it))
            continue;
        const Error gloss = it->does == EFFECT_STATUS ? status_gloss(it->status) : (Error){""};
        Error sentence = effect_sentence(it, &voice);
        if (it->does == EFFECT_SUMMON && voice.doer && text_same(voice.doer, "you"))
            text_append(sentence.text, sizeof sentence.text, " for %s",
                        phrase_count(catalog->rules.summon_turns, "turn").text);
        write_sentence(pen, sentence.text, gloss.text);
        if (voice.subject)
            voice.subject = "it also";
        else if (it->does == EFFECT_CLOUD)
            write_effects(
                pen, catalog, it->cloud->each_turn,
                (Voice){NULL, "anyone there", "them",
                        .subject = it->cloud->noise ? "each turn, it also" : "each turn, this"});
        else if (it->does == EFFECT_TRAP)
            write_effects(pen, catalog, it->trap->effects,
                          (Voice){NULL, "the victim", .subject = "when set off, the trap"});
    }
}

void describe_effects(Pen *pen, const Catalog *catalog, const char *lead, Effects effects,
                      Voice voice)
{
    bool any = false;
    for (int32_t i = 0; i < effects.count; i++)
        any |= is_worth_telling(catalog, &effects.at[i]);
    if (!any)
        return;
    begin_entry(pen);
    pen_wrap(pen, STYLE_COOL, "%s:", lead);
    write_effects(pen, catalog, effects, voice);
    end_entry(pen);
}

/* Each trigger's words for a monster and for the hero, and what the other party is called. `object`
 * brings the other party into those words, so that more can be said of it. */
static const struct {
    const char *when_it, *when_you, *other, *object;
} TRIGGERS[] = {
    [TRIGGER_WOKEN] = {"it wakes", NULL, "its foe"},
    [TRIGGER_HURT] = {"it is hurt", "you are hurt", "the attacker", " by an attacker"},
    [TRIGGER_ALLY_DIED] = {"an ally dies", NULL, "the killer"},
    [TRIGGER_HEARD] = {"it hears a noise", NULL, "its foe"},
    [TRIGGER_SAW_FOE] = {"it sees a foe", NULL, "its foe"},
    [TRIGGER_REACHED_WAYPOINT] = {"it reaches a stop on its patrol", NULL, "its foe"},
    [TRIGGER_DIED] = {"it dies", NULL, "its killer"},
    [TRIGGER_HIT] = {"it hits", "you hit", "the victim", " a foe"},
    [TRIGGER_KILLED] = {"it kills", "you kill", "the victim", " a foe"},
    [TRIGGER_FEINTED] = {"it feints", "you feint", "the hunter"},
    [TRIGGER_LEFT_WAYPOINT] = {"it leaves a stop on its patrol", NULL, "its foe"},
    [TRIGGER_WRONG_FOOTED] = {"it is wrong-footed", NULL, "its foe"},
    [TRIGGER_AMBUSHED] = {"it lands an ambush", "you land an ambush", "the victim", " on a foe"},
    [TRIGGER_OUTWITTED] = {"it wrong-foots a hunter", "you wrong-foot a hunter", "the hunter", ""},
    [TRIGGER_DULLED] = {"it dulls a mind", "you dull a mind", "the victim"},
    [TRIGGER_NOTICED] = {"a foe notices it", "a foe notices you", "that foe"},
    [TRIGGER_ARRIVED] = {"it reaches a new depth", "you reach a new depth", "you"},
};
_Static_assert(COUNT_OF(TRIGGERS) == REACTION_TRIGGER_COUNT, "each trigger needs its words");

static Error minds_text(uint32_t minds)
{
    static const char *const words[] = {"idle",       "closing in", "keeping its distance",
                                        "fleeing",    "a leader",   "quick-witted",
                                        "slow-witted"};
    Error list = {""};
    for (int32_t i = 0; i < COUNT_OF(words); i++)
        if (minds >> i & 1)
            add_to(&list, "%s", words[i]);
    return joined(&list, " or ");
}

/* What a rule asks of the other party: "a leader and within 2 cells". */
static Error other_text(const Reaction *rule)
{
    Error text = minds_text(rule->mind);
    if (rule->within > 0)
        text_append(text.text, sizeof text.text, "%swithin %s", rule->mind ? " and " : "",
                    phrase_count(rule->within, "cell").text);
    return text;
}

static Error reaction_lead(const Reaction *rule, bool of_hero)
{
    const char *const yours = of_hero ? TRIGGERS[rule->on].when_you : NULL;
    const char *const object = TRIGGERS[rule->on].object;
    Error lead;
    error_set(&lead, "%s %s", rule->once && !of_hero ? "The first time that" : "When",
              yours ? yours : TRIGGERS[rule->on].when_it);
    if (object && (rule->mind || rule->within > 0))
        text_append(lead.text, sizeof lead.text, "%s %s%s", object, rule->mind ? "that is " : "",
                    other_text(rule).text);
    if (rule->has)
        text_append(lead.text, sizeof lead.text, " while %s", rule->has->name);
    if (rule->below_health < 100)
        text_append(lead.text, sizeof lead.text, " and %s %d%% health or less",
                    of_hero ? "have" : "has", rule->below_health);
    if (!object && (rule->mind || rule->within > 0))
        text_append(lead.text, sizeof lead.text, ", if %s is %s", TRIGGERS[rule->on].other,
                    other_text(rule).text);
    Error terms = {""};
    if (rule->chance < 100)
        add_to(&terms, "%d%% chance", rule->chance);
    if (rule->gold)
        add_to(&terms, "costs %d gold", rule->gold);
    if (*terms.text)
        text_append(lead.text, sizeof lead.text, " (%s)", joined(&terms, "; ").text);
    return lead;
}

void describe_reactions(Pen *pen, const Catalog *catalog, Reactions reactions, bool of_hero)
{
    for (const Reaction *it = reactions.at; it && it < reactions.at + reactions.count; it++)
        describe_effects(
            pen, catalog, reaction_lead(it, of_hero).text, it->effects,
            (Voice){of_hero ? "you" : "itself", TRIGGERS[it->on].other, of_hero ? "it" : NULL});
}

void describe_statuses(Pen *pen, const Statuses *statuses)
{
    for (const Status *it = statuses->at; it < statuses->at + statuses->count; it++) {
        Phrase lead = phrase("%s for %s:", it->kind->name, phrase_count(it->turns, "turn").text);
        const Error gloss = status_gloss(it->kind);
        Error does;
        error_set(&does, "%s.", gloss.text);
        text_capitalise(lead.text);
        describe_entry(pen, it->kind->harmful ? STYLE_WARNING : STYLE_GOOD, lead.text,
                       *gloss.text ? does.text : it->kind->description);
    }
}
