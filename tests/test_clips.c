// Clips from the command line, read back by ffprobe and ffmpeg.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier): for fork and getrusage

#include "clip/clip_plan.h"
#include "clip/encoders.h"
#include "doc/scene.h"
#include "support/check.h"
#include "support/program.h"
#include "ui/theme.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WIDTH = 320, HEIGHT = 200, FRAME_BYTES = 3 * WIDTH * HEIGHT };

#define RENDER "easel render --size 320x200 "
#define IN_EMPTY_FOLDER "cd \"$EASEL_SCRATCH\" && rm -rf clips && mkdir clips && cd clips && "
#define PROBE "ffprobe -v error -count_frames -of csv=p=0 -show_entries "
#define SHAPE PROBE "stream=width,height,duration,nb_read_frames "
// In a folder "bin", for PATH.
#define FAKE_FFMPEG(script)                                                                                  \
    "mkdir bin && printf '#!/bin/sh\\n%s\\n' '" script "' > bin/ffmpeg && chmod +x bin/ffmpeg && "

static void assert_prints(const char *command, const char *wanted) {
    Run run = run_shell(IN_EMPTY_FOLDER "%s", command);
    if (run.status != 0 || strcmp(text_of(&run.out), wanted) != 0)
        fail_msg("%s\ngave status %d and:\n%s%s\nnot:\n%s", command, run.status, text_of(&run.out),
                 text_of(&run.err), wanted);
    run_free(&run);
}

// It must leave the folder as it was: empty but for old.gif and old.mp4, and any bin.
static void assert_fails(const char *command, int status, const char *cause) {
    Run run = run_shell(IN_EMPTY_FOLDER
                        "echo old | tee old.gif > old.mp4; (%s); echo $?; rm -rf bin; ls -A; cat old.*",
                        command);
    char wanted[64];
    snprintf(wanted, sizeof wanted, "%d\nold.gif\nold.mp4\nold\nold\n", status);
    assert_contains(text_of(&run.err), cause);
    assert_string_equal(text_of(&run.out), wanted);
    run_free(&run);
}

// Every frame of what `easel render ARGUMENTS` makes, three bytes a pixel.
static Text frames_of(const char *arguments, const char *name) {
    Run run = run_shell(IN_EMPTY_FOLDER RENDER
                        "%s -o %s && ffmpeg -v error -i %s -fps_mode passthrough "
                        "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24 -",
                        arguments, name, name);
    assert_string_equal(text_of(&run.err), "");
    assert_true(run.out.length > 0 && run.out.length % FRAME_BYTES == 0);
    text_free(&run.err);
    return run.out;
}

static const uint8_t *frame_at(const Text *frames, size_t index) {
    assert_true((index + 1) * FRAME_BYTES <= frames->length);
    return (const uint8_t *)frames->bytes + index * FRAME_BYTES;
}

// The root of the mean square, in levels of 255.
static double difference(const uint8_t *a, const uint8_t *b) {
    double sum = 0;
    for (size_t i = 0; i < FRAME_BYTES; i++)
        sum += (a[i] - b[i]) * (a[i] - b[i]);
    return sqrt(sum / FRAME_BYTES);
}

TEST(ffprobe_confirms_length_size_and_frames) {
    assert_prints(RENDER "-o a.gif --seconds 0.5 && " SHAPE "a.gif", "320,200,0.500000,25\n");
    assert_prints(RENDER "-o a.mp4 --seconds 0.5 && " SHAPE "a.mp4", "320,200,0.500000,30\n");
    assert_prints(RENDER "-o A.MP4 --seconds 3 --fps 2 && " SHAPE "A.MP4 && " PROBE
                         "stream=codec_name,pix_fmt,color_space A.MP4",
                  "320,200,3.000000,6\nh264,yuv420p,bt709\n");
    assert_prints("easel render --size 201x125 -o a.mp4 --seconds 0.1 2>&1 && " SHAPE "a.mp4",
                  "easel: an MP4's sides must be even, so this one is 202x126\n202,126,0.100000,6\n");
}

