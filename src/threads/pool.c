#include "threads/pool.h"

#include "base/mem.h"
#include "base/num.h"
#include "base/platform.h"
#include "threads/crash_guard.h"
#include "threads/deque.h"
#include "trace/trace.h"

#include <stdlib.h>

enum {
    SUBMITTERS_MAX = 8, /* any more do their work alone */
    HELPER_BUDGET_MS = 100,
    HELPER_RESTART_MS = 500,
    UNITS_BETWEEN_CLOCK_READS = 64,
};

/* How long an idle thread looks for work before it sleeps: about what waking it would cost. */
#define SPIN (40 * NANOS_PER_US)
/* A submitter sleeps no longer than this at a time, so that it sees a stop. One that has a
 * slice to save sleeps a quarter of a frame, and does not spin. */
#define SUBMITTER_SLEEP (NANOS_PER_MS / 2)
/* A helper ends its tick after this long, so that to the watchdog a busy one is not a stuck one. */
#define HELPER_TICK (20 * NANOS_PER_MS)

/* One thread's place in the pool. */
typedef struct {
    Deque jobs;
    alignas(CACHE_LINE) Wakeup wakeup;
    atomic_bool taken; /* stays so for ever if its thread is abandoned */
    Pool *pool;
    WorkerId worker;
} Lane;

struct Pool {
    Lane lanes[SUBMITTERS_MAX + POOL_HELPERS_MAX]; /* the submitters' first */
    _Atomic uint32_t sleepers;                     /* a bit for each lane */
    Manager *manager;
    int32_t lane_count;
    void *memory;
};

/* One thread's progress through the pool's work. */
typedef struct {
    Pool *pool;
    int32_t lane;
    const StopToken *stop;
    Work *own;        /* a submitter works on nothing else; NULL for a helper */
    Work *work;       /* that of the counts below */
    int32_t held;     /* units that would be lost if the thread were */
    int32_t finished; /* and not yet taken off the work's count, which all threads share */
    TraceSpan chunks; /* those that it has run since it last reported; begins at 0 if none */
} Participant;

static void wake(Pool *pool, int32_t lane)
{
    if (atomic_fetch_and(&pool->sleepers, ~(1U << lane)) >> lane & 1)
        wakeup_post(&pool->lanes[lane].wakeup);
}

static void offer(Participant *self, Span span)
{
    Pool *const pool = self->pool;
    const int32_t submitter = self->work->submitter;
    deque_push(&pool->lanes[self->lane].jobs, self->work, span);
    const uint32_t sleepers = pool->sleepers;
    if (sleepers >> submitter & 1)
        wake(pool, submitter);
    else if (sleepers >> SUBMITTERS_MAX)
        wake(pool, SUBMITTERS_MAX + __builtin_ctz(sleepers >> SUBMITTERS_MAX));
}

/* A job that was offered just before could have found nobody to wake. */
static void fall_asleep(const Participant *self)
{
    Pool *const pool = self->pool;
    pool->sleepers |= 1U << self->lane;
    for (int32_t i = 0; i < pool->lane_count; i++)
        if (deque_holds(&pool->lanes[i].jobs, self->own))
            wake(pool, self->lane);
}

/* After this, only the client's thread touches the work. */
static void close_work(Pool *pool, Work *work)
{
    const int32_t submitter = work->submitter;
    work->open = false;
    wake(pool, submitter);
}

static void release_next_stage(Participant *self)
{
    Work *const work = self->work;
    StageSize size = {0};
    work->units_left = self->held = 1; /* in case sizing it crashes */
    while (size.units == 0 && !stop_requested(&work->failed) && ++work->stage < work->stages)
        size = work->size(work->data, work->stage);
    work->chunk = size.chunk;
    work->units_left = size.units;
    self->held = 0;
    if (size.units > 0)
        offer(self, (Span){0, size.units});
    else
        close_work(self->pool, work);
}

static void report_finished(Participant *self)
{
    const int32_t finished = self->finished;
    self->finished = 0;
    self->chunks.count = finished;
    trace_span(self->chunks);
    self->chunks = (TraceSpan){0};
    if (finished > 0 && atomic_fetch_sub(&self->work->units_left, finished) == finished)
        release_next_stage(self);
}

/* The sleep is counted first, since a helper may begin the next stage as soon as it is over. */
static void sleep_as_submitter(Work *work, Nanos until)
{
    work->slept += max_i64(0, until - clock_now());
    slice_sleep_until(until);
}

void pool_heed_slice(Work *work, int32_t thread_index)
{
    const Nanos until = slice_spent_until();
    if (until && thread_index == 0) {
        sleep_as_submitter(work, until);
    } else if (until) {
        work->held_until = until;
        const bool was_shielded = crash_guard_shield(true);
        wake(work->pool, work->submitter); /* to sleep as well, since waiting counts as a stall */
        crash_guard_shield(was_shielded);
        slice_sleep_until(until);
    }
}

