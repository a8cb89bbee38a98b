#include "protocol/request.h"

void request_free(Request *request) {
    free(request->text);
    free(request->answer);
    clipboard_release(request->model);
}
