#include "world/schedule.h"

#include <assert.h>
#include <stdlib.h>

enum { WHEEL_FROM = 1000, WHEEL_MS = 1024, PAGE_ENTRIES = 31 };

/* Pages are named by their place plus one, so that zero is none. Their slot gives the time. */
typedef struct {
    int32_t next;
    struct {
        ActorId who;
        Actor *where;
    } at[PAGE_ENTRIES];
} Page;

typedef struct {
    int32_t first, last;
    int32_t room; /* in the last page; the others are full */
} Slot;

/* It holds only times after `open_ms` and less than a turn of the wheel beyond. */
struct Wheel {
    Slot slots[WHEEL_MS];
    VEC_OF(Page) pages;
    int32_t free_page;
    int32_t count;
    GameMs open_ms;
    ScheduleEntries spare; /* for sorting */
};

static bool earlier(const ScheduleEntry *a, const ScheduleEntry *b)
{
    return a->at_ms != b->at_ms ? a->at_ms < b->at_ms : a->who.value < b->who.value;
}

static void heap_add(ScheduleEntries *heap, ScheduleEntry entry)
{
    VEC_PUSH(heap, entry);
    int32_t hole = heap->count - 1;
    for (; hole > 0 && earlier(&entry, &heap->at[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap->at[hole] = heap->at[(hole - 1) / 2];
    heap->at[hole] = entry;
}

static void heap_drop_first(ScheduleEntries *heap)
{
    assert(heap->count > 0);
    const ScheduleEntry last = heap->at[--heap->count];
    int32_t hole = 0;
    for (int32_t child = 1; child < heap->count; child = 2 * hole + 1) {
        child += child + 1 < heap->count && earlier(&heap->at[child + 1], &heap->at[child]);
        if (!earlier(&heap->at[child], &last))
            break;
        heap->at[hole] = heap->at[child];
        hole = child;
    }
    heap->at[hole] = last;
}

static Page *page_of(const Wheel *wheel, int32_t name)
{
    return &wheel->pages.at[name - 1];
}

static void add_page(Wheel *wheel, Slot *slot)
{
    int32_t name = wheel->free_page;
    if (name) {
        wheel->free_page = page_of(wheel, name)->next;
    } else {
        VEC_RESERVE(&wheel->pages, wheel->pages.count + 1);
        name = ++wheel->pages.count;
    }
    prefetch_bytes(page_of(wheel, name), sizeof(Page));
    page_of(wheel, name)->next = 0;
    *(slot->last ? &page_of(wheel, slot->last)->next : &slot->first) = name;
    slot->last = name;
    slot->room = PAGE_ENTRIES;
}

static void wheel_add(Wheel *wheel, ScheduleEntry entry)
{
    Slot *const slot = &wheel->slots[entry.at_ms % WHEEL_MS];
    if (slot->room == 0)
        add_page(wheel, slot);
    Page *const page = page_of(wheel, slot->last);
    const int32_t place = PAGE_ENTRIES - slot->room--;
    page->at[place].who = entry.who;
    page->at[place].where = entry.where;
    wheel->count++;
}

static int32_t end_of_run(const ScheduleEntries *list, int32_t start)
{
    int32_t end = min_i32(start + 1, list->count);
    while (end < list->count && list->at[end - 1].who.value <= list->at[end].who.value)
        end++;
    return end;
}

static void merge(const ScheduleEntry *left, const ScheduleEntry *middle, const ScheduleEntry *end,
                  ScheduleEntry *to)
{
    const ScheduleEntry *right = middle;
    while (left < middle && right < end) {
        while (left < middle && left->who.value <= right->who.value)
            *to++ = *left++;
        while (left < middle && right < end && right->who.value < left->who.value)
            *to++ = *right++;
    }
    while (left < middle)
        *to++ = *left++;
    while (right < end)
        *to++ = *right++;
}

/* Merges each pair of runs that are in order already. Returns how many runs that leaves. */
static int32_t merge_runs(const ScheduleEntries *from, ScheduleEntries *to)
{
    int32_t runs = 0;
    for (to->count = 0; to->count < from->count; runs++) {
        const int32_t middle = end_of_run(from, to->count);
        const int32_t end = end_of_run(from, middle);
        merge(from->at + to->count, from->at + middle, from->at + end, to->at + to->count);
        to->count = end;
    }
    return runs;
}

/* Entries added in one millisecond come in order of id, so a slot is a few sorted runs. */
static void sort_open_slot(Schedule *schedule)
{
    ScheduleEntries *const spare = &schedule->wheel->spare;
    VEC_RESERVE(spare, schedule->open.count);
    for (int32_t runs = 2; runs > 1;) {
        runs = merge_runs(&schedule->open, spare);
        const ScheduleEntries merged = *spare;
        *spare = schedule->open;
        schedule->open = merged;
    }
}

static void open_next_slot(Schedule *schedule)
{
    Wheel *const wheel = schedule->wheel;
    ScheduleEntries *const open = &schedule->open;
    Slot *slot = NULL;
    do
        slot = &wheel->slots[++wheel->open_ms % WHEEL_MS];
    while (!slot->first);
    open->count = schedule->taken = 0;
    for (int32_t name = slot->first; name; name = page_of(wheel, name)->next) {
        const Page *const page = page_of(wheel, name);
        if (page->next)
            prefetch_bytes(page_of(wheel, page->next), sizeof *page);
        const int32_t count = page->next ? PAGE_ENTRIES : PAGE_ENTRIES - slot->room;
        VEC_RESERVE(open, open->count + count);
        ScheduleEntry *const entries = open->at + open->count;
        for (int32_t i = 0; i < count; i++)
            entries[i] = (ScheduleEntry){wheel->open_ms, page->at[i].who, page->at[i].where};
        open->count += count;
    }
    page_of(wheel, slot->last)->next = wheel->free_page;
    wheel->free_page = slot->first;
    *slot = (Slot){0};
    wheel->count -= open->count;
    sort_open_slot(schedule);
}

void schedule_free(Schedule *schedule)
{
    if (schedule->wheel) {
        free(schedule->wheel->pages.at);
        free(schedule->wheel->spare.at);
    }
    free(schedule->wheel);
    free(schedule->heap.at);
    free(schedule->open.at);
    *schedule = (Schedule){0};
}

void schedule_clear(Schedule *schedule)
{
    Wheel *const wheel = schedule->wheel;
    schedule->heap.count = schedule->open.count = schedule->taken = 0;
    if (wheel)
        *wheel =
            (Wheel){.pages = {wheel->pages.at, 0, wheel->pages.capacity}, .spare = wheel->spare};
}

/* The heap or the wheel may come to hold every entry. Untouched pages cost no memory. */
void schedule_reserve(Schedule *schedule, int32_t count)
{
    VEC_RESERVE(&schedule->heap, count);
    if (count < WHEEL_FROM)
        return;
    if (!schedule->wheel)
        schedule->wheel = MEM_NEW(Wheel, 1);
    VEC_RESERVE(&schedule->wheel->pages, count / PAGE_ENTRIES + WHEEL_MS);
    VEC_RESERVE(&schedule->wheel->spare, count);
    VEC_RESERVE(&schedule->open, count);
}

void schedule_add(Schedule *schedule, GameMs at_ms, ActorId who, Actor *where)
{
    const ScheduleEntry entry = {at_ms, who, where};
    Wheel *const wheel = schedule->wheel;
    if (wheel && entry.at_ms > wheel->open_ms && entry.at_ms - wheel->open_ms < WHEEL_MS)
        wheel_add(wheel, entry);
    else
        heap_add(&schedule->heap, entry);
}

/* The earliest entry in the heap or the open slot. */
static const ScheduleEntry *first_at_hand(const Schedule *schedule)
{
    const ScheduleEntry *const heaped = schedule->heap.count > 0 ? schedule->heap.at : NULL;
    if (schedule->taken == schedule->open.count)
        return heaped;
    const ScheduleEntry *const slotted = &schedule->open.at[schedule->taken];
    return heaped && earlier(heaped, slotted) ? heaped : slotted;
}

const ScheduleEntry *schedule_first(Schedule *schedule)
{
    if (schedule->taken == schedule->open.count && schedule->wheel && schedule->wheel->count > 0)
        open_next_slot(schedule);
    return first_at_hand(schedule);
}

void schedule_drop_if_first(Schedule *schedule, ActorId who)
{
    const ScheduleEntry *const first = first_at_hand(schedule);
    if (!first || first->who.value != who.value)
        return;
    if (first != schedule->heap.at) {
        schedule->taken++;
        return;
    }
    if (schedule->wheel && schedule->wheel->count == 0) /* an empty wheel follows the clock */
        schedule->wheel->open_ms = max_i64(schedule->wheel->open_ms, first->at_ms);
    heap_drop_first(&schedule->heap);
}
