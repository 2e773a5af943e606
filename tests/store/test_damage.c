/* Resuming from files that are damaged, newer, or no longer fit the rules. */
#include "store/harness.h"

#include <zlib.h>

enum { SWEEP_STEPS = 16, HEAD_BYTES = 20, VERSION_AT = 12 };

typedef struct {
    Bytes files[SAVE_FILE_COUNT];
    uint64_t hash;
    int64_t checkpointed; /* the inputs that the newest checkpoint holds */
} Backup;

static Backup back_up(Harness *harness)
{
    Backup backup = {.hash = harness_leave_run(harness), .checkpointed = 20};
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        backup.files[which] = read_whole(harness_path(harness, SAVE_SUFFIXES[which]).text);
    return backup;
}

static void backup_free(Backup *backup)
{
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        bytes_free(&backup->files[which]);
}

static void restore(Harness *harness, const Backup *backup)
{
    harness_empty_home(harness);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        write_whole(harness_path(harness, SAVE_SUFFIXES[which]).text, &backup->files[which]);
}

/* The damage is told once, and what is played after it is not lost. */
static void assert_mended(Harness *harness)
{
    harness_play(harness, 3);
    const uint64_t hash = harness_close(harness);
    harness_open(harness);
    assert_string_equal(harness->notice.text, "");
    assert_int_equal(harness_close(harness), hash);
}

static void assert_survives(Harness *harness, const Backup *backup, SaveFile which, bool whole)
{
    const char *const suffix = SAVE_SUFFIXES[which];
    restore(harness, backup);
    harness_open(harness);
    assert_true(saved_run_resumed(harness->saved));
    assert_holds(harness->notice.text, phrase("The %s is damaged", suffix + 1).text);
    assert_file_is(harness_path(harness, phrase("%s.damaged", suffix).text).text,
                   &backup->files[which]);
    assert_true(harness->game->sequence >= backup->checkpointed);
    if (whole)
        assert_int_equal(game_hash(harness->game), backup->hash);
    assert_mended(harness);
}

static void assert_survives_at(Harness *harness, Backup *backup, SaveFile which, int32_t offset,
                               bool whole)
{
    Bytes *const file = &backup->files[which];
    const int32_t size = file->count;
    file->at[offset] ^= 0x21;
    assert_survives(harness, backup, which, whole);
    file->at[offset] ^= 0x21;
    file->count = offset;
    assert_survives(harness, backup, which, which != SAVE_JOURNAL);
    file->count = size;
}

static void a_damaged_checkpoint_loses_nothing(void **state)
{
    Harness *const harness = *state;
    Backup backup = back_up(harness);
    const int32_t last = backup.files[SAVE_CHECKPOINT].count - 1;
    for (int32_t step = 0; step <= SWEEP_STEPS; step++)
        assert_survives_at(harness, &backup, SAVE_CHECKPOINT, last * step / SWEEP_STEPS, true);
    assert_survives_at(harness, &backup, SAVE_CHECKPOINT, VERSION_AT, true);
    assert_survives_at(harness, &backup, SAVE_OLD_CHECKPOINT, HEAD_BYTES + 1, true);
    backup_free(&backup);
}

/* Only a lost input after the checkpoint loses any play. */
static void a_damaged_journal_loses_no_more_than_its_tail(void **state)
{
    Harness *const harness = *state;
    Backup backup = back_up(harness);
    RecordFile file = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
    assert_survives_at(harness, &backup, SAVE_JOURNAL, 0, true);
    assert_survives_at(harness, &backup, SAVE_JOURNAL, VERSION_AT, true);
    for (int32_t i = 0; i < file.records.count; i += 3) {
        const StoredRecord *const record = &file.records.at[i];
        Input input;
        const bool needed = record->kind == RECORD_INPUT && recorder_read_input(record, &input) &&
                            input.sequence > backup.checkpointed;
        assert_survives_at(harness, &backup, SAVE_JOURNAL, record->offset + 1 + i % record->size,
                           !needed);
    }
    records_free(&file);
    backup_free(&backup);
}

static void every_changed_byte_is_noticed(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    RecordFile file = read_records(harness_path(harness, SUFFIX_JOURNAL).text);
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
    Harness *const harness = *state;
    harness_leave_run(harness);
    unlink(harness_path(harness, SUFFIX_JOURNAL).text);
    harness_open(harness);
    assert_holds(harness->notice.text, "it is missing");
    assert_int_equal(harness->game->sequence, 20);
    assert_mended(harness);
}

