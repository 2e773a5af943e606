#include "app/battlefield_survey.h"

enum {
    TURNS = 12,      /* frames in which every row is counted once */
    TURN_STRIDE = 5, /* between the rows of one frame and the next, so that no band sweeps down */
    WOUND_MS = 750,  /* for which a wound shows */
    RATE_MS = 500,
};

static_assert((int)BATTLE_ARMIES == ARMY_COUNT, "the field shows each army");

/* The cells of the level that a patch stands for: at least one. */
static Rect cells_of(const Battlefield *field, Rect ground, int32_t x, int32_t y)
{
    const int32_t left = x * ground.width / field->width;
    const int32_t top = y * ground.height / field->height;
    return (Rect){ground.x + left, ground.y + top,
                  max_i32(1, (x + 1) * ground.width / field->width - left),
                  max_i32(1, (y + 1) * ground.height / field->height - top)};
}

static BattlePatch count_patch(const World *world, const Side sides[ARMY_COUNT], Rect cells)
{
    BattlePatch patch = {rect_area(cells)};
    FOR_EACH_CELL (at, cells) {
        const Actor *const actor = level_occupant(world->level, at);
        if (!actor)
            continue;
        for (int32_t i = 0; i < ARMY_COUNT; i++)
            patch.soldiers[i] += actor->allegiance == sides[i];
        patch.wounded += actor->hp < actor->max_hp && world->now_ms - actor->hurt_ms < WOUND_MS;
    }
    return patch;
}

static void work_out_rates(BattlefieldSurvey *survey, const Game *game)
{
    Battlefield *const field = &survey->field;
    const BattleTotals was = survey->totals;
    const BattleTotals now = {game_now(game).at_ms, game->monster_moves, game->monster_strikes,
                              game->state.fights.shots,
                              field->armies[0].fallen + field->armies[1].fallen};
    const GameMs span_ms = now.at_ms - was.at_ms;
    if (span_ms < RATE_MS)
        return;
    field->moves = (now.moves - was.moves) * 1000 / span_ms;
    field->strikes = (now.strikes - was.strikes) * 1000 / span_ms;
    field->shots = (now.shots - was.shots) * 1000 / span_ms;
    field->deaths = (now.deaths - was.deaths) * 1000 / span_ms;
    survey->totals = now;
}

void battlefield_survey_update(BattlefieldSurvey *survey, const Game *game, Point size)
{
    const World *const world = &game->state.world;
    const Rect ground = grid_interior(&world->level->grid);
    Battlefield *const field = &survey->field;
    const Faction *factions[ARMY_COUNT];
    if (!stress_war_factions(world->catalog, factions))
        return;
    const Side sides[ARMY_COUNT] = {side_of_faction(world->catalog, factions[0]),
                                    side_of_faction(world->catalog, factions[1])};
    size = point(clamp_i32(size.x, 1, ground.width), clamp_i32(size.y, 1, ground.height));
    const bool is_new = world->now_ms < survey->totals.at_ms;
    const bool afresh = is_new || size.x != field->width || size.y != field->height;
    if (is_new)
        survey->totals = (BattleTotals){0};
    field->width = size.x;
    field->height = size.y;
    VEC_RESERVE(&field->patches, size.x * size.y);
    field->patches.count = size.x * size.y;
    survey->turn = (survey->turn + TURN_STRIDE) % TURNS;
    for (int32_t y = 0; y < size.y; y++) {
        if (!afresh && y / BATTLE_PATCHES_A_ROW % TURNS != survey->turn)
            continue;
        for (int32_t x = 0; x < size.x; x++)
            field->patches.at[y * size.x + x] =
                count_patch(world, sides, cells_of(field, ground, x, y));
    }
    field->standing = world->level->monsters.count;
    for (int32_t i = 0; i < ARMY_COUNT; i++)
        field->armies[i] = (BattleArmy){factions[i]->name, game->state.fights.deaths[sides[i]]};
    work_out_rates(survey, game);
}
