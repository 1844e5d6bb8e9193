#include "formats/json.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/text.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* It works in a copy of the text that ends in a NUL, and decodes each string where it stands. */
typedef struct {
    Json *json;
    const char *file;
    char *at, *end;
    int line;
} Reader;

static bool expected(const Reader *reader, const char *what)
{
    if (reader->at >= reader->end)
        return sash_fail(
            "%s:%d: the file ends where %s should be: it is cut short. Export it again.",
            reader->file, reader->line, what);
    return sash_fail("%s:%d: this is not valid JSON: expected %s before \"%.*s\". Export it again.",
                     reader->file, reader->line, what,
                     (int)strcspn(reader->at, "\r\n") < 16 ? (int)strcspn(reader->at, "\r\n") : 16,
                     reader->at);
}

static void skip_space(Reader *reader)
{
    for (; *reader->at == ' ' || *reader->at == '\t' || *reader->at == '\r' || *reader->at == '\n';
         reader->at++)
        reader->line += *reader->at == '\n';
}

static bool take(Reader *reader, const char *word)
{
    size_t length = strlen(word);
    bool there = strncmp(reader->at, word, length) == 0;
    reader->at += there ? length : 0;
    return there;
}

/* ---- numbers ---- */

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

enum { MOST_DIGITS = 40 };

/* The significant digits, and the power of ten that they are to be multiplied by. */
typedef struct {
    char digits[MOST_DIGITS + 24];
    int count;
    long long exponent;
} Decimal;

static bool read_digits(Reader *reader, Decimal *decimal, bool fraction)
{
    if (!is_digit(*reader->at))
        return expected(reader, "a digit");
    for (; is_digit(*reader->at); reader->at++) {
        bool kept = decimal->count < MOST_DIGITS;
        if (kept && (decimal->count > 0 || *reader->at != '0'))
            decimal->digits[decimal->count++] = *reader->at;
        decimal->exponent += fraction ? -(int)kept : !kept;
    }
    return true;
}

static bool read_number(Reader *reader, double *number)
{
    Decimal decimal = {.count = 0};
    bool negative = take(reader, "-");
    if ((!take(reader, "0") && !read_digits(reader, &decimal, false)) ||
        (take(reader, ".") && !read_digits(reader, &decimal, true)))
        return false;
    if (take(reader, "e") || take(reader, "E")) {
        long long sign = take(reader, "-") ? -1 : (take(reader, "+"), 1), power = 0;
        if (!is_digit(*reader->at))
            return expected(reader, "a digit");
        for (; is_digit(*reader->at); reader->at++)
            power = power < 1000000000 ? power * 10 + (*reader->at - '0') : power;
        decimal.exponent += sign * power;
    }

    *number = 0;
    if (decimal.exponent == 0 && decimal.count <= 15) {
        for (int i = 0; i < decimal.count; i++)
            *number = *number * 10 + (decimal.digits[i] - '0');
    } else if (decimal.count > 0) { /* with no decimal point in it, the locale does not matter */
        snprintf(decimal.digits + decimal.count, 24, "e%lld", decimal.exponent);
        *number = strtod(decimal.digits, NULL);
    }
    *number = negative ? -*number : *number;
    return fabs(*number) <= DBL_MAX ||
           sash_fail("%s:%d: a number is too large. Keep it under 1e308.", reader->file,
                     reader->line);
}

/* ---- strings ---- */

static bool read_hex(Reader *reader, uint32_t *code)
{
    *code = 0;
    for (int i = 0; i < 4; i++, reader->at++) {
        int letter = *reader->at | 0x20;
        if (!is_digit(*reader->at) && (letter < 'a' || letter > 'f'))
            return expected(reader, "four hexadecimal digits");
        *code =
            *code * 16 + (uint32_t)(is_digit(*reader->at) ? *reader->at - '0' : letter - 'a' + 10);
    }
    return true;
}

