-- Saves a frame as frame.png and scene.json, for `doodle-raster compare`. MIT licence.

local function write(path, bytes)
  local file = assert(io.open(path, "wb"))
  file:write(bytes)
  file:close()
end

local function describe(sprite, uniforms, texture)
  -- LÖVE places the corners on the CPU, and the hash needs their exact bits.
  local width, height = sprite.image:getDimensions()
  local corners = {}
  for i, corner in ipairs({{0, 0}, {0, height}, {width, 0}, {width, height}}) do
    corners[i] = ("%.9g, %.9g, 0"):format(sprite.transform:transformPoint(unpack(corner)))
  end
  local names = {linear = "bilinear", nearest = "nearest"}
  local minFilter, magFilter = sprite.image:getFilter()
  return ([[
  {"texture": "%s", "uvOrigin": "topLeft", "minFilter": "%s", "magFilter": "%s",
   "blend": "normal", "noiseScale": %.9g, "noiseSnap": %.9g,
   "mesh": {"positions": [%s],
            "uvs": [0, 0, 0, 1, 1, 0, 1, 1], "indices": [0, 1, 2, 2, 1, 3]}}]]):format(
    texture, names[minFilter], names[magFilter], uniforms.noiseScale, uniforms.noiseSnap,
    table.concat(corners, ", "))
end

-- Call it at the end of love.draw. Each sprite has an `image`, the ImageData `pixels` that it was
-- made from, and the `transform` that it was drawn with. `done` is called once the frame is saved.
return function(folder, sprites, uniforms, done)
  local entries = {}
  for i, sprite in ipairs(sprites) do
    local texture = "texture-" .. i .. ".png"
    write(folder .. "/" .. texture, sprite.pixels:encode("png"):getString())
    entries[i] = describe(sprite, uniforms, texture)
  end
  local width, height = love.graphics.getDimensions()
  local r, g, b = love.graphics.getBackgroundColor()
  write(folder .. "/scene.json", ([[
{"version": 2, "width": %d, "height": %d, "time": %.9g, "clear": [%.9g, %.9g, %.9g],
 "camera": "pixels", "sprites": [
%s]}
]]):format(width, height, uniforms.time, r, g, b, table.concat(entries, ",\n")))
  love.graphics.captureScreenshot(function(frame)
    write(folder .. "/frame.png", frame:encode("png"):getString())
    done()
  end)
end