// 1.2 s of motion, and a rest of 0.4 s at each end.
TEST(a_clip_is_one_endless_loop_by_default) {
    assert_prints(RENDER "-o a.gif --fps 10 && " SHAPE "a.gif && grep -c NETSCAPE2.0 a.gif",
                  "320,200,2.000000,20\n1\n");
    Slide slide = slide_empty();
    slide.duration = 1;
    slide.repeat = REPEAT_RETURN;
    slide.speed = 0.5;
    assert_near(clip_loop_seconds(&slide), (1 + 0.4 + 1 + 0.4) * 2, 1e-12);
    slide_free(&slide);
}

TEST(at_30_fps_a_gif_s_delays_go_3_4_3) {
    assert_prints(RENDER "-o a.gif --seconds 0.2 --fps 30 && " PROBE "packet=duration a.gif",
                  "3\n4\n3\n3\n4\n3\n");
}

TEST(any_loop_is_covered_evenly_by_frames_that_browsers_honour) {
    Slide slide = slide_empty();
    for (uint64_t i = 0; i < 400; i++) {
        slide.duration = lerp(SHORTEST_DURATION, 5, random_unit(1, i));
        const double fps = i % 4 ? lerp(1, 50, random_unit(2, i)) : 50, loop = slide.duration + 0.8;
        ClipPlan plan;
        assert_true(clip_plan(&(ClipRequest){CLIP_GIF, WIDTH, HEIGHT, .fps = fps}, &slide, &plan, NULL));
        int hundredths = 0;
        for (int frame = 0; frame < plan.frames; frame++) {
            assert_near(clip_frame_time(&plan, frame), hundredths / 100.0, 0.005);
            assert_true(clip_frame_hundredths(&plan, frame) >= 2);
            hundredths += clip_frame_hundredths(&plan, frame);
        }
        assert_near(hundredths / 100.0, loop, 0.005);
        assert_near(plan.frames, loop * fps, 1);
        assert_near(clip_frame_time(&plan, plan.frames), loop, 1e-12);
        plan.format = CLIP_MP4;
        assert_near(clip_frame_time(&plan, plan.frames), loop, 1e-12);
    }
    slide_free(&slide);
}

// It is nearer to the picture of its own moment than its neighbours are, and its background is right.
static void assert_frame_shows(const char *look, const char *clip, const char *name, size_t frame,
                               const char *time, double within, int background_within) {
    char arguments[256];
    snprintf(arguments, sizeof arguments, "%s %s", look, clip);
    Text frames = frames_of(arguments, name);
    snprintf(arguments, sizeof arguments, "%s --time %s", look, time);
    Text still = frames_of(arguments, "still.png");
    const uint8_t *wanted = frame_at(&still, 0);
    const double off = difference(frame_at(&frames, frame), wanted);
    assert_near(off, 0, within);
    assert_true(off < difference(frame_at(&frames, frame - 1), wanted));
    assert_true(off < difference(frame_at(&frames, frame + 1), wanted));
    for (int channel = 0; channel < 3; channel++)
        assert_near(frame_at(&frames, frame)[channel], wanted[channel], background_within);
    text_free(&frames);
    text_free(&still);
}

TEST(a_frame_is_the_picture_of_its_true_time) {
    // The second frame at 30 fps comes 0.03 s in, just before this jump; 0.0333 s is after it.
    assert_frame_shows("--present linear 't > 0.2765'", "--time 0.3 --seconds 0.2 --fps 30", "a.gif", 1,
                       "0.33", 1.5, 0);
    assert_frame_shows("--theme light", "--seconds 1.5 --fps 2", "a.gif", 1, "0.5", 1.5, 0);
    assert_frame_shows("--present --theme light", "--seconds 0.8 --fps 10", "a.mp4", 5, "0.5", 5, 1);
}

