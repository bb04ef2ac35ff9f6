# Plays scripts and Curve resources in Godot 4. A function is called on its script, as a game would call it.
extends SceneTree


func _init():
	for line in FileAccess.get_file_as_string("res://cases.txt").split("\n", false):
		var words = line.split(" ")
		var caller = GDScript.new()
		var method = "sample" if words[0].ends_with(".tres") else words[1]
		caller.source_code = 'static func play(t):\n\treturn preload("res://%s").%s(t)\n' % [words[0], method]
		if caller.reload() != OK:
			continue
		for time in words.slice(2):
			print("%.14f" % caller.play(time.to_float()))
	quit()
