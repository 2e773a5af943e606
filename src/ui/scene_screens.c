/* What is shown of scenes: the list of lessons and puzzles, the goal, and the last screen. */
#include "ui/hud.h"

enum { GOAL_ROWS_MAX = 3 };

/* "par 12, best 14" */
static Phrase par_and_best(const SceneKind *scene, int32_t best)
{
    const Phrase par =
        scene->par ? phrase("par %d%s", scene->par, best >= 0 ? ", " : "") : (Phrase){""};
    return phrase("%s%s", par.text, best >= 0 ? phrase("best %d", best).text : "");
}

static void list_type(const TitleLists *lists, SceneType type, Listing *listing)
{
    panel_add_heading(listing, type == SCENE_LESSON ? "Lessons" : "Puzzles");
    for (int32_t i = 0; i < lists->catalog->scenes.count; i++) {
        const SceneKind *const scene = &lists->catalog->scenes.at[i];
        const int32_t best = lists->bests[i];
        const char *const note = best < 0 ? "" : (best <= scene->par ? "par" : "done");
        if (scene->type == type)
            panel_add_row(listing, (Row){phrase("%s", catalog_scene_name(scene)), i,
                                         .note = phrase("%s", note)});
    }
}

static void list_scenes(const Frame *frame, Listing *listing)
{
    *listing = (Listing){{"Lessons and puzzles"}, "Enter play|Esc back", "There are none."};
    list_type(frame->model->lists, SCENE_LESSON, listing);
    list_type(frame->model->lists, SCENE_PUZZLE, listing);
}

static void tell_scene(const Frame *frame, Pen *pen, int32_t index)
{
    const TitleLists *const lists = frame->model->lists;
    const SceneKind *const scene = &lists->catalog->scenes.at[index];
    pen_paragraph(pen, STYLE_BRIGHT, "%s", catalog_scene_name(scene));
    pen_paragraph(pen, STYLE_DIM, "You play the %s.",
                  catalog_default_class(lists->catalog, scene)->name);
    pen_gap(pen);
    pen_prose(pen, STYLE_TEXT, scene->vault.description);
    pen_gap(pen);
    if (scene->par)
        pen_paragraph(pen, STYLE_COOL, "Par is %d turns.", scene->par);
    if (lists->bests[index] >= 0)
        pen_paragraph(pen, STYLE_GOOD, "Your best is %d.", lists->bests[index]);
}

static Request play_scene(const Frame *frame, int32_t index)
{
    (void)frame;
    return (Request){REQUEST_SCENE, .index = index};
}

const ScreenKind SCENES_SCREEN = {.list = list_scenes,
                                  .text = tell_scene,
                                  .pick = play_scene,
                                  .width = 76,
                                  .list_width = 30,
                                  .height = 8};

void scene_write_goal(const Frame *frame, Pen *pen)
{
    const View *const view = frame->view;
    const int32_t *const best = frame->model->best;
    const Phrase figures = par_and_best(view->scene, best ? *best : -1);
    pen_wrap(pen, (Style){STYLE_COOL.ink, 0, ATTR_BOLD}, "%s%s%s", catalog_scene_name(view->scene),
             *figures.text ? phrase(" (%s)", figures.text).text : "", *view->goal ? ":" : "");
    pen_prose(pen, (Style){STYLE_BRIGHT.ink, 0, 0}, view->goal);
}

int32_t scene_goal_height(const Frame *frame)
{
    Pen unseen = ui_pen(frame, (Rect){0, 0, frame->canvas->width - 2, 0});
    scene_write_goal(frame, &unseen);
    return min_i32(unseen.y + 1, GOAL_ROWS_MAX);
}

static void head_ending(const Frame *frame, Listing *listing)
{
    const bool won = frame->view->summary->outcome == OUTCOME_WON;
    *listing = (Listing){phrase("%s", won ? "Done" : "Not this time"),
                         "Enter leave|{restart} try again|{log} messages|Esc the map"};
}

static void tell_win(const Frame *frame, Pen *pen)
{
    const int32_t turns = view_turn(frame->view);
    const int32_t par = frame->view->scene->par;
    const int32_t *const best = frame->model->best;
    pen_paragraph(pen, STYLE_KEY, "Won in %s.", phrase_count(turns, "turn").text);
    if (par)
        pen_paragraph(pen, turns <= par ? STYLE_GOOD : STYLE_TEXT, "Par is %d%s.", par,
                      turns < par ? ", and you beat it" : (turns == par ? ", and you met it" : ""));
    if (best)
        pen_paragraph(pen, STYLE_TEXT, "Your best is %d.", *best);
}

static void tell_ending(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    const Summary *const summary = frame->view->summary;
    pen_break(pen);
    pen_paragraph(pen, STYLE_BRIGHT, "%s", catalog_scene_name(frame->view->scene));
    if (summary->outcome == OUTCOME_WON)
        tell_win(frame, pen);
    else
        pen_paragraph(pen, STYLE_BAD, "You %s%s.", summary->outcome == OUTCOME_DIED ? "were " : "",
                      summary_fate(summary->outcome, summary->cause.text).text);
    pen_paragraph(pen, STYLE_STORY, "%s", summary->killer_thought.text);
    pen_paragraph(pen, STYLE_WARNING, "%s",
                  frame->model->filed_note ? frame->model->filed_note : "");
    pen_break(pen);
}

const ScreenKind SCENE_END_SCREEN = {
    .list = head_ending, .text = tell_ending, .choose = end_screen_key, .width = 64};
