# If the folder has the arguments.f32 of `doodle-raster probe`, draws sines.png there in the next
# frame. Add it to the tree: add_child(preload("res://probe.gd").new(folder)). MIT licence.
extends Viewport

var folder
var arguments = []
var strips = Node2D.new()

func _init(path):
	folder = path
	add_child(strips)

func _ready():
	var file = File.new()
	if file.open(folder.plus_file("arguments.f32"), File.READ) != OK:
		return
	for _i in file.get_len() / 4:
		arguments.append(file.get_float())
	size = Vector2(2048, arguments.size() / 64 + 2) # Godot draws nothing into a single row
	render_target_update_mode = UPDATE_ONCE
	strips.material = ShaderMaterial.new()
	strips.material.shader = preload("res://probe.shader")
	strips.connect("draw", self, "draw_strips")
	yield(VisualServer, "frame_post_draw")
	var picture = get_texture().get_data()
	picture.convert(Image.FORMAT_RGB8)
	picture.save_png(folder.plus_file("sines.png"))

func draw_strips():
	for i in arguments.size():
		var points = []
		var uvs = []
		for corner in [Vector2(0, 0), Vector2(32, 0), Vector2(32, 1), Vector2(0, 1)]:
			points.append(Vector2(32 * (i % 64), i / 64) + corner)
			uvs.append(Vector2(corner.x, arguments[i]))
		strips.draw_polygon(points, [Color.white], uvs)
