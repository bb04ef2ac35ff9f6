# Plays every transition and direction of Godot 4's Tween, and ease(). libraries.c describes the output.
extends SceneTree


func report(name, code):
	var script = GDScript.new()
	script.source_code = "static func play(t):\n\treturn %s\n" % code
	script.reload()
	var samples = PackedStringArray()
	for i in 60:
		var t = (i + 0.37) / 60
		samples.append("%.9f %.9f" % [t, script.play(t)])
	# Godot moves its Expo curves by up to 0.001.
	print("\t".join(["Godot", name, code, "0.0011" if "EXPO" in code else "0.00001", " ".join(samples)]))


func _init():
	for transition in ClassDB.class_get_enum_constants("Tween", "TransitionType"):
		for direction in ClassDB.class_get_enum_constants("Tween", "EaseType"):
			var name = transition.trim_prefix("TRANS_").to_pascal_case() + "." + direction.trim_prefix("EASE_").to_pascal_case()
			report(name, "Tween.interpolate_value(0.0, 1.0, t, 1.0, Tween.%s, Tween.%s)" % [transition, direction])
	for curve in ["-2.5", "-0.4", "0.0", "0.3", "1.0", "4.8"]:
		report("ease", "ease(t, %s)" % curve)
	quit()
