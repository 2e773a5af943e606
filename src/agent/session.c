#include "agent/session.h"

#include "agent/thread_tools.h"
#include "agent/verbs.h"
#include "agent/view_json.h"
#include "player/fight.h"
#include "store/recorder.h"
#include "trace/trace.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that a client that sends many lines at once does not keep the others waiting. */
enum { LINES_IN_A_ROW = 16 };
/* Rises when a member or a verb changes its meaning, and not when one is added. */
enum { PROTOCOL_VERSION = 1 };

struct Session {
    SessionSetup setup; /* with the seed and class of the present game */
    Bytes *replies;
    Manager *manager;
    Game *game;        /* NULL in a party */
    Recorder recorder; /* open only if the setup has a folder for it */
    Journey journey;
    SentCounts sent;
    Error trouble; /* why a game could not be recorded; empty if all were */
};

typedef struct {
    Error error;
    Phrase stopped;
    const char *error_code, *stopped_code; /* docs/agent.md lists them */
    Error console;                         /* what a thread command had to say */
    bool with_help, with_details, with_threads;
} Reply;

static const View *view_of(const Session *session)
{
    return session->game ? game_view(session->game) : guest_view(session->setup.guest);
}

static bool refuse(Reply *reply, const char *code, const char *why)
{
    reply->error_code = code;
    return error_set(&reply->error, "%s", why);
}

/* Waits until the host has answered every command, and its latest view is whole. */
static void await_host(Session *session)
{
    Guest *const guest = session->setup.guest;
    guest_receive(guest);
    while (guest_is_connected(guest) && !(guest->is_whole && guest_is_answered(guest)))
        guest_await(guest, NANOS_FOREVER);
    if (guest_was_cut_off(guest))
        error_set(&session->trouble, "disconnected: %s", guest->farewell.text);
}

static void note_trouble(Session *session)
{
    if (*session->recorder.trouble.text && !session_has_failed(session))
        error_set(&session->trouble, "the game cannot be recorded: %s",
                  session->recorder.trouble.text);
}

static void run_to_next_command(Session *session)
{
    game_run(session->game, HORIZON_NEXT_COMMAND, PATIENCE_ENDLESS);
    if (session->setup.record_folder) {
        recorder_frame(&session->recorder, false);
        note_trouble(session);
    }
}

/* A seed may be played many times, and each game is kept. */
static FilePath recording_path(const SessionSetup *setup)
{
    const FilePath stem =
        file_path("%s/agent-%s-%" PRIu64, setup->record_folder, setup->hero_class->id, setup->seed);
    return file_reserve_path(stem.text, ".ubr");
}

static void begin_game(Session *session)
{
    const SessionSetup *const setup = &session->setup;
    session->game = game_create((GameHost){setup->catalog, session->manager, setup->threaded},
                                (GameSetup){setup->seed, setup->hero_class, "Agent", setup->scene});
    journey_free(&session->journey);
    session->journey = (Journey){0};
    session->sent = (SentCounts){0};
    if (setup->record_folder) {
        const RunHeader header = header_of_new_run(session->game);
        recorder_open(&session->recorder, recording_path(setup).text, &header, session->game);
    }
    run_to_next_command(session);
}

static void end_game(Session *session)
{
    if (session->setup.record_folder && !recorder_close(&session->recorder))
        note_trouble(session);
    game_destroy(session->game);
}

static bool is_over(const Session *session)
{
    return session->game ? game_is_over(session->game)
                         : view_of(session)->summary->outcome != OUTCOME_NONE;
}

/* Returns whether the hero acted. */
static bool give_command(Session *session, Command command)
{
    if (session->game)
        return game_command(session->game, command);
    guest_command(session->setup.guest, command);
    await_host(session);
    return !session->setup.guest->status.refused;
}

/* The latest refusal from that message on, or NULL. */
static const Message *find_refusal(const MessageLog *log, int64_t from)
{
    for (int64_t number = log->count - 1; number >= max_i64(from, message_log_oldest(log));
         number--)
        if (message_log_get(log, number)->tone == TONE_REFUSAL)
            return message_log_get(log, number);
    return NULL;
}

/* Returns false, with the rules' own words, if they refuse it. */
static bool try_command(Session *session, Command command, Reply *reply)
{
    const MessageLog *const events =
        session->game ? &session->game->player->messages : view_of(session)->messages;
    const int64_t before = events->count;
    const bool acted = give_command(session, command);
    const Message *const refusal = acted ? NULL : find_refusal(events, before);
    const bool refused =
        refusal || (!acted && events->count == before && !command_has(&command, NO_TIME));
    if (refused)
        refuse(reply, "refused", refusal ? refusal->text : "That cannot be done now.");
    if (session->game)
        run_to_next_command(session);
    fled_observe(&session->journey.fled, view_of(session));
    return !refused;
}

