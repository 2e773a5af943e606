/* findpath MAP: the game's own search, on a map in the Moving AI format.
 *
 * The grid has a border that the file lacks, so coordinates gain one coming in and lose it going
 * out. */
#include "base/mem.h"
#include "grid/mapfile.h"
#include "grid/search.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_USAGE = 2, QUERY_NUMBERS = 4 };

static const char USAGE[] =
    "Usage: findpath MAP\n"
    "MAP is in the Moving AI format. For each line `x0 y0 x1 y1` on standard input, prints the\n"
    "number of steps (-1 if there is no way), then each cell after the start as x,y.\n";
static const char SPACE[] = " \t\r\n";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static bool parse_query(char *line, int64_t numbers[QUERY_NUMBERS], Error *error)
{
    int32_t count = 0;
    char *rest = NULL;
    for (char *word = strtok_r(line, SPACE, &rest); word; word = strtok_r(NULL, SPACE, &rest)) {
        if (count == QUERY_NUMBERS)
            return error_set(error, "`%.40s` comes after the fourth number", word);
        if (!text_to_i64(word, &numbers[count++]))
            return error_set(error, "`%.40s` is not a whole number", word);
    }
    return count == QUERY_NUMBERS || error_set(error, "only %d of the four numbers", count);
}

static bool find_open_cell(const Grid *grid, int64_t x, int64_t y, Point *cell)
{
    if (x < 0 || y < 0 || x >= grid->width - 2 || y >= grid->height - 2)
        return false;
    *cell = point((int32_t)x + 1, (int32_t)y + 1);
    return grid_has(grid, *cell, WAY_WALK);
}

/* The search starts from the goal, as a chase's does, so that downhill is forward. */
static void answer(Search *search, const Grid *grid, const int64_t numbers[QUERY_NUMBERS])
{
    Point at;
    Point goal;
    if (!find_open_cell(grid, numbers[0], numbers[1], &at) ||
        !find_open_cell(grid, numbers[2], numbers[3], &goal)) {
        puts("-1");
        return;
    }
    search_begin(search, grid, WAY_WALK, goal);
    search_run(search, &at, SEARCH_UNBOUNDED, NULL);
    const int32_t steps = search_distance(search, at);
    printf("%d", steps);
    for (int32_t i = 0; i < steps; i++) {
        at = point_step(at, search_downhill(search, at));
        printf(" %d,%d", at.x - 1, at.y - 1);
    }
    putchar('\n');
}

static bool answer_line(Search *search, const Grid *grid, char *line, size_t length, long number)
{
    Error error;
    int64_t numbers[QUERY_NUMBERS] = {0};
    const bool is_text = strlen(line) == length || error_set(&error, "not plain text");
    if (strncmp(line, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0)
        line += strlen(BYTE_ORDER_MARK);
    if (is_text && !line[strspn(line, SPACE)])
        return true;
    if (!is_text || !parse_query(line, numbers, &error)) {
        fprintf(stderr, "findpath: line %ld: %s; a line is `x0 y0 x1 y1`\n", number, error.text);
        return false;
    }
    answer(search, grid, numbers);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return true;
    fprintf(stderr, "findpath: cannot write: %s\n", strerror(errno));
    return false;
}

/* Stops at a bad line: skipping it would pair later answers with the wrong questions. */
static bool answer_all(const Grid *grid)
{
    uint32_t *const memory = MEM_NEW(uint32_t, search_words(grid_area(grid)));
    Search search = search_over(memory, grid_area(grid));
    char *line = NULL;
    size_t capacity = 0;
    ssize_t length = 0;
    bool good = true;
    for (long number = 1; good && (length = getline(&line, &capacity, stdin)) >= 0; number++)
        good = answer_line(&search, grid, line, (size_t)length, number);
    if (ferror(stdin))
        fprintf(stderr, "findpath: cannot read: %s\n", strerror(errno));
    free(line);
    free(memory);
    return good && !ferror(stdin);
}

int main(int argc, char **argv)
{
    if (argc == 2 && strcmp(argv[1], "--help") == 0) {
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    }
    if (argc != 2 || argv[1][0] == '-') {
        fputs(USAGE, stderr);
        return EXIT_USAGE;
    }
    Grid grid;
    Error error;
    if (!mapfile_read(&grid, argv[1], &error)) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    const bool good = answer_all(&grid);
    free(grid.cells);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
