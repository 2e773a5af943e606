/* The text of a morgue file. */
#include "store/morgue.h"

#include "player/epilogue.h"
#include "store/ascii_map.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_MESSAGES = 20, LAST_MONSTERS = 12, LINE_BYTES = 76 };

static void write_map(const View *view, FILE *out)
{
    const AsciiMap ascii_map = ascii_map_of(view);
    for (int32_t y = 0; y < ascii_map.height; y++) {
        const char *const row = ascii_map_row(&ascii_map, y);
        int32_t end = ascii_map.width;
        while (end > 0 && row[end - 1] == ' ')
            end--;
        if (end > 0)
            fprintf(out, "%.*s\n", end, row);
    }
    free(ascii_map.text);
}

static void write_surroundings(const View *view, FILE *out)
{
    fputs("\nAt the end\n", out);
    for (int32_t i = 0; i < view->hero.statuses.count; i++)
        fprintf(out, "  @  %s\n", view->hero.statuses.at[i].kind->name);
    for (int32_t i = 0; i < min_i32(view->monster_count, LAST_MONSTERS); i++) {
        const SeenMonster *const it = &view->monsters[i];
        fprintf(out, "  %c  %s, health %d/%d, iq %d: %s\n", (char)it->kind->glyph, it->kind->name,
                it->hp, it->max_hp, it->iq, view_activity(it));
    }
    if (view->monster_count > LAST_MONSTERS)
        fprintf(out, "     and %d more\n", view->monster_count - LAST_MONSTERS);
}

/* Breaks lines only between words. */
static void write_paragraph(const char *text, FILE *out)
{
    for (size_t column = 0; *text; text += strspn(text, " ")) {
        const size_t word = strcspn(text, " ");
        const bool breaks = column == 0 || column + 1 + word > LINE_BYTES;
        fprintf(out, "%s%.*s", breaks ? "\n  " : " ", (int)word, text);
        column = breaks ? word : column + 1 + word;
        text += word;
    }
    fputc('\n', out);
}

static void write_epilogue(const View *view, FILE *out)
{
    Epilogue epilogue;
    if (epilogue_write(view, &epilogue))
        fputs("\nEpilogue", out);
    for (int32_t i = 0; i < EPILOGUE_PARAGRAPHS; i++)
        if (*epilogue.paragraphs[i])
            write_paragraph(epilogue.paragraphs[i], out);
}

static void write_kit_and_perks(const View *view, FILE *out)
{
    fputs("\nKit\n", out);
    for (int32_t slot = 0; slot < PACK_SLOTS; slot++)
        if (view->hero.pack.slots[slot].kind)
            fprintf(out, "  %c  %s%s\n", 'a' + slot, item_name(&view->hero.pack.slots[slot]).text,
                    pack_is_equipped(&view->hero.pack, slot) ? " (in use)" : "");
    for (int32_t slot = 0, written = 0; slot < PACK_SLOTS; slot++) {
        const ItemKind *const kind = view->hero.pack.slots[slot].kind;
        if (kind && kind->type == ITEM_TALISMAN)
            fprintf(out, "%s  %s\n", written++ ? "" : "\nTalismans\n", kind->name);
    }
    if (view->hero.talents.count > 0)
        fputs("\nPerks, in the order taken\n", out);
    for (int32_t i = 0; i < view->hero.talents.count; i++)
        fprintf(out, "  %s\n", view->hero.talents.at[i].perk->name);
}

static void write_history(const Summary *summary, FILE *out)
{
    if (summary->discovery_count > 0)
        fputs("\nDiscoveries\n", out);
    for (int32_t i = 0; i < summary->discovery_count; i++)
        fprintf(out, "  %s: %s\n", summary->discoveries[i].guise->name,
                summary->discoveries[i].kind->name);
    fprintf(out, "\nKills: %d\n", summary->kills);
    for (int32_t i = 0; i < summary->kill_kinds; i++)
        fprintf(out, "  %4d  %s\n", summary->kill_counts[i].count,
                summary->kill_counts[i].kind->name);
    fputs("\nNotable moments\n", out);
    for (const Moment *moment = summary->moments; moment < summary->moments + summary->moment_count;
         moment++)
        fprintf(out, "  turn %-6d depth %-3d %s\n", moment->turn, moment->depth, moment->what.text);
}

void morgue_write(const View *view, Sources mods, FILE *out)
{
    const Summary *const summary = view->summary;
    fprintf(out, "%s the %s, level %d, %s on depth %d, after %s.\n", summary->name,
            view->hero.hero_class->name, view->hero.level,
            summary_fate(summary->outcome, summary->cause.text).text, view->depth,
            phrase_count(view_turn(view), "turn").text);
    if (*summary->killer_thought.text)
        fprintf(out, "What the killer was thinking: %s\n", summary->killer_thought.text);
    fprintf(out, "Score %d%s. Health %d/%d. Gold %d.\n", view_score(view),
            summary->unranked ? " (unranked)" : "", view->hero.hp, view->hero.max_hp,
            view->hero.gold);
    fprintf(out,
            "Seed %" PRIu64 ". For the same dungeon: underbrood play --seed %" PRIu64
            " --class %s%s\n",
            summary->seed, summary->seed, view->hero.hero_class->id,
            variant_options(&view->catalog->variant).text);
    if (!variant_is_plain(&view->catalog->variant))
        fprintf(out, "This was a %s.\n", variant_name(&view->catalog->variant).text);
    for (int32_t i = 0; i < summary->route_count && !view->scene; i++)
        fprintf(out, "%s%s%s", i ? "" : "Route: ", summary->route[i]->name,
                i + 1 < summary->route_count ? ", " : ".\n");
    if (mods.count > 0)
        fputs("\nMods, which rank the run apart\n", out);
    for (int32_t i = 0; i < mods.count; i++)
        fprintf(out, "  %s\n", mods.at[i].name);
    write_epilogue(view, out);
    write_kit_and_perks(view, out);
    write_history(summary, out);
    fputs("\nLast messages\n", out);
    for (int64_t number = max_i64(0, view->messages->count - LAST_MESSAGES);
         number < view->messages->count; number++)
        fprintf(out, "  %s\n", message_log_get(view->messages, number)->text);
    if (view->monster_count + view->hero.statuses.count > 0)
        write_surroundings(view, out);
    fputs("\nMap\n", out);
    write_map(view, out);
}
