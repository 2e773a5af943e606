#include "game/input.h"

#include "grid/grid.h"
#include "threads/cadence.h"

static void command_archive(Archive *archive, Command *command)
{
    ARCHIVE_AS(archive, CommandKind, command->kind, COMMAND_KIND_COUNT - 1);
    const CommandKind kind = command->kind;
    if (kind == COMMAND_MOVE || kind == COMMAND_CLOSE)
        ARCHIVE_AS(archive, Dir, command->dir, DIR_NONE);
    if (kind == COMMAND_DROP || kind == COMMAND_USE || kind == COMMAND_THROW)
        archive_i32(archive, &command->slot, INT32_MIN, INT32_MAX);
    if (kind == COMMAND_THROW)
        archive_point(archive, &command->target, (Rect){INT16_MIN, INT16_MIN, 1 << 16, 1 << 16});
}

static void steer_archive(Archive *archive, ThreadCommand *steer)
{
    ARCHIVE_AS(archive, ThreadVerb, steer->verb, THREAD_VERB_COUNT - 1);
    archive_text(archive, steer->worker, sizeof steer->worker);
    if (steer->verb == THREAD_GOVERNOR)
        archive_i32(archive, &steer->value, GOVERNOR_MIN, GOVERNOR_MAX);
    else
        archive_i32(archive, &steer->value, 0, CADENCE_PERIOD_MAX_MS);
}

void input_archive(Archive *archive, Input *input, const Input *previous)
{
    int64_t later_ms = input->when.at_ms - previous->when.at_ms;
    int64_t more_steps = input->when.steps - previous->when.steps;
    archive_i64(archive, &later_ms, 0, GAME_MS_MAX - previous->when.at_ms);
    archive_i64(archive, &more_steps, 0, INT64_MAX / 2 - previous->when.steps);
    if (archive_loading(archive))
        *input =
            (Input){.sequence = previous->sequence + 1,
                    .when = {previous->when.at_ms + later_ms, previous->when.steps + more_steps}};
    ARCHIVE_AS(archive, InputKind, input->kind, INPUT_LOST);
    if (input->kind == INPUT_COMMAND)
        command_archive(archive, &input->command);
    else if (input->kind == INPUT_STEER)
        steer_archive(archive, &input->steer);
    else
        archive_i32(archive, &input->bucket, 0, BUCKET_COUNT - 1);
}
