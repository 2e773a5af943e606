/* The box that most screens are: a list to choose from, a text to scroll, or both side by side. */
#include "ui/screens.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    EMPTY_WIDTH = 50,
    PAGE_ROWS = 10,
    WHEEL_ROWS = 3,
    GUTTER = 3,
    SLIVER_WIDTH = 6,
    ROOMY_HEIGHT = 30,
    ROOMY_WIDTH = 120
};

void panel_add_row(Listing *listing, Row row)
{
    VEC_PUSH(&listing->rows, row);
}

Key panel_letter(int32_t place)
{
    return place <= 'z' - 'a' ? 'a' + place : K_NONE;
}

void panel_add_heading(Listing *listing, const char *title)
{
    panel_add_row(listing, (Row){phrase("%s", title), NO_ROW, .heading = true});
}

bool panel_matches(const char *name, const char *typed)
{
    for (int length = (int)strlen(typed); *name; name++)
        if (text_same(phrase("%.*s", length, name).text, typed))
            return true;
    return false;
}

/* Moves the choice, skipping headings. A single step wraps round. */
static void move_choice(Position *position, const Listing *listing, int32_t step)
{
    const int32_t count = listing->rows.count;
    if (count == 0)
        return;
    int32_t row = abs_i32(step) == 1 ? (position->row + step + count) % count
                                     : clamp_i32(position->row + step, 0, count - 1);
    for (int32_t tries = 0; listing->rows.at[row].heading && tries < count; tries++)
        row = (row + (step == -1 ? count - 1 : 1)) % count;
    position->scroll = row == position->row ? position->scroll : 0;
    position->row = row;
}

static int32_t chosen_id(const Frame *frame, const Listing *listing)
{
    const int32_t row = frame->ui->position.row;
    assert(row >= 0 && (row < listing->rows.count || listing->rows.count == 0));
    return listing->rows.count > 0 ? listing->rows.at[row].id : NO_ROW;
}

/* The caller frees its rows. */
static Listing list(const Frame *frame, const ScreenKind *kind)
{
    Listing listing = kind->listing;
    if (kind->list)
        kind->list(frame, &listing);
    assert(listing.keys && (listing.empty || listing.rows.count > 0 || kind->list_width == 0));
    move_choice(&frame->ui->position, &listing, 0);
    if (chosen_id(frame, &listing) == NO_ROW)
        listing.rows.count = 0; /* headings alone are no list */
    return listing;
}

static int32_t step_of(const Frame *frame, Key key, bool lettered)
{
    bool runs = false;
    Dir dir = keymap_direction(&frame->ui->settings.keymap, key, &runs);
    if (key >= K_DIR && key < K_CENTRE)
        dir = (Dir)(key - K_DIR);
    else if (runs || (lettered && key > '9'))
        dir = DIR_NONE;
    static const int32_t steps[DIR_NONE + 1] = {
        [DIR_N] = -1,         [DIR_S] = 1,           [DIR_NE] = -PAGE_ROWS,
        [DIR_SE] = PAGE_ROWS, [DIR_NW] = -INT16_MAX, [DIR_SW] = INT16_MAX};
    if (key == K_WHEEL_UP || key == K_WHEEL_DOWN)
        return key == K_WHEEL_UP ? -1 : 1;
    return steps[dir];
}

static void scroll(Position *position, const Listing *listing, int32_t step, Key key)
{
    const bool pages_text = abs_i32(step) == PAGE_ROWS && position->overflow > 0;
    const int32_t lines = key_is_typed(key) ? step : step * WHEEL_ROWS;
    if (listing->rows.count > 0 && !pages_text)
        move_choice(position, listing, step);
    else
        position->scroll = clamp_i32(position->scroll + lines, 0, position->overflow);
}

