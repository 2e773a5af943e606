#include "app/frontend.h"

#include "store/lock.h"
#include "trace/trace.h"

#include <stdlib.h>
#include <string.h>

#define SETTINGS_PATIENCE (500 * NANOS_PER_MS)

static FilePath settings_path(const Frontend *frontend)
{
    return file_path("%s/" SETTINGS_FILE, frontend->home.config.text);
}

static FilePath hints_path(const Frontend *frontend)
{
    return file_path("%s/hints", frontend->home.state.text);
}

/* No file is no text, which gives the defaults. */
static bool read_settings(const char *path, Bytes *text, Settings *settings,
                          Diagnostics *diagnostics, Error *error)
{
    if (file_exists(path) && !bytes_read_file(text, path, SETTINGS_BYTES_MAX, error))
        return false;
    const Source source = {path, text->at ? text->at : (const uint8_t *)"", text->count};
    return settings_read(settings, &source, diagnostics) ||
           error_set(error, "%s is left as it is; mend it, or remove it for the defaults", path);
}

static uint64_t read_hints(const Frontend *frontend)
{
    Bytes text = {0};
    Error ignored;
    bytes_read_file(&text, hints_path(frontend).text, SETTINGS_BYTES_MAX, &ignored);
    *bytes_extend(&text, 1) = '\0';
    const uint64_t seen = hints_parse_seen((const char *)text.at);
    bytes_free(&text);
    return seen;
}

/* Without the file's folder, since the screen has little room. */
static Error first_warning(const Diagnostics *diagnostics)
{
    Error warning = {""};
    const int32_t count = diagnostics->warnings.count;
    if (count > 0) {
        const char *const text = diagnostics->warnings.at[0].text;
        const char *const name = strstr(text, "/" SETTINGS_FILE ":");
        error_set(&warning, "%s%s%s", name ? name + 1 : text, text_ends_sentence(text) ? "" : ".",
                  count > 1 ? phrase(" (And %d more.)", count - 1).text : "");
    }
    return warning;
}

bool frontend_open(Frontend *frontend, const char *home, Error *error)
{
    *frontend = (Frontend){0};
    if (!home_locate(&frontend->home, home, error))
        return false;
    frontend->log = file_path("%s/log", frontend->home.state.text);
    if (!trace_is_on())
        trace_start(TRACE_SPANS_USUAL);
    Bytes text = {0};
    Diagnostics diagnostics = {0};
    const bool read = read_settings(settings_path(frontend).text, &text, &frontend->settings,
                                    &diagnostics, error);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_print_warnings(&diagnostics, stderr);
    frontend->warning = first_warning(&diagnostics);
    frontend->stored = frontend->settings;
    diagnostics_free(&diagnostics);
    bytes_free(&text);
    frontend->hints_seen = read_hints(frontend);
    frontend->term = read ? term_open(settings_look(&frontend->settings), error) : NULL;
    return frontend->term != NULL;
}

void frontend_set_hosted(Frontend *frontend, bool hosted)
{
    frontend->is_hosted = hosted;
    if (hosted)
        term_forbid_suspending(frontend->term);
}

void frontend_close(Frontend *frontend)
{
    if (frontend->term)
        term_close(frontend->term);
    frontend->term = NULL;
}

/* Creates the file if need be. Another window may replace it while this one waits for the lock. */
static bool lock_settings(FileLock *lock, Error *error)
{
    struct stat status;
    while (lock_hold(lock, SETTINGS_PATIENCE, error))
        if (file_is_at(lock->file, lock->path.text, &status))
            return true;
    return false;
}

/* The file is read again, since the player or another window may have changed it. It may be a link
 * into someone's dotfiles, which is followed. */
static bool write_settings(const Frontend *frontend, Error *error)
{
    FileLock lock = {settings_path(frontend)};
    if (!lock_settings(&lock, error))
        return false;
    char *const path = realpath(lock.path.text, NULL);
    Bytes text = {0};
    const bool good =
        path ? bytes_read_file(&text, path, SETTINGS_BYTES_MAX, error) &&
                   settings_edit(&text, &frontend->stored, &frontend->settings, error) &&
                   file_replace(path, &text, NULL, error)
             : file_failed(error, lock.path.text);
    lock_release(&lock);
    bytes_free(&text);
    free(path);
    return good;
}

/* Unsynced, and a failure is let pass: at worst a hint is shown again. */
static void write_hints(const Frontend *frontend)
{
    FILE *const file = fopen(hints_path(frontend).text, "w");
    if (!file)
        return;
    fputs(hints_seen_text(frontend->hints_seen).text, file);
    fclose(file);
}

void frontend_keep(Frontend *frontend, Ui *ui)
{
    Error error;
    if (ui->hints.seen != frontend->hints_seen) {
        frontend->hints_seen = ui->hints.seen;
        write_hints(frontend);
    }
    if (!ui->settings_changed)
        return;
    ui->settings_changed = false;
    frontend->settings = ui->settings;
    term_set_look(frontend->term, settings_look(&frontend->settings));
    /* Hosted players share the file, so one player's keys must not go into it. */
    if (frontend->is_hosted)
        return;
    if (write_settings(frontend, &error))
        frontend->stored = frontend->settings;
    else
        error_set(&ui->notice, "Changed for now, but not saved: %s", error.text);
}
