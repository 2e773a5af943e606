/* What the screens share. Private to ui/. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/ui.h"

typedef struct {
    Rect map, side, threads, messages, last_row;
} Layout;

/* One frame being drawn. */
typedef struct {
    Ui *ui;
    const Model *model;
    const View *view;
    Canvas *canvas;
    Layout layout;
} Frame;

#define NO_REQUEST ((Request){REQUEST_NONE})

static inline Request request_command(Command command)
{
    return (Request){.kind = REQUEST_COMMAND, .command = command};
}

/* bindings.c */
typedef struct {
    Key keys[3];
    const char *label, *help;
    Request (*run)(Ui *ui, const View *view, int32_t argument);
    int32_t argument;
} Binding;

extern const Binding BINDINGS[]; /* ends with a row that has no label */
/* DIR_NONE if it is no direction. `shifted` is set for the keys that run. */
Dir key_direction(Key key, bool *shifted);
Request map_key(Ui *ui, const Model *model, Key key);

/* map.c */
void map_follow(const Frame *frame, Point focus);
void map_draw(const Frame *frame);
/* NULL if that cell of the level is out of the picture. */
Cell *map_cell(const Frame *frame, Point at);
void map_draw_path(const Frame *frame, const SeenMonster *monster);
Style color_style(const Color *color);

/* side.c */
void side_draw(const Frame *frame);
Phrase thinks_text(const View *view, const SeenMonster *monster);

/* messages.c */
void messages_draw(const Frame *frame);
void log_draw(const Frame *frame);
Request log_key(Ui *ui, const Model *model, Key key);

/* look.c */
void look_open(Ui *ui, const View *view);
void aim_open(Ui *ui, const View *view, int32_t slot);
void look_draw(const Frame *frame);
void aim_draw(const Frame *frame);
Request look_key(Ui *ui, const Model *model, Key key);
Request aim_key(Ui *ui, const Model *model, Key key);

/* describe.c */
void describe_monster(Pen *pen, const View *view, const SeenMonster *monster);
void describe_shot(Pen *pen, const View *view, int32_t slot, const SeenMonster *target);
void describe_item(Pen *pen, const View *view, const Item *item);
Phrase dice_text(Dice dice);

/* pack.c */
void pack_open(Ui *ui, const View *view, PackPurpose purpose, uint32_t types);
void pack_draw(const Frame *frame);
Request pack_key(Ui *ui, const Model *model, Key key);

/* sheets.c */
void help_draw(const Frame *frame);
void character_draw(const Frame *frame);
void menu_draw(const Frame *frame);
void abandon_draw(const Frame *frame);
void end_draw(const Frame *frame);
Request sheet_key(Ui *ui, const Model *model, Key key);
Request menu_key(Ui *ui, const Model *model, Key key);
Request abandon_key(Ui *ui, const Model *model, Key key);
Request end_key(Ui *ui, const Model *model, Key key);

/* threads.c */
int32_t threads_height(const ThreadsReport *report);
void threads_draw(const Frame *frame);

/* console.c */
void console_draw(const Frame *frame);
Request console_key(Ui *ui, const Model *model, Key key);

#endif
