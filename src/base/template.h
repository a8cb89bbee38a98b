// The wording of a message, with a conversion in the place of each argument. A template is written
// as a format for printf, so that the compiler checks the arguments. But it is never given to
// printf, so one from a mod or a server can do no harm.
//
//     %d %u %f %g   a number; l, ll, z and a precision are understood
//     %s            a string that is shown as it is, such as a path; %.40s and %.*s cut it
//     %s{block}     the name of a block or an item, which the window shows by its title
//     %s{body}      the name of a planet, a moon or the star, likewise
//     %s{text}      a word or a sentence that a catalogue may have
//     %2$s          in a translation, the second argument
#pragma once

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>

enum { TEMPLATE_MOST_ARGUMENTS = 8 };

typedef enum ArgumentType {
    ARGUMENT_INVALID,
    ARGUMENT_NUMBER,
    ARGUMENT_STRING,
    ARGUMENT_BLOCK,
    ARGUMENT_BODY,
    ARGUMENT_TEXT
} ArgumentType;

enum { PRECISION_NONE = -1, PRECISION_ARGUMENT = -2 };

typedef struct Conversion {
    const char *start; // its '%'
    ArgumentType type;
    int position; // from 1; 0 if it takes the next argument
    int precision;
    char size;   // 'l', 'L' for ll, 'z' or 0
    char letter; // 'd', 'u', 'f', 'g' or 's'
} Conversion;

// Finds the next conversion and steps over it. False if there is none.
bool template_next(const char **at, Conversion *conversion);

// How many arguments it takes; -1 if too many, or if a conversion is invalid or has a position.
int template_count(const char *template);

// Takes a conversion's argument from the list, and prints it.
void conversion_print(const Conversion *conversion, va_list *arguments, char *text, size_t size);

// Appends the template to `text`, with printed arguments in their places. What does not fit is cut,
// and a conversion that has no argument is left out.
void template_fill(const char *template, const char *const *arguments, int count, char *text,
                   size_t size);
