#include "store/records.h"

#include "game/input.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define MAGIC "UNDERBROOD\r\n"

enum {
    MAGIC_BYTES = sizeof MAGIC - 1,
    HEAD_BYTES = MAGIC_BYTES + 8,
    DEFLATE_RATIO_MAX = 1032, /* from zlib's technical notes */
    MEMORY_LEVEL = 8,         /* zlib's default */
    SHORT_WINDOW_BITS = 9,    /* zlib's least */
    FLUSH_BYTES = 16,         /* room for a flush, which deflateBound() does not count */
    RESCAN_BYTES = 32 << 20,  /* the most bytes checksummed in looking for records after damage */
};

static void put_u32(Bytes *out, uint32_t value)
{
    for (int32_t shift = 0; shift < 32; shift += 8)
        *bytes_extend(out, 1) = (uint8_t)(value >> shift);
}

static uint32_t get_u32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static void put_checksum(Bytes *out, int32_t from)
{
    put_u32(out, (uint32_t)crc32(0, out->at + from, (uInt)(out->count - from)));
}

static bool checksum_follows(const uint8_t *bytes, int32_t count)
{
    return crc32(0, bytes, (uInt)count) == get_u32(bytes + count);
}

void records_put_head(Bytes *out)
{
    const int32_t start = out->count;
    bytes_append(out, MAGIC, MAGIC_BYTES);
    put_u32(out, FORMAT_VERSION);
    put_checksum(out, start);
}

void records_put(Bytes *out, RecordKind kind, const Bytes *payload)
{
    const int32_t start = out->count;
    *bytes_extend(out, 1) = (uint8_t)kind;
    Archive archive = archive_saver(out);
    archive_number(&archive, payload->count, 0, RECORD_FILE_BYTES_MAX);
    bytes_append(out, payload->at, payload->count);
    put_checksum(out, start);
}

/* Returns the length of the sound record at `offset`, or 0. */
static int32_t take_record(RecordFile *file, int32_t offset, int64_t *wasted)
{
    const uint8_t *const start = file->bytes.at + offset;
    if (*start < RECORD_HEADER || *start > RECORD_SPIKE)
        return 0;
    Archive archive = archive_loader(start + 1, file->bytes.count - offset - 1);
    const int32_t size = archive_count(&archive, 0, RECORD_FILE_BYTES_MAX);
    const int32_t length = (int32_t)(archive.in - start) + size;
    if (archive.failed || archive.left - size < 4)
        return 0;
    if (!checksum_follows(start, length)) {
        *wasted += length;
        return 0;
    }
    VEC_PUSH(&file->records, ((StoredRecord){(RecordKind)*start, offset, archive.in, size}));
    return length + 4;
}

static void note_damage(RecordFile *file, int32_t offset)
{
    file->first_damage = file->first_damage == NO_DAMAGE ? offset : file->first_damage;
    file->last_damage = offset;
}

void records_scan(RecordFile *file)
{
    const uint8_t *const bytes = file->bytes.at;
    const bool headed = file->bytes.count >= HEAD_BYTES && memcmp(bytes, MAGIC, MAGIC_BYTES) == 0 &&
                        checksum_follows(bytes, HEAD_BYTES - 4);
    file->records.count = 0;
    file->version = headed ? (int32_t)(get_u32(bytes + MAGIC_BYTES) & INT32_MAX) : 0;
    file->first_damage = file->last_damage = file->version ? NO_DAMAGE : 0;
    file->sound_size = headed ? HEAD_BYTES : 0;
    int64_t wasted = 0;
    for (int32_t offset = HEAD_BYTES;
         offset < file->bytes.count && wasted < RESCAN_BYTES && file->version <= FORMAT_VERSION;) {
        const int32_t length = take_record(file, offset, &wasted);
        if (length > 0)
            file->sound_size = offset + length;
        else
            note_damage(file, offset);
        offset += max_i32(length, 1);
    }
}

/* A newer input or frame would otherwise be passed over like a damaged one, and play lost. */
static bool check_record_versions(const RecordFile *file, const char *path, Error *error)
{
    for (int32_t i = 0; i < file->records.count; i++) {
        const StoredRecord *const record = &file->records.at[i];
        Archive archive = record_loader(record);
        if (record->kind == RECORD_INPUT)
            archive_version(&archive, "input", INPUT_RECORD_VERSION);
        else if (record->kind == RECORD_FRAME)
            archive_version(&archive, "frame", FRAME_RECORD_VERSION);
        if (archive.too_new)
            return error_set(error, "%s: %s; it needs a newer Underbrood", path,
                             archive.error.text);
    }
    return true;
}

