/* Saving, loading and hashing through one function a type, so that the three cannot disagree.
 *
 * Numbers are variable-length and little-endian, whatever the machine. Saving and hashing only
 * read the values passed. Loading checks each against its stated range; after the first failure
 * every value reads as its smallest, so callers check once, at the end.
 *
 * A type calls archive_version() first. To add a field, raise the version and archive the field
 * only `if (version >= N)`: older files then load with it at zero. One thread at a time. */
#ifndef BASE_ARCHIVE_H
#define BASE_ARCHIVE_H

#include "base/bytes.h"
#include "base/geom.h"

typedef enum { ARCHIVE_SAVE, ARCHIVE_LOAD, ARCHIVE_HASH } ArchiveMode;

typedef struct {
    ArchiveMode mode;
    Bytes *out;
    const uint8_t *in;
    int32_t left; /* bytes of `in` not yet read */
    uint64_t hash;
    bool failed;
    bool too_new; /* the failure was a version that this program does not know */
    Phrase error;
} Archive;

Archive archive_saver(Bytes *out);
Archive archive_loader(const uint8_t *in, int32_t size);
Archive archive_hasher(void);

static inline bool archive_loading(const Archive *archive)
{
    return archive->mode == ARCHIVE_LOAD;
}

/* Fails a load, for the reason given, unless `holds`. Returns whether the archive is still good. */
bool archive_require(Archive *archive, bool holds, const char *reason);
/* Returns the version in the file, or `current` when not loading. Versions are not hashed. */
int32_t archive_version(Archive *archive, const char *type, int32_t current);

void archive_u64(Archive *archive, uint64_t *value);
void archive_u32(Archive *archive, uint32_t *value);
void archive_i64(Archive *archive, int64_t *value, int64_t low, int64_t high);
void archive_i32(Archive *archive, int32_t *value, int32_t low, int32_t high);
void archive_bool(Archive *archive, bool *value);
void archive_point(Archive *archive, Point *value, Rect within);
/* Printable text, in a buffer of `size` bytes. */
void archive_text(Archive *archive, char *text, size_t size);
void archive_raw(Archive *archive, uint8_t *bytes, int32_t count);
/* Returns `value`, or the one loaded in its place: for counts and values of other types. */
int32_t archive_number(Archive *archive, int32_t value, int32_t low, int32_t high);
/* As archive_number(), but also refuses more items than there are bytes left. */
int32_t archive_count(Archive *archive, int32_t count, int32_t limit);

/* For an enum or a narrow integer, from 0 to `last`. */
#define ARCHIVE_AS(archive, Type, place, last)                                             \
    archive_loading(archive) ? (void)((place) = (Type)archive_number(archive, 0, 0, last)) \
                             : (void)archive_number(archive, (int32_t)(place), 0, last)

#endif
