#include "base/plural.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { DEEPEST = 64 };

typedef struct Parser {
    const char *at;
    uint64_t n;
    int depth;
    bool failed;
} Parser;

typedef enum Operator {
    OR,
    AND,
    EQUAL,
    UNEQUAL,
    AT_MOST,
    AT_LEAST,
    LESS,
    MORE,
    PLUS,
    MINUS,
    TIMES,
    DIVIDE,
    REMAINDER
} Operator;

// A sign comes before the shorter one that it begins with.
static const struct {
    const char *sign;
    int precedence;
} OPERATORS[] = {
    [OR] = {"||", 1},      [AND] = {"&&", 2},      [EQUAL] = {"==", 3}, [UNEQUAL] = {"!=", 3},
    [AT_MOST] = {"<=", 4}, [AT_LEAST] = {">=", 4}, [LESS] = {"<", 4},   [MORE] = {">", 4},
    [PLUS] = {"+", 5},     [MINUS] = {"-", 5},     [TIMES] = {"*", 6},  [DIVIDE] = {"/", 6},
    [REMAINDER] = {"%", 6}};

static bool sees(Parser *parser, const char *sign) {
    parser->at += strspn(parser->at, " \t");
    return !parser->failed && strncmp(parser->at, sign, strlen(sign)) == 0;
}

static bool takes(Parser *parser, const char *sign) {
    if (!sees(parser, sign)) return false;
    parser->at += strlen(sign);
    return true;
}

static uint64_t apply(Operator which, uint64_t a, uint64_t b) {
    switch (which) {
    case OR: return a != 0 || b != 0;
    case AND: return a != 0 && b != 0;
    case EQUAL: return a == b;
    case UNEQUAL: return a != b;
    case AT_MOST: return a <= b;
    case AT_LEAST: return a >= b;
    case LESS: return a < b;
    case MORE: return a > b;
    case PLUS: return a + b;
    case MINUS: return a - b;
    case TIMES: return a * b;
    case DIVIDE: return b != 0 ? a / b : 0;
    default: return b != 0 ? a % b : 0;
    }
}

// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST
static uint64_t read_expression(Parser *parser);

static uint64_t read_operand(Parser *parser) {
    int negations = 0;
    while (takes(parser, "!")) negations++;
    uint64_t value = parser->n;
    if (takes(parser, "(")) {
        value = read_expression(parser);
        parser->failed |= !takes(parser, ")");
    } else if (!takes(parser, "n")) {
        char *end = NULL;
        value = strtoull(parser->at, &end, 10);
        parser->failed |= end == parser->at;
        parser->at = end;
    }
    while (negations-- > 0) value = value == 0;
    return value;
}

// Reads operands that are joined by operators of at least that precedence.
static uint64_t read_operations(Parser *parser, int precedence) {
    for (uint64_t value = read_operand(parser);;) {
        size_t next = 0;
        while (next < COUNT_OF(OPERATORS) && !sees(parser, OPERATORS[next].sign)) next++;
        if (next == COUNT_OF(OPERATORS) || OPERATORS[next].precedence < precedence) return value;
        takes(parser, OPERATORS[next].sign);
        value =
            apply((Operator)next, value, read_operations(parser, OPERATORS[next].precedence + 1));
    }
}

static uint64_t read_expression(Parser *parser) {
    parser->failed |= ++parser->depth > DEEPEST;
    uint64_t value = read_operations(parser, 1);
    if (takes(parser, "?")) {
        uint64_t then = read_expression(parser);
        parser->failed |= !takes(parser, ":");
        uint64_t otherwise = read_expression(parser);
        value = value != 0 ? then : otherwise;
    }
    parser->depth--;
    return value;
}
// NOLINTEND(misc-no-recursion)

uint64_t plural_form(const char *rule, uint64_t n) {
    Parser parser = {.at = rule, .n = n};
    uint64_t form = read_expression(&parser);
    return !parser.failed && strchr(";\n", *parser.at) != NULL ? form : 0;
}
