#include "store/sketch.h"

static void mark(const Sketch *sketch, Point at, Rune glyph)
{
    sketch_row(sketch, at.y)[at.x] = (char)glyph;
}

static void mark_terrain(const Sketch *sketch, const View *view)
{
    char glyphs[TERRAIN_KINDS_MAX + 1] = {' '};
    for (int32_t i = 0; i < view->catalog->terrain.count; i++)
        glyphs[i + 1] = (char)view->catalog->terrain.at[i].glyph;
    const uint8_t *tile = view->chart->tiles;
    for (int32_t y = 0; y < sketch->height; y++)
        for (char *cell = sketch_row(sketch, y), *end = cell + sketch->width; cell < end; cell++)
            *cell = glyphs[*tile++];
}

Sketch sketch_of(const View *view)
{
    const Chart *const chart = view->chart;
    const Sketch sketch = {MEM_NEW(char, (chart->grid.width + 1) * chart->grid.height),
                           chart->grid.width, chart->grid.height};
    mark_terrain(&sketch, view);
    for (int32_t i = 0; i < chart->traps.count; i++)
        mark(&sketch, chart->traps.at[i].at, chart->traps.at[i].kind->glyph);
    for (int32_t i = 0; i < view->cloud_count; i++)
        mark(&sketch, view->clouds[i].at, view->clouds[i].kind->glyph);
    for (int32_t i = 0; i < chart->items.count; i++)
        mark(&sketch, chart->items.at[i].at, chart->items.at[i].item.kind->glyph);
    for (int32_t i = 0; i < view->monster_count; i++)
        mark(&sketch, view->monsters[i].at, view->monsters[i].kind->glyph);
    mark(&sketch, view->hero.at, '@');
    return sketch;
}
