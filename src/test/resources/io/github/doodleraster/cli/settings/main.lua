-- Takes the place of the LÖVE example's main.lua in ExamplesTest: one frame for each setting.
local export = require("export")
local graphics = love.graphics

local function blend(...)
  local arguments = {...}
  return function() graphics.setBlendMode(unpack(arguments)) end
end

local function withImage(method, ...)
  local arguments = {...}
  return function(image) image[method](image, unpack(arguments)) end
end

-- Each is given an image with mipmaps, and may return another.
local SETTINGS = {
  -- These match.
  trilinear = function() end,
  unusedMipmaps = withImage("setMipmapFilter"),
  wraps = withImage("setWrap", "repeat", "mirroredrepeat"),
  unfiltered = function()
    local image = graphics.newImage("sprite.png")
    image:setFilter("nearest")
    return image
  end,
  dense = function() return graphics.newImage("sprite.png", {dpiscale = 2}) end,
  replacedPixels = function(image) image:replacePixels(love.image.newImageData(40, 40), 1, 1, 90, 90) end,
  tinted = function() graphics.setColor(0.9, 0.5, 0.2, 0.7) end,
  scissored = function() graphics.setScissor(20, 10, 30, 25) end,
  premultiplied = blend("alpha", "premultiplied"),
  add = blend("add"),
  multiply = blend("multiply", "premultiplied"),
  screen = blend("screen"),
  replace = blend("replace"),

  -- These are refused.
  ["mipmap filter nearest"] = withImage("setMipmapFilter", "nearest"),
  ["mipmaps with the filter nearest"] = withImage("setFilter", "nearest"),
  sharpness = withImage("setMipmapFilter", "linear", 1),
  anisotropy = withImage("setFilter", "linear", "linear", 4),
  clampzero = withImage("setWrap", "clampzero"),
  rgba16 = function() return graphics.newImage(love.image.newImageData(4, 4, "rgba16")) end,
  subtract = blend("subtract"),
  lighten = blend("lighten", "premultiplied"),
  stencil = function() graphics.setStencilTest("greater", 0) end,
  mask = function() graphics.setColorMask(true, false, true, true) end,
  transformation = function() graphics.translate(3, 0) end,
}

local out, name

local function write(file, text)
  local stream = assert(io.open(out .. "/" .. file, "wb"))
  stream:write(text)
  stream:close()
end

local function rename()
  local stream = assert(io.open(out .. "/scene.json"))
  write(name .. ".scene.json", stream:read("*a"):gsub("texture%-", name .. ".%0"))
  stream:close()
  for _, file in ipairs({"frame.png", "texture-1.png"}) do
    assert(os.rename(out .. "/" .. file, out .. "/" .. name .. "." .. file))
  end
end

function love.load(arguments)
  out = arguments[1]
  love.window.setMode(96, 72)
  graphics.setBackgroundColor(0.4, 0.6, 0.8)
end

function love.draw()
  name = next(SETTINGS, name)
  if not name then return love.event.quit() end
  graphics.push("all")
  local image = graphics.newImage("sprite.png", {mipmaps = true})
  image = SETTINGS[name](image) or image
  local transform = love.math.newTransform(20, 2, 0.1, 60 / image:getHeight())
  graphics.draw(image, transform)
  local described, sprite = pcall(export.describe, image, transform)
  graphics.pop()
  if described then
    export.save(out, {sprite}, 0, rename)
  else
    write(name .. ".refused", sprite)
  end
end
