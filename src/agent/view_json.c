#include "agent/view_json.h"

#include "store/sketch.h"

#include <stdlib.h>

static void put_xy(Json *json, Point at)
{
    json_int(json, "x", at.x);
    json_int(json, "y", at.y);
}

static void put_pair(Json *json, const char *key, Point at)
{
    json_array(json, key);
    json_int(json, NULL, at.x);
    json_int(json, NULL, at.y);
    json_close(json);
}

static void put_statuses(Json *json, const Statuses *statuses)
{
    json_object(json, "statuses");
    for (int32_t i = 0; i < statuses->count; i++)
        json_int(json, statuses->at[i].kind->id, statuses->at[i].turns);
    json_close(json);
}

static void put_item(Json *json, const Item *item)
{
    json_text(json, "kind", item->kind->id);
    json_text(json, "name", item_name(item).text);
    json_text(json, "type", ITEM_TYPE_NAMES[item->kind->type]);
    json_int(json, "count", item->count);
    json_int(json, "enchant", item->enchant);
}

static void put_pack(Json *json, const Pack *pack)
{
    json_array(json, "pack");
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++) {
        if (!pack->slots[slot].kind)
            continue;
        json_object(json, NULL);
        json_text(json, "slot", (char[]){(char)('a' + slot), '\0'});
        put_item(json, &pack->slots[slot]);
        json_bool(json, "equipped", pack_is_equipped(pack, slot));
        json_close(json);
    }
    json_close(json);
}

static void put_hero(Json *json, const View *view)
{
    const SeenHero *const hero = &view->hero;
    json_int(json, "hp", hero->hp);
    json_int(json, "max_hp", hero->max_hp);
    put_xy(json, hero->at);
    json_text(json, "class", hero->calling->id);
    json_int(json, "level", hero->level);
    json_int(json, "experience", hero->experience);
    json_int(json, "food", hero->food);
    json_text(json, "underfoot", view_terrain(view, hero->at)->id);
    put_statuses(json, &hero->statuses);
    put_pack(json, &hero->pack);
}

static void put_monster(Json *json, const View *view, const SeenMonster *monster)
{
    json_object(json, NULL);
    json_uint(json, "id", monster->id.value);
    json_text(json, "kind", monster->kind->id);
    json_text(json, "name", monster->kind->name);
    put_xy(json, monster->at);
    json_int(json, "hp", monster->hp);
    json_int(json, "max_hp", monster->max_hp);
    json_text(json, "activity", seen_activity(monster));
    json_bool(json, "sees_hero", monster->sees_hero);
    json_int(json, "bucket", monster->bucket);
    json_int(json, "thinks_in", view->thinks_in[monster->bucket]);
    if (monster->winding_up)
        put_pair(json, "blow_at", monster->blow_at);
    put_statuses(json, &monster->statuses);
    json_array(json, "path");
    for (int32_t step = 1; step <= monster->path.length; step++)
        put_pair(json, NULL, path_cell(&monster->path, step));
    json_close(json);
    json_close(json);
}

static void put_things(Json *json, const View *view)
{
    json_array(json, "monsters");
    for (int32_t i = 0; i < view->monster_count; i++)
        put_monster(json, view, &view->monsters[i]);
    json_close(json);
    json_array(json, "items");
    for (int32_t i = 0; i < view->chart->items.count; i++) {
        json_object(json, NULL);
        put_item(json, &view->chart->items.at[i].item);
        put_xy(json, view->chart->items.at[i].at);
        json_close(json);
    }
    json_close(json);
}

static void put_map(Json *json, const View *view)
{
    const Sketch sketch = sketch_of(view);
    json_array(json, "map");
    for (int32_t y = 0; y < sketch.height; y++)
        json_text(json, NULL, sketch_row(&sketch, y));
    json_close(json);
    free(sketch.text);
}

static void put_sight(Json *json, const View *view)
{
    const Rect area = rect_around(view->hero.at, HERO_SIGHT_MAX);
    char row[2 * HERO_SIGHT_MAX + 2] = "";
    json_array(json, "sight");
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        for (int32_t x = 0; x < area.width; x++)
            row[x] = fov_shows(&view->fov, point(area.x + x, y)) ? '1' : '0';
        json_text(json, NULL, row);
    }
    json_close(json);
}

void view_json(Json *json, const View *view, int64_t first_event)
{
    const Summary *const summary = view->summary;
    json_int(json, "turn", view_turn(view));
    json_int(json, "time_ms", view->now_ms);
    json_int(json, "depth", view->depth);
    json_text(json, "outcome", outcome_name(summary->outcome));
    json_text(json, "cause", summary->outcome == OUTCOME_DIED ? summary->cause.text : NULL);
    json_int(json, "score", view_score(view));
    json_uint(json, "seed", summary->seed);
    json_array(json, "messages");
    for (int64_t number = max_i64(first_event, view->events->count - EVENTS_KEPT);
         number < view->events->count; number++)
        json_text(json, NULL, events_get(view->events, number)->text);
    json_close(json);
    put_hero(json, view);
    put_things(json, view);
    put_map(json, view);
    put_sight(json, view);
}

static void put_terrain(Json *json, const Chart *chart)
{
    json_array(json, "terrain");
    for (int32_t y = 0; y < chart->grid.height; y++) {
        json_array(json, NULL);
        for (int32_t x = 0; x < chart->grid.width; x++)
            json_int(json, NULL, chart->tiles[grid_index(&chart->grid, point(x, y))] - 1);
        json_close(json);
    }
    json_close(json);
}

static void put_story(Json *json, const Summary *summary)
{
    json_object(json, "kills");
    for (int32_t i = 0; i < summary->kill_kinds; i++)
        json_int(json, summary->kill_counts[i].kind->id, summary->kill_counts[i].count);
    json_close(json);
    json_array(json, "moments");
    for (int32_t i = 0; i < summary->moment_count; i++) {
        json_object(json, NULL);
        json_int(json, "turn", summary->moments[i].turn);
        json_int(json, "depth", summary->moments[i].depth);
        json_text(json, "what", summary->moments[i].what.text);
        json_close(json);
    }
    json_close(json);
}

void view_json_details(Json *json, const View *view)
{
    put_terrain(json, view->chart);
    put_story(json, view->summary);
}
