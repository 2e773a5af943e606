/* One outside player's games: a line goes in, and exactly one line of JSON comes out.
 * docs/agent.md gives the protocol. Main thread only. */
#ifndef AGENT_SESSION_H
#define AGENT_SESSION_H

#include "agent/line_reader.h"
#include "coop/guest.h"

/* What it points at is borrowed. */
typedef struct {
    const Catalog *catalog;
    const HeroClass *hero_class;
    uint64_t seed;
    bool threaded;
    const char *record_folder; /* NULL: nothing is recorded */
    int32_t helpers;           /* in the job pool */
    const SceneKind *scene;    /* NULL for the dungeon */
    const char *home;          /* the --home option, or NULL */
    Nanos worker_slice;        /* 0 for none */
    Guest *guest;              /* if the game is a party's; none of the rest is then used */
} SessionSetup;

typedef struct Session Session;

/* Begins the first game. Its opening view and every later reply are appended to `replies`. */
Session *session_open(const SessionSetup *setup, Bytes *replies);
/* Answers a few of the lines that are ready. */
void session_answer(Session *session, LineReader *lines);
/* Whether a game could not be recorded, or a party's host has gone. The last reply has said so;
 * close the session. */
bool session_has_failed(const Session *session);
/* Returns false, saying why, if any of its games could not be recorded. */
bool session_close(Session *session, Error *trouble);

#endif
