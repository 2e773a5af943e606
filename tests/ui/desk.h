/* The screens on a canvas in front of a real game, with no terminal. */
#ifndef UI_DESK_H
#define UI_DESK_H

#include "support/scene.h"
#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Scene scene;
    Ui ui;
    Canvas canvas;
    ThreadsReport report;
} Desk;

static inline Model desk_model(Desk *desk)
{
    game_report(desk->scene.game, &desk->report);
    return (Model){game_view(desk->scene.game), &desk->report, CLOCK_TURN_BASED};
}

static inline void desk_draw(Desk *desk, int32_t width, int32_t height)
{
    const Model model = desk_model(desk);
    canvas_resize(&desk->canvas, width, height);
    ui_draw(&desk->ui, &model, &desk->canvas);
}

static inline Desk *desk_open(Scene scene)
{
    Desk *const desk = MEM_NEW(Desk, 1);
    desk->scene = scene;
    desk->ui.hints.seen = UINT64_MAX;
    desk_draw(desk, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    return desk;
}

static inline void desk_close(Desk *desk)
{
    canvas_free(&desk->canvas);
    ui_free(&desk->ui);
    scene_close(&desk->scene);
    free(desk);
}

/* Carries out what the key asks, and a journey that it begins, as the main loop would. */
static inline RequestKind desk_key(Desk *desk, Key key)
{
    const Model model = desk_model(desk);
    Request request = ui_key(&desk->ui, &model, canvas_resolve(&desk->canvas, key));
    if (request.kind == REQUEST_COMMAND)
        scene_do(&desk->scene, request.command);
    if (request.kind == REQUEST_STEER)
        game_steer(desk->scene.game, &request.steer, &desk->ui.reply);
    while (ui_next_step(&desk->ui, game_view(desk->scene.game), &request.command) &&
           scene_do(&desk->scene, request.command)) {
    }
    ui_observe(&desk->ui, game_view(desk->scene.game));
    desk_draw(desk, desk->canvas.width, desk->canvas.height);
    return request.kind;
}

static inline void desk_type(Desk *desk, const char *keys)
{
    for (; *keys; keys++)
        desk_key(desk, *keys);
}

/* Where this ASCII text first is; y is -1 if it is nowhere. */
static inline Point canvas_find(const Canvas *canvas, const char *text)
{
    for (int32_t y = 0; y < canvas->height; y++) {
        char row[256] = "";
        for (int32_t x = 0; x < min_i32(canvas->width, 255); x++)
            row[x] = (char)canvas_cell(canvas, x, y)->rune;
        if (strstr(row, text))
            return point((int32_t)(strstr(row, text) - row), y);
    }
    return point(-1, -1);
}

static inline int32_t canvas_row_with(const Canvas *canvas, const char *text)
{
    return canvas_find(canvas, text).y;
}

/* On the first character of `text`, or that many columns right of it. */
static inline void desk_click(Desk *desk, Key button, const char *text, int32_t right)
{
    const Point at = canvas_find(&desk->canvas, text);
    assert_true(at.y >= 0);
    desk_key(desk, key_click(button, at.x + right, at.y));
}

/* Prints the screen if it is otherwise. */
static inline bool desk_shows(const Desk *desk, const char *text, bool expected)
{
    const bool shown = canvas_row_with(&desk->canvas, text) >= 0;
    for (int32_t i = 0; shown != expected && i < rect_area(canvas_bounds(&desk->canvas)); i++)
        printf((i + 1) % desk->canvas.width ? "%c" : "%c\n", (int)desk->canvas.cells[i].rune);
    return shown;
}

#define assert_shown(desk, text) assert_true(desk_shows(desk, text, true))
#define assert_not_shown(desk, text) assert_false(desk_shows(desk, text, false))

#endif
