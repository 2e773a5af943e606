/* Serves one player on a pair of descriptors. */
#include "agent/serve.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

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

/* A guest goes on reading while its program thinks, or the host would drop it. */
static void keep_up_with_host(Guest *guest, int in)
{
    struct pollfd watched[2] = {{in, POLLIN}};
    while (guest_is_connected(guest) && !watched[0].revents) {
        watched[1] = link_watch(&guest->link);
        if (poll(watched, COUNT_OF(watched), -1) > 0)
            guest_receive(guest);
    }
}

/* Returns false at the end of the input. */
static bool await_line(LineReader *lines, int in, Guest *guest)
{
    while (!line_reader_ready(lines) && !lines->ended) {
        if (guest)
            keep_up_with_host(guest, in);
        if (line_reader_fill(lines, in) == EAGAIN)
            await_descriptor(in, POLLIN);
    }
    return line_reader_ready(lines);
}

bool serve_stream(const SessionSetup *setup, int in, int out, Error *error)
{
    LineReader lines = {0};
    Bytes replies = {0};
    Session *const session = session_open(setup, &replies);
    bool good = send_replies(&replies, out, error);
    while (good && !session_has_failed(session) && await_line(&lines, in, setup->guest)) {
        session_answer(session, &lines);
        good = send_replies(&replies, out, error);
    }
    if (lines.error)
        good = error_set(error, "cannot read the input: %s", strerror(lines.error));
    bytes_free(&replies);
    return session_close(session, error) && good;
}
