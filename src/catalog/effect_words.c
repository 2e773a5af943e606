/* Puts an effect into a sentence, from its text in EFFECT_LIST. effect.h declares these. */
#include "catalog/catalog.h"

#include <string.h>

#define EFFECT_TEXT(upper, lower, subject, text) (text),
static const char *const TEXTS[] = {EFFECT_LIST(EFFECT_TEXT)};

enum { FULL_HEALTH = 999 };

typedef struct {
    const Effect *effect;
    const Voice *voice;
    Phrase whom;
} Speech;

Phrase effect_dice_text(Dice dice)
{
    const int32_t low = max_i32(0, dice_min(dice));
    return low >= dice_max(dice) ? phrase("%d", low) : phrase("%d-%d", low, dice_max(dice));
}

/* "1 turn", "2-4 turns". `plural` may be empty. */
static Phrase counted(Dice dice, const char *noun, const char *plural)
{
    const bool one = dice_min(dice) == 1 && dice_max(dice) == 1;
    return phrase("%s %s", effect_dice_text(dice).text,
                  one ? noun : phrase_plural(noun, plural).text);
}

/* Game time is milliseconds to a modder, and turns to a player. */
static Phrase delay_text(Dice ms)
{
    const double low = (double)clamp_i32(dice_min(ms), 0, EFFECT_STAGGER_MAX_MS) / TURN_MS;
    const double high = (double)clamp_i32(dice_max(ms), 0, EFFECT_STAGGER_MAX_MS) / TURN_MS;
    if (low >= high && dice_max(ms) == TURN_MS)
        return phrase("1 turn");
    return phrase("%s%.2g turns", low < high ? phrase("%.2g-", low).text : "", high);
}

static bool is_area(const Effect *effect)
{
    return effect->on > ON_SELF && !effect_acts_on_place(effect->does);
}

static const char *place_of(const Voice *voice)
{
    return voice->place ? voice->place : voice->target;
}

static bool is_monster(const Voice *voice)
{
    return voice->doer && text_same(voice->doer, "itself");
}

static Phrase whom_of(const Effect *effect, const Voice *voice)
{
    static const char *const crowds[][2] = {[ON_FOES] = {"all foes", "all its foes"},
                                            [ON_ALLIES] = {"all allies", "all its allies"},
                                            [ON_ALL] = {"everyone", "everyone"}};
    if (!is_area(effect))
        return phrase("%s", effect->on == ON_SELF && voice->doer ? voice->doer : voice->target);
    const char *const crowd = crowds[effect->on][is_monster(voice)];
    const Phrase near = phrase("%s within %s", crowd, phrase_count(effect->radius, "cell").text);
    if (effect->conducted)
        return voice->doer ? phrase("%s standing in the same water as %s", near.text, voice->target)
                           : phrase("%s standing in the surrounding water", near.text);
    if (effect->around == AROUND_LINE)
        return phrase("%s in the line of fire", crowd);
    if (effect->around == AROUND_TARGET && voice->doer && !text_same(voice->doer, voice->target) &&
        !text_same(voice->target, "itself"))
        return phrase("%s of %s", near.text,
                      text_same(voice->target, "its foe") ? "its target" : place_of(voice));
    const bool spares_doer = effect->on == ON_ALL && effect->around == AROUND_SELF && voice->doer;
    return phrase("%s%s within %s", crowd, spares_doer ? " else" : "",
                  phrase_count(effect->radius, "cell").text);
}

/* "your mind", "its mind", "the target's mind", "the minds of all foes within 2 cells". */
static Phrase owned(const Speech *speech, const char *noun)
{
    const char *const whom = speech->whom.text;
    if (text_same(whom, "you"))
        return phrase("your %s", noun);
    if (text_same(whom, "it") || text_same(whom, "itself"))
        return phrase("its %s%s", whom[2] ? "own " : "", noun);
    if (text_same(whom, "them"))
        return phrase("their %s", phrase_plural(noun, "").text);
    if (is_area(speech->effect))
        return phrase("the %s of %s", phrase_plural(noun, "").text, whom);
    const char *const space = strchr(whom, ' ');
    const bool is_short = space && !strchr(space + 1, ' ') && strncmp(whom, "any", 3) != 0;
    return is_short ? phrase("%s's %s", whom, noun) : phrase("the %s of %s", noun, whom);
}

