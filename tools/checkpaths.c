/* checkpaths MAP SCENARIOS: judges findpath's answers, on standard input, to a Moving AI scenario
 * file. It has its own rule for a legal step, so that it cannot share a mistake with the search. */
#include "grid/mapfile.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, FAULTS_SHOWN = 10 };

static const double ROOT_TWO = 1.4142135623730951;
/* The files round their lengths to six digits. */
static const double ROUNDING = 0.006;

typedef struct {
    long x, y;
} Cell;

typedef struct {
    Cell start, goal;
    double length; /* of the best route, with a diagonal counted as the root of two */
} Scenario;

typedef struct {
    Grid grid;
    bool exact; /* no diagonal is legal anywhere, so the steps must equal the length */
    long rows, faults;
} Judge;

static bool is_open(const Grid *grid, long x, long y)
{
    return x >= 0 && y >= 0 && x < grid->width - 2 && y < grid->height - 2 &&
           grid_has(grid, point((int32_t)x + 1, (int32_t)y + 1), WAY_WALK);
}

static bool is_legal(const Grid *grid, Cell from, Cell to)
{
    return is_open(grid, to.x, to.y) && is_open(grid, from.x, from.y) &&
           is_open(grid, from.x, to.y) && is_open(grid, to.x, from.y) && labs(to.x - from.x) <= 1 &&
           labs(to.y - from.y) <= 1 && (to.x != from.x || to.y != from.y);
}

static bool has_diagonal(const Grid *grid)
{
    for (long y = 0; y < grid->height; y++)
        for (long x = 0; x < grid->width; x++)
            if (is_legal(grid, (Cell){x, y}, (Cell){x + 1, y + 1}))
                return true;
    return false;
}

/* A row is: bucket, map name, width, height, start, goal, length. */
static bool parse_scenario(char *row, Scenario *scenario)
{
    for (int32_t skipped = 0; skipped < 4; skipped++) {
        row += strspn(row, " \t");
        row += strcspn(row, " \t");
    }
    scenario->start.x = strtol(row, &row, 10);
    scenario->start.y = strtol(row, &row, 10);
    scenario->goal.x = strtol(row, &row, 10);
    scenario->goal.y = strtol(row, &row, 10);
    char *end = NULL;
    scenario->length = strtod(row, &end);
    return end != row;
}

/* Like the next, returns what is wrong, or NULL. */
static const char *judge_route(const Grid *grid, const Scenario *scenario, long steps, char *cells)
{
    Cell at = scenario->start;
    for (long i = 0; i < steps; i++) {
        Cell to = {strtol(cells, &cells, 10), 0};
        if (*cells != ',')
            return "the path has fewer cells than steps";
        to.y = strtol(cells + 1, &cells, 10);
        if (!is_legal(grid, at, to))
            return "the path takes an illegal step";
        at = to;
    }
    if (*cells != '\n')
        return "the path has more cells than steps";
    return at.x == scenario->goal.x && at.y == scenario->goal.y ? NULL : "the path misses the goal";
}

static const char *judge_answer(const Judge *judge, char *row, char *answer)
{
    Scenario scenario;
    if (!parse_scenario(row, &scenario))
        return "the row is not a scenario";
    char *cells = NULL;
    const long steps = strtol(answer, &cells, 10);
    if (cells == answer || steps < 0)
        return "no path was found";
    if ((double)steps > scenario.length + ROUNDING)
        return "the path is too long";
    if ((double)steps * (judge->exact ? 1 : ROOT_TWO) < scenario.length - ROUNDING)
        return "the path is too short";
    return judge_route(&judge->grid, &scenario, steps, cells);
}

static void report(Judge *judge, const char *name, long line, const char *fault)
{
    if (fault && judge->faults++ < FAULTS_SHOWN)
        fprintf(stderr, "%s:%ld: %s\n", name, line, fault);
}

static void judge_file(Judge *judge, FILE *file, const char *name)
{
    char *row = NULL;
    char *answer = NULL;
    size_t row_size = 0;
    size_t answer_size = 0;
    long line = 0;
    while (getline(&row, &row_size, file) >= 0) {
        if (++line == 1 || !row[strspn(row, " \t\r\n")])
            continue; /* the version, or a blank */
        judge->rows++;
        const bool answered = getline(&answer, &answer_size, stdin) >= 0;
        report(judge, name, line, answered ? judge_answer(judge, row, answer) : "no answer");
    }
    if (getchar() != EOF)
        report(judge, name, line, "there are more answers than scenarios");
    if (judge->rows == 0)
        report(judge, name, line, "there are no scenarios");
    free(row);
    free(answer);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: checkpaths MAP SCENARIOS <ANSWERS\n", stderr);
        return EXIT_USAGE;
    }
    Judge judge = {0};
    Error error;
    if (!mapfile_read(&judge.grid, argv[1], &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    FILE *const file = fopen(argv[2], "r");
    if (!file) {
        perror(argv[2]);
        free(judge.grid.cells);
        return EXIT_FAILURE;
    }
    judge.exact = !has_diagonal(&judge.grid);
    judge_file(&judge, file, argv[2]);
    printf("%s: %ld scenarios, %ld wrong (lengths %s)\n", argv[1], judge.rows, judge.faults,
           judge.exact ? "exact" : "within bounds");
    fclose(file);
    free(judge.grid.cells);
    return judge.faults ? EXIT_FAILURE : EXIT_SUCCESS;
}
