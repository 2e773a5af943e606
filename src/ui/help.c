/* The sheet of keys, made from the live bindings, and the manual. */
#include "ui/screens.h"

#include <string.h>

enum { COLUMN_WIDTH = 24, COLUMN_GAP = 2, KEY_WIDTH = 3 };

static void draw_group(Pen *pen, ActionGroup group)
{
    int32_t key_width = KEY_WIDTH;
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (ACTIONS[action].group == group)
            key_width = max_i32(
                key_width, canvas_text_width(pen->canvas, keymap_label(pen->keymap, action).text));
    pen_heading(pen, GROUP_NAMES[group]);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (ACTIONS[action].group != group || action == ACTION_WIZARD)
            continue;
        pen_text(pen, STYLE_KEY, "%s", keymap_label(pen->keymap, action).text);
        pen->x = key_width + 1;
        pen_clipped(pen, STYLE_TEXT, COLUMN_WIDTH, ACTIONS[action].help);
        pen_break(pen);
    }
    pen_break(pen);
}

static void draw_compass(Pen *pen)
{
    static const Action rose[] = {ACTION_NORTH_WEST, ACTION_NORTH, ACTION_NORTH_EAST,
                                  ACTION_WEST,       ACTION_WAIT,  ACTION_EAST,
                                  ACTION_SOUTH_WEST, ACTION_SOUTH, ACTION_SOUTH_EAST};
    pen_heading(pen, GROUP_NAMES[GROUP_STEPS]);
    for (int32_t i = 0; i < COUNT_OF(rose); i++) {
        pen->x = 6 + i % 3 * 5;
        pen_clipped(pen, STYLE_KEY, pen->x + 4, keymap_label(pen->keymap, rose[i]).text);
        if (i % 3 == 2)
            pen_break(pen);
    }
    pen_prose(pen, STYLE_TEXT,
              "Or arrows; Shift runs. Step into a foe to strike, or a door to open it.\n");
}

static void draw_mouse(Pen *pen)
{
    pen_heading(pen, "Mouse");
    pen_prose(pen, STYLE_TEXT,
              "Click to travel, strike or aim. Right-click to look. The wheel scrolls.");
}

static void draw_keys(const Frame *frame, Pen *pen, int32_t id)
{
    (void)frame;
    (void)id;
    Pen columns[3];
    for (int32_t i = 0; i < COUNT_OF(columns); i++) {
        columns[i] = *pen;
        columns[i].area.x += i * (COLUMN_WIDTH + COLUMN_GAP);
        columns[i].area.width = COLUMN_WIDTH;
    }
    draw_compass(&columns[0]);
    draw_group(&columns[0], GROUP_MOVING);
    draw_group(&columns[1], GROUP_ACTING);
    draw_mouse(&columns[1]);
    draw_group(&columns[2], GROUP_KNOWING);
    draw_group(&columns[2], GROUP_GAME);
    pen->y = max_i32(columns[0].y - 1, max_i32(columns[1].y + 1, columns[2].y - 1));
}

static Request leave_keys(const Frame *frame, int32_t id, Key key)
{
    (void)id;
    if (key == K_ENTER || key == '=')
        return ui_open(frame->ui, key == '=' ? SCREEN_KEYS : SCREEN_MANUAL);
    const bool again = keymap_action(&frame->ui->settings.keymap, key) == ACTION_HELP;
    return again || key == ' ' ? ui_back(frame->ui) : NO_REQUEST;
}

const ScreenKind HELP_SCREEN = {.listing = {{"Help"}, "Enter the manual|= change keys|Esc back"},
                                .text = draw_keys,
                                .choose = leave_keys,
                                .width = 80};

static void list_topics(const Frame *frame, Listing *listing)
{
    (void)frame;
    *listing = (Listing){{"Manual"}, "Up/Down topic|Esc back"};
    for (int32_t i = 0; i < MANUAL_TOPICS.count; i++) {
        const char *const topic = (const char *)MANUAL_TOPICS.at[i].bytes;
        panel_add_row(listing, (Row){phrase("%.*s", (int)strcspn(topic, "\n"), topic), i});
    }
}

static void tell_topic(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog =
        frame->view ? frame->view->catalog : frame->model->lists->catalog;
    if (index == 0) {
        pen_paragraph(pen, STYLE_HEADING, "%s", catalog->rules.premise);
        pen_gap(pen);
    }
    pen_prose(pen, STYLE_TEXT, strchr((const char *)MANUAL_TOPICS.at[index].bytes, '\n') + 1);
    pen->y--; /* the file's last line feed begins no paragraph */
}

const ScreenKind MANUAL_SCREEN = {
    .list = list_topics, .text = tell_topic, .width = 78, .list_width = 14, .height = 16};
