#include "player/epilogue.h"

#include <string.h>

enum { CARRIED_TOLD_MAX = 3, SENTENCE_SIZE = 512 };

/* One thing to tell. What does not apply to its kind is zero. */
typedef struct {
    EpisodeKind kind;
    int32_t depth;
    Phrase name;
    int32_t amount;
    const MonsterKind *monster;
    const ItemKind *item;
} Episode;

typedef struct {
    const View *view;
    char *paragraph;
    uint64_t turn; /* which of equally good lines is next, so that none is told twice running */
} Teller;

/* NULL for a depth of 0. */
static const Region *region_at(const View *view, int32_t depth)
{
    return depth ? summary_region(view->summary, view->catalog, depth) : NULL;
}

/* Higher for a line with more conditions, and then for a higher `at_least`; -1 if it does not fit.
 */
static int64_t fitness(const View *view, const EpilogueLine *line, const Episode *episode)
{
    const uint32_t outcome = 1U << (view->summary->outcome - OUTCOME_WON);
    const bool fits = line->of == episode->kind && episode->amount >= line->at_least &&
                      (!line->outcomes || (line->outcomes & outcome)) &&
                      (!line->region || line->region == region_at(view, episode->depth)) &&
                      (!line->monster || line->monster == episode->monster) &&
                      (!line->item || line->item == episode->item) &&
                      (!line->types || (episode->item && (line->types >> episode->item->type & 1)));
    const int64_t conditions =
        !!line->outcomes + !!line->region + !!line->monster + 2 * !!line->item + !!line->types;
    return fits ? conditions * (AMOUNT_MAX + 1) + line->at_least : -1;
}

/* NULL if none fits. */
static const EpilogueLine *choose_line(const Teller *teller, const Episode *episode)
{
    const Catalog *const catalog = teller->view->catalog;
    int64_t best = -1;
    uint64_t ties = 0;
    for (int32_t i = 0; i < catalog->epilogue.count; i++) {
        const int64_t fit = fitness(teller->view, &catalog->epilogue.at[i], episode);
        ties = fit > best ? 1 : ties + (fit == best);
        best = max_i64(best, fit);
    }
    uint64_t skipped = best < 0 ? 0 : teller->turn % ties;
    for (int32_t i = 0; i < catalog->epilogue.count && best >= 0; i++)
        if (fitness(teller->view, &catalog->epilogue.at[i], episode) == best && skipped-- == 0)
            return &catalog->epilogue.at[i];
    return NULL;
}

/* Appends what a word in braces at the start of `text` stands for, or else the text up to the next
 * brace. Returns how much of `text` that was. */
static size_t append_part(const View *view, const Episode *episode, const char *text,
                          char sentence[SENTENCE_SIZE])
{
    const Region *const region = region_at(view, episode->depth);
    const struct {
        const char *word;
        Phrase meaning;
    } words[] = {
        {"{hero}", phrase("%s", view->summary->name)},
        {"{class}", phrase("%s", view->hero.hero_class->name)},
        {"{region}", phrase("%s", region ? region->name : "dark")},
        {"{depth}", phrase("%d", episode->depth)},
        {"{name}", episode->name},
        {"{amount}", phrase("%d", episode->amount)},
    };
    for (int32_t i = 0; i < COUNT_OF(words); i++) {
        if (strncmp(text, words[i].word, strlen(words[i].word)) != 0)
            continue;
        text_append(sentence, SENTENCE_SIZE, "%s", words[i].meaning.text);
        return strlen(words[i].word);
    }
    const size_t plain = 1 + strcspn(text + 1, "{");
    text_append(sentence, SENTENCE_SIZE, "%.*s", (int)plain, text);
    return plain;
}

/* Returns whether the data has anything to say of it. */
static bool tell(Teller *teller, Episode episode)
{
    const EpilogueLine *const line = choose_line(teller, &episode);
    char sentence[SENTENCE_SIZE] = "";
    if (!line)
        return false;
    for (const char *rest = line->text; *rest;)
        rest += append_part(teller->view, &episode, rest, sentence);
    if (strncmp(line->text, "{hero}", strlen("{hero}")) != 0)
        text_capitalise(sentence);
    if (*sentence)
        text_append(teller->paragraph, EPILOGUE_PARAGRAPH_SIZE, "%s%s",
                    *teller->paragraph ? " " : "", sentence);
    teller->turn++;
    return true;
}