static const char *they_are(const Speech *speech)
{
    const char *const whom = speech->whom.text;
    if (text_same(whom, "you"))
        return "you are";
    const bool many =
        is_area(speech->effect) || text_same(whom, "them") || text_same(whom, "anyone there");
    return many ? "they are" : "it is";
}

static Phrase thing_named(const Effect *effect)
{
    const bool one = dice_min(effect->amount) == 1 && dice_max(effect->amount) == 1;
    if (effect->does == EFFECT_SUMMON)
        return one ? catalog_monster_name(effect->monster)
                   : counted(effect->amount, effect->monster->name, effect->monster->plural);
    if (effect->does == EFFECT_GIVE)
        return one ? catalog_item_name(effect->item,
                                       effect->item->unique ? ARTICLE_THE : ARTICLE_AUTO)
                   : counted(effect->amount, effect->item->name, effect->item->plural);
    if (effect->does == EFFECT_TRAP)
        return catalog_trap_name(effect->trap);
    if (effect->does == EFFECT_STATUS)
        return phrase("%s", effect->status->name);
    const char *const name =
        effect->does == EFFECT_CLOUD ? effect->cloud->name : effect->terrain->name;
    return strstr(name, " of ") ? phrase_with_article(name) : phrase("%s", name);
}

/* "where you are", "where the victim is", "where it lands", "at the chosen spot". */
static Phrase cell_of(const char *centre)
{
    if (text_same(centre, "you"))
        return phrase("where you are");
    if (strncmp(centre, "where ", strlen("where ")) == 0)
        return phrase("%s", centre);
    if (strstr(centre, " spot"))
        return phrase("at %s", centre);
    const bool is_own = text_same(centre, "itself") || text_same(centre, "anyone there");
    return phrase("where %s is", is_own ? "it" : centre);
}

/* How far an effect on a place spreads. */
static Phrase spread_of(const Speech *speech)
{
    const Effect *const effect = speech->effect;
    const char *const centre = effect->on == ON_SELF ? speech->whom.text : place_of(speech->voice);
    if (effect->around == AROUND_LINE)
        return phrase("in a line to %s", place_of(speech->voice));
    if (effect->radius == 0)
        return cell_of(centre);
    if (!speech->voice->doer || text_same(centre, "itself"))
        return phrase("within %s", phrase_count(effect->radius, "cell").text);
    return phrase("within %s of %s", phrase_count(effect->radius, "cell").text, centre);
}

/* What a {field} stands for. An unknown one, as a mod may write, stays as it is. */
static Phrase field_text(const Speech *speech, const char *field)
{
    const Effect *const effect = speech->effect;
    if (text_same(field, "whom"))
        return speech->whom;
    if (strncmp(field, "whose ", strlen("whose ")) == 0)
        return owned(speech, field + strlen("whose "));
    if (text_same(field, "they are"))
        return phrase("%s", they_are(speech));
    if (text_same(field, "target"))
        return phrase("%s", is_area(effect) && effect->around == AROUND_TARGET
                                ? "it"
                                : speech->voice->target);
    if (text_same(field, "there"))
        return cell_of(place_of(speech->voice));
    if (text_same(field, "doer"))
        return phrase("%s", speech->voice->doer ? speech->voice->doer : "you");
    if (text_same(field, "amount"))
        return effect_dice_text(effect->amount);
    if (strncmp(field, "amount ", strlen("amount ")) == 0)
        return counted(effect->amount, field + strlen("amount "), "");
    if (text_same(field, "delay"))
        return delay_text(effect->amount);
    if (text_same(field, "name"))
        return thing_named(effect);
    return text_same(field, "spread") ? spread_of(speech) : phrase("{%s}", field);
}

