#include "world/agenda.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { WHEEL_FROM = 1000, WHEEL_MS = 1024, PAGE_APPOINTMENTS = 21 };

/* Pages are named by their place plus one, so that zero is none. */
typedef struct {
    int32_t next, count;
    Appointment at[PAGE_APPOINTMENTS];
} Page;

typedef struct {
    int32_t first, last;
} Slot;

/* It holds only times after `open_ms` and less than a turn of the wheel beyond. */
struct Wheel {
    Slot slots[WHEEL_MS];
    VEC_OF(Page) pages;
    int32_t free_page;
    int32_t count;
    GameMs open_ms;
    Appointments spare; /* for sorting */
};

static bool earlier(const Appointment *a, const Appointment *b)
{
    return a->at_ms != b->at_ms ? a->at_ms < b->at_ms : a->who.value < b->who.value;
}

static void heap_add(Appointments *heap, Appointment appointment)
{
    VEC_PUSH(heap, appointment);
    int32_t hole = heap->count - 1;
    for (; hole > 0 && earlier(&appointment, &heap->at[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap->at[hole] = heap->at[(hole - 1) / 2];
    heap->at[hole] = appointment;
}

static void heap_drop_first(Appointments *heap)
{
    assert(heap->count > 0);
    const Appointment last = heap->at[--heap->count];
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
    page_of(wheel, name)->next = page_of(wheel, name)->count = 0;
    *(slot->last ? &page_of(wheel, slot->last)->next : &slot->first) = name;
    slot->last = name;
}

static void wheel_add(Wheel *wheel, Appointment appointment)
{
    Slot *const slot = &wheel->slots[appointment.at_ms % WHEEL_MS];
    if (!slot->last || page_of(wheel, slot->last)->count == PAGE_APPOINTMENTS)
        add_page(wheel, slot);
    Page *const page = page_of(wheel, slot->last);
    page->at[page->count++] = appointment;
    wheel->count++;
}

static int32_t end_of_run(const Appointments *list, int32_t start)
{
    int32_t end = min_i32(start + 1, list->count);
    while (end < list->count && list->at[end - 1].who.value <= list->at[end].who.value)
        end++;
    return end;
}

/* Merges each pair of runs that are in order already. Returns how many runs that leaves. */
static int32_t merge_runs(const Appointments *from, Appointments *to)
{
    int32_t runs = 0;
    for (to->count = 0; to->count < from->count; runs++) {
        const int32_t middle = end_of_run(from, to->count);
        const int32_t end = end_of_run(from, middle);
        for (int32_t left = to->count, right = middle; to->count < end;) {
            const bool takes_left =
                right == end ||
                (left < middle && from->at[left].who.value <= from->at[right].who.value);
            to->at[to->count++] = from->at[takes_left ? left : right];
            left += takes_left;
            right += !takes_left;
        }
    }
    return runs;
}

/* Those who were booked in one millisecond came in order of id, so a slot is a few sorted runs. */
static void sort_open_slot(Agenda *agenda)
{
    Appointments *const spare = &agenda->wheel->spare;
    VEC_RESERVE(spare, agenda->open.count);
    for (int32_t runs = 2; runs > 1;) {
        runs = merge_runs(&agenda->open, spare);
        const Appointments merged = *spare;
        *spare = agenda->open;
        agenda->open = merged;
    }
}

static void open_next_slot(Agenda *agenda)
{
    Wheel *const wheel = agenda->wheel;
    Appointments *const open = &agenda->open;
    Slot *slot = NULL;
    do
        slot = &wheel->slots[++wheel->open_ms % WHEEL_MS];
    while (!slot->first);
    open->count = agenda->taken = 0;
    for (int32_t name = slot->first; name; name = page_of(wheel, name)->next) {
        const Page *const page = page_of(wheel, name);
        if (page->next)
            pages_prefetch(page_of(wheel, page->next), sizeof *page);
        VEC_RESERVE(open, open->count + page->count);
        memcpy(open->at + open->count, page->at, (size_t)page->count * sizeof *page->at);
        open->count += page->count;
    }
    page_of(wheel, slot->last)->next = wheel->free_page;
    wheel->free_page = slot->first;
    *slot = (Slot){0};
    wheel->count -= open->count;
    sort_open_slot(agenda);
}

void agenda_free(Agenda *agenda)
{
    if (agenda->wheel) {
        free(agenda->wheel->pages.at);
        free(agenda->wheel->spare.at);
    }
    free(agenda->wheel);
    free(agenda->heap.at);
    free(agenda->open.at);
    *agenda = (Agenda){0};
}

void agenda_clear(Agenda *agenda)
{
    Wheel *const wheel = agenda->wheel;
    agenda->heap.count = agenda->open.count = agenda->taken = 0;
    if (wheel)
        *wheel =
            (Wheel){.pages = {wheel->pages.at, 0, wheel->pages.capacity}, .spare = wheel->spare};
}

/* Any part may come to hold them all, but memory that is not touched costs nothing. */
void agenda_reserve(Agenda *agenda, int32_t count)
{
    VEC_RESERVE(&agenda->heap, count);
    if (count < WHEEL_FROM)
        return;
    if (!agenda->wheel)
        agenda->wheel = MEM_NEW(Wheel, 1);
    VEC_RESERVE(&agenda->wheel->pages, count / PAGE_APPOINTMENTS + WHEEL_MS);
    VEC_RESERVE(&agenda->wheel->spare, count);
    VEC_RESERVE(&agenda->open, count);
}

void agenda_add(Agenda *agenda, Appointment appointment)
{
    Wheel *const wheel = agenda->wheel;
    if (wheel && appointment.at_ms > wheel->open_ms &&
        appointment.at_ms - wheel->open_ms < WHEEL_MS)
        wheel_add(wheel, appointment);
    else
        heap_add(&agenda->heap, appointment);
}

/* Among those that are not on the wheel. */
static const Appointment *first_at_hand(const Agenda *agenda)
{
    const Appointment *const heaped = agenda->heap.count > 0 ? agenda->heap.at : NULL;
    if (agenda->taken == agenda->open.count)
        return heaped;
    const Appointment *const slotted = &agenda->open.at[agenda->taken];
    return heaped && earlier(heaped, slotted) ? heaped : slotted;
}

const Appointment *agenda_first(Agenda *agenda)
{
    if (agenda->taken == agenda->open.count && agenda->wheel && agenda->wheel->count > 0)
        open_next_slot(agenda);
    return first_at_hand(agenda);
}

void agenda_drop_if_first(Agenda *agenda, ActorId who)
{
    const Appointment *const first = first_at_hand(agenda);
    if (!first || first->who.value != who.value)
        return;
    if (first != agenda->heap.at) {
        agenda->taken++;
        return;
    }
    if (agenda->wheel && agenda->wheel->count == 0) /* an empty wheel must keep up with the time */
        agenda->wheel->open_ms = max_i64(agenda->wheel->open_ms, first->at_ms);
    heap_drop_first(&agenda->heap);
}
