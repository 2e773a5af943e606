#include "coop/turns.h"

#include "bot/stand_in.h"

enum { HURT_LATELY_MS = 2 * TURN_MS };

void turns_free(Turns *turns)
{
    route_free(&turns->router);
}

static const Player *player_of(const Turns *turns, int32_t player)
{
    return &turns->game->state.party.players[player];
}

static void set_presence(Turns *turns, int32_t player, Presence presence)
{
    game_input(turns->game, (Input){INPUT_PRESENCE, .player = player, .presence = presence});
}

static void finish_order(PlayerOrders *orders, bool refused)
{
    orders->done++;
    orders->refused = refused;
}

void turns_order(Turns *turns, int32_t player, Command command)
{
    PlayerOrders *const orders = &turns->players[player];
    set_presence(turns, player, PRESENCE_HERE);
    if (command_has(&command, ANY_TIME) || game_is_over(turns->game)) {
        finish_order(orders, !game_command_for(turns->game, player, command));
        return;
    }
    if (orders->has_order)
        finish_order(orders, true);
    orders->order = command;
    orders->has_order = true;
}

void turns_note_activity(Turns *turns, int32_t player)
{
    set_presence(turns, player, PRESENCE_HERE);
    if (turns->awaited >> player & 1)
        turns->awaited = 0;
}

void turns_drop(Turns *turns, int32_t player)
{
    turns->players[player] = (PlayerOrders){0};
    turns->paused_by = turns->paused_by == player ? NO_PLAYER : turns->paused_by;
    set_presence(turns, player, PRESENCE_DROPPED);
}

void turns_toggle_pause(Turns *turns, int32_t player)
{
    turns->paused_by = turns->paused_by == NO_PLAYER ? player : NO_PLAYER;
    turns->awaited = 0; /* so that the countdown begins again */
}

static bool stands(const Turns *turns, int32_t player)
{
    return player_of(turns, player)->hero->body.hp > 0;
}

static bool is_playing(const Turns *turns, int32_t player)
{
    return stands(turns, player) && player_of(turns, player)->presence == PRESENCE_HERE;
}

static bool is_in_danger(Turns *turns, int32_t player)
{
    const Actor *const body = &player_of(turns, player)->hero->body;
    const View *const view = game_view_for(turns->game, player);
    for (int32_t i = 0; i < view->monster_count; i++)
        if (view_is_foe(&view->monsters[i]) && !view->monsters[i].asleep)
            return true;
    return body->hp < body->max_hp && view->now_ms - body->hurt_ms < HURT_LATELY_MS;
}

uint32_t turns_endangered(Turns *turns)
{
    uint32_t endangered = 0;
    for (int32_t i = 0; i < turns->game->state.party.count; i++)
        endangered |= (uint32_t)(stands(turns, i) && is_in_danger(turns, i)) << i;
    return endangered;
}

/* The order of a hero who has fallen is given too, for the rules to refuse. */
static void carry_out_orders(Turns *turns)
{
    for (int32_t i = 0; i < turns->game->state.party.count; i++) {
        PlayerOrders *const orders = &turns->players[i];
        if (!orders->has_order ||
            (stands(turns, i) && !game_is_ready(turns->game, i) && !game_is_over(turns->game)))
            continue;
        orders->has_order = false;
        finish_order(orders, !game_command_for(turns->game, i, orders->order));
    }
}

/* The players who want the clock to move. A safe hero's step leaves the clock alone while others
 * play, so that they can share that turn. */
static uint32_t find_eager(Turns *turns)
{
    const int32_t count = turns->game->state.party.count;
    int32_t playing = 0;
    uint32_t eager = 0;
    for (int32_t i = 0; i < count; i++)
        playing += is_playing(turns, i);
    for (int32_t i = 0; i < count; i++)
        if (is_playing(turns, i) && !game_is_ready(turns->game, i) &&
            (turns->players[i].has_order || playing == 1 || is_in_danger(turns, i)))
            eager |= 1U << i;
    return eager;
}

static uint32_t find_awaited(Turns *turns)
{
    uint32_t awaited = 0;
    for (int32_t i = 0; i < turns->game->state.party.count; i++)
        if (is_playing(turns, i) && game_is_ready(turns->game, i) && is_in_danger(turns, i))
            awaited |= 1U << i;
    return awaited;
}

/* Marks as away the players who let the countdown run out, and has their heroes wait. */
static void time_out(Turns *turns, uint32_t players)
{
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        if (!(players >> i & 1))
            continue;
        set_presence(turns, i, PRESENCE_AWAY);
        game_command_for(turns->game, i, (Command){COMMAND_WAIT});
    }
}

/* Lets the stand-ins act, and runs on to the next moment at which a hero becomes ready. */
static void move_clock(Turns *turns)
{
    Game *const game = turns->game;
    AdvanceLimit limit = HORIZON_NEXT_COMMAND;
    for (int32_t i = 0; i < game->state.party.count && !game_is_over(turns->game); i++) {
        if (game_is_ready(game, i) && !is_playing(turns, i)) {
            game_command_for(game, i, stand_in_choose(&turns->router, game_view_for(game, i)));
            if (game_is_ready(game, i))
                game_command_for(game, i, (Command){COMMAND_WAIT});
        }
        limit.idle |= (uint32_t)game_is_ready(game, i) << i;
    }
    if (find_eager(turns))
        game_run(game, limit, PATIENCE_TURN_BASED);
}

Nanos turns_advance(Turns *turns, Nanos now)
{
    while (turns->paused_by == NO_PLAYER) {
        carry_out_orders(turns);
        turns->eager = game_is_over(turns->game) ? 0 : find_eager(turns);
        const uint32_t awaited = turns->eager ? find_awaited(turns) : 0;
        if (awaited && !turns->awaited)
            turns->deadline = turns->countdown ? now + turns->countdown : NANOS_FOREVER;
        turns->awaited = awaited;
        if (!turns->eager || (awaited && now < turns->deadline))
            return awaited ? turns->deadline : NANOS_FOREVER;
        time_out(turns, awaited);
        turns->awaited = 0;
        move_clock(turns);
    }
    return NANOS_FOREVER;
}
