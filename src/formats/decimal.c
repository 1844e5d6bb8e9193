#include "formats/decimal.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_DIGITS = 40, EXPONENT_ROOM = 24 };

/* The significant digits, and the power of ten that they are to be multiplied by. */
typedef struct {
    char digits[MOST_DIGITS + EXPONENT_ROOM];
    int count;
    long long exponent;
} Decimal;

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static const char *read_digits(const char *at, Decimal *decimal, bool fraction)
{
    if (!is_digit(*at))
        return NULL;
    for (; is_digit(*at); at++) {
        bool kept = decimal->count < MOST_DIGITS;
        if (kept && (decimal->count > 0 || *at != '0'))
            decimal->digits[decimal->count++] = *at;
        decimal->exponent += fraction ? -(int)kept : !kept;
    }
    return at;
}

static const char *read_exponent(const char *at, Decimal *decimal)
{
    long long sign = *at == '-' ? -1 : 1, power = 0;
    at += *at == '-' || *at == '+';
    if (!is_digit(*at))
        return NULL;
    for (; is_digit(*at); at++)
        power = power < 1000000000 ? power * 10 + (*at - '0') : power;
    decimal->exponent += sign * power;
    return at;
}

const char *sash_decimal_read(const char *text, double *number)
{
    Decimal decimal = {.count = 0};
    bool negative = *text == '-';
    const char *at = text + negative;
    at = *at == '0' ? at + 1 : read_digits(at, &decimal, false);
    if (at && *at == '.')
        at = read_digits(at + 1, &decimal, true);
    if (at && (*at == 'e' || *at == 'E'))
        at = read_exponent(at + 1, &decimal);

    *number = 0;
    if (decimal.exponent == 0 && decimal.count <= 15) {
        for (int i = 0; i < decimal.count; i++)
            *number = *number * 10 + (decimal.digits[i] - '0');
    } else if (decimal.count > 0) { /* with no decimal point in it, the locale does not matter */
        snprintf(decimal.digits + decimal.count, EXPONENT_ROOM, "e%lld", decimal.exponent);
        *number = strtod(decimal.digits, NULL);
    }
    *number = negative ? -*number : *number;
    return at;
}
