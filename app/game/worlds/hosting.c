#include "game/worlds/hosting.h"

#include <string.h>

#include "base/system.h"
#include "base/text.h"

static bool load_key(KeyPair *pair, Error *error) {
    char *folder = system_data_folder(error);
    char *path = folder != NULL ? text_format("%s/host.key", folder) : NULL;
    bool ok = path != NULL && key_pair_load(path, pair, error);
    free(path);
    free(folder);
    return ok;
}

bool hosting_open(Hosting *hosting, Session *session, const Settings *settings, const char *title,
                  Error *error) {
    char password[PASSWORD_SIZE];
    password_make(password);
    HostOptions options = {.place.port = NET_DEFAULT_PORT,
                           .password = password,
                           .announces = settings->values[SETTING_ANNOUNCE] != 0,
                           .title = title};
    bool chosen = settings->listen[0] != '\0';
    if ((chosen && !host_port_from_text(settings->listen, true, &options.place, error)) ||
        !load_key(&options.identity, error))
        return false;
    Host *host = host_open(session_server(session), &options, error);
    if (host == NULL && !chosen && strcmp(error->code, "port_in_use") == 0) {
        options.place.port = 0;
        host = host_open(session_server(session), &options, error);
    }
    if (host == NULL) return false;
    *hosting = (Hosting){.host = host, .invitation = host_invitation(host)};
    memcpy(hosting->invitation.password, password, sizeof password);
    hosting->text = invitation_to_text(&hosting->invitation);
    return true;
}

void hosting_close(Hosting *hosting) {
    host_close(hosting->host);
    free(hosting->text);
    *hosting = (Hosting){0};
}
