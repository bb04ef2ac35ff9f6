// Runs the app with no window, and works its controls by name.
#pragma once

#include "host/host.h"
#include "support/check.h"

typedef struct {
    Fonts *fonts;
    Host host;
    App *app;                // the host's
    const AppOutput *output; // of the last frame
    bool is_disk_slow;       // so frames do not wait for an autosave
    int width, height;
    double density;
    Vec2 pointer;       // in units
    unsigned modifiers; // held while the pointer works
    Text clipboard;
    size_t inputs; // events so far, counting a frame with none, which is a resize or a wait, as one
} Driver;

// A test that is given a fresh driver on the first start's curves, at 1440x900.
#define APP_TEST(name)                                                                                       \
    static void name##_body(Driver *d);                                                                      \
    static void name(void **state) {                                                                         \
        name##_body(*state);                                                                                 \
    }                                                                                                        \
    static void name##_body(Driver *d)
#define app_unit_test(name) cmocka_unit_test_setup_teardown(name, driver_setup, driver_teardown)

// The view of the scene on show, for what no user could see.
#define VIEW(d, Type) ((Type *)player_view(&(d)->app->player))

int driver_setup(void **state);
int driver_teardown(void **state);

// Starts again on these curves; the list ends with NULL.
void start_with(Driver *d, const char *const *texts);
// Loads a document from its text, as if it had no file.
void start_with_document(Driver *d, const char *yaml);
// Paces the app by a fake clock, on which a frame has time for about this many steps of its tasks.
void hurry(Driver *d, int steps_a_frame);
void resize(Driver *d, int width, int height);
void send(Driver *d, Event event);
// Frames at `rate` for this long.
void run_for(Driver *d, double seconds, double rate);
// Pauses with the playhead at this share.
void pause_at(Driver *d, double share);

bool has_control(const Driver *d, const char *name);
// Fails the test if there is none.
Rect place(const Driver *d, const char *name);

void move_to(Driver *d, Vec2 point);
void press_at(Driver *d, Vec2 point);
void release(Driver *d);
void click(Driver *d, const char *name);
// From the control's centre to a point given in shares of it.
void drag(Driver *d, const char *name, double across, double down);

void key(Driver *d, KeyCode code, unsigned modifiers);
void type(Driver *d, const char *text);
// Clicks a field, replaces its text, and presses Enter.
void enter_text(Driver *d, const char *name, const char *text);
// Tabs until that control has the keyboard.
void tab_to(Driver *d, const char *name);

const char *card_text(const Driver *d, char letter);
// The cards' letters, in order.
const char *card_order(const Driver *d);
// Of the scene on show.
double setting(const Driver *d, const char *name);
const char *curve_setting(const Driver *d, const char *name);
// Sets it as a document would, and runs no frame.
void set_number(Driver *d, const char *name, double value);
// Whether some drawn text holds this.
bool shows(const Driver *d, const char *part);

// These read what the host is given, as a user would read the window.
bool title_has(const Driver *d, const char *part);
size_t slide_number(const Driver *d);
bool is_presenting(const Driver *d);
bool is_light(const Driver *d);
bool is_blank(const Driver *d);

// No text runs into another or off the window, no control half covers another, and every number is finite.
void assert_tidy(const Driver *d);
void assert_finite(const Driver *d);
