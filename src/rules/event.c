/* Decides who perceives an event, and words it for each witness from event_table.h. */
#include "rules/event.h"

#include <assert.h>
#include <string.h>

/* Whom a wording is for. */
typedef enum {
    TO_PARTY,
    TO_SUBJECT,
    TO_OBJECT,
    TO_BLIND_OBJECT, /* the object, if it cannot see the subject */
    TO_SEES,         /* whoever sees the subject */
    TO_SEES_OR_OBJECT,
    TO_SEES_EITHER, /* the object, and whoever sees it or the subject */
    TO_SEES_PLACE,
    TO_ALLY,       /* the subject's side */
    TO_SEES_ALLY,  /* those of the subject's side who see it */
    TO_FOE,        /* the subject's enemies who see it or are the object */
    TO_HEARS,      /* whoever is within `amount` cells of the subject */
    TO_NEAR_WIZARD /* a wizard near the subject */
} Audience;

enum {
    TONE_MOMENT = TONE_NOTICE + 1, /* goes among the summary's moments, and not in the log */
    WORDINGS_MAX = 3,
    WIZARD_STEPS = 4 * HERO_SIGHT_MAX,
};

typedef struct {
    Audience audience;
    int32_t tone;
    const char *text;
    const char *folded; /* may be NULL */
} Wording;

#define EVENT_WORDINGS(verb, ...) [EVENT_##verb] = {__VA_ARGS__},
static const Wording WORDINGS[][WORDINGS_MAX] = {EVENT_LIST(EVENT_WORDINGS)};

typedef struct {
    const GameState *state;
    const Player *player;
    const Event *event;
} Witness;

static bool is(const Witness *witness, const Actor *actor)
{
    return actor && actor->id.value == witness->player->body.value;
}

static bool sees(const Witness *witness, const Actor *actor)
{
    return actor && hero_sees(witness->state, witness->player->hero, actor);
}

static bool is_in(const Witness *witness, Audience audience)
{
    const Event *const event = witness->event;
    const Actor *const body = &witness->player->hero->body;
    const Actor *const subject = event->subject;
    switch (audience) {
    case TO_PARTY:
        return true;
    case TO_SUBJECT:
        return is(witness, subject);
    case TO_OBJECT:
        return is(witness, event->object);
    case TO_BLIND_OBJECT:
        return is(witness, event->object) && !sees(witness, subject);
    case TO_SEES:
        return sees(witness, subject);
    case TO_SEES_OR_OBJECT:
        return is(witness, event->object) || sees(witness, subject);
    case TO_SEES_EITHER:
        return is(witness, event->object) || sees(witness, event->object) || sees(witness, subject);
    case TO_SEES_PLACE:
        return hero_sees_cell(witness->state, witness->player->hero, event->at);
    case TO_ALLY:
        return subject->side == body->side;
    case TO_SEES_ALLY:
        return subject->side == body->side && sees(witness, subject);
    case TO_FOE:
        return are_enemies(witness->state, subject, body) &&
               (is(witness, event->object) || sees(witness, subject));
    case TO_HEARS:
        return point_within(subject->at, body->at, event->amount);
    case TO_NEAR_WIZARD:
        return witness->player->summary.wizard &&
               point_steps(subject->at, body->at) <= WIZARD_STEPS;
    }
    return false;
}

static const char *bare_name(const Witness *witness, const Actor *actor)
{
    if (is(witness, actor))
        return "you";
    return actor_is_hero(actor) ? party_find(witness->state, actor)->summary.name
                                : actor->kind->name;
}

/* `gone` is the kind of a subject that has left the world since it acted. */
static Phrase noun(const Witness *witness, const Actor *actor, const MonsterKind *gone)
{
    if (!actor && gone)
        return phrase("the %s", gone->name);
    if (!is(witness, actor) && !sees(witness, actor) && !(actor && actor_is_hero(actor)))
        return phrase("something");
    return phrase(actor_is_hero(actor) ? "%s" : "the %s", bare_name(witness, actor));
}

/* Whether the subject and the object are two monsters of one kind, both in sight. */
static bool are_twins(const Witness *witness)
{
    const Event *const event = witness->event;
    return event->subject != event->object && sees(witness, event->subject) &&
           sees(witness, event->object) && event->object->kind &&
           event->object->kind == event->subject->kind;
}

/* Whether the message before the one being worded, of this same moment, told of the end of another
 * of the subject's kind. */
static bool follows_a_twin(const Witness *witness)
{
    const World *const world = &witness->state->world;
    const MessageLog *const log = &witness->player->messages;
    const Actor *const subject = witness->event->subject;
    if (log->count < 2 || !subject || !subject->kind || !is_alive(subject))
        return false;
    const Message *const last = message_log_get(log, log->count - 2);
    const Actor *const twin =
        last->fold.id.value ? level_find(world->level, last->fold.id) : subject;
    return last->at_ms == world->now_ms && !(twin && is_alive(twin)) &&
           strcmp(last->fold.name, noun(witness, subject, NULL).text) == 0;
}

