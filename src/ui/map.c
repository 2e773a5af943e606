/* Draws the level: the camera, the ground, and what stands on it. */
#include "ui/hud.h"

enum {
    MARGIN_X = 10,
    MARGIN_Y = 5,
    LOOK_MARGIN = 4,
    MEMORY_INK = 0x5f5f87,
    LAMP_INK = 0xffaf5f,
    FIRE_GLOW = 0x5f0000,
};

/* Keeps the camera still until the focus nears an edge, and then recentres. */
static int32_t follow(int32_t camera, int32_t focus, int32_t shown, int32_t whole, int32_t margin,
                      bool recentre)
{
    if (whole <= shown)
        return (whole - shown) / 2;
    margin = min_i32(margin, (shown - 1) / 3);
    if (recentre || focus < camera + margin || focus >= camera + shown - margin)
        camera = focus - shown / 2;
    return clamp_i32(camera, -shown / 3, whole - shown + shown / 3);
}

static bool foe_is_off_screen(const Frame *frame)
{
    const View *const view = frame->view;
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (view_is_foe(it) && !map_cell(frame, it->at))
            return true;
    return false;
}

/* The cursor may go right to the edge, so that pointing at what is on screen scrolls nothing. */
void map_follow(const Frame *frame)
{
    Ui *const ui = frame->ui;
    const Grid *const grid = &frame->view->known_map->grid;
    const Rect map = ui->layout.map;
    const bool pointing = ui_is_pointing(ui);
    const Point focus = pointing ? ui->cursor : frame->view->hero.at;
    const bool arrived = ui->camera_depth != frame->view->depth;
    const bool cramped = !pointing && foe_is_off_screen(frame);
    int32_t x =
        follow(ui->camera.x, focus.x, map.width, grid->width, pointing ? 0 : MARGIN_X, arrived);
    const int32_t y = follow(ui->camera.y, focus.y, map.height, grid->height,
                             pointing ? 0 : MARGIN_Y, arrived || cramped);
    if (ui->screen == SCREEN_LOOK)
        x = max_i32(x, focus.x + LOOK_MARGIN - (frame->canvas->width - look_width(frame->canvas)));
    ui->camera = point(x, y);
    ui->camera_depth = frame->view->depth;
    frame->canvas->cursor = point(map.x + focus.x - x, map.y + focus.y - y);
}

Cell *map_cell(const Frame *frame, Point at)
{
    const Rect map = frame->ui->layout.map;
    const Point shown =
        point(map.x + at.x - frame->ui->camera.x, map.y + at.y - frame->ui->camera.y);
    return rect_contains(map, shown) ? canvas_cell(frame->canvas, shown.x, shown.y) : NULL;
}

bool map_clicked(const Frame *frame, Key key, Point *at)
{
    const Ui *const ui = frame->ui;
    const Point place = key_place(key);
    const Point cell =
        point(place.x - ui->layout.map.x + ui->camera.x, place.y - ui->layout.map.y + ui->camera.y);
    if (!key_button(key) || !rect_contains(ui->layout.map, place) ||
        !rect_contains(grid_bounds(&frame->view->known_map->grid), cell))
        return false;
    *at = cell;
    return true;
}

void map_stamp(const Frame *frame, Point at, Rune glyph, Rgb ink, uint32_t attrs)
{
    Cell *const cell = map_cell(frame, at);
    if (cell)
        *cell = (Cell){glyph, {ink, cell->style.paper, attrs | (cell->style.attrs & ATTR_MARKED)}};
}

void map_tint(const Frame *frame, Point at, Rgb paper, uint32_t attrs)
{
    Cell *const cell = map_cell(frame, at);
    if (cell)
        cell->style = (Style){cell->rune == ' ' ? STYLE_TEXT.ink : cell->style.ink, paper,
                              cell->style.attrs | attrs};
}

/* Remembered ground is blue. Stairs, doors, signs and obstacles keep a dim colour of their own. */
static Style remembered(const TerrainKind *terrain)
{
    const bool open = terrain_is_open(terrain);
    const bool notable = terrain->leads != LEADS_NOWHERE || terrain->opens_to ||
                         terrain->closes_to || *terrain->says ||
                         (open && !(terrain->passes & PASSES_WALK));
    return (Style){notable ? theme_blend(0, terrain->color->rgb, 70) : MEMORY_INK, 0,
                   terrain->leads != LEADS_NOWHERE ? ATTR_BOLD : ATTR_FAINT};
}

