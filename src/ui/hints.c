#include "ui/hints.h"

#include "player/feint.h"
#include "player/fight.h"
#include "player/footwork.h"

#include <string.h>

enum { KEYS_SHOWN = 4, KEYS_BETWEEN = 3 };

/* What is so just now. */
typedef enum {
    CASE_DANGER_MARKED,
    CASE_WRONG_FOOTED,
    CASE_SIDESTEP,
    CASE_WAIT,
    CASE_HURT,
    CASE_START,
    CASE_FOE,
    CASE_BELIEF,
    CASE_SHARP,
    CASE_WARY,
    CASE_LEADER,
    CASE_FEINT,
    CASE_UNAWARE,
    CASE_ABILITY,
    CASE_PERK,
    CASE_HUNGRY,
    CASE_UNKNOWN_ITEM,
    CASE_WARE,
    CASE_HOARD,
    CASE_ALARM,
    CASE_DOOR,
    CASE_TRAP,
    CASE_ALLY,
    CASE_DEEPER,
    CASE_STAIRS,
    CASE_COUNT
} HintCase;

/* In order of urgency. Each is two lines of 72 columns at most. */
static const struct {
    const char *name, *text;
} HINTS[CASE_COUNT] = {
    [CASE_DANGER_MARKED] = {"marked", "An attack will fall on the marked cells after your next "
                                      "action. Step off them, and it misses."},
    [CASE_HURT] = {"hurt", "You are hurt. {use} uses a potion or a scroll. Or get out of sight, "
                           "shut a door with {close}, and rest with {rest}."},
    [CASE_START] = {"start", "Walk with the arrow keys, or click. Or just press {explore} to "
                             "explore until something turns up. {help} lists every key."},
    [CASE_FOE] = {"foe", "Letters are monsters. Step into one to strike it, or press {fight} to "
                         "fight the nearest. {look} shows your odds first."},
    [CASE_SIDESTEP] = {"sidestep",
                       "It hits hard, but is slow-witted: it will strike the X, where it thinks "
                       "you are. Walk to a v on the floor, and wait there for it to miss."},
    [CASE_WAIT] = {"wait", "Now wait, with {wait}, until it has missed. If you attack it first, "
                           "it learns where you are, and strikes you."},
    [CASE_SHARP] = {"sharp",
                    "That one is too sharp to fool while it sees you. Break its sight with "
                    "a door or corner, dull its wits, or feint its followers into it."},
    [CASE_WRONG_FOOTED] =
        {"wrong_footed",
         "It struck at nothing, and is wrong-footed. Quick, {fight} or step into it: "
         "the blow cannot miss, and hurts far more. Then get clear again."},
    [CASE_BELIEF] = {"belief",
                     "A hunter fights where it thinks you are, the X, until it next thinks. "
                     "Underlined cells can be struck after your next step."},
    [CASE_WARY] = {"wary", "A fooled monster grows wary, and thinks sooner from then on. The same "
                           "trick will not work for ever."},
    [CASE_LEADER] = {"leader",
                     "That one leads: it tells its squad where you are. Kill or silence it, "
                     "or fool it, and it fools them all."},
    [CASE_FEINT] = {"feint",
                    "{feint} feints: it moves a hunter's X, so that it strikes an empty cell or "
                    "its friend. You see the result before you agree."},
    [CASE_HOARD] = {"hoard", "A hoard lies there, too well guarded to fight head on. Slip in, draw "
                             "its guards off, or leave it. Exploring keeps out."},
    [CASE_ALARM] = {"alarm",
                    "The alarm rises with time, and with corpses that are found. It quickens "
                    "slow minds, and then brings searchers. Each level has its own."},
    [CASE_DOOR] = {"peek",
                   "Beside a shut door or a corner, {peek} peeks: it takes a turn, and shows "
                   "who is beyond and where they are going. They do not see you."},
    [CASE_UNAWARE] = {"unaware", "That one has not noticed you. A first blow cannot miss, and "
                                 "hurts far more; or you can just creep by."},
    [CASE_ABILITY] = {"ability", "Your abilities are listed under your health. {abilities} uses "
                                 "one; it costs nothing, but takes a while to come back."},
    [CASE_PERK] = {"perk", "You have gained a level. Press {advance} to choose a perk, whenever "
                           "you like: choosing takes no time."},
    [CASE_HUNGRY] = {"hungry", "You are hungry, and the starving do not heal. {eat} eats. There is "
                               "more food further down."},
    [CASE_UNKNOWN_ITEM] = {"unknown",
                           "You learn what a strange thing does by using it, with {use}; best with "
                           "no foe near. {discoveries} lists what it might be."},
    [CASE_WARE] = {"ware", "That is for sale. {look} tells what it does. To buy it, stand on it "
                           "and press {pick_up}."},
    [CASE_TRAP] =
        {"trap",
         "You have found a trap. Exploring goes round it, but a monster in a hurry may not."},
    [CASE_ALLY] = {"ally", "An underlined monster is on your side. Step into it to change places."},
    [CASE_DEEPER] = {"map", "{level_map} shows the whole level, and travels to any place on it. "
                            "{bestiary} tells all about the monsters that you have met."},
    [CASE_STAIRS] = {"stairs", "There are the stairs. When you are ready, {descend} walks to them "
                               "from anywhere, and again takes you down."},
};

