/* What a screen is, and how one screen opens another. Private to ui/. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/describe.h"
#include "ui/ui.h"

/* What a screen is given, to draw or to take a key. */
typedef struct {
    Ui *ui;
    const Model *model;
    const View *view;
    Canvas *canvas; /* NULL while a key is being taken */
} Frame;

typedef struct {
    Phrase label;
    int32_t id;
    Key key;     /* that chooses it, or K_NONE */
    Phrase note; /* at the right */
    Rune glyph;
    Rgb glyph_ink;
    bool heading, dimmed;
} Row;

typedef struct {
    Phrase title;
    const char *keys;  /* for pen_keys() */
    const char *empty; /* shown if there are no rows, or in a prompt until something is typed */
    VEC_OF(Row) rows;
} Listing;

/* A screen has `draw` and `key`, or is a panel: a box with a list, a text, a list and beside it
 * the chosen row's text, or a prompt for a line. */
typedef struct {
    void (*draw)(const Frame *frame);
    Request (*key)(const Frame *frame, Key key);
    const char *keys;  /* for the last row, of a screen that leaves the map in sight */
    size_t state_size; /* of Ui.state */

    Listing listing; /* its fixed parts, which `list` may add to */
    void (*list)(const Frame *frame, Listing *listing);
    void (*text)(const Frame *frame, Pen *pen, int32_t id);
    /* Is given the row that Enter, its own key or a click has picked. */
    Request (*pick)(const Frame *frame, int32_t id);
    /* In place of that: is given Enter, a row's own key, and every key that the panel has no use
     * for. */
    Request (*choose)(const Frame *frame, int32_t id, Key key);
    /* Makes it a prompt, and is given the typed line on Enter. */
    Request (*enter)(const Frame *frame, const EditLine *typed);
    int32_t width, list_width, height; /* only a panel has a width; the height is the least */
    bool from_end;                     /* the text opens at its last line */
    bool narrows;                      /* letters are typed, for `list` to filter by */
    bool takes_text;                   /* every key is for `choose` */
} ScreenKind;

#define SCREEN_DECLARATION(name) extern const ScreenKind name##_SCREEN;
SCREEN_LIST(SCREEN_DECLARATION)

#define NO_REQUEST ((Request){REQUEST_NONE})
enum { NO_ROW = -1, ABILITY_BUTTON = K_BUTTON + VIEW_MONSTERS_MAX };

/* ui.c; those that return a Request return NO_REQUEST, for a key's handler to end with. */
/* Like ui_open(), with a copy of `state`, which is of the screen's own type. */
Request ui_open_with(Ui *ui, Screen screen, const void *state);
Request ui_back(Ui *ui);
/* Closes every screen, and gives the command. */
Request ui_request_command(Ui *ui, Command command);
void ui_close_screens(Ui *ui);
PRINTF_LIKE(2, 3) Request ui_notify(Ui *ui, const char *format, ...);
Pen ui_pen(const Frame *frame, Rect area);
/* The same, having blanked the area. */
Pen ui_clear_pen(const Frame *frame, Rect area);
bool ui_is_over(const Frame *frame);
/* The state of a screen that aims a command, or asks for its argument. */
Command *ui_pending_command(const Frame *frame);

/* panel.c */
void panel_draw(const Frame *frame, const ScreenKind *kind);
Request panel_key(const Frame *frame, const ScreenKind *kind, Key key);
void panel_add_row(Listing *listing, Row row);
/* The key of the row at that place in a lettered list; K_NONE after z. */
Key panel_letter(int32_t place);
void panel_add_heading(Listing *listing, const char *title);
/* Whether a list that narrows should keep this name. */
bool panel_matches(const char *name, const char *typed);

/* actions.c */
Request actions_run(const Frame *frame, Action action);

/* movement.c */
/* Asks first, if it is a step into danger. */
Request movement_step(const Frame *frame, Dir dir);
/* Never attacks. */
Request movement_travel(const Frame *frame, Point goal);
/* Attacks a foe that is there, and otherwise travels. */
Request movement_click(const Frame *frame, Point at);
Request movement_fight_nearest(const Frame *frame);

/* look.c */
/* Of its box, which is at the right edge. */
int32_t look_width(const Canvas *canvas);
/* What is topmost there, in a few words. */
Phrase look_place_name(const View *view, Point at);
Request look_open(const Frame *frame, Point at);

/* aim.c */
Request aim_open(const Frame *frame, Command command);
/* On the map: its line, and the area that it would cover. */
void aim_draw_way(const Frame *frame);

/* feint.c */
Request feint_open(const Frame *frame, Command command);
/* NULL unless a feint is being aimed. */
const SeenMonster *feint_chosen_hunter(const Frame *frame);

/* talents.c */
Request talents_use_ability(const Frame *frame, int32_t talent);

/* confirm.c: gives the command, after a question if it is known to be harmful. */
Request confirm_command(const Frame *frame, Command command);
/* Asks the question, and gives the command on Enter. */
Request confirm_ask(Ui *ui, Command command, Phrase question);
/* Asks for a direction, and then confirms the command in it. */
Request confirm_direction(Ui *ui, CommandKind kind, Phrase question);

/* end_screen.c */
Request end_screen_open(const Frame *frame);
Request end_screen_key(const Frame *frame, int32_t id, Key key);

/* scene_screens.c */
/* The rows that the scene's goal needs. */
int32_t scene_goal_height(const Frame *frame);
void scene_write_goal(const Frame *frame, Pen *pen);

/* wizard.c */
const char *wizard_tool_name(CommandKind command);

/* pack.c */
typedef enum { PACK_BROWSE, PACK_USE, PACK_DROP, PACK_THROW, PACK_ENCHANT } PackPurpose;
/* `types` has a bit for each ItemType to list. */
Request pack_open(const Frame *frame, PackPurpose purpose, uint32_t types);

/* character.c */
void character_tally(const View *view, Pen *pen);

/* new_hero.c */
HeroChoice new_hero_default(const TitleLists *lists);

/* title_art.c; returns the room for a menu of up to 13 rows. */
Rect title_art_draw(const Frame *frame, int32_t rows);

/* The files of data/manual/. Each is a title, then a line for each paragraph. */
extern const Sources MANUAL_TOPICS;

#endif
