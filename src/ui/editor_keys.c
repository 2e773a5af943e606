/* What the keys and clicks of the editor's map do, its help, and its question on leaving. */
#include "ui/editor_screens.h"

enum { LONG_STEP = 5 };

static Request editor_key(const Frame *frame, Key key);

static void move_cursor(Editor *editor, Dir dir, int32_t steps)
{
    const Point step = point_step(point(0, 0), dir);
    editor->cursor = point(clamp_i32(editor->cursor.x + step.x * steps, 0, SCENE_SIDE_MAX - 1),
                           clamp_i32(editor->cursor.y + step.y * steps, 0, SCENE_SIDE_MAX - 1));
}

/* Returns whether the key moves the cursor. Most letters are tools, so the keymap is not asked. */
static bool cursor_key(Editor *editor, Key key)
{
    static const char letters[] = {[DIR_N] = 'k', [DIR_E] = 'l', [DIR_S] = 'j', [DIR_W] = 'h'};
    static const char digits[] = {[DIR_N] = '8',  [DIR_E] = '6',  [DIR_S] = '2',  [DIR_W] = '4',
                                  [DIR_NE] = '9', [DIR_SE] = '3', [DIR_SW] = '1', [DIR_NW] = '7'};
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++) {
        const Key letter = dir < DIR_NE ? letters[dir] : K_DIR + (Key)dir;
        const bool far =
            key == K_SHIFT_DIR + (Key)dir || (dir < DIR_NE && key == letter - 'a' + 'A');
        if (far || key == K_DIR + (Key)dir || key == letter || key == digits[dir]) {
            move_cursor(editor, dir, far ? LONG_STEP : 1);
            return true;
        }
    }
    if (key == K_WHEEL_UP || key == K_WHEEL_DOWN)
        move_cursor(editor, key == K_WHEEL_UP ? DIR_N : DIR_S, LONG_STEP);
    return key == K_WHEEL_UP || key == K_WHEEL_DOWN;
}

/* Uses the tool at the cursor. */
static Request use_tool(const Frame *frame)
{
    Editor *const editor = frame->model->editor;
    Error *const notice = &frame->ui->notice;
    const Tool tool = editor->tool;
    const Point at = editor->cursor;
    if (tool == TOOL_ROUTE) {
        editor->route_begun |=
            tools_add_waypoint(editor, editor->anchor, at, !editor->route_begun, notice);
        return NO_REQUEST;
    }
    editor->tool = TOOL_BRUSH;
    if (tool != TOOL_WIRE)
        tools_paint(editor,
                    tool == TOOL_BRUSH ? (Rect){at.x, at.y, 1, 1} : editor_chosen_area(editor),
                    tool == TOOL_BOX, notice);
    else if (tools_add_wire(editor, editor->anchor, at, notice))
        editor_open_form(frame,
                         (Subject){SUBJECT_WIRE, .wire = editor_document(editor)->wire_count - 1});
    return NO_REQUEST;
}

static Request begin_tool(const Frame *frame, Tool tool)
{
    Editor *const editor = frame->model->editor;
    const Contents here = contents_at(editor, editor_document(editor), editor->cursor);
    if (tool == TOOL_ROUTE && !contents_has_monster(here))
        return ui_notify(frame->ui, "Put the cursor on a monster to give it a patrol.");
    editor->tool = tool;
    editor->anchor = editor->cursor;
    editor->route_begun = false;
    return tool != TOOL_WIRE
               ? NO_REQUEST
               : ui_notify(frame->ui, "The wire watches this. Now choose what it acts "
                                      "on: a gate, a monster, a spot, or @ to win.");
}

static Request set_brush(const Frame *frame, Contents brush)
{
    frame->model->editor->brush = brush;
    return ui_notify(frame->ui, "Space or a click paints it.");
}

Request editor_ask_to_leave(Ui *ui, const Editor *editor)
{
    ui_close_screens(ui);
    return editor->is_unsaved ? ui_open(ui, SCREEN_EDITOR_LEAVE) : (Request){REQUEST_EXIT};
}

/* The keys that change the document. Tells of any wires that a change took with it. */
static Request change_key(const Frame *frame, Key key)
{
    Editor *const editor = frame->model->editor;
    Ui *const ui = frame->ui;
    const int32_t wires = editor_document(editor)->wire_count;
    switch (key) {
    case 'u':
        return editor_undo(editor) ? NO_REQUEST : ui_notify(ui, "There is nothing to undo.");
    case 'U':
    case CONTROL('r'):
    case CONTROL('y'):
        return editor_redo(editor) ? NO_REQUEST : ui_notify(ui, "There is nothing to redo.");
    case 'x':
    case K_DELETE:
    case K_BACKSPACE:
        tools_erase(editor, editor->cursor, &ui->notice);
        break;
    case 'f':
        tools_fill(editor, editor->cursor, &ui->notice);
        break;
    case 'C':
        tools_crop(editor);
        break;
    case ' ':
    case K_CENTRE:
    case '5':
        use_tool(frame);
        break;
    default:
        return key_is_typed(key) && key != K_ESCAPE
                   ? ui_notify(ui, "That key does nothing. Press ? for help.")
                   : NO_REQUEST;
    }
    const int32_t cut = wires - editor_document(editor)->wire_count;
    return cut > 0
               ? ui_notify(ui, "That took %s with it; u undoes it.", phrase_count(cut, "wire").text)
               : NO_REQUEST;
}

