/* The HUD, which lies under every screen of a run: the map and its cursor, the sidebar, the
 * messages and the THREADS panel. Private to ui/. */
#ifndef UI_HUD_H
#define UI_HUD_H

#include "ui/screens.h"

/* hud.c */
void hud_draw(const Frame *frame, const ScreenKind *kind);
bool hud_health_is_low(const Ui *ui, const View *view);

/* map.c */
void map_follow(const Frame *frame);
void map_draw(const Frame *frame);
/* NULL if that cell of the level is off the screen. */
Cell *map_cell(const Frame *frame, Point at);
/* The cell of the level under a click; false if the click is elsewhere, or is none. */
bool map_clicked(const Frame *frame, Key key, Point *at);
/* How the ground looks there; a blank where it is unknown. */
Cell map_ground(const Frame *frame, Point at);
/* A glyph that keeps the paper behind it, and a paper that keeps the glyph. */
void map_stamp(const Frame *frame, Point at, Rune glyph, Rgb ink, uint32_t attrs);
void map_tint(const Frame *frame, Point at, Rgb paper, uint32_t attrs);

/* overlay.c: what goes under things and monsters, and what goes over them. */
void overlay_under(const Frame *frame);
void overlay_over(const Frame *frame);

/* marks.c */
enum { BELIEF_GLYPH = 'X', FOOTWORK_GLYPH = '+' };
/* Over things and monsters: beliefs, footwork, the steps that can be struck, and the wrong-footed.
 */
void marks_draw(const Frame *frame);
/* The same in words. */
void marks_tell(const Frame *frame, Pen *pen);
/* For look: whose belief is at that cell, and whether it is marked for footwork. */
void marks_describe(const Frame *frame, Pen *pen, Point at);

/* sidebar.c */
void sidebar_draw(const Frame *frame);

/* messages.c */
void messages_draw(const Frame *frame);

/* map_cursor.c */
typedef enum { TARGETS_MONSTERS, TARGETS_ALL, TARGETS_PLACES } CursorTargets;
/* The things that Tab visits, in order. The caller frees `at`. */
typedef VEC_OF(Point) Points;
Points map_cursor_targets(const View *view, CursorTargets which);
/* Moves the cursor by `stride` cells for a step, or to the next target. False for any other key. */
bool map_cursor_key(const Frame *frame, CursorTargets which, int32_t stride, Key key);
/* "3 east, 2 north". */
Phrase map_cursor_bearing(Point from, Point to);

/* threads_panel.c */
int32_t threads_panel_height(const ThreadsReport *report);
void threads_panel_draw(const Frame *frame);

#endif
