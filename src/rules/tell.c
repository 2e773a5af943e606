/* Puts what happens into words. */
#include "rules/act.h"

/* The step in which a run ends is played out, but its ending stays the last word. */
PRINTF_LIKE(3, 0) static void add_event(Play *play, Tone tone, const char *format, va_list args)
{
    if (play->summary.outcome != OUTCOME_NONE)
        return;
    Event *const event = events_add(&play->events, tone, play->world.now_ms);
    text_vformat(event->text, sizeof event->text, format, args);
    if (event->text[0] >= 'a' && event->text[0] <= 'z')
        event->text[0] = (char)(event->text[0] - 'a' + 'A');
}

void tell(Play *play, Tone tone, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_event(play, tone, format, args);
    va_end(args);
}

int32_t refuse(Play *play, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    add_event(play, TONE_REFUSAL, format, args);
    va_end(args);
    return 0;
}

void tell_of(Play *play, const Actor *actor, Tone hero_tone, const char *of_hero,
             const char *of_monster)
{
    if (actor_is_hero(actor))
        tell(play, hero_tone, "You %s.", of_hero);
    else if (hero_sees(play, actor))
        tell(play, TONE_PLAIN, "The %s %s.", actor->kind->name, of_monster);
}

Phrase the(const Play *play, const Actor *actor)
{
    if (actor_is_hero(actor))
        return phrase("you");
    return hero_sees(play, actor) ? phrase("the %s", actor->kind->name) : phrase("something");
}

void cue(Play *play, Cue shown)
{
    if (hero_sees_cell(play, shown.from) || hero_sees_cell(play, shown.to))
        play->cues.ring[play->cues.count++ % CUES_KEPT] = shown;
}

void note_moment(Play *play, Phrase what)
{
    const World *const world = &play->world;
    summary_add_moment(&play->summary,
                       (Moment){(int32_t)(world->now_ms / TURN_MS), world->level->depth, what});
}

void end_run(Play *play, Outcome outcome, Phrase cause)
{
    if (play->summary.outcome != OUTCOME_NONE)
        return;
    if (outcome == OUTCOME_WON)
        tell(play, TONE_STORY, "%s", play->world.catalog->rules.victory);
    else if (outcome == OUTCOME_DIED)
        tell(play, TONE_BAD, "You die, killed by %s.", cause.text);
    play->summary.outcome = outcome;
    play->summary.cause = cause;
}
