// Opening a real output, or failing to. OpenAL chooses its driver once, so each test is a process.
#include <dlfcn.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/system.h"
#include "booth.h"

// Runs `play`, which must be true, and compares all that was written to stderr.
static void run_apart(const char *driver, bool (*play)(void), const char *expected) {
    const char *log = test_path("stderr.txt");
    // With nothing in its configuration, ALSA has no devices, and says so at length.
    const char *nothing = test_path("empty.conf");
    fclose(fopen(nothing, "w"));
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        // A failure must end this process, and not send it on to the next test.
        setenv("CMOCKA_TEST_ABORT", "1", 1);
        signal(SIGSEGV, SIG_DFL);
        setenv("ALSOFT_DRIVERS", driver, 1);
        setenv("ALSA_CONFIG_PATH", nothing, 1);
        unsetenv("ALSOFT_LOGLEVEL");
        bool ok = freopen(log, "w", stderr) != NULL && play();
        fflush(NULL);
        _exit(ok ? 0 : 1);
    }
    int status = -1;
    assert_int_equal(waitpid(child, &status, 0), child);
    char written[4096] = "";
    FILE *file = fopen(log, "r");
    written[fread(written, 1, sizeof written - 1, file)] = '\0';
    fclose(file);
    assert_string_equal(written, expected);
    assert_int_equal(status, 0);
}

static bool play_without_a_device(void) {
    Booth booth = {.sitting = sitting_create(128, TERRAIN_EMPTY, 1), .audio = audio_open()};
    audio_set_volumes(booth.audio, (Volumes){1, 1, 1, 1, 0});
    bool silent = !audio_has_device(booth.audio);
    for (Cue cue = 0; cue < CUE_COUNT; cue++) {
        booth.paused = cue == CUE_BACK;
        audio_cue(booth.audio, cue);
        booth_happen(&booth, EVENT_DIG, "stone", booth_beside(&booth, 0, 2), 0);
        silent = silent && booth_record(&booth, 0.1).peak == 0 && audio_is_idle(booth.audio);
    }
    // The next process will choose the same name.
    const char *path = booth.sitting->path;
    booth_close(&booth);
    remove(path);
    fputs("stderr still works\n", stderr);
    return silent;
}

static void with_no_device_there_is_one_warning_and_then_silence(void **unused) {
    (void)unused;
    static const char *const drivers[] = {"alsa", "none"};
    for (size_t i = 0; i < COUNT_OF(drivers); i++) {
        run_apart(drivers[i], play_without_a_device,
                  "sixfold: no sound device could be opened; playing without sound\n"
                  "stderr still works\n");
    }
}

// How much has been mixed.
static int64_t device_clock(void) {
    LPALCGETINTEGER64VSOFT get =
        (LPALCGETINTEGER64VSOFT)alcGetProcAddress(NULL, "alcGetInteger64vSOFT");
    ALCint64SOFT clock = 0;
    get(alcGetContextsDevice(alcGetCurrentContext()), ALC_DEVICE_CLOCK_SOFT, 1, &clock);
    return clock;
}

static bool is_stopped(void) {
    int64_t before = device_clock();
    system_sleep(0.1);
    return device_clock() == before;
}

static bool play_and_rest(void) {
    Audio *audio = audio_open();
    bool ok = audio_has_device(audio) && is_stopped();
    for (int round = 0; ok && round < 2; round++) {
        int64_t before = device_clock();
        audio_cue(audio, CUE_CLICK);
        // The cue ends only if the device mixes it.
        for (int i = 0; i < 6000 && !audio_is_idle(audio); i++) {
            system_sleep(0.01);
            audio_follow(audio, NULL, (Listener){0}, 1);
        }
        ok = audio_is_idle(audio) && device_clock() > before && is_stopped();
    }
    ok = ok && alGetError() == AL_NO_ERROR;
    audio_close(audio);
    return ok;
}

static void a_device_mixes_only_while_there_is_something_to_hear(void **unused) {
    (void)unused;
    run_apart("null", play_and_rest, "");
}

