#include "agent/view_json.h"

#include "player/forecast.h"
#include "player/threat.h"
#include "schema/field_json.h"
#include "store/ascii_map.h"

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
    if (item->kind->type == ITEM_WAND)
        json_int(json, "charges", item->charges);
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

static void put_talents(Json *json, const View *view)
{
    const Talents *const talents = &view->hero.talents;
    const Offers offers = view_offers(view);
    json_array(json, "perks");
    for (int32_t i = 0; i < talents->count; i++)
        json_text(json, NULL, talents->at[i].perk->id);
    json_close(json);
    json_object(json, "abilities");
    for (int32_t i = 0; i < talents->count; i++)
        if (talents->at[i].perk->ability)
            json_int(json, talents->at[i].perk->ability->id, view_ability_wait(view, i));
    json_close(json);
    json_object(json, "charges");
    for (int32_t i = 0; i < talents->count; i++)
        if (talents->at[i].perk->ability)
            json_int(json, talents->at[i].perk->ability->id, view_ability_charges(view, i));
    json_close(json);
    json_array(json, "offers");
    for (int32_t i = 0; i < offers.count; i++)
        json_text(json, NULL, offers.at[i]->id);
    json_close(json);
}

static void put_fighter(Json *json, Fighter fighter)
{
    json_int(json, "accuracy", fighter.accuracy);
    json_int(json, "evasion", fighter.evasion);
    json_int(json, "armour", fighter.armour);
    json_text(json, "damage", effect_dice_text(fighter.damage).text);
}

static void put_conditions(Json *json, Conditions conditions)
{
    json_array(json, "conditions");
    for (int32_t i = 0; CONDITION_NAMES[i]; i++)
        if (conditions >> i & 1)
            json_text(json, NULL, CONDITION_NAMES[i]);
    json_close(json);
}

/* The cells that the hero can be in after one action, and there be attacked with no warning. */
static void put_reach(Json *json, const char *key, const View *view, const SeenMonster *only)
{
    json_array(json, key);
    for (Dir dir = DIR_N; dir <= DIR_NONE; dir++)
        if (threat_can_step(view, dir) && threat_after_step(view, only, dir))
            put_pair(json, NULL, point_step(view->hero.at, dir));
    json_close(json);
}

static void put_hero(Json *json, const View *view)
{
    const SeenHero *const hero = &view->hero;
    json_int(json, "hp", hero->hp);
    json_int(json, "max_hp", hero->max_hp);
    put_xy(json, hero->at);
    json_text(json, "class", hero->hero_class->id);
    json_int(json, "level", hero->level);
    json_int(json, "experience", hero->experience);
    json_int(json, "food", hero->food);
    json_int(json, "gold", hero->gold);
    json_int(json, "enchants", hero->enchants);
    put_fighter(json, view_hero_fighter(view));
    put_conditions(json, hero->bonus.conditions);
    put_talents(json, view);
    json_text(json, "underfoot", view_terrain(view, hero->at)->id);
    put_statuses(json, &hero->statuses);
    put_pack(json, &hero->pack);
    put_reach(json, "threatened", view, NULL);
}

static void put_threat(Json *json, const SeenMonster *monster)
{
    const Rect near = rect_around(monster->at, 2 * HERO_SIGHT_MAX);
    json_array(json, "threatens");
    for (int32_t i = 0; monster->winding_up && i < rect_area(near); i++)
        if (view_threatens(monster, rect_cell(near, i)))
            put_pair(json, NULL, rect_cell(near, i));
    json_close(json);
}

static void put_mind(Json *json, const View *view, const SeenMonster *monster)
{
    static const char *const attitudes[] = {"foe", "neutral", "ally"};
    json_text(json, "attitude", attitudes[monster->attitude]);
    json_text(json, "activity", view_activity(monster));
    json_int(json, "iq", monster->iq);
    json_int(json, "bucket", monster->bucket);
    json_int(json, "thinks_in", view->thinks_in[monster->bucket]);
    json_bool(json, "unaware", monster->unaware);
    json_bool(json, "sees_hero", monster->sees_hero);
    json_bool(json, "after_hero", monster->after_hero);
    if (monster->sees_target)
        put_pair(json, "target", monster->target_at);
    else
        json_text(json, "target", NULL);
    json_array(json, "path");
    for (int32_t step = 1; step <= monster->path.length; step++)
        put_pair(json, NULL, path_cell(&monster->path, step));
    json_close(json);
    put_threat(json, monster);
}

