#include "store/frame.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { KEY_FRAME_MESSAGES = 24, RAW_DEFLATE = -15, MEMORY_LEVEL = 6, FLUSH_BYTES = 4 };
enum { INFLATE_CHUNK = 64 << 10 };

/* Every sync flush ends with these bytes, so they are left out of the file. */
static const uint8_t FLUSH_MARK[FLUSH_BYTES] = {0, 0, 0xff, 0xff};

uint32_t frame_fingerprint(const Game *game)
{
    const World *const world = &game->state.world;
    uint64_t print = mix_u64(world->rng.state) + world->last_id + (uint64_t)world->heroes[0].food;
    for (int32_t i = -world->hero_count; i < world->level->monsters.count; i++) {
        const Actor *const actor =
            i < 0 ? &world->heroes[-i - 1].body : world->level->monsters.at[i];
        print = mix_u64(print + (uint64_t)grid_index(&world->level->grid, actor->at) +
                        ((uint64_t)actor->hp << 32));
    }
    return (uint32_t)(print >> 40);
}

static void mark_archive(Archive *archive, FrameMark *mark)
{
    mark->version = archive_version(archive, "frame", FRAME_RECORD_VERSION);
    input_archive_instant(archive, &mark->when);
    archive_i64(archive, &mark->sequence, 0, INT64_MAX / 2);
    archive_i32(archive, &mark->depth, 1, DEPTH_MAX);
    ARCHIVE_AS(archive, Outcome, mark->outcome, OUTCOME_ABANDONED);
    archive_bool(archive, &mark->key);
    archive_u32(archive, &mark->fingerprint);
    if (mark->key)
        archive_u64(archive, &mark->hash);
}

/* Appends one part of the view to the frame if it differs from the last. Returns whether it did. */
static bool put_part(FrameWriter *writer, Game *game, ViewPart part, bool key)
{
    Bytes *const last = &writer->parts[part];
    Archive archive = archive_saver(&writer->part);
    writer->part.count = 0;
    view_archive_part(&archive, part, &game->view, &game->state.party.known_maps[game->view.depth],
                      &game->state.party.players[writer->viewer.owner].summary);
    const bool changed = key || last->count != writer->part.count ||
                         memcmp(last->at, writer->part.at, (size_t)last->count) != 0;
    archive = archive_saver(&writer->plain);
    archive_number(&archive, changed, 0, 1);
    if (changed) {
        bytes_append(&writer->plain, writer->part.at, writer->part.count);
        const Bytes spare = *last;
        *last = writer->part;
        writer->part = spare;
    }
    return changed;
}

/* Writes the whole known map in a key frame, and otherwise the cells that changed. Returns whether
 * it wrote any. */
static bool put_known_map(FrameWriter *writer, Game *game, bool key)
{
    KnownMap *const known_map = &game->state.party.known_maps[game->view.depth];
    Archive archive = archive_saver(&writer->plain);
    if (!key)
        return view_archive_put_tiles(&archive, game->view.catalog, known_map, writer->tiles.at);
    known_map_archive(&archive, game->view.catalog, known_map);
    writer->tiles.count = 0;
    bytes_append(&writer->tiles, known_map->tiles, grid_area(&known_map->grid));
    return true;
}

static void put_events_and_cues(FrameWriter *writer, Game *game, bool key)
{
    const View *const view = &game->view;
    Archive archive = archive_saver(&writer->plain);
    CueLog cues = *view->cues;
    MessageLog *const messages = &game->state.party.players[writer->viewer.owner].messages;
    const int32_t repeated = writer->viewer.is_live ? MESSAGES_KEPT : KEY_FRAME_MESSAGES;
    message_log_archive(&archive, messages, key ? messages->count - repeated : writer->messages);
    view_archive_cues(&archive, view, &cues, writer->cues);
    writer->messages = messages->count;
    writer->cues = cues.count;
}

static void compress_frame(FrameWriter *writer, bool key, Bytes *payload)
{
    z_stream *const stream = &writer->stream;
    if (key) {
        deflateEnd(stream);
        if (deflateInit2(stream, Z_DEFAULT_COMPRESSION, Z_DEFLATED, RAW_DEFLATE, MEMORY_LEVEL,
                         Z_DEFAULT_STRATEGY) != Z_OK)
            abort(); /* out of memory */
    }
    const int32_t room = (int32_t)deflateBound(stream, (uLong)writer->plain.count) + 64;
    stream->next_in = writer->plain.at;
    stream->avail_in = (uInt)writer->plain.count;
    stream->next_out = bytes_extend(payload, room);
    stream->avail_out = (uInt)room;
    deflate(stream, Z_SYNC_FLUSH);
    assert(stream->avail_in == 0 && stream->avail_out > 0); /* so the flush is complete */
    payload->count -= (int32_t)stream->avail_out + FLUSH_BYTES;
}

