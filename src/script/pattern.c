#include "script/pattern.h"

#include <ctype.h>
#include <string.h>

enum { DEEPEST = 200, STEPS_A_CHARGE = 1024 };

static void pay(Matcher *matcher) {
    double steps = (double)matcher->unpaid;
    matcher->unpaid = 0;
    sandbox_charge(matcher->lua, steps);
}

static void spend(Matcher *matcher, ptrdiff_t steps) {
    matcher->unpaid += (size_t)steps;
    if (matcher->unpaid >= STEPS_A_CHARGE) pay(matcher);
}

static const char *refuse(const Matcher *matcher, const char *message) {
    luaL_error(matcher->lua, "%s", message);
    return NULL;
}

// For what follows a %. A capital is the opposite of its small letter.
static bool in_class(int byte, int letter) {
    bool in = false;
    switch (letter | 0x20) {
    case 'a': in = isalpha(byte); break;
    case 'c': in = iscntrl(byte); break;
    case 'd': in = isdigit(byte); break;
    case 'g': in = isgraph(byte); break;
    case 'l': in = islower(byte); break;
    case 'p': in = ispunct(byte); break;
    case 's': in = isspace(byte); break;
    case 'u': in = isupper(byte); break;
    case 'w': in = isalnum(byte); break;
    case 'x': in = isxdigit(byte); break;
    case 'z': in = byte == 0; break;
    default: return byte == letter;
    }
    return in == (letter >= 'a');
}

// One character, escape or set of a pattern.
typedef struct Item {
    const char *start, *end;
} Item;

static Item item_at(Matcher *matcher, const char *start) {
    const char *end = start + 1;
    if (*start == '%' && end++ == matcher->pattern_end)
        refuse(matcher, "malformed pattern (ends with '%')");
    if (*start != '[') return (Item){start, end};
    const char *first = end + (*end == '^');
    for (end = first; end < matcher->pattern_end && (*end != ']' || end == first);)
        end += *end == '%' ? 2 : 1;
    if (end >= matcher->pattern_end) refuse(matcher, "malformed pattern (missing ']')");
    spend(matcher, (end - start) / 4);
    return (Item){start, end + 1};
}

static bool in_set(Matcher *matcher, Item set, int byte) {
    const unsigned char *at = (const unsigned char *)set.start + 1;
    const unsigned char *last = (const unsigned char *)set.end - 1;
    bool opposite = *at == '^';
    spend(matcher, (last - at) / 4);
    bool in = false;
    for (at += opposite; !in && at < last;) {
        int length = *at == '%' ? 2 : at + 2 < last && at[1] == '-' ? 3 : 1;
        in = length == 2 ? in_class(byte, at[1]) : at[0] <= byte && byte <= at[length - 1];
        at += length;
    }
    return in != opposite;
}

static bool accepts(Matcher *matcher, Item item, const char *at) {
    spend(matcher, 1);
    if (at == matcher->text_end) return false;
    if (*item.start == '[') return in_set(matcher, item, (unsigned char)*at);
    if (*item.start == '%') return in_class((unsigned char)*at, (unsigned char)item.start[1]);
    return *item.start == '.' || *item.start == *at;
}

static const char *skip_balanced(Matcher *matcher, const char *at, const char *pair) {
    if (pair + 2 > matcher->pattern_end)
        return refuse(matcher, "malformed pattern (missing arguments to '%b')");
    if (at == matcher->text_end || *at != pair[0]) return NULL;
    const char *end = at + 1;
    size_t open = 1;
    for (; open > 0 && end < matcher->text_end; end++)
        open = *end == pair[1] ? open - 1 : open + (*end == pair[0]);
    spend(matcher, (end - at) / 4);
    return open == 0 ? end : NULL;
}

static const char *skip_copy(Matcher *matcher, const char *at, int number) {
    if (number < 1 || number > matcher->count ||
        matcher->captures[number - 1].length == CAPTURE_OPEN) {
        luaL_error(matcher->lua, "invalid capture index %%%d", number);
        return NULL;
    }
    Capture capture = matcher->captures[number - 1];
    if (capture.length < 0 || capture.length > matcher->text_end - at) return NULL;
    spend(matcher, 1 + capture.length / BYTES_AN_INSTRUCTION);
    return memcmp(at, capture.start, (size_t)capture.length) == 0 ? at + capture.length : NULL;
}

