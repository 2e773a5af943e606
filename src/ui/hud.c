/* Lays out and draws what lies under every screen of a run. */
#include "ui/hud.h"

#include <assert.h>

enum { SIDE_WIDTH = 25, WIDE_SIDE_WIDTH = 32, MAP_HEIGHT_MIN = 6, HINT_ROWS = 2, NOTICE_ROWS = 2 };

bool hud_health_is_low(const Ui *ui, const View *view)
{
    return view->hero.hp > 0 &&
           (int64_t)view->hero.hp * 100 <= (int64_t)view->hero.max_hp * ui->settings.warn_health;
}

/* A scene's goal takes the place of hints. */
static int32_t hint_height(const Frame *frame)
{
    if (frame->view->scene)
        return scene_goal_height(frame);
    return frame->ui->hints.shown && !ui_is_over(frame) ? HINT_ROWS : 0;
}

/* The panel or a hint takes the foot of the map, and the camera keeps the hero in what is left. */
static Layout lay_out(const Frame *frame)
{
    const Ui *const ui = frame->ui;
    const int32_t width = frame->canvas->width;
    const int32_t height = frame->canvas->height;
    const bool threads = ui->threads_open && frame->model->threads;
    const int32_t side = width >= 110 ? WIDE_SIDE_WIDTH : SIDE_WIDTH;
    /* A question has the row under the messages. */
    const int32_t question = ui->screen == SCREEN_CONFIRM || ui->screen == SCREEN_DIRECTION;
    const int32_t usual = height >= 36 ? 5 : 3 - threads;
    /* The panel has first call on these rows, and the messages may grow into the rest. */
    const int32_t room = height - 1 - MAP_HEIGHT_MIN;
    const int32_t panel = threads ? min_i32(threads_panel_height(frame), room - usual) : 0;
    const int32_t messages =
        min_i32(messages_height(frame, width - 2, usual - question) + question, room - panel);
    const int32_t above = height - 1 - messages;
    const int32_t hint = threads ? 0 : hint_height(frame);
    return (Layout){
        .map = {0, 0, width - side - 2, above - panel - hint},
        .side = {width - side, 0, side - 1, above - panel - hint},
        .threads = {0, above - panel, width, panel},
        .hint = {0, above - hint, width, hint},
        .messages = {1, above, width - 2, messages - question},
        .last_row = {1, height - 1, width - 2, 1},
    };
}

/* Nobody there reads the hero's messages, so the rows under the panel are only for a notice. */
static Layout lay_out_field(const Frame *frame)
{
    const Ui *const ui = frame->ui;
    const int32_t width = frame->canvas->width;
    const int32_t top = battlefield_heading_height(frame);
    const int32_t last = frame->canvas->height - 1;
    const int32_t messages = *ui->notice.text ? NOTICE_ROWS : 0;
    const int32_t above = last - messages;
    const int32_t panel =
        ui->threads_open ? min_i32(threads_panel_height(frame), above - top - MAP_HEIGHT_MIN) : 0;
    return (Layout){
        .map = {0, top, width, above - panel - top},
        .threads = {0, above - panel, width, panel},
        .messages = {1, above, width - 2, messages},
        .last_row = {1, last, width - 2, 1},
    };
}

static void draw_hint(const Frame *frame)
{
    const Rect strip = frame->ui->layout.hint;
    Pen pen = ui_pen(frame, (Rect){1, strip.y, strip.width - 2, strip.height});
    if (frame->view->scene) {
        scene_write_goal(frame, &pen);
    } else {
        pen_text(&pen, (Style){STYLE_COOL.ink, 0, ATTR_BOLD}, "Hint:");
        pen.indent = pen.x + 1;
        pen_prose(&pen, (Style){STYLE_BRIGHT.ink, 0, 0}, frame->ui->hints.shown);
    }
    draw_paper(frame->canvas, strip, PAPER_STRIP, 0);
}

static const WorkerReport *first_worker_down(const ThreadsReport *report)
{
    for (int32_t i = 0; report && i < report->count; i++)
        if (report_is_down(report->workers[i].state))
            return &report->workers[i];
    return NULL;
}

