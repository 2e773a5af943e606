#include "app/bot_game.h"

#include "store/recorder.h"

#include <inttypes.h>
#include <stdlib.h>

/* Stuck is either of these: too long without a new depth, or commands that take no time. */
enum { STUCK_TURNS = 5000, STUCK_SCENE_TURNS = 300, STUCK_REFUSALS = 10 };

#define WATCHED_ACTION (60 * NANOS_PER_MS)
#define WATCHED_ENDING (2 * NANOS_PER_SECOND)

/* The hostile monsters that the hero has seen, and what it has killed. */
typedef struct {
    VEC_OF(ActorId) met;
    int32_t kills;
    int32_t all_kills; /* the party's count at the last look, which includes the escape */
} Encounters;

static bool has_met(const Encounters *encounters, ActorId id)
{
    for (int32_t i = encounters->met.count - 1; i >= 0; i--)
        if (encounters->met.at[i].value == id.value)
            return true;
    return false;
}

/* The escape, beyond the prize's depth, is left out: its horde is there to be run from. */
static void count_encounters(Encounters *encounters, const View *view, int32_t all_kills)
{
    const int32_t new_kills = all_kills - encounters->all_kills;
    encounters->all_kills = all_kills;
    if (view->depth > catalog_prize_depth(view->catalog))
        return;
    encounters->kills += new_kills;
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]) && !has_met(encounters, view->monsters[i].id))
            VEC_PUSH(&encounters->met, view->monsters[i].id);
}

static void note_talismans(const View *view, BotGameResult *result)
{
    const Pack *const pack = &view->hero.pack;
    for (const Item *it = pack->slots; it < pack->slots + PACK_SLOTS; it++) {
        if (!it->kind || it->kind->type != ITEM_TALISMAN)
            continue;
        const int32_t place = (int32_t)(it->kind - view->catalog->items.at);
        int32_t i = 0;
        while (i < result->talisman_count && result->talismans[i] != place)
            i++;
        if (i == result->talisman_count && i < PACK_SLOTS) {
            result->talismans[i] = place;
            result->talisman_depths[i] = view->summary->deepest;
            result->talisman_count++;
        }
    }
}

static int32_t first_ready(const Game *game)
{
    for (int32_t i = 0; i < game->state.party.count; i++)
        if (game_is_ready(game, i))
            return i;
    return 0;
}

static void gather_party(const BotGameSetup *setup, Game *game)
{
    const Catalog *const catalog = setup->catalog;
    const int32_t first = (int32_t)(setup->hero_class - catalog->classes.at);
    for (int32_t i = 0; i < setup->options->party && setup->options->party > 1; i++)
        game_join(game, phrase("Bot %d", i + 1).text,
                  &catalog->classes.at[(first + i) % catalog->classes.count]);
}

/* Fills in the counts of `result`. */
static void play_out(const BotGameSetup *setup, Game *game, Recorder *recorder,
                     BotGameResult *result)
{
    Encounters encounters = {0};
    Bot bots[PARTY_MAX];
    for (int32_t i = 0; i < PARTY_MAX; i++)
        bots[i] = (Bot){.style = setup->style};
    int32_t deepest = 0;
    int32_t deadline = 0;
    Nanos cpu = clock_thread_cpu();
    for (int32_t refusals = 0; refusals < STUCK_REFUSALS;) {
        const GameStatus status = game_run(game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
        if (recorder)
            recorder_frame(recorder, false);
        if (setup->spectator) {
            setup->spectator->pause = status == GAME_OVER ? WATCHED_ENDING : WATCHED_ACTION;
            if (!spectator_show(setup->spectator, game, clock_thread_cpu() - cpu))
                break;
            cpu = clock_thread_cpu();
        }
        const int32_t player = first_ready(game);
        const View *const view = game_view_for(game, player);
        count_encounters(&encounters, view, game->state.party.kills);
        note_talismans(view, result);
        if (view->summary->deepest > deepest) {
            deepest = view->summary->deepest;
            deadline = view_turn(view) +
                       (view->scene ? STUCK_SCENE_TURNS + view->scene->par : STUCK_TURNS);
        }
        if (status == GAME_OVER || view_turn(view) > deadline)
            break;
        refusals =
            game_command_for(game, player, bot_choose(&bots[player], view)) ? 0 : refusals + 1;
        result->actions++;
    }
    result->met = encounters.met.count;
    result->kills = encounters.kills;
    free(encounters.met.at);
    for (int32_t i = 0; i < PARTY_MAX; i++)
        bot_free(&bots[i]);
}

/* The newest recording of a game has the plain name, and earlier ones are numbered. */
static Recorder *start_recording(const BotGameSetup *setup, Game *game, Error *error)
{
    if (!setup->options->record)
        return NULL;
    const RunHeader header = header_of_new_run(game);
    const FilePath stem = file_path("%s/%s-%s-%" PRIu64, setup->options->record,
                                    BOT_STYLE_NAMES[setup->style], header.class_id, header.seed);
    const FilePath path = file_path("%s.ubr", stem.text);
    if (file_exists(path.text) && !file_move_aside(path.text, stem.text, ".ubr", error))
        return NULL;
    Recorder *const recorder = MEM_NEW(Recorder, 1);
    recorder_open(recorder, file_reserve_path(stem.text, ".ubr").text, &header, game);
    return recorder;
}

static void note_belongings(const View *view, BotGameResult *result)
{
    const ItemKind *const kinds = view->catalog->items.at;
    const Pack *const pack = &view->hero.pack;
    const Item *const weapon = pack_equipped(pack, ITEM_WEAPON);
    result->weapon = weapon ? (int32_t)(weapon->kind - kinds) : -1;
    result->gold = view->hero.gold;
    result->gold_found = view->summary->gold_found;
}

BotGameResult bot_game_play(const BotGameSetup *setup, uint64_t seed)
{
    Manager *const manager =
        options_create_manager(setup->options, (ManagerConfig){.never_restart = true});
    Game *const game = game_create(
        (GameHost){setup->catalog, manager, setup->options->threads > 0},
        (GameSetup){seed, setup->hero_class, "Bot", app_scene(setup->options, setup->catalog)});
    Error trouble = {""};
    Recorder *const recorder = start_recording(setup, game, &trouble);
    if (setup->spectator)
        setup->spectator->label = phrase("Bot, seed %" PRIu64, seed);
    BotGameResult result = {seed};
    gather_party(setup, game);
    play_out(setup, game, recorder, &result);
    const Summary *const summary = &game->player->summary;
    result.hash = game_hash(game);
    result.outcome = summary->outcome;
    result.deepest = summary->deepest;
    for (; result.route_count < summary->route_count; result.route_count++)
        result.route[result.route_count] =
            (int32_t)(summary->route[result.route_count] - setup->catalog->regions.at);
    result.turns = view_turn(game_view(game));
    note_belongings(game_view(game), &result);
    if (summary->outcome == OUTCOME_DIED)
        result.cause = summary->cause;
    result.trouble = recorder && !recorder_close(recorder) ? recorder->trouble : trouble;
    free(recorder);
    for (int32_t i = 0; i < BUCKET_COUNT; i++)
        if (game->director.buckets[i].tally.lost > 0)
            error_set(&result.trouble,
                      "a worker failed, so seed %" PRIu64 " did not give its usual game", seed);
    game_destroy(game);
    manager_destroy(manager);
    return result;
}