static void put_belief(Json *json, const View *view, const SeenMonster *monster)
{
    if (monster->belief.held)
        put_pair(json, "belief", monster->belief.at);
    else
        json_text(json, "belief", NULL);
    json_bool(json, "wrong_footed", monster->wrong_footed);
    json_int(json, "wariness", monster->wariness);
    json_int(json, "dull_proof", monster->dull_proof_turns);
    json_int(json, "squad", monster->squad);
    json_bool(json, "leads", monster->leads);
    json_text(json, "next", forecast_words(view, monster));
    json_int(json, "actions", forecast_actions(view, monster));
    put_reach(json, "reaches", view, monster);
}

static void put_monsters(Json *json, const View *view)
{
    json_array(json, "monsters");
    for (const SeenMonster *it = view->monsters; it < view->monsters + view->monster_count; it++) {
        json_object(json, NULL);
        json_uint(json, "id", it->id.value);
        json_text(json, "kind", it->kind->id);
        json_text(json, "name", it->kind->name);
        json_text(json, "role", field_json_id(it->role));
        json_text(json, "faction", field_json_id(it->faction));
        put_xy(json, it->at);
        json_int(json, "hp", it->hp);
        json_int(json, "max_hp", it->max_hp);
        json_bool(json, "unseen", it->unseen);
        json_bool(json, "carries", it->carries);
        json_int(json, "price", it->price);
        const Statuses statuses = forecast_statuses(it);
        put_statuses(json, &statuses);
        put_mind(json, view, it);
        put_belief(json, view, it);
        json_close(json);
    }
    json_close(json);
}

static void put_floor(Json *json, const KnownMap *known_map)
{
    json_array(json, "items");
    for (int32_t i = 0; i < known_map->items.count; i++) {
        json_object(json, NULL);
        put_item(json, &known_map->items.at[i].item);
        put_xy(json, known_map->items.at[i].at);
        json_int(json, "price", known_map->items.at[i].price);
        json_bool(json, "offered", known_map->items.at[i].offered);
        json_close(json);
    }
    json_close(json);
    json_array(json, "patrols");
    for (int32_t i = 0; i < known_map->patrols.count; i++)
        put_pair(json, NULL, known_map->patrols.at[i]);
    json_close(json);
    json_array(json, "traps");
    for (int32_t i = 0; i < known_map->traps.count; i++) {
        json_object(json, NULL);
        json_text(json, "kind", known_map->traps.at[i].kind->id);
        put_xy(json, known_map->traps.at[i].at);
        json_bool(json, "yours", known_map->traps.at[i].of_hero);
        json_close(json);
    }
    json_close(json);
}

static void put_clouds_and_missiles(Json *json, const View *view)
{
    json_array(json, "clouds");
    for (const Cloud *it = view->clouds; it < view->clouds + view->cloud_count; it++) {
        json_object(json, NULL);
        json_text(json, "kind", it->kind->id);
        put_xy(json, it->at);
        json_int(json, "turns", it->turns);
        json_close(json);
    }
    json_close(json);
    json_array(json, "missiles");
    for (const SeenMissile *it = view->missiles; it < view->missiles + view->missile_count; it++) {
        json_object(json, NULL);
        json_text(json, "item", field_json_id(it->item));
        json_text(json, "shooter", field_json_id(it->shooter));
        put_xy(json, it->at);
        put_pair(json, "heading", it->heading);
        json_int(json, "step_ms", it->step_ms);
        json_close(json);
    }
    json_close(json);
}

/* Each foe is [x, y, kind, turns swayed], since there are hundreds. */
static void put_tide(Json *json, const View *view)
{
    json_array(json, "tide");
    for (const TideFoe *it = view->tide; it < view->tide + view->tide_count; it++) {
        json_array(json, NULL);
        json_int(json, NULL, it->at.x);
        json_int(json, NULL, it->at.y);
        json_text(json, NULL, it->kind->id);
        json_int(json, NULL, it->swayed_turns);
        json_close(json);
    }
    json_close(json);
}