/* Their offsets are of a journal that is gone. */
static void checkpoints_that_outlive_a_mending_are_passed_over(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    write_whole(harness_path(harness, SUFFIX_JOURNAL).text, &(Bytes){0});
    disk_break(FAULT_FSYNC, 0);
    harness_open(harness);
    disk_break(FAULT_NONE, 0);
    assert_true(file_exists(harness_path(harness, SUFFIX_CHECKPOINT).text));
    assert_mended(harness);
}

static void a_damaged_file_that_cannot_be_kept_is_not_touched(void **state)
{
    Harness *const harness = *state;
    Backup backup = back_up(harness);
    backup.files[SAVE_JOURNAL].count--;
    restore(harness, &backup);
    disk_break(FAULT_WRITE, 0);
    assert_false(harness_try(harness, (RunRequest){HERO}));
    assert_holds(harness->notice.text, "cannot be set aside");
    assert_file_is(harness_path(harness, SUFFIX_JOURNAL).text, &backup.files[SAVE_JOURNAL]);
    backup_free(&backup);
}

/* Leaves the run unfiled, and returns its journal. */
static Bytes die_unfiled(Harness *harness, Fault fault)
{
    harness_use_data(harness, DOOMED);
    harness_open(harness);
    assert_true(harness_save(harness));
    disk_break(fault, 0);
    harness_die(harness);
    harness_close(harness);
    disk_break(FAULT_NONE, 0);
    return read_whole(harness_path(harness, SUFFIX_JOURNAL).text);
}

static void assert_stays_dead(Harness *harness, const Bytes *journal)
{
    FilePath kept;
    write_whole(harness_path(harness, SUFFIX_JOURNAL).text, journal);
    harness_open(harness);
    assert_false(saved_run_resumed(harness->saved));
    assert_holds(harness->notice.text, "had ended");
    assert_int_equal(harness_find(harness, "recordings/*", &kept), 1);
    assert_file_is(kept.text, journal);
    assert_int_equal(harness_find(harness, "saves/*" SUFFIX_ENDED, NULL), 0);
    harness_close(harness);
    harness_empty_home(harness);
}

static void a_dead_hero_stays_dead(void **state)
{
    Harness *const harness = *state;
    for (int32_t i = 0; i < 10; i++) {
        Bytes journal = die_unfiled(harness, FAULT_FSYNC);
        const int32_t offset = (journal.count - 1) * (i / 2) / 4;
        journal.at[offset] ^= 0x21;
        journal.count = i % 2 ? offset : journal.count;
        assert_stays_dead(harness, &journal);
        if (i % 2 == 0 || offset == 0) /* a cut between two records cannot be seen */
            assert_holds(harness->notice.text, "journal is damaged");
        bytes_free(&journal);
    }
}

static void a_death_on_a_full_disk_stands(void **state)
{
    Harness *const harness = *state;
    Bytes journal = die_unfiled(harness, FAULT_WRITE);
    assert_stays_dead(harness, &journal);
    bytes_free(&journal);
}

static void a_death_stands_without_its_mark(void **state)
{
    Harness *const harness = *state;
    Bytes journal = die_unfiled(harness, FAULT_FSYNC);
    assert_int_equal(unlink(harness_path(harness, SUFFIX_ENDED).text), 0);
    assert_stays_dead(harness, &journal);
    bytes_free(&journal);
}

static void a_mark_that_outlived_its_filing_is_cleared(void **state)
{
    Harness *const harness = *state;
    harness_empty_home(harness);
    write_whole(harness_path(harness, SUFFIX_ENDED).text, &(Bytes){0});
    harness_open(harness);
    assert_mended(harness);
}

static void assert_refused_as_newer(Harness *harness, const Backup *backup, const char *ours)
{
    restore(harness, backup);
    assert_false(harness_try(harness, (RunRequest){HERO}));
    assert_holds(harness->notice.text, "format 60");
    assert_holds(harness->notice.text, ours);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++)
        assert_file_is(harness_path(harness, SAVE_SUFFIXES[which]).text, &backup->files[which]);
    assert_int_equal(harness_find(harness, "saves/*.damaged", NULL), 0);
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
    Harness *const harness = *state;
    Backup backup = back_up(harness);
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++) {
        set_version(&backup.files[which], 60);
        assert_refused_as_newer(harness, &backup, phrase("up to format %d", FORMAT_VERSION).text);
        set_version(&backup.files[which], FORMAT_VERSION);
    }
    backup_free(&backup);
}