// The driver "wave" plays into a file, so a missing folder is no device, and a full disk a lost
// one.
static const char *wave_file(void) { return test_path("card/out.wav"); }

static bool follow_until(Audio *audio, bool has_device) {
    for (int i = 0; i < 6000 && audio_has_device(audio) != has_device; i++) {
        audio_cue(audio, CUE_CLICK);
        audio_follow(audio, NULL, (Listener){0}, 1);
        system_sleep(0.01);
    }
    return audio_has_device(audio) == has_device;
}

// Whether clicks reach the file, as more than the dither of silence.
static bool is_heard(Audio *audio) {
    enum { HEADER = 128 };
    bool heard = false;
    for (int i = 0; i < 3000 && !heard; i++) {
        audio_cue(audio, CUE_CLICK);
        audio_follow(audio, NULL, (Listener){0}, 1);
        system_sleep(0.02);
        size_t size = 0;
        int16_t *samples = (void *)system_read_file(wave_file(), 1 << 26, &size, &(Error){0});
        for (size_t at = HEADER; samples != NULL && at < size / 2; at++) heard |= samples[at] > 500;
        free(samples);
    }
    return heard;
}

static Audio *open_wave(void) {
    FILE *file = fopen(test_path("alsoft.conf"), "w");
    fprintf(file, "sample-type = int16\n[wave]\nfile = %s\n", wave_file());
    fclose(file);
    setenv("ALSOFT_CONF", test_path("alsoft.conf"), 1);
    setenv("ALSOFT_LOGLEVEL", "0", 1);
    return audio_open();
}

static bool plug_in(void) { return mkdir(test_path("card"), 0700) == 0; }
static bool unplug(void) { return remove(wave_file()) == 0 && rmdir(test_path("card")) == 0; }

static bool plug_and_unplug(void) {
    Audio *audio = open_wave();
    bool ok = !audio_has_device(audio) && plug_in() && is_heard(audio) && unplug();
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, limit.rlim_max});
    ok = ok && follow_until(audio, false);
    setrlimit(RLIMIT_FSIZE, &limit);
    ok = ok && plug_in() && is_heard(audio) && unplug();
    audio_close(audio);
    return ok;
}

static void sound_comes_with_a_device_and_comes_back_with_it(void **unused) {
    (void)unused;
    run_apart("wave", plug_and_unplug,
              "sixfold: no sound device could be opened; playing without sound\n");
}

// Stands in for a sound system whose default is changed, and which may hang when it is asked.
static atomic_bool headphones, hanging, hung;

const ALCchar *alcGetString(ALCdevice *device, ALCenum param) {
    for (; hanging; system_sleep(0.01)) hung = true;
    if (headphones && param == ALC_ALL_DEVICES_SPECIFIER) return "Headphones\0Speakers\0";
    return ((LPALCGETSTRING)dlsym(RTLD_NEXT, "alcGetString"))(device, param);
}

static bool change_the_default(void) {
    bool ok = plug_in();
    Audio *audio = open_wave();
    ok = ok && is_heard(audio) && remove(wave_file()) == 0;
    // Frames go on while it hangs, and nothing is opened anew without a reason.
    hanging = true;
    for (int frames = 0; frames < 10; frames += hung) {
        audio_cue(audio, CUE_CLICK);
        audio_follow(audio, NULL, (Listener){0}, 1);
        system_sleep(0.01);
    }
    ok = ok && system_path_kind(wave_file()) == PATH_MISSING;
    headphones = true;
    hanging = false;
    ok = ok && is_heard(audio) && unplug();
    audio_close(audio);
    return ok;
}

static void sound_follows_a_new_default_output(void **unused) {
    (void)unused;
    run_apart("wave", change_the_default, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_no_device_there_is_one_warning_and_then_silence),
        cmocka_unit_test(a_device_mixes_only_while_there_is_something_to_hear),
        cmocka_unit_test(sound_comes_with_a_device_and_comes_back_with_it),
        cmocka_unit_test(sound_follows_a_new_default_output),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
