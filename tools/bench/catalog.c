/* Loading the built-in catalog, beside the same under renamed copies of its entries that make ten
 * times the text. */
#include "bench.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 15, MULTIPLE = 10 };

typedef struct {
    VEC_OF(Source) sources;
    Arena arena;
    int32_t bytes;
    Nanos best;
} Trial;

/* The other sections are small, and some of them have a fixed size. */
static bool opens_a_large_section(const char *line)
{
    return strncmp(line, "monsters:", 9) == 0 || strncmp(line, "items:", 6) == 0 ||
           strncmp(line, "vaults:", 7) == 0;
}

/* The built-in files indent an entry's id by two spaces. */
static void copy_entries(Bytes *out, const Source *source, int32_t copy)
{
    bool wanted = false;
    const char *const end = (const char *)source->bytes + source->size;
    for (const char *line = (const char *)source->bytes, *next; line < end; line = next) {
        const char *const newline = memchr(line, '\n', (size_t)(end - line));
        next = newline ? newline + 1 : end;
        const Phrase start = phrase("%.*s", (int)(next - line), line);
        if (!strchr(" #\n", *line))
            wanted = opens_a_large_section(start.text);
        if (wanted && strspn(start.text, " ") == 2 && start.text[2] != '#') {
            const Phrase prefix = phrase("  c%d_", copy);
            bytes_append(out, prefix.text, (int32_t)strlen(prefix.text));
            line += 2;
        }
        if (wanted)
            bytes_append(out, line, (int32_t)(next - line));
    }
}

static Trial make_trial(int32_t multiple)
{
    Trial trial = {.best = NANOS_FOREVER};
    for (int32_t i = 0; i < CATALOG_BUILT_IN.count; i++)
        trial.bytes += CATALOG_BUILT_IN.at[i].size;
    const int32_t wanted = trial.bytes * multiple;
    Bytes text = {0};
    for (int32_t i = 0; trial.bytes < wanted; i++, text.count = 0) {
        copy_entries(&text, &CATALOG_BUILT_IN.at[i % CATALOG_BUILT_IN.count], i);
        if (text.count == 0)
            continue;
        const char *const kept = arena_text(&trial.arena, (char *)text.at, (size_t)text.count);
        VEC_PUSH(&trial.sources, ((Source){"copy", (const uint8_t *)kept, text.count}));
        trial.bytes += text.count;
    }
    bytes_free(&text);
    return trial;
}

static bool time_load(Trial *trial)
{
    Diagnostics diagnostics = {0};
    const Nanos start = clock_thread_cpu();
    Catalog *const catalog =
        catalog_load_with((Sources){trial->sources.at, trial->sources.count}, &diagnostics);
    const bool loaded = catalog != NULL;
    trial->best = min_i64(trial->best, clock_thread_cpu() - start);
    diagnostics_print(&diagnostics, stderr);
    diagnostics_free(&diagnostics);
    catalog_free(catalog);
    return loaded;
}

void bench_catalog(Bench *bench)
{
    Trial plain = make_trial(1);
    Trial large = make_trial(MULTIPLE);
    bool loaded = true;
    for (int32_t round = 0; round < ROUNDS && loaded; round++)
        loaded = time_load(&plain) && time_load(&large);
    const double more_text = (double)large.bytes / plain.bytes;
    if (loaded)
        bench_row(bench, phrase("Loading %.1f times the catalog, time a byte", more_text),
                  phrase("%d KiB in %s, %d KiB in %s", large.bytes >> 10,
                         bench_time((double)large.best).text, plain.bytes >> 10,
                         bench_time((double)plain.best).text),
                  (double)large.best / (double)plain.best / more_text, AT_MOST, 1.3, "x");
    else
        bench_fail(bench, "the copied catalog does not load");
    free(large.sources.at);
    arena_free(&large.arena);
}