/* Returns the first unit that was not run. Only here can the thread be forced to end. */
static int32_t run_units(const Work *work, Span span, int32_t thread_index, const StopToken *stop)
{
    int32_t unit = span.first;
    crash_guard_shield(false);
    while (unit < span.end && !stop_requested(stop) && !stop_requested(&work->failed) &&
           (thread_index == 0 || !slice_spent_until()))
        unit = work->run(work->data, work->stage, unit, span.end, thread_index, stop);
    crash_guard_shield(true);
    return unit;
}

/* Returns how many units it got through. */
static int32_t run_job(Participant *self, Span span)
{
    const Work *const work = self->work;
    while (span.end - span.first > work->chunk && !stop_requested(&work->failed)) {
        const int32_t chunks = (span.end - span.first - 1) / work->chunk + 1;
        const int32_t middle = span.first + chunks / 2 * work->chunk;
        offer(self, (Span){middle, span.end});
        span.end = middle;
    }
    self->held = span.end - span.first;
    const int32_t thread_index = self->own ? 0 : self->lane - SUBMITTERS_MAX + 1;
    const int32_t next = run_units(work, span, thread_index, self->stop);
    const int32_t through = stop_requested(&work->failed) ? self->held : next - span.first;
    self->finished += through;
    self->held = 0;
    if (span.first + through < span.end)
        offer(self, (Span){next, span.end});
    return through;
}

static Work *steal(Pool *pool, int32_t thief, const Work *wanted, Span *span)
{
    Work *work = NULL;
    for (int32_t i = 1; i <= pool->lane_count && !work; i++)
        work = deque_steal(&pool->lanes[(thief + i) % pool->lane_count].jobs, wanted, span);
    return work;
}

static void begin_chunks(Participant *self, bool stolen)
{
    Work *const work = self->work;
    if (stolen)
        atomic_fetch_add_explicit(&work->steals, 1, memory_order_relaxed);
    if (work->first_span && !self->chunks.begin)
        self->chunks =
            (TraceSpan){trace_now(), .kind = (uint8_t)((int32_t)work->first_span + work->stage),
                        .flags = SPAN_CHUNKS | (stolen ? SPAN_STOLEN : 0)};
}

/* Sets the participant's work. Returns false if none turned up in a short while. */
static bool find_job(Participant *self, Span *span)
{
    Deque *const jobs = &self->pool->lanes[self->lane].jobs;
    Work *work = deque_pop(jobs, span);
    if (!work) {
        report_finished(self); /* which may queue the next stage */
        work = deque_pop(jobs, span);
    }
    const bool steals = !work;
    if (steals) { /* only now, or its queue could come to hold two pieces of work */
        const Nanos give_up = clock_now() + (slice_is_limited() ? 0 : SPIN);
        do
            work = steal(self->pool, self->lane, self->own, span);
        while (!work && (!self->own || self->own->open) && clock_now() < give_up);
    }
    self->work = work;
    if (work)
        begin_chunks(self, steals);
    return work != NULL;
}

static void serve_as_submitter(void *argument)
{
    Participant *const self = argument;
    Wakeup *const wakeup = &self->pool->lanes[self->lane].wakeup;
    release_next_stage(self);
    while (self->own->open && !stop_requested(self->stop) && !stop_requested(&self->own->failed)) {
        Span span;
        if (find_job(self, &span)) {
            run_job(self, span);
            continue;
        }
        wakeup_take(wakeup);
        fall_asleep(self);
        const Nanos held_until = self->own->held_until;
        if (slice_is_limited() && held_until > clock_now())
            sleep_as_submitter(self->own, held_until);
        else if (self->own->open)
            wakeup_wait(wakeup, slice_is_limited() ? slice_frame() / 4 : SUBMITTER_SLEEP);
        slice_add_work(BUDGET_TURN_WORK);
        self->pool->sleepers &= ~(1U << self->lane);
    }
    report_finished(self);
}

/* Returns false if the helper is to stop. */
static bool await_slice(Participant *self)
{
    if (slice_spent_until()) {
        report_finished(self);
        slice_sleep_until(slice_spent_until());
    }
    return !stop_requested(self->stop);
}

static void serve_as_helper(void *argument)
{
    Participant *const self = argument;
    const Nanos end = clock_now() + HELPER_TICK;
    Span span;
    for (int32_t units = 0; await_slice(self) && find_job(self, &span);) {
        units += run_job(self, span);
        if (units < UNITS_BETWEEN_CLOCK_READS)
            continue;
        units = 0;
        if (clock_now() > end)
            break;
    }
    report_finished(self);
}

