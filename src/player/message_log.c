#include "player/message_log.h"

#include <string.h>

/* Whether message `number`, at that time, is in a later turn of the clock than the one before. */
static bool clock_has_turned(const MessageLog *log, int64_t number, GameMs at_ms)
{
    const Message *const last = message_log_get(log, number - 1);
    return !last || last->at_ms / TURN_MS != at_ms / TURN_MS;
}

Message *message_log_add(MessageLog *log, Tone tone, GameMs at_ms, GameMs ready_ms)
{
    const bool begins_turn = log->count == log->fresh_from ||
                             (at_ms > ready_ms && clock_has_turned(log, log->count, at_ms));
    Message *const message = &log->ring[log->count++ % MESSAGES_KEPT];
    *message = (Message){.tone = tone, .at_ms = at_ms, .begins_turn = begins_turn};
    return message;
}

int64_t message_log_oldest(const MessageLog *log)
{
    return max_i64(0, log->count - MESSAGES_KEPT);
}

int64_t message_log_turn_start(const MessageLog *log, int64_t number)
{
    for (; number > message_log_oldest(log); number--) {
        const Message *const message = message_log_get(log, number);
        if (message->begins_turn &&
            (message->tone != TONE_REFUSAL ||
             strcmp(message->text, log->ring[(number - 1) % MESSAGES_KEPT].text) != 0))
            return number;
    }
    return message_log_oldest(log);
}

const Message *message_log_get(const MessageLog *log, int64_t number)
{
    const bool kept = number >= 0 && number < log->count && number >= log->count - MESSAGES_KEPT;
    return kept ? &log->ring[number % MESSAGES_KEPT] : NULL;
}

static void fold_archive(Archive *archive, Fold *fold)
{
    archive_text(archive, fold->pattern, sizeof fold->pattern);
    if (!*fold->pattern)
        return;
    archive_text(archive, fold->name, sizeof fold->name);
    archive_text(archive, fold->plural, sizeof fold->plural);
    archive_u64(archive, &fold->id.value);
    archive_bool(archive, &fold->has_amount);
    archive_i32(archive, &fold->amount, 0, INT32_MAX);
}

void message_log_archive(Archive *archive, MessageLog *log, int64_t from)
{
    const int32_t version = archive_version(archive, "messages", 2);
    archive_i64(archive, &log->count, 0, GAME_MS_MAX);
    archive_i64(archive, &log->fresh_from, 0, log->count);
    const int32_t most = (int32_t)min_i64(log->count, MESSAGES_KEPT);
    const int32_t given =
        archive_number(archive, (int32_t)min_i64(log->count - from, most), 0, most);
    for (int64_t number = log->count - given; number < log->count; number++) {
        Message *const message = &log->ring[number % MESSAGES_KEPT];
        if (archive_loading(archive))
            *message = (Message){0};
        ARCHIVE_AS(archive, Tone, message->tone, TONE_NOTICE);
        archive_i64(archive, &message->at_ms, 0, GAME_MS_MAX);
        archive_text(archive, message->text, sizeof message->text);
        if (version >= 2) {
            archive_bool(archive, &message->begins_turn);
            archive_bool(archive, &message->vital);
            fold_archive(archive, &message->fold);
        } else {
            message->begins_turn =
                number == log->fresh_from || clock_has_turned(log, number, message->at_ms);
            message->vital = true;
        }
    }
}
