/* Resuming from files that are damaged, newer, or no longer fit the rules. */
#include "store/rig.h"

#include <zlib.h>

enum { SWEEP_STEPS = 16, HEAD_BYTES = 20, VERSION_AT = 12 };

typedef struct {
    Bytes files[SAVE_FILE_COUNT];
    uint64_t hash;
    int64_t checkpointed; /* the inputs that the newest checkpoint holds */
} Backup;

static Backup back_up(Rig *rig)
{
    Backup backup = {.hash = rig_leave_run(rig), .checkpointed = 20};
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        backup.files[which] = read_whole(rig_path(rig, SAVE_SUFFIXES[which]).text);
    return backup;
}

static void backup_free(Backup *backup)
{
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        bytes_free(&backup->files[which]);
}

static void restore(Rig *rig, const Backup *backup)
{
    rig_empty_home(rig);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        write_whole(rig_path(rig, SAVE_SUFFIXES[which]).text, &backup->files[which]);
}

/* The damage is told once, and what is played after it is not lost. */
static void assert_mended(Rig *rig)
{
    rig_play(rig, 3);
    const uint64_t hash = rig_close(rig);
    rig_open(rig);
    assert_string_equal(rig->notice.text, "");
    assert_int_equal(rig_close(rig), hash);
}

static void assert_survives(Rig *rig, const Backup *backup, SaveFile which, bool whole)
{
    const char *const suffix = SAVE_SUFFIXES[which];
    restore(rig, backup);
    rig_open(rig);
    assert_true(keeper_resumed(rig->keeper));
    assert_holds(rig->notice.text, phrase("The %s is damaged", suffix + 1).text);
    assert_file_is(rig_path(rig, phrase("%s.damaged", suffix).text).text, &backup->files[which]);
    assert_true(rig->game->sequence >= backup->checkpointed);
    if (whole)
        assert_int_equal(game_hash(rig->game), backup->hash);
    assert_mended(rig);
}

static void assert_survives_at(Rig *rig, Backup *backup, SaveFile which, int32_t offset, bool whole)
{
    Bytes *const file = &backup->files[which];
    const int32_t size = file->count;
    file->at[offset] ^= 0x21;
    assert_survives(rig, backup, which, whole);
    file->at[offset] ^= 0x21;
    file->count = offset;
    assert_survives(rig, backup, which, which != SAVE_JOURNAL);
    file->count = size;
}

static void a_damaged_checkpoint_loses_nothing(void **state)
{
    Rig *const rig = *state;
    Backup backup = back_up(rig);
    const int32_t last = backup.files[SAVE_CHECKPOINT].count - 1;
    for (int32_t step = 0; step <= SWEEP_STEPS; step++)
        assert_survives_at(rig, &backup, SAVE_CHECKPOINT, last * step / SWEEP_STEPS, true);
    assert_survives_at(rig, &backup, SAVE_CHECKPOINT, VERSION_AT, true);
    assert_survives_at(rig, &backup, SAVE_OLD_CHECKPOINT, HEAD_BYTES + 1, true);
    backup_free(&backup);
}

/* Only a lost input after the checkpoint loses any play. */
static void a_damaged_journal_loses_no_more_than_its_tail(void **state)
{
    Rig *const rig = *state;
    Backup backup = back_up(rig);
    RecordFile file = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    assert_survives_at(rig, &backup, SAVE_JOURNAL, 0, true);
    assert_survives_at(rig, &backup, SAVE_JOURNAL, VERSION_AT, true);
    for (int32_t i = 0; i < file.records.count; i += 3) {
        const StoredRecord *const record = &file.records.at[i];
        Input input;
        const bool needed = record->kind == RECORD_INPUT && recorded_input(record, &input) &&
                            input.sequence > backup.checkpointed;
        assert_survives_at(rig, &backup, SAVE_JOURNAL, record->offset + 1 + i % record->size,
                           !needed);
    }
    records_free(&file);
    backup_free(&backup);
}

static void every_changed_byte_is_noticed(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    RecordFile file = read_records(rig_path(rig, SUFFIX_JOURNAL).text);
    const int32_t records = file.records.count;
    const int32_t header_end = file.records.at[1].offset;
    for (int32_t offset = 0; offset < file.bytes.count; offset++) {
        const bool deep_in_header = offset > 2 * HEAD_BYTES && offset + 200 < header_end;
        if (deep_in_header && offset % 199 != 0) /* it is long, and under one checksum */
            continue;
        file.bytes.at[offset] ^= (uint8_t)(1 << offset % 8);
        records_scan(&file);
        assert_in_range(file.first_damage, 0, offset);
        assert_int_equal(file.records.count, records - (offset >= HEAD_BYTES));
        file.bytes.at[offset] ^= (uint8_t)(1 << offset % 8);
    }
    records_free(&file);
}

