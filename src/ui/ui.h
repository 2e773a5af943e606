/* Every screen: a view in, cells and requests out. It changes nothing in the game itself, and
 * touches no file. Main thread only. */
#ifndef UI_UI_H
#define UI_UI_H

#include "player/journey.h"
#include "threads/thread_command.h"
#include "ui/hints.h"
#include "ui/line_edit.h"
#include "ui/settings.h"

enum { CONSOLE_HISTORY = 32, PAGES_MAX = 6, TITLE_HEROES_MAX = 64, TITLE_ENTRIES_MAX = 200 };

typedef enum { CLOCK_TURN_BASED, CLOCK_RUNNING, CLOCK_PAUSED } ClockMode;

typedef struct {
    Phrase label, note;
    Phrase lines[4]; /* of a score */
    char file[256];  /* of a recording: its name in its folder */
} TitleEntry;

typedef VEC_OF(TitleEntry) TitleEntries;

/* What the title screen offers. Its maker owns the lists. */
typedef struct {
    const Catalog *catalog;
    char heroes[TITLE_HEROES_MAX][HERO_NAME_SIZE]; /* the living, last played first */
    int32_t hero_count;
    TitleEntries scores, recordings;
} TitleLists;

/* All that a frame is drawn from; borrowed for the call. With neither a view nor lists, only
 * `warning` and `keys` are shown. */
typedef struct {
    const View *view;             /* NULL before a run */
    const ThreadsReport *threads; /* NULL when watching a recording */
    ClockMode clock;
    const char *clock_label; /* in place of the mode's own, or NULL */
    const char *keys;        /* for the last row, when the player only watches; else NULL */
    const char *warning;     /* a standing trouble for the last row, or NULL */
    const char *epilogue;    /* where the run was filed, for its last screen, or NULL */
    const TitleLists *lists; /* in place of a view */
    Nanos now;               /* 0: nothing is animated */
} Model;

typedef struct {
    EditLine name;
    EditLine seed; /* a number, or empty for any */
    const HeroClass *hero_class;
} HeroChoice;

typedef enum {
    REQUEST_NONE,
    REQUEST_EXIT, /* having saved, if there is a run */
    /* In a run. */
    REQUEST_COMMAND,
    REQUEST_THREAD_COMMAND,
    REQUEST_TOGGLE_REAL_TIME,
    REQUEST_TOGGLE_PAUSE,
    REQUEST_LEAVE, /* the run is over, and the player has seen that */
    /* Before one. */
    REQUEST_CONTINUE, /* the run of `hero.name` */
    REQUEST_BEGIN,    /* a new run for `hero` */
    REQUEST_WATCH_BOT,
    REQUEST_REPLAY, /* recording `index` of the title's lists */
} RequestKind;

typedef struct {
    RequestKind kind;
    Command command;
    ThreadCommand thread_command;
    int32_t index;
    HeroChoice hero;
} Request;

/* A screen is a line here, and a ScreenKind of the same name in the file that draws it. */
/* clang-format off */
#define SCREEN_LIST(X) \
    X(MAP) X(LOOK) X(AIM) X(FEINT) X(DETAILS) X(SURVEY) X(LEVEL) X(PACK) X(LOG) X(CHARACTER) \
    X(ABILITIES) X(PERKS) X(BESTIARY) X(DISCOVERIES) X(WIZARD) X(CONJURE) X(NUMBER) \
    X(HELP) X(MANUAL) X(OPTIONS) X(KEYS) X(REBIND) X(MENU) X(CONFIRM) X(ABANDON) X(CONSOLE) X(END) \
    X(TITLE) X(HEROES) X(CLASS) X(NAME) X(SEED) X(SCORES) X(RECORDINGS)
/* clang-format on */

#define SCREEN_ENUM(name) SCREEN_##name,
typedef enum { SCREEN_LIST(SCREEN_ENUM) SCREEN_COUNT } Screen;

/* Where the player is on a screen. */
typedef struct {
    int32_t row, top; /* the chosen row of its list, and the first that shows */
    int32_t scroll;   /* lines of its text that are hidden above */
    int32_t overflow; /* lines of its text that did not fit, when last drawn */
    EditLine typed;
} Position;

/* An open screen that another covers. */
typedef struct {
    Screen screen;
    Position position;
    void *state;
} Page;

typedef struct {
    Rect map, side, threads, hint, messages, last_row;
} Layout;

typedef struct {
    EditLine lines[CONSOLE_HISTORY]; /* a ring */
    int32_t entered;
} ConsoleHistory;

/* What the player has already been warned of. */
typedef struct {
    Noticed foes;
    int32_t foes_in_view;
    bool low_health;
    bool warned_off;     /* from fighting on, at this low health */
    bool warned_of_odds; /* of the fight with the foes now in view */
    int32_t hp_at_key;   /* to show what has been lost since */
    int32_t enchants;
} AlarmState;

/* The cues, from number `first` to before `end`, that are being shown. */
typedef struct {
    int64_t first, end;
    Nanos began;
    Nanos next_frame; /* when to draw again; 0 if there is no need */
} Flash;

/* What the screens share, and what outlasts them. Set `settings`; all else may be zero, which is
 * the map with nothing open. */
typedef struct {
    Screen screen;
    Position position;
    void *state; /* the screen's own, whose type only its file knows; NULL if it has none */
    Page behind[PAGES_MAX];
    int32_t behind_count;

    Settings settings;
    bool settings_changed; /* for the caller to keep them, and clear this */
    Hints hints;

    bool threads_open, intents_shown;
    int32_t first_worker; /* of the panel, when they do not all fit */
    Error notice;  /* from the interface itself; shown after the messages until the next key */
    Error reply;   /* to the last thread command */
    Layout layout; /* as last drawn, to place clicks */
    Point camera;  /* the cell at the top left of the map */
    int32_t camera_depth;
    Point cursor; /* on the level, for looking, aiming and travel */
    ActorId last_target;
    ConsoleHistory console_history;
    AlarmState alarm_state;
    Flash flash;
    Journey journey;
} Ui;

typedef enum {
    ALARM_FOE = 1 << 0,     /* more are in view than before */
    ALARM_NEW_FOE = 1 << 1, /* one is, that has not been before */
    ALARM_HEALTH = 1 << 2,  /* it has just fallen low */
} Alarm;

void ui_free(Ui *ui);
/* Opens a screen over the others, with its state zeroed. Returns no request. */
Request ui_open(Ui *ui, Screen screen);
Request ui_key(Ui *ui, const Model *model, Key key);
/* Call it whenever the game has advanced. Returns Alarms. */
uint32_t ui_observe(Ui *ui, const View *view);
/* The next step of an explore, travel, run or rest that is under way. */
bool ui_next_step(Ui *ui, const View *view, Command *command);
void ui_draw(Ui *ui, const Model *model, Canvas *canvas);

/* Scrolls the THREADS panel; false if the key is not one that does. */
bool ui_scroll_threads(Ui *ui, Key key);

/* Whether the cursor is on the map. */
static inline bool ui_is_pointing(const Ui *ui)
{
    return ui->screen == SCREEN_LOOK || ui->screen == SCREEN_AIM || ui->screen == SCREEN_FEINT;
}

/* Real time stands still on every screen but the map. */
static inline bool ui_stops_clock(const Ui *ui)
{
    return ui->screen != SCREEN_MAP;
}

#endif
