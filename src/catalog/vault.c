#include "catalog/vault.h"

#include <string.h>

enum { PADDED_SIDE = VAULT_SIDE_MAX + 2 };

/* The lines of a YAML block reach us joined by spaces. */
bool drawing_read(Drawing *drawing, const Vault *vault, Problem *problem)
{
    *drawing = (Drawing){0};
    for (const char *row = vault->map; *(row += strspn(row, " "));) {
        const int32_t width = (int32_t)strcspn(row, " ");
        if (width > VAULT_SIDE_MAX || drawing->height == VAULT_SIDE_MAX)
            return problem_set(problem, "a map may be at most %d by %d", VAULT_SIDE_MAX,
                               VAULT_SIDE_MAX);
        if (drawing->height > 0 && width != drawing->width)
            return problem_set(problem,
                               "row %d of the map has %d marks, but the first has %d; use \"_\", "
                               "not a space, for what is outside",
                               drawing->height + 1, width, drawing->width);
        drawing->width = width;
        drawing->rows[drawing->height++] = row;
        row += width;
    }
    return drawing->height > 0 || problem_set(problem, "the map is empty");
}

static Rect bounds_of(const Drawing *drawing)
{
    return (Rect){0, 0, drawing->width, drawing->height};
}

char drawing_at(const Drawing *drawing, Point at)
{
    if (!rect_contains(bounds_of(drawing), at))
        return DRAWN_OUTSIDE;
    return drawing->rows[at.y][at.x];
}

/* The first place where a character is drawn. */
static bool drawing_find(const Drawing *drawing, char drawn, Point *at)
{
    for (int32_t i = 0; i < rect_area(bounds_of(drawing)); i++) {
        *at = rect_cell(bounds_of(drawing), i);
        if (drawing_at(drawing, *at) == drawn)
            return true;
    }
    return false;
}

static const Marker *find_mark(Markers marks, char drawn)
{
    for (int32_t i = 0; i < marks.count; i++)
        if (marks.at[i].mark == (Rune)drawn)
            return &marks.at[i];
    return NULL;
}

static bool needs_no_legend(char drawn)
{
    static const char fixed[] = {DRAWN_WALL, DRAWN_FLOOR, DRAWN_DOOR, DRAWN_OUTSIDE,
                                 DRAWN_EXIT, DRAWN_PRIZE, '\0'};
    return strchr(fixed, drawn) || (drawn >= '1' && drawn <= '9');
}

const Marker *vault_mark(const Catalog *catalog, const Vault *vault, char drawn)
{
    if (needs_no_legend(drawn))
        return NULL;
    const Marker *const own = find_mark(vault->legend, drawn);
    return own ? own : find_mark(catalog->marks, drawn);
}

/* What it takes to get to a cell, from least to most. */
typedef enum { ACCESS_OUTSIDE, ACCESS_OPEN, ACCESS_UNLOCKED, ACCESS_NEVER } Access;

typedef struct {
    const Catalog *catalog;
    const Vault *vault;
    Drawing drawing;
    uint8_t access[PADDED_SIDE][PADDED_SIDE]; /* with a ring of the outside round the map */
    Problem *problem;
} Inspection;

/* What the cell itself asks of the hero, who will not cross a known trap. */
static Access toll_at(const Inspection *it, Point at)
{
    const char drawn = drawing_at(&it->drawing, at);
    const Marker *const mark = vault_mark(it->catalog, it->vault, drawn);
    if (drawn == DRAWN_OUTSIDE)
        return ACCESS_OUTSIDE;
    if (drawn == DRAWN_WALL || (mark && mark_has_trap(mark)))
        return ACCESS_NEVER;
    if (!mark || !mark->terrain || (mark->terrain->passes & (PASSES_WALK | PASSES_DOORS)))
        return ACCESS_OPEN;
    return mark->terrain->opens_to ? ACCESS_UNLOCKED : ACCESS_NEVER;
}

static uint8_t *access_at(Inspection *it, Point at)
{
    return &it->access[at.y + 1][at.x + 1];
}

