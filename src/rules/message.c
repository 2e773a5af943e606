/* Puts what happens into words. */
#include "rules/act.h"

/* The step in which a run ends is played out, but its ending stays the last word. */
PRINTF_LIKE(3, 0)
static void add_event(GameState *state, Tone tone, const char *format, va_list args)
{
    if (state->summary.outcome != OUTCOME_NONE)
        return;
    Event *const event = event_log_add(&state->events, tone, state->world.now_ms);
    text_vformat(event->text, sizeof event->text, format, args);
    if (event->text[0] >= 'a' && event->text[0] <= 'z')
        event->text[0] = (char)(event->text[0] - 'a' + 'A');
}

void message_add(GameState *state, Tone tone, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_event(state, tone, format, args);
    va_end(args);
}

int32_t message_refuse(GameState *state, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_event(state, TONE_REFUSAL, format, args);
    va_end(args);
    return 0;
}

void message_about(GameState *state, const Actor *actor, Tone hero_tone, const char *of_hero,
                   const char *of_monster)
{
    if (actor_is_hero(actor))
        message_add(state, hero_tone, "You %s.", of_hero);
    else if (hero_sees(state, actor))
        message_add(state, TONE_PLAIN, "The %s %s.", actor->kind->name, of_monster);
}

Phrase message_noun(const GameState *state, const Actor *actor)
{
    if (actor_is_hero(actor))
        return phrase("you");
    return hero_sees(state, actor) ? phrase("the %s", actor->kind->name) : phrase("something");
}

void message_cue(GameState *state, Cue shown)
{
    if (hero_sees_cell(state, shown.from) || hero_sees_cell(state, shown.to))
        state->cues.ring[state->cues.count++ % CUES_KEPT] = shown;
}

void message_note_moment(GameState *state, Phrase what)
{
    const World *const world = &state->world;
    summary_add_moment(&state->summary,
                       (Moment){(int32_t)(world->now_ms / TURN_MS), world->level->depth, what});
}

void rules_end_run(GameState *state, Outcome outcome, Phrase cause)
{
    if (state->summary.outcome != OUTCOME_NONE)
        return;
    if (outcome == OUTCOME_WON)
        message_add(state, TONE_STORY, "%s", state->world.catalog->rules.victory);
    else if (outcome == OUTCOME_DIED)
        message_add(state, TONE_BAD, "You die, killed by %s.", cause.text);
    state->summary.outcome = outcome;
    state->summary.cause = cause;
}
