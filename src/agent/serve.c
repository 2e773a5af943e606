#include "agent/serve.h"

#include "agent/wire.h"

#include <signal.h>
#include <stdlib.h>

/* So that a client that sends many lines at once does not keep the others waiting. */
enum { LINES_IN_A_ROW = 16 };

static const int ENDING_SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};

/* A client's session, and the memory that it writes to. */
typedef struct {
    Session *session;
    FILE *out;
    char *text;
    size_t size;
} Seat;

bool serve_stream(const SessionSetup *setup, int in, FILE *out, Problem *problem)
{
    Lines lines = {0};
    Session *const session = session_open(setup, out);
    while (fflush(out) == 0 && !ferror(out) && !lines.ended) {
        lines_fill(&lines, in);
        for (TextLine line; !ferror(out) && lines_next(&lines, &line);)
            session_answer(session, &line);
    }
    return session_close(session, problem);
}

static void pass_on(Seat *seat, Client *client)
{
    fflush(seat->out);
    bytes_append(&client->out, seat->text, (int32_t)seat->size);
    fseek(seat->out, 0, SEEK_SET);
}

static void take_seat(Seat *seat, Client *client, const SessionSetup *setup)
{
    seat->out = open_memstream(&seat->text, &seat->size);
    if (!seat->out)
        abort(); /* out of memory */
    seat->session = session_open(setup, seat->out);
    client->state = CLIENT_OPEN;
    pass_on(seat, client);
}

static bool leave_seat(Seat *seat, Problem *trouble)
{
    if (!seat->session)
        return true;
    const bool recorded = session_close(seat->session, trouble);
    fclose(seat->out);
    free(seat->text);
    *seat = (Seat){0};
    return recorded;
}

static bool attend(Seat *seat, Client *client, const SessionSetup *setup, Problem *trouble)
{
    if (client->state == CLIENT_GONE) {
        wire_release(client);
        return leave_seat(seat, trouble);
    }
    if (client->state == CLIENT_NEW)
        take_seat(seat, client, setup);
    TextLine line;
    for (int32_t i = 0; i < LINES_IN_A_ROW && wire_has_line(client); i++) {
        lines_next(&client->in, &line);
        session_answer(seat->session, &line);
        pass_on(seat, client);
    }
    return true;
}

/* They are blocked and looked for, which needs no handler. One that is ignored stays so. */
static sigset_t hold_ending_signals(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (int32_t i = 0; i < COUNT_OF(ENDING_SIGNALS); i++) {
        struct sigaction action;
        if (sigaction(ENDING_SIGNALS[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&held, ENDING_SIGNALS[i]);
    }
    pthread_sigmask(SIG_BLOCK, &held, NULL);
    return held;
}

bool serve_socket(const SessionSetup *setup, const char *path, Problem *problem)
{
    const sigset_t held = hold_ending_signals();
    Wire *const wire = wire_open(path, problem);
    if (!wire)
        return false;
    Seat seats[WIRE_CLIENTS_MAX] = {0};
    bool good = true;
    while (good && sigtimedwait(&held, NULL, &(struct timespec){0}) < 0) {
        good = wire_exchange(wire, problem);
        for (int32_t i = 0; i < WIRE_CLIENTS_MAX && good; i++)
            good = attend(&seats[i], &wire->clients[i], setup, problem);
    }
    for (int32_t i = 0; i < WIRE_CLIENTS_MAX; i++)
        good &= leave_seat(&seats[i], problem);
    wire_close(wire);
    return good;
}
