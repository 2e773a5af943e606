#include "store/scores.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define HEADING \
    "# run\tended\tscore\tname\tclass\tseed\toutcome\tdepth\tturns\tlevel\tunranked\tcause\n"

/* A later version may add columns after these. */
enum { COLUMNS = 12 };

static FilePath scores_path(const Home *home)
{
    return file_path("%s/scores.tsv", home->data.text);
}

Score score_of(const View *view, uint64_t run_id, int64_t ended)
{
    const Summary *const summary = view->summary;
    return (Score){run_id,
                   summary->seed,
                   ended,
                   view_score(view),
                   summary->deepest,
                   view_turn(view),
                   view->hero.level,
                   summary->unranked,
                   phrase("%s", summary->name),
                   phrase("%s", view->hero.calling->id),
                   phrase("%s", outcome_name(summary->outcome)),
                   summary->cause};
}

Phrase score_fate(const Score *score)
{
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_ABANDONED; outcome++)
        if (text_same(score->outcome.text, outcome_name(outcome)))
            return summary_fate(outcome, score->cause.text);
    return score->outcome;
}

static bool parse_line(const char *line, Score *score)
{
    Phrase cells[COLUMNS];
    for (int32_t i = 0; i < COLUMNS; i++) {
        const size_t length = strcspn(line, "\t\r\n");
        cells[i] = phrase("%.*s", (int)min_i64((int64_t)length, sizeof(Phrase)), line);
        text_make_printable(cells[i].text);
        line += length + (line[length] == '\t');
    }
    *score =
        (Score){.name = cells[3], .class_id = cells[4], .outcome = cells[6], .cause = cells[11]};
    return text_to_u64(cells[0].text, &score->run_id) &&
           text_to_i64(cells[1].text, &score->ended) && text_to_i64(cells[2].text, &score->score) &&
           text_to_u64(cells[5].text, &score->seed) && text_to_i64(cells[7].text, &score->depth) &&
           text_to_i64(cells[8].text, &score->turns) && text_to_i64(cells[9].text, &score->level) &&
           text_to_i64(cells[10].text, &score->unranked);
}

static int ranks_higher(const void *a, const void *b)
{
    const Score *const first = a;
    const Score *const second = b;
    if (!first->unranked != !second->unranked)
        return first->unranked ? 1 : -1;
    if (first->score != second->score)
        return first->score > second->score ? -1 : 1;
    return (first->ended > second->ended) - (first->ended < second->ended);
}

static void parse_table(Bytes *content, Scores *scores)
{
    *bytes_extend(content, 1) = '\0';
    const char *line = (const char *)content->at;
    const char *const end = line + content->count - 1;
    if (strncmp(line, "\xef\xbb\xbf", 3) == 0)
        line += 3;
    for (; line < end; line += strcspn(line, "\r\n") + 1) {
        Score score;
        if (strchr("#\r\n", line[strspn(line, " \t")]))
            continue;
        if (parse_line(line, &score))
            VEC_PUSH(&scores->rows, score);
        else
            scores->unreadable++;
    }
    content->count--;
}

bool scores_read(const Home *home, Scores *scores, Problem *problem)
{
    Bytes content = {0};
    *scores = (Scores){0};
    const bool good = !file_exists(scores_path(home).text) ||
                      bytes_read_file(&content, scores_path(home).text, SCORES_BYTES_MAX, problem);
    if (good)
        parse_table(&content, scores);
    bytes_free(&content);
    if (scores->rows.count > 0)
        qsort(scores->rows.at, (size_t)scores->rows.count, sizeof(Score), ranks_higher);
    return good;
}

static bool is_listed(const Scores *scores, uint64_t run_id)
{
    for (int32_t i = 0; i < scores->rows.count; i++)
        if (scores->rows.at[i].run_id == run_id)
            return true;
    return false;
}

static bool append_line(const Home *home, int file, const Score *score, Problem *problem)
{
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    const bool unfinished = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    char line[1024];
    text_format(line, sizeof line,
                "%s%s%" PRIu64 "\t%" PRId64 "\t%" PRId64 "\t%s\t%s\t%" PRIu64 "\t%s\t%" PRId64
                "\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%s\n",
                size == 0 ? HEADING : "", unfinished ? "\n" : "", score->run_id, score->ended,
                score->score, score->name.text, score->class_id.text, score->seed,
                score->outcome.text, score->depth, score->turns, score->level, score->unranked,
                score->cause.text);
    const int32_t length = (int32_t)strlen(line);
    if (file_write(home->ops, file, (const uint8_t *)line, length) == length &&
        home->ops->fsync(file) == 0)
        return true;
    file_failed(problem, scores_path(home).text);
    const int undone = ftruncate(file, size); /* half a line would pass for the whole run */
    (void)undone;
    return false;
}

bool scores_add(const Home *home, const Score *score, Problem *problem)
{
    const int file = open(scores_path(home).text, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file < 0)
        return file_failed(problem, scores_path(home).text);
    flock(file, LOCK_EX); /* where there are no locks, one append is still one piece */
    Scores scores;
    const bool good =
        scores_read(home, &scores, problem) &&
        (is_listed(&scores, score->run_id) || append_line(home, file, score, problem));
    free(scores.rows.at);
    close(file);
    return good;
}
