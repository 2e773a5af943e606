#include "store/ascii_map.h"

static void mark(const AsciiMap *ascii_map, Point at, Rune glyph)
{
    ascii_map_row(ascii_map, at.y)[at.x] = (char)glyph;
}

static void mark_terrain(const AsciiMap *ascii_map, const View *view)
{
    char glyphs[TERRAIN_KINDS_MAX + 1] = {' '};
    for (int32_t i = 0; i < view->catalog->terrain.count; i++)
        glyphs[i + 1] = (char)view->catalog->terrain.at[i].glyph;
    const uint8_t *tile = view->known_map->tiles;
    for (int32_t y = 0; y < ascii_map->height; y++)
        for (char *cell = ascii_map_row(ascii_map, y), *end = cell + ascii_map->width; cell < end;
             cell++)
            *cell = glyphs[*tile++];
}

AsciiMap ascii_map_of(const View *view)
{
    const KnownMap *const known_map = view->known_map;
    const AsciiMap ascii_map = {MEM_NEW(char, (known_map->grid.width + 1) * known_map->grid.height),
                                known_map->grid.width, known_map->grid.height};
    mark_terrain(&ascii_map, view);
    for (int32_t i = 0; i < known_map->traps.count; i++)
        mark(&ascii_map, known_map->traps.at[i].at, known_map->traps.at[i].kind->glyph);
    for (int32_t i = 0; i < view->cloud_count; i++)
        mark(&ascii_map, view->clouds[i].at, view->clouds[i].kind->glyph);
    for (int32_t i = 0; i < known_map->items.count; i++)
        mark(&ascii_map, known_map->items.at[i].at, known_map->items.at[i].item.kind->glyph);
    for (int32_t i = 0; i < view->monster_count; i++)
        mark(&ascii_map, view->monsters[i].at, view->monsters[i].kind->glyph);
    mark(&ascii_map, view->hero.at, '@');
    return ascii_map;
}
