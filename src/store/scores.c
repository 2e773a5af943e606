#include "store/scores.h"

#include "store/lock.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define HEADING                                                                                 \
    "# "                                                                                        \
    "run\tended\tscore\tname\tclass\tseed\toutcome\tdepth\tturns\tlevel\tunranked\tcause\tmods" \
    "\tmode\tchallenges\tdaily\n"
#define NO_MODS "none"
/* A spreadsheet takes a cell that begins with one of these for a formula, unless an apostrophe
 * comes first. */
#define FORMULA_STARTS "=+-@'"
/* Short enough that the game still exits within two seconds of a signal. */
#define LOCK_PATIENCE_MAX (500 * NANOS_PER_MS)

/* A later version may add columns after these. */
enum { COLUMNS = 16, COLUMN_MODS = 12, MOD_NAMES_ROOM = 72 };

typedef struct {
    char text[2 * sizeof(Phrase) + 4];
} TableCell;

static FilePath scores_path(const Home *home)
{
    return file_path("%s/scores.tsv", home->data.text);
}

Phrase scores_mod_names(Sources mods)
{
    Phrase names = phrase("%.*s", MOD_NAMES_ROOM, mods.count > 0 ? mods.at[0].name : "");
    int32_t named = 1;
    for (; named < mods.count && strlen(names.text) + strlen(mods.at[named].name) < MOD_NAMES_ROOM;
         named++)
        text_append(names.text, sizeof names.text, ", %s", mods.at[named].name);
    text_make_printable(names.text);
    return named < mods.count ? phrase("%s and %d more", names.text, mods.count - named) : names;
}

Score scores_entry_of(const View *view, Sources mods, uint64_t run_id, int64_t ended)
{
    const Summary *const summary = view->summary;
    const Variant *const variant = &view->catalog->variant;
    return (Score){run_id,
                   summary->seed,
                   ended,
                   view_score(view),
                   summary->deepest,
                   view_turn(view),
                   view->hero.level,
                   summary->unranked,
                   phrase("%s", summary->name),
                   phrase("%s", view->hero.hero_class->id),
                   phrase("%s", summary_outcome_name(summary->outcome)),
                   summary->cause,
                   scores_mod_names(mods),
                   phrase("%s", variant_mode(variant)),
                   variant_challenges(variant),
                   variant_date(variant)};
}

Phrase scores_fate(const Score *score)
{
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_ABANDONED; outcome++)
        if (text_same(score->outcome.text, summary_outcome_name(outcome)))
            return summary_fate(outcome, score->cause.text);
    return score->outcome;
}

Error scores_variant(const Score *score)
{
    return variant_words(score->mode.text, score->challenges.text, score->daily.text);
}

bool scores_is_plain(const Score *score)
{
    return text_same(score->mode.text, MODE_FULL) && !*score->challenges.text &&
           !*score->daily.text;
}

Phrase scores_rank(const Score *score)
{
    return score->rank ? phrase("%s%d", *score->mods.text ? "m" : "", score->rank) : (Phrase){"-"};
}

/* Guards against a formula, and quotes as RFC 4180 does. */
static TableCell cell_escape(const char *text)
{
    const bool quoted = strchr(text, '"') != NULL;
    TableCell cell = {""};
    text_format(cell.text, sizeof cell.text, "%s%s", quoted ? "\"" : "",
                *text && strchr(FORMULA_STARTS, *text) ? "'" : "");
    char *end = cell.text + strlen(cell.text);
    for (; *text; text++) {
        *end++ = *text;
        if (*text == '"')
            *end++ = '"';
    }
    *end = quoted ? '"' : '\0';
    return cell;
}

static void cell_unescape(TableCell *cell)
{
    const size_t length = strlen(cell->text);
    const bool quoted = length >= 2 && cell->text[0] == '"' && cell->text[length - 1] == '"';
    const char *const end = cell->text + length - quoted;
    const char *from = cell->text + quoted;
    char *to = cell->text;
    if (from[0] == '\'' && from[1] && strchr(FORMULA_STARTS, from[1]))
        from++;
    for (; from < end; from += quoted && from[0] == '"' && from[1] == '"' ? 2 : 1)
        *to++ = *from;
    *to = '\0';
}

/* A line with no mods column is of format 1, which escaped nothing. */
static bool parse_line(const char *line, Score *score)
{
    TableCell raw[COLUMNS];
    Phrase cells[COLUMNS];
    for (int32_t i = 0; i < COLUMNS; i++) {
        const size_t length = strcspn(line, "\t\r\n");
        text_format(raw[i].text, sizeof raw[i].text, "%.*s",
                    (int)min_i64((int64_t)length, sizeof(TableCell)), line);
        line += length + (line[length] == '\t');
    }
    for (int32_t i = 0; i < COLUMNS; i++) {
        if (*raw[COLUMN_MODS].text)
            cell_unescape(&raw[i]);
        cells[i] = phrase("%s", raw[i].text);
        text_make_printable(cells[i].text);
    }
    *score = (Score){.name = cells[3],
                     .class_id = cells[4],
                     .outcome = cells[6],
                     .cause = cells[11],
                     .mode = *cells[13].text ? cells[13] : (Phrase){MODE_FULL},
                     .challenges = cells[14],
                     .daily = cells[15]};
    if (strcmp(cells[COLUMN_MODS].text, NO_MODS) != 0)
        score->mods = cells[COLUMN_MODS];
    return text_to_u64(cells[0].text, &score->run_id) &&
           text_to_i64(cells[1].text, &score->ended) && text_to_i64(cells[2].text, &score->score) &&
           text_to_u64(cells[5].text, &score->seed) && text_to_i64(cells[7].text, &score->depth) &&
           text_to_i64(cells[8].text, &score->turns) && text_to_i64(cells[9].text, &score->level) &&
           text_to_i64(cells[10].text, &score->unranked);
}

