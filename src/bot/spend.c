/* How the bot chooses a talisman, and spends gold on bribes and hirelings. */
#include "bot/decision.h"
#include "bot/valuation.h"

enum { HIRELINGS_MAX = 2, DANGER_PERCENT = 60, RELIEF_PERCENT = 33 };

bool spend_wants_talisman(const View *view, const FloorItem *lying)
{
    const FloorItems *const items = &view->known_map->items;
    const int32_t worth = valuation_of_talisman(view, lying->item.kind);
    if (pack_find(&view->hero.pack, lying->item.kind) != NO_SLOT)
        return false;
    if (!lying->offered)
        return worth > 0;
    for (int32_t i = 0; i < items->count; i++)
        if (items->at[i].offered && valuation_of_talisman(view, items->at[i].item.kind) > worth)
            return false;
    return true;
}

static bool pay(Decision *decision, const SeenMonster *payee)
{
    return decision_do(decision, (Command){COMMAND_PAY, .target = payee->at});
}

/* In a fight that would cost most of its health, it buys off whoever takes the most harm away. */
bool spend_on_bribe(Decision *decision)
{
    const Forecast *const forecast = &decision->forecast;
    int64_t best = 0;
    bool found = false;
    if ((int64_t)forecast->whole_fight * 100 < (int64_t)forecast->hp * DANGER_PERCENT)
        return false;
    for (int32_t i = 0; i < forecast->count; i++)
        best += (int64_t)forecast->threats[i].harm * RELIEF_PERCENT / 100;
    for (int32_t i = 0; i < forecast->count; i++) {
        const SeenMonster *const payee = forecast->threats[i].seen;
        int64_t relief = 0;
        for (int32_t j = 0; j < forecast->count && payee->price; j++)
            if (view_is_bought_with(forecast->threats[j].seen, payee))
                relief += forecast->threats[j].harm;
        if (relief > best && pay(decision, payee)) {
            best = relief;
            found = true;
        }
    }
    return found;
}

bool spend_on_hireling(Decision *decision)
{
    const View *const view = decision->view;
    int32_t hired = 0;
    for (int32_t i = 0; i < view->monster_count; i++)
        hired += view->monsters[i].attitude == ATTITUDE_ALLY && view->monsters[i].kind->wage;
    for (int32_t i = 0; i < view->monster_count && hired < HIRELINGS_MAX; i++)
        if (view->monsters[i].attitude == ATTITUDE_NEUTRAL && view->monsters[i].price &&
            pay(decision, &view->monsters[i]))
            return true;
    return false;
}
