#include "store/run_open.h"

#include "store/morgue.h"

#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* Short enough to read out to a friend. */
#define RANDOM_SEEDS UINT64_C(1000000000)
/* `dump` holds the lock for a moment, to learn whether the run is being played. */
#define LOCK_PATIENCE (50 * NANOS_PER_MS)

/* A new run may be played without the lock; the journal then writes nothing, and says why. */
static bool take_lock(FileLock *lock, const Home *home, const char *name, Error *notice)
{
    Error why;
    home_prepare(home);
    lock->path = home_save_path(home, name, SUFFIX_LOCK);
    if (lock_hold(lock, LOCK_PATIENCE, &why))
        return true;
    if (lock->busy)
        return error_set(notice, "%s is being played in another window", name);
    return !home_has_save(home, name) ||
           error_set(notice, "%s cannot be played, and nothing was changed. %s", name, why.text);
}

/* The option that asks for another kind of run than this, or NULL. */
static const char *contradiction(const Variant *asked, const Variant *run)
{
    if (asked->day && asked->day != run->day)
        return "--daily";
    if (*asked->mode && !text_same(asked->mode, variant_mode(run)))
        return "--mode";
    const bool same = text_same(variant_challenges(asked).text, variant_challenges(run).text);
    return asked->challenge_count && !same ? "--challenge" : NULL;
}

static bool suits_request(const Resumed *run, RunRequest request, Error *notice)
{
    const RunHeader *const header = &run->header;
    const char *const advice = "choose another name for a new run";
    if (request.must_be_new)
        return error_set(notice, "%s is still alive; %s", request.name, advice);
    if (request.seed && *request.seed != header->seed)
        return error_set(notice,
                         "%s is alive with seed %" PRIu64 ", not %" PRIu64
                         "; leave out --seed to continue, or %s",
                         request.name, header->seed, *request.seed, advice);
    if (request.class_id && !text_same(request.class_id, header->class_id))
        return error_set(notice,
                         "%s is alive as a %s, not a %s; leave out --class to continue, or %s",
                         request.name, header->class_id, request.class_id, advice);
    const char *const option = contradiction(&request.variant, &header->variant);
    if (option)
        return error_set(notice, "%s is alive in a %s; leave out %s to continue, or %s",
                         request.name, variant_name(&header->variant).text, option, advice);
    if (request.wizard && !game_view(run->game)->summary->unranked)
        return error_set(notice,
                         "%s is alive, and --wizard would unrank the run for good; leave it out "
                         "to continue, or %s",
                         request.name, advice);
    return true;
}

/* A journal with a sound part is copied aside and then cut to that part. Any other file is moved.
 */
static bool keep_damaged(const Resumed *run, const char *path, SaveFile which, Error *error)
{
    const FilePath stem = file_path("%s.damaged", path);
    if (which == SAVE_JOURNAL && run->journal.count > 0) {
        Bytes whole = {0};
        FilePath copy;
        const bool kept = bytes_read_file(&whole, path, RECORD_FILE_BYTES_MAX, error) &&
                          file_keep(stem.text, "", &whole, &copy, error) &&
                          file_replace(path, &run->journal, NULL, error);
        bytes_free(&whole);
        return kept;
    }
    return file_move_aside(path, stem.text, "", error);
}

static bool set_damage_aside(const Resumed *run, const Home *home, const char *name, Error *notice)
{
    bool kept = false;
    for (SaveFile which = SAVE_JOURNAL; which < SAVE_FILE_COUNT; which++) {
        const FilePath path = home_save_path(home, name, SAVE_SUFFIXES[which]);
        if (!run->damaged[which] || !file_exists(path.text))
            continue;
        if (!keep_damaged(run, path.text, which, notice))
            return error_set(notice, "%s It cannot be set aside: %s", run->notice.text,
                             notice->text);
        kept = true;
    }
    *notice = run->notice;
    if (kept)
        resume_add_notice(notice, "The file is kept, as .damaged.");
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

static bool continue_run(const Resumed *run, const Home *home, const Catalog *current,
                         RunRequest request, Error *notice)
{
    if (!suits_request(run, request, notice) || !set_damage_aside(run, home, request.name, notice))
        return false;
    if (request.no_new_run)
        resume_add_notice(notice,
                          phrase("%s; this run has its own data.", request.no_new_run).text);
    else if (!same_sources(run->catalog->sources, current->sources))
        resume_add_notice(notice,
                          "The game's data has changed; a new run is needed to see the change.");
    return true;
}

static uint64_t seed_for(const RunRequest *request)
{
    if (request->variant.day)
        return (uint64_t)request->variant.day;
    return request->seed
               ? *request->seed
               : mix_u64((uint64_t)clock_read(CLOCK_REALTIME) ^ (uint64_t)getpid()) % RANDOM_SEEDS;
}

static bool begin_run(Resumed *run, GameHost host, RunRequest request, Error *notice)
{
    if (request.no_new_run)
        return error_set(notice, "%s, so no run can begin", request.no_new_run);
    if (request.class_id && !CATALOG_FIND(host.catalog->classes, request.class_id))
        return error_set(notice, "there is no class \"%s\"", request.class_id);
    resume_free(run);
    *run = (Resumed){.is_new = true};
    if (!variant_is_plain(&request.variant)) {
        host.catalog = run->catalog = catalog_vary(host.catalog, request.variant, notice);
        if (!run->catalog)
            return false;
    }
    const HeroClass *const hero_class =
        request.class_id ? CATALOG_FIND(host.catalog->classes, request.class_id) : NULL;
    run->game = game_create(host, (GameSetup){seed_for(&request), hero_class, request.name});
    run->header = header_of_new_run(run->game);
    return true;
}

static bool get_game(Resumed *run, const Home *home, GameHost host, RunRequest request,
                     Error *notice)
{
    switch (resume_run(home, request.name, host.manager, host.threaded, run)) {
    case RESUME_ALIVE:
        return continue_run(run, home, host.catalog, request, notice);
    case RESUME_REFUSED:
        *notice = run->notice;
        return false;
    case RESUME_ENDED:
        if (!morgue_file_run(home, request.name, NANOS_PER_SECOND, notice))
            return error_set(notice, "the last run of %s has ended, but cannot be filed: %s",
                             request.name, notice->text);
        error_set(notice, "The last run of %s had ended; this is a new one.", request.name);
        resume_add_notice(notice, run->notice.text);
        return begin_run(run, host, request, notice);
    default:
        return set_damage_aside(run, home, request.name, notice) &&
               begin_run(run, host, request, notice);
    }
}

bool run_open(Resumed *run, FileLock *lock, const Home *home, GameHost host, RunRequest request,
              Error *notice)
{
    notice->text[0] = '\0';
    if (summary_check_name(request.name, notice) && take_lock(lock, home, request.name, notice) &&
        get_game(run, home, host, request, notice))
        return true;
    resume_free(run);
    lock_release(lock);
    return false;
}