bool records_check(RecordFile *file, const char *path, Error *error)
{
    records_scan(file);
    if (file->version <= FORMAT_VERSION)
        return check_record_versions(file, path, error);
    return error_set(error,
                     "%s is of format %d, and this game reads up to format %d; it needs a newer "
                     "Underbrood",
                     path, file->version, FORMAT_VERSION);
}

bool records_read(RecordFile *file, const char *path, Error *error)
{
    return bytes_read_file(&file->bytes, path, RECORD_FILE_BYTES_MAX, error) &&
           records_check(file, path, error);
}

const StoredRecord *records_last(const RecordFile *file, RecordKind kind)
{
    for (int32_t i = file->records.count - 1; i >= 0; i--)
        if (file->records.at[i].kind == kind)
            return &file->records.at[i];
    return NULL;
}

void records_free(RecordFile *file)
{
    bytes_free(&file->bytes);
    free(file->records.at);
    *file = (RecordFile){0};
}

void records_pack(Bytes *out, const Bytes *plain)
{
    assert(plain->count <= UNPACKED_BYTES_MAX); /* or it could not be read back */
    Archive archive = archive_saver(out);
    archive_number(&archive, plain->count, 0, UNPACKED_BYTES_MAX);
    uLongf size = compressBound((uLong)plain->count);
    const int32_t start = out->count;
    if (compress2(bytes_extend(out, (int32_t)size), &size, plain->at, (uLong)plain->count,
                  Z_BEST_SPEED) != Z_OK)
        abort(); /* out of memory, since there is room for the worst case */
    out->count = start + (int32_t)size;
}

/* Appends deflate blocks with no zlib header or checksum. Setting up zlib's usual tables would take
 * far longer than compressing a short run of bytes does. */
static void put_blocks(Bytes *out, const Bytes *plain, int level, int flush)
{
    const bool is_short = plain->count <= 1 << SHORT_WINDOW_BITS;
    z_stream stream = {.next_in = plain->at, .avail_in = (uInt)plain->count};
    if (deflateInit2(&stream, level, Z_DEFLATED, is_short ? -SHORT_WINDOW_BITS : -MAX_WBITS,
                     is_short ? 1 : MEMORY_LEVEL, Z_DEFAULT_STRATEGY) != Z_OK)
        abort(); /* out of memory */
    stream.avail_out = (uInt)deflateBound(&stream, stream.avail_in) + FLUSH_BYTES;
    stream.next_out = bytes_extend(out, (int32_t)stream.avail_out);
    deflate(&stream, flush);
    assert(stream.avail_in == 0 && stream.avail_out > 0);
    out->count -= (int32_t)stream.avail_out;
    deflateEnd(&stream);
}

static uLong adler_of(const Bytes *plain)
{
    return adler32(adler32(0, NULL, 0), plain->at, (uInt)plain->count);
}

PackedPart records_pack_part(Bytes *room, const Bytes *plain)
{
    put_blocks(room, plain, Z_BEST_COMPRESSION, Z_SYNC_FLUSH);
    return (PackedPart){room->at, room->count, plain->count, (uint32_t)adler_of(plain)};
}

/* RFC 1950 gives the two bytes that begin a zlib stream, and the big-endian checksum that ends it.
 */
void records_pack_around(Bytes *out, const Bytes *before, const PackedPart *part,
                         const Bytes *after)
{
    const int64_t size = (int64_t)before->count + part->plain_size + after->count;
    assert(size <= UNPACKED_BYTES_MAX);
    Archive archive = archive_saver(out);
    archive_number(&archive, (int32_t)size, 0, UNPACKED_BYTES_MAX);
    bytes_append(out, "\x78\x01", 2);
    put_blocks(out, before, Z_BEST_SPEED, Z_SYNC_FLUSH);
    bytes_append(out, part->bytes, part->size);
    put_blocks(out, after, Z_BEST_SPEED, Z_FINISH);
    const uLong adler =
        adler32_combine(adler32_combine(adler_of(before), part->adler, part->plain_size),
                        adler_of(after), after->count);
    for (int32_t shift = 24; shift >= 0; shift -= 8)
        *bytes_extend(out, 1) = (uint8_t)(adler >> shift);
}

bool records_unpack(Archive *archive, Bytes *plain)
{
    const int32_t stated = archive_number(archive, 0, 1, UNPACKED_BYTES_MAX);
    if (!archive_require(archive, stated / DEFLATE_RATIO_MAX <= archive->left, "it ends too soon"))
        return false;
    uLongf size = (uLongf)stated;
    plain->count = 0;
    const int result =
        uncompress(bytes_extend(plain, stated), &size, archive->in, (uLong)archive->left);
    return archive_require(archive, result == Z_OK && size == (uLongf)stated,
                           "it cannot be uncompressed");
}
