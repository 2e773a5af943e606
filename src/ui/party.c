/* What a player is shown of the rest of the party, and the line for talking to it. */
#include "ui/party.h"

#include "ui/hud.h"

#include <string.h>

enum { FAR_BEHIND_STEPS = 10, PING_GLYPH = '!' };

static Rgb ink_of(int32_t place)
{
    static const Rgb inks[PARTY_MAX] = {0xffd75f, 0x5fd7ff, 0xff87d7, 0x87ff87};
    return inks[place];
}

/* A friend is shown by its number in the list, so that no colour is needed to tell who it is. */
void party_draw_on_map(const Frame *frame)
{
    const View *const view = frame->view;
    for (int32_t i = 0; i < view->party_count; i++) {
        const SeenMember *const member = &view->party[i];
        if (member->pings && !view_monster_at(view, member->ping))
            map_stamp(frame, member->ping, PING_GLYPH, ink_of(i), ATTR_BOLD);
        if (member->pings)
            map_tint(frame, member->ping, 0x5f00af, ATTR_MARKED);
    }
    for (int32_t i = 0; i < view->party_count; i++) {
        if (i == view->own_place || view->party[i].hp == 0)
            continue;
        map_stamp(frame, view->party[i].at, view->party_count > 2 ? (Rune)('1' + i) : '@',
                  ink_of(i), ATTR_BOLD | ATTR_UNDERLINE);
        map_tint(frame, view->party[i].at, PAPER_GOOD, 0);
    }
}

static Phrase state_of(const Frame *frame, const SeenMember *member)
{
    const char *const absence = member->presence == PRESENCE_AWAY ? "away " : "gone ";
    if (member->hp == 0)
        return phrase("fallen");
    if (member->presence != PRESENCE_HERE)
        return phrase("%s%d/%d", absence, member->hp, member->max_hp);
    const Dir way = dir_toward(frame->view->hero.at, member->at);
    static const char *const ways[DIR_COUNT + 1] = {"N ",  "E ",  "S ",  "W ", "NE ",
                                                    "SE ", "SW ", "NW ", ""};
    return phrase("%s%d/%d", map_cell(frame, member->at) ? "" : ways[way], member->hp,
                  member->max_hp);
}

void party_draw_list(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    for (int32_t i = 0; i < view->party_count; i++) {
        const SeenMember *const member = &view->party[i];
        if (i == view->own_place)
            continue;
        const Phrase state = state_of(frame, member);
        pen_text(pen, (Style){ink_of(i), 0, ATTR_BOLD}, "%c ",
                 view->party_count > 2 ? '1' + i : '@');
        pen_clipped(pen, STYLE_TEXT, pen->area.width - 1 - (int32_t)strlen(state.text),
                    member->name);
        pen_right(pen, member->hp * 3 <= member->max_hp ? STYLE_BAD : STYLE_TEXT, state.text);
        pen_break(pen);
    }
    for (int32_t i = 0; i < view->party_count; i++)
        if (view->party[i].pings && !map_cell(frame, view->party[i].ping))
            pen_line(pen, (Style){ink_of(i), 0, 0}, "%c %s", PING_GLYPH,
                     map_cursor_bearing(view->hero.at, view->party[i].ping).text);
}

void party_draw_banner(const Frame *frame)
{
    const Model *const model = frame->model;
    if (!model->is_guest || !model->warning || (frame->ui->screen == SCREEN_MAP && !model->keys))
        return;
    Pen pen = ui_pen(frame, (Rect){0, 0, frame->canvas->width, 1});
    pen_text(&pen, STYLE_BAD, " %s ", model->warning);
}

const SeenMember *party_far_behind(const View *view)
{
    for (const SeenMember *it = view->party; it < view->party + view->party_count; it++)
        if (it->hp > 0 && it->presence == PRESENCE_HERE &&
            point_steps(it->at, view->hero.at) > FAR_BEHIND_STEPS)
            return it;
    return NULL;
}

void party_observe(Ui *ui, const View *view, ScreenSubject *subject)
{
    const ScreenSubject was = *subject;
    *subject = (ScreenSubject){view->own_place, view->depth};
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        subject->slots |= (uint32_t)(view->hero.pack.slots[slot].kind != NULL) << slot;
    if (was.place != subject->place) /* or two heroes' difference would be shown as a wound */
        ui->alarm_state.hp_at_key = view->hero.hp;
    if (ui->screen != SCREEN_CHAT &&
        (was.place != subject->place || was.depth != subject->depth || was.slots & ~subject->slots))
        ui_close_screens(ui);
}

static void chat_draw(const Frame *frame)
{
    Pen pen = ui_clear_pen(frame, frame->ui->layout.last_row);
    pen_text(&pen, STYLE_KEY, "Say: ");
    line_edit_draw(&frame->ui->position.typed, &pen);
    if (!*frame->ui->position.typed.text)
        pen_right(&pen, STYLE_DIM, "Enter says it, Esc does not");
}

static Request chat_key(const Frame *frame, Key key)
{
    EditLine *const typed = &frame->ui->position.typed;
    Command command = {COMMAND_SAY};
    if (key == K_ESCAPE || (key == K_ENTER && !*typed->text))
        return ui_back(frame->ui);
    if (key != K_ENTER)
        line_edit_key(typed, key);
    /* Copying it there and back cuts the line to what a command can hold. */
    text_format(command.words, sizeof command.words, "%s", typed->text);
    text_format(typed->text, sizeof typed->text, "%s", command.words);
    return key == K_ENTER ? ui_request_command(frame->ui, command) : NO_REQUEST;
}

const ScreenKind CHAT_SCREEN = {chat_draw, chat_key};