static void a_missing_journal_resumes_from_the_checkpoint(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    unlink(rig_path(rig, SUFFIX_JOURNAL).text);
    rig_open(rig);
    assert_holds(rig->notice.text, "it is missing");
    assert_int_equal(rig->game->sequence, 20);
    assert_mended(rig);
}

/* Their offsets are of a journal that is gone. */
static void checkpoints_that_outlive_a_mending_are_passed_over(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    write_whole(rig_path(rig, SUFFIX_JOURNAL).text, &(Bytes){0});
    disk_break(FAULT_FSYNC, 0);
    rig_open(rig);
    disk_break(FAULT_NONE, 0);
    assert_true(file_exists(rig_path(rig, SUFFIX_CHECKPOINT).text));
    assert_mended(rig);
}

static void a_damaged_file_that_cannot_be_kept_is_not_touched(void **state)
{
    Rig *const rig = *state;
    Backup backup = back_up(rig);
    backup.files[SAVE_JOURNAL].count--;
    restore(rig, &backup);
    disk_break(FAULT_WRITE, 0);
    assert_false(rig_try(rig, (RunWish){HERO}));
    assert_holds(rig->notice.text, "cannot be set aside");
    assert_file_is(rig_path(rig, SUFFIX_JOURNAL).text, &backup.files[SAVE_JOURNAL]);
    backup_free(&backup);
}

/* Leaves the run unfiled, and returns its journal. */
static Bytes die_unfiled(Rig *rig, Fault fault)
{
    rig_use_data(rig, DOOMED);
    rig_open(rig);
    assert_true(rig_save(rig));
    disk_break(fault, 0);
    rig_die(rig);
    rig_close(rig);
    disk_break(FAULT_NONE, 0);
    return read_whole(rig_path(rig, SUFFIX_JOURNAL).text);
}

static void assert_stays_dead(Rig *rig, const Bytes *journal)
{
    FilePath kept;
    write_whole(rig_path(rig, SUFFIX_JOURNAL).text, journal);
    rig_open(rig);
    assert_false(keeper_resumed(rig->keeper));
    assert_holds(rig->notice.text, "had ended");
    assert_int_equal(rig_find(rig, "recordings/*", &kept), 1);
    assert_file_is(kept.text, journal);
    assert_int_equal(rig_find(rig, "saves/*" SUFFIX_ENDED, NULL), 0);
    rig_close(rig);
    rig_empty_home(rig);
}

static void a_dead_hero_stays_dead(void **state)
{
    Rig *const rig = *state;
    for (int32_t i = 0; i < 10; i++) {
        Bytes journal = die_unfiled(rig, FAULT_FSYNC);
        const int32_t offset = (journal.count - 1) * (i / 2) / 4;
        journal.at[offset] ^= 0x21;
        journal.count = i % 2 ? offset : journal.count;
        assert_stays_dead(rig, &journal);
        if (i % 2 == 0 || offset == 0) /* a cut between two records cannot be seen */
            assert_holds(rig->notice.text, "journal is damaged");
        bytes_free(&journal);
    }
}

static void a_death_on_a_full_disk_stands(void **state)
{
    Rig *const rig = *state;
    Bytes journal = die_unfiled(rig, FAULT_WRITE);
    assert_stays_dead(rig, &journal);
    bytes_free(&journal);
}

static void a_death_stands_without_its_mark(void **state)
{
    Rig *const rig = *state;
    Bytes journal = die_unfiled(rig, FAULT_FSYNC);
    assert_int_equal(unlink(rig_path(rig, SUFFIX_ENDED).text), 0);
    assert_stays_dead(rig, &journal);
    bytes_free(&journal);
}

static void a_mark_that_outlived_its_filing_is_cleared(void **state)
{
    Rig *const rig = *state;
    rig_empty_home(rig);
    write_whole(rig_path(rig, SUFFIX_ENDED).text, &(Bytes){0});
    rig_open(rig);
    assert_mended(rig);
}

static void assert_refused_as_newer(Rig *rig, const Backup *backup, const char *ours)
{
    restore(rig, backup);
    assert_false(rig_try(rig, (RunWish){HERO}));
    assert_holds(rig->notice.text, "format 60");
    assert_holds(rig->notice.text, ours);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        assert_file_is(rig_path(rig, SAVE_SUFFIXES[which]).text, &backup->files[which]);
    assert_int_equal(rig_find(rig, "saves/*.damaged", NULL), 0);
}

