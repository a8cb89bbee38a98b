// The commands that read blocks or use model files, and `help`. They run where the line was typed:
// in a client, on its replica, or in a dedicated server's console, on the world itself. A Reader is
// the context of their calls, and stands for that place.
#pragma once

#include "console/call.h"
#include "edit/clipboard.h"
#include "light/flood.h"

// The blocks are those of the body of the call's player.
typedef struct Reader {
    void *context;
    Edit (*begin)(void *context, const Call *call, Progress progress);
    Light (*light)(void *context, const Call *call, Cell cell);
    void (*end)(void *context); // may drop the chunks that were read

    // Fails for a file that is a world's.
    bool (*spares_file)(void *context, const char *path, Error *error);

    // Has the server run a line for the call's player, with a model. Returns its reply.
    json_t *(*send_model)(void *context, const Call *call, const char *line, Clipboard *model);
} Reader;

bool reader_has_command(const ConsoleCommand *command);

// As call_handler. It makes the reader the call's context.
bool reader_run(const Reader *reader, Call *call);

// As call_conclude, but it keeps the refusal of a command that went on to the server.
json_t *reader_conclude(Call *call, bool ok);
