/* The sheet of keys, made from the live bindings, and the manual. */
#include "ui/screens.h"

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

static const struct {
    const char *title, *text;
} TOPICS[] = {
    {"The way down",
     "You are the @. Letters are monsters, and most other marks are things to take; walk over "
     "them and they are yours.\n"
     "{explore} explores until something happens, and {fight} fights what is nearest. When a "
     "level holds nothing more for you, {descend} walks to the stairs, and again takes them.\n"
     "You have one life. The game is saved at every step, so {save} or a closed terminal loses "
     "nothing."},
    {"Reading a mind",
     "A monster fights where it thinks you are: the X on the map. It changes its mind only when "
     "it thinks, is attacked, walks into you or is told by its leader.\n"
     "It finds you within one cell of its X. Be two cells away, and it strikes the empty cell and "
     "is wrong-footed: your next blow is an ambush. A + on the floor is such a cell: go there, and "
     "wait.\n"
     "Underlined cells, * if bare, can be struck after your next step. {intents} draws every "
     "monster's path, and {look} one monster's."},
    {"The side list",
     "Under each monster is what it does next if you stay put and leave it alone, and how many "
     "of your actions it is until it thinks.\n"
     "2x acts twice before you act again. One that leads (L) tells its squad where you are. One "
     "that is wary (W) has been fooled, and now thinks sooner.\n"
     "In a crowd each has a single line, which ends with when it thinks.\n"
     "\"s,k: X is under r\" means that s and k think you are where r stands. \"Too near\" means "
     "that they still find you from their X: get two cells from it."},
    {"Feints",
     "{feint} moves one hunter's X to a cell of your choice, until it next thinks or is attacked. "
     "Aiming starts on the best cell, Tab chooses another hunter, and the result is told before "
     "you agree.\n"
     "On an empty cell, it is wrong-footed; a heavy one is carried on into lava, a chasm or a "
     "trap. On a creature, it strikes that creature. A leader passes the lie to its squad.\n"
     "The cleverest are not fooled while they see you."},
    {"Fighting",
     "Step into a foe to strike it. {look} gives the chance to hit and the blows to kill, both "
     "ways: read it before a fight, not after.\n"
     "Nobody strikes round a corner, so a doorway admits one attacker. Whatever you can see you "
     "can shoot, with {fire} or {throw}.\n"
     "A heavy blow is announced a turn ahead, and the cells it will fall on turn pink. Step off "
     "them.\n"
     "You do not heal with a hunter near. Once clear, {rest} rests."},
    {"Stealth",
     "Monsters know only what they saw or heard. A blow at one that has not noticed you cannot "
     "miss, and hurts far more.\n"
     "Fights, doors and heavy armour make noise, which travels round walls. So does a thing "
     "thrown, and hearers go to where it fell.\n"
     "{peek} peeks past a shut door or a corner, unseen. {look} gives the chance of waking a "
     "sleeper.\n"
     "Factions hate each other. Lead one to another, and stand back."},
    {"The alarm",
     "Each level has an alarm, from 0 to 5. Time raises it, and so do corpses that are found and "
     "help that is fetched. It quickens slow minds, then brings searchers, and then something that "
     "breaks doors.\n"
     "When you are hurt, the side panel says what a rest would cost.\n"
     "Experience comes mostly from new depths and from each level's guarded hoard, so you lose "
     "little by slipping past a fight."},
    {"Things",
     "{use} uses anything: it drinks, reads, eats, wears and zaps. {pack} shows what each thing "
     "does, and how it compares with what you wear.\n"
     "Potions, scrolls, wands and rings are unknown until tried; {discoveries} lists what you "
     "have learnt. A potion can be thrown, too.\n"
     "Wares with a price are bought with {pick_up}. A key opens a lock when you walk into it."},
    {"The ground",
     "Grass hides you, and burns. Fire and gas spread. Deep water, lava and chasms stop walkers, "
     "and traps catch monsters as well as you.\n"
     "Exploring and travel go round the dangers that you know of, and you are asked before a "
     "step into one. {look} says what any cell is, and {level_map} shows the whole level."},
    {"Real time",
     "{real_time} lets the world run by the clock, and again makes it wait for you. {pause} "
     "pauses.\n"
     "Menus, looking and aiming stop the clock. Only your latest key counts, so a held one never "
     "piles up.\n"
     "The options set its speed, and can pause it when a new foe appears."},
    {"The workers",
     "Monsters really do think on other threads, four of them, each at its own pace. {threads} "
     "shows them at work.\n"
     "{console} takes commands that pause, slow, kill and restart them. Try it, and see minds "
     "go still; but the run is then unranked."},
};

static void list_topics(const Frame *frame, Listing *listing)
{
    (void)frame;
    *listing = (Listing){{"Manual"}, "Up/Down topic|Esc back"};
    for (int32_t i = 0; i < COUNT_OF(TOPICS); i++)
        panel_add_row(listing, (Row){phrase("%s", TOPICS[i].title), i});
}

static void tell_topic(const Frame *frame, Pen *pen, int32_t index)
{
    const Catalog *const catalog =
        frame->view ? frame->view->catalog : frame->model->lists->catalog;
    if (index == 0) {
        pen_paragraph(pen, STYLE_HEADING, "%s", catalog->rules.premise);
        pen_gap(pen);
    }
    pen_prose(pen, STYLE_TEXT, TOPICS[index].text);
}

const ScreenKind MANUAL_SCREEN = {
    .list = list_topics, .text = tell_topic, .width = 78, .list_width = 14, .height = 16};