/* The most useful first, since a narrow screen shows only some. */
static const char *usual_keys(const Frame *frame)
{
    if (frame->model->is_trial)
        return "Esc edit|{restart} again|{wizard} place or erase|{wait} wait|{real_time} real "
               "time|{threads} threads|{intents} plans|{help} help";
    if (frame->view->scene)
        return "{help} help|{restart} again|{fight} fight|{feint} feint|{wait} wait|{throw} "
               "throw|{look} look|Esc menu|{abilities} ability|{use} use|{close} close door";
    if (frame->model->is_guest)
        return frame->ui->alarm_state.foes_in_view > 0
                   ? "{help} help|{fight} fight|{feint} feint|{wait} wait|{chat} chat|{ping} "
                     "mark|{pause} pause|{fire} fire|{use} use"
                   : "{help} help|{explore} explore|{descend} descend|{rest} rest|{chat} "
                     "chat|{ping} mark|{pack} pack|Esc menu";
    if (frame->ui->alarm_state.foes_in_view > 0)
        return "{help} help|{fight} fight|{feint} feint|{fire} fire|{abilities} ability|{use} "
               "use|{look} look|"
               "{threads} threads|{intents} plans|{throw} throw|{pack} pack|{close} close door|"
               "{wait} wait|{real_time} real time|Esc menu";
    return "{help} help|{explore} explore|{descend} descend|{rest} rest|{pack} pack|{use} use|"
           "{look} look|{level_map} map|{threads} threads|{peek} peek|{character} character|"
           "{real_time} real time|Esc menu";
}

static void draw_pick_up_key(const View *view, Pen *pen)
{
    const FloorItem *const lying = known_map_item(view->known_map, view->hero.at);
    if (!lying)
        return;
    pen_keys(pen, lying->price ? "{pick_up} buy" : "{pick_up} pick up");
    pen->x += 2;
}

static void draw_last_row(const Frame *frame, const ScreenKind *kind)
{
    const Model *const model = frame->model;
    const WorkerReport *const down = first_worker_down(model->threads);
    Pen pen = ui_pen(frame, frame->ui->layout.last_row);
    if (frame->ui->screen != SCREEN_MAP) {
        pen_keys(&pen, kind->keys ? kind->keys : "");
    } else if (model->keys) {
        pen_keys(&pen, model->keys);
    } else if (ui_is_over(frame)) {
        if (frame->view->summary->outcome == OUTCOME_WON)
            pen_text(&pen, STYLE_GOOD, "You have won.  ");
        pen_keys(&pen, frame->view->scene ? "Enter continue|{restart} try again|{look} look"
                                          : "Enter continue|{look} look|{log} messages");
    } else if (model->warning) {
        pen_text(&pen, STYLE_BAD, "%s", model->warning);
    } else if (hud_health_is_low(frame->ui, frame->view)) {
        pen_text(&pen, (Style){STYLE_BRIGHT.ink, PAPER_BAD, ATTR_BOLD | ATTR_MARKED},
                 " LOW HEALTH ");
        pen.x += 2;
        pen_keys(&pen, "{use} use something|{abilities} abilities|{rest} rest|{help} help");
    } else if (!down && (frame->view->hero.enchants > 0 || view_offers(frame->view).count > 0)) {
        const bool enchants = frame->view->hero.enchants > 0;
        pen_text(&pen, (Style){STYLE_BRIGHT.ink, PAPER_GOOD, ATTR_BOLD | ATTR_MARKED},
                 enchants ? " ENCHANTMENT " : " LEVEL UP ");
        pen.x += 2;
        pen_keys(&pen, enchants ? "{advance} choose an item" : "{advance} choose a perk");
        pen.x += 2;
        pen_keys(&pen, usual_keys(frame));
    } else if (down) {
        pen_text(&pen, STYLE_WARNING, "Worker %s is %s. To bring it back: type %srestart %s",
                 down->name, report_state_name(down->state),
                 keymap_label(pen.keymap, ACTION_CONSOLE).text, down->name);
    } else {
        draw_pick_up_key(frame->view, &pen);
        pen_keys(&pen, usual_keys(frame));
    }
}

void hud_draw(const Frame *frame, const ScreenKind *kind)
{
    Ui *const ui = frame->ui;
    ui->layout = frame->model->field ? lay_out_field(frame) : lay_out(frame);
    assert(ui->layout.map.height >= MAP_HEIGHT_MIN);
    if (frame->model->field) {
        battlefield_draw(frame);
    } else {
        map_follow(frame);
        map_draw(frame);
        sidebar_draw(frame);
    }
    if (ui->layout.threads.height > 0)
        threads_panel_draw(frame);
    if (ui->layout.hint.height > 0)
        draw_hint(frame);
    if (ui->layout.messages.height > 0)
        messages_draw(frame);
    draw_last_row(frame, kind);
}
