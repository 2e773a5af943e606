/* The HUD, which lies under every screen of a run: the map and its cursor, the sidebar, the
 * messages and the THREADS panel. Private to ui/. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "ui/light.h"
#include "ui/screens.h"

/* hud.c */
void hud_draw(const Frame *frame, const ScreenKind *kind);
bool hud_health_is_low(const Ui *ui, const View *view);

/* In a tide, only foes this near are listed and have their beliefs marked. */
enum { TIDE_NEAR_STEPS = 2 };

/* map.c */
void map_follow(const Frame *frame);
void map_draw(const Frame *frame);
/* NULL if that cell of the level is off the screen. */
Cell *map_cell(const Frame *frame, Point at);
/* The cell of the level under a click; false if the click is elsewhere, or is none. */
bool map_clicked(const Frame *frame, Key key, Point *at);
/* How the ground looks there in an even light; a blank where it is unknown. */
Cell map_ground(const Frame *frame, Point at);
/* A glyph that keeps the paper behind it, and a paper that keeps the glyph. */
void map_stamp(const Frame *frame, Point at, Rune glyph, Rgb ink, uint32_t attrs);
void map_tint(const Frame *frame, Point at, Rgb paper, uint32_t attrs);

/* overlay.c: what goes under things and monsters, and what goes over them. */
/* Adds the light of the spells and blasts that are being shown. */
void overlay_shine(const Frame *frame, LightMap *lights);
void overlay_under(const Frame *frame);
void overlay_over(const Frame *frame);

/* marks.c */
enum { BELIEF_GLYPH = 'X', FOOTWORK_GLYPH = 'v' };
/* Over things and monsters: beliefs, footwork, the steps that can be struck, and the wrong-footed.
 */
void marks_draw(const Frame *frame);
/* The same in words. */
void marks_tell(const Frame *frame, Pen *pen);
/* For look: whose belief is at that cell, and whether it is marked for footwork. */
void marks_describe(const Frame *frame, Pen *pen, Point at);

/* hero_status.c. When `crowded`, it leaves out the experience bar and a still clock. */
void hero_status_draw(const Frame *frame, Pen *pen, bool crowded);

/* party.c */
void party_draw_on_map(const Frame *frame);
/* What holds the party up, on the top row, when the last row has keys to show instead. */
void party_draw_banner(const Frame *frame);
void party_draw_list(const Frame *frame, Pen *pen);
/* A player whom the stairs would fetch from afar, or NULL. */
const SeenMember *party_far_behind(const View *view);

/* battlefield.c. The heading is above the layout's map. */
int32_t battlefield_heading_height(const Frame *frame);
void battlefield_draw(const Frame *frame);

/* sidebar.c */
void sidebar_draw(const Frame *frame);

/* messages.c */
/* The rows that the unread messages need at that width, and at least `usual`. */
int32_t messages_height(const Frame *frame, int32_t width, int32_t usual);
void messages_draw(const Frame *frame);
/* The messages from number `first` to before `end`, folded. */
void messages_write_turn(Pen *pen, const MessageLog *log, int64_t first, int64_t end);

/* map_cursor.c */
typedef enum { TARGETS_MONSTERS, TARGETS_ALL, TARGETS_PLACES } CursorTargets;
/* The things that Tab visits, in order. The caller frees `at`. */
typedef VEC_OF(Point) Points;
Points map_cursor_targets(const View *view, CursorTargets which);
/* 1 for a key that goes to the next target, -1 for one that goes back, and otherwise 0. */
int32_t map_cursor_cycle_step(Key key);
/* Moves the cursor by `stride` cells for a step, or to the next target. False for any other key. */
bool map_cursor_key(const Frame *frame, CursorTargets which, int32_t stride, Key key);
/* "2 north 3 east". */
Phrase map_cursor_bearing(Point from, Point to);
/* "2E 1N". */
Phrase map_cursor_short_bearing(Point from, Point to);

/* threads_panel.c */
int32_t threads_panel_height(const Frame *frame);
void threads_panel_draw(const Frame *frame);

#endif
