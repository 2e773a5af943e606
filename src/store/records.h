/* The container of journals and checkpoints: a head, then checksummed records.
 * docs/formats.md gives the layout. Any thread. */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "base/archive.h"
#include "base/mem.h"

enum {
    FORMAT_VERSION = 2,
    FRAME_RECORD_VERSION = 2,
    RECORD_FILE_BYTES_MAX = 2000 << 20,
    UNPACKED_BYTES_MAX = 1 << 30,
    NO_DAMAGE = -1,
};

typedef enum {
    RECORD_HEADER = 0xb1,
    RECORD_INPUT,
    RECORD_FRAME,
    RECORD_STATE,
    RECORD_SPIKE
} RecordKind;

typedef struct {
    RecordKind kind;
    int32_t offset; /* of its first byte in the file */
    const uint8_t *payload;
    int32_t size;
} StoredRecord;

/* A file in memory, and the sound records found in it. All zeroes is an empty one. */
typedef struct {
    Bytes bytes;
    VEC_OF(StoredRecord) records;
    int32_t version;      /* 0 if the head is not sound */
    int32_t first_damage; /* an offset, or NO_DAMAGE */
    int32_t last_damage;
    int32_t sound_size; /* to the end of the last sound record */
} RecordFile;

void records_put_head(Bytes *out);
void records_put(Bytes *out, RecordKind kind, const Bytes *payload);

/* Finds the records in `file->bytes`, reading on past damage. Finds none in a newer format. */
void records_scan(RecordFile *file);
/* Scans a file that was read from `path`. Fails if it is of a newer format. */
bool records_check(RecordFile *file, const char *path, Error *error);
/* Reads and checks. */
bool records_read(RecordFile *file, const char *path, Error *error);
void records_free(RecordFile *file);
/* NULL if the file has none of that kind. */
const StoredRecord *records_last(const RecordFile *file, RecordKind kind);

static inline Archive record_loader(const StoredRecord *record)
{
    return archive_loader(record->payload, record->size);
}

/* Appends `plain`, compressed. It may hold up to UNPACKED_BYTES_MAX. */
void records_pack(Bytes *out, const Bytes *plain);

/* Bytes that are compressed once, to be part of many records: deflate blocks that refer to nothing
 * before them, and end on a byte's boundary without ending the stream. */
typedef struct {
    const uint8_t *bytes;
    int32_t size, plain_size;
    uint32_t adler; /* the Adler-32 of the plain bytes */
} PackedPart;

/* Compresses as tightly as zlib can, into `room`, which must be empty. */
PackedPart records_pack_part(Bytes *room, const Bytes *plain);
/* Appends what unpacks to `before`, the part's plain bytes, and `after`. */
void records_pack_around(Bytes *out, const Bytes *before, const PackedPart *part,
                         const Bytes *after);
/* Uncompresses the rest of the archive. */
bool records_unpack(Archive *archive, Bytes *plain);

#endif
