// GDScript that both Godot 3 and Godot 4 accept.
#include "formats/code/dialect.h"

// Keywords, global functions, and the commonest methods that every script inherits.
static const char RESERVED[] =
    " and as assert await break breakpoint class class_name const continue elif else enum export extends false"
    " for func if in is master match namespace not null onready or pass preload puppet remote return self"
    " setget signal slave static super sync tool trait true var void when while yield INF NAN PI TAU abs acos"
    " asin atan atan2 bool ceil char clamp convert cos cosh exp float floor fmod hash int len lerp load log max"
    " min pow print range remap round seed sign sin sinh smoothstep snapped sqrt str tan tanh typeof wrap call"
    " connect duplicate free get name new notification set Array Color Curve Node Object String Vector* ";

// Godot 4 refuses to hide a method of Object or RefCounted, and a call on the script finds those of Resource
// and Script first.
static const char INHERITED[] =
    " add_user_signal call_deferred callv can_instantiate can_translate_messages cancel_free disconnect"
    " duplicate_deep emit_changed emit_signal generate_scene_unique_id get_base_script get_class"
    " get_global_name get_id_for_path get_incoming_connections get_indexed get_instance_base_type"
    " get_instance_id get_local_scene get_meta get_meta_list get_method_argument_count get_method_list"
    " get_name get_path get_property_default_value get_property_list get_reference_count get_rid"
    " get_rpc_config get_scene_unique_id get_script get_script_constant_map get_script_method_list"
    " get_script_property_list get_script_signal_list get_signal_connection_list get_signal_list"
    " get_source_code get_translation_domain has_connections has_meta has_method has_script_signal"
    " has_signal has_source_code has_user_signal init_ref instance_has is_abstract is_blocking_signals"
    " is_built_in is_class is_connected is_local_to_scene is_queued_for_deletion is_tool"
    " notify_property_list_changed property_can_revert property_get_revert reference reload remove_meta"
    " remove_user_signal reset_state set_block_signals set_deferred set_id_for_path set_indexed"
    " set_local_to_scene set_message_translation set_meta set_name set_path set_path_cache"
    " set_scene_unique_id set_script set_source_code set_translation_domain setup_local_to_scene"
    " take_over_path to_string tr tr_n unreference ";

static const Dialect GDSCRIPT = {
    .grammar = &INDENT_GRAMMAR,
    .indent = "\t",
    .blank_lines = 2,
    .default_name = "ease",
    .reserved = {RESERVED, INHERITED},
    .precision = PRECISION_MIXED,
    .whole_suffix = ".0",
    .number_suffix = "",
    .pi = "PI",
    .calls = {MATHS_CALLS(""), [OP_ABS] = "abs($1)", [OP_SIGN] = "sign($1)", [OP_POWER] = "pow($1, $2)",
              [OP_MIN] = "min($1, $2)", [OP_MAX] = "max($1, $2)", [OP_CLAMP] = "clamp($1, $2, $3)"},
    .function = "static func $1($2) -> float",
    .helper = "static func $1($2) -> float",
    .parameter = "$1: float",
    .constant = "var $1: float = $2",
    .variable = "var $1: float = $2",
    .unset = "var $1: float",
    .integer = "var $1: int = $2",
    .half = "($1) >> 1",
    .repeat = "for _i in range($1)",
    .table_start = "const $1 = [",
    .table_end = "]",
    .name_clash = "Call it on its script, as in Easing.ease(t): a bare ease() is Godot's own.",
    .raises = true,
};

const ExportTarget GDSCRIPT_TARGET = {
    .name = "gdscript",
    .label = "GDScript",
    .extension = "gd",
    .description = "A static function for Godot 3 and 4",
    .group = EXPORT_GAMES,
    WRITTEN_IN(GDSCRIPT),
};
