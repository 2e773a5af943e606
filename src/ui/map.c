/* Draws the level: the camera, the ground, and what stands on it. */
#include "ui/hud.h"
#include "ui/terrain_look.h"

enum { MARGIN_X = 10, MARGIN_Y = 5, LOOK_MARGIN = 4 };
/* Each paper has one meaning, and no ground or light has any of the reds. */
enum { FOE_PAPER = 0x5f0000, HUNTER_PAPER = 0x870000, CALM_PAPER = 0x4e4e4e };
enum { UNIQUE_PAPER = 0xaf0087, SWAYED_PAPER = 0x005f5f, TRAP_PAPER = 0xff8700 };
enum { HERO_PAPER = 0xffffff, HURT_HERO_PAPER = 0xffafaf };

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
    /* A tide is read from afar, so the hero stays in the middle. */
    const bool centred =
        ui->camera_depth != frame->view->depth || (frame->view->tide_count > 0 && !pointing);
    const bool cramped = !pointing && foe_is_off_screen(frame);
    int32_t x =
        follow(ui->camera.x, focus.x, map.width, grid->width, pointing ? 0 : MARGIN_X, centred);
    const int32_t y = follow(ui->camera.y, focus.y, map.height, grid->height,
                             pointing ? 0 : MARGIN_Y, centred || cramped);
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
        *cell = (Cell){
            glyph,
            {ink, cell->style.paper, attrs | ATTR_LEGIBLE | (cell->style.attrs & ATTR_MARKED)}};
}

void map_tint(const Frame *frame, Point at, Rgb paper, uint32_t attrs)
{
    Cell *const cell = map_cell(frame, at);
    if (!cell)
        return;
    const Rgb ink = cell->rune == ' ' || !cell->style.ink ? STYLE_BRIGHT.ink : cell->style.ink;
    cell->style = (Style){ink, paper, cell->style.attrs | attrs | ATTR_LEGIBLE};
    cell->rune = terrain_look_unfilled(cell->rune);
}

/* A screen reader would announce each cell that the light changed. */
static Medium medium_of(const Frame *frame)
{
    return (Medium){frame->canvas->unicode,
                    frame->canvas->shaded && !frame->ui->settings.screen_reader};
}

Cell map_ground(const Frame *frame, Point at)
{
    const Shade shade = fov_shows(&frame->view->fov, at) ? SHADE_MID : SHADE_MEMORY;
    return terrain_look(view_terrain(frame->view, at), at, (Lit){shade}, medium_of(frame));
}

static void put(const Frame *frame, Point at, Cell cell)
{
    const Ui *const ui = frame->ui;
    if (map_cell(frame, at))
        canvas_put(frame->canvas, ui->layout.map.x + at.x - ui->camera.x,
                   ui->layout.map.y + at.y - ui->camera.y, cell.rune, cell.style);
}

static void draw_ground(const Frame *frame)
{
    const View *const view = frame->view;
    const Ui *const ui = frame->ui;
    const Medium medium = medium_of(frame);
    const Rect shown = rect_overlap(
        (Rect){ui->camera.x, ui->camera.y, ui->layout.map.width, ui->layout.map.height},
        grid_bounds(&view->known_map->grid));
    LightMap lights = light_map(view, shown);
    overlay_shine(frame, &lights);
    for (int32_t y = shown.y; y < shown.y + shown.height; y++) {
        for (Point at = point(shown.x, y); at.x < shown.x + shown.width; at.x++) {
            const TerrainKind *const terrain = view_terrain(view, at);
            if (terrain)
                put(frame, at, terrain_look(terrain, at, light_at(&lights, at), medium));
        }
    }
    for (int32_t i = 0; i < view->known_map->stains.count; i++) {
        const Stain *const stain = &view->known_map->stains.at[i];
        if (!rect_contains(shown, stain->at))
            continue;
        Lit lit = light_at(&lights, stain->at);
        lit.stain = stain->color;
        put(frame, stain->at, terrain_look(view_terrain(view, stain->at), stain->at, lit, medium));
    }
    light_free(&lights);
}

static void draw_clouds(const Frame *frame)
{
    const View *const view = frame->view;
    for (const Cloud *it = view->clouds; it < view->clouds + view->cloud_count; it++) {
        const CloudKind *const kind = it->kind;
        const Cell *const cell = map_cell(frame, it->at);
        const Rgb ink =
            theme_blend(kind->color->rgb, STYLE_KEY.ink, kind->fire ? it->turns % 3 * 40 : 0);
        if (cell)
            put(frame, it->at,
                (Cell){canvas_pick(frame->canvas, kind->symbol, kind->glyph),
                       {ink, kind->ground ? kind->ground->rgb : cell->style.paper,
                        ATTR_LEGIBLE | (kind->harmful ? ATTR_BOLD : 0)}});
    }
}

