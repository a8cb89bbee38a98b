#include "protocol/request.h"

void request_free(Request *request) {
    free(request->line);
    clipboard_release(request->model);
}
