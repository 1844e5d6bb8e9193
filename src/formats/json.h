/* JSON, read strictly (RFC 8259) into one flat array of values. A BOM is skipped, and the C locale
 * plays no part. An object's members are its keys and values in turn.
 *
 *     for (const JsonValue *item = sash_json_first(list); item; item = sash_json_next(item))
 *
 * Every reading function takes NULL, for a member that is not there. */
#ifndef SASH_FORMATS_JSON_H_INCLUDED
#define SASH_FORMATS_JSON_H_INCLUDED

#include "base/array.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    JSON_NULL,
    JSON_BOOL,
    JSON_NUMBER,
    JSON_NUMERAL,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonKind;

typedef struct {
    union {
        double number; /* also 0 or 1 for a bool */
        const char *text;
        int span; /* of an array or object: how many values it holds, at any depth */
    };
    int line;
    uint8_t kind;
    bool last; /* of its array or object */
} JsonValue;

typedef struct {
    ARRAY(JsonValue) values; /* the first is the whole */
    char *strings;
} Json;

typedef struct {
    /* An array of whole numbers under this key stays text, without its brackets: a million tiles
     * then cost nothing more. */
    const char *packed_key;
    bool numerals;      /* a number is a JSON_NUMERAL, whose text goes on past its end */
    const char *remedy; /* for bad syntax; "Export it again." */
} JsonOptions;

/* False, with a message that names `file` and the line. Free it either way. */
bool sash_json_parse(Json *json, const char *file, const uint8_t *bytes, size_t size);
bool sash_json_parse_with(Json *json, const char *file, const uint8_t *bytes, size_t size,
                          JsonOptions options);
void sash_json_free(Json *json);

const JsonValue *sash_json_first(const JsonValue *container);
const JsonValue *sash_json_next(const JsonValue *value);
const JsonValue *sash_json_member(const JsonValue *object, const char *key);
const char *sash_json_text(const JsonValue *value); /* NULL unless it is a string */

#endif
