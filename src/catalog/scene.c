/* Checks a scene's map. */
#include "catalog/check.h"
#include "catalog/vault.h"

#include <string.h>

static const char *fault_at(const Catalog *catalog, const Vault *vault, const Drawing *drawing,
                            Point at)
{
    const char *const drawn = &drawing->rows[at.y][at.x];
    const bool on_edge =
        at.x == 0 || at.y == 0 || at.x == drawing->width - 1 || at.y == drawing->height - 1;
    if (on_edge && *drawn != DRAWN_WALL && *drawn != DRAWN_OUTSIDE)
        return "is on the edge, which must be all \"#\" or \"_\"";
    if (vault_is_single_mark(*drawn))
        return strchr(vault->map, *drawn) == drawn ? NULL : "may be drawn only once";
    return vault_is_fixed_mark(*drawn) || vault_mark(catalog, vault, *drawn)
               ? NULL
               : "is not in the legend, or among the shared marks";
}

static bool check_cells(const Catalog *catalog, const Vault *vault, const Drawing *drawing,
                        Audit *audit)
{
    const Rect bounds = {0, 0, drawing->width, drawing->height};
    FOR_EACH_CELL (at, bounds) {
        const char *const fault = fault_at(catalog, vault, drawing, at);
        if (fault)
            return vault_refuse_cell(vault, drawing, at, fault, audit);
    }
    return true;
}

static bool check_start(const Vault *vault, Audit *audit)
{
    for (int32_t i = 0; i < vault->legend.count; i++)
        if (vault->legend.at[i].mark == DRAWN_START)
            return audit_refuse(audit, SUSPECTS(&vault->legend.at[i].mark),
                                "in a scene \"@\" is where the hero starts; choose another mark");
    return strchr(vault->map, DRAWN_START) ||
           audit_refuse(audit, SUSPECTS(&vault->map),
                        "the scene has no start; draw \"@\" where the hero begins");
}

bool scene_check_map(const void *value, const void *root, Audit *audit)
{
    const SceneKind *const scene = value;
    const Vault *const vault = &scene->vault;
    const TerrainKind *const wall = vault->wall;
    Drawing drawing;
    Error error;
    if (wall && terrain_flags(wall))
        return audit_refuse(audit, SUSPECTS(&vault->wall, &wall->passes, &wall->clear),
                            "wall must name terrain that passes nothing and is not clear");
    if (!vault_read_drawing(&drawing, vault, SCENE_SIDE_MAX, &error))
        return audit_refuse(audit, SUSPECTS(&vault->map), "%s", error.text);
    return check_floor(vault, audit) && check_start(vault, audit) &&
           vault_check_legend(root, vault, audit) && check_cells(root, vault, &drawing, audit) &&
           wire_check_all(vault, audit);
}
