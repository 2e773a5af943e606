/* What the pages of the THREADS panel share. Private to ui/. */
#ifndef UI_THREADS_H
#define UI_THREADS_H

#include "ui/hud.h"

/* A click on a thread's name: plus 0 for the main thread, or 1 and a worker's place. */
enum { THREAD_BUTTON = K_BUTTON + 0x10000 };

/* threads_panel.c */
Style threads_state_style(WorkerState state);
/* Counts in thousands or millions if that is needed to fit `width` characters, 3 or more. */
Phrase threads_count(int64_t count, int width);
/* Four characters at most. */
Phrase threads_age(int64_t ms);
/* A bucket's colour for its worker's name, or the plain one. */
Style threads_name_style(const ThreadsReport *report, int32_t index);
/* Of a monster that the bucket serves, on the map and in the panel. */
Style threads_monster_style(int32_t bucket);

/* threads_table.c */
int32_t threads_table_height(const ThreadsReport *report, bool compact);
/* One line: the share of their slices that workers use, and by how much they overrun. */
void threads_table_draw_slice(const SliceReport *slice, Pen *pen);
void threads_table_draw(const Frame *frame, Pen *pen);
void threads_table_draw_compact(const Frame *frame, Pen *pen);
/* Names the monsters in view that a bucket's worker serves, on the rest of the pen's line. */
void threads_table_name_monsters(const Frame *frame, Pen *pen, int32_t bucket);

/* threads_detail.c */
void threads_detail_draw(const Frame *frame, Pen *pen);

/* threads_lanes.c */
int32_t threads_lanes_height(const ThreadsReport *report);
void threads_lanes_draw(const Frame *frame, Pen *pen);
/* Returns false if the key is not one of the lanes'. */
bool threads_lanes_key(ThreadsPanel *panel, const ThreadsReport *report, Key key);

#endif
