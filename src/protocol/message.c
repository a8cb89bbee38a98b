#include "protocol/message.h"

Message message_of(MessageKind kind) {
    Message message;
    memset(&message, 0, sizeof message); // an initialiser would clear only a union's first member
    message.kind = kind;
    return message;
}

void message_free(Message *message) {
    switch (message->kind) {
    case MESSAGE_WELCOME: universe_release(message->welcome.universe); break;
    case MESSAGE_ROSTER: ARRAY_FREE(message->roster); break;
    case MESSAGE_CHUNK:
        chunk_release(message->chunk.cells);
        free(message->chunk.fault);
        break;
    case MESSAGE_CELLS: ARRAY_FREE(message->cells); break;
    case MESSAGE_EDITED: ARRAY_FREE(message->edited); break;
    case MESSAGE_DIGESTS: digest_list_free(&message->digests); break;
    case MESSAGE_CLIPBOARD: clipboard_release(message->clipboard); break;
    case MESSAGE_MOTIONS: ARRAY_FREE(message->motions); break;
    case MESSAGE_DROPS:
        ARRAY_FREE(message->drops.changed);
        ARRAY_FREE(message->drops.gone);
        break;
    case MESSAGE_CREATURES:
    case MESSAGE_CREATURE_MOTIONS:
        ARRAY_FREE(message->creatures.changed);
        ARRAY_FREE(message->creatures.gone);
        break;
    case MESSAGE_LOST_BOXES: ARRAY_FREE(message->lost_boxes); break;
    case MESSAGE_WAYPOINTS:
        ARRAY_FREE(message->marks.waypoints);
        ARRAY_FREE(message->marks.places);
        break;
    case MESSAGE_EXPLORED: ARRAY_FREE(message->sheets); break;
    case MESSAGE_PINGS: ARRAY_FREE(message->pings); break;
    case MESSAGE_FORM: free(message->form); break;
    case MESSAGE_DISPLAY: free(message->display); break;
    case MESSAGE_EFFECT: free(message->effect); break;
    case MESSAGE_CHAT: free(message->chat); break;
    case MESSAGE_STATUS: free(message->status); break;
    case MESSAGE_EVENTS: ARRAY_FREE(message->events); break;
    case MESSAGE_NOTICE: free(message->notice); break;
    case MESSAGE_REPLY: json_decref(message->reply); break;
    default: break;
    }
}
