# Plays scripts and Curve resources.
extends SceneTree


func _init():
	var list = File.new()
	list.open("res://cases.txt", File.READ)
	for line in list.get_as_text().split("\n", false):
		var words = line.split(" ")
		var resource = load("res://" + words[0])
		if resource == null:
			continue
		var player = resource if resource is Curve else resource.new()
		var method = "interpolate" if resource is Curve else words[1]
		for i in range(2, words.size()):
			# Unlike float(), this keeps all 64 bits.
			print("value %.14f" % player.call(method, parse_json(words[i])))
	quit()
