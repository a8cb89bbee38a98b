// Addresses, invitations, keys and reasons as text, and the files that hold keys.
#include <ctype.h>
#include <sys/stat.h>

#include "base/system.h"
#include "base/text.h"
#include "net/known_servers.h"
#include "net/reasons.h"
#include "support/testing.h"

static void addresses_are_read_in_every_form(void **state) {
    (void)state;
    const char *good[][2] = {{"Example.ORG", "example.org:46646"},
                             {" \"sixfold-1.example.org:80\"\n", "sixfold-1.example.org:80"},
                             {"192.0.2.5:65535", "192.0.2.5:65535"},
                             {"2001:DB8:0::5", "[2001:db8::5]:46646"},
                             {"«[::1]»", "[::1]:46646"},
                             {"[::ffff:192.0.2.5]:7", "192.0.2.5:7"}};
    const char *bad[] = {"",        ":80",   "host:",    "host:0",   "host:65536",
                         "host:8o", "a b",   "1.2.3",    "[::1",     "[::1]8",
                         "[host]",  "a:1:2", "http://a", "1.2.3.256"};
    Invitation invitation;
    Error error;
    char text[ADDRESS_TEXT_SIZE];
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        assert_true(invitation_from_text(good[i][0], &invitation, &error));
        assert_true(invitation.count == 1 && !invitation.has_key);
        host_port_to_text(&invitation.places[0], text);
        assert_string_equal(text, good[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_false(invitation_from_text(bad[i], &invitation, &error));
        assert_string_equal(error.code, "bad_address");
    }
    HostPort place;
    assert_true(host_port_from_text(":0", true, &place, &error));
    assert_true(place.host[0] == '\0' && place.port == 0);
}

static void expect_invitation(char *text, const Invitation *expected) {
    Invitation read;
    assert_true(invitation_from_text(text, &read, &(Error){0}));
    assert_true(read.has_key && key_equal(&read.key, &expected->key));
    assert_string_equal(read.password, expected->password);
    assert_int_equal(read.count, expected->count);
    for (int i = 0; i < read.count; i++) {
        assert_string_equal(read.places[i].host, expected->places[i].host);
        assert_int_equal(read.places[i].port, expected->places[i].port);
    }
    free(text);
}

static void an_invitation_survives_chat_and_shows_damage(void **state) {
    (void)state;
    Invitation invitation = {.places = {{"192.0.2.5", 1}, {"2001:db8::5", 2}, {"example.org", 300}},
                             .count = 3,
                             .key = {{1, 2, 3}},
                             .password = "пароль 1"};
    char *text = invitation_to_text(&invitation);
    size_t length = strlen(text);
    assert_int_equal(strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789-"), length);
    expect_invitation(text_format("%s", text), &invitation);
    expect_invitation(text_format("\u00a0“%.30s\r\n  %.9s\u200b%s”.", text, text + 30, text + 39),
                      &invitation);
    expect_invitation(text_format("join me: `%s` see you", text), &invitation);
    for (size_t i = 0; i < length; i++) text[i] = (char)toupper(text[i]);
    expect_invitation(text_format("%s", text), &invitation);
    for (size_t i = 30; i + 1 < length; i++) {
        char kept = text[i];
        for (int cut = 0; cut < 2; cut++) {
            text[i] = (char)(cut ? '\0' : kept == '7' ? '8' : '7');
            Error error;
            assert_false(invitation_from_text(text, &(Invitation){0}, &error));
            assert_string_equal(error.code, "bad_invitation");
        }
        text[i] = kept;
    }
    free(text);
}

static void made_passwords_differ_and_are_valid(void **state) {
    (void)state;
    char first[PASSWORD_SIZE], second[PASSWORD_SIZE];
    password_make(first);
    password_make(second);
    assert_int_equal(strlen(first), 19);
    assert_string_not_equal(first, second);
    assert_true(password_check(first, &(Error){0}));
    assert_false(password_check("\xff", &(Error){0}));
}

static void a_key_is_made_once_and_kept_private(void **state) {
    (void)state;
    const char *path = test_path("новая папка/key");
    KeyPair made, read;
    Error error;
    assert_true(key_pair_load(path, &made, &error) && key_pair_load(path, &read, &error));
    assert_memory_equal(&made, &read, sizeof made);
    struct stat status;
    assert_int_equal(stat(path, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);

    char text[KEY_TEXT_SIZE];
    key_to_text(&made.key, text);
    assert_true(key_from_text(text, &read.key, &error) && key_equal(&read.key, &made.key));
    assert_false(key_from_text(text + 1, &read.key, &error));

    size_t size;
    char *file = system_read_file(path, 1000, &size, &error);
    file[size - 10] = file[size - 10] == 'A' ? 'B' : 'A';
    test_write_file(path, file, size);
    for (int i = 0; i < 2; i++) assert_false(key_pair_load(path, &read, &error));
    assert_string_equal(error.code, "damaged_key");
    free(file);
}

static void each_server_is_remembered_by_itself(void **state) {
    (void)state;
    const char *path = test_path("known");
    const HostPort places[] = {{"a", 12}, {"a", 1}, {"::1", 1}};
    Error error;
    for (int round = 0; round < 2; round++) {
        for (size_t i = 0; i < COUNT_OF(places); i++) {
            Invitation invitation = {.places = {places[i]}, .count = 1};
            assert_true(known_servers_fill(path, &invitation, &error));
            assert_int_equal(invitation.has_key, round);
            assert_int_equal(invitation.key.bytes[0], round * (i + 1));
            PublicKey key = {{(uint8_t)(i + 1), (uint8_t)round}};
            assert_true(known_servers_remember(path, &places[i], &key, &error));
        }
    }
    // A line that is damaged must not pass for a server that is new.
    test_write_file(path, "a:1 broken", 10);
    assert_false(known_servers_fill(path, &(Invitation){.places = {places[1]}}, &error));
}

static void a_long_reason_keeps_its_code(void **state) {
    (void)state;
    char words[700] = "";
    for (int i = 0; i < 230; i++) text_append(words, sizeof words, "я\"");
    Error reason = notice_of("banned|you are banned: %s", words);
    Bytes bytes = {0};
    reason_write(&reason, 400, &bytes);
    assert_in_range(bytes.count, 100, 400);
    Error read = reason_read(bytes.items, bytes.count);
    assert_string_equal(read.code, "banned");
    assert_memory_equal(read.message, reason.message, 60);
    read = reason_read(bytes.items, bytes.count - 1);
    assert_string_equal(read.code, "connection_closed");
    ARRAY_FREE(bytes);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(addresses_are_read_in_every_form),
        cmocka_unit_test(an_invitation_survives_chat_and_shows_damage),
        cmocka_unit_test(made_passwords_differ_and_are_valid),
        cmocka_unit_test(a_key_is_made_once_and_kept_private),
        cmocka_unit_test(each_server_is_remembered_by_itself),
        cmocka_unit_test(a_long_reason_keeps_its_code),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
