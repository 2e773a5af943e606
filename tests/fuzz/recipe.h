/* The form of a fuzzer's input. Mutations of a real file stop at its checksums, so most inputs are
 * recipes: records in the clear, which the target compresses and seals.
 *
 * The first byte is a Form. In a recipe each record is then its kind, a size in three bytes, and
 * its content. A frame's content begins with the length of its mark. */
#ifndef FUZZ_RECIPE_H
#define FUZZ_RECIPE_H

#include "store/header.h"

typedef enum {
    FORM_RAW,      /* a file, byte for byte */
    FORM_RECIPE,   /* a recipe for a whole file */
    FORM_HEADLESS, /* a recipe with no header: the built-in catalog is loaded once, for speed */
    FORM_COUNT
} Form;

/* The first byte for the catalog's fuzzer. */
typedef enum {
    DATA_ALONE,  /* a file that is read with no other, which is quick */
    DATA_MOD,    /* a file over the built-in catalog */
    DATA_TWEAKS, /* bytes that pick fields, and values at the ends of their ranges */
    DATA_FORM_COUNT
} DataForm;

enum { RECIPE_SEED = 1, RECIPE_LABEL_BYTES = 4, RECORD_KINDS = RECORD_STATE - RECORD_HEADER + 1 };

static inline void recipe_put_size(Bytes *out, int32_t size)
{
    bytes_append(out, (uint8_t[]){(uint8_t)size, (uint8_t)(size >> 8)}, 2);
}

/* A stored deflate block, and the start of the empty one that a sync flush adds. */
static inline void recipe_cook_frame(Bytes *payload, const Bytes *content)
{
    if (content->count == 0)
        return;
    const int32_t mark_size = min_i32(content->at[0], content->count - 1);
    const int32_t plain_size = min_i32(content->count - 1 - mark_size, UINT16_MAX);
    bytes_append(payload, content->at + 1, mark_size);
    *bytes_extend(payload, 1) = 0;
    recipe_put_size(payload, plain_size);
    recipe_put_size(payload, UINT16_MAX - plain_size);
    bytes_append(payload, content->at + 1 + mark_size, plain_size);
    *bytes_extend(payload, 1) = 0;
}

static inline void recipe_cook_record(Bytes *file, RecordKind kind, const Bytes *content)
{
    Bytes payload = {0};
    if (kind == RECORD_HEADER)
        records_pack(&payload, content);
    else if (kind == RECORD_FRAME)
        recipe_cook_frame(&payload, content);
    if (kind == RECORD_STATE)
        header_put_state(file, file->count, content);
    else
        records_put(file, kind, kind == RECORD_INPUT ? content : &payload);
    bytes_free(&payload);
}

/* Makes the file that an input stands for. `size` is at least 1. */
static inline Form recipe_cook(const uint8_t *input, int32_t size, Bytes *file)
{
    const Form form = (Form)(input[0] % FORM_COUNT);
    if (form == FORM_RAW) {
        bytes_append(file, input + 1, size - 1);
        return form;
    }
    Bytes content = {0};
    records_put_head(file);
    for (int32_t at = 1; size - at > RECIPE_LABEL_BYTES; at += RECIPE_LABEL_BYTES + content.count) {
        const int32_t stated = input[at + 1] | input[at + 2] << 8 | input[at + 3] << 16;
        content.count = 0;
        bytes_append(&content, input + at + RECIPE_LABEL_BYTES,
                     min_i32(stated, size - at - RECIPE_LABEL_BYTES));
        recipe_cook_record(file, (RecordKind)(RECORD_HEADER + input[at] % RECORD_KINDS), &content);
    }
    bytes_free(&content);
    return form;
}

#endif
