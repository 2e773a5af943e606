#include "store/morgue.h"

#include "store/recording.h"
#include "store/scores.h"
#include "store/sketch.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

enum { LAST_MESSAGES = 20, LAST_MONSTERS = 12 };

static void write_map(const View *view, FILE *out)
{
    const Sketch sketch = sketch_of(view);
    for (int32_t y = 0; y < sketch.height; y++) {
        const char *const row = sketch_row(&sketch, y);
        int32_t end = sketch.width;
        while (end > 0 && row[end - 1] == ' ')
            end--;
        if (end > 0)
            fprintf(out, "%.*s\n", end, row);
    }
    free(sketch.text);
}

static void write_perks(const Talents *talents, FILE *out)
{
    fputs("\nPerks, in the order taken\n", out);
    for (int32_t i = 0; i < talents->count; i++)
        fprintf(out, "  %s\n", talents->at[i].perk->name);
}

static void write_surroundings(const View *view, FILE *out)
{
    fputs("\nAt the end\n", out);
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        fprintf(out, "  @  %s\n", view->hero.statuses.at[i].kind->name);
    for (int32_t i = 0; i < min_i32(view->monster_count, LAST_MONSTERS); i++) {
        const SeenMonster *const it = &view->monsters[i];
        fprintf(out, "  %c  %s, health %d/%d, iq %d: %s\n", (char)it->kind->glyph, it->kind->name,
                it->hp, it->max_hp, it->iq, seen_activity(it));
    }
    if (view->monster_count > LAST_MONSTERS)
        fprintf(out, "     and %d more\n", view->monster_count - LAST_MONSTERS);
}

static void write_discoveries(const Summary *summary, FILE *out)
{
    fputs("\nDiscoveries\n", out);
    for (int32_t i = 0; i < summary->discovery_count; i++)
        fprintf(out, "  %s: %s\n", summary->discoveries[i].guise->name,
                summary->discoveries[i].kind->name);
}

static void write_deeds(const View *view, FILE *out)
{
    const Summary *const summary = view->summary;
    fputs("\nKit\n", out);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (view->hero.pack.slots[slot].kind)
            fprintf(out, "  %c  %s%s\n", 'a' + slot, item_name(&view->hero.pack.slots[slot]).text,
                    pack_is_equipped(&view->hero.pack, slot) ? " (in use)" : "");
    if (view->hero.talents.count > 0)
        write_perks(&view->hero.talents, out);
    if (summary->discovery_count > 0)
        write_discoveries(summary, out);
    fprintf(out, "\nKills: %d\n", summary->kills);
    for (int32_t i = 0; i < summary->kill_kinds; i++)
        fprintf(out, "  %4d  %s\n", summary->kill_counts[i].count,
                summary->kill_counts[i].kind->name);
    fputs("\nNotable moments\n", out);
    for (const Moment *moment = summary->moments; moment < summary->moments + summary->moment_count;
         moment++)
        fprintf(out, "  turn %-6d depth %-3d %s\n", moment->turn, moment->depth, moment->what.text);
}

void morgue_write(const View *view, FILE *out)
{
    const Summary *const summary = view->summary;
    fprintf(out, "%s the %s, level %d, %s on depth %d, after %d turns.\n", summary->name,
            view->hero.calling->name, view->hero.level,
            summary_fate(summary->outcome, summary->cause.text).text, view->depth, view_turn(view));
    if (*summary->killer_thought.text)
        fprintf(out, "What the killer was thinking: %s\n", summary->killer_thought.text);
    fprintf(out, "Score %d%s. Health %d/%d. Gold %d.\n", view_score(view),
            summary->unranked ? " (unranked)" : "", view->hero.hp, view->hero.max_hp,
            view->hero.gold);
    fprintf(out,
            "Seed %" PRIu64 ". For the same dungeon: underbrood play --seed %" PRIu64
            " --class %s\n",
            summary->seed, summary->seed, view->hero.calling->id);
    write_deeds(view, out);
    fputs("\nLast messages\n", out);
    for (int64_t number = max_i64(0, view->events->count - LAST_MESSAGES);
         number < view->events->count; number++)
        fprintf(out, "  %s\n", events_get(view->events, number)->text);
    if (view->monster_count + view->hero.statuses.count > 0)
        write_surroundings(view, out);
    fputs("\nMap\n", out);
    write_map(view, out);
}

static bool save_morgue(const Home *home, const char *path, const View *view, Problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    FILE *const out = open_memstream(&text, &size);
    if (!out)
        return file_failed(problem, path);
    morgue_write(view, out);
    fclose(out);
    const bool saved =
        file_replace(home->ops, path, &(Bytes){(uint8_t *)text, (int32_t)size, 0}, NULL, problem);
    free(text);
    return saved;
}

/* The run's id keeps two runs of one name and one second apart. */
static FilePath stem_of(const RunHeader *header, const char *name)
{
    const time_t began = (time_t)header->began;
    struct tm local;
    char date[32] = "";
    if (localtime_r(&began, &local))
        strftime(date, sizeof date, "%Y%m%d-%H%M%S", &local);
    return file_path("%s-%s-%04x", home_escape(name).text, date,
                     (unsigned)(header->run_id & 0xffff));
}

static bool remove_save(const Home *home, const char *name, const char *suffix, Problem *problem)
{
    const FilePath path = home_save_path(home, name, suffix);
    return unlink(path.text) == 0 || errno == ENOENT || file_failed(problem, path.text);
}

/* A failure goes untold: the journal's last frame says the same. */
void morgue_mark_ended(const Home *home, const char *name)
{
    const int file =
        open(home_save_path(home, name, SUFFIX_ENDED).text, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    if (file >= 0)
        close(file);
}

/* An earlier try may have moved it already. */
static bool move_journal(const Home *home, const char *from, const char *to, Problem *problem)
{
    return !file_exists(from) || home->ops->rename(from, to) == 0 || file_failed(problem, to);
}

/* The journal and the mark go last: until then they are what says that the hero is dead. */
bool morgue_file_run(const Home *home, const char *name, Problem *outcome)
{
    const FilePath journal = home_save_path(home, name, SUFFIX_JOURNAL);
    if (!home_prepare(home, outcome) || !remove_save(home, name, SUFFIX_OLD_CHECKPOINT, outcome) ||
        !remove_save(home, name, SUFFIX_CHECKPOINT, outcome))
        return false;
    Recording *const recording = recording_open(journal.text, outcome);
    const View *const view =
        recording ? recording_show(recording, recording->stills.count - 1) : NULL;
    const RunHeader header = recording ? recording->header : (RunHeader){.began = time(NULL)};
    const FilePath stem = stem_of(&header, name);
    const FilePath morgue = file_path("%s/morgue/%s.txt", home->data.text, stem.text);
    const FilePath kept = file_path("%s/recordings/%s.ubr", home->data.text, stem.text);
    const bool told = view && view->summary->outcome != OUTCOME_NONE;
    bool good = true;
    if (told) {
        const Score score = score_of(view, header.run_id, time(NULL));
        good = save_morgue(home, morgue.text, view, outcome) && scores_add(home, &score, outcome);
    }
    if (recording)
        recording_close(recording);
    good = good && move_journal(home, journal.text, kept.text, outcome) &&
           remove_save(home, name, SUFFIX_ENDED, outcome);
    if (good)
        problem_set(outcome, "Filed as %s in %s under %s", stem.text,
                    told ? "morgue/ and recordings/" : "recordings/", home->data.text);
    return good;
}
