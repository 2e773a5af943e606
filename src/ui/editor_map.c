/* Draws the editor: the document as a map, the tools beside it, and what is under the cursor. */
#include "ui/editor_screens.h"

#include <string.h>

enum { SIDE_WIDTH = 27, PAPER_WIRED = 0x005f5f, PAPER_AREA = 0x5f5f00 };

static Cell look_of(const Frame *frame, Contents contents, char drawn)
{
    const Editor *const editor = frame->model->editor;
    const Catalog *const catalog = editor->catalog;
    const Node *const entry = contents.entry;
    const TerrainKind *const terrain = contents_terrain(editor, contents);
    const MonsterKind *const monster = CATALOG_FIND(catalog->monsters, node_text(entry, "monster"));
    const ItemKind *const item = CATALOG_FIND(catalog->items, node_text(entry, "item"));
    const TrapKind *const trap = CATALOG_FIND(catalog->traps, node_text(entry, "trap"));
    const bool by_chance = contents_has_monster(contents) || *node_text(entry, "random") ||
                           (entry && node_get(entry, "types"));
    if (monster)
        return (Cell){monster->glyph, {monster->color->rgb, 0, ATTR_BOLD}};
    if (item)
        return (Cell){item->glyph, {item->color->rgb, 0, ATTR_BOLD}};
    if (trap)
        return (Cell){trap->glyph, {trap->color->rgb, 0, ATTR_BOLD}};
    if (by_chance || (!entry && !strchr("#.+_", drawn)))
        return (Cell){(Rune)drawn, vault_is_waypoint(drawn) ? STYLE_COOL : STYLE_BRIGHT};
    return (Cell){
        drawn == DRAWN_OUTSIDE ? ' ' : canvas_pick(frame->canvas, terrain->symbol, terrain->glyph),
        {terrain->color->rgb, 0, 0}};
}

static Cell *cell_at(const Frame *frame, Point at)
{
    const Rect map = frame->ui->layout.map;
    const Point shown =
        point(map.x + at.x - frame->ui->camera.x, map.y + at.y - frame->ui->camera.y);
    return rect_contains(map, shown) ? canvas_cell(frame->canvas, shown.x, shown.y) : NULL;
}

static void follow_cursor(const Frame *frame)
{
    Ui *const ui = frame->ui;
    const Rect map = ui->layout.map;
    const Point cursor = frame->model->editor->cursor;
    ui->camera = point(clamp_i32(ui->camera.x, cursor.x - map.width + 1, cursor.x),
                       clamp_i32(ui->camera.y, cursor.y - map.height + 1, cursor.y));
    frame->canvas->cursor = point(map.x + cursor.x - ui->camera.x, map.y + cursor.y - ui->camera.y);
}

/* A thing with a name is underlined. Each character's look is worked out once. */
static void draw_cells(const Frame *frame)
{
    const Editor *const editor = frame->model->editor;
    const Document *const document = editor_document(editor);
    Cell looks['~' + 1] = {{0}};
    FOR_EACH_CELL (at, document_bounds(document)) {
        const char drawn = document_at(document, at);
        Cell *const look = &looks[(uint8_t)drawn];
        Cell *const cell = cell_at(frame, at);
        if (cell && !look->rune) {
            const Contents contents = contents_at(editor, document, at);
            *look = look_of(frame, contents, drawn);
            look->style.attrs |= *node_text(contents.entry, "name") ? ATTR_UNDERLINE : 0;
        }
        if (cell)
            *cell = *look;
    }
}

static void tint(const Frame *frame, Point at, Rgb paper)
{
    Cell *const cell = cell_at(frame, at);
    if (cell)
        cell->style = (Style){STYLE_BRIGHT.ink, paper, cell->style.attrs | ATTR_MARKED};
}

static void draw_line(const Frame *frame, Point from, Point to)
{
    const int32_t steps = max_i32(1, point_steps(from, to));
    for (int32_t i = 0; i <= steps; i++)
        tint(frame,
             point((2 * (from.x * (steps - i) + to.x * i) + steps) / (2 * steps),
                   (2 * (from.y * (steps - i) + to.y * i) + steps) / (2 * steps)),
             PAPER_WIRED);
}

static const char *target_of(const Node *wire)
{
    return node_text(wire, node_get(wire, "to") ? "to" : "from");
}

static void draw_lines_to(const Frame *frame, const char *name)
{
    const Editor *const editor = frame->model->editor;
    const Document *const document = editor_document(editor);
    Point at;
    for (int drawn = '!'; drawn <= '~'; drawn++)
        if (document_names(document, name, (char)drawn) &&
            document_find(document, (char)drawn, &at))
            draw_line(frame, editor->cursor, at);
}

static bool joins(const Document *document, const Node *wire, char drawn)
{
    return document_names(document, node_text(wire, "from"), drawn) ||
           document_names(document, target_of(wire), drawn);
}

static void draw_route(const Frame *frame, Point from)
{
    const Document *const document = editor_document(frame->model->editor);
    const Node *const entry = contents_at(frame->model->editor, document, from).entry;
    Point next;
    for (const char *digit = node_text(entry, "route");
         *digit && document_find(document, *digit, &next); digit++, from = next)
        draw_line(frame, from, next);
}