bool frame_write(FrameWriter *writer, Game *game, FrameViewer viewer, bool must, Bytes *payload)
{
    const View *const view = game_view_for(game, viewer.eyes);
    const int64_t messages = game->state.party.players[viewer.owner].messages.count;
    const bool other_viewer =
        viewer.eyes != writer->viewer.eyes || viewer.owner != writer->viewer.owner;
    if (other_viewer)
        writer->cues = view->cues->count;
    writer->viewer = viewer;
    const Outcome outcome = view->summary->outcome;
    const bool key = other_viewer || view->depth != writer->depth ||
                     grid_area(&view->known_map->grid) != writer->tiles.count ||
                     writer->since_key >= KEY_FRAME_EVERY || outcome != OUTCOME_NONE;
    bool changed = must || writer->messages != messages || writer->cues != view->cues->count;
    writer->plain.count = 0;
    changed |= put_known_map(writer, game, key);
    for (int32_t part = 0; part < VIEW_PARTS; part++)
        changed |= put_part(writer, game, (ViewPart)part, key);
    if (!changed)
        return false;
    put_events_and_cues(writer, game, key);
    writer->depth = view->depth;
    writer->since_key = key ? 0 : writer->since_key + 1;

    payload->count = 0;
    Archive archive = archive_saver(payload);
    mark_archive(&archive, &(FrameMark){game_now(game), game->sequence, view->depth, outcome, key,
                                        frame_fingerprint(game),
                                        key && !viewer.is_live ? game_hash(game) : 0});
    compress_frame(writer, key, payload);
    return true;
}

void frame_writer_free(FrameWriter *writer)
{
    deflateEnd(&writer->stream);
    for (int32_t part = 0; part < VIEW_PARTS; part++)
        bytes_free(&writer->parts[part]);
    bytes_free(&writer->tiles);
    bytes_free(&writer->part);
    bytes_free(&writer->plain);
}

bool frame_read_mark(const StoredRecord *record, FrameMark *mark)
{
    Archive archive = record_loader(record);
    *mark = (FrameMark){0};
    mark_archive(&archive, mark);
    return record->kind == RECORD_FRAME && !archive.failed;
}

static bool inflate_more(FrameReader *reader, const uint8_t *bytes, int32_t count)
{
    z_stream *const stream = &reader->stream;
    int result = Z_OK;
    stream->next_in = bytes;
    stream->avail_in = (uInt)count;
    do {
        stream->next_out = bytes_extend(&reader->plain, INFLATE_CHUNK);
        stream->avail_out = INFLATE_CHUNK;
        result = inflate(stream, Z_SYNC_FLUSH);
        reader->plain.count -= (int32_t)stream->avail_out;
    } while (result == Z_OK && stream->avail_out == 0 && reader->plain.count < FRAME_BYTES_MAX);
    return (result == Z_OK || result == Z_BUF_ERROR) && stream->avail_in == 0 &&
           stream->avail_out > 0;
}

static bool uncompress_frame(FrameReader *reader, const Archive *rest, bool key)
{
    if (key) {
        inflateEnd(&reader->stream);
        if (inflateInit2(&reader->stream, RAW_DEFLATE) != Z_OK)
            return false;
    }
    reader->plain.count = 0;
    return inflate_more(reader, rest->in, rest->left) &&
           inflate_more(reader, FLUSH_MARK, FLUSH_BYTES);
}

static bool load_view(FrameReader *reader, const FrameMark *mark)
{
    View *const view = &reader->view;
    Archive archive = archive_loader(reader->plain.at, reader->plain.count);
    view->known_map = &reader->known_map;
    view->summary = &reader->summary;
    view->messages = &reader->messages;
    view->cues = &reader->cues;
    view->now_ms = mark->when.at_ms;
    view->depth = mark->depth;
    if (mark->key)
        known_map_archive(&archive, view->catalog, &reader->known_map);
    else
        view_archive_get_tiles(&archive, view->catalog, &reader->known_map);
    const int32_t parts = mark->version >= 2 ? VIEW_PARTS : VIEW_PART_STAINS;
    for (int32_t part = 0; part < parts && !archive.failed; part++) {
        if (archive_number(&archive, 0, mark->key, 1))
            view_archive_part(&archive, (ViewPart)part, view, &reader->known_map, &reader->summary);
    }
    const int64_t known = reader->messages.count;
    if (mark->key)
        reader->messages = (MessageLog){0};
    message_log_archive(&archive, &reader->messages, 0);
    view_archive_cues(&archive, view, &reader->cues, reader->cues.count);
    return !archive.failed && (mark->key || reader->messages.count >= known) &&
           view_archive_is_coherent(view);
}

bool frame_read(FrameReader *reader, const StoredRecord *record)
{
    FrameMark mark = {0};
    Archive archive = record_loader(record);
    mark_archive(&archive, &mark);
    reader->in_step = !archive.failed && (mark.key || reader->in_step) &&
                      uncompress_frame(reader, &archive, mark.key) && load_view(reader, &mark);
    return reader->in_step;
}

void frame_reader_free(FrameReader *reader)
{
    inflateEnd(&reader->stream);
    bytes_free(&reader->plain);
    known_map_free(&reader->known_map);
}
