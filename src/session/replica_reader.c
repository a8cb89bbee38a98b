#include "session/replica_reader.h"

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
    return client_run_line(session_client(session), line, model);
}

Reader replica_reader(Session *session) {
    return (Reader){session, begin, light, end, spares_file, send_model};
}
