# Shows the doodle. With DOODLE_OUT set, it saves one frame in that folder, and quits.
extends Sprite

const Export = preload("res://export.gd")
const Probe = preload("res://probe.gd")
var out = OS.get_environment("DOODLE_OUT")

func _ready():
	scale = Vector2.ONE * 192 / max(texture.get_width(), texture.get_height())
	material.set_shader_param("noise_scale", 16 / scale.x) # VERTEX is in texels
	if out:
		add_child(Probe.new(out))
		yield(VisualServer, "frame_post_draw")
		get_tree().quit(Export.save(out, get_viewport(), [self]))

func _process(seconds):
	if not out:
		material.set_shader_param("time", material.get_shader_param("time") + seconds)
