#include "app/asciicast.h"

#include "base/json.h"
#include "store/file.h"
#include "term/ansi.h"
#include "ui/ui.h"

#include <errno.h>
#include <inttypes.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define TITLE_PREFIX "Underbrood: "

enum { CAST_SPEED = 2, CAST_GAP_MAX_MS = 1000 };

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
    fputs("[0.000, \"o\", \"\\u001b[?25l\"]\n", out);
}

static void write_cast_frames(Recording *recording, FILE *out)
{
    Ui *const ui = MEM_NEW(Ui, 1);
    Canvas canvas = {.unicode = true, .shaded = true};
    AnsiScreen shown = {0};
    Bytes change = {0};
    GameMs elapsed_ms = 0;
    for (int32_t i = 0; i < recording->frames.count; i++) {
        const FrameEntry *const still = &recording->frames.at[i];
        const Model model = {recording_show(recording, i), NULL, CLOCK_TURN_BASED, "Replay", ""};
        elapsed_ms +=
            i ? max_i64(0, min_i64((still->at_ms - still[-1].at_ms) / CAST_SPEED, CAST_GAP_MAX_MS))
              : 0;
        if (!model.view)
            continue;
        canvas_resize(&canvas, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
        ui_draw(ui, &model, &canvas);
        change.count = 0;
        ansi_update(&shown, &canvas, &change);
        *bytes_extend(&change, 1) = '\0';
        fprintf(out, "[%" PRId64 ".%03d, \"o\", ", elapsed_ms / 1000, (int)(elapsed_ms % 1000));
        json_text(&(Json){out}, NULL, (const char *)change.at);
        fputs("]\n", out);
    }
    bytes_free(&change);
    ansi_free(&shown);
    canvas_free(&canvas);
    ui_free(ui);
    free(ui);
}

/* Closes `out`, which may be NULL. On failure, errno says why. */
static bool write_cast(Recording *recording, FILE *out)
{
    if (!out)
        return false;
    setlocale(LC_CTYPE, "C.UTF-8"); /* for the widths of characters in a name */
    write_cast_head(recording, out);
    write_cast_frames(recording, out);
    const bool written = !ferror(out);
    return fclose(out) == 0 && written;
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
    const bool made =
        write_cast(recording, open_memstream(&text, &size)) || file_failed(error, path);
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
    struct stat output;
    const bool exists = stat(path, &file) == 0;
    /* Standard output is used as the shell opened it, so that >> appends. */
    if (exists && fstat(STDOUT_FILENO, &output) == 0 && file.st_dev == output.st_dev &&
        file.st_ino == output.st_ino)
        return write_cast(recording, fdopen(dup(STDOUT_FILENO), "w")) || file_failed(error, path);
    if (exists && (S_ISFIFO(file.st_mode) || S_ISCHR(file.st_mode)))
        return write_cast(recording, fopen(path, "w")) || file_failed(error, path);
    return may_replace(path, error) && replace_file(recording, path, error);
}
