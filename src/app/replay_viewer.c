#include "app/replay_viewer.h"

#include "game/pacer.h"

enum { SPEED_USUAL = 2, SPEED_MAX = 256, LONG_STEP_TURNS = 100 };

typedef struct {
    ScreenLoop loop;
    Recording *recording;
    int32_t frame;
    GameMs at_ms; /* on the recording's clock */
    int32_t speed;
    bool paused, was_playing;
    Key asking; /* 't' or 'd' while a turn or a depth is being typed */
    EditLine number;
    Pacer pacer;
    Phrase label, prompt; /* lent to the model */
} Viewer;

static const FrameEntry *frame_at(const Viewer *viewer, int32_t index)
{
    return &viewer->recording->frames.at[clamp_i32(index, 0, viewer->recording->frames.count - 1)];
}

static void jump(Viewer *viewer, int32_t frame)
{
    viewer->frame = clamp_i32(frame, 0, viewer->recording->frames.count - 1);
    viewer->at_ms = frame_at(viewer, viewer->frame)->at_ms;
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
    if (recording_show(viewer->recording, viewer->frame) &&
        (viewer->loop.ui.screen != SCREEN_MAP || key != K_ENTER))
        screen_loop_pass_key(&viewer->loop, key);
}

static void move_key(Viewer *viewer, Key key)
{
    const FrameEntry *const now = frame_at(viewer, viewer->frame);
    const bool back = key == K_LEFT || key == 'h' || key == ',';
    if (back || key == K_RIGHT || key == 'l' || key == '.') {
        viewer->paused = true;
        jump(viewer, viewer->frame + (back ? -1 : 1));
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

static void take_key(void *context, Key key)
{
    Viewer *const viewer = context;
    if (viewer->asking)
        number_key(viewer, key);
    else if (ui_stops_clock(&viewer->loop.ui))
        screen_key(viewer, key);
    else if (key == 'q' || key == K_ESCAPE)
        viewer->loop.end = LOOP_LEFT;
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
    return viewer->frame == viewer->recording->frames.count - 1;
}

static bool is_playing(const Viewer *viewer)
{
    return !viewer->paused && !viewer->asking && !ui_stops_clock(&viewer->loop.ui) &&
           !is_at_end(viewer);
}

/* A stretch that damage took out is skipped, not waited through. */
static void advance(void *context, Nanos now)
{
    Viewer *const viewer = context;
    if (!viewer->was_playing)
        pacer_start(&viewer->pacer, now);
    viewer->was_playing = is_playing(viewer);
    if (!viewer->was_playing)
        return;
    viewer->at_ms = max_i64(viewer->at_ms + pacer_take(&viewer->pacer, now) * viewer->speed,
                            frame_at(viewer, viewer->frame + 1)->at_ms - 4 * TURN_MS);
    while (!is_at_end(viewer) && frame_at(viewer, viewer->frame + 1)->at_ms <= viewer->at_ms)
        viewer->frame++;
}

static Nanos next_deadline(void *context, Nanos now)
{
    const Viewer *const viewer = context;
    (void)now;
    return is_playing(viewer) ? viewer->pacer.next_frame : NANOS_FOREVER;
}

static Model model_of(void *context)
{
    Viewer *const viewer = context;
    const View *const view = recording_show(viewer->recording, viewer->frame);
    if (!view)
        return (Model){.keys = "Left back|Right on|q leave",
                       .warning = "This part of the recording is damaged."};
    viewer->label = is_at_end(viewer)
                        ? phrase("Replay: the end")
                        : phrase("Replay %dx%s", viewer->speed, viewer->paused ? ", paused" : "");
    viewer->prompt = phrase("Go to %s: %s_|Enter jump|Esc back",
                            viewer->asking == 't' ? "turn" : "depth", viewer->number.text);
    return (Model){view, NULL, CLOCK_TURN_BASED, viewer->label.text,
                   viewer->asking ? viewer->prompt.text : VIEWER_KEYS};
}

LoopEnd replay_viewer_show(Frontend *frontend, Recording *recording)
{
    static const ViewSource source = {model_of, take_key, advance, next_deadline};
    Viewer viewer = {screen_loop_create(frontend, &source, &viewer), recording,
                     .speed = SPEED_USUAL};
    screen_loop_run(&viewer.loop, NANOS_FOREVER);
    ui_free(&viewer.loop.ui);
    return viewer.loop.end;
}
