# Saves a frame as frame.png and scene.json, for `doodle-raster compare`. MIT licence.

# Call it after VisualServer's frame_post_draw, with the Sprites in the order of drawing.
# Returns OK or an error code.
static func save(folder, viewport, sprites):
	var entries = PoolStringArray()
	for sprite in sprites:
		var texture = "texture-%d.png" % entries.size()
		# The importer changes the colours under transparent texels, so the source file will not do.
		sprite.texture.get_data().save_png(folder.plus_file(texture))
		entries.append(describe(sprite, texture))

	var clear = ProjectSettings.get_setting("rendering/environment/default_clear_color")
	var file = File.new()
	var error = file.open(folder.plus_file("scene.json"), File.WRITE)
	if error:
		return error
	file.store_line("""{"version": 2, "width": %d, "height": %d, "time": %s, "clear": [%s],
	"camera": "pixels", "sprites": [%s]}""" % [
		viewport.size.x, viewport.size.y, numbers([sprites[0].material.get_shader_param("time")]),
		numbers([clear.r, clear.g, clear.b]), entries.join(", ")])
	file.close()

	var frame = viewport.get_texture().get_data()
	frame.flip_y()
	frame.convert(Image.FORMAT_RGB8)
	return frame.save_png(folder.plus_file("frame.png"))

static func describe(sprite, texture):
	var a = sprite.get_rect().position
	var b = sprite.get_rect().end
	var m = sprite.get_global_transform_with_canvas()
	return """
	{"texture": "%s", "uvOrigin": "topLeft", "filter": "%s", "material": "default",
	 "blend": {"color": ["srcAlpha", "oneMinusSrcAlpha"], "alpha": ["zero", "one"]},
	 "noiseScale": %s, "noiseSnap": %s,
	 "model": [%s],
	 "mesh": {"positions": [%s],
	          "uvs": [0, 0, 0, 1, 1, 1, 1, 0], "indices": [0, 1, 2, 0, 2, 3]}}""" % [
		texture, "bilinear" if sprite.texture.flags & Texture.FLAG_FILTER else "nearest",
		numbers([sprite.material.get_shader_param("noise_scale")]),
		numbers([sprite.material.get_shader_param("noise_snap")]),
		numbers([m.x.x, m.x.y, 0, 0, m.y.x, m.y.y, 0, 0, 0, 0, 1, 0, m.origin.x, m.origin.y, 0, 1]),
		numbers([a.x, a.y, 0, a.x, b.y, 0, b.x, b.y, 0, b.x, a.y, 0])]

# to_json keeps 6 decimals, and the hash needs every bit.
static func numbers(values):
	var texts = PoolStringArray()
	for value in values:
		texts.append("%.12f" % value)
	return texts.join(", ")
