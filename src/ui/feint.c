/* Choosing the hunter and the cell for a feint, with the result told beforehand. */
#include "player/feint.h"

#include "ui/hud.h"

enum { HUNTER_PAPER = 0x875f00 };

static int32_t range_of(const View *view, int32_t talent)
{
    return view->hero.talents.at[talent].perk->ability->range;
}

const SeenMonster *feint_chosen_hunter(const Frame *frame)
{
    return frame->ui->screen == SCREEN_FEINT
               ? view_find(frame->view, ui_pending_command(frame)->hunter)
               : NULL;
}

static void choose(const Frame *frame, Feint feint)
{
    ui_pending_command(frame)->hunter = feint.hunter->id;
    frame->ui->cursor = feint.at;
}

Request feint_open(const Frame *frame, Command command)
{
    const Feint best = feint_best(frame->view, range_of(frame->view, command.index), NULL);
    if (!best.hunter)
        return ui_request_command(frame->ui, command); /* the rules say why not */
    ui_close_screens(frame->ui);
    ui_open_with(frame->ui, SCREEN_FEINT, &command);
    choose(frame, best);
    return NO_REQUEST;
}

static void cycle_hunters(const Frame *frame, const SeenMonster *hunter, int32_t step)
{
    const View *const view = frame->view;
    int32_t i = (int32_t)(hunter - view->monsters);
    do
        i = (i + step + view->monster_count) % view->monster_count;
    while (!feint_is_hunter(&view->monsters[i]) && &view->monsters[i] != hunter);
    choose(frame,
           feint_best(view, range_of(view, ui_pending_command(frame)->index), &view->monsters[i]));
}

static Request feint_key(const Frame *frame, Key key)
{
    Ui *const ui = frame->ui;
    const View *const view = frame->view;
    const Action action = keymap_action(&ui->settings.keymap, key);
    const SeenMonster *const hunter = feint_chosen_hunter(frame);
    const int32_t range = range_of(view, ui_pending_command(frame)->index);
    if (!hunter || key == K_ESCAPE || key_button(key) == K_RIGHT_CLICK)
        return ui_back(ui);
    if (map_cursor_cycle_step(key)) {
        cycle_hunters(frame, hunter, map_cursor_cycle_step(key));
        return NO_REQUEST;
    }
    if (key >= K_BUTTON && key < K_BUTTON + view->monster_count &&
        feint_is_hunter(&view->monsters[key - K_BUTTON]))
        choose(frame, feint_best(view, range, &view->monsters[key - K_BUTTON]));
    if (map_cursor_key(frame, TARGETS_MONSTERS, 1, key))
        return NO_REQUEST;
    if (!map_clicked(frame, key, &ui->cursor) && key != K_ENTER && action != ACTION_FEINT &&
        action != ACTION_ABILITIES)
        return NO_REQUEST;
    ui_pending_command(frame)->target = ui->cursor;
    return confirm_command(frame, *ui_pending_command(frame));
}

static Phrase how_long(const View *view, const SeenMonster *hunter)
{
    const int32_t turns = feint_turns(view, hunter);
    return turns == THINKS_NEVER ? phrase("until it thinks")
                                 : phrase("for up to %s", phrase_count(turns, "turn").text);
}

/* What follows "The ogre". */
static Error result_words(const View *view, Feint feint, FeintResult result)
{
    static const char *const fixed[] = {
        [FEINT_SEEN_THROUGH] = "is too sharp to fool while it sees you",
        [FEINT_NO_PLACE] = "needs an open cell that is neither yours nor its own",
        [FEINT_TOO_FAR] = "needs a cell that is nearer you, and in your sight",
        [FEINT_WASTED] = "is about to think, so a feint now is wasted",
        [FEINT_IGNORED] = "is fleeing, and will attack nothing",
        [FEINT_CONTESTED] = "will strike that cell, or whoever steps into it first",
        [FEINT_EMPTY] = "will strike the empty cell, and be wrong-footed",
    };
    const Phrase place = look_place_name(view, feint.at);
    const Phrase lasts = how_long(view, feint.hunter);
    const Phrase what =
        view_monster_at(view, feint.at) ? phrase("the %s", place.text) : phrase("that cell");
    Error words = {""};
    if (result == FEINT_HAZARD)
        error_set(&words, "will strike, and blunder into the %s", place.text);
    else if (result == FEINT_LURES || result == FEINT_SHOT || result == FEINT_VICTIM)
        error_set(&words, "will %s %s, %s%s",
                  result == FEINT_LURES  ? "go for"
                  : result == FEINT_SHOT ? "aim at"
                                         : "strike",
                  what.text, lasts.text, result == FEINT_VICTIM ? ", while that stays there" : "");
    else
        error_set(&words, "%s", fixed[result]);
    return words;
}

static void feint_draw(const Frame *frame)
{
    const View *const view = frame->view;
    const Feint feint = {feint_chosen_hunter(frame), frame->ui->cursor};
    if (!feint.hunter)
        return;
    const int32_t talent = ui_pending_command(frame)->index;
    const FeintResult result = feint_result(view, range_of(view, talent), feint);
    Pen pen = ui_clear_pen(frame, frame->ui->layout.messages);
    if (!point_equal(feint.at, feint.hunter->at))
        map_tint(frame, feint.hunter->at, HUNTER_PAPER, ATTR_MARKED | ATTR_UNDERLINE);
    Cell *const cursor = map_cell(frame, feint.at);
    if (cursor && result >= FEINT_WASTED && !view_monster_at(view, feint.at))
        cursor->rune = BELIEF_GLYPH;
    pen_wrap(&pen, STYLE_BRIGHT, "%s (%d left):", view->hero.talents.at[talent].perk->ability->name,
             view_ability_charges(view, talent));
    pen_paragraph(&pen, STYLE_TEXT, "the hunter %s will think you are %s.",
                  map_cursor_bearing(view->hero.at, feint.hunter->at).text,
                  map_cursor_bearing(view->hero.at, feint.at).text);
    pen_wrap(&pen, result <= FEINT_IGNORED ? STYLE_BAD : STYLE_GOOD, "The %s %s.",
             feint.hunter->kind->name, result_words(view, feint, result).text);
    if (result == FEINT_LURES && feint_turns(view, feint.hunter) == 1)
        pen_wrap(&pen, STYLE_WARNING, "It is about to think.");
    if (result > FEINT_WASTED && feint.hunter->leads)
        pen_wrap(&pen, STYLE_GOOD, "It leads, and will tell its squad.");
    if (result > FEINT_IGNORED)
        pen_wrap(&pen, STYLE_TEXT, "Attacking it tells it where you are.");
}

const ScreenKind FEINT_SCREEN = {feint_draw, feint_key,
                                 "Enter feint|Tab next hunter|Arrows move the cell|Esc back",
                                 sizeof(Command)};
