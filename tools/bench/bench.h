/* What the benchmarks share. Each prints rows of the table in docs/performance.md. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "stress/stress.h"

#include <sys/resource.h>

typedef struct {
    Phrase name;
    Grid grid;
} Map;

/* Three kinds of large map that some benchmarks call for by name. */
typedef enum { MAP_CAVERNS, MAP_ROOMS, MAP_MAZE, MAP_ROLE_COUNT } MapRole;

typedef struct {
    const Catalog *catalog;
    const char *game;     /* the binary */
    const char *baseline; /* another build of it, or NULL */
    VEC_OF(Map) maps;
    int32_t roles[MAP_ROLE_COUNT]; /* in `maps` */
    int32_t horde_seconds;
    int32_t missed, failed;
} Bench;

/* Of a figure to its target. */
typedef enum { AT_LEAST, AT_MOST, BELOW } Bound;

/* main.c */
/* `unit` follows the figure and the target: "x", "%", " MB". */
void bench_row(Bench *bench, Phrase what, Phrase measured, double figure, Bound bound,
               double target, const char *unit);
/* For a benchmark that could not be run, or whose two sides did not do the same work. */
PRINTF_LIKE(2, 3) void bench_fail(Bench *bench, const char *format, ...);
Phrase bench_time(double nanos);
/* Sorts the samples. */
int64_t bench_median(int64_t *samples, int32_t count);

/* maps.c */
/* `folder` may be NULL. Maps are made for the roles that it does not fill. */
bool maps_gather(Bench *bench, const char *folder, Error *error);
void maps_free(Bench *bench);
Grid maps_open_ground(int32_t width, int32_t height);

static inline const Map *bench_map(const Bench *bench, MapRole role)
{
    return &bench->maps.at[bench->roles[role]];
}

/* search.c */
void bench_field(Bench *bench);
void bench_path(Bench *bench);
void bench_chasers(Bench *bench);
/* frames.c */
typedef struct {
    PhaseResult phase;
    double megabytes;
    Nanos cpu; /* of the whole process */
} Outing;

/* Runs a phase of `stress` in a process of its own. Its failed checks fail the benchmark. */
bool bench_run_phase(Bench *bench, const char *phase, StressOptions options, Outing *outing);
void bench_frame(Bench *bench);
void bench_maze(Bench *bench);
void bench_scale(Bench *bench);
void bench_horde(Bench *bench);
/* baseline.c */
Nanos bench_cpu_of(const struct rusage *usage);
/* The CPU time that an action takes in the baseline's `stress --phase horde`; 0 if it fails. */
double bench_baseline_action(Bench *bench, const StressOptions *options);
/* war.c */
void bench_war(Bench *bench);
/* slice.c */
void bench_slice(Bench *bench);
/* emergence.c */
void bench_emergence(Bench *bench);
/* recorder.c */
void bench_recorder(Bench *bench);
/* jobs.c */
void bench_batch(Bench *bench);
void bench_job(Bench *bench);
/* terminal.c, coop.c, screen.c */
void bench_terminal(Bench *bench);
void bench_coop(Bench *bench);
void bench_screen(Bench *bench);
/* catalog.c, agent.c, recording.c */
void bench_catalog(Bench *bench);
void bench_agent(Bench *bench);
void bench_recording(Bench *bench);
/* iq_damage.c */
void bench_iq_damage(Bench *bench);

#endif
