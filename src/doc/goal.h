// What a slide asks of a learner (docs/exercises.md). A goal never changes once it is read, so slides share
// it.
#pragma once

#include "base/geometry.h"
#include "curve/curve.h"
#include "formats/yaml/tree.h"

typedef enum {
    GOAL_MATCH,
    GOAL_THROUGH,
    GOAL_HAS,
    GOAL_SKETCH,
    GOAL_CHOOSE,
    GOAL_REACH,
    GOAL_KIND_COUNT
} GoalKind;

// What is shown of a target, or of the options.
typedef enum { GOAL_SHOWS_GRAPH, GOAL_SHOWS_MOTION, GOAL_SHOWS_TEXT } GoalShow;

enum { GOAL_MOST_OPTIONS = 6, GOAL_MOST_ITEMS = 20 };

// What `has` can ask for. Each end has its value and then its three derivatives.
typedef enum {
    TRAIT_START,
    TRAIT_END = TRAIT_START + 4,
    TRAIT_OVERSHOOT = TRAIT_END + 4,
    TRAIT_UNDERSHOOT,
    TRAIT_PEAK_SPEED,
    TRAIT_LOWEST,
    TRAIT_HIGHEST,
    TRAIT_TURNS,
    TRAIT_JUMPS,
    TRAIT_KINKS,
    TRAIT_DURATION,
    TRAIT_COUNT
} Trait;

typedef struct {
    const char *name, *label;
    const char *unit; // "%" for a share
    double slack;     // either side of a single number
} TraitRow;

extern const TraitRow TRAITS[TRAIT_COUNT];

typedef struct {
    int index;        // a Trait, or the place of one of the scene's read-outs
    double low, high; // either may be infinite
    double aim;       // the single number that was given, or NaN
} Condition;

// A curve that the file names, and what is said of it. `curve` is NULL if the text is not one.
typedef struct {
    const char *text, *words;
    Curve *curve;
} GoalCurve;

typedef struct Scene Scene;

typedef struct Goal {
    GoalKind kind;
    GoalShow show;
    GoalCurve target;
    double within;
    ARRAY_OF(Vec2) points;
    ARRAY_OF(Condition) conditions;
    const Scene *scene; // whose read-outs those are
    ARRAY_OF(GoalCurve) options, mistakes;
    ARRAY_OF(const char *) names, hints;
    bool limits_names;
    unsigned whole_names; // a bit for each of those that is a curve by itself
    int par;              // 0 for none
    const char *answer;   // as an attempt is written (exercise/exercise.h); NULL if there is none to show
    const char *why;      // said with a pass; may be NULL

    const YamlNode *source; // as it was written, to be saved as that
    uint64_t digest;        // of the source
    _Atomic size_t users;   // a slide is copied as it is written, on another thread
    Arena arena;
} Goal;

// Both take NULL.
Goal *goal_keep(Goal *goal);
void goal_release(Goal *goal);
// Whether the learner answers with the slide's first curve.
bool goal_takes_curve(const Goal *goal);
// The place of the option that has this text, or this number from 1; or -1.
int goal_option(const Goal *goal, const char *text);
bool goal_asks_for(const Goal *goal, Trait trait);
