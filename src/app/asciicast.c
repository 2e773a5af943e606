#include "app/asciicast.h"

#include "base/json.h"
#include "store/file.h"
#include "term/term.h"
#include "ui/ui.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TITLE_PREFIX "Underbrood: "

enum { CAST_SPEED = 2, CAST_GAP_MAX_MS = 1000, CAST_LAST_FRAME_MS = 3000 };

static void write_cast_head(const Recording *recording, FILE *out)
{
    Json json = {out};
    json_object(&json, NULL);
    json_int(&json, "version", 2);
    json_int(&json, "width", SCREEN_WIDTH_MIN);
    json_int(&json, "height", SCREEN_HEIGHT_MIN);
    json_int(&json, "timestamp", recording->header.began);
    json_text(&json, "title", phrase(TITLE_PREFIX "%s", recording->header.name).text);
    json_close(&json);
}

void asciicast_write_event(FILE *out, GameMs at_ms, char *text)
{
    for (char *feed = text; (feed = strchr(feed, '\n'));)
        *feed = '\v';
    fprintf(out, "[%" PRId64 ".%03d, \"o\", ", at_ms / 1000, (int)(at_ms % 1000));
    json_text(&(Json){out}, NULL, text);
    fputs("]\n", out);
}

/* Moves what curses has written to `sent` into one event. Curses reports no failed write, so the
 * NUL that ends the text also tests that there was room. */
static bool write_event(FILE *sent, GameMs at_ms, FILE *out)
{
    const int32_t size =
        write(fileno(sent), "", 1) == 1 ? (int32_t)lseek(fileno(sent), 0, SEEK_CUR) : 0;
    char *const text = MEM_NEW(char, size + 1);
    const bool whole = size > 0 && pread(fileno(sent), text, (size_t)size, 0) == size;
    if (whole && *text)
        asciicast_write_event(out, at_ms, text);
    free(text);
    return whole && lseek(fileno(sent), 0, SEEK_SET) == 0;
}

/* Closes `term`, which draws into `sent`. The last event restores the terminal. */
static bool write_cast_frames(Recording *recording, Term *term, FILE *sent, FILE *out)
{
    Ui ui = {.settings = settings_default()};
    GameMs elapsed_ms = 0;
    bool whole = true;
    for (int32_t i = 0; whole && i < recording->frames.count; i++) {
        const FrameEntry *const frame = &recording->frames.at[i];
        const Model model = {recording_show(recording, i), NULL, CLOCK_TURN_BASED, "Replay", ""};
        elapsed_ms +=
            i ? max_i64(0, min_i64((frame->at_ms - frame[-1].at_ms) / CAST_SPEED, CAST_GAP_MAX_MS))
              : 0;
        if (!model.view)
            continue;
        ui_draw(&ui, &model, term_canvas(term));
        term_show(term);
        whole = write_event(sent, elapsed_ms, out);
    }
    ui_free(&ui);
    term_close(term);
    return whole && write_event(sent, elapsed_ms + CAST_LAST_FRAME_MS, out);
}

/* Closes `out`, which is `path` opened, or NULL if that failed. */
static bool write_cast(Recording *recording, FILE *out, const char *path, Error *error)
{
    if (!out)
        return file_failed(error, path);
    FILE *const sent = tmpfile();
    Term *const term =
        sent ? term_open_file(sent, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN, error) : NULL;
    if (term)
        write_cast_head(recording, out);
    const bool drawn = term && write_cast_frames(recording, term, sent, out);
    if (!sent || (term && !drawn))
        file_failed(error, phrase("a temporary file for %s", path).text);
    if (sent)
        fclose(sent);
    const bool written = !ferror(out);
    return ((fclose(out) == 0 && written) || file_failed(error, path)) && drawn;
}

/* Whether the file is absent, empty or an earlier export, and may be written. */
static bool may_replace(const char *path, Error *error)
{
    static const char start[] = "{\"version\":2,";
    char head[256] = "";
    FILE *const file = fopen(path, "r+");
    if (!file)
        return errno == ENOENT || file_failed(error, path);
    const bool empty = fread(head, 1, sizeof head - 1, file) == 0 && !ferror(file);
    fclose(file);
    return empty ||
           (strncmp(head, start, strlen(start)) == 0 &&
            strstr(head, "\"title\":\"" TITLE_PREFIX)) ||
           error_set(error, "--cast replaces only a cast that it wrote, and this is none: %s",
                     path);
}

/* The file that `path` names once symbolic links are followed, whether or not it exists. */
static FilePath follow_links(const char *path)
{
    enum { LINKS_MAX = 40 };
    FilePath file = file_path("%s", path);
    FilePath link = {""};
    for (int32_t i = 0; i < LINKS_MAX && readlink(file.text, link.text, sizeof link.text - 1) > 0;
         i++) {
        const char *const slash = *link.text == '/' ? NULL : strrchr(file.text, '/');
        file = file_path("%.*s%s", slash ? (int)(slash + 1 - file.text) : 0, file.text, link.text);
        link = (FilePath){""};
    }
    return file;
}

static bool replace_file(Recording *recording, const char *path, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    const bool made = write_cast(recording, open_memstream(&text, &size), path, error);
    const bool replaced = made &&
                          (size <= INT32_MAX || error_set(error, "the cast would pass 2 GiB")) &&
                          file_replace(follow_links(path).text,
                                       &(Bytes){(uint8_t *)text, (int32_t)size}, NULL, error);
    free(text);
    return replaced;
}

bool asciicast_export(Recording *recording, const char *path, Error *error)
{
    struct stat file;
    /* Standard output is used as the shell opened it, so that >> appends. */
    if (file_is_at(STDOUT_FILENO, path, &file))
        return write_cast(recording, fdopen(dup(STDOUT_FILENO), "w"), path, error);
    if (stat(path, &file) == 0 && (S_ISFIFO(file.st_mode) || S_ISCHR(file.st_mode)))
        return write_cast(recording, fopen(path, "w"), path, error);
    return may_replace(path, error) && replace_file(recording, path, error);
}
