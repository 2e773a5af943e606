#include "catalog/vault.h"

#include <assert.h>
#include <string.h>

enum { PADDED_SIDE = VAULT_SIDE_MAX + 2, UPRIGHT_HEIGHT_PERCENT = 55 };

/* The lines of a YAML block are joined by spaces once loaded, and by line feeds until then. */
bool vault_read_drawing(Drawing *drawing, const Vault *vault, int32_t side_max, Error *error)
{
    *drawing = (Drawing){0};
    for (const char *row = vault->map; *(row += strspn(row, " \n"));) {
        const int32_t width = (int32_t)strcspn(row, " \n");
        if (width > side_max || drawing->height == side_max)
            return error_set(error, "a map may be at most %d by %d", side_max, side_max);
        if (drawing->height > 0 && width != drawing->width)
            return error_set(error,
                             "row %d of the map has %d marks, but the first has %d; use \"_\", "
                             "not a space, for what is outside",
                             drawing->height + 1, width, drawing->width);
        drawing->width = width;
        drawing->rows[drawing->height++] = row;
        row += width;
    }
    return drawing->height > 0 || error_set(error, "the map is empty");
}

Drawing vault_drawing(const Vault *vault)
{
    Drawing drawing;
    Error error;
    const bool sound = vault_read_drawing(&drawing, vault, SCENE_SIDE_MAX, &error);
    assert(sound);
    (void)sound;
    return drawing;
}

bool vault_may_transpose(const Drawing *drawing, int32_t rows)
{
    return drawing->width * 100 <= rows * UPRIGHT_HEIGHT_PERCENT;
}

static Rect bounds_of(const Drawing *drawing)
{
    return (Rect){0, 0, drawing->width, drawing->height};
}

char vault_drawn_at(const Drawing *drawing, Point at)
{
    if (!rect_contains(bounds_of(drawing), at))
        return DRAWN_OUTSIDE;
    return drawing->rows[at.y][at.x];
}

static const Marker *find_marker(Markers marks, char drawn)
{
    for (int32_t i = 0; i < marks.count; i++)
        if (marks.at[i].mark == (Rune)drawn)
            return &marks.at[i];
    return NULL;
}

bool vault_is_fixed_mark(char drawn)
{
    static const char fixed[] = {DRAWN_WALL, DRAWN_FLOOR, DRAWN_DOOR, DRAWN_OUTSIDE,
                                 DRAWN_EXIT, DRAWN_PRIZE, '\0'};
    return strchr(fixed, drawn) || vault_is_waypoint(drawn);
}

const Marker *vault_mark(const Catalog *catalog, const Vault *vault, char drawn)
{
    if (vault_is_fixed_mark(drawn))
        return NULL;
    const Marker *const own = find_marker(vault->legend, drawn);
    return own ? own : find_marker(catalog->marks, drawn);
}

/* What it takes to get to a cell, from least to most. */
typedef enum { ACCESS_OUTSIDE, ACCESS_OPEN, ACCESS_UNLOCKED, ACCESS_NEVER } Access;

/* What one character means in the vault. */
typedef struct {
    bool is_drawn;
    const Marker *mark;
    Access toll; /* what its cell asks of the hero */
} LegendEntry;

typedef struct {
    const Catalog *catalog;
    const Vault *vault;
    Audit *audit;
    Drawing drawing;
    LegendEntry meanings[UINT8_MAX + 1];
    /* These have a ring of the outside round the map, and are indexed by cell_of(). */
    uint8_t tolls[PADDED_SIDE * PADDED_SIDE], access[PADDED_SIDE * PADDED_SIDE];
} Inspection;

/* What it takes to enter a cell. A trap counts as an obstacle, since the hero avoids known ones. */
static Access toll_of(char drawn, const Marker *mark)
{
    if (drawn == DRAWN_OUTSIDE)
        return ACCESS_OUTSIDE;
    if (drawn == DRAWN_WALL || (mark && mark_has_trap(mark)))
        return ACCESS_NEVER;
    if (!mark || !mark->terrain || (mark->terrain->passes & (PASSES_WALK | PASSES_DOORS)))
        return ACCESS_OPEN;
    return mark->terrain->opens_to ? ACCESS_UNLOCKED : ACCESS_NEVER;
}

static int32_t cell_of(int32_t x, int32_t y)
{
    return (y + 1) * PADDED_SIDE + x + 1;
}

static void read_meanings(Inspection *it)
{
    for (int32_t y = 0; y < it->drawing.height; y++) {
        for (int32_t x = 0; x < it->drawing.width; x++) {
            const char drawn = it->drawing.rows[y][x];
            LegendEntry *const meaning = &it->meanings[(uint8_t)drawn];
            if (!meaning->is_drawn) {
                const Marker *const mark = vault_mark(it->catalog, it->vault, drawn);
                *meaning = (LegendEntry){true, mark, toll_of(drawn, mark)};
            }
            it->tolls[cell_of(x, y)] = (uint8_t)meaning->toll;
        }
    }
}

/* Floods from the outside, allowing a higher toll each round. Straight steps are enough, since a
 * diagonal one needs both cells beside it. */