/* A boss that was passed, and then killed where it had been left, was simply slain. */
static void tell_bosses(Teller *teller, int32_t depth)
{
    const Summary *const summary = teller->view->summary;
    for (const BossFate *it = summary->bosses; it < summary->bosses + summary->boss_count; it++) {
        const bool passed = it->passed_at && it->passed_at != it->slain_at;
        Episode episode = {EPISODE_BOSS_PASSED, depth, catalog_monster_name(it->kind),
                           .monster = it->kind};
        if (passed && it->passed_at == depth)
            tell(teller, episode);
        episode.kind = passed ? EPISODE_BOSS_FOLLOWED : EPISODE_BOSS_SLAIN;
        if (it->slain_at == depth)
            tell(teller, episode);
    }
}

/* The wound before a fatal one is no escape, so a close call where the hero died is left out. */
static void tell_way_down(Teller *teller)
{
    const View *const view = teller->view;
    const Summary *const summary = view->summary;
    const CloseCall *const call = &summary->closest_call;
    tell(teller, (Episode){EPISODE_BEGAN, 1});
    for (int32_t depth = 1; depth <= summary->deepest; depth++) {
        if (region_at(view, depth) && region_at(view, depth) != region_at(view, depth - 1))
            tell(teller, (Episode){EPISODE_ENTERED, depth});
        if (call->depth == depth && (summary->outcome != OUTCOME_DIED || depth != view->depth))
            tell(teller, (Episode){EPISODE_CLOSE_CALL, depth, call->cause, call->hp});
        tell_bosses(teller, depth);
    }
    if (!call->hp)
        tell(teller, (Episode){EPISODE_UNSCATHED, .amount = summary->deepest});
}

static void tell_most_killed(Teller *teller)
{
    const Summary *const summary = teller->view->summary;
    KillCount most = {0};
    for (int32_t i = 0; i < summary->kill_kinds; i++)
        most = summary->kill_counts[i].count > most.count ? summary->kill_counts[i] : most;
    if (most.kind)
        tell(teller, (Episode){EPISODE_KILLED, 0, phrase_plural(most.kind->name, most.kind->plural),
                               most.count, most.kind});
}

static void tell_pack(Teller *teller)
{
    const Pack *const pack = &teller->view->hero.pack;
    const Item *const weapon = pack_equipped(pack, ITEM_WEAPON);
    int32_t unused = 0;
    int32_t told = 0;
    if (weapon)
        tell(teller, (Episode){EPISODE_WIELDED, 0, item_name(weapon), max_i32(0, weapon->enchant),
                               .item = weapon->kind});
    for (const Item *it = pack->slots; it < pack->slots + PACK_SLOTS; it++) {
        if (!it->kind)
            continue;
        unused += it->kind->type == ITEM_POTION || it->kind->type == ITEM_SCROLL ? it->count : 0;
        if (told < CARRIED_TOLD_MAX &&
            (!item_is_equipment(it->kind) || pack_is_equipped(pack, (int32_t)(it - pack->slots))))
            told += tell(teller,
                         (Episode){EPISODE_CARRIED, 0, item_name(it), it->count, .item = it->kind});
    }
    tell(teller, (Episode){EPISODE_UNUSED, .amount = unused});
    tell(teller, (Episode){EPISODE_GOLD, .amount = teller->view->hero.gold});
}

bool epilogue_write(const View *view, Epilogue *epilogue)
{
    const Summary *const summary = view->summary;
    Teller teller = {view, epilogue->paragraphs[0], mix_u64(summary->seed)};
    for (int32_t i = 0; i < EPILOGUE_PARAGRAPHS; i++)
        epilogue->paragraphs[i][0] = '\0';
    if (view->scene || summary->outcome == OUTCOME_NONE)
        return false;
    tell_way_down(&teller);
    teller.paragraph = epilogue->paragraphs[1];
    tell_most_killed(&teller);
    tell_pack(&teller);
    teller.paragraph = epilogue->paragraphs[2];
    tell(&teller, (Episode){EPISODE_ENDED, view->depth, summary->cause, view_turn(view)});
    return *epilogue->paragraphs[0] || *epilogue->paragraphs[1] || *epilogue->paragraphs[2];
}
