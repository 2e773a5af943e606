#include "base/archive.h"

#include <assert.h>
#include <string.h>

Archive archive_saver(Bytes *out)
{
    return (Archive){.mode = ARCHIVE_SAVE, .out = out};
}

Archive archive_loader(const uint8_t *in, int32_t size)
{
    return (Archive){.mode = ARCHIVE_LOAD, .in = in, .left = size};
}

Archive archive_hasher(void)
{
    return (Archive){.mode = ARCHIVE_HASH};
}

bool archive_require(Archive *archive, bool holds, const char *reason)
{
    if (!holds && archive_loading(archive) && !archive->failed) {
        archive->failed = true;
        archive->error = phrase("%s", reason);
    }
    return !archive->failed;
}

static void put(Archive *archive, uint64_t value)
{
    if (archive->mode == ARCHIVE_HASH) {
        archive->hash = mix_u64(archive->hash + GOLDEN_GAMMA) ^ value;
        return;
    }
    for (; value >= 0x80; value >>= 7)
        *bytes_extend(archive->out, 1) = (uint8_t)(value | 0x80);
    *bytes_extend(archive->out, 1) = (uint8_t)value;
}

static uint64_t get(Archive *archive)
{
    uint64_t value = 0;
    for (int32_t shift = 0; shift < 64; shift += 7) {
        if (!archive_require(archive, archive->left > 0, "it ends too soon"))
            return 0;
        const uint8_t byte = *archive->in++;
        archive->left--;
        if (shift == 63 && byte > 1)
            break;
        value |= (uint64_t)(byte & 0x7f) << shift;
        if (byte < 0x80)
            return value;
    }
    archive_require(archive, false, "a number is too long");
    return 0;
}

void archive_u64(Archive *archive, uint64_t *value)
{
    if (archive_loading(archive))
        *value = get(archive);
    else
        put(archive, *value);
}

void archive_u32(Archive *archive, uint32_t *value)
{
    int64_t wide = *value;
    archive_i64(archive, &wide, 0, UINT32_MAX);
    if (archive_loading(archive))
        *value = (uint32_t)wide;
}

/* The sign goes in the lowest bit, so that small negative numbers stay short. */
void archive_i64(Archive *archive, int64_t *value, int64_t low, int64_t high)
{
    if (!archive_loading(archive)) {
        put(archive, *value < 0 ? ~((uint64_t)*value << 1) : (uint64_t)*value << 1);
        return;
    }
    const uint64_t folded = get(archive);
    const int64_t read = folded & 1 ? -(int64_t)(folded >> 1) - 1 : (int64_t)(folded >> 1);
    const bool good =
        archive_require(archive, read >= low && read <= high, "a number is past its limit");
    *value = good ? read : low;
}

int32_t archive_number(Archive *archive, int32_t value, int32_t low, int32_t high)
{
    int64_t wide = value;
    archive_i64(archive, &wide, low, high);
    return (int32_t)wide;
}

int32_t archive_count(Archive *archive, int32_t count, int32_t limit)
{
    count = archive_number(archive, count, 0, limit);
    return archive_require(archive, count <= archive->left, "it ends too soon") ? count : 0;
}

int32_t archive_version(Archive *archive, const char *type, int32_t current)
{
    if (archive->mode == ARCHIVE_HASH)
        return current;
    const int32_t version = archive_number(archive, current, 1, INT32_MAX);
    if (version <= current)
        return version;
    archive->too_new = true;
    archive_require(
        archive, false,
        phrase("its %s is of format %d, and this game reads up to %d", type, version, current)
            .text);
    return current;
}

void archive_i32(Archive *archive, int32_t *value, int32_t low, int32_t high)
{
    const int32_t read = archive_number(archive, *value, low, high);
    if (archive_loading(archive))
        *value = read;
}

void archive_bool(Archive *archive, bool *value)
{
    ARCHIVE_AS(archive, bool, *value, 1);
}

void archive_point(Archive *archive, Point *value, Rect within)
{
    const int32_t x = archive_number(archive, value->x, within.x, within.x + within.width - 1);
    const int32_t y = archive_number(archive, value->y, within.y, within.y + within.height - 1);
    if (archive_loading(archive))
        *value = point(x, y);
}

void archive_raw(Archive *archive, uint8_t *bytes, int32_t count)
{
    if (count == 0)
        return;
    if (archive->mode == ARCHIVE_SAVE) {
        bytes_append(archive->out, bytes, count);
    } else if (archive->mode == ARCHIVE_HASH) {
        for (int32_t i = 0; i < count; i++)
            put(archive, bytes[i]);
    } else if (archive_require(archive, count <= archive->left, "it ends too soon")) {
        memcpy(bytes, archive->in, (size_t)count);
        archive->in += count;
        archive->left -= count;
    } else {
        memset(bytes, 0, (size_t)count);
    }
}

void archive_text(Archive *archive, char *text, size_t size)
{
    assert(size > 0);
    const int32_t known = archive_loading(archive) ? 0 : (int32_t)strlen(text);
    const int32_t length = archive_count(archive, known, (int32_t)size - 1);
    archive_raw(archive, (uint8_t *)text, length);
    if (!archive_loading(archive))
        return;
    text[length] = '\0';
    if (!archive_require(archive, text_is_printable(text), "a text holds control codes"))
        text[0] = '\0';
}
