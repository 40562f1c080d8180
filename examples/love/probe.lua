-- If the folder has the arguments.f32 of `doodle-raster probe`, draws sines.png there. MIT licence.
return function(folder)
  local file = io.open(folder .. "/arguments.f32", "rb")
  if not file then return end
  local bytes = file:read("*a")
  file:close()

  local vertices, count = {}, #bytes / 4
  for i = 0, count - 1 do
    local argument = love.data.unpack("<f", bytes, 4 * i + 1)
    local x, y = 32 * (i % 64), math.floor(i / 64)
    for _, corner in ipairs({{0, 0}, {32, 0}, {0, 1}, {0, 1}, {32, 0}, {32, 1}}) do
      table.insert(vertices, {x + corner[1], y + corner[2], corner[1], argument})
    end
  end
  local canvas = love.graphics.newCanvas(2048, math.ceil(count / 64), {dpiscale = 1})
  love.graphics.push("all")
  love.graphics.reset()
  love.graphics.setCanvas(canvas)
  love.graphics.setShader(love.graphics.newShader("probe.glsl"))
  love.graphics.draw(love.graphics.newMesh(vertices, "triangles"))
  love.graphics.pop()

  file = assert(io.open(folder .. "/sines.png", "wb"))
  file:write(canvas:newImageData():encode("png"):getString())
  file:close()
end
