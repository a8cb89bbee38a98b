#include "content/translate.h"

#include <stdio.h>

#include "base/text.h"

static const char *block_title(Catalogue catalogue, const Content *content, const char *name) {
    Error unknown;
    const Block *block = content != NULL ? content_find_block(content, name, &unknown) : NULL;
    return block != NULL ? catalogue_translate(catalogue, block->title) : name;
}

static void translate_part(ErrorPart part, Catalogue catalogue, const Content *content, char *text,
                           size_t size) {
    char bodies[TEMPLATE_MOST_ARGUMENTS][NAME_SIZE];
    const char *number = NULL;
    const char *at = part.english;
    Conversion conversion;
    for (int i = 0; template_next(&at, &conversion); i++) {
        const char **argument = &part.arguments[i];
        switch (conversion.type) {
        case ARGUMENT_NUMBER: number = number != NULL ? number : *argument; break;
        case ARGUMENT_BLOCK: *argument = block_title(catalogue, content, *argument); break;
        case ARGUMENT_TEXT: *argument = catalogue_translate(catalogue, *argument); break;
        case ARGUMENT_BODY:
            snprintf(bodies[i], sizeof bodies[i], "%s", *argument);
            text_capitalise(bodies[i]);
            *argument = catalogue_translate(catalogue, bodies[i]);
            break;
        default: break;
        }
    }
    uint64_t count = number != NULL ? strtoull(number + (*number == '-'), NULL, 10) : 1;
    const char *words = catalogue_message(catalogue, part.code, count);
    template_fill(words != NULL ? words : part.english, part.arguments, part.count, text, size);
}

void error_translate(const Error *error, Catalogue catalogue, const Content *content, char *text,
                     size_t size) {
    text[0] = '\0';
    ErrorPart part;
    for (size_t at = 0; error_next_part(error, &at, &part);)
        translate_part(part, catalogue, content, text, size);
    text_mend_utf8(text);
}
