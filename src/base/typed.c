#include "base/typed.h"

#include <string.h>
#include <unictype.h>
#include <uninorm.h>
#include <unistr.h>

#include "base/memory.h"
#include "base/text.h"

// Languages disagree on which marks open and which close, so any of a kind does either.
static const struct {
    const char *marks;
    bool single;
} QUOTES[] = {{"\"“”„‟＂", false}, {"«»", false}, {"「」『』", false}, {"'‘’‚‛", true}};

uint32_t typed_meaning(uint32_t character) {
    if (uc_is_property_white_space(character)) return ' ';
    if (character < 128) return character;
    if (uc_is_property_dash(character)) return '-';
    // Joiners and tags are parts of words and of emoji.
    if (uc_is_general_category_withtable(character, UC_CATEGORY_MASK_Cf) &&
        uc_is_property_default_ignorable_code_point(character) &&
        !uc_is_property_join_control(character) && character <= UINT16_MAX)
        return TYPED_NOTHING;
    int kind = 0;
    ucs4_t parts[UC_DECOMPOSITION_MAX_LENGTH];
    bool wide = uc_decomposition(character, &kind, parts) == 1 && kind == UC_DECOMP_WIDE;
    return wide && parts[0] < 128 ? parts[0] : character;
}

void typed_simplify(char *text) {
    char *to = text;
    for (const char *next = text; *next != '\0';) {
        const char *from = next;
        uint32_t meaning = typed_meaning(text_next_character(&next));
        if (meaning < 128) *to++ = (char)meaning;
        while (meaning >= 128 && meaning != TYPED_NOTHING && from < next) *to++ = *from++;
    }
    *to = '\0';
}

static bool is_blank(uint32_t character) {
    uint32_t meaning = typed_meaning(character);
    return meaning == ' ' || meaning == TYPED_NOTHING;
}

const char *typed_skip_spaces(const char *text) {
    for (const char *next = text; is_blank(text_next_character(&next));) text = next;
    return text;
}

size_t typed_trimmed_length(const char *text, size_t length) {
    const char *end = text;
    for (const char *next = text; next < text + length;) {
        if (!is_blank(text_next_character(&next))) end = next;
    }
    return (size_t)(end - text);
}

static bool is_among(uint32_t character, const char *marks) {
    return character != 0 && u8_strchr((const uint8_t *)marks, character) != NULL;
}

Quotation typed_quotation(const char *text) {
    uint32_t first = text_next_character(&text);
    size_t kind = 0;
    while (kind < COUNT_OF(QUOTES) && !is_among(first, QUOTES[kind].marks)) kind++;
    if (kind == COUNT_OF(QUOTES)) return (Quotation){0};
    Quotation quotation = {.inside = text, .single = QUOTES[kind].single};
    for (const char *next = text; *next != '\0' && quotation.after == NULL;) {
        quotation.length = (size_t)(next - text);
        if (is_among(text_next_character(&next), QUOTES[kind].marks) &&
            (*next == '\0' || typed_skip_spaces(next) != next))
            quotation.after = next;
    }
    return quotation;
}
