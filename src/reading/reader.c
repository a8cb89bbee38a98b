#include "reading/handlers.h"

static const Handler *const TABLES[] = {BLOCK_HANDLERS, MODEL_HANDLERS, NULL};

bool reader_has_command(const ConsoleCommand *command) {
    for (const Handler *const *table = TABLES; *table != NULL; table++) {
        for (const Handler *handler = *table; handler->name != NULL; handler++) {
            if (strcmp(handler->name, command->name) == 0) return true;
        }
    }
    return false;
}

bool reader_run(const Reader *reader, Call *call) {
    call->context = (void *)reader;
    return call_handler(call, TABLES);
}

json_t *reader_conclude(Call *call, bool ok) {
    return ok || reply_is_ok(call->reply, &(Error){0}) ? call_conclude(call, ok) : call->reply;
}
