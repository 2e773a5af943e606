/* Monsters, items, talents and the ground in words. Every number comes from the data, so nothing
 * here names a particular one. Private to ui/. */
#ifndef UI_DESCRIBE_H
#define UI_DESCRIBE_H

#include "player/view.h"
#include "ui/draw.h"

/* describe.c */
/* Game time: "1 turn", "1.5 turns". */
Phrase describe_turns(double ms);
/* A glyph and a name, leaving the pen after them. */
void describe_title(Pen *pen, Rune glyph, const Color *color, const char *name);
/* An entry of a list, with a bullet and hanging lines. */
void describe_entry(Pen *pen, Style lead_style, const char *lead, const char *text);
/* The same for effects, unless there are no effects. */
void describe_effects(Pen *pen, const Catalog *catalog, const char *lead, Effects effects,
                      Voice voice);
/* One of the `count` names in a sentence such as "Hates rats, bats and men." */
void describe_list_item(Pen *pen, Style style, const char *lead, const char *name, int32_t place,
                        int32_t count);
void describe_reactions(Pen *pen, const Catalog *catalog, Reactions reactions, bool of_hero);
/* "unable to move, and immune to fire", to follow "is". */
Error describe_conditions(Conditions conditions);
/* "+2 armour, immune to fire"; empty if it does nothing. */
Error describe_bonus(const Bonus *bonus);
void describe_statuses(Pen *pen, const Statuses *statuses);

/* describe_ground.c */
void describe_terrain(Pen *pen, const Catalog *catalog, const TerrainKind *terrain);
void describe_cloud(Pen *pen, const Catalog *catalog, const Cloud *cloud);
void describe_trap(Pen *pen, const Catalog *catalog, const Trap *trap);
/* The terrain, and any trap or cloud. Plain ground is left out unless `all`. */
void describe_ground(Pen *pen, const View *view, Point at, bool all);

/* describe_monster.c */
Phrase describe_thinks(const View *view, const SeenMonster *monster);
Style describe_forecast_style(const View *view, const SeenMonster *monster);
/* Whether it is a hunter that is out of sight, and known of by ear. */
bool describe_is_heard(const View *view, const SeenMonster *monster);
/* Whether it has been frightened since its last thought, and so fights on for now. */
bool describe_is_yet_to_flee(const SeenMonster *monster);
/* What its `price` buys. */
Phrase describe_price(const SeenMonster *monster);
void describe_monster(Pen *pen, const View *view, const SeenMonster *monster);
void describe_kind(Pen *pen, const View *view, const MonsterKind *kind);

/* describe_hero.c */
/* Equipment is compared with what is in use, unless the item has no id and so is only a kind. */
void describe_item(Pen *pen, const View *view, const Item *item);
/* What one more enchantment would do. */
void describe_enchanted(Pen *pen, const View *view, const Item *item);
void describe_ability(Pen *pen, const Catalog *catalog, const Ability *ability, const Bonus *bonus);
void describe_perk(Pen *pen, const Catalog *catalog, const Perk *perk, const Bonus *bonus);
void describe_class(Pen *pen, const Catalog *catalog, const HeroClass *hero_class);

#endif