static bool is_field(const char *text, const char *field)
{
    return strncmp(text, field, strlen(field)) == 0;
}

/* What the {field} at the start of `text` stands for, if it is not a text that the event holds. */
static Phrase field_phrase(const Witness *witness, const char *text)
{
    const Event *const event = witness->event;
    if (is_field(text, "{subject}"))
        return follows_a_twin(witness) ? phrase("another %s", event->subject->kind->name)
                                       : noun(witness, event->subject, event->kind);
    if (is_field(text, "{object}"))
        return are_twins(witness) ? phrase("another %s", event->object->kind->name)
                                  : noun(witness, event->object, NULL);
    if (is_field(text, "{subjects}") || is_field(text, "{objects}") || is_field(text, "{things}"))
        return phrase("%c", FOLD_GAP);
    if (is_field(text, "{subject_name}"))
        return phrase("%s", bare_name(witness, event->subject));
    if (is_field(text, "{speaker}")) {
        const Player *const player = party_find(witness->state, event->subject);
        return phrase("%s", player ? player->summary.name : bare_name(witness, event->subject));
    }
    if (is_field(text, "{object_name}"))
        return phrase("%s", bare_name(witness, event->object));
    if (is_field(text, "{item}"))
        return appearance_name(witness->state, event->item);
    if (is_field(text, "{item_kind}"))
        return phrase("%s", appearance_item(witness->state, event->item).kind->name);
    if (is_field(text, "{blow}"))
        return phrase("%s", event->thing ? event->thing : "hits");
    if (is_field(text, "{slot}"))
        return phrase("%c", 'a' + event->amount);
    if (is_field(text, "{id}"))
        return phrase("%llu", (unsigned long long)event->subject->id.value);
    assert(is_field(text, "{amount}") || is_field(text, "{limit}"));
    return phrase("%d", is_field(text, "{limit}") ? event->limit : event->amount);
}

static void append_field(const Witness *witness, const char *text, char *out, size_t size)
{
    if (is_field(text, "{thing}"))
        text_append(out, size, "%s", witness->event->thing);
    else if (is_field(text, "{other}"))
        text_append(out, size, "%s", witness->event->other);
    else if (text[1] != '.' && text[1] != '!')
        text_append(out, size, "%s", field_phrase(witness, text).text);
    else if (!text_ends_sentence(out))
        text_append(out, size, "%c", text[1]);
}

/* `out` begins empty. */
static void put_into_words(const Witness *witness, const char *text, char *out, size_t size)
{
    while (*text) {
        const size_t plain = strcspn(text, "{[]");
        text_append(out, size, "%.*s", (int)plain, text);
        text += plain;
        if (*text == '{')
            append_field(witness, text, out, size);
        if (*text == '{' || (*text == '[' && !witness->event->extra))
            text = strchr(text, *text == '{' ? '}' : ']');
        assert(text);
        text += *text != '\0';
    }
    text_capitalise(out);
}

/* The unseen are all one "something", so that folding does not count them. */
static void name_in_fold(const Witness *witness, const Actor *actor, const MonsterKind *gone,
                         Fold *fold)
{
    const bool seen = sees(witness, actor);
    const MonsterKind *const kind = seen && actor ? actor->kind : NULL;
    text_format(fold->name, sizeof fold->name, "%s", noun(witness, actor, gone).text);
    text_format(fold->plural, sizeof fold->plural, "%s",
                kind ? phrase_plural(kind->name, kind->plural).text : "others");
    fold->id = seen && actor ? actor->id : (ActorId){0};
}

static void prepare_fold(const Witness *witness, const Wording *wording, Fold *fold)
{
    const Event *const event = witness->event;
    put_into_words(witness, wording->folded, fold->pattern, sizeof fold->pattern);
    fold->has_amount = strstr(wording->text, "({amount})") != NULL;
    fold->amount = fold->has_amount ? max_i32(0, event->amount) : 0;
    if (strstr(wording->folded, "{subjects}"))
        name_in_fold(witness, event->subject, event->kind, fold);
    else if (strstr(wording->folded, "{objects}"))
        name_in_fold(witness, event->object, NULL, fold);
    else if (strstr(wording->folded, "{things}"))
        text_format(fold->name, sizeof fold->name, "%s", event->thing);
    if (event->verb == EVENT_APPEARS) /* "a ghoul", since it is new */
        text_format(fold->name, sizeof fold->name, "%s", event->thing);
}

/* The step in which a run ends is played out, but its ending stays the last message. */
static void tell(const Witness *witness, Player *player, const Wording *wording)
{
    const World *const world = &witness->state->world;
    if (wording->tone == TONE_MOMENT) {
        Moment moment = {(int32_t)(world->now_ms / TURN_MS), world->level->depth};
        put_into_words(witness, wording->text, moment.what.text, sizeof moment.what.text);
        summary_add_moment(&player->summary, moment);
    } else if (player->summary.outcome == OUTCOME_NONE) {
        Message *const message = message_log_add(&player->messages, (Tone)wording->tone,
                                                 world->now_ms, player->hero->body.ready_ms);
        put_into_words(witness, wording->text, message->text, sizeof message->text);
        message->vital = (wording->tone != TONE_PLAIN && wording->tone != TONE_MIND) ||
                         wording->audience == TO_PARTY || is(witness, witness->event->subject) ||
                         is(witness, witness->event->object);
        if (wording->folded)
            prepare_fold(witness, wording, &message->fold);
    }
}