/* Returns as crash_guard_run() does, with the counts made good however the thread fared. */
static int serve(Participant *self, void (*role)(void *))
{
    const int ending = crash_guard_run(role, self);
    if (ending != GUARD_RETURNED && self->held > 0) {
        const int32_t submitter = self->work->submitter;
        stop_request(&self->work->failed);
        self->finished += self->held;
        report_finished(self);
        wake(self->pool, submitter);
    }
    return ending;
}

static void leave_lane(Lane *lane, int ending)
{
    lane->taken = false;
    crash_guard_shield(false);
    crash_guard_pass_on(ending);
}

static const char *helper_job(void *data, const StopToken *stop)
{
    Lane *const lane = data;
    Participant self = {lane->pool, (int32_t)(lane - lane->pool->lanes), stop};
    platform_lower_priority();
    crash_guard_shield(true);
    if (atomic_exchange(&lane->taken, true)) {
        crash_guard_shield(false);
        return "an abandoned thread has its place in the pool";
    }
    const int ending = serve(&self, serve_as_helper);
    fall_asleep(&self);
    leave_lane(lane, ending);
    return NULL;
}

bool pool_run_alone(const Work *work, const StopToken *stop)
{
    for (int32_t stage = 0; stage < work->stages; stage++) {
        const int32_t units = work->size(work->data, stage).units;
        for (int32_t unit = 0; unit < units;) {
            if (stop_requested(stop))
                return false;
            unit = work->run(work->data, stage, unit, units, 0, stop);
        }
    }
    return true;
}

bool pool_run(Pool *pool, Work *work, const StopToken *stop)
{
    Participant self = {pool, 0, stop, work, work};
    crash_guard_shield(true);
    while (self.lane < SUBMITTERS_MAX && atomic_exchange(&pool->lanes[self.lane].taken, true))
        self.lane++;
    if (self.lane == SUBMITTERS_MAX) {
        crash_guard_shield(false);
        return pool_run_alone(work, stop);
    }
    work->pool = pool;
    work->stage = -1;
    work->submitter = self.lane;
    work->open = true;
    const int ending = serve(&self, serve_as_submitter);
    const bool done = !work->open && !stop_requested(&work->failed);
    if (!done) {
        stop_request(&work->failed);
        pool_has_let_go(pool, work);
    }
    leave_lane(&pool->lanes[self.lane], ending);
    return done;
}

/* Throws away what is still queued, since the thread that queued it may be gone. */
bool pool_has_let_go(Pool *pool, Work *work)
{
    Span span;
    while (work->open && stop_requested(&work->failed) && steal(pool, 0, work, &span))
        if (atomic_fetch_sub(&work->units_left, span.end - span.first) == span.end - span.first)
            close_work(pool, work);
    return !work->open;
}

Pool *pool_create(Manager *manager)
{
    void *const memory = mem_zeroed(1, sizeof(Pool) + CACHE_LINE);
    Pool *const pool = cache_line_start(memory);
    pool->memory = memory;
    pool->manager = manager;
    pool->lane_count =
        SUBMITTERS_MAX + clamp_i32(manager_config(manager)->helpers, 0, POOL_HELPERS_MAX);
    for (int32_t i = 0; i < pool->lane_count; i++) {
        pool->lanes[i].pool = pool;
        wakeup_init(&pool->lanes[i].wakeup);
    }
    return pool;
}

int32_t pool_helpers(const Pool *pool)
{
    return pool->lane_count - SUBMITTERS_MAX;
}

void pool_start(Pool *pool)
{
    for (int32_t i = 0; i < pool_helpers(pool); i++) {
        Lane *const lane = &pool->lanes[SUBMITTERS_MAX + i];
        if (lane->worker.value || manager_is_full(pool->manager))
            continue;
        pool->sleepers |= 1U << (SUBMITTERS_MAX + i);
        lane->worker = manager_add(
            pool->manager, &(WorkerSpec){.name = phrase("pool-%d", i).text,
                                         .job = helper_job,
                                         .data = lane,
                                         .wakeup = &lane->wakeup,
                                         .core = manager_config(pool->manager)->pin ? i + 2 : 0,
                                         .budget_ms = HELPER_BUDGET_MS,
                                         .restart_ms = HELPER_RESTART_MS,
                                         .pure = true,
                                         .sliced = true});
    }
}

void pool_stop(Pool *pool)
{
    for (Lane *lane = pool->lanes; lane < pool->lanes + pool->lane_count; lane++) {
        if (lane->worker.value)
            manager_remove(pool->manager, lane->worker);
        lane->worker = (WorkerId){0};
    }
}

void pool_destroy(Pool *pool)
{
    if (!pool)
        return;
    pool_stop(pool);
    for (int32_t i = 0; i < pool->lane_count; i++)
        if (pool->lanes[i].taken) /* an abandoned thread may yet come back to it */
            return;
    for (int32_t i = 0; i < pool->lane_count; i++)
        wakeup_free(&pool->lanes[i].wakeup);
    free(pool->memory);
}