static bool read_escape(Reader *reader, uint32_t *code)
{
    static const char names[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    const char *name = *reader->at ? strchr(names, *reader->at) : NULL;
    if (name) {
        reader->at++;
        *code = (uint32_t)meanings[name - names];
        return true;
    }
    if (!take(reader, "u"))
        return expected(reader, "an escape (write a backslash as two)");
    if (!read_hex(reader, code))
        return false;

    uint32_t low = 0;
    if (*code >> 10 == 0xD800 >> 10 && take(reader, "\\u") && read_hex(reader, &low) &&
        low >> 10 == 0xDC00 >> 10)
        *code = 0x10000 + ((*code & 0x3FF) << 10 | (low & 0x3FF));
    return (*code != 0 && *code >> 11 != 0xD800 >> 11) ||
           expected(reader, "a whole character, not a NUL or half a pair,");
}

static bool read_string(Reader *reader, const char **text)
{
    char *out = reader->at;
    *text = out;
    while (!take(reader, "\"")) {
        uint32_t code = 0;
        if ((unsigned char)*reader->at < ' ')
            return expected(reader, "a closing quote");
        if (take(reader, "\\")) {
            if (!read_escape(reader, &code))
                return false;
        } else {
            const char *next = reader->at;
            code = sash_utf8_next(&next);
            if (code == UTF8_INVALID && next == reader->at + 1)
                return sash_fail(
                    "%s:%d: the text is not UTF-8. Save the file as UTF-8, not as ANSI or CP949.",
                    reader->file, reader->line);
            reader->at += next - reader->at;
        }
        out += sash_utf8_write(out, code);
    }
    *out = 0;
    return true;
}

/* ---- values ---- */

static bool read_value(Reader *reader, int depth);

static bool read_items(Reader *reader, bool is_object, int depth)
{
    if (depth == LIMIT_NESTING)
        return sash_fail("%s:%d: it is nested more than %d deep, which is the limit. Check that it "
                         "is the right file.",
                         reader->file, reader->line, LIMIT_NESTING);
    const char *close = is_object ? "}" : "]";
    skip_space(reader);
    if (take(reader, close))
        return true;

    int last;
    do {
        skip_space(reader);
        if (is_object && !(*reader->at == '"' ? read_value(reader, depth + 1)
                                              : expected(reader, "a name in quotes")))
            return false;
        if (is_object && !take(reader, ":"))
            return expected(reader, "':'");
        last = reader->json->values.count;
        if (!read_value(reader, depth + 1))
            return false;
    } while (take(reader, ","));
    reader->json->values.items[last].last = true;
    return take(reader, close) || expected(reader, is_object ? "',' or '}'" : "',' or ']'");
}

static bool read_value(Reader *reader, int depth)
{
    skip_space(reader);
    int index = reader->json->values.count;
    JsonValue value = {.line = reader->line, .last = depth == 0};
    ARRAY_PUSH(reader->json->values, value);

    bool good = true;
    char first = *reader->at;
    if (take(reader, "{") || take(reader, "[")) {
        value.kind = first == '{' ? JSON_OBJECT : JSON_ARRAY;
        good = read_items(reader, first == '{', depth);
        value.span = reader->json->values.count - index - 1;
    } else if (take(reader, "\"")) {
        value.kind = JSON_STRING;
        good = read_string(reader, &value.text);
    } else if (first == '-' || is_digit(first)) {
        value.kind = JSON_NUMBER;
        good = read_number(reader, &value.number);
    } else if (take(reader, "true") || take(reader, "false")) {
        value.kind = JSON_BOOL;
        value.number = first == 't';
    } else if (!take(reader, "null")) {
        good = expected(reader, "a value");
    }
    reader->json->values.items[index] = value;
    skip_space(reader);
    return good;
}

bool sash_json_parse(Json *json, const char *file, const uint8_t *bytes, size_t size)
{
    *json = (Json){0};
    if (size > LIMIT_TEXT_BYTES)
        return sash_fail("%s: it is larger than %d MiB, which is the limit. Split it.", file,
                         LIMIT_TEXT_BYTES >> 20);
    if (size >= 2 && (bytes[0] == 0xFF || bytes[0] == 0xFE || bytes[0] == 0 || bytes[1] == 0))
        return sash_fail("%s: it is UTF-16, or not text at all. Save it as UTF-8.", file);

    json->strings = sash_alloc(size + 1);
    if (size)
        memcpy(json->strings, bytes, size);
    Reader reader = {json, file, json->strings, json->strings + size, 1};
    take(&reader, "\xEF\xBB\xBF");
    return read_value(&reader, 0) &&
           (reader.at == reader.end || expected(&reader, "the end of the file"));
}

void sash_json_free(Json *json)
{
    ARRAY_FREE(json->values);
    sash_free(json->strings);
}

/* ---- reading ---- */

static int span_of(const JsonValue *value)
{
    return value && (value->kind == JSON_ARRAY || value->kind == JSON_OBJECT) ? value->span : 0;
}

const JsonValue *sash_json_first(const JsonValue *container)
{
    return span_of(container) > 0 ? container + 1 : NULL;
}

const JsonValue *sash_json_next(const JsonValue *value)
{
    return value && !value->last ? value + 1 + span_of(value) : NULL;
}

const JsonValue *sash_json_member(const JsonValue *object, const char *key)
{
    const JsonValue *name = object && object->kind == JSON_OBJECT ? sash_json_first(object) : NULL;
    while (name && strcmp(name->text, key) != 0)
        name = sash_json_next(name + 1);
    return name ? name + 1 : NULL;
}

const char *sash_json_text(const JsonValue *value)
{
    return value && value->kind == JSON_STRING ? value->text : NULL;
}