void event_emit(GameState *state, const Event *event)
{
    const Wording *const row = WORDINGS[event->verb];
    for (int32_t i = 0; i < state->party.count; i++) {
        const Witness witness = {state, &state->party.players[i], event};
        for (int32_t j = 0; j < WORDINGS_MAX && row[j].text; j++) {
            if (is_in(&witness, row[j].audience)) {
                tell(&witness, &state->party.players[i], &row[j]);
                break;
            }
        }
    }
}

int32_t event_refuse(GameState *state, const Hero *hero, Event event)
{
    assert(WORDINGS[event.verb][0].tone == TONE_REFUSAL);
    event.subject = &hero->body;
    event_emit(state, &event);
    return 0;
}

void event_cue(GameState *state, Cue shown)
{
    for (int32_t i = 0; i < state->party.count; i++) {
        Player *const player = &state->party.players[i];
        if (hero_sees_cell(state, player->hero, shown.from) ||
            hero_sees_cell(state, player->hero, shown.to))
            player->cues.ring[player->cues.count++ % CUES_KEPT] = shown;
    }
}

const char *event_side_name(const GameState *state, Side side)
{
    const Faction *const faction = faction_of_side(state->world.catalog, side);
    return faction ? faction->name : "the wild things";
}

static Phrase thought_of(const Actor *killer)
{
    static const char *const thoughts[TACTIC_COUNT] = {
        [TACTIC_INVESTIGATE] = "had only come to see about a noise",
        [TACTIC_PATROL] = "was only doing its rounds",
        [TACTIC_SWAYED] = "believed you were somewhere else",
        [TACTIC_RUN] = "was in a hurry to be elsewhere",
        [TACTIC_CHASE] = "meant to close in",
        [TACTIC_SEEK] = "had lost you, and was looking",
        [TACTIC_TRACK] = "was following your scent",
        [TACTIC_SURROUND] = "meant to surround you",
        [TACTIC_FLANK] = "had come by another way",
        [TACTIC_WAIT] = "had been waiting for you",
        [TACTIC_HEAD_OFF] = "knew where you were going",
        [TACTIC_FETCH] = "was on its way for help",
        [TACTIC_TEND] = "was on its way to a wounded friend",
        [TACTIC_KEEP_RANGE] = "meant to keep its range",
        [TACTIC_FLEE] = "only wanted to get away",
        [TACTIC_RETREAT] = "only wanted to get away",
    };
    const char *const thought = thoughts[killer->orders.tactic];
    static const char *const wits[BUCKET_COUNT] = {"sharp-witted", "quick-witted",
                                                   "rather slow-witted", "slow-witted"};
    return phrase("It was %s, and %s.", wits[killer->bucket],
                  thought ? thought : "had not even decided to fight");
}

/* Whoever is behind a death, and the means if that is something else: "a viper (poison)". */
static Phrase cause_of_death(const GameState *state, const Cause *killer)
{
    const Blame blame = cause_blame(state, killer);
    const Phrase culprit = blame_name(state->world.catalog, blame);
    const Phrase means = killer->item ? catalog_item_name(killer->item, ARTICLE_AUTO)
                                      : phrase("%s", killer->name ? killer->name : "");
    if (blame.source == BLAME_HERO)
        return phrase("%s (self-inflicted)", *means.text ? means.text : "misadventure");
    if (!*culprit.text)
        return means;
    return *means.text && !text_same(means.text, culprit.text)
               ? phrase("%s (%s)", culprit.text, means.text)
               : culprit;
}

void event_hero_survives(GameState *state, const Actor *victim, const Cause *cause)
{
    CloseCall *const closest = &party_player(state, victim)->summary.closest_call;
    if ((int64_t)victim->hp * 100 <= (int64_t)victim->max_hp * CLOSE_CALL_PERCENT &&
        (!closest->hp || victim->hp < closest->hp))
        *closest = (CloseCall){victim->hp, state->world.level->depth, cause_of_death(state, cause)};
}

void event_hero_dies(GameState *state, const Actor *victim, const Cause *killer)
{
    const Phrase cause = cause_of_death(state, killer);
    if (killer->actor && killer->kind)
        party_player(state, victim)->summary.killer_thought = thought_of(killer->actor);
    const bool is_last = party_count_standing(state) == 0;
    EMIT(state, is_last ? EVENT_HERO_DIES : EVENT_HERO_FALLS, victim, .thing = cause.text);
    if (is_last)
        party_end_run(state, OUTCOME_DIED, cause);
}