// With BT.601 sums under a BT.709 label, this green would be some twenty levels out.
TEST(an_mp4_keeps_strong_colours) {
    const char *look = "--present 1 1 1 --time 0 --size 960x600";
    Run run =
        run_shell(IN_EMPTY_FOLDER "easel render %s -o a.mp4 --seconds 0.02 && ffmpeg -v error -i a.mp4 "
                                  "-sws_flags accurate_rnd+full_chroma_int -f rawvideo -pix_fmt rgb24 -",
                  look);
    const Color green = DARK_THEME.curves[2];
    const uint8_t *pixels = (const uint8_t *)text_of(&run.out);
    int matches = 0;
    for (size_t i = 0; i + 2 < run.out.length; i += 3)
        matches += abs(pixels[i] - green.r) <= 3 && abs(pixels[i + 1] - green.g) <= 3 &&
                   abs(pixels[i + 2] - green.b) <= 3;
    assert_true(matches > 100);
    run_free(&run);
}

// A clip that starts one frame later ends on the frame that would have followed.
static void assert_seamless(const char *arguments, const char *frame_seconds) {
    Text loop = frames_of(arguments, "a.gif");
    char later[256];
    snprintf(later, sizeof later, "%s --time %s", arguments, frame_seconds);
    Text next = frames_of(later, "a.gif");
    const size_t count = loop.length / FRAME_BYTES;
    assert_int_equal(next.length, loop.length);
    assert_near(difference(frame_at(&loop, 0), frame_at(&next, count - 1)), 0, 1);
    assert_true(difference(frame_at(&loop, 0), frame_at(&loop, count / 2)) > 2);
    text_free(&loop);
    text_free(&next);
}

TEST(the_last_frame_leads_into_the_first) {
    assert_seamless("--fps 4", "0.25"); // with the follower, which keeps its own time
    assert_seamless("--fps 4 --seconds 4", "0.25");
    assert_seamless("--present --scene transitions --fps 1", "1");
}

TEST(the_palette_keeps_flat_colours_exact_among_many) {
    enum { NOISE = 20000, FLAT = 5000, COUNT = NOISE + 2 * FLAT };
    static uint8_t pixels[3 * COUNT], indices[COUNT], table[3 * PALETTE_COLORS];
    static const uint8_t flat[2][3] = {{23, 27, 34}, {14, 17, 22}};
    for (size_t i = 0; i < sizeof pixels; i++)
        pixels[i] = i / 3 < NOISE ? (uint8_t)(256 * random_unit(3, i)) : flat[(i / 3 - NOISE) / FLAT][i % 3];
    Palette *palette = palette_new();
    palette_sample(palette, pixels, COUNT);
    palette_settle(palette, table);
    palette_map(palette, pixels, COUNT, indices);
    free(palette);
    // An even grid of 6x6x6 entries is at worst 22 levels out in a channel.
    for (size_t i = 0; i < sizeof pixels; i++)
        assert_near(table[3 * (size_t)indices[i / 3] + i % 3], pixels[i], i / 3 < NOISE ? 3 * 22 : 0);
}

TEST(any_name_stays_a_name) {
    assert_prints("for name in -y.mp4 pipe:1.mp4 'a b;$(echo c)%d.mp4'; do " RENDER
                  "--seconds 0.02 --output=\"$name\" && " PROBE
                  "stream=codec_name \"file:$name\"; done; LC_ALL=C ls -A",
                  "h264\nh264\nh264\n-y.mp4\na b;$(echo c)%d.mp4\npipe:1.mp4\n");
}

TEST(a_missing_or_failing_ffmpeg_is_named_and_leaves_no_file) {
    assert_fails("PATH=/absent; " RENDER "-o old.mp4", 1, "needs ffmpeg");
    assert_fails(FAKE_FFMPEG("echo Unknown encoder >&2; exit 1") "PATH=$PWD/bin; " RENDER "-o old.mp4", 1,
                 "ffmpeg could not make the MP4: Unknown encoder");
    assert_fails(FAKE_FFMPEG("cat >/dev/null") "PATH=$PWD/bin:$PATH; " RENDER "-o old.mp4 --seconds 0.1", 1,
                 "undone");
    assert_fails(FAKE_FFMPEG("exit 0") "PATH=$PWD/bin; " RENDER "-o new.mp4", 1, "ffmpeg could not");
    assert_fails(FAKE_FFMPEG("cat >/dev/null; exit 3") "PATH=$PWD/bin:$PATH; " RENDER
                                                       "-o old.mp4 --seconds 0.1",
                 1, "status 3");
}