/* The list that a score is ranked in: 0 for plain runs, 1 for runs with mods, 2 for unranked. */
static int32_t list_of(const Score *score)
{
    return score->unranked ? 2 : *score->mods.text != '\0';
}

/* Plain runs come first, and daily ones last with the newest first. 0 if they rank together. */
static int compare_lists(const Score *first, const Score *second)
{
    int order = list_of(first) - list_of(second);
    if (order || first->unranked)
        return order;
    order = scores_is_plain(second) - scores_is_plain(first);
    order = order ? order : !*second->daily.text - !*first->daily.text;
    order = order ? order : strcmp(second->daily.text, first->daily.text);
    order = order ? order : strcmp(first->mode.text, second->mode.text);
    return order ? order : strcmp(first->challenges.text, second->challenges.text);
}

static int ranks_higher(const void *a, const void *b)
{
    const Score *const first = a;
    const Score *const second = b;
    const int order = compare_lists(first, second);
    if (order)
        return order;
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

bool scores_read(const Home *home, Scores *scores, Error *error)
{
    Bytes content = {0};
    *scores = (Scores){0};
    const bool read = bytes_read_file(&content, scores_path(home).text, SCORES_BYTES_MAX, error);
    const bool good = read || file_was_absent();
    if (read)
        parse_table(&content, scores);
    bytes_free(&content);
    Score *const rows = scores->rows.at;
    if (scores->rows.count > 0)
        qsort(rows, (size_t)scores->rows.count, sizeof(Score), ranks_higher);
    for (int32_t i = 0; i < scores->rows.count && !rows[i].unranked; i++)
        rows[i].rank =
            i > 0 && compare_lists(&rows[i - 1], &rows[i]) == 0 ? rows[i - 1].rank + 1 : 1;
    return good;
}

static bool is_listed(const Scores *scores, uint64_t run_id)
{
    for (int32_t i = 0; i < scores->rows.count; i++)
        if (scores->rows.at[i].run_id == run_id)
            return true;
    return false;
}

static bool append_line(const Home *home, int file, const Score *score, Error *error)
{
    const off_t size = lseek(file, 0, SEEK_END);
    char last = '\n';
    const bool unfinished = size > 0 && pread(file, &last, 1, size - 1) == 1 && last != '\n';
    char line[2048];
    text_format(line, sizeof line,
                "%s%s%" PRIu64 "\t%" PRId64 "\t%" PRId64 "\t%s\t%s\t%" PRIu64 "\t%s\t%" PRId64
                "\t%" PRId64 "\t%" PRId64 "\t%" PRId64 "\t%s\t%s\t%s\t%s\t%s\n",
                size == 0 ? HEADING : "", unfinished ? "\n" : "", score->run_id, score->ended,
                score->score, cell_escape(score->name.text).text,
                cell_escape(score->class_id.text).text, score->seed, score->outcome.text,
                score->depth, score->turns, score->level, score->unranked,
                cell_escape(score->cause.text).text,
                *score->mods.text ? cell_escape(score->mods.text).text : NO_MODS,
                cell_escape(score->mode.text).text, cell_escape(score->challenges.text).text,
                score->daily.text);
    const FilePath path = scores_path(home);
    const int32_t length = (int32_t)strlen(line);
    if (size + length > SCORES_BYTES_MAX)
        return error_set(error, "The scores have reached %d MiB; move away %s",
                         SCORES_BYTES_MAX >> 20, path.text);
    if ((file_write(file, (const uint8_t *)line, length) == length ||
         file_failed(error, path.text)) &&
        file_sync(file, path.text, error) && file_sync_folder(path.text, error))
        return true;
    file_calls.ftruncate(file, size); /* a partial line would later count as listing the run */
    return false;
}

bool scores_add(const Home *home, const Score *score, Nanos patience, Error *error)
{
    FileLock lock = {scores_path(home)};
    Scores scores = {0};
    Error why;
    const bool good =
        lock_hold(&lock, min_i64(patience, LOCK_PATIENCE_MAX), &why) &&
        scores_read(home, &scores, &why) &&
        (is_listed(&scores, score->run_id) || append_line(home, lock.file, score, &why));
    free(scores.rows.at);
    lock_release(&lock);
    return good || error_set(error, "%s", why.text);
}
