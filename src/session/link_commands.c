// Commands that concern the link to a remote server.
#include "base/parse.h"
#include "session/handlers.h"

static bool run_net(Call *call) {
    LinkStats stats = session_link_stats(console_of(call)->session);
    reply(call, "ping", json_real(round(stats.ping * 10) / 10));
    reply(call, "corrections", json_integer(stats.corrections));
    reply(call, "received", json_integer((json_int_t)stats.received));
    return reply(call, "sent", json_integer((json_int_t)stats.sent));
}

static bool goes_on(void *context, double share) {
    (void)share;
    const ConsoleHost *host = context;
    return host->interrupted == NULL || !host->interrupted(host->context);
}

static bool run_wait(Call *call) {
    Console *console = console_of(call);
    int ticks = 0;
    return parse_int(call->arguments[0], "the number of ticks", 0, WAIT_LIMIT, &ticks,
                     call->error) &&
           session_pass_time(console->session, ticks,
                             (Progress){.go_on = goes_on, .context = &console->host},
                             call->error) &&
           reply(call, "tick", json_integer(client_state(client_of(call))->tick));
}

const Handler LINK_HANDLERS[] = {{"net", run_net}, {"wait", run_wait}, {NULL, NULL}};
