// A short seeded run of each fuzz target. Given a folder, it writes their starting inputs there.
#include "base/hash.h"
#include "base/system.h"
#include "base/text.h"
#include "support/fuzz_inputs.h"
#include "support/testing.h"

static Bytes mutate(Bytes sample, Random *random) {
    static const char *const words[] = {"9",    "-",          "99999999999", "1e308", "nan",
                                        "-inf", "2147483647", "\"",          "[",     ",",
                                        "\n",   "\xff",       "0.5",         "~",     "null"};
    size_t at = random_int(random, 0, (int)sample.count - 1);
    Bytes out = {0};
    ARRAY_APPEND(out, ((Bytes){sample.items, at}));
    const char *word = words[random_int(random, 0, COUNT_OF(words) - 1)];
    if (random_unit(random) < 0.6) {
        // In place of the next number.
        while (at + 1 < sample.count && (sample.items[at] < '0' || sample.items[at] > '9'))
            ARRAY_PUSH(out, sample.items[at++]);
        for (; *word != '\0'; word++) ARRAY_PUSH(out, (uint8_t)*word);
    } else {
        ARRAY_PUSH(out, (uint8_t)(sample.items[at] ^ 1 << random_int(random, 0, 7)));
    }
    if (random_unit(random) < 0.9)
        ARRAY_APPEND(out, ((Bytes){sample.items + at + 1, sample.count - at - 1}));
    return out;
}

static void damaged_input_is_refused_or_harmless(void **state) {
    const FuzzInput *input = *state;
    Random random = {7};
    int accepted = 0;
    for (int i = 0;; i++) {
        Bytes sample = input->sample(i);
        if (sample.count == 0) break;
        assert_true(input->try(sample.items, sample.count));
        for (int trial = 0; trial < 80; trial++) {
            Bytes bytes = mutate(sample, &random);
            accepted += input->try(bytes.items, bytes.count);
            ARRAY_FREE(bytes);
        }
        ARRAY_FREE(sample);
    }
    assert_true(accepted > 0);
}

static void write_samples(const FuzzInput *input, const char *folder) {
    for (int i = 0;; i++) {
        Bytes sample = input->sample(i);
        if (sample.count == 0) break;
        char *path = text_format("%s/%s/%d", folder, input->name, i);
        assert_true(system_make_parents(path, &(Error){0}));
        test_write_file(path, sample.items, sample.count);
        free(path);
        ARRAY_FREE(sample);
    }
}

int main(int argc, char **argv) {
    struct CMUnitTest tests[FUZZ_INPUT_COUNT];
    for (int i = 0; i < FUZZ_INPUT_COUNT; i++) {
        tests[i] = (struct CMUnitTest){FUZZ_INPUTS[i].name, damaged_input_is_refused_or_harmless,
                                       .initial_state = (void *)&FUZZ_INPUTS[i]};
        if (argc > 1) write_samples(&FUZZ_INPUTS[i], argv[1]);
    }
    return argc > 1 ? 0 : cmocka_run_group_tests(tests, NULL, NULL);
}
