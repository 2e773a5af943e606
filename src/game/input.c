#include "game/input.h"

#include "threads/cadence.h"

void input_archive_instant(Archive *archive, Instant *instant)
{
    archive_i64(archive, &instant->at_ms, 0, GAME_MS_MAX);
    archive_i64(archive, &instant->steps, 0, INT64_MAX / 2);
}

static void command_archive(Archive *archive, Command *command, int32_t version)
{
    ARCHIVE_AS(archive, CommandKind, command->kind, COMMAND_KIND_COUNT - 1);
    const CommandArgument takes = COMMANDS[command->kind].takes;
    /* Version 1 stored a number and a target, used or not, for every command that takes no time. */
    const bool padded = version == 1 && command_has(command, NO_TIME);
    int32_t *const value = takes == ARGUMENT_SLOT     ? &command->slot
                           : takes == ARGUMENT_NUMBER ? &command->number
                                                      : &command->index;
    const bool by_id = version >= 2 && (takes == ARGUMENT_MONSTER || takes == ARGUMENT_ITEM);
    if (by_id)
        archive_text(archive, command->id, sizeof command->id);
    if (takes == ARGUMENT_WORDS)
        archive_text(archive, command->words, sizeof command->words);
    else if (takes == ARGUMENT_DIR)
        ARCHIVE_AS(archive, Dir, command->dir, DIR_NONE);
    else if (padded || (takes != ARGUMENT_NONE && !(by_id && *command->id)))
        archive_i32(archive, value, INT32_MIN, INT32_MAX);
    if (padded || command_has(command, NEEDS_TARGET | MAY_AIM))
        archive_point(archive, &command->target, (Rect){INT16_MIN, INT16_MIN, 1 << 16, 1 << 16});
    if (takes == ARGUMENT_TALENT && version >= 2)
        archive_u64(archive, &command->hunter.value);
    if (takes == ARGUMENT_MONSTER && version >= 2)
        archive_i32(archive, &command->number, INT32_MIN, INT32_MAX);
}

static void thread_command_archive(Archive *archive, ThreadCommand *thread_command)
{
    ARCHIVE_AS(archive, ThreadVerb, thread_command->verb, THREAD_VERB_COUNT - 1);
    archive_text(archive, thread_command->worker, sizeof thread_command->worker);
    if (thread_command->verb == THREAD_GOVERNOR)
        archive_i32(archive, &thread_command->value, GOVERNOR_MIN, GOVERNOR_MAX);
    else
        archive_i32(archive, &thread_command->value, 0, CADENCE_PERIOD_MAX_MS);
}

void input_archive_command(Archive *archive, Command *command)
{
    command_archive(archive, command, INPUT_RECORD_VERSION);
}

static void join_archive(Archive *archive, Command *command)
{
    archive_text(archive, command->words, HERO_NAME_SIZE);
    archive_text(archive, command->id, sizeof command->id);
}

void input_archive(Archive *archive, Input *input)
{
    if (archive_loading(archive))
        *input = (Input){0};
    const int32_t version = archive_version(archive, "input", INPUT_RECORD_VERSION);
    archive_i64(archive, &input->sequence, 1, INT64_MAX / 2);
    input_archive_instant(archive, &input->when);
    ARCHIVE_AS(archive, InputKind, input->kind, INPUT_PRESENCE);
    if (version >= 2 && (input->kind == INPUT_COMMAND || input->kind == INPUT_PRESENCE))
        archive_i32(archive, &input->player, 0, PARTY_MAX - 1);
    if (input->kind == INPUT_COMMAND)
        command_archive(archive, &input->command, version);
    else if (input->kind == INPUT_THREAD_COMMAND)
        thread_command_archive(archive, &input->thread_command);
    else if (input->kind == INPUT_JOIN)
        join_archive(archive, &input->command);
    else if (input->kind == INPUT_PRESENCE)
        ARCHIVE_AS(archive, Presence, input->presence, PRESENCE_DROPPED);
    else
        archive_i32(archive, &input->bucket, 0, BUCKET_COUNT - 1);
}
