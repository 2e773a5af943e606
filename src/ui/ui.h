/* The screens of a run: a view in, cells and requests out. It changes nothing in the game itself.
 * Main thread only. */
#ifndef UI_UI_H
#define UI_UI_H

#include "player/journey.h"
#include "threads/command.h"
#include "ui/edit.h"

enum { CONSOLE_HISTORY = 32 };

typedef enum { CLOCK_TURN_BASED, CLOCK_RUNNING, CLOCK_PAUSED } ClockMode;

/* All that a frame is drawn from; borrowed for the call. */
typedef struct {
    const View *view;
    const ThreadsReport *threads; /* NULL when watching a recording */
    ClockMode clock;
    const char *clock_label; /* in place of the mode's own, or NULL */
    const char *keys;        /* for the last row, in place of the screen's own, or NULL */
    const char *warning;     /* a standing trouble for the last row, or NULL */
    const char *epilogue;    /* where the run was filed, for its last screen, or NULL */
} Model;

typedef enum {
    REQUEST_NONE,
    REQUEST_COMMAND,
    REQUEST_STEER,
    REQUEST_TOGGLE_REAL_TIME,
    REQUEST_TOGGLE_PAUSE,
    REQUEST_SAVE_AND_EXIT,
    REQUEST_LEAVE, /* the run is over, and the player has seen that */
} RequestKind;

typedef struct {
    RequestKind kind;
    Command command;
    ThreadCommand steer;
} Request;

typedef enum {
    SCREEN_MAP,
    SCREEN_LOOK,
    SCREEN_AIM,
    SCREEN_PACK,
    SCREEN_HELP,
    SCREEN_LOG,
    SCREEN_CHARACTER,
    SCREEN_MENU,
    SCREEN_ABANDON,
    SCREEN_CONSOLE,
    SCREEN_END,
    SCREEN_COUNT
} Screen;

typedef enum { PACK_BROWSE, PACK_USE, PACK_DROP, PACK_THROW } PackPurpose;

typedef struct {
    EditLine line;
    EditLine history[CONSOLE_HISTORY];
    int32_t entered, recalled;
} Console;

/* All zeroes is the map, with nothing open. */
typedef struct {
    Screen screen;
    bool threads_open, intents_shown;
    Problem notice; /* the interface's own word, shown after the messages until the next key */
    Problem reply;  /* to the last thread command */
    Point camera;   /* the cell at the top left of the map */
    int32_t camera_depth;
    Point cursor;
    ActorId last_target;
    PackPurpose purpose;
    uint32_t pack_types; /* a bit for each ItemType that is listed */
    int32_t slot;
    int32_t scroll;
    EditLine word;
    Console console;
    Journey journey;
} Ui;

void ui_free(Ui *ui);
Request ui_key(Ui *ui, const Model *model, Key key);
/* The next step of an explore, travel, run or rest that is under way. */
bool ui_next_step(Ui *ui, const View *view, Command *command);
void ui_draw(Ui *ui, const Model *model, Canvas *canvas);

/* Real time stands still on every screen but the map. */
static inline bool ui_stops_clock(const Ui *ui)
{
    return ui->screen != SCREEN_MAP;
}

#endif