const char *hints_text(int32_t index)
{
    return index < CASE_COUNT ? HINTS[index].text : NULL;
}

static uint64_t when(bool holds, HintCase which)
{
    return (uint64_t)holds << which;
}

/* Footwork is taught against a hunter that hits hard. */
static uint64_t cases_of_footwork(const View *view)
{
    const Footwork footwork = footwork_find(view);
    return when(footwork.hunter &&
                    (footwork.hunter->kind->heavy || fight_expected_loss(view) >= view->hero.hp),
                footwork.waits ? CASE_WAIT : CASE_SIDESTEP);
}

static bool is_worth_a_feint(const View *view, const SeenMonster *monster)
{
    const int32_t talent = feint_talent(view);
    return feint_is_hunter(monster) && view_in_reach(view, monster->at) && talent != NO_FEINT &&
           view_ability_wait(view, talent) == 0 && feint_turns(view, monster) > 1 &&
           fight_expected_loss(view) >= view->hero.hp / 4;
}

static uint64_t cases_of_monsters(const View *view)
{
    uint64_t cases = cases_of_footwork(view);
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        const bool foe = view_is_foe(it);
        cases |= when(foe, CASE_FOE) | when(it->winding_up, CASE_DANGER_MARKED) |
                 when(foe && it->unaware && !it->wrong_footed, CASE_UNAWARE) |
                 when(foe && it->wrong_footed, CASE_WRONG_FOOTED) |
                 when(foe && view_is_hunting(it) && it->belief.held, CASE_BELIEF) |
                 when(foe && it->wariness > 0, CASE_WARY) | when(foe && it->leads, CASE_LEADER) |
                 when(foe && view_is_hunting(it) && view_sees_through(view, it), CASE_SHARP) |
                 when(is_worth_a_feint(view, it), CASE_FEINT) |
                 when(it->attitude == ATTITUDE_ALLY, CASE_ALLY);
    }
    return cases;
}

static uint64_t cases_of_hero(const View *view)
{
    const SeenHero *const hero = &view->hero;
    uint64_t cases =
        when(true, CASE_START) | when(hero->hp <= hero->max_hp / 2, CASE_HURT) |
        when(view_offers(view).count > 0, CASE_PERK) | when(view->depth > 1, CASE_DEEPER) |
        when(view->alarm > 0, CASE_ALARM) |
        when(catalog_has_hunger(view->catalog) && hero->food <= view->catalog->rules.hungry_below,
             CASE_HUNGRY);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        cases |= when(hero->pack.slots[slot].kind && hero->pack.slots[slot].kind->guise,
                      CASE_UNKNOWN_ITEM);
    for (int32_t i = 0; i < hero->talents.count; i++)
        cases |= when(hero->talents.at[i].perk->ability && view->monster_count > 0, CASE_ABILITY);
    return cases;
}

