#include "base/template.h"

#include <stdio.h>
#include <string.h>

static bool skip(const char **at, const char *wanted) {
    bool there = strncmp(*at, wanted, strlen(wanted)) == 0;
    if (there) *at += strlen(wanted);
    return there;
}

static int read_digits(const char **at) {
    int number = 0;
    for (; **at >= '0' && **at <= '9' && number < 1000; ++*at) number = 10 * number + (**at - '0');
    return number;
}

static ArgumentType read_string_type(const char **at) {
    if (skip(at, "{block}")) return ARGUMENT_BLOCK;
    if (skip(at, "{body}")) return ARGUMENT_BODY;
    return skip(at, "{text}") ? ARGUMENT_TEXT : ARGUMENT_STRING;
}

bool template_next(const char **at, Conversion *conversion) {
    do *at += strcspn(*at, "%");
    while (skip(at, "%%"));
    if (**at == '\0') return false;
    *conversion = (Conversion){.start = (*at)++, .precision = PRECISION_NONE};
    conversion->position = read_digits(at);
    if (*at > conversion->start + 1 && !skip(at, "$")) return true;
    if (skip(at, ".")) conversion->precision = skip(at, "*") ? PRECISION_ARGUMENT : read_digits(at);
    conversion->size = (char)(skip(at, "ll") ? 'L' : skip(at, "l") ? 'l' : skip(at, "z") ? 'z' : 0);
    if (**at == '\0' || strchr("dufgs", **at) == NULL) return true;
    conversion->letter = *(*at)++;
    conversion->type = conversion->letter == 's' ? read_string_type(at) : ARGUMENT_NUMBER;
    return true;
}

int template_count(const char *template) {
    int count = 0;
    for (Conversion conversion; template_next(&template, &conversion);) {
        if (conversion.type == ARGUMENT_INVALID || conversion.position != 0 ||
            ++count > TEMPLATE_MOST_ARGUMENTS)
            return -1;
    }
    return count;
}

// NOLINTBEGIN(bugprone-branch-clone, clang-analyzer-valist.Uninitialized): the branches differ in
// their types, and the caller has started the list.
static long long take_signed(char size, va_list *arguments) {
    switch (size) {
    case 'L': return va_arg(*arguments, long long);
    case 'l': return va_arg(*arguments, long);
    case 'z': return va_arg(*arguments, ptrdiff_t);
    default: return va_arg(*arguments, int);
    }
}

static unsigned long long take_unsigned(char size, va_list *arguments) {
    switch (size) {
    case 'L': return va_arg(*arguments, unsigned long long);
    case 'l': return va_arg(*arguments, unsigned long);
    case 'z': return va_arg(*arguments, size_t);
    default: return va_arg(*arguments, unsigned);
    }
}

void conversion_print(const Conversion *conversion, va_list *arguments, char *text, size_t size) {
    int digits = conversion->precision;
    if (digits == PRECISION_ARGUMENT) digits = va_arg(*arguments, int);
    char width = conversion->size;
    switch (conversion->letter) {
    case 'd': snprintf(text, size, "%.*lld", digits, take_signed(width, arguments)); break;
    case 'u': snprintf(text, size, "%.*llu", digits, take_unsigned(width, arguments)); break;
    case 'f': snprintf(text, size, "%.*f", digits, va_arg(*arguments, double)); break;
    case 'g': snprintf(text, size, "%.*g", digits, va_arg(*arguments, double)); break;
    default: snprintf(text, size, "%.*s", digits, va_arg(*arguments, const char *));
    }
}
// NOLINTEND(bugprone-branch-clone, clang-analyzer-valist.Uninitialized)

void template_fill(const char *template, const char *const *arguments, int count, char *text,
                   size_t size) {
    size_t used = strlen(text);
    for (int next = 0; *template != '\0' && used + 1 < size;) {
        Conversion conversion;
        if (skip(&template, "%%")) {
            text[used++] = '%';
        } else if (*template != '%') {
            text[used++] = *template ++;
        } else if (template_next(&template, &conversion)) {
            int index = conversion.position != 0 ? conversion.position - 1 : next++;
            if (index >= count) continue;
            size_t length = strnlen(arguments[index], size - 1 - used);
            memcpy(text + used, arguments[index], length);
            used += length;
        }
    }
    text[used] = '\0';
}
