#include "store/sources.h"

#include <string.h>

enum { SOURCE_NAME_SIZE = 256 };

void sources_put(Bytes *out, Sources sources)
{
    Archive archive = archive_saver(out);
    for (int32_t i = 0; i < sources.count; i++) {
        /* Recordings get shared, so the folders on a mod's path are left out. */
        const Source *const source = &sources.at[i];
        const char *const slash = strrchr(source->name, '/');
        char name[SOURCE_NAME_SIZE];
        text_format(name, sizeof name, "%s", slash ? slash + 1 : source->name);
        text_make_printable(name);
        archive_text(&archive, name, sizeof name);
        archive_count(&archive, source->size, SOURCE_BYTES_MAX);
        bytes_append(out, source->bytes, source->size);
    }
}

Sources sources_get(Archive *archive, int32_t count, Arena *arena)
{
    Source *const sources = ARENA_NEW(arena, Source, count);
    for (int32_t i = 0; i < count; i++) {
        char *const name = ARENA_NEW(arena, char, SOURCE_NAME_SIZE);
        archive_text(archive, name, SOURCE_NAME_SIZE);
        const int32_t size = archive_count(archive, 0, SOURCE_BYTES_MAX);
        uint8_t *const bytes = ARENA_NEW(arena, uint8_t, size);
        archive_raw(archive, bytes, size);
        sources[i] = (Source){name, bytes, size};
    }
    return (Sources){sources, count};
}