/* A journey that takes no step is refused; one that is cut short only says why. Returns whether
 * it reached its end. */
static bool make_journey(Session *session, const Instruction *instruction, Reply *reply)
{
    Journey *const journey = &session->journey;
    Reply refusal = {0};
    int32_t steps = 0;
    journey_begin(journey, view_of(session), instruction->journey, instruction->command.target,
                  instruction->command.dir);
    journey->why_stopped = (Phrase){""};
    for (Command command; !is_over(session) && !session_has_failed(session) &&
                          journey_next(journey, view_of(session), &command) &&
                          try_command(session, command, &refusal);)
        steps++;
#define STOP_NAME(upper, name) name,
    static const char *const reasons[] = {STOP_LIST(STOP_NAME)};
    const Phrase why = refusal.error_code ? phrase("%s", refusal.error.text) : journey->why_stopped;
    const char *const code =
        refusal.error_code ? refusal.error_code : reasons[journey->stop_reason];
    if (steps == 0)
        return refuse(reply, code, *why.text ? why.text : "There is no step to take.");
    reply->stopped = why;
    reply->stopped_code = code;
    return !*why.text && !is_over(session) && !session_has_failed(session);
}

static void take_stairs(Session *session, Leads leads, Reply *reply)
{
    const View *const view = view_of(session);
    Point stairs;
    if (!route_choose_stairs(&session->journey.router, view, leads, &stairs)) {
        refuse(
            reply, "no_way",
            phrase("You know of no way %s from here.", leads == LEADS_DOWN ? "down" : "up").text);
        return;
    }
    const Instruction walk = {.journey = JOURNEY_TRAVEL, .command.target = stairs};
    if (point_equal(stairs, view->hero.at))
        try_command(session, (Command){COMMAND_STAIRS}, reply);
    else if (make_journey(session, &walk, reply) && point_equal(stairs, view_of(session)->hero.at))
        try_command(session, (Command){COMMAND_STAIRS}, &(Reply){0}); /* told among the messages */
}

static void fight(Session *session, Reply *reply)
{
    Command command;
    if (fight_nearest(&session->journey.router, view_of(session), FIGHT_DIRECT, NULL, &command))
        try_command(session, command, reply);
    else
        refuse(reply, "no_foe", "No foe that you can reach is in view.");
}

static void reset(Session *session, const Instruction *instruction)
{
    end_game(session);
    session->setup.seed = instruction->seeded ? instruction->seed : session->setup.seed + 1;
    session->setup.hero_class =
        instruction->hero_class ? instruction->hero_class : session->setup.hero_class;
    begin_game(session);
}

static void use_threads(Session *session, const Instruction *instruction, Reply *reply)
{
    if (!session->game->player->summary.wizard) {
        refuse(reply, "not_allowed", "Only a wizard can do that.");
        return;
    }
    thread_tools_await_workers(session->game);
    if (instruction->kind == INSTRUCTION_THREADS) {
        reply->with_threads = true;
        return;
    }
    Error said;
    const bool done = thread_tools_command(session->game, session->setup.home,
                                           instruction->thread_command, &said);
    *(done ? &reply->console : &reply->error) = said;
    run_to_next_command(session);
}

/* NULL if a guest may give it. */
static const char *why_guest_cannot(const Session *session, const Instruction *instruction)
{
    const Guest *const guest = session->setup.guest;
    const InstructionKind kind = instruction->kind;
    if (kind == INSTRUCTION_RESET || kind == INSTRUCTION_THREADS ||
        kind == INSTRUCTION_THREAD_COMMAND ||
        (kind == INSTRUCTION_COMMAND && !protocol_allows(&instruction->command)))
        return "Only the host can do that.";
    const bool acts = kind == INSTRUCTION_COMMAND
                          ? !command_has(&instruction->command, ANY_TIME)
                          : kind != INSTRUCTION_LOOK && kind != INSTRUCTION_HELP;
    return acts && guest->status.player != guest_view(guest)->own_place
               ? "You have fallen, and will return on the next new depth."
               : NULL;
}