static Request take_key(const Frame *frame, const ScreenKind *kind, const Listing *listing, Key key)
{
    Position *const position = &frame->ui->position;
    bool lettered = false;
    for (int32_t i = 0; i < listing->rows.count; i++) {
        const Row *const row = &listing->rows.at[i];
        lettered |= row->key >= 'a' && row->key <= 'z';
        if (key != row->key && key != K_BUTTON + i)
            continue;
        /* Where there is something to read, the first click only shows it. */
        const bool acts = key == row->key || !kind->text || i == position->row;
        *position = (Position){i, position->top, .typed = position->typed};
        if (acts && kind->pick)
            return kind->pick(frame, row->id);
        if (!acts || !kind->choose)
            return NO_REQUEST;
        return kind->choose(frame, row->id, key == row->key ? key : K_ENTER);
    }
    const int32_t step = step_of(frame, key, lettered);
    if (step != 0) {
        scroll(position, listing, step, key);
        return NO_REQUEST;
    }
    if (kind->pick && listing->rows.count > 0)
        return key == K_ENTER ? kind->pick(frame, chosen_id(frame, listing)) : NO_REQUEST;
    if (!kind->choose)
        return key == K_ENTER || key == ' ' ? ui_back(frame->ui) : NO_REQUEST;
    const bool nothing_listed = kind->list_width > 0 && listing->rows.count == 0;
    return nothing_listed ? NO_REQUEST : kind->choose(frame, chosen_id(frame, listing), key);
}

Request panel_key(const Frame *frame, const ScreenKind *kind, Key key)
{
    if (key == K_ESCAPE || key_button(key) == K_RIGHT_CLICK)
        return ui_back(frame->ui);
    if (kind->takes_text)
        return kind->choose(frame, NO_ROW, key);
    if (kind->enter && key == K_ENTER)
        return kind->enter(frame, &frame->ui->position.typed);
    if (kind->enter || (kind->narrows && key >= ' ' && key < K_DIR)) {
        line_edit_key(&frame->ui->position.typed, key);
        return NO_REQUEST;
    }
    const Listing listing = list(frame, kind);
    const Request request = take_key(frame, kind, &listing, key);
    free(listing.rows.at);
    return request;
}

static void draw_row(Pen *pen, const Row *row, int32_t key_width, bool chosen)
{
    /* The chosen row is a step brighter: dim ink would be lost on its paper. */
    const Style inks[] = {STYLE_DIM, STYLE_TEXT, STYLE_BRIGHT};
    const Style style = inks[!row->dimmed + chosen];
    if (chosen)
        pen_park(pen);
    if (key_width > 0)
        pen_text(pen, row->dimmed ? style : STYLE_KEY, "%*s ", key_width, key_text(row->key).text);
    if (row->glyph) {
        pen_rune(pen, (Style){row->glyph_ink, 0, ATTR_BOLD}, row->glyph);
        pen->x++;
    }
    const int32_t note = canvas_text_width(pen->canvas, row->note.text);
    pen_clipped(pen, style, pen->area.width - note - (note > 0), row->label.text);
    pen_right(pen, row->dimmed ? style : STYLE_COOL, row->note.text);
}

/* Arrows on the frame say that there is more, and scroll to it when clicked. */
static void draw_more(const Pen *pen, bool above, bool below)
{
    const Rect area = pen->area;
    for (int32_t end = 0; end < 2; end++) {
        const Rect mark = {area.x + area.width + 1, end ? area.y + area.height - 1 : area.y, 1, 1};
        if (!(end ? below : above))
            continue;
        canvas_put(pen->canvas, mark.x, mark.y,
                   canvas_pick(pen->canvas, end ? 0x25bc : 0x25b2, end ? 'v' : '^'), STYLE_KEY);
        canvas_button(pen->canvas, mark, end ? K_PAGE_DOWN : K_PAGE_UP);
    }
}

static void draw_rows(Pen pen, const Listing *listing, Position *position)
{
    const int32_t height = pen.area.height;
    const int32_t hidden = max_i32(0, listing->rows.count - height);
    const int32_t top = clamp_i32(position->top, position->row + 2 - height, position->row - 1);
    position->top = clamp_i32(top, 0, hidden);
    int32_t key_width = 0;
    for (int32_t i = 0; i < listing->rows.count; i++)
        key_width = max_i32(key_width,
                            canvas_text_width(pen.canvas, key_text(listing->rows.at[i].key).text));
    for (int32_t i = position->top; i < listing->rows.count && pen.y < height; i++) {
        const Row *const row = &listing->rows.at[i];
        const Rect line = {pen.area.x - 1, pen.area.y + pen.y, pen.area.width + 2, 1};
        if (row->heading) {
            pen_heading(&pen, row->label.text);
            continue;
        }
        draw_row(&pen, row, key_width, i == position->row);
        if (i == position->row)
            draw_paper(pen.canvas, line, PAPER_CHOSEN, ATTR_MARKED);
        canvas_button(pen.canvas, line, K_BUTTON + i);
        pen_break(&pen);
    }
    draw_more(&pen, position->top > 0, position->top < hidden);
}

