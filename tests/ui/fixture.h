/* The screens on a canvas in front of a real game, with no terminal. */
#ifndef UI_FIXTURE_H
#define UI_FIXTURE_H

#include "support/scene.h"
#include "ui/ui.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Scene scene;
    Ui ui;
    Canvas canvas;
    ThreadsReport report;
} Fixture;

static inline Model fixture_model(Fixture *fixture)
{
    game_report(fixture->scene.game, &fixture->report);
    return (Model){game_view(fixture->scene.game), &fixture->report, CLOCK_TURN_BASED};
}

static inline void fixture_draw(Fixture *fixture, int32_t width, int32_t height)
{
    const Model model = fixture_model(fixture);
    canvas_resize(&fixture->canvas, width, height);
    ui_draw(&fixture->ui, &model, &fixture->canvas);
}

static inline Fixture *fixture_open(Scene scene)
{
    Fixture *const fixture = MEM_NEW(Fixture, 1);
    fixture->scene = scene;
    fixture->ui.settings = settings_default();
    fixture->ui.hints.seen = UINT64_MAX;
    fixture_draw(fixture, SCREEN_WIDTH_MIN, SCREEN_HEIGHT_MIN);
    return fixture;
}

static inline void fixture_close(Fixture *fixture)
{
    canvas_free(&fixture->canvas);
    ui_free(&fixture->ui);
    scene_close(&fixture->scene);
    free(fixture);
}

/* Carries out what the key asks, and a journey that it begins, as the main loop would. */
static inline RequestKind fixture_key(Fixture *fixture, Key key)
{
    const Model model = fixture_model(fixture);
    Request request = ui_key(&fixture->ui, &model, canvas_resolve(&fixture->canvas, key));
    if (request.kind == REQUEST_COMMAND)
        scene_do(&fixture->scene, request.command);
    if (request.kind == REQUEST_THREAD_COMMAND)
        game_thread_command(fixture->scene.game, &request.thread_command, &fixture->ui.reply);
    while (ui_next_step(&fixture->ui, game_view(fixture->scene.game), &request.command) &&
           scene_do(&fixture->scene, request.command)) {
    }
    ui_observe(&fixture->ui, game_view(fixture->scene.game));
    fixture_draw(fixture, fixture->canvas.width, fixture->canvas.height);
    return request.kind;
}

static inline void fixture_type(Fixture *fixture, const char *keys)
{
    for (; *keys; keys++)
        fixture_key(fixture, *keys);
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
static inline void fixture_click(Fixture *fixture, Key button, const char *text, int32_t right)
{
    const Point at = canvas_find(&fixture->canvas, text);
    assert_true(at.y >= 0);
    fixture_key(fixture, key_click(button, at.x + right, at.y));
}

/* Prints the screen if it is otherwise. */
static inline bool fixture_shows(const Fixture *fixture, const char *text, bool expected)
{
    const bool shown = canvas_row_with(&fixture->canvas, text) >= 0;
    for (int32_t i = 0; shown != expected && i < rect_area(canvas_bounds(&fixture->canvas)); i++)
        printf((i + 1) % fixture->canvas.width ? "%c" : "%c\n", (int)fixture->canvas.cells[i].rune);
    return shown;
}

#define assert_shown(fixture, text) assert_true(fixture_shows(fixture, text, true))
#define assert_not_shown(fixture, text) assert_false(fixture_shows(fixture, text, false))

#endif