static void a_newer_record_is_refused(void **state)
{
    Harness *const harness = *state;
    Backup backup = back_up(harness);
    Bytes newer = {0};
    Archive archive = archive_saver(&newer);
    archive_version(&archive, "any", 60);
    Bytes *const journal = &backup.files[SAVE_JOURNAL];
    const int32_t size = journal->count;
    for (RecordKind kind = RECORD_INPUT; kind <= RECORD_STATE; kind++) {
        records_put(journal, kind, &newer);
        assert_refused_as_newer(harness, &backup, "reads up to");
        journal->count = size;
    }
    header_put_state(&backup.files[SAVE_CHECKPOINT], size, &newer);
    assert_refused_as_newer(harness, &backup, "reads up to");
    bytes_free(&newer);
    backup_free(&backup);
}

static void a_journal_that_no_longer_fits_is_kept_as_far_as_it_does(void **state)
{
    Harness *const harness = *state;
    harness_leave_run(harness);
    const int32_t turn = harness_tamper(harness, 25);
    harness_open(harness);
    assert_holds(harness->notice.text, "no longer fits");
    assert_holds(harness->notice.text, phrase("%d later turns are lost", 30 - turn).text);
    assert_int_equal(view_turn(game_view(harness->game)), turn);
    assert_mended(harness);
}

/* A journal whose hashes these rules cannot give, though every move and blow is the same. */
static void leave_journal_of_rules(Harness *harness, int32_t rules_version)
{
    harness_empty_home(harness);
    Game *const game = game_create((GameHost){harness->catalog, harness_manager(harness)},
                                   (GameSetup){7, NULL, HERO});
    RunHeader header = header_of_new_run(game);
    header.rules_version = rules_version;
    game->state.world.heroes[0].experience++;
    Recorder recorder = {0};
    recorder_open(&recorder, harness_path(harness, SUFFIX_JOURNAL).text, &header, game);
    for (int32_t turn = 0; turn <= 5; turn++) {
        if (turn > 0)
            game_command(game, (Command){COMMAND_WAIT});
        game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        recorder_frame(&recorder, true);
    }
    assert_true(recorder_close(&recorder));
    game_destroy(game);
}

static void a_journal_of_other_rules_is_kept_whatever_its_hashes(void **state)
{
    Harness *const harness = *state;
    leave_journal_of_rules(harness, RULES_VERSION);
    harness_open(harness);
    assert_holds(harness->notice.text, "5 later turns are lost");
    harness_close(harness);
    leave_journal_of_rules(harness, RULES_VERSION + 1);
    harness_open(harness);
    assert_string_equal(harness->notice.text, "");
    assert_int_equal(view_turn(game_view(harness->game)), 5);
    assert_mended(harness);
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
    Harness *const harness = *state;
    Bytes saved = {0};
    harness_open(harness);
    harness->game->state.world.heroes[0].body.ready_ms = GAME_MS_MAX;
    game_save(harness->game, &saved);
    harness_close(harness);
    Archive archive = archive_loader(saved.at, saved.count);
    assert_null(game_load((GameHost){harness->catalog, harness->manager}, &archive));
    bytes_free(&saved);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HARNESS_TEST(a_damaged_checkpoint_loses_nothing),
        HARNESS_TEST(a_damaged_journal_loses_no_more_than_its_tail),
        HARNESS_TEST(every_changed_byte_is_noticed),
        HARNESS_TEST(a_missing_journal_resumes_from_the_checkpoint),
        HARNESS_TEST(checkpoints_that_outlive_a_mending_are_passed_over),
        HARNESS_TEST(a_damaged_file_that_cannot_be_kept_is_not_touched),
        HARNESS_TEST(a_dead_hero_stays_dead),
        HARNESS_TEST(a_death_on_a_full_disk_stands),
        HARNESS_TEST(a_death_stands_without_its_mark),
        HARNESS_TEST(a_mark_that_outlived_its_filing_is_cleared),
        HARNESS_TEST(a_newer_container_is_refused),
        HARNESS_TEST(a_newer_record_is_refused),
        HARNESS_TEST(a_journal_that_no_longer_fits_is_kept_as_far_as_it_does),
        HARNESS_TEST(a_journal_of_other_rules_is_kept_whatever_its_hashes),
        HARNESS_TEST(sizes_past_their_limits_are_refused_before_any_is_allocated),
        HARNESS_TEST(a_hero_who_is_not_due_for_years_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
