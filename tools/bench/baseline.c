/* Runs the horde in another build of the game, such as a release, through its command line. */
#include "bench.h"
#include "schema/node.h"
#include "store/file.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

Nanos bench_cpu_of(const struct rusage *usage)
{
    return (usage->ru_utime.tv_sec + usage->ru_stime.tv_sec) * NANOS_PER_SECOND +
           (usage->ru_utime.tv_usec + usage->ru_stime.tv_usec) * NANOS_PER_US;
}

static Nanos cpu_of_children(void)
{
    struct rusage usage;
    getrusage(RUSAGE_CHILDREN, &usage);
    return bench_cpu_of(&usage);
}

static bool write_map(const char *path, const Grid *map)
{
    FILE *const out = fopen(path, "w");
    if (!out)
        return false;
    fprintf(out, "type octile\nheight %d\nwidth %d\nmap", map->height - 2, map->width - 2);
    FOR_EACH_CELL (at, grid_interior(map))
        fprintf(out, "%s%c", at.x == 1 ? "\n" : "", grid_has(map, at, WAY_WALK) ? '.' : '@');
    fputc('\n', out);
    return fclose(out) == 0;
}

static bool run_horde(const char *binary, const StressOptions *options, const char *map,
                      const char *report)
{
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(report, O_WRONLY | O_CREAT, 0600), STDOUT_FILENO);
        execl(binary, binary, "stress", "--phase=horde", "--no-mods", "--json", "--map", map,
              phrase("--seed=%d", (int32_t)options->seed).text,
              phrase("--monsters=%d", options->monsters).text,
              phrase("--seconds=%d", (int32_t)(options->duration_ms / 1000)).text, (char *)NULL);
        perror(binary);
        _exit(EXIT_FAILURE);
    }
    int status = 0;
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static int64_t actions_in(const Node *counts)
{
    const Node *const actions = counts ? node_get(counts, "actions") : NULL;
    int64_t count = 0;
    return actions && text_to_i64(actions->text, &count) ? count : 0;
}

/* A build that reports `work` has played the phase a second time, to count it. */
static int64_t read_actions(const char *report)
{
    Bytes text = {0};
    Arena arena = {0};
    Diagnostics diagnostics = {0};
    Error error;
    const Node *const documents =
        bytes_read_file(&text, report, SOURCE_BYTES_MAX, &error)
            ? node_parse(&arena, &(Source){report, text.at, text.count}, NULL, &diagnostics)
            : NULL;
    const Node *const phases =
        documents && documents->first ? node_get(documents->first, "phases") : NULL;
    const Node *const horde = phases ? phases->first : NULL;
    const int64_t actions = horde ? actions_in(horde) + actions_in(node_get(horde, "work")) : 0;
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    bytes_free(&text);
    return actions;
}

double bench_baseline_action(Bench *bench, const StressOptions *options)
{
    char folder[] = "/tmp/underbrood-bench-XXXXXX";
    if (!mkdtemp(folder)) {
        bench_fail(bench, "there is no temporary folder");
        return 0;
    }
    const FilePath map = file_path("%s/horde.map", folder);
    const FilePath report = file_path("%s/horde.json", folder);
    const Nanos before = cpu_of_children();
    const bool ran = write_map(map.text, options->map) &&
                     run_horde(bench->baseline, options, map.text, report.text);
    const int64_t actions = ran ? read_actions(report.text) : 0;
    unlink(map.text);
    unlink(report.text);
    rmdir(folder);
    if (actions > 0)
        return (double)(cpu_of_children() - before) / (double)actions;
    bench_fail(bench, "the baseline %s did not run its horde", bench->baseline);
    return 0;
}
