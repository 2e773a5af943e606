/* Effects that move a body. Only the hero's own choice can take the hero off the mainland. */
#include "rules/casting.h"

enum { TELEPORT_STEPS = 20 };

void effect_teleport(const Casting *it)
{
    Point to = it->at;
    if (!find_far_spot(it->play, actor_ways(it->target), it->at, TELEPORT_STEPS, &to))
        return;
    tell_of(it->play, it->target, TONE_PLAIN, "are somewhere else", "vanishes");
    place(it->play, it->target, to);
}

/* Bars can be seen through, but not passed even by magic; nor can two walls that touch corners. */
static bool has_open_line(const Grid *grid, Point from, Point to)
{
    Line line;
    if (!sight_line(grid, from, to, &line))
        return false;
    for (int32_t step = 1; step <= line.length; step++) {
        const Point next = line_cell(&line, step);
        const bool gap = grid_has(grid, point(from.x, next.y), GRID_OPEN) ||
                         grid_has(grid, point(next.x, from.y), GRID_OPEN);
        if (!gap || !grid_has(grid, next, GRID_OPEN))
            return false;
        from = next;
    }
    return true;
}

static bool can_jump(const Play *play, const Actor *actor, Point to)
{
    const Level *const level = play->world.level;
    return level_is_free(level, to, actor_ways(actor)) &&
           has_open_line(&level->grid, actor->at, to);
}

void effect_blink(const Casting *it)
{
    const int32_t radius = min_i32(it->amount, EFFECT_RADIUS_MAX);
    const Rect area = area_around(it->play, it->at, radius);
    const Search *const mainland = actor_is_hero(it->target) ? survey_mainland(it->play) : NULL;
    Point chosen = it->at;
    for (int32_t i = 0, found = 0; i < rect_area(area); i++) {
        const Point to = rect_cell(area, i);
        if (point_steps(to, it->at) > radius / 2 && point_within(to, it->at, radius) &&
            (!mainland || search_distance(mainland, to) != SEARCH_UNREACHED) &&
            can_jump(it->play, it->target, to) && rng_below(&it->play->world.rng, ++found) == 0)
            chosen = to;
    }
    if (!point_equal(chosen, it->at))
        place(it->play, it->target, chosen);
}

/* Onto the cell if it can, and else as near it along the line as it can. */
void effect_leap(const Casting *it)
{
    Actor *const leaper = it->doer->actor;
    Line line;
    if (!leaper || !is_alive(leaper) || actor_has(leaper, CONDITION_ROOTED))
        return;
    sight_line(&it->play->world.level->grid, leaper->at, it->at, &line);
    for (int32_t step = line.length; step > 0; step--) {
        if (can_jump(it->play, leaper, line_cell(&line, step))) {
            cue(it->play, (Cue){CUE_BOLT, leaper->at, line_cell(&line, step)});
            place(it->play, leaper, line_cell(&line, step));
            return;
        }
    }
}

void effect_swap(const Casting *it)
{
    Actor *const doer = it->doer->actor;
    if (doer && is_alive(doer) && doer != it->target && can_be_put(it->play, doer, it->at) &&
        can_be_put(it->play, it->target, doer->at) &&
        has_open_line(&it->play->world.level->grid, doer->at, it->at) &&
        (it->target->kind ||
         search_distance(survey_mainland(it->play), doer->at) != SEARCH_UNREACHED))
        swap_places(it->play, doer, it->target);
}

/* It stops at the first cell that it would not have chosen, and suffers that. */
static void slide(const Casting *it, bool toward)
{
    Play *const play = it->play;
    Actor *const target = it->target;
    const bool blast = it->effect->on > ON_SELF && it->effect->around == AROUND_TARGET;
    const Point pole = blast ? it->aim.at : doer_at(it->doer);
    const Dir away = point_equal(pole, it->at) ? (Dir)rng_below(&play->world.rng, DIR_COUNT)
                                               : dir_toward(pole, it->at);
    for (int32_t moved = 0; moved < it->amount && is_alive(target) && !play->travel_to; moved++) {
        const Dir dir = toward ? dir_toward(target->at, pole) : away;
        const Point to = point_step(target->at, dir);
        if (!can_blunder(play, target, dir))
            break;
        if (moved == 0)
            tell_of(play, target, TONE_WARNING, toward ? "are dragged in" : "are thrown back",
                    toward ? "is dragged in" : "is thrown back");
        place(play, target, to);
        if (!point_equal(target->at, to) ||
            !(level_terrain(play->world.level, to)->passes & actor_ways(target)))
            break;
    }
}

void effect_shove(const Casting *it)
{
    slide(it, false);
}

void effect_pull(const Casting *it)
{
    slide(it, true);
}

void effect_fall(const Casting *it)
{
    if (!actor_flies(it->target) && has_depth_below(it->play))
        fall(it->play, it->target);
}
