/* Runs pure code so that a crash in it, or a demand from another thread, ends only that code.
 *
 * Both arrive as signals whose handler jumps back out. That is safe only because pure code holds
 * no lock and owns no resource. Outside guard_run() a fault goes to whoever handled it before. */
#ifndef THREADS_GUARD_H
#define THREADS_GUARD_H

#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

enum { GUARD_RETURNED = 0, GUARD_FORCED = -1 };

/* A stack for the handler, so that overflowing the thread's own can be survived too. */
typedef struct {
    stack_t own, previous;
} GuardStack;

/* Call before starting guarded threads. Calling again is harmless. */
void guard_install(void);
/* The signals that a guarded thread should block: all but those that the guard needs. */
sigset_t guard_blocked_signals(void);
void guard_stack_begin(GuardStack *stack);
void guard_stack_end(GuardStack *stack);

/* Returns GUARD_RETURNED, GUARD_FORCED or the number of the fault's signal. Guards may nest. */
int guard_run(void (*code)(void *), void *argument);
/* Ends the enclosing guard as an inner one ended, once the caller has tidied up. */
void guard_pass_on(int ending);
/* Force is ignored while the shield is up: for short stretches that must not be left half done. */
void guard_shield(bool up);
/* Does nothing to a thread that is not inside guard_run(). */
void guard_force(pthread_t thread);
const char *guard_signal_name(int signal_number);

#endif