static int32_t text_height(const Frame *frame, const ScreenKind *kind, int32_t width, int32_t id)
{
    Pen unseen = ui_pen(frame, (Rect){0, 0, width, 0});
    kind->text(frame, &unseen, id);
    return unseen.y + (unseen.x > 0);
}

static void draw_text(const Frame *frame, const ScreenKind *kind, Pen pen, int32_t id)
{
    Position *const position = &frame->ui->position;
    position->overflow = max_i32(0, text_height(frame, kind, pen.area.width, id) - pen.area.height);
    position->scroll = min_i32(position->scroll, position->overflow);
    pen.y = -position->scroll;
    kind->text(frame, &pen, id);
    draw_more(&pen, position->scroll > 0, position->scroll < position->overflow);
    if (position->overflow == 0)
        return;
    Pen edge = pen_moved(
        &pen, (Rect){pen.area.x + pen.area.width - 10, pen.area.y + pen.area.height, 11, 1});
    pen_text(&edge, STYLE_DIM, "%11s", "");
    edge.x = 1;
    pen_keys(&edge, position->scroll < position->overflow ? "PgDn more" : "PgUp back");
}

static void draw_prompt(const Frame *frame, Pen *pen, const char *placeholder)
{
    const EditLine *const typed = &frame->ui->position.typed;
    pen_break(pen);
    pen_text(pen, STYLE_KEY, "> ");
    line_edit_draw(typed, pen);
    if (!*typed->text)
        pen_text(pen, STYLE_DIM, "%s", placeholder);
    draw_paper(pen->canvas, pen_row(pen), PAPER_STRIP, 0);
    pen_gap(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

/* A list's box keeps one size whichever row is chosen, so that it does not jump about. */
static Rect box_for(const Frame *frame, const ScreenKind *kind, const Listing *listing)
{
    const Rect whole = canvas_bounds(frame->canvas);
    if (kind->list_width > 0 && listing->rows.count == 0 && !kind->narrows)
        return draw_centred(whole, EMPTY_WIDTH, 5);
    const bool split = kind->text && kind->list_width > 0;
    const int32_t width = kind->width + (split && whole.width >= ROOMY_WIDTH ? 20 : 0);
    int32_t rows = max_i32(listing->rows.count, kind->height);
    if (kind->text && kind->list_width == 0)
        rows = max_i32(rows, text_height(frame, kind, width - 4, NO_ROW));
    if (whole.height < ROOMY_HEIGHT)
        return draw_centred(whole, width, rows + 2);
    return draw_centred(rect_grown(whole, -2), width, rows + 2 + (split ? kind->height / 3 : 0));
}

/* Keeps what lies behind from touching the box, or from showing as a sliver of broken words. */
static void clear_beside(Canvas *canvas, Rect box)
{
    const int32_t margin = box.x <= SLIVER_WIDTH ? box.x + 1 : 1;
    const Rect band = {box.x - margin, box.y, box.width + 2 * margin, box.height};
    canvas_fill(canvas, rect_overlap(band, canvas_bounds(canvas)), ' ', STYLE_TEXT);
}

void panel_draw(const Frame *frame, const ScreenKind *kind)
{
    const Listing listing = list(frame, kind);
    const Pen over = ui_pen(frame, box_for(frame, kind, &listing));
    const bool empty = kind->list_width > 0 && listing.rows.count == 0;
    clear_beside(frame->canvas, over.area);
    Pen rows =
        draw_box(&over, listing.title.text, empty && !kind->narrows ? "Esc back" : listing.keys);
    Pen text = rows;
    pen_park(&rows);
    if (empty) {
        rows.y = 1;
        pen_prose(&rows, STYLE_DIM, listing.empty);
    } else if (kind->list_width > 0 && kind->text) {
        rows.area.width = kind->list_width;
        text.area.x += kind->list_width + GUTTER;
        text.area.width -= kind->list_width + GUTTER;
        pen_divider(&text, 0);
    }
    draw_rows(rows, &listing, &frame->ui->position);
    if (kind->text && !empty)
        draw_text(frame, kind, text, chosen_id(frame, &listing));
    else if (kind->enter)
        draw_prompt(frame, &text, listing.empty);
    draw_paper(frame->canvas, over.area, PAPER_PANEL, 0);
    free(listing.rows.at);
}
