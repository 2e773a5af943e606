/* The map of the whole level. One that does not fit is drawn small, in half-cell pixels. */
#include "ui/hud.h"
#include "ui/terrain_look.h"

enum { EDGE_GLYPH = 'x' }; /* of the unexplored, where there are no shades */
enum { CHASM_PIXEL = 0x262626 };

/* A column stands for `across` cells, and a row for `down`. */
typedef struct {
    Rect known; /* of the level */
    Rect shown; /* on the screen */
    int32_t across, down;
} Scale;

static Rect known_part(const View *view)
{
    const Grid *const grid = &view->known_map->grid;
    Point low = view->hero.at;
    Point high = low;
    for (int32_t i = 0; i < grid_area(grid); i++) {
        if (!view->known_map->tiles[i])
            continue;
        const Point at = grid_point(grid, i);
        low = point(min_i32(low.x, at.x), min_i32(low.y, at.y));
        high = point(max_i32(high.x, at.x), max_i32(high.y, at.y));
    }
    return (Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

static int32_t divide_rounding_up(int32_t whole, int32_t part)
{
    return (whole + part - 1) / part;
}

static Scale scale_of(const Frame *frame)
{
    const Rect last_row = frame->ui->layout.last_row;
    const Rect room = {0, 1, max_i32(1, last_row.width + 2), max_i32(1, last_row.y - 1)};
    Scale scale = {known_part(frame->view), room, 1, 1};
    if (scale.known.width > room.width || scale.known.height > room.height) {
        scale.down = 2 * divide_rounding_up(scale.known.height, 2 * room.height);
        scale.across = max_i32(divide_rounding_up(scale.known.width, room.width),
                               divide_rounding_up(scale.down, 4));
    }
    scale.shown = draw_centred(room, divide_rounding_up(scale.known.width, scale.across),
                               divide_rounding_up(scale.known.height, scale.down));
    return scale;
}

static Point on_screen(const Scale *scale, Point at)
{
    return point(scale->shown.x + (at.x - scale->known.x) / scale->across,
                 scale->shown.y + (at.y - scale->known.y) / scale->down);
}

static Rect cells_under(const Scale *scale, Point shown)
{
    return (Rect){scale->known.x + (shown.x - scale->shown.x) * scale->across,
                  scale->known.y + (shown.y - scale->shown.y) * scale->down, scale->across,
                  scale->down};
}

static bool is_open(const View *view, Point at)
{
    const TerrainKind *const terrain = view_terrain(view, at);
    return terrain && (terrain->passes || terrain->opens_to);
}

static bool is_hazard(const TerrainKind *terrain)
{
    return terrain && terrain_is_open(terrain) && !(terrain->passes & WAY_WALK);
}

/* As on the map: water and lava have the colour of their ground, and all else that of its glyph. */
static Rgb hue_of(const TerrainKind *terrain, bool seen)
{
    const Lit lit = {seen ? SHADE_MID : SHADE_MEMORY};
    const Style style = terrain_look(terrain, point(0, 0), lit, (Medium){true, true}).style;
    if (terrain->falls)
        return CHASM_PIXEL;
    return terrain->passes & (PASSES_SWIM | PASSES_FIRE) && style.paper ? style.paper : style.ink;
}

/* The colour of what matters most in a block: the unexplored, then a hazard, then its commonest
 * ground. What is in sight is brighter. */
static Rgb pixel(const View *view, Rect block)
{
    int32_t counts[TERRAIN_KINDS_MAX + 1] = {0};
    const TerrainKind *hazard = NULL;
    const TerrainKind *commonest = NULL;
    int32_t most = 0;
    bool seen = false;
    FOR_EACH_CELL (at, block) {
        if (!is_open(view, at))
            continue;
        const TerrainKind *const terrain = view_terrain(view, at);
        if (terrain->passes & (WAY_WALK | WAY_DOORS) && route_borders_unknown(view, at))
            return STYLE_COOL.ink;
        hazard = is_hazard(terrain) ? terrain : hazard;
        seen |= fov_shows(&view->fov, at);
        const int32_t count = ++counts[catalog_tile(view->catalog, terrain)];
        commonest = count > most ? terrain : commonest;
        most = max_i32(most, count);
    }
    return commonest ? hue_of(hazard ? hazard : commonest, seen || hazard) : 0;
}

/* NULL if all of the block that is open can be walked on. */
static const TerrainKind *hazard_in(const View *view, Rect block)
{
    FOR_EACH_CELL (at, block)
        if (is_hazard(view_terrain(view, at)))
            return view_terrain(view, at);
    return NULL;
}

static Cell small_cell(const Frame *frame, Rect block)
{
    const int32_t half = block.height / 2;
    const Rgb upper = pixel(frame->view, (Rect){block.x, block.y, block.width, half});
    const Rgb lower = pixel(frame->view, (Rect){block.x, block.y + half, block.width, half});
    const Style style = {upper ? upper : lower, upper ? lower : 0, ATTR_FAINT};
    if (!style.ink)
        return (Cell){' ', {0}};
    if (frame->canvas->unicode && frame->canvas->shaded)
        return (Cell){upper == lower ? ' ' : upper ? 0x2580 : 0x2584, style};
    const bool edge = upper == STYLE_COOL.ink || lower == STYLE_COOL.ink;
    const TerrainKind *const hazard = hazard_in(frame->view, block);
    if (hazard && !edge)
        return (Cell){canvas_pick(frame->canvas, hazard->symbol, hazard->glyph),
                      {hazard->color->rgb, 0, 0}};
    const Rune ascii = upper && lower ? ':' : upper ? '\'' : '.';
    const Rune half_block = upper && lower ? 0x2588 : upper ? 0x2580 : 0x2584;
    return edge ? (Cell){EDGE_GLYPH, STYLE_COOL}
                : (Cell){canvas_pick(frame->canvas, half_block, ascii),
                         {theme_blend(style.ink, 0xffffff, 25), 0, ATTR_FAINT}};
}

static void mark(const Frame *frame, const Scale *scale, Point at, Rune glyph, Rgb ink)
{
    const Point shown = on_screen(scale, at);
    if (rect_contains(scale->known, at))
        canvas_put(frame->canvas, shown.x, shown.y, glyph,
                   (Style){ink, scale->down > 1 ? PAPER_STRIP : map_ground(frame, at).style.paper,
                           ATTR_BOLD | ATTR_LEGIBLE});
}

static bool is_landmark(const TerrainKind *terrain)
{
    return terrain->leads != LEADS_NOWHERE || terrain->key || *terrain->says;
}

static void draw_marks(const Frame *frame, const Scale *scale)
{
    const View *const view = frame->view;
    for (const Trap *it = view->known_map->traps.at;
         it && it < view->known_map->traps.at + view->known_map->traps.count && scale->across == 1;
         it++)
        mark(frame, scale, it->at, it->kind->glyph, it->kind->color->rgb);
    for (int32_t i = 0; i < view->known_map->items.count; i++) {
        const FloorItem *const lying = &view->known_map->items.at[i];
        mark(frame, scale, lying->at, lying->item.kind->glyph, lying->item.kind->color->rgb);
    }
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        mark(frame, scale, it->at, it->kind->glyph, it->kind->color->rgb);
    FOR_EACH_CELL (at, scale->known) {
        const TerrainKind *const terrain = view_terrain(view, at);
        if (terrain && is_landmark(terrain))
            mark(frame, scale, at, canvas_pick(frame->canvas, terrain->symbol, terrain->glyph),
                 terrain->color->rgb);
    }
    mark(frame, scale, view->hero.at, '@', STYLE_BRIGHT.ink);
}

static void draw_edges(const Frame *frame, const Scale *scale)
{
    const View *const view = frame->view;
    const Point cursor = frame->ui->cursor;
    const Rect top = {0, 0, frame->canvas->width, 1};
    Pen pen = ui_pen(frame, (Rect){1, 0, top.width - 2, 1});
    pen_text(&pen, STYLE_BRIGHT, "Depth %d", view->depth);
    pen_text(&pen, STYLE_HEADING, "  %s", view_region(view)->name);
    pen_right(&pen, STYLE_TEXT,
              phrase("  %s, %s", look_place_name(view, cursor).text,
                     map_cursor_bearing(view->hero.at, cursor).text)
                  .text);
    draw_paper(frame->canvas, top, PAPER_STRIP, 0);
    pen = ui_pen(frame, frame->ui->layout.last_row);
    pen_keys(&pen, frame->model->keys ? "Tab next place|Esc back"
                                      : "Tab next place|Enter travel there|Esc back");
    if (scale->down > 1)
        pen_right(&pen, STYLE_COOL,
                  frame->canvas->unicode && frame->canvas->shaded
                      ? "\u2584 unexplored edge"
                      : phrase("%c unexplored edge", EDGE_GLYPH).text);
}

static Point within(Rect rect, Point at)
{
    return point(clamp_i32(at.x, rect.x, rect.x + rect.width - 1),
                 clamp_i32(at.y, rect.y, rect.y + rect.height - 1));
}

static void level_draw(const Frame *frame)
{
    Canvas *const canvas = frame->canvas;
    const Scale scale = scale_of(frame);
    frame->ui->cursor = within(scale.known, frame->ui->cursor);
    canvas_resize(canvas, canvas->width, canvas->height);
    FOR_EACH_CELL (shown, scale.shown) {
        const Rect block = cells_under(&scale, shown);
        const Cell cell =
            scale.down > 1 ? small_cell(frame, block) : map_ground(frame, point(block.x, block.y));
        canvas_put(canvas, shown.x, shown.y, cell.rune, cell.style);
    }
    draw_marks(frame, &scale);
    draw_edges(frame, &scale);
    canvas->cursor = on_screen(&scale, frame->ui->cursor);
    const Rune under = canvas_cell(canvas, canvas->cursor.x, canvas->cursor.y)->rune;
    canvas_put(canvas, canvas->cursor.x, canvas->cursor.y,
               terrain_look_unfilled(under) == under ? under : ' ',
               (Style){STYLE_KEY.ink, 0, ATTR_REVERSE | ATTR_BOLD});
}

/* A place on a small map is several cells, of which the one pointed at may be a wall. */
static Point open_cell_near(const View *view, const Scale *scale, Point at)
{
    const Rect block = cells_under(scale, on_screen(scale, at));
    for (int32_t i = 0; i < rect_area(block) && !is_open(view, at); i++)
        at = rect_cell(block, i);
    return at;
}

static Request level_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const Scale scale = scale_of(frame);
    const Action action = keymap_action(&ui->settings.keymap, key);
    if (key_button(key) == K_CLICK && rect_contains(scale.shown, key_place(key))) {
        const Rect block = cells_under(&scale, key_place(key));
        return movement_travel(frame, open_cell_near(frame->view, &scale, point(block.x, block.y)));
    }
    if (map_cursor_key(frame, TARGETS_PLACES, scale.across, key))
        return NO_REQUEST;
    if (key == K_ENTER || action == ACTION_TRAVEL)
        return movement_travel(frame, open_cell_near(frame->view, &scale, ui->cursor));
    const bool leaves = key == K_ESCAPE || action == ACTION_LEVEL_MAP || key_button(key);
    return leaves ? ui_back(ui) : NO_REQUEST;
}

const ScreenKind LEVEL_SCREEN = {level_draw, level_key};
