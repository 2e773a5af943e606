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
    TONE_MOMENT = TONE_REFUSAL + 1, /* goes among the summary's moments, and not in the log */
    WORDINGS_MAX = 3,
    WIZARD_STEPS = 4 * HERO_SIGHT_MAX,
};

typedef struct {
    Audience audience;
    int32_t tone;
    const char *text;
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
    if (!is(witness, actor) && !sees(witness, actor))
        return phrase("something");
    return phrase(actor_is_hero(actor) ? "%s" : "the %s", bare_name(witness, actor));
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
        return noun(witness, event->subject, event->kind);
    if (is_field(text, "{object}"))
        return noun(witness, event->object, NULL);
    if (is_field(text, "{subject_name}"))
        return phrase("%s", bare_name(witness, event->subject));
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
    if (out[0] >= 'a' && out[0] <= 'z')
        out[0] = (char)(out[0] - 'a' + 'A');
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
        Message *const message =
            message_log_add(&player->messages, (Tone)wording->tone, world->now_ms);
        put_into_words(witness, wording->text, message->text, sizeof message->text);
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

void event_hero_dies(GameState *state, const Actor *victim, const Cause *killer)
{
    const Phrase cause = killer->kind ? catalog_monster_name(killer->kind)
                                      : phrase("%s", killer->name ? killer->name : "misadventure");
    if (killer->actor && killer->kind)
        party_player(state, victim)->summary.killer_thought = thought_of(killer->actor);
    EMIT(state, EVENT_HERO_DIES, victim, .thing = cause.text);
    party_end_run(state, OUTCOME_DIED, cause);
}