static void carry_out(Session *session, const Instruction *instruction, Reply *reply)
{
    const char *const forbidden = session->game ? NULL : why_guest_cannot(session, instruction);
    if (session->game) { /* only a wizard can read the recorder, so no other game pays for it */
        session->game->director.queue.inspected = session->game->player->summary.wizard;
        trace_set_recording(session->game->player->summary.wizard);
    }
    if (forbidden)
        refuse(reply, "not_allowed", forbidden);
    else if (instruction->kind == INSTRUCTION_RESET)
        reset(session, instruction);
    else if (instruction->kind == INSTRUCTION_LOOK)
        reply->with_details = true;
    else if (instruction->kind == INSTRUCTION_HELP)
        reply->with_help = true;
    else if (instruction->kind == INSTRUCTION_THREADS ||
             instruction->kind == INSTRUCTION_THREAD_COMMAND)
        use_threads(session, instruction, reply);
    else if (is_over(session))
        refuse(reply, "game_over", "the game is over; \"reset SEED\" begins another");
    else if (instruction->kind == INSTRUCTION_COMMAND)
        try_command(session, instruction->command, reply);
    else if (instruction->kind == INSTRUCTION_JOURNEY)
        make_journey(session, instruction, reply);
    else if (instruction->kind == INSTRUCTION_FIGHT)
        fight(session, reply);
    else
        take_stairs(session, instruction->kind == INSTRUCTION_DESCEND ? LEADS_DOWN : LEADS_UP,
                    reply);
}

static void write_party_status(Json *json, const Guest *guest)
{
    const View *const view = guest_view(guest);
    json_array(json, "waiting_for");
    for (int32_t i = 0; i < view->party_count; i++)
        if (guest->status.awaited >> i & 1)
            json_text(json, NULL, view->party[i].name);
    json_close(json);
    json_bool(json, "paused", guest->status.paused_by != NO_PLAYER);
    if (guest->status.player != view->own_place)
        json_text(json, "watching", view->party[view->own_place].name);
}

static void write_reply(Session *session, const Reply *reply)
{
    const View *const view = view_of(session);
    char *text = NULL;
    size_t size = 0;
    Json json = {open_memstream(&text, &size)};
    if (!json.out)
        abort(); /* out of memory */
    json_object(&json, NULL);
    if (session_has_failed(session)) {
        json_text(&json, "error", session->trouble.text);
        json_text(&json, "error_code", session->game ? "not_recorded" : "disconnected");
        json_bool(&json, "closing", true);
    } else if (*reply->error.text) {
        json_text(&json, "error", reply->error.text);
        json_text(&json, "error_code", reply->error_code ? reply->error_code : "bad_command");
    }
    if (*reply->stopped.text) {
        json_text(&json, "stopped", reply->stopped.text);
        json_text(&json, "stopped_code", reply->stopped_code);
    }
    json_int(&json, "protocol", PROTOCOL_VERSION);
    if (*reply->console.text)
        json_text(&json, "console", reply->console.text);
    if (reply->with_threads)
        thread_tools_json(&json, session->game);
    if (reply->with_help)
        verbs_list(&json, "commands");
    const bool has_view = session->game || session->setup.guest->is_whole;
    if (has_view)
        view_json(&json, view, &session->sent);
    if (has_view && reply->with_details)
        view_json_details(&json, view);
    if (has_view && !session->game)
        write_party_status(&json, session->setup.guest);
    if (session->game && is_over(session))
        json_hash(&json, "hash", game_hash(session->game));
    json_close(&json);
    if (fclose(json.out) != 0)
        abort(); /* out of memory */
    bytes_append(session->replies, text, (int32_t)size);
    free(text);
}

Session *session_open(const SessionSetup *setup, Bytes *replies)
{
    Session *const session = MEM_NEW(Session, 1);
    session->setup = *setup;
    session->replies = replies;
    if (!setup->guest) {
        session->manager = manager_create((ManagerConfig){
            .never_restart = true, .helpers = setup->helpers, .slice = {setup->worker_slice}});
        begin_game(session);
    }
    write_reply(session, &(Reply){0});
    return session;
}

void session_answer(Session *session, LineReader *lines)
{
    TextLine line;
    for (int32_t i = 0;
         i < LINES_IN_A_ROW && !session_has_failed(session) && line_reader_next(lines, &line);
         i++) {
        Reply reply = {0};
        Instruction instruction;
        if (!session->game)
            await_host(session);
        if (line.too_long)
            error_set(&reply.error, "a line may be at most %d bytes", LINE_BYTES_MAX);
        else if (!session_has_failed(session) &&
                 verbs_parse(line.text, view_of(session), &instruction, &reply.error))
            carry_out(session, &instruction, &reply);
        write_reply(session, &reply);
    }
}

bool session_has_failed(const Session *session)
{
    return *session->trouble.text;
}

bool session_close(Session *session, Error *trouble)
{
    if (session->game) {
        end_game(session);
        manager_destroy(session->manager);
    }
    journey_free(&session->journey);
    const bool recorded = !session_has_failed(session);
    if (!recorded)
        *trouble = session->trouble;
    free(session);
    return recorded;
}
