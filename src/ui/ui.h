/* Every screen: a view in, cells and requests out. It changes nothing in the game itself, and
 * touches no file. Main thread only. */
#ifndef UI_UI_H
#define UI_UI_H

#include "editor/editor.h"
#include "player/journey.h"
#include "threads/thread_command.h"
#include "ui/battlefield.h"
#include "ui/hints.h"
#include "ui/line_edit.h"
#include "ui/settings.h"

enum { CONSOLE_HISTORY = 32, PAGES_MAX = 6 };

typedef enum { CLOCK_TURN_BASED, CLOCK_RUNNING, CLOCK_PAUSED } ClockMode;

typedef struct {
    Phrase label, note;
    Phrase lines[4]; /* of a score */
    char file[256];  /* of a recording: its name in its folder */
    Phrase variant;  /* of a score: "short run" */
} TitleEntry;

typedef VEC_OF(TitleEntry) TitleEntries;

/* What the title screen offers. Its maker owns the lists. */
typedef struct {
    const Catalog *catalog;
    char (*heroes)[HERO_NAME_SIZE]; /* the living, last played first */
    int32_t hero_count;
    TitleEntries scores, recordings;
    int32_t *bests; /* turns for each of the catalog's scenes; negative if it has not been won */
    int32_t today;  /* as a Variant's `day` */
} TitleLists;

/* All that a frame is drawn from; borrowed for the call. With neither a view nor lists, only
 * `warning` and `keys` are shown. */
typedef struct {
    const View *view;             /* NULL before a run */
    const ThreadsReport *threads; /* NULL when watching a recording */
    ClockMode clock;
    const char *clock_label;  /* in place of the mode's own, or NULL */
    const char *keys;         /* for the last row, when the player only watches; else NULL */
    const char *warning;      /* a standing trouble for the last row, or NULL */
    const char *filed_note;   /* where the run was filed, for its last screen, or NULL */
    const TitleLists *lists;  /* in place of a view */
    Nanos now;                /* 0: nothing is animated */
    const int32_t *best;      /* turns for the scene in view; NULL if no win is known */
    bool is_trial;            /* the scene is being run from the editor */
    Editor *editor;           /* in place of a view; its screens change it */
    bool is_guest;            /* of a party's host */
    bool may_speak;           /* to that party, as a watcher may not */
    const Battlefield *field; /* shown in place of the map and the sidebar, or NULL */
} Model;

typedef struct {
    EditLine name;
    EditLine seed; /* a number, or empty for any */
    const HeroClass *hero_class;
    Variant variant;
    bool together; /* in a party */
} HeroChoice;

typedef enum {
    REQUEST_NONE,
    REQUEST_EXIT, /* having saved, if there is a run */
    /* In a run. */
    REQUEST_COMMAND,
    REQUEST_THREAD_COMMAND,
    REQUEST_TOGGLE_REAL_TIME,
    REQUEST_TOGGLE_PAUSE,
    REQUEST_LEAVE,   /* the run is over, and the player has seen that; or it is a scene */
    REQUEST_RESTART, /* a scene */
    /* Before one. */
    REQUEST_CONTINUE, /* the run of `hero.name` */
    REQUEST_BEGIN,    /* a new run for `hero` */
    REQUEST_WATCH_BOT,
    REQUEST_REPLAY, /* recording `index` of the title's lists */
    REQUEST_SCENE,  /* the catalog's scene `index` */
    /* In the editor. */
    REQUEST_TRIAL,
    REQUEST_SAVE,
    REQUEST_SAVE_AND_EXIT,
    REQUEST_DISCARD, /* and exit */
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
    X(ABILITIES) X(PERKS) X(TALISMANS) X(PAY) X(BESTIARY) X(DISCOVERIES) X(WIZARD) X(CONJURE) X(NUMBER) \
    X(HELP) X(MANUAL) X(OPTIONS) X(KEYS) X(REBIND) X(MENU) X(CONFIRM) X(DIRECTION) \
    X(ABANDON) X(CONSOLE) X(END) \
    X(TITLE) X(HEROES) X(VARIANT) X(CLASS) X(NAME) X(SEED) X(SCORES) X(RECORDINGS) \
    X(CHAT) X(SCENES) X(SCENE_END) X(EDITOR) X(EDITOR_FORM) X(EDITOR_CHOICE) X(EDITOR_PROMPT) \
    X(EDITOR_WIRES) X(EDITOR_HELP) X(EDITOR_LEAVE)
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
    bool warned_off;           /* from fighting on, at this low health */
    bool warned_of_odds;       /* of the fight with the foes now in view */
    GameMs held_back_until_ms; /* the fight key has told of an announced attack until then */
    int32_t hp_at_key;         /* to show what has been lost since */
    int32_t enchants;
} AlarmState;

/* The cues, from number `first` to before `end`, that are being shown. */
typedef struct {
    int64_t first, end;
    Nanos began;
    Nanos next_frame; /* when to draw again; 0 if there is no need */
} Flash;

typedef enum { THREADS_OVERVIEW, THREADS_DETAIL, THREADS_LANES } ThreadsPage;
typedef enum { LANES_LIVE, LANES_FROZEN, LANES_SPIKE } LanesMode;

/* What the THREADS panel shows. */
typedef struct {
    ThreadsPage page;
    bool compact;   /* the overview's form */
    int32_t thread; /* of the detail page: 0 for the main thread, or 1 plus a worker's place */
    LanesMode lanes;
    Nanos middle;      /* the time at the middle of the lanes */
    int32_t zoom;      /* 0 is the closest */
    bool zoom_chosen;  /* by the player; until then it fits what is shown */
    SpikeReport spike; /* the one in the lanes */
    Capture capture;
} ThreadsPanel;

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

    bool is_hosted; /* the player is a stranger, on a public server */
    bool threads_open, intents_shown;
    ThreadsPanel threads_panel;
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

/* Gives a key to the THREADS panel. False if it is closed, or has no use for the key, or the player
 * has bound the key to an action. */
bool ui_threads_key(Ui *ui, const ThreadsReport *report, Key key);

/* Whether the panel has a use for each monster's cost. */
static inline bool ui_inspects_thread(const Ui *ui)
{
    return ui->threads_open && ui->threads_panel.page == THREADS_DETAIL;
}

/* Asks first if there is unsaved work, and otherwise returns REQUEST_EXIT. */
Request editor_ask_to_leave(Ui *ui, const Editor *editor);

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
