/* Linked into the test programs that the thread sanitizer leaves out, which are the Makefile's
 * UNTHREADED. It ends any of them that starts a thread, or a process that could. */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static _Noreturn void refuse(const char *what)
{
    fprintf(stderr,
            "This test starts a %s, so the thread sanitizer must run it: move it, or take its "
            "program out of UNTHREADED in the Makefile.\n",
            what);
    _Exit(EXIT_FAILURE);
}

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter)
 */
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*run)(void *),
                   void *argument)
{
    (void)thread;
    (void)attributes;
    (void)run;
    (void)argument;
    refuse("thread");
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name,readability-non-const-parameter) */

pid_t fork(void)
{
    refuse("process");
}
