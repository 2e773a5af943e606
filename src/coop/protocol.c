#include "coop/protocol.h"

#include "base/version.h"
#include "game/game.h"
#include "store/records.h"

#include <string.h>

Phrase protocol_version(void)
{
    return phrase("%s (rules %d, format %d)", UNDERBROOD_VERSION, RULES_VERSION, FORMAT_VERSION);
}

bool protocol_allows(const Command *command)
{
    return !command_has(command, WIZARD_ONLY) && command->kind != COMMAND_WIZARD &&
           command->kind != COMMAND_ABANDON;
}

void protocol_archive_hello(Archive *archive, Hello *hello)
{
    archive_text(archive, hello->version, sizeof hello->version);
    if (archive_loading(archive) && strcmp(hello->version, protocol_version().text) != 0)
        return;
    archive_text(archive, hello->name, sizeof hello->name);
    archive_text(archive, hello->class_id, sizeof hello->class_id);
    archive_bool(archive, &hello->watches);
    archive_bool(archive, &hello->any_class);
}

void protocol_archive_status(Archive *archive, GuestStatus *status)
{
    archive_i32(archive, &status->player, NO_PLAYER, PARTY_MAX - 1);
    archive_i64(archive, &status->done, 0, INT64_MAX / 2);
    archive_bool(archive, &status->refused);
    archive_u32(archive, &status->awaited);
    archive_u32(archive, &status->endangered);
    archive_bool(archive, &status->is_waiting);
    archive_i32(archive, &status->countdown_s, 0, INT32_MAX);
    archive_i32(archive, &status->paused_by, NO_PLAYER, PARTY_MAX - 1);
    archive_bool(archive, &status->is_unsaved);
}
