-- Saves a frame as frame.png and scene.json, for `doodle-raster compare`. MIT licence.
-- A setting that no scene can have raises an error, which names it.
local graphics = love.graphics
local export = {}

local FILTERS = {linear = "bilinear", nearest = "nearest"}
local WRAPS = {clamp = "clamp", ["repeat"] = "repeat", mirroredrepeat = "mirror"}
-- The colour's factors of source and destination. The other modes do not add.
local BLENDS = {
  alpha = {"one", "oneMinusSrcAlpha"},
  add = {"one", "one"},
  multiply = {"dstColor", "zero"},
  screen = {"one", "oneMinusSrcColor"},
  replace = {"one", "zero"},
  none = {"one", "zero"},
}

local function refuseIf(used, what)
  if used then error("a scene cannot describe " .. what, 0) end
end

local function choose(words, value, what)
  refuseIf(not words[value], what .. " " .. value)
  return words[value]
end

local function list(numbers)
  local texts = {}
  for i, number in ipairs(numbers) do texts[i] = ("%.9g"):format(number) end
  return "[" .. table.concat(texts, ", ") .. "]"
end

local function write(path, bytes)
  local file = assert(io.open(path, "wb"))
  file:write(bytes)
  file:close()
end

local function checkStates()
  refuseIf(graphics.isGammaCorrect(), "gammacorrect")
  refuseIf(graphics.getDPIScale() ~= 1, "highdpi")
  refuseIf(graphics.getCanvas(), "drawing into a Canvas")
  refuseIf(graphics.getStencilTest() ~= "always", "a stencil test")
  refuseIf(graphics.getDepthMode() ~= "always", "a depth test")
  refuseIf(graphics.isWireframe(), "wireframe")
  for _, on in ipairs({graphics.getColorMask()}) do refuseIf(not on, "a colour mask") end
  for _, point in ipairs({{0, 0}, {1, 0}, {0, 1}}) do
    local x, y = graphics.transformPoint(unpack(point))
    refuseIf(x ~= point[1] or y ~= point[2], "a transformation beside the sprite's Transform")
  end
end

local function sampling(image)
  local minFilter, magFilter, anisotropy = image:getFilter()
  local mipmapFilter, sharpness = image:getMipmapFilter()
  local wrapU, wrapV = image:getWrap()
  refuseIf(image:getFormat() ~= "rgba8", "the format " .. image:getFormat())
  refuseIf(anisotropy > 1, "anisotropy")
  local mipmaps = mipmapFilter ~= "none"
  if mipmaps then
    refuseIf(mipmapFilter ~= "linear", "the mipmap filter nearest")
    refuseIf(minFilter ~= "linear", "mipmaps with the filter nearest")
    refuseIf(sharpness ~= 0, "mipmap sharpness")
  end
  return ('"minFilter": "%s", "magFilter": "%s", "mipmaps": %s, "wrapU": "%s", "wrapV": "%s"'):format(
    FILTERS[minFilter], FILTERS[magFilter], mipmaps,
    choose(WRAPS, wrapU, "the wrap"), choose(WRAPS, wrapV, "the wrap"))
end

local function blending()
  local mode, alphaMode = graphics.getBlendMode()
  local source, destination = unpack(choose(BLENDS, mode, "the blend mode"))
  if source == "one" and alphaMode == "alphamultiply" and mode ~= "none" then source = "srcAlpha" end
  -- A screenshot is opaque, whatever the blend has done to alpha.
  return ('{"color": ["%s", "%s"], "alpha": ["zero", "one"], "premultiply": false}'):format(source, destination)
end

local function scissor()
  local x, y, width, height = graphics.getScissor()
  return x and list({x, graphics.getHeight() - y - height, width, height}) or "null"
end

-- The texels that the GPU has, by drawing them unchanged.
local function texels(image)
  local width, height = image:getPixelDimensions()
  local canvas = graphics.newCanvas(width, height, {dpiscale = 1, format = "rgba8"})
  graphics.push("all")
  graphics.reset()
  graphics.setCanvas(canvas)
  graphics.setBlendMode("replace", "premultiplied")
  graphics.draw(image, 0, 0, 0, width / image:getWidth(), height / image:getHeight())
  graphics.pop()
  return canvas:newImageData()
end

-- Call it beside love.graphics.draw(image, transform), in the same state. `doodle` has the shader's
-- noiseScale and noiseSnap; leave it out for a sprite that does not wobble.
function export.describe(image, transform, doodle)
  checkStates()
  -- LÖVE places the corners on the CPU, and the hash needs their exact bits.
  local width, height = image:getDimensions()
  local positions = {}
  for i, corner in ipairs({{0, 0}, {0, height}, {width, 0}, {width, height}}) do
    positions[3 * i - 2], positions[3 * i - 1] = transform:transformPoint(unpack(corner))
    positions[3 * i] = 0
  end
  local tint = {graphics.getColor()}
  for i, channel in ipairs(tint) do tint[i] = math.floor(channel * 255 + 1e-5) / 255 end -- cut to bytes
  doodle = doodle or {noiseScale = 0, noiseSnap = 0}
  local keys = ([[
"uvOrigin": "topLeft", %s,
   "blend": %s, "tint": %s, "scissor": %s, "noiseScale": %.9g, "noiseSnap": %.9g,
   "mesh": {"positions": %s, "uvs": [0, 0, 0, 1, 1, 0, 1, 1], "indices": [0, 1, 2, 2, 1, 3]}]]):format(
    sampling(image), blending(), list(tint), scissor(), doodle.noiseScale, doodle.noiseSnap, list(positions))
  return {keys = keys, texels = texels(image)}
end

-- Call it at the end of love.draw, with what `describe` gave, in the order of drawing. `done` is
-- called once the frame is saved.
function export.save(folder, sprites, time, done)
  local entries = {}
  for i, sprite in ipairs(sprites) do
    local texture = "texture-" .. i .. ".png"
    write(folder .. "/" .. texture, sprite.texels:encode("png"):getString())
    entries[i] = ('  {"texture": "%s", %s}'):format(texture, sprite.keys)
  end
  local width, height, flags = love.window.getMode()
  local r, g, b = graphics.getBackgroundColor()
  write(folder .. "/scene.json", ([[
{"version": 2, "width": %d, "height": %d, "samples": %d, "time": %.9g, "clear": %s,
 "camera": "pixels", "sprites": [
%s]}
]]):format(width, height, math.max(flags.msaa, 1), time, list({r, g, b}), table.concat(entries, ",\n")))
  graphics.captureScreenshot(function(frame)
    write(folder .. "/frame.png", frame:encode("png"):getString())
    done()
  end)
end

return export
