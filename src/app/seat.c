#include "app/seat.h"

#include <stdlib.h>
#include <string.h>

static FilePath settings_path(const Seat *seat)
{
    return file_path("%s/config.yaml", seat->home.config.text);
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

/* Whether the game would write these very bytes, so that rewriting them loses nobody's comments. */
static bool is_as_written(const Bytes *text, const Settings *settings)
{
    Bytes usual = {0};
    settings_write(settings, &usual);
    const bool same =
        usual.count == text->count && memcmp(usual.at, text->at, (size_t)usual.count) == 0;
    bytes_free(&usual);
    return same;
}

/* The file is read again first: it may have been spoilt since, and then it is not ours to replace.
 * It may also be a link into someone's dotfiles, which is followed. */
static bool write_settings(const Seat *seat, Problem *problem)
{
    char *const target = realpath(settings_path(seat).text, NULL);
    const FilePath path = target ? file_path("%s", target) : settings_path(seat);
    const FilePath old = file_path("%s.old", path.text);
    Bytes text = {0};
    Settings before;
    Diagnostics diagnostics = {0};
    bool good = read_settings(path.text, &text, &before, &diagnostics, problem);
    if (diagnostics.kept.count > 0)
        *problem = diagnostics.kept.at[0];
    const bool edited = good && text.count > 0 && !is_as_written(&text, &before);
    text.count = 0;
    settings_write(&seat->settings, &text);
    good = good && file_make_folder(seat->home.config.text, problem) &&
           file_replace(path.text, &text, edited ? old.text : NULL, problem);
    diagnostics_free(&diagnostics);
    bytes_free(&text);
    free(target);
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
    if (!write_settings(seat, &problem))
        problem_set(&ui->notice, "Changed for now, but not saved: %s", problem.text);
}
