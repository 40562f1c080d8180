-- `love .` shows the doodle. `love . OUT` saves one frame of it in the folder OUT, and quits.
local export = require("export")
local probe = require("probe")

local uniforms = {time = 1.33, noiseScale = 16, noiseSnap = 0.2}
local out, shader, sprite

function love.load(arguments)
  out = arguments[1]
  shader = love.graphics.newShader("doodle.glsl")
  local pixels = love.image.newImageData("sprite.png")
  local width, height = pixels:getDimensions()
  local scale = 192 / math.max(width, height)
  sprite = {
    pixels = pixels,
    image = love.graphics.newImage(pixels),
    transform = love.math.newTransform(160, 120, 0.1, scale, scale, width / 2, height / 2),
  }
  love.graphics.setBackgroundColor(0.4, 0.6, 0.8)
end

function love.update(seconds)
  if not out then uniforms.time = uniforms.time + seconds end
end

function love.draw()
  for name, value in pairs(uniforms) do shader:send(name, value) end
  love.graphics.setShader(shader)
  love.graphics.draw(sprite.image, sprite.transform)
  if out then
    probe(out)
    export(out, {sprite}, uniforms, love.event.quit)
  end
end
