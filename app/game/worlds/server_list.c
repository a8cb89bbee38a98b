#include "game/worlds/server_list.h"

#include <string.h>

#include "base/system.h"
#include "base/system_private.h"
#include "base/text.h"

enum { MOST_SERVERS = 64, FILE_LIMIT = 1 << 20 };

static char *list_path(Error *error) {
    char *folder = system_data_folder(error);
    char *path = folder != NULL ? text_format("%s/servers.txt", folder) : NULL;
    free(folder);
    return path;
}

static void read_line(ServerList *list, char *line) {
    char *title = line + strcspn(line, " ");
    if (*title != '\0') *title++ = '\0';
    SavedServer server = {0};
    if (!invitation_from_text(line, &server.invitation, &(Error){0}) || !server.invitation.has_key)
        return;
    text_append(server.title, sizeof server.title, "%s", title);
    text_mend_utf8(server.title);
    ARRAY_PUSH(*list, server);
}

bool server_list_read(ServerList *list, Error *error) {
    list->count = 0;
    char *path = list_path(error);
    if (path == NULL) return false;
    bool missing = system_path_kind(path) == PATH_MISSING;
    char *text = missing ? NULL : system_read_file(path, FILE_LIMIT, &(size_t){0}, error);
    bool ok = missing || text != NULL;
    for (char *line = text; line != NULL && *line != '\0' && list->count < MOST_SERVERS;) {
        char *end = line + strcspn(line, "\r\n");
        char *next = end + (*end != '\0');
        *end = '\0';
        read_line(list, line);
        line = next;
    }
    free(text);
    free(path);
    return ok;
}

const SavedServer *server_list_find(const ServerList *list, const PublicKey *key) {
    for (size_t i = 0; i < list->count; i++) {
        if (key_equal(&list->items[i].invitation.key, key)) return &list->items[i];
    }
    return NULL;
}

static bool write_list(const ServerList *list, Error *error) {
    char *text = memory_copy_text("");
    for (size_t i = 0; i < list->count && i < MOST_SERVERS; i++) {
        const SavedServer *server = &list->items[i];
        char *invitation = invitation_to_text(&server->invitation);
        char *longer = text_format("%s%s %.*s\n", text, invitation,
                                   (int)strcspn(server->title, "\r\n"), server->title);
        free(invitation);
        free(text);
        text = longer;
    }
    char *path = list_path(error);
    char *draft = path != NULL ? system_draft_path(path) : NULL;
    bool ok = path != NULL && system_make_parents(path, error) &&
              system_write_private_file(draft, text, strlen(text), error) &&
              system_publish(draft, path, true, error);
    free(draft);
    free(path);
    free(text);
    return ok;
}

static bool read_without(ServerList *list, const Invitation *unwanted, Error *error) {
    if (!server_list_read(list, error)) return false;
    for (size_t i = list->count; i-- > 0;) {
        const Invitation *other = &list->items[i].invitation;
        if (key_equal(&other->key, &unwanted->key) &&
            other->places[0].port == unwanted->places[0].port)
            ARRAY_REMOVE(*list, i);
    }
    return true;
}

bool server_list_remember(ServerList *list, const SavedServer *server, Error *error) {
    SavedServer copy = *server;
    if (!read_without(list, &copy.invitation, error)) return false;
    ARRAY_PUSH(*list, copy);
    memmove(list->items + 1, list->items, (list->count - 1) * sizeof copy);
    list->items[0] = copy;
    return write_list(list, error);
}

bool server_list_forget(ServerList *list, const SavedServer *server, Error *error) {
    Invitation unwanted = server->invitation;
    return read_without(list, &unwanted, error) && write_list(list, error);
}