/* The wires and the patrol of what is under the cursor, or else what the tool would do. */
static void draw_links(const Frame *frame)
{
    const Editor *const editor = frame->model->editor;
    const Document *const document = editor_document(editor);
    const char drawn = document_at(document, editor->cursor);
    const Rect area = editor_chosen_area(editor);
    for (int32_t i = 0; i < document->wire_count && editor->tool == TOOL_BRUSH; i++) {
        const char *const from = node_text(document->wires[i], "from");
        if (joins(document, document->wires[i], drawn))
            draw_lines_to(frame, document_names(document, from, drawn)
                                     ? target_of(document->wires[i])
                                     : from);
    }
    if (editor->tool == TOOL_BRUSH || editor->tool == TOOL_ROUTE)
        draw_route(frame, editor->tool == TOOL_ROUTE ? editor->anchor : editor->cursor);
    if (editor->tool == TOOL_WIRE)
        draw_line(frame, editor->anchor, editor->cursor);
    FOR_EACH_CELL (at, area)
        if (editor->tool == TOOL_RECTANGLE ||
            (editor->tool == TOOL_BOX && !rect_contains(rect_grown(area, -1), at)))
            tint(frame, at, PAPER_AREA);
}

Phrase editor_wire_text(const Node *wire)
{
    const char *const from = node_text(wire, "from");
    return phrase("%s %s: %s %s", *from ? from : "hero", node_text(wire, "on"),
                  node_text(wire, "does"), node_text(wire, "to"));
}

static void write_here(const Frame *frame, Pen *pen)
{
    static const char *const unlisted[] = {"mark", "monster", "item", "trap", "terrain"};
    const Editor *const editor = frame->model->editor;
    const Document *const document = editor_document(editor);
    const Contents contents = contents_at(editor, document, editor->cursor);
    const bool on_map = rect_contains(document_bounds(document), editor->cursor);
    pen_heading(pen, phrase("At %d,%d", editor->cursor.x, editor->cursor.y).text);
    pen_paragraph(pen, STYLE_BRIGHT, "%s",
                  on_map ? contents_name(editor, contents).text : "Paint here to grow the map.");
    for (const Node *pair = contents.entry ? contents.entry->first : NULL; pair;
         pair = pair->next) {
        bool listed = pair->kind == NODE_TEXT;
        for (int32_t i = 0; i < COUNT_OF(unlisted); i++)
            listed &= !text_same(pair->key, unlisted[i]);
        if (listed)
            pen_tag(pen, STYLE_TEXT, phrase("%s: %s", pair->key, pair->text));
    }
    pen_end_line(pen);
    for (int32_t i = 0; i < document->wire_count; i++)
        if (joins(document, document->wires[i], document_at(document, editor->cursor)))
            pen_paragraph(pen, STYLE_COOL, "%s", editor_wire_text(document->wires[i]).text);
}

static void write_keys(Pen *pen, const char *const *rows)
{
    for (; *rows; rows++) {
        pen_keys(pen, *rows);
        pen_break(pen);
    }
}

static void draw_side(const Frame *frame)
{
    static const char *const brushes[] = {"# wall|. floor|+ door", "@ start|> way out|c copy",
                                          "t terrain|m monster", "i item|^ trap", NULL};
    static const char *const tools[] = {"Space paint|x erase", "r rectangle|b box|f fill",
                                        "e edit|p patrol|w wire", "W wires|s scene|C crop", NULL};
    const Editor *const editor = frame->model->editor;
    const Rect side = frame->ui->layout.side;
    const Cell brush =
        look_of(frame, editor->brush, (char)(editor->brush.entry ? '?' : editor->brush.fixed));
    Pen pen = ui_pen(frame, side);
    pen_divider(&pen, 0);
    pen_heading(&pen, "Brush");
    pen_rune(&pen, brush.style, brush.rune);
    pen.x++;
    pen_clipped(&pen, STYLE_BRIGHT, side.width, contents_name(editor, editor->brush).text);
    pen_break(&pen);
    write_keys(&pen, brushes);
    pen_heading(&pen, "Tools");
    write_keys(&pen, tools);
    write_here(frame, &pen);
}

static void draw_foot(const Frame *frame)
{
    static const char *const keys[] = {
        [TOOL_BRUSH] = "F5 run|S save|u undo|U redo|? help|q quit",
        [TOOL_RECTANGLE] = "Space or a click: the far corner|Esc cancel",
        [TOOL_BOX] = "Space or a click: the far corner|Esc cancel",
        [TOOL_WIRE] = "Space or a click: what the wire acts on|Esc cancel",
        [TOOL_ROUTE] = "Space or a click: add a waypoint|Enter done"};
    const Editor *const editor = frame->model->editor;
    const char *const notice = frame->ui->notice.text;
    Pen pen = ui_pen(frame, frame->ui->layout.messages);
    if (*notice)
        pen_paragraph(&pen, STYLE_WARNING, "%s", notice);
    else if (*editor->problem.text)
        pen_paragraph(&pen, STYLE_BAD, "It cannot run yet: %s", editor->problem.text);
    pen = ui_pen(frame, frame->ui->layout.last_row);
    pen_keys(&pen, keys[editor->tool]);
    if (editor->tool == TOOL_BRUSH)
        pen_right(&pen, editor->is_unsaved ? STYLE_WARNING : STYLE_DIM,
                  phrase("%.16s%s", editor->id, editor->is_unsaved ? ", not saved" : "").text);
}

void editor_map_draw(const Frame *frame)
{
    const int32_t width = frame->canvas->width;
    const int32_t height = frame->canvas->height;
    frame->ui->layout = (Layout){.map = {0, 0, width - SIDE_WIDTH - 2, height - 3},
                                 .side = {width - SIDE_WIDTH, 0, SIDE_WIDTH, height - 3},
                                 .messages = {1, height - 3, width - 2, 2},
                                 .last_row = {1, height - 1, width - 2, 1}};
    follow_cursor(frame);
    draw_cells(frame);
    draw_links(frame);
    Cell *const cursor = cell_at(frame, frame->model->editor->cursor);
    cursor->style = (Style){STYLE_BRIGHT.ink, 0, ATTR_REVERSE};
    draw_side(frame);
    draw_foot(frame);
}
