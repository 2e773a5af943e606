#include "store/morgue.h"

#include "store/recording.h"
#include "store/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static Phrase mark_text(uint64_t run_id)
{
    return phrase("%" PRIu64 "\n", run_id);
}

/* A failure is not reported, since the journal's last frame also records the end. */
void morgue_mark_ended(const Home *home, const char *name, uint64_t run_id)
{
    const Phrase mark = mark_text(run_id);
    const int file = file_calls.open(home_save_path(home, name, SUFFIX_ENDED).text,
                                     O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0)
        return;
    file_write(file, (const uint8_t *)mark.text, (int32_t)strlen(mark.text));
    close(file);
}

/* A full disk leaves the mark empty or cut short. */
bool morgue_read_mark(const Home *home, const char *name, const uint64_t *run_id, bool *marked,
                      Error *error)
{
    const Phrase whole = mark_text(run_id ? *run_id : 0);
    Bytes mark = {0};
    Error why;
    const bool read =
        bytes_read_file(&mark, home_save_path(home, name, SUFFIX_ENDED).text, sizeof whole, &why);
    const bool known = read || file_was_absent() || errno == EFBIG;
    *marked = read && (!run_id || memcmp(mark.at, whole.text, (size_t)mark.count) == 0);
    bytes_free(&mark);
    return known || error_set(error, "%s", why.text);
}

static bool keep_morgue(const char *stem, const View *view, Sources mods, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FilePath path;
    FILE *const out = open_memstream(&text, &size);
    if (!out)
        return file_failed(error, stem);
    morgue_write(view, mods, out);
    const bool kept =
        (fclose(out) == 0 || file_failed(error, stem)) &&
        file_keep(stem, ".txt", &(Bytes){(uint8_t *)text, (int32_t)size, 0}, &path, error);
    free(text);
    return kept;
}

/* Copies the journal to recordings/, and takes ownership of it. If it shows the run's end, also
 * writes the morgue file and the score. */
static bool file_journal(const Home *home, const char *name, RecordFile *journal, Nanos patience,
                         Error *outcome)
{
    RunHeader header = {0};
    if (!header_peek(journal, &header))
        header = (RunHeader){.began = time(NULL)};
    const FilePath run = home_run_name(name, header.began, header.run_id);
    FilePath kept;
    if (!file_keep(file_path("%s/recordings/%s", home->data.text, run.text).text, ".ubr",
                   &journal->bytes, &kept, outcome))
        return false;
    Recording *const recording = recording_of(journal, outcome);
    const View *const view =
        recording ? recording_show(recording, recording->frames.count - 1) : NULL;
    const bool has_end = view && view->summary->outcome != OUTCOME_NONE;
    const Sources mods = has_end ? header_mods(&header, recording->catalog) : (Sources){0};
    bool good = true;
    if (has_end) {
        const Score score = scores_entry_of(view, mods, header.run_id, time(NULL));
        good = keep_morgue(file_path("%s/morgue/%s", home->data.text, run.text).text, view, mods,
                           outcome) &&
               scores_add(home, &score, patience, outcome);
    }
    if (recording)
        recording_close(recording);
    const char *const file = strrchr(kept.text, '/') + 1;
    if (good)
        error_set(outcome, "Filed as %.*s in %s under %s%s", (int)(strrchr(file, '.') - file), file,
                  has_end ? "morgue/ and recordings/" : "recordings/", home->data.text,
                  mods.count > 0 ? ", and ranked among the runs with mods" : "");
    return good;
}

/* The journal is copied, not renamed, since recordings/ may be on another file system. It and the
 * mark are removed last, because until then they are the only record that the run has ended. */
bool morgue_file_run(const Home *home, const char *name, Nanos patience, Error *outcome)
{
    const FilePath path = home_save_path(home, name, SUFFIX_JOURNAL);
    RecordFile journal = {0};
    if (!home_remove_checkpoints(home, name, outcome))
        return false;
    const bool good = records_read(&journal, path.text, outcome)
                          ? file_journal(home, name, &journal, patience, outcome)
                          : !file_exists(path.text);
    records_free(&journal);
    return good && file_remove(path.text, outcome) &&
           file_remove(home_save_path(home, name, SUFFIX_ENDED).text, outcome);
}
