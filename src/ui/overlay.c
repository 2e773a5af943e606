/* What is drawn on the map but is no part of it: plans, threats, missiles, flashes and the cursor.
 */
#include "ui/hud.h"
#include "ui/terrain_look.h"

#define FLASH_LASTS (150 * NANOS_PER_MS)
#define FLASH_FRAME (30 * NANOS_PER_MS)

enum { BOLT_TAIL = 3, SPELL_LIGHT = 3, NO_FLASH = -1 };
enum { NOISE_PAPER = 0x5f005f, SIGHT_INK = 0x5fafaf };

static bool borders_the_unknown(const View *view, Point at)
{
    for (Dir dir = DIR_N; dir < DIR_NONE; dir++)
        if (!view_terrain(view, point_step(at, dir)))
            return true;
    return false;
}

/* The View cuts a path at the edge of known ground, so an end there may be no goal. */
static void draw_path(const Frame *frame, const SeenMonster *monster)
{
    Point at = path_cell(&monster->path, 0);
    for (int32_t step = 0; step < monster->path.length; step++) {
        at = point_step(at, path_dir(&monster->path, step));
        const Rune mark = step + 1 == monster->path.length && !borders_the_unknown(frame->view, at)
                              ? canvas_pick(frame->canvas, 0xd7, 'x')
                              : canvas_pick(frame->canvas, 0x2022, '*');
        if (view_terrain(frame->view, at))
            map_stamp(frame, at, mark, draw_bucket_style(monster->bucket).ink, 0);
    }
}

static Rune stroke(Point from, Point to)
{
    const int32_t dx = to.x - from.x;
    const int32_t dy = to.y - from.y;
    if (abs_i32(dx) > 2 * abs_i32(dy) || abs_i32(dy) > 2 * abs_i32(dx))
        return abs_i32(dx) > abs_i32(dy) ? '-' : '|';
    return dx * dy > 0 ? '\\' : '/';
}

static Line line_between(const View *view, Point from, Point to)
{
    const Rect inside = grid_bounds(&view->known_map->grid);
    Line line = {from, to};
    if (rect_contains(inside, from) && rect_contains(inside, to))
        sight_line(&view->known_map->grid, from, to, &line);
    return line;
}

static void draw_senses(const Frame *frame)
{
    const View *const view = frame->view;
    for (const Noise *it = view->noises; it < view->noises + view->noise_count; it++) {
        const bool fresh = view->now_ms - it->at_ms <= TURN_MS;
        if (fresh || it->kind != NOISE_STEP)
            map_stamp(frame, it->at, canvas_pick(frame->canvas, 0x266a, '~'), STYLE_STORY.ink, 0);
        if (fresh)
            map_tint(frame, it->at, NOISE_PAPER, 0);
    }
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        const Line line = line_between(view, it->at, it->sees_target ? it->target_at : it->at);
        for (int32_t step = 1; step < line.length; step++)
            map_stamp(frame, sight_line_cell(&line, step), stroke(line.from, line.to), SIGHT_INK,
                      0);
    }
}

/* Where it is yet to go, so that a slow one can be dodged. */
static void draw_missile_way(const Frame *frame, const SeenMissile *missile)
{
    const Line line = line_between(frame->view, missile->at, missile->heading);
    for (int32_t step = 1; step <= line.length && missile->shooter; step++)
        if (fov_shows(&frame->view->fov, sight_line_cell(&line, step)))
            map_stamp(frame, sight_line_cell(&line, step), ':', STYLE_BAD.ink, ATTR_UNDERLINE);
}

void overlay_under(const Frame *frame)
{
    const View *const view = frame->view;
    const Ui *const ui = frame->ui;
    if (ui->intents_shown && view->summary->wizard)
        draw_senses(frame);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (ui->intents_shown ||
            (view->peeks && it->unseen && point_steps(it->at, view->hero.at) <= HERO_SIGHT_MAX) ||
            (ui->screen == SCREEN_LOOK && point_equal(it->at, ui->cursor)))
            draw_path(frame, it);
    for (int32_t i = 0; i < view->missile_count; i++)
        draw_missile_way(frame, &view->missiles[i]);
    if (ui->screen == SCREEN_AIM)
        aim_draw_way(frame);
}

/* The hero is the one bright glyph in it. */
static void draw_threat(const Frame *frame, const SeenMonster *monster)
{
    const View *const view = frame->view;
    const Rect near = rect_around(view->hero.at, HERO_SIGHT_MAX);
    FOR_EACH_CELL (at, near) {
        const TerrainKind *const terrain = view_terrain(view, at);
        Cell *const cell = map_cell(frame, at);
        if (!cell || !terrain || !terrain_is_open(terrain) || !view_threatens(monster, at))
            continue;
        map_tint(frame, at, PAPER_ANNOUNCED, ATTR_MARKED);
        if (frame->canvas->shaded)
            cell->style.ink = point_equal(at, view->hero.at) ? STYLE_BRIGHT.ink : 0;
    }
}

