#include "player/message_log.h"

Message *message_log_add(MessageLog *log, Tone tone, GameMs at_ms)
{
    Message *const message = &log->ring[log->count++ % MESSAGES_KEPT];
    *message = (Message){.tone = tone, .at_ms = at_ms};
    return message;
}

const Message *message_log_get(const MessageLog *log, int64_t number)
{
    const bool kept = number >= 0 && number < log->count && number >= log->count - MESSAGES_KEPT;
    return kept ? &log->ring[number % MESSAGES_KEPT] : NULL;
}

void message_log_archive(Archive *archive, MessageLog *log, int64_t from)
{
    archive_version(archive, "messages", 1);
    archive_i64(archive, &log->count, 0, GAME_MS_MAX);
    archive_i64(archive, &log->fresh_from, 0, log->count);
    const int32_t most = (int32_t)min_i64(log->count, MESSAGES_KEPT);
    const int32_t given =
        archive_number(archive, (int32_t)min_i64(log->count - from, most), 0, most);
    for (int64_t number = log->count - given; number < log->count; number++) {
        Message *const message = &log->ring[number % MESSAGES_KEPT];
        ARCHIVE_AS(archive, Tone, message->tone, TONE_REFUSAL);
        archive_i64(archive, &message->at_ms, 0, GAME_MS_MAX);
        archive_text(archive, message->text, sizeof message->text);
    }
}
