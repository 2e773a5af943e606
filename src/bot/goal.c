/* What wins a scene. The bot is told the goal, as a player is: it reads the wires that win, and
 * those that open a gate when a place is trodden. */
#include "bot/decision.h"
#include "catalog/vault.h"
#include "catalog/wire.h"

typedef struct {
    const Vault *vault;
    Drawing drawing;
    EffectKind does;
} Errand;

static bool is_death(Trigger trigger)
{
    return trigger == TRIGGER_DIED || trigger == TRIGGER_ALL_DIED;
}

bool goal_is_quarry(const View *view, const SeenMonster *monster)
{
    if (!view->scene)
        return false;
    const Vault *const vault = &view->scene->vault;
    for (int32_t i = 0; i < vault->wires.count; i++) {
        const Wire *const wire = &vault->wires.at[i];
        if (wire->effect.does != EFFECT_WIN || !is_death(wire->on))
            continue;
        for (int32_t j = 0; j < vault->legend.count; j++) {
            const Marker *const mark = &vault->legend.at[j];
            if (text_same(mark->name, wire->from) &&
                (mark->monster ? mark->monster == monster->kind : view_is_foe(monster)))
                return true;
        }
    }
    return false;
}

/* An item or a monster is looked for where it began, until that cell is seen to be empty. */
static bool is_worth_visit(const View *view, Trigger on, Point at)
{
    if (on == TRIGGER_TAKEN)
        return known_map_item(view->known_map, at) || !fov_shows(&view->fov, at);
    if (is_death(on))
        return !fov_shows(&view->fov, at);
    return on == TRIGGER_TRODDEN && !point_equal(at, view->hero.at);
}

static bool serves_errand(const View *view, Point at, const void *context)
{
    const Errand *const errand = context;
    const char drawn = vault_drawn_at(&errand->drawing, at);
    for (int32_t i = 0; i < errand->vault->wires.count; i++) {
        const Wire *const wire = &errand->vault->wires.at[i];
        if (wire->effect.does == errand->does &&
            wire_names_mark(errand->vault, wire->from, drawn) && is_worth_visit(view, wire->on, at))
            return true;
    }
    return false;
}

/* Goes to set off a wire with that effect. */
static bool run_errand(Decision *decision, EffectKind does)
{
    const View *const view = decision->view;
    const Errand errand = {&view->scene->vault, vault_drawing(&view->scene->vault), does};
    if (serves_errand(view, view->hero.at, &errand))
        return decision_do(decision, (Command){.kind = COMMAND_PICK_UP});
    return explore_set_out(decision, PURPOSE_SEARCH, (SafePathQuery){serves_errand, &errand}) ||
           explore_set_out(decision, PURPOSE_SEARCH,
                           (SafePathQuery){serves_errand, &errand, .risky = true});
}

bool goal_seek(Decision *decision)
{
    return decision->view->scene && (run_errand(decision, EFFECT_WIN) || explore_leave(decision) ||
                                     run_errand(decision, EFFECT_OPEN));
}