/* The glyph turns bright, since its own ink may be as light as the flash. */
static void light_up(const Frame *frame, Point at, Rgb paper)
{
    Cell *const cell = map_cell(frame, at);
    map_tint(frame, at, paper, ATTR_MARKED);
    if (cell)
        cell->style.ink = STYLE_BRIGHT.ink;
}

/* `percent` of the way through its flash. */
static void draw_cue(const Frame *frame, const Cue *cue, int32_t percent)
{
    const View *const view = frame->view;
    const Rgb ink = cue->color ? cue->color->rgb : STYLE_BRIGHT.ink;
    const Line line = line_between(view, cue->kind == CUE_BOLT ? cue->from : cue->to, cue->to);
    const int32_t head = 1 + (line.length + 1) * percent / 100;
    for (int32_t step = max_i32(1, head - BOLT_TAIL); step <= min_i32(head, line.length); step++) {
        const Point at = sight_line_cell(&line, step);
        if (view_monster_at(view, at) || point_equal(at, view->hero.at))
            light_up(frame, at, theme_blend(0, ink, 50));
        else if (fov_shows(&view->fov, at))
            map_stamp(frame, at, stroke(cue->from, cue->to), ink, ATTR_BOLD);
    }
    const int32_t radius = min_i32(cue->radius, (cue->radius + 1) * percent / 60);
    const Rect around = rect_around(cue->to, radius);
    for (int32_t i = 0; i < rect_area(around) && cue->kind == CUE_BLAST; i++)
        if (point_within(cue->to, rect_cell(around, i), radius) &&
            fov_has_line(&view->fov, rect_cell(around, i)))
            light_up(frame, rect_cell(around, i), theme_blend(0, ink, 60 - percent / 3));
}

/* The game has already moved on; a flash only decorates it, and so holds up nothing. Returns
 * the percent of the flash that has passed, or NO_FLASH. */
static int32_t advance_flash(const Frame *frame)
{
    Flash *const flash = &frame->ui->flash;
    const CueLog *const cues = frame->view->cues;
    const Settings *const settings = &frame->ui->settings;
    const Nanos now = frame->model->now;
    if (!cues || !now)
        return NO_FLASH;
    if (cues->count != flash->end)
        *flash = (Flash){max_i64(flash->end, cues->count - CUES_KEPT), cues->count, now};
    const bool shown = settings->effects && !settings->screen_reader && flash->first < flash->end &&
                       now < flash->began + FLASH_LASTS;
    flash->next_frame = shown ? now + FLASH_FRAME : 0;
    return shown ? (int32_t)(100 * (now - flash->began) / FLASH_LASTS) : NO_FLASH;
}

static void draw_flash(const Frame *frame)
{
    const Flash *const flash = &frame->ui->flash;
    const int32_t percent = advance_flash(frame);
    for (int64_t i = flash->first; i < flash->end && percent != NO_FLASH; i++)
        draw_cue(frame, &frame->view->cues->ring[i % CUES_KEPT], percent);
}

void overlay_shine(const Frame *frame, LightMap *lights)
{
    static const Color white = {.rgb = 0xffffff};
    const Flash *const flash = &frame->ui->flash;
    const int32_t percent = advance_flash(frame);
    for (int64_t i = flash->first; i < flash->end && percent != NO_FLASH; i++) {
        const Cue *const cue = &frame->view->cues->ring[i % CUES_KEPT];
        const Line line = line_between(frame->view, cue->from, cue->to);
        const bool flies = cue->kind == CUE_BOLT && line.length > 0;
        const Point at = flies ? sight_line_cell(&line, 1 + line.length * percent / 100) : cue->to;
        if (cue->radius > 0 && fov_shows(&frame->view->fov, at))
            light_add(
                lights, at,
                (Light){cue->color ? cue->color : &white, SPELL_LIGHT + (flies ? 0 : cue->radius)});
    }
}

/* Without shades a marked area is reversed, so the cursor is the one cell in it that is not. */
static void draw_cursor(const Frame *frame)
{
    Cell *const cell = map_cell(frame, frame->ui->cursor);
    if (!cell)
        return;
    cell->rune = terrain_look_unfilled(cell->rune);
    const bool in_reversed = !frame->canvas->shaded && cell->style.attrs & ATTR_MARKED;
    cell->style =
        (Style){STYLE_KEY.ink, 0, ATTR_BOLD | (in_reversed ? ATTR_UNDERLINE : ATTR_REVERSE)};
}

void overlay_over(const Frame *frame)
{
    const View *const view = frame->view;
    for (const SeenMissile *it = view->missiles; it < view->missiles + view->missile_count; it++) {
        const Color *const color = it->item      ? it->item->color
                                   : it->shooter ? it->shooter->color
                                                 : NULL;
        if (!point_equal(it->at, view->hero.at) && !view_monster_at(view, it->at))
            map_stamp(frame, it->at, it->item ? it->item->glyph : '*',
                      color ? color->rgb : STYLE_BRIGHT.ink, ATTR_BOLD);
    }
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++)
        if (it->winding_up)
            draw_threat(frame, it);
    draw_flash(frame);
    if (ui_is_pointing(frame->ui))
        draw_cursor(frame);
}
