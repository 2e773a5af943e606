/* The one loop behind every screen: take the keys, advance, draw a frame, sleep. What it shows
 * comes from a source: the title, a local game, a recording, or a game being watched. */
#ifndef APP_SCREEN_LOOP_H
#define APP_SCREEN_LOOP_H

#include "app/frontend.h"

/* Each callback is passed the loop's `context`. Only the first two are required. */
typedef struct {
    Model (*model)(void *context);
    /* Is not given resizes, Ctrl-C or hang-ups, nor any key while the terminal is too small. */
    void (*key)(void *context, Key key);
    /* Called once the waiting keys have been taken, before the frame is drawn. */
    void (*advance)(void *context, Nanos now);
    /* When the next frame is due. Without it the loop sleeps until a key or a signal. */
    Nanos (*deadline)(void *context, Nanos now);
    /* The process has been continued after a stop. */
    void (*resume)(void *context);
    /* Ctrl-C or a hang-up is ending the program. Returning false refuses a Ctrl-C. */
    bool (*exit)(void *context, bool hung_up);
} ViewSource;

typedef enum {
    LOOP_GOES_ON,
    LOOP_LEFT,  /* the player has left this source, but not the program */
    LOOP_AGAIN, /* the player has asked to start its scene again */
    LOOP_EXIT,
} LoopEnd;

typedef struct {
    Frontend *frontend;
    const ViewSource *source;
    void *context;
    Ui ui;
    LoopEnd end; /* a source sets it to stop the loop */
    bool too_small;
    Nanos frame_cost; /* a running average of CPU time */
    int descriptor;   /* that also wakes it, when it can be read; or -1 */
} ScreenLoop;

/* The caller frees its `ui`. */
ScreenLoop screen_loop_create(Frontend *frontend, const ViewSource *source, void *context);
/* Runs until the loop ends or `until` has passed. It draws at least one frame, unless it ends. */
void screen_loop_run(ScreenLoop *loop, Nanos until);
/* Passes a key to the open screen, for a source's `key`. */
Request screen_loop_pass_key(ScreenLoop *loop, Key key);
/* Carries out the console's `trace`. Returns false for any other request. */
bool screen_loop_serve_trace(ScreenLoop *loop, const Request *request, const Game *game);

#endif
