/* Writes JSON to a stream, one top-level value a line. Inside an object every value takes a key;
 * elsewhere pass NULL. Any text comes out as valid JSON. One thread at a time. */
#ifndef BASE_JSON_H
#define BASE_JSON_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { JSON_DEPTH_MAX = 16 };

typedef struct {
    FILE *out;
    int32_t depth;
    char closers[JSON_DEPTH_MAX];
    bool needs_comma;
} Json;

void json_object(Json *json, const char *key);
void json_array(Json *json, const char *key);
void json_close(Json *json);
/* NULL is written as null. */
void json_text(Json *json, const char *key, const char *value);
void json_int(Json *json, const char *key, int64_t value);
void json_uint(Json *json, const char *key, uint64_t value);
void json_bool(Json *json, const char *key, bool value);
/* Writes two members of an object: KEY, the number, and KEY_text, the same digits as a string.
 * Readers that hold numbers as doubles, such as jq and JavaScript, round those above 2^53. */
void json_wide(Json *json, const char *key, uint64_t value);
/* As a string of 16 hex digits: many readers would round a 64-bit number. */
void json_hash(Json *json, const char *key, uint64_t value);

#endif