static Request brush_key(const Frame *frame, Key key)
{
    Editor *const editor = frame->model->editor;
    switch (key) {
    case DRAWN_WALL:
    case DRAWN_FLOOR:
    case DRAWN_DOOR:
    case DRAWN_START:
    case DRAWN_EXIT:
        return set_brush(frame, (Contents){.fixed = (char)key});
    case 'c':
        return set_brush(frame, contents_at(editor, editor_document(editor), editor->cursor));
    case 't':
        return editor_choose_brush(frame, "terrain");
    case 'm':
        return editor_choose_brush(frame, "monster");
    case 'i':
        return editor_choose_brush(frame, "item");
    case '^':
        return editor_choose_brush(frame, "trap");
    case 'r':
    case 'b':
        return begin_tool(frame, key == 'r' ? TOOL_RECTANGLE : TOOL_BOX);
    case 'w':
    case 'p':
        return begin_tool(frame, key == 'w' ? TOOL_WIRE : TOOL_ROUTE);
    case 'e':
    case K_ENTER:
        return editor_open_form(frame, (Subject){SUBJECT_CELL, editor->cursor});
    case 's':
        return editor_open_form(frame, (Subject){SUBJECT_SCENE});
    case 'W':
        return ui_open(frame->ui, SCREEN_EDITOR_WIRES);
    case '?':
    case K_F1:
        return ui_open(frame->ui, SCREEN_EDITOR_HELP);
    case 'g':
    case K_F1 + 4:
        return (Request){REQUEST_TRIAL};
    case 'S':
    case CONTROL('s'):
        return (Request){REQUEST_SAVE};
    case 'q':
    case 'Q':
        return editor_ask_to_leave(frame->ui, editor);
    default:
        return change_key(frame, key);
    }
}

/* A left click uses the tool there. A right click only moves the cursor. */
static Request click(const Frame *frame, Key key)
{
    const Ui *const ui = frame->ui;
    const Point place = key_place(key);
    const Point at = point(place.x + ui->camera.x, place.y + ui->camera.y);
    if (!rect_contains(ui->layout.map, place) || at.x >= SCENE_SIDE_MAX || at.y >= SCENE_SIDE_MAX)
        return NO_REQUEST;
    frame->model->editor->cursor = at;
    return key_button(key) == K_CLICK ? editor_key(frame, ' ') : NO_REQUEST;
}

static Request editor_key(const Frame *frame, Key key)
{
    Editor *const editor = frame->model->editor;
    if (key_button(key))
        return click(frame, key);
    if (cursor_key(editor, key))
        return NO_REQUEST;
    if (editor->tool == TOOL_BRUSH)
        return brush_key(frame, key);
    static const Key tool_keys[] = {
        [TOOL_RECTANGLE] = 'r', [TOOL_BOX] = 'b', [TOOL_WIRE] = 'w', [TOOL_ROUTE] = 'p'};
    const bool again = key == tool_keys[editor->tool] || key == K_ENTER;
    if (key == K_ESCAPE || (again && editor->tool == TOOL_ROUTE))
        editor->tool = TOOL_BRUSH;
    else if (again || key == ' ' || key == K_CENTRE || key == '5')
        return change_key(frame, ' ');
    return NO_REQUEST;
}

const ScreenKind EDITOR_SCREEN = {.key = editor_key};

static void write_help(const Frame *frame, Pen *pen, int32_t id)
{
    (void)frame;
    (void)id;
    static const char *const topics[][2] = {
        {"Moving", "Arrows, hjkl or the numpad; with Shift, five cells. A right click moves the "
                   "cursor, and a left click paints."},
        {"Painting", "Choose a brush, then Space. For r and b, press it at one corner and again at "
                     "the other. Painting on or past the outer wall grows the map; C crops it."},
        {"Monsters", "On one, e sets its iq, side and whether it sleeps, and p begins a patrol: "
                     "Space at each waypoint, then Enter."},
        {"Wires", "Press w on what the wire watches, then w on what it acts on, and fill in the "
                  "form. For an ambush: put a sleeper behind a gate (t), lay a plate (t), and "
                  "wire the plate to the gate and to the monster. W lists the wires."},
        {"Trying it", "F5 or g runs the scene, and Esc puts it back. While it runs, & places and "
                      "erases monsters. To win, press > on the way out, or wire a win."}};
    for (int32_t i = 0; i < COUNT_OF(topics); i++) {
        pen_text(pen, STYLE_HEADING, "%s", topics[i][0]);
        pen->x = pen->indent = 11;
        pen_paragraph(pen, STYLE_TEXT, "%s", topics[i][1]);
        if (i + 1 < COUNT_OF(topics))
            pen_break(pen);
    }
}

const ScreenKind EDITOR_HELP_SCREEN = {
    .listing = {{"The editor"}, "Esc back"}, .text = write_help, .width = 78};

static void list_ways_out(const Frame *frame, Listing *listing)
{
    (void)frame;
    *listing = (Listing){{"There is unsaved work"}, "Enter choose|Esc keep editing"};
    panel_add_row(listing, (Row){{"Save it, and leave"}, REQUEST_SAVE_AND_EXIT, 's'});
    panel_add_row(listing, (Row){{"Discard it, and leave"}, REQUEST_DISCARD, 'D'});
}

static Request leave(const Frame *frame, int32_t request)
{
    ui_back(frame->ui);
    return (Request){(RequestKind)request};
}

const ScreenKind EDITOR_LEAVE_SCREEN = {
    .list = list_ways_out, .pick = leave, .width = 40, .list_width = 36};
