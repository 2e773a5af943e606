/* Runs pure code so that a crash in it, or a demand from another thread, ends only that code.
 *
 * Both arrive as signals whose handler jumps back out. That is safe only because pure code holds
 * no lock and owns no resource. Outside crash_guard_run() a fault goes to whoever handled it
 * before. */
#ifndef THREADS_CRASH_GUARD_H
#define THREADS_CRASH_GUARD_H

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

enum { GUARD_RETURNED = 0, GUARD_FORCED = -1 };

/* A stack for the handler, so that overflowing the thread's own can be survived too. */
typedef struct {
    stack_t previous;
    char bytes[128 * 1024];
} GuardStack;

/* Call before starting guarded threads. Calling again is harmless. */
void crash_guard_install(void);
/* Starts a thread that blocks every signal but the guard's. False if the system refuses. */
bool crash_guard_start_thread(pthread_t *thread, void *(*run)(void *), void *argument);
void crash_guard_stack_begin(GuardStack *stack);
void crash_guard_stack_end(GuardStack *stack);

/* Returns GUARD_RETURNED, GUARD_FORCED or the number of the fault's signal. Guards may nest. */
int crash_guard_run(void (*code)(void *), void *argument);
/* Ends the enclosing guard as an inner one ended, once the caller has tidied up. */
void crash_guard_pass_on(int ending);
/* Force is ignored while the shield is up: for short stretches that must not be left half done.
 * Returns whether it was up. */
bool crash_guard_shield(bool up);
/* Does nothing to a thread that is not inside crash_guard_run(). */
void crash_guard_force(pthread_t thread);
const char *crash_guard_signal_name(int signal_number);

#endif
