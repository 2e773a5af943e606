/* Usage: bench_catalog
 * Times loading the built-in catalog, and the same with renamed copies of its entries laid over it
 * until there is 10 and 30 times the text. */
#include "base/clock.h"
#include "base/num.h"
#include "catalog/catalog.h"

#include <stdlib.h>
#include <string.h>

enum { ROUNDS = 15, SIZES = 3 };

static const int32_t MULTIPLES[SIZES] = {1, 10, 30};

typedef struct {
    VEC_OF(Source) sources;
    Arena arena;
    int32_t bytes, entries;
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

static void time_load(Trial *trial)
{
    Diagnostics diagnostics = {0};
    const Nanos start = clock_thread_cpu();
    Catalog *const catalog =
        catalog_load_with((Sources){trial->sources.at, trial->sources.count}, &diagnostics);
    trial->best = min_i64(trial->best, clock_thread_cpu() - start);
    diagnostics_print(&diagnostics, stderr);
    if (!catalog)
        exit(1);
    trial->entries = catalog->monsters.count + catalog->items.count;
    catalog_free(catalog);
}

int main(void)
{
    Trial trials[SIZES];
    for (int32_t size = 0; size < SIZES; size++)
        trials[size] = make_trial(MULTIPLES[size]);
    for (int32_t round = 0; round < ROUNDS * SIZES; round++)
        time_load(&trials[round % SIZES]);
    printf("Loading the catalog: CPU time, best of %d\n", ROUNDS);
    puts("     KiB  monsters and items       ms  times the text  times the time");
    for (Trial *trial = trials; trial < trials + SIZES; trial++) {
        printf("%8d %19d %8.1f %15.1f %15.1f\n", trial->bytes >> 10, trial->entries,
               (double)trial->best / NANOS_PER_MS, (double)trial->bytes / trials[0].bytes,
               (double)trial->best / (double)trials[0].best);
        free(trial->sources.at);
        arena_free(&trial->arena);
    }
    return 0;
}
