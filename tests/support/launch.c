#include "support/launch.h"

#include "support/test.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { ARGUMENTS_MAX = 40, OUTPUT_MAX = 64 << 20, CANNOT_RUN = 127 };

void launch_open(Launcher *launcher)
{
    const char *const temporary = getenv("TMPDIR");
    *launcher = (Launcher){file_path("%s/underbrood-XXXXXX", temporary ? temporary : "/tmp")};
    assert_non_null(getenv("UNDERBROOD_BINARY"));
    assert_non_null(mkdtemp(launcher->home.text));
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

void launch_close(Launcher *launcher)
{
    nftw(launcher->home.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    bytes_free(&launcher->out);
    bytes_free(&launcher->err);
}

FilePath launch_write(const Launcher *launcher, const char *name, const char *text)
{
    const FilePath path = launch_path(launcher, name);
    FILE *const file = fopen(path.text, "w");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
    return path;
}

void launch_set_mod(Launcher *launcher, const char *yaml)
{
    launcher->mod = launch_write(launcher, "mod.yaml", yaml);
}

static char **append(char **end, Arguments arguments)
{
    for (; arguments && *arguments; arguments++)
        *end++ = strdup(*arguments);
    return end;
}

void launch_exec(const Launcher *launcher, Arguments wrapper, Arguments arguments)
{
    char *all[ARGUMENTS_MAX] = {0};
    char **end = append(all, wrapper);
    end = append(end, WORDS(getenv("UNDERBROOD_BINARY"), "--home", launcher->home.text));
    if (*launcher->mod.text)
        end = append(end, WORDS("--data", launcher->mod.text));
    append(end, arguments);
    if (all[0])
        execvp(all[0], all);
    _exit(CANNOT_RUN);
}

int launch_status(int wait_status)
{
    return WIFEXITED(wait_status) ? WEXITSTATUS(wait_status) : 128 + WTERMSIG(wait_status);
}

static void redirect(int descriptor, const char *path, int flags)
{
    if (dup2(open(path, flags | O_CLOEXEC, 0600), descriptor) < 0)
        _exit(CANNOT_RUN);
}

static const char *read_text(Bytes *text, const char *path)
{
    Error error;
    if (!bytes_read_file(text, path, OUTPUT_MAX, &error))
        fail_msg("%s", error.text);
    *bytes_extend(text, 1) = '\0';
    return (const char *)text->at;
}

const char *launch_run(Launcher *launcher, int status, Arguments arguments)
{
    const FilePath out = launch_path(launcher, "stdout");
    const FilePath err = launch_path(launcher, "stderr");
    const pid_t pid = fork();
    if (pid == 0) {
        redirect(STDIN_FILENO, "/dev/null", O_RDONLY);
        redirect(STDOUT_FILENO, out.text, O_WRONLY | O_CREAT | O_TRUNC);
        redirect(STDERR_FILENO, err.text, O_WRONLY | O_CREAT | O_TRUNC);
        alarm(2 * LAUNCH_PATIENCE / NANOS_PER_SECOND);
        launch_exec(launcher, NULL, arguments);
    }
    int ended = 0;
    assert_true(pid > 0 && waitpid(pid, &ended, 0) == pid);
    read_text(&launcher->err, err.text);
    if (launch_status(ended) != status)
        fail_msg("%s ended with %d, not %d:\n%s", arguments[0], launch_status(ended), status,
                 launch_errors(launcher));
    return launch_read(launcher, out.text);
}

const char *launch_errors(const Launcher *launcher)
{
    return (const char *)launcher->err.at;
}

FilePath launch_path(const Launcher *launcher, const char *name)
{
    return file_path("%s/%s", launcher->home.text, name);
}

FilePath launch_find(const Launcher *launcher, const char *pattern)
{
    glob_t found = {0};
    const bool any = glob(launch_path(launcher, pattern).text, 0, NULL, &found) == 0;
    const FilePath path = file_path("%s", any ? found.gl_pathv[0] : "");
    globfree(&found);
    return path;
}

const char *launch_read(Launcher *launcher, const char *path)
{
    return read_text(&launcher->out, path);
}

int64_t number_from(const char *variable, int64_t usual)
{
    const char *const text = getenv(variable);
    assert_true(!text || text_to_i64(text, &usual));
    return usual;
}

void assert_contains(const char *text, const char *part)
{
    if (!strstr(text, part))
        fail_msg("\"%s\" is not in:\n%s", part, text);
}

int32_t count_lines(const char *text)
{
    int32_t count = 0;
    for (; *text; text++)
        count += *text == '\n';
    return count;
}
