#include "app/seat.h"

#include "store/lock.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_PATIENCE (500 * NANOS_PER_MS)

static FilePath settings_path(const Seat *seat)
{
    return file_path("%s/" SETTINGS_FILE, seat->home.config.text);
}

static FilePath hints_path(const Seat *seat)
{
    return file_path("%s/hints", seat->home.state.text);
}

/* No file is no text, which gives the defaults. */
static bool read_settings(const char *path, Bytes *text, Settings *settings,
                          Diagnostics *diagnostics, Problem *problem)
{
    if (file_exists(path) && !bytes_read_file(text, path, SETTINGS_BYTES_MAX, problem))
        return false;
    const Source source = {path, text->at ? text->at : (const uint8_t *)"", text->count};
    return settings_read(settings, &source, diagnostics) ||
           problem_set(problem, "%s is left as it is; mend it, or remove it for the defaults",
                       path);
}

static uint64_t read_hints(const Seat *seat)
{
    Bytes text = {0};
    Problem ignored;
    bytes_read_file(&text, hints_path(seat).text, SETTINGS_BYTES_MAX, &ignored);
    *bytes_extend(&text, 1) = '\0';
    const uint64_t seen = hints_parse_seen((const char *)text.at);
    bytes_free(&text);
    return seen;
}

/* Without the file's folder, since the screen has little room. */
static Problem first_warning(const Diagnostics *diagnostics)
{
    Problem warning = {""};
    const int32_t count = diagnostics->warnings.count;
    if (count > 0) {
        const char *const text = diagnostics->warnings.at[0].text;
        const char *const name = strstr(text, "/" SETTINGS_FILE ":");
        problem_set(&warning, "%s%s%s", name ? name + 1 : text, text_ends_sentence(text) ? "" : ".",
                    count > 1 ? phrase(" (And %d more.)", count - 1).text : "");
    }
    return warning;
}

bool seat_open(Seat *seat, const char *home, Problem *problem)
{
    *seat = (Seat){0};
    if (!home_locate(&seat->home, home, problem))
        return false;
    Bytes text = {0};
    Diagnostics diagnostics = {0};
    const bool read =
        read_settings(settings_path(seat).text, &text, &seat->settings, &diagnostics, problem);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_print_warnings(&diagnostics, stderr);
    seat->warning = first_warning(&diagnostics);
    seat->stored = seat->settings;
    diagnostics_free(&diagnostics);
    bytes_free(&text);
    seat->hints_seen = read_hints(seat);
    seat->term = read ? term_open(settings_look(&seat->settings), problem) : NULL;
    return seat->term != NULL;
}

void seat_close(Seat *seat)
{
    if (seat->term)
        term_close(seat->term);
    seat->term = NULL;
}

Ui seat_ui(const Seat *seat)
{
    return (Ui){.settings = seat->settings, .has_settings = true, .hints = {seat->hints_seen}};
}

/* Creates the file if need be. Another window may replace it while this one waits for the lock. */
static bool lock_settings(FileLock *lock, Problem *problem)
{
    struct stat status;
    while (lock_hold(lock, SETTINGS_PATIENCE, problem))
        if (file_is_at(lock->file, lock->path.text, &status))
            return true;
    return false;
}

/* The file is read again, since the player or another window may have changed it. It may be a link
 * into someone's dotfiles, which is followed. */
static bool write_settings(const Seat *seat, Problem *problem)
{
    FileLock lock = {settings_path(seat)};
    if (!lock_settings(&lock, problem))
        return false;
    char *const path = realpath(lock.path.text, NULL);
    Bytes text = {0};
    const bool good = path ? bytes_read_file(&text, path, SETTINGS_BYTES_MAX, problem) &&
                                 settings_edit(&text, &seat->stored, &seat->settings, problem) &&
                                 file_replace(path, &text, NULL, problem)
                           : file_failed(problem, lock.path.text);
    lock_release(&lock);
    bytes_free(&text);
    free(path);
    return good;
}

/* Unsynced, and a failure is let pass: at worst a hint is shown again. */
static void write_hints(const Seat *seat)
{
    FILE *const file = fopen(hints_path(seat).text, "w");
    if (!file)
        return;
    fputs(hints_seen_text(seat->hints_seen).text, file);
    fclose(file);
}

void seat_keep(Seat *seat, Ui *ui)
{
    Problem problem;
    if (ui->hints.seen != seat->hints_seen) {
        seat->hints_seen = ui->hints.seen;
        write_hints(seat);
    }
    if (!ui->settings_changed)
        return;
    ui->settings_changed = false;
    seat->settings = ui->settings;
    term_set_look(seat->term, settings_look(&seat->settings));
    if (write_settings(seat, &problem))
        seat->stored = seat->settings;
    else
        problem_set(&ui->notice, "Changed for now, but not saved: %s", problem.text);
}