static void append_text(const Speech *speech, const char *text, Error *out)
{
    for (const char *open, *close; (open = strchr(text, '{')) && (close = strchr(open, '}'));
         text = close + 1) {
        const Phrase field = phrase("%.*s", (int)(close - open - 1), open + 1);
        text_append(out->text, sizeof out->text, "%.*s%s", (int)(open - text), text,
                    field_text(speech, field.text).text);
    }
    text_append(out->text, sizeof out->text, "%s", text);
}

Error effect_text(EffectKind kind, bool reflexive)
{
    const char *const bar = strchr(TEXTS[kind], '|');
    Error text;
    text_format(text.text, sizeof text.text, "%s", bar && reflexive ? bar + 1 : TEXTS[kind]);
    text.text[strcspn(text.text, "|")] = '\0';
    return text;
}

/* Its row's text, or a better one for these particulars. */
static Error text_of(const Speech *speech)
{
    const Effect *const effect = speech->effect;
    const char *const doer = strstr(TEXTS[effect->does], "{doer}") ? speech->voice->doer : NULL;
    const bool reflexive = text_same(doer ? doer : speech->whom.text, "itself");
    Error text = effect_text(effect->does, reflexive);
    if (effect->does == EFFECT_HEAL && dice_min(effect->amount) >= FULL_HEALTH)
        error_set(&text, "heals {whom} fully");
    if (effect->does == EFFECT_RECHARGE && dice_max(effect->amount) == 0 && !reflexive)
        error_set(&text, "readies your abilities");
    if (effect->does == EFFECT_GIVE && !is_monster(speech->voice))
        error_set(&text, "makes {name} appear on the ground");
    if (effect->does == EFFECT_CLOUD && effect->cloud->noise > 0 && effect->radius == 0)
        error_set(&text, "for {amount turn}, makes a noise {spread}, which carries %s",
                  phrase_count(effect->cloud->noise, "cell").text);
    if (effect->does == EFFECT_STATUS && *effect->status->verb && !reflexive)
        error_set(&text, "%s for {amount turn}", effect->status->verb);
    return text;
}

static void append_unless(const Speech *speech, Error *out)
{
    const Phrase lead = phrase(", unless %s", they_are(speech));
    for (int32_t i = 0, count = 0; CONDITION_NAMES[i]; i++)
        if (speech->effect->unless >> i & 1)
            text_append(out->text, sizeof out->text, "%s %s", count++ ? " or" : lead.text,
                        1U << i == CONDITION_DARK_SIGHT ? "able to see in the dark"
                                                        : CONDITION_NAMES[i]);
}

Error effect_sentence(const Effect *effect, Voice *voice)
{
    const bool on_place = effect_acts_on_place(effect->does);
    const Phrase whom = whom_of(effect, voice);
    Speech speech = {effect, voice, whom};
    const Error text = text_of(&speech);
    const bool names_whom = !on_place && strstr(text.text, "{who");
    if (names_whom && text_same(whom.text, voice->last.text) && is_area(effect))
        speech.whom = phrase("them");
    else if (names_whom && text_same(whom.text, voice->last.text) && voice->again &&
             text_same(whom.text, voice->target))
        speech.whom = phrase("%s", voice->again);
    voice->last = names_whom ? whom : (Phrase){""};

    Error out = {""};
    if (effect->chance < 100)
        text_format(out.text, sizeof out.text,
                    is_area(effect) ? "with a %d%% chance for each, " : "%d%% of the time, ",
                    effect->chance);
    if (voice->subject || is_monster(voice))
        text_append(out.text, sizeof out.text, "%s ", voice->subject ? voice->subject : "it");
    append_text(&speech, text.text, &out);
    if (!on_place)
        append_unless(&speech, &out);
    text_capitalise(out.text);
    return out;
}
