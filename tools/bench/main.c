/* The benchmarks. Every target is a ratio or a count within one run; none is a test. */
#include "base/platform.h"
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, HORDE_SECONDS = 60, HORDE_SECONDS_MAX = 3600 };

static const struct {
    const char *name;
    void (*run)(Bench *bench);
} BENCHMARKS[] = {
    {"field", bench_field},         {"path", bench_path},
    {"chasers", bench_chasers},     {"frame", bench_frame},
    {"maze", bench_maze},           {"scale", bench_scale},
    {"horde", bench_horde},         {"war", bench_war},
    {"batch", bench_batch},         {"job", bench_job},
    {"terminal", bench_terminal},   {"screen", bench_screen},
    {"catalog", bench_catalog},     {"agent", bench_agent},
    {"recording", bench_recording}, {"iq_damage", bench_iq_damage},
    {"recorder", bench_recorder},   {"emergence", bench_emergence},
    {"coop", bench_coop},           {"slice", bench_slice},
};

void bench_row(Bench *bench, Phrase what, Phrase measured, double figure, Bound bound,
               double target, const char *unit)
{
    static const char *const words[] = {
        [AT_LEAST] = "at least", [AT_MOST] = "at most", [BELOW] = "under"};
    const bool met = bound == AT_LEAST ? figure >= target
                                       : figure < target || (bound == AT_MOST && figure <= target);
    const int decimals = figure >= 100 || figure == 0 ? 0 : 1 + (figure < 10);
    printf("| %s | %s | %.*f%s | %s %g%s | %s |\n", what.text, measured.text, decimals, figure,
           unit, words[bound], target, unit, met ? "yes" : "**no**");
    fflush(stdout);
    bench->missed += !met;
}

void bench_fail(Bench *bench, const char *format, ...)
{
    Error error;
    va_list args;
    va_start(args, format);
    text_vformat(error.text, sizeof error.text, format, args);
    va_end(args);
    fprintf(stderr, "bench: %s\n", error.text);
    bench->failed++;
}

Phrase bench_time(double nanos)
{
    static const char *const units[] = {"ns", "us", "ms", "s"};
    int32_t unit = 0;
    for (; nanos >= 999.5 && unit < COUNT_OF(units) - 1; unit++)
        nanos /= 1000;
    return phrase("%.3g %s", nanos, units[unit]);
}

static int compare_samples(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

int64_t bench_median(int64_t *samples, int32_t count)
{
    qsort(samples, (size_t)count, sizeof *samples, compare_samples);
    return samples[count / 2];
}

static int usage(void)
{
    fputs(
        "Usage: bench [--game BINARY] [--baseline BINARY] [--maps FOLDER] [--seconds S] [NAME...]\n"
        "Runs the named benchmarks, or all. --seconds is the length of `horde` and `war`.\n"
        "--baseline is another build of the game, whose horde is run after this one's.\n"
        "The names:",
        stderr);
    for (int32_t i = 0; i < COUNT_OF(BENCHMARKS); i++)
        fprintf(stderr, " %s", BENCHMARKS[i].name);
    fputc('\n', stderr);
    return EXIT_USAGE;
}

static uint32_t benchmark_bit(const char *name)
{
    for (int32_t i = 0; i < COUNT_OF(BENCHMARKS); i++)
        if (strcmp(name, BENCHMARKS[i].name) == 0)
            return 1U << i;
    return 0;
}

static bool parse(char **words, Bench *bench, const char **folder, uint32_t *chosen)
{
    for (int64_t seconds = 0; *words; words++) {
        if (benchmark_bit(*words))
            *chosen |= benchmark_bit(*words);
        else if (words[1] && strcmp(*words, "--game") == 0)
            bench->game = *++words;
        else if (words[1] && strcmp(*words, "--baseline") == 0)
            bench->baseline = *++words;
        else if (words[1] && strcmp(*words, "--maps") == 0)
            *folder = *++words;
        else if (words[1] && strcmp(*words, "--seconds") == 0 && text_to_i64(*++words, &seconds) &&
                 seconds > 0 && seconds <= HORDE_SECONDS_MAX)
            bench->horde_seconds = (int32_t)seconds;
        else
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    Bench bench = {.game = "build/underbrood", .horde_seconds = HORDE_SECONDS};
    const char *folder = NULL;
    uint32_t chosen = 0;
    if (argc < 1 || !parse(argv + 1, &bench, &folder, &chosen))
        return usage();
    Diagnostics diagnostics = {0};
    Error error = {"the built-in catalog does not load"};
    Catalog *const catalog = catalog_load_with((Sources){0}, &diagnostics);
    bench.catalog = catalog;
    if (catalog && maps_gather(&bench, folder, &error)) {
        puts("| Benchmark | Measured | Figure | Target | Met |\n|---|---|---|---|---|");
        fflush(stdout);
        for (int32_t i = 0; i < COUNT_OF(BENCHMARKS); i++)
            if (!chosen || chosen >> i & 1)
                BENCHMARKS[i].run(&bench);
        printf("\nTargets missed: %d. Usable cores: %d.\n", bench.missed, platform_cores());
    } else {
        bench_fail(&bench, "%s", error.text);
    }
    maps_free(&bench);
    catalog_free(catalog);
    diagnostics_free(&diagnostics);
    return bench.failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
