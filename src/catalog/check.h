/* What must hold between fields, and between entries, for the game to run at all. Each is a
 * Record.check. Stored runs are held to these too, so none may ever be added or made stricter: see
 * review.h. Private to catalog/. */
#ifndef CATALOG_CHECK_H
#define CATALOG_CHECK_H

#include "catalog/places.h"

bool check_rules(const void *value, const void *root, Audit *audit);
bool check_bucket(const void *value, const void *root, Audit *audit);
bool check_terrain(const void *value, const void *root, Audit *audit);
bool check_cloud(const void *value, const void *root, Audit *audit);
bool check_trap(const void *value, const void *root, Audit *audit);
bool check_faction(const void *value, const void *root, Audit *audit);
bool check_effect(const void *value, const void *root, Audit *audit);
bool check_monster(const void *value, const void *root, Audit *audit);
bool check_item(const void *value, const void *root, Audit *audit);
bool check_mark(const void *value, const void *root, Audit *audit);
bool check_span(const void *value, const void *root, Audit *audit);
bool check_region(const void *value, const void *root, Audit *audit);
bool check_squad(const void *value, const void *root, Audit *audit);
bool check_ground(const void *value, const void *root, Audit *audit);
bool check_vault(const void *value, const void *root, Audit *audit);
bool scene_check_map(const void *value, const void *root, Audit *audit);

/* Parts of the last two. */
bool check_floor(const Vault *vault, Audit *audit);
bool wire_check_all(const Vault *vault, Audit *audit);
/* Whatever a wire shuts, another must open after a while. */
bool wire_check_reopening(const Vault *vault, Audit *audit);

#endif