#define CANCEL(name)                                                                                         \
    "\"$EASEL\" render --size 320x200 --seconds 600 -o " name " & "                                          \
    "for i in $(seq 600); do [ -s " name ".*.part ] && break; sleep 0.05; done; kill $!; wait $!"

TEST(cancelling_keeps_the_old_file_and_leaves_no_other) {
    assert_fails(CANCEL("old.gif"), 128 + 15, "cancelled");
    assert_fails(CANCEL("old.mp4"), 128 + 15, "cancelled");
    // One that hangs, and reads nothing. Its last argument is file:NAME.
    assert_fails(
        FAKE_FFMPEG("for a; do :; done; echo > \"${a#file:}\"; exec sleep 100") "PATH=$PWD/bin:$PATH; " CANCEL(
            "new.mp4"),
        128 + 15, "cancelled");
}

TEST(a_full_disk_is_named_and_leaves_no_file) {
    assert_fails("ulimit -f 16; " RENDER "-o old.gif", 1, "cannot write old.gif: File too large");
    assert_fails("ulimit -f 16; " RENDER "-o old.mp4 --seconds 0.5", 1, "File too large");
}

// A process knows only the peak of all its children, so each run gets a parent of its own. AddressSanitizer
// would keep what is freed.
static double peak_memory(int seconds) {
    int ends[2];
    long peak = 0;
    assert_int_equal(pipe(ends), 0);
    const pid_t parent = fork();
    if (parent == 0) {
        const Run run = run_shell(IN_EMPTY_FOLDER "export ASAN_OPTIONS=quarantine_size_mb=0; " RENDER
                                                  "--present --fps 5 --seconds %d -o a.gif",
                                  seconds);
        struct rusage usage;
        peak = run.status == 0 && getrusage(RUSAGE_CHILDREN, &usage) == 0 ? usage.ru_maxrss : 0;
        _exit(write(ends[1], &peak, sizeof peak) < 0);
    }
    close(ends[1]);
    assert_int_equal(read(ends[0], &peak, sizeof peak), sizeof peak);
    close(ends[0]);
    waitpid(parent, NULL, 0);
    assert_true(peak > 0);
    return (double)peak;
}

// Keeping the further frames, at even one byte a pixel, would add 17 MB to some 110.
TEST(sixty_seconds_take_the_memory_of_six) {
    const double short_clip = peak_memory(6);
    assert_true(peak_memory(60) < 1.08 * short_clip);
}

TEST(what_is_past_a_limit_is_refused) {
    assert_fails("easel render -o a.gif --seconds 601", 2, "600");
    assert_fails("easel render -o a.gif --fps 60", 2, "1 to 50 frames a second");
    assert_fails("easel render -o a.mp4 --fps 121", 2, "120");
    assert_fails("easel render -o a.mp4 --size 4098x100", 2, "4096");
    assert_fails("easel render -o a.png --seconds 2", 2, ".gif");
    assert_fails("easel render -o absent/a.gif", 1, "No such file");
}

#define TALK                                                                                                 \
    "printf 'slides:\\n- {title: One & <all>, reveal: on, curves: [ease, wobbly]}\\n"                        \
    "- {title: Two, scene: smoothing}\\n- {duration: 0.2, curves: [linear]}\\n' > t.easel && "

TEST(slide_all_gives_a_numbered_picture_of_each) {
    assert_prints(TALK RENDER "t.easel --slide all -o t.png && " RENDER
                              "t.easel --slide 2 -o - | cmp - t-02.png && "
                              "! cmp -s t-01.png t-03.png && ls",
                  "t-01.png\nt-02.png\nt-03.png\nt.easel\n");
    assert_prints(TALK "easel render t.easel --slide 3 --fps 2 -o t.gif && " SHAPE "t.gif",
                  "1280,720,1.000000,2\n");
    Text path = {0};
    clip_numbered_path("a.b/talk.png", 7, 100, &path);
    assert_string_equal(text_of(&path), "a.b/talk-007.png");
    text_free(&path);
}

