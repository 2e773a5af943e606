#include "player/view.h"

enum { SCORE_A_DEPTH = 100, SCORE_FOR_VICTORY = 10000 };

const TerrainKind *view_terrain(const View *view, Point at)
{
    return chart_terrain(view->chart, view->catalog, at);
}

const SeenMonster *view_monster_at(const View *view, Point at)
{
    for (int32_t i = 0; i < view->monster_count; i++)
        if (point_equal(view->monsters[i].at, at))
            return &view->monsters[i];
    return NULL;
}

Fighter view_hero_fighter(const View *view)
{
    const SeenHero *const hero = &view->hero;
    return fighter_of_hero(hero->calling, hero->level, &hero->pack, &hero->statuses,
                           pack_equipped(&hero->pack, ITEM_WEAPON));
}

Fighter seen_fighter(const SeenMonster *monster)
{
    return fighter_of_monster(monster->kind, &monster->statuses, false);
}

const char *seen_activity(const SeenMonster *monster)
{
    if (monster->asleep)
        return "asleep";
    if (monster->intent == INTENT_IDLE)
        return monster->path.length ? "roams" : "idles";
    if (monster->intent == INTENT_FLEE)
        return "flees";
    if (!monster->sees_hero)
        return "seeks";
    return monster->intent == INTENT_KITE ? "kites" : "hunts";
}

bool seen_is_hunting(const SeenMonster *monster)
{
    return !monster->asleep && (monster->intent == INTENT_ENGAGE || monster->intent == INTENT_KITE);
}

bool view_has_shot(const View *view, Point target, int32_t range)
{
    Line line;
    if (!fov_has_line(&view->fov, target) || !point_within(view->hero.at, target, range) ||
        !sight_line(&view->chart->grid, view->hero.at, target, &line))
        return false;
    for (int32_t step = 1; step < line.length; step++)
        if (view_monster_at(view, line_cell(&line, step)))
            return false;
    return line.length > 0;
}

int32_t view_score(const View *view)
{
    const bool won = view->summary->outcome == OUTCOME_WON;
    return view->summary->deepest * SCORE_A_DEPTH + view->hero.experience +
           (won ? SCORE_FOR_VICTORY : 0);
}
