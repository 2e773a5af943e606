#include "agent/session.h"

#include "agent/verbs.h"
#include "agent/view_json.h"
#include "player/fight.h"
#include "store/recorder.h"

#include <inttypes.h>
#include <stdlib.h>

/* So that a client that sends many lines at once does not keep the others waiting. */
enum { LINES_IN_A_ROW = 16 };

struct Session {
    SessionSetup setup; /* with the seed and class of the present game */
    Bytes *replies;
    Manager *manager;
    Game *game;
    Recorder recorder; /* open only if the setup has a folder for it */
    Journey journey;
    SentCounts sent;
    Error trouble; /* why a game could not be recorded; empty if all were */
};

typedef struct {
    Error error;
    Phrase stopped;
    bool with_help, with_details;
} Reply;

static void note_trouble(Session *session)
{
    if (*session->recorder.trouble.text && !session_has_failed(session))
        error_set(&session->trouble, "the game cannot be recorded: %s",
                  session->recorder.trouble.text);
}

static void settle(Session *session)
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
                                (GameSetup){setup->seed, setup->hero_class, "Agent"});
    session->journey = (Journey){0};
    session->sent = (SentCounts){0};
    if (setup->record_folder) {
        const RunHeader header = header_of_new_run(session->game);
        recorder_open(&session->recorder, recording_path(setup).text, &header, session->game);
    }
    settle(session);
}

static void end_game(Session *session)
{
    if (session->setup.record_folder && !recorder_close(&session->recorder))
        note_trouble(session);
    journey_free(&session->journey);
    game_destroy(session->game);
}

static bool is_over(const Session *session)
{
    return session->game->player->summary.outcome != OUTCOME_NONE;
}

/* Returns false, with the rules' own words, if they refuse it. */
static bool obey(Session *session, Command command, Error *error)
{
    const MessageLog *const events = &session->game->player->messages;
    const int64_t before = events->count;
    const bool acted = game_command(session->game, command);
    const Message *const last =
        events->count > before ? message_log_get(events, events->count - 1) : NULL;
    const bool refused =
        !acted && (last ? last->tone == TONE_REFUSAL : !command_has(&command, NO_TIME));
    if (refused)
        error_set(error, "%s", last ? last->text : "That cannot be done now.");
    settle(session);
    return !refused;
}

/* One that takes no step is refused; one that is cut short only says why. */
static bool make_journey(Session *session, const Instruction *instruction, Reply *reply)
{
    Journey *const journey = &session->journey;
    Error refusal = {""};
    int32_t steps = 0;
    journey_begin(journey, game_view(session->game), instruction->journey,
                  instruction->command.target, instruction->command.dir);
    journey->why_stopped = (Phrase){""};
    for (Command command; !is_over(session) && !session_has_failed(session) &&
                          journey_next(journey, game_view(session->game), &command) &&
                          obey(session, command, &refusal);)
        steps++;
    const Phrase why = *refusal.text ? phrase("%s", refusal.text) : journey->why_stopped;
    if (steps == 0)
        return error_set(&reply->error, "%s", *why.text ? why.text : "There is no step to take.");
    reply->stopped = why;
    return !*why.text && !is_over(session) && !session_has_failed(session);
}

static void take_stairs(Session *session, Leads leads, Reply *reply)
{
    const View *const view = game_view(session->game);
    Router *const router = &session->journey.router;
    const bool escaping = pack_find(&view->hero.pack, view->catalog->rules.prize) != NO_SLOT;
    Point stairs;
    route_survey(router, view);
    if (!(escaping && route_find_stairs(router, view, LEADS_OUT, &stairs)) &&
        !route_find_stairs(router, view, leads, &stairs)) {
        error_set(&reply->error, "You know of no way %s from here.",
                  leads == LEADS_DOWN ? "down" : "up");
        return;
    }
    const Instruction walk = {.journey = JOURNEY_TRAVEL, .command.target = stairs};
    if (point_equal(stairs, view->hero.at))
        obey(session, (Command){COMMAND_STAIRS}, &reply->error);
    else if (make_journey(session, &walk, reply) &&
             point_equal(stairs, game_view(session->game)->hero.at))
        obey(session, (Command){COMMAND_STAIRS}, &(Error){""}); /* told among the messages */
}

static void fight(Session *session, Reply *reply)
{
    Command command;
    if (fight_nearest(&session->journey.router, game_view(session->game), FIGHT_DIRECT, NULL,
                      &command))
        obey(session, command, &reply->error);
    else
        error_set(&reply->error, "No foe that you can reach is in view.");
}

static void reset(Session *session, const Instruction *instruction)
{
    end_game(session);
    session->setup.seed = instruction->seeded ? instruction->seed : session->setup.seed + 1;
    session->setup.hero_class =
        instruction->hero_class ? instruction->hero_class : session->setup.hero_class;
    begin_game(session);
}

static void carry_out(Session *session, const Instruction *instruction, Reply *reply)
{
    if (instruction->kind == INSTRUCTION_RESET)
        reset(session, instruction);
    else if (instruction->kind == INSTRUCTION_LOOK)
        reply->with_details = true;
    else if (instruction->kind == INSTRUCTION_HELP)
        reply->with_help = true;
    else if (is_over(session))
        error_set(&reply->error, "the game is over; \"reset SEED\" begins another");
    else if (instruction->kind == INSTRUCTION_COMMAND)
        obey(session, instruction->command, &reply->error);
    else if (instruction->kind == INSTRUCTION_JOURNEY)
        make_journey(session, instruction, reply);
    else if (instruction->kind == INSTRUCTION_FIGHT)
        fight(session, reply);
    else
        take_stairs(session, instruction->kind == INSTRUCTION_DESCEND ? LEADS_DOWN : LEADS_UP,
                    reply);
}

static void write_reply(Session *session, const Reply *reply)
{
    const View *const view = game_view(session->game);
    char *text = NULL;
    size_t size = 0;
    Json json = {open_memstream(&text, &size)};
    if (!json.out)
        abort(); /* out of memory */
    json_object(&json, NULL);
    if (session_has_failed(session)) {
        json_text(&json, "error", session->trouble.text);
        json_bool(&json, "closing", true);
    } else if (*reply->error.text) {
        json_text(&json, "error", reply->error.text);
    }
    if (*reply->stopped.text)
        json_text(&json, "stopped", reply->stopped.text);
    if (reply->with_help)
        verbs_list(&json, "commands");
    view_json(&json, view, &session->sent);
    if (reply->with_details)
        view_json_details(&json, view);
    if (is_over(session))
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
    session->manager =
        manager_create((ManagerConfig){.never_restart = true, .helpers = setup->helpers});
    begin_game(session);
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
        if (line.too_long)
            error_set(&reply.error, "a line may be at most %d bytes", LINE_BYTES_MAX);
        else if (verbs_parse(line.text, game_view(session->game), &instruction, &reply.error))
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
    end_game(session);
    manager_destroy(session->manager);
    const bool recorded = !session_has_failed(session);
    if (!recorded)
        *trouble = session->trouble;
    free(session);
    return recorded;
}
