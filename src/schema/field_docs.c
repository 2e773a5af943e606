#include "schema/field_docs.h"

#include <stdlib.h>

typedef struct {
    FILE *out;
    VEC_OF(const Record *) listed; /* those that a list has named, each once */
} Page;

/* Escapes "|", which would end the table's cell. */
static void write_cell(FILE *out, const char *text)
{
    for (; *text; text++)
        fprintf(out, "%s%c", *text == '|' || *text == '<' ? "\\" : "", *text);
}

static void write_link(FILE *out, const char *heading)
{
    fprintf(out, "[%s](#", heading);
    for (; *heading; heading++)
        fputc(*heading == ' ' ? '-' : *heading, out);
    fputc(')', out);
}

static void write_words(FILE *out, const Field *field)
{
    fputs(field->type == FIELD_WORD ? "one of" : "any of", out);
    for (const char *const *word = field->words; *word; word++)
        fprintf(out, "%s `%s`", word == field->words ? "" : ",", *word);
}

static void write_list(Page *page, const Field *field)
{
    fprintf(page->out, "up to %d of ", field->max);
    write_link(page->out, field->record->noun);
    for (int32_t i = 0; i < page->listed.count; i++)
        if (page->listed.at[i] == field->record)
            return;
    VEC_PUSH(&page->listed, field->record);
}

static void write_values(Page *page, const Field *field)
{
    FILE *const out = page->out;
    switch (field->type) {
    case FIELD_INT:
    case FIELD_DICE:
        fprintf(out, "%s%d to %d", field->type == FIELD_DICE ? "dice, " : "", field->min,
                field->max);
        break;
    case FIELD_BOOL:
        fputs("`true`, `false`", out);
        break;
    case FIELD_TEXT:
        fprintf(out, "text, up to %d bytes", field->max);
        break;
    case FIELD_GLYPH:
        fputs(field->max < 0x80 ? "an ASCII character" : "a character", out);
        break;
    case FIELD_RGB:
        fputs("`\"#rrggbb\"`", out);
        break;
    case FIELD_WORD:
    case FIELD_WORDS:
        write_words(out, field);
        break;
    case FIELD_REF:
    case FIELD_REFS:
        fputs(field->type == FIELD_REF ? "an id in " : phrase("up to %d ids in ", field->max).text,
              out);
        write_link(out, field->section);
        break;
    case FIELD_CHANGES:
        fputs("sections, as in a mod", out);
        break;
    case FIELD_LIST:
        write_list(page, field);
        break;
    }
}

static void write_table(Page *page, const Record *record)
{
    fputs("| Field | Values | Default | Meaning |\n|---|---|---|---|\n", page->out);
    for (const Field *field = record->fields; field->key; field++) {
        fprintf(page->out, "| `%s` | ", field->key);
        write_values(page, field);
        fputs(" | ", page->out);
        write_cell(page->out, field->fallback ? field->fallback : "*required*");
        fputs(" | ", page->out);
        write_cell(page->out, field->help);
        fputs(" |\n", page->out);
    }
}

void field_docs_write(const Section *sections, FILE *out)
{
    Page page = {out};
    fputs(
        "# Fields of the data files\n\n"
        "`underbrood catalog --fields` prints this page from the tables that read the files.\n"
        "A blank default is none, zero or empty. Dice are a number, or are written like `2d6+1`.\n"
        "[Modding](modding.md) says how files are laid over each other.\n",
        out);
    for (const Section *section = sections; section->name; section++) {
        fprintf(out, "\n## %s\n\n%s\n\n", section->name,
                section->single ? "The section holds these fields itself."
                                : "Entries by id. Each may also have `like` and `new`.");
        write_table(&page, section->record);
    }
    for (int32_t i = 0; i < page.listed.count; i++) {
        fprintf(out, "\n## %s\n\nAn item of a list.\n\n", page.listed.at[i]->noun);
        write_table(&page, page.listed.at[i]);
    }
    free(page.listed.at);
}
