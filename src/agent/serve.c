#include "agent/serve.h"

#include "agent/socket_server.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* So that a client that sends many lines at once does not keep the others waiting. */
enum { LINES_IN_A_ROW = 16 };

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* A session that writes its replies to memory, from where they are sent as the reader allows. */
typedef struct {
    Session *session;
    FILE *out;
    char *text;
    size_t size;
} BufferedSession;

static void take_reply(BufferedSession *buffered, Bytes *replies)
{
    if (fflush(buffered->out) != 0)
        abort(); /* out of memory */
    bytes_append(replies, buffered->text, (int32_t)buffered->size);
    rewind(buffered->out);
}

static void open_session(BufferedSession *buffered, const SessionSetup *setup, Bytes *replies)
{
    buffered->out = open_memstream(&buffered->text, &buffered->size);
    if (!buffered->out)
        abort(); /* out of memory */
    buffered->session = session_open(setup, buffered->out);
    take_reply(buffered, replies);
}

/* Answers a few of the lines that are ready. */
static void answer_lines(BufferedSession *buffered, LineReader *lines, Bytes *replies)
{
    TextLine line;
    for (int32_t i = 0; i < LINES_IN_A_ROW && !session_has_failed(buffered->session) &&
                        line_reader_next(lines, &line);
         i++) {
        session_answer(buffered->session, &line);
        take_reply(buffered, replies);
    }
}

static bool close_session(BufferedSession *buffered, Error *trouble)
{
    const bool recorded = session_close(buffered->session, trouble);
    fclose(buffered->out);
    free(buffered->text);
    *buffered = (BufferedSession){0};
    return recorded;
}

/* A failure is left for the read or write that follows to report. */
static void await_descriptor(int descriptor, short event)
{
    poll(&(struct pollfd){descriptor, event}, 1, -1);
}

static bool send_replies(Bytes *replies, int out, Error *error)
{
    for (int32_t done = 0; done < replies->count;) {
        const ssize_t written = write(out, replies->at + done, (size_t)(replies->count - done));
        if (written >= 0)
            done += (int32_t)written;
        else if (errno == EAGAIN)
            await_descriptor(out, POLLOUT);
        else if (errno != EINTR)
            return error_set(error, "cannot write the output: %s", strerror(errno));
    }
    replies->count = 0;
    return true;
}

/* Returns false at the end of the input. */
static bool await_line(LineReader *lines, int in)
{
    while (!line_reader_ready(lines) && !lines->ended)
        if (line_reader_fill(lines, in) == EAGAIN)
            await_descriptor(in, POLLIN);
    return line_reader_ready(lines);
}

bool serve_stream(const SessionSetup *setup, int in, int out, Error *error)
{
    BufferedSession buffered;
    LineReader lines = {0};
    Bytes replies = {0};
    open_session(&buffered, setup, &replies);
    bool good = send_replies(&replies, out, error);
    while (good && !session_has_failed(buffered.session) && await_line(&lines, in)) {
        answer_lines(&buffered, &lines, &replies);
        good = send_replies(&replies, out, error);
    }
    if (lines.error)
        good = error_set(error, "cannot read the input: %s", strerror(lines.error));
    bytes_free(&replies);
    return close_session(&buffered, error) && good;
}

static void end_client_session(BufferedSession *buffered, FILE *log)
{
    Error trouble;
    if (buffered->session && !close_session(buffered, &trouble))
        fprintf(log, "underbrood: a client's session ended: %s\n", trouble.text);
}

static void attend(BufferedSession *buffered, Client *client, const SessionSetup *setup, FILE *log)
{
    if (client->state == CLIENT_GONE) {
        end_client_session(buffered, log);
        socket_server_release(client);
    } else if (client->state == CLIENT_NEW) {
        open_session(buffered, setup, &client->out);
        client->state = CLIENT_OPEN;
    } else if (socket_server_has_line(client)) {
        answer_lines(buffered, &client->in, &client->out);
    }
    if (buffered->session && session_has_failed(buffered->session)) {
        end_client_session(buffered, log);
        socket_server_dismiss(client);
    }
}

/* The handler writes to the pipe, so that a signal just before poll() still ends the wait. */
static atomic_bool ending; /* any thread may be given the signal */
static int ending_pipe[2];

static void on_ending_signal(int number)
{
    (void)number;
    const int error = errno;
    if (!atomic_exchange(&ending, true)) {
        const ssize_t written = write(ending_pipe[1], "", 1);
        (void)written; /* an empty pipe has room */
    }
    errno = error;
}

/* For the rest of the process's life. A signal that is ignored, as under nohup, stays so. */
static bool catch_ending_signals(Error *error)
{
    if (pipe(ending_pipe) != 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    struct sigaction caught = {.sa_handler = on_ending_signal, .sa_flags = SA_RESTART};
    sigemptyset(&caught.sa_mask);
    for (int32_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction usual;
        if (sigaction(ENDING_SIGNALS[i], NULL, &usual) == 0 && usual.sa_handler != SIG_IGN)
            sigaction(ENDING_SIGNALS[i], &caught, NULL);
    }
    return true;
}

bool serve_socket(const SessionSetup *setup, const char *path, FILE *log, Error *error)
{
    SocketServer *const server =
        catch_ending_signals(error) ? socket_server_open(path, error) : NULL;
    if (!server)
        return false;
    BufferedSession sessions[SOCKET_SERVER_CLIENTS_MAX] = {0};
    bool good = true;
    while (good && !ending) {
        good = socket_server_exchange(server, ending_pipe[0], error);
        for (int32_t i = 0; i < SOCKET_SERVER_CLIENTS_MAX && good && !ending; i++)
            attend(&sessions[i], &server->clients[i], setup, log);
    }
    for (int32_t i = 0; i < SOCKET_SERVER_CLIENTS_MAX; i++)
        end_client_session(&sessions[i], log);
    socket_server_close(server);
    return good;
}