// %b, %f or a digit, none of which can repeat. It steps `*pattern` over it.
static const char *match_escape(Matcher *matcher, const char *at, const char **pattern) {
    char letter = (*pattern)[1];
    const char *rest = *pattern += 2;
    spend(matcher, 1);
    if (letter == 'b') {
        *pattern += 2;
        return skip_balanced(matcher, at, rest);
    }
    if (letter != 'f') return skip_copy(matcher, at, letter - '0');
    if (*rest != '[') return refuse(matcher, "missing '[' after '%f' in pattern");
    Item set = item_at(matcher, rest);
    *pattern = set.end;
    bool was_in = in_set(matcher, set, at > matcher->text ? (unsigned char)at[-1] : 0);
    return !was_in && in_set(matcher, set, (unsigned char)*at) ? at : NULL;
}

// NOLINTBEGIN(misc-no-recursion): bounded by DEEPEST
static const char *descend(Matcher *matcher, const char *at, const char *pattern);

static const char *open_capture(Matcher *matcher, const char *at, const char *rest) {
    if (matcher->count == MAX_CAPTURES) return refuse(matcher, "too many captures");
    bool position = *rest == ')';
    matcher->captures[matcher->count++] = (Capture){at, position ? CAPTURE_POSITION : CAPTURE_OPEN};
    const char *end = descend(matcher, at, rest + position);
    if (end == NULL) matcher->count--;
    return end;
}

static const char *close_capture(Matcher *matcher, const char *at, const char *rest) {
    int index = matcher->count - 1;
    while (index >= 0 && matcher->captures[index].length != CAPTURE_OPEN) index--;
    if (index < 0) return refuse(matcher, "invalid pattern capture");
    matcher->captures[index].length = at - matcher->captures[index].start;
    const char *end = descend(matcher, at, rest);
    if (end == NULL) matcher->captures[index].length = CAPTURE_OPEN;
    return end;
}

// The item is known to accept the character at `at`.
static const char *match_repeats(Matcher *matcher, const char *at, Item item) {
    const char *rest = item.end + 1;
    const char *end = NULL;
    if (*item.end == '-') {
        while ((end = descend(matcher, at, rest)) == NULL && accepts(matcher, item, at)) at++;
        return end;
    }
    ptrdiff_t count = 1;
    while (accepts(matcher, item, at + count)) count++;
    for (; end == NULL && count >= (*item.end == '+'); count--)
        end = descend(matcher, at + count, rest);
    return end;
}

static const char *match_items(Matcher *matcher, const char *at, const char *pattern) {
    while (at != NULL && pattern < matcher->pattern_end) {
        if (*pattern == '(') return open_capture(matcher, at, pattern + 1);
        if (*pattern == ')') return close_capture(matcher, at, pattern + 1);
        if (*pattern == '$' && pattern + 1 == matcher->pattern_end)
            return at == matcher->text_end ? at : NULL;
        if (*pattern == '%' &&
            (pattern[1] == 'b' || pattern[1] == 'f' || isdigit((unsigned char)pattern[1]))) {
            at = match_escape(matcher, at, &pattern);
            continue;
        }
        Item item = item_at(matcher, pattern);
        char suffix = *item.end;
        bool accepted = accepts(matcher, item, at);
        bool repeats = suffix == '*' || suffix == '-' || suffix == '+';
        if (accepted && repeats) return match_repeats(matcher, at, item);
        if (suffix == '?' || suffix == '*' || suffix == '-') {
            pattern = item.end + 1;
            const char *end = accepted ? descend(matcher, at + 1, pattern) : NULL;
            if (end != NULL) return end;
        } else {
            pattern = item.end;
            at = accepted ? at + 1 : NULL;
        }
    }
    return at;
}

static const char *descend(Matcher *matcher, const char *at, const char *pattern) {
    if (++matcher->depth > DEEPEST) return refuse(matcher, "pattern too complex");
    spend(matcher, 1);
    const char *end = match_items(matcher, at, pattern);
    matcher->depth--;
    return end;
}
// NOLINTEND(misc-no-recursion)

const char *pattern_match(Matcher *matcher, const char *at) {
    matcher->depth = matcher->count = 0;
    const char *end = descend(matcher, at, matcher->pattern);
    pay(matcher);
    return end;
}
