#include "threads/crash_guard.h"

#include "base/mem.h"

#include <setjmp.h>

enum { FORCE_SIGNAL = SIGUSR2 };
/* The default is 128 KiB with musl, and 8 MiB with glibc, which a limit on memory may not allow. */
enum { THREAD_STACK_BYTES = 512 * 1024 };

static const struct {
    int number;
    const char *name;
} FAULTS[] = {{SIGSEGV, "SIGSEGV"},
              {SIGBUS, "SIGBUS"},
              {SIGFPE, "SIGFPE"},
              {SIGILL, "SIGILL"},
              {SIGABRT, "SIGABRT"}};

/* A signal handler can be passed nothing, so what it needs is global. */
static struct sigaction earlier_actions[COUNT_OF(FAULTS)];
static _Thread_local sigjmp_buf *volatile escape;
static _Thread_local volatile sig_atomic_t caught, shielded;

static void on_signal(int number)
{
    sigjmp_buf *const target = escape;
    if (target && !(number == FORCE_SIGNAL && shielded)) {
        shielded = true;
        caught = number == FORCE_SIGNAL ? GUARD_FORCED : number;
        siglongjmp(*target, 1);
    }
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        if (FAULTS[i].number == number) {
            sigaction(number, &earlier_actions[i], NULL);
            raise(number);
        }
    }
}

void crash_guard_install(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_ONSTACK | SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(FORCE_SIGNAL, &action, NULL);
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++) {
        struct sigaction earlier;
        sigaction(FAULTS[i].number, &action, &earlier);
        if (earlier.sa_handler != on_signal)
            earlier_actions[i] = earlier;
    }
}

/* A thread inherits its creator's mask, so it is never open to a signal meant for the owner. */
bool crash_guard_start_thread(pthread_t *thread, void *(*run)(void *), void *argument)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return false;
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    sigset_t blocked;
    sigset_t before;
    sigfillset(&blocked);
    sigdelset(&blocked, FORCE_SIGNAL);
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++)
        sigdelset(&blocked, FAULTS[i].number);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    const bool started = pthread_create(thread, &attributes, run, argument) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

void crash_guard_stack_begin(GuardStack *stack)
{
    const stack_t own = {.ss_sp = stack->bytes, .ss_size = sizeof stack->bytes};
    sigaltstack(&own, &stack->previous);
}

/* A sanitizer frees whichever stack it finds when the thread ends, so its own goes back. */
void crash_guard_stack_end(GuardStack *stack)
{
    sigaltstack(&stack->previous, NULL);
}

int crash_guard_run(void (*code)(void *), void *argument)
{
    sigjmp_buf *const outer = escape;
    const bool was_shielded = shielded;
    sigjmp_buf target;
    /* Saving the mask unblocks the signal again after the jump. */
    if (sigsetjmp(target, 1) != 0) {
        escape = outer;
        shielded = was_shielded;
        return caught;
    }
    escape = &target;
    code(argument);
    escape = outer;
    return GUARD_RETURNED;
}

void crash_guard_pass_on(int ending)
{
    if (ending != GUARD_RETURNED)
        on_signal(ending == GUARD_FORCED ? FORCE_SIGNAL : ending);
}

bool crash_guard_shield(bool up)
{
    const bool was_up = shielded;
    shielded = up;
    return was_up;
}

void crash_guard_force(pthread_t thread)
{
    pthread_kill(thread, FORCE_SIGNAL);
}

const char *crash_guard_signal_name(int signal_number)
{
    for (int32_t i = 0; i < COUNT_OF(FAULTS); i++)
        if (FAULTS[i].number == signal_number)
            return FAULTS[i].name;
    return "a signal";
}
