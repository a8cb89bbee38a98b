#include "session/replica_reader.h"

#include "protocol/codec.h"

static Edit begin(void *session, const Call *call, Progress progress) {
    return client_begin_reading(session_client(session), progress, call->error);
}

static Light light(void *session, const Call *call, Cell cell) {
    (void)call;
    return client_light(session_client(session), cell);
}

static void end(void *session) { client_end_reading(session_client(session)); }

static bool spares_file(void *session, const char *path, Error *error) {
    return storage_spares_file(session_storage(session), path, error);
}

static json_t *send_model(void *session, const Call *call, const char *line, Clipboard *model) {
    (void)call;
    if (session_is_remote(session)) {
        Packet packet = request_encode(&(Request){REQUEST_LINE, .text = "", .model = model});
        bool fits = packet.count + CONSOLE_LINE_LIMIT < LARGEST_REQUEST;
        ARRAY_FREE(packet);
        Error error;
        error_set(&error,
                  "model_too_large|the model is too large to send; a server takes %d MiB, packed",
                  LARGEST_REQUEST >> 20);
        if (!fits) return reply_refusal(&error);
    }
    return client_run_line(session_client(session), line, model);
}

Reader replica_reader(Session *session) {
    return (Reader){session, begin, light, end, spares_file, send_model};
}
