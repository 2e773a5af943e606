/* Runs the real binary, named by UNDERBROOD_BINARY, with a temporary folder as its home. */
#ifndef SUPPORT_LAUNCH_H
#define SUPPORT_LAUNCH_H

#include "base/clock.h"
#include "store/file.h"

/* Only a failing test waits this long. */
#define LAUNCH_PATIENCE (30 * NANOS_PER_SECOND)
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef const char *const *Arguments; /* ended by NULL */

typedef struct {
    FilePath home;
    FilePath mod;   /* given as --data, unless empty */
    Bytes out, err; /* of the last launch_run() */
} Launcher;

void launch_open(Launcher *launcher);
/* Removes the folder. */
void launch_close(Launcher *launcher);
void launch_set_mod(Launcher *launcher, const char *yaml);

/* For a child process. `wrapper`, unless NULL, is a command that is given the game's to run. */
_Noreturn void launch_exec(const Launcher *launcher, Arguments wrapper, Arguments arguments);
/* The exit status, or 128 plus the signal, as a shell has it. */
int launch_status(int wait_status);
/* Runs it with no terminal, and fails unless it exits with `status`. Returns its output. */
const char *launch_run(Launcher *launcher, int status, Arguments arguments);
const char *launch_errors(const Launcher *launcher);

FilePath launch_path(const Launcher *launcher, const char *name);
FilePath launch_write(const Launcher *launcher, const char *name, const char *text);
/* The first file in the home that fits a shell pattern; empty if none does. */
FilePath launch_find(const Launcher *launcher, const char *pattern);
/* A file's text, which takes the place of the last output. */
const char *launch_read(Launcher *launcher, const char *path);

/* The number in that environment variable, or `usual` if it is not set. */
int64_t number_from(const char *variable, int64_t usual);
void assert_contains(const char *text, const char *part);
int32_t count_lines(const char *text);

#endif
