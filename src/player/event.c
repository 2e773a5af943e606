#include "player/event.h"

Event *event_log_add(EventLog *log, Tone tone, GameMs at_ms)
{
    Event *const event = &log->ring[log->count++ % EVENTS_KEPT];
    *event = (Event){.tone = tone, .at_ms = at_ms};
    return event;
}

const Event *event_log_get(const EventLog *log, int64_t number)
{
    const bool kept = number >= 0 && number < log->count && number >= log->count - EVENTS_KEPT;
    return kept ? &log->ring[number % EVENTS_KEPT] : NULL;
}

void event_log_archive(Archive *archive, EventLog *log, int64_t from)
{
    archive_version(archive, "messages", 1);
    archive_i64(archive, &log->count, 0, GAME_MS_MAX);
    archive_i64(archive, &log->fresh_from, 0, log->count);
    const int32_t most = (int32_t)min_i64(log->count, EVENTS_KEPT);
    const int32_t given =
        archive_number(archive, (int32_t)min_i64(log->count - from, most), 0, most);
    for (int64_t number = log->count - given; number < log->count; number++) {
        Event *const event = &log->ring[number % EVENTS_KEPT];
        ARCHIVE_AS(archive, Tone, event->tone, TONE_REFUSAL);
        archive_i64(archive, &event->at_ms, 0, GAME_MS_MAX);
        archive_text(archive, event->text, sizeof event->text);
    }
}