TEST(slide_all_saves_all_or_nothing) {
    assert_fails(TALK "mkdir t-03.png; " RENDER
                      "t.easel --slide all -o t.png; s=$?; rm -r t.easel t-03.png; exit $s",
                 1, "t-03.png: it is a folder");
}

TEST(a_slide_is_drawn_whole_with_or_without_its_words) {
    assert_prints(TALK "for show in slide scene; do easel render t.easel --show $show -o t.svg && "
                       "grep -o '>\\(One &amp; &lt;all&gt;\\|wobbly\\)</text' t.svg; done",
                  ">One &amp; &lt;all&gt;</text\n>wobbly</text\n>wobbly</text\n");
    assert_prints(TALK RENDER "t.easel --show scene -o a.png && " RENDER
                              "ease wobbly --present -o - | cmp - a.png",
                  "");
}

TEST(an_svg_has_each_curve_with_its_letter_and_colour) {
    assert_prints(
        "easel render 't < 0.5' ease --theme light -o a.svg && grep -o '>[^<]*\\(lt;\\|ease\\)[^<]*</text' a.svg && "
        "grep -o '>[AB]<' a.svg && grep -o '<polyline stroke=\"#[0-9a-f]*' a.svg | sort -u",
        ">t &lt; 0.5</text\n>ease</text\n>A<\n>B<\n<polyline stroke=\"#0062ad\n<polyline stroke=\"#a84700\n");
}

TEST(an_svg_s_line_follows_the_curve) {
    Run run =
        run_shell(IN_EMPTY_FOLDER "easel render 't^2' -o a.svg && "
                                  "sed -n 's/^<polyline.* points=\"\\(.*\\)\".*/\\1/p' a.svg | tr , ' '");
    Vec2 points[2000] = {{0}};
    size_t count = 0;
    for (char *at = run.out.bytes; count < COUNT_OF(points) && *at != '\n'; count++) {
        points[count].x = strtod(at, &at);
        points[count].y = strtod(at, &at);
    }
    assert_true(count > 10);
    const Vec2 first = points[0], last = points[count - 1];
    assert_true(last.x - first.x > 400 && first.y - last.y > 400);
    for (size_t i = 0; i < count; i++)
        assert_near(points[i].y, lerp(first.y, last.y, pow(inverse_lerp(first.x, last.x, points[i].x), 2)),
                    0.05);
    run_free(&run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ffprobe_confirms_length_size_and_frames),
        cmocka_unit_test(a_clip_is_one_endless_loop_by_default),
        cmocka_unit_test(at_30_fps_a_gif_s_delays_go_3_4_3),
        cmocka_unit_test(any_loop_is_covered_evenly_by_frames_that_browsers_honour),
        cmocka_unit_test(a_frame_is_the_picture_of_its_true_time),
        cmocka_unit_test(an_mp4_keeps_strong_colours),
        cmocka_unit_test(the_last_frame_leads_into_the_first),
        cmocka_unit_test(the_palette_keeps_flat_colours_exact_among_many),
        cmocka_unit_test(any_name_stays_a_name),
        cmocka_unit_test(a_missing_or_failing_ffmpeg_is_named_and_leaves_no_file),
        cmocka_unit_test(cancelling_keeps_the_old_file_and_leaves_no_other),
        cmocka_unit_test(a_full_disk_is_named_and_leaves_no_file),
        cmocka_unit_test(sixty_seconds_take_the_memory_of_six),
        cmocka_unit_test(what_is_past_a_limit_is_refused),
        cmocka_unit_test(slide_all_gives_a_numbered_picture_of_each),
        cmocka_unit_test(slide_all_saves_all_or_nothing),
        cmocka_unit_test(a_slide_is_drawn_whole_with_or_without_its_words),
        cmocka_unit_test(an_svg_has_each_curve_with_its_letter_and_colour),
        cmocka_unit_test(an_svg_s_line_follows_the_curve),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
