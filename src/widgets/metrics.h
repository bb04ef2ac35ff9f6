// The sizes that differ between the window and a slide, which is read from the back of a room.
#pragma once

typedef struct {
    // Text sizes
    double body_text, note_text, legend_text, heading_text, figure_text, prose_text, formula_text,
        largest_label;
    double least_text_scale; // below which a scaled picture shows bars for its words
    // Radii
    double badge, small_badge, curve_badge, handle, large_handle, dot, marker, time_dot, largest_sample,
        largest_ball;
    double lane_badge_share; // of the lane's height,
    double lane_badge_inset; // less this
    double side_per_dot;     // a graph's side over its dot's radius
    double height_per_mover; // a path's height over its mover's radius
    // Strokes
    double thinnest_curve, thickest_curve;
    double side_per_stroke; // a graph's side over its curve's thickness
    double step_stroke, focus_ring, trail_opacity, others_opacity;
    // Layout
    double hint_height; // of a line that says how to use a panel
    double close_button, card_padding, formula_padding;
    double note_overlap;           // of a card's note with the field above it
    double note_clearance;         // that the note needs under the field
    double name_clearance;         // under a card's name and its text
    double bezier_top, spring_top; // the least value that Edit's graph reaches
    double tallest_tile;
    double dot_clearance; // between that note and the graph
    double column_header, timeline_height, grid_spacing, narrowest_card, narrowest_list, narrowest_slot_text;
    double list_alignment; // 0 for the top of its panel, 0.5 for the middle
    double note_alignment; // 0 for next to its text, 1 for the right of the row
    double graph_column;   // as a share of the width
    double sliders_share;  // the most of a graph's width that `auto` sliders take
    double specimen_crop;  // at each side
    double least_metre;    // in units
    double camera_lead;    // in seconds
} Metrics;

extern const Metrics WINDOW_METRICS;
