#include "app/replay_viewer.h"

#include "game/pacer.h"

#include <stdlib.h>

enum { SPEED_USUAL = 2, SPEED_MAX = 256, LONG_STEP_TURNS = 100 };

typedef struct {
    Recording *recording;
    Ui ui;
    int32_t still;
    GameMs at_ms; /* on the recording's clock */
    int32_t speed;
    bool paused, left, exits;
    Key asking; /* 't' or 'd' while a turn or a depth is being typed */
    EditLine number;
    Pacer pacer;
} Viewer;

static const FrameEntry *still_of(const Viewer *viewer, int32_t index)
{
    return &viewer->recording->frames.at[clamp_i32(index, 0, viewer->recording->frames.count - 1)];
}

static void jump(Viewer *viewer, int32_t still)
{
    viewer->still = clamp_i32(still, 0, viewer->recording->frames.count - 1);
    viewer->at_ms = still_of(viewer, viewer->still)->at_ms;
}

static void number_key(Viewer *viewer, Key key)
{
    int64_t number = 0;
    if ((key >= '0' && key <= '9') || key == K_BACKSPACE) {
        line_edit_key(&viewer->number, key);
        return;
    }
    if (key == K_ENTER && text_to_i64(viewer->number.text, &number))
        jump(viewer, (viewer->asking == 't' ? recording_find_turn
                                            : recording_find_depth)(viewer->recording, number));
    viewer->asking = K_NONE;
    viewer->number = (EditLine){""};
}

#define VIEWER_KEYS                                                                        \
    "Space pause|+ faster|- slower|Left back|Right on|t turn|d depth|q leave|{look} look|" \
    "{intents} plans|{log} messages"

/* Looking, the log and the rest work as in play. */
static void screen_key(Viewer *viewer, Key key)
{
    const Model model = {recording_show(viewer->recording, viewer->still), .keys = VIEWER_KEYS};
    if (model.view && (viewer->ui.screen != SCREEN_MAP || key != K_ENTER))
        ui_key(&viewer->ui, &model, key);
}

static void move_key(Viewer *viewer, Key key)
{
    const FrameEntry *const now = still_of(viewer, viewer->still);
    const bool back = key == K_LEFT || key == 'h' || key == ',';
    if (back || key == K_RIGHT || key == 'l' || key == '.') {
        viewer->paused = true;
        jump(viewer, viewer->still + (back ? -1 : 1));
    } else if (key == K_PAGE_UP || key == K_PAGE_DOWN) {
        jump(viewer,
             recording_find_turn(viewer->recording,
                                 now->at_ms / TURN_MS +
                                     (key == K_PAGE_UP ? -LONG_STEP_TURNS : LONG_STEP_TURNS)));
    } else if (key == '<' || key == '>') {
        jump(viewer, recording_find_depth(viewer->recording, now->depth + (key == '<' ? -1 : 1)));
    } else if (key == K_HOME || key == K_END) {
        jump(viewer, key == K_HOME ? 0 : INT32_MAX);
    } else {
        screen_key(viewer, key);
    }
}

static void take_key(Viewer *viewer, Key key)
{
    if (key == K_RESIZED || key == K_RESUMED)
        return;
    viewer->exits = key == CONTROL('c') || key == K_HANG_UP;
    viewer->left = viewer->exits;
    if (viewer->asking)
        number_key(viewer, key);
    else if (ui_stops_clock(&viewer->ui))
        screen_key(viewer, key);
    else if (key == 'q' || key == K_ESCAPE)
        viewer->left = true;
    else if (key == 't' || key == 'd')
        viewer->asking = key;
    else if (key == ' ')
        viewer->paused = !viewer->paused;
    else if (key == '+' || key == '=' || key == K_UP)
        viewer->speed = min_i32(viewer->speed * 2, SPEED_MAX);
    else if (key == '-' || key == K_DOWN)
        viewer->speed = max_i32(viewer->speed / 2, 1);
    else
        move_key(viewer, key);
}

static bool is_at_end(const Viewer *viewer)
{
    return viewer->still == viewer->recording->frames.count - 1;
}

static bool is_playing(const Viewer *viewer)
{
    return !viewer->paused && !viewer->asking && !ui_stops_clock(&viewer->ui) && !is_at_end(viewer);
}

/* A stretch that damage took out is skipped, not waited through. */
static void advance(Viewer *viewer, GameMs passed_ms)
{
    viewer->at_ms = max_i64(viewer->at_ms + passed_ms * viewer->speed,
                            still_of(viewer, viewer->still + 1)->at_ms - 4 * TURN_MS);
    while (!is_at_end(viewer) && still_of(viewer, viewer->still + 1)->at_ms <= viewer->at_ms)
        viewer->still++;
}

static void draw(Viewer *viewer, Canvas *canvas)
{
    const View *const view = recording_show(viewer->recording, viewer->still);
    const Phrase label =
        is_at_end(viewer) ? phrase("Replay: the end")
                          : phrase("Replay %dx%s", viewer->speed, viewer->paused ? ", paused" : "");
    const Phrase prompt = phrase("Go to %s: %s_|Enter jump|Esc back",
                                 viewer->asking == 't' ? "turn" : "depth", viewer->number.text);
    const Model model = {view, NULL, CLOCK_TURN_BASED, label.text,
                         viewer->asking ? prompt.text : VIEWER_KEYS};
    if (view) {
        ui_draw(&viewer->ui, &model, canvas);
    } else {
        Pen pen = pen_in(canvas, canvas_bounds(canvas));
        pen_line(&pen, STYLE_WARNING, "This part of the recording is damaged.");
        pen_keys(&pen, "Left back|Right on|q leave");
    }
}

bool replay_viewer_show(Frontend *frontend, Recording *recording)
{
    Term *const term = frontend->term;
    Viewer *const viewer = MEM_NEW(Viewer, 1);
    viewer->ui = frontend_ui(frontend);
    viewer->recording = recording;
    viewer->speed = SPEED_USUAL;
    pacer_start(&viewer->pacer, clock_now());
    while (!viewer->left) {
        const GameMs passed_ms = pacer_take(&viewer->pacer, clock_now());
        if (is_playing(viewer))
            advance(viewer, passed_ms);
        for (Key key; !viewer->left && (key = term_key(term)) != K_NONE;)
            take_key(viewer, key);
        draw(viewer, term_canvas(term));
        term_show(term);
        if (!viewer->left)
            term_wait(term, is_playing(viewer) ? viewer->pacer.next_frame : NANOS_FOREVER);
    }
    const bool stays = !viewer->exits;
    ui_free(&viewer->ui);
    free(viewer);
    return stays;
}

bool replay_viewer_run(Recording *recording, const char *home, Error *error)
{
    Frontend frontend;
    if (!frontend_open(&frontend, home, error))
        return false;
    replay_viewer_show(&frontend, recording);
    frontend_close(&frontend);
    return true;
}
