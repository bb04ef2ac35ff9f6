// `easel match` on a 1080p clip, as a whole process with its ffmpeg.
#include "bench.h"

#include <stdlib.h>

enum { ROUNDS = 5 };

// `words` are parted by spaces, and each # in them stands for the start of this program's path.
static Usage run(const char *program, const char *words) {
    Text line = {0};
    for (; *words; words++)
        text_append_bytes(&line, *words == '#' ? program : words, *words == '#' ? strlen(program) : 1);
    char *parts[32] = {0};
    size_t count = 0;
    for (char *part = strtok(line.bytes, " "); part && count + 1 < COUNT_OF(parts); part = strtok(NULL, " "))
        parts[count++] = part;
    const Usage usage = bench_run(parts, "/dev/null", "/dev/null");
    text_free(&line);
    if (!usage.succeeded)
        bench_fail("ffmpeg or easel match failed");
    return usage;
}

void bench_match(const char *program) {
    char *folder = memory_copy_text(program);
    folder[path_name(folder) - folder] = '\0';
    run(folder,
        "ffmpeg -y -f lavfi -i mandelbrot=s=1920x1080,trim=end_frame=1,loop=-1:1,setpts=N/60/TB,fps=60 "
        "-f lavfi -i testsrc=s=300x200,trim=end_frame=1,loop=-1:1 "
        "-filter_complex overlay=x='1400-1200*pow(1-clip((t-0.8)/1.2,0,1),3)':y=400:format=yuv444 "
        "-t 3 -pix_fmt yuv420p -c:v h264 #match.mp4");
    run(folder, "ffmpeg -y -stream_loop 9 -i #match.mp4 -c copy #match-long.mp4");
    double cpu[2][ROUNDS], wall[2][ROUNDS], megabytes = 0;
    for (int round = 0; round < ROUNDS; round++) {
        const Usage usages[] = {run(folder, "#../easel match #match.mp4"),
                                run(folder, "ffmpeg -i #match.mp4 -f null -")};
        for (int i = 0; i < 2; i++) {
            cpu[i][round] = usages[i].cpu_seconds;
            wall[i][round] = usages[i].wall_seconds;
        }
        megabytes = usages[0].megabytes;
    }
    for (int is_wall = 0; is_wall <= 1; is_wall++) {
        const double work = bench_median((is_wall ? wall : cpu)[0], ROUNDS),
                     baseline = bench_median((is_wall ? wall : cpu)[1], ROUNDS);
        bench_print((Row){is_wall ? "3 s at 60 fps, wall time" : "3 s at 60 fps, CPU time", work, baseline,
                          "s", work / baseline, "x as long", REACH_AT_MOST, 3});
    }
    const double longer = run(folder, "#../easel match #match-long.mp4").megabytes;
    bench_print((Row){"peak memory for 30 s of it, beside 3 s", longer, megabytes, "MB", longer / megabytes,
                      "x as much"});
    free(folder);
}