/* Light does not fall off with distance: a shade that moved with the hero would be sent to the
 * terminal again at every step. In the dark there is only the lamp, which is warm. */
static Style lit(const TerrainKind *terrain)
{
    return (Style){theme_blend(terrain->color->rgb, LAMP_INK, terrain->dark ? 50 : 0),
                   terrain->ground ? terrain->ground->rgb : 0,
                   terrain->leads != LEADS_NOWHERE ? ATTR_BOLD : 0};
}

Cell map_ground(const Frame *frame, Point at)
{
    const TerrainKind *const terrain = view_terrain(frame->view, at);
    if (!terrain)
        return (Cell){' ', {0}};
    return (Cell){canvas_pick(frame->canvas, terrain->symbol, terrain->glyph),
                  fov_shows(&frame->view->fov, at) ? lit(terrain) : remembered(terrain)};
}

static void draw_ground(const Frame *frame)
{
    const Rect map = frame->ui->layout.map;
    for (int32_t y = 0; y < map.height; y++) {
        for (int32_t x = 0; x < map.width; x++) {
            const Cell cell =
                map_ground(frame, point(frame->ui->camera.x + x, frame->ui->camera.y + y));
            if (cell.rune != ' ' || cell.style.paper)
                canvas_put(frame->canvas, map.x + x, map.y + y, cell.rune, cell.style);
        }
    }
}

static void draw_clouds(const Frame *frame)
{
    const View *const view = frame->view;
    const Cloud *const end = view->clouds + view->cloud_count;
    for (const Cloud *it = view->clouds; it < end; it++)
        for (Dir dir = DIR_N; dir < DIR_NE && it->kind->fire; dir++)
            if (fov_shows(&view->fov, point_step(it->at, dir)))
                map_tint(frame, point_step(it->at, dir), FIRE_GLOW, 0);
    for (const Cloud *it = view->clouds; it < end; it++) {
        const CloudKind *const kind = it->kind;
        Cell *const cell = map_cell(frame, it->at);
        const Rgb ink =
            theme_blend(kind->color->rgb, STYLE_KEY.ink, kind->fire ? it->turns % 3 * 40 : 0);
        if (cell)
            canvas_put(frame->canvas, frame->ui->layout.map.x + it->at.x - frame->ui->camera.x,
                       frame->ui->layout.map.y + it->at.y - frame->ui->camera.y,
                       canvas_pick(frame->canvas, kind->symbol, kind->glyph),
                       (Style){ink, kind->ground ? kind->ground->rgb : cell->style.paper,
                               kind->harmful ? ATTR_BOLD : 0});
    }
}

static void draw_thing(const Frame *frame, Point at, Rune glyph, const Color *color)
{
    const bool seen = fov_shows(&frame->view->fov, at);
    map_stamp(frame, at, glyph, theme_blend(0, color->rgb, seen ? 100 : 75), seen ? ATTR_BOLD : 0);
}

static void draw_monster(const Frame *frame, const SeenMonster *monster)
{
    const uint32_t weight = monster->unseen ? ATTR_FAINT : monster->asleep ? 0 : ATTR_BOLD;
    const bool ally = monster->attitude == ATTITUDE_ALLY;
    map_stamp(frame, monster->at, monster->kind->glyph,
              theme_blend(0, monster->kind->color->rgb, monster->unseen ? 75 : 100),
              weight | (ally ? ATTR_UNDERLINE : 0));
    if (ally)
        map_tint(frame, monster->at, PAPER_GOOD, 0);
}

void map_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const KnownMap *const known_map = view->known_map;
    draw_ground(frame);
    draw_clouds(frame);
    overlay_under(frame);
    for (int32_t i = 0; i < known_map->traps.count; i++)
        draw_thing(frame, known_map->traps.at[i].at, known_map->traps.at[i].kind->glyph,
                   known_map->traps.at[i].kind->color);
    for (int32_t i = 0; i < known_map->items.count; i++)
        draw_thing(frame, known_map->items.at[i].at, known_map->items.at[i].item.kind->glyph,
                   known_map->items.at[i].item.kind->color);
    for (int32_t i = 0; i < view->monster_count; i++)
        draw_monster(frame, &view->monsters[i]);
    map_stamp(frame, view->hero.at, '@',
              hud_health_is_low(frame->ui, view) ? STYLE_BAD.ink : STYLE_BRIGHT.ink, ATTR_BOLD);
    marks_draw(frame);
    overlay_over(frame);
}
