/* Keeps the screens that are open, and passes keys and drawing to the topmost. */
#include "ui/editor_screens.h"
#include "ui/hud.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define SCREEN_KIND(name) &name##_SCREEN,
static const ScreenKind *const SCREENS[SCREEN_COUNT] = {SCREEN_LIST(SCREEN_KIND)};

void ui_free(Ui *ui)
{
    ui_close_screens(ui);
    journey_free(&ui->journey);
    capture_free(&ui->threads_panel.capture);
}

Request ui_open(Ui *ui, Screen screen)
{
    const ScreenKind *const kind = SCREENS[screen];
    assert(ui->behind_count < PAGES_MAX);
    ui->behind[ui->behind_count++] = (Page){ui->screen, ui->position, ui->state};
    ui->screen = screen;
    ui->position = (Position){.scroll = kind->from_end ? INT16_MAX : 0};
    ui->state = kind->state_size > 0 ? mem_zeroed(1, kind->state_size) : NULL;
    return NO_REQUEST;
}

Request ui_open_with(Ui *ui, Screen screen, const void *state)
{
    ui_open(ui, screen);
    assert(ui->state);
    memcpy(ui->state, state, SCREENS[screen]->state_size);
    return NO_REQUEST;
}

Request ui_back(Ui *ui)
{
    assert(ui->behind_count > 0);
    const Page page = ui->behind[--ui->behind_count];
    free(ui->state);
    ui->state = page.state;
    ui->screen = page.screen;
    ui->position = page.position;
    return NO_REQUEST;
}

void ui_close_screens(Ui *ui)
{
    while (ui->behind_count > 0)
        ui_back(ui);
}

Request ui_request_command(Ui *ui, Command command)
{
    ui_close_screens(ui);
    return (Request){.kind = REQUEST_COMMAND, .command = command};
}

Request ui_notify(Ui *ui, const char *format, ...)
{
    TEXT_FORMAT_VARARGS(ui->notice.text, sizeof ui->notice.text, format);
    return NO_REQUEST;
}

Pen ui_pen(const Frame *frame, Rect area)
{
    const Settings *const settings = &frame->ui->settings;
    return (Pen){frame->canvas, area, .keymap = &settings->keymap,
                 .plain = settings->screen_reader};
}

Pen ui_clear_pen(const Frame *frame, Rect area)
{
    canvas_fill(frame->canvas, area, ' ', STYLE_TEXT);
    return ui_pen(frame, area);
}

Command *ui_pending_command(const Frame *frame)
{
    return frame->ui->state;
}

bool ui_is_over(const Frame *frame)
{
    return frame->view && frame->view->summary->outcome != OUTCOME_NONE;
}

Request ui_key(Ui *ui, const Model *model, Key key)
{
    const Frame frame = {ui, model, model->view, NULL};
    const ScreenKind *const kind = SCREENS[ui->screen];
    assert(model->view || model->lists || model->editor);
    assert((ui->state != NULL) == (kind->state_size > 0));
    ui->notice.text[0] = '\0';
    ui->flash.first = ui->flash.end;
    ui->alarm_state.hp_at_key = model->view ? model->view->hero.hp : 0;
    return kind->key ? kind->key(&frame, key) : panel_key(&frame, kind, key);
}

uint32_t ui_observe(Ui *ui, const View *view)
{
    AlarmState *const alarm_state = &ui->alarm_state;
    const bool low = hud_health_is_low(ui, view);
    uint32_t alarms = low && !alarm_state->low_health ? ALARM_HEALTH : 0;
    int32_t foes = 0;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        if (!view_is_foe(it))
            continue;
        foes++;
        alarms |= journey_notice(&alarm_state->foes, it->id) ? ALARM_FOE | ALARM_NEW_FOE : 0;
    }
    alarms |= foes > alarm_state->foes_in_view ? ALARM_FOE : 0;
    fled_observe(&ui->journey.fled, view);
    alarm_state->foes_in_view = foes;
    alarm_state->low_health = low;
    alarm_state->warned_off &= low;
    alarm_state->warned_of_odds &= foes > 0;
    /* A new enchantment opens the pack at once, since the player just read its scroll. */
    if (view->hero.enchants > alarm_state->enchants && ui->screen == SCREEN_MAP &&
        view->hero.hp > 0)
        pack_open(&(Frame){ui, NULL, view}, PACK_ENCHANT, UINT32_MAX);
    alarm_state->enchants = view->hero.enchants;
    if (view->hero.hp <= 0)
        ui->notice.text[0] = '\0'; /* in real time it may be many turns old */
    if (ui->settings.hints && !view->scene)
        hints_observe(&ui->hints, view);
    return alarms;
}

bool ui_next_step(Ui *ui, const View *view, Command *command)
{
    if (ui->journey.kind == JOURNEY_NONE)
        return false;
    if (journey_next(&ui->journey, view, command))
        return true;
    ui_notify(ui, "%s", ui->journey.why_stopped.text);
    return false;
}

/* Greys what lies behind a panel, or blanks it on a terminal that has no shades. */
static void fade(Canvas *canvas, bool plain)
{
    for (int32_t i = 0; i < canvas->width * canvas->height; i++) {
        Cell *const cell = &canvas->cells[i];
        const Style faded = {theme_blend(cell->style.ink, 0, 70),
                             theme_blend(cell->style.paper, 0, 70), ATTR_FAINT};
        const Style grey = {0x010101 * (Rgb)theme_luma(faded.ink),
                            0x010101 * (Rgb)theme_luma(faded.paper), ATTR_FAINT};
        cell->style = grey;
        cell->button = K_NONE;
        if (!canvas->shaded || plain)
            *cell = (Cell){' ', {0}};
    }
}

void ui_draw(Ui *ui, const Model *model, Canvas *canvas)
{
    ui->flash.next_frame = 0;
    if (draw_too_small(canvas))
        return;
    const Frame frame = {ui, model, model->view, canvas};
    const ScreenKind *const kind = SCREENS[ui->screen];
    if (!model->view && !model->lists && !model->editor) {
        Pen pen = ui_pen(&frame, canvas_bounds(canvas));
        pen_line(&pen, STYLE_WARNING, "%s", model->warning);
        pen_keys(&pen, model->keys);
        return;
    }
    if (model->view)
        hud_draw(&frame, kind);
    else if (model->editor)
        editor_map_draw(&frame);
    else if (!kind->draw)
        title_art_draw(&frame, 0);
    if (kind->draw) {
        kind->draw(&frame);
    } else if (kind->width > 0) {
        fade(canvas, ui->settings.screen_reader);
        panel_draw(&frame, kind);
    }
    party_draw_banner(&frame);
    canvas->cursor_shown |= ui->settings.screen_reader;
}
