#include "player/message_fold.h"

#include <string.h>

enum { NAMES_MAX = 6 }; /* in one sentence; the rest are counted */

/* The messages that make one sentence. */
typedef struct {
    const Message *at[MESSAGES_KEPT];
    int32_t count;
} Members;

/* The length of a message before its " (14)." or its last mark. */
static int32_t stem_length(const Message *message)
{
    const char *const bracket = message->fold.has_amount ? strrchr(message->text, '(') : NULL;
    const int32_t length = (int32_t)strlen(message->text);
    if (bracket && bracket > message->text)
        return (int32_t)(bracket - message->text) - 1;
    return length - (length > 0 && strchr(".!?", message->text[length - 1]));
}

static bool are_alike(const Message *a, const Message *b, Brevity brevity)
{
    if (a->tone != b->tone || strcmp(a->fold.pattern, b->fold.pattern) != 0)
        return false;
    if (!*a->fold.pattern)
        return strcmp(a->text, b->text) == 0;
    return !a->fold.has_amount || brevity > BREVITY_BY_KIND ||
           (stem_length(a) == stem_length(b) &&
            strncmp(a->text, b->text, (size_t)stem_length(a)) == 0);
}

static bool names_a_status(const Message *message)
{
    return *message->fold.name && !*message->fold.plural;
}

/* Whether folding across `between` could misstate how things ended, as when a status goes and
 * comes back. */
static bool is_barrier(const Message *head, const Message *between, Brevity brevity)
{
    if (!*head->fold.pattern)
        return brevity == BREVITY_BY_KIND;
    return names_a_status(head) && names_a_status(between);
}

static void gather(MessageFolder *folder, int64_t number, Members *members)
{
    const Message *const head = message_log_get(folder->log, number);
    members->at[0] = head;
    members->count = 1;
    folder->taken[number - folder->first] = true;
    while (++number < folder->end) {
        const Message *const message = message_log_get(folder->log, number);
        bool *const taken = &folder->taken[number - folder->first];
        if (!*taken && are_alike(head, message, folder->brevity)) {
            members->at[members->count++] = message;
            *taken = true;
        } else if (is_barrier(head, message, folder->brevity)) {
            break;
        }
    }
}

static bool is_first_of(const Members *members, int32_t index, bool by_id)
{
    const Fold *const fold = &members->at[index]->fold;
    for (int32_t i = 0; i < index; i++)
        if ((!by_id || members->at[i]->fold.id.value == fold->id.value) &&
            strcmp(members->at[i]->fold.name, fold->name) == 0)
            return false;
    return true;
}

/* How many different creatures or statuses have that name, or any name if it is empty. */
static int32_t count_named(const Members *members, const char *name)
{
    int32_t count = 0;
    for (int32_t i = 0; i < members->count; i++)
        count += (!*name || strcmp(members->at[i]->fold.name, name) == 0) &&
                 is_first_of(members, i, true);
    return count;
}

/* "3 goblins, the troll and 2 rats", or "no longer slowed or bleeding". */
static void append_names(const Members *members, int32_t total, char *out, size_t size)
{
    const char *const last = strstr(out, "no longer ") ? " or " : " and ";
    for (int32_t i = 0, names = 0, left = total; i < members->count && left > 0; i++) {
        if (!is_first_of(members, i, false))
            continue;
        const Fold *const fold = &members->at[i]->fold;
        const bool rest = names == NAMES_MAX && left > 1 && *fold->plural;
        const int32_t count = rest ? left : count_named(members, fold->name);
        left -= count;
        text_append(out, size, "%s", names++ == 0 ? "" : left > 0 ? ", " : last);
        if (count > 1)
            text_append(out, size, "%d %s", count, rest ? "others" : fold->plural);
        else
            text_append(out, size, "%s", fold->name);
    }
}

static void put_into_words(const Members *members, char *out, size_t size)
{
    const Message *const head = members->at[0];
    const char *const pattern = head->fold.pattern;
    const char *const gap = strchr(pattern, FOLD_GAP);
    const int32_t named = gap ? count_named(members, "") : 1;
    const Phrase times = members->count == 2 ? phrase("twice") : phrase("%d times", members->count);
    int64_t amount = 0;
    for (int32_t i = 0; i < members->count; i++)
        amount += members->at[i]->fold.amount;
    if (named > 1) {
        text_format(out, size, "%.*s", (int)(gap - pattern), pattern);
        append_names(members, named, out, size);
        text_append(out, size, "%s", gap + 1);
    } else {
        text_format(out, size, "%.*s", (int)stem_length(head), head->text);
    }
    /* To be misled or slowed again is to be so still. */
    const bool is_state = names_a_status(head) || (!head->fold.has_amount && head->fold.id.value &&
                                                   strstr(pattern, "* are "));
    if (members->count > named && !is_state)
        text_append(out, size, *pattern ? " %s" : " (%s)", times.text);
    if (head->fold.has_amount)
        text_append(out, size, " for %lld.", (long long)amount);
    else
        text_append(out, size, "%s", head->text + stem_length(head));
    text_capitalise(out);
}

bool message_fold_next(MessageFolder *folder, Sentence *sentence)
{
    for (int64_t number = folder->first; number < folder->end; number++) {
        const Message *const message = message_log_get(folder->log, number);
        bool *const taken = &folder->taken[number - folder->first];
        if (*taken || (message->tone == TONE_MIND && !folder->with_minds))
            continue;
        if (folder->brevity == BREVITY_VITAL && !message->vital) {
            folder->left_out++;
            *taken = true;
            continue;
        }
        Members members;
        gather(folder, number, &members);
        sentence->tone = message->tone;
        put_into_words(&members, sentence->text, sizeof sentence->text);
        return true;
    }
    return false;
}
