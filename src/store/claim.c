#include "store/claim.h"

#include "store/morgue.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* Short enough to read out to a friend. */
#define RANDOM_SEEDS UINT64_C(1000000000)
/* `dump` holds the lock for a moment, to learn whether the run is being played. */
#define LOCK_PATIENCE (50 * NANOS_PER_MS)

/* A new run may be played without the lock; the journal then writes nothing, and says why. */
static bool take_lock(Claim *claim, const Home *home, const char *name, Problem *notice)
{
    Problem why;
    home_prepare(home);
    claim->lock.path = home_save_path(home, name, SUFFIX_LOCK);
    if (lock_hold(&claim->lock, LOCK_PATIENCE, &why))
        return true;
    if (claim->lock.busy)
        return problem_set(notice, "%s is being played in another window", name);
    return !home_has_save(home, name) ||
           problem_set(notice, "%s cannot be played, and nothing was changed. %s", name, why.text);
}

static bool suits_wish(const Resumed *run, RunWish wish, Problem *notice)
{
    const RunHeader *const header = &run->header;
    const char *const advice = "choose another name for a new run";
    if (wish.must_be_new)
        return problem_set(notice, "%s is still alive; %s", wish.name, advice);
    if (wish.seed && *wish.seed != header->seed)
        return problem_set(notice,
                           "%s is alive with seed %" PRIu64 ", not %" PRIu64
                           "; leave out --seed to continue, or %s",
                           wish.name, header->seed, *wish.seed, advice);
    if (wish.class_id && !text_same(wish.class_id, header->class_id))
        return problem_set(notice,
                           "%s is alive as a %s, not a %s; leave out --class to continue, or %s",
                           wish.name, header->class_id, wish.class_id, advice);
    if (wish.wizard && !game_view(run->game)->summary->unranked)
        return problem_set(notice,
                           "%s is alive, and --wizard would unrank the run for good; leave it out "
                           "to continue, or %s",
                           wish.name, advice);
    return true;
}

/* A journal with a sound part is copied aside and then cut to that part. Any other file is moved.
 */
static bool keep_damaged(const Resumed *run, const char *path, SaveFile which, Problem *problem)
{
    const FilePath stem = file_path("%s.damaged", path);
    if (which == SAVE_JOURNAL && run->journal.count > 0) {
        Bytes whole = {0};
        FilePath copy;
        const bool kept = bytes_read_file(&whole, path, RECORD_FILE_BYTES_MAX, problem) &&
                          file_keep(stem.text, "", &whole, &copy, problem) &&
                          file_replace(path, &run->journal, NULL, problem);
        bytes_free(&whole);
        return kept;
    }
    return file_move_aside(path, stem.text, "", problem);
}

static bool set_damage_aside(const Resumed *run, const Home *home, const char *name,
                             Problem *notice)
{
    bool kept = false;
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++) {
        const FilePath path = home_save_path(home, name, SAVE_SUFFIXES[which]);
        if (!run->damaged[which] || !file_exists(path.text))
            continue;
        if (!keep_damaged(run, path.text, which, notice))
            return problem_set(notice, "%s It cannot be set aside: %s", run->notice.text,
                               notice->text);
        kept = true;
    }
    *notice = run->notice;
    if (kept)
        notice_add(notice, "The file is kept, as .damaged.");
    return true;
}

static bool same_sources(Sources a, Sources b)
{
    bool same = a.count == b.count;
    for (int32_t i = 0; i < a.count && same; i++)
        same = a.at[i].size == b.at[i].size &&
               memcmp(a.at[i].bytes, b.at[i].bytes, (size_t)a.at[i].size) == 0;
    return same;
}

static bool take_up(Claim *claim, const Home *home, const Catalog *current, RunWish wish,
                    Problem *notice)
{
    const Resumed *const run = &claim->run;
    if (!suits_wish(run, wish, notice) || !set_damage_aside(run, home, wish.name, notice))
        return false;
    if (wish.no_new_run)
        notice_add(notice, phrase("%s; this run has its own data.", wish.no_new_run).text);
    else if (!same_sources(run->catalog->sources, current->sources))
        notice_add(notice, "The game's data has changed; a new run is needed to see the change.");
    claim->resumed = true;
    return true;
}

static bool begin(Claim *claim, GameHost host, RunWish wish, Problem *notice)
{
    if (wish.no_new_run)
        return problem_set(notice, "%s, so no run can begin", wish.no_new_run);
    const HeroClass *const calling =
        wish.class_id ? CATALOG_FIND(host.catalog->classes, wish.class_id) : NULL;
    if (wish.class_id && !calling)
        return problem_set(notice, "there is no class \"%s\"", wish.class_id);
    const uint64_t any =
        mix_u64((uint64_t)clock_read(CLOCK_REALTIME) ^ (uint64_t)getpid()) % RANDOM_SEEDS;
    claim->run = (Resumed){
        .game = game_create(host, (GameSetup){wish.seed ? *wish.seed : any, calling, wish.name})};
    claim->run.header = header_of_new_run(claim->run.game);
    return true;
}

static bool get_game(Claim *claim, const Home *home, GameHost host, RunWish wish, Problem *notice)
{
    switch (resume_run(home, wish.name, host.manager, host.threaded, &claim->run)) {
    case RESUME_ALIVE:
        return take_up(claim, home, host.catalog, wish, notice);
    case RESUME_REFUSED:
        *notice = claim->run.notice;
        return false;
    case RESUME_ENDED:
        if (!morgue_file_run(home, wish.name, NANOS_PER_SECOND, notice))
            return problem_set(notice, "the last run of %s has ended, but cannot be filed: %s",
                               wish.name, notice->text);
        problem_set(notice, "The last run of %s had ended; this is a new one.", wish.name);
        notice_add(notice, claim->run.notice.text);
        return begin(claim, host, wish, notice);
    default:
        return set_damage_aside(&claim->run, home, wish.name, notice) &&
               begin(claim, host, wish, notice);
    }
}

bool claim_run(Claim *claim, const Home *home, GameHost host, RunWish wish, Problem *notice)
{
    *claim = (Claim){0};
    notice->text[0] = '\0';
    if (hero_name_check(wish.name, notice) && take_lock(claim, home, wish.name, notice) &&
        get_game(claim, home, host, wish, notice))
        return true;
    claim_release(claim);
    return false;
}

void claim_release(Claim *claim)
{
    resumed_free(&claim->run);
    lock_release(&claim->lock);
}