static uint64_t cases_of_ground(const View *view)
{
    const KnownMap *const known_map = view->known_map;
    const Rect near = rect_around(view->hero.at, HERO_SIGHT_MAX);
    uint64_t cases = when(known_map->traps.count > 0 && !known_map->traps.at[0].of_hero, CASE_TRAP);
    for (int32_t i = 0; i < known_map->items.count; i++)
        cases |=
            when(known_map->items.at[i].price && fov_shows(&view->fov, known_map->items.at[i].at),
                 CASE_WARE);
    FOR_EACH_CELL (at, near) {
        const TerrainKind *const terrain = view_terrain(view, at);
        cases |= when(terrain && terrain->leads == LEADS_DOWN, CASE_STAIRS);
        cases |= when(terrain && terrain->guarded && fov_shows(&view->fov, at), CASE_HOARD);
        cases |=
            when(terrain && terrain->opens_to && point_distance_squared(view->hero.at, at) == 1,
                 CASE_DOOR);
    }
    return cases;
}

/* A hint about a moment goes when the moment has passed. */
static void drop_if_passed(Hints *hints, const View *view)
{
    static const HintCase moments[] = {CASE_DANGER_MARKED, CASE_WRONG_FOOTED, CASE_SIDESTEP,
                                       CASE_WAIT,          CASE_UNAWARE,      CASE_SHARP};
    for (int32_t i = 0; i < COUNT_OF(moments); i++)
        if (hints->shown == HINTS[moments[i]].text &&
            !(cases_of_monsters(view) & when(true, moments[i])))
            *hints = (Hints){hints->seen, NULL, KEYS_BETWEEN};
}

/* One that shows is given time to be read, unless the next is about a fight that has begun. */
void hints_observe(Hints *hints, const View *view)
{
    const uint64_t urgent = when(true, CASE_DANGER_MARKED) | when(true, CASE_HURT) |
                            when(true, CASE_FOE) | when(true, CASE_SIDESTEP) |
                            when(true, CASE_WAIT) | when(true, CASE_WRONG_FOOTED);
    drop_if_passed(hints, view);
    if ((~hints->seen & (when(true, CASE_COUNT) - 1)) == 0 ||
        hints->keys_left == KEYS_SHOWN + KEYS_BETWEEN)
        return;
    const uint64_t due = (cases_of_monsters(view) | cases_of_hero(view) | cases_of_ground(view)) &
                         ~hints->seen & (hints->keys_left > 0 ? urgent : UINT64_MAX);
    HintCase first = 0;
    while (first < CASE_COUNT && !(due >> first & 1))
        first++;
    if (first < CASE_COUNT)
        *hints = (Hints){hints->seen | when(true, first), hints_text((int32_t)first),
                         KEYS_SHOWN + KEYS_BETWEEN};
}

void hints_count_key(Hints *hints)
{
    if (hints->keys_left > 0 && --hints->keys_left == KEYS_BETWEEN)
        hints->shown = NULL;
}

Error hints_seen_text(uint64_t seen)
{
    Error text = {""};
    for (int32_t i = 0; i < COUNT_OF(HINTS); i++)
        if (seen >> i & 1)
            text_append(text.text, sizeof text.text, "%s\n", HINTS[i].name);
    return text;
}

uint64_t hints_parse_seen(const char *text)
{
    uint64_t seen = 0;
    for (; *(text += strspn(text, "\n")); text += strcspn(text, "\n"))
        for (int32_t i = 0; i < COUNT_OF(HINTS); i++)
            if (text_same(phrase("%.*s", (int)strcspn(text, "\n"), text).text, HINTS[i].name))
                seen |= UINT64_C(1) << i;
    return seen;
}
