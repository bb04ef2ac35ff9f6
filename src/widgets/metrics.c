#include "widgets/metrics.h"

#include "ui/theme.h"

// clang-format off
const Metrics WINDOW_METRICS = {
    .body_text = TEXT_BODY, .note_text = TEXT_SMALL, .legend_text = TEXT_SMALL, .heading_text = TEXT_BODY,
    .figure_text = TEXT_LARGE, .prose_text = 15, .formula_text = 15, .largest_label = TEXT_BODY,
    .least_text_scale = 0, .badge = 10, .small_badge = 8, .curve_badge = 7, .handle = 5.5, .large_handle = 8,
    .dot = 5, .marker = 4.5, .time_dot = 2.6, .largest_sample = 1.9, .largest_ball = 14,
    .lane_badge_share = 0.3, .lane_badge_inset = 0, .side_per_dot = 40, .height_per_mover = 32,
    .thinnest_curve = 2, .thickest_curve = 3.5, .side_per_stroke = 80, .step_stroke = 1.75,
    .focus_ring = 1.25, .trail_opacity = 0.55, .hint_height = HEADER_HEIGHT, .close_button = 22,
    .card_padding = 6, .formula_padding = 0, .note_overlap = 4, .dot_clearance = 0, .column_header = 32,
    .timeline_height = 110, .grid_spacing = 52, .narrowest_card = 236,
    .narrowest_list = 340, .narrowest_slot_text = 0, .list_alignment = 0, .graph_column = 0.25,
    .sliders_share = 1, .specimen_crop = 0, .least_metre = 1, .camera_lead = 0.15,
    .note_alignment = 1, .note_clearance = 0};

const Metrics SLIDE_METRICS = {
    .body_text = 15, .note_text = TEXT_LARGE, .legend_text = 15, .heading_text = 17, .figure_text = 18,
    .prose_text = 18, .formula_text = 19, .largest_label = 19, .least_text_scale = 1, .badge = 11,
    .small_badge = 10, .curve_badge = 10, .handle = 7, .large_handle = 9, .dot = 7, .marker = 6,
    .time_dot = 3.4, .largest_sample = 4, .largest_ball = 20, .lane_badge_share = 0.5,
    .lane_badge_inset = 0.5, .side_per_dot = 30, .height_per_mover = 22, .thinnest_curve = 3,
    .thickest_curve = 4, .side_per_stroke = 56, .step_stroke = 2.25, .focus_ring = 0, .trail_opacity = 0.7,
    .hint_height = 0, .close_button = 0, .card_padding = 8, .formula_padding = 8, .note_overlap = 3,
    .dot_clearance = GAP, .column_header = 48, .timeline_height = 80, .grid_spacing = 36,
    .narrowest_card = 168, .narrowest_list = 300, .narrowest_slot_text = 240,
    .list_alignment = 0.5, .graph_column = 0.3, .sliders_share = 1.0 / 3, .specimen_crop = 9,
    .least_metre = 6.5, .camera_lead = 0.08,
    .note_alignment = 0, .note_clearance = 8};
// clang-format on
