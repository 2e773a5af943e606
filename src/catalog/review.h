/* Finds what a mod asks for that the game would not do. Each function is a Record.review, so it
 * applies to mods on disk and never to a stored run. A finding is an error (audit_deny) if the game
 * would give less than the mod spells out. The rest are warnings, since the mod may still work as
 * meant: a field that has no effect, a value that is capped, a value that came through `like`.
 * Private to catalog/. */
#ifndef CATALOG_REVIEW_H
#define CATALOG_REVIEW_H

#include "catalog/catalog.h"

/* review.c */
void review_rules(const void *value, const void *root, Audit *audit);
void review_terrain(const void *value, const void *root, Audit *audit);
void review_trap(const void *value, const void *root, Audit *audit);
void review_faction(const void *value, const void *root, Audit *audit);
void review_effect(const void *value, const void *root, Audit *audit);
void review_wire(const void *value, const void *root, Audit *audit);
void review_monster(const void *value, const void *root, Audit *audit);
/* Reviews the habitat of an entry that appears at random. */
void review_habitat(const Catalog *catalog, const Habitat *habitat, Audit *audit);
/* Reviews an entry that is also certain to appear at one depth. */
void review_certainty(const Catalog *catalog, const Habitat *habitat, const int32_t *certain_at,
                      Audit *audit);
/* Warns that a member has no effect, if a mod wrote it and it `is_set`. */
void review_unused(Audit *audit, bool is_set, const void *member, const char *message);

/* review_hero.c */
void review_item(const void *value, const void *root, Audit *audit);
void review_perk(const void *value, const void *root, Audit *audit);
void review_kit(const void *value, const void *root, Audit *audit);
void review_class(const void *value, const void *root, Audit *audit);
void review_appearances(const Catalog *catalog, Audit *audit);

/* review_places.c */
void review_marker(const void *value, const void *root, Audit *audit);
void review_vault(const void *value, const void *root, Audit *audit);
void review_scene(const void *value, const void *root, Audit *audit);
void review_squad(const void *value, const void *root, Audit *audit);
void review_patch(const void *value, const void *root, Audit *audit);
void review_layout(const void *value, const void *root, Audit *audit);
void review_region(const void *value, const void *root, Audit *audit);
/* Reviews the shared markers, and what any marker picks at random. */
void review_all_markers(const Catalog *catalog, Audit *audit);

#endif
