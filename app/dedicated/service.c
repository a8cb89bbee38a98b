#include "dedicated/service.h"

#include "base/system.h"
#include "program/signals.h"
#include "server/commands/server_console.h"
#include "server/world/residency.h"

// Seconds.
#define TICK_PERIOD (1.0 / TICKS_PER_SECOND)
#define MOST_BEHIND 0.25    // of ticks that are made up for; more are skipped
#define WORKER_PERIOD 0.002 // between looks for the results of workers that are busy
#define SLEEP_PERIOD 0.25   // between looks for a signal
#define COMPLAINT_PERIOD 60.0

// After serving between ticks, the thread rests so many times as long. Otherwise a crowd's packets
// would have it serve without a pause.
#define REST_FACTOR 2

typedef struct Service {
    Server *server;
    World *world;
    Host *host;
    Inbox *inbox;
    Log *log;
    bool awake;
    double tick_due, complaint_due;
    double skipped; // seconds, since the last complaint
    Notice trouble; // with saving, as it was last logged
} Service;

static bool must_stop(Service *service) {
    return signals_ask_to_stop() || inbox_wants_stop(service->inbox);
}

static void set_awake(Service *service, bool awake) {
    if (awake == service->awake) return;
    service->awake = awake;
    service->tick_due = system_seconds() + TICK_PERIOD;
    if (awake) return;
    storage_snapshot(service->world->storage);
    world_trim(service->world);
}

static void tick(Service *service) {
    server_tick(service->server);
    service->tick_due += TICK_PERIOD;
    double now = system_seconds();
    if (now - service->tick_due > MOST_BEHIND) {
        service->skipped += now - service->tick_due;
        service->tick_due = now;
    }
    if (service->skipped == 0 || now < service->complaint_due) return;
    log_line(service->log, "the server fell behind, and skipped %.1f s", service->skipped);
    service->skipped = 0;
    service->complaint_due = now + COMPLAINT_PERIOD;
}

static void keep_saved(Service *service) {
    Storage *storage = service->world->storage;
    storage_autosave(storage, service->awake ? AUTOSAVE_PERIOD : INFINITY);
    const Notice *trouble = NULL;
    for (int body = 0; trouble == NULL && body < service->world->universe->system.count; body++)
        trouble = storage_trouble(storage, body);
    if (trouble != NULL && strcmp(trouble->message, service->trouble.message) != 0)
        log_line(service->log, "%s", trouble->message);
    service->trouble = trouble != NULL ? *trouble : (Notice){0};
}

// With `ticks`, time passes even if nobody is on. Returns the seconds that it spent on serving.
static double step(Service *service, bool ticks) {
    double start = system_seconds();
    while (workers_finish(&service->world->workers, false)) {}
    bool due = service->awake && start >= service->tick_due;
    if (due) {
        tick(service);
    } else {
        server_serve(service->server);
    }
    set_awake(service, ticks || !server_is_idle(service->server));
    keep_saved(service);
    return due ? 0 : system_seconds() - start;
}

static void rest(Service *service, double served) {
    Storage *storage = service->world->storage;
    double end =
        service->awake
            ? service->tick_due
            : system_seconds() + (host_peer_count(service->host) > 0 ? TICK_PERIOD : SLEEP_PERIOD);
    if (job_pool_outstanding(service->world->workers.pool) > 0)
        end = fmin(end, system_seconds() + WORKER_PERIOD);
    storage_catch_up(storage);
    double pause = fmin(served * REST_FACTOR, end - system_seconds());
    if (service->awake && pause > 0) system_sleep(pause);
    host_wait(service->host, fmax(end - system_seconds(), 0));
}

static bool wait_ticks(void *context, int ticks, Error *error) {
    Service *service = context;
    const Sim *sim = &service->world->sim;
    for (int64_t first = sim->tick; sim->tick < first + ticks;) {
        if (must_stop(service))
            return FAIL(error, "interrupted|interrupted after %d ticks", (int)(sim->tick - first));
        double served = step(service, true);
        if (sim->tick < first + ticks) rest(service, served);
    }
    return true;
}

static bool go_on(void *context, double share) {
    (void)context, (void)share;
    return !signals_ask_to_stop();
}

void service_run(Server *server, Host *host, Inbox *inbox, Log *log) {
    Service service = {server, server_world(server), host, inbox, .log = log};
    ServerConsole console = {server, &service, wait_ticks, go_on};
    server_set_host(server, (ServerHost){.progress = go_on});
    while (!must_stop(&service)) {
        const char *line = inbox_line(inbox);
        if (line != NULL) inbox_answer(inbox, server_console_run(&console, line));
        double served = step(&service, false);
        if (!must_stop(&service)) rest(&service, line != NULL ? 0 : served);
    }
}