static void put_wizard_members(Json *json, const View *view)
{
    json_bool(json, "notarget", view->hero.ignored);
    json_array(json, "noises");
    for (const Noise *it = view->noises; it < view->noises + view->noise_count; it++) {
        json_object(json, NULL);
        put_xy(json, it->at);
        json_int(json, "loudness", it->loudness);
        json_close(json);
    }
    json_close(json);
}

static void put_news(Json *json, const View *view, SentCounts *sent)
{
    json_array(json, "messages");
    sent->messages = max_i64(sent->messages, view->messages->count - MESSAGES_KEPT);
    for (; sent->messages < view->messages->count; sent->messages++)
        json_text(json, NULL, message_log_get(view->messages, sent->messages)->text);
    json_close(json);
    json_array(json, "flashes");
    sent->cues = max_i64(sent->cues, view->cues->count - CUES_KEPT);
    for (; sent->cues < view->cues->count; sent->cues++) {
        const Cue *const cue = &view->cues->ring[sent->cues % CUES_KEPT];
        json_object(json, NULL);
        put_xy(json, cue->to);
        if (cue->kind == CUE_BOLT)
            put_pair(json, "from", cue->from);
        else
            json_int(json, "radius", cue->radius);
        json_close(json);
    }
    json_close(json);
}

static void put_map(Json *json, const View *view)
{
    const AsciiMap ascii_map = ascii_map_of(view);
    json_array(json, "map");
    for (int32_t y = 0; y < ascii_map.height; y++)
        json_text(json, NULL, ascii_map_row(&ascii_map, y));
    json_close(json);
    free(ascii_map.text);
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

static void put_party(Json *json, const View *view)
{
    static const char *const presences[] = {"here", "away", "dropped"};
    json_array(json, "party");
    for (const SeenMember *it = view->party; it < view->party + view->party_count; it++) {
        json_object(json, NULL);
        json_text(json, "name", it->name);
        json_text(json, "class", it->hero_class->id);
        put_xy(json, it->at);
        json_int(json, "hp", it->hp);
        json_int(json, "max_hp", it->max_hp);
        json_text(json, "presence", presences[it->presence]);
        if (it->pings)
            put_pair(json, "ping", it->ping);
        json_close(json);
    }
    json_close(json);
}

void view_json(Json *json, const View *view, SentCounts *sent)
{
    const Summary *const summary = view->summary;
    json_int(json, "turn", view_turn(view));
    json_int(json, "time_ms", view->now_ms);
    json_int(json, "depth", view->depth);
    json_int(json, "alarm", view->alarm);
    json_int(json, "alarm_turns", view->alarm_turns);
    if (view->party_count > 0)
        put_party(json, view);
    if (view->scene) {
        json_text(json, "scene", view->scene->vault.id);
        json_text(json, "goal", view->goal);
    }
    json_text(json, "outcome", summary_outcome_name(summary->outcome));
    json_text(json, "cause", summary->outcome == OUTCOME_DIED ? summary->cause.text : NULL);
    json_int(json, "score", view_score(view));
    json_wide(json, "seed", summary->seed);
    json_bool(json, "ranked", !summary->unranked);
    put_news(json, view, sent);
    put_hero(json, view);
    put_monsters(json, view);
    put_floor(json, view->known_map);
    put_clouds_and_missiles(json, view);
    if (view->tide_count > 0)
        put_tide(json, view);
    if (summary->wizard)
        put_wizard_members(json, view);
    put_map(json, view);
    put_sight(json, view);
}

static void put_terrain(Json *json, const KnownMap *known_map)
{
    json_array(json, "terrain");
    for (int32_t y = 0; y < known_map->grid.height; y++) {
        json_array(json, NULL);
        for (int32_t x = 0; x < known_map->grid.width; x++)
            json_int(json, NULL, known_map->tiles[grid_index(&known_map->grid, point(x, y))] - 1);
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

static void put_knowledge(Json *json, const Summary *summary)
{
    json_array(json, "met");
    for (int32_t i = 0; i < summary->met_count; i++)
        json_text(json, NULL, summary->met[i]->id);
    json_close(json);
    json_object(json, "discoveries");
    for (int32_t i = 0; i < summary->discovery_count; i++)
        json_text(json, summary->discoveries[i].kind->id, summary->discoveries[i].guise->id);
    json_close(json);
}

void view_json_details(Json *json, const View *view)
{
    put_terrain(json, view->known_map);
    put_story(json, view->summary);
    put_knowledge(json, view->summary);
}
