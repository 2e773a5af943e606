#include "store/trace_file.h"

#include "store/spike_file.h"
#include "trace/trace.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define JSON_SUFFIX ".json"
#define TRACE_HEAD "{\"traceEvents\":"

/* Whether the path names a file that holds something other than a trace. */
static bool holds_other_content(const char *path)
{
    char head[sizeof TRACE_HEAD - 1];
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return false;
    FILE *const in = fopen(path, "r");
    const bool is_trace =
        in && fread(head, sizeof head, 1, in) == 1 && memcmp(head, TRACE_HEAD, sizeof head) == 0;
    if (in)
        fclose(in);
    return !is_trace;
}

bool trace_file_open(TraceFile *file, const char *path, Error *error)
{
    *file = (TraceFile){path};
    if (path && holds_other_content(path))
        return error_set(error, "%s exists and is no trace; remove it, or name another file", path);
    if (path)
        file->out = fopen(path, "a");
    if (path && !file->out)
        return error_set(error, "cannot write the trace: %s: %s", strerror(errno), path);
    trace_start(path ? TRACE_SPANS_LONG : TRACE_SPANS_USUAL);
    return true;
}

static void take_spike(TraceFile *file, const Game *game)
{
    const Spike *const spike = &game->director.spike;
    if (!spike->snapshot || spike->profile.wall <= file->spike_wall)
        return;
    file->spike_wall = spike->profile.wall;
    file->spike.count = 0;
    spike_file_put(&file->spike, game);
    capture_copy(&file->spike_spans, &spike->spans);
}

void trace_file_take_spike(void *file, const Game *game)
{
    if (file && ((TraceFile *)file)->out)
        take_spike(file, game);
}

static bool keep_json(Capture *capture, const char *stem, FilePath *path, Error *error)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    if (!out)
        return file_failed(error, stem);
    capture_write_json(capture, out);
    const bool whole = !ferror(out);
    const bool kept =
        fclose(out) == 0 && whole
            ? file_keep(stem, JSON_SUFFIX, &(Bytes){(uint8_t *)text, (int32_t)size}, path, error)
            : file_failed(error, stem);
    free(text);
    return kept;
}

/* For NAME.json, writes NAME.spike and NAME.spike.json, with a number if a name is taken. */
static bool keep_spike_beside(TraceFile *file, const char *trace, Error *outcome)
{
    const char *const dot = strrchr(trace, '.');
    const size_t stem =
        dot && strcmp(dot, JSON_SUFFIX) == 0 ? (size_t)(dot - trace) : strlen(trace);
    FilePath snapshot;
    FilePath spans;
    if (!file_keep(file_path("%.*s", (int)stem, trace).text, ".spike", &file->spike, &snapshot,
                   outcome) ||
        !keep_json(&file->spike_spans, snapshot.text, &spans, outcome))
        return false;
    const char *const slash = strrchr(snapshot.text, '/');
    error_set(outcome, "Wrote %s, and beside it %s for `underbrood think`.", trace,
              slash ? slash + 1 : snapshot.text);
    return true;
}

static bool finish(TraceFile *file, const char *trace, bool written, Error *outcome)
{
    struct stat status; /* a pipe or a device has no folder of its own for a spike */
    if (written && file->spike.count > 0 && lstat(trace, &status) == 0 && S_ISREG(status.st_mode))
        written = keep_spike_beside(file, trace, outcome);
    else if (written)
        error_set(outcome, "Wrote %s.", trace);
    bytes_free(&file->spike);
    capture_free(&file->spike_spans);
    return written;
}

/* The file was opened to append, so that it lost nothing until now. */
static bool replace_content(FILE *out, Capture *capture)
{
    struct stat status;
    if (fstat(fileno(out), &status) != 0 ||
        (S_ISREG(status.st_mode) && ftruncate(fileno(out), 0) != 0))
        return false;
    capture_write_json(capture, out);
    return fflush(out) == 0 && !ferror(out);
}

bool trace_file_close(TraceFile *file, Error *outcome)
{
    outcome->text[0] = '\0';
    if (!file->out)
        return true;
    Capture capture = {0};
    trace_capture(&capture, 0, TRACE_SPANS_LONG);
    const bool ran = capture.spans.count > 0;
    bool good = !ran || replace_content(file->out, &capture) || file_failed(outcome, file->path);
    good = (fclose(file->out) == 0 || file_failed(outcome, file->path)) && good;
    file->out = NULL;
    capture_free(&capture);
    return ran ? finish(file, file->path, good, outcome) : good;
}

bool trace_file_save(const Home *home, const Game *game, Error *outcome)
{
    TraceFile file = {0};
    Capture capture = {0};
    FilePath path = {""};
    char date[32] = "trace";
    struct tm local;
    if (localtime_r(&(time_t){time(NULL)}, &local))
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", &local);
    trace_capture(&capture, 0, TRACE_SPANS_USUAL);
    take_spike(&file, game);
    const bool written =
        keep_json(&capture, file_path("%s/traces/%s", home->state.text, date).text, &path, outcome);
    capture_free(&capture);
    return finish(&file, path.text, written, outcome);
}
