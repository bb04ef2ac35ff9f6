#include "doc/handed_choreography.h"

#include "base/path.h"
#include "doc/scene.h"

bool scene_has_choreography(const Slide *slide) {
    return slide->scene->choreograph && slide->scene->choreograph(slide, &(Choreography){0});
}

bool slide_has_choreography(const Slide *slide) {
    return slide->artwork.picture || scene_has_choreography(slide);
}

static bool take_motion(HandedChoreography *handed, ChoreographyRow *row, const Slide *slide,
                        const Cards *cards, char letter, Error *error) {
    if (!motion_set_add(&handed->set, slide, cards, letter, error))
        return false;
    const Motion *motion = &handed->set.motions.items[handed->set.motions.count - 1];
    row->curve = motion->curve;
    row->name = motion->name;
    row->text = motion->text;
    return true;
}

static bool gather_scenes(HandedChoreography *handed, const Slide *slide, const Cards *cards, Error *error) {
    SlotCurve *slot = &handed->slot;
    slot_refresh(slot, slide->scene->choreograph(slide, &handed->choreography), slide, cards);
    if (slot->is_broken)
        return error_set(error, "its curve has an error: %s", slot->error.message);
    ChoreographyRow motion = {.curve = slot->curve, .text = text_of(&slot->good)};
    if (slot->letter && !take_motion(handed, &motion, slide, cards, slot->letter, error))
        return false;
    for (ChoreographyRow *row = handed->choreography.rows; row < handed->choreography.rows + ANIMATED_COUNT;
         row++)
        *row = (ChoreographyRow){row->from,    row->to,     row->delay, row->duration,
                                 motion.curve, motion.name, motion.text};
    handed->name = "entry";
    return true;
}

bool handed_choreography_gather(HandedChoreography *handed, const Slide *slide, const Cards *cards,
                                Vec2 picture, Error *error) {
    *handed = (HandedChoreography){0};
    if (scene_has_choreography(slide))
        return gather_scenes(handed, slide, cards, error);
    if (!slide->artwork.picture)
        return error_set(error, "the slide has no artwork, and does not show Transitions' stagger");
    if (slide->card_count == 0)
        return error_set(error, "the slide has no curve to move its artwork by");
    const char *file = path_name(slide->artwork.picture);
    handed->name = arena_copy_text(&handed->set.arena, file, strlen(file) - strlen(path_extension(file)));
    handed->is_artwork = true;
    handed->choreography = artwork_choreography(slide, NULL, picture);
    for (Animated property = 0; property < ANIMATED_COUNT; property++)
        if (artwork_row_moves(&slide->artwork.rows[property]) &&
            !take_motion(handed, &handed->choreography.rows[property], slide, cards,
                         artwork_letter(slide, property), error))
            return false;
    return true;
}

void handed_choreography_free(HandedChoreography *handed) {
    motion_set_free(&handed->set);
    slot_free(&handed->slot);
    *handed = (HandedChoreography){0};
}