/* Straight steps are enough, since a diagonal one needs both cells beside it. */
static void flood(Inspection *it, Access allowed)
{
    const Rect padded = rect_grown(bounds_of(&it->drawing), 1);
    Point queue[PADDED_SIDE * PADDED_SIDE];
    int32_t count = 0;
    for (int32_t i = 0; i < rect_area(padded); i++)
        if (*access_at(it, rect_cell(padded, i)) != ACCESS_NEVER)
            queue[count++] = rect_cell(padded, i);
    for (int32_t i = 0; i < count; i++) {
        for (Dir dir = DIR_N; dir < DIR_NE; dir++) {
            const Point next = point_step(queue[i], dir);
            if (rect_contains(padded, next) && *access_at(it, next) == ACCESS_NEVER &&
                toll_at(it, next) <= allowed) {
                *access_at(it, next) = (uint8_t)allowed;
                queue[count++] = next;
            }
        }
    }
}

static const char *fault_at(Inspection *it, Point at)
{
    const char drawn = drawing_at(&it->drawing, at);
    const Marker *const mark = vault_mark(it->catalog, it->vault, drawn);
    const Access toll = toll_at(it, at);
    const Access access = *access_at(it, at);
    Point first;
    if (!mark && !needs_no_legend(drawn))
        return "is not in the legend, or among the shared marks";
    if (toll == ACCESS_OUTSIDE && access != ACCESS_OUTSIDE)
        return "is for the outside, but is enclosed";
    if (toll != ACCESS_NEVER && access == ACCESS_NEVER)
        return "cannot be reached on foot from outside, without crossing a trap";
    if (drawn == DRAWN_EXIT || drawn == DRAWN_PRIZE) {
        if (drawing_find(&it->drawing, drawn, &first) && !point_equal(first, at))
            return "may be drawn only once";
        return access == ACCESS_OPEN ? NULL : "must not lie behind a lock or gate";
    }
    const ItemKind *const item = !mark ? NULL : (mark->carries ? mark->carries : mark->item);
    if (item && item->type == ITEM_KEY && (access != ACCESS_OPEN || mark->chance < 100))
        return "is a key, so it must always be there, and not behind a lock or gate";
    return NULL;
}

static bool inspect_cells(Inspection *it)
{
    memset(it->access, ACCESS_NEVER, sizeof it->access);
    *access_at(it, point(-1, -1)) = ACCESS_OUTSIDE;
    for (Access allowed = ACCESS_OUTSIDE; allowed < ACCESS_NEVER; allowed++)
        flood(it, allowed);
    for (int32_t i = 0; i < rect_area(bounds_of(&it->drawing)); i++) {
        const Point at = rect_cell(bounds_of(&it->drawing), i);
        const char *const fault = fault_at(it, at);
        Phrase drawn = phrase("%c", drawing_at(&it->drawing, at));
        text_make_printable(drawn.text);
        if (fault)
            return problem_set(it->problem, "\"%s\" at row %d, column %d of the map %s", drawn.text,
                               at.y + 1, at.x + 1, fault);
    }
    return true;
}

static bool inspect_mark(const Inspection *it, const Marker *mark)
{
    const char drawn = (char)mark->mark;
    Point at;
    if (!drawn)
        return problem_set(it->problem, "each entry of a legend needs \"mark\"");
    if (vault_mark(it->catalog, it->vault, drawn) != mark)
        return problem_set(it->problem, "\"%c\" %s", drawn,
                           needs_no_legend(drawn) ? "has a fixed meaning; choose another mark"
                                                  : "is in the legend twice");
    for (const char *digit = mark->route; *digit; digit++)
        if (!drawing_find(&it->drawing, *digit, &at))
            return problem_set(it->problem, "the route of \"%c\" has %c, which is not on the map",
                               drawn, *digit);
    if (mark->hunts && !drawing_find(&it->drawing, (char)mark->hunts, &at))
        return problem_set(it->problem, "\"%c\" hunts \"%c\", which is not on the map", drawn,
                           (char)mark->hunts);
    return true;
}

bool inspect_vault(const void *value, const void *root, Problem *problem)
{
    const Vault *const vault = value;
    Inspection it = {root, vault, .problem = problem};
    if (vault->habitat.from_depth > vault->habitat.to_depth)
        return problem_set(problem, "from_depth must not be more than to_depth");
    if (vault->floor && !terrain_is_walkable(vault->floor))
        return problem_set(problem, "floor must name terrain that passes walk");
    if (vault->wall && vault->wall->passes)
        return problem_set(problem, "wall must name terrain that passes nothing");
    if (!drawing_read(&it.drawing, vault, problem))
        return false;
    for (int32_t i = 0; i < vault->legend.count; i++)
        if (!inspect_mark(&it, &vault->legend.at[i]))
            return false;
    return inspect_cells(&it);
}
