/* Lays the screen out, and passes keys and drawing to whichever screen is open. */
#include "ui/screens.h"

enum { SIDE_WIDTH = 25, WIDE_SIDE_WIDTH = 32, MAP_HEIGHT_MIN = 5 };

static const struct {
    void (*draw)(const Frame *frame); /* over the map */
    Request (*key)(Ui *ui, const Model *model, Key key);
    const char *keys;
} SCREENS[SCREEN_COUNT] = {
    [SCREEN_MAP] = {NULL, map_key,
                    "? help|o explore|Tab fight|f fire|x look|i pack|T threads|R real time"},
    [SCREEN_LOOK] = {look_draw, look_key, "Tab next|Enter travel here|f fire|Esc back"},
    [SCREEN_AIM] = {aim_draw, aim_key, "Enter let fly|Tab next target|Esc back"},
    [SCREEN_PACK] = {pack_draw, pack_key, ""},
    [SCREEN_HELP] = {help_draw, sheet_key, ""},
    [SCREEN_LOG] = {log_draw, log_key, ""},
    [SCREEN_CHARACTER] = {character_draw, sheet_key, ""},
    [SCREEN_MENU] = {menu_draw, menu_key, ""},
    [SCREEN_ABANDON] = {abandon_draw, abandon_key, ""},
    [SCREEN_CONSOLE] = {console_draw, console_key, ""},
    [SCREEN_END] = {end_draw, end_key, ""},
};

void ui_free(Ui *ui)
{
    journey_free(&ui->journey);
}

static bool is_over(const Model *model)
{
    return model->view->summary->outcome != OUTCOME_NONE;
}

Request ui_key(Ui *ui, const Model *model, Key key)
{
    ui->notice.text[0] = '\0';
    if (key == CONTROL('c'))
        return (Request){REQUEST_SAVE_AND_EXIT};
    if (is_over(model) && ui->screen != SCREEN_END && ui->screen != SCREEN_LOG) {
        /* Only a deliberate key, so that one more swing does not hide the last blow. */
        ui->screen = key == K_ENTER || key == K_ESCAPE || key == ' ' ? SCREEN_END : SCREEN_MAP;
        return NO_REQUEST;
    }
    const bool looks_on = key == 'T' || key == K_F2 || key == ' ' || key == 'R';
    if (!looks_on)
        ui->journey.kind = JOURNEY_NONE;
    return SCREENS[ui->screen].key(ui, model, key);
}

bool ui_next_step(Ui *ui, const View *view, Command *command)
{
    if (ui->journey.kind == JOURNEY_NONE)
        return false;
    if (journey_next(&ui->journey, view, command))
        return true;
    problem_set(&ui->notice, "%s", ui->journey.why_stopped.text);
    return false;
}

/* The panel takes the foot of the map, and the camera keeps the hero in what is left. */
static Layout lay_out(const Ui *ui, const Model *model, const Canvas *canvas)
{
    const bool threads = ui->threads_open && model->threads;
    const int32_t side = canvas->width >= 110 ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
    const int32_t messages = canvas->height >= 36 ? 5 : 3 - threads;
    const int32_t above = canvas->height - 1 - messages;
    const int32_t panel =
        threads ? min_i32(threads_height(model->threads), above - MAP_HEIGHT_MIN) : 0;
    return (Layout){
        .map = {0, 0, canvas->width - side - 2, above - panel},
        .side = {canvas->width - side, 0, side, above - panel},
        .threads = {0, above - panel, canvas->width, panel},
        .messages = {1, above, canvas->width - 2, messages},
        .last_row = {1, canvas->height - 1, canvas->width - 2, 1},
    };
}

static const WorkerReport *first_worker_down(const ThreadsReport *report)
{
    for (int32_t i = 0; report && i < report->count; i++)
        if (worker_state_is_down(report->workers[i].state))
            return &report->workers[i];
    return NULL;
}

static void draw_last_row(const Frame *frame)
{
    const Model *const model = frame->model;
    const bool on_map = frame->ui->screen == SCREEN_MAP;
    const WorkerReport *const down = first_worker_down(model->threads);
    Pen pen = pen_in(frame->canvas, frame->layout.last_row);
    if (on_map && model->keys)
        pen_keys(&pen, model->keys);
    else if (on_map && is_over(model))
        pen_keys(&pen, "Enter continue");
    else if (on_map && model->warning)
        pen_text(&pen, STYLE_BAD, "%s", model->warning);
    else if (on_map && down)
        pen_text(&pen, STYLE_WARNING, "Worker %s is %s. To bring it back: %stype :restart %s",
                 down->name, worker_state_name(down->state),
                 frame->ui->threads_open ? "" : "press T, ", down->name);
    else
        pen_keys(&pen, SCREENS[frame->ui->screen].keys);
}

/* So that a box stands out from what it lies on. */
static void fade(Canvas *canvas)
{
    for (int32_t i = 0; i < canvas->width * canvas->height; i++)
        canvas->cells[i].style = (Style){0x444444, 0, ATTR_FAINT};
}

void ui_draw(Ui *ui, const Model *model, Canvas *canvas)
{
    if (draw_too_small(canvas))
        return;
    const Frame frame = {ui, model, model->view, canvas, lay_out(ui, model, canvas)};
    const bool pointing = ui->screen == SCREEN_LOOK || ui->screen == SCREEN_AIM;
    map_follow(&frame, pointing ? ui->cursor : model->view->hero.at);
    map_draw(&frame);
    side_draw(&frame);
    if (frame.layout.threads.height > 0)
        threads_draw(&frame);
    messages_draw(&frame);
    draw_last_row(&frame);
    if (SCREENS[ui->screen].draw && !pointing && ui->screen != SCREEN_CONSOLE)
        fade(canvas);
    if (SCREENS[ui->screen].draw)
        SCREENS[ui->screen].draw(&frame);
}
