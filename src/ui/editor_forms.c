/* The editor's forms for a scene, a cell and a wire, and the lists and prompts that fill in their
 * fields. The catalog's field tables say what each field is and may hold. */
#include "catalog/wire.h"
#include "schema/field_json.h"
#include "ui/editor_screens.h"

#include <string.h>

enum { REMOVE_WIRE = INT16_MAX, NO_VALUE = INT16_MAX };

/* The state of a list or a prompt: the field that it fills in. With `for_brush` there is no
 * subject. */
typedef struct {
    Subject subject;
    const Field *field;
    bool for_brush;
} Question;

static const Section *section_named(const char *name)
{
    const Section *section = CATALOG_SECTIONS;
    while (strcmp(section->name, name) != 0)
        section++;
    return section;
}

static const Field *field_named(const Record *record, const char *key)
{
    const Field *field = record->fields;
    while (strcmp(field->key, key) != 0)
        field++;
    return field;
}

static const Record *record_of(Subject subject)
{
    const Record *const scene = section_named("scenes")->record;
    if (subject.kind == SUBJECT_SCENE)
        return scene;
    return field_named(scene, subject.kind == SUBJECT_CELL ? "legend" : "wires")->record;
}

/* `words` has a space before and after each. */
static bool is_among(const char *words, const char *word)
{
    return strstr(words, phrase(" %s ", word).text);
}

static bool suits_wire(const Node *wire, const char *key)
{
    static const char *const needs[][2] = {{"at", " target run flee cast summon "},
                                           {"text", " say goal win "},
                                           {"status", " status "},
                                           {"monster", " summon "},
                                           {"item", " give "},
                                           {"cloud", " cloud "},
                                           {"terrain", " terrain "},
                                           {"radius", " cloud terrain open shut "}};
    const char *const does = node_text(wire, "does");
    for (int32_t i = 0; i < COUNT_OF(needs); i++)
        if (strcmp(key, needs[i][0]) == 0)
            return is_among(needs[i][1], does);
    if (strcmp(key, "amount") == 0)
        return !is_among(" open shut wake target patrol run say goal win ", does);
    if (strcmp(key, "waypoint") == 0)
        return strstr(node_text(wire, "on"), "waypoint");
    return is_among(" from on by to does delay once ", key);
}

/* A form shows the fields that are likely to be wanted, and any other that has a value. */
static bool is_shown(Subject subject, const Node *fields, const Field *field)
{
    const char *const key = field->key;
    if (field->type == FIELD_LIST || field->type == FIELD_WORDS || is_among(" map mark ", key))
        return false;
    if (subject.kind == SUBJECT_SCENE || node_get(fields, key))
        return true;
    if (subject.kind == SUBJECT_WIRE)
        return suits_wire(fields, key);
    if (contents_has_monster((Contents){fields}))
        return is_among(" name terrain iq side found role squad stays waits carries ", key);
    return is_among(node_get(fields, "item") ? " name terrain amount enchant " : " name terrain ",
                    key);
}

static void list_fields(const Frame *frame, Listing *listing)
{
    Editor *const editor = frame->model->editor;
    const Subject subject = *(const Subject *)frame->ui->state;
    const Node *const fields = tools_fields(editor, subject);
    const Field *const table = record_of(subject)->fields;
    const Phrase titles[] = {[SUBJECT_SCENE] = phrase("Scene %s", editor->id),
                             [SUBJECT_CELL] = contents_name(
                                 editor, contents_at(editor, editor_document(editor), subject.at)),
                             [SUBJECT_WIRE] = {"Wire"}};
    *listing = (Listing){titles[subject.kind], "Enter change|Esc done"};
    for (int32_t i = 0; table[i].key; i++) {
        const char *const value = node_text(fields, table[i].key);
        if (is_shown(subject, fields, &table[i]))
            panel_add_row(listing, (Row){phrase("%-12s%s", table[i].key, *value ? value : "-"), i,
                                         .dimmed = !*value});
    }
    if (subject.kind == SUBJECT_WIRE)
        panel_add_row(listing, (Row){{"Remove this wire"}, REMOVE_WIRE});
}

static void write_field_help(Pen *pen, const Field *field)
{
    pen_paragraph(pen, STYLE_TEXT, "%s: %s.", field->key, field->help);
    if (field->type == FIELD_INT)
        pen_paragraph(pen, STYLE_DIM, "From %d to %d.", field->min, field->max);
    if (field->fallback && *field->fallback)
        pen_paragraph(pen, STYLE_DIM, "If it is not set: %s.", field->fallback);
}

