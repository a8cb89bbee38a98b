#include "protocol/request.h"

void request_free(Request *request) {
    free(request->text);
    clipboard_release(request->model);
}
