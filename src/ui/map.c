/* The picture of the level. */
#include "ui/screens.h"

enum { MARGIN_X = 10, MARGIN_Y = 5 };

Style color_style(const Color *color)
{
    return (Style){color->rgb, 0, 0};
}

/* Keeps the camera still until the focus nears an edge, and then recentres. */
static int32_t follow(int32_t camera, int32_t focus, int32_t shown, int32_t whole, int32_t margin,
                      bool recentre)
{
    if (whole <= shown)
        return (whole - shown) / 2;
    margin = min_i32(margin, (shown - 1) / 3);
    if (recentre || focus < camera + margin || focus >= camera + shown - margin)
        camera = focus - shown / 2;
    return clamp_i32(camera, -margin, whole - shown + margin);
}

void map_follow(const Frame *frame, Point focus)
{
    Ui *const ui = frame->ui;
    const Grid *const grid = &frame->view->chart->grid;
    const Rect map = frame->ui->layout.map;
    const bool arrived = ui->camera_depth != frame->view->depth;
    ui->camera_depth = frame->view->depth;
    ui->camera = point(follow(ui->camera.x, focus.x, map.width, grid->width, MARGIN_X, arrived),
                       follow(ui->camera.y, focus.y, map.height, grid->height, MARGIN_Y, arrived));
    frame->canvas->cursor = point(map.x + focus.x - ui->camera.x, map.y + focus.y - ui->camera.y);
}

Cell *map_cell(const Frame *frame, Point at)
{
    const Rect map = frame->ui->layout.map;
    const Point shown =
        point(map.x + at.x - frame->ui->camera.x, map.y + at.y - frame->ui->camera.y);
    return rect_contains(map, shown) ? canvas_cell(frame->canvas, shown.x, shown.y) : NULL;
}

static Rgb scaled(Rgb rgb, int32_t percent)
{
    return rgb_blend(0, rgb, percent);
}

static bool is_shaded(const View *view, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
        const TerrainKind *const beside = view_terrain(view, point_step(at, dir));
        if (!beside || !beside->passes)
            return true;
    }
    return false;
}

static Style terrain_style(const View *view, const TerrainKind *terrain, Point at)
{
    if (!fov_shows(&view->fov, at)) {
        const bool landmark =
            terrain->leads != LEADS_NOWHERE || terrain->opens_to || terrain->closes_to;
        const bool tinted = landmark || (terrain->passes & WAY_SWIM);
        return (Style){tinted ? scaled(terrain->color->rgb, 70) : 0x5f5f87,
                       terrain->passes ? 0 : 0x121212, ATTR_FAINT};
    }
    Rgb paper = terrain->ground ? terrain->ground->rgb : 0;
    if (terrain->passes && rgb_luma(paper) < 40 && !is_shaded(view, at))
        paper = rgb_blend(paper, 0xffffff, 4);
    return (Style){terrain->color->rgb, paper, terrain->leads != LEADS_NOWHERE ? ATTR_BOLD : 0};
}

static void draw_terrain(const Frame *frame)
{
    const Rect map = frame->ui->layout.map;
    for (int32_t y = 0; y < map.height; y++) {
        for (int32_t x = 0; x < map.width; x++) {
            const Point at = point(frame->ui->camera.x + x, frame->ui->camera.y + y);
            const TerrainKind *const terrain = view_terrain(frame->view, at);
            if (terrain)
                canvas_put(frame->canvas, map.x + x, map.y + y,
                           canvas_pick(frame->canvas, terrain->symbol, terrain->glyph),
                           terrain_style(frame->view, terrain, at));
        }
    }
}

/* Keeps the ground's colour behind it. */
static void stamp(const Frame *frame, Point at, Rune glyph, Rgb ink, uint32_t attrs)
{
    Cell *const cell = map_cell(frame, at);
    if (cell)
        *cell = (Cell){glyph, {ink, cell->style.paper, attrs}};
}

/* Only over ground that the hero knows, so that a plan gives no map away. */
void map_draw_path(const Frame *frame, const SeenMonster *monster)
{
    const View *const view = frame->view;
    for (int32_t step = 1; step <= monster->path.length; step++) {
        const Point at = path_cell(&monster->path, step);
        const Rune mark = step == monster->path.length ? canvas_pick(frame->canvas, 0xd7, 'x')
                                                       : canvas_pick(frame->canvas, 0x2022, '*');
        if (view_terrain(view, at) && !view_monster_at(view, at) && !point_equal(at, view->hero.at))
            stamp(frame, at, mark, bucket_style(monster->bucket).ink, 0);
    }
}

static void draw_monsters(const Frame *frame)
{
    const View *const view = frame->view;
    for (int32_t i = 0; i < view->monster_count; i++) {
        const SeenMonster *const monster = &view->monsters[i];
        stamp(frame, monster->at, monster->kind->glyph, monster->kind->color->rgb,
              monster->asleep ? 0 : ATTR_BOLD);
        Cell *const struck = monster->winding_up ? map_cell(frame, monster->blow_at) : NULL;
        if (struck)
            struck->style = (Style){STYLE_BAD.ink, 0, ATTR_REVERSE | ATTR_BOLD};
        if (frame->ui->intents_shown)
            map_draw_path(frame, monster);
    }
}

void map_draw(const Frame *frame)
{
    const View *const view = frame->view;
    draw_terrain(frame);
    for (int32_t i = 0; i < view->chart->items.count; i++) {
        const FloorItem *const lying = &view->chart->items.at[i];
        const bool seen = fov_shows(&view->fov, lying->at);
        stamp(frame, lying->at, lying->item.kind->glyph,
              scaled(lying->item.kind->color->rgb, seen ? 100 : 70), seen ? ATTR_BOLD : ATTR_FAINT);
    }
    stamp(frame, view->hero.at, '@',
          view->hero.hp * 3 <= view->hero.max_hp ? STYLE_BAD.ink : STYLE_BRIGHT.ink, ATTR_BOLD);
    draw_monsters(frame);
}

bool map_clicked(const Frame *frame, Key key, Point *at)
{
    const Ui *const ui = frame->ui;
    const Point place = key_place(key);
    const Point cell =
        point(place.x - ui->layout.map.x + ui->camera.x, place.y - ui->layout.map.y + ui->camera.y);
    if (!key_button(key) || !rect_contains(ui->layout.map, place) ||
        !rect_contains(grid_bounds(&frame->view->chart->grid), cell))
        return false;
    *at = cell;
    return true;
}

Cell map_ground(const Frame *frame, Point at)
{
    const TerrainKind *const terrain = view_terrain(frame->view, at);
    if (!terrain)
        return (Cell){' ', {0}};
    return (Cell){canvas_pick(frame->canvas, terrain->symbol, terrain->glyph),
                  terrain_style(frame->view, terrain, at)};
}

void map_draw_cursor(const Frame *frame)
{
    Cell *const cell = map_cell(frame, frame->ui->cursor);
    if (cell)
        cell->style = (Style){STYLE_KEY.ink, 0, ATTR_REVERSE | ATTR_BOLD};
}