/* Puts a paper in place of the light, so that what is there is not lost in it. Stairs keep their
 * colour. So do water, lava and clouds, unless the paper means something. */
static void set_off(const Frame *frame, Point at, Rgb paper)
{
    const TerrainKind *const terrain = view_terrain(frame->view, at);
    const bool liquid = terrain && terrain->passes & (PASSES_SWIM | PASSES_FIRE);
    if (terrain && terrain->leads != LEADS_NOWHERE)
        return;
    if (paper || !(liquid || view_cloud(frame->view, at)))
        map_tint(frame, at, paper, 0);
}

static void draw_thing(const Frame *frame, Point at, Rune glyph, const Color *color)
{
    const bool seen = fov_shows(&frame->view->fov, at);
    map_stamp(frame, at, glyph, theme_blend(0, color->rgb, seen ? 100 : 85), seen ? ATTR_BOLD : 0);
    set_off(frame, at, 0);
}

/* One that can catch the hero has its paper on any ground. */
static void draw_trap(const Frame *frame, const Trap *trap)
{
    draw_thing(frame, trap->at, trap->kind->glyph, trap->kind->color);
    if (!trap->of_hero && frame->canvas->shaded && map_cell(frame, trap->at))
        map_cell(frame, trap->at)->style = (Style){0, TRAP_PAPER, ATTR_BOLD | ATTR_LEGIBLE};
}

static Rgb monster_paper(const SeenMonster *monster)
{
    if (monster->swayed_turns)
        return SWAYED_PAPER;
    if (monster->attitude == ATTITUDE_NEUTRAL)
        return CALM_PAPER;
    if (monster->kind->unique)
        return UNIQUE_PAPER;
    return view_is_hunting(monster) && !monster->unseen ? HUNTER_PAPER : FOE_PAPER;
}

static void draw_monster(const Frame *frame, const SeenMonster *monster)
{
    const uint32_t weight = monster->unseen || monster->swayed_turns ? ATTR_FAINT
                            : monster->asleep                        ? 0
                                                                     : ATTR_BOLD;
    const bool ally = monster->attitude == ATTITUDE_ALLY;
    map_stamp(frame, monster->at, monster->kind->glyph, monster->kind->color->rgb,
              weight | (ally ? ATTR_UNDERLINE : 0));
    if (ally)
        map_tint(frame, monster->at, PAPER_GOOD, 0);
    else
        set_off(frame, monster->at, monster_paper(monster));
}

/* Those in sight are drawn again over this. */
static void draw_tide(const Frame *frame)
{
    const View *const view = frame->view;
    for (const TideFoe *it = view->tide; it < view->tide + view->tide_count; it++) {
        map_stamp(frame, it->at, it->kind->glyph, it->kind->color->rgb,
                  it->swayed_turns   ? ATTR_FAINT
                  : it->kind->unique ? ATTR_BOLD
                                     : 0);
        set_off(frame, it->at,
                it->swayed_turns   ? SWAYED_PAPER
                : it->kind->unique ? UNIQUE_PAPER
                                   : FOE_PAPER);
    }
}

static void draw_hero(const Frame *frame)
{
    const bool low = hud_health_is_low(frame->ui, frame->view);
    const Point at = frame->view->hero.at;
    map_stamp(frame, at, '@', low ? STYLE_BAD.ink : STYLE_BRIGHT.ink, ATTR_BOLD);
    if (medium_of(frame).shaded && map_cell(frame, at))
        map_cell(frame, at)->style = (Style){0, low ? HURT_HERO_PAPER : HERO_PAPER, ATTR_LEGIBLE};
}

void map_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const KnownMap *const known_map = view->known_map;
    draw_ground(frame);
    draw_clouds(frame);
    overlay_under(frame);
    for (int32_t i = 0; i < known_map->traps.count; i++)
        draw_trap(frame, &known_map->traps.at[i]);
    for (int32_t i = 0; i < known_map->items.count; i++)
        draw_thing(frame, known_map->items.at[i].at, known_map->items.at[i].item.kind->glyph,
                   known_map->items.at[i].item.kind->color);
    draw_tide(frame);
    for (int32_t i = 0; i < view->monster_count; i++)
        draw_monster(frame, &view->monsters[i]);
    party_draw_on_map(frame);
    draw_hero(frame);
    marks_draw(frame);
    overlay_over(frame);
}