static void tell_field(const Frame *frame, Pen *pen, int32_t index)
{
    const Error *const problem = &frame->model->editor->problem;
    if (index != REMOVE_WIRE)
        write_field_help(pen, &record_of(*(const Subject *)frame->ui->state)->fields[index]);
    pen_gap(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
    if (*problem->text)
        pen_paragraph(pen, STYLE_BAD, "It cannot run yet: %s", problem->text);
}

static bool names_a_thing(const Question *question)
{
    return question->subject.kind == SUBJECT_WIRE &&
           is_among(" from by to at ", question->field->key);
}

static Request change_field(const Frame *frame, int32_t index)
{
    Ui *const ui = frame->ui;
    Editor *const editor = frame->model->editor;
    const Subject subject = *(const Subject *)ui->state;
    if (index == REMOVE_WIRE) {
        tools_remove_wire(editor, subject.wire);
        return ui_back(ui);
    }
    const Question question = {subject, &record_of(subject)->fields[index]};
    const Field *const field = question.field;
    const char *const value = node_text(tools_fields(editor, subject), field->key);
    if (field->type == FIELD_BOOL) {
        const char *const flipped =
            text_same(*value ? value : field->fallback, "true") ? "false" : "true";
        tools_set_field(editor, subject, field->key,
                        text_same(flipped, field->fallback) ? "" : flipped, &ui->notice);
    } else if (field->type == FIELD_WORD || field->type == FIELD_REF || names_a_thing(&question)) {
        ui_open_with(ui, SCREEN_EDITOR_CHOICE, &question);
    } else {
        ui_open_with(ui, SCREEN_EDITOR_PROMPT, &question);
        text_format(ui->position.typed.text, sizeof ui->position.typed.text, "%s", value);
    }
    return NO_REQUEST;
}

const ScreenKind EDITOR_FORM_SCREEN = {.state_size = sizeof(Subject),
                                       .list = list_fields,
                                       .text = tell_field,
                                       .pick = change_field,
                                       .width = 76,
                                       .list_width = 34,
                                       .height = 11};

Request editor_open_form(const Frame *frame, Subject subject)
{
    return tools_fields(frame->model->editor, subject)
               ? ui_open_with(frame->ui, SCREEN_EDITOR_FORM, &subject)
               : ui_notify(frame->ui, "That has nothing to set.");
}

/* The hero, each name of the legend, and each waypoint; "" for those that are not on offer. */
static const char *thing_name(const Document *document, int32_t index)
{
    static const char *const fixed[] = {WIRE_HERO, "1", "2", "3", "4", "5", "6", "7", "8", "9"};
    const int32_t entry = index - COUNT_OF(fixed);
    if (entry >= document->legend_count)
        return NULL;
    const char *const name = entry < 0 ? fixed[index] : node_text(document->legend[entry], "name");
    for (int32_t i = 0; i < entry; i++)
        if (text_same(node_text(document->legend[i], "name"), name))
            return "";
    return document_has_name(document, name) ? name : "";
}

/* NULL past the last. */
static const char *choice_at(const Editor *editor, const Question *question, int32_t index)
{
    const Field *const field = question->field;
    if (field->type == FIELD_WORD)
        return field->words[index];
    if (field->type == FIELD_REF)
        return field_json_id(
            field_json_entry(section_named(field->section), editor->catalog, index));
    return thing_name(editor_document(editor), index);
}

/* Leaves the label empty if it cannot be chosen. */
static Row row_of_choice(const Catalog *catalog, const Field *field, const char *id, int32_t index)
{
    const char *const section = field->section ? field->section : "";
    if (strcmp(section, "monsters") == 0) {
        const MonsterKind *const kind = &catalog->monsters.at[index];
        return (Row){phrase("%s", kind->name), index, .note = phrase("iq %d", kind->iq),
                     .glyph = kind->glyph, .glyph_ink = kind->color->rgb};
    }
    if (strcmp(section, "items") == 0) {
        const ItemKind *const kind = &catalog->items.at[index];
        return (Row){phrase("%s", kind->guise ? "" : kind->name), index, .glyph = kind->glyph,
                     .glyph_ink = kind->color->rgb};
    }
    if (strcmp(section, "terrain") == 0) {
        const TerrainKind *const kind = &catalog->terrain.at[index];
        return (Row){phrase("%s", kind->leads == LEADS_NOWHERE ? kind->name : ""), index,
                     .note = phrase("%s", id), .glyph = kind->glyph, .glyph_ink = kind->color->rgb};
    }
    const bool is_effect = field->words == EFFECT_NAMES;
    return (Row){phrase("%s", is_effect && wire_needs_doer((EffectKind)index) ? "" : id), index};
}

/* What the typed letters spell in full comes first, and then the effects that wires mostly have. */
static bool comes_first(const Row *row, const char *id, const char *typed)
{
    if (*typed)
        return text_same(row->label.text, typed) || text_same(id, typed);
    return !row->glyph && is_among(" open shut wake target patrol run summon say goal win ", id);
}

static void list_choices(const Frame *frame, Listing *listing)
{
    const Editor *const editor = frame->model->editor;
    const Question *const question = frame->ui->state;
    const char *const typed = frame->ui->position.typed.text;
    *listing = (Listing){phrase("%s: %s_", question->field->key, typed),
                         "a-z narrow|Enter choose|Esc back", "Nothing has such a name."};
    if (!question->for_brush && question->field->fallback && !*typed)
        panel_add_row(listing, (Row){{"(not set)"}, NO_VALUE, .dimmed = true});
    for (int32_t pass = 0; pass < 2; pass++) {
        const char *id = NULL;
        for (int32_t i = 0; (id = choice_at(editor, question, i)); i++) {
            const Row row = row_of_choice(editor->catalog, question->field, id, i);
            if (*row.label.text && comes_first(&row, id, typed) == (pass == 0) &&
                (panel_matches(row.label.text, typed) || panel_matches(id, typed)))
                panel_add_row(listing, row);
        }
    }
}

static Request take_choice(const Frame *frame, int32_t index)
{
    Editor *const editor = frame->model->editor;
    const Question question = *(const Question *)frame->ui->state;
    const char *const id = index == NO_VALUE ? "" : choice_at(editor, &question, index);
    ui_back(frame->ui);
    if (!question.for_brush) {
        tools_set_field(editor, question.subject, question.field->key, id, &frame->ui->notice);
        return NO_REQUEST;
    }
    editor->brush = tools_brush(editor, question.field->key, id);
    return ui_notify(frame->ui, "Space or a click places it.");
}

const ScreenKind EDITOR_CHOICE_SCREEN = {.state_size = sizeof(Question),
                                         .list = list_choices,
                                         .pick = take_choice,
                                         .width = 50,
                                         .list_width = 46,
                                         .height = 16,
                                         .narrows = true};

Request editor_choose_brush(const Frame *frame, const char *key)
{
    const Field *const field = field_named(record_of((Subject){SUBJECT_CELL}), key);
    return ui_open_with(frame->ui, SCREEN_EDITOR_CHOICE,
                        &(Question){.field = field, .for_brush = true});
}

static void ask_value(const Frame *frame, Pen *pen, int32_t id)
{
    (void)id;
    write_field_help(pen, ((const Question *)frame->ui->state)->field);
    pen_text(pen, STYLE_KEY, "> ");
    line_edit_draw(&frame->ui->position.typed, pen);
    pen_break(pen);
    pen_paragraph(pen, STYLE_WARNING, "%s", frame->ui->notice.text);
}

static Request take_value(const Frame *frame, const EditLine *typed)
{
    Ui *const ui = frame->ui;
    const Question *const question = ui->state;
    const Field *const field = question->field;
    int32_t number = 0;
    if (field->type == FIELD_INT && *typed->text &&
        !text_to_i32(typed->text, field->min, field->max, &number))
        return ui_notify(ui, "It must be a whole number from %d to %d.", field->min, field->max);
    if (field->type == FIELD_TEXT && strlen(typed->text) > (size_t)field->max)
        return ui_notify(ui, "It may be at most %d bytes long.", field->max);
    return tools_set_field(frame->model->editor, question->subject, field->key, typed->text,
                           &ui->notice)
               ? ui_back(ui)
               : NO_REQUEST;
}

const ScreenKind EDITOR_PROMPT_SCREEN = {
    .state_size = sizeof(Question),
    .listing = {{"Type it"}, "Enter set|Ctrl-U clear|Esc back"},
    .text = ask_value,
    .enter = take_value,
    .width = 76};

static void list_wires(const Frame *frame, Listing *listing)
{
    const Document *const document = editor_document(frame->model->editor);
    *listing = (Listing){{"Wires"},
                         "Enter change or remove|Esc back",
                         "There are none. Press w on the map to draw one."};
    for (int32_t i = 0; i < document->wire_count; i++)
        panel_add_row(listing, (Row){editor_wire_text(document->wires[i]), i});
}

static Request open_wire(const Frame *frame, int32_t wire)
{
    return editor_open_form(frame, (Subject){SUBJECT_WIRE, .wire = wire});
}

const ScreenKind EDITOR_WIRES_SCREEN = {
    .list = list_wires, .pick = open_wire, .width = 70, .list_width = 66, .height = 3};
