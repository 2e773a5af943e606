/* What must hold between fields, and between entries. Each returns NULL or what is wrong, as
 * Record.check does. Private to catalog/. */
#ifndef CATALOG_CHECKS_H
#define CATALOG_CHECKS_H

const char *check_rules(const void *value, const void *root);
const char *check_bucket(const void *value, const void *root);
const char *check_terrain(const void *value, const void *root);
const char *check_cloud(const void *value, const void *root);
const char *check_trap(const void *value, const void *root);
const char *check_faction(const void *value, const void *root);
const char *check_effect(const void *value, const void *root);
const char *check_monster(const void *value, const void *root);
const char *check_item(const void *value, const void *root);
const char *check_mark(const void *value, const void *root);
const char *check_region(const void *value, const void *root);

#endif