static void find_access(Inspection *it)
{
    const Rect padded = rect_grown(bounds_of(&it->drawing), 1);
    Point queue[PADDED_SIDE * PADDED_SIDE];
    int32_t count = 0;
    memset(it->access, ACCESS_NEVER, sizeof it->access);
    it->access[cell_of(-1, -1)] = ACCESS_OUTSIDE;
    queue[count++] = point(-1, -1);
    for (Access allowed = ACCESS_OUTSIDE; allowed < ACCESS_NEVER; allowed++) {
        bool barred = false;
        for (int32_t i = 0; i < count; i++) {
            for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
                const Point next = point_step(queue[i], dir);
                const int32_t cell = cell_of(next.x, next.y);
                if (!rect_contains(padded, next) || it->access[cell] != ACCESS_NEVER)
                    continue;
                barred |= it->tolls[cell] > allowed && it->tolls[cell] != ACCESS_NEVER;
                if (it->tolls[cell] <= allowed) {
                    it->access[cell] = (uint8_t)allowed;
                    queue[count++] = next;
                }
            }
        }
        if (!barred)
            break;
    }
}

static const char *fault_at(const Inspection *it, int32_t x, int32_t y)
{
    const char *const drawn = &it->drawing.rows[y][x];
    const Marker *const mark = it->meanings[(uint8_t)*drawn].mark;
    const Access toll = it->tolls[cell_of(x, y)];
    const Access access = it->access[cell_of(x, y)];
    if (!mark && !vault_is_fixed_mark(*drawn))
        return "is not in the legend, or among the shared marks";
    if (toll == ACCESS_OUTSIDE && access != ACCESS_OUTSIDE)
        return "is for the outside, but is enclosed";
    if (toll != ACCESS_NEVER && access == ACCESS_NEVER)
        return "cannot be reached on foot from outside, without crossing a trap";
    if (*drawn == DRAWN_EXIT || *drawn == DRAWN_PRIZE) {
        if (strchr(it->vault->map, *drawn) != drawn)
            return "may be drawn only once";
        return access == ACCESS_OPEN ? NULL : "must not lie behind a lock or gate";
    }
    const ItemKind *const item = !mark ? NULL : (mark->carries ? mark->carries : mark->item);
    if (item && item->type == ITEM_KEY && (access != ACCESS_OPEN || mark->chance < 100))
        return "is a key, so it must always be there, and not behind a lock or gate";
    return NULL;
}

/* Lists the suspects when a vault is unreachable: every marker drawn in it, and the shared ones. */
static void suspect_markers(const Inspection *it)
{
    for (int32_t i = 0; i < COUNT_OF(it->meanings); i++) {
        const Marker *const mark = it->meanings[i].mark;
        if (!mark)
            continue;
        for (Suspects member = SUSPECTS(&mark->terrain, &mark->trap, &mark->random, &mark->chance,
                                        &mark->item, &mark->carries);
             *member; member++)
            audit_suspect(it->audit, *member);
        if (mark->terrain) {
            audit_suspect(it->audit, &mark->terrain->passes);
            audit_suspect(it->audit, &mark->terrain->opens_to);
        }
        if (mark->carries || mark->item)
            audit_suspect(it->audit, &(mark->carries ? mark->carries : mark->item)->type);
    }
    for (int32_t i = 0; i < it->catalog->marks.count; i++)
        audit_suspect(it->audit, &it->catalog->marks.at[i].mark);
}

bool vault_refuse_cell(const Vault *vault, const Drawing *drawing, Point at, const char *fault,
                       Audit *audit)
{
    Phrase drawn = phrase("%c", vault_drawn_at(drawing, at));
    text_make_printable(drawn.text);
    return audit_refuse(audit, SUSPECTS(&vault->map, &vault->legend),
                        "\"%s\" at row %d, column %d of the map %s", drawn.text, at.y + 1, at.x + 1,
                        fault);
}

static bool check_cells(Inspection *it)
{
    find_access(it);
    for (int32_t y = 0; y < it->drawing.height; y++) {
        for (int32_t x = 0; x < it->drawing.width; x++) {
            const char *const fault = fault_at(it, x, y);
            if (!fault)
                continue;
            suspect_markers(it);
            return vault_refuse_cell(it->vault, &it->drawing, point(x, y), fault, it->audit);
        }
    }
    return true;
}

static bool check_legend_entry(const Catalog *catalog, const Vault *vault, const Marker *mark,
                               Audit *audit)
{
    const char drawn = (char)mark->mark;
    if (!drawn)
        return audit_refuse(audit, SUSPECTS(&vault->legend),
                            "each entry of a legend needs \"mark\"");
    if (vault_mark(catalog, vault, drawn) != mark)
        return audit_refuse(audit, SUSPECTS(&mark->mark), "\"%c\" %s", drawn,
                            vault_is_fixed_mark(drawn) ? "has a fixed meaning; choose another mark"
                                                       : "is in the legend twice");
    for (const char *digit = mark->route; *digit; digit++)
        if (!strchr(vault->map, *digit))
            return audit_refuse(audit, SUSPECTS(&mark->route, &vault->map),
                                "the route of \"%c\" has %c, which is not on the map", drawn,
                                *digit);
    if (mark->hunts && !strchr(vault->map, (char)mark->hunts))
        return audit_refuse(audit, SUSPECTS(&mark->hunts, &vault->map),
                            "\"%c\" hunts \"%c\", which is not on the map", drawn,
                            (char)mark->hunts);
    return true;
}

bool vault_check_legend(const Catalog *catalog, const Vault *vault, Audit *audit)
{
    for (int32_t i = 0; i < vault->legend.count; i++)
        if (!check_legend_entry(catalog, vault, &vault->legend.at[i], audit))
            return false;
    return true;
}

bool vault_check_map(const Catalog *catalog, const Vault *vault, Audit *audit)
{
    Inspection it = {catalog, vault, audit};
    Error error;
    if (!vault_read_drawing(&it.drawing, vault, VAULT_SIDE_MAX, &error))
        return audit_refuse(audit, SUSPECTS(&vault->map), "%s", error.text);
    read_meanings(&it);
    return vault_check_legend(catalog, vault, audit) && check_cells(&it);
}
