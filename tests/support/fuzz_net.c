#include "support/fuzz_net.h"

#include "base/text.h"
#include "net/inflow.h"
#include "net/login.h"
#include "net/reasons.h"

static void require(bool condition) {
    if (!condition) abort();
}

// What is read can be written, and read again as the same.
static bool try_invitation(const char *text) {
    Invitation first, second;
    Error error;
    if (!invitation_from_text(text, &first, &error)) return false;
    char *again = invitation_to_text(&first);
    require(invitation_from_text(again, &second, &error) && first.count == second.count &&
            key_equal(&first.key, &second.key) && strcmp(first.password, second.password) == 0);
    for (int i = 0; i < first.count; i++)
        require(strcmp(first.places[i].host, second.places[i].host) == 0 &&
                first.places[i].port == second.places[i].port);
    free(again);
    return true;
}

static bool try_reason(const uint8_t *data, size_t size) {
    Error reason = reason_read(data, size);
    require(text_mend_utf8(reason.message));
    Bytes bytes = {0};
    reason_write(&reason, 400, &bytes);
    require(bytes.count <= 400);
    ARRAY_FREE(bytes);
    return strcmp(reason.code, "connection_closed") != 0;
}

// Its lines are a client's notes. No guess may be let in.
static bool try_login(const char *text) {
    Gate *gate = NEW(Gate);
    gate->has_password = true;
    gate->password_tries = 1;
    Login login = {.scram.bound = true, .gate = gate};
    char reply[SCRAM_TEXT_SIZE];
    Error refusal;
    NetAddress from = {0};
    size_t length = strcspn(text, "\n");
    bool challenged = login_step(&login, (const uint8_t *)text, length, &from, 1, reply,
                                 &refusal) == LOGIN_GOES_ON;
    if (challenged) {
        // So that the second note can get as far as its proof.
        strcpy(login.scram.nonce, "ab");
        login.scram.bound = false;
        text += length + (text[length] == '\n');
        require(login_step(&login, (const uint8_t *)text, strlen(text), &from, 1, reply,
                           &refusal) == LOGIN_REFUSED);
    }
    free(gate);
    return challenged;
}

static bool try_challenge(const char *text) {
    Scram scram = {.bound = true};
    char reply[SCRAM_TEXT_SIZE];
    scram_begin(&scram, "guest", "a", reply);
    // A password that is refused spares the slow part, which parses nothing.
    const char *password = strlen(text) == 38 ? "pencil" : "\a";
    return strlen(text) < SCRAM_TEXT_SIZE && scram_prove(&scram, password, text, reply);
}

// A stream that comes a few bytes at a time, to an owner that polls now and then.
static bool try_stream(const uint8_t *data, size_t size, NetChannel channel) {
    Error error;
    Inflow inflow = {.mailbox = mailbox_new(&error), .limits = {{40, 300}, 1000, 100, 500, 500}};
    inflow.peer = mailbox_admit(inflow.mailbox, &inflow, &inflow.limits, 1, &(PublicKey){{0}},
                                &(NetAddress){.port = 1});
    InflowResult result = INFLOW_DONE;
    size_t credit = 0;
    for (size_t at = 0, step; at < size && result != INFLOW_FAULT; at += step) {
        step = 1 + (size_t)data[at] % 7;
        if (step > size - at) step = size - at;
        inflow_add_bytes(&inflow, channel, data + at, step);
        Note note;
        while ((result = inflow_advance(&inflow, false, 1, &note, &error)) == INFLOW_NOTE)
            try_reason(note.bytes, note.size);
        credit += inflow_take_credit(&inflow, channel, 1, &(double){0});
        require(credit <= at + step);
        for (NetEvent event;
             at % 5 == 0 && endpoint_poll(&(Endpoint){.mailbox = inflow.mailbox}, &event);)
            require(event.size <= inflow.limits.message_size[channel]);
    }
    inflow_free(&inflow);
    mailbox_free(inflow.mailbox);
    return result != INFLOW_FAULT;
}

bool fuzz_try_net(const uint8_t *data, size_t size) {
    if (size == 0) return false;
    char *text = memcpy(NEW_ARRAY(char, size), data + 1, size - 1);
    bool accepted = false;
    switch (data[0]) {
    case 'i': accepted = try_invitation(text); break;
    case 'k': accepted = key_from_text(text, &(PublicKey){{0}}, &(Error){0}); break;
    case 'r': accepted = try_reason(data + 1, size - 1); break;
    case 'l': accepted = try_login(text); break;
    case 'c': accepted = try_challenge(text); break;
    case 'e': accepted = try_stream(data + 1, size - 1, NET_EVENTS); break;
    case 'b': accepted = try_stream(data + 1, size - 1, NET_BULK); break;
    default: break;
    }
    free(text);
    return accepted;
}

const char *fuzz_net_sample(int index) {
    static const char *const samples[] = {
        "i[2001:db8::5]:46646",
        "i example.org:80",
        ("isixfold-040000000000000000000000000000000000000000000000000000r4000w00020m3000h"
         "0046vg0000000000000000005000060v15sh04w3qgsme2"),
        "kAAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8",
        "r{\"code\":\"kicked\",\"cause\":0,\"parts\":[[\"kicked\",\"%s said %d\",\"Ann\",\"3\"]]}",
        "lp=tls-exporter,,n=guest,r=a\nc=biws,r=ab,p=dHzbZapWIk4jUhN+Ute9ytag9zjfMHgsqmmiz7AndVQ=",
        "cr=ab,s=W22ZaJ0SNY7soEsUEjb6gQ==,i=4096",
        "e\012hello\007C{}\002x",
        "b\012hello\204\001a message that is long enough to need two bytes for its own size ."};
    return (size_t)index < COUNT_OF(samples) ? samples[index] : NULL;
}