static void set_version(Bytes *file, uint8_t version)
{
    file->at[VERSION_AT] = version;
    const uLong checksum = crc32(0, file->at, HEAD_BYTES - 4);
    for (int32_t i = 0; i < 4; i++)
        file->at[HEAD_BYTES - 4 + i] = (uint8_t)(checksum >> 8 * i);
}

static void a_newer_container_is_refused(void **state)
{
    Rig *const rig = *state;
    Backup backup = back_up(rig);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++) {
        set_version(&backup.files[which], 60);
        assert_refused_as_newer(rig, &backup, phrase("up to format %d", FORMAT_VERSION).text);
        set_version(&backup.files[which], FORMAT_VERSION);
    }
    backup_free(&backup);
}

static void a_newer_record_is_refused(void **state)
{
    Rig *const rig = *state;
    Backup backup = back_up(rig);
    Bytes newer = {0};
    Archive archive = archive_saver(&newer);
    archive_version(&archive, "any", 60);
    Bytes *const journal = &backup.files[SAVE_JOURNAL];
    const int32_t size = journal->count;
    for (RecordKind kind = RECORD_INPUT; kind <= RECORD_STATE; kind++) {
        records_put(journal, kind, &newer);
        assert_refused_as_newer(rig, &backup, "reads up to");
        journal->count = size;
    }
    state_put(&backup.files[SAVE_CHECKPOINT], size, &newer);
    assert_refused_as_newer(rig, &backup, "reads up to");
    bytes_free(&newer);
    backup_free(&backup);
}

static void a_journal_that_no_longer_fits_is_kept_as_far_as_it_does(void **state)
{
    Rig *const rig = *state;
    rig_leave_run(rig);
    const int32_t turn = rig_tamper(rig, 25);
    rig_open(rig);
    assert_holds(rig->notice.text, "no longer fits");
    assert_holds(rig->notice.text, phrase("%d later turns are lost", 30 - turn).text);
    assert_int_equal(view_turn(game_view(rig->game)), turn);
    assert_mended(rig);
}

static void sizes_past_their_limits_are_refused_before_any_is_allocated(void **state)
{
    (void)state;
    static const int32_t sizes[] = {0, UNPACKED_BYTES_MAX, UNPACKED_BYTES_MAX + 1, INT32_MAX};
    for (int32_t i = 0; i < COUNT_OF(sizes); i++) {
        Bytes packed = {0};
        Bytes plain = {0};
        Archive archive = archive_saver(&packed);
        archive_number(&archive, sizes[i], 0, INT32_MAX);
        archive = archive_loader(packed.at, packed.count);
        assert_false(records_unpack(&archive, &plain));
        assert_int_equal(plain.capacity, 0);
        bytes_free(&packed);
    }
}

/* Resuming would simulate the whole wait before it drew anything. */
static void a_hero_who_is_not_due_for_years_is_refused(void **state)
{
    Rig *const rig = *state;
    Bytes saved = {0};
    rig_open(rig);
    rig->game->play.world.hero.body.ready_ms = GAME_MS_MAX;
    game_save(rig->game, &saved);
    rig_close(rig);
    Archive archive = archive_loader(saved.at, saved.count);
    assert_null(game_load((GameHost){rig->catalog, rig->manager}, &archive));
    bytes_free(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(a_damaged_checkpoint_loses_nothing),
        RIG_TEST(a_damaged_journal_loses_no_more_than_its_tail),
        RIG_TEST(every_changed_byte_is_noticed),
        RIG_TEST(a_missing_journal_resumes_from_the_checkpoint),
        RIG_TEST(checkpoints_that_outlive_a_mending_are_passed_over),
        RIG_TEST(a_damaged_file_that_cannot_be_kept_is_not_touched),
        RIG_TEST(a_dead_hero_stays_dead),
        RIG_TEST(a_death_on_a_full_disk_stands),
        RIG_TEST(a_death_stands_without_its_mark),
        RIG_TEST(a_mark_that_outlived_its_filing_is_cleared),
        RIG_TEST(a_newer_container_is_refused),
        RIG_TEST(a_newer_record_is_refused),
        RIG_TEST(a_journal_that_no_longer_fits_is_kept_as_far_as_it_does),
        RIG_TEST(sizes_past_their_limits_are_refused_before_any_is_allocated),
        RIG_TEST(a_hero_who_is_not_due_for_years_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
